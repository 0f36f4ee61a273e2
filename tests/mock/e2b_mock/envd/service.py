"""envd as a host: its token, its status routes and its way of refusing."""

from ..errors import HttpError, PlainError
from ..spec.operation import Operation
from ..state.metrics import measure
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from ..web.service import Service
from . import connect, download, files, filesystem, processes

_routes = Routes(download.routes, files.routes, filesystem.routes, processes.routes)

_STATUS_HEADERS = {"Cache-Control": "no-store", "Content-Type": "application/json"}
# The routes of /files check the token themselves, because a signature will do as well.
_OPEN_ROUTES = ("GET /health", "GET /files", "POST /files")


@_routes("GET /health")
async def health(_: Call) -> Reply:
    return Reply(204, _STATUS_HEADERS | {"Content-Type": ""})


@_routes("GET /envs")
async def environment(call: Call) -> Reply:
    return json_reply(call.sandbox.env, headers=_STATUS_HEADERS)


@_routes("GET /metrics")
async def metrics(call: Call) -> Reply:
    await call.sandbox.machine.guest()
    sample = await measure(call.sandbox, call.world.clock.now())
    numbers = {
        "ts": sample.time,
        "cpu_count": sample.cpus,
        "cpu_used_pct": sample.cpu_percent,
        "mem_total_mib": sample.memory_total >> 20,
        "mem_used_mib": sample.memory_used >> 20,
        "mem_total": sample.memory_total,
        "mem_used": sample.memory_used,
        "mem_cache": 0,
        "disk_used": sample.disk_used,
        "disk_total": sample.disk_total,
    }
    return json_reply(numbers, headers=_STATUS_HEADERS)


class Envd(Service):
    routes = _routes

    def admit(self, call: Call) -> None:
        is_open = f"{call.record.method} {call.record.path}" in _OPEN_ROUTES
        if not is_open and call.header("x-access-token") != call.sandbox.envd_token:
            raise HttpError(401, "unauthorized: the access token is missing or wrong")

    async def perform(self, call: Call, operation: Operation) -> Reply:
        if operation.path.endswith("/CloseStdin") and not call.world.settings.envd_has("0.5.2"):
            raise self.no_route(404, "404 page not found", {})
        if operation.rpc:
            return await connect.serve(call, operation.rpc, self.routes.get(operation.route))
        return await super().perform(call, operation)

    def refuse_invalid(self, problem: str) -> Reply:
        kind = PlainError if problem.startswith("query") else HttpError
        return self.refuse(kind(400, problem))

    def no_route(self, status: int, message: str, headers: dict[str, str]) -> HttpError:
        return PlainError(status, message, headers=headers)
