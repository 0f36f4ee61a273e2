"""A copy of the project, to change and to build."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from mock_harness import can_confine
from support.programs import ROOT, environment

_LEFT_OUT = (".*", "__pycache__", "node_modules")
_EXAMPLES = [path.stem for path in (ROOT / "examples").glob("*.c")]


class Copy:
    def __init__(self, root: Path) -> None:
        self.root, self.build_folder = root, root / "build"
        shutil.copytree(ROOT, root, ignore=_left_out)

    def run(self, *command: object, status: int = 0, cwd: Path | None = None) -> str:
        run = subprocess.run(
            list(map(str, command)),
            cwd=cwd or self.root,
            env=environment({"PYTHONDONTWRITEBYTECODE": "1"}),
            capture_output=True,
            text=True,
        )
        assert run.returncode == status, run.stdout + run.stderr
        return run.stdout + run.stderr

    def configure(self, *options: str) -> None:
        unoptimized = ["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_C_FLAGS_DEBUG=-O0"]
        self.run("cmake", "-B", self.build_folder, "-DE2B_WERROR=ON", *unoptimized, *options)

    def build(self, *more_targets: str) -> None:
        targets = ["e2b-mcp", *_EXAMPLES, *more_targets]
        self.run("cmake", "--build", self.build_folder, "-j", os.cpu_count(), "--target", *targets)

    def under_mock(self, *command: object) -> str:
        options = [] if can_confine() else ["--unconfined"]
        return self.run("build/bin/e2b-mock", "run", *options, "--", *command)

    def demo(self) -> str:
        return self.under_mock(sys.executable, "examples/mcp_demo.py", "build/bin/e2b-mcp")

    def sources(self) -> dict[Path, bytes]:
        files = (path for path in self.root.rglob("*") if self.build_folder not in path.parents)
        return {path: path.read_bytes() for path in files if path.is_file()}


def _left_out(folder: str, names: list[str]) -> set[str]:
    builds = ("build*",) if Path(folder) == ROOT else ()
    return shutil.ignore_patterns(*_LEFT_OUT, *builds)(folder, names)
