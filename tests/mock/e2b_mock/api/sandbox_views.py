"""The three shapes in which the API describes a sandbox."""

from ..clock import format_time
from ..state.sandbox import Sandbox
from ..state.world import World
from ..web.reply import present
from .network import without_password

_CLIENT_ID = "6532622b"


def started(world: World, sandbox: Sandbox) -> dict[str, object]:
    tokens = {"envdAccessToken": sandbox.envd_token, "trafficAccessToken": sandbox.traffic_token}
    return _identity(world, sandbox) | tokens | {"domain": world.domain}


def listed(world: World, sandbox: Sandbox, state: str) -> dict[str, object]:
    config = sandbox.config
    return _identity(world, sandbox) | present(
        startedAt=format_time(sandbox.started_at),
        endAt=format_time(sandbox.end_at),
        diskSizeMB=config.size.disk_mb,
        metadata=config.metadata or None,
        state=state,
        volumeMounts=[{"name": one.name, "path": path} for path, one in config.mounts.items()],
        envdUnresponsiveAtPause=False if state == "paused" else None,
    )


def detailed(world: World, sandbox: Sandbox) -> dict[str, object]:
    config = sandbox.config
    on_timeout = "pause" if config.auto_pause else "kill"
    details = present(
        envdAccessToken=sandbox.envd_token,
        domain=world.domain,
        network=config.network and without_password(config.network),
        lifecycle={"autoResume": config.auto_resume, "onTimeout": on_timeout},
        pauseMode=sandbox.pause_mode,
    )
    details["allowInternetAccess"] = config.allow_internet
    return listed(world, sandbox, sandbox.state) | details


def _identity(world: World, sandbox: Sandbox) -> dict[str, object]:
    template = sandbox.config.build.template
    return present(
        templateID=template.id,
        sandboxID=sandbox.id,
        alias=template.name,
        clientID=_CLIENT_ID,
        envdVersion=world.settings.envd_version,
        cpuCount=sandbox.config.size.cpus,
        memoryMB=sandbox.config.size.memory_mb,
    )
