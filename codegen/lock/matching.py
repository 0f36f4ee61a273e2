"""Which part of a locked interface each part of a new one continues."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from codegen import names
from codegen.model import Choice, Field, Location, Operation, Parameter

_T = TypeVar("_T")
# The new part and the locked one. An addition lacks the second, and a removal the first.
Pair = tuple[_T | None, _T | None]


def match(new: Sequence[_T], old: Sequence[_T], *keys: Callable[[_T], Hashable]) -> list[Pair[_T]]:
    """Pairs parts off by each key in turn. The old order stands, and additions come last."""
    partners: dict[int, _T] = {}
    unmatched = list(new)
    for key in keys:
        free = {key(each): index for index, each in enumerate(old) if index not in partners}
        candidates, unmatched = unmatched, []
        for each in candidates:
            if key(each) in free:
                partners[free.pop(key(each))] = each
            else:
                unmatched.append(each)
    pairs: list[Pair[_T]] = [(partners.get(index), each) for index, each in enumerate(old)]
    return pairs + [(each, None) for each in unmatched]


def match_operations(new: list[Operation], old: list[Operation]) -> list[Pair[Operation]]:
    renamed = {former: each.traits.id for each in new for former in each.traits.former_ids}
    return match(
        new,
        old,
        lambda each: renamed.get(each.traits.id, each.traits.id),
        lambda each: (each.host.name, names.route_key(each.method, each.path)),
    )


def match_parameters(new: Operation, old: Operation) -> list[Pair[Parameter]]:
    """On the wire, a path parameter has a position and no name."""
    positions = {
        id(each): index
        for operation in (new, old)
        for index, each in enumerate(operation.parameters)
        if each.location is Location.PATH
    }
    return match(
        new.parameters,
        old.parameters,
        lambda each: (each.location, each.name),
        lambda each: (each.location is Location.RESPONSE, each.field.member),
        lambda each: positions.get(id(each), each),
    )


def match_fields(new: list[Field], old: list[Field]) -> list[Pair[Field]]:
    return match(new, old, lambda each: each.name, lambda each: each.member)


def match_choices(new: list[Choice], old: list[Choice]) -> list[Pair[Choice]]:
    return match(new, old, lambda each: each.text, lambda each: names.snake(each.text))
