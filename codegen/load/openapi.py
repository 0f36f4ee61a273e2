"""An OpenAPI file's operations."""

import re
from dataclasses import replace

from codegen import names
from codegen.load.bindings import Binding, Bindings, Route, SpecFile
from codegen.load.document import Document, Node
from codegen.load.openapi_schemas import Schemas
from codegen.load.parameters import load_added, load_parameter, load_response_header
from codegen.load.security import Access, Security
from codegen.model import (
    Format,
    LeftOut,
    Loaded,
    Location,
    Operation,
    Parameter,
    Payload,
    Scalar,
    Value,
)

_METHODS = ("get", "put", "post", "delete", "patch")
_PATH = re.compile(r"(/([A-Za-z0-9._~:@!$&'()*+,;=-]|\{[^{}/]+\})*)+")
_MULTIPART = "multipart/form-data"


def load_openapi(spec: SpecFile, bindings: Bindings) -> Loaded:
    root = Document(spec.path).root
    if not root:
        raise root.error("is empty")
    if not root["openapi"].text("").startswith("3."):
        raise root["openapi"].error("this is not an OpenAPI 3 file")
    schemas, security = Schemas(spec.namespace, bindings), Security(spec, bindings, root)
    operations, left_out = [], []
    for path, item in root["paths"].items():
        for key, node in item.resolved().items():
            if key not in (*_METHODS, "head", "options", "trace"):
                continue
            route = Route(spec.host, key.upper(), path, node.place)
            reason = bindings.why_skipped(spec.host, f"{route.method} {path}") or _why_private(node)
            if not reason and (access := security.access(node)):
                operations.append(
                    _Route(route, bindings, schemas, node).load(item.resolved(), access)
                )
            else:
                left_out.append(route.left_out(reason or security.why_closed(node)))
    reason = "It is a request that the server makes, so there is nothing to call"
    left_out += [LeftOut(f"{spec.name} {name}", reason) for name, _ in root["webhooks"].items()]
    return Loaded(operations, left_out + security.unused(), security.own_header)


def _why_private(operation: Node) -> str:
    if operation["x-internal"].flag():
        return "It is marked x-internal"
    return "It is tagged admin" if any(tag.text() == "admin" for tag in operation["tags"]) else ""


class _Route:
    def __init__(self, route: Route, bindings: Bindings, schemas: Schemas, node: Node) -> None:
        method, path = route.method, route.path
        if method.lower() not in _METHODS:
            raise node.error(f"the method {method} is not supported")
        if not _PATH.fullmatch(path):
            raise node.error("the path has characters that are not supported")
        doc = node["description"].text(node["summary"].text(""))
        self._binding: Binding = bindings.operation(route, doc)
        self._stem = names.snake(self._binding.traits.id)
        self._host, self._bindings, self._schemas = route.host, bindings, schemas
        self._method, self._path, self._node = method, path, node

    def load(self, path_item: Node, access: Access) -> Operation:
        own = [*self._parameters(path_item), *self._response_headers()]
        self._bindings.note_parameters(self._binding, [each.name for each in own])
        return Operation(
            traits=self._binding.traits,
            host=self._host,
            method=self._method,
            path=self._path,
            place=self._node.place,
            parameters=(*own, *load_added(self._schemas, self._binding, own)),
            sends=self._request_body(),
            receives=self._response_body(),
            anonymous=access.anonymous,
            credentials=access.credentials,
            deprecated=self._node["deprecated"].flag(),
            provisional=self._node["x-provisional"].flag(),
        )

    def _parameters(self, path_item: Node) -> list[Parameter]:
        """Those of the path come first, in its order."""
        nodes = [each.resolved() for each in (*path_item["parameters"], *self._node["parameters"])]
        latest = {(node["in"].text(), node["name"].text()): node for node in nodes}
        loaded = [load_parameter(self._schemas, self._binding, node) for node in latest.values()]
        in_path = {each.name: each for each in loaded if each.location is Location.PATH}
        placeholders = re.findall(r"\{([^}]+)\}", self._path)
        if sorted(placeholders) != sorted(in_path):
            raise self._node.error("its path parameters do not match the path's placeholders")
        others = [each for each in loaded if each.location is not Location.PATH]
        return [*(in_path[name] for name in placeholders), *others]

    def _successes(self) -> list[Node]:
        responses = self._node["responses"].items()
        successes = [node.resolved() for code, node in responses if code.startswith("2")]
        if not successes:
            raise self._node["responses"].error("there is no successful response")
        return successes

    def _response_headers(self) -> list[Parameter]:
        headers = {
            name: node for each in self._successes() for name, node in each["headers"].items()
        }
        return [
            load_response_header(self._schemas, self._binding, name, node.resolved())
            for name, node in headers.items()
        ]

    def _request_body(self) -> Payload:
        content = self._node["requestBody"].resolved()["content"]
        if content.items() and self._method == "GET":
            raise content.error("a body on a GET is not supported")
        payload = self._payload(content, f"{self._stem}_body")
        if payload.format in (Format.TEXT, Format.LINES):
            raise content.error("a request body of this media type is not supported")
        if _MULTIPART not in content or payload.format is Format.JSON:
            return payload
        part_name = _part_name(content[_MULTIPART]["schema"].resolved())
        return replace(payload, part_name=part_name, multipart_only=len(content.items()) == 1)

    def _response_body(self) -> Payload:
        contents = [each["content"] for each in self._successes() if each["content"].items()]
        payloads = [self._payload(content, f"{self._stem}_reply") for content in contents]
        if len({(each.format, each.value and each.value.type) for each in payloads}) > 1:
            raise self._node["responses"].error("successes with different bodies are not supported")
        return payloads[0] if payloads else Payload()

    def _payload(self, content: Node, stem: str) -> Payload:
        media = {name.partition(";")[0].strip(): node for name, node in content.items()}
        for name, node in media.items():
            if name == "application/json" or name.endswith("+json"):
                return Payload(Format.JSON, self._schemas.value(node["schema"], stem))
        for name, node in media.items():
            if name in ("application/x-ndjson", "application/jsonl"):
                return Payload(Format.LINES, self._schemas.value(node["schema"], stem))
        if "application/octet-stream" in media or _MULTIPART in media:
            return Payload(Format.BYTES, Value(Scalar.BYTES))
        if "text/plain" in media:
            return Payload(Format.TEXT, Value(Scalar.STRING))
        if media:
            raise content.error(f"the media type {next(iter(media))} is not supported")
        return Payload()


def _part_name(schema: Node) -> str:
    properties = schema["properties"].items()
    if len(properties) != 1 or not re.fullmatch(r"[\w.-]+", properties[0][0], re.ASCII):
        raise schema.error("a multipart body must have one property: its files")
    return properties[0][0]
