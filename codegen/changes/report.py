"""Changes as Markdown for a pull request."""

from itertools import groupby

from codegen import printing
from codegen.changes.change import Breaks, Topic
from codegen.model import LeftOut
from codegen.tools import walk_arguments
from codegen.update import Update

_EFFECTS = {
    Breaks.NOTHING: "safe",
    Breaks.C: "**breaks C callers**",
    Breaks.TOOLS: "**breaks tool callers**",
    Breaks.BOTH: "**breaks C and tool callers**",
}


def report(update: Update) -> str:
    changes = update.changes
    values = {
        "count": len(changes),
        "breaking": sum(bool(each.breaks) for each in changes),
        "topics": {topic: list(rows) for topic, rows in groupby(changes, lambda each: each.topic)},
        # These mostly repeat the other topics, name by name.
        "folded": (Topic.C_NAME, Topic.LAYOUT),
        "binary_only": Topic.LAYOUT,
        "effects": _EFFECTS,
        "interface": update.interface,
        "soname": update.soname,
        "users": update.users,
        "notes": {
            "Left out": _by_reason(update.interface.left_out),
            "Descriptions": _by_reason(update.interface.descriptions + _undescribed(update)),
        },
    }
    return printing.fill_in("report.md", values)


def _by_reason(notes: list[LeftOut]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for note in dict.fromkeys(notes):
        grouped.setdefault(note.reason, []).append(note.what)
    return dict(sorted(grouped.items()))


def _undescribed(update: Update) -> list[LeftOut]:
    reason = "This tool argument has no description. bindings.yml can give it one"
    return [
        LeftOut(f"{tool.name} {path}", reason)
        for tool in update.product.tools
        for path, schema, _ in walk_arguments(tool.definition["inputSchema"])
        if "description" not in schema and not path.endswith("[]")
    ]
