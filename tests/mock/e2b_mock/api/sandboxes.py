"""Finding sandboxes, and reading their logs."""

import json
from collections.abc import Iterable
from urllib.parse import unquote_plus

from ..clock import format_time, parse_time
from ..errors import HttpError
from ..state.listing import listed_states
from ..state.logs import LogLine, at_level, from_cursor
from ..state.sandbox import Sandbox
from ..state.templates import Reference
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .paging import page
from .sandbox_views import detailed, listed

routes = Routes()

_MOST_UNPAGED = 5000


@routes("GET /sandboxes/{sandboxID}")
async def get(call: Call, sandbox_id: str) -> Reply:
    return json_reply(detailed(call.world, call.world.fleet.get(sandbox_id)))


@routes("GET /v2/sandboxes")
async def list_sandboxes(call: Call) -> Reply:
    wanted = call.parameters
    states = wanted.get("state", ["running", "paused"])
    earliest = parse_time(wanted["startedAfter"]) if "startedAfter" in wanted else 0
    shown = listed_states(call.world)
    candidates = _of_template(call, _with_metadata(call, shown))
    found = [one for one in candidates if shown[one] in states and one.started_at >= earliest]
    ascending = wanted.get("order") == "asc"
    reply = page(
        found,
        lambda one: (one.started_at, one.id),
        wanted.get("nextToken"),
        wanted["limit"],
        order="asc" if ascending else "",
        backwards=ascending,
    ).as_array(lambda one: listed(call.world, one, shown[one]))
    reply.headers["X-Total-Running"] = str(sum(shown[one] == "running" for one in found))
    return reply


@routes("GET /sandboxes")
async def list_running(call: Call) -> Reply:
    shown = listed_states(call.world)
    found = [one for one in _with_metadata(call, shown) if shown[one] == "running"]
    if len(found) > _MOST_UNPAGED:
        raise HttpError(400, f"more than {_MOST_UNPAGED} sandboxes match: use /v2/sandboxes")
    found.sort(key=lambda one: one.started_at, reverse=True)
    return json_reply([listed(call.world, one, "running") for one in found])


@routes("GET /v2/sandboxes/{sandboxID}/logs")
async def logs(call: Call, sandbox_id: str) -> Reply:
    wanted = call.parameters
    lines = at_level(_logs(call, sandbox_id), wanted.get("level"))
    lines = [line for line in lines if wanted.get("search", "") in line.message]
    lines = from_cursor(lines, wanted.get("cursor"), wanted.get("direction") == "backward")
    return json_reply({"logs": [_entry(line) for line in lines[: wanted["limit"]]]})


@routes("GET /sandboxes/{sandboxID}/logs")
async def logs_v1(call: Call, sandbox_id: str) -> Reply:
    lines = _logs(call, sandbox_id)
    lines = from_cursor(lines, call.parameters.get("start"), False)[: call.parameters["limit"]]
    return json_reply({"logs": list(map(_raw, lines)), "logEntries": list(map(_entry, lines))})


def _logs(call: Call, sandbox_id: str) -> list[LogLine]:
    fleet = call.world.fleet
    if call.world.settings.answers_for_unknown_ids and not fleet.has_known(sandbox_id):
        return []
    return list(fleet.get(sandbox_id, even_killed=True).logs)


def _with_metadata(call: Call, sandboxes: Iterable[Sandbox]) -> Iterable[Sandbox]:
    """The filter is decoded three times: as a query value, as a whole, and half by half."""
    if "metadata" not in call.parameters:
        return sandboxes
    pairs = [pair.split("=") for pair in unquote_plus(call.parameters["metadata"]).split("&")]
    if any(len(pair) != 2 for pair in pairs):
        raise HttpError(400, "the metadata filter must be key=value pairs joined by &")
    wanted = {unquote_plus(key): unquote_plus(value) for key, value in pairs}
    return [one for one in sandboxes if wanted.items() <= one.config.metadata.items()]


def _of_template(call: Call, sandboxes: Iterable[Sandbox]) -> Iterable[Sandbox]:
    if not call.parameters.get("template"):
        return sandboxes
    reference = Reference.parse(call.parameters["template"])
    if reference.tag:
        raise HttpError(400, "the template filter cannot have a tag")
    template = call.world.templates.find(reference)
    return [one for one in sandboxes if one.config.build.template is template]


def _entry(line: LogLine) -> dict[str, object]:
    return {
        "timestamp": format_time(line.time),
        "message": line.message,
        "level": line.level,
        "fields": dict(line.fields),
    }


def _raw(line: LogLine) -> dict[str, str]:
    time = format_time(line.time)
    fields = {"timestamp": time, "level": line.level, "message": line.message, **line.fields}
    return {"timestamp": time, "line": json.dumps(fields)}
