"""What a program that is already compiled would no longer find as it was.

A struct counts even if it has only grown at its end. Callers allocate requests, step through
arrays of results, and may hold any struct inside their own. So does a new name, even with the old
one as an alias: a macro stands in for no symbol, and C++ puts the names of types into its own.
"""

from collections.abc import Iterator

from codegen.changes.change import Change, Topic, Verb, became
from codegen.lock.c_names import ALIAS_OF, members_by_struct


def layout_changes(new: dict[str, str], old: dict[str, str]) -> Iterator[Change]:
    new_members, old_members = members_by_struct(new), members_by_struct(old)
    for name, shape in old.items():
        if "." in name or (shape.startswith(ALIAS_OF) and name not in new):
            continue
        if name not in new:
            yield Change(Topic.LAYOUT, Verb.REMOVED, name, needs_rebuild=True)
            continue
        detail = (
            _member_difference(new_members.get(name, {}), old_members.get(name, {}))
            if new[name] == shape
            else became("shape", shape, new[name])
        )
        if detail:
            yield Change(Topic.LAYOUT, Verb.CHANGED, name, detail, needs_rebuild=True)


def _member_difference(new: dict[str, str], old: dict[str, str]) -> str:
    findings = {
        "gains": [each for each in new if each not in old],
        "loses": [each for each in old if each not in new],
        "has another type for": [each for each in old if new.get(each, old[each]) != old[each]],
    }
    said = "; ".join(f"{what} {', '.join(found)}" for what, found in findings.items() if found)
    return said or ("" if list(new) == list(old) else "has its members in another order")
