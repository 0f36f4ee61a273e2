"""The one way in which the generator refuses its input."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """Somewhere in a spec file."""

    file: str
    line: int = 0
    path: str = ""

    def __str__(self) -> str:
        position = f"{self.file}:{self.line}" if self.line else self.file
        return f"{position}: {self.path}" if self.path else position


class SpecError(Exception):
    """A spec that is broken, or that says something we cannot express."""

    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(f"{place}: {problem}")
