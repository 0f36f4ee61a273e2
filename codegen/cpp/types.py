"""The C++ type for each C type, and the twin of each struct."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from codegen.cpp import naming
from codegen.cpp.headers import Headers, Signature, Variable

TEXT = "const char *"
CONTEXT = "void *"

_NUMBER = re.compile(r"bool|int|unsigned|float|double|size_t|u?int(8|16|32|64)_t")
# These own nothing, so they serve as they are.
_PLAIN = ("e2b_time", "e2b_duration", "e2b_error")
_OPTIONAL = re.compile(r"E2B_OPTIONAL\((\w+)\)")


class Unwrappable(Exception):
    """The reason why a declaration is left to C."""


@dataclass(frozen=True)
class Member:
    type: str
    name: str
    # The C members that it stands for, and its slot if it is a callback.
    c_names: tuple[str, ...]
    slot: int | None = None


@dataclass
class Twin:
    c_name: str
    name: str
    is_input: bool
    members: list[Member] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)


def pointee(c_type: str) -> str:
    """What a pointer points to, less its const; or "" if it is no pointer."""
    if not c_type.endswith("*"):
        return ""
    target = c_type[:-1].strip()
    if target.endswith("*const"):
        return target.removesuffix("const")
    return target if target.endswith("*") else target.removeprefix("const ")


def is_const_pointer(c_type: str) -> bool:
    return c_type.endswith("*const *") or bool(re.fullmatch(r"const \w+ \*", c_type))


def is_bytes(first: Variable, second: Variable | None) -> bool:
    """Text beside a size is only taken for bytes by its name: a path may have a size too."""
    if not second or (second.type, second.name) != ("size_t", "size"):
        return False
    is_named = first.name in ("data", "text", "json")
    return first.type in ("const void *", "const uint8_t *") or (first.type == TEXT and is_named)


def is_array(first: Variable, second: Variable | None) -> bool:
    is_count = second and second.type == "size_t" and re.fullmatch(r"(\w+_)?count", second.name)
    return bool(is_count) and is_const_pointer(first.type) and first.type != TEXT


def runs(variables: Sequence[Variable]) -> Iterator[tuple[Variable, Variable | None]]:
    """Each variable, with the size or count that follows it if it has one."""
    rest = list(variables)
    while rest:
        first, second = rest.pop(0), rest[0] if rest else None
        yield first, rest.pop(0) if is_bytes(first, second) or is_array(first, second) else None


class Types:
    def __init__(self, headers: Headers, inputs: set[str]) -> None:
        self._headers, self._inputs = headers, inputs
        self.handles = [each for each in headers.handles if each != "e2b_call"]

    def resolved(self, c_type: str) -> str:
        """With each typedef replaced by what it stands for."""
        typedefs = self._headers.typedefs
        plain = re.sub(r"\w+", lambda word: typedefs.get(word[0], word[0]), c_type)
        return plain if plain == c_type else self.resolved(plain)

    def handle_in(self, c_type: str) -> str:
        """The handle that it points to, or ""."""
        target = pointee(self.resolved(c_type))
        return target if target in self.handles else ""

    def is_plain(self, c_type: str) -> bool:
        plain = self.resolved(c_type)
        return bool(_NUMBER.fullmatch(plain)) or plain in self._headers.enums or plain in _PLAIN

    def has_twin(self, c_name: str) -> bool:
        is_special = c_name in (*_PLAIN, "e2b_bytes") or naming.type_name(c_name) in naming.TAKEN
        if c_name not in self._headers.structs or is_special:
            return False
        return not self._item(c_name) and not self._is_entry(c_name)

    def value(self, c_type: str, may_omit: bool = False) -> str:
        """`may_omit` is for a member of a request, which has to tell absent from empty."""
        plain = self.resolved(c_type)
        if self.is_plain(plain):
            return c_type
        if plain in (TEXT, "e2b_bytes"):
            return "std::optional<std::string>" if may_omit else "std::string"
        if optional := _OPTIONAL.fullmatch(plain):
            return f"std::optional<{optional[1]}>"
        if self.has_twin(plain):
            return naming.type_name(plain)
        if item := self._item(plain):
            return self._container(item, may_omit)
        if handle := self.handle_in(plain):
            return naming.type_name(handle)
        if is_const_pointer(plain) and pointee(plain) in self._headers.structs:
            return f"Box<{self.value(pointee(plain))}>"
        raise Unwrappable(f"nothing stands for {c_type}")

    def twin(self, c_name: str) -> Twin:
        twin = Twin(c_name, naming.type_name(c_name), c_name in self._inputs)
        variables = self._headers.structs[c_name]
        for first, second in runs(variables):
            try:
                if signature := self.signature(first):
                    twin.members.append(self._callback(first, signature, variables, twin))
                elif first.type != CONTEXT or not first.name.endswith("context"):
                    twin.members.append(self._member(first, second, twin.is_input))
            except Unwrappable as reason:
                twin.left_out[f"{c_name}.{first.name}"] = str(reason)
        return twin

    def signature(self, variable: Variable) -> Signature | None:
        return variable.signature or self._headers.function_types.get(pointee(variable.type))

    def _member(self, first: Variable, second: Variable | None, is_input: bool) -> Member:
        if is_input and self.handle_in(first.type):
            raise Unwrappable("a struct cannot borrow a handle")
        if not second:
            return Member(self.value(first.type, is_input), first.name, (first.name,))
        is_text = is_bytes(first, second)
        spelt = "std::string" if is_text else f"std::vector<{self.value(pointee(first.type))}>"
        return Member(spelt, first.name, (first.name, second.name))

    def _callback(
        self, variable: Variable, signature: Signature, siblings: list[Variable], twin: Twin
    ) -> Member:
        at = siblings.index(variable)
        contexts = [each for each in siblings[at:] + siblings[at::-1] if each.type == CONTEXT]
        if not contexts or [each.type for each in signature.parameters[:1]] != [CONTEXT]:
            raise Unwrappable("it has no context")
        if signature.returns not in ("void", "e2b_flow"):
            raise Unwrappable("what it returns cannot tell of an exception")
        listed = ", ".join(self._argument(*run) for run in runs(signature.parameters[1:]))
        slot = sum(each.slot is not None for each in twin.members)
        spelt = f"Callback<{signature.returns}({listed})>"
        return Member(spelt, variable.name, (variable.name, contexts[0].name), slot)

    def _argument(self, first: Variable, second: Variable | None) -> str:
        """As a lambda takes it."""
        target = pointee(first.type)
        if second and is_bytes(first, second):
            return "std::string_view"
        if second or self.handle_in(first.type):
            raise Unwrappable(f"a lambda cannot take its {first.name}")
        if first.type == "const e2b_error *":
            return "const Error &"
        if self.is_plain(first.type) or first.type == "char *":
            return first.type
        if target and not is_const_pointer(first.type):
            return f"{self.value(target)} &"
        return f"const {self.value(first.type if first.type == TEXT else target or first.type)} &"

    def _container(self, item: str, may_omit: bool) -> str:
        if self._is_entry(item):
            value = self.value(self._headers.structs[item][1].type)
            return f"Map<{value}>" if may_omit else f"std::map<std::string, {value}>"
        return f"{'List' if may_omit else 'std::vector'}<{self.value(item)}>"

    def _item(self, c_name: str) -> str:
        """The type of a list's or a map's items, or ""."""
        members = self._headers.structs.get(c_name, [])
        is_list = [each.name for each in members] == ["items", "count"] and is_array(*members)
        return pointee(members[0].type) if is_list else ""

    def _is_entry(self, c_name: str) -> bool:
        members = self._headers.structs.get(c_name, [])
        is_pair = [each.name for each in members] == ["key", "value"]
        return is_pair and f"{c_name.removesuffix('_entry')}_map" in self._headers.structs
