"""Each operation as an MCP tool.

Schemas keep to what every client accepts: no references, unions, formats or open properties, one
type for each node, and all else said in the descriptions.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from codegen import names
from codegen.errors import Place, SpecError
from codegen.model import (
    INTEGERS,
    Collection,
    EnumType,
    Field,
    Format,
    HostKind,
    ObjectType,
    Operation,
    Risk,
    Scalar,
    Value,
)
from codegen.prose import describe_input, describe_operation, sentences

Schema = dict[str, Any]

_ARGUMENT_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_SCALARS = {
    **dict.fromkeys(INTEGERS, ("integer", "")),
    Scalar.BOOL: ("boolean", ""),
    Scalar.DOUBLE: ("number", ""),
    Scalar.STRING: ("string", ""),
    Scalar.BYTES: ("string", ""),
    Scalar.TIME: ("string", "An RFC 3339 time, such as 2026-01-31T12:00:00Z"),
    Scalar.DURATION: ("string", "Seconds followed by s, such as 1.5s"),
    Scalar.JSON: ("string", "Any value, written as JSON"),
    Scalar.JSON_OBJECT: ("object", "An object with any members"),
}
_ENCODING = {
    "type": "string",
    "enum": ["utf8", "base64"],
    "description": 'How the bytes beside this are written. Default: "utf8", which is plain text.',
}
_WAIT = {
    "type": "integer",
    "description": "Milliseconds to collect events before hanging up. Default: 45000.",
}
_STREAM_NOTE = (
    "Returns {events, finished} when the stream ends or after waitMs; finished is false if it was"
    " still going, and what it sends after that is lost"
)


@dataclass(frozen=True)
class Tool:
    name: str
    operation: Operation
    definition: Schema

    @property
    def function(self) -> str:
        return names.function(self.operation.traits.id)


def make_tools(operations: list[Operation]) -> list[Tool]:
    return [tool for each in operations if each.has_tool for tool in _tools(each)]


def risk_of(definition: Schema) -> Risk:
    hints = definition["annotations"]
    if hints["readOnlyHint"]:
        return Risk.READ
    return Risk.DESTRUCTIVE if hints["destructiveHint"] else Risk.WRITE


def walk_arguments(schema: Schema, path: str = "") -> Iterator[tuple[str, Schema, bool]]:
    """All that is inside a schema: its path, its own schema, and whether it is required."""
    if "items" in schema:
        yield f"{path}[]", schema["items"], False
        yield from walk_arguments(schema["items"], f"{path}[]")
    for name, inner in schema.get("properties", {}).items():
        inner_path = f"{path}.{name}" if path else name
        yield inner_path, inner, name in schema.get("required", ())
        yield from walk_arguments(inner, inner_path)


def sandbox_argument(place: Place) -> Field:
    value = Value(Scalar.STRING, "The id of the sandbox, which must be running")
    return Field("sandboxID", "sandbox.id", value, place, required=True)


def flattened_body(operation: Operation) -> ObjectType | None:
    """The request's body, if its fields stand among the tool's own arguments."""
    type_ = operation.sends.value.type if operation.sends.value else None
    return type_ if isinstance(type_, ObjectType) and not type_.discriminator else None


def object_schema(fields: list[Field]) -> Schema:
    return _object(fields, ())


def _tools(operation: Operation) -> list[Tool]:
    """Its tool, then the same again under each of its former names."""
    tool = _tool(operation)
    notice = {"description": f"Deprecated: this is now called {tool.name}."}
    former = [names.snake(id_) for id_ in operation.traits.former_ids]
    aliases = [Tool(name, operation, tool.definition | notice | {"name": name}) for name in former]
    return [tool, *aliases]


def _tool(operation: Operation) -> Tool:
    traits = operation.traits
    name = names.snake(traits.id)
    definition = {
        "name": name,
        "title": traits.title or traits.id,
        "description": sentences(describe_operation(operation), _result_note(operation)),
        "inputSchema": _input_schema(operation),
        "annotations": {
            "readOnlyHint": traits.risk is Risk.READ,
            "destructiveHint": traits.risk is Risk.DESTRUCTIVE,
            "idempotentHint": traits.resendable,
            "openWorldHint": traits.open_world,
        },
    }
    return Tool(name, operation, definition)


def _result_note(operation: Operation) -> str:
    if operation.receives.is_stream:
        return _STREAM_NOTE
    if operation.receives.format is Format.BYTES:
        return "Returns content, as text or as base64, whichever encoding says"
    return ""


def _arguments(operation: Operation) -> list[Field]:
    fields = [sandbox_argument(operation.place)] if operation.host.kind is HostKind.SANDBOX else []
    fields += [each.field for each in operation.inputs if each.in_tool]
    if body := flattened_body(operation):
        return fields + body.fields
    if operation.sends.format is Format.BYTES:
        content = Value(Scalar.BYTES, "The file's whole contents")
        return [*fields, Field("content", "body", content, operation.place, required=True)]
    if operation.sends.value:
        return [*fields, Field("body", "body", operation.sends.value, operation.place, True)]
    return fields


def _input_schema(operation: Operation) -> Schema:
    arguments = _arguments(operation)
    scope = names.Scope("tool argument")
    for field in arguments:
        scope.claim(field.name, field.place)
    schema = _object(arguments, ())
    if operation.receives.is_stream:
        schema["properties"][scope.claim("waitMs", operation.place)] = _WAIT
    for parameter in operation.inputs:
        if parameter.needed_by_tool:
            schema.setdefault("required", []).append(parameter.field.name)
    return schema


def _object(fields: list[Field], outer: tuple[ObjectType, ...]) -> Schema:
    properties = {}
    for field in fields:
        if not _ARGUMENT_NAME.fullmatch(field.name):
            problem = "MCP clients want 1 to 64 ASCII letters, digits, _, . or - as a name"
            raise SpecError(field.place, f"{problem}, not {field.name!a}")
        properties[field.name] = _schema(field.value, outer, _exclusion(field, fields))
    if any(field.value.type is Scalar.BYTES for field in fields):
        if "encoding" in properties:
            raise SpecError(fields[0].place, "a field beside bytes cannot be named encoding")
        properties["encoding"] = _ENCODING
    required = [field.name for field in fields if field.required]
    return {"type": "object", "properties": properties} | (
        {"required": required} if required else {}
    )


def _exclusion(field: Field, fields: list[Field]) -> str:
    rivals = [each.name for each in fields if each.oneof == field.oneof and each is not field]
    return f"Not together with {' or '.join(rivals)}" if field.oneof and rivals else ""


def _union(union: ObjectType, outer: tuple[ObjectType, ...]) -> Schema:
    """One object with every variant's properties, each saying which tags it is for."""
    tags = [variant.name for variant in union.fields]
    properties: Schema = {
        union.discriminator: {"type": "string", "enum": tags, "description": "Which kind it is."}
    }
    uses: dict[str, list[str]] = {}
    for variant in union.fields:
        assert isinstance(variant.value.type, ObjectType)
        schema = _object(variant.value.type.fields, outer)
        for name, property_ in schema["properties"].items():
            properties.setdefault(name, dict(property_))
            need = "Required" if name in schema.get("required", ()) else "Optional"
            uses.setdefault(name, []).append(f"{need} if {union.discriminator} is {variant.name}")
    for name, notes in uses.items():
        properties[name]["description"] = sentences(properties[name].get("description", ""), *notes)
    return {"type": "object", "properties": properties, "required": [union.discriminator]}


