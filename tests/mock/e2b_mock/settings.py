"""What kind of host the mock plays. A test can change it while the mock runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


@dataclass
class Settings:
    envd_version: str = "0.6.13"
    json_only: bool = False
    marks_symlinks: bool = False
    honours_idempotency: bool = True
    demands_upload_headers: bool = False
    missing_operations: list[str] = field(default_factory=list)
    max_sandboxes: int = 1_000_000
    max_lifetime_seconds: int = 24 * 3600
    max_secrets: int = 1000
    max_frame_bytes: int = 32768

    def envd_has(self, version: str) -> bool:
        """Tells whether envd has what the given version introduced."""
        return _numbers(self.envd_version) >= _numbers(version)

    def lacks(self, operation: str) -> bool:
        return any(fnmatchcase(operation, pattern) for pattern in self.missing_operations)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def _partial() -> Settings:
    return Settings(
        envd_version="0.5.2",
        json_only=True,
        honours_idempotency=False,
        missing_operations=["sandboxes.*Snapshot*", "sandboxes.fork", "volume*"],
    )


PROFILES: dict[str, Callable[[], Settings]] = {"e2b": Settings, "partial": _partial}
