"""The log of requests, which tests read back."""

import base64
import itertools
import sys
from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field

from ..clock import format_time
from ..spec.operation import Operation

_BODY_BYTES_KEPT = 1 << 16
_RECORDS_KEPT = 10_000
_BYTES_KEPT = 16 << 20


@dataclass
class Record:
    id: int
    time: float
    connection: int
    method: str
    path: str
    query: str
    headers: dict[str, str]
    host: str = ""
    operation: Operation | None = None
    sandbox_id: str | None = None
    body: bytearray = field(default_factory=bytearray)
    body_size: int = 0
    decoded: object = None
    status: int | None = None
    ended: str | None = None
    fault: str | None = None
    shape_only: bool = False
    violations: list[str] = field(default_factory=list)
    undeclared: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.operation.id if self.operation else f"{self.method} {self.path}"

    @property
    def is_whole(self) -> bool:
        return self.body_size <= _BODY_BYTES_KEPT

    def add_body(self, chunk: bytes) -> None:
        self.body += chunk[: _BODY_BYTES_KEPT - len(self.body)]
        self.body_size += len(chunk)

    def blame_request(self, problem: str) -> None:
        self.violations.append(f"request: {problem}")

    def blame_reply(self, problem: str) -> None:
        """A wrong reply is the mock's own fault, so it is also said aloud."""
        self.violations.append(f"reply: {problem}")
        print(f"e2b-mock: wrong reply to {self.name}: {problem}", file=sys.stderr)

    def to_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "time": format_time(self.time),
            "connection": self.connection,
            "host": self.host,
            "method": self.method,
            "path": self.path,
            "query": self.query,
            "headers": self.headers,
            "body": self.body.decode(errors="replace"),
            "bodyBase64": base64.b64encode(self.body).decode(),
            "bodySize": self.body_size,
            "json": self.decoded if self.is_whole else None,
            "operation": self.operation and self.operation.id,
            "route": self.operation and self.operation.route,
            "sandboxID": self.sandbox_id,
            "status": self.status,
            "ended": self.ended,
            "fault": self.fault,
            "shapeOnly": self.shape_only,
            "violations": self.violations,
            "undeclared": sorted(set(self.undeclared)),
        }


class Journal:
    """Keeps the latest requests, within a fixed amount of memory."""

    def __init__(self) -> None:
        self.ids = itertools.count(1)
        self.statuses: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self._open: dict[int, Record] = {}
        self._closed: deque[Record] = deque()
        self._bytes = 0

    def begin(self, record: Record) -> None:
        self._open[record.id] = record

    def finish(self, record: Record) -> None:
        if record.operation and record.status and not record.fault:
            self.statuses[record.operation.id][record.status] += 1
        if not record.is_whole:
            record.decoded = None
        if self._open.pop(record.id, None):
            self._closed.append(record)
            self._bytes += len(record.body)
        while len(self._closed) > _RECORDS_KEPT or self._bytes > _BYTES_KEPT:
            self._bytes -= len(self._closed.popleft().body)

    def records(self) -> list[Record]:
        return sorted([*self._closed, *self._open.values()], key=lambda record: record.id)

    def clear(self) -> None:
        self._open.clear()
        self._closed.clear()
        self._bytes = 0
