"""What ten times the input costs, below each limit. In linear time it is about ten times."""

import json
import struct
from collections.abc import Callable, Iterator

from support.programs import pointed_at
from support.scripted import KEY, ScriptedServer, reply

from .. import mcp
from ..clients import BIN
from ..model import Contender, Job, Metric, Sample, Target, Unit
from ..process import Process, expect
from ..stage import Stage
from ..workload import MIB, SANDBOX_ID, Json, sandbox

# For a size in bytes: a tool, its arguments, and the host's reply.
Shape = Callable[[int], tuple[str, Json, bytes]]

DETAILS = reply(200, sandbox(0) | {"envdAccessToken": "0" * 64})


def _many_items(size: int) -> tuple[str, Json, bytes]:
    return "sandboxes_list", {}, reply(200, [sandbox(index) for index in range(size // 350)])


def _many_keys(size: int) -> tuple[str, Json, bytes]:
    metadata = {f"key{index:012}": "" for index in range(size // 20)}
    return "sandboxes_list", {}, reply(200, [sandbox(0) | {"metadata": metadata}])


def _long_frame(size: int) -> tuple[str, Json, bytes]:
    event = json.dumps({"event": {"data": {"stdout": "YWFh" * (size // 4)}}}).encode()
    body = struct.pack(">BI", 0, len(event)) + event + struct.pack(">BI", 2, 2) + b"{}"
    arguments = {"sandboxID": SANDBOX_ID, "process": {"cmd": "a"}}
    return (
        "process_start",
        arguments,
        reply(200, body, {"Content-Type": "application/connect+json"}),
    )


def _long_line(size: int) -> tuple[str, Json, bytes]:
    lines = [{"type": "stdout", "text": "a" * size}, {"type": "end_of_execution"}]
    body = "".join(json.dumps(line) + "\n" for line in lines).encode()
    return "run_code", {"sandbox": SANDBOX_ID, "code": "a"}, reply(200, body)


def _large_message(size: int) -> tuple[str, Json, bytes]:
    """The keys are long, since a message may hold only 100,000 values."""
    variables = {f"KEY{index:0190}": "" for index in range(size // 200)}
    return "sandboxes_create", {"templateID": "a", "envVars": variables}, reply(201, sandbox(0))


SHAPES: dict[Metric, Shape] = {
    Metric("items in a reply", Unit.TIMES): _many_items,
    Metric("keys in a reply", Unit.TIMES): _many_keys,
    Metric("bytes in a frame", Unit.TIMES): _long_frame,
    Metric("bytes in a line", Unit.TIMES): _long_line,
    Metric("keys in a message", Unit.TIMES): _large_message,
}


def _cpu_for(shape: Shape, size: int) -> float:
    tool, arguments, answer = shape(size)
    with ScriptedServer() as host:
        host.script(*[DETAILS] * (SANDBOX_ID in arguments.values()), answer)
        variables = pointed_at(host.url) | {"E2B_API_KEY": KEY}
        with Process([BIN / "e2b-mcp", "--mode=open"], variables) as server:
            mcp.greet(server)
            with server.measured() as cost:
                server.send(mcp.message("tools/call", {"name": tool, "arguments": arguments}, id=2))
                result = mcp.result_of(server.receive())
    expect(f"{tool}: {str(result)[:300]}", result.get("isError"), None)
    return cost.cpu


def tenfold(stage: Stage) -> Iterator[Job]:
    size = int(stage.workload.message_mib * MIB)

    def run_once(_: Contender) -> Sample:
        return {m: _cpu_for(each, size) / _cpu_for(each, size // 10) for m, each in SHAPES.items()}

    targets = [Target(metric, 15) for metric in SHAPES]
    yield Job("CPU for ten times the input", run_once, targets, [Contender.OURS])
