"""An agent's tool calls against the mock, across the link: by e2b-mcp, or by the official SDK."""

import json
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mock_harness import Mock

from . import mcp
from .clients import BIN, PEER
from .link import FAST, Link
from .model import ROUND_TRIPS, WALL, Contender, Sample
from .process import Process, expect
from .stage import Stage
from .workload import Json


class Agent:
    def __init__(self, server: Process) -> None:
        self._server = server

    def call(self, tool: str, **arguments: Any) -> Json:
        self._server.send(mcp.message("tools/call", {"name": tool, "arguments": arguments}, id=2))
        result = mcp.result_of(self._server.receive())
        expect(f"the failure of {tool}, with {json.dumps(result)},", result.get("isError"), None)
        if "structuredContent" in result:
            return dict(result["structuredContent"])
        # A tool that gives long text has its other fields in a block before that.
        fields, *text = (block["text"] for block in result["content"])
        return dict(json.loads(fields), text="".join(text))


@dataclass(frozen=True)
class FarMock:
    """The mock, behind TLS and the link."""

    stage: Stage
    mock: Mock
    variables: dict[str, str]

    @contextmanager
    def agent(self, who: Contender) -> Iterator[Agent]:
        ours = [BIN / "e2b-mcp", "--mode=open", "--toolsets=all", "--root", self.stage.folder]
        peer = ["node", PEER / "agent.mjs"]
        with Process(peer if who is Contender.PEER else ours, self.variables) as server:
            if who is Contender.OURS:
                mcp.greet(server)
            yield Agent(server)

    def sample(self, link: Link, seconds_for: Callable[[], float]) -> Sample:
        """Round trips are counted by what twice the delay adds, so work is not taken for one."""
        with self.stage.across(link):
            seconds = seconds_for()
        if link is not FAST:
            return {WALL: seconds}
        with self.stage.across(replace(link, round_trip=2 * link.round_trip)):
            added = seconds_for() - seconds
        return {WALL: seconds, ROUND_TRIPS: round(added / link.round_trip)}


def seconds_of(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def _all_roots(stage: Stage) -> Path:
    """Ours with the system's, since reading those is part of a cold start. Node reads its own."""
    files = filter(None, [ssl.get_default_verify_paths().cafile, stage.folder / "ca.pem"])
    path = stage.folder / "roots.pem"
    path.write_text("".join(Path(file).read_text() for file in files))
    return path


@contextmanager
def far_mock(stage: Stage) -> Iterator[FarMock]:
    with Mock() as mock, stage.tls_front(mock.port) as front:
        # Two origins, as E2B has, so that each needs a connection of its own.
        api, sandbox = stage.far(front), stage.far(front)
        key = mock.variables["E2B_API_KEY"]
        variables = stage.variables(api) | {"E2B_SANDBOX_URL": sandbox.url, "E2B_API_KEY": key}
        yield FarMock(stage, mock, variables | {"SSL_CERT_FILE": str(_all_roots(stage))})
