"""A watch on a folder inside a sandbox."""

import contextlib
from collections.abc import Awaitable, Callable

from ..guest.wire import Message
from ..tasks import in_background
from .channel import Channel, PeerGoneError


class Watcher:
    """Hands each event to `deliver`, or else keeps it until it is polled."""

    def __init__(
        self, channel: Channel, deliver: Callable[[Message], Awaitable[None]] | None = None
    ) -> None:
        self._channel = channel
        self._kept: list[Message] = []
        in_background(self._run(deliver or self._keep))

    def poll(self) -> list[Message]:
        events, self._kept = self._kept, []
        return events

    def close(self) -> None:
        self._channel.close()

    async def _keep(self, event: Message) -> None:
        self._kept.append(event)

    async def _run(self, deliver: Callable[[Message], Awaitable[None]]) -> None:
        with contextlib.closing(self), contextlib.suppress(PeerGoneError):
            while True:
                await deliver(await self._channel.result())
