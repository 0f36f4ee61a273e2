"""Which files of a folder go to a sandbox."""

import os
from pathlib import Path

import pytest

from mock_harness import can_confine
from support.choosing import choices_in
from support.storage import make_tree, snapshot, unprivileged

NO_GIT = {"PATH": "/nowhere"}
either_git = pytest.mark.parametrize("variables", [{}, NO_GIT], ids=["ours", "the sandbox's"])


def files(*names):
    return dict.fromkeys(names, "")


@either_git
def test_rules_mean_what_they_mean_to_git(machine, variables):
    tree = files("lib/.env", "lib/a", "tools/build", "build/out", "web/key", "web/a", "key")
    tree |= {".gitignore": ".env\n!lib/\nbuild/\n", "web/.gitignore": "\ufeffkey\r\n", "no": None}
    plain = make_tree(machine.top / "plain", tree)
    before = snapshot(plain)
    for choice in choices_in(machine.drive(plain, machine.repository("r", tree), **variables)):
        kept = [".gitignore", "key", "lib/a", "tools/build", "web/.gitignore", "web/a"]
        assert (choice.files, choice.directories) == (kept, ["lib", "no", "tools", "web"])
    assert snapshot(plain) == before


@either_git
def test_a_subfolder_follows_the_rules_above_it_and_leaves_the_history(machine, variables):
    make_tree(machine.top, {"home/dotfiles/ignore": "*.global\n"})
    make_tree(machine.top, {"home/.config/git/ignore": Path("../../dotfiles/ignore")})
    tree = files("web/.env", "web/a", "web/dist/x", "web/in/dist/x", "web/a.global", "web/a.info")
    top = machine.repository(
        "r", tree | {".gitignore": ".env\n/web/dist\n"}, "git rm --cached -r ."
    )
    make_tree(top, {".git/info/exclude": "*.info"})
    choice = machine.choose(top / "web", **variables)
    assert (choice.files, choice.ignored, choice.repositories) == (["a", "in/dist/x"], 4, [])
    assert "history" in choice.note


def test_what_is_tracked_goes_if_it_is_there(machine):
    tree = files("golden.log", "gone", "linked/a", "other/a", "now-directory", "now-file/a")
    top = machine.repository(
        "r",
        tree,
        "echo '*.log' >.gitignore && touch new.log && rm -r gone linked now-* && ln -s other linked"
        " && mkdir now-directory && touch now-directory/a now-file && mkfifo pipe",
    )
    choice = machine.choose(top)
    kept = [".gitignore", "golden.log", "linked", "now-directory/a", "now-file", "other/a"]
    assert (choice.files, choice.ignored, choice.repositories, choice.note) == (kept, 1, [""], "")


def test_a_conflict_a_worktree_and_a_sparse_checkout(machine):
    top = machine.repository(
        "r",
        files("a", "in/a", "out/a") | {"out/.gitignore": ".env"},
        "git worktree add -q ../sparse && git -C ../sparse sparse-checkout set in"
        " && git checkout -qb side && echo 1 >a && git commit -qam B"
        " && git checkout -q main && echo 2 >a && git commit -qam C && ! git merge side",
    )
    sparse = make_tree(machine.top / "sparse", files("out/.env"))
    conflicted, partial = choices_in(machine.drive(top, sparse).expect())
    assert conflicted.files == ["a", "in/a", "out/.gitignore", "out/a"]
    assert (partial.files, partial.repositories) == (["a", "in/a"], [""])


def test_each_repository_inside_follows_its_own_rules(machine):
    machine.repository("library", files("a.log") | {".gitignore": "own"})
    top = machine.repository(
        "r",
        {".gitignore": "*.log\nvendor/\n"},
        "git submodule -q add ../library in/used && git submodule -q add ../library unused"
        " && git commit -qm B && git submodule -q deinit unused && touch in/used/{own,new.log}",
    )
    machine.repository("r/loose", files("b.log", "own") | {".gitignore": "own"})
    machine.repository("r/vendor/hidden", files("a"))
    choice = machine.choose(top)
    assert choice.files[2:] == [
        *("in/used/.gitignore", "in/used/a.log", "in/used/new.log"),
        *("loose/.gitignore", "loose/b.log"),
    ]
    assert choice.directories == ["in", "in/used", "loose", "unused"]
    assert choice.repositories == ["", "in/used", "loose"]
    choice = machine.choose("--exclude=/loose", "--exclude=/in/used/*.log", top)
    assert (choice.files[2:], choice.repositories) == (["in/used/.gitignore"], ["", "in/used"])


