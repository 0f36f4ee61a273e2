"""Pipes, terminals and sockets for the event loop, with no buffer of their own."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable
from io import FileIO
from typing import TypeVar

T = TypeVar("T")


class Descriptor:
    """Takes one reader and any number of writers. Closing it wakes them all."""

    def __init__(self, file: FileIO | socket.socket) -> None:
        self._file = file
        self.number = file.fileno()
        self.closed = False
        self._loop = asyncio.get_running_loop()
        self._readable = asyncio.Event()
        self._writable = asyncio.Event()
        self._turn_to_write = asyncio.Lock()
        os.set_blocking(self.number, False)

    @classmethod
    def adopt(cls, number: int) -> "Descriptor":
        return cls(FileIO(number))

    async def read(self, size: int = 1 << 16) -> bytes:
        """Returns no bytes at the end."""
        await asyncio.sleep(0)  # A source that is always ready must not starve the others.
        try:
            return await self.when_readable(lambda: os.read(self.number, size))
        except OSError as error:
            if error.errno in (errno.EIO, errno.EPIPE, errno.ECONNRESET):  # EIO ends a terminal.
                return b""
            raise

    def read_waiting(self) -> bytes:
        """Returns what a pipe holds at this moment."""
        try:
            return b"" if self.closed else os.read(self.number, 1 << 20)
        except BlockingIOError:
            return b""

    async def write(self, data: bytes) -> None:
        rest = memoryview(data)

        def write_some() -> int:
            return os.write(self.number, rest)

        async with self._turn_to_write:
            while rest:
                rest = rest[await self._when_writable(write_some) :]

    async def send(self, attempt: Callable[[], object]) -> None:
        async with self._turn_to_write:
            await self._when_writable(attempt)

    async def when_readable(self, attempt: Callable[[], T]) -> T:
        loop = self._loop
        return await self._retry(attempt, self._readable, loop.add_reader, loop.remove_reader)

    async def close_after_writes(self) -> None:
        async with self._turn_to_write:
            self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._loop.remove_reader(self.number)
            self._loop.remove_writer(self.number)
            self._file.close()
            self._readable.set()
            self._writable.set()

    async def _when_writable(self, attempt: Callable[[], T]) -> T:
        loop = self._loop
        return await self._retry(attempt, self._writable, loop.add_writer, loop.remove_writer)

    async def _retry(
        self,
        attempt: Callable[[], T],
        ready: asyncio.Event,
        watch: Callable[[int, Callable[[], None]], None],
        unwatch: Callable[[int], object],
    ) -> T:
        while not self.closed:
            try:
                return attempt()
            except BlockingIOError:
                ready.clear()
            watch(self.number, ready.set)
            try:
                await ready.wait()
            finally:
                if not self.closed:  # Otherwise the number may be someone else's by now.
                    unwatch(self.number)
        raise BrokenPipeError(errno.EPIPE, "the descriptor is closed")
