"""Snapshots and forks. Both copy a sandbox's files, and neither its processes."""

import dataclasses

from ..errors import HttpError
from ..machine.image import Image
from ..state.fleet import normal_id
from ..state.sandbox import Config, Sandbox
from ..state.templates import DEFAULT_TAG, Assignment, Reference, Template, normal_tag
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .lifecycle import USUAL_SECONDS_V1, running
from .paging import Key, requested_page
from .sandbox_views import started

routes = Routes()


@routes("POST /sandboxes/{sandboxID}/snapshots")
async def create_snapshot(call: Call, sandbox_id: str) -> Reply:
    sandbox = running(call, sandbox_id)
    reference = Reference.parse(call.body["name"]) if call.body.get("name") else None
    tag = normal_tag(reference.tag) if reference and reference.tag else DEFAULT_TAG
    image = await _checkpoint(call, sandbox)
    template, now = call.world.templates.claim(reference), call.world.clock.now()
    if template.snapshot_of or not template.builds:
        template.snapshot_of = sandbox.id
    build = template.add_build(sandbox.config.size, [tag], now)
    build.image = image
    build.finish("ready", now)
    return json_reply(_describe(template.assignments[-1]), 201)


@routes("GET /snapshots")
async def list_snapshots(call: Call) -> Reply:
    templates, wanted = call.world.templates, call.parameters
    reference = Reference.parse(wanted["name"]) if "name" in wanted else None
    if reference:
        reference.require_own_namespace()
    source = normal_id(wanted["sandboxID"]) if "sandboxID" in wanted else None
    found = [
        newest
        for template in templates.by_id.values()
        if template.snapshot_of and source in (None, template.snapshot_of)
        if not reference or templates.find(reference) is template
        if (newest := _newest(template, reference.tag if reference else None))
    ]
    return requested_page(call, found, _first_made).as_array(_describe)


@routes("POST /sandboxes/{sandboxID}/fork")
async def fork(call: Call, sandbox_id: str) -> Reply:
    sandbox, timeout = running(call, sandbox_id), call.body.get("timeout", USUAL_SECONDS_V1)
    call.world.fleet.check_timeout(timeout)
    config = dataclasses.replace(sandbox.config, timeout=timeout)
    image = await _checkpoint(call, sandbox)
    return json_reply([_fork(call, config, image) for _ in range(call.body.get("count", 1))], 201)


async def _checkpoint(call: Call, sandbox: Sandbox) -> Image:
    try:
        return await call.world.fleet.copy(sandbox)
    except OSError as error:
        raise HttpError(500, str(error)) from None


def _fork(call: Call, config: Config, image: Image) -> dict[str, object]:
    try:
        sandbox = call.world.fleet.create(dataclasses.replace(config), image)
    except HttpError as error:
        return {"error": {"code": error.status, "message": error.message}}
    return {"sandbox": started(call.world, sandbox)}


def _newest(template: Template, tag: str | None) -> Assignment | None:
    return next((one for one in reversed(template.assignments) if tag in (None, one.tag)), None)


def _first_made(assignment: Assignment) -> Key:
    template = assignment.build.template
    return template.created_at, template.id


def _describe(assignment: Assignment) -> dict[str, object]:
    template = assignment.build.template
    name = next(iter(template.names), template.id)
    return {"snapshotID": f"{name}:{assignment.tag}", "names": template.names}
