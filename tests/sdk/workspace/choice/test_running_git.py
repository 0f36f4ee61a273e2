"""Neither a repository nor the program that we are part of can misdirect git."""

import fcntl
import os
import shutil
import signal
import subprocess

import pytest

from support.choosing import choices_in
from support.storage import Report, make_tree, snapshot


def program(path, text):
    make_tree(path.parent, {path.name: f"#!/bin/bash\n{text}\n"})
    path.chmod(0o755)
    return path


def path_with_wrapper(machine, script):
    """A PATH whose git runs the script first."""
    wrapper = program(machine.top / "bin/git", f'{script}\nexec {shutil.which("git")} "$@"')
    return f"{wrapper.parent}:{os.environ['PATH']}"


@pytest.fixture
def trap(machine):
    """A program that must never run."""
    yield program(machine.top / "trap", f'echo "$*" >>{machine.top}/sprung; exit 1')
    assert not (machine.top / "sprung").exists(), (machine.top / "sprung").read_text()


def prove_armed(machine, folder, command):
    machine.shell(folder, f"! {command}; rm {machine.top}/sprung")


def test_no_configuration_runs_a_program_and_nothing_is_written(machine, trap):
    top = machine.repository("r", {"a": "1", ".gitattributes": "* filter=x diff=x", "empty": None})
    inner = machine.repository("r/inner", {"a": "1"})
    settings = f"""
        [core]
        fsmonitor = {trap}
        pager = {trap}
        sshCommand = {trap}
        alternateRefsCommand = {trap}
        untrackedCache = true
        [pager]
        ls-files = {trap}
        check-ignore = {trap}
        config = {trap}
        [alias]
        ls-files = !{trap}
        [filter "x"]
        clean = {trap}
        process = {trap}
        [diff "x"]
        textconv = {trap}
    """
    for folder in top, inner:
        make_tree(folder, {"a": "2", ".git/more": settings})
        machine.shell(folder, "git config include.path more")
        for hook in "post-index-change", "reference-transaction":
            program(folder / ".git/hooks" / hook, trap)
        prove_armed(machine, folder, "git ls-files")
    before = snapshot(top)
    assert machine.choose("--exclude=b", top).files == [".gitattributes", "a", "inner/a"]
    assert snapshot(top) == before


def test_a_partial_clone_fetches_nothing(machine, trap):
    top = machine.repository(
        "r",
        {".gitignore": "key", "a": ""},
        "git update-index --skip-worktree .gitignore && rm .gitignore && touch new"
        " && rm .git/objects/$(git rev-parse :.gitignore | sed 's|..|&/|')"
        " && git config remote.origin.promisor true && git config protocol.ext.allow always"
        f" && git config remote.origin.url ext::{trap}",
    )
    prove_armed(machine, top, "GIT_NO_LAZY_FETCH=0 git ls-files -o --exclude-standard")
    before = snapshot(top)
    machine.drive(top)
    assert snapshot(top) == before


def test_a_repository_cannot_have_another_file_sent_as_its_rules(machine):
    private = make_tree(machine.top, {"home/private": "hush"}) / "home/private"
    top = machine.repository("r", {"a": ""}, f"git config core.excludesFile {private}")
    make_tree(top, {".git/info/exclude": private})
    assert "hush" not in machine.choose(top).rules
    machine.shell(top, "git config --unset core.excludesFile")
    machine.shell(top, "git config --global core.excludesFile '~/private'")
    assert "hush" in machine.choose(top).rules


def test_no_git_is_taken_from_the_project_or_the_current_directory(machine, trap):
    top = machine.repository("r", {"web/a": ""})
    machine.repository("plain/inner", {"a": ""})
    places = [machine.top / "here", top / "bin", machine.top / "plain/bin"]
    for place in places:
        program(place / "git", trap)
    for folder, place in (top / "web", places[1]), (machine.top / "plain", places[2]):
        path = f":.:../here:{places[0]}:{place}:{os.environ['PATH']}"
        assert "not installed" not in machine.choose(folder, cwd=places[0], PATH=path).note


def test_the_variables_of_a_hook_are_dropped(machine):
    other = machine.repository("other", {"key": ""})
    top = machine.repository("r", {".gitignore": "key", "key": "", "a": "", "empty": None})
    variables = {
        "GIT_DIR": f"{other}/.git",
        "GIT_WORK_TREE": str(other),
        "GIT_INDEX_FILE": f"{other}/.git/index",
        "GIT_LITERAL_PATHSPECS": "1",
        "GIT_TRACE": f"{top}/trace",
    }
    assert machine.choose(top, **variables).files == [".gitignore", "a"]


def test_git_inherits_nothing_from_a_careless_host(machine):
    top = machine.repository("r", {"a": "", "empty": None})
    seen = machine.top / "seen"
    path = path_with_wrapper(
        machine,
        f"{{ ls /dev/fd/$LEAKED; trap -p; grep SigBlk /proc/self/status; }} >>{seen} 2>/dev/null",
    )
    plain = make_tree(machine.top / "plain", {"b": ""})

    def be_careless():
        os.close(0)
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])

    with open(top / "a") as file, open(fcntl.fcntl(file, fcntl.F_DUPFD, 100)) as leaked:
        # With SIGCHLD ignored, each of git's exit codes 0, 1 and 128 has to be told all the same.
        driver = machine.start(
            top,
            plain,
            variables={"PATH": path, "LEAKED": str(leaked.fileno())},
            pass_fds=[leaked.fileno()],
            preexec_fn=be_careless,
        )
    repository, folder = choices_in(Report(driver.communicate(timeout=120)[0]).expect())
    assert (repository.files, repository.directories, folder.files) == (["a"], ["empty"], ["b"])
    assert set(seen.read_text().split()) == {"SigBlk:", "0" * 16}


def test_a_git_that_stops_reading_gives_its_reason(machine):
    top = make_tree(machine.top / "p", {f"{number:0250}": "" for number in range(1500)})
    path = path_with_wrapper(
        machine, '[[ $* == *check-ignore* ]] && { echo "fatal: no more" >&2; exit 128; }'
    )
    machine.drive("--exclude=a", top, PATH=path).expect("system", "git failed: no more")


def test_a_cancel_kills_git_and_clears_up(machine):
    top = make_tree(machine.top / "p", {"a": ""})
    pipe = machine.top / "pipe"
    os.mkfifo(pipe)
    path = path_with_wrapper(machine, f"[[ $* == *ls-files* ]] && {{ sleep 600 & wait; }} >{pipe}")
    driver = machine.start("--cancel", top, stdin=subprocess.PIPE, variables={"PATH": path})
    # It opens once git is at work, and ends once git and its child have gone.
    with open(pipe) as held:
        report = Report(driver.communicate(timeout=120)[0]).expect("cancelled")
        assert held.read() == ""
    assert report["has_children"] == 0
    assert not list((machine.top / "temporary").iterdir())
