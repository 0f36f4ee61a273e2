"""Changes to a field, a parameter or a body."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from codegen.changes.change import KEPT, Breaks, Change, Topic, Verb, became
from codegen.model import INTEGERS, Collection, EnumType, Field, Scalar, Type
from codegen.prose import describe_limits


class _Difference(NamedTuple):
    detail: str
    breaks: Breaks = Breaks.NOTHING
    needs_rebuild: bool = False


@dataclass(frozen=True)
class Use:
    """Who sends a field, and who receives it."""

    senders: Breaks = Breaks.NOTHING
    receivers: Breaks = Breaks.NOTHING

    @property
    def users(self) -> Breaks:
        return self.senders | self.receivers


def field_changes(owner: str, new: Field | None, old: Field | None, use: Use) -> Iterator[Change]:
    def change(verb: Verb, field: Field, difference: _Difference) -> Change:
        return Change(Topic.FIELD, verb, f"{owner}.{field.name}", *difference)

    if new and old:
        if new.value.kept and not old.value.kept:
            yield change(Verb.DEPRECATED, new, _Difference(KEPT))
        elif new.value.deprecated and not old.value.deprecated:
            yield change(Verb.DEPRECATED, new, _Difference(""))
        yield from (change(Verb.CHANGED, new, each) for each in _differences(new, old, use))
    elif new:
        detail = _type_name(new.value.type) + (", required" if new.required else "")
        yield change(Verb.ADDED, new, _Difference(detail, use.senders.only_if(new.required), True))
    elif old:
        yield change(Verb.REMOVED, old, _Difference("", use.users, True))


def _differences(new: Field, old: Field, use: Use) -> Iterator[_Difference]:
    if new.name != old.name:
        yield _Difference(became("name", old.name, new.name), use.users & Breaks.TOOLS)
    if new.member != old.member:
        yield _Difference(became("C name", old.member, new.member), Breaks.C, True)
    if not _is_same_type(new.value.type, old.value.type):
        in_json = Breaks.TOOLS.only_if(_json_type(new.value.type) != _json_type(old.value.type))
        detail = became("type", _type_name(old.value.type), _type_name(new.value.type))
        yield _Difference(detail, Breaks.C | (use.users & in_json), True)
    if new.wire and old.wire and new.wire.number != old.wire.number:
        yield _Difference(became("number", old.wire.number, new.wire.number))
    if describe_limits(new.value) != describe_limits(old.value):
        limits = (describe_limits(each.value).rstrip(".") for each in (old, new))
        yield _Difference(became("default and limits", *limits))
    if not new.value.kept:
        yield from _flag_differences(new, old, use)


def _flag_differences(new: Field, old: Field, use: Use) -> Iterator[_Difference]:
    flags = [
        ("required", new.required, old.required, use.senders),
        ("nullable", new.value.nullable, old.value.nullable, Breaks.NOTHING),
        ("secret", new.value.holds_secret, old.value.holds_secret, use.receivers & Breaks.TOOLS),
    ]
    for word, is_set, was_set, breaks in flags:
        if is_set and not was_set:
            yield _Difference(
                f"now {word}", breaks, word == "nullable" and not old.value.was_nullable
            )
        elif was_set and not is_set:
            yield _Difference(f"no longer {word}")
    if old.value.deprecated and not new.value.deprecated:
        yield _Difference("no longer deprecated")


def _is_same_type(new: Type, old: Type) -> bool:
    if isinstance(new, Collection) and isinstance(old, Collection):
        return new.is_map == old.is_map and _is_same_type(new.item.type, old.item.type)
    if isinstance(new, Scalar | Collection) or isinstance(old, Scalar | Collection):
        return new is old
    return type(new) is type(old) and old.stem in (new.stem, *new.former_stems)


def _type_name(type_: Type) -> str:
    if isinstance(type_, Collection):
        return f"{'map' if type_.is_map else 'list'} of {_type_name(type_.item.type)}"
    return type_.value if isinstance(type_, Scalar) else type_.stem


def _json_type(type_: Type) -> str:
    if isinstance(type_, Collection):
        return f"{'map' if type_.is_map else 'list'} of {_json_type(type_.item.type)}"
    if isinstance(type_, EnumType) or type_ in (Scalar.TIME, Scalar.DURATION):
        return Scalar.STRING.value
    return (
        "integer" if type_ in INTEGERS else type_.value if isinstance(type_, Scalar) else "object"
    )
