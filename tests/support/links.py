"""A links file, managed through `e2b-mcp links`."""

import json
import secrets
import subprocess
from pathlib import Path
from typing import Any

from mock_harness import Mock
from support.programs import BUILD, environment

PROGRAM = BUILD / "bin" / "e2b-mcp"


class Links:
    program = PROGRAM

    def __init__(self, path: Path) -> None:
        self.path = path
        self.variables = {"E2B_MCP_MASTER_KEY": secrets.token_hex(32)}

    def attempt(
        self, *arguments: str, stdin: str | bytes = "", **options: Any
    ) -> subprocess.CompletedProcess:
        return subprocess.run(
            [self.program, "links", *arguments, "--file", self.path],
            env=environment(self.variables),
            input=stdin.decode(errors="surrogateescape") if isinstance(stdin, bytes) else stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            **options,
        )

    def run(self, *arguments: str, stdin: str | bytes = "") -> str:
        ended = self.attempt(*arguments, stdin=stdin)
        assert (ended.returncode, ended.stderr) == (0, "")
        return ended.stdout.strip()

    def add(self, name: str, mock: Mock, *settings: str) -> str:
        """Gives the token of a link to this mock."""
        url, key = mock.variables["E2B_API_URL"], mock.variables["E2B_API_KEY"]
        return self.run("add", name, "--api-url", url, "--sandbox-url", url, *settings, stdin=key)

    def listed(self) -> list[dict[str, Any]]:
        return json.loads(self.run("list", "--json"))
