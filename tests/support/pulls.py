"""A local folder and its copy in a sandbox, for the tests of pulling."""

import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from mock_harness import Mock
from support.agent import Agent
from support.mcp import Json, McpServer
from support.storage import Report, drive, make_tree

LINES = "".join(f"line {number}\n" for number in range(1, 10))
WHERE_COPIES_ARE = re.compile(r" ?The sandbox keeps the earlier versions in \S+")


def edited(**lines: str) -> str:
    """LINES with others in some places, which are given as _1 to _9."""
    return "".join(f"{lines.get(f'_{number}', f'line {number}')}\n" for number in range(1, 10))


def git(folder: Path, *arguments: str) -> str:
    identity = ("-c", "user.name=A", "-c", "user.email=a@example.com")
    variables = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
    return subprocess.check_output(
        ["git", *identity, *arguments], cwd=folder, env=variables, text=True
    )


@dataclass
class Project:
    mock: Mock
    agent: Agent
    local: Path
    remote: str

    @property
    def arguments(self) -> Json:
        return {"sandbox": self.agent.label, "path": self.remote, "localPath": str(self.local)}

    def push(self, entries: dict[str, Any] | None = None) -> None:
        self.agent.server.call("upload", **self.arguments | {"localPath": str(self.write(entries))})

    def write(self, entries: dict[str, Any] | None) -> Path:
        return make_tree(self.local, entries or {})

    def read(self, path: str) -> str:
        return (self.local / path).read_text()

    def run(self, script: str) -> str:
        return self.agent.run(f"set -e; umask 022; cd {self.remote}; {script}")

    def pull(self, **arguments: str) -> Json:
        """The result, less a note that only says where the earlier versions are."""
        result = self.agent.server.call("pull", **self.arguments | arguments)
        if note := WHERE_COPIES_ARE.sub("", result.pop("note", "")).strip():
            result["note"] = note
        return result

    def drive(self, *options: str, **variables: str) -> Report:
        """Pulls through the SDK, in a process of its own."""
        variables = self.mock.variables | variables
        return drive("pull", self.agent.id, self.remote, self.local, *options, variables=variables)


@pytest.fixture(scope="module")
def puller(lasting_mock: Mock, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Agent]:
    flags = ("--mode=open", "--root", str(tmp_path_factory.getbasetemp()))
    variables = lasting_mock.variables | {"XDG_CACHE_HOME": str(tmp_path_factory.mktemp("cache"))}
    with McpServer(*flags, variables=variables) as server:
        yield Agent(server, "puller").create()


@pytest.fixture
def project(mock: Mock, puller: Agent, tmp_path: Path) -> Iterator[Project]:
    (tmp_path / "project").mkdir()
    before = os.umask(0o022)
    yield Project(mock, puller, tmp_path / "project", tmp_path.name)
    os.umask(before)
