"""Where e2b-mcp's flags may go, and what it says of a mistake."""

import json
import subprocess

import pytest

from support.programs import BUILD, environment

KEY = "e2b_hush"


def run(words):
    command = [BUILD / "bin" / "e2b-mcp", *words.split()]
    return subprocess.run(command, env=environment(), input="", capture_output=True, text=True)


def test_flags_go_before_or_after_a_command_and_are_passed_on_in_order():
    entry = json.loads(run("--deny=kill config --max-calls 3 cursor --deny pause").stdout)
    passed = entry["mcpServers"]["e2b-sandbox"]["args"]
    assert passed == ["--deny", "kill", "--max-calls", "3", "--deny", "pause"]


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("nonsense --help", "Usage: e2b-mcp [OPTION]"),
        ("call -V", "e2b-mcp 0."),
        ("links --json add -h", "Usage: e2b-mcp links add"),
    ],
)
def test_help_and_version_overlook_the_other_words(words, start):
    ended = run(words)
    assert (ended.returncode, ended.stdout[: len(start)], ended.stderr) == (0, start, "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--mdoe read", "did you mean --mode?"),
        ("confgi cursor", "did you mean config?"),
        ("add a", "did you mean links add?"),
        ("--mode read links list --file f", "links must come before any option"),
        ("skill --http 0", "skill does not take --http"),
        ("--max-calls x --max-calls 1 skill", "--max-calls must be a whole number"),
        ("links", "the commands are add, set"),
        ("links list", "--file FILE is missing"),
        ("links list --file f --version", "no option --version"),
        ("skill --", "no option --"),
        ("-hV", "no option -hV"),
        ("help", "the commands are"),
        (f"skill {KEY}", "one argument too many"),
        (f"call exec {{}} {KEY}", "JSON in quotes"),
        (f"config {KEY}", "the client must be one of"),
        (f"completion {KEY}", "bash or zsh"),
        (f"links {KEY}", "the commands are"),
        (f"--version={KEY}", "takes no value"),
        (f"-k={KEY}", "no option -k"),
    ],
)
def test_a_mistake_is_named_and_no_key_is_repeated(words, cause):
    ended = run(words)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert cause in ended.stderr
    assert KEY not in ended.stderr
