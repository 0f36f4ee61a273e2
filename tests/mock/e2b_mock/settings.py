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
    older_routes_only: bool = False
    list_lag_ms: int = 0
    lists_per_second: int = 0
    snapshot_ms: int = 0
    keeps_saved_state: bool = False
    cold_boot_loses_variables: bool = False
    answers_for_unknown_ids: bool = False
    strict_metrics: bool = False
    proxy_hides_breaks: bool = False
    isolates_build_env: bool = False
    keepalives_need_output: bool = False
    volume_writes_need_force: bool = False
    login_resets_path: bool = False
    real_accounts: bool = False
    utilities: str = "gnu"
    workdir: str = ""
    disk_mb: int = 0
    round_trip_ms: float = 0
    bytes_per_second: int = 0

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

# Where E2B is harder on a client than the defaults are. The limits are those of its free plan.
HARSH: dict[str, object] = {
    "max_sandboxes": 10,
    "max_lifetime_seconds": 3600,
    "list_lag_ms": 1000,
    "lists_per_second": 10,
    "snapshot_ms": 500,
    "keeps_saved_state": True,
    "cold_boot_loses_variables": True,
    "answers_for_unknown_ids": True,
    "strict_metrics": True,
    "proxy_hides_breaks": True,
    "isolates_build_env": True,
    "keepalives_need_output": True,
    "volume_writes_need_force": True,
    "login_resets_path": True,
    "real_accounts": True,
}
