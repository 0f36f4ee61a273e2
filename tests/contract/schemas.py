"""One form of schema for OpenAPI and protobuf alike: JSON Schema with nothing left to look up.

Two keywords are added. `secret` marks a value that no tool may show, and `choices` lists groups of
properties of which at most one can be set.
"""

from typing import Any

from google.protobuf.descriptor import Descriptor, FieldDescriptor

Json = dict[str, Any]
Schema = dict[str, Any]

BYTES: Schema = {"type": "string", "format": "byte"}
TEXT: Schema = {"type": "string"}

_PROTOBUF_SCALARS = {
    FieldDescriptor.CPPTYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.CPPTYPE_DOUBLE: {"type": "number"},
    FieldDescriptor.CPPTYPE_FLOAT: {"type": "number", "enum": [0.5, 0, -1024]},
    FieldDescriptor.CPPTYPE_INT32: {"type": "integer", "format": "int32"},
    FieldDescriptor.CPPTYPE_INT64: {"type": "integer", "format": "int64"},
    FieldDescriptor.CPPTYPE_STRING: TEXT,
    FieldDescriptor.CPPTYPE_UINT32: {"type": "integer", "format": "uint32"},
    FieldDescriptor.CPPTYPE_UINT64: {"type": "integer", "format": "uint64"},
}


def map_values(schema: Schema) -> Schema | None:
    """The schema of a map's values, or None if this is not a map."""
    return schema.get("additionalProperties") or None


def inlined(node: Any, document: Json) -> Any:
    """Replaces each `$ref` with its target, and each `allOf` with the sum of its parts."""
    if isinstance(node, list):
        return [inlined(item, document) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        return inlined(document["components"][section][name], document)
    node = {key: inlined(value, document) for key, value in node.items()}
    return merged(*node.pop("allOf"), node) if "allOf" in node else node


def merged(*parts: Schema) -> Schema:
    whole = {key: value for part in parts for key, value in part.items()}
    if "properties" in whole:
        whole["properties"] = {
            k: v for part in parts for k, v in part.get("properties", {}).items()
        }
        for key in ("required", "choices"):
            whole[key] = [item for part in parts for item in part.get(key, [])]
    return whole


def of_message(message: Descriptor, remarks: dict[str, Json]) -> Schema:
    """`remarks` is what bindings.yml says, by `Message.field`."""
    if message.full_name == "google.protobuf.Timestamp":
        return {"type": "string", "format": "date-time"}
    if message.full_name == "google.protobuf.Duration":
        return {"type": "string", "format": "protobuf-duration"}
    if message.full_name == "google.protobuf.Struct":
        return {"type": "object"}
    if message.full_name == "google.protobuf.Value":
        return {}
    if message.file.name == "google/protobuf/wrappers.proto":
        return _of_value(message.fields[0], remarks)
    required = [
        field.json_name
        for field in message.fields
        if remarks.get(f"{message.name}.{field.json_name}", {}).get("required")
    ]
    # An `optional` field is alone in a oneof of its own.
    oneofs = [oneof.fields for oneof in message.oneofs if len(oneof.fields) > 1]
    return {
        "type": "object",
        "properties": {
            field.json_name: _of_field(field, remarks, field.json_name in required)
            for field in message.fields
        },
        "required": required,
        "choices": [[field.json_name for field in fields] for fields in oneofs],
    }


def _of_field(field: FieldDescriptor, remarks: dict[str, Json], is_required: bool) -> Schema:
    if field.message_type and field.message_type.GetOptions().map_entry:
        values = _of_value(field.message_type.fields_by_name["value"], remarks)
        return {"type": "object", "additionalProperties": values}
    schema = _of_value(field, remarks)
    if field.label == FieldDescriptor.LABEL_REPEATED:
        return {"type": "array", "items": schema}
    # Protobuf cannot tell an empty string from a missing one.
    return schema | {"minLength": 1} if is_required and schema == TEXT else schema


def _of_value(field: FieldDescriptor, remarks: dict[str, Json]) -> Schema:
    if field.message_type:
        return of_message(field.message_type, remarks)
    if field.enum_type:
        return TEXT | {"enum": [value.name for value in field.enum_type.values if value.number]}
    return BYTES if field.type == FieldDescriptor.TYPE_BYTES else _PROTOBUF_SCALARS[field.cpp_type]
