"""Changes as Markdown for a pull request."""

from itertools import groupby

from codegen import printing
from codegen.changes.change import Breaks, Change, Topic
from codegen.model import Interface

_EFFECTS = {
    Breaks.NOTHING: "safe",
    Breaks.C: "**breaks C callers**",
    Breaks.TOOLS: "**breaks tool callers**",
    Breaks.BOTH: "**breaks C and tool callers**",
}


def report(changes: list[Change], interface: Interface) -> str:
    values = {
        "count": len(changes),
        "breaking": sum(bool(each.breaks) for each in changes),
        "topics": {topic: list(rows) for topic, rows in groupby(changes, lambda each: each.topic)},
        # These mostly repeat the other topics, name by name.
        "folded": Topic.C_NAME,
        "effects": _EFFECTS,
        "interface": interface,
    }
    return printing.fill_in("report.md", values)
