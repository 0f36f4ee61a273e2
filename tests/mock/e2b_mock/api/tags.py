"""The tags of a template, and their history."""

from ..clock import format_optional_time, format_time
from ..errors import HttpError
from ..state.templates import DEFAULT_TAG, Assignment, Reference, normal_tag
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .paging import page, requested_page

routes = Routes()


@routes("POST /templates/tags")
async def assign(call: Call) -> Reply:
    tags, templates = _given_tags(call), call.world.templates
    template = templates.get_own(call.body["target"])
    build = templates.get_build(call.body["target"])
    template.assign(tags, build, call.world.clock.now())
    return json_reply({"tags": tags, "buildID": build.id}, 201)


@routes("DELETE /templates/tags")
async def delete(call: Call) -> Reply:
    tags = _given_tags(call)
    if DEFAULT_TAG in tags:
        raise HttpError(400, f"the tag '{DEFAULT_TAG}' cannot be deleted")
    if Reference.parse(call.body["name"]).tag:
        raise HttpError(400, "the name cannot have a tag")
    template = call.world.templates.get_own(call.body["name"])
    template.assignments = [one for one in template.assignments if one.tag not in tags]
    return Reply(204)


@routes("GET /templates/{templateID}/tags")
async def list_tags(call: Call, name: str) -> Reply:
    newest = {one.tag: one for one in call.world.templates.get_own(name).assignments}
    return json_reply(
        [
            {"tag": tag, "buildID": one.build.id, "createdAt": format_time(one.time)}
            for tag, one in sorted(newest.items())
        ]
    )


@routes("GET /templates/{templateID}/tags/groups")
async def list_groups(call: Call, name: str) -> Reply:
    history, wanted = _history(call, name), call.parameters
    order, most = wanted["sort"], wanted["assignmentLimit"]

    def group(tag: str) -> dict[str, object]:
        assignments = list(map(_describe, history[tag][:most]))
        return {"tag": tag, "assignments": assignments, "hasMore": len(history[tag]) > most}

    return page(
        [tag for tag in history if wanted.get("search", "") in tag],
        lambda tag: (history[tag][0].time if order.startswith("latest") else 0, tag),
        wanted.get("tagsCursor"),
        wanted["tagsLimit"],
        order=order,
        backwards=order in ("latest_asc", "name_desc"),
    ).as_object(group, "tags")


@routes("GET /templates/{templateID}/tags/count")
async def count(call: Call, name: str) -> Reply:
    return json_reply({"total": len(_history(call, name))})


@routes("GET /templates/{templateID}/tags/exists")
async def exists(call: Call, name: str) -> Reply:
    tag = normal_tag(call.parameters["tag"])
    return json_reply({"exists": tag in _history(call, name), "normalizedTag": tag})


@routes("GET /templates/{templateID}/tags/{tag}/assignments")
async def list_assignments(call: Call, name: str, tag: str) -> Reply:
    assignments = _history(call, name).get(normal_tag(tag), [])
    return requested_page(call, assignments, lambda one: (one.time, one.id)).as_object(_describe)


def _given_tags(call: Call) -> list[str]:
    if not call.body["tags"]:
        raise HttpError(400, "give at least one tag")
    return list(dict.fromkeys(map(normal_tag, call.body["tags"])))


def _history(call: Call, name: str) -> dict[str, list[Assignment]]:
    return call.world.templates.get_own(name, otherwise=404).ready_assignments()


def _describe(assignment: Assignment) -> dict[str, object]:
    return {
        "assignmentId": assignment.id,
        "buildId": assignment.build.id,
        "assignedAt": format_time(assignment.time),
        "buildCreatedAt": format_time(assignment.build.created_at),
        "buildFinishedAt": format_optional_time(assignment.build.finished_at),
    }
