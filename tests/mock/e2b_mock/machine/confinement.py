"""Confines a guest in the way that its kind of image needs."""

import functools
import os
import subprocess
import sys
from collections.abc import Mapping

from ..guest.root import is_within
from . import bubblewrap, desktop, guest_start, id_range
from .disk import Disk
from .host_folders import host_folders
from .image import BOOT_ID, Image, Kit, System
from .programs import HOST_USR, TOOLS, Programs, can_stand_in
from .workspace import Workspace, run_tool

GUEST_CODE = f"{TOOLS}/guest"
NODE = f"{TOOLS}/bin/node"

_SUDO_AS_USER = [
    *(f"{HOST_USR}/bin/setpriv", "--reuid=user", "--regid=user", "--init-groups"),
    *("/usr/bin/sudo", "--non-interactive", "true"),
]


class Confinement:
    def __init__(self, workspace: Workspace, node: str | None) -> None:
        self._workspace = workspace
        self._always = _always_there(node)
        self._boot_id_file = functools.cache(self._write_boot_id)
        self._programs = functools.cache(self._make_programs)
        self.obstacle_to = functools.cache(self._try)

    def command(
        self, disk: Disk, image: Image, mounts: Mapping[str, str]
    ) -> tuple[list[str], dict[str, object]]:
        """Returns the command that starts a guest, and the plan that it follows."""
        system = image.system
        programs = self._programs(system.real_accounts, system.utilities, image.kit)
        read_only = self._always | {BOOT_ID: self._boot_id_file(image.boot_id)}
        read_only |= programs.read_only if programs else {}
        plan: dict[str, object] = {
            "root": {"folder": "/", "has_owners": system.real_accounts},
            "host_bin": "/usr/bin" if system.utilities == "gnu" else f"{HOST_USR}/bin",
        }
        if not (programs and system.real_accounts):
            bwrap = bubblewrap.command(str(disk.folder), read_only, mounts)
            return [*disk.as_keeper, *bwrap, *guest_start.arguments(GUEST_CODE)], plan
        enclosure = {
            "disk": str(disk.folder),
            "id_map": id_range.MAP,
            "read_only": read_only,
            "writable": mounts,
            "own": programs.roots_own,
        }
        plan |= {"enclosure": enclosure, "guest_code": GUEST_CODE}
        return [*disk.as_keeper, *guest_start.arguments(guest_start.CODE)], plan

    def _try(self, system: System) -> str | None:
        """Runs one command in a sandbox of that kind. Returns the reason if that fails."""
        image = Image(system=system)
        trial = {"trial": _SUDO_AS_USER if system.real_accounts else ["/bin/true"]}
        try:
            self._programs(system.real_accounts, system.utilities, None)
            disk = Disk(self._workspace.new_path("trial"), image)
            try:
                argv, plan = self.command(disk, image, {})
                run_tool(argv, guest_start.environment(plan | trial))
            finally:
                disk.discard()
        except (OSError, subprocess.CalledProcessError) as error:
            return str(error)
        return None

    def _make_programs(
        self, real_accounts: bool, utilities: str, kit: Kit | None
    ) -> Programs | None:
        system = System(real_accounts, utilities)
        must_hide = can_stand_in() and any(map(desktop.is_on_host, desktop.NAMES))
        if system == System() and not (kit or must_hide):
            return None
        return Programs(self._workspace.new_path("programs"), system, kit)

    def _write_boot_id(self, boot_id: str) -> str:
        file = self._workspace.new_path("boot-id")
        file.write_text(boot_id + "\n")
        file.chmod(0o444)
        return str(file)


def _always_there(node: str | None) -> dict[str, str]:
    folders = host_folders() | {GUEST_CODE: guest_start.CODE}
    if node:
        folders[NODE] = node
        # Some builds of Node find their libraries in ../lib.
        folders[f"{TOOLS}/lib"] = os.path.normpath(f"{node}/../../lib")
    if not is_within(sys.base_prefix, "/usr"):
        folders[sys.base_prefix] = sys.base_prefix
    return {inside: outside for inside, outside in folders.items() if os.path.exists(outside)}
