"""What the public headers declare, with the names of parameters, which the lock leaves out."""

import re
from dataclasses import dataclass, field

from codegen.c import syntax
from codegen.c.declarations import PADDING

_MARKS = re.compile(r"\bE2B_(?:API|BEGIN_DECLS|END_DECLS)\b")
_DEPRECATED = "E2B_DEPRECATED"


@dataclass(frozen=True)
class Variable:
    """A member or a parameter. Only a pointer to a function has a signature."""

    type: str
    name: str
    signature: "Signature | None" = None


@dataclass(frozen=True)
class Signature:
    returns: str
    parameters: tuple[Variable, ...]


@dataclass(frozen=True)
class Function:
    name: str
    signature: Signature
    is_deprecated: bool


@dataclass
class Headers:
    structs: dict[str, list[Variable]] = field(default_factory=dict)
    enums: set[str] = field(default_factory=set)
    typedefs: dict[str, str] = field(default_factory=dict)
    function_types: dict[str, Signature] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)
    # The header of each struct, typedef and function.
    homes: dict[str, str] = field(default_factory=dict)
    _named_structs: list[str] = field(default_factory=list)

    @property
    def handles(self) -> list[str]:
        """The structs that are never defined."""
        return [name for name in dict.fromkeys(self._named_structs) if name not in self.structs]

    def read(self, path: str, header: str) -> None:
        for marked in syntax.declarations(_MARKS.sub("", syntax.as_c_sees(header))):
            declaration = " ".join(marked.replace(_DEPRECATED, "").split())
            self.homes[self._add(declaration, _DEPRECATED in marked)] = path

    def _add(self, declaration: str, is_deprecated: bool) -> str:
        if block := syntax.BLOCK.fullmatch(declaration):
            name = block[4] or block[2]
            if block[1] == "enum":
                self.enums.add(name)
            elif block[1] == "struct":
                members = syntax.split(block[3], ";")
                self.structs[name] = [_variable(m) for m in members if m != PADDING.declaration]
            return name
        if opaque := syntax.OPAQUE.fullmatch(declaration):
            self._named_structs.append(opaque[1])
            return opaque[1]
        bare = declaration.removeprefix("typedef ")
        if found := syntax.FUNCTION.fullmatch(bare):
            signature = _signature(found[1], found[3])
            if bare == declaration:
                self.functions.append(Function(found[2], signature, is_deprecated))
            else:
                self.function_types[found[2]] = signature
            return found[2]
        named = _variable(bare)
        if bare != declaration:
            self.typedefs[named.name] = named.type
        return named.name


def _signature(returns: str, parameters: str) -> Signature:
    listed = [each for each in syntax.split(parameters, ",") if each != "void"]
    return Signature(returns.strip(), tuple(map(_variable, listed)))


def _variable(declaration: str) -> Variable:
    declaration = re.sub(r"\bstruct (?=e2b_)", "", declaration)
    if found := syntax.CALLBACK.fullmatch(declaration):
        return Variable(f"{found[1]}(*)()", found[2], _signature(found[1], found[3]))
    if found := syntax.VARIABLE.fullmatch(declaration):
        return Variable(found[1].strip() + (found[3] or "").strip(), found[2])
    return Variable(declaration, "")
