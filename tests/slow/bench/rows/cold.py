"""From no connection at all to a first command's output, across the link."""

from collections.abc import Callable, Iterator
from functools import partial

from ..agents import FarMock, far_mock
from ..clients import BIN, PEER, PEER_CLI
from ..link import FAST, SLOW, Link
from ..model import ROUND_TRIPS, TWO_WAYS, Contender, Job, Sample, Target
from ..process import Process, expect
from ..stage import Stage

A_TRIP_FEWER = Target(ROUND_TRIPS, -1, Contender.PEER, is_difference=True)


def _new_sandbox(far: FarMock, who: Contender) -> float:
    """The clock starts once the program is loaded, so Node's start is left out."""
    command = ["node", PEER / "sdk.mjs"] if who is Contender.PEER else [BIN / "e2b-bench-ours"]
    with Process(command, far.variables) as client:
        client.order("stat 0", 0)
        with client.measured() as cost:
            client.order("create-and-run echo hello", len("hello\n"))
    return cost.wall


def _exec_by_id(far: FarMock, sandbox_id: str, who: Contender) -> float:
    program = ["node", PEER_CLI] if who is Contender.PEER else [BIN / "e2bc"]
    with Process([*program, "sandbox", "exec", sandbox_id, "echo", "hello"], far.variables) as cli:
        expect("sandbox exec", cli.receive(), "hello")
        return cli.age()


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
                yield Job(title, partial(run_once, start, link), targets, TWO_WAYS, link=link)
