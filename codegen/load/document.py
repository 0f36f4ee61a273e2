"""YAML and JSON files as trees whose every node knows its place."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote

import yaml

from codegen.errors import Place, SpecError
from codegen.load.yaml_text import compose

_TAG = "tag:yaml.org,2002:"
_E = TypeVar("_E", bound=Enum)


class Document:
    def __init__(self, path: Path) -> None:
        self.file = str(path)
        # Mappings are indexed once, however often a $ref leads through them.
        self.members: dict[int, dict[str, Any]] = {}
        self.root = Node(self, compose(path), "")


@dataclass(frozen=True, eq=False)
class Node:
    """A value in a document. One that is missing or null is false, and acts as if empty.

    Scalars keep their text, so `200`, `no` and `2026-01-01` are strings where one is wanted.
    """

    document: Document
    raw: Any
    path: str
    parent_line: int = 0

    @cached_property
    def place(self) -> Place:
        line = self.raw.start_mark.line + 1 if self.raw else self.parent_line
        return Place(self.document.file, line, self.path)

    def error(self, problem: str) -> SpecError:
        return SpecError(self.place, problem)

    def __bool__(self) -> bool:
        return self.raw is not None and self.raw.tag != f"{_TAG}null"

    def __getitem__(self, key: str) -> Node:
        path = f"{self.path}.{key}" if self.path else key
        return Node(self.document, self._members().get(key), path, self.place.line)

    def __contains__(self, key: str) -> bool:
        return key in self._members()

    def __iter__(self) -> Iterator[Node]:
        if self and not self.is_list:
            raise self.error("must be a list")
        for index, item in enumerate(self.raw.value if self else ()):
            yield Node(self.document, item, f"{self.path}[{index}]")

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.raw, yaml.MappingNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self.raw, yaml.SequenceNode)

    def items(self) -> list[tuple[str, Node]]:
        return [(key, self[key]) for key in self._members()]

    def one_or_many(self) -> list[Node]:
        return list(self) if self.is_list else [self]

    def allow_only(self, *keys: str) -> None:
        for key, node in self.items():
            if key not in keys:
                raise node.error(f"unknown key; expected one of: {', '.join(keys)}")

    def text(self, default: str | None = None) -> str:
        if not self and default is not None:
            return default
        if not self or not isinstance(self.raw, yaml.ScalarNode):
            raise self.error("must be a string" if self else "is missing")
        return str(self.raw.value)

    def flag(self, default: bool = False) -> bool:
        text = self.text(str(default)).lower()
        if text not in ("true", "false"):
            raise self.error("must be true or false")
        return text == "true"

    def number(self) -> int | float:
        text = self.text()
        try:
            number = int(text) if text.lstrip("+-").isdigit() else float(text)
            if math.isfinite(number):
                return number
        except (ValueError, OverflowError):
            pass
        raise self.error("must be a number")

    def count(self) -> int:
        number = self.number()
        if not 0 <= number < 2**63 or number != int(number):
            raise self.error("must be a whole number, 0 or more")
        return int(number)

    def choice(self, choices: type[_E], default: str | None = None) -> _E:
        text = self.text(default)
        try:
            return choices(text)
        except ValueError:
            names = ", ".join(str(choice.value) for choice in choices)
            raise self.error(f"{text!a} is not one of: {names}") from None

    def target(self) -> Node:
        """What this node's `$ref` names."""
        reference = self["$ref"]
        if not reference.text().startswith("#/"):
            raise reference.error("a $ref into another file is not supported")
        node = self.document.root
        for step in reference.text().split("/")[1:]:
            key = unquote(step).replace("~1", "/").replace("~0", "~")
            if node.is_list and key.isdigit() and int(key) < len(node.raw.value):
                node = list(node)[int(key)]
            elif node.is_mapping and key in node:
                node = node[key]
            else:
                raise reference.error(f"{reference.text()} does not exist")
        return node

    def resolved(self) -> Node:
        """This node, or the end of the chain of `$ref`s that begins with it."""
        seen: set[str] = set()
        node = self
        while "$ref" in node:
            if node.path in seen:
                raise self.error("its $ref leads back to itself")
            seen.add(node.path)
            node = node.target()
        return node

    def _members(self) -> dict[str, Any]:
        if not self:
            return {}
        if not self.is_mapping:
            raise self.error("must be a mapping")
        index = self.document.members
        if id(self.raw) not in index:
            index[id(self.raw)] = {}  # An anchor that merges itself adds nothing.
            index[id(self.raw)] = self._index_members()
        return index[id(self.raw)]

    def _index_members(self) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in self.raw.value:
            if key.tag == f"{_TAG}merge":
                for source in Node(self.document, value, self.path).one_or_many():
                    merged = source._members() | merged
            elif not isinstance(key, yaml.ScalarNode):
                raise Node(self.document, key, self.path).error("a key must be a string")
            elif key.value in own:
                raise Node(self.document, key, self.path).error(f"{key.value} is given twice")
            else:
                own[key.value] = value
        return merged | own
