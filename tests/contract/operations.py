"""Every operation in spec/."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.message import Message

from contract.schemas import BYTES, TEXT, Json, Schema, inlined, merged, of_message
from e2b_mock.spec.protos import compile_proto
from support.programs import ROOT
from support.specs import bindings, read_spec

SPEC = ROOT / "spec"

JSON = "application/json"
JSON_LINES = "application/x-ndjson"
MULTIPART = "multipart/form-data"
RAW = "application/octet-stream"


@dataclass(frozen=True)
class Parameter:
    name: str
    location: str
    schema: Schema
    key: str  # Its name in a request to the driver, or in a result.
    is_required: bool
    is_for_tools: bool
    is_exploded: bool
    encoding: str | None


@dataclass(frozen=True)
class Rpc:
    request: type[Message]
    reply: type[Message]
    client_streams: bool
    server_streams: bool

    @property
    def streams(self) -> bool:
        return self.client_streams or self.server_streams


@dataclass
class Operation:
    host: str
    method: str
    path: str
    binding: Json  # Its entry in bindings.yml.
    parameters: list[Parameter]
    sends: Schema | None  # The model of its body, or of each message in it.
    receives: Schema | None
    request_media: list[str] = field(default_factory=list)
    reply_media: str | None = None
    errors: dict[int, Json] = field(default_factory=dict)
    needs_credentials: bool = True
    rpc: Rpc | None = None

    @property
    def id(self) -> str:
        return self.binding["id"]

    @property
    def is_on_sandbox(self) -> bool:
        return _BINDINGS["hosts"][self.host]["kind"] == "sandbox"

    @property
    def streams_reply(self) -> bool:
        return self.rpc.server_streams if self.rpc else self.reply_media == JSON_LINES

    @property
    def cursor(self) -> str | None:
        return self.binding.get("paging", {}).get("cursor")

    @property
    def codecs(self) -> list[str]:
        return ["proto", "json"] if self.rpc else ["json"]

    def parameters_in(self, *locations: str) -> list[Parameter]:
        return [one for one in self.parameters if one.location in locations]

    @property
    def inputs(self) -> Schema:
        """The parameters and the body side by side, as the driver takes them."""
        parameters = self.parameters_in("sandbox", "path", "query", "header")
        beside_body = {
            "type": "object",
            "properties": {one.key: one.schema for one in parameters},
            "required": [one.key for one in parameters if one.is_required],
        }
        return merged(beside_body, self._body_inputs())

    def _body_inputs(self) -> Schema:
        if self.rpc and self.rpc.client_streams:
            return {"properties": {"messages": {"type": "array", "items": self.sends}}}
        if MULTIPART in self.request_media:
            parts = {"type": "object", "additionalProperties": BYTES}
            forms = {"parts": parts, "content": BYTES}
            return {"properties": forms, "choices": [list(forms)]}
        if RAW in self.request_media:
            return {"properties": {"content": BYTES}}
        return self.sends or {}


def _camel_case(header: str) -> str:
    words = header.removeprefix("X-").replace("-", "")
    return words[0].lower() + words[1:]


def _parameter(entry: Json) -> Parameter:
    is_header = entry["in"] in ("header", "response")
    schema = entry["schema"]
    if entry.get("encoding") == "filter":
        schema = {"type": "object", "additionalProperties": TEXT}
    return Parameter(
        name=entry["name"],
        location=entry["in"],
        schema=schema,
        key=entry.get("argument", _camel_case(entry["name"]) if is_header else entry["name"]),
        is_required=entry.get("required", False),
        is_for_tools="argument" in entry if is_header else entry.get("tool") is not False,
        is_exploded=entry.get("explode", True),
        encoding=entry.get("encoding"),
    )


def _parameters(host: str, binding: Json, declared: list[Json]) -> list[Parameter]:
    entries = [entry | binding.get("fields", {}).get(entry["name"], {}) for entry in declared]
    entries += [_BINDINGS["parameters"][name] for name in binding.get("add", [])]
    if _BINDINGS["hosts"][host]["kind"] == "sandbox":
        entries.append({"name": "sandboxID", "in": "sandbox", "required": True, "schema": TEXT})
    return list(map(_parameter, entries))


def _binding(host: str, method: str, path: str) -> Json:
    found = (
        each for each in bindings() if (each["host"], each["route"]) == (host, f"{method} {path}")
    )
    binding = next(found, None)
    assert binding, f"spec/api.lock lacks {host}'s {method} {path}: run ./dev regen"
    return binding


def _is_skipped(host: str, file_or_route: str) -> bool:
    return file_or_route in _BINDINGS["hosts"][host].get("skip", {})


def _is_for_customers(host: str, entry: Json) -> bool:
    if entry.get("x-internal") or "admin" in entry.get("tags", []):
        return False
    about, options = _BINDINGS["hosts"][host], entry["security"] or [{}]
    ours = {about.get("credential", "ApiKeyAuth"), *about.get("schemes", {})}
    return any(not option or ours & option.keys() for option in options)


def _http_operation(host: str, method: str, path: str, entry: Json) -> Operation:
    binding = _binding(host, method, path)
    responses = {int(status): response for status, response in entry["responses"].items()}
    success = responses[min(responses)]
    headers = [h | {"name": n, "in": "response"} for n, h in success.get("headers", {}).items()]
    sent = entry.get("requestBody", {}).get("content", {})
    media, received = next(iter(success.get("content", {}).items()), (None, None))
    return Operation(
        host,
        method,
        path,
        binding,
        _parameters(host, binding, entry.get("parameters", []) + headers),
        sends=sent[JSON]["schema"] if JSON in sent else None,
        receives=received["schema"] if media in (JSON, JSON_LINES) else None,
        request_media=list(sent),
        reply_media=media,
        errors={status: response for status, response in responses.items() if status >= 400},
        needs_credentials=bool(entry.get("security")),
    )


def _mark_secrets(node: object, remarks: Json) -> None:
    if isinstance(node, dict) and "x-schema" in node:
        for name, schema in node.get("properties", {}).items():
            if remarks.get(f"{node['x-schema']}.{name}", {}).get("secret"):
                node["properties"][name] = {"allOf": [schema], "secret": True}
    if isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            _mark_secrets(inner, remarks)


def _routes(name: str, remarks: Json) -> Iterator[tuple[str, str, Json]]:
    document = copy.deepcopy(read_spec(name))
    for model, schema in document.get("components", {}).get("schemas", {}).items():
        schema["x-schema"] = model
    _mark_secrets(document, remarks)
    for path, item in inlined(document["paths"], document).items():
        for method in filter(item.__contains__, ("get", "put", "post", "delete", "patch")):
            entry = {"security": document.get("security")} | item[method]
            entry["parameters"] = item.get("parameters", []) + entry.get("parameters", [])
            yield method.upper(), path, entry


def _read_openapi(host: str, name: str, remarks: Json) -> Iterator[Operation]:
    """A route in kept/ stands in for the spec's."""
    names = [each for each in (name, f"kept/{name}") if (SPEC / each).exists()]
    routes = {(m, path): entry for each in names for m, path, entry in _routes(each, remarks)}
    for (method, path), entry in routes.items():
        if _is_for_customers(host, entry) and not _is_skipped(host, f"{method} {path}"):
            yield _http_operation(host, method, path, entry)


