"""One request on its way through the mock."""

import asyncio
import contextlib
import zlib
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import parse_qs

from aiohttp import web
from aiohttp.http import HttpProcessingError

from ..errors import HangUpError, HttpError
from ..state.sandbox import Sandbox
from ..state.world import World
from .journal import Record

LARGEST_MESSAGE = 64 << 20
_BLOCK = 1 << 18
GZIP_WINDOW = 16 + zlib.MAX_WBITS


class Call:
    sandbox: Sandbox  # Set by the proxy, on calls that it lets through to one.

    def __init__(self, world: World, request: web.BaseRequest, record: Record) -> None:
        self.world = world
        self.request = request
        self.record = record
        self.query = parse_qs(record.query, keep_blank_values=True, errors="surrogateescape")
        self.path_values: dict[str, str] = {}
        self.parameters: dict[str, Any] = {}
        self.body: Any = None
        self.opens_connection = False
        self.cleanup = contextlib.AsyncExitStack()
        self.task: asyncio.Task[None] | None = None
        self.response = web.StreamResponse()
        self._awaits_continue = self.header("expect").lower() == "100-continue"

    def header(self, name: str) -> str:
        return self.record.headers.get(name.lower(), "")

    def query_text(self, name: str) -> str:
        return self.query.get(name, [""])[0]

    @property
    def content_type(self) -> str:
        return self.header("content-type").partition(";")[0].strip().lower()

    def hang_up(self, ended: str = "dropped") -> None:
        if self.task and not self.record.ended:
            self.record.ended = ended
            self.task.cancel()

    async def raw_chunks(self) -> AsyncIterator[bytes]:
        if self._awaits_continue and self.request.transport:
            self._awaits_continue = False
            self.request.transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
            await self.world.distance.round_trips(1)
        try:
            while chunk := await self.request.content.readany():
                self.record.add_body(chunk)
                if self.record.host == "control":
                    yield chunk
                    continue
                async for piece in self.world.distance.carry_up(chunk):
                    yield piece
        except (HttpProcessingError, web.RequestPayloadError):
            raise HangUpError from None

    def chunks(self) -> AsyncIterator[bytes]:
        """Yields the body with its Content-Encoding undone."""
        encoding = self.header("content-encoding").lower()
        if encoding not in ("", "identity", "gzip"):
            raise HttpError(400, f"unsupported Content-Encoding {encoding}")
        return inflated(self.raw_chunks()) if encoding == "gzip" else self.raw_chunks()

    async def read(self) -> bytes:
        return await joined(self.chunks())

    async def drain(self) -> None:
        """Reads what is left of the body, so that the log has it and the client can finish."""
        operation = self.record.operation
        if not (operation and operation.rpc and operation.rpc.client_streams):
            async for _ in self.raw_chunks():
                pass


async def joined(chunks: AsyncIterator[bytes]) -> bytes:
    data = bytearray()
    async for chunk in chunks:
        data += chunk
        if len(data) > LARGEST_MESSAGE:
            raise HttpError(413, f"the body is larger than {LARGEST_MESSAGE} bytes")
    return bytes(data)


async def inflated(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    inflater = zlib.decompressobj(GZIP_WINDOW)
    try:
        async for chunk in chunks:
            while chunk:
                if inflater.eof:  # What follows one member has to be another.
                    inflater = zlib.decompressobj(GZIP_WINDOW)
                while not inflater.eof and (block := inflater.decompress(chunk, _BLOCK)):
                    chunk = inflater.unconsumed_tail
                    yield block
                chunk = inflater.unused_data
    except zlib.error as error:
        raise HttpError(400, f"the body is not gzip: {error}") from None
    if not inflater.eof:
        raise HttpError(400, "the gzip body ends early")


async def once(data: bytes) -> AsyncIterator[bytes]:
    if data:
        yield data
