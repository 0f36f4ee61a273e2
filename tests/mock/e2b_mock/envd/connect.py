"""The Connect protocol: unary calls, and streams of frames in either direction."""

import contextlib
import gzip
import json
import struct
from collections.abc import AsyncIterator, Iterator
from typing import Any

from ..errors import HttpError, RpcError
from ..guest.wire import Message
from ..machine.host import CommandsRefusedError
from ..spec.operation import Rpc
from ..web.call import LARGEST_MESSAGE, Call, inflated, joined, once
from ..web.reader import Reader
from ..web.reply import Reply, json_reply
from ..web.routes import Handler
from . import codec
from .rpc import RpcCall

_FRAME_HEAD = struct.Struct(">BI")
_COMPRESSED, _LAST = 1, 2
_STATUSES = {
    "invalid_argument": 400,
    "failed_precondition": 400,
    "unauthenticated": 401,
    "not_found": 404,
    "already_exists": 409,
    "resource_exhausted": 429,
    "unimplemented": 501,
    "deadline_exceeded": 504,
}


async def serve(call: Call, rpc: Rpc, handler: Handler | None) -> Reply:
    streams = rpc.client_streams or rpc.server_streams
    prefix = "application/connect+" if streams else "application/"
    codecs = ["json"] if call.world.settings.json_only else ["json", "proto"]
    accepted = [prefix + name for name in codecs]
    if call.content_type not in accepted:
        if call.content_type != prefix + "proto":
            call.record.blame_request(f"Content-Type is {call.content_type!r}")
        return Reply(415, {"Accept-Post": ", ".join(accepted)})
    call.record.shape_only = handler is None
    exchange = _Exchange(call, rpc, handler, call.content_type.removeprefix(prefix))
    return await (exchange.stream() if streams else exchange.unary())


@contextlib.contextmanager
def _as_rpc_errors() -> Iterator[None]:
    try:
        yield
    except CommandsRefusedError as error:
        raise RpcError("failed_precondition", str(error)) from None
    except HttpError as error:
        code = "resource_exhausted" if error.status == 413 else "invalid_argument"
        raise RpcError(code, error.message) from None
    except EOFError:
        raise RpcError("invalid_argument", "the stream ends inside a frame") from None


class _Exchange:
    def __init__(self, call: Call, rpc: Rpc, handler: Handler | None, codec_name: str) -> None:
        self._call = call
        self._rpc = rpc
        self._handler = handler
        self._codec = codec_name
        self._headers = {"Content-Type": call.content_type}

    async def unary(self) -> Reply:
        try:
            with _as_rpc_errors():
                self._is_gzipped("content-encoding")
                request = self._decode(await self._call.read())
                body = self._encode(await self._handle(request))
        except RpcError as error:
            status = _STATUSES.get(error.code, 500)
            return json_reply(_error_fields(error), status, {"Content-Type": "application/json"})
        if self._wants_gzip(""):
            return Reply(200, self._headers | {"Content-Encoding": "gzip"}, gzip.compress(body, 1))
        return Reply(200, self._headers, body)

    async def stream(self) -> Reply:
        """Runs the handler before the reply begins, so that a fault can come after the effect."""
        try:
            with _as_rpc_errors():
                requests = self._requests()
                outcome = await self._handle(
                    requests if self._rpc.client_streams else await _only(requests)
                )
        except RpcError as error:
            outcome = error
        if self._wants_gzip("connect-"):
            self._headers["Connect-Content-Encoding"] = "gzip"
        return Reply(
            200, self._headers | {"Connect-Accept-Encoding": "gzip"}, self._frames(outcome)
        )

    async def _handle(self, request: Any) -> Any:
        return await self._handler(RpcCall(self._call), request) if self._handler else {}

    async def _requests(self) -> AsyncIterator[Any]:
        may_be_gzipped = self._is_gzipped("connect-content-encoding")
        reader = Reader(self._call.raw_chunks())
        while not await reader.at_end():
            flags, size = _FRAME_HEAD.unpack(await reader.exactly(_FRAME_HEAD.size))
            if size > LARGEST_MESSAGE:
                async for _ in reader.counted(size):  # A broken promise is the first complaint.
                    pass
                raise RpcError("resource_exhausted", f"a frame of {size} bytes is too large")
            data = await reader.exactly(size)
            if flags not in (0, _COMPRESSED if may_be_gzipped else 0):
                raise RpcError("internal", f"protocol error: invalid frame flags {flags}")
            yield self._decode(await joined(inflated(once(data))) if flags else data)

    async def _frames(
        self, outcome: RpcError | Message | AsyncIterator[Message]
    ) -> AsyncIterator[bytes]:
        ending: Message = {}
        try:
            if isinstance(outcome, RpcError):
                raise outcome
            if isinstance(outcome, dict):
                yield self._frame(0, self._encode(outcome))
            else:
                async for message in outcome:
                    yield self._frame(0, self._encode(message))
        except RpcError as error:
            ending = {"error": _error_fields(error)}
        yield self._frame(_LAST, json.dumps(ending, separators=(",", ":")).encode())

    def _frame(self, flags: int, payload: bytes) -> bytes:
        if "Connect-Content-Encoding" in self._headers:
            flags, payload = flags | _COMPRESSED, gzip.compress(payload, 1)
        return _FRAME_HEAD.pack(flags, len(payload)) + payload

    def _decode(self, data: bytes) -> Any:
        record = self._call.record
        message = codec.decode(self._rpc.request, data, self._codec, record)
        if record.is_whole and self._rpc.client_streams:
            earlier = record.decoded if isinstance(record.decoded, list) else []
            record.decoded = [*earlier, codec.to_json(message)]
        elif record.is_whole:
            record.decoded = codec.to_json(message)
        return message

    def _encode(self, fields: Message) -> bytes:
        return codec.encode(self._rpc.response, fields, self._codec)

    def _is_gzipped(self, header: str) -> bool:
        encoding = self._call.header(header)
        if encoding not in ("", "identity", "gzip"):
            raise RpcError("unimplemented", f"unknown compression {encoding!r}")
        return encoding == "gzip"

    def _wants_gzip(self, prefix: str) -> bool:
        headers = (f"{prefix}accept-encoding", f"{prefix}content-encoding")
        return any("gzip" in self._call.header(name) for name in headers)


async def _only(requests: AsyncIterator[Any]) -> Any:
    first = await anext(requests, None)
    if first is None or await anext(requests, None) is not None:
        raise RpcError("unimplemented", "this call takes exactly one message")
    return first


def _error_fields(error: RpcError) -> Message:
    return {"code": error.code, "message": error.message}
