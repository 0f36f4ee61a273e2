"""A description outlives a spec that leaves it out, and none goes unreported."""

from codegen.model import LeftOut

_KEPT = "The spec has no description of this, so the one that we had is kept"
_REPLACED = "The description that we had gives way to another"


class Descriptions:
    def __init__(self) -> None:
        self._notes: set[LeftOut] = set()

    def choose(self, subject: str, new: str, old: str) -> str:
        if old and new.split() != old.split():
            self._notes.add(LeftOut(subject, _REPLACED if new else _KEPT))
        return new or old

    def notes(self) -> list[LeftOut]:
        return sorted(self._notes, key=lambda each: each.what)