@either_git
def test_exclude_only_leaves_out_more(machine, variables):
    tree = files("a.tmp", "keep.tmp", "data/a", "in/data", "cache/a", ".env", "out/a")
    top = machine.repository("r", tree | {".gitignore": ".env\n!a.tmp\n"})
    patterns = ["*.tmp", "!keep.tmp", "data/", "cache/*", "!.env", "/out"]
    choice = machine.choose(*(f"--exclude={pattern}" for pattern in patterns), top, **variables)
    assert choice.files == [".gitignore", "in/data", "keep.tmp"]
    assert (choice.directories, choice.ignored) == (["cache", "in"], 6 if variables else 5)


@either_git
def test_exclude_takes_a_path_as_a_shell_completes_it(machine, variables):
    top = make_tree(machine.top / "p", files("keys/a", "in/keys", "a.pem", "public.pem"))
    patterns = ["./keys/", "./*.pem", "!./public.pem"]
    choice = machine.choose(*(f"--exclude={pattern}" for pattern in patterns), top, **variables)
    assert choice.files == ["in/keys", "public.pem"]


def test_a_directory_that_may_not_be_listed_is_passed_over_unless_it_is_tracked(machine):
    top = machine.repository("r", files("a", "tracked/a"), "mkdir data && touch data/a")
    (top / "data").chmod(0)
    [choice] = choices_in(machine.drive(top, through=unprivileged()).expect())
    assert (choice.files, choice.ignored) == (["a", "tracked/a"], 1)
    assert "data cannot be listed" in choice.note
    (top / "tracked").chmod(0)
    machine.drive(top, through=unprivileged()).expect("system", "tracked: Permission denied")
    # Otherwise only root could clear them away.
    for name in ("data", "tracked"):
        (top / name).chmod(0o700)


def test_a_note_says_when_what_was_left_out_is_in_the_history(machine):
    top = machine.repository("r", files("a", "keys/secret"), "touch new")
    untracked, tracked, both = choices_in(
        machine.drive("--exclude=new", top, "--exclude=keys", top, "--exclude=.git/", top)
    )
    assert untracked.note == ""
    assert "keys was left out, but it is tracked" in tracked.note
    assert (both.files, both.repositories, both.note) == (["a"], [], "")


def test_ignore_replaces_the_rules_of_git(machine):
    tree = files(".env", "docs/a", "docs/keep/a", "docs/other/a", "in/docs")
    top = machine.repository("r", tree | {".gitignore": ".env"})
    first, second = choices_in(
        machine.drive("--ignore=docs", "--ignore=!docs/keep", top, "--ignore=.*", top)
    )
    assert first.files == [".env", ".gitignore", "docs/keep/a", "in/docs"]
    assert (first.directories, first.repositories) == (["docs", "docs/keep", "in"], [""])
    assert "1 file that git ignores, such as .env" in first.note
    assert (second.files, second.repositories, second.note) == (["docs/keep/a", "in/docs"], [], "")


@either_git
def test_dockerignore_counts_only_where_nothing_of_gits_does(machine, variables):
    tree = files("big [1]/a", "in/key") | {".dockerignore": "big*", "in/.gitignore": "key"}
    alone = make_tree(machine.top / "alone", tree)
    beside = make_tree(machine.top / "beside", tree | {".gitignore": ""})
    choices = choices_in(machine.drive(alone, beside, machine.repository("r", tree), **variables))
    assert ["big [1]/a" in choice.files for choice in choices] == [False, True, True]
    assert not any("in/key" in choice.files for choice in choices)
    seen = machine.untracked_by_script(alone, choices[0].rules, machine.top / "no index")
    assert seen == [".dockerignore", "in/", "in/.gitignore"]


