"""One line of a change report."""

from dataclasses import dataclass
from enum import Enum, Flag, auto


class Topic(Enum):
    HOST = "Hosts"
    OPERATION = "Operations"
    TYPE = "Types"
    FIELD = "Fields and parameters"
    VALUE = "Enum values"
    TOOL = "Tools"
    C_NAME = "C names"
    LAYOUT = "Layouts and symbols"


class Verb(Enum):
    REMOVED = "removed"
    CHANGED = "changed"
    DEPRECATED = "deprecated"
    ADDED = "added"


class Breaks(Flag):
    NOTHING = 0
    C = auto()
    TOOLS = auto()
    BOTH = C | TOOLS

    def only_if(self, condition: bool) -> "Breaks":
        return self if condition else Breaks.NOTHING


@dataclass(frozen=True)
class Change:
    topic: Topic
    verb: Verb
    subject: str
    detail: str = ""
    breaks: Breaks = Breaks.NOTHING
    # A program that is already compiled does not fit the library after it.
    needs_rebuild: bool = False


KEPT = "no longer in the spec, and kept"


def became(what: str, old: object, new: object) -> str:
    return f"{what}: was {old or 'none'}, now {new or 'none'}"
