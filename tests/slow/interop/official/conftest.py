import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from mock_harness import Mock

HERE = Path(__file__).parent


@pytest.fixture
def mock() -> Iterator[Mock]:
    """A fresh mock. The test fails if the mock or the client breaks our specs."""
    with Mock() as running:
        yield running
        assert running.violations() == []


@pytest.fixture
def node(mock: Mock, tmp_path: Path) -> Callable[..., subprocess.CompletedProcess]:
    """Runs a script with the mock's variables, and with no proxy or login of the user's."""
    assert (HERE / "node_modules").is_dir(), f"run `npm ci` in {HERE} first"
    environment = mock.variables | {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "E2B_DOMAIN": f"localhost:{mock.port}",
        "NO_COLOR": "1",
        "NO_UPDATE_NOTIFIER": "1",
    }

    def run(script: str, *arguments: str, stdin: str = "") -> subprocess.CompletedProcess:
        return subprocess.run(
            ["node", HERE / script, *arguments],
            input=stdin,
            env=environment,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run
