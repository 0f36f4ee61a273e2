"""A release's own examples, compiled against the library and run against the mock."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from compatibility.library import INCLUDES
from compatibility.record import RELEASES, Facts
from mock_harness import Mock
from support.programs import BUILD, SANITIZERS, environment

_COMPILERS = {".c": ["cc", "-std=gnu11"], ".cpp": ["c++", "-std=c++17"]}


def _run(*command: object, variables: dict[str, str] | None = None) -> str:
    ended = subprocess.run(
        list(map(str, command)),
        env=environment(variables),
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert ended.returncode == 0, f"{command} failed: {ended.stdout}{ended.stderr}"
    return ended.stdout


def _compile(source: Path, checkout: Path, program: Path) -> None:
    flags = ["-Wall", "-Wextra", "-Werror", *(f"-I{checkout / folder}" for folder in INCLUDES)]
    flags += [f"-fsanitize={SANITIZERS}"] if SANITIZERS else []
    library = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-le2b", "-pthread"]
    _run(*_COMPILERS[source.suffix], *flags, source, "-o", program, *library)


def unrecorded(folder: Path) -> list[Path]:
    """The programs in it that no release has had just as they are."""
    recorded = {path.read_bytes() for path in RELEASES.glob("*/examples/*") if path.is_file()}
    programs = (path for path in sorted(folder.iterdir()) if path.suffix in (*_COMPILERS, ".py"))
    return [path for path in programs if path.read_bytes() not in recorded]


def last_lines(sources: Iterable[Path], checkout: Path) -> Facts:
    """Each must succeed. Its earlier lines may have ids and times in them."""
    facts = {}
    with Mock() as mock, tempfile.TemporaryDirectory() as scratch:
        for source in sorted(sources):
            if source.stem == "desktop" and mock.obstacle_to("desktop"):
                continue
            if source.suffix in _COMPILERS:
                command = [Path(scratch) / source.stem]
                _compile(source, checkout, command[0])
            elif source.suffix == ".py":
                command = [sys.executable, source, BUILD / "bin" / "e2b-mcp"]
            else:
                continue
            output = _run(*command, variables=mock.variables)
            facts[f"example {source.name}"] = output.splitlines()[-1].strip()
    return facts
