"""Pieces of calls and of their traces that many tests need."""

from collections.abc import Callable
from datetime import datetime
from typing import Any, TypeVar

from mock_harness import Mock, eventually
from support.settings import has
from support.specs import bindings

T = TypeVar("T")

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


def is_open(mock: Mock, operation: str) -> bool:
    return bool(mock.get("/_mock/streams", operation=operation))


def sandbox_ids(mock: Mock, **query: str) -> set[str]:
    """Those that there are now, which a list that lags would not tell."""
    before = {name: has(mock, name) for name in ("listLagMs", "listsPerSecond")}
    mock.configure(**dict.fromkeys(before, 0))
    pages = list(mock.pages("/v2/sandboxes", **query))
    mock.configure(**before)
    return {each["sandboxID"] for page in pages for each in page}


def let_lists_catch_up(mock: Mock) -> None:
    mock.advance(has(mock, "listLagMs") / 1000)


def kill_sandboxes(mock: Mock, **query: str) -> None:
    for id_ in sandbox_ids(mock, **query):
        # One may have reached its deadline meanwhile.
        assert mock.api("DELETE", f"/sandboxes/{id_}").status in (204, 404)
    let_lists_catch_up(mock)


def catch_a_create(mock: Mock, begin: Callable[[], T]) -> tuple[T, str]:
    """What `begin` returned, and a sandbox that it has made but not yet heard of."""
    before = sandbox_ids(mock)
    mock.fault("sandboxes.create", "delay", ms=1000, afterEffect=True)
    begun = begin()
    return begun, eventually(lambda: sandbox_ids(mock) - before).pop()


def seconds_left(mock: Mock, sandbox_id: str) -> float:
    end, now = mock.get(f"/sandboxes/{sandbox_id}")["endAt"], mock.get("/_mock/state")["now"]
    return (_instant(end) - _instant(now)).total_seconds()


def _instant(text: str) -> datetime:
    return datetime.fromisoformat(text[: len("2026-01-01T00:00:00")])
