"""Metrics of sandboxes, and of the whole team."""

import asyncio
import bisect
from collections.abc import Iterator

from ..clock import format_time
from ..errors import HttpError
from ..state.fleet import normal_id
from ..state.metrics import SECONDS_BETWEEN_SAMPLES, Sample, measure, sample_at, sample_times
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .team import check_team

routes = Routes()

_WEEK = 7 * 24 * 3600
_RATE_SECONDS = 5


@routes("GET /sandboxes/{sandboxID}/metrics")
async def sandbox_metrics(call: Call, sandbox_id: str) -> Reply:
    fleet, settings, now = call.world.fleet, call.world.settings, call.world.clock.now()
    if settings.answers_for_unknown_ids and not fleet.has_known(sandbox_id):
        return json_reply([])
    sandbox = fleet.get(sandbox_id, even_killed=settings.answers_for_unknown_ids)
    await measure(sandbox, now)
    step = SECONDS_BETWEEN_SAMPLES if settings.strict_metrics else 1
    times = (time for run in sandbox.runs for time in sample_times(run.start, run.end or now))
    by_stamp = {int(time // step * step): time for time in times}
    start, end = _interval(call, 0, max(by_stamp) if settings.strict_metrics else now)
    wanted = [stamp for stamp in by_stamp if start <= stamp <= end]
    return json_reply([_describe(sample_at(sandbox, by_stamp[at])) | _stamp(at) for at in wanted])


@routes("GET /sandboxes/metrics")
async def latest_metrics(call: Call) -> Reply:
    live, now = call.world.fleet.live, call.world.clock.now()
    known = [key for key in map(normal_id, call.parameters["sandbox_ids"]) if key in live]
    running = [key for key in known if live[key].state == "running"]
    samples = await asyncio.gather(*(measure(live[key], now) for key in running))
    return json_reply({"sandboxes": dict(zip(running, map(_describe, samples), strict=True))})


@routes("GET /teams/{teamID}/metrics")
async def team_metrics(call: Call, team_id: str) -> Reply:
    history = _History(call, team_id)
    # The last sample is always of the interval's end, so that it shows what has just happened.
    times = [*sample_times(history.start, history.end)[:-1], history.end] if history.starts else []
    return json_reply(
        [
            _stamp(time) | {"concurrentSandboxes": running, "sandboxStartRate": rate}
            for time, running, rate in history.at(times)
        ]
    )


@routes("GET /teams/{teamID}/metrics/max")
async def team_maximum(call: Call, team_id: str) -> Reply:
    history = _History(call, team_id)
    # Both numbers only ever rise at a start.
    rises = [time for time in history.starts if history.start <= time <= history.end]
    column = 1 if call.parameters["metric"] == "concurrent_sandboxes" else 2
    peak = max(history.at([history.start, *rises]), key=lambda row: row[column])
    return json_reply(_stamp(peak[0]) | {"value": peak[column]})


class _History:
    """When each of the team's sandboxes began and stopped running."""

    def __init__(self, call: Call, team_id: str) -> None:
        check_team(call, team_id)
        fleet, now = call.world.fleet, call.world.clock.now()
        runs = [run for one in (fleet.live | fleet.killed).values() for run in one.runs]
        self.starts = sorted(run.start for run in runs)
        self._ends = sorted(run.end for run in runs if run.end)
        start, end = _interval(call, now - _WEEK, now)
        self.end = min(end + 1, now)
        self.start = min(max([start, *self.starts[:1]]), self.end)

    def at(self, times: list[float]) -> Iterator[tuple[float, int, float]]:
        """Yields each time with the number running, and the starts per second just before."""
        for time in times:
            started = bisect.bisect(self.starts, time)
            lately = started - bisect.bisect(self.starts, time - _RATE_SECONDS)
            yield time, started - bisect.bisect(self._ends, time), lately / _RATE_SECONDS


def _interval(call: Call, usual_start: float, usual_end: float) -> tuple[float, float]:
    end = call.parameters.get("end", usual_end)
    start = call.parameters.get("start", min(usual_start, end))
    if start > end:
        raise HttpError(400, "the start is after the end")
    return start, end


def _stamp(time: float) -> dict[str, object]:
    return {"timestamp": format_time(int(time)), "timestampUnix": int(time)}


def _describe(sample: Sample) -> dict[str, object]:
    return _stamp(sample.time) | {
        "cpuCount": sample.cpus,
        "cpuUsedPct": sample.cpu_percent,
        "memUsed": sample.memory_used,
        "memTotal": sample.memory_total,
        "memCache": 0,
        "diskUsed": sample.disk_used,
        "diskTotal": sample.disk_total,
    }
