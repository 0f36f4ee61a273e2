"""What the specs say, read apart from the generator."""

import functools
from typing import Any

import yaml

from support.programs import ROOT


@functools.cache
def read_spec(name: str) -> dict[str, Any]:
    text = (ROOT / "spec" / name).read_bytes()
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@functools.cache
def bindings() -> list[dict[str, Any]]:
    """Each operation's entry in bindings.yml, with its `host` and `route`. For one that has none,
    the lock has the id and the risk that the generator gave it."""
    hosts = read_spec("bindings.yml")["operations"]
    entries = {entry["id"]: entry for routes in hosts.values() for entry in routes.values()}
    locked = {id_: each["about"] for id_, each in read_spec("api.lock")["operations"].items()}
    return [
        {"host": about["host"], "route": f"{about['method']} {about['path']}"}
        | entries.get(id_, {"id": id_, "risk": about["risk"]})
        for id_, about in locked.items()
    ]


@functools.cache
def task_tools() -> dict[str, dict[str, Any]]:
    return yaml.safe_load((ROOT / "spec" / "tools.yml").read_text())["tools"]
