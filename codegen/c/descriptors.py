"""protobuf-c's descriptors, over the one message layout of runtime/codec/protobuf.h."""

from dataclasses import replace

from codegen.c import text
from codegen.c.declarations import Descriptor
from codegen.c.types import COMMON, Types
from codegen.errors import Place
from codegen.model import Collection, Field, ObjectType, Scalar, Type, Value, Wire


class Descriptors:
    def __init__(self, types: Types) -> None:
        self._types = types
        self._made: set[str] = set()

    def get(self, message: ObjectType) -> str:
        """The name of the message's descriptor."""
        return self._make(message.namespace, message.stem, message.protobuf_name, message.fields)

    def _make(self, namespace: str, stem: str, full_name: str, fields: list[Field]) -> str:
        name = f"e2b__{stem}_message"
        if name in self._made:
            return name
        self._made.add(name)
        slots: dict[str | int, int] = {}
        rows = [
            self._row(
                namespace, stem, field, slots.setdefault(field.oneof or field.name, len(slots))
            )
            for field in fields
        ]
        numbers = [field.wire.number for field in fields if field.wire]
        ranges = [
            (n, row) for row, n in enumerate(numbers) if row == 0 or n != numbers[row - 1] + 1
        ]
        descriptor = Descriptor(name, full_name, len(slots), rows, ranges)
        self._types.module(namespace).descriptors.append(descriptor)
        return name

    def _row(self, namespace: str, owner: str, field: Field, slot: int) -> list[str]:
        assert field.wire
        type_ = field.value.type
        is_map = isinstance(type_, Collection) and type_.is_map
        label = "REPEATED" if isinstance(type_, Collection) else "OPTIONAL"
        row = [
            f".name = {text.literal(field.name)}",
            f".id = {field.wire.number}",
            f".label = PROTOBUF_C_LABEL_{label}",
            f".type = PROTOBUF_C_TYPE_{'MESSAGE' if is_map else field.wire.type}",
            f"E2B__PB_SLOT({slot})",
        ]
        item = type_.item.type if isinstance(type_, Collection) else type_
        inner = self._entry(namespace, owner, field, item) if is_map else self._inner(item, field)
        row += [f".descriptor = &{inner}"] if inner else []
        row += [".flags = PROTOBUF_C_FIELD_FLAG_ONEOF"] if field.oneof else []
        row += [".flags = PROTOBUF_C_FIELD_FLAG_PACKED"] if field.wire.packed else []
        return row

    def _entry(self, namespace: str, owner: str, field: Field, item: Type) -> str:
        assert field.wire
        fields = [
            _field("key", Scalar.STRING, Wire(1, "BYTES"), field.place),
            _field("value", item, replace(field.wire, number=2, packed=False), field.place),
        ]
        return self._make(namespace, f"{owner}_{field.member}_entry", field.name, fields)

    def _inner(self, type_: Type, field: Field) -> str:
        assert field.wire
        if wrapped := field.wire.wrapped:
            fields = [_field("value", Scalar.BYTES, Wire(1, wrapped), field.place)]
            return self._make(COMMON, f"wrapped_{wrapped.lower()}", "google.protobuf", fields)
        if type_ in (Scalar.TIME, Scalar.DURATION):
            # The two are alike on the wire.
            fields = [
                _field("seconds", Scalar.INT64, Wire(1, "INT64"), field.place),
                _field("nanos", Scalar.INT32, Wire(2, "INT32"), field.place),
            ]
            return self._make(COMMON, "time", "google.protobuf.Timestamp", fields)
        return self.get(type_) if isinstance(type_, ObjectType) else ""


def _field(name: str, type_: Type, wire: Wire, place: Place) -> Field:
    return Field(name, name, Value(type_), place, wire=wire)
