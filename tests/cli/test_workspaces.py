"""`push`, `diff`, `pull` and `run`."""

import re
import shutil
import signal
import subprocess

import pytest

from mock_harness import eventually
from support.calls import seconds_left
from support.cli import PATIENCE_SECONDS, Terminal
from support.storage import make_tree

WAIT_FOR_GO = "echo started; until test -e ~/go; do sleep 0.05; done"


@pytest.fixture
def project(e2bc):
    """The folder that e2bc starts in."""
    files = {".gitignore": "*.log\n", "a.txt": "one\n", "b.txt": "two\n", "x.log": "", "big": ""}
    e2bc.cwd = make_tree(e2bc.home / "my app", files)
    return e2bc.cwd


def states(e2bc):
    """Of each labelled sandbox. The test's mock must not lag."""
    listed = e2bc.json("sandbox list -s running,paused -f json")
    return {each["metadata"]["e2b-c.label"]: each["state"] for each in listed}


def started(e2bc, script):
    process = e2bc.start("run", script, stdin=subprocess.DEVNULL)
    assert process.stdout.readline() == b"started\n", process.stderr.read()
    return process


def test_a_diff_is_exact_in_a_pipe_and_safe_on_a_terminal(e2bc, lab, project):
    with Terminal(e2bc, "push --exclude big . lab:app") as terminal:
        status, text = terminal.finish()
    assert status == 0 and all(each in text for each in ("100%", "sent 3 files", "left out 2")), (
        text
    )
    assert e2bc("diff lab:app") == ""

    lab.run(r"cd app; printf '\t\33[2J\377\r\nend' >a.txt; rm b.txt; printf '\0\1' >new; : >y.log")
    with Terminal(e2bc, "diff lab:app") as terminal:
        text = terminal.finish()[1]
    assert "\x1b[31m-one\x1b[0m\r\n\x1b[32m+\t\\x1b[2J\\xff\\x0d\x1b[0m" in text

    patch = e2bc.attempt("diff lab:app")[1]
    subprocess.run(["git", "apply"], input=patch, cwd=project, check=True)
    assert (project / "a.txt").read_bytes() == b"\t\33[2J\377\r\nend"
    assert ((project / "new").read_bytes(), (project / "b.txt").exists()) == (b"\0\1", False)


def test_a_diff_names_what_its_text_cannot_show(e2bc, lab, project):
    e2bc("push . lab:app")
    lab.run("chmod 600 app/a.txt")
    status, out, err = e2bc.attempt("diff lab:app")
    assert (status, out, "Only permissions" in err) == (0, b"", True), err

    lab.run("chmod 644 app/a.txt; echo more >>app/b.txt; chmod 0 app/b.txt")
    if lab.run("test ! -r app/b.txt || echo readable"):
        pytest.skip("the sandbox's user may read any file here")
    err = e2bc.attempt("diff lab:app")[2]
    assert "could not be read" in err and "  b.txt\n" in err and "Nothing" not in err


def test_a_pull_lists_what_it_did_and_fails_on_a_conflict(e2bc, lab, project):
    e2bc("push . lab:app")
    lab.run("cd app; echo theirs | tee a.txt b.txt $'odd\\e'; rm big")
    (project / "b.txt").write_text("mine\n")
    status, out, _ = e2bc.attempt("pull lab:app .")
    assert (status, sorted(out.decode().splitlines())) == (
        1,
        ["added    odd\\x1b", "changed  a.txt", "conflict b.txt", "deleted  big"],
    )
    assert [(project / name).read_text() for name in ("a.txt", "b.txt")] == ["theirs\n", "mine\n"]
    (project / "b.txt").write_text("theirs\n")
    assert e2bc.attempt("pull lab:app .")[0] == 0


@pytest.mark.needs(listLagMs=0)
def test_run_is_the_whole_loop(e2bc, project):
    status, out, err = e2bc.attempt("run", "cat a.txt - | tee b.txt; exit 3", stdin=b"\xff")
    assert (status, out, "1 file has changed" in err) == (3, b"one\n\xff", True), err
    [(label, state)] = states(e2bc).items()
    assert (re.fullmatch(r"my-app-\w{10}", label) is not None, state) == (True, "paused")

    e2bc(re.search(r"e2bc (pull .*)", err)[1])
    assert (project / "b.txt").read_bytes() == b"one\n\xff"

    assert "overwritten" not in e2bc.attempt("run", "echo lost >a.txt")[2]
    status, out, err = e2bc.attempt("run --keep -- cat a.txt")
    assert (status, out, "overwritten:\n  a.txt\n" in err) == (0, b"one\n", True), err
    assert ("e2bc pull" in err, states(e2bc)) == (False, {label: "running"})


@pytest.mark.needs(listLagMs=0)
def test_each_folder_and_each_template_has_its_own_sandbox(e2bc, project):
    e2bc("run", "touch ~/mark")
    assert "nothing" in e2bc.failure("run --template nothing true")
    e2bc("run --template base", "test -e ~/mark")
    e2bc.cwd = shutil.copytree(project, e2bc.home / "other" / project.name)
    e2bc("run", "test ! -e ~/mark")
    assert list(states(e2bc).values()) == ["paused", "paused"]


@pytest.mark.needs(listLagMs=0)
def test_a_run_keeps_its_sandbox_alive_and_only_the_last_pauses_it(e2bc, project, mock):
    with started(e2bc, WAIT_FOR_GO) as first:
        e2bc("run true")
        [(label, state)] = states(e2bc).items()
        id_ = e2bc.json("sandbox info -f json", label)["sandboxId"]
        mock.advance(200)
        eventually(lambda: seconds_left(mock, id_) > 200)
        e2bc("sandbox exec", label, "touch ~/go")
        assert (state, first.wait(PATIENCE_SECONDS)) == ("running", 0)
    assert states(e2bc) == {label: "paused"}


@pytest.mark.needs(listLagMs=0)
def test_ctrl_c_is_passed_on_and_a_second_kills(e2bc, project):
    with started(e2bc, "trap 'echo tidied; exit 5' INT; sh -c 'echo started; sleep 300'") as run:
        run.send_signal(signal.SIGINT)
        assert (run.stdout.read(), run.wait(PATIENCE_SECONDS)) == (b"tidied\n", 5)
    with started(e2bc, f"trap 'echo heard' INT; {WAIT_FOR_GO}") as run:
        run.send_signal(signal.SIGINT)
        assert run.stdout.readline() == b"heard\n"
        run.send_signal(signal.SIGINT)
        assert run.wait(PATIENCE_SECONDS) == -signal.SIGINT
    assert list(states(e2bc).values()) == ["paused"]


def test_on_a_terminal_the_command_has_one(e2bc, project):
    with Terminal(e2bc, "run", "test -t 0 && echo started && sleep 300") as terminal:
        terminal.expect("started")
        terminal.type("\x03")
        assert (terminal.finish()[0], terminal.mode()) == (130, terminal.first_mode)


@pytest.mark.needs(listLagMs=0)
def test_a_failed_push_runs_nothing_and_still_pauses(e2bc, project, mock):
    mock.fault("process.start", "reply", status=403, times=100)
    e2bc.failure("run echo ran")
    assert list(states(e2bc).values()) == ["paused"]


def test_run_does_not_send_a_home_with_its_keys(e2bc):
    (e2bc.home / ".ssh").mkdir()
    assert "/.ssh; go to your project" in e2bc.failure("run true")
