"""How a test asks for the mock's harsher settings."""

from collections.abc import Iterator
from typing import Any

import pytest

from mock_harness import Mock


def harsh_mock() -> Mock:
    """As hard on a client as E2B is, but with room for the sandboxes of a whole suite."""
    return Mock("--harsh", "--set", "maxSandboxes=1000")


@pytest.fixture(scope="session")
def running_mock() -> Iterator[Mock]:
    """A folder's conftest.py imports this, to put its tests on a harsh mock."""
    with harsh_mock() as running:
        yield running


def need(mock: Mock, **settings: Any) -> None:
    """Changes the settings, or skips the test if this machine cannot give them."""
    if reason := mock.try_configure(**settings):
        pytest.skip(reason)


def has(mock: Mock, setting: str) -> Any:
    return mock.get("/_mock/state")["settings"][setting]
