"""What is assumed where bindings.yml says nothing. Each guess errs on the safe side."""

import re
import zlib

from codegen import names
from codegen.model import Field, Host, Risk, Scalar, Traits

_SECRET_NAME = re.compile(r"(.*_)?(token|password|secret|(api|access|private|secret)_key)")
_CURSOR_NAME = re.compile(r"(.*_)?(next|page|continuation)_token")


def guess_traits(host: Host, method: str, path: str, doc: str, taken: set[str]) -> Traits:
    id_ = _id_from_route(host, method, path)
    if id_ in taken or len(names.snake(id_)) > names.LONGEST_TOOL_NAME:
        id_ = _made_unique(id_, f"{host.name} {method} {path}")
    is_read = method == "GET"
    risk = Risk.READ if is_read else Risk.DESTRUCTIVE
    return Traits(id_, risk, resendable=is_read, doc=doc, open_world=not is_read, is_guessed=True)


def looks_secret(field: Field) -> bool:
    name = names.snake(field.name)
    is_text = field.value.type in (Scalar.STRING, Scalar.BYTES)
    return is_text and bool(_SECRET_NAME.fullmatch(name)) and not _CURSOR_NAME.fullmatch(name)


def _id_from_route(host: Host, method: str, path: str) -> str:
    """`GET /v2/things/{id}/parts` gives `things.getByIdPartsV2`."""
    segments = [segment for segment in path.split("/") if names.snake(segment)]
    version = [segments.pop(0)] if segments and re.fullmatch(r"v[0-9]+", segments[0]) else []
    has_group = segments and segments[0][0].isalpha() and segments[0].isascii()
    group = segments.pop(0).partition(".")[0] if has_group else host.name
    words = [f"by {each}" if each.startswith("{") else each for each in segments]
    return f"{names.camel(group)}.{names.camel(' '.join([method.lower(), *words, *version]))}"


def _made_unique(id_: str, route: str) -> str:
    """A number from the route alone, so that no other change to the spec alters it."""
    suffix = f"R{zlib.crc32(route.encode()) % 10**5:05}"
    group, _, name = id_.partition(".")
    group = group[: names.LONGEST_TOOL_NAME // 4]
    while len(names.snake(f"{group}.{name}{suffix}")) > names.LONGEST_TOOL_NAME:
        name = name[:-1]
    return f"{group}.{name}{suffix}"
