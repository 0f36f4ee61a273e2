"""An upload over what is there, and both directions on each kind of image."""

import os
from pathlib import Path

import pytest

from support.storage import drive, make_tree, snapshot

LITTER = "find . /var/tmp -name '.e2b-upload-*'"
each_image = pytest.mark.parametrize(
    "utilities",
    [
        pytest.param(name, marks=pytest.mark.needs(utilities=name))
        for name in ("gnu", "busybox", "uutils")
    ],
)


@pytest.fixture
def sandbox(mock):
    made = mock.create(timeout=3600, envVars={"HOME": "/nowhere"})
    yield made
    mock.api("DELETE", f"/sandboxes/{made.id}").expect(204)


@pytest.fixture
def copy(mock, sandbox):
    return lambda verb, *arguments: drive(verb, sandbox.id, *arguments, variables=mock.variables)


@each_image
def test_a_tree_goes_both_ways(copy, sandbox, tmp_path, utilities):
    entries = {"a/b/" + "n" * 200: "long", "-x y\n": "odd", "link": Path("a"), "none": None}
    source = make_tree(tmp_path / "in", entries | {f"many/{n}": "old" for n in range(150)})
    (source / "a").chmod(0o750)
    copy("upload", source, "p").expect()
    make_tree(source, {f"many/{n}": "new" for n in range(150)})
    copy("upload", source, "p").expect()
    copy("download", "p", tmp_path / "out").expect()
    assert snapshot(tmp_path / "out") == snapshot(source)

    sandbox.run("cd p; ln many/1 a/twin; mkdir a/skip; touch a/skip/f")
    copy("download", "p", tmp_path / "less", "none", "**/skip").expect()
    found = snapshot(tmp_path / "less")
    assert found.pop("a/twin") == found["many/1"]
    assert found == {name: each for name, each in snapshot(source).items() if name != "none"}
    assert sandbox.run(LITTER) == ""


@each_image
def test_what_is_replaced_takes_the_local_mode_and_spares_what_links_lead_to(
    copy, sandbox, tmp_path, utilities
):
    sandbox.run(
        "mkdir -p p/emptied away; cd p; echo old | tee secret tool hard real one was ../away/f; "
        "chmod 755 secret; chmod 640 tool ../away/f; ln hard ../twin; ln one two; "
        "ln -s ../away/f soft; ln -s real alias; ln -s ../away folder"
    )
    names = ["secret", "tool", "hard", "soft", "real", "alias", "one", "two", "emptied"]
    make_tree(tmp_path, {name: f"{name} " for name in [*names, "folder/g", "was/h"]})
    for name, mode in {"tool": 0o755, "secret": 0o600, "hard": 0o700}.items():
        (tmp_path / name).chmod(mode)
    copy("upload", tmp_path, "p").expect()
    assert sandbox.run(f"cd p; cat {' '.join(names)} ../twin ../away/* was/h").split() == [
        *names,
        *["old", "old", "folder/g", "was/h"],
    ]
    facts = sandbox.run("cd p; stat -Lc %a secret tool hard ../away/f; readlink folder")
    assert facts.split() == ["600", "755", "700", "640", "../away"]


@each_image
def test_a_tree_can_be_sent_again_whatever_it_held(copy, sandbox, tmp_path, utilities):
    odd = os.fsdecode(b"caf\xe9")
    make_tree(tmp_path, {"v1/c": "one", "cur": Path("v1"), "loop": Path("loop"), odd: "x"})
    copy("upload", tmp_path, "p").expect()
    (tmp_path / "cur").unlink()
    make_tree(tmp_path, {"cur/c": "two"})
    copy("upload", tmp_path, "p").expect()
    assert sandbox.run("cat p/v1/c p/cur/c") == "onetwo"


def test_one_file_is_written_through_links_but_replaces_no_pipe(copy, sandbox, tmp_path):
    sandbox.run("echo old >real; ln real twin; ln -s real alias; mkfifo pipe")
    make_tree(tmp_path, {"f": "new"})
    copy("upload", tmp_path / "f", "alias").expect()
    copy("upload", tmp_path / "f", "pipe").expect("conflict", "not a regular file")
    assert sandbox.run("test -p pipe && test -L alias && cat real twin") == "newnew"


def test_a_conflict_anywhere_changes_nothing(copy, sandbox, tmp_path):
    sandbox.run("mkdir -p p/z/full; echo old | tee p/a p/z/full/f")
    make_tree(tmp_path, {"a": "new", "b": "new", "z/full": "a file"})
    report = copy("upload", tmp_path, "p").expect("conflict", "Is a directory")
    assert not report["may_have_taken_effect"]
    assert sandbox.run(f"cat p/a; ls p; {LITTER}") == "old\na\nz\n"


@pytest.mark.needs(realAccounts=True)
def test_what_is_replaced_keeps_its_owner(copy, sandbox, tmp_path):
    sandbox.run("mkdir p; sudo mkdir p/roots; sudo touch p/f p/roots/g; sudo chmod 4755 p/f")
    make_tree(tmp_path, {"f": "1", "roots/g": "2", "roots/h": "3", "new/i": "4"})
    copy("upload", tmp_path, "p").expect()
    facts = sandbox.run("cd p; stat -c %U f roots roots/* new new/i; stat -c %a f; cat f roots/*")
    assert facts.split() == [*["root"] * 3, *["user"] * 3, "4755", "123"]


@pytest.mark.needs(diskMB=8)
@each_image
def test_room_for_the_archive_but_not_its_contents_leaves_the_old_files(
    copy, sandbox, tmp_path, utilities
):
    sandbox.run("mkdir p; echo old | tee p/a p/b p/c")
    make_tree(tmp_path, {name: os.urandom(1_800_000) for name in "abc"})
    copy("upload", tmp_path, "p").expect("no_space")
    assert sandbox.run(f"head -c 9 p/a; cat p/b p/c | head -c 9; {LITTER}") == "old\n" * 3


@pytest.mark.needs(utilities="gnu")
def test_a_tree_may_reach_into_another_mount(copy, sandbox, tmp_path):
    sandbox.run("mkdir p /dev/shm/d; echo old >/dev/shm/d/f; ln -s /dev/shm/d p/far")
    make_tree(tmp_path, {"far/f": "1", "far/new/g": "2", "near": "3"})
    copy("upload", tmp_path, "p").expect()
    copy("upload", tmp_path / "far", "/dev/shm/e").expect()
    found = sandbox.run("cat p/near; cd /dev/shm; cat d/f d/new/g e/f; find . -name '.e2b*'")
    assert found == "3121"


@each_image
def test_a_folder_in_which_a_log_grows_is_downloaded(copy, sandbox, tmp_path, utilities):
    sandbox.run("mkdir p; echo kept >p/other; head -c 8000000 /dev/zero >p/log")
    with sandbox.start(
        "echo on; while ((SECONDS < 60)); do echo line >>p/log; sleep 0.001; done"
    ) as log:
        log.pid()
        log.output()
        copy("download", "p", tmp_path).expect()
    assert (tmp_path / "other").read_text() == "kept\n"
    assert (tmp_path / "log").read_bytes()[8_000_000:].replace(b"line\n", b"") == b""
