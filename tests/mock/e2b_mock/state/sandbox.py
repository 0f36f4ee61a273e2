"""One sandbox."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ..clock import Clock, Timer
from ..ids import new_uuid, short_id
from ..machine.context import Context
from ..machine.machine import Machine, Usage
from ..machine.process_table import ProcessTable
from ..machine.watcher import Watcher
from .logs import LogLine
from .templates import Build, Size
from .volumes import Volume

_LOG_LINES_KEPT = 5000


@dataclass
class Config:
    """What was asked for at creation. A fork gets a copy."""

    build: Build
    size: Size
    timeout: int
    metadata: dict[str, str]
    env: dict[str, str]
    auto_pause: bool
    auto_pause_memory: bool
    auto_resume: bool
    allow_internet: bool | None
    network: dict[str, Any] | None
    mounts: dict[str, Volume]


class Memory:
    """What a sandbox forgets when it boots from its disk."""

    def __init__(self, clock: Clock) -> None:
        self.processes = ProcessTable(clock)
        self.watchers: dict[str, Watcher] = {}
        self.contexts: dict[str, Context] = {}
        self.default_contexts: dict[str, Context] = {}


@dataclass
class Run:
    """The time from a start or a resume to the next pause or the end."""

    start: float
    end: float | None = None
    id: str = field(default_factory=new_uuid)


@dataclass(frozen=True)
class SavedState:
    """What the latest pause, snapshot or fork recorded, besides the files."""

    config: Config
    pause_mode: str


class Sandbox:
    def __init__(self, config: Config, machine: Machine, clock: Clock) -> None:
        self.id = short_id("i")
        self.config = config
        self.machine = machine
        self.memory = Memory(clock)
        self.history: list[tuple[float, str]] = []  # When it entered each state.
        self.copied: asyncio.Event | None = None  # Present during a snapshot or a fork.
        self.saved: SavedState | None = None
        self.pause_mode: str | None = None
        self.runs: list[Run] = []
        self.end_at = 0.0
        self.expiry: Timer | None = None
        self.envd_token = secrets.token_hex(32)
        is_private = (config.network or {}).get("allowPublicTraffic") is False
        self.traffic_token = secrets.token_hex(32) if is_private else None
        self.hang_ups: set[Callable[[], None]] = set()
        self.logs: deque[LogLine] = deque(maxlen=_LOG_LINES_KEPT)
        self.readings: list[tuple[float, Usage]] = []
        self._clock = clock

    @property
    def state(self) -> str:
        return self.history[-1][1]

    @property
    def is_copying(self) -> bool:
        return self.copied is not None

    @property
    def started_at(self) -> float:
        return self.runs[-1].start

    @property
    def env(self) -> dict[str, str]:
        return {"E2B_SANDBOX": "true", **self.config.env}

    def enter(self, state: str) -> None:
        self.history.append((self._clock.now(), state))

    def log(self, message: str, level: str = "info", **fields: str) -> None:
        fields = {"logger": "orchestrator", "sandboxID": self.id, **fields}
        self.logs.append(LogLine(self._clock.now(), level, message, fields))

    def drop_connections(self) -> None:
        for hang_up in list(self.hang_ups):
            hang_up()

    def reboot(self) -> None:
        self.drop_connections()
        self.machine.power_off()
        self.memory = Memory(self._clock)
