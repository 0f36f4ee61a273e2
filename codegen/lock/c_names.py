"""The public C names with their shapes, and each struct's members in their order.

They are read from the headers, so that the lock also holds against a change to the generator, to
its templates or to a handwritten header. No compiler is asked, so every machine gives the same.
"""

import re
from collections.abc import Iterable, Iterator

from codegen.c import syntax
from codegen.c.declarations import PADDING

ALIAS_OF = "alias of "

# No compiled program depends on these.
_INERT = re.compile(r"\bE2B_(?:API|DEPRECATED|BEGIN_DECLS|END_DECLS|VERSION)\b")
_MACRO = re.compile(r"^#define (\w+)\b(.*\S)", re.MULTILINE)

_Entry = tuple[str, str]


def read_c_names(headers: Iterable[str]) -> dict[str, str]:
    groups = sorted(group for header in headers for group in _groups(header))
    return dict(entry for group in groups for entry in group)


def members_by_struct(c_names: dict[str, str]) -> dict[str, dict[str, str]]:
    members: dict[str, dict[str, str]] = {}
    for name, shape in c_names.items():
        struct, _, member = name.partition(".")
        if member:
            members.setdefault(struct, {})[member] = shape
    return members


def _groups(header: str) -> Iterator[list[_Entry]]:
    """The entries of each declaration."""
    text = syntax.as_c_sees(header)
    for name, meaning in _MACRO.findall(text):
        if not _INERT.fullmatch(name):
            yield [(name, _as_alias(" ".join(meaning.split())))]
    for declaration in syntax.declarations(_INERT.sub("", text)):
        if block := syntax.BLOCK.fullmatch(declaration):
            yield list(_block(block[1], block[4] or block[2], block[3]))
        elif not syntax.OPAQUE.fullmatch(declaration):
            name, shape = _declared(declaration)
            is_function = shape.endswith(")") and declaration.endswith(")")
            yield [(name, shape if is_function else _as_alias(shape.removeprefix("typedef ")))]


def _as_alias(shape: str) -> str:
    return ALIAS_OF + shape if re.fullmatch(r"(?i:e2b)_\w+", shape) else shape


def _block(kind: str, name: str, body: str) -> Iterator[_Entry]:
    if name:
        yield name, kind
    if kind == "enum":
        yield from _constants(body)
        return
    for declaration in syntax.split(body, ";"):
        if declaration != PADDING.declaration:
            member, shape = _declared(declaration)
            yield f"{name}.{member}", shape


def _constants(body: str) -> Iterator[_Entry]:
    expression, offset = "", -1
    for constant in syntax.split(body, ","):
        name, _, value = (part.strip() for part in constant.partition("="))
        if re.fullmatch(r"-?\d+", value):
            expression, offset = "", int(value)
        elif value:
            expression, offset = value, 0
        else:
            offset += 1
        yield name, f"({expression}) + {offset}" if expression else str(offset)


def _declared(declaration: str) -> _Entry:
    """The name that it declares, and all the rest but for the names of parameters."""
    if found := syntax.CALLBACK.fullmatch(declaration):
        return found[2], f"{found[1]}(*)({_parameter_types(found[3])})"
    if found := syntax.FUNCTION.fullmatch(declaration):
        return found[2], f"{found[1]}({_parameter_types(found[3])})"
    if found := syntax.VARIABLE.fullmatch(declaration):
        return found[2], found[1].strip() + (found[3] or "")
    return declaration, declaration


def _parameter_types(parameters: str) -> str:
    return ", ".join(_declared(each)[1] for each in syntax.split(parameters, ","))
