"""Running the suites that are written in C or C++. Each is named by its file's path in tests/."""

import re
import subprocess
import tempfile

import pytest

from support.programs import BUILD, ROOT, environment

TESTS = ROOT / "tests"


def suites_in(folder: str) -> list[str]:
    sources = sorted(path for kind in ("*.c", "*.cpp") for path in (TESTS / folder).rglob(kind))
    return [str(path.relative_to(TESTS)) for path in sources if "\nTEST(" in path.read_text()]


def command_for(suite: str, program: str = "e2b-tests") -> list[str]:
    program = "e2b-internal-tests" if "/internal/" in suite else program
    return [str(BUILD / "bin" / ("e2b-cpp-tests" if suite.endswith(".cpp") else program)), suite]


def run_suite(suite: str, variables: dict[str, str], program: str = "e2b-tests") -> None:
    """Its current directory is an empty one of its own.

    A suite that passes but for tests that were skipped counts as skipped, and names them.
    """
    with tempfile.TemporaryDirectory() as directory:
        ended = subprocess.run(
            command_for(suite, program),
            env=environment(variables),
            cwd=directory,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=300,
        )
    assert ended.returncode == 0, ended.stdout + ended.stderr
    if skipped := re.findall(r"^SKIPPED (.*)", ended.stdout, re.MULTILINE):
        pytest.skip(f"{suite} passed without {'; '.join(skipped)}")
