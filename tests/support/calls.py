"""Pieces of calls and of their traces that many tests need."""

from typing import Any

from mock_harness import Mock

BOX = {"sandboxID": "ibox"}
CREATE = {"templateID": "base"}


def shell(script: str) -> dict[str, Any]:
    """The arguments of process.start."""
    return {"process": {"cmd": "/bin/sh", "args": ["-c", script]}, "stdin": False}


def operations_seen(mock: Mock) -> list[str]:
    return [request["operation"] for request in mock.get("/_mock/requests")]


def forget_requests(mock: Mock) -> None:
    mock.api("DELETE", "/_mock/requests").expect(204)