def _sketch(schema: Schema) -> Any:
    """A schema's shape in a few words, for a map, whose values no client lets us declare."""
    if schema["type"] == "array":
        return [_sketch(schema["items"])]
    if schema["type"] == "object" and schema["properties"]:
        return {name: _sketch(each) for name, each in schema["properties"].items()}
    return "|".join(schema.get("enum", [schema["type"]]))


def _shape(value: Value, outer: tuple[ObjectType, ...]) -> tuple[Schema, str]:
    """A value's schema with no description, and a remark on what that cannot say."""
    type_ = value.type
    if isinstance(type_, Scalar):
        kind, remark = _SCALARS[type_]
        return {"type": kind} | ({"properties": {}} if kind == "object" else {}), remark
    if isinstance(type_, EnumType):
        return {"type": "string", "enum": [each.text for each in type_.choices if each.number]}, ""
    if isinstance(type_, Collection):
        item = _shape(type_.item, outer)[0]
        if not type_.is_map:
            return {"type": "array", "items": item}, ""
        sketch = json.dumps(_sketch(item), separators=(",", ":")).strip('"')
        return {"type": "object", "properties": {}}, f"Any keys, each with a value of type {sketch}"
    if type_ in outer:
        return {"type": "object", "properties": {}}, "It has the shape of the object around it"
    if type_.discriminator:
        return _union(type_, (*outer, type_)), ""
    return _object(type_.fields, (*outer, type_)), ""


def _schema(value: Value, outer: tuple[ObjectType, ...], note: str) -> Schema:
    schema, remark = _shape(value, outer)
    description = sentences(describe_input(value), remark, note)
    return schema | {"description": description} if description else schema
