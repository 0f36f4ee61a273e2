"""A repository arrives working, with its history and without its credentials or hooks."""

import pytest

from mock_harness import eventually
from support.repositories import ORIGIN
from support.repositories import project as project
from support.repositories import pusher as pusher
from support.repositories import shared_sandbox as shared_sandbox

KINDS = {
    "tracked though ignored": "init; save golden.log; save .gitignore '*.log'; echo x >other.log",
    "no commits": "init; echo a >a; echo b >b; git add a",
    "over 127 objects": "init; for n in {1..130}; do echo $n >$n; done; git add .; save a",
    "detached": "init; save a; git checkout -q --detach; save b",
    "worktree": ORIGIN + "git -C ../origin worktree add -q -b side ../project; save c",
    "shallow": ORIGIN + "git clone -q --depth 1 file://$PWD/../origin .",
    "alternates": ORIGIN + "git clone -q --shared ../origin .; save c",
    "sha256": "init --object-format=sha256; save a; echo b >b; git add -N b",
    "odd refs": r"""init; save a; git notes add -m note
        for name in 'a$(b)' "it's" '"q"' żółć $'latin\xe9' @x 'a]/b;c' '&|<>'; do
            git branch "$name"; git config "branch.$name.remote" .
            git config "branch.$name.merge" refs/heads/main
        done
        git update-ref refs/heads/-dash HEAD; git pack-refs --all; git checkout -q 'a$(b)'""",
    "staged": r"""init; for name in a b c d e f; do save $name; done; : >empty; git add empty
        git commit -qm Empty; echo 2 >a; git add a; echo 3 >a; git rm -q b; git mv c $'new\nline'
        chmod +x d; git add d; echo i >'[intent]'; : >new-empty; git add new-empty; git add -N .
        echo j >gone; git add -N gone; rm gone
        git update-index --skip-worktree e; rm e; git update-index --assume-unchanged f
        git update-index --split-index --index-version 4""",
    "conflict": """init; save a; git checkout -qb side; save a side; git checkout -q main
        save a main; git merge -q side || true""",
    "sparse": ORIGIN + "git clone -q ../origin .; git sparse-checkout set --sparse-index none",
    "line ends": r"""init; git config core.autocrlf true; git config core.filemode false
        printf 'a\r\n' >a; git add a; git commit -qm A; chmod +x a""",
}


@pytest.mark.parametrize("kind", KINDS)
def test_git_says_the_same_on_both_sides(project, kind):
    project.here(KINDS[kind])
    project.push()
    project.check_same()
    assert project.there("test -d .git; git rev-parse --git-common-dir") == ".git\n"


def test_submodules_and_nested_repositories_work_and_go_when_deleted(project):
    project.here(
        ORIGIN
        + r"""init; git submodule -q add ../origin 'lib/one two'; git submodule -q add ../origin off
        git commit -qm Add; git submodule -q deinit off; (cd 'lib/one two'; save ahead)
        init $'nested\\é'; cd nested*; save n"""
    )
    project.push()
    for inside in ".", "lib/one two", "nested\\é":
        project.check_same(inside)
    project.here("rm -rf nested*")
    project.push()
    project.check_same()


def test_no_credential_hook_stash_or_reflog_travels(project):
    project.here(
        """init; save a; echo SECRET >a; git stash -q; save b SECRET; git reset -q --hard HEAD~
        git config user.name Bo; git config user.email bo@example.com
        git remote add one https://bo:SECRET@example.com/a.git
        git remote add two 'https://example.com/a.git?token=SECRET#SECRET'
        git remote add three SECRET@example.com:a.git
        git remote add four https://bo:SECRET/SECRET@example.com/a.git
        git remote add five 'ext::ssh -i SECRET'
        git config remote.one.pushurl https://SECRET@example.com/a.git
        git config branch.main.remote https://SECRET@example.com/a.git
        git config submodule.s.url https://SECRET@example.com/s.git
        git config submodule.s.update '!SECRET'
        git config http.extraHeader SECRET; git config credential.helper SECRET
        git config url.https://SECRET@example.com/.insteadOf https://example.com/
        git config include.path SECRET; git config core.sshCommand SECRET
        echo SECRET >.git/hooks/pre-commit; echo SECRET >../key
        ln -s ../../../key .git/info/attributes; echo '*.tmp' >.git/info/exclude"""
    )
    project.push()
    everything = "git cat-file --batch --batch-all-objects; find .git -type f -exec cat {} +"
    assert project.there(f"({everything}) | grep -ac SECRET || true") == "0\n"
    assert project.there(r"git config --get-regexp '\.url$' | sort").splitlines() == [
        "remote.one.url https://example.com/a.git",
        "remote.three.url example.com:a.git",
        "remote.two.url https://example.com/a.git",
        "submodule.s.url https://example.com/s.git",
    ]
    assert project.there("git stash list; git reflog; : >a.tmp; git status -s") == ""
    commit = "unset ${!GIT_AUTHOR*} ${!GIT_COMMITTER*}; save c; git log -1 --format=%ae"
    assert project.there(commit) == "bo@example.com\n"


