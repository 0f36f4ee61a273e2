"""Moves a file's bytes to or from the network, a block at a time."""

import asyncio
import contextlib
import os
import zlib
from collections.abc import AsyncIterator, Iterator, Mapping

from ..errors import HttpError
from .call import GZIP_WINDOW

_BLOCK = 1 << 18


@contextlib.contextmanager
def reporting(subject: str, statuses: Mapping[int, int]) -> Iterator[None]:
    """Turns a file's error into the status that its number has, or else into a 500."""
    try:
        yield
    except ConnectionError:
        raise
    except OSError as error:
        status = statuses.get(error.errno or 0, 500)
        raise HttpError(status, f"{subject}: {str(error.strerror).lower()}") from None


async def blocks(descriptor: int, start: int, size: int | None) -> AsyncIterator[bytes]:
    """Yields `size` bytes from `start`, or all that there are."""
    while size is None or size > 0:
        block = os.pread(descriptor, min(size or _BLOCK, _BLOCK), start)
        if not block:
            return
        start += len(block)
        size = size and size - len(block)
        yield block
        await asyncio.sleep(0)  # A client that always keeps up must not starve the others.


async def gzipped(pieces: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    deflater = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=GZIP_WINDOW)
    async for piece in pieces:
        if block := deflater.compress(piece):
            yield block
    yield deflater.flush()


async def store(descriptor: int, chunks: AsyncIterator[bytes]) -> None:
    """Writes the chunks to the descriptor, and closes it."""
    with open(descriptor, "wb") as file:
        async for chunk in chunks:
            file.write(chunk)
