"""Jobs, what is measured of them, and the targets that they are held to."""

import statistics
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum

from .link import Link


class Contender(Enum):
    OURS = "Ours"
    OURS_JSON = "Ours, JSON codec"
    PEER = "Peer"
    FLOOR = "Floor"


TWO_WAYS = (Contender.OURS, Contender.PEER)
THREE_WAYS = (Contender.OURS, Contender.PEER, Contender.FLOOR)
FOUR_WAYS = tuple(Contender)


class Unit(Enum):
    SECONDS = "seconds"
    BYTES = "bytes"
    COUNT = "count"
    TIMES = "times"


@dataclass(frozen=True)
class Metric:
    """Less is always better."""

    name: str
    unit: Unit


CPU = Metric("CPU", Unit.SECONDS)
CPU_PER_CALL = Metric("CPU per call", Unit.SECONDS)
WALL = Metric("time", Unit.SECONDS)
MEMORY = Metric("memory", Unit.BYTES)
ROUND_TRIPS = Metric("round trips", Unit.COUNT)

Sample = dict[Metric, float]


@dataclass(frozen=True)
class Target:
    """Our median, alone or over another median, must not be above `limit`."""

    metric: Metric
    limit: float
    against: "Contender | Job | None" = None
    is_difference: bool = False

    def measure(self, job: "Job") -> float:
        ours = job.median(Contender.OURS, self.metric)
        if isinstance(self.against, Job):
            return ours / self.against.median(Contender.OURS, self.metric)
        if not self.against:
            return ours
        other = job.median(self.against, self.metric)
        return ours - other if self.is_difference else ours / other


def ahead_of_peer(metric: Metric, times: float) -> Target:
    return Target(metric, 1 / times, Contender.PEER)


def near_floor(metric: Metric, times: float) -> Target:
    return Target(metric, times, Contender.FLOOR)


@dataclass
class Job:
    """The first metric of its samples is the one that the chart shows."""

    title: str
    run_once: Callable[[Contender], Sample]
    targets: Sequence[Target]
    contenders: Sequence[Contender] = THREE_WAYS
    runs_per_round: int = 1
    link: Link | None = None
    # For a long job: the most rounds, and the most of those with the peer.
    rounds: int = sys.maxsize
    peer_rounds: int = sys.maxsize
    samples: dict[Contender, list[Sample]] = field(default_factory=dict)

    def measure(self, rounds: int, peer_rounds: int) -> None:
        """The contenders take turns. On loopback the peer is slow, so it sits out some rounds."""
        rounds = min(rounds, self.rounds)
        peer_rounds = min(rounds if self.link else peer_rounds, self.peer_rounds)
        with_peer = {turn * rounds // peer_rounds for turn in range(peer_rounds)}
        for turn in range(rounds * self.runs_per_round):
            for who in self.contenders[:: -1 if turn % 2 else 1]:
                if who is not Contender.PEER or turn % rounds in with_peer:
                    self.samples.setdefault(who, []).append(self.run_once(who))

    @property
    def full_title(self) -> str:
        return f"{self.title}, at {self.link.name}" if self.link else self.title

    @property
    def metrics(self) -> list[Metric]:
        return list(self.samples[Contender.OURS][0])

    def values(self, who: Contender, metric: Metric) -> list[float]:
        return [sample[metric] for sample in self.samples.get(who, []) if metric in sample]

    def median(self, who: Contender, metric: Metric) -> float:
        return statistics.median(self.values(who, metric))
