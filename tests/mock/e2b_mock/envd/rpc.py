"""What the handler of an RPC knows about its call."""

import base64
import re
from collections.abc import AsyncIterator

from ..errors import RpcError
from ..guest.wire import Message
from ..machine.feed import Feed
from ..machine.machine import UnknownUserError
from ..web.call import Call
from .users import User

_USUAL_KEEPALIVE_SECONDS = 90


def deadline_exceeded() -> RpcError:
    return RpcError("deadline_exceeded", "context deadline exceeded")


class RpcCall:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.sandbox = call.sandbox
        self.clock = call.world.clock
        self.settings = call.world.settings
        self.timeout_seconds = _timeout_seconds(call.header("connect-timeout-ms"))
        interval = call.header("keepalive-ping-interval")
        is_number = re.fullmatch(r"-?[0-9]{1,9}", interval)
        self.keepalive_seconds = int(interval) if is_number else _USUAL_KEEPALIVE_SECONDS
        if _basic_name(call.header("authorization")):
            self.user()

    def user(self) -> User:
        try:
            return User(self.call, _basic_name(self.call.header("authorization")))
        except UnknownUserError as error:
            raise RpcError("unauthenticated", str(error)) from None

    def locate(self, path: str) -> str:
        try:
            return self.user().locate(path)
        except ValueError as error:
            raise RpcError("invalid_argument", str(error)) from None

    def follow(self, feed: Feed) -> AsyncIterator[Message]:
        """Ties a feed to this call, with the keepalives and the deadline that it asked for."""
        self.call.cleanup.callback(feed.close)
        if self.timeout_seconds is not None:
            expired = deadline_exceeded()
            deadline = self.clock.after(self.timeout_seconds, lambda: feed.close(expired))
            self.call.cleanup.callback(deadline.cancel)
        return feed.events(self.clock, max(self.keepalive_seconds, 1), {"keepalive": {}})


def _timeout_seconds(header: str) -> float | None:
    if header and not re.fullmatch(r"[0-9]{1,10}", header):
        raise RpcError("invalid_argument", f"invalid Connect-Timeout-Ms: {header!r}")
    return int(header) / 1000 if header else None


def _basic_name(header: str) -> str | None:
    scheme, _, credentials = header.partition(" ")
    try:
        name, colon, _ = base64.b64decode(credentials, validate=True).decode().partition(":")
    except ValueError:
        return None
    return name if colon and scheme.lower() == "basic" else None
