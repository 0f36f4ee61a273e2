"""Pieces of calls and of their traces that many tests need."""

from datetime import datetime
from typing import Any

from mock_harness import Mock
from support.specs import bindings

BOX = {"sandboxID": "ibox"}
CREATE = {"templateID": "base"}


def shell(script: str) -> dict[str, Any]:
    """The arguments of process.start."""
    return {"process": {"cmd": "/bin/sh", "args": ["-c", script]}, "stdin": False}


def operations_seen(mock: Mock) -> list[str]:
    return [request["operation"] for request in mock.get("/_mock/requests")]


def forget_requests(mock: Mock) -> None:
    mock.api("DELETE", "/_mock/requests").expect(204)


def changes_seen(mock: Mock) -> list[str]:
    reads = {each["id"] for each in bindings() if each["risk"] == "read"}
    return [operation for operation in operations_seen(mock) if operation not in reads]


def seconds_left(mock: Mock, sandbox_id: str) -> float:
    end, now = mock.get(f"/sandboxes/{sandbox_id}")["endAt"], mock.get("/_mock/state")["now"]
    return (_instant(end) - _instant(now)).total_seconds()


def _instant(text: str) -> datetime:
    return datetime.fromisoformat(text[: len("2026-01-01T00:00:00")])
