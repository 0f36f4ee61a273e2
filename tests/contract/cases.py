"""The requests to make of an operation."""

from dataclasses import dataclass, replace
from typing import Any

from contract.operations import Operation
from contract.scene import Scene
from contract.schemas import Json, Schema
from contract.stock import Stock
from contract.values import (
    DEMANDED,
    MEANINGFUL,
    PREPARATIONS,
    RIVALS,
    Each,
    Table,
    from_schema,
    look_up,
)
from contract.variants import combined, is_container


@dataclass(frozen=True)
class Case:
    operation: Operation
    label: str
    fields: Json  # A value may still be a function of the scene.
    codec: str = "json"

    def __str__(self) -> str:
        codec = f"-{self.codec}" if self.operation.rpc else ""
        return f"{self.operation.id}-{self.label}{codec}"

    def in_each_codec(self) -> list["Case"]:
        return [replace(self, codec=codec) for codec in self.operation.codecs]

    def scene(self, stock: Stock) -> Scene:
        return Scene(stock, self.operation, needs_terminal=_mentions(self.fields, "pty"))

    def request(self, scene: Scene) -> Json:
        _realised(look_up(PREPARATIONS, self.operation.id), scene)
        return _realised(self.fields, scene)


def with_every_field(operation: Operation, inputs: Schema | None = None) -> list[Case]:
    """As many cases as it takes to send each field, each enum value, and true and false."""
    inputs = inputs or operation.inputs
    inputs = inputs | {"choices": inputs["choices"] + look_up(RIVALS, operation.id, [])}
    variants = _every_value(inputs, operation.id)
    if "messages" in inputs["properties"]:
        variants = [split for fields in variants for split in _one_message_each(fields)]
    return [
        Case(operation, f"every-field-{number}", fields)
        for number, fields in enumerate(variants, 1)
    ]


def with_required_fields(operation: Operation, overrides: Table | None = None) -> Case:
    inputs = operation.inputs
    inputs["required"] += look_up(DEMANDED, operation.id, [])
    return Case(operation, "required-fields", _least_value(inputs, operation.id, overrides or {}))


def _every_value(schema: Schema, place: str) -> list[Any]:
    meaningful = look_up(MEANINGFUL, place)
    # An object from the table would hide any field that its schema gains later.
    if meaningful is not None and "properties" not in schema.get("items", schema):
        return list(meaningful) if isinstance(meaningful, Each) else [meaningful]
    return combined(schema, place, _every_value) if is_container(schema) else from_schema(schema)


def _least_value(schema: Schema, place: str, overrides: Table) -> Any:
    if "properties" not in schema:
        return look_up(overrides, place, _every_value(schema, place)[0])
    names = schema.get("required", []) + [group[0] for group in schema.get("choices", [])]
    properties = schema["properties"]
    return {name: _least_value(properties[name], f"{place}/{name}", overrides) for name in names}


def _one_message_each(fields: Json) -> list[Json]:
    """A stream's first message opens it. The others may not suit one and the same process."""
    opening, *others = fields["messages"]
    return [fields | {"messages": [opening, message]} for message in others]


def _mentions(value: Any, name: str) -> bool:
    if isinstance(value, dict):
        return name in value or _mentions(list(value.values()), name)
    return isinstance(value, list) and any(_mentions(item, name) for item in value)


def _realised(value: Any, scene: Scene) -> Any:
    if isinstance(value, dict):
        return {name: _realised(member, scene) for name, member in value.items()}
    if isinstance(value, list):
        return [_realised(item, scene) for item in value]
    return value(scene) if callable(value) else value
