"""Which values of a path parameter would turn one route into another."""

from collections import defaultdict

from codegen.model import Location, Operation, Parameter


class Routes:
    def __init__(self, operations: list[Operation]) -> None:
        # Only routes that begin alike can be mistaken for each other.
        self._similar: dict[tuple[str, str, int, str], list[list[str]]] = defaultdict(list)
        for operation in operations:
            self._similar[_key(operation)].append(operation.path.split("/"))

    def reserved_values(self, operation: Operation, parameter: Parameter) -> list[str]:
        """A sandbox called `metrics` would make `/sandboxes/{id}` into `/sandboxes/metrics`."""
        own = operation.path.split("/")
        placeholder = f"{{{parameter.name}}}"
        if parameter.location is not Location.PATH or placeholder not in own:
            return []
        at = own.index(placeholder)
        return sorted(
            {
                other[at]
                for other in self._similar[_key(operation)]
                if "{" not in other[at] and _wins(other, own, at)
            }
        )


def _key(operation: Operation) -> tuple[str, str, int, str]:
    segments = operation.path.split("/")
    return operation.host.name, operation.method, len(segments), segments[1]


def _wins(other: list[str], own: list[str], at: int) -> bool:
    """Whether a router that prefers literals, from the left, would pick `other` for all of ours."""
    return all(
        theirs == ours or ("{" in theirs and (index > at or "{" in ours))
        for index, (theirs, ours) in enumerate(zip(other, own, strict=True))
        if index != at
    )
