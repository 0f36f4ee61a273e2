"""The main API as a host."""

import re

from ..errors import HttpError
from ..spec.catalogue import Catalogue
from ..spec.operation import Operation
from ..tasks import to_completion
from ..web.call import Call
from ..web.reply import Reply, text_reply
from ..web.routes import Handler, Routes
from ..web.service import Service
from . import (
    builds,
    events,
    lifecycle,
    metrics,
    sandboxes,
    secrets,
    snapshots,
    tags,
    templates,
    uploads,
    volumes,
    webhooks,
)
from .idempotency import KEY_HEADER, Idempotency
from .rate_limit import ListLimit

_routes = Routes(
    builds.routes,
    events.routes,
    lifecycle.routes,
    metrics.routes,
    sandboxes.routes,
    secrets.routes,
    snapshots.routes,
    tags.routes,
    templates.routes,
    uploads.routes,
    volumes.routes,
    webhooks.routes,
)


@_routes("GET /health")
async def health(_: Call) -> Reply:
    return text_reply("healthy")


def check_key(call: Call) -> None:
    key = call.header("x-api-key")
    if not key:
        raise HttpError(401, "the X-API-Key header is missing")
    if not re.fullmatch(r"e2b_[0-9a-fA-F]+", key):
        raise HttpError(401, "the API key is malformed: it must be e2b_ and hexadecimal digits")
    if key != call.world.api_key:
        raise HttpError(401, "Invalid API key")


def _refuse_newer_route(operation: Operation) -> None:
    if operation.route == "POST /v2/sandboxes":  # The path is known, for the list.
        raise HttpError(405, "method not allowed", headers={"Allow": "GET"})
    if operation.route == "POST /v2/sandboxes/{sandboxID}/connect":
        raise HttpError(404, "404 page not found")


class Api(Service):
    routes = _routes

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__(catalogue)
        self._idempotency = Idempotency()
        self._list_limit = ListLimit()

    def admit(self, call: Call) -> None:
        if call.record.path != "/health":
            check_key(call)

    async def perform(self, call: Call, operation: Operation) -> Reply:
        if call.world.settings.older_routes_only:
            _refuse_newer_route(operation)
        limits = self._list_limit.spend(call, operation)
        reply = await super().perform(call, operation)
        reply.headers |= limits
        return reply

    async def invoke(self, call: Call, operation: Operation, handler: Handler) -> Reply:
        async def attempt() -> Reply:
            try:
                return await Service.invoke(self, call, operation, handler)
            except HttpError as error:
                return self.refuse(error)

        if KEY_HEADER in call.parameters and call.world.settings.honours_idempotency:
            return await to_completion(self._idempotency.once(call, attempt))
        return await to_completion(attempt())
