from collections.abc import Iterator
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox
from support.cli import Cli


@pytest.fixture
def e2bc(mock: Mock, tmp_path: Path) -> Iterator[Cli]:
    """It leaves no sandbox behind, so each test's lists are its own."""
    yield Cli(mock.variables, tmp_path)
    mock.api("DELETE", "/_mock/faults").expect(204)
    for sandbox in [each for page in mock.pages("/v2/sandboxes") for each in page]:
        mock.api("DELETE", f"/sandboxes/{sandbox['sandboxID']}")


@pytest.fixture
def lab(mock: Mock, e2bc: Cli) -> Sandbox:
    """A sandbox with the label `lab`."""
    return mock.create(metadata={"e2b-c.label": "lab", "e2b-c.owner": "local"}, timeout=600)
