"""What an operation's paging refers to."""

from codegen.model import INTEGERS, Collection, Field, ObjectType, Operation, Parameter, Scalar


def position(operation: Operation) -> Parameter | None:
    """The parameter that takes the cursor, or the number of items to skip."""
    paging = operation.traits.paging
    if not paging:
        return None
    types = (Scalar.STRING,) if paging.header or paging.field else INTEGERS
    named = (each for each in operation.inputs if each.name == paging.parameter)
    return next((each for each in named if each.field.value.type in types), None)


def next_cursor(operation: Operation) -> Field | None:
    """The response header or the body's field that has the next page's cursor."""
    paging, body = operation.traits.paging, operation.receives.value
    if not paging:
        return None
    headers = operation.response_headers
    fields = [each.field for each in headers if each.name.lower() == paging.header.lower()]
    if body and isinstance(body.type, ObjectType):
        fields += [each for each in body.type.fields if each.name == paging.field]
    return next((each for each in fields if each.value.type is Scalar.STRING), None)


def fits(operation: Operation) -> bool:
    """Whether the spec has all that bindings.yml says the operation is paged by."""
    paging, body = operation.traits.paging, operation.receives.value
    if not paging or not position(operation):
        return False
    if paging.header or paging.field:
        return next_cursor(operation) is not None
    return body is not None and isinstance(body.type, Collection)
