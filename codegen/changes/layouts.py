"""What a program that is already compiled would no longer find as it was.

A struct counts even if it has only grown at its end. Callers allocate requests, step through
arrays of results, and may hold any struct inside their own.
"""

from collections.abc import Iterator

from codegen.changes.change import Change, Topic, Verb, became
from codegen.lock.c_names import ALIAS_OF, Aliases, members_by_struct


def layout_changes(new: dict[str, str], old: dict[str, str]) -> Iterator[Change]:
    now, then = Aliases(new), Aliases(old)
    new_members, old_members = members_by_struct(new), members_by_struct(old)

    def today(text: str) -> str:
        return now.resolve(then.resolve(text))

    def difference(name: str, shape: str) -> str:
        if shape.startswith(ALIAS_OF):
            is_same = now.resolve(name) == today(name)
            return "" if is_same else became("shape", shape, new[name])
        # A macro can stand in for a function's name, but not for its symbol.
        is_symbol = shape.endswith(")") and not shape.startswith("typedef ")
        current = new[name] if is_symbol else new.get(now.resolve(name), "")
        if now.resolve(current) != today(shape):
            return became("shape", shape, current)
        ours = {m: now.resolve(s) for m, s in new_members.get(now.resolve(name), {}).items()}
        return _member_difference(ours, {m: today(s) for m, s in old_members.get(name, {}).items()})

    for name, shape in old.items():
        if "." in name:
            continue
        if name in new and (detail := difference(name, shape)):
            yield Change(Topic.LAYOUT, Verb.CHANGED, name, detail, needs_rebuild=True)
        elif name not in new and not shape.startswith(ALIAS_OF):
            yield Change(Topic.LAYOUT, Verb.REMOVED, name, needs_rebuild=True)


def _member_difference(new: dict[str, str], old: dict[str, str]) -> str:
    findings = {
        "gains": [each for each in new if each not in old],
        "loses": [each for each in old if each not in new],
        "has another type for": [each for each in old if new.get(each, old[each]) != old[each]],
    }
    said = "; ".join(f"{what} {', '.join(found)}" for what, found in findings.items() if found)
    return said or ("" if list(new) == list(old) else "has its members in another order")
