"""Each command that lists fails in the same way when the pages go in a circle."""

import subprocess

import pytest

from support.programs import BUILD, environment

COMMANDS = [
    "sandbox list",
    "sandbox kill --all",
    "sandbox snapshot list",
    "api templates.list --all",
]


@pytest.mark.parametrize("tokens", ["aa", "aba"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_circle_of_pages_is_an_error(mock, command, tokens):
    for token in tokens:
        fault = {"action": "reply", "status": 200, "body": [], "headers": {"X-Next-Token": token}}
        mock.api("POST", "/_mock/faults", fault)
    ended = subprocess.run(
        [BUILD / "bin" / "e2bc", *command.split()],
        env=environment(mock.variables),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ended.returncode == 1
    assert "a page names itself, or an earlier one" in ended.stderr
