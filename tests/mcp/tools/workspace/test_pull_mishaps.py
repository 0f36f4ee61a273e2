"""Pulls that are cut off or overtaken, or that meet a read-only folder or a large file."""

import contextlib
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from support.agent import Agent
from support.programs import DRIVER, environment
from support.pulls import LINES, Project, edited
from support.pulls import project as project
from support.pulls import puller as puller
from support.storage import Report, run, snapshot, unprivileged

LARGE = 24 << 20


@contextlib.contextmanager
def caught_writing(project: Project) -> Iterator[subprocess.Popen]:
    """A pull that waits, between two turns of its loop, with a large file half written."""

    def is_writing() -> bool:
        return any(
            fd.readlink().parent == project.local
            and fd.readlink().name != "large"
            and fd.stat().st_size > 1000
            for fd in Path(f"/proc/{process.pid}/fd").iterdir()
        )

    command = [DRIVER, "pull", project.agent.id, project.remote, project.local, "--stepwise"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen(command, env=environment(project.mock.variables), **pipes) as process:
        while (line := process.stdout.readline()).startswith(b'["turn"') and not is_writing():
            process.stdin.write(b" ")
        assert line.startswith(b'["turn"'), line
        yield process


def has_nameless_files(folder: Path) -> bool:
    with contextlib.suppress(OSError):
        os.close(os.open(folder, os.O_TMPFILE | os.O_WRONLY))
        return True
    return False


def test_a_pull_that_is_stopped_or_overtaken_in_a_file_loses_nothing(project):
    project.push({"a": "old", "large": "old", "z": "old"})
    project.run(f"echo new | tee a z; truncate -s {LARGE} large")

    def state():
        return {path.name: path.read_text() for path in project.local.iterdir()}

    with caught_writing(project) as process:
        report = Report(process.communicate(b"c")[0]).expect("cancelled")
    assert report["may_have_taken_effect"]
    assert state() == {"a": "new\n", "large": "old", "z": "old"}

    if has_nameless_files(project.local):
        with caught_writing(project) as process:
            process.kill()
        assert state() == {"a": "new\n", "large": "old", "z": "old"}

    project.run("echo new >twin")
    project.write({"twin": "new\n", "a": "old"})
    with caught_writing(project) as process:
        project.write({"large": "own", "z": "own"})
        # As where case does not count, when "Twin" has been renamed.
        (project.local / "twin").unlink()
        report = Report(process.communicate()[0]).expect()
    assert report.all("conflicts") == [["large", "z"]] and "while the pull ran" in report["note"]
    assert state() == {"a": "new\n", "large": "own", "twin": "new\n", "z": "own"}

    small = project.drive("1000").expect("limit", "limit of 1000 bytes")
    project.write({"large": "old"})
    large = project.drive(ASAN_OPTIONS="quarantine_size_mb=1").expect()
    assert (project.local / "large").stat().st_size == LARGE
    assert large["peak_kib"] - small["peak_kib"] < 12 << 10


def test_a_pull_that_never_advanced_the_base_is_not_merged_in_twice(project, mock):
    project.push({"merged": LINES, "again": LINES, "plain": "1\n", "gone": ""})
    project.run("sed -i 's/line 2/fix/' merged again; echo 2 | tee plain new; rm gone")
    project.write(dict.fromkeys(["merged", "again"], edited(_8="edit")))
    mock.fault("process.start", "reply", status=400, skip=3)
    report = project.drive()
    assert report["status"] != "ok" and report["may_have_taken_effect"]
    assert project.read("merged") == edited(_2="fix", _8="edit")

    project.run("sed -i s/fix/better/ again; echo 3 | tee plain new")
    assert project.pull() == {"applied": ["again", "new", "plain"], "conflicts": []}
    assert project.read("merged") == edited(_2="fix", _8="edit")
    assert project.read("again") == edited(_2="better", _8="edit")
    assert project.read("plain") == project.read("new") == "3\n"


def test_a_read_only_folder_takes_changes_and_stays_so(project):
    project.write({"shut/changed": "1", "shut/gone": "", "shut/inner/gone": ""})
    for name in ("shut/changed", "shut/inner", "shut", "."):
        (project.local / name).chmod(0o555)
    project.push()
    project.run(
        "chmod -R u+w .; cd shut; echo 2 >changed; rm -r gone inner; mkdir new; "
        "touch new/f ../top; ln -s a link; chmod 555 changed new . .."
    )
    command = [*unprivileged(), DRIVER, "pull", project.agent.id, project.remote, project.local]
    assert Report(run(*command, variables=project.mock.variables)).expect().all("conflicts") == [[]]
    modes = {name: found[0] & 0o777 for name, found in snapshot(project.local).items()}
    assert modes == {"top": 0o644, "shut/new/f": 0o644, "shut/link": 0o777} | dict.fromkeys(
        ["shut", "shut/changed", "shut/new"], 0o555
    )
    assert (project.read("shut/changed"), project.local.stat().st_mode & 0o777) == ("2\n", 0o555)


@pytest.mark.needs(diskMB=8)
def test_with_no_room_for_the_earlier_versions_nothing_is_written(project):
    project.agent = Agent(project.agent.server, "cramped").create()
    project.push({"large": "y\n" * 1_000_000})
    project.run("echo small >large; cat /dev/zero >/tmp/fill || truncate -s -1M /tmp/fill")
    assert "has room" in project.agent.server.failure("pull", **project.arguments)
    assert project.read("large") == "y\n" * 1_000_000
    project.run("rm /tmp/fill")
    assert project.pull() == {"applied": ["large"], "conflicts": []}
