from collections.abc import Iterator
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox
from support.calls import kill_sandboxes, let_lists_catch_up
from support.cli import Cli
from support.settings import running_mock as running_mock


@pytest.fixture
def e2bc(mock: Mock, tmp_path: Path) -> Iterator[Cli]:
    """It leaves no sandbox behind, so each test's lists are its own."""
    yield Cli(mock.variables, tmp_path)
    mock.api("DELETE", "/_mock/faults").expect(204)
    kill_sandboxes(mock)


@pytest.fixture
def lab(mock: Mock, e2bc: Cli) -> Sandbox:
    """A sandbox with the label `lab`, made elsewhere and long enough ago to be listed."""
    made = mock.create(metadata={"e2b-c.label": "lab", "e2b-c.owner": "local"}, timeout=600)
    let_lists_catch_up(mock)
    return made
