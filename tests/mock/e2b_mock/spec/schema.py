"""Checks values against OpenAPI 3.0 schemas whose references have been replaced."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

from jsonschema import Draft4Validator, ValidationError, validators

from ..clock import parse_time
from ..ids import is_uuid

Schema = dict[str, Any]
_Keyword = Callable[[Any, Any, Any, Schema], Iterable[ValidationError]]

_LONGEST_MESSAGE = 300
_INTEGER_RANGES = {
    "int32": range(-(2**31), 2**31),
    "uint32": range(2**32),
    "int64": range(-(2**63), 2**63),
    "uint64": range(2**64),
}
_TEXT_FORMATS: dict[str, Callable[[str], bool]] = {
    "date-time": lambda text: parse_time(text) is not None,
    "uri": lambda text: bool(urlsplit(text).scheme),
    "uuid": is_uuid,
}


def problems(schema: Schema, value: object, place: str) -> list[str]:
    return [
        f"{'.'.join([place, *map(str, error.absolute_path)])}: {error.message[:_LONGEST_MESSAGE]}"
        for error in _Validator(schema).iter_errors(value)
    ]


def undeclared(schema: Schema, value: object, place: str) -> Iterator[str]:
    """Yields the fields that the schema allows only by not mentioning them."""
    parts = list(_parts(schema))
    if isinstance(value, list):
        items = {"allOf": [part["items"] for part in parts if "items" in part]}
        for item in value:
            yield from undeclared(items, item, f"{place}[]")
    elif isinstance(value, dict):
        fields = {name: one for part in parts for name, one in part.get("properties", {}).items()}
        rest = [part["additionalProperties"] for part in parts if "additionalProperties" in part]
        for name, member in value.items():
            inner = fields.get(name, rest[0] if rest else None)
            if isinstance(inner, dict):
                yield from undeclared(inner, member, f"{place}.{name}")
            elif fields and not rest:
                yield f"{place}.{name}"


def example(schema: Schema) -> Any:
    """Makes up the plainest value of the schema's shape."""
    if "enum" in schema:
        return schema["enum"][0]
    if choices := schema.get("oneOf") or schema.get("anyOf"):
        return example(choices[0])
    if parts := [example(part) for part in schema.get("allOf", [])]:
        return parts[0] if len(parts) == 1 else {k: v for part in parts for k, v in part.items()}
    return _plain_example(schema)


def _plain_example(schema: Schema) -> Any:
    match schema.get("type"), schema.get("format"):
        case "array", _:
            return [example(schema["items"])] * schema.get("minItems", 0)
        case "boolean", _:
            return False
        case (("integer" | "number"), _):
            return schema.get("minimum", 0)
        case "string", "date-time":
            return "1970-01-01T00:00:00Z"
        case "string", "uuid":
            return "00000000-0000-0000-0000-000000000000"
        case "string", "uri":
            return "http://localhost/"
        case "string", _:
            return "x" * schema.get("minLength", 0)
    fields = schema.get("properties", {})
    return {name: example(fields.get(name, {})) for name in schema.get("required", [])}


def _parts(schema: Schema) -> Iterator[Schema]:
    yield schema
    for keyword in ("allOf", "oneOf", "anyOf"):
        for part in schema.get(keyword, []):
            yield from _parts(part)


def _fits(value: object, form: str) -> bool:
    if isinstance(value, int) and form in _INTEGER_RANGES:
        return value in _INTEGER_RANGES[form]
    try:
        return not isinstance(value, str) or form not in _TEXT_FORMATS or _TEXT_FORMATS[form](value)
    except ValueError:
        return False


def _format(_: Any, form: str, value: object, __: Schema) -> Iterator[ValidationError]:
    if not _fits(value, form):
        yield ValidationError(f"{value!r} is not a valid {form}")


def _pattern(_: Any, pattern: str, value: object, __: Schema) -> Iterator[ValidationError]:
    # Python's $ would let a final line break through.
    if isinstance(value, str) and not re.search(re.sub(r"\$$", r"\\Z", pattern), value):
        yield ValidationError(f"{value!r} does not match {pattern}")


def _unless_null(keyword: str) -> _Keyword:
    check: _Keyword = Draft4Validator.VALIDATORS[keyword]

    def checked(validator: Any, rule: Any, value: Any, schema: Schema) -> Iterable[ValidationError]:
        if value is None and schema.get("nullable"):
            return ()
        return check(validator, rule, value, schema)

    return checked


_extend: Callable[..., Any] = validators.extend
_Validator = _extend(
    Draft4Validator,
    {"format": _format, "pattern": _pattern}
    | {keyword: _unless_null(keyword) for keyword in ("type", "enum", "allOf", "oneOf", "anyOf")},
)
