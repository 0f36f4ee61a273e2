"""What is assumed where bindings.yml says nothing. Each guess errs on the safe side."""

import re

from codegen import names
from codegen.model import Field, Host, Risk, Scalar, Traits

_SECRET_NAME = re.compile(r"(.*_)?(token|password|secret|(api|access|private|secret)_key)")
_CURSOR_NAME = re.compile(r"(.*_)?(next|page|continuation)_token")


def guess_traits(id_: str, method: str, doc: str) -> Traits:
    is_read = method == "GET"
    risk = Risk.READ if is_read else Risk.DESTRUCTIVE
    return Traits(id_, risk, resendable=is_read, doc=doc, open_world=not is_read, is_guessed=True)


def looks_secret(field: Field) -> bool:
    name = names.snake(field.name)
    is_text = field.value.type in (Scalar.STRING, Scalar.BYTES)
    return is_text and bool(_SECRET_NAME.fullmatch(name)) and not _CURSOR_NAME.fullmatch(name)


def id_from_route(host: Host, method: str, path: str) -> str:
    """`GET /v2/things/{id}/parts` gives `things.getByIdPartsV2`."""
    segments = [segment for segment in path.split("/") if names.snake(segment)]
    version = [segments.pop(0)] if segments and names.is_version(segments[0]) else []
    has_group = segments and segments[0][0].isalpha() and segments[0].isascii()
    group = segments.pop(0).partition(".")[0] if has_group else host.name

    def made_of(words: list[str]) -> str:
        return f"{names.camel(group)}.{names.camel(' '.join([method.lower(), *words, *version]))}"

    whole = made_of([f"by {each}" if each.startswith("{") else each for each in segments])
    return whole if fits_a_tool(whole) else made_of([s for s in segments if not s.startswith("{")])


def id_from_rpc(service: str, method: str) -> str:
    """`PortsService` and `ListOpen` give `ports.listOpen`."""
    return f"{names.camel(service.removesuffix('Service') or service)}.{names.camel(method)}"


def fits_a_tool(id_: str) -> bool:
    return len(names.snake(id_)) <= names.LONGEST_TOOL_NAME
