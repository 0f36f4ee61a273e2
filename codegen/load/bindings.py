"""bindings.yml: all that we add to E2B's files."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from codegen import names
from codegen.errors import Place, SpecError
from codegen.load.document import Document, Node
from codegen.load.guesses import fits_a_tool, guess_traits, id_from_route, looks_secret
from codegen.model import Field, Host, HostKind, LeftOut, NamedType, Operation, Paging, Risk, Traits

VERSION = 1

_ID = re.compile(r"[a-z][A-Za-z0-9]*\.[a-z][A-Za-z0-9]*")
_IDENTIFIER = re.compile(r"[a-z][a-z0-9]*(_[a-z0-9]+)*")
_OPERATION_KEYS = (
    *("id", "formerly", "risk", "resend", "openWorld", "tool", "title", "description"),
    *("paging", "add", "fields"),
)
_FIELD_KEYS = ("rename", "secret", "required", "description")
_HOST_KEYS = (
    *("kind", "port", "trafficToken", "http1", "files"),
    *("url", "variable", "credential", "schemes", "skip"),
)
_URL = re.compile(r"https?://[\w.-]*(\{domain\})?(:[0-9]+)?(/[\w.~-]+)*", re.ASCII)


@dataclass(frozen=True)
class SpecFile:
    # Within spec/. The path differs while a newer file is being taken from elsewhere.
    name: str
    path: Path
    namespace: str
    host: Host

    @property
    def is_proto(self) -> bool:
        return self.name.endswith(".proto")

    @property
    def top_folder(self) -> str:
        return self.name.partition("/")[0] if "/" in self.name else ""


@dataclass(frozen=True)
class Route:
    host: Host
    method: str
    path: str
    place: Place

    def left_out(self, reason: str) -> LeftOut:
        key = (self.host.name, names.route_key(self.method, self.path))
        return LeftOut(f"{self.host.name} {self.method} {self.path}", reason, key)


@dataclass(frozen=True)
class Binding:
    traits: Traits
    # Definitions of parameters that the spec leaves out.
    added: list[Node]
    # Adjustments to the spec's own parameters, by name.
    fields: Node


class Bindings:
    def __init__(self, directory: Path, locked: list[Operation]) -> None:
        self._directory = directory
        self._root = Document(directory / "bindings.yml").root
        self._used: set[str] = set()
        self._guesses: set[str] = set()
        self._root.allow_only(
            "version", "hosts", "parameters", "operations", "aliases", "schemas", "fields"
        )
        if self._root["version"].count() != VERSION:
            raise self._root["version"].error(f"this generator reads version {VERSION}")
        self._routes = _by_route(self._root["operations"])
        listed = {
            id_.text(): host
            for (host, _), node in self._routes.items()
            for id_ in (node["id"], *_former(node))
        }
        # A guess would change with the name of a placeholder, so the first one stands.
        self._locked_ids = {
            (each.host.name, names.route_key(each.method, each.path)): each.traits.id
            for each in locked
            if each.traits.id not in listed
        }
        # Which host has each id that a guess must keep clear of.
        self._owners = {id_: host for (host, _), id_ in self._locked_ids.items()} | listed

    def spec_files(self) -> list[SpecFile]:
        return [
            SpecFile(file, self._directory / file, _identifier(namespace), _host(name, node))
            for name, node in self._root["hosts"].items()
            for file, namespace in node["files"].items()
        ]

    def own_scheme(self, host: Host) -> str:
        return self._root["hosts"][host.name]["credential"].text("")

    def scheme_variable(self, host: Host, scheme: str) -> str:
        return _variable(self._root["hosts"][host.name]["schemes"][scheme])

    def why_skipped(self, host: Host, file_or_route: str) -> str:
        node = self._root["hosts"][host.name]["skip"][file_or_route]
        return f"bindings.yml skips it: {node.text()}" if node else ""

    def operation(self, route: Route, doc: str, guess: str = "") -> Binding:
        """`doc` is the spec's own description, and `guess` an id, for one that has none here."""
        host, method, path = route.host, route.method, route.path
        key = (host.name, names.route_key(method, path))
        node = self._routes.get(key)
        if not node:
            id_ = self._locked_ids.get(key) or self._free_id(route, guess)
            traits = guess_traits(id_, method, doc)
            return Binding(traits, [], self._root["operations"][host.name][f"{method} {path}"])
        self._used.add(node.path)
        node.allow_only(*_OPERATION_KEYS)
        added = [self._added_parameter(name) for name in node["add"]]
        return Binding(_traits(node, doc), added, node["fields"])

    def aliases(self) -> Node:
        return self._root["aliases"]

    def type_stem(self, namespace: str, name: str) -> str:
        node = self._root["schemas"][namespace][name]
        return names.stem(namespace, _identifier(node["rename"]) if node["rename"] else name)

    def adjust_type(self, named: NamedType) -> None:
        node = self._root["schemas"][named.namespace][named.source]
        self._used.add(node.path)
        node.allow_only("rename", "formerly")
        if node["rename"]:
            named.stem, named.is_renamed = self.type_stem(named.namespace, named.source), True
        named.former_stems = tuple(
            names.stem(named.namespace, _identifier(each)) for each in _former(node)
        )

    def adjust_field(self, namespace: str, owner: str, field: Field) -> Field:
        node = self._root["fields"][namespace][f"{owner}.{field.name}"]
        self._used.add(node.path)
        node.allow_only(*_FIELD_KEYS)
        if looks_secret(field) and not field.value.secret and not node["secret"]:
            self.note_guess(f"{namespace} {owner}.{field.name} counts as secret, by its name")
            field = replace(field, value=replace(field.value, secret=True))
        return adjust(field, node)

    def note_parameters(self, binding: Binding, parameters: list[str]) -> None:
        self._used.update(binding.fields[name].path for name in parameters)

    def note_guess(self, note: str) -> None:
        self._guesses.add(note)

    def guesses(self) -> list[str]:
        return sorted(self._guesses)

    def unused_entries(self) -> list[Node]:
        """To be asked for once every spec has been loaded."""
        entries = [
            entry
            for section in ("operations", "schemas", "fields")
            for _, group in self._root[section].items()
            for _, entry in group.items()
        ]
        used = (node for node in self._routes.values() if node.path in self._used)
        entries += [entry for node in used for _, entry in node["fields"].items()]
        return [each for each in entries if each.path not in self._used]

    def _free_id(self, route: Route, guess: str) -> str:
        """Where another host has the name, this one's goes in front. Any other clash is for a
        person to settle, since the lock will hold them to the name."""
        host = route.host.name
        id_ = guess or id_from_route(route.host, route.method, route.path)
        if self._owners.get(id_, host) != host:
            group, _, name = id_.partition(".")
            id_ = f"{names.camel(f'{host} {group}')}.{name}"
        if id_ in self._owners or not fits_a_tool(id_):
            problem = "is taken" if id_ in self._owners else "is too long for a tool"
            entry = f"{route.method} {route.path}: {{id: group.verbNoun, risk: RISK}}"
            raise SpecError(
                route.place,
                f"the name {id_} {problem}; add `{entry}` to operations.{host} in bindings.yml",
            )
        self._owners[id_] = host
        return id_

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
        stated=frozenset(key for key, setting in node.items() if setting),
        required=node["required"].flag(field.required),
        value=replace(
            field.value,
            secret=node["secret"].flag(field.value.secret),
            doc=node["description"].text(field.value.doc),
        ),
    )


