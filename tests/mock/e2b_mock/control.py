"""The routes under /_mock/, through which a test steers and observes the mock."""

import base64
from collections.abc import Awaitable, Callable, Mapping
from fnmatch import fnmatchcase
from typing import Any

from .api.service import check_key
from .clock import format_time
from .errors import HttpError
from .fields import COUNT, FLAG, POSITIVE, TEXT, checked, to_json
from .spec.catalogue import Catalogue
from .spec.requests import InvalidRequestError, read_json
from .spec.schema import Schema
from .state.templates import NAMESPACE
from .web.call import Call
from .web.faults import ACTIONS, Fault, Faults
from .web.journal import Journal, Record
from .web.reply import Reply, json_reply
from .web.server import Server
from .web.service import Service

PREFIX = "/_mock/"

_FAULT_FIELDS: dict[str, Schema] = {
    "action": {"enum": list(ACTIONS)},
    **dict.fromkeys(("operation", "method", "path", "sandboxID"), TEXT),
    **dict.fromkeys(("skip", "afterFrames", "afterBytes"), COUNT),
    **dict.fromkeys(("times", "size"), POSITIVE),
    "afterEffect": FLAG,
    "status": {"type": "integer", "minimum": 200, "maximum": 599},
    "headers": {"type": "object", "additionalProperties": TEXT | {"pattern": "^[^\\r\\n]*$"}},
    "body": {},
    "bodyBase64": TEXT | {"pattern": "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?$"},
    "ms": {"type": "number", "minimum": 0},
}
_CLOCK_FIELDS: dict[str, Schema] = {
    "rate": {"type": "number", "minimum": 0.001, "maximum": 10_000},
    "advance": {"type": "number", "minimum": 0, "maximum": 10**8},
}
_TOKEN_FIELDS: dict[str, Schema] = {"sandboxID": TEXT, "envdAccessToken": TEXT}


class Control:
    def __init__(
        self,
        catalogue: Catalogue,
        services: Mapping[str, Service],
        journal: Journal,
        faults: Faults,
        server: Server,
    ) -> None:
        self._catalogue = catalogue
        self._services = services
        self._journal = journal
        self._faults = faults
        self._server = server
        self._handlers: dict[str, Callable[[Call], Awaitable[object]]] = {
            "GET state": self._state,
            "GET operations": self._operations,
            "GET requests": self._requests,
            "DELETE requests": self._forget_requests,
            "GET streams": self._streams,
            "DELETE streams": self._reset_streams,
            "GET faults": self._pending_faults,
            "POST faults": self._add_fault,
            "DELETE faults": self._clear_faults,
            "POST clock": self._set_clock,
            "POST settings": self._change_settings,
            "POST token": self._set_token,
        }

    async def answer(self, call: Call) -> Reply:
        check_key(call)
        handler = self._handlers.get(f"{call.record.method} {call.record.path[len(PREFIX) :]}")
        if not handler:
            raise HttpError(404, f"the control routes are: {', '.join(self._handlers)}")
        value = await handler(call)
        return Reply(204) if value is None else json_reply(value)

    async def _state(self, call: Call) -> object:
        world = call.world
        return {
            "teamID": world.team_id,
            "projectID": world.project_id,
            "namespace": NAMESPACE,
            "confined": world.host.confined,
            "now": format_time(world.clock.now()),
            "rate": world.clock.rate,
            "settings": world.configuration.to_json(),
        }

    async def _operations(self, _: Call) -> object:
        return [
            {
                "operation": operation.id,
                "host": operation.host,
                "route": operation.route,
                "shapeOnly": not self._services[operation.host].routes.get(operation.route),
                "statuses": self._journal.statuses[operation.id],
            }
            for operation in sorted(self._catalogue.operations, key=lambda one: one.id)
        ]

    async def _requests(self, call: Call) -> object:
        return [record.to_json() for record in self._journal.records() if _selects(call, record)]

    async def _forget_requests(self, _: Call) -> None:
        self._journal.clear()

    async def _streams(self, call: Call) -> object:
        return [other.record.to_json() for other in self._open_calls(call)]

    async def _reset_streams(self, call: Call) -> None:
        for other in self._open_calls(call):
            other.hang_up("reset")

    async def _pending_faults(self, _: Call) -> object:
        shown = [name for name in _FAULT_FIELDS if not name.startswith("body")]
        return [to_json(fault, shown) for fault in self._faults.pending]

    async def _add_fault(self, call: Call) -> None:
        fields = await _read(call, _FAULT_FIELDS, "action")
        if "body_base64" in fields:
            fields["body"] = base64.b64decode(fields.pop("body_base64"))
        fault = Fault(**fields)
        if not any(fnmatchcase(one.id, fault.operation) for one in self._catalogue.operations):
            raise HttpError(400, f"no operation matches {fault.operation!r}")
        self._faults.pending.append(fault)

    async def _clear_faults(self, _: Call) -> None:
        self._faults.pending.clear()

    async def _set_clock(self, call: Call) -> object:
        fields, clock = await _read(call, _CLOCK_FIELDS), call.world.clock
        clock.set_rate(fields.get("rate", clock.rate))
        clock.advance(fields.get("advance", 0))
        return await self._state(call)

    async def _change_settings(self, call: Call) -> object:
        call.world.configuration.change(await _body(call))
        return await self._state(call)

    async def _set_token(self, call: Call) -> None:
        fields = await _read(call, _TOKEN_FIELDS, *_TOKEN_FIELDS)
        call.world.fleet.get(fields["sandbox_id"]).envd_token = fields["envd_access_token"]

    def _open_calls(self, call: Call) -> list[Call]:
        calls = [one for one in self._server.calls.values() if one.record.host != "control"]
        return [one for one in calls if not one.record.ended and _selects(call, one.record)]


def _selects(call: Call, record: Record) -> bool:
    operation = record.operation.id if record.operation else ""
    return (
        fnmatchcase(operation, call.query_text("operation") or "*")
        and call.query_text("sandboxID") in ("", record.sandbox_id)
        and (call.query_text("violations") != "true" or bool(record.violations))
    )


async def _body(call: Call) -> object:
    try:
        return read_json(await call.read())
    except InvalidRequestError as error:
        raise HttpError(400, str(error)) from None


async def _read(call: Call, fields: dict[str, Schema], *required: str) -> dict[str, Any]:
    return checked(await _body(call), fields, *required)
