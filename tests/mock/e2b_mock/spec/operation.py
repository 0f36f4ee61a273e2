"""One operation of one of E2B's hosts."""

import functools
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from .schema import Schema


def route_key(route: str) -> str:
    """Leaves out the names of path parameters, which differ between revisions of a spec."""
    return re.sub(r"\{[^}]*\}", "{}", route)


@dataclass(frozen=True)
class Rpc:
    request: Any  # The two message classes.
    response: Any
    client_streams: bool
    server_streams: bool


@dataclass
class Operation:
    host: str
    method: str
    path: str
    id: str = ""
    parameters: list[dict[str, Any]] = field(default_factory=list)
    body: dict[str, Any] | None = None
    responses: dict[str, dict[str, Any]] = field(default_factory=dict)
    rpc: Rpc | None = None
    group: str | None = None  # It selects a rate limit.

    @property
    def route(self) -> str:
        return f"{self.method} {self.path}"

    @functools.cached_property
    def segments(self) -> list[str]:
        return self.path.split("/")

    @property
    def json_body(self) -> Schema | None:
        content = self.body["content"].get("application/json") if self.body else None
        return content.get("schema", {}) if content else None

    def match(self, segments: list[str]) -> dict[str, str] | None:
        """Returns the path's parameters, if it is this operation's path."""
        if len(segments) != len(self.segments):
            return None
        values = {}
        for ours, theirs in zip(self.segments, segments, strict=True):
            if ours.startswith("{") and theirs:
                values[ours[1:-1]] = unquote(theirs)
            elif ours != theirs:
                return None
        return values
