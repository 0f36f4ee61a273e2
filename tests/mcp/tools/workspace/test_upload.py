"""An upload makes the sandbox's files the local ones, and sends only what differs."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mock_harness import can_confine, eventually
from support.programs import ROOT
from support.storage import make_tree
from support.workspaces import STORE, Workspace

confined = pytest.mark.skipif(not can_confine(), reason="it names paths outside the home")

ODD = ["a b", "-rf", "new\nline", "*", "@", "$(x)]", "tab\t", "caf\u00e9", "back\\slash", " lead"]
LITTER = "find . /var/tmp -maxdepth 1 -name '.e2b-upload-*'"


def counts(result):
    return result["files"], result["deleted"], result["overwritten"]


@pytest.fixture
def stranger(serve, root, tmp_path):
    """A server that has no cache."""
    return serve("--mode=open", "--root", str(root), XDG_CACHE_HOME=str(tmp_path))


def test_odd_names_modes_links_and_folders_arrive_change_and_go(space):
    space.write({name: name for name in ODD} | {f"{name}.d/{name}": "" for name in ODD})
    space.write({"crlf": "a\r\n", ".gitattributes": "* text eol=lf ident\n", "b": b"\0\xff"})
    space.write({"link": Path("nowhere"), "empty": None, "shut/f": "1", "secret": "s"})
    (space.local / "secret").chmod(0o600)
    (space.local / "shut").chmod(0o555)
    os.utime(space.local / "b", (5, 5))
    assert counts(space.upload()) == (26, 0, [])
    space.check_equal()
    assert space.run("stat -c %Y b") == "5\n"

    space.write(dict.fromkeys(ODD, "changed") | {"b": b"\0\xfe", "shut/f": "2"})
    os.utime(space.local / "b", (5, 5))
    (space.local / "secret").chmod(0o640)
    (space.local / "empty").chmod(0o700)
    for name in ODD:
        shutil.rmtree(space.local / f"{name}.d")
    assert counts(space.upload()) == (13, 10, [])
    space.check_equal()
    assert int(space.run("stat -c %Y b")) > 5


def test_a_rename_sends_only_the_new_name(space):
    space.write({"old": "12345", "other": "unchanged"})
    space.upload()
    (space.local / "old").rename(space.local / "new")
    result = space.upload()
    assert (counts(result), result["bytes"]) == ((1, 1, []), 5)
    assert space.run("ls") == "new\nother\n"

    os.utime(space.local / "other")
    assert "Nothing was sent" in space.upload()["note"]
    assert space.operations() == ["process.start"]


def test_files_folders_and_links_take_each_others_places(space):
    space.write({"file": "1", "folder/in/f": "2", "link": Path("real"), "real/f": "3"})
    space.write({"moved/f": "4"})
    space.upload()
    for name in ("file", "link"):
        (space.local / name).unlink()
    for name in ("folder", "moved"):
        shutil.rmtree(space.local / name)
    space.write({"file/f": "5", "folder": "6", "link/f": "7", "moved": Path("real")})
    assert counts(space.upload()) == (4, 2, [])
    space.check_equal()


def test_a_file_never_replaces_a_directory_that_holds_the_sandboxs_own(space):
    space.write({"d/sent": "1"})
    space.upload()
    space.run("echo own >d/own")
    before = space.there()
    shutil.rmtree(space.local / "d")
    space.write({"d": "2", "other": "2"})
    failure = space.server.failure("upload", **space.upload_arguments())
    assert f"{space.remote}/d is not empty, so remove it first" in failure
    assert space.there() == before


@confined
def test_the_sandboxs_changes_are_replaced_listed_and_copied_and_its_own_files_stay(space):
    names = ["edited", "both", "alike", "removed", "dropped", "mode", "d/f", "same"]
    space.write(dict.fromkeys(names, "base"))
    space.upload()
    space.run(
        "for f in edited both dropped new; do echo theirs >$f; done; printf ours >alike;"
        "rm removed; chmod 600 mode; mv d away; ln -s away d; echo own >own"
    )
    space.write({"both": "ours", "alike": "ours", "new": "ours"})
    (space.local / "dropped").unlink()
    result = space.upload()
    lost = ["both", "d", "d/f", "dropped", "edited", "mode", "new", "removed"]
    assert sorted(result["overwritten"]) == lost
    assert space.changes() == {"own": "added", "away/f": "added"}
    copies = result["note"].removesuffix(".").split()[-1]
    assert space.run(f"cd {copies}; cat edited both dropped new") == "theirs\n" * 4
    assert space.run(f"stat -c %a {copies}/edited") == "644\n"
    space.run("rm -r own away")
    space.check_equal()


def test_only_what_this_folder_sent_and_has_lost_is_removed(space, stranger):
    space.write({"a": "1", "lost": "1", "left/out": "1", "shared/a": "1"})
    other = make_tree(space.local.with_suffix(".other"), {"b": "2", "shared/b": "2"})
    space.upload()
    space.upload(localPath=str(other))
    assert counts(space.upload(localPath=str(other))) == (0, 0, [])
    space.run("echo theirs | tee b >left/out")
    (space.local / "lost").unlink()
    result = space.upload(stranger, exclude=["left"])
    assert (counts(result), result["ignored"]) == ((0, 1, []), 1)
    assert space.run("cat a b left/out shared/*") == "1theirs\ntheirs\n12"

    space.write({"a": "3"})
    space.upload(stranger, exclude=["left"])
    assert space.operations() == ["files.upload", "process.start"]
    assert counts(space.upload(stranger)) == (1, 0, ["left/out"])


def test_a_folder_that_has_files_and_no_base_becomes_a_workspace(space):
    space.guest.run(f"mkdir {space.remote}")
    space.run("printf same >same; echo old >differs; echo own >own; mkdir far; ln -s far d")
    space.write({"same": "same", "differs": "new", "d/f": "through"})
    assert counts(space.upload()) == (3, 0, ["differs"])
    space.write({"d/f": "again"})
    space.upload()
    assert space.run("cat far/f differs") == "againnew"
    assert space.changes() == {"own": "added", "d": "added", "far/f": "added"}


def test_the_cache_saves_time_and_decides_nothing(space, stranger, root):
    space.write({"a": "1", "b": "1", "c": "1", "link": Path("a"), "d/e": None})
    (space.local / "c").chmod(0o600)
    space.upload()
    space.write({"a": "2"})
    (space.local / "b").unlink()
    assert counts(space.upload(stranger)) == (1, 1, [])

    # The first server's cache is now stale, and says that all is as it should be.
    space.write({"a": "1", "b": "1"})
    assert counts(space.upload()) == (2, 0, [])
    for spoil in (
        lambda text: text[:-20],
        lambda text: text.replace(b" - a\0", b" - z\0"),
        bytes.lower,
    ):
        for file in (root / "cache/e2b-c/workspaces-v1").iterdir():
            file.write_bytes(spoil(file.read_bytes()).replace(b"100644", b"100755", 1))
        assert counts(space.upload()) == (0, 0, [])
    space.check_equal()


def test_an_edit_that_keeps_the_size_and_the_time_is_seen_on_both_sides(space):
    space.write({"here": "1", "there": "1"})
    space.upload()
    assert space.changes() == {}
    before = (space.local / "here").stat()
    space.write({"here": "2"})
    os.utime(space.local / "here", ns=(before.st_atime_ns, before.st_mtime_ns))
    space.run("cp -p there ../time; printf 2 >there; touch -r ../time there")
    assert counts(space.upload()) == (2, 0, ["there"])
    space.check_equal()


def test_a_push_after_a_pull_does_not_send_it_back(space, stranger):
    space.write({"a": "1", "b": "1", "c": "1"})
    space.upload()
    for puller, text in [(space.server, "near"), (stranger, "far")]:
        space.run(f"echo {text} >a; rm -f b; mkdir {text}; echo >{text}/f")
        puller.call("pull", **space.upload_arguments())
        space.write({"c": text})
        assert counts(space.upload()) == (1, 0, [])
        if puller is space.server:
            assert space.operations() == ["process.start", "files.upload", "process.start"]
        space.check_equal()


def test_the_agent_may_do_what_it_likes_with_its_repository(space):
    def git(*arguments):
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
        subprocess.run(["git", *identity, *arguments], cwd=space.local, check=True)

    space.write({"a": "1\n", "untracked": "u", ".gitignore": "*.log\n", "x.log": ""})
    git("init", "-q")
    git("add", "a", ".gitignore")
    git("commit", "-qm", "First")
    assert space.upload()["ignored"] == 1
    assert space.run("git status --short; git log --format=%s") == "?? untracked\nFirst\n"
    space.write({"a": "2\n"})
    space.upload()
    assert space.operations() == ["files.upload", "process.start"]

    space.run("echo 3 >a; git -c user.name=B -c user.email=b@b commit -qam Second; touch y.log")
    assert space.changes() == {"a": "changed"}
    space.run("git reset -q --hard HEAD~; git clean -qfdx")
    assert space.changes() == {"a": "changed", "untracked": "deleted"}
    for mishap in ("rm -rf .git", "rm -rf $PWD", "rm -rf $PWD; mkdir $PWD", f"rm -rf {STORE}"):
        space.run(mishap)
        space.upload()
        assert space.run("git status --short; git log --format=%s") == " M a\n?? untracked\nFirst\n"
        assert space.changes() == {}


def test_two_pushes_at_once_both_arrive(space, stranger):
    space.write({"a": "1"})
    other = make_tree(space.local.with_suffix(".other"), {"b": "1"})
    for text in "23":
        space.write({"a": text})
        make_tree(other, {"b": text})
        first = space.server.begin_call("upload", **space.upload_arguments())
        second = stranger.begin_call("upload", **space.upload_arguments(localPath=str(other)))
        assert counts(space.server.outcome_of(first)) == (1, 0, [])
        assert counts(stranger.outcome_of(second)) == (1, 0, [])
        assert (space.run("cat a b"), space.changes()) == (text * 2, {})


def catch_an_upload(space: Workspace) -> int:
    """Begins one that is still reading its first file, of 24 MB."""
    space.write({"big": os.urandom(24_000_000)})
    space.mock.configure(bytesPerSecond=200_000)
    id_ = space.server.begin_call("upload", **space.upload_arguments())
    eventually(lambda: space.mock.get("/_mock/streams", operation="files.upload"))
    return id_


@pytest.mark.parametrize("mishap", ["cut", "cancel"])
def test_a_push_that_is_stopped_changes_nothing(space, mock, mishap):
    space.write({"a": "1", "b": "1"})
    space.upload()
    before = space.there()
    space.write({"a": "2"})
    (space.local / "b").unlink()
    id_ = catch_an_upload(space)
    if mishap == "cancel":
        space.server.notify("notifications/cancelled", requestId=id_)
    else:
        mock.api("DELETE", "/_mock/streams")
        assert space.server.reply_to(id_)["result"]["isError"]
    mock.configure(bytesPerSecond=0)
    eventually(lambda: not mock.get("/_mock/streams") and not space.run(LITTER))
    assert (space.there(), space.changes()) == (before, {})
    (space.local / "big").unlink()
    assert counts(space.upload()) == (1, 1, [])


def test_files_that_go_or_change_during_a_push_leave_the_base_right(space, mock):
    space.write({"changes": "1", "goes": "1"})
    id_ = catch_an_upload(space)
    space.write({"changes": "2", "big": ""})
    (space.local / "goes").unlink()
    mock.configure(bytesPerSecond=0)
    space.server.outcome_of(id_)
    space.write({"changes": "1"})
    space.upload()
    space.check_equal()


def test_a_file_that_is_saved_longer_after_it_was_listed_arrives_whole(space, mock):
    space.write({"a": "short"})
    mock.fault("filesystem.createDir", "stall")
    id_ = space.server.begin_call("upload", **space.upload_arguments())
    eventually(lambda: mock.get("/_mock/streams", operation="filesystem.createDir"))
    space.write({"a": "a good deal longer"})
    mock.api("DELETE", "/_mock/streams")
    space.server.outcome_of(id_)
    space.check_equal()


def test_a_push_whose_answer_is_lost_can_be_repeated(space, mock):
    space.write({"a": "1"})
    space.upload()
    space.write({"a": "2"})
    mock.fault("process.start", "reset", afterEffect=True)
    assert "may have taken effect" in space.server.failure("upload", **space.upload_arguments())
    space.write({"a": "1"})
    space.upload()
    space.check_equal()


@pytest.mark.needs(diskMB=8)
def test_a_full_disk_changes_neither_the_files_nor_the_base(space, mock):
    space.guest = mock.create()
    space.write({"a": "1", "b": "1"})
    space.upload()
    before = space.there()
    (space.local / "b").unlink()
    # There is room for the archive and its contents, and none for the base's copy of them.
    for size in (9_000_000, 5_000_000):
        space.write({"a": "2", "big": os.urandom(size)})
        assert "space" in space.server.failure("upload", **space.upload_arguments())
        assert (space.there(), space.changes(), space.run(LITTER)) == (before, {}, "")


@pytest.mark.needs(realAccounts=True)
def test_owners_are_kept_and_a_workspace_is_its_users(space):
    space.write({"f": "1", "d/g": "1"})
    space.remote = f"/opt/{space.remote}"
    space.guest.run(f"sudo mkdir -p {space.remote}/d; echo 0 | sudo tee {space.remote}/f")
    space.run("sudo chmod 664 f; sudo chmod 555 . d")
    space.upload()
    assert space.run("stat -c '%U %a' f d d/g") == "root 664\nroot 555\nuser 644\n"
    assert space.changes() == {}
    space.run("sudo sh -c 'echo 2 >f; chmod 600 f'")
    assert "set user to root" in space.diff()["note"]
    assert space.changes(user="root") == {"f": "changed"}
    assert counts(space.upload(user="root")) == (1, 0, ["f"])
    assert "for the user root" in space.server.failure("diff", **space.arguments())


def test_a_long_list_is_cut_with_a_count(space):
    space.write({str(n): "" for n in range(150)})
    space.upload()
    space.run("rm *")
    result = space.upload()
    assert len(result["overwritten"]) == 100
    assert "100 of 150" in result["note"]


def test_the_first_upload_is_about_the_size_of_a_compressed_archive(space):
    shutil.copytree(ROOT / "src/sdk", space.local, dirs_exist_ok=True)
    packed = subprocess.run(["tar", "czf", "-", "."], cwd=space.local, capture_output=True).stdout
    space.upload()
    assert sum(each["bodySize"] for each in space.requests()) <= 1.2 * len(packed)


def test_one_line_among_2000_files_takes_two_requests_and_under_16_kb(space):
    space.write({f"d{n % 40}/f{n}.c": f"int f{n};\n" for n in range(2000)})
    space.upload()
    space.write({"d7/f7.c": "int changed;\n"})
    assert counts(space.upload()) == (1, 0, [])
    assert space.operations() == ["files.upload", "process.start"]
    sent = sum(each["bodySize"] + len(str(each["headers"])) for each in space.requests())
    assert sent < 13_000  # The replies have the rest.
