"""Plays all of E2B's hosts on one port."""

import functools
from collections.abc import Awaitable, Callable

from . import control
from .api import uploads
from .api.service import Api
from .api.volume_content import VolumeContent
from .envd.service import Envd
from .errors import HttpError
from .interpreter.service import Interpreter
from .machine.channel import PeerGoneError
from .proxy import passage, routing
from .proxy.forwarding import forward
from .spec.catalogue import Catalogue
from .state.world import World
from .web import delivery
from .web.call import Call
from .web.faults import Faults
from .web.journal import Journal
from .web.reply import Reply
from .web.server import Server
from .web.service import Service, error_reply

_Answer = Callable[[Call], Awaitable[Reply]]

_HOSTS_BY_PORT = {routing.ENVD_PORT: "envd", routing.INTERPRETER_PORT: "interpreter"}
_HOSTS_BY_PREFIX = {
    uploads.PREFIX: "upload",
    control.PREFIX: "control",
    "/volumecontent/": "volume",
    "": "api",
}


class Dispatcher:
    def __init__(self, world: World, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._journal = Journal()
        self._faults = Faults()
        self.server = Server(world, self._journal, self._dispatch)
        self._services: dict[str, Service] = {
            "api": Api(catalogue),
            "volume": VolumeContent(catalogue),
            "envd": Envd(catalogue),
            "interpreter": Interpreter(catalogue),
        }
        desk = control.Control(catalogue, self._services, self._journal, self._faults, self.server)
        self._answers: dict[str, _Answer] = {
            "api": self._services["api"].answer,
            "volume": self._services["volume"].answer,
            "upload": uploads.receive,
            "control": desk.answer,
        }

    async def _dispatch(self, call: Call) -> None:
        record, fault = call.record, None
        answer = self._route(call)
        if found := self._catalogue.find(record.host, record.method, record.path):
            record.operation, call.path_values = found
            record.sandbox_id = record.sandbox_id or call.path_values.get("sandboxID")
        if record.host != "control":
            self._journal.begin(record)
            fault = self._faults.take(record)
            record.fault = fault.action if fault else None
            if call.opens_connection:
                await call.world.distance.shake_hands()
        await delivery.exchange(call, functools.partial(_reply, answer, call), fault)

    def _route(self, call: Call) -> _Answer:
        """Notes which host the call is for, and returns what answers there."""
        record = call.record
        try:
            destination = routing.destination_of(call)
        except HttpError as error:
            record.host = "proxy"
            return functools.partial(_refuse, error)
        if destination:
            record.host = _HOSTS_BY_PORT.get(destination.port, "port")
            record.sandbox_id = destination.sandbox_id
            return functools.partial(self._enter_sandbox, destination)
        prefix = next(filter(record.path.startswith, _HOSTS_BY_PREFIX))
        record.host = _HOSTS_BY_PREFIX[prefix]
        return self._answers[record.host]

    async def _enter_sandbox(self, destination: routing.Destination, call: Call) -> Reply:
        routing.let_through(call, destination)
        return await passage.relay(call, destination, self._answer_inside(destination, call))

    async def _answer_inside(self, destination: routing.Destination, call: Call) -> Reply:
        host = call.record.host
        try:
            if host == "envd" or (
                host == "interpreter" and call.sandbox.machine.image.has_interpreter
            ):
                return await self._services[host].answer(call)
            return await forward(call, destination)
        except PeerGoneError:
            raise routing.port_not_open(destination) from None


async def _reply(answer: _Answer, call: Call) -> Reply:
    try:
        return await answer(call)
    except HttpError as error:
        return error_reply(error)


async def _refuse(error: HttpError, _: Call) -> Reply:
    return error_reply(error)
