"""Starting, pausing, prolonging and killing sandboxes."""

import os

from ..errors import HttpError
from ..state.sandbox import Config, Sandbox
from ..state.volumes import Volume
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .network import EGRESS_FIELDS, check_identity, check_network
from .sandbox_views import started

routes = Routes()

USUAL_SECONDS_V1 = 15
_USUAL_SECONDS_V2 = 300


@routes("POST /v2/sandboxes")
async def create(call: Call) -> Reply:
    return _create(call, _USUAL_SECONDS_V2)


@routes("POST /sandboxes")
async def create_v1(call: Call) -> Reply:
    return _create(call, USUAL_SECONDS_V1)


@routes("DELETE /sandboxes/{sandboxID}")
async def kill(call: Call, sandbox_id: str) -> Reply:
    sandbox = call.world.fleet.get(sandbox_id)
    call.world.fleet.kill(sandbox)
    await sandbox.machine.settled()
    return Reply(204)


@routes("POST /sandboxes/{sandboxID}/pause")
async def pause(call: Call, sandbox_id: str) -> Reply:
    sandbox = running(call, sandbox_id)
    call.world.fleet.pause(sandbox, call.body.get("memory", True))
    await sandbox.machine.settled()
    return Reply(204)


@routes("POST /v2/sandboxes/{sandboxID}/connect")
@routes("POST /sandboxes/{sandboxID}/connect")
async def connect(call: Call, sandbox_id: str) -> Reply:
    fleet, timeout = call.world.fleet, call.body.get("timeout", _USUAL_SECONDS_V2)
    fleet.check_timeout(timeout)
    while copied := fleet.get(sandbox_id).copied:
        await copied.wait()
    sandbox = fleet.get(sandbox_id)
    if sandbox.state == "paused":
        return _resume(call, sandbox, timeout)
    fleet.set_timeout(sandbox, timeout, only_extend=True)
    return json_reply(started(call.world, sandbox))


@routes("POST /sandboxes/{sandboxID}/resume")
async def resume(call: Call, sandbox_id: str) -> Reply:
    sandbox = call.world.fleet.get(sandbox_id)
    if sandbox.state == "running":
        raise HttpError(409, f"sandbox '{sandbox.id}' is already running")
    reply = _resume(call, sandbox, call.body.get("timeout", USUAL_SECONDS_V1))
    sandbox.config.auto_pause = call.body.get("autoPause", sandbox.config.auto_pause)
    return reply


@routes("POST /sandboxes/{sandboxID}/timeout")
async def set_timeout(call: Call, sandbox_id: str) -> Reply:
    fleet = call.world.fleet
    if "timeout" not in call.body:
        raise HttpError(400, "the timeout is missing")
    fleet.set_timeout(fleet.get(sandbox_id, running=True), call.body["timeout"])
    return Reply(204)


@routes("POST /sandboxes/{sandboxID}/refreshes")
async def refresh(call: Call, sandbox_id: str) -> Reply:
    fleet, seconds = call.world.fleet, max(call.body.get("duration", 0), USUAL_SECONDS_V1)
    fleet.set_timeout(fleet.get(sandbox_id, running=True), seconds, only_extend=True)
    return Reply(204)


@routes("PUT /sandboxes/{sandboxID}/network")
async def update_network(call: Call, sandbox_id: str) -> Reply:
    sandbox = running(call, sandbox_id)
    _check_network(call, call.body)
    config = sandbox.config
    ingress = {k: v for k, v in (config.network or {}).items() if k not in EGRESS_FIELDS}
    config.network = ingress | {k: v for k, v in call.body.items() if k in EGRESS_FIELDS}
    config.allow_internet = call.body.get("allow_internet_access")
    call.world.fleet.announce(sandbox, "updated")
    return Reply(204)


def running(call: Call, sandbox_id: str) -> Sandbox:
    sandbox = call.world.fleet.get(sandbox_id)
    if sandbox.state == "paused":
        raise HttpError(409, f"sandbox '{sandbox.id}' is already paused")
    return sandbox


def _create(call: Call, usual_seconds: int) -> Reply:
    body = call.body
    build = call.world.usable_build(body["templateID"])
    _check_network(call, body.get("network", {}))
    check_identity(body.get("iam", {}))
    config = Config(
        build=build,
        size=build.size.resized(body.get("cpuCount"), body.get("memoryMB")),
        timeout=body.get("timeout", usual_seconds),
        metadata=body.get("metadata", {}),
        env=body.get("envVars", {}),
        auto_pause=body.get("autoPause", False),
        auto_pause_memory=body.get("autoPauseMemory", True),
        auto_resume=body.get("autoResume", {}).get("enabled", False),
        allow_internet=body.get("allow_internet_access"),
        network=body.get("network"),
        mounts=_mounts(call),
    )
    if not config.auto_pause_memory and (config.auto_resume or not config.auto_pause):
        raise HttpError(400, "autoPauseMemory false needs autoPause, and rules out autoResume")
    return json_reply(started(call.world, call.world.fleet.create(config, build.image)), 201)


def _resume(call: Call, sandbox: Sandbox, timeout: int) -> Reply:
    size = sandbox.config.size.resized(call.body.get("cpuCount"), call.body.get("memoryMB"))
    call.world.fleet.resume(sandbox, timeout, call.body.get("memory", True))
    sandbox.config.size = size
    return json_reply(started(call.world, sandbox), 201)


def _check_network(call: Call, network: dict[str, object]) -> None:
    check_network(network)
    if network.get("rules") and not call.world.settings.envd_has("0.5.13"):
        raise HttpError(400, "network rules need envd 0.5.13")


def _mounts(call: Call) -> dict[str, Volume]:
    volumes = {volume.name: volume for volume in call.world.volumes.values()}
    mounts = {}
    for mount in call.body.get("volumeMounts", []):
        name, path = mount["name"], mount["path"]
        if not call.world.settings.envd_has("0.5.14"):
            raise HttpError(400, "volume mounts need envd 0.5.14")
        if path != os.path.normpath("/" + path.lstrip("/")) or path == "/" or "\0" in path:
            raise HttpError(400, f"the mount path {path!r} is not absolute and clean")
        if path in mounts:
            raise HttpError(400, f"two volumes are mounted at {path}")
        if name not in volumes:
            raise HttpError(400, f"volume '{name}' not found")
        mounts[path] = volumes[name]
    return mounts
