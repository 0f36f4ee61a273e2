"""The listening socket, and the life of each request on it."""

import asyncio
import itertools
import re
import socket
import traceback
from collections.abc import Awaitable, Callable
from typing import Any

from aiohttp import web

from ..errors import HangUpError, HttpError
from ..state.world import World
from . import delivery
from .call import Call
from .journal import Journal, Record
from .service import error_reply

_IDLE_SECONDS = 620
_LONGEST_LINE = 1 << 16


class Server(web.Server):
    """Runs each request as a task that ends when its connection does.

    Whether aiohttp cancels a handler on a disconnect depends on its version, so that is done here.
    """

    def __init__(
        self, world: World, journal: Journal, dispatch: Callable[[Call], Awaitable[None]]
    ) -> None:
        options: dict[str, Any] = {
            "access_log": None,
            "auto_decompress": False,
            "keepalive_timeout": _IDLE_SECONDS,
            "max_line_size": _LONGEST_LINE,
            "max_field_size": _LONGEST_LINE,
        }
        super().__init__(self._handle, **options)
        self.calls: dict[web.RequestHandler, Call] = {}
        self._world = world
        self._journal = journal
        self._dispatch = dispatch
        self._serials = itertools.count(1)
        self._serial_of: dict[web.RequestHandler, int] = {}
        self._unused: set[web.RequestHandler] = set()

    async def listen(self, listener: socket.socket) -> asyncio.AbstractServer:
        loop = asyncio.get_running_loop()
        return await loop.create_server(self, sock=listener, backlog=socket.SOMAXCONN)

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._serial_of[handler] = next(self._serials)
        self._unused.add(handler)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._serial_of.pop(handler, None)
        self._unused.discard(handler)
        if call := self.calls.get(handler):
            call.hang_up("client-disconnected")

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        call = Call(self._world, request, self._record(request))
        connection = request.protocol
        self.calls[connection] = call
        call.opens_connection = connection in self._unused
        self._unused.discard(connection)
        call.task = asyncio.create_task(self._run(call))
        call.task.add_done_callback(lambda _: self._finish(connection, call))
        await asyncio.wait([call.task])
        if call.record.ended != "complete":
            raise asyncio.CancelledError  # It tells aiohttp that there is nothing left to write.
        return call.response

    async def _run(self, call: Call) -> None:
        try:
            async with call.cleanup:
                await self._dispatch(call)
                call.record.ended = "complete"
        except HangUpError:
            call.record.ended = call.record.ended or "dropped"
        except ConnectionError:
            call.record.ended = call.record.ended or "client-disconnected"
        except Exception as error:
            await self._confess(call, error)

    async def _confess(self, call: Call, error: Exception) -> None:
        """Answers a fault in the mock itself as a server would, and keeps serving."""
        traceback.print_exception(error)
        call.record.blame_reply(f"the mock failed: {error!r}")
        if not call.response.prepared:
            call.response = web.StreamResponse()
            await delivery.send(call, error_reply(HttpError(500, "internal error in e2b-mock")))
            call.record.ended = "complete"

    def _finish(self, connection: web.RequestHandler, call: Call) -> None:
        call.record.ended = call.record.ended or "dropped"
        self.calls.pop(connection, None)
        self._journal.finish(call.record)
        if call.record.ended != "complete":
            delivery.disconnect(call)

    def _record(self, request: web.BaseRequest) -> Record:
        # A client that takes the mock for a forward proxy sends the whole URL.
        path, _, query = re.sub(r"^\w+://[^/]*", "", request.raw_path).partition("?")
        headers = request.headers
        return Record(
            id=next(self._journal.ids),
            time=self._world.clock.now(),
            connection=self._serial_of.get(request.protocol, 0),
            method=request.method,
            path=path,
            query=query,
            headers={name.lower(): ", ".join(headers.getall(name)) for name in headers},
        )
