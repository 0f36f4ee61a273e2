"""Faults that a test orders in advance, and which requests they strike."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from http import HTTPStatus

from .journal import Record
from .reply import JSON, Reply, json_reply, text_reply

# These act on the body of the true reply, so the request always takes effect first.
_BODY_ACTIONS = ("truncate", "end", "malform", "dribble")
# These answer in place of the true reply.
_REPLY_ACTIONS = ("reply", "break")
ACTIONS = (*_REPLY_ACTIONS, "delay", "reset", "stall", *_BODY_ACTIONS)


@dataclass
class Fault:
    action: str
    operation: str = "*"
    method: str = "*"
    path: str = "*"
    sandbox_id: str = "*"
    skip: int = 0
    times: int = 1
    after_effect: bool = False
    after_frames: int | None = None
    after_bytes: int | None = None
    status: int = 500
    headers: dict[str, str] = field(default_factory=dict)
    body: object = None
    ms: float = 0
    size: int = 1

    @property
    def moment(self) -> str:
        """Tells where the fault strikes: at the `request`, the `reply`, or in its `body`."""
        positioned = self.after_frames is not None or self.after_bytes is not None
        if self.action in _BODY_ACTIONS or (positioned and self.action not in _REPLY_ACTIONS):
            return "body"
        return "reply" if self.after_effect else "request"

    def matches(self, record: Record) -> bool:
        return (
            fnmatchcase(record.operation.id if record.operation else "", self.operation)
            and fnmatchcase(record.method, self.method)
            and fnmatchcase(record.path, self.path)
            and fnmatchcase(record.sandbox_id or "", self.sandbox_id)
            and (self.action != "break" or record.host in ("envd", "interpreter", "port"))
        )

    def reply(self) -> Reply:
        if isinstance(self.body, bytes):
            return Reply(self.status, {"Content-Type": JSON, **self.headers}, self.body)
        if isinstance(self.body, str):
            return text_reply(self.body, self.status, self.headers)
        phrases = {status.value: status.phrase for status in HTTPStatus}
        usual = {"code": self.status, "message": phrases.get(self.status, "Injected fault")}
        return json_reply(usual if self.body is None else self.body, self.status, self.headers)


class Faults:
    def __init__(self) -> None:
        self.pending: list[Fault] = []

    def take(self, record: Record) -> Fault | None:
        """Returns the oldest fault that is due for this request."""
        for fault in self.pending:
            if not fault.matches(record):
                continue
            if fault.skip:
                fault.skip -= 1
                continue
            fault.times -= 1
            self.pending = [other for other in self.pending if other.times]
            return fault
        return None
