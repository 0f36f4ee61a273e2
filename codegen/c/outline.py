"""A handwritten header as its reader meets it: each comment, with what it stands above."""

import re
from dataclasses import dataclass

from codegen.c import syntax

_SCAFFOLDING = re.compile(
    r"^(?:#ifndef (\w+)\n#define \1|#include .*|E2B_(?:BEGIN|END)_DECLS)$", re.MULTILINE
)
# Whatever is inside a declaration is indented, so a blank line there ends no section.
_BOUNDARY = re.compile(r"\n\n+(?=\S)|\n(?=/\*)")


@dataclass(frozen=True)
class Section:
    """Either part may be empty. The comment has lost its marks, and keeps its lines."""

    comment: str
    code: str


def outline(header: str) -> list[Section]:
    text = _SCAFFOLDING.sub("", syntax.without_cpp(header))
    sections = (_section(part.strip()) for part in _BOUNDARY.split(text))
    return [each for each in sections if each.comment or each.code]


def _section(text: str) -> Section:
    comment, code = "", text
    if text.startswith("/*"):
        comment, _, code = text.removeprefix("/*").partition("*/")
    # The include guard's, or that of a choice whose C++ half has gone.
    if "#if" not in code:
        code = code.removesuffix("#endif")
    return Section(re.sub(r"^ \*", "", comment, flags=re.MULTILINE).strip(), code.strip())
