"""Changes to tools and their arguments."""

from collections import defaultdict
from collections.abc import Iterator

from codegen.changes.change import Breaks, Change, Topic, Verb, became
from codegen.lock.contents import Argument, LockedTool

_Finding = tuple[str, Breaks]


def tool_changes(new: dict[str, LockedTool], old: dict[str, LockedTool]) -> Iterator[Change]:
    for name in new | old:
        if name not in old:
            yield Change(Topic.TOOL, Verb.ADDED, name, new[name].risk.value)
        elif name not in new:
            yield Change(Topic.TOOL, Verb.REMOVED, name, breaks=Breaks.TOOLS)
        else:
            yield from _changes_within(name, new[name], old[name])


def _changes_within(name: str, new: LockedTool, old: LockedTool) -> Iterator[Change]:
    if new.deprecated and not old.deprecated:
        yield Change(Topic.TOOL, Verb.DEPRECATED, name)
    if new.risk is not old.risk:
        yield Change(Topic.TOOL, Verb.CHANGED, name, became("risk", old.risk.value, new.risk.value))
    paths: dict[_Finding, list[str]] = defaultdict(list)
    for path in old.arguments | new.arguments:
        # What lies inside an argument comes and goes with it.
        parent = path.removesuffix("[]") if path.endswith("[]") else path.rpartition(".")[0]
        if (parent in old.arguments) == (parent in new.arguments):
            for finding in _findings(new.arguments.get(path), old.arguments.get(path)):
                paths[finding].append(path)
    for (what, breaks), found in paths.items():
        yield Change(Topic.TOOL, Verb.CHANGED, name, f"{what}: {', '.join(found)}", breaks)


def _findings(new: Argument | None, old: Argument | None) -> Iterator[_Finding]:
    if not new:
        yield "no longer takes", Breaks.TOOLS
    elif new.required and not (old and old.required):
        yield "now needs", Breaks.TOOLS
    elif not old:
        yield "now takes", Breaks.NOTHING
    if new and old and new.type != old.type:
        yield "takes another type for", Breaks.TOOLS
    elif new and old and new.values and not (old.values and set(old.values) <= set(new.values)):
        yield "takes fewer values for", Breaks.TOOLS
    elif new and old and set(new.values) != set(old.values):
        yield "takes more values for", Breaks.NOTHING
