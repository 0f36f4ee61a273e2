"""All the changes from one lock to the next."""

from dataclasses import replace

from codegen.changes.c_names import c_name_changes
from codegen.changes.change import Change, Topic, Verb
from codegen.changes.hosts import host_changes
from codegen.changes.layouts import layout_changes
from codegen.changes.operations import operation_changes
from codegen.changes.tools import tool_changes
from codegen.changes.types import type_changes
from codegen.lock.contents import Lock
from codegen.model import LeftOut


def compare(new: Lock, old: Lock, left_out: list[LeftOut]) -> list[Change]:
    """Within a topic, those that break come first."""
    changes = [
        *host_changes(new.operations, old.operations),
        *operation_changes(new.operations, old.operations, left_out),
        *type_changes(new.operations, old.operations),
        *tool_changes(new.tools, old.tools),
        *c_name_changes(new.c_names, old.c_names),
    ]
    # The headers decide. The other rows only say which change of the specs is behind it.
    layouts = list(layout_changes(new.declarations, old.declarations))
    changes = changes + layouts if layouts else [replace(c, needs_rebuild=False) for c in changes]
    return sorted(dict.fromkeys(changes), key=_rank)


def _rank(change: Change) -> tuple[int, bool, int, str]:
    topic, verb = list(Topic).index(change.topic), list(Verb).index(change.verb)
    return topic, not change.breaks, verb, change.subject
