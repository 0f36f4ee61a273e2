"""Starts guests in the way that this host allows."""

import functools
import json
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from ..guest.root import Root, is_within
from ..settings import Settings
from . import bubblewrap
from .image import BOOT_ID, Image
from .link import Guest
from .workspace import Workspace

_GUEST_CODE = Path(__file__).resolve().parent.parent / "guest"
_TOOLS_INSIDE = "/run/e2b-mock"
_BOOTSTRAP = "import sys; sys.path.append(sys.argv[1]); import guest.main; guest.main.main()"


class CommandsRefusedError(Exception):
    """The host cannot confine commands, and the user has not agreed to do without."""


class Host:
    def __init__(self, workspace: Workspace, unconfined: bool) -> None:
        self.workspace = workspace
        self.python = os.path.realpath(sys.executable)
        self._unconfined = unconfined
        self._boot_id_file = functools.cache(self._write_boot_id)
        node = shutil.which("node")
        self._node = node and os.path.realpath(node)

    @property
    def confined(self) -> bool:
        return not self._unconfined and self._obstacle is None

    @functools.cached_property
    def can_play_root(self) -> bool:
        return self.confined and not bubblewrap.obstacle(["/usr/bin/unshare", "-r", "/bin/true"])

    @property
    def guest_code(self) -> str:
        """Where the guest package is, as a sandbox sees it."""
        return f"{_TOOLS_INSIDE}/guest" if self.confined else str(_GUEST_CODE)

    @property
    def node(self) -> str | None:
        """Where Node is, as a sandbox sees it."""
        return f"{_TOOLS_INSIDE}/bin/node" if self._node and self.confined else self._node

    def obstacle_to(self, settings: Settings) -> str | None:
        return None

    def require_commands(self) -> None:
        if not self._unconfined and self._obstacle:
            raise CommandsRefusedError(
                f"e2b-mock cannot confine commands on this host ({self._obstacle}). "
                "Start it with --unconfined to run them with your own rights."
            )

    def launch(self, disk: Path, image: Image, mounts: Mapping[str, str]) -> Guest:
        guest = [self.python, "-ISBc", _BOOTSTRAP, os.path.dirname(self.guest_code)]
        if self.confined:
            read_only = self._tools() | {BOOT_ID: self._boot_id_file(image.boot_id)}
            confinement = bubblewrap.command(str(disk), read_only, mounts)
            return Guest([*confinement, *guest, json.dumps({"folder": "/"})])
        _link_mounts(disk, mounts)
        return Guest([*guest, json.dumps({"folder": str(disk), "mounts": mounts})])

    def unlink_mounts(self, disk: Path, mounts: Mapping[str, str]) -> None:
        """Keeps a copy of an unconfined sandbox from reaching the original's volumes."""
        for point in () if self.confined else mounts:
            link = Path(Root(str(disk)).real(point, follow=False))
            if link.is_symlink():
                link.unlink()

    @functools.cached_property
    def _obstacle(self) -> str | None:
        return bubblewrap.obstacle()

    def _write_boot_id(self, boot_id: str) -> str:
        file = self.workspace.new_path("boot-id")
        file.write_text(boot_id + "\n")
        file.chmod(0o444)
        return str(file)

    def _tools(self) -> dict[str, str]:
        tools = {self.guest_code: str(_GUEST_CODE)}
        if self.node and self._node:
            tools[self.node] = self._node
            # Some builds of Node find their libraries in ../lib.
            tools[f"{_TOOLS_INSIDE}/lib"] = os.path.normpath(f"{self._node}/../../lib")
        if not is_within(sys.base_prefix, "/usr"):
            tools[sys.base_prefix] = sys.base_prefix
        return tools


def _link_mounts(disk: Path, mounts: Mapping[str, str]) -> None:
    """With nothing mounted, links let commands reach volumes by relative paths."""
    for point, folder in mounts.items():
        link = Path(Root(str(disk)).real(point, follow=False))
        if not os.path.lexists(link):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(folder)
