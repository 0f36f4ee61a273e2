"""spec/kept/: the definitions of kept routes, which the mock needs in order to go on serving them.

They are taken from the files that an update is about to replace.
"""

from pathlib import Path
from typing import Any

import yaml

from codegen import names
from codegen.load.bindings import SpecFile
from codegen.load.document import Document, Node
from codegen.model import Operation
from codegen.output import Files, folder_of
from codegen.printing import NOTICE


def kept_routes(spec_folder: Path, specs: list[SpecFile], operations: list[Operation]) -> Files:
    texts = {}
    for spec in specs:
        kept = [each for each in operations if each.kept and each.host == spec.host]
        sources = [spec_folder / spec.name, spec_folder / "kept" / spec.name]
        if kept and spec.path.suffix != ".proto" and (paths := _definitions(sources, kept)):
            texts[spec.name] = f"# {NOTICE}\n" + yaml.safe_dump({"paths": paths})
    return folder_of(spec_folder / "kept", texts)


def _definitions(sources: list[Path], kept: list[Operation]) -> dict[str, Any]:
    wanted = {names.route_key(each.method, each.path) for each in kept}
    paths: dict[str, Any] = {}
    for source in filter(Path.exists, sources):
        inliner = _Inliner()
        for path, item in Document(source).root["paths"].items():
            for key, node in item.resolved().items():
                if names.route_key(key.upper(), path) in wanted:
                    operation = inliner.data(node)
                    shared = inliner.data(item.resolved()["parameters"]) or []
                    operation["parameters"] = shared + operation.get("parameters", [])
                    paths.setdefault(path, {})[key] = operation
    return paths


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
            made = self._made[id(node.raw)] = {}
            made.update((key, self.data(each)) for key, each in node.items())
        return self._made[id(node.raw)]
