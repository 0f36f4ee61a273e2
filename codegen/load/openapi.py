"""An OpenAPI file's operations."""

import re
from dataclasses import replace

from codegen import names
from codegen.load.bindings import Binding, Bindings, SpecFile
from codegen.load.document import Document, Node
from codegen.load.openapi_schemas import Schemas
from codegen.load.parameters import load_added, load_parameter, load_response_header
from codegen.model import Format, HostKind, Location, Operation, Parameter, Payload, Scalar, Value

_METHODS = ("get", "put", "post", "delete", "patch")
_PATH = re.compile(r"(/([A-Za-z0-9._~:@!$&'()*+,;=-]|\{[^{}/]+\})*)+")
_MULTIPART = "multipart/form-data"


def load_openapi(spec: SpecFile, bindings: Bindings) -> list[Operation]:
    root = Document(spec.path).root
    if not root:
        raise root.error("is empty")
    if not root["openapi"].text("").startswith("3."):
        raise root["openapi"].error("this is not an OpenAPI 3 file")
    schemas = Schemas(spec.namespace, bindings)
    operations = []
    for path, item in root["paths"].items():
        for method, node in item.resolved().items():
            is_operation = method in (*_METHODS, "head", "options", "trace")
            if is_operation and _is_for_customers(spec, root, node):
                route = _Route(spec, bindings, schemas, method.upper(), path, node)
                operations.append(route.load(item.resolved(), _security(root, node)))
    return operations


def _security(root: Node, operation: Node) -> list[list[str]]:
    """The sets of schemes, any one of which will do."""
    node = operation["security"] if "security" in operation else root["security"]
    return [[name for name, _ in option.items()] for option in node]


def _is_for_customers(spec: SpecFile, root: Node, operation: Node) -> bool:
    """False for admin, internal and dashboard-login operations."""
    if operation["x-internal"].flag() or any(tag.text() == "admin" for tag in operation["tags"]):
        return False
    options = _security(root, operation)
    if spec.host.kind is not HostKind.API or not options:
        return True
    schemes = root["components"]["securitySchemes"]
    return any(
        all(schemes[name].resolved()["name"].text("").lower() == "x-api-key" for name in option)
        for option in options
    )


class _Route:
    def __init__(
        self,
        spec: SpecFile,
        bindings: Bindings,
        schemas: Schemas,
        method: str,
        path: str,
        node: Node,
    ) -> None:
        if method.lower() not in _METHODS:
            raise node.error(f"the method {method} is not supported")
        if not _PATH.fullmatch(path):
            raise node.error("the path has characters that are not supported")
        doc = node["description"].text(node["summary"].text(""))
        self._binding: Binding = bindings.operation(spec.host, method, path, doc)
        self._stem = names.snake(self._binding.traits.id)
        self._spec, self._bindings, self._schemas = spec, bindings, schemas
        self._method, self._path, self._node = method, path, node

    def load(self, path_item: Node, security: list[list[str]]) -> Operation:
        own = [*self._parameters(path_item), *self._response_headers()]
        self._bindings.note_parameters(self._binding, [each.name for each in own])
        return Operation(
            traits=self._binding.traits,
            host=self._spec.host,
            method=self._method,
            path=self._path,
            place=self._node.place,
            parameters=(*own, *load_added(self._schemas, self._binding, own)),
            sends=self._request_body(),
            receives=self._response_body(),
            anonymous=not any(security),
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
