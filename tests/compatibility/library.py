"""The C API, as clang and nm see it."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from compatibility.record import Facts

INCLUDES = ("runtime/include", "generated/include", "src/sdk/include")

Node = dict[str, Any]


def _headers(checkout: Path) -> dict[str, Path]:
    return {
        str(path.relative_to(checkout / folder)): path
        for folder in INCLUDES
        for path in sorted((checkout / folder).rglob("*.h"))
    }


def _clang(checkout: Path, headers: list[str], *flags: str) -> str:
    paths = [f"-I{checkout / folder}" for folder in INCLUDES]
    source = "".join(f"#include <{header}>\n" for header in headers)
    command = ["clang", "-std=c11", *paths, *flags, "-x", "c", "-"]
    return subprocess.check_output(command, input=source, text=True)


def _is_public(name: str) -> bool:
    return bool(re.match(r"e2b_(?!_)", name, re.IGNORECASE))


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") == kind]


def _type_of(node: Node) -> str:
    """Without what differs between versions of clang, or between checkouts."""
    spelling = re.sub(r"(\w+::)*\((unnamed|anonymous) [^)]*\)", "{...}", node["type"]["qualType"])
    return spelling.replace("_Bool", "bool")


def _members(record: Node, name: str) -> Iterator[tuple[str, str]]:
    nested: Node = {}
    place = 0
    for child in record.get("inner", []):
        if child["kind"] == "RecordDecl":
            nested = child
        elif child["kind"] == "FieldDecl":
            member = f"{name}.{child.get('name', place)}"
            yield f"member {member}", f"#{place} {_type_of(child)}"
            yield from _members(nested, member)
            nested, place = {}, place + 1


def _constant(node: Node) -> int | None:
    if node["kind"] == "ConstantExpr":
        return int(node["value"])
    values = map(_constant, node.get("inner", []))
    return next((value for value in values if value is not None), None)


def _enumerators(enum: Node) -> Iterator[tuple[str, str]]:
    value = -1
    for child in _children(enum, "EnumConstantDecl"):
        given = _constant(child)
        value = value + 1 if given is None else given
        if _is_public(child["name"]):
            yield f"enumerator {child['name']}", str(value)


def _declarations(unit: Node) -> Iterator[tuple[str, str]]:
    kinds = {"FunctionDecl": "function", "TypedefDecl": "type", "VarDecl": "variable"}
    previous: Node = {}
    for node in unit["inner"]:
        name = node.get("name", "")
        if node["kind"] == "EnumDecl":
            yield from _enumerators(node)
        elif _is_public(name) and node["kind"] == "RecordDecl":
            yield from _members(node, name)
        elif _is_public(name):
            yield f"{kinds[node['kind']]} {name}", _type_of(node)
            if previous.get("kind") == "RecordDecl" and "name" not in previous:
                yield from _members(previous, name)
        previous = node


def _macros(definitions: str) -> Iterator[tuple[str, str]]:
    for name, rest in sorted(re.findall(r"^#define (\w+)(.*)$", definitions, re.MULTILINE)):
        if _is_public(name) and not name.endswith("_H"):
            # The version is the one macro that is meant to change.
            body = "a string" if name == "E2B_VERSION" else " ".join(rest.split())
            yield f"macro {name}", body or "empty"


def declared(checkout: Path) -> Facts:
    """Functions, types, members, enumerators and macros."""
    headers = list(_headers(checkout))
    unit = json.loads(_clang(checkout, headers, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    return dict(_declarations(unit)) | dict(_macros(_clang(checkout, headers, "-E", "-dM")))


def _names_in(source: str) -> set[str]:
    code = re.sub(r"/\*.*?\*/|\bE2B_\w+_H\b", "", source, flags=re.DOTALL)
    return set(filter(_is_public, re.findall(r"\w+", code)))


def headers(checkout: Path, own_only: bool = False) -> Facts:
    """The names that including each header gives, or just those that its own text has."""
    facts = {}
    for header, path in _headers(checkout).items():
        names = _names_in(_clang(checkout, [header], "-E", "-dD", "-P"))
        names &= _names_in(path.read_text()) if own_only else names
        facts[f"header {header}"] = " ".join(sorted(names))
    return facts


def exported(library: Path) -> Facts:
    listing = subprocess.check_output(["nm", "--dynamic", "--defined-only", library], text=True)
    return {f"symbol {line.split()[-1]}": "exported" for line in listing.splitlines()}
