"""Our specs agree on the wire with E2B's own of August 2026, but for what has changed since."""

import fnmatch
import re
from pathlib import Path

import pytest
import yaml

from support.programs import ROOT
from tests.codegen.trees import E2B_FILES, needs_e2b_files
from tests.codegen.wire_facts import WireFacts

pytestmark = needs_e2b_files

SINCE = yaml.safe_load(Path(__file__).with_name("since_august.yml").read_text(encoding="utf-8"))
# Where the routes of each of our files were then. The tag, build and event routes have moved.
HOMES = {
    "openapi.yml": ["openapi.yml", "other/openapi.argus.yaml", "other/openapi-dashboard.yml"],
    "openapi-volumecontent.yml": ["openapi-volumecontent.yml"],
    "envd/envd.yaml": ["envd/envd.yaml"],
}


def expanded(glob: str) -> list[str]:
    """`a{b,c}` gives `ab` and `ac`. An empty pair of braces is a path's placeholder."""
    found = re.search(r"\{((?:[^{}]|\{\})+)\}", glob)
    if not found:
        return [glob]
    head, tail = glob[: found.start()], glob[found.end() :]
    return [each for option in found[1].split(",") for each in expanded(head + option + tail)]


def compare(ours: WireFacts, theirs: WireFacts, routes: dict[str, str]) -> dict[str, set[str]]:
    new, old = ours.of({each: each for each in routes.values()}), theirs.of(routes)
    return {
        "added": new.keys() - old.keys(),
        "dropped": old.keys() - new.keys(),
        "changed": {key for key in new.keys() & old.keys() if new[key] != old[key]},
    }


@pytest.fixture(scope="module")
def differences() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {kind: set() for kind in SINCE}
    for name, homes in HOMES.items():
        ours, namesake = WireFacts(ROOT / "spec" / name), WireFacts(E2B_FILES / name)
        left = ours.operations.keys() - set(SINCE["new routes"])
        for theirs in (WireFacts(E2B_FILES / home) for home in homes):
            moved = {each.replace("/unstable/", "/"): each for each in left}
            routes = {old: new for old, new in moved.items() if old in theirs.operations}
            left -= set(routes.values())
            for kind, keys in compare(ours, theirs, routes).items():
                found[kind] |= keys
        found["new routes"] |= left | (ours.operations.keys() & set(SINCE["new routes"]))
        lacking = namesake.operations.keys() - ours.operations.keys()
        found["removed routes"] |= set(filter(namesake.is_open_to_keys, lacking))
    return found


@pytest.mark.parametrize("kind", SINCE)
def test_nothing_differs_but_what_is_listed(differences: dict[str, set[str]], kind: str) -> None:
    matches = {
        glob: {key for each in expanded(glob) for key in fnmatch.filter(differences[kind], each)}
        for glob in SINCE[kind]
    }
    assert sorted(differences[kind].difference(*matches.values())) == []
    assert [glob for glob, keys in matches.items() if not keys] == []
