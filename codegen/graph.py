"""Walking from operations to the types that they use."""

from collections.abc import Iterable

from codegen.model import Collection, NamedType, ObjectType, Operation, Scalar, Value


def sent(operation: Operation) -> list[Value]:
    body = [operation.sends.value] if operation.sends.value else []
    return [*(each.field.value for each in operation.inputs), *body]


def received(operation: Operation) -> list[Value]:
    body = [operation.receives.value] if operation.receives.value else []
    return [*(each.field.value for each in operation.response_headers), *body]


def reachable(values: Iterable[Value]) -> list[NamedType]:
    """In the order of their stems."""
    found: dict[NamedType, None] = {}
    waiting = [value.type for value in values]
    while waiting:
        type_ = waiting.pop()
        if isinstance(type_, Collection):
            waiting.append(type_.item.type)
        elif not isinstance(type_, Scalar) and type_ not in found:
            found[type_] = None
            if isinstance(type_, ObjectType):
                waiting += [field.value.type for field in type_.fields]
    return sorted(found, key=lambda each: each.stem)


def named_types(operations: Iterable[Operation]) -> list[NamedType]:
    return reachable(value for each in operations for value in (*sent(each), *received(each)))
