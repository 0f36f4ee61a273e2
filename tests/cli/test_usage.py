"""Examples and mistakes."""

import re
import shlex

import pytest

from support.calls import operations_seen
from support.programs import BUILD


def helps(e2bc, path=""):
    """Every command that help leads to, with its help."""
    text = e2bc(f"{path} --help")
    yield f"e2bc {path}".strip(), text
    section = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (\w+)", section, re.MULTILINE):
        yield from helps(e2bc, f"{path} {name}".strip())


def test_each_command_has_an_example_that_parses_and_its_flags_are_in_the_man_page(e2bc):
    manual = (BUILD / "share" / "man" / "man1" / "e2bc.1").read_text().replace("\\-", "-")
    assert manual == e2bc("man").replace("\\-", "-")
    del e2bc.variables["E2B_API_KEY"]
    found = dict(helps(e2bc))
    assert {"e2bc cp", "e2bc sandbox snapshot delete"} <= set(found)
    for path, text in found.items():
        example = re.split("[|>]", text.partition("Example:\n")[2])[0].strip()
        assert example.startswith(path)
        message = e2bc.attempt("", *shlex.split(example)[1:])[2]
        assert "--help" not in message or "not a terminal" in message, example
        section = manual.partition(f".SS\n\\&{path}")[2].partition("\n.SS\n")[0]
        flags = re.findall(r"^  (?:-\w, )?(--[a-z.-]+ [A-Z]+)", text, re.MULTILINE)
        assert section and [flag for flag in flags if flag not in section] == [], path


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("sandbox list --formt json", "no option --formt; did you mean --format?"),
        ("sandbox exec -user root a b", "did you mean --user?"),
        ("sandbox lsit", "did you mean list?"),
        ("exec a b", "did you mean sandbox exec?"),
        ("sandbox list --limit", "--limit needs a value"),
        ("sandbox list --limit 1.5", "--limit must be a whole number"),
        ("sandbox list -f yaml", "--format must be one of"),
        ("sandbox list --state asleep", "--state must be"),
        ("sandbox list --started-after 2026-02-31", "--started-after must be"),
        ("sandbox list --started-after 2026-02-31T10:00", "--started-after must be"),
        ("sandbox list --started-after 2026-02-01T10", "--started-after must be"),
        ("sandbox create -d --timeout 5", "from 30"),
        ("sandbox create -d --lifecycle.autoresume", "needs --lifecycle.ontimeout pause"),
        ("sandbox exec -e SECRET a b", "--env takes KEY=VALUE"),
        ("sandbox exec -bt a b", "--tty needs e2bc to stay"),
        ("sandbox exec -b --timeout 5 a b", "--timeout needs e2bc to stay"),
        ("sandbox create -d --label a/b", "--label"),
        ("sandbox create -d -m e2b-c.label=a", "--metadata"),
        ("sandbox fork a --label b --count 2", "--count must be 1"),
        ("sandbox url a 65536", "PORT must be"),
        ("run --keep", "COMMAND is missing"),
        ("push . ./a:b", "./a:b is not SANDBOX:PATH"),
        ("push absent a:b", "open the folder absent"),
        ("push /dev/null a:b", "not a folder"),
        ("pull . a:b", ". is not SANDBOX:PATH"),
        ("sandbox exec a", "COMMAND is missing"),
        ("sandbox info a b", "too many: b"),
        ("sandbox kill", "--all"),
        ("template create a --cmd b", "needs --ready-cmd"),
        ("template create a:b", "NAME must be"),
        ("template init --language c", "e2bc template create"),
        ("auth login", "E2B_API_KEY"),
        ("completion", "one of bash|zsh is missing"),
        ("completion fish", "bash or zsh"),
        ("sandbox", "Commands:"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_sent(e2bc, mock, words, cause):
    assert cause in e2bc.failure(words)
    assert operations_seen(mock) == []
