"""A person looks into a sandbox, and takes over."""

import re
import secrets
import unicodedata

import pytest

from mock_harness import eventually, processes_with
from support.calls import let_lists_catch_up, sandbox_ids, seconds_left
from support.cli import Terminal


def test_exec_on_a_terminal_is_raw_follows_the_window_and_exits_as_the_command(e2bc, lab):
    script = 'while read -r word; do echo "<$word $(stty size)>"; done; exit 7'
    with Terminal(e2bc, "sandbox exec -it lab", script) as terminal:

        def answer(keys):
            terminal.type(keys + "\r")
            return terminal.expect(r"<(.*)>")[1].decode()

        eventually(lambda: terminal.mode() != terminal.first_mode)
        assert [answer(keys) for keys in ("a~.", "~~.", "~b")] == [
            f"{word} 24 80" for word in ("a~.", "~.", "~b")
        ]
        terminal.resize(rows=50, columns=132)
        eventually(lambda: answer("c") == "c 50 132")
        terminal.type("\x04")
        assert (terminal.finish()[0], terminal.mode()) == (7, terminal.first_mode)


def test_input_alone_leaves_the_terminal_as_it_is(e2bc, lab):
    with Terminal(e2bc, "sandbox exec -i lab", "test ! -t 0 && tr a-z A-Z") as terminal:
        terminal.type("typed\r\x04")
        terminal.expect("TYPED")
        assert (terminal.finish()[0], terminal.mode()) == (0, terminal.first_mode)


def test_a_terminal_alone_takes_a_pipe_to_its_end_and_tells_a_signal(e2bc, lab):
    script = 'test -t 1 && echo "<$(wc -c)>"; kill -TERM $$'
    status, out, _ = e2bc.attempt("sandbox exec -t lab", script, stdin=b"ab\ncd")
    assert (status, out.endswith(b"<5>\r\n")) == (143, True)


def test_a_timeout_kills_the_command_and_what_it_started(e2bc, lab):
    mark = secrets.token_hex(8)
    status, _, err = e2bc.attempt("sandbox exec --timeout 1 lab", f"(exec -a {mark} sleep 300); :")
    assert (status, "ran past its timeout" in err) == (124, True)
    eventually(lambda: processes_with(mark) == [])


def test_stalled_input_is_told_of_and_the_escape_leaves(e2bc, lab, mock):
    with Terminal(e2bc, "sandbox connect lab") as terminal:
        eventually(lambda: terminal.mode() != terminal.first_mode)
        mock.fault("process.sendInput", "stall", times=100)
        terminal.type("ls")
        terminal.expect("not taking what you type.*~")
        terminal.type("\r~.")
        terminal.expect(f"Left {lab.id}")
        assert (terminal.finish()[0], terminal.mode()) == (0, terminal.first_mode)
    assert lab.rpc("Process/List").json.get("processes", []) == []


def test_a_label_keeps_its_sandbox_its_lifetime_and_its_cwd(e2bc, mock):
    flags = "-d --label mine -m a=1,b=2 -m c=3 --timeout 900 --cwd /tmp/work -e A=set"
    status, out, err = e2bc.attempt(f"sandbox create {flags}")
    info = e2bc.json("sandbox info mine -f json")
    assert (status, out.decode(), err) == (0, info["sandboxId"] + "\n", "")
    assert {"a": "1", "b": "2", "c": "3"}.items() <= info["metadata"].items()
    assert info["lifecycle"]["onTimeout"] == "pause"

    e2bc("sandbox pause mine")
    assert re.fullmatch(r"set .*/tmp/work\n", e2bc("sandbox exec mine", "mkdir sub; echo $A $PWD"))
    assert seconds_left(mock, info["sandboxId"]) > 600
    e2bc("cp - mine:sub/file", stdin=b"copied")
    assert e2bc("sandbox exec -c sub mine cat file") == "copied"

    status, again, err = e2bc.attempt(f"sandbox create other {flags}")
    ignored = set(re.findall(r"(\S+) is ignored", err))
    assert (status, again) == (0, out)
    assert ignored == {"other", "--metadata", "--timeout", "--cwd", "--env"}


def test_forks_have_their_parents_files_and_leave_it_its_label(e2bc, lab):
    lab.write("file", b"inherited")
    copies = e2bc("sandbox fork lab --count 2").split()
    named = e2bc("sandbox fork lab --label copy").strip()
    assert len({lab.id, named, *copies}) == 4
    assert {e2bc("sandbox exec", name, "cat file") for name in (copies[1], "copy")} == {"inherited"}
    assert e2bc.json("sandbox info lab -f json")["sandboxId"] == lab.id
    assert f"{named} has the label copy" in e2bc.failure("sandbox fork lab --label copy")
    e2bc("sandbox kill copy")
    assert e2bc.json("sandbox snapshot list lab -f json") == []


def test_killing_all_takes_a_labelled_forks_snapshot_too(e2bc, lab, mock):
    e2bc("sandbox fork lab --label copy")
    let_lists_catch_up(mock)
    assert len(mock.get("/snapshots", sandboxID=lab.id)) == 1
    e2bc("sandbox kill --all")
    assert (sandbox_ids(mock), mock.get("/snapshots", sandboxID=lab.id)) == (set(), [])


def test_a_url_wakes_nothing(e2bc, lab):
    lab.pause()
    status, out, err = e2bc.attempt("sandbox url lab 3000")
    assert re.fullmatch(rf"https?://3000-{lab.id}\.\S+\n", out.decode())
    assert (status, "paused" in err, lab.info()["state"]) == (0, True, "paused")


@pytest.mark.parametrize(
    ("words", "warning"),
    [
        ("sandbox create -d --user root", "--user is ignored"),
        ("sandbox create -d --cwd /tmp", "--cwd is ignored"),
        ("sandbox create -d --config e2b.toml", "--config is ignored"),
        ("sandbox kill aaaaaaaaaaaaaaaaaaaa --state paused", "--state is ignored"),
        ("sandbox kill aaaaaaaaaaaaaaaaaaaa -m a=b", "--metadata is ignored"),
        ("sandbox list -s paused -s running", "only the last --state"),
        ("template delete --project a", "--project is ignored"),
    ],
)
def test_a_released_line_works_and_says_what_it_ignores(e2bc, words, warning):
    status, _, err = e2bc.attempt(words)
    assert (status, warning in err) == (0, True), err


def test_a_flag_after_the_sandbox_is_the_command_and_draws_a_hint(e2bc, lab):
    status, _, err = e2bc.attempt("sandbox exec lab -it bash")
    assert (status, "flags go before SANDBOX" in err) == (127, True)


def test_tables_fit_a_terminal_and_are_whole_in_a_pipe(e2bc, lab, mock):
    wide = mock.create(metadata={"name": "日本語" * 40})
    let_lists_catch_up(mock)
    assert "日本語" * 40 in e2bc("sandbox list")
    e2bc.variables["NO_COLOR"] = "1"
    for columns, shown in [(31, "STATE"), (80, " lab\r"), (131, "本"), (132, "…")]:
        with Terminal(e2bc, "sandbox list", columns=columns) as terminal:
            text = terminal.finish()[1]
        for line in text.splitlines():
            assert sum(1 + (unicodedata.east_asian_width(c) == "W") for c in line) <= columns
        assert all(each in text for each in (lab.id, wide.id, shown, "more column")), text
