"""The C names that have gone or changed their shape. New ones break nobody, and are left out."""

import re
from collections.abc import Iterator

from codegen.changes.change import Breaks, Change, Topic, Verb, became
from codegen.lock.c_names import ALIAS_OF


def c_name_changes(new: dict[str, str], old: dict[str, str]) -> Iterator[Change]:
    aliases = {
        name: shape.removeprefix(ALIAS_OF)
        for name, shape in new.items()
        if shape.startswith(ALIAS_OF)
    }

    def resolved(text: str) -> str:
        return re.sub(r"\w+", lambda word: aliases.get(word[0], word[0]), text) if aliases else text

    for name, shape in old.items():
        struct, _, member = name.partition(".")
        if member and struct not in new:
            continue
        is_real = not shape.startswith(ALIAS_OF)
        if (current := new.get(resolved(name))) is None:
            yield Change(Topic.C_NAME, Verb.REMOVED, name, "", Breaks.C, needs_rebuild=is_real)
        elif current != resolved(shape) and is_real:
            detail = became("shape", shape, current)
            yield Change(Topic.C_NAME, Verb.CHANGED, name, detail, Breaks.C, needs_rebuild=True)