def test_choosing_nothing_says_why(machine):
    top = machine.repository("r", {".gitignore": "#\nout/", "out/a": "", "out/d": None, "e": None})
    ignored, empty, excluded = choices_in(machine.drive(top / "out", top / "e", "--exclude=*", top))
    assert (ignored.files, ignored.directories) == ([], [])
    assert "ignores all of it (out/, in line 2 of .gitignore)" in ignored.note
    assert "holds none" in empty.note
    assert "`exclude`" in excluded.note


def test_an_ignore_file_that_git_misreads_is_named(machine):
    tree = {"a/.gitignore": ".env".encode("utf-16"), "b/.gitignore": "x\r.env\r"}
    note = machine.choose(make_tree(machine.top / "p", tree | {".gitignore": Path("x")})).note
    for words in ["a/.gitignore is UTF-16", "b/.gitignore ends its lines", "is a symbolic link"]:
        assert words in note
    top = machine.repository("r", {".gitignore": ".env".encode("utf-16"), "web/.env": ""})
    assert f"{top}/.gitignore is UTF-16" in machine.choose(top / "web").note


def test_a_worktree_whose_repository_has_gone_goes_as_files(machine):
    tree = {".git": "gitdir: /nowhere\n", ".gitignore": "key", "key": ""}
    choice = machine.choose(make_tree(machine.top / "p", tree))
    assert (choice.files, choice.repositories) == ([".gitignore"], [])
    assert "its .git was not sent" in choice.note


def test_a_damaged_repository_is_an_error(machine):
    top = machine.repository("r", files("a"), "echo damage >.git/index")
    machine.drive(top).expect("system", "index")


@pytest.mark.skipif(os.getuid() != 0, reason="only root can give a folder away")
def test_a_repository_of_another_user_is_refused_by_name(machine):
    top = machine.repository("r", files("web/.env") | {".gitignore": ".env"}, "chown -R 1234 .")
    machine.drive(top / "web").expect("system", "safe.directory")
    choice = machine.choose("--ignore=web", top)
    assert (choice.files, choice.repositories) == ([".gitignore"], [])
    assert "safe.directory" in choice.note


def test_without_git_the_note_says_what_is_missing(machine, mock):
    top = machine.repository("r", files("golden.log"), "echo '*.log' >.gitignore")
    choice = machine.choose(top, **NO_GIT)
    assert (choice.files, choice.repositories) == ([".gitignore"], [])
    for words in ["git is not installed", "no history was sent", "tracked files"]:
        assert words in choice.note


@pytest.mark.skipif(not can_confine(), reason="an unconfined sandbox runs the host's git")
def test_with_no_git_on_either_side_only_its_rules_fail(machine, judging_sandbox):
    top = make_tree(machine.top / "p", files("in/a", ".env") | {".gitignore": ".env"})
    path = "/run/wrappers/bin/git"  # Our scripts look there first.
    judging_sandbox.write(path, b"#!/bin/sh\nPATH=/nowhere exec git").expect(200)
    judging_sandbox.run(f"chmod +x {path}")
    try:
        machine.drive(top, **NO_GIT).expect("unsupported", "Install git, or pass `ignore`")
        choices = choices_in(machine.drive(top / "in", "--ignore=.*", top, **NO_GIT).expect())
    finally:
        judging_sandbox.run(f"rm {path}")
    assert [(choice.files, choice.note) for choice in choices] == [(["a"], ""), (["in/a"], "")]


def test_the_script_finds_what_has_taken_a_tracked_name(machine):
    top = machine.repository(
        "r",
        files("same", "was-file", "was-directory/a"),
        "rm -r was-* && mkdir was-file && touch was-file/a was-directory && git init -q new",
    )
    seen = machine.untracked_by_script(top, "", top / ".git/index")
    assert seen == ["new/", "was-directory", "was-file/", "was-file/a"]
