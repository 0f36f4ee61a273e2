"""The few values of a container that, between them, hold every value of each of its parts."""

from collections.abc import Callable
from typing import Any

from contract.schemas import Json, Schema, map_values

# Gives the values to try for a schema at a place, such as "sandboxes.create/network/allowOut".
ValuesOf = Callable[[Schema, str], list[Any]]


def is_container(schema: Schema) -> bool:
    return any(key in schema for key in ("properties", "items", "oneOf")) or bool(
        map_values(schema)
    )


def combined(schema: Schema, place: str, values_of: ValuesOf) -> list[Any]:
    if "oneOf" in schema:
        return [value for member in schema["oneOf"] for value in values_of(member, place)]
    if "items" in schema:
        return [values_of(schema["items"], place)]
    if "properties" in schema:
        return _objects(schema, place, values_of)
    values = values_of(map_values(schema), place)
    # Some maps are keyed by domain, and the others take any key.
    return [{f"key{index}.example.com": value for index, value in enumerate(values)}]


def _objects(schema: Schema, place: str, values_of: ValuesOf) -> list[Json]:
    """Each slot steps through its own values, so there are as many objects as the longest has."""
    properties, choices = schema["properties"], schema.get("choices", [])
    alone = [[name] for name in properties if not any(name in group for group in choices)]
    slots = [
        [
            (name, value)
            for name in group
            for value in values_of(properties[name], f"{place}/{name}")
        ]
        for group in alone + choices
    ]
    count = max(map(len, slots), default=1)
    return [dict(slot[index % len(slot)] for slot in slots) for index in range(count)]
