"""Each command that lists fails in the same way when the pages go in a circle."""

import pytest

COMMANDS = [
    "sandbox list",
    "sandbox kill --all",
    "sandbox snapshot list",
    "api templates.list --all",
]


@pytest.mark.parametrize("tokens", ["aa", "aba"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_circle_of_pages_is_an_error(e2bc, mock, command, tokens):
    for token in tokens:
        mock.fault("*", "reply", status=200, body=[], headers={"X-Next-Token": token})
    status, _, err = e2bc.attempt(command)
    assert (status, "a page names itself, or an earlier one" in err) == (1, True), err
