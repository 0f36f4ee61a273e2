"""Making, finding, publishing and deleting templates."""

import functools
from typing import Any

from ..errors import HttpError
from ..state.templates import DEFAULT_TAG, Build, Reference, Size, Template, normal_tag
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from . import template_views as views
from .paging import Key, page, requested_page
from .team import check_team

routes = Routes()

_MOST_CPUS = 32


@routes("POST /v3/templates")
async def create(call: Call) -> Reply:
    body = call.body
    check_team(call, body.get("teamID"))
    if not (body.get("name") or body.get("alias")):
        raise HttpError(400, "the template needs a name")
    reference, size = Reference.parse(body.get("name") or body["alias"]), _size(body)
    given = ([reference.tag] if reference.tag else []) + body.get("tags", [])
    tags = list(dict.fromkeys(map(normal_tag, given))) or [DEFAULT_TAG]
    template = call.world.templates.claim(reference)
    build = template.add_build(size, tags, call.world.clock.now())
    accepted = {
        "templateID": template.id,
        "buildID": build.id,
        "public": template.public,
        "names": template.names,
        "aliases": views.aliases(template),
        "tags": tags,
    }
    return json_reply(accepted, 202)


@routes("GET /v2/templates")
async def list_templates(call: Call) -> Reply:
    check_team(call, call.parameters.get("teamID"))
    found = requested_page(call, call.world.templates.own(), by_creation)
    return found.as_array(functools.partial(views.listed, call.world))


@routes("GET /templates")
async def list_all(call: Call) -> Reply:
    check_team(call, call.parameters.get("teamID"))
    return json_reply([views.listed(call.world, one) for one in call.world.templates.own()])


@routes("GET /default-templates")
async def list_defaults(call: Call) -> Reply:
    defaults = sorted(call.world.templates.defaults(), key=lambda one: one.id)
    return json_reply([views.listed(call.world, one) for one in defaults])


@routes("GET /unstable/templates/search")
async def search(call: Call) -> Reply:
    templates, wanted = call.world.templates, call.parameters
    text, order = wanted.get("search", "").lower(), wanted["sort"]
    found = [
        one
        for one in templates.own() + templates.defaults()
        if any(text in name for name in [one.id, *one.names])
        and wanted.get("public") in (None, one.public)
    ]
    return page(
        found,
        lambda one: (one.created_at if order.startswith("created") else one.updated_at, one.id),
        wanted.get("cursor"),
        wanted["limit"],
        order=order,
        backwards=order.endswith("asc"),
    ).as_object(functools.partial(views.listed, call.world))


@routes("GET /templates/{templateID}")
async def get_with_builds(call: Call, name: str) -> Reply:
    template = call.world.templates.get(name)
    found = requested_page(call, template.builds, by_creation)
    builds = [views.of_build(call.world, build) for build in found.items]
    return json_reply(views.listed(call.world, template) | {"builds": builds}, 200, found.headers)


@routes("GET /v2/templates/{templateID}")
async def get(call: Call, name: str) -> Reply:
    return json_reply(views.detailed(call.world, call.world.templates.get(name)))


@routes("GET /templates/aliases/{alias}")
async def get_by_alias(call: Call, name: str) -> Reply:
    """A default template is someone else's, so its name gives 403."""
    template = call.world.templates.get_own(name)
    if Reference.parse(name).tag:
        call.world.templates.get_build(name)
    return json_reply({"templateID": template.id, "public": template.public})


@routes("PATCH /v2/templates/{templateID}")
async def update(call: Call, name: str) -> Reply:
    return json_reply({"names": _update(call, name).names})


@routes("PATCH /templates/{templateID}")
async def update_v1(call: Call, name: str) -> Reply:
    _update(call, name)
    return Reply(200)


@routes("DELETE /templates/{templateID}")
async def delete(call: Call, name: str) -> Reply:
    world = call.world
    template = world.templates.get_own(name)
    if any(one.config.build.template is template for one in world.fleet.live.values()):
        raise HttpError(400, f"template '{name}' is in use by running or paused sandboxes")
    del world.templates.by_id[template.id]
    for build in template.builds:
        build.forget_files()
        if build.id in world.builders:
            world.builders[build.id].cancel()
    return Reply(204)


def by_creation(item: Template | Build) -> Key:
    return item.created_at, item.id


def _update(call: Call, name: str) -> Template:
    template = call.world.templates.get_own(name)
    template.public = call.body.get("public", template.public)
    template.updated_at = call.world.clock.now()
    return template


def _size(body: dict[str, Any]) -> Size:
    cpus, memory_mb = body.get("cpuCount", 2), body.get("memoryMB", 1024)
    if not cpus <= body.get("maxCpuCount", cpus) <= _MOST_CPUS:
        raise HttpError(400, f"cpuCount cannot exceed maxCpuCount, nor either of them {_MOST_CPUS}")
    headroom = body.get("maxMemoryMB", memory_mb) - memory_mb
    if headroom < 0 or headroom % 128:
        raise HttpError(400, "maxMemoryMB must be memoryMB plus a multiple of 128")
    disk_mb = max(Size.disk_mb, body.get("minFreeDiskMb", 0))
    return Size(cpus, memory_mb, body.get("maxCpuCount"), body.get("maxMemoryMB"), disk_mb)
