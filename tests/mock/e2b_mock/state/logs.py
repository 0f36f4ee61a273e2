"""Log lines of sandboxes and builds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

_LEVELS = ("debug", "info", "warn", "error")


@dataclass(frozen=True)
class LogLine:
    time: float
    level: str
    message: str
    fields: Mapping[str, str] = field(default_factory=dict)


def at_level(lines: Iterable[LogLine], level: str | None) -> list[LogLine]:
    wanted = _LEVELS[_LEVELS.index(level or "debug") :]
    return [line for line in lines if line.level in wanted]


def from_cursor(lines: list[LogLine], cursor_ms: int | None, backward: bool) -> list[LogLine]:
    """Reads from a moment, which is included, towards the end or towards the start."""
    if cursor_ms is not None:
        sign = -1 if backward else 1
        lines = [line for line in lines if sign * (int(line.time * 1000) - cursor_ms) >= 0]
    return lines[::-1] if backward else lines
