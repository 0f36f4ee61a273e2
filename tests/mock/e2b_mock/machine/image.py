"""What a sandbox starts from."""

import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..ids import new_uuid
from .workspace import copy_tree, discard

BOOT_ID = "/proc/sys/kernel/random/boot_id"

_BLANK_FOLDERS = ("etc", "home/user", "mnt", "opt", "root", "srv", "tmp", "var/tmp")
_BLANK_FILES = {
    "etc/passwd": "root:x:0:0::/root:/bin/bash\nuser:x:1000:1000::/home/user:/bin/bash\n",
    "etc/group": "root:x:0:\nuser:x:1000:\nnogroup:x:65534:\n",
    "etc/hosts": "127.0.0.1 localhost e2b\n::1 localhost\n",
}


class SavedFiles:
    """A folder that never changes, and goes when the last image that holds it does."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        weakref.finalize(self, discard, folder)


@dataclass(frozen=True)
class Startup:
    """A template's start command, and the command that succeeds once it is ready."""

    command: str
    ready: str
    user: str
    cwd: str | None
    env: Mapping[str, str]


@dataclass(frozen=True)
class Image:
    files: SavedFiles | None = None
    users: frozenset[str] = frozenset({"root", "user"})
    user: str = "user"
    workdir: str | None = None
    build_env: Mapping[str, str] = field(default_factory=dict)
    startup: Startup | None = None
    has_interpreter: bool = False
    boot_id: str = field(default_factory=new_uuid)  # It is part of the memory that E2B saves.

    async def unpack(self, disk: Path) -> None:
        if self.files:
            await copy_tree(self.files.folder, disk)
            return
        for folder in _BLANK_FOLDERS:
            (disk / folder).mkdir(parents=True)
        for name, text in _BLANK_FILES.items():
            (disk / name).write_text(text)


def home_of(user: str) -> str:
    return "/root" if user == "root" else f"/home/{user}"
