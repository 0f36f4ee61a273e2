"""Starting builds, and following them."""

from ..clock import format_optional_time, format_time
from ..errors import HttpError
from ..ids import is_uuid
from ..machine.image import Image
from ..state.builder import start_build
from ..state.logs import LogLine, at_level, from_cursor
from ..state.templates import Build
from ..web.call import Call
from ..web.reply import Reply, json_reply, present
from ..web.routes import Routes
from .paging import requested_page
from .template_views import of_build
from .templates import by_creation

routes = Routes()

# The routes under /unstable/builds have words of their own.
_OUTCOMES = {"waiting": "building", "building": "building", "ready": "success", "error": "failed"}
_LINES_IN_A_REASON = 20


@routes("POST /v2/templates/{templateID}/builds/{buildID}")
async def start(call: Call, name: str, build_id: str) -> Reply:
    build, recipe = _find(call, name, build_id), call.body
    if build.status != "waiting":
        raise HttpError(400, "the build has been started already")
    if ("fromImage" in recipe) == ("fromTemplate" in recipe):
        raise HttpError(400, "give exactly one of fromImage and fromTemplate")
    if "fromTemplate" in recipe:
        base = call.world.usable_build(recipe["fromTemplate"]).image
    else:
        base = Image(has_interpreter="code-interpreter" in recipe["fromImage"])
    start_build(call.world, build, base, recipe)
    return Reply(202)


@routes("GET /templates/{templateID}/builds/{buildID}/status")
async def status(call: Call, name: str, build_id: str) -> Reply:
    build, wanted = _find(call, name, build_id), call.parameters
    lines = at_level(build.logs, wanted.get("level"))[wanted["logsOffset"] :][: wanted["limit"]]
    return json_reply(
        present(
            templateID=build.template.id,
            buildID=build.id,
            status=build.status,
            logs=[],
            logEntries=list(map(_entry, lines)),
            reason=build.failure and _reason(build, build.failure),
        )
    )


@routes("GET /templates/{templateID}/builds/{buildID}/logs")
async def logs(call: Call, name: str, build_id: str) -> Reply:
    wanted = call.parameters
    lines = at_level(_find(call, name, build_id).logs, wanted.get("level"))
    lines = from_cursor(lines, wanted.get("cursor"), wanted.get("direction") == "backward")
    return json_reply({"logs": list(map(_entry, lines[: wanted["limit"]]))})


@routes("GET /templates/{templateID}/builds")
async def list_of_template(call: Call, name: str) -> Reply:
    template, wanted = call.world.templates.get(name), call.parameters

    def tags(build: Build) -> list[str]:
        return sorted({one.tag for one in template.assignments if one.build is build})

    found = [
        build
        for build in template.builds
        if build.status in wanted.get("statuses", [build.status])
        and ("tags" not in wanted or not set(wanted["tags"]).isdisjoint(tags(build)))
    ]
    builds = requested_page(call, found, by_creation)
    return builds.as_array(lambda build: of_build(call.world, build) | {"tags": tags(build)})


@routes("GET /unstable/builds")
async def list_builds(call: Call) -> Reply:
    text = call.parameters.get("build_id_or_template", "").lower()
    found = [
        build
        for build in _team_builds(call)
        if text in ("", build.id, build.template.id, build.template.name, *build.template.names)
        and _OUTCOMES[build.status] in call.parameters.get("statuses", _OUTCOMES.values())
    ]
    return requested_page(call, found, by_creation).as_object(lambda build: _listed(call, build))


@routes("GET /unstable/builds/statuses")
async def statuses(call: Call) -> Reply:
    wanted = [one.lower() for one in call.parameters["build_ids"]]
    found = [{"id": one.id} | _outcome(one) for one in _team_builds(call) if one.id in wanted]
    return json_reply({"buildStatuses": found})


@routes("GET /unstable/builds/{buildID}")
async def get(call: Call, build_id: str) -> Reply:
    build = _among(_team_builds(call), build_id)
    origin = {"names": build.template.names, "createdAt": format_time(build.created_at)}
    return json_reply(_outcome(build) | origin)


def _team_builds(call: Call) -> list[Build]:
    return [build for template in call.world.templates.own() for build in template.builds]


def _find(call: Call, name: str, build_id: str) -> Build:
    return _among(call.world.templates.get_own(name).builds, build_id)


def _among(builds: list[Build], build_id: str) -> Build:
    if not is_uuid(build_id):
        raise HttpError(400, f"invalid build ID: {build_id!r}")
    for build in builds:
        if build.id == build_id.lower():
            return build
    raise HttpError(404, f"build '{build_id}' not found")


def _entry(line: LogLine) -> dict[str, object]:
    stamp = format_time(line.time)
    return {"timestamp": stamp, "message": line.message, "level": line.level, **line.fields}


def _reason(build: Build, failure: LogLine) -> dict[str, object]:
    lines = [line for line in build.logs if line.fields == failure.fields][-_LINES_IN_A_REASON:]
    return {"message": failure.message, "logEntries": list(map(_entry, lines)), **failure.fields}


def _outcome(build: Build) -> dict[str, object]:
    return {
        "status": _OUTCOMES[build.status],
        "statusMessage": build.failure and build.failure.message,
        "finishedAt": format_optional_time(build.finished_at),
    }


def _listed(call: Call, build: Build) -> dict[str, object]:
    return _outcome(build) | {
        "id": build.id,
        "template": build.template.name or build.template.id,
        "templateId": build.template.id,
        "createdAt": format_time(build.created_at),
        "cpuCount": build.size.cpus,
        "memoryMB": build.size.memory_mb,
        "diskSizeMB": build.size.disk_mb,
        "envdVersion": call.world.settings.envd_version,
    }
