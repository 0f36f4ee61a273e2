"""The public C names with their shapes.

They are read back from the printed headers, so that the lock also holds against a change to the
generator or its templates.
"""

import re
from collections.abc import Iterable, Iterator

from codegen.c.declarations import PADDING

ALIAS_OF = "alias of "

_NOISE = re.compile(r"/\*.*?\*/|\bE2B_(?:API|DEPRECATED|BEGIN_DECLS|END_DECLS)\b", re.DOTALL)
_DECLARATION = re.compile(
    r"""
    \#define\ (?P<macro>\w+)\ (?P<meaning>\w+)
    | struct\ (?P<struct>\w+)\ \{(?P<members>[^}]*)\}
    | enum\ \{(?P<constants>[^}]*)\}
    | typedef\ (?P<type>\w+)\ (?P<typedef>\w+)\ ?;
    | (?P<returns>typedef\ void|e2b_status)\ (?P<function>\w+)\((?P<parameters>[^)]*)\)
    """,
    re.VERBOSE,
)


def read_c_names(headers: Iterable[str]) -> dict[str, str]:
    texts = (re.sub(" +", " ", _NOISE.sub("", header)) for header in headers)
    declarations = (found for text in texts for found in _DECLARATION.finditer(text))
    groups = sorted(list(_entries(found)) for found in declarations)
    return dict(entry for group in groups for entry in group)


def _entries(found: re.Match[str]) -> Iterator[tuple[str, str]]:
    if found["macro"]:
        yield found["macro"], ALIAS_OF + found["meaning"]
    elif found["struct"]:
        yield found["struct"], "struct"
        for name, shape in _members(found["members"]):
            yield f"{found['struct']}.{name}", shape
    elif found["constants"]:
        yield from re.findall(r"(\w+) = (-?\d+)", found["constants"])
    elif found["typedef"]:
        yield (
            found["typedef"],
            (ALIAS_OF if found["type"].startswith("e2b_") else "") + found["type"],
        )
    else:
        yield found["function"], f"{found['returns']} ({_types_only(found['parameters'])})"


def _members(body: str) -> Iterator[tuple[str, str]]:
    for declaration in filter(None, (each.strip() for each in body.split(";"))):
        if callback := re.fullmatch(r"(\w+) \(\*(\w+)\)\((.*)\)", declaration):
            yield callback[2], f"{callback[1]} (*)({_types_only(callback[3])})"
        elif declaration != PADDING.declaration:
            yield re.split(r"\W", declaration)[-1], _types_only(declaration)


def _types_only(declarations: str) -> str:
    return ", ".join(re.sub(r"\w+$", "", each.strip()).strip() for each in declarations.split(","))