def test_only_new_objects_travel(project):
    project.here("init; head -c 300000 /dev/urandom >big; git add big; save a")
    packed = int(project.here("tar czf - . | wc -c"))
    assert 600_000 < project.bytes_of_push() <= 1.2 * packed
    project.there("save theirs")
    project.here(
        "save b; git rm -q --cached big; git commit -qm Out; git add big; git commit -qm In"
    )
    assert project.bytes_of_push() < 60_000


def test_a_failure_says_that_the_files_went_and_the_history_follows_later(mock, project):
    project.here("init; save a")
    # The first script brings the files, and the second asks what history is there.
    mock.fault("process.start", "reply", status=400, skip=1)
    failure = project.server.failure("upload", **project.arguments())
    assert failure.count("the files were sent, but not the history") == 1
    assert project.there("ls -A") == "a\n"
    assert project.push().startswith("Only history was sent")


def test_a_refreshed_index_is_no_news(project):
    project.here("init; save a")
    project.push()
    project.here("touch -d 2001-01-01 a; git status; git pack-refs --all; git gc -q")
    assert project.push().startswith("Nothing was sent")


def test_the_sandboxs_own_work_is_never_lost(project):
    project.here("init; save a; git branch old; git branch worked-on")
    project.push()
    on_main = project.there("save b; git rev-parse HEAD").strip()
    project.there(
        """git branch fix/one; git branch -f worked-on; git checkout -q --detach; save c
        echo d >d; git add d; git config user.name Cy; echo own >>.git/info/exclude"""
    )
    view = "git status -sb; git rev-parse HEAD main; git config user.name"
    before = project.there(view)
    project.here("git tag v1; git config user.name Bo; echo new >>.git/info/exclude")
    assert "repository" not in project.push()
    assert project.there(view) == before
    assert project.there("git tag; git check-ignore own new") == "v1\nown\nnew\n"

    project.here("save e; git branch -qD old worked-on; git checkout -qb fix")
    note = project.push()
    detached = before.splitlines()[-3]
    kept = {
        f"sandbox-main-{on_main[:8]}": on_main,
        f"sandbox-fix-one-{on_main[:8]}": on_main,
        f"sandbox-HEAD-{detached[:8]}": detached,
    }
    assert all(name in note for name in kept), note
    ours = project.here("git rev-parse HEAD").strip()
    branches = project.there("git branch --format='%(refname:short) %(objectname)'").splitlines()
    assert dict(map(str.split, branches)) == kept | {
        "main": ours,
        "fix": ours,
        "worked-on": on_main,
    }
    assert project.there("git branch --show-current") == "fix\n"


def test_a_cancel_leaves_nothing_behind(mock, project):
    project.here("init; save a")
    project.push()
    old = project.there("git log")
    project.here("git commit -q --allow-empty -m Empty")
    # No file has changed, so the only upload is the history's.
    mock.fault("files.upload", "delay", ms=500, afterEffect=True)
    call = project.server.begin_call("upload", **project.arguments())
    eventually(project.litter)
    project.server.notify("notifications/cancelled", requestId=call)
    eventually(lambda: project.litter() == "")
    assert project.there("git log") in (old, project.here("git log"))
    project.push()
    project.check_same()


def test_a_record_of_format_1_is_read(project):
    project.here("init; save a; git branch gone")
    project.push()
    # If it is understood, `gone` is known to be ours, and main not to have been moved there.
    project.there(
        r"""for record in $(grep -rl refs/heads/gone ~/../../var/tmp/.e2b-history-v1-*); do
            source=$(tr '\0' '\n' <$record | grep -A2 -x source | tail -n 1)
            commit=$(git rev-parse HEAD)
            printf '%s\0' format '' sha1  commit '' $commit  branch '' refs/heads/main \
                ref refs/heads/gone $commit  ref refs/heads/main $commit  source '' $source \
                stamp '' 0123  path '' /  inode '' $(stat -c %i .git) >$record
        done; [[ $source ]]"""
    )
    project.here("git branch -qD gone; git commit -q --amend -m Again")
    assert "repository" not in project.push()
    project.check_same()
