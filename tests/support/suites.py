"""Running the suites that are written in C. Each is named by its file's path in tests/."""

import subprocess
import tempfile

from support.programs import BUILD, ROOT, environment

TESTS = ROOT / "tests"


def suites_in(folder: str) -> list[str]:
    sources = sorted((TESTS / folder).rglob("*.c"))
    return [str(path.relative_to(TESTS)) for path in sources if "\nTEST(" in path.read_text()]


def command_for(suite: str) -> list[str]:
    program = "e2b-internal-tests" if "/internal/" in suite else "e2b-tests"
    return [str(BUILD / "bin" / program), suite]


def run_suite(suite: str, variables: dict[str, str]) -> None:
    """Its current directory is an empty one of its own."""
    with tempfile.TemporaryDirectory() as directory:
        ended = subprocess.run(
            command_for(suite),
            env=environment(variables),
            cwd=directory,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=300,
        )
    assert ended.returncode == 0, ended.stdout + ended.stderr
