"""Reads counted and delimited parts from a stream of chunks."""

from collections.abc import AsyncIterator

_LONGEST_LINE = 1 << 16


class Reader:
    """Each method raises EOFError if the stream ends before what it is asked for."""

    def __init__(self, chunks: AsyncIterator[bytes], start: bytes = b"") -> None:
        self._chunks = chunks
        self._buffer = bytearray(start)

    async def at_end(self) -> bool:
        if not self._buffer:
            self._buffer += await anext(self._chunks, b"")
        return not self._buffer

    async def exactly(self, size: int) -> bytes:
        return b"".join([piece async for piece in self.counted(size)])

    async def line(self, end: bytes = b"\r\n") -> bytes:
        line = b""
        async for piece in self.until(end):
            line += piece
            if len(line) > _LONGEST_LINE:
                raise ValueError("a header is too long")
        return line

    async def counted(self, size: int) -> AsyncIterator[bytes]:
        while size > 0:
            if await self.at_end():
                raise EOFError
            piece = self._take(size)
            size -= len(piece)
            yield piece

    async def until(self, delimiter: bytes) -> AsyncIterator[bytes]:
        """Yields what comes before the delimiter, and drops the delimiter."""
        while (found := self._buffer.find(delimiter)) < 0:
            if len(self._buffer) > len(delimiter):
                yield self._take(len(self._buffer) - len(delimiter))
            if not (chunk := await anext(self._chunks, b"")):
                raise EOFError
            self._buffer += chunk
        yield self._take(found)
        self._take(len(delimiter))

    async def rest(self) -> AsyncIterator[bytes]:
        while not await self.at_end():
            yield self._take(len(self._buffer))

    def _take(self, size: int) -> bytes:
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken


def header_fields(lines: list[bytes]) -> list[tuple[str, str]]:
    parts = (line.decode(errors="surrogateescape").partition(":") for line in lines)
    return [(name.strip(), value.strip()) for name, _, value in parts]
