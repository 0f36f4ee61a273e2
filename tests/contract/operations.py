"""Every operation in spec/."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.message import Message

from contract.schemas import BYTES, TEXT, Json, Schema, inlined, merged, of_message
from support.programs import ROOT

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


def _load(path: Path) -> Json:
    return yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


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
    routes = _BINDINGS["operations"][host]
    return routes.get(f"{method} {path}") or _guessed_binding(host, method, path)


def _guessed_binding(host: str, method: str, path: str) -> Json:
    """The lock has the id and the risk that the generator gave an operation with no entry."""
    for id_, entry in _load(SPEC / "api.lock")["operations"].items():
        about = entry["about"]
        if (about["host"], about["method"], about["path"]) == (host, method, path):
            return {"id": id_, "risk": about["risk"]}
    raise AssertionError(f"spec/api.lock lacks {host}'s {method} {path}: run ./dev regen")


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


def _read_openapi(host: str, path: Path, remarks: Json) -> Iterator[Operation]:
    document = _load(path)
    for place, remark in remarks.items():
        model, name = place.split(".")
        properties = document["components"]["schemas"][model]["properties"]
        properties[name]["secret"] = remark.get("secret", False)
    for route, entries in inlined(document["paths"], document).items():
        for method, entry in entries.items():
            inherited = {"security": document.get("security")}
            yield _http_operation(host, method.upper(), route, inherited | entry)


def _compiled(path: Path) -> descriptor_pool.DescriptorPool:
    command = ["protoc", "--experimental_allow_proto3_optional", "--include_imports"]
    command += ["--descriptor_set_out=/dev/stdout", path.name]
    pool = descriptor_pool.DescriptorPool()
    output = subprocess.check_output(command, cwd=path.parent)
    for file in descriptor_pb2.FileDescriptorSet.FromString(output).file:
        pool.AddSerializedFile(file.SerializeToString())
    return pool


def _read_proto(host: str, path: Path, remarks: Json) -> Iterator[Operation]:
    pool = _compiled(path)
    # The way to make a class changed in protobuf 4.22.
    class_of = getattr(message_factory, "GetMessageClass", None)
    class_of = class_of or message_factory.MessageFactory(pool).GetPrototype
    file = descriptor_pb2.FileDescriptorProto.FromString(
        pool.FindFileByName(path.name).serialized_pb
    )
    for service, method in ((each, method) for each in file.service for method in each.method):
        route = f"/{file.package}.{service.name}/{method.name}"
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


def _read_all() -> Iterator[Operation]:
    for host, described in _BINDINGS["hosts"].items():
        for file, namespace in described["files"].items():
            read = _read_proto if file.endswith(".proto") else _read_openapi
            yield from read(host, SPEC / file, _BINDINGS["fields"].get(namespace, {}))


_BINDINGS = _load(SPEC / "bindings.yml")
OPERATIONS = list(_read_all())
BY_ID = {operation.id: operation for operation in OPERATIONS}
