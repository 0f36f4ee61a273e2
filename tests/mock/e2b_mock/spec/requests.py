"""Reads a request's parameters and body as its operation declares them."""

import json
import re
from collections.abc import Mapping
from typing import Any, NoReturn

from .operation import Operation
from .schema import Schema, problems


class InvalidRequestError(Exception):
    """The request breaks the spec."""


def read_parameters(
    operation: Operation, given: Mapping[str, Mapping[str, list[str]]]
) -> dict[str, Any]:
    """Types the texts that `given` holds by location and name, and fills in the defaults."""
    values = {}
    for parameter in operation.parameters:
        name, location, schema = parameter["name"], parameter["in"], parameter.get("schema", {})
        place = f"{location} parameter {name}"
        if texts := given.get(location, {}).get(name.lower() if location == "header" else name):
            values[name] = _checked(schema, _read_parameter(parameter, texts, place), place)
        elif parameter.get("required"):
            raise InvalidRequestError(f"{place} is required")
        elif "default" in schema:
            values[name] = schema["default"]
    return values


def read_json(data: bytes) -> Any:
    try:
        return json.loads(data.decode(), parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise InvalidRequestError(f"body is not JSON: {error}") from None


def read_body(operation: Operation, content_type: str, data: bytes) -> Any:
    if not data:
        if operation.body and operation.body.get("required"):
            raise InvalidRequestError("body is required")
        return {}
    if content_type != "application/json":
        raise InvalidRequestError(f"Content-Type is {content_type!r}, not application/json")
    body = read_json(data)
    # E2B's files leave `type: object` out of many schemas, but its servers decode into structs.
    if not isinstance(body, dict) and "properties" in (operation.json_body or {}):
        raise InvalidRequestError("body is not an object")
    return _checked(operation.json_body or {}, body, "body")


def _checked(schema: Schema, value: Any, place: str) -> Any:
    if found := problems(schema, value, place):
        raise InvalidRequestError("; ".join(found[:3]))
    return value


def _read_parameter(parameter: dict[str, Any], texts: list[str], place: str) -> Any:
    schema = parameter.get("schema", {})
    is_array = schema.get("type") == "array"
    if is_array and parameter.get("explode", parameter["in"] == "query"):
        return [_typed(schema["items"], text) for text in texts]
    if len(texts) > 1:
        raise InvalidRequestError(f"{place} is given {len(texts)} times")
    if is_array:
        return [_typed(schema["items"], text) for text in texts[0].split(",")]
    return _typed(schema, texts[0])


def _typed(schema: Schema, text: str) -> object:
    """Leaves a text that is not of the schema's type as it is, for the check to refuse."""
    match schema.get("type"):
        case "integer" if re.fullmatch(r"-?[0-9]{1,20}", text):
            return int(text)
        case "number" if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?", text):
            return float(text)
        case "boolean" if text in ("true", "false"):
            return text == "true"
    return text


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
