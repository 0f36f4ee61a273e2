"""The mock's time, which a test can speed up or move forward."""

import asyncio
import heapq
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timezone

_RFC_3339 = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:\d\d)")


def format_time(moment: float) -> str:
    return datetime.fromtimestamp(moment, timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")


def format_optional_time(moment: float | None) -> str | None:
    return None if moment is None else format_time(moment)


def parse_time(text: str) -> float:
    match = _RFC_3339.fullmatch(text)
    if not match:
        raise ValueError(f"{text!r} is not an RFC 3339 time")
    whole = datetime.fromisoformat(match[1] + match[3].replace("Z", "+00:00"))
    return round(whole.timestamp() + float(match[2] or 0), 6)


@dataclass(order=True)
class Timer:
    due: float
    action: Callable[[], object] | None = field(compare=False)

    def cancel(self) -> None:
        self.action = None


class Clock:
    def __init__(self) -> None:
        self.rate = 1.0
        self._base = time.time()
        self._based_at = time.monotonic()
        self._timers: list[Timer] = []
        self._alarm: asyncio.TimerHandle | None = None

    def now(self) -> float:
        """Unix seconds, rounded so that a time survives being printed and parsed."""
        return round(self._base + (time.monotonic() - self._based_at) * self.rate, 6)

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        timer = Timer(self.now() + seconds, action)
        heapq.heappush(self._timers, timer)
        if self._timers[0] is timer:
            self._set_alarm()
        return timer

    async def sleep(self, seconds: float) -> None:
        elapsed = asyncio.Event()
        self.after(seconds, elapsed.set)
        await elapsed.wait()

    def set_rate(self, rate: float) -> None:
        self._move_to(self.now())
        self.rate = rate
        self._set_alarm()

    def advance(self, seconds: float) -> None:
        """Jumps ahead. Each timer on the way fires at its own time."""
        goal = self.now() + seconds
        while self._timers and self._timers[0].due <= goal:
            timer = heapq.heappop(self._timers)
            self._move_to(timer.due)
            if timer.action:
                timer.action()
        self._move_to(goal)
        self._set_alarm()

    def _move_to(self, moment: float) -> None:
        self._base = max(moment, self.now())
        self._based_at = time.monotonic()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        if self._timers:
            delay = (self._timers[0].due - self.now()) / self.rate
            self._alarm = asyncio.get_running_loop().call_later(delay, self.advance, 0)
