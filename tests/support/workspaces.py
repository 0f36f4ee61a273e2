"""A local folder and its copy in a sandbox, as the tools upload and diff see them."""

import base64
import io
import os
import stat
import tarfile
from pathlib import Path
from typing import Any

from mock_harness import Mock, Sandbox

from .calls import forget_requests
from .mcp import Json, McpServer
from .storage import make_tree, snapshot

STORE = '/var/tmp/.e2b-base-v1-$(printf %s "$PWD" | sha256sum | head -c 32)'


class Workspace:
    def __init__(self, mock: Mock, server: McpServer, guest: Sandbox, local: Path) -> None:
        self.mock = mock
        self.server = server
        self.guest = guest
        self.local = local
        self.remote = local.name
        local.mkdir()

    def write(self, entries: dict) -> None:
        make_tree(self.local, entries)

    def arguments(self, **more: Any) -> Json:
        return {"sandbox": self.guest.id, "path": self.remote} | more

    def upload_arguments(self, **more: Any) -> Json:
        return self.arguments(**{"localPath": str(self.local)} | more)

    def upload(self, server: McpServer | None = None, **more: Any) -> Json:
        forget_requests(self.mock)
        return (server or self.server).call("upload", **self.upload_arguments(**more))

    def diff(self, **more: Any) -> Json:
        forget_requests(self.mock)
        return self.server.call("diff", **self.arguments(**more))

    def changes(self, **more: Any) -> dict[str, str]:
        return {each["path"]: each["status"] for each in self.diff(**more)["files"]}

    def run(self, script: str) -> str:
        return self.guest.run(f"set -e; umask 022; cd {self.remote}; {script}")

    def requests(self) -> list[Json]:
        """Those of the last call that went to the sandbox."""
        return [each for each in self.mock.get("/_mock/requests") if each["host"] == "envd"]

    def operations(self) -> list[str]:
        return [each["operation"] for each in self.requests()]

    def here(self) -> dict[str, tuple]:
        return {
            path: (stat.S_IMODE(facts[0]), facts[-1])
            for path, facts in snapshot(self.local).items()
            if ".git" not in path.split("/")
        }

    def there(self) -> dict[str, tuple]:
        packed = base64.b64decode(self.run("tar -cf - . | base64"))
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            return {
                os.path.normpath(each.name): (
                    each.mode & 0o7777,
                    archive.extractfile(each).read() if each.isreg() else each.linkname or False,
                )
                for each in archive
                if each.name != "." and ".git" not in each.name.split("/")
            }

    def check_equal(self) -> None:
        assert self.there() == self.here()
        assert self.changes() == {}
