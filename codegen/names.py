"""Turning the names in specs into identifiers."""

import re

from codegen.errors import Place, SpecError

# MCP clients refuse a whole list of tools over one longer name.
LONGEST_TOOL_NAME = 64

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+[0-9]*(?![a-z])|[A-Z]?[a-z]+[0-9]*|[0-9]+")

_C_AND_CPP_KEYWORDS = """
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t char32_t
    char8_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
    constinit continue decltype default delete do double dynamic_cast else enum explicit export
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict
    return short signed sizeof static static_assert static_cast struct switch template this
    thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using
    virtual void volatile wchar_t while xor xor_eq
"""
# Macros and types that a program including our headers is likely to have.
_SYSTEM_NAMES = """
    complex errno i386 imaginary int32_t int64_t linux noreturn size_t st_atime st_ctime st_mtime
    stderr stdin stdout uint32_t uint64_t unix
"""
_RESERVED = frozenset((_C_AND_CPP_KEYWORDS + _SYSTEM_NAMES).split())


def snake(name: str) -> str:
    """`templateID` gives `template_id`, and `AWSRegistry` gives `aws_registry`."""
    return "_".join(word.lower() for word in _WORD.findall(name))


def camel(name: str) -> str:
    first, *others = snake(name).split("_")
    return first + "".join(word.capitalize() for word in others)


def function(operation_id: str) -> str:
    return f"e2b_{snake(operation_id)}"


def private(name: str) -> str:
    """The name of something that is no part of the interface, after a name that is."""
    return name.replace("e2b_", "e2b__", 1)


def stem(namespace: str, name: str) -> str:
    """A type's name within its namespace, which is not said twice."""
    words = snake(name)
    return words if words.startswith(f"{namespace}_") else f"{namespace}_{words}"


def member(name: str) -> str:
    """The base of a struct member's name. See `unreserved`."""
    words = snake(name) or "unnamed"
    return f"n{words}" if words[0].isdigit() else words


def unreserved(name: str) -> str:
    return f"{name}_" if name in _RESERVED else name


def is_version(name: str) -> bool:
    return bool(re.fullmatch(r"v[0-9]+((alpha|beta)[0-9]*)?", name))


def is_header_name(name: str) -> bool:
    return bool(re.fullmatch(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+", name))


def route_key(method: str, path: str) -> str:
    """A route less the names of its placeholders, which never reach the wire."""
    return f"{method} {re.sub(r'{[^}]*}', '{}', path)}"


class Scope:
    """Names that must differ from each other."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._places: dict[str, Place] = {}

    def claim(self, name: str, place: Place) -> str:
        if self._places.get(name) == place:
            raise SpecError(place, f"it gives the {self._what} {name} twice")
        if name in self._places:
            problem = f"the {self._what} {name} is already taken by {self._places[name]}"
            raise SpecError(place, f"{problem}; rename one of them in bindings.yml")
        self._places[name] = place
        return name
