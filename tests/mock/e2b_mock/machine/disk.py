"""A sandbox's disk: a folder of the host's, or a file system of limited size. Its calls block."""

import subprocess
from pathlib import Path

from . import id_range, skeleton
from .image import Image, SavedFiles, System
from .workspace import discard, last_line, run_tool

_COPY = ("cp", "--archive", "--reflink=auto", "--no-target-directory")
# It keeps a tmpfs in a mount namespace of its own, until its input closes. The size is set once
# the files are in, so that a copy of a full disk fits.
_HOLDER = f"""
mount -t tmpfs -o size=100% disk "$1"
[ -z "$3" ] || {" ".join(_COPY)} "$3" "$1"
used=$(($(stat -f -c '(%b - %f) * %S' "$1")))
mount --options-mode ignore -o "remount,size=$((used > $2 ? used : $2))" "$1"
echo ready
read -r _
"""


class Disk:
    def __init__(self, folder: Path, image: Image) -> None:
        self.folder = folder  # As a command under `as_keeper` sees it.
        self.visible = folder  # As the mock sees it.
        self.as_keeper = image.system.as_keeper
        self._system = image.system
        self._holder: subprocess.Popen[bytes] | None = None
        try:
            self._fill(image)
        except OSError:
            self.discard()
            raise

    def save(self, folder: Path) -> SavedFiles:
        files = SavedFiles(folder, self._system)
        run_tool([*self.as_keeper, *_COPY, str(self.folder), str(folder)])
        return files

    def discard(self) -> None:
        if self._holder:
            self._holder.communicate()
        discard(self.folder, self._system.as_keeper)

    def _fill(self, image: Image) -> None:
        saved = str(image.files.folder) if image.files else ""
        if self._system.disk_mb:
            self._mount(saved)
        elif saved:
            run_tool([*self.as_keeper, *_COPY, saved, str(self.folder)])
        if not saved:
            skeleton.write(self.visible, image)
            if self._system.real_accounts:
                self._give(0, ["/"])
                self._give(id_range.USER, skeleton.users_folders(image))

    def _mount(self, saved: str) -> None:
        self.folder.mkdir()
        unshare, enter = _namespace_options(self._system)
        size = str(self._system.disk_mb << 20)
        holder = self._holder = subprocess.Popen(
            [*unshare, "/bin/sh", "-ec", _HOLDER, "e2b-mock-disk", self.folder, size, saved],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert holder.stdout
        if (said := holder.stdout.readline()) != b"ready\n":
            raise OSError(last_line(said) or "cannot mount a tmpfs")
        self.visible = Path(f"/proc/{holder.pid}/root{self.folder}")
        self.as_keeper = ("nsenter", f"--target={holder.pid}", *enter)

    def _give(self, account: int, folders: list[str]) -> None:
        number = id_range.outside(account)
        paths = [f"{self.folder}{name}" for name in folders]
        run_tool([*self.as_keeper, "chown", "-R", f"{number}:{number}", *paths])


def _namespace_options(system: System) -> tuple[list[str], list[str]]:
    """Returns the command that makes the holder's namespaces, and nsenter's options for them."""
    if system.real_accounts and not system.as_keeper:  # The mock is root.
        return ["unshare", "--mount"], ["--mount"]
    unshare = system.as_keeper or ("unshare", "--map-root-user")
    return [*unshare, "--mount"], ["--mount", "--user", "--preserve-credentials"]
