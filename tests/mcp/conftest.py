import contextlib
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from mock_harness import Mock
from support.agent import Agent
from support.calls import kill_sandboxes
from support.mcp import Json, McpServer
from support.mcp_http import McpHttpServer
from support.settings import running_mock as running_mock
from support.workbench import bench as bench
from support.workbench import own_bench as own_bench
from support.workbench import shared_guest as shared_guest


@pytest.fixture
def serve(mock: Mock) -> Iterator[Callable[..., McpServer]]:
    """Starts servers that point at the mock, with these flags and other variables."""
    with contextlib.ExitStack() as running:

        def start(
            *flags: str, modern: bool = False, http: bool = False, **variables: str
        ) -> McpServer:
            kind = McpHttpServer if http else McpServer
            server = kind(*flags, variables=mock.variables | variables, modern=modern)
            return running.enter_context(server)

        yield start


@pytest.fixture(scope="module")
def lasting_server(lasting_mock: Mock) -> Iterator[McpServer]:
    with McpServer("--mode=open", "--toolsets=all", variables=lasting_mock.variables) as running:
        yield running


@pytest.fixture
def server(lasting_server: McpServer, mock: Mock) -> Iterator[McpServer]:
    """An open server, which afterwards must still answer and must have sent nothing unasked."""
    yield lasting_server
    assert lasting_server.request("ping")["result"] == {}
    strays, lasting_server.unclaimed = lasting_server.unclaimed, []
    assert strays == []


@pytest.fixture(scope="module")
def box(lasting_mock: Mock) -> Json:
    """The argument that names a running sandbox."""
    return {"sandboxID": lasting_mock.create(timeout=3600).id}


@pytest.fixture
def label(mock: Mock) -> Iterator[str]:
    """One that is not in use. Marked sandboxes go afterwards, since they count towards a limit."""
    yield f"lab-{secrets.token_hex(4)}"
    kill_sandboxes(mock, metadata="e2b-c.format=1")


@pytest.fixture
def agent(serve: Callable[..., McpServer], label: str, tmp_path: Path) -> Agent:
    """A server with the default mode and tmp_path as its root, in a sandbox that it made."""
    return Agent(serve("--root", str(tmp_path)), label).create()
