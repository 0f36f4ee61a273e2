"""The history of lifecycle events."""

from ..state.events import Event
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes

routes = Routes()


@routes("GET /events/sandboxes")
async def list_events(call: Call) -> Reply:
    return _select(call, call.world.events.history)


@routes("GET /events/sandboxes/{sandboxID}")
async def list_of_sandbox(call: Call, sandbox_id: str) -> Reply:
    sandbox = call.world.fleet.get(sandbox_id, even_killed=True)
    return _select(
        call, [one for one in call.world.events.history if one["sandboxId"] == sandbox.id]
    )


def _select(call: Call, events: list[Event]) -> Reply:
    wanted = call.parameters
    found = [one for one in events if "types" not in wanted or one["type"] in wanted["types"]]
    ordered = found if wanted["orderAsc"] else found[::-1]
    return json_reply(ordered[wanted["offset"] :][: wanted["limit"]])
