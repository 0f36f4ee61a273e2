"""Webhooks. Each delivery is recorded as a success, and none is sent."""

import json
import math
from collections import Counter
from typing import Any
from urllib.parse import urlsplit

from ..clock import format_time, parse_time
from ..errors import HttpError
from ..state.events import Delivery, Webhook
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .paging import page

routes = Routes()

_SETTABLE = ("name", "url", "events", "enabled")
_HOUR = 3600


@routes("POST /events/webhooks")
async def create(call: Call) -> Reply:
    webhook = Webhook(call.world.clock.now(), **_settings(call))
    call.world.events.webhooks[webhook.id] = webhook
    return json_reply(_describe(call, webhook), 201)


@routes("GET /events/webhooks")
async def list_webhooks(call: Call) -> Reply:
    return json_reply([_describe(call, one) for one in call.world.events.webhooks.values()])


@routes("GET /events/webhooks/{webhookID}")
async def get(call: Call, webhook_id: str) -> Reply:
    return json_reply(_describe(call, _find(call, webhook_id)))


@routes("PATCH /events/webhooks/{webhookID}")
async def update(call: Call, webhook_id: str) -> Reply:
    webhook = _find(call, webhook_id)
    for name, value in _settings(call).items():
        setattr(webhook, name, value)
    return json_reply(_describe(call, webhook))


@routes("DELETE /events/webhooks/{webhookID}")
async def delete(call: Call, webhook_id: str) -> Reply:
    del call.world.events.webhooks[_find(call, webhook_id).id]
    return Reply(200)


@routes("GET /events/webhooks/{webhookID}/deliveries")
async def list_deliveries(call: Call, webhook_id: str) -> Reply:
    webhook, wanted = _find(call, webhook_id), call.parameters
    found = [
        one
        for one in _in_interval(call, webhook, usual_start=0)
        if "success" in wanted.get("deliveryStatus", ["success"])
        and one.event["type"] in wanted.get("eventType", [one.event["type"]])
    ]
    return page(
        found,
        lambda one: (one.time, one.id),
        wanted.get("cursor"),
        wanted["limit"],
        backwards=wanted["orderAsc"],
    ).as_object(lambda one: _group(webhook, one))


@routes("GET /events/webhooks/{webhookID}/stats")
async def stats(call: Call, webhook_id: str) -> Reply:
    found = _in_interval(call, _find(call, webhook_id), call.world.clock.now() - 24 * _HOUR)
    hours = Counter(one.time // _HOUR * _HOUR for one in found)
    buckets = [{"timestamp": format_time(hour)} | _tally(count) for hour, count in hours.items()]
    return json_reply(_tally(len(found)) | {"buckets": buckets})


def _find(call: Call, webhook_id: str) -> Webhook:
    if webhook_id not in call.world.events.webhooks:
        raise HttpError(404, f"webhook '{webhook_id}' not found")
    return call.world.events.webhooks[webhook_id]


def _settings(call: Call) -> dict[str, Any]:
    if "url" in call.body and urlsplit(call.body["url"]).scheme not in ("http", "https"):
        raise HttpError(400, "the url must begin with http:// or https://")
    return {name: call.body[name] for name in _SETTABLE if name in call.body}


def _in_interval(call: Call, webhook: Webhook, usual_start: float) -> list[Delivery]:
    wanted = call.parameters
    start = parse_time(wanted["start"]) if "start" in wanted else usual_start
    end = parse_time(wanted["end"]) if "end" in wanted else math.inf
    return [one for one in webhook.deliveries if start <= one.time < end]


def _describe(call: Call, webhook: Webhook) -> dict[str, object]:
    origin = {"teamId": call.world.team_id, "createdAt": format_time(webhook.created_at)}
    return {name: getattr(webhook, name) for name in ("id", *_SETTABLE)} | origin


def _group(webhook: Webhook, delivery: Delivery) -> dict[str, object]:
    event = delivery.event
    subject = {"eventId": event["id"], "eventType": event["type"], "sandboxId": event["sandboxId"]}
    attempt = subject | {
        "id": delivery.id,
        "teamId": event["sandboxTeamId"],
        "webhookId": webhook.id,
        "status": "success",
        "durationMs": 0,
        "requestBody": json.dumps(event),
        "requestHeaders": json.dumps({"Content-Type": "application/json"}),
        "requestUrl": delivery.url,
        "responseBody": None,
        "responseHeaders": None,
        "responseHttpStatusCode": None,
        "errorClass": None,
        "errorMessage": None,
        "timestamp": format_time(delivery.time),
    }
    return subject | {"attempts": [attempt]}


def _tally(count: int) -> dict[str, object]:
    durations = dict.fromkeys(("minimum", "average", "maximum"), 0.0)
    return {"total": count, "failed": 0, "durationMs": durations}
