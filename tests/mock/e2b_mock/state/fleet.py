"""The team's sandboxes, and their way from creation through pauses to the end."""

import asyncio
import dataclasses
import re
from collections.abc import Awaitable

from ..clock import Clock
from ..errors import HttpError
from ..machine.host import Host
from ..machine.image import Image
from ..machine.machine import Machine
from ..settings import Settings
from .events import Events
from .sandbox import Config, Run, Sandbox, SavedState


def normal_id(text: str) -> str:
    match = re.fullmatch(r"([a-z0-9]+)(-[^-]*)?", text)
    if not match:
        raise HttpError(400, "Invalid sandbox ID")
    return match[1]


class Fleet:
    """Only a copy takes time. Otherwise the machine follows, in order, in the background."""

    def __init__(self, clock: Clock, settings: Settings, host: Host, events: Events) -> None:
        self.live: dict[str, Sandbox] = {}
        self.killed: dict[str, Sandbox] = {}
        self.running_count = 0
        self._clock = clock
        self._settings = settings
        self._host = host
        self._events = events

    def get(self, text: str, *, running: bool = False, even_killed: bool = False) -> Sandbox:
        key = normal_id(text)
        sandbox = self.live.get(key) or (self.killed.get(key) if even_killed else None)
        if not sandbox or (running and sandbox.state != "running"):
            raise HttpError(404, f"sandbox '{key}' was not found")
        return sandbox

    def has_known(self, text: str) -> bool:
        return normal_id(text) in self.live or normal_id(text) in self.killed

    def check_timeout(self, seconds: int) -> None:
        if seconds > self._settings.max_lifetime_seconds:
            limit = self._settings.max_lifetime_seconds
            raise HttpError(400, f"the timeout cannot be longer than {limit} seconds")

    def create(self, config: Config, image: Image) -> Sandbox:
        self._check_start(config.timeout)
        image = image.under(self._settings)
        if image.system.disk_mb:
            config.size = dataclasses.replace(config.size, disk_mb=image.system.disk_mb)
        for volume in config.mounts.values() if image.system.real_accounts else ():
            volume.make_owners_real()
        mounts = {path: str(volume.folder) for path, volume in config.mounts.items()}
        sandbox = Sandbox(config, Machine(self._host, image, mounts), self._clock)
        self.live[sandbox.id] = sandbox
        template = config.build.template
        template.spawn_count += 1
        template.last_spawned_at = self._clock.now()
        self._begin_run(sandbox, config.timeout, "created")
        return sandbox

    def resume(self, sandbox: Sandbox, timeout: int, with_memory: bool = True) -> None:
        self._check_start(timeout)
        if with_memory:
            sandbox.machine.thaw()
        else:
            self._boot_cold(sandbox)
        sandbox.pause_mode = None
        self._begin_run(sandbox, timeout, "resumed")

    def pause(self, sandbox: Sandbox, with_memory: bool) -> None:
        _check_not_copying(sandbox)
        self._end_run(sandbox)
        sandbox.enter("paused")
        sandbox.pause_mode = "full" if with_memory else "filesystem"
        if with_memory:
            sandbox.machine.freeze()
        else:
            self._boot_cold(sandbox)
        if self._settings.keeps_saved_state:
            self._capture(sandbox)
        self.announce(sandbox, "paused")

    async def copy(self, sandbox: Sandbox) -> Image:
        """Captures a running sandbox for a snapshot or a fork."""
        _check_not_copying(sandbox)
        self.announce(sandbox, "checkpointed")
        if not self._settings.snapshot_ms:
            return await self._capture(sandbox)
        copied = sandbox.copied = asyncio.Event()
        sandbox.drop_connections()
        sandbox.machine.freeze()
        try:
            time_taken = self._clock.sleep(self._settings.snapshot_ms / 1000)
            return (await asyncio.gather(self._capture(sandbox), time_taken))[0]
        finally:
            sandbox.machine.thaw()
            sandbox.copied = None
            copied.set()
            if sandbox.state == "running" and sandbox.end_at <= self._clock.now():
                self._expire(sandbox)

    def kill(self, sandbox: Sandbox, reason: str = "request") -> None:
        if sandbox.state == "running":
            self._end_run(sandbox)
        sandbox.enter("killed")
        self.killed[sandbox.id] = self.live.pop(sandbox.id)
        sandbox.reboot()
        sandbox.machine.destroy()
        self.announce(sandbox, "killed", kill_reason=reason)

    def set_timeout(self, sandbox: Sandbox, seconds: int, *, only_extend: bool = False) -> None:
        _check_not_copying(sandbox)
        if not only_extend or self._clock.now() + seconds > sandbox.end_at:
            self._expire_in(sandbox, seconds)
            self.announce(sandbox, "updated", set_timeout=seconds)

    def announce(self, sandbox: Sandbox, what: str, **details: object) -> None:
        sandbox.log(f"Sandbox {what}")
        self._events.add(sandbox, what, details)

    def _check_start(self, timeout: int) -> None:
        if timeout <= 0:
            raise HttpError(400, "the timeout must be positive")
        self.check_timeout(timeout)
        if self.running_count >= self._settings.max_sandboxes:
            limit = self._settings.max_sandboxes
            message = f"the team has reached its limit of {limit} running sandboxes"
            raise HttpError(429, message, headers={"Should-Retry": "true"})

    def _begin_run(self, sandbox: Sandbox, timeout: int, what: str) -> None:
        sandbox.enter("running")
        sandbox.runs.append(Run(self._clock.now()))
        self.running_count += 1
        self._expire_in(sandbox, timeout)
        self.announce(sandbox, what)

    def _end_run(self, sandbox: Sandbox) -> None:
        sandbox.end_at = sandbox.runs[-1].end = self._clock.now()
        self.running_count -= 1
        sandbox.drop_connections()
        if sandbox.expiry:
            sandbox.expiry.cancel()

    def _expire_in(self, sandbox: Sandbox, seconds: int) -> None:
        now = self._clock.now()
        latest = sandbox.started_at + self._settings.max_lifetime_seconds
        sandbox.end_at = min(now + seconds, latest)
        if sandbox.expiry:
            sandbox.expiry.cancel()
        sandbox.expiry = self._clock.after(sandbox.end_at - now, lambda: self._expire(sandbox))

    def _expire(self, sandbox: Sandbox) -> None:
        if sandbox.is_copying:
            return  # The copy looks at the time when it ends.
        if sandbox.config.auto_pause:
            self.pause(sandbox, sandbox.config.auto_pause_memory)
        elif sandbox.saved:
            self._fall_back(sandbox, sandbox.saved)
        else:
            self.kill(sandbox, "timeout")

    def _boot_cold(self, sandbox: Sandbox) -> None:
        sandbox.reboot()
        sandbox.machine.renew_boot_id()
        if self._settings.cold_boot_loses_variables:
            sandbox.config.env = {}

    def _capture(self, sandbox: Sandbox) -> Awaitable[Image]:
        if keep := self._settings.keeps_saved_state:
            config = dataclasses.replace(sandbox.config)
            sandbox.saved = SavedState(config, sandbox.pause_mode or "full")
        return sandbox.machine.capture(keep)

    def _fall_back(self, sandbox: Sandbox, saved: SavedState) -> None:
        """A timeout kills what runs and leaves what was saved, which then shows as paused."""
        self._end_run(sandbox)
        self.announce(sandbox, "killed", kill_reason="timeout")
        sandbox.enter("paused")
        sandbox.config, sandbox.pause_mode = dataclasses.replace(saved.config), saved.pause_mode
        sandbox.reboot()
        sandbox.machine.roll_back()


def _check_not_copying(sandbox: Sandbox) -> None:
    if sandbox.is_copying:
        raise HttpError(409, f"a snapshot of sandbox '{sandbox.id}' is in progress")
