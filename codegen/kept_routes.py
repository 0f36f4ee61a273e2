"""spec/kept/: each route that is kept, or has a part that is, for the mock and the contract tests.

A definition there stands in for the spec's. What is kept comes from the file that an update is
about to replace.
"""

from pathlib import Path
from typing import Any

import yaml

from codegen import graph, names
from codegen.load.bindings import SpecFile
from codegen.load.document import Document, Node
from codegen.model import EnumType, Operation
from codegen.output import Files, folder_of
from codegen.printing import NOTICE

_Data = dict[str, Any]
# A route's path, its method's key there, and its definition.
_Route = tuple[str, str, _Data]


def kept_routes(spec_folder: Path, specs: list[SpecFile], operations: list[Operation]) -> Files:
    texts = {}
    for spec in (each for each in specs if not each.is_proto):
        wanted = {
            names.route_key(each.method, each.path): (each, parts)
            for each in operations
            if each.host.name == spec.host.name and ((parts := _kept_parts(each)) or each.kept)
        }
        if wanted and (paths := _definitions(spec_folder, spec, wanted)):
            texts[spec.name] = f"# {NOTICE}\n" + yaml.safe_dump({"paths": paths}, sort_keys=False)
    return folder_of(spec_folder / "kept", texts)


def _kept_parts(operation: Operation) -> set[str]:
    """The names of its kept parameters, fields and enum values, and of its kept bodies' keys."""
    parts = {each.name for each in operation.parameters if each.field.value.kept}
    for key, payload in (("requestBody", operation.sends), ("responses", operation.receives)):
        parts |= {key} if payload.value and payload.value.kept else set()
    for named in graph.named_types([operation]):
        if isinstance(named, EnumType):
            parts |= {each.text for each in named.choices if each.kept}
        else:
            parts |= {each.name for each in named.fields if each.value.kept}
    return parts


def _definitions(
    spec_folder: Path, spec: SpecFile, wanted: dict[str, tuple[Operation, set[str]]]
) -> _Data:
    current = _routes(spec.path, wanted)
    earlier = [_routes(spec_folder / each / spec.name, wanted) for each in ("", "kept")]
    paths: _Data = {}
    for key, (operation, parts) in wanted.items():
        sources = earlier[::-1] if operation.kept else [current, *earlier]
        if found := [each[key] for each in sources if key in each]:
            path, method, definition = found[0]
            for _, _, old in found[1:]:
                _Restorer(parts).operation(definition, old)
            paths.setdefault(path, {})[method] = definition
    return paths


def _routes(source: Path, wanted: dict[str, Any]) -> dict[str, _Route]:
    if not source.exists():
        return {}
    root, inliner, routes = Document(source).root, _Inliner(), {}
    for path, item in root["paths"].items():
        for method, node in item.resolved().items():
            if (key := names.route_key(method.upper(), path)) in wanted:
                operation = inliner.data(node)
                shared = inliner.data(item.resolved()["parameters"]) or []
                operation["parameters"] = shared + operation.get("parameters", [])
                operation.setdefault("security", inliner.data(root["security"]))
                routes[key] = (path, method, operation)
    return routes


class _Restorer:
    """Puts the parts of some names back into a definition, from an older one."""

    def __init__(self, parts: set[str]) -> None:
        self._parts = parts
        self._seen: set[tuple[int, int]] = set()

    def operation(self, new: _Data, old: _Data) -> None:
        ours = {(each["in"], each["name"]): each for each in new["parameters"]}
        for each in old["parameters"]:
            if (each["in"], each["name"]) in ours:
                self._within(ours[each["in"], each["name"]], each)
            elif each["name"] in self._parts:
                new["parameters"].append(each | {"required": False})
        for key in self._parts & {"requestBody", "responses"} & old.keys():
            new[key] = new.get(key, {}) | old[key]
        for key in ("requestBody", "responses"):
            self._within(new.get(key), old.get(key))

    def _within(self, new: object, old: object) -> None:
        if not isinstance(new, dict) or not isinstance(old, dict) or self._has_seen(new, old):
            return
        for key in ("properties", "headers"):
            ours = _members(new, key)
            for name, member in _members(old, key).items():
                if name in ours:
                    self._within(ours[name], member)
                elif name in self._parts:
                    new.setdefault(key, {})[name] = member
        if isinstance(new.get("enum"), list):
            kept = (each for each in old.get("enum", ()) if each in self._parts)
            new["enum"] += [each for each in kept if each not in new["enum"]]
        for key in (each for each in new if each not in ("properties", "headers")):
            self._within(new[key], old.get(key))

    def _has_seen(self, new: object, old: object) -> bool:
        count = len(self._seen)
        self._seen.add((id(new), id(old)))
        return len(self._seen) == count


def _members(node: _Data, key: str) -> _Data:
    """Those of each part of an `allOf` too."""
    parts = [*(_members(each, key) for each in node.get("allOf", ())), node.get(key) or {}]
    return {name: member for part in parts for name, member in part.items()}


class _Inliner:
    """Nodes as plain data with no `$ref`. What several refer to is shared, so it prints once."""

    def __init__(self) -> None:
        self._made: dict[int, Any] = {}
        self._scalars: Any = yaml.constructor.SafeConstructor()

    def data(self, node: Node) -> Any:
        if node.is_list:
            return [self.data(each) for each in node]
        if not node.is_mapping:
            return self._scalars.construct_object(node.raw) if node else None
        node = node.resolved()
        if id(node.raw) not in self._made:
            # bindings.yml knows a schema by its name, which would otherwise be lost.
            section, _, name = node.path.rpartition(".")
            named = {"x-schema": name} if section == "components.schemas" else {}
            made = self._made[id(node.raw)] = named
            made.update((key, self.data(each)) for key, each in node.items())
        return self._made[id(node.raw)]
