import contextlib
from collections.abc import Callable, Iterator

import pytest

from mock_harness import Mock
from support.mcp import Json, McpServer


@pytest.fixture
def serve(mock: Mock) -> Iterator[Callable[..., McpServer]]:
    """Starts servers that point at the mock, with these flags and other variables."""
    with contextlib.ExitStack() as running:

        def start(*flags: str, modern: bool = False, **variables: str) -> McpServer:
            server = McpServer(*flags, variables=mock.variables | variables, modern=modern)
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
