"""One sandbox for a module's tests of the file tools, in which each has a folder of its own."""

import itertools
from collections.abc import Iterator
from typing import Any

import pytest

from mock_harness import Mock, Sandbox
from support.agent import Agent
from support.calls import forget_requests
from support.mcp import McpServer

_folders = itertools.count()


class Workbench(Agent):
    """The model's side is the tools. `put`, `get` and `shell` are someone else's, in `top`."""

    def __init__(self, server: McpServer, guest: Sandbox) -> None:
        super().__init__(server, guest.id)
        self.guest = guest
        self.top = f"t{next(_folders)}"

    def put(self, name: str, content: str | bytes) -> str:
        path = f"{self.top}/{name}"
        self.guest.write(path, content.encode() if isinstance(content, str) else content).expect(
            200
        )
        return path

    def get(self, name: str) -> bytes:
        return bytes.fromhex(self.shell(f"od -An -v -tx1 {name}"))

    def shell(self, script: str) -> str:
        return self.guest.run(f"set -e; mkdir -p ~/{self.top}; cd ~/{self.top}; {script}")

    def requests_of(self, tool: str, /, **arguments: Any) -> list[str]:
        """What a call sends to the sandbox, in order."""
        forget_requests(self.guest.mock)
        self.call(tool, **arguments)
        seen = self.guest.mock.get("/_mock/requests")
        return [each["operation"] for each in seen if each["host"] == "envd"]


@pytest.fixture(scope="module")
def shared_guest(lasting_mock: Mock) -> Iterator[Sandbox]:
    guest = lasting_mock.create(timeout=3600)
    yield guest
    lasting_mock.api("DELETE", guest.path).expect(204)


@pytest.fixture
def bench(server: McpServer, shared_guest: Sandbox) -> Workbench:
    return Workbench(server, shared_guest)


@pytest.fixture
def own_bench(server: McpServer, mock: Mock) -> Iterator[Workbench]:
    """In a new sandbox, which has the settings that the test needs."""
    guest = mock.create(timeout=3600)
    yield Workbench(server, guest)
    mock.api("DELETE", guest.path).expect(204)
