import signal
from collections.abc import Iterator

import pytest

from mock_harness import Mock
from support.calls import kill_sandboxes
from support.scripted import ScriptedServer
from support.settings import need


@pytest.fixture(scope="session")
def running_mock() -> Iterator[Mock]:
    with Mock() as running:
        yield running


@pytest.fixture(scope="module")
def lasting_mock(running_mock: Mock) -> Iterator[Mock]:
    """A file's sandboxes end with it, since chance decides which file a worker takes next."""
    yield running_mock
    kill_sandboxes(running_mock)


@pytest.fixture
def mock(lasting_mock: Mock, request: pytest.FixtureRequest) -> Iterator[Mock]:
    """A mock with an empty log, though the sandboxes of the file's earlier tests remain.

    It has the settings that the test's `needs` marks name, or the test is skipped. The test fails
    if a request or a reply breaks the specs.
    """
    marks = reversed(list(request.node.iter_markers("needs")))
    if settings := {name: value for mark in marks for name, value in mark.kwargs.items()}:
        need(lasting_mock, **settings)
    lasting_mock.api("DELETE", "/_mock/requests").expect(204)
    yield lasting_mock
    lasting_mock.api("DELETE", "/_mock/faults").expect(204)
    lasting_mock.configure(profile="e2b")
    assert lasting_mock.violations() == []


@pytest.fixture
def host() -> Iterator[ScriptedServer]:
    with ScriptedServer() as running:
        yield running


def pytest_configure():
    """Under nohup or `&` these are ignored, which the programs under test would inherit."""
    for number, handler in (
        (signal.SIGINT, signal.default_int_handler),
        (signal.SIGHUP, signal.SIG_DFL),
        (signal.SIGQUIT, signal.SIG_DFL),
    ):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, handler)
