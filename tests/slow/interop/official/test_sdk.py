"""The unmodified `e2b` and `@e2b/code-interpreter` packages work against the mock."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

SCENARIOS = [
    (path.name, name)
    for path in sorted(Path(__file__).with_name("scenarios").glob("*.mjs"))
    for name in re.findall(r"^export async function (\w+)", path.read_text(), re.MULTILINE)
]


@pytest.mark.parametrize(("file", "name"), SCENARIOS)
def test_scenario(node: Callable, file: str, name: str) -> None:
    done = node("play.mjs", file, name)
    assert f"passed: {name}" in done.stdout, done.stderr
