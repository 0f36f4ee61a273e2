"""Replays the first reply to each Idempotency-Key."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ..errors import HttpError
from ..web.call import Call
from ..web.reply import Reply

KEY_HEADER = "Idempotency-Key"

_SECONDS_KEPT = 24 * 3600


@dataclass
class _Attempt:
    request: object
    reply: Reply | None = None
    is_over: bool = False


class Idempotency:
    def __init__(self) -> None:
        self._attempts: dict[str, _Attempt] = {}

    async def once(self, call: Call, perform: Callable[[], Awaitable[Reply]]) -> Reply:
        key = call.parameters[KEY_HEADER]
        if key in self._attempts:
            return _replay(self._attempts[key], call)
        attempt = self._attempts[key] = _Attempt(_essence(call))
        expiry = call.world.clock.after(_SECONDS_KEPT, lambda: self._attempts.pop(key))
        try:
            attempt.reply = await perform()
            if attempt.reply.headers.get("Should-Retry") == "true":
                expiry.cancel()
                del self._attempts[key]
            return attempt.reply
        finally:
            attempt.is_over = True


def _replay(attempt: _Attempt, call: Call) -> Reply:
    if attempt.request != _essence(call):
        raise _refusal(409, "request_mismatch", "the key was used for a different request")
    if attempt.reply:
        return attempt.reply
    if attempt.is_over:
        raise _refusal(422, "outcome_unknown", "the first request's outcome is unknown")
    raise _refusal(409, "in_progress", "the first request is still in progress", retry=True)


def _essence(call: Call) -> object:
    """Returns what has to be the same in a repeat. A secret's value is not part of it."""
    record = call.record
    body = call.body | {"value": None} if record.path == "/secrets" else call.body
    return record.method, record.path, record.query, body


def _refusal(status: int, reason: str, message: str, retry: bool = False) -> HttpError:
    fields, headers = {"error_code": f"idempotency_{reason}"}, {"Should-Retry": str(retry).lower()}
    return HttpError(status, message, fields=fields, headers=headers)
