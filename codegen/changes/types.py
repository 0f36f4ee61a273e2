"""Changes to the types that both locks have. Others come and go with the places that use them."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from codegen import graph
from codegen.changes.change import KEPT, Breaks, Change, Topic, Verb, became
from codegen.changes.fields import Use, field_changes
from codegen.changes.operations import callers
from codegen.lock.matching import match, match_choices, match_fields
from codegen.model import EnumType, NamedType, ObjectType, Operation, Value


def type_changes(new: list[Operation], old: list[Operation]) -> Iterator[Change]:
    senders, receivers = _users(old, graph.sent), _users(old, graph.received)
    for ours, theirs in _match_types(graph.named_types(new), graph.named_types(old)):
        use = Use(senders[theirs], receivers[theirs])
        yield from _name_changes(ours, theirs)
        if isinstance(ours, EnumType) and isinstance(theirs, EnumType):
            yield from _choice_changes(ours, theirs, use)
        elif isinstance(ours, ObjectType) and isinstance(theirs, ObjectType):
            for pair in match_fields(ours.fields, theirs.fields):
                yield from field_changes(ours.label, *pair, use)


def _users(
    operations: list[Operation], values: Callable[[Operation], list[Value]]
) -> dict[NamedType, Breaks]:
    users: dict[NamedType, Breaks] = defaultdict(lambda: Breaks.NOTHING)
    for kind in (Breaks.C, Breaks.TOOLS):
        theirs = (value for each in operations if kind in callers(each) for value in values(each))
        for named in graph.reachable(theirs):
            users[named] |= kind
    return users


def _match_types(new: list[NamedType], old: list[NamedType]) -> list[tuple[NamedType, NamedType]]:
    pairs = match(new, old, lambda each: each.stem, lambda each: (each.namespace, each.label))
    return [(ours, theirs) for ours, theirs in pairs if ours and theirs]


def _name_changes(new: NamedType, old: NamedType) -> Iterator[Change]:
    if new.stem != old.stem:
        detail = became("C name", f"e2b_{old.stem}", f"e2b_{new.stem}")
        breaks = Breaks.C.only_if(old.stem not in new.former_stems)
        yield Change(Topic.TYPE, Verb.CHANGED, new.label, detail, breaks, needs_rebuild=True)
    elif new.label != old.label:
        detail = f"was {old.label}, and is still e2b_{new.stem} in C"
        yield Change(Topic.TYPE, Verb.CHANGED, new.label, detail)


def _choice_changes(new: EnumType, old: EnumType, use: Use) -> Iterator[Change]:
    def change(verb: Verb, text: str, detail: str = "", breaks: Breaks = Breaks.NOTHING) -> Change:
        return Change(Topic.VALUE, verb, f"{new.label}.{text}", detail, breaks, Breaks.C in breaks)

    for ours, theirs in match_choices(new.choices, old.choices):
        if ours and not theirs:
            yield change(Verb.ADDED, ours.text)
        elif theirs and not ours:
            yield change(Verb.REMOVED, theirs.text, breaks=Breaks.C | use.senders)
        elif ours and theirs and ours.number != theirs.number:
            detail = became("number", str(theirs.number), str(ours.number))
            yield change(Verb.CHANGED, ours.text, detail, Breaks.C)
        elif ours and theirs and ours.text != theirs.text:
            detail = became("text", theirs.text, ours.text)
            yield change(Verb.CHANGED, ours.text, detail, use.users & Breaks.TOOLS)
        elif ours and theirs and ours.kept and not theirs.kept:
            yield change(Verb.DEPRECATED, ours.text, KEPT)
