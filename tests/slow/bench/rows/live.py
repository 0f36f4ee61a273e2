"""Many commands that run at once over HTTP/2, and short calls beside them."""

import statistics
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import partial

from ..clients import Script, floor_client, record_order, recording, sdk_client
from ..model import CPU, MEMORY, Contender, Job, Metric, Sample, Target, Unit
from ..process import Process
from ..stage import Stage
from ..workload import FILE_SIZE, MIB
from .sdk import record_stat

CONNECTIONS = Metric("connections", Unit.COUNT)
SLOWDOWNS = {
    "stat": Metric("a call beside them, over idle", Unit.TIMES),
    "kill": Metric("a kill beside them, over idle", Unit.TIMES),
}


def _record_hold(stage: Stage) -> Script:
    with sdk_client(stage, stage.plain, Contender.OURS) as ours, recording(stage) as script:
        ours.order("hold 1")
        stage.tell_server("release")
        ours.order("finish")
    return script


class _Crowd:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._scripts = {
            "hold": _record_hold(stage),
            "stat": record_stat(stage),
            "kill": record_order(stage, "kill 1", 1),
        }

    def _start(self, who: Contender) -> AbstractContextManager[Process]:
        if who is Contender.FLOOR:
            return floor_client(self._scripts["hold"], self._stage.secure)
        return sdk_client(self._stage, self._stage.secure, who)

    def _prepare(self, client: Process, who: Contender, order: str) -> None:
        if who is Contender.FLOOR:
            self._scripts[order].teach(client, self._stage.secure)

    def _time(self, client: Process, who: Contender, order: str) -> float:
        """The median time of one short call."""
        self._prepare(client, who, order)
        times = []
        for _ in range(self._stage.workload.calls // 10):
            with client.measured() as cost:
                if who is Contender.FLOOR:
                    self._scripts[order].repeat(client, 1, "repeat-in-loop")
                else:
                    client.order(f"{order} 1", FILE_SIZE if order == "stat" else 1)
            times.append(cost.wall)
        return statistics.median(times)

    def run_once(self, count: int, short_calls: list[str], who: Contender) -> Sample:
        with self._start(who) as client:
            self._time(client, who, "stat")
            idle = {order: self._time(client, who, order) for order in short_calls}
            self._prepare(client, who, "hold")
            with client.measured() as starting:
                client.order(f"hold {count}", count)
            connections = self._stage.secure.connections()
            beside = {SLOWDOWNS[each]: self._time(client, who, each) / idle[each] for each in idle}
            with client.measured() as ending:
                client.send("finish")
                self._stage.tell_server("release")
                client.await_answer("finish", count)
            cpu = starting.cpu + ending.cpu
            return {CPU: cpu, MEMORY: client.peak_memory(), CONNECTIONS: connections} | beside


def live_commands(stage: Stage) -> Iterator[Job]:
    crowd, count = _Crowd(stage), stage.workload.live
    targets = [Target(CONNECTIONS, 15), Target(MEMORY, 40 * MIB)]
    targets += [Target(slowdown, 2) for slowdown in SLOWDOWNS.values()]
    few = Job(f"{count:,} live commands", partial(crowd.run_once, count, [*SLOWDOWNS]), targets)
    yield few
    yield Job(
        f"{count * 10:,} live commands",
        partial(crowd.run_once, count * 10, []),
        [Target(CPU, 12, few), Target(MEMORY, 12, few), Target(MEMORY, 150 * MIB)],
        rounds=3,
        peer_rounds=1,
    )
