"""The unmodified `e2b`, `@e2b/code-interpreter` and `@e2b/desktop` work against the mock."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

from mock_harness import Mock

TEMPLATES = {"desktop.mjs": "desktop", "gateway.mjs": "mcp-gateway"}
SCENARIOS = [
    (path.name, name)
    for path in sorted(Path(__file__).with_name("scenarios").glob("*.mjs"))
    for name in re.findall(r"^export async function (\w+)", path.read_text(), re.MULTILINE)
]


@pytest.mark.parametrize(("file", "name"), SCENARIOS)
def test_scenario(mock: Mock, node: Callable, file: str, name: str) -> None:
    if file in TEMPLATES and (obstacle := mock.obstacle_to(TEMPLATES[file])):
        pytest.skip(obstacle)
    done = node("play.mjs", file, name)
    assert f"passed: {name}" in done.stdout, done.stderr
