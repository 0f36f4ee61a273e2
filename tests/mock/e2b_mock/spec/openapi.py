"""Reads the operations of an OpenAPI file."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from .operation import Operation

_METHODS = ("get", "put", "post", "delete", "patch", "head", "options")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _Loader)


def read_operations(path: Path, host: str) -> Iterator[Operation]:
    document = read_yaml(path)
    _replace_references(document, document, set())
    for route, item in document["paths"].items():
        for method in filter(item.__contains__, _METHODS):
            operation = item[method]
            yield Operation(
                host=host,
                method=method.upper(),
                path=route,
                parameters=item.get("parameters", []) + operation.get("parameters", []),
                body=operation.get("requestBody"),
                responses={str(code): one for code, one in operation["responses"].items()},
                group=operation.get("x-api-group"),
            )


def _replace_references(node: Any, document: Any, seen: set[int]) -> None:
    if not isinstance(node, dict | list) or id(node) in seen:
        return
    seen.add(id(node))
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        while isinstance(node[key], dict) and "$ref" in node[key]:
            names = node[key]["$ref"].split("/")[1:]
            node[key] = functools.reduce(lambda parent, name: parent[name], names, document)
        _replace_references(node[key], document, seen)
