"""The processes that envd knows of."""

from dataclasses import dataclass

from ..clock import Clock
from ..guest.wire import Message
from .process import Process

_SECONDS_REMEMBERED = 30


@dataclass
class Entry:
    process: Process
    config: Message
    tag: str | None


class ProcessTable:
    def __init__(self, clock: Clock) -> None:
        self.running: dict[int, Entry] = {}
        self.lately_ended: dict[int, Entry] = {}
        self._clock = clock

    def add(self, entry: Entry) -> None:
        pid = entry.process.child.pid
        self.running[pid] = entry
        entry.process.when_ended(lambda _: self._retire(pid))

    def tagged(self, tag: str) -> Entry | None:
        """envd looks at just one of the tagged processes. Here that is always the newest."""
        newest = next((one for one in reversed(self.running.values()) if one.tag is not None), None)
        return newest if newest and newest.tag == tag else None

    def _retire(self, pid: int) -> None:
        if entry := self.running.pop(pid, None):
            self.lately_ended[pid] = entry
            self._clock.after(_SECONDS_REMEMBERED, lambda: self.lately_ended.pop(pid, None))
