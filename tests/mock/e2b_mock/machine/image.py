"""What a sandbox starts from."""

import dataclasses
import enum
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ..ids import new_uuid
from ..settings import Settings
from . import id_range
from .workspace import discard

BOOT_ID = "/proc/sys/kernel/random/boot_id"


class Kit(enum.Enum):
    """Programs that come only with the template of this name, and with what is made from it."""

    DESKTOP = "desktop"
    GATEWAY = "mcp-gateway"


@dataclass(frozen=True)
class System:
    """The kind of image. Whatever is built on it or copied from it is of the same kind."""

    real_accounts: bool = False
    utilities: str = "gnu"
    login_resets_path: bool = False
    disk_mb: int = 0

    @classmethod
    def of(cls, settings: Settings) -> "System":
        return cls(**{one.name: getattr(settings, one.name) for one in dataclasses.fields(cls)})

    @property
    def as_keeper(self) -> tuple[str, ...]:
        """What goes before a command that has to reach all of the files."""
        return id_range.AS_KEEPER if self.real_accounts else ()


class SavedFiles:
    """A folder that never changes, and goes when the last image that holds it does."""

    def __init__(self, folder: Path, system: System) -> None:
        self.folder = folder
        weakref.finalize(self, discard, folder, system.as_keeper)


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
    system: System = System()
    follows_settings: bool = True  # Only E2B's own templates and pulled images do.
    user: str = "user"
    workdir: str | None = None
    build_env: Mapping[str, str] = field(default_factory=dict)
    startup: Startup | None = None
    has_interpreter: bool = False
    kit: Kit | None = None
    boot_id: str = field(default_factory=new_uuid)  # It is part of the memory that E2B saves.

    def under(self, settings: Settings) -> "Image":
        if not self.follows_settings:
            return self
        system, workdir = System.of(settings), settings.workdir or None
        return dataclasses.replace(self, system=system, workdir=workdir, follows_settings=False)