def _read_proto(host: str, name: str, remarks: Json) -> Iterator[Operation]:
    top, _, rest = name.partition("/")
    pool, files = descriptor_pool.DescriptorPool(), compile_proto(SPEC / top, rest).file
    for file in files:
        pool.AddSerializedFile(file.SerializeToString())
    # The way to make a class changed in protobuf 4.22.
    class_of = getattr(message_factory, "GetMessageClass", None)
    class_of = class_of or message_factory.MessageFactory(pool).GetPrototype
    for service, method in ((each, method) for each in files[-1].service for method in each.method):
        route = f"/{files[-1].package}.{service.name}/{method.name}"
        if _is_skipped(host, f"POST {route}"):
            continue
        binding = _binding(host, "POST", route)
        request = pool.FindMessageTypeByName(method.input_type.lstrip("."))
        reply = pool.FindMessageTypeByName(method.output_type.lstrip("."))
        streams = method.client_streaming, method.server_streaming
        yield Operation(
            host,
            "POST",
            route,
            binding,
            _parameters(host, binding, []),
            sends=of_message(request, remarks),
            receives=of_message(reply, remarks),
            rpc=Rpc(class_of(request), class_of(reply), *streams),
        )


def _unlisted_protos(host: str, listed: Json) -> Json:
    tops = {name.partition("/")[0] for name in listed if name.endswith(".proto")}
    found = (str(path.relative_to(SPEC)) for top in tops for path in (SPEC / top).rglob("*.proto"))
    return {
        name: "" for name in sorted(found) if name not in listed and not _is_skipped(host, name)
    }


def _read_all() -> Iterator[Operation]:
    for host, described in _BINDINGS["hosts"].items():
        for file, namespace in (
            described["files"] | _unlisted_protos(host, described["files"])
        ).items():
            read = _read_proto if file.endswith(".proto") else _read_openapi
            yield from read(host, file, _BINDINGS["fields"].get(namespace, {}))


_BINDINGS = read_spec("bindings.yml")
OPERATIONS = list(_read_all())
BY_ID = {operation.id: operation for operation in OPERATIONS}
# What the operations that need a further header take it from.
CREDENTIALS = {
    credential["variable"]: "a-further-credential"
    for each in read_spec("api.lock")["operations"].values()
    for credential in each["about"].get("credentials", [])
}
