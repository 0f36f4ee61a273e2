"""A struct's members, and the table rows that tell the runtime where they are."""

from dataclasses import dataclass
from enum import Enum

from codegen import names
from codegen.c import text
from codegen.c.declarations import CType, Member, Struct, Table
from codegen.c.patterns import to_posix
from codegen.errors import Place
from codegen.model import INTEGERS, Collection, EnumType, Field, Scalar, Value
from codegen.prose import describe_input, describe_output, sentences

_OPTIONALS = (*INTEGERS, Scalar.BOOL, Scalar.DOUBLE, Scalar.TIME, Scalar.DURATION)


class Layout(Enum):
    """The value is what its types' names end with."""

    PARAMS = "_params"
    RESULT = ""


@dataclass(frozen=True)
class Placing:
    """How a field is held, beyond what its type says."""

    by_pointer: bool = False
    # It is always there, with no flag to say so.
    bare: bool = False
    flags: tuple[str, ...] = ()


class StructBuilder:
    def __init__(self, name: str, doc: str, layout: Layout, settings: list[str]) -> None:
        self.struct = Struct(name, doc)
        self.table = Table(names.private(f"{name}_schema"), [*settings, f".size = sizeof({name})"])
        self._layout = layout
        self._scope = names.Scope("struct member")

    def add_member(self, c_type: str, name: str, place: Place, doc: str = "") -> None:
        self.add_declared(text.declare(c_type, name), name, place, doc)

    def add_declared(self, declaration: str, name: str, place: Place, doc: str = "") -> None:
        self._scope.claim(name, place)
        self.struct.members.append(Member(name, declaration, doc))

    def add_row(self, field: Field, schema: str, member: str, extras: list[str]) -> None:
        """A row for a member that is there already."""
        row = [f".name = {text.literal(field.name)}", f".schema = &{schema}"]
        self.table.rows.append([*row, f".offset = {self.offset(member)}", *extras])

    def add_field(self, field: Field, c_type: CType, placing: Placing) -> None:
        name = names.unreserved(field.member)
        is_optional = self._needs_optional(field, placing)
        if is_optional:
            spelling = f"e2b_optional_{c_type.stem}"
        elif placing.by_pointer:
            spelling = text.pointer_to_const(c_type.name)
        else:
            spelling = c_type.name
            self.struct.contains.append(c_type.name)
        declaration = text.declare(spelling, self._scope.claim(name, field.place))
        member = Member(name, declaration, self._doc(field), field.value.deprecated)
        self.struct.members.append(member)
        extras = [f".has_offset = {self.offset(f'{name}.present')}"] if is_optional else []
        extras += [] if placing.bare else self._add_companions(field)
        extras += self._traits(field, placing)
        self.add_row(field, c_type.schema, f"{name}.value" if is_optional else name, extras)

    def offset(self, member: str) -> str:
        return f"offsetof({self.struct.name}, {member})"

    def _needs_optional(self, field: Field, placing: Placing) -> bool:
        is_implicit = field.wire is not None and field.wire.implicit
        has_presence = self._layout is Layout.PARAMS and not placing.bare and not is_implicit
        return has_presence and field.value.type in _OPTIONALS

    def _doc(self, field: Field) -> str:
        if self._layout is Layout.RESULT:
            return describe_output(field.value)
        return sentences("Required" if field.required else "", describe_input(field.value))

    def _add_flag(self, name: str, place: Place) -> str:
        self.struct.flags.append(Member(name, f"bool {self._scope.claim(name, place)}"))
        return self.offset(name)

    def _add_companions(self, field: Field) -> list[str]:
        extras = []
        if self._layout is Layout.RESULT:
            extras.append(f".has_offset = {self._add_flag(f'has_{field.member}', field.place)}")
            if isinstance(field.value.type, EnumType):
                self.add_member("const char *", f"{field.member}_text", field.place)
                extras.append(f".text_offset = {self.offset(f'{field.member}_text')}")
        if field.value.nullable or field.value.was_nullable:
            extras.append(
                f".null_offset = {self._add_flag(f'{field.member}_is_null', field.place)}"
            )
        return extras

    def _traits(self, field: Field, placing: Placing) -> list[str]:
        is_params = self._layout is Layout.PARAMS
        wanted = {
            "REQUIRED": field.required and is_params,
            "POINTER": placing.by_pointer,
            "IMPLICIT": field.wire is not None and field.wire.implicit,
            "SECRET": field.value.holds_secret,
            "FLATTEN": field.value.flattened,
        }
        flags = [*(name for name, is_set in wanted.items() if is_set), *placing.flags]
        traits = [f".flags = {' | '.join(f'E2B__FIELD_{name}' for name in flags)}"] if flags else []
        if field.oneof:
            traits.append(f".oneof = {field.oneof}")
        if is_params and (rules := _rules(field.value, field.place)):
            traits.append(f".rules = {rules}")
        return traits


def bare_field(name: str, value: Value, place: Place) -> Field:
    return Field(name, name, Value(value.type, rules=value.rules, secret=value.secret), place)


def _bound(number: float) -> str:
    return str(number) if abs(number) <= 2**53 else repr(float(number))


def _rules(value: Value, place: Place) -> str:
    rules = value.rules
    items = _rules(value.type.item, place) if isinstance(value.type, Collection) else ""
    settings = {
        "minimum": rules.minimum is not None and f"E2B_SOME({_bound(rules.minimum)})",
        "maximum": rules.maximum is not None and f"E2B_SOME({_bound(rules.maximum)})",
        "exclusive_minimum": rules.exclusive_minimum and "true",
        "exclusive_maximum": rules.exclusive_maximum and "true",
        "min_length": rules.min_length,
        "max_length": rules.max_length is not None and f"E2B_SOME({rules.max_length})",
        "pattern": rules.pattern and text.literal(to_posix(rules.pattern, place)),
        "unique": rules.unique and "true",
        "items": items,
    }
    given = ", ".join(f".{name} = {setting}" for name, setting in settings.items() if setting)
    return f"&(const e2b__rules){{{given}}}" if given else ""
