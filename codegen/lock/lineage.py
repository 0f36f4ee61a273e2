"""Which locked types each new one descends from, by its name or by where it is used."""

from collections import defaultdict, deque
from itertools import chain, count

from codegen import graph
from codegen.lock.matching import Pair, match_fields, match_parameters
from codegen.model import Collection, EnumType, NamedType, ObjectType, Operation, Type, Value


class Lineage:
    """Each locked type has one heir at most, which takes its C name.

    Where schemas were merged, one new type is heir to several. Where one was split, several new
    types have it for an ancestor, though only one of them is its heir.
    """

    def __init__(self, operations: list[Pair[Operation]]) -> None:
        self._heirs: dict[NamedType, NamedType] = {}
        self._ancestors: dict[NamedType, list[NamedType]] = defaultdict(list)
        self._waiting: deque[tuple[Type, Type]] = deque()
        self._add_namesakes(
            graph.named_types(new for new, _ in operations if new),
            graph.named_types(old for _, old in operations if old),
        )
        for new, old in operations:
            if new and old:
                self._add_operation(new, old)
        while self._waiting:
            self._relate(*self._waiting.popleft())
        self._inherited_stems = {old.stem for old, new in self._heirs.items() if not new.is_renamed}

    def heir(self, old: NamedType) -> NamedType | None:
        return self._heirs.get(old)

    def ancestors(self, new: NamedType) -> list[NamedType]:
        return self._ancestors[new]

    def predecessor(self, new: NamedType, in_place_of: Type | None) -> NamedType | None:
        """The locked type that `new` continues at a place where the lock has `in_place_of`."""
        inherited = [old for old in self._ancestors[new] if self._heirs[old] is new]
        here = [old for old in inherited if old is in_place_of and not new.is_renamed]
        namesakes = [old for old in inherited if old.stem == new.stem]
        return next(iter(here + namesakes + inherited), None)

    def free_stem(self, wanted: str) -> str:
        """A schema that was renamed keeps its C name, even from a newcomer with its old name."""
        candidates = chain([wanted], (f"{wanted}_v{number}" for number in count(2)))
        return next(each for each in candidates if each not in self._inherited_stems)

    def _add_namesakes(self, new: list[NamedType], old: list[NamedType]) -> None:
        by_source = {(each.namespace, each.source): each for each in new if each.source}
        by_stem = {stem: each for each in new for stem in (each.stem, *each.former_stems)}
        for each in old:
            if namesake := by_source.get((each.namespace, each.source)) or by_stem.get(each.stem):
                self._waiting.append((namesake, each))

    def _add_operation(self, new: Operation, old: Operation) -> None:
        self._add_values(new.sends.value, old.sends.value)
        self._add_values(new.receives.value, old.receives.value)
        for ours, theirs in match_parameters(new, old):
            if ours and theirs:
                self._add_values(ours.field.value, theirs.field.value)

    def _add_values(self, new: Value | None, old: Value | None) -> None:
        if new and old:
            self._waiting.append((new.type, old.type))

    def _relate(self, new: Type, old: Type) -> None:
        if isinstance(new, Collection) and isinstance(old, Collection):
            self._add_values(new.item, old.item)
        elif isinstance(new, EnumType) and isinstance(old, EnumType):
            self._record(new, old)
        elif isinstance(new, ObjectType) and isinstance(old, ObjectType) and self._record(new, old):
            for ours, theirs in match_fields(new.fields, old.fields):
                if ours and theirs:
                    self._add_values(ours.value, theirs.value)

    def _record(self, new: NamedType, old: NamedType) -> bool:
        """False if they were known to be related."""
        if old in self._ancestors[new]:
            return False
        self._ancestors[new].append(old)
        self._heirs.setdefault(old, new)
        return True
