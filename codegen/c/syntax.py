"""Reading the public headers, which keep to a small part of C. No compiler is asked."""

import re
from pathlib import Path

# cmake/Generate.cmake watches the same folders.
_HANDWRITTEN = ("runtime/include", "src/sdk/include")

_COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
_CPP_ONLY = re.compile(r"^#ifdef __cplusplus$.*?^#(?:else|endif)$", re.DOTALL | re.MULTILINE)
_DIRECTIVE = re.compile(r"^#.*", re.MULTILINE)

BLOCK = re.compile(r"(?:typedef )?(struct|union|enum) (\w*) ?\{(.*)\} ?(\w*)")
OPAQUE = re.compile(r"(?:typedef )?struct (\w+)(?: \1)?")
CALLBACK = re.compile(r"(.*?)\(\*(\w+)\)\((.*)\)")
FUNCTION = re.compile(r"(.*?)\b(\w+)\((.*)\)")
VARIABLE = re.compile(r"(.*\W)([A-Za-z_]\w*)( ?[\[:].*)?")


def read_handwritten(root: Path) -> dict[str, str]:
    """Each header's text, by the name that it is included under."""
    return {
        path.relative_to(root / folder).as_posix(): path.read_text(encoding="utf-8")
        for folder in _HANDWRITTEN
        for path in sorted((root / folder).rglob("*.h"))
    }


def as_c_sees(header: str) -> str:
    """Less its comments and what is only for C++, with each directive on one line."""
    return without_cpp(_COMMENT.sub(" ", header).replace("\\\n", " "))


def without_cpp(header: str) -> str:
    return _CPP_ONLY.sub("", header)


def declarations(text: str) -> list[str]:
    return split(" ".join(_DIRECTIVE.sub("", text).split()), ";")


def split(text: str, separator: str) -> list[str]:
    """At each separator that no bracket encloses."""
    parts, depth, start = [], 0, 0
    for mark in re.finditer(f"[(){{}}{separator}]", text):
        depth += (mark[0] in "({") - (mark[0] in ")}")
        if mark[0] == separator and depth == 0:
            parts.append(text[start : mark.start()])
            start = mark.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]
