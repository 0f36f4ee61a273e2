"""The shared library's soname, which changes whenever a compiled program would not fit it."""

import hashlib
from dataclasses import dataclass, replace

from codegen.changes.change import Change, Topic
from codegen.lock.contents import Lock


@dataclass(frozen=True)
class Soname:
    """What follows `libe2b.so.`, before and after an update."""

    before: str
    after: str


def with_soname(new: Lock, locked: Lock, changes: list[Change]) -> Lock:
    if not locked.soname:
        return replace(new, soname=1)
    # A lock of version 1 knows no handwritten layout, and so cannot vouch for them.
    is_unknown = bool(new.handwritten) and not locked.handwritten
    if is_unknown or any(each.topic is Topic.LAYOUT for each in changes):
        return replace(new, soname=locked.soname + 1, raised_for=_digest(new))
    return replace(new, soname=locked.soname, raised_for=locked.raised_for)


def unlocked_version(new: Lock, locked: Lock) -> str:
    """For a build that leaves the lock alone. Two of them can differ from it in different ways,
    so a number would not tell them apart."""
    if _digest(new) == _digest(locked):
        return str(locked.soname)
    return f"{locked.soname}-{_digest(new)}"


def _digest(lock: Lock) -> str:
    return hashlib.sha256(repr(list(lock.declarations.items())).encode()).hexdigest()[:8]
