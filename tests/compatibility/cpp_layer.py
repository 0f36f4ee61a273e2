"""The generated part of the C++ API. Its names follow from C's, but the rules could change."""

import re
from collections.abc import Iterator
from pathlib import Path

from compatibility.record import Facts
from support.cpp import generated_text

_STRUCT = re.compile(r"^struct (\w+) \{\n(.*?)^\};", re.MULTILINE | re.DOTALL)
_MEMBER = re.compile(r"^    (.*) (\w+)(?:\{\})?;$", re.MULTILINE)
_ALIAS = re.compile(r"^using (\w+) = (\w+);", re.MULTILINE)
_CLASS_OR_FUNCTION = re.compile(
    r"^( *)(?:class (\w+) :|template <class = void>\s+"
    r"(?:E2B_DEPRECATED )?([^(]+) (\w+)\((.*?)\)(?: const;| \{)$)",
    re.MULTILINE | re.DOTALL,
)


def _functions(text: str) -> Iterator[tuple[str, str]]:
    classes: list[str] = []
    for indent, opened, returns, name, listed in _CLASS_OR_FUNCTION.findall(text):
        del classes[len(indent) // 4 :]
        if opened:
            classes.append(opened)
            continue
        path = "::".join(["e2b", *classes, name])
        parameters = re.findall(r"(.+?)\w+( = \{\})?(?:, |$)(?![^<]*>)", " ".join(listed.split()))
        types = ", ".join(kind.strip() for kind, _ in parameters)
        required = (f"#{place}" for place, (_, default) in enumerate(parameters) if not default)
        yield f"function {path}", f"{returns} ({types})"
        yield f"required {path}", " ".join(required) or "-"


def declared(checkout: Path) -> Facts:
    text = generated_text(checkout)
    aliases = dict(_ALIAS.findall(text))
    members = {
        name: {
            member: f"#{place} {kind}" for place, (kind, member) in enumerate(_MEMBER.findall(body))
        }
        for name, body in _STRUCT.findall(text)
    }
    members |= {alias: members[name] for alias, name in aliases.items()}
    facts = {f"type e2b::{name}": "struct" for name in members}
    for name, own in members.items():
        facts |= {f"member e2b::{name}.{member}": value for member, value in own.items()}
    return facts | dict(_functions(text))
