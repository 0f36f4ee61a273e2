from collections.abc import Iterator

import pytest

from mock_harness import Mock
from support.scripted import ScriptedServer


@pytest.fixture(scope="session")
def lasting_mock() -> Iterator[Mock]:
    with Mock() as running:
        yield running


@pytest.fixture
def mock(lasting_mock: Mock) -> Iterator[Mock]:
    """A mock with an empty log, though earlier tests' sandboxes remain.

    The test fails if a request or a reply breaks the specs.
    """
    lasting_mock.api("DELETE", "/_mock/requests").expect(204)
    yield lasting_mock
    lasting_mock.api("DELETE", "/_mock/faults").expect(204)
    lasting_mock.configure(profile="e2b")
    assert lasting_mock.violations() == []


@pytest.fixture
def host() -> Iterator[ScriptedServer]:
    with ScriptedServer() as running:
        yield running
