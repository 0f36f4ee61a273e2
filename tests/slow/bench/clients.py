"""Starting the contenders' programs, and teaching the floor the requests that ours made."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from support.programs import BUILD, ROOT

from .model import Contender
from .process import Command, Process
from .stage import Route, Stage
from .workload import SANDBOX_ID, Json

BIN = BUILD / "bin"
PEER = Path(__file__).parent / "peer"
PEER_MODULES = ROOT / "tests" / "slow" / "interop" / "official" / "node_modules"
PEER_CLI = PEER_MODULES / "@e2b/cli/dist/index.js"
FLOOR = BIN / "e2b-bench-floor"

ADDED_BY_LIBCURL = {"Host", "Accept", "Content-Length"}


def start(
    stage: Stage, route: Route, who: Contender, ours: Command, peer: Command, **variables: str
) -> Process:
    command = ["node", *peer] if who is Contender.PEER else ours
    codec = "json" if who is Contender.OURS_JSON else "proto"
    return Process(command, stage.variables(route, codec) | variables)


@contextmanager
def sdk_client(stage: Stage, route: Route, who: Contender, **variables: str) -> Iterator[Process]:
    programs = [BIN / "e2b-bench-ours"], [PEER / "sdk.mjs"]
    with start(stage, route, who, *programs, **variables) as client:
        client.order(f"connect {SANDBOX_ID}")
        yield client


@dataclass
class Script:
    """Requests as the server saw them."""

    stage: Stage
    requests: list[Json] = field(default_factory=list)

    @property
    def reply_size(self) -> int:
        return sum(request["reply_size"] for request in self.requests)

    def orders(self, route: Route) -> Iterator[str]:
        """What tells the floor to make the same ones."""
        yield "script"
        for request in self.requests:
            yield f"request {route.url}{request['target']}"
            yield "header Expect:"
            for name, value in request["headers"].items():
                if name not in ADDED_BY_LIBCURL:
                    yield f"header {name}: {value}"
            if request["body"] is not None:
                yield f"body {self._body_file(request)}"

    def _body_file(self, request: Json) -> Path:
        if request["target"].startswith("/files?"):
            return self.stage.file_of(self.stage.workload.file_mib)
        with tempfile.NamedTemporaryFile(dir=self.stage.folder, delete=False) as file:
            file.write(bytes.fromhex(request["body"]))
        return Path(file.name)

    def teach(self, floor: Process, route: Route) -> None:
        for line in self.orders(route):
            floor.order(line)

    def repeat(self, floor: Process, count: int, order: str = "repeat") -> None:
        floor.order(f"{order} {count}", count * self.reply_size)


@contextmanager
def recording(stage: Stage) -> Iterator[Script]:
    """The requests that are answered within the block. Make them on the plain route."""
    script = Script(stage)
    stage.tell_server("record")
    yield script
    script.requests = stage.tell_server("recorded")
    assert script.requests


def record_order(stage: Stage, order: str, answer: int) -> Script:
    with sdk_client(stage, stage.plain, Contender.OURS) as ours, recording(stage) as script:
        ours.order(order, answer)
    return script


@contextmanager
def floor_client(script: Script, route: Route) -> Iterator[Process]:
    with Process([FLOOR], script.stage.variables(route)) as floor:
        script.teach(floor, route)
        yield floor
