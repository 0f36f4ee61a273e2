"""Calling the SDK through the driver, and making and reading local trees."""

import json
import os
import shutil
import stat
import subprocess
from pathlib import Path

import pytest

from .programs import DRIVER, environment


class Report:
    """The records that the driver printed."""

    def __init__(self, output: bytes) -> None:
        self.records = [json.loads(os.fsdecode(line)) for line in output.splitlines()]

    def all(self, kind: str) -> list[list]:
        return [values for name, *values in self.records if name == kind]

    def __getitem__(self, kind: str):
        [[value]] = self.all(kind)
        return value

    def expect(self, status: str = "ok", words: str = "") -> "Report":
        assert (self["status"], words in self["message"]) == (status, True), self["message"]
        return self


def run(program: Path, *arguments, variables: dict[str, str] | None = None, cwd=None) -> bytes:
    ended = subprocess.run(
        [program, *arguments], env=environment(variables), cwd=cwd, capture_output=True, timeout=120
    )
    assert ended.returncode == 0, os.fsdecode(ended.stdout + ended.stderr)
    return ended.stdout


def unprivileged() -> list[str]:
    """What to start a program through, so that permissions hold for it even if we are root."""
    if os.geteuid() != 0:
        return []
    command = [shutil.which("setpriv"), "--bounding-set=-dac_override,-dac_read_search"]
    if not command[0] or subprocess.run([*command, "true"], capture_output=True).returncode != 0:
        pytest.skip("root cannot give up its right to every file")
    return command


def drive(*arguments, through=(), **options) -> Report:
    report = Report(run(*through, DRIVER, *arguments, **options))
    assert report["pending"] == 0
    return report


def make_tree(top: Path, entries: dict[str, str | bytes | Path | None]) -> Path:
    """None is a directory, and a Path is a link's target."""
    for name, content in entries.items():
        path = top / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if content is None:
            path.mkdir()
        elif isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_bytes(os.fsencode(content))
    return top


def snapshot(top: Path) -> dict[str, tuple]:
    """Each entry's mode, with a file's time and bytes or a link's target."""

    def describe(path: Path) -> tuple:
        status = path.lstat()
        if stat.S_ISREG(status.st_mode):
            return status.st_mode, int(status.st_mtime), path.read_bytes()
        return status.st_mode, path.is_symlink() and os.readlink(path)

    return {str(path.relative_to(top)): describe(path) for path in top.rglob("*")}
