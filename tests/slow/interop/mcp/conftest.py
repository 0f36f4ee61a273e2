import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

from mock_harness import Mock
from support.programs import environment

HERE = Path(__file__).parent


@pytest.fixture
def node(mock: Mock, tmp_path: Path) -> Callable[..., str]:
    """Gives the output of a script that succeeds. Its home is empty, and E2B is the mock."""
    assert (HERE / "node_modules").is_dir(), f"run `npm ci` in {HERE} first"
    variables = environment(mock.variables | {"HOME": str(tmp_path), "NO_COLOR": "1"})
    variables = {name: value for name, value in variables.items() if not name.startswith("XDG_")}

    def run(script: str, *arguments: str | Path, **more_variables: str) -> str:
        ended = subprocess.run(
            ["node", HERE / script, *arguments],
            env=variables | more_variables,
            cwd=tmp_path,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert ended.returncode == 0, ended.stdout + ended.stderr
        return ended.stdout

    return run
