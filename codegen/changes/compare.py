"""All the changes from one lock to the next."""

from codegen.changes.c_names import c_name_changes
from codegen.changes.change import Change, Topic, Verb
from codegen.changes.operations import operation_changes
from codegen.changes.tools import tool_changes
from codegen.changes.types import type_changes
from codegen.lock.contents import Lock


def compare(new: Lock, old: Lock) -> list[Change]:
    """Within a topic, those that break come first."""
    changes = [
        *operation_changes(new.operations, old.operations),
        *type_changes(new.operations, old.operations),
        *tool_changes(new.tools, old.tools),
        *c_name_changes(new.c_names, old.c_names),
    ]
    return sorted(dict.fromkeys(changes), key=_rank)


def _rank(change: Change) -> tuple[int, bool, int, str]:
    topic, verb = list(Topic).index(change.topic), list(Verb).index(change.verb)
    return topic, not change.breaks, verb, change.subject
