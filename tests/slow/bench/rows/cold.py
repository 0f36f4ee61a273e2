"""From no connection at all to a first command's output, across the link."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from ..agents import FarMock, far_mock
from ..clients import BIN, PEER, PEER_CLI
from ..link import FAST, SLOW, Link
from ..model import ROUND_TRIPS, TWO_WAYS, Contender, Job, Sample, Target
from ..process import Command, Process, expect
from ..stage import Stage

A_TRIP_FEWER = Target(ROUND_TRIPS, -1, Contender.PEER, is_difference=True)


def _first_line(far: FarMock, command: Command, order: str, wanted: str) -> float:
    """The clock starts at the program's first connection, so Node's start is left out."""
    dialled = far.stage.relay.dialled
    dialled.clear()
    with Process(command, far.variables) as program:
        if order:
            program.send(order)
        expect(program.name, program.receive(), wanted)
        return time.monotonic() - dialled[0]


def _new_sandbox(far: FarMock, who: Contender) -> float:
    command = ["node", PEER / "sdk.mjs"] if who is Contender.PEER else [BIN / "e2b-bench-ours"]
    return _first_line(far, command, "create-and-run echo hello", str(len("hello\n")))


def _exec_by_id(far: FarMock, sandbox_id: str, who: Contender) -> float:
    program = ["node", PEER_CLI] if who is Contender.PEER else [BIN / "e2bc"]
    return _first_line(far, [*program, "sandbox", "exec", sandbox_id, "echo", "hello"], "", "hello")


def first_output(stage: Stage) -> Iterator[Job]:
    with far_mock(stage) as far:

        def run_once(start: Callable[[Contender], float], link: Link, who: Contender) -> Sample:
            return far.sample(link, partial(start, who))

        starts = {
            "Cold: a new sandbox's first output": partial(_new_sandbox, far),
            "Cold: `e2bc sandbox exec`": partial(_exec_by_id, far, far.mock.create(timeout=900).id),
        }
        for title, start in starts.items():
            for link, targets in (FAST, [A_TRIP_FEWER]), (SLOW, []):
                yield Job(
                    title, partial(run_once, start, link), targets, TWO_WAYS, link=link, rounds=3
                )
