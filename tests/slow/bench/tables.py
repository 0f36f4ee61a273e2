"""The figures, and how they stand against the targets, as Markdown."""

import statistics
from collections.abc import Iterable, Iterator, Sequence

from .link import FAST, SLOW
from .model import ROUND_TRIPS, TWO_WAYS, Contender, Job, Metric, Target, Unit
from .workload import MIB


def _rounded(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:.3g}"


def quantity(value: float, unit: Unit) -> str:
    if unit is Unit.BYTES:
        return f"{_rounded(value / MIB)} MiB" if value >= MIB else f"{_rounded(value / 1000)} KB"
    if unit is Unit.SECONDS:
        scale, name = (1, "s") if value >= 1 else (1e3, "ms") if value >= 1e-3 else (1e6, "µs")
        return f"{_rounded(value * scale)} {name}"
    return _rounded(value) + ("\N{MULTIPLICATION SIGN}" if unit is Unit.TIMES else "")


def _cell(job: Job, who: Contender, metric: Metric) -> str:
    values = job.values(who, metric)
    if len(values) < 2 or metric is ROUND_TRIPS:
        return quantity(statistics.median(values), metric.unit) if values else ""
    lower, median, upper = statistics.quantiles(values, method="inclusive")
    return f"{quantity(median, metric.unit)} ±{(upper - lower) / 2 / median:.0%}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in [headings, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]])


def _figure_rows(job: Job) -> Iterator[list[str]]:
    for index, metric in enumerate(job.metrics):
        cells = [_cell(job, who, metric) for who in Contender]
        yield [job.title if index == 0 else "", metric.name, *cells]


def _figures(jobs: Sequence[Job]) -> str:
    headings = ["Job", "Measure", *(who.value for who in Contender)]
    return _table(headings, (row for job in jobs for row in _figure_rows(job)))


def _link_rows(fast: Job, slow: Job) -> Iterator[list[str]]:
    for metric in (metric for metric in fast.metrics if metric is not ROUND_TRIPS):
        times = [_cell(job, who, metric) for job in (fast, slow) for who in TWO_WAYS]
        trips = [_cell(fast, who, ROUND_TRIPS) for who in TWO_WAYS]
        title = fast.title if metric is fast.metrics[0] else f"\N{EM SPACE}{metric.name}"
        title += f" ({slow.title} at {SLOW.name})" if slow.title != fast.title else ""
        yield [title, *times[:2], " : ".join(filter(None, trips)), *times[2:]]


def _link_figures(jobs: Sequence[Job]) -> str:
    """Each job is run at both speeds."""
    fast, slow = ([job for job in jobs if job.link is link] for link in (FAST, SLOW))
    headings = ["Job", "Ours", "Peer", "Round trips, ours : peer's"]
    headings += [f"{who.value} at {SLOW.name}" for who in TWO_WAYS]
    pairs = zip(fast, slow, strict=True)
    return _table(headings, (row for pair in pairs for row in _link_rows(*pair)))


def _in_terms_of(target: Target, value: float) -> str:
    if target.is_difference and value == 0:
        return "as many as the peer"
    if target.is_difference:
        return f"{abs(value):g} {'more' if value > 0 else 'fewer'} than the peer"
    if target.against is Contender.PEER and value < 1:
        return f"{quantity(1 / value, Unit.TIMES)} less than the peer"
    if target.against is None:
        return quantity(value, target.metric.unit)
    other = target.against
    name = other.title if isinstance(other, Job) else f"the {other.value.lower()}"
    return f"{quantity(value, Unit.TIMES)} {name}"


def _target_rows(job: Job) -> Iterator[list[str]]:
    for index, target in enumerate(job.targets):
        value = target.measure(job)
        title = job.full_title if job.link is SLOW else job.title
        yield [
            title if index == 0 else "",
            target.metric.name,
            _in_terms_of(target, target.limit),
            _in_terms_of(target, value),
            "yes" if value <= target.limit else "**no**",
        ]


def _targets(jobs: Sequence[Job]) -> str:
    headings = ["Job", "Measure", "At worst", "Measured", "Met"]
    return _table(headings, (row for job in jobs for row in _target_rows(job)))


def by_name(jobs: Sequence[Job]) -> dict[str, str]:
    """Each table, under the name of its place in the page."""
    far, near = [job for job in jobs if job.link], [job for job in jobs if not job.link]
    return {
        "link figures": _link_figures(far),
        "link targets": _targets(far),
        "targets": _targets(near),
        "figures": _figures(near),
    }
