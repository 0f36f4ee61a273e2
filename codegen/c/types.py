"""The C types for the model's. Each is made when it is first asked for."""

from dataclasses import replace

from codegen import names
from codegen.c import text
from codegen.c.declarations import Alias, Constant, CType, Enumeration, Module, Struct, Table
from codegen.c.fields import Layout, Placing, StructBuilder, bare_field
from codegen.errors import Place, SpecError
from codegen.model import Choice, Collection, EnumType, NamedType, ObjectType, Scalar, Type, Value
from codegen.prose import KEPT, sentences

COMMON = "common"

_SPELLINGS = {
    Scalar.BOOL: "bool",
    Scalar.INT32: "int32_t",
    Scalar.INT64: "int64_t",
    Scalar.UINT32: "uint32_t",
    Scalar.UINT64: "uint64_t",
    Scalar.DOUBLE: "double",
    Scalar.STRING: "const char *",
    Scalar.BYTES: "e2b_bytes",
    Scalar.TIME: "e2b_time",
    Scalar.DURATION: "e2b_duration",
    Scalar.JSON: "e2b_json",
    Scalar.JSON_OBJECT: "e2b_json",
}
# The runtime's own headers declare these, since handwritten code needs them too.
PREDECLARED = ("e2b_string_list", "e2b_string_entry", "e2b_string_map")
_ABSENT = Choice("unspecified", 0)


class Types:
    _CONSTANT_PREFIX = "E2B_"

    def __init__(self) -> None:
        self.scope = names.Scope("C name")
        self._modules = {COMMON: Module(COMMON)}
        self._named: dict[tuple[NamedType, Layout | None], CType] = {}
        self._collections: dict[str, CType] = {}

    def module(self, namespace: str) -> Module:
        return self._modules.setdefault(namespace, Module(namespace))

    def modules(self) -> list[Module]:
        """With all in an order that does not depend on which operation asked first."""
        for module in self._modules.values():
            module.structs = _in_dependency_order(module.structs)
            module.enumerations.sort(key=lambda each: each.name)
            module.tables.sort(key=lambda each: each.name)
            module.descriptors.sort(key=lambda each: each.name)
            module.models.sort(key=lambda each: each.name)
            module.aliases.sort()
        return [module for _, module in sorted(self._modules.items())]

    def get(self, type_: Type, layout: Layout, place: Place) -> CType:
        if isinstance(type_, Scalar):
            stem = type_.name.lower()
            return CType(_SPELLINGS[type_], f"e2b__{stem}_schema", stem, COMMON)
        if isinstance(type_, Collection):
            return self._collection(type_, layout, place)
        if isinstance(type_, EnumType):
            return self._named.get((type_, None)) or self._enum(type_)
        return self._named.get((type_, layout)) or self._object(type_, layout)

    def _claim(self, base: NamedType | CType, suffix: str, place: Place) -> CType:
        """Names a type after `base`, which is what it stands for or holds."""
        name = f"e2b_{base.stem}{suffix}"
        if name not in PREDECLARED:
            self.scope.claim(name, place)
        schema = self.scope.claim(names.private(f"{name}_schema"), place)
        former_stems = tuple(stem + suffix for stem in base.former_stems)
        for stem in former_stems:
            self._alias(base.namespace, Alias(f"e2b_{stem}", name, is_type=True), place)
        return CType(name, schema, base.stem + suffix, base.namespace, former_stems)

    def _alias(self, namespace: str, alias: Alias, place: Place) -> None:
        self.scope.claim(alias.former, place)
        self.module(namespace).aliases.append(alias)

    def _enum(self, enum: EnumType) -> CType:
        made = self._named[enum, None] = self._claim(enum, "", enum.place)
        choices = enum.choices if enum.protobuf_name else [_ABSENT, *enum.choices]
        constants = [self._constant(enum, each) for each in choices]
        rows = [
            [text.literal(each.text), self._constant_name(enum.stem, enum, each)]
            for each in enum.choices
        ]
        settings = [".kind = E2B__KIND_ENUM", f".size = sizeof({made.name})"]
        module = self.module(enum.namespace)
        module.enumerations.append(Enumeration(made.name, sentences(enum.doc), constants))
        module.tables.append(Table(made.schema, settings, rows, "e2b__enum_value"))
        return made

    def _constant(self, enum: EnumType, choice: Choice) -> Constant:
        name = self._constant_name(enum.stem, enum, choice)
        self.scope.claim(name, enum.place)
        for stem in enum.former_stems:
            alias = Alias(self._constant_name(stem, enum, choice), name, is_type=False)
            self._alias(enum.namespace, alias, enum.place)
        return Constant(name, choice.number, KEPT if choice.kept else choice.doc, choice.kept)

    def _add_converters(self, model: CType, place: Place) -> None:
        self.module(model.namespace).models.append(model)
        for suffix in ("_from_json", "_to_json"):
            name = self.scope.claim(model.name + suffix, place)
            for stem in model.former_stems:
                alias = Alias(f"e2b_{stem}{suffix}", name, is_type=False)
                self._alias(model.namespace, alias, place)

    def _object(self, source: ObjectType, layout: Layout) -> CType:
        made = self._claim(source, layout.value, source.place)
        self._named[source, layout] = made
        builder = StructBuilder(
            made.name, _object_doc(source, layout), layout, _settings(source, layout)
        )
        if source.discriminator and layout is Layout.RESULT:
            tag = names.unreserved(names.member(source.discriminator))
            builder.add_member(
                "const char *", tag, source.place, "The variant's name, known or not."
            )
        for field in source.fields:
            target = field.value.type
            by_pointer = isinstance(target, ObjectType) and (
                layout is Layout.PARAMS or _holds(target, source, set())
            )
            c_type = self.get(target, layout, field.place)
            builder.add_field(field, c_type, Placing(by_pointer))
            self._import(made.namespace, c_type.namespace, field.place)
        self._register(builder, made)
        self._add_converters(made, source.place)
        return made

    def _import(self, user: str, used: str, place: Place) -> None:
        if used in (user, COMMON):
            return
        if self._leads_to(used, user):
            problem = f"the namespaces {user} and {used} would each need the other's header"
            raise SpecError(place, f"{problem}; give their files one namespace in bindings.yml")
        self.module(user).imports.add(used)

    def _leads_to(self, start: str, end: str) -> bool:
        return start == end or any(self._leads_to(each, end) for each in self.module(start).imports)

    def _collection(self, collection: Collection, layout: Layout, place: Place) -> CType:
        value = collection.item
        # An item has no room for an unknown value's text beside it, so the text is the item.
        if layout is Layout.RESULT and isinstance(value.type, EnumType):
            value = value if value.type.protobuf_name else replace(value, type=Scalar.STRING)
        item = self.get(value.type, layout, place)
        suffix = "_map" if collection.is_map else "_list"
        if item.stem + suffix in self._collections:
            return self._collections[item.stem + suffix]
        made = self._collections[item.stem + suffix] = self._claim(item, suffix, place)
        item = self._entry(item, value, place) if collection.is_map else item
        kind = f".kind = E2B__KIND_{'MAP' if collection.is_map else 'LIST'}"
        builder = StructBuilder(made.name, "", layout, [kind, f".item = &{item.schema}"])
        builder.add_member(text.pointer_to_const(item.name), "items", place)
        builder.add_member("size_t", "count", place)
        self._register(builder, made)
        return made

    def _entry(self, item: CType, value: Value, place: Place) -> CType:
        """Its table counts as a result's in either layout, since both members are always there."""
        made = self._claim(item, "_entry", place)
        settings = [".kind = E2B__KIND_OBJECT", ".is_result = true"]
        builder = StructBuilder(made.name, "", Layout.RESULT, settings)
        string = self.get(Scalar.STRING, Layout.RESULT, place)
        builder.add_field(
            bare_field("key", Value(Scalar.STRING), place), string, Placing(bare=True)
        )
        builder.add_field(bare_field("value", Value(value.type), place), item, Placing(bare=True))
        self._register(builder, made)
        return made

    def _register(self, builder: StructBuilder, made: CType) -> None:
        module = self.module(made.namespace)
        module.tables.append(builder.table)
        if made.name not in PREDECLARED:
            module.structs.append(builder.struct)

    def _constant_name(self, stem: str, enum: EnumType, choice: Choice) -> str:
        words = names.snake(choice.text) or "empty"
        if enum.protobuf_name:
            words = words.removeprefix(names.snake(enum.protobuf_name.rpartition(".")[2]) + "_")
        elif words == _ABSENT.text and choice is not _ABSENT:
            words += "_"
        return f"{self._CONSTANT_PREFIX}{stem}_{words}".upper()


