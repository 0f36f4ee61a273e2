"""An operation's parameters and response headers, from its spec and from bindings.yml."""

import re
from dataclasses import replace

from codegen import names
from codegen.errors import SpecError
from codegen.load.bindings import Binding, adjust
from codegen.load.document import Node
from codegen.load.openapi_schemas import Schemas
from codegen.model import (
    Collection,
    Encoding,
    EnumType,
    Field,
    Location,
    ObjectType,
    Parameter,
    Rules,
    Scalar,
    Type,
    Value,
)

_STRING_MAP = Collection(Value(Scalar.STRING), is_map=True)
_ADJUSTMENTS = ("rename", "secret", "required", "argument", "tool", "encoding", "description")


def load_parameter(schemas: Schemas, binding: Binding, node: Node) -> Parameter:
    name, location = node["name"].text(), node["in"].choice(Location)
    adjustments = binding.fields[name]
    adjustments.allow_only(*_ADJUSTMENTS)
    return _adjust(_load(schemas, binding, node, name, location), adjustments)


def load_response_header(schemas: Schemas, binding: Binding, name: str, node: Node) -> Parameter:
    adjustments = binding.fields[name]
    adjustments.allow_only("rename", "secret", "description")
    return _adjust(_load(schemas, binding, node, name, Location.RESPONSE), adjustments)


def load_added(schemas: Schemas, binding: Binding, own: list[Parameter]) -> list[Parameter]:
    """What bindings.yml adds, but for any that the spec has since taken up."""
    taken = {(each.location, each.name.lower()) for each in own}
    added = []
    for node in binding.added:
        node.allow_only("in", "name", "schema", *_ADJUSTMENTS)
        name, location = node["name"].text(), node["in"].choice(Location)
        if (location, name.lower()) not in taken:
            added.append(_adjust(_load(schemas, binding, node, name, location), node))
    return added


def _load(
    schemas: Schemas, binding: Binding, node: Node, name: str, location: Location
) -> Parameter:
    if "content" in node or node["style"].text("form") not in ("form", "simple"):
        raise node.error("only the form and simple styles of parameter are supported")
    is_header = location in (Location.HEADER, Location.RESPONSE)
    if is_header and not names.is_header_name(name):
        raise node.error(f"{name!r} cannot be a header's name")
    member = names.member(re.sub(r"^[Xx]-", "", name) if is_header else name)
    value = schemas.value(node["schema"], f"{names.snake(binding.traits.id)}_{member}")
    value = replace(
        value,
        doc=node["description"].text(value.doc),
        deprecated=node["deprecated"].flag(value.deprecated),
        provisional=node["x-provisional"].flag(value.provisional),
        nullable=False,
    )
    if location is Location.RESPONSE and isinstance(value.type, EnumType):
        value = replace(value, type=Scalar.STRING)
    required = location is Location.PATH or node["required"].flag()
    field = Field(names.camel(member) if is_header else name, member, value, node.place, required)
    in_tool = location is not Location.HEADER or required
    return Parameter(name, location, field, _encoding(node, name, location, value), in_tool)


def _encoding(node: Node, name: str, location: Location, value: Value) -> Encoding:
    if location is Location.HEADER and name.lower() == "idempotency-key":
        return Encoding.IDEMPOTENCY_KEY
    is_list = location is Location.QUERY and isinstance(value.type, Collection)
    return Encoding.EXPLODED if is_list and node["explode"].flag(True) else Encoding.PLAIN


def _adjust(parameter: Parameter, node: Node) -> Parameter:
    encoding = node["encoding"].choice(Encoding, parameter.encoding.value)
    field = adjust(parameter.field, node)
    value = field.value
    if encoding is Encoding.FILTER:
        value = replace(value, type=_STRING_MAP, rules=Rules(), default=None)
    needed_by_tool = node["tool"].text("") == "required"
    adjusted = replace(
        parameter,
        field=replace(field, name=node["argument"].text(field.name), value=value),
        encoding=encoding,
        in_tool=needed_by_tool or node["tool"].flag(parameter.in_tool or "argument" in node),
        needed_by_tool=needed_by_tool,
    )
    return _checked(adjusted)


def _is_simple(type_: Type) -> bool:
    opaque = (Scalar.BYTES, Scalar.JSON, Scalar.JSON_OBJECT)
    return not isinstance(type_, ObjectType | Collection) and type_ not in opaque


def _fits(parameter: Parameter) -> bool:
    type_, location = parameter.field.value.type, parameter.location
    if parameter.encoding in (Encoding.FILTER, Encoding.PREFIXED):
        home = Location.QUERY if parameter.encoding is Encoding.FILTER else Location.HEADER
        is_map = isinstance(type_, Collection) and type_.is_map and type_.item.type is Scalar.STRING
        return is_map and location is home
    if parameter.encoding in (Encoding.BASIC_USER, Encoding.IDEMPOTENCY_KEY):
        return type_ is Scalar.STRING and location is Location.HEADER
    if isinstance(type_, Collection):
        return location is Location.QUERY and not type_.is_map and _is_simple(type_.item.type)
    return _is_simple(type_)


def _checked(parameter: Parameter) -> Parameter:
    if not _fits(parameter):
        raise SpecError(
            parameter.field.place,
            f"a {parameter.location.value} parameter of this type is not supported"
            f" with the encoding {parameter.encoding.value}",
        )
    return parameter
