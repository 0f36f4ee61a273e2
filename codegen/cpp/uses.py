"""Which structs a caller fills in. Their twins tell absent from empty, and a result's do not."""

import re
from collections.abc import Callable, Iterable

from codegen.cpp.headers import Headers, Variable
from codegen.cpp.types import is_const_pointer

# The library gives these out too, or only the bindings take them.
_FILLED_IN = (
    "e2b_part",
    "e2b_sandbox_access",
    "e2b_sink",
    "e2b_source",
    "e2b_template",
    "e2b_volume_access",
)


def closure(roots: Iterable[str], following: Callable[[str], Iterable[str]]) -> list[str]:
    """All that the roots lead to, each after what it leads to unless that leads back."""
    seen: set[str] = set()
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for each in following(name):
                visit(each)
            ordered.append(name)

    for root in roots:
        visit(root)
    return ordered


def find_inputs(headers: Headers, own_paths: set[str]) -> set[str]:
    """A struct stays a result when a later function takes it, so that its twin does not change."""
    own = {name for name in headers.structs if headers.homes[name] in own_paths}

    def named_in(variables: Iterable[Variable]) -> list[str]:
        words = re.findall(r"\w+", " ".join(each.type for each in variables))
        return [word for word in words if word in own]

    def with_members(names: Iterable[str]) -> set[str]:
        return set(closure(names, lambda name: named_in(headers.structs[name])))

    parameters = [each for one in headers.functions for each in one.signature.parameters]
    outputs = [each for each in parameters if "*" in each.type and not is_const_pointer(each.type)]
    inline = (each.signature for members in headers.structs.values() for each in members)
    callbacks = [*headers.function_types.values(), *filter(None, inline)]
    results = with_members(
        named_in(outputs + [each for one in callbacks for each in one.parameters])
    )
    always = [name for name in own if name in _FILLED_IN or name.endswith("_options")]
    generated = {name for name in headers.structs.keys() - own if _is_request(name, headers)}
    return (with_members(named_in(parameters)) - results) | with_members(always) | generated


def _is_request(name: str, headers: Headers) -> bool:
    return name.endswith("_request" if "/operations/" in headers.homes[name] else "_params")