def _settings(source: ObjectType, layout: Layout) -> list[str]:
    settings = [f".kind = E2B__KIND_{'UNION' if source.discriminator else 'OBJECT'}"]
    settings += [".is_result = true"] if layout is Layout.RESULT else []
    settings += [".is_protobuf = true"] if source.protobuf_name else []
    if source.discriminator:
        settings.append(f".discriminator = {text.literal(source.discriminator)}")
    return settings


def _object_doc(source: ObjectType, layout: Layout) -> str:
    needs_one = source.discriminator and layout is Layout.PARAMS
    return sentences(source.doc, "Set exactly one member" if needs_one else "")


def _holds(outer: ObjectType, wanted: ObjectType, seen: set[ObjectType]) -> bool:
    """Whether `outer` is or contains `wanted`, other than through a list or map."""
    if outer is wanted or outer in seen:
        return outer is wanted
    seen.add(outer)
    inner = (field.value.type for field in outer.fields)
    return any(isinstance(each, ObjectType) and _holds(each, wanted, seen) for each in inner)


def _in_dependency_order(structs: list[Struct]) -> list[Struct]:
    waiting = {struct.name: struct for struct in structs}
    ordered: list[Struct] = []

    def place(name: str) -> None:
        if struct := waiting.pop(name, None):
            for inner in struct.contains:
                place(inner)
            ordered.append(struct)

    for name in sorted(waiting):
        place(name)
    return ordered
