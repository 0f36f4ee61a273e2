import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from mock_harness import Mock
from support.calls import forget_requests
from support.links import Links
from support.mcp_http import McpHttpClient, McpHttpServer
from support.pages import Person, Store
from support.settings import harsh_mock


@pytest.fixture
def links(tmp_path: Path) -> Links:
    return Links(tmp_path / "links.json")


@pytest.fixture(scope="session")
def lasting_other_mock() -> Iterator[Mock]:
    with harsh_mock() as running:
        yield running


@pytest.fixture
def other_mock(lasting_other_mock: Mock) -> Mock:
    """Another team's E2B, with a key of its own."""
    forget_requests(lasting_other_mock)
    return lasting_other_mock


@pytest.fixture
def running() -> Iterator[contextlib.ExitStack]:
    with contextlib.ExitStack() as stack:
        yield stack


@pytest.fixture
def host_links(mock: Mock, links: Links, running: contextlib.ExitStack) -> Callable:
    def start(*flags: str, **variables: str) -> McpHttpServer:
        variables = links.variables | variables
        return running.enter_context(
            McpHttpServer("--links", links.path, *flags, variables=variables)
        )

    return start


@pytest.fixture
def connect(running: contextlib.ExitStack) -> Callable[..., McpHttpClient]:
    def start(site: McpHttpServer, token: str | None, **options: object) -> McpHttpClient:
        return running.enter_context(McpHttpClient(site.port, token, **options))

    return start


@pytest.fixture
def invite(links: Links) -> Callable[..., Person]:
    """Someone who has been invited to a link, and has signed in."""

    def start(site: McpHttpServer, link: str, *flags: str) -> Person:
        return Person(site.port).sign_in(links.run("invite", link, *flags))

    return start


@pytest.fixture
def store() -> Iterator[Store]:
    with Store() as running:
        yield running


@pytest.fixture(params=["memory", "redis"])
def host_pages(request: pytest.FixtureRequest, host_links: Callable) -> Callable:
    """Starts a server with the pages, once for each kind of store."""
    store = request.getfixturevalue("store") if request.param == "redis" else None
    state, variables = (("--state", store.url), store.variables) if store else ((), {})
    return lambda *flags: host_links("--approvals", "web", *state, *flags, **variables)