def _by_route(operations: Node) -> dict[tuple[str, str], Node]:
    routes: dict[tuple[str, str], Node] = {}
    for host, entries in operations.items():
        for route, node in entries.items():
            method, _, path = route.partition(" ")
            first = routes.setdefault((host, names.route_key(method, path)), node)
            if first is not node:
                raise node.error(f"it is the same route as {first.path}")
    return routes


def _former(entry: Node) -> list[Node]:
    return entry["formerly"].one_or_many() if entry["formerly"] else []


def _operation_id(node: Node) -> str:
    if not _ID.fullmatch(node.text()):
        raise node.error("must look like group.verbNoun")
    if not fits_a_tool(node.text()):
        raise node.error(f"its tool's name has more than {names.LONGEST_TOOL_NAME} characters")
    return node.text()


def _identifier(node: Node) -> str:
    if not _IDENTIFIER.fullmatch(node.text()):
        raise node.error("must be a C name in lower_snake_case")
    return node.text()


def _variable(node: Node) -> str:
    if node and not re.fullmatch(r"[A-Z][A-Z0-9_]*", node.text()):
        raise node.error("must be the name of an environment variable, in upper case")
    return node.text("")


def _host(name: str, node: Node) -> Host:
    node.allow_only(*_HOST_KEYS)
    if not _IDENTIFIER.fullmatch(name):
        raise node.error("a host's name must be in lower_snake_case")
    kind = node["kind"].choice(HostKind)
    port = node["port"].count() if kind is HostKind.SANDBOX else 0
    url, variable = node["url"].text(""), _variable(node["variable"])
    if (url or variable) and kind is not HostKind.API:
        raise node.error("only a host of the kind api can have a url or a variable")
    if url and not _URL.fullmatch(url):
        raise node["url"].error("must look like https://events.{domain}, with no slash at the end")
    return Host(name, kind, port, node["trafficToken"].flag(), node["http1"].flag(), url, variable)


def _traits(node: Node, doc: str) -> Traits:
    risk = node["risk"].choice(Risk)
    return Traits(
        id=_operation_id(node["id"]),
        risk=risk,
        resendable=node["resend"].flag(risk is Risk.READ),
        title=node["title"].text(""),
        doc=node["description"].text(doc),
        open_world=node["openWorld"].flag(),
        is_tool=node["tool"].flag(True),
        paging=_paging(node["paging"]) if node["paging"] else None,
        former_ids=tuple(_operation_id(each) for each in _former(node)),
        is_described=bool(node["description"]),
    )


def _paging(node: Node) -> Paging:
    if "offset" in node:
        node.allow_only("offset")
        return Paging(node["offset"].text())
    node.allow_only("cursor", "header", "field")
    if bool(node["header"]) == bool(node["field"]):
        raise node.error("needs either header or field")
    return Paging(node["cursor"].text(), node["header"].text(""), node["field"].text(""))
