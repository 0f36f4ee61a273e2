"""A .proto file's services, as protoc reads them."""

# Debian has no type stubs for protobuf.
# mypy: disable-error-code="import"

import re
import subprocess
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from google.protobuf import descriptor_pb2 as pb
from google.protobuf.descriptor_pb2 import FieldDescriptorProto

from codegen import names
from codegen.errors import Place, SpecError
from codegen.load.bindings import Bindings, SpecFile
from codegen.load.openapi_schemas import Schemas
from codegen.load.parameters import load_added
from codegen.model import (
    Choice,
    Collection,
    EnumType,
    Field,
    Format,
    ObjectType,
    Operation,
    Payload,
    Scalar,
    Type,
    Value,
    Wire,
)

_SCALARS = {
    **dict.fromkeys(("INT32", "SINT32", "SFIXED32"), Scalar.INT32),
    **dict.fromkeys(("INT64", "SINT64", "SFIXED64"), Scalar.INT64),
    **dict.fromkeys(("UINT32", "FIXED32"), Scalar.UINT32),
    **dict.fromkeys(("UINT64", "FIXED64"), Scalar.UINT64),
    **dict.fromkeys(("FLOAT", "DOUBLE"), Scalar.DOUBLE),
    "BOOL": Scalar.BOOL,
    "STRING": Scalar.STRING,
    "BYTES": Scalar.BYTES,
}
# A string is carried as bytes so that a NUL survives, and an enum as the number that it is.
_CARRIED_AS = {"STRING": "BYTES", "ENUM": "INT32"}

# The steps of a source location's path are field numbers of descriptor.proto.
_FILE_MESSAGES, _FILE_ENUMS, _FILE_SERVICES = 4, 5, 6
_MEMBERS, _NESTED_MESSAGES, _NESTED_ENUMS = 2, 3, 4

_Steps = tuple[int, ...]


def load_protobuf(spec: SpecFile, bindings: Bindings) -> list[Operation]:
    return _File(spec, bindings, _compile(spec.path)).operations()


def _compile(path: Path) -> pb.FileDescriptorProto:
    if not path.is_file():
        raise SpecError(Place(str(path)), "cannot be read: there is no such file")
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "descriptors"
        command = ["protoc", "--include_source_info", "-I.", f"-o{output}", f"./{path.name}"]
        try:
            run = subprocess.run(command, cwd=path.parent, capture_output=True, check=False)
        except OSError as error:
            raise SpecError(Place(str(path)), f"cannot run protoc: {error.strerror}") from None
        if run.returncode != 0:
            raise _protoc_error(path, run.stderr.decode(errors="replace"))
        return pb.FileDescriptorSet.FromString(output.read_bytes()).file[0]


def _protoc_error(path: Path, output: str) -> SpecError:
    found = re.search(r"^\S+?:(\d+):\d+: (.*)", output, re.MULTILINE)
    if found:
        return SpecError(Place(str(path), int(found[1])), found[2])
    return SpecError(Place(str(path)), output.strip().partition("\n")[0])


@dataclass(frozen=True)
class _Declared:
    descriptor: pb.DescriptorProto | pb.EnumDescriptorProto
    steps: _Steps


