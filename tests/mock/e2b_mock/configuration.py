"""Changes the settings, for the command line and the control routes alike."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from .errors import HttpError
from .fields import COUNT, FLAG, POSITIVE, TEXT, checked, to_json
from .machine.host import Host
from .settings import HARSH, PROFILES, Settings
from .spec.schema import Schema

_FIELDS: dict[str, Schema] = {
    "profile": {"enum": list(PROFILES)},
    "envdVersion": TEXT | {"pattern": r"^[0-9]+\.[0-9]+\.[0-9]+$"},
    **dict.fromkeys(("harsh", "jsonOnly", "marksSymlinks", "honoursIdempotency"), FLAG),
    **dict.fromkeys(("demandsUploadHeaders", "olderRoutesOnly", "keepsSavedState"), FLAG),
    **dict.fromkeys(("coldBootLosesVariables", "answersForUnknownIds", "strictMetrics"), FLAG),
    **dict.fromkeys(("proxyHidesBreaks", "isolatesBuildEnv", "keepalivesNeedOutput"), FLAG),
    **dict.fromkeys(("volumeWritesNeedForce", "loginResetsPath", "realAccounts"), FLAG),
    "missingOperations": {"type": "array", "items": TEXT},
    **dict.fromkeys(("maxSandboxes", "maxSecrets", "listLagMs", "listsPerSecond"), COUNT),
    **dict.fromkeys(("snapshotMs", "bytesPerSecond"), COUNT),
    **dict.fromkeys(("maxLifetimeSeconds", "maxFrameBytes"), POSITIVE),
    "utilities": {"enum": ["gnu", "busybox", "uutils"]},
    "workdir": TEXT | {"pattern": r"^(/[\w-][\w. -]*)*$"},
    "diskMB": COUNT | {"maximum": 1 << 20},
    "roundTripMs": {"type": "number", "minimum": 0, "maximum": 60_000},
}


class Configuration:
    def __init__(self, host: Host, profile: str, standing: Mapping[str, object]) -> None:
        """The standing changes are the command line's. They are made again on every profile."""
        self.settings = Settings()
        self._host = host
        self._standing = checked(standing, _FIELDS, place="--set")
        self.change({"profile": standing.get("profile", profile)})

    def change(self, body: object) -> None:
        """Makes all of the changes, or none."""
        fields, wanted = checked(body, _FIELDS), self.settings
        if "profile" in fields:
            wanted = self._changed(PROFILES[fields["profile"]](), self._standing)
        wanted = self._changed(wanted, fields)
        if obstacle := self._host.obstacle_to(wanted):
            raise HttpError(409, obstacle)
        vars(self.settings).update(dataclasses.asdict(wanted))

    def to_json(self) -> dict[str, object]:
        return to_json(self.settings, _FIELDS)

    def _changed(self, settings: Settings, fields: Mapping[str, Any]) -> Settings:
        group = self._harsh_group(fields["harsh"]) if "harsh" in fields else {}
        own = {name: value for name, value in fields.items() if name not in ("profile", "harsh")}
        return dataclasses.replace(settings, **(group | own))

    def _harsh_group(self, harsh: bool) -> dict[str, Any]:
        if not harsh:
            return {name: getattr(Settings(), name) for name in HARSH}
        return HARSH | {"real_accounts": not self._host.obstacle_to(Settings(real_accounts=True))}
