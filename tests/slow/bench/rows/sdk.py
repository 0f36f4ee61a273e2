"""Jobs that a program does through the SDK, one call at a time."""

from collections.abc import Iterator
from functools import partial

from ..clients import Script, floor_client, record_order, sdk_client
from ..link import FAST, SLOW, Link
from ..model import (
    CPU,
    CPU_PER_CALL,
    FOUR_WAYS,
    MEMORY,
    TWO_WAYS,
    WALL,
    Contender,
    Job,
    Sample,
    Target,
    ahead_of_peer,
    near_floor,
)
from ..stage import Route, Stage
from ..workload import FILE_SIZE, MIB, PAGE_SIZE, digest_of, file_name, sandbox

FLAT_MEMORY = Target(MEMORY, 20 * MIB)


def _routes(stage: Stage) -> dict[str, Route]:
    return {"TLS": stage.secure, "plain": stage.plain}


def record_stat(stage: Stage) -> Script:
    return record_order(stage, "stat 1", FILE_SIZE)


def repeat_on_floor(script: Script, route: Route, count: int) -> Sample:
    with floor_client(script, route) as floor:
        script.repeat(floor, count)
        with floor.measured() as cost:
            script.repeat(floor, count)
    return {CPU_PER_CALL: cost.cpu / count}


def small_call(stage: Stage) -> Iterator[Job]:
    script, count = record_stat(stage), stage.workload.calls

    def run_once(route: Route, who: Contender) -> Sample:
        if who is Contender.FLOOR:
            return repeat_on_floor(script, route, count)
        with sdk_client(stage, route, who) as client:
            client.order(f"stat {count}", count * FILE_SIZE)
            with client.measured() as cost:
                client.order(f"stat {count}", count * FILE_SIZE)
        return {CPU_PER_CALL: cost.cpu / count}

    targets = [near_floor(CPU_PER_CALL, 1.4), ahead_of_peer(CPU_PER_CALL, 12)]
    for name, route in _routes(stage).items():
        yield Job(f"One small RPC, {name}", partial(run_once, route), targets, FOUR_WAYS)


class _OneOrder:
    """A job that is one long order, on a connection that is open already."""

    def __init__(self, stage: Stage, order: str, answer: int) -> None:
        self._stage, self._order, self._answer = stage, order, answer
        self._warm_up = record_stat(stage)
        self._script = record_order(stage, order, answer)

    def run_once(self, route: Route, who: Contender) -> Sample:
        if who is Contender.FLOOR:
            return self._run_floor(route)
        with sdk_client(self._stage, route, who) as client:
            client.order("stat 1", FILE_SIZE)
            with client.measured() as cost:
                client.order(self._order, self._answer)
            return {CPU: cost.cpu, MEMORY: client.peak_memory()}

    def _run_floor(self, route: Route) -> Sample:
        with floor_client(self._warm_up, route) as floor:
            floor.order("enlarge")
            # Over HTTP/2, libcurl's socket interface costs less than its blocking one.
            self._warm_up.repeat(floor, 1, "repeat-in-loop")
            self._script.teach(floor, route)
            with floor.measured() as cost:
                self._script.repeat(floor, 1, "repeat-in-loop")
            return {CPU: cost.cpu, MEMORY: floor.peak_memory()}


def command_output(stage: Stage) -> Iterator[Job]:
    mib = stage.workload.output_mib
    work = _OneOrder(stage, "run bench-print", digest_of(mib))
    targets = [near_floor(CPU, 1.5), FLAT_MEMORY]
    for name, route in _routes(stage).items():
        title = f"{mib} MiB of output, {name}"
        yield Job(title, partial(work.run_once, route), targets, FOUR_WAYS, peer_rounds=1)


def _transfers(stage: Stage, mib: int) -> dict[str, tuple[str, int]]:
    """For each direction, an order and its answer."""
    return {
        "up": (f"upload {stage.file_of(mib)}", 1),
        "down": (f"download {file_name(mib)}", digest_of(mib)),
    }


def large_file(stage: Stage) -> Iterator[Job]:
    mib = stage.workload.file_mib
    for direction, order in _transfers(stage, mib).items():
        work = _OneOrder(stage, *order)
        for name, route in _routes(stage).items():
            targets = [near_floor(CPU, 1.2), FLAT_MEMORY]
            targets += [ahead_of_peer(CPU, 3)] if route is stage.secure else []
            title = f"{mib:,} MiB file {direction}, {name}"
            yield Job(title, partial(work.run_once, route), targets)


def far_file(stage: Stage) -> Iterator[Job]:
    route = stage.far(stage.secure)
    large, small = stage.workload.file_mib, stage.workload.slow_file_mib

    def run_once(link: Link, order: tuple[str, int], who: Contender) -> Sample:
        # This is the peer at its best. By default, HTTP/2's windows make it several times slower.
        tuning = {"E2B_HTTP_VERSION": "1.1"} if who is Contender.PEER else {}
        with sdk_client(stage, route, who, **tuning) as client:
            client.order("stat 1", FILE_SIZE)
            with stage.across(link), client.measured() as cost:
                client.order(*order)
        return {WALL: cost.wall}

    for direction in "up", "down":
        for link, mib in (FAST, large), (SLOW, small):
            yield Job(
                f"{mib} MiB file {direction}",
                partial(run_once, link, _transfers(stage, mib)[direction]),
                [ahead_of_peer(WALL, 1)] if link is FAST else [],
                TWO_WAYS,
                link=link,
                rounds=1,  # The link decides the time, so there is little to vary.
            )


def listing(stage: Stage) -> Iterator[Job]:
    count = stage.workload.sandboxes
    memory = sum(sandbox(index)["memoryMB"] for index in range(count))
    work = _OneOrder(stage, f"list {PAGE_SIZE}", memory)
    yield Job(
        f"List {count:,} sandboxes", partial(work.run_once, stage.secure), [ahead_of_peer(CPU, 1)]
    )
