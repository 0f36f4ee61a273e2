"""Changes to operations, with their parameters and bodies."""

from collections.abc import Iterator
from dataclasses import replace

from codegen import names
from codegen.changes.change import KEPT, Breaks, Change, Topic, Verb, became
from codegen.changes.fields import Use, field_changes
from codegen.lock.matching import match_operations, match_parameters
from codegen.model import Field, LeftOut, Location, ObjectType, Operation, Parameter


def callers(operation: Operation) -> Breaks:
    return Breaks.BOTH if operation.has_tool else Breaks.C


def operation_changes(
    new: list[Operation], old: list[Operation], left_out: list[LeftOut]
) -> Iterator[Change]:
    reasons = {each.route: each.reason for each in left_out}

    def why_gone(operation: Operation) -> str:
        reason = reasons.get(
            (operation.host.name, names.route_key(operation.method, operation.path))
        )
        return f". {reason}" if reason else ""

    for ours, theirs in match_operations(new, old):
        if ours and theirs:
            yield from _own_changes(ours, theirs, why_gone(theirs))
            yield from _credential_changes(ours, theirs)
            yield from _parameter_changes(ours, theirs)
            yield from _body_changes(ours, theirs)
        elif ours:
            yield _change(Verb.ADDED, ours, ours.route)
        elif theirs:
            yield _change(Verb.REMOVED, theirs, theirs.route + why_gone(theirs), callers(theirs))


def _change(
    verb: Verb, operation: Operation, detail: str, breaks: Breaks = Breaks.NOTHING
) -> Change:
    return Change(Topic.OPERATION, verb, operation.traits.id, detail, breaks, bool(breaks))


def _own_changes(new: Operation, old: Operation, why_gone: str) -> Iterator[Change]:
    if new.traits.id != old.traits.id:
        has_alias = old.traits.id in new.traits.former_ids
        detail = became("id", old.traits.id, new.traits.id)
        breaks = callers(old).only_if(not has_alias)
        yield replace(_change(Verb.CHANGED, new, detail, breaks), needs_rebuild=True)
    if new.kept and not old.kept:
        yield _change(Verb.DEPRECATED, new, KEPT + why_gone)
    elif new.deprecated and not old.deprecated:
        yield _change(Verb.DEPRECATED, new, "")
    elif old.deprecated and not new.deprecated:
        yield _change(Verb.CHANGED, new, "no longer deprecated")
    if new.route != old.route:
        yield _change(Verb.CHANGED, new, became("route", old.route, new.route))
    if old.traits.paging and not new.traits.paging:
        yield _change(Verb.CHANGED, new, "no longer paged", Breaks.C)


def _credential_changes(new: Operation, old: Operation) -> Iterator[Change]:
    for each in new.credentials:
        is_new = all(each.variable != other.variable for other in old.credentials)
        if each not in old.credentials:
            detail = f"now needs the header {each.header.name}, from {each.variable}"
            yield Change(
                Topic.OPERATION, Verb.CHANGED, new.traits.id, detail, callers(old).only_if(is_new)
            )
    for each in old.credentials:
        if all(each.header != other.header for other in new.credentials):
            yield _change(Verb.CHANGED, new, f"no longer needs the header {each.header.name}")
    if old.anonymous != new.anonymous:
        needs = "no longer needs" if new.anonymous else "now needs"
        yield _change(Verb.CHANGED, new, f"{needs} its host's key or token")


def _parameter_changes(new: Operation, old: Operation) -> Iterator[Change]:
    for ours, theirs in match_parameters(new, old):
        either = theirs or ours
        assert either
        users = callers(old) if either.in_tool else Breaks.C
        use = Use(receivers=users) if either.location is Location.RESPONSE else Use(senders=users)
        yield from field_changes(new.traits.id, _field_of(ours), _field_of(theirs), use)
        if ours and theirs and _on_the_wire(ours) != _on_the_wire(theirs):
            detail = became("sent as", _on_the_wire(theirs), _on_the_wire(ours))
            yield Change(Topic.FIELD, Verb.CHANGED, f"{new.traits.id}.{ours.field.name}", detail)


def _field_of(parameter: Parameter | None) -> Field | None:
    return parameter.field if parameter else None


def _on_the_wire(parameter: Parameter) -> str:
    name = "segment" if parameter.location is Location.PATH else parameter.name
    return f"{parameter.location.value} {name} ({parameter.encoding.value})"


def _body_changes(new: Operation, old: Operation) -> Iterator[Change]:
    owner, users = new.traits.id, callers(old)
    yield from field_changes(owner, _request_body(new), _request_body(old), Use(senders=users))
    yield from field_changes(owner, _reply_body(new), _reply_body(old), Use(receivers=users))


def _request_body(operation: Operation) -> Field | None:
    """An object is as needed as its fields are."""
    if not (value := operation.sends.value):
        return None
    type_ = value.type
    is_needed = not isinstance(type_, ObjectType) or any(each.required for each in type_.fields)
    return Field("(request body)", "body", value, operation.place, is_needed)


def _reply_body(operation: Operation) -> Field | None:
    value = operation.receives.value
    return Field("(reply body)", "body", value, operation.place) if value else None
