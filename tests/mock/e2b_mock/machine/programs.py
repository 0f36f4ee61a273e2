"""Adds to the host's programs and takes from them, as a sandbox sees them.

A folder of links stands in for /usr/bin. Most of them lead to the host's own, in HOST_USR.
"""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from . import desktop
from .image import Kit, System
from .script_files import script, write_files

TOOLS = "/run/e2b-mock"
HOST_USR = f"{TOOLS}/usr"

_BUSYBOX, _UUTILS, _SCRIPTS, _SUDO = (
    f"{TOOLS}/{name}" for name in ("busybox", "coreutils", "scripts", "sudo")
)
_UUTILS_FOLDER = "usr/lib/cargo/bin/coreutils"
_SUDO_PARTS = ("libsudo_util.so.0", "sudoers.so")
# On E2B's Alpine these come from util-linux, iproute2 and less.
_NOT_FROM_BUSYBOX = (
    *("fallocate", "getopt", "ionice", "ip", "less", "more", "mount", "nsenter", "renice", "rev"),
    *("setpriv", "setsid", "taskset", "umount", "unshare"),
)
# No build of BusyBox has these.
_ONLY_FROM_GNU = (
    *("b2sum", "basenc", "csplit", "dir", "dircolors", "fmt", "join", "numfmt", "pathchk"),
    *("pinky", "pr", "ptx", "sha224sum", "sha384sum", "stdbuf", "vdir"),
)


class Programs:
    """Making one raises an OSError if the host lacks what the system needs."""

    def __init__(self, folder: Path, system: System, kit: Kit | None) -> None:
        self.read_only = {HOST_USR: "/usr"}
        self.roots_own: dict[str, str] = {}  # sudo works only if these belong to root.
        self._folder = folder
        if not can_stand_in():
            raise OSError("/bin is not a link to /usr/bin")
        folder.mkdir()
        self._scripts: dict[str, str] = {}
        links = self._desktop() if kit is Kit.DESKTOP else dict.fromkeys(desktop.NAMES)
        if kit is Kit.GATEWAY:
            links |= self._gateway()
        if system.real_accounts:
            links |= self._sudo()
        if system.utilities != "gnu":
            links |= self._busybox() if system.utilities == "busybox" else self._uutils()
        self.read_only |= dict.fromkeys(("/bin", "/usr/bin"), self._stand_in("bin", links))
        self.read_only[_SCRIPTS] = write_files(folder / "scripts", self._scripts)

    def _own(self, *names: str) -> dict[str, str | None]:
        self._scripts |= {name: script(name) for name in names}
        return {name: f"{_SCRIPTS}/{name}" for name in names}

    def _desktop(self) -> dict[str, str | None]:
        self.read_only |= desktop.folders(self._folder)
        return self._own(*desktop.SCRIPTS) | desktop.ALIASES

    def _gateway(self) -> dict[str, str | None]:
        self.read_only[f"{TOOLS}/gateway"] = str(Path(__file__).resolve().parents[1] / "gateway")
        return self._own("mcp-gateway")

    def _busybox(self) -> dict[str, str | None]:
        program = self.read_only[_BUSYBOX] = _find("busybox", "usr/bin/busybox", "bin/busybox")
        applets = subprocess.check_output([program, "--list"], text=True).split()
        wanted = {"busybox", *applets}.difference(_NOT_FROM_BUSYBOX)
        links: dict[str, str | None] = dict.fromkeys(wanted, _BUSYBOX)
        # Alpine's BusyBox has split, and Debian's may not.
        return self._own("split") | links | dict.fromkeys(_ONLY_FROM_GNU)

    def _uutils(self) -> dict[str, str | None]:
        folder = _find("rust-coreutils", _UUTILS_FOLDER)
        self.read_only[_UUTILS] = os.path.realpath(f"{folder}/cat")
        return dict.fromkeys(os.listdir(folder), _UUTILS)

    def _sudo(self) -> dict[str, str | None]:
        parts = {"sudo": "usr/bin/sudo"} | {one: f"usr/libexec/sudo/{one}" for one in _SUDO_PARTS}
        self.roots_own = {f"{_SUDO}/{name}": _find("sudo", path) for name, path in parts.items()}
        self.read_only["/usr/libexec"] = self._stand_in("libexec", {"sudo": _SUDO})
        return {"sudo": f"{_SUDO}/sudo"}

    def _stand_in(self, name: str, changes: Mapping[str, str | None]) -> str:
        """Makes a folder of links like the host's /usr/NAME. A change to None leaves one out."""
        folder = self._folder / name
        folder.mkdir()
        folder.chmod(0o755)
        links: dict[str, str | None] = {
            entry.name: os.readlink(entry)
            if entry.is_symlink()
            else f"{HOST_USR}/{name}/{entry.name}"
            for entry in os.scandir(f"/usr/{name}")
        }
        for link, target in {**links, **changes}.items():
            if target:
                os.symlink(target, f"{folder}/{link}")
        return str(folder)


def can_stand_in() -> bool:
    return os.path.realpath("/bin") == "/usr/bin"


def _find(package: str, *paths: str) -> str:
    """A package may be unpacked in E2B_MOCK_PROGRAMS, which spares the host its installation."""
    roots = filter(None, (os.environ.get("E2B_MOCK_PROGRAMS"), "/"))
    for candidate in (os.path.join(root, path) for root in roots for path in paths):
        if os.path.exists(candidate):
            return os.path.abspath(candidate)
    raise OSError(f"the package {package} is neither installed nor unpacked in E2B_MOCK_PROGRAMS")
