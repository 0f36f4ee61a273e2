"""Measurements of a sandbox, taken when someone asks."""

import bisect
from dataclasses import dataclass

from ..machine.machine import Usage
from .sandbox import Sandbox

_MIB = 1 << 20
SECONDS_BETWEEN_SAMPLES = 5
_MOST_SAMPLES = 1000


@dataclass(frozen=True)
class Sample:
    time: int
    cpus: int
    cpu_percent: float
    memory_used: int
    memory_total: int
    disk_used: int
    disk_total: int


async def measure(sandbox: Sandbox, now: float) -> Sample:
    if sandbox.state == "running":
        bisect.insort(sandbox.readings, (now, await sandbox.machine.usage()), key=lambda r: r[0])
        del sandbox.readings[:-_MOST_SAMPLES]
    return sample_at(sandbox, now)


def sample_at(sandbox: Sandbox, moment: float) -> Sample:
    """A reading stands for all the time since the one before it."""
    readings = [(sandbox.runs[0].start, Usage()), *sandbox.readings]
    index = min(bisect.bisect_left(readings, moment, lo=1, key=lambda r: r[0]), len(readings) - 1)
    (before, earlier), (after, usage) = readings[max(index - 1, 0)], readings[index]
    size = sandbox.config.size
    load = (usage.cpu_seconds - earlier.cpu_seconds) / max(after - before, 0.01) / size.cpus
    return Sample(
        time=int(moment),
        cpus=size.cpus,
        cpu_percent=round(100 * min(max(load, 0.0), 1.0), 2),
        memory_used=usage.memory_bytes,
        memory_total=size.memory_mb * _MIB,
        disk_used=usage.disk_bytes,
        disk_total=size.disk_mb * _MIB,
    )


def sample_times(start: float, end: float) -> list[float]:
    """Returns a time every five seconds, or further apart where that would be too many."""
    step = max(SECONDS_BETWEEN_SAMPLES, (end - start) / _MOST_SAMPLES)
    return [start + step * count for count in range(int((end - start) // step) + 1)]
