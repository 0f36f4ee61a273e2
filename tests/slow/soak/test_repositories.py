"""The history of a workspace, in the cases that take many pushes or a harsher sandbox."""

import os

import pytest

from support.repositories import ORIGIN, STATE, Project
from support.repositories import project as project
from support.repositories import pusher as pusher
from support.repositories import shared_sandbox as shared_sandbox
from support.settings import need
from support.settings import running_mock as running_mock


@pytest.mark.parametrize("left_out", ["blob:none", "tree:0"])
def test_a_partial_clone_sends_what_it_has_and_fetches_nothing(project, left_out):
    project.here(
        ORIGIN
        + f"""git -C ../origin config uploadpack.allowFilter true
        git clone -q --filter={left_out} file://$PWD/../origin ."""
    )
    objects = "git cat-file --batch-check --batch-all-objects"
    for change in "true", "git checkout -q HEAD~":
        before = project.here(f"{change}; {objects}")
        assert "partial clone" in project.push()
        assert project.there(objects) == project.here(objects) == before
        project.check_same()


def test_no_setting_makes_a_program_run_on_either_side(project):
    traps = """echo 'touch "$0.ran"; cat' >.git/trap; chmod +x .git/trap
        for key in core.fsmonitor diff.external diff.x.textconv core.pager; do
            git config $key "$PWD/.git/trap"
        done
        mkdir -p .git/hooks; cp .git/trap .git/hooks/reference-transaction
        cp .git/trap .git/hooks/post-index-change\n"""
    project.here("init; save a; save .gitattributes '* filter=x diff=x'")
    project.push()
    project.there(traps)
    project.here(f'save b; {traps}git config filter.x.clean "$PWD/.git/trap"; touch a')
    project.push()
    assert project.here("find . -name '*.ran'") == project.there("find . -name '*.ran'") == ""


def test_local_changes_follow(project):
    project.here(ORIGIN + "git clone -q --depth 1 file://$PWD/../origin .; git branch x")
    project.push()
    for change in (
        "save c; git tag v2; git checkout -qb side; echo d >e; git add e",
        "git commit -q --amend -m Again; git branch -qD x; git branch x/y; git tag -d v2",
        "git fetch -q --unshallow; git remote rename origin up; git checkout -q --detach",
    ):
        project.here(change)
        assert "repository" not in project.push()
        project.check_same()
    assert project.litter() == ""


@pytest.mark.parametrize(
    "mishap",
    [
        "git reset -q --hard HEAD~2; git reflog expire --expire=now --all; git gc -q --prune=now",
        "rm -rf .git",
        "rm -rf .git/objects",
        "rm -rf .git; echo 'gitdir: /gone' >.git",
    ],
)
def test_it_recovers_from_what_the_sandbox_did(project, mishap):
    project.here("init; save a; save b; save c")
    project.push()
    project.there(mishap)
    project.here("save d")
    project.push()
    project.check_same()


def test_a_deleted_repository_comes_back_with_nothing_new_here(project):
    project.here("init; save a")
    project.push()
    project.there("rm -rf .git")
    project.push()
    project.check_same()


def test_the_sandboxs_own_clone_keeps_its_commits_and_settings(project):
    project.here("init; save a; git remote add origin https://example.com/ours.git")
    project.sandbox.run(f"mkdir {os.path.basename(project.remote)}")
    theirs = project.there("init; save b; git remote add origin /theirs; git rev-parse HEAD")
    assert f"sandbox-main-{theirs[:8]}" in project.push()
    assert project.there(f"git rev-parse sandbox-main-{theirs[:8]}") == theirs
    assert project.there("git log") == project.here("git log")
    assert project.there("git remote get-url origin") == "/theirs\n"


def test_it_is_the_named_users(mock, project):
    need(mock, realAccounts=True)
    project.here("init; save a")
    project.push(user="root")
    assert project.there("find .git ! -user root") == ""
    project.here("save b")
    project.push(user="root")
    assert project.there("sudo git log") == project.here("git log")


def test_it_goes_into_folders_that_its_user_cannot_write(mock, project):
    need(mock, realAccounts=True)
    project.here("init; save a; init locked; cd locked; save b; chmod 555 .")
    project.sandbox.run(f"sudo mkdir {project.remote}")
    project.push()
    project.check_same("locked")
    assert project.there("stat -c %a locked; git -c safe.directory='*' log -1 --format=%s") == (
        "555\nSave a\n"
    )


def test_a_repository_that_git_cannot_read_is_named_and_its_files_go(project):
    project.here("init; save a; git update-ref refs/heads/main HEAD; rm -rf .git/objects/??")
    assert "The repository was not sent, since git failed" in project.push()
    assert project.there("ls -A") == "a\n"


def test_a_busy_git_stops_it_and_nothing_changes(project):
    project.here("init; save a")
    project.push()
    before = project.there(f"{STATE}; find .git -type f | sort; : >.git/index.lock")
    project.here("git commit -q --allow-empty -m Empty")
    assert "git is at work" in project.server.failure("upload", **project.arguments())
    assert project.there(f"rm .git/index.lock; {STATE}; find .git -type f | sort") == before
    project.push()
    project.check_same()


@pytest.mark.needs(diskMB=8)
def test_a_full_disk_leaves_the_old_repository(mock, pusher, tmp_path):
    project = Project(pusher, mock.create(), tmp_path / "project")
    project.here("init; save a")
    project.push()
    before = project.there(f"{STATE}; find .git -type f | sort")
    # There is room for the upload, but not for that and its pack.
    project.here(
        "head -c 5000000 /dev/urandom >big; git add big; save a 2; git rm -q big; save a; echo >b"
    )
    assert "No space left" in project.server.failure("upload", **project.arguments())
    assert project.there(f"rm b; {STATE}; find .git -type f | sort") == before
    assert project.litter() == ""