class _File:
    def __init__(self, spec: SpecFile, bindings: Bindings, file: pb.FileDescriptorProto) -> None:
        if file.syntax != "proto3":
            raise SpecError(Place(str(spec.path)), "only proto3 is supported")
        self._spec, self._bindings, self._file = spec, bindings, file
        self._prefix = f".{file.package}." if file.package else "."
        self._locations = {tuple(each.path): each for each in file.source_code_info.location}
        self._declared: dict[str, _Declared] = {}
        self._types: dict[str, EnumType | ObjectType] = {}
        self._loading: list[str] = []
        self._declare("", file.message_type, (_FILE_MESSAGES,))
        self._declare("", file.enum_type, (_FILE_ENUMS,))

    def operations(self) -> list[Operation]:
        return [
            self._operation(service.name, method, (_FILE_SERVICES, outer, _MEMBERS, inner))
            for outer, service in enumerate(self._file.service)
            for inner, method in enumerate(service.method)
        ]

    def _declare(
        self, outer: str, items: Iterable[pb.DescriptorProto | pb.EnumDescriptorProto], at: _Steps
    ) -> None:
        for index, item in enumerate(items):
            name, steps = outer + item.name, (*at, index)
            self._declared[name] = _Declared(item, steps)
            if isinstance(item, pb.DescriptorProto):
                self._declare(f"{name}.", item.nested_type, (*steps, _NESTED_MESSAGES))
                self._declare(f"{name}.", item.enum_type, (*steps, _NESTED_ENUMS))

    def _place(self, steps: _Steps, name: str) -> Place:
        location = self._locations.get(steps)
        return Place(str(self._spec.path), location.span[0] + 1 if location else 0, name)

    def _doc(self, steps: _Steps) -> str:
        location = self._locations.get(steps)
        text = (location.leading_comments or location.trailing_comments) if location else ""
        return " ".join(text.split()) if isinstance(text, str) else ""

    def _operation(self, service: str, method: pb.MethodDescriptorProto, at: _Steps) -> Operation:
        place = self._place(at, f"{service}.{method.name}")
        if method.client_streaming and method.server_streaming:
            raise SpecError(place, "streaming in both directions at once is not supported")
        path = f"/{self._prefix[1:]}{service}/{method.name}"
        binding = self._bindings.operation(self._spec.host, "POST", path, self._doc(at))
        schemas = Schemas(self._spec.namespace, self._bindings)
        return Operation(
            traits=binding.traits,
            host=self._spec.host,
            method="POST",
            path=path,
            place=place,
            parameters=tuple(load_added(schemas, binding, [])),
            sends=self._payload(method.input_type, method.client_streaming, place),
            receives=self._payload(method.output_type, method.server_streaming, place),
            deprecated=method.options.deprecated,
        )

    def _payload(self, type_name: str, streams: bool, place: Place) -> Payload:
        message = Value(self._named(type_name, place))
        return Payload(Format.FRAMES if streams else Format.MESSAGE, message)

    def _find(self, type_name: str, used_at: Place) -> _Declared:
        declared = self._declared.get(type_name.removeprefix(self._prefix))
        if not declared:
            raise SpecError(used_at, f"the imported type {type_name[1:]} is not supported")
        return declared

    def _named(self, type_name: str, used_at: Place) -> EnumType | ObjectType:
        if type_name in self._loading:
            # protobuf-c has no limit on depth, so a server could overflow our stack.
            raise SpecError(used_at, "a message that contains itself is not supported")
        if type_name not in self._types:
            self._loading.append(type_name)
            self._types[type_name] = self._load(type_name, self._find(type_name, used_at))
            self._bindings.adjust_type(self._types[type_name])
            self._loading.pop()
        return self._types[type_name]

    def _load(self, type_name: str, declared: _Declared) -> EnumType | ObjectType:
        name = type_name.removeprefix(self._prefix)
        item, at, namespace = declared.descriptor, declared.steps, self._spec.namespace
        stem = names.stem(namespace, name)
        head = (namespace, stem, self._place(at, name), self._doc(at), type_name[1:], name)
        if isinstance(item, pb.EnumDescriptorProto):
            choices = [
                Choice(value.name, value.number, self._doc((*at, _MEMBERS, index)))
                for index, value in enumerate(item.value)
            ]
            return EnumType(*head, choices=choices)
        numbered = sorted(enumerate(item.field), key=lambda pair: int(pair[1].number))
        fields = [self._field(name, each, (*at, _MEMBERS, index)) for index, each in numbered]
        return ObjectType(*head, fields=fields)

    def _field(self, owner: str, field: FieldDescriptorProto, at: _Steps) -> Field:
        place = self._place(at, f"{owner}.{field.name}")
        type_, carried = self._field_type(field, place)
        kind = _kind(carried)
        is_repeated = field.label == FieldDescriptorProto.LABEL_REPEATED
        has_presence = field.HasField("oneof_index") or (kind == "MESSAGE" and not is_repeated)
        is_packable = is_repeated and _kind(field) not in ("STRING", "BYTES", "MESSAGE")
        in_oneof = field.HasField("oneof_index") and not field.proto3_optional
        wire = Wire(
            number=field.number,
            type=_CARRIED_AS.get(kind, kind),
            packed=is_packable and (field.options.packed or not field.options.HasField("packed")),
            implicit=not has_presence,
        )
        doc = self._doc(at) or (type_.doc if isinstance(type_, ObjectType | EnumType) else "")
        value = Value(type_, doc, deprecated=field.options.deprecated)
        member, oneof = names.member(field.name), field.oneof_index + 1 if in_oneof else 0
        loaded = Field(field.json_name, member, value, place, wire=wire, oneof=oneof)
        return self._bindings.adjust_field(self._spec.namespace, owner, loaded)

    def _field_type(
        self, field: FieldDescriptorProto, place: Place
    ) -> tuple[Type, FieldDescriptorProto]:
        """The type, and the descriptor of what is carried: a map's value, or else the field."""
        if field.label != FieldDescriptorProto.LABEL_REPEATED:
            return self._item_type(field, place), field
        declared = self._declared.get(field.type_name.removeprefix(self._prefix))
        entry = declared.descriptor if declared else None
        if not isinstance(entry, pb.DescriptorProto) or not entry.options.map_entry:
            return Collection(Value(self._item_type(field, place))), field
        key, value = entry.field
        if _kind(key) != "STRING":
            raise SpecError(place, "a map whose keys are not strings is not supported")
        return Collection(Value(self._item_type(value, place)), is_map=True), value

    def _item_type(self, field: FieldDescriptorProto, place: Place) -> Type:
        if field.type_name == ".google.protobuf.Timestamp":
            return Scalar.TIME
        return self._named(field.type_name, place) if field.type_name else _SCALARS[_kind(field)]


def _kind(field: FieldDescriptorProto) -> str:
    return str(FieldDescriptorProto.Type.Name(field.type)).removeprefix("TYPE_")
