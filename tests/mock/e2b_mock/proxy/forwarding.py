"""Passes an HTTP request on to a port inside a sandbox."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from ..errors import HangUpError
from ..machine.descriptor import Descriptor
from ..web.call import Call
from ..web.reader import Reader, header_fields
from ..web.reply import Reply
from .routing import Destination, port_not_open

_HOP_BY_HOP = ("connection", "keep-alive", "transfer-encoding", "upgrade", "expect", "te")


async def forward(call: Call, destination: Destination) -> Reply:
    guest = await call.sandbox.machine.guest()
    try:
        own_network = call.world.host.confined
        number = await guest.open("connect", port=destination.port, own_network=own_network)
        server = Descriptor.adopt(number)
        call.cleanup.callback(server.close)
        with contextlib.suppress(ConnectionError):  # A server may answer before it has read all.
            await _send_request(call, server, destination.port)
        return await _read_reply(call, server)
    except (OSError, EOFError, ValueError, IndexError):
        raise port_not_open(destination) from None


async def _send_request(call: Call, server: Descriptor, port: int) -> None:
    record = call.record
    headers = {name: value for name, value in record.headers.items() if name not in _HOP_BY_HOP}
    headers["connection"] = "close"
    if _wants_websocket(call):
        headers |= {"connection": "Upgrade", "upgrade": "websocket"}
    if mask := (call.sandbox.config.network or {}).get("maskRequestHost"):
        headers["x-forwarded-host"] = call.header("host")
        headers["host"] = mask.replace("${PORT}", str(port))
    is_chunked = bool(call.header("transfer-encoding"))
    if is_chunked:
        headers["transfer-encoding"] = "chunked"
    target = f"{record.path}?{record.query}" if record.query else record.path
    lines = [f"{record.method} {target} HTTP/1.1", *map(": ".join, headers.items()), "", ""]
    await server.write("\r\n".join(lines).encode(errors="surrogateescape"))
    async for chunk in call.raw_chunks():
        await server.write(b"%x\r\n%b\r\n" % (len(chunk), chunk) if is_chunked else chunk)
    if is_chunked:
        await server.write(b"0\r\n\r\n")


async def _read_reply(call: Call, server: Descriptor) -> Reply:
    reader = Reader(_received(server))
    status_line, *lines = (await reader.line(b"\r\n\r\n")).split(b"\r\n")
    status, fields = int(status_line.split()[1]), header_fields(lines)
    if status == 101 and _wants_websocket(call):
        _pass_up(call, server)
        return Reply(status, body=reader.rest(), repeatable_headers=fields)
    by_name = {name.lower(): value for name, value in fields}
    if status in (204, 304) or call.record.method == "HEAD":
        body = reader.counted(0)
    elif "chunked" in by_name.get("transfer-encoding", "").lower():
        body = _unchunked(reader)
    elif "content-length" in by_name:
        body = reader.counted(int(by_name["content-length"]))
    else:
        body = reader.rest()
    passed = [(name, value) for name, value in fields if name.lower() not in _HOP_BY_HOP]
    return Reply(status, body=_or_hang_up(body), repeatable_headers=passed)


def _wants_websocket(call: Call) -> bool:
    return call.header("upgrade").lower() == "websocket"


def _pass_up(call: Call, server: Descriptor) -> None:
    """Takes the client's bytes away from the HTTP parser, and gives them to the server."""
    transport = call.request.transport
    if not transport:
        raise HangUpError
    transport.pause_reading()
    client = Descriptor(transport.get_extra_info("socket").dup())
    call.cleanup.callback(client.close)

    async def pump() -> None:
        with contextlib.suppress(OSError):  # The server has left, and its reply is about to end.
            async for data in _received(client):
                await server.write(data)
            call.hang_up("client-disconnected")

    call.cleanup.callback(asyncio.create_task(pump()).cancel)


async def _received(server: Descriptor) -> AsyncIterator[bytes]:
    while data := await server.read():
        yield data


async def _unchunked(reader: Reader) -> AsyncIterator[bytes]:
    while size := int((await reader.line()).partition(b";")[0], 16):
        async for piece in reader.counted(size):
            yield piece
        await reader.line()


async def _or_hang_up(body: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    try:
        async for piece in body:
            yield piece
    except (EOFError, ValueError):
        raise HangUpError from None
