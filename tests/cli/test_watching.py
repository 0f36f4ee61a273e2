"""`push --watch`."""

import contextlib
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from mock_harness import eventually
from support.cli import PATIENCE_SECONDS
from support.storage import make_tree

# A limit that holds only in a user namespace of its own.
FEW_WATCHES = [
    *("unshare", "--user", "--map-root-user", "sh", "-c"),
    *('echo 2 >/proc/sys/user/max_inotify_watches && exec "$@"', "sh"),
]


@pytest.fixture
def project(e2bc):
    files = {".gitignore": "built/\n", "src/a": "0", "src/deep/b": "0", "built/x/y": "0"}
    e2bc.cwd = make_tree(e2bc.home / "app", files)
    return e2bc.cwd


def git(project, words):
    identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
    subprocess.run(["git", *identity, *words.split()], cwd=project, check=True, capture_output=True)


def said(process, text):
    """Its messages, up to one that has the text."""
    lines = [process.stderr.readline().decode()]
    while text not in lines[-1]:
        lines.append(process.stderr.readline().decode())
        assert lines[-1], lines
    return "".join(lines)


@contextlib.contextmanager
def watching(e2bc, **options):
    with e2bc.start("push --watch . lab:app", **options) as process:
        try:
            yield process
        finally:
            process.kill()


def arrives(lab, path, content):
    eventually(lambda: lab.read(f"app/{path}").body == content.encode())


def watched_inodes(pid):
    details = ""
    for each in Path(f"/proc/{pid}/fdinfo").iterdir():
        with contextlib.suppress(FileNotFoundError):  # A push may be closing its own.
            details += each.read_text()
    return {int(each, 16) for each in re.findall(r"inotify wd:\w+ ino:(\w+)", details)}


def test_it_follows_saves_as_editors_and_git_make_them(e2bc, lab, project):
    for words in ("init -b main", "add .", "commit -m first"):
        git(project, words)
    with watching(e2bc) as process:
        said(process, "Watching")
        lab.write("app/src/deep/b", b"theirs")
        make_tree(project, {"src/.a.swp": "", "src/a~": "0", "src/#a#": "", "src/new": "1"})
        (project / "src/new").rename(project / "src/a")
        arrives(lab, "src/a", "1")
        assert lab.run("cd app/src; ls -A; cat deep/b").split() == ["a", "deep", "theirs"]
        inodes = watched_inodes(process.pid)
        assert [(project / d).stat().st_ino in inodes for d in ("src", "built")] == [True, False]

        for turn in "ab":
            shutil.rmtree(project / "made", ignore_errors=True)
            make_tree(project, {f"made/in/{turn}{number}": turn for number in range(50)})
            arrives(lab, f"made/in/{turn}49", turn)
        (project / "made/in/b0").write_text("c")
        arrives(lab, "made/in/b0", "c")

        for words in ("switch -c other", "add .", "commit -m second"):
            git(project, words)
        eventually(lambda: "second" in lab.run("git -C app log --oneline 2>&1 || true"))
        git(project, "switch main")
        arrives(lab, "src/a", "0")
        eventually(lambda: lab.run("ls app").split() == ["src"])
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == -signal.SIGINT


def test_it_outlives_a_pause_and_a_failure_but_not_its_sandbox(e2bc, lab, project, mock):
    with watching(e2bc) as process:
        said(process, "Watching")
        lab.pause()
        (project / "src/a").write_text("woken")
        arrives(lab, "src/a", "woken")

        mock.fault("process.start", "reply", status=403, times=100)
        (project / "src/a").write_text("retried")
        said(process, "will be tried again")
        mock.api("DELETE", "/_mock/faults")
        arrives(lab, "src/a", "retried")

        mock.api("DELETE", lab.path)
        (project / "src/a").write_text("late")
        said(process, "is gone")
        assert process.wait(PATIENCE_SECONDS) == 1


def test_with_too_few_watches_it_polls(e2bc, lab, project):
    if subprocess.run([*FEW_WATCHES, "true"], capture_output=True, check=False).returncode != 0:
        pytest.skip("this machine gives no user namespace with its own limits")
    with watching(e2bc, through=FEW_WATCHES) as process:
        said(process, "max_user_watches")
        (project / "src/deep/b").write_text("polled")
        arrives(lab, "src/deep/b", "polled")
        assert watched_inodes(process.pid) == set()


def test_with_no_git_here_the_sandboxs_chooses(e2bc, lab, project):
    e2bc.variables |= {"PATH": "/nowhere", "MALLOC_PERTURB_": "165"}
    with watching(e2bc) as process:
        said(process, "Watching")
    assert lab.run("cd app; ls -A").split() == [".gitignore", "src"]
