"""Jobs that are timed from the moment that their program is started."""

from collections.abc import Iterator

from .. import mcp
from ..clients import BIN, FLOOR, PEER_CLI, recording, start
from ..model import MEMORY, WALL, Contender, Job, Sample, Target, ahead_of_peer, near_floor
from ..process import Process, expect
from ..stage import Stage
from ..workload import MIB, RUNNING


def mcp_server(stage: Stage) -> Iterator[Job]:
    def start_empty() -> Sample:
        with Process([BIN / "e2b-bench-empty"], stage.variables(stage.plain)) as empty:
            empty.order("1")
            return {WALL: empty.age(), MEMORY: empty.peak_memory()}

    def list_tools(who: Contender) -> Sample:
        with mcp.start_server(stage, stage.plain, who) as server:
            mcp.greet(server)
            server.send(mcp.LIST_TOOLS)
            reply = server.receive()
            sample = {WALL: server.age(), MEMORY: server.peak_memory()}
        names = [tool["name"] for tool in mcp.result_of(reply)["tools"]]
        expect("the search for list_files", names.count("list_files"), 1)
        return sample

    yield Job(
        "Start `e2b-mcp`, list tools",
        lambda who: start_empty() if who is Contender.FLOOR else list_tools(who),
        [ahead_of_peer(WALL, 30), near_floor(WALL, 2), Target(MEMORY, 14 * MIB)],
        runs_per_round=stage.workload.starts,
    )


def command_line(stage: Stage) -> Iterator[Job]:
    ours = [BIN / "e2bc", "sandbox", "list"]
    peer = [PEER_CLI, "sandbox", "list"]

    def list_sandboxes(who: Contender) -> Sample:
        with start(stage, stage.plain, who, ours, peer) as program:
            output = program.run_to_end()
            sample = {WALL: program.age()}
        expect(f"the count of sandboxes in {output!r}", output.count("ibench0sandbox"), RUNNING)
        return sample

    with recording(stage) as script:
        list_sandboxes(Contender.OURS)
    orders = "\n".join([*script.orders(stage.plain), "repeat 1"])

    def fetch() -> Sample:
        with Process([FLOOR], stage.variables(stage.plain)) as floor:
            floor.send(orders)
            output = floor.run_to_end()
            sample = {WALL: floor.age()}
        expect("the floor", int(output.split()[-1]), script.reply_size)
        return sample

    yield Job(
        "`e2bc sandbox list`",
        lambda who: fetch() if who is Contender.FLOOR else list_sandboxes(who),
        [ahead_of_peer(WALL, 25)],
        runs_per_round=stage.workload.starts,
    )
