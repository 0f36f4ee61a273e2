"""YAML with one row to a line, so that a change to the lock makes a small diff."""

import re
from collections.abc import Iterator, Mapping

_PLAIN = re.compile(r"[A-Za-z_/][\w./ ()*-]*(?<! )", re.ASCII)


class Row(dict[str, object]):
    """Printed on one line, less whatever is false, empty or None."""

    def __init__(self, **entries: object) -> None:
        super().__init__((key, value) for key, value in entries.items() if value)


def lay_out(block: Mapping[str, object], indent: str = "") -> Iterator[str]:
    for key, value in block.items():
        if isinstance(value, dict) and not isinstance(value, Row):
            if value:
                yield f"{indent}{_inline(key)}:\n"
                yield from lay_out(value, f"{indent}  ")
        else:
            yield f"{indent}{_inline(key)}: {_inline(value)}\n"


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_inline(each)}' for key, each in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    if not isinstance(value, str):
        return str(value).lower()
    if _PLAIN.fullmatch(value) and value.lower() != "null":
        return value
    escaped = value.encode("unicode_escape").decode().replace('"', '\\"')
    return f'"{escaped}"'
