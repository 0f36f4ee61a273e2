"""The link between the clients and E2B: a round-trip time, and a bandwidth each way.

The whole round trip is charged to the reply. A client cannot tell the difference, and a request
that was sent just before a hang-up still arrives.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from .settings import Settings

_HANDSHAKE_ROUND_TRIPS = 2  # One for TCP, and one for TLS 1.3.
_PIECES_IN_FLIGHT = 128
# Data goes out in slices of this length, and this much of a late timer's delay is made up.
_SLICE_SECONDS = 0.02

# When it arrives, and a piece of a body, or the error or the None that ends one.
_Parcel = tuple[float, bytes | Exception | None]


class _Direction:
    """All connections share it, and take turns."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._free_at = 0.0

    async def paced(self, data: bytes) -> AsyncIterator[bytes]:
        if not (rate := self._settings.bytes_per_second):
            yield data
            return
        size = max(int(rate * _SLICE_SECONDS), 1)
        for start in range(0, len(data), size):
            piece = data[start : start + size]
            begins = max(self._free_at, time.monotonic() - _SLICE_SECONDS)
            self._free_at = begins + len(piece) / rate
            await _sleep_until(self._free_at)
            yield piece


class Distance:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._up = _Direction(settings)
        self._down = _Direction(settings)

    async def round_trips(self, count: int) -> None:
        if self._settings.round_trip_ms:
            await asyncio.sleep(count * self._settings.round_trip_ms / 1000)

    async def shake_hands(self) -> None:
        await self.round_trips(_HANDSHAKE_ROUND_TRIPS)

    def carry_up(self, chunk: bytes) -> AsyncIterator[bytes]:
        return self._up.paced(chunk)

    async def carry_down(
        self, pieces: AsyncIterator[bytes], cleanup: AsyncExitStack
    ) -> AsyncIterator[bytes]:
        """Returns when the reply's head arrives, with the body following close behind."""
        if not (self._settings.round_trip_ms or self._settings.bytes_per_second):
            return pieces
        flying: asyncio.Queue[_Parcel] = asyncio.Queue(_PIECES_IN_FLIGHT)
        cleanup.callback(asyncio.create_task(self._send(pieces, flying)).cancel)
        await self.round_trips(1)
        return _received(flying)

    async def _send(self, pieces: AsyncIterator[bytes], flying: asyncio.Queue[_Parcel]) -> None:
        async def post(content: bytes | Exception | None) -> None:
            await flying.put((time.monotonic() + self._settings.round_trip_ms / 1000, content))

        try:
            async for piece in pieces:
                async for part in self._down.paced(piece):
                    await post(part)
        except Exception as error:
            await post(error)
        else:
            await post(None)


async def _received(flying: asyncio.Queue[_Parcel]) -> AsyncIterator[bytes]:
    while True:
        arrival, content = await flying.get()
        await _sleep_until(arrival)
        if content is None:
            return
        if isinstance(content, Exception):
            raise content
        yield content


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.monotonic())
