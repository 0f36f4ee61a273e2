"""The figures, and how they stand against the targets, as Markdown."""

import statistics
from collections.abc import Iterable, Iterator, Sequence

from .model import Contender, Job, Metric, Target, Unit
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
    if len(values) < 2:
        return quantity(values[0], metric.unit) if values else ""
    lower, median, upper = statistics.quantiles(values, method="inclusive")
    return f"{quantity(median, metric.unit)} ±{(upper - lower) / 2 / median:.0%}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in [headings, *rows]]
    return "\n".join([lines[0], "|" + "---|" * len(headings), *lines[1:]])


def _figure_rows(job: Job) -> Iterator[list[str]]:
    for index, metric in enumerate(job.metrics):
        cells = [_cell(job, who, metric) for who in Contender]
        yield [job.title if index == 0 else "", metric.name, *cells]


def figures(jobs: Sequence[Job]) -> str:
    headings = ["Job", "Measure", *(who.value for who in Contender)]
    return _table(headings, (row for job in jobs for row in _figure_rows(job)))


def _in_terms_of(target: Target, value: float) -> str:
    if target.against is Contender.PEER:
        return f"{quantity(1 / value, Unit.TIMES)} less than the peer"
    if target.against is None:
        return quantity(value, target.metric.unit)
    other = target.against.title if isinstance(target.against, Job) else "the floor"
    return f"{quantity(value, Unit.TIMES)} {other}"


def _target_rows(job: Job) -> Iterator[list[str]]:
    for index, target in enumerate(job.targets):
        value = target.measure(job)
        yield [
            job.title if index == 0 else "",
            target.metric.name,
            _in_terms_of(target, target.limit),
            _in_terms_of(target, value),
            "yes" if value <= target.limit else "**no**",
        ]


def targets(jobs: Sequence[Job]) -> str:
    headings = ["Job", "Measure", "At worst", "Measured", "Met"]
    return _table(headings, (row for job in jobs for row in _target_rows(job)))
