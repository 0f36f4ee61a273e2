"""Lifecycle events, and the webhooks that they would be sent to."""

from dataclasses import dataclass, field
from typing import Any

from ..clock import Clock, format_time
from ..ids import new_uuid
from .sandbox import Sandbox

Event = dict[str, Any]


@dataclass(frozen=True)
class Delivery:
    """A request that E2B would have made. The mock sends nothing."""

    event: Event
    url: str
    time: float
    id: str = field(default_factory=new_uuid)


@dataclass
class Webhook:
    created_at: float
    name: str
    url: str
    events: list[str]
    enabled: bool = True
    id: str = field(default_factory=new_uuid)
    deliveries: list[Delivery] = field(default_factory=list)


class Events:
    def __init__(self, clock: Clock, team_id: str) -> None:
        self.history: list[Event] = []
        self.webhooks: dict[str, Webhook] = {}
        self._clock = clock
        self._team_id = team_id

    def add(self, sandbox: Sandbox, what: str, details: dict[str, object]) -> None:
        now = self._clock.now()
        event = {
            "id": new_uuid(),
            "version": "v2",
            "type": f"sandbox.lifecycle.{what}",
            "eventCategory": "lifecycle",
            "eventLabel": what,
            "eventData": details | {"sandbox_metadata": sandbox.config.metadata},
            "timestamp": format_time(now),
            "sandboxId": sandbox.id,
            "sandboxExecutionId": sandbox.runs[-1].id,
            "sandboxTemplateId": sandbox.config.build.template.id,
            "sandboxBuildId": sandbox.config.build.id,
            "sandboxTeamId": self._team_id,
        }
        self.history.append(event)
        for webhook in self.webhooks.values():
            if webhook.enabled and event["type"] in webhook.events:
                webhook.deliveries.append(Delivery(event, webhook.url, now))
