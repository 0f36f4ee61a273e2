"""bindings.yml: all that we add to E2B's files."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from codegen import names
from codegen.load.document import Document, Node
from codegen.model import Field, Host, HostKind, Paging, Risk, Traits

VERSION = 1

_ID = re.compile(r"[a-z][A-Za-z0-9]*\.[a-z][A-Za-z0-9]*")
_IDENTIFIER = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_OPERATION_KEYS = (
    *("id", "risk", "resend", "openWorld", "tool", "title", "description"),
    *("paging", "add", "fields"),
)
_FIELD_KEYS = ("rename", "secret", "required")


@dataclass(frozen=True)
class SpecFile:
    path: Path
    namespace: str
    host: Host


@dataclass(frozen=True)
class Binding:
    traits: Traits
    # Definitions of parameters that the spec leaves out.
    added: list[Node]
    # Adjustments to the spec's own parameters, by name.
    fields: Node


class Bindings:
    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._root = Document(directory / "bindings.yml").root
        self._used: set[str] = set()
        self._warnings: list[str] = []
        self._root.allow_only("version", "hosts", "parameters", "operations", "schemas", "fields")
        if self._root["version"].count() != VERSION:
            raise self._root["version"].error(f"this generator reads version {VERSION}")

    def spec_files(self) -> list[SpecFile]:
        return [
            SpecFile(self._directory / file, _identifier(namespace), _host(name, node))
            for name, node in self._root["hosts"].items()
            for file, namespace in node["files"].items()
        ]

    def operation(self, host: Host, method: str, path: str, doc: str) -> Binding:
        """`doc` is the spec's own description, for an operation that has none here."""
        node = self._root["operations"][host.name][f"{method} {path}"]
        if not node:
            traits = _guess_traits(host, method, path, doc)
            self._warnings.append(
                f"{host.name} {method} {path} is not in bindings.yml, so it is named"
                f" {traits.id} and counts as {traits.risk.value}"
            )
            return Binding(traits, [], node)
        self._used.add(node.path)
        node.allow_only(*_OPERATION_KEYS)
        added = [self._added_parameter(name) for name in node["add"]]
        return Binding(_traits(node, doc), added, node["fields"])

    def type_stem(self, namespace: str, name: str) -> str:
        node = self._root["schemas"][namespace][name]
        self._used.add(node.path)
        node.allow_only("rename")
        return names.stem(namespace, _identifier(node["rename"]) if node else name)

    def adjust_field(self, namespace: str, owner: str, field: Field) -> Field:
        node = self._root["fields"][namespace][f"{owner}.{field.name}"]
        self._used.add(node.path)
        node.allow_only(*_FIELD_KEYS)
        return adjust(field, node)

    def warnings(self) -> list[str]:
        """To be asked for once every spec has been loaded."""
        entries = (
            entry
            for section in ("operations", "schemas", "fields")
            for _, group in self._root[section].items()
            for _, entry in group.items()
        )
        unused = [
            f"{each.place}: matches nothing" for each in entries if each.path not in self._used
        ]
        return self._warnings + unused

    def _added_parameter(self, name: Node) -> Node:
        definition = self._root["parameters"][name.text()]
        if not definition:
            raise name.error(f"{name.text()} is not under parameters")
        return definition


def adjust(field: Field, node: Node) -> Field:
    """Applies the keys that a schema's property and an operation's parameter have in common."""
    if not node:
        return field
    return replace(
        field,
        member=_identifier(node["rename"]) if node["rename"] else field.member,
        required=node["required"].flag(field.required),
        value=replace(field.value, secret=node["secret"].flag(field.value.secret)),
    )


def _identifier(node: Node) -> str:
    if not _IDENTIFIER.fullmatch(node.text()):
        raise node.error("must be a C name in lower_snake_case")
    return node.text()


def _host(name: str, node: Node) -> Host:
    node.allow_only("kind", "port", "trafficToken", "http1", "files")
    if not _IDENTIFIER.fullmatch(name):
        raise node.error("a host's name must be in lower_snake_case")
    kind = node["kind"].choice(HostKind)
    port = node["port"].count() if kind is HostKind.SANDBOX else 0
    return Host(name, kind, port, node["trafficToken"].flag(), node["http1"].flag())


def _traits(node: Node, doc: str) -> Traits:
    if not _ID.fullmatch(node["id"].text()):
        raise node["id"].error("must look like group.verbNoun")
    risk = node["risk"].choice(Risk)
    return Traits(
        id=node["id"].text(),
        risk=risk,
        resendable=node["resend"].flag(risk is Risk.READ),
        title=node["title"].text(""),
        doc=node["description"].text(doc),
        open_world=node["openWorld"].flag(),
        is_tool=node["tool"].flag(True),
        paging=_paging(node["paging"]) if node["paging"] else None,
    )


def _paging(node: Node) -> Paging:
    if "offset" in node:
        node.allow_only("offset")
        return Paging(node["offset"].text())
    node.allow_only("cursor", "header", "field")
    if bool(node["header"]) == bool(node["field"]):
        raise node.error("needs either header or field")
    return Paging(node["cursor"].text(), node["header"].text(""), node["field"].text(""))


def _guess_traits(host: Host, method: str, path: str, doc: str) -> Traits:
    """`GET /v2/things/{id}/parts` gives `things.getByIdPartsV2`."""
    segments = [segment for segment in path.split("/") if names.snake(segment)]
    version = [segments.pop(0)] if segments and re.fullmatch(r"v[0-9]+", segments[0]) else []
    has_group = segments and segments[0][0].isalpha() and segments[0].isascii()
    group = segments.pop(0).partition(".")[0] if has_group else host.name
    words = [f"by {each}" if each.startswith("{") else each for each in segments]
    name = names.camel(" ".join([method.lower(), *words, *version]))
    is_read = method == "GET"
    risk = Risk.READ if is_read else Risk.DESTRUCTIVE
    return Traits(f"{names.camel(group)}.{name}", risk, is_read, doc=doc, open_world=not is_read)
