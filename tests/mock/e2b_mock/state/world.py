"""Everything that the one team has."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path

from ..clock import Clock
from ..configuration import Configuration
from ..distance import Distance
from ..errors import HttpError
from ..ids import new_uuid, short_id
from ..machine.host import Host
from .events import Events
from .fleet import Fleet
from .templates import Build, Templates
from .volumes import Volume


@dataclass
class Secret:
    """No route gives a secret's value back, so the mock does not keep it."""

    name: str
    metadata: dict[str, str]
    created_at: float
    updated_at: float
    version: int = 1
    id: str = field(default_factory=lambda: short_id("sec_"))


class World:
    def __init__(self, host: Host, configuration: Configuration, api_key: str, port: int) -> None:
        self.host = host
        self.configuration = configuration
        self.settings = configuration.settings
        self.distance = Distance(self.settings)
        self.api_key = api_key
        self.url = f"http://127.0.0.1:{port}"
        self.domain = f"localhost:{port}"
        self.team_id = new_uuid()
        self.project_id = short_id("prj_")
        self.clock = Clock()
        self.events = Events(self.clock, self.team_id)
        self.fleet = Fleet(self.clock, self.settings, host, self.events)
        self.templates = Templates(self.clock)
        self.volumes: dict[str, Volume] = {}
        self.secrets: dict[str, Secret] = {}
        self.uploads: dict[str, Path] = {}  # Archives for COPY steps, by their hash.
        self.builders: dict[str, asyncio.Task[None]] = {}  # Builds in progress, by their id.

    def variables(self) -> dict[str, str]:
        """Returns the environment that points a client at the mock."""
        urls = ("E2B_API_URL", "E2B_SANDBOX_URL", "E2B_VOLUME_API_URL")
        return {"E2B_API_KEY": self.api_key} | dict.fromkeys(urls, self.url)

    def usable_build(self, template: str) -> Build:
        """Returns the build to start from, if this host has what its image needs."""
        build = self.templates.get_build(template)
        if (kit := build.image.kit) and (reason := self.host.obstacle_to_kit(kit)):
            raise HttpError(400, f"the template {kit.value} is not possible on this host: {reason}")
        return build

    async def shut_down(self) -> None:
        builders = list(self.builders.values())
        for builder in builders:
            builder.cancel()
        machines = [sandbox.machine.destroy() for sandbox in self.fleet.live.values()]
        machines += [sandbox.machine.settled() for sandbox in self.fleet.killed.values()]
        await asyncio.gather(*builders, *machines, return_exceptions=True)
