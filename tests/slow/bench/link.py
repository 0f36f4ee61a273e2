"""A relay on loopback that stands for a network: its delay, its bandwidth, and TCP's window.

It carries bytes and knows nothing of them, so TLS and HTTP/2 run from end to end, and their
handshakes and windows cost the round trips that they would. Nothing is ever lost.
"""

import asyncio
import contextlib
import math
import selectors
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

# Linux's defaults: ten segments to begin with, and a send buffer of 4 MiB at most.
FIRST_WINDOW = 14_600
LARGEST_WINDOW = 4 << 20
LARGEST_PIECE = 256 << 10


@dataclass(frozen=True)
class Link:
    name: str
    round_trip: float
    bytes_per_second: float

    @property
    def piece_size(self) -> int:
        """A piece arrives whole, so it has to be short: 2 ms of the link's time."""
        return int(min(self.bytes_per_second * 0.002, LARGEST_PIECE))

    @property
    def largest_window(self) -> int:
        """On a slow link, a full queue stops the window at about twice what the link holds."""
        held = self.bytes_per_second * self.round_trip if self.round_trip else math.inf
        return int(min(2 * held, LARGEST_WINDOW))


NEAR = Link("loopback", 0, math.inf)
FAST = Link("1 Gbit/s", 0.08, 1e9 / 8)
SLOW = Link("20 Mbit/s", 0.08, 20e6 / 8)


class _Wire:
    """One direction of the link. All connections share it."""

    def __init__(self) -> None:
        self.carried = 0
        self._free_at = 0.0

    def arrival_of(self, size: int, link: Link) -> float:
        self.carried += size
        self._free_at = max(self._free_at, time.monotonic()) + size / link.bytes_per_second
        return self._free_at + link.round_trip / 2


class _Flow:
    """One direction of one connection. Its window doubles each round trip, as in slow start."""

    def __init__(self, relay: "Relay", wire: _Wire) -> None:
        self._relay, self._wire = relay, wire
        self._window = FIRST_WINDOW
        self._unacknowledged = 0
        self._acknowledged = asyncio.Event()
        self._flying: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

    async def _room(self) -> int:
        link = self._relay.link
        while (room := min(self._window, link.largest_window) - self._unacknowledged) <= 0:
            self._acknowledged.clear()
            await self._acknowledged.wait()
        return min(room, link.piece_size)

    def _acknowledge(self, size: int) -> None:
        self._unacknowledged -= size
        self._window += size
        self._acknowledged.set()

    async def send(self, source: asyncio.StreamReader) -> None:
        """An empty piece is the end."""
        while True:
            piece = b""
            with contextlib.suppress(OSError):
                piece = await source.read(await self._room())
            self._unacknowledged += len(piece)
            self._flying.put_nowait((self._wire.arrival_of(len(piece), self._relay.link), piece))
            if not piece:
                return

    async def deliver(self, sink: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        while True:
            arrival, piece = await self._flying.get()
            await asyncio.sleep(arrival - time.monotonic())
            if not piece:
                return
            sink.write(piece)
            with contextlib.suppress(OSError):
                await sink.drain()
            if sink.is_closing():
                return
            loop.call_later(self._relay.link.round_trip / 2, self._acknowledge, len(piece))


class Relay:
    """`link` may be changed whenever nothing is on its way."""

    def __init__(self) -> None:
        self.link = NEAR
        # When each connection was asked for.
        self.dialled: list[float] = []
        self._up, self._down = _Wire(), _Wire()
        # epoll would round each delay up to a whole millisecond.
        self.loop = asyncio.SelectorEventLoop(selectors.SelectSelector())

    @property
    def carried(self) -> int:
        """Bytes so far, both ways."""
        return self._up.carried + self._down.carried

    def open_port(self, backend_port: int) -> int:
        opening = asyncio.start_server(partial(self._join, backend_port), "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(opening, self.loop).result()
        return int(server.sockets[0].getsockname()[1])

    async def _join(
        self, port: int, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter
    ) -> None:
        self.dialled.append(time.monotonic())
        with contextlib.closing(to_client), contextlib.suppress(asyncio.CancelledError):
            await asyncio.sleep(self.link.round_trip)  # TCP's handshake.
            from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
            up, down = _Flow(self, self._up), _Flow(self, self._down)
            steps = up.send(from_client), down.send(from_server)
            senders = [asyncio.create_task(step) for step in steps]
            steps = up.deliver(to_server), down.deliver(to_client)
            deliverers = [asyncio.create_task(step) for step in steps]
            with contextlib.closing(to_server):
                await asyncio.wait(deliverers, return_when=asyncio.FIRST_COMPLETED)
            for task in senders + deliverers:
                task.cancel()


@contextlib.contextmanager
def relaying() -> Iterator[Relay]:
    relay, is_over = Relay(), asyncio.Event()

    def serve() -> None:
        with asyncio.Runner(loop_factory=lambda: relay.loop) as runner:
            runner.run(is_over.wait())

    thread = threading.Thread(target=serve)
    thread.start()
    try:
        yield relay
    finally:
        relay.loop.call_soon_threadsafe(is_over.set)
        thread.join()
