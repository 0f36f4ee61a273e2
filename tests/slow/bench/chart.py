"""The chart: for each job, a bar for each contender, as a share of the longest."""

from collections.abc import Iterator, Sequence
from html import escape

from .link import FAST, SLOW
from .model import Contender, Job, Unit
from .tables import quantity

COLOURS = {
    Contender.OURS: "#0b6bcb",
    Contender.OURS_JSON: "#8fc1f0",
    Contender.PEER: "#e08a1e",
    Contender.FLOOR: "#80868b",
}
COLUMNS = 2
MARGIN = 16
PANEL_WIDTH = 440
LINE_HEIGHT = 16
LABEL_WIDTH = 112
LONGEST_BAR = 250


def _panel(job: Job, left: int, top: int) -> Iterator[str]:
    metric = job.metrics[0]
    name = job.full_title if job.link is SLOW else job.title
    title = escape(f"{name.replace('`', '')}: {metric.name}")
    yield f'<text x="{left}" y="{top + 12}" font-weight="bold">{title}</text>'
    medians = {who: job.median(who, metric) for who in job.contenders}
    for line, (who, median) in enumerate(medians.items(), start=1):
        x, y = left + LABEL_WIDTH, top + 3 + line * LINE_HEIGHT
        width = max(1, round(LONGEST_BAR * median / max(medians.values())))
        yield f'<text x="{left}" y="{y + 10}">{who.value}</text>'
        yield f'<rect x="{x}" y="{y}" width="{width}" height="12" fill="{COLOURS[who]}"/>'
        yield f'<text x="{x + width + 6}" y="{y + 10}">{quantity(median, metric.unit)}</text>'


def _section(heading: str, jobs: Sequence[Job], top: int) -> tuple[list[str], int]:
    """Its elements, and where it ends."""
    jobs = [job for job in jobs if len(job.contenders) > 1]
    if not jobs:
        return [], top
    lines = [f'<text x="{MARGIN}" y="{top + 16}" font-size="16">{heading}</text>']
    top += 2 * LINE_HEIGHT
    height = (2 + max(len(job.contenders) for job in jobs)) * LINE_HEIGHT
    for index, job in enumerate(jobs):
        row, column = divmod(index, COLUMNS)
        lines += _panel(job, MARGIN + column * PANEL_WIDTH, top + row * height)
    return lines, top + -(-len(jobs) // COLUMNS) * height


def draw(jobs: Sequence[Job]) -> str:
    far = [job for job in jobs if job.link is FAST or (job.link and job.targets)]
    heading = f"Across a link with a round trip of {quantity(FAST.round_trip, Unit.SECONDS)}"
    first, middle = _section(heading, far, MARGIN)
    second, height = _section("On loopback", [job for job in jobs if not job.link], middle)
    width = 2 * MARGIN + COLUMNS * PANEL_WIDTH
    opening = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="12" fill="#202124">',
        "<title>The median cost of each job. Shorter is better.</title>",
        '<rect width="100%" height="100%" fill="white"/>',
    ]
    return "\n".join([*opening, *first, *second, "</svg>", ""])
