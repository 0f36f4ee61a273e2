"""What a handler answers."""

import json
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field

JSON = "application/json; charset=utf-8"
TEXT = "text/plain; charset=utf-8"


@dataclass
class Reply:
    status: int
    headers: dict[str, str] = field(default_factory=dict)
    # A stream yields whole frames, lines or blocks: faults count them.
    body: bytes | AsyncIterator[bytes] = b""
    # The body before it was encoded, for the check against the spec.
    value: object = None
    # Headers from a server inside a sandbox, which may send one name twice.
    repeatable_headers: list[tuple[str, str]] = field(default_factory=list)


def json_reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Reply:
    return Reply(status, {"Content-Type": JSON, **(headers or {})}, json_line(value), value)


def text_reply(text: str, status: int = 200, headers: Mapping[str, str] | None = None) -> Reply:
    body = text.encode(errors="replace")
    return Reply(status, {"Content-Type": TEXT, **(headers or {})}, body, text)


def json_line(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="replace") + b"\n"


def present(**fields: object) -> dict[str, object]:
    """Leaves out the optional fields that have no value."""
    return {name: value for name, value in fields.items() if value is not None}
