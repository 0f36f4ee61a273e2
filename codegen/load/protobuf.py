"""The .proto files' services, as protoc reads them."""

# Debian has no type stubs for protobuf.
# mypy: disable-error-code="import"

from collections.abc import Iterable
from dataclasses import dataclass

from google.protobuf import descriptor_pb2 as pb
from google.protobuf.descriptor_pb2 import FieldDescriptorProto

from codegen import names
from codegen.c.types import COMMON
from codegen.errors import Place, SpecError
from codegen.load.bindings import Bindings, Route, SpecFile
from codegen.load.guesses import id_from_rpc
from codegen.load.openapi_schemas import Schemas
from codegen.load.parameters import load_added
from codegen.load.protoc import compile_protos
from codegen.model import (
    Choice,
    Collection,
    EnumType,
    Field,
    Format,
    LeftOut,
    Loaded,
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

_WELL_KNOWN = ".google.protobuf."
_EMPTY = f"{_WELL_KNOWN}Empty"
_TIMES = {f"{_WELL_KNOWN}Timestamp": Scalar.TIME, f"{_WELL_KNOWN}Duration": Scalar.DURATION}
# These contain themselves, so protobuf-c carries them as bytes, and the runtime reads those.
_FREE_FORMS = {f"{_WELL_KNOWN}Struct": Scalar.JSON_OBJECT, f"{_WELL_KNOWN}Value": Scalar.JSON}
_WRAPPERS = {
    f"{_WELL_KNOWN}{name}Value": name.upper()
    for name in ("Double", "Float", "Int64", "UInt64", "Int32", "UInt32", "Bool", "String", "Bytes")
}
_LIKE_SCALARS = _TIMES | _FREE_FORMS | {name: _SCALARS[kind] for name, kind in _WRAPPERS.items()}

# The steps of a source location's path are field numbers of descriptor.proto.
_FILE_MESSAGES, _FILE_ENUMS, _FILE_SERVICES = 4, 5, 6
_MEMBERS, _NESTED_MESSAGES, _NESTED_ENUMS = 2, 3, 4

_Steps = tuple[int, ...]


def load_protobuf(specs: list[SpecFile], bindings: Bindings) -> Loaded:
    """All together, since one may use another's types."""
    shared = _Shared()
    files = zip(specs, compile_protos(specs), strict=True)
    shared.files = [_File(spec, bindings, file, shared) for spec, file in files]
    operations = [operation for file in shared.files for operation in file.operations()]
    reason = "It has no service, and no operation uses its types"
    idle = [LeftOut(file.spec.name, reason) for file in shared.files if file.is_idle()]
    return Loaded(operations, shared.left_out + idle)


class _Shared:
    def __init__(self) -> None:
        self.files: list[_File] = []
        self.left_out: list[LeftOut] = []
        self.empty = ObjectType(COMMON, "empty", Place(_EMPTY[1:]), protobuf_name=_EMPTY[1:])


@dataclass(frozen=True)
class _Declared:
    descriptor: pb.DescriptorProto | pb.EnumDescriptorProto
    steps: _Steps


class _File:
    def __init__(
        self, spec: SpecFile, bindings: Bindings, file: pb.FileDescriptorProto, shared: _Shared
    ) -> None:
        if file.syntax != "proto3":
            raise SpecError(Place(str(spec.path)), "only proto3 is supported")
        self.spec, self._bindings, self._file, self._shared = spec, bindings, file, shared
        self._prefix = f".{file.package}." if file.package else "."
        self._locations = {tuple(each.path): each for each in file.source_code_info.location}
        self._declared: dict[str, _Declared] = {}
        self._types: dict[str, EnumType | ObjectType] = {}
        self._loading: list[str] = []
        self._declare("", file.message_type, (_FILE_MESSAGES,))
        self._declare("", file.enum_type, (_FILE_ENUMS,))

    def operations(self) -> list[Operation]:
        found = (
            self._operation(service.name, method, (_FILE_SERVICES, outer, _MEMBERS, inner))
            for outer, service in enumerate(self._file.service)
            for inner, method in enumerate(service.method)
        )
        return list(filter(None, found))

    def is_idle(self) -> bool:
        return not self._file.service and not self._types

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
        return Place(str(self.spec.path), location.span[0] + 1 if location else 0, name)

    def _doc(self, steps: _Steps) -> str:
        location = self._locations.get(steps)
        text = (location.leading_comments or location.trailing_comments) if location else ""
        return " ".join(text.split()) if isinstance(text, str) else ""

    def _operation(
        self, service: str, method: pb.MethodDescriptorProto, at: _Steps
    ) -> Operation | None:
        place = self._place(at, f"{service}.{method.name}")
        path = f"/{self._prefix[1:]}{service}/{method.name}"
        route = Route(self.spec.host, "POST", path, place)
        if reason := self._bindings.why_skipped(route.host, f"POST {path}"):
            self._shared.left_out.append(route.left_out(reason))
            return None
        if method.client_streaming and method.server_streaming:
            raise SpecError(place, "streaming in both directions at once is not supported")
        binding = self._bindings.operation(route, self._doc(at), id_from_rpc(service, method.name))
        schemas = Schemas(self.spec.namespace, self._bindings)
        return Operation(
            traits=binding.traits,
            host=self.spec.host,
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

    def _find(self, type_name: str) -> _Declared | None:
        is_near = type_name.startswith(self._prefix)
        return self._declared.get(type_name.removeprefix(self._prefix)) if is_near else None

    def _named(self, type_name: str, used_at: Place) -> EnumType | ObjectType:
        if type_name == _EMPTY:
            return self._shared.empty
        for file in (self, *self._shared.files):
            if declared := file._find(type_name):
                return file._own(type_name, declared, used_at)
        where = " as a whole request or reply" if type_name in _LIKE_SCALARS else ""
        raise SpecError(used_at, f"the type {type_name[1:]} is not supported{where}")

    def _own(self, type_name: str, declared: _Declared, used_at: Place) -> EnumType | ObjectType:
        if type_name in self._loading:
            # protobuf-c has no limit on depth, so a server could overflow our stack.
            raise SpecError(used_at, "a message that contains itself is not supported")
        if type_name not in self._types:
            self._loading.append(type_name)
            self._types[type_name] = self._load(type_name, declared)
            self._bindings.adjust_type(self._types[type_name])
            self._loading.pop()
        return self._types[type_name]

    def _load(self, type_name: str, declared: _Declared) -> EnumType | ObjectType:
        name = type_name.removeprefix(self._prefix)
        item, at, namespace = declared.descriptor, declared.steps, self.spec.namespace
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
        wrapped = _WRAPPERS.get(carried.type_name, "")
        wire = Wire(
            number=field.number,
            type="BYTES" if carried.type_name in _FREE_FORMS else _CARRIED_AS.get(kind, kind),
            packed=is_packable and (field.options.packed or not field.options.HasField("packed")),
            implicit=not has_presence,
            wrapped=_CARRIED_AS.get(wrapped, wrapped),
        )
        doc = self._doc(at) or (type_.doc if isinstance(type_, ObjectType | EnumType) else "")
        value = Value(type_, doc, deprecated=field.options.deprecated)
        member, oneof = names.member(field.name), field.oneof_index + 1 if in_oneof else 0
        loaded = Field(field.json_name, member, value, place, wire=wire, oneof=oneof)
        return self._bindings.adjust_field(self.spec.namespace, owner, loaded)

    def _field_type(
        self, field: FieldDescriptorProto, place: Place
    ) -> tuple[Type, FieldDescriptorProto]:
        """The type, and the descriptor of what is carried: a map's value, or else the field."""
        if field.label != FieldDescriptorProto.LABEL_REPEATED:
            return self._item_type(field, place), field
        declared = self._find(field.type_name)
        entry = declared.descriptor if declared else None
        if not isinstance(entry, pb.DescriptorProto) or not entry.options.map_entry:
            return Collection(Value(self._item_type(field, place))), field
        key, value = entry.field
        if _kind(key) != "STRING":
            raise SpecError(place, "a map whose keys are not strings is not supported")
        return Collection(Value(self._item_type(value, place)), is_map=True), value

    def _item_type(self, field: FieldDescriptorProto, place: Place) -> Type:
        if field.type_name in _LIKE_SCALARS:
            return _LIKE_SCALARS[field.type_name]
        return self._named(field.type_name, place) if field.type_name else _SCALARS[_kind(field)]


def _kind(field: FieldDescriptorProto) -> str:
    return str(FieldDescriptorProto.Type.Name(field.type)).removeprefix("TYPE_")
