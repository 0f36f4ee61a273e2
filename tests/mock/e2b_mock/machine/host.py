"""Starts guests in the way that this host allows."""

import functools
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from ..guest.root import Root
from ..settings import Settings
from . import bubblewrap, confinement, desktop, guest_start, programs
from .disk import Disk
from .guest_handle import Guest
from .image import Image, Kit, System
from .workspace import Workspace


class CommandsRefusedError(Exception):
    """The host cannot confine commands, and the user has not agreed to do without."""


class Host:
    def __init__(self, workspace: Workspace, unconfined: bool) -> None:
        self.workspace = workspace
        self.python = guest_start.PYTHON
        self._unconfined = unconfined
        node = shutil.which("node")
        self._node = node and os.path.realpath(node)
        self._confinement = confinement.Confinement(workspace, self._node)

    @property
    def confined(self) -> bool:
        return not self._unconfined and self._obstacle is None

    @functools.cached_property
    def can_play_root(self) -> bool:
        return self.confined and not bubblewrap.obstacle(["/usr/bin/unshare", "-r", "/bin/true"])

    @property
    def guest_code(self) -> str:
        """Where the guest package is, as a sandbox sees it."""
        return confinement.GUEST_CODE if self.confined else guest_start.CODE

    @property
    def node(self) -> str | None:
        """Where Node is, as a sandbox sees it."""
        return confinement.NODE if self._node and self.confined else self._node

    def obstacle_to(self, settings: Settings) -> str | None:
        """Returns why this host cannot make the kind of image that the settings ask for."""
        real, limited = settings.real_accounts, settings.disk_mb > 0
        trials = {
            "realAccounts": real and System(real_accounts=True),
            "utilities": settings.utilities != "gnu" and System(utilities=settings.utilities),
            "diskMB": limited and System(real_accounts=real, disk_mb=1),
        }
        for name, trial in trials.items():
            if trial and (reason := self._obstacle_to(trial)):
                return f"{name} is not possible on this host: {reason}"
        return None

    def obstacle_to_kit(self, kit: Kit) -> str | None:
        if not self.confined:
            return "it needs confinement"
        if not programs.can_stand_in():
            return "/bin is not a link to /usr/bin"
        return desktop.obstacle() if kit is Kit.DESKTOP else None

    def require_commands(self) -> None:
        if not self._unconfined and self._obstacle:
            raise CommandsRefusedError(
                f"e2b-mock cannot confine commands on this host ({self._obstacle}). "
                "Start it with --unconfined to run them with your own rights."
            )

    def launch(self, disk: Disk, image: Image, mounts: Mapping[str, str]) -> Guest:
        if self.confined:
            argv, plan = self._confinement.command(disk, image, mounts)
        else:
            _link_mounts(disk.folder, mounts)
            argv = guest_start.arguments(guest_start.CODE)
            plan = {"root": {"folder": str(disk.folder), "mounts": mounts}, "host_bin": "/usr/bin"}
        return Guest(argv, guest_start.environment(plan))

    def unlink_mounts(self, disk: Path, mounts: Mapping[str, str]) -> None:
        """Keeps a copy of an unconfined sandbox from reaching the original's volumes."""
        for point in () if self.confined else mounts:
            link = Path(Root(str(disk)).real(point, follow=False))
            if link.is_symlink():
                link.unlink()

    @functools.cached_property
    def _obstacle(self) -> str | None:
        return bubblewrap.obstacle()

    def _obstacle_to(self, system: System) -> str | None:
        return self._confinement.obstacle_to(system) if self.confined else "it needs confinement"


def _link_mounts(disk: Path, mounts: Mapping[str, str]) -> None:
    """With nothing mounted, links let commands reach volumes by relative paths."""
    for point, folder in mounts.items():
        link = Path(Root(str(disk)).real(point, follow=False))
        if not os.path.lexists(link):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(folder)
