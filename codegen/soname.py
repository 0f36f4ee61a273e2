"""The shared library's soname, which changes whenever a compiled program would not fit it."""

import hashlib
from dataclasses import dataclass

from codegen.changes.change import Change, Topic
from codegen.lock.contents import Lock


@dataclass(frozen=True)
class Soname:
    """What follows `libe2b.so.`, before and after an update."""

    before: str
    after: str


def next_number(new: Lock, locked: Lock, changes: list[Change]) -> int:
    # A lock of version 1 knows no handwritten layout, and so cannot vouch for them.
    is_unknown = bool(new.handwritten) and not locked.handwritten
    has_moved = is_unknown or any(each.topic is Topic.LAYOUT for each in changes)
    return max(1, locked.soname + has_moved)


def unlocked_version(new: Lock, locked: Lock) -> str:
    """For a build that leaves the lock alone. Two of them can differ from it in different ways,
    so a number would not tell them apart."""
    declarations = list(new.declarations.items())
    if declarations == list(locked.declarations.items()):
        return str(locked.soname)
    return f"{locked.soname}-{hashlib.sha256(repr(declarations).encode()).hexdigest()[:8]}"
