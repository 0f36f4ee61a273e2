"""The queue between something that happens in a sandbox and one stream that reports it."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from ..clock import Clock, Timer
from ..guest.wire import Message

_ROOM = 4


class Feed:
    """Holds a few events. A producer that awaits `put` is slowed to the stream's pace."""

    def __init__(self) -> None:
        self._closed = asyncio.Event()
        self._events: deque[Message] = deque()
        self._error: Exception | None = None
        self._filled = asyncio.Event()
        self._drained = asyncio.Event()
        self._keepalive: Timer | None = None
        self.keeps_alive = True

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    async def wait_closed(self) -> None:
        await self._closed.wait()

    def push(self, event: Message) -> None:
        if not self.closed:
            self._events.append(event)
            self._filled.set()

    async def put(self, event: Message) -> None:
        self.push(event)
        while len(self._events) >= _ROOM and not self.closed:
            self._drained.clear()
            await self._drained.wait()

    def close(self, error: Exception | None = None) -> None:
        """Ends the stream, with the error if there is one, after the events that it holds."""
        if not self.closed:
            self._closed.set()
            self._error = error
            self._filled.set()
            self._drained.set()
            if self._keepalive:
                self._keepalive.cancel()

    async def events(
        self, clock: Clock, quiet_seconds: float, keepalive: Message
    ) -> AsyncIterator[Message]:
        """Yields the events, and `keepalive` after each spell of silence."""
        last_sent = clock.now()

        def check_silence() -> None:
            remaining = last_sent + quiet_seconds - clock.now()
            if remaining > 0:
                self._keepalive = clock.after(remaining, check_silence)
            else:
                self._keepalive = None
                if self.keeps_alive:
                    self.push(keepalive)

        while self._events or not self.closed:
            if self._events:
                yield self._events.popleft()
                last_sent = clock.now()
                self._drained.set()
                continue
            if not self._keepalive:
                self._keepalive = clock.after(quiet_seconds, check_silence)
            self._filled.clear()
            await self._filled.wait()
        if self._error:
            raise self._error
