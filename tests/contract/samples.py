"""Values that a schema allows: those at its edges, and random ones."""

import functools
import sys
from datetime import datetime, timedelta, timezone
from decimal import Decimal
from random import Random
from typing import Any

from hypothesis import find, settings
from hypothesis import strategies as st

from contract.schemas import Json, Schema, map_values
from contract.variants import combined, is_container
from support.driver import encoded

_INTEGER_RANGES = {
    "int32": (-(2**31), 2**31 - 1),
    "int64": (-(2**63), 2**63 - 1),
    "uint32": (0, 2**32 - 1),
    "uint64": (0, 2**64 - 1),
}
_AWKWARD_CHARACTERS = '\0\x1f\x7f"\\/\né\u2028\uffff😀\U0010ffff'
_EDGE_TEXTS = ["", "\0", _AWKWARD_CHARACTERS]
_EDGE_NUMBERS = [0, 0.1, 5e-324, sys.float_info.max, -sys.float_info.max]
_EDGE_TIMES = ["0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z", "9999-12-31T23:59:59.999999999Z"]
_EDGE_DURATIONS = ["0s", "-0.000000001s", "1.500s", "-315576000000s", "315576000000.999999999s"]
_EDGE_BYTES = [b"", b"\0", bytes(range(256))]
_EDGE_OBJECTS = [{}, {"\0😀": [None, False, 0, "", {}, [], -(2**63), 2**64 - 1, 0.1]}]

_CHARACTERS = st.sampled_from(_AWKWARD_CHARACTERS) | st.characters(blacklist_categories=["Cs"])
_TEXTS = st.text(_CHARACTERS, max_size=8)
_NUMBERS = st.floats(allow_nan=False, allow_infinity=False)
_SCALARS = st.none() | st.booleans() | st.integers() | _NUMBERS | _TEXTS
_FREE_OBJECTS = st.dictionaries(_TEXTS, _SCALARS | st.lists(_SCALARS, max_size=2), max_size=2)
_ZONES = st.integers(-14 * 60, 14 * 60).map(lambda minutes: timezone(timedelta(minutes=minutes)))
_TIMES = st.datetimes(datetime(2, 1, 1), datetime(9998, 1, 1), timezones=_ZONES).map(
    datetime.isoformat
)


def edge_values(schema: Schema, place: str = "") -> list[Any]:
    """Between them, they give each field each of its edge values, null and empty included."""
    if not is_container(schema):
        values = _scalar_edges(schema)
    else:
        values = combined(schema, place, edge_values) + _emptiest(schema)
    return [*values, None] if schema.get("nullable") else values


def _emptiest(schema: Schema) -> list[Any]:
    if "oneOf" in schema:
        return []
    if "items" in schema:
        return [[]]
    return [
        {name: edge_values(schema["properties"][name])[0] for name in schema.get("required", [])}
    ]


def _scalar_edges(schema: Schema) -> list[Any]:
    if "enum" in schema:
        return schema["enum"]
    if schema.get("type") == "integer":
        lowest, highest = _integer_range(schema)
        return sorted({lowest, max(lowest, 0), highest})
    if schema.get("type") == "string":
        return _string_edges(schema)
    return {"boolean": [False, True], "number": _EDGE_NUMBERS}.get(
        schema.get("type"), _EDGE_OBJECTS
    )


def _string_edges(schema: Schema) -> list[str]:
    if schema.get("format") == "date-time":
        return _EDGE_TIMES
    if schema.get("format") == "protobuf-duration":
        return _EDGE_DURATIONS
    if schema.get("format") == "byte":
        return list(map(encoded, _EDGE_BYTES))
    if "pattern" in schema:
        return [_plainest_match(schema["pattern"])]
    longest = ["😀" * schema["maxLength"]] if "maxLength" in schema else []
    return [text for text in _EDGE_TEXTS if len(text) >= schema.get("minLength", 0)] + longest


def _integer_range(schema: Schema) -> tuple[int, int]:
    lowest, highest = _INTEGER_RANGES[schema.get("format", "int64")]
    return schema.get("minimum", lowest), schema.get("maximum", highest)


def _matches(pattern: str) -> st.SearchStrategy[str]:
    """Python's `$` would let a newline follow."""
    return st.from_regex(pattern.removesuffix("$"), fullmatch=True)


@functools.cache
def _plainest_match(pattern: str) -> str:
    return find(_matches(pattern), bool, settings=settings(database=None), random=Random(0))


def random_values(schema: Schema) -> st.SearchStrategy[Any]:
    values = _containers(schema) if is_container(schema) else _scalars(schema)
    return st.none() | values if schema.get("nullable") else values


def _containers(schema: Schema) -> st.SearchStrategy[Any]:
    if "oneOf" in schema:
        return st.one_of(list(map(random_values, schema["oneOf"])))
    if "items" in schema:
        is_set = schema.get("uniqueItems", False)
        return st.lists(random_values(schema["items"]), max_size=2, unique=is_set)
    if "properties" not in schema:
        return st.dictionaries(_TEXTS, random_values(map_values(schema)), max_size=2)
    optional = {name: random_values(each) for name, each in schema["properties"].items()}
    required = {name: optional.pop(name) for name in schema.get("required", [])}
    objects = st.fixed_dictionaries(required, optional=optional)
    return objects.map(lambda value: _with_one_of_each(value, schema.get("choices", [])))


def _with_one_of_each(value: Json, choices: list[list[str]]) -> Json:
    surplus = [name for group in choices for name in [n for n in group if n in value][1:]]
    return {name: member for name, member in value.items() if name not in surplus}


def _scalars(schema: Schema) -> st.SearchStrategy[Any]:
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if schema.get("type") == "integer":
        return st.integers(*_integer_range(schema))
    if schema.get("type") == "string":
        return _strings(schema)
    return {"boolean": st.booleans(), "number": _NUMBERS}.get(schema.get("type"), _FREE_OBJECTS)


def _strings(schema: Schema) -> st.SearchStrategy[str]:
    if schema.get("format") == "date-time":
        return _TIMES
    if schema.get("format") == "protobuf-duration":
        return st.integers(-(10**15), 10**15).map(lambda count: f"{Decimal(count).scaleb(-6):f}s")
    if schema.get("format") == "byte":
        return st.binary(max_size=8).map(encoded)
    if "pattern" in schema:
        return _matches(schema["pattern"])
    return _TEXTS.filter(lambda text: len(text) >= schema.get("minLength", 0))
