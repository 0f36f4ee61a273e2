"""Every operation in a spec folder, and the way from a request to its operation."""

import functools
from pathlib import Path

import yaml

from ..errors import StartupError
from . import openapi, protos
from .operation import Operation, route_key

_FILES = {
    "openapi.yml": "api",
    "openapi-volumecontent.yml": "volume",
    "envd/envd.yaml": "envd",
    "interpreter.yml": "interpreter",
}


class Catalogue:
    def __init__(self, folder: Path) -> None:
        try:
            self.operations = _read(folder)
        except (OSError, yaml.YAMLError) as error:
            raise StartupError(f"cannot read the specs in {folder}: {error}") from None
        except (LookupError, TypeError) as error:
            raise StartupError(f"the specs in {folder} are incomplete: {error!r}") from None
        # A fixed name beats a parameter: /templates/tags is not a template.
        self.operations.sort(key=lambda one: [name.startswith("{") for name in one.segments])

    def find(self, host: str, method: str, path: str) -> tuple[Operation, dict[str, str]] | None:
        segments = path.split("/")
        for operation in self.operations:
            if operation.host == host and operation.method == method:
                values = operation.match(segments)
                if values is not None:
                    return operation, values
        return None

    def methods(self, host: str, path: str) -> list[str]:
        segments = path.split("/")
        served = (one for one in self.operations if one.host == host)
        return sorted({one.method for one in served if one.match(segments) is not None})


def _read(folder: Path) -> list[Operation]:
    # Only ids and the names of further files come from bindings.yml: the rest of it is the
    # client's reading of the specs.
    bindings = openapi.read_yaml(folder / "bindings.yml")
    further = {
        name: host
        for host, about in bindings.get("hosts", {}).items()
        for name in about["files"]
        if about["kind"] == "api"
    }
    operations = [
        operation
        for name, host in (_FILES | further).items()
        for operation in _read_with_kept(folder, name, host)
    ]
    operations += protos.read_operations(folder / "envd", "envd")
    for operation in operations:
        entry = bindings["operations"].get(operation.host, {}).get(operation.route, {})
        operation.id = entry.get("id") or _guessed_id(folder / "api.lock", operation)
        # A client looks for a further API at the API's own address, once that has been given.
        operation.host = "api" if operation.host in further.values() else operation.host
    return operations


def _read_with_kept(folder: Path, name: str, host: str) -> list[Operation]:
    """A route in kept/ stands in for the spec's."""
    paths = (folder / name, *folder.glob(f"kept/{name}"))
    found = (one for path in paths for one in openapi.read_operations(path, host))
    return list({route_key(one.route): one for one in found}.values())


def _guessed_id(lock: Path, operation: Operation) -> str:
    """What the client calls an operation that has no entry, if it knows of it at all."""
    return _locked_ids(lock).get((operation.host, operation.route), operation.route)


@functools.cache
def _locked_ids(lock: Path) -> dict[tuple[str, str], str]:
    entries = (openapi.read_yaml(lock) or {}).get("operations", {}) if lock.exists() else {}
    about = {id_: entry["about"] for id_, entry in entries.items()}
    return {(one["host"], f"{one['method']} {one['path']}"): id_ for id_, one in about.items()}
