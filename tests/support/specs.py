"""What the specs say, read apart from the generator."""

import functools
from typing import Any

import yaml

from support.programs import ROOT


@functools.cache
def bindings() -> list[dict[str, Any]]:
    """Each operation's entry in bindings.yml, with its `host` and `route`."""
    hosts = yaml.safe_load((ROOT / "spec" / "bindings.yml").read_text())["operations"]
    return [
        {"host": host, "route": route, **entry}
        for host, routes in hosts.items()
        for route, entry in routes.items()
    ]


@functools.cache
def task_tools() -> dict[str, dict[str, Any]]:
    return yaml.safe_load((ROOT / "spec" / "tools.yml").read_text())["tools"]
