"""New types, with what their locked predecessors promised."""

from dataclasses import replace
from enum import Enum, auto
from itertools import count

from codegen.load.bindings import Bindings
from codegen.lock.descriptions import Descriptions
from codegen.lock.lineage import Lineage
from codegen.lock.matching import match_choices, match_fields
from codegen.model import (
    Choice,
    Collection,
    EnumType,
    Field,
    NamedType,
    ObjectType,
    Scalar,
    Type,
    Value,
)


class Keeping(Enum):
    """Which of the things that the lock has and the specs lack are carried over."""

    NOTHING = auto()
    AS_BEFORE = auto()
    EVERYTHING = auto()

    def keeps(self, was_kept: bool) -> bool:
        return self is Keeping.EVERYTHING or (self is Keeping.AS_BEFORE and was_kept)


class TypeCarrier:
    """Makes a third graph of types, and leaves both the new and the locked one as they are."""

    def __init__(
        self, lineage: Lineage, bindings: Bindings, keeping: Keeping, descriptions: Descriptions
    ) -> None:
        self._descriptions = descriptions
        self._lineage, self._bindings, self._keeping = lineage, bindings, keeping
        self._made: dict[tuple[NamedType | None, NamedType | None], NamedType] = {}
        self.inherited_secrets: set[str] = set()

    def value(self, new: Value, old: Value | None) -> Value:
        was_nullable = old is not None and (old.nullable or old.was_nullable) and not new.nullable
        type_ = self._type(new.type, old.type if old else None)
        return replace(new, type=type_, was_nullable=was_nullable)

    def field(self, new: Field, old: Field | None, owner: str) -> Field:
        member = old.member if old and "rename" not in new.stated else new.member
        value = self.value(new.value, old.value if old else None)
        doc = self._descriptions.choose(
            f"{owner}.{new.name}", value.doc, old.value.doc if old else ""
        )
        return replace(new, member=member, value=replace(value, doc=doc))

    def with_secrecy(self, field: Field, earlier: list[Field], owner: str) -> Field:
        """Only `secret: false` in bindings.yml takes the mark away."""
        is_settled = field.value.holds_secret or "secret" in field.stated
        if is_settled or not any(each.value.holds_secret for each in earlier):
            return field
        self.inherited_secrets.add(f"{owner}.{field.name}")
        return replace(field, value=replace(field.value, secret=True))

    def locked_value(self, old: Value) -> Value:
        """For a place that only the lock has. Its type may live on elsewhere in the specs."""
        return replace(old, type=self._locked_type(old.type))

    def kept_field(self, old: Field) -> Field:
        value = replace(self.locked_value(old.value), kept=True, deprecated=True)
        return replace(old, value=value, required=False)

    def _type(self, new: Type, old: Type | None) -> Type:
        if isinstance(new, Scalar):
            return new
        if isinstance(new, Collection):
            old_item = old.item if isinstance(old, Collection) else None
            return replace(new, item=self.value(new.item, old_item))
        predecessor = self._lineage.predecessor(new, old)
        return self._made.get((new, predecessor)) or self._continue(new, predecessor)

    def _locked_type(self, old: Type) -> Type:
        if isinstance(old, Scalar):
            return old
        if isinstance(old, Collection):
            return replace(old, item=self.locked_value(old.item))
        if heir := self._lineage.heir(old):
            return self._type(heir, old)
        return self._made.get((None, old)) or self._revive(old)

    def _continue(self, new: NamedType, old: NamedType | None) -> NamedType:
        made = self._made[new, old] = replace(new)
        if old and not new.is_renamed and old.stem not in new.former_stems:
            made.stem, made.namespace = old.stem, old.namespace
        elif not new.is_renamed:
            made.stem = self._lineage.free_stem(new.stem)
            if made.stem != new.stem:
                self._bindings.note_guess(f"{new.namespace} {new.label} is named e2b_{made.stem}")
        made.doc = self._descriptions.choose(new.label, new.doc, old.doc if old else "")
        if isinstance(made, EnumType) and isinstance(old, EnumType):
            made.choices = self._choices(made, old)
        if isinstance(made, ObjectType) and isinstance(new, ObjectType):
            made.fields = self._fields(new, old.fields if isinstance(old, ObjectType) else [])
        return made

    def _revive(self, old: NamedType) -> NamedType:
        made = self._made[None, old] = replace(old)
        self._bindings.adjust_type(made)
        if isinstance(made, ObjectType):
            fields = [replace(each, value=self.locked_value(each.value)) for each in made.fields]
            made.fields = [self._adjusted(made, each) for each in fields]
        return made

    def _adjusted(self, owner: ObjectType, field: Field) -> Field:
        return self._bindings.adjust_field(owner.namespace, owner.source, field)

    def _choices(self, new: EnumType, old: EnumType) -> list[Choice]:
        """Protobuf's numbers are the wire's. Others are ours, and never move."""
        fresh = count(max((each.number for each in old.choices), default=0) + 1)
        choices = []
        for ours, theirs in match_choices(new.choices, old.choices):
            if ours and theirs:
                doc = self._descriptions.choose(f"{new.label}.{ours.text}", ours.doc, theirs.doc)
                ours = replace(ours, doc=doc)
            if ours and new.protobuf_name:
                choices.append(ours)
            elif ours:
                choices.append(replace(ours, number=theirs.number if theirs else next(fresh)))
            elif theirs and self._keeping.keeps(theirs.kept):
                choices.append(replace(theirs, kept=True))
        # If a kept value's number has been reused, the runtime must find its new meaning first.
        return sorted(choices, key=lambda each: each.kept)

    def _fields(self, new: ObjectType, old: list[Field]) -> list[Field]:
        pairs = match_fields(new.fields, old)
        earlier = self._earlier_fields(new)
        owner = f"{new.namespace} {new.label}"
        oneofs = {theirs.oneof: ours.oneof for ours, theirs in pairs if ours and theirs}
        fields = []
        for ours, theirs in pairs:
            if ours:
                fields.append(
                    self.with_secrecy(
                        self.field(ours, theirs, new.label), earlier[ours.name], owner
                    )
                )
            elif theirs and self._keeping.keeps(theirs.value.kept) and _has_room(new, theirs):
                kept = self.kept_field(self._adjusted(new, theirs))
                fields.append(replace(kept, oneof=_kept_oneof(theirs.oneof, oneofs, new)))
        # protobuf-c finds a field by searching in the order of their numbers.
        return sorted(fields, key=lambda each: each.wire.number if each.wire else 0)

    def _earlier_fields(self, new: ObjectType) -> dict[str, list[Field]]:
        """For each field, what stood in its place in every ancestor."""
        earlier: dict[str, list[Field]] = {each.name: [] for each in new.fields}
        for ancestor in self._lineage.ancestors(new):
            assert isinstance(ancestor, ObjectType)
            for ours, theirs in match_fields(new.fields, ancestor.fields):
                if ours and theirs:
                    earlier[ours.name].append(theirs)
        return earlier


def _has_room(message: ObjectType, dropped: Field) -> bool:
    """False if its protobuf number has gone to another field."""
    numbers = [each.wire.number for each in message.fields if each.wire]
    return not dropped.wire or dropped.wire.number not in numbers


def _kept_oneof(old: int, renumbered: dict[int, int], owner: ObjectType) -> int:
    """Its rivals' number now. If none of them is left, it takes one that is free."""
    if not old or owner.discriminator:
        return old
    used = [*(each.oneof for each in owner.fields), *renumbered.values()]
    return renumbered.setdefault(old, max(used, default=0) + 1)
