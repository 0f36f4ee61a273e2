"""The fields of the control routes' JSON objects: their checks, and their names in Python."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from .errors import HttpError
from .spec.schema import Schema, problems

TEXT = {"type": "string"}
FLAG = {"type": "boolean"}
COUNT = {"type": "integer", "minimum": 0}
POSITIVE = {"type": "integer", "minimum": 1}


def checked(
    body: Any, fields: Mapping[str, Schema], *required: str, place: str = "body"
) -> dict[str, Any]:
    """Returns the body's fields under their Python names. A complaint calls the body `place`."""
    schema = {"type": "object", "properties": fields, "additionalProperties": False}
    if found := problems(schema | {"required": list(required)}, body, place):
        raise HttpError(400, "; ".join(found))
    return {_python_name(name): value for name, value in body.items()}


def to_json(value: object, names: Iterable[str]) -> dict[str, object]:
    known = [name for name in names if hasattr(value, _python_name(name))]
    return {name: getattr(value, _python_name(name)) for name in known}


def _python_name(name: str) -> str:
    return re.sub(r"[A-Z]+", r"_\g<0>", name).lower()
