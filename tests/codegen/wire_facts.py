"""All that an OpenAPI file says of the wire, as facts to compare.

It is read apart from the generator, whose model leaves some of them out.
"""

import re
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

_METHODS = ("get", "put", "post", "delete", "patch")
_KEYWORDS = (
    *("type", "format", "nullable", "default", "deprecated", "pattern", "uniqueItems"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "maxProperties"),
)


class WireFacts:
    """A fact's key begins with a route, or with the name of an object's schema."""

    def __init__(self, path: Path) -> None:
        self._document = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        self._facts: Json = {}
        self.operations = {
            f"{method.upper()} {re.sub('{[^}]*}', '{}', route)}": operation
            | {"parameters": item.get("parameters", []) + operation.get("parameters", [])}
            for route, item in self._document["paths"].items()
            for method, operation in item.items()
            if method in _METHODS
        }

    def of(self, routes: dict[str, str]) -> Json:
        """Takes each route with the name that its facts are to have."""
        self._facts = {}
        for route, name in routes.items():
            self._add_operation(name, self.operations[route])
        return self._facts

    def is_open_to_keys(self, route: str) -> bool:
        operation = self.operations[route]
        options = operation.get("security", self._document.get("security", []))
        is_open = not options or any(set(each) <= {"ApiKeyAuth"} for each in options)
        return (
            is_open and "admin" not in operation.get("tags", ()) and "x-internal" not in operation
        )

    def _resolved(self, node: Json) -> Json:
        while "$ref" in node:
            _, section, kind, name = node["$ref"].split("/")
            target = {str(key): each for key, each in self._document[section][kind].items()}[name]
            node = {"name": name} | target | {key: node[key] for key in node.keys() - {"$ref"}}
        return node

    def _add_operation(self, at: str, operation: Json) -> None:
        self._facts[f"{at}: deprecated"] = operation.get("deprecated", False)
        for parameter in map(self._resolved, operation["parameters"]):
            self._add_parameter(at, parameter)
        if body := self._resolved(operation.get("requestBody", {})):
            self._facts[f"{at}: body: required"] = body.get("required", False)
            self._add_content(f"{at}: body", body)
        for status, response in operation["responses"].items():
            self._facts[f"{at}: {status}"] = True
            self._add_content(f"{at}: {status}", self._resolved(response))

    def _add_parameter(self, operation: str, parameter: Json) -> None:
        at = f"{operation}: {parameter['in']} {parameter['name']}"
        self._facts[f"{at}: required"] = parameter.get("required", False)
        self._add_schema(at, parameter["schema"])
        if self._facts.get(f"{at}: type") == "array":
            self._facts[f"{at}: explode"] = parameter.get("explode", True)

    def _add_content(self, at: str, holder: Json) -> None:
        for media, content in holder.get("content", {}).items():
            self._add_schema(f"{at}: {media}", content.get("schema", {}))
        for name, header in holder.get("headers", {}).items():
            self._add_schema(f"{at}: header {name}", self._resolved(header)["schema"])

    def _merged(self, schema: Json) -> Json:
        """With its allOf laid flat."""
        schema = dict(self._resolved(schema))
        for part in map(self._merged, schema.pop("allOf", [])):
            properties = part.get("properties", {}) | schema.get("properties", {})
            required = part.get("required", []) + schema.get("required", [])
            schema = part | schema | {"properties": properties, "required": required}
        return schema

    def _add_schema(self, at: str, schema: Json) -> None:
        schema = self._merged(schema)
        is_struct = bool(schema.get("properties")) or "oneOf" in schema
        if is_struct or "additionalProperties" in schema:
            schema["type"] = "object"
        self._facts |= {f"{at}: {key}": schema[key] for key in _KEYWORDS if key in schema}
        if "enum" in schema:
            self._facts[f"{at}: enum"] = set(schema["enum"])
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                self._add_schema(f"{at}: {key}", schema[key])
        if is_struct:
            self._facts[f"{at}: schema"] = schema.get("name")
            self._add_object(schema.get("name", at), schema)

    def _add_object(self, at: str, schema: Json) -> None:
        if "discriminator" in schema:
            self._facts[f"{at}: discriminator"] = schema["discriminator"]
        for index, variant in enumerate(schema.get("oneOf", [])):
            self._add_schema(f"{at}: variant {index}", variant)
        for name, field in schema.get("properties", {}).items():
            self._facts[f"{at}.{name}: required"] = name in schema.get("required", ())
            self._add_schema(f"{at}.{name}", field)
