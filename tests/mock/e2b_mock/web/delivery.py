"""Writes a reply to the client, whole or spoilt by a fault."""

import asyncio
import contextlib
import socket
import struct
from collections.abc import AsyncIterator, Awaitable, Callable

from aiohttp import web

from ..errors import HangUpError
from ..proxy.routing import destination_of, port_not_open
from .call import Call, once
from .faults import Fault
from .reply import Reply, json_line
from .service import error_reply

_GARBAGE = b'\xff{"malformed'
# Lets the client read what was sent before a reset overtakes it.
_SECONDS_BEFORE_RESET = 0.05


class _Upgraded(web.StreamResponse):
    """What follows its head is no longer HTTP, so it goes unframed, as in aiohttp's WebSockets."""

    _length_check = False


async def exchange(call: Call, answer: Callable[[], Awaitable[Reply]], fault: Fault | None) -> None:
    moment = fault and fault.moment
    reply = await _strike(call, fault) if fault and moment == "request" else None
    reply = reply or await answer()
    if fault and moment == "reply":
        reply = await _strike(call, fault) or reply
    await call.drain()
    await send(call, reply, fault if moment == "body" else None)


def disconnect(call: Call) -> None:
    transport = call.request.transport
    if not transport:
        return
    if call.record.ended == "truncated":
        transport.close()
        return
    if call.record.ended == "reset":
        with contextlib.suppress(OSError):
            no_linger = struct.pack("ii", 1, 0)
            peer = transport.get_extra_info("socket")
            peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
    transport.abort()


async def send(call: Call, reply: Reply, fault: Fault | None = None) -> None:
    if reply.status == 101:
        call.response = _Upgraded()
        call.response.force_close()
    response = call.response
    response.set_status(reply.status)
    response.headers.update(reply.headers)
    response.headers.extend(reply.repeatable_headers)
    pieces = reply.body
    if isinstance(pieces, bytes):
        response.content_length = len(pieces)
        pieces = once(pieces)
    if fault:
        pieces = (
            _dribbled(pieces, fault) if fault.action == "dribble" else _cut(call, pieces, fault)
        )
        if fault.action in ("end", "malform", "dribble"):
            response.content_length = None
    call.record.status = reply.status
    if call.record.host != "control":
        pieces = await call.world.distance.carry_down(pieces, call.cleanup)
    await response.prepare(call.request)
    if call.record.method != "HEAD":
        async for piece in pieces:
            await response.write(piece)
    await response.write_eof()


async def _strike(call: Call, fault: Fault) -> Reply | None:
    """Acts before the reply has begun. Returns the reply to send instead, if there is one."""
    if fault.action == "reply":
        return fault.reply()
    if fault.action == "break" and (destination := destination_of(call)):
        return error_reply(port_not_open(destination))
    if fault.action != "delay":
        await call.drain()
    await _interrupt(call, fault)
    return None


async def _interrupt(call: Call, fault: Fault) -> None:
    match fault.action:
        case "delay":
            await asyncio.sleep(fault.ms / 1000)
        case "stall":
            await asyncio.Event().wait()
        case "reset":
            await asyncio.sleep(_SECONDS_BEFORE_RESET if call.record.status else 0)
            call.record.ended = "reset"
            raise HangUpError
        case "truncate":
            call.record.ended = "truncated"
            raise HangUpError


async def _cut(call: Call, pieces: AsyncIterator[bytes], fault: Fault) -> AsyncIterator[bytes]:
    frames, size, rest = fault.after_frames, fault.after_bytes, b""
    if frames is None and size is None and fault.action != "truncate":
        size = 0
    while frames != 0 and size != 0:
        piece = await anext(pieces, None)
        if piece is None:
            return
        if frames is not None:
            frames -= 1
        else:
            size = len(piece) // 2 if size is None else size
            piece, rest = piece[:size], piece[size:]
            size -= len(piece)
        yield piece
    if fault.action in ("end", "malform"):
        yield _replacement(fault)
        return
    await _interrupt(call, fault)
    yield rest
    async for piece in pieces:
        yield piece


def _replacement(fault: Fault) -> bytes:
    if fault.action == "end":
        return b""
    if isinstance(fault.body, bytes):
        return fault.body
    if isinstance(fault.body, str):
        return fault.body.encode(errors="replace")
    return _GARBAGE if fault.body is None else json_line(fault.body)


async def _dribbled(pieces: AsyncIterator[bytes], fault: Fault) -> AsyncIterator[bytes]:
    async for piece in pieces:
        for start in range(0, len(piece), fault.size):
            yield piece[start : start + fault.size]
            await asyncio.sleep(fault.ms / 1000)
