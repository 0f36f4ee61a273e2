"""Copying trees. Remote paths are relative, so that an unconfined mock maps them too."""

import io
import os
import tarfile
from pathlib import Path

import pytest

from mock_harness import can_confine
from support.storage import drive, make_tree, snapshot


@pytest.fixture(scope="module")
def shared_sandbox(lasting_mock):
    return lasting_mock.create(timeout=3600)


@pytest.fixture
def stand_in_tar(sandbox):
    """The file d/tar then stands in for the real one."""
    if not can_confine():
        pytest.skip("an unconfined sandbox runs the host's tar")
    path = "/run/wrappers/bin/tar"  # Our scripts look there first.
    script = (
        '#!/bin/sh\n[ $1 = --version ] && exec /bin/tar $1\nPATH=/home/user/d:/bin exec tar "$@"'
    )
    sandbox.write(path, script.encode()).expect(200)
    sandbox.run(f"chmod +x {path}")
    yield
    sandbox.run(f"rm {path}")


@pytest.fixture
def sandbox(mock, shared_sandbox):
    yield shared_sandbox
    shared_sandbox.run("chmod -R u+rwx .; rm -rf -- ./*")


@pytest.fixture
def copy(mock, sandbox):
    def copy(verb, *arguments, **variables):
        return drive(verb, sandbox.id, *arguments, variables=mock.variables | variables)

    return copy


def files_in(sandbox, directory):
    return sorted(sandbox.run(f"cd {directory}; find . ! -type d | cut -c 3-").split())


@pytest.mark.parametrize("profile", ["e2b", "partial"])
def test_a_tree_comes_back_the_same_less_what_is_ignored(mock, copy, tmp_path, profile):
    mock.configure(profile=profile)
    kept = {
        "run.sh": "echo hi\n",
        "link": Path("run.sh"),
        "dangling": Path("/no/such/" + "x" * 200),
        "empty": None,
        "nothing": "",
        "locked/binary": os.urandom(700_000),
        "locked.txt": "sorts between locked and its contents",
        '-rf/it\'s "$HOME" `id` \\n\nżółć 😀': "odd",
        "deep/" * 40 + "n" * 255: "long",
        os.fsdecode(b"latin-\xe9"): "not UTF-8",
    }
    source = make_tree(tmp_path / "source", kept)
    for name, mode in {"run.sh": 0o755, "nothing": 0o600, "locked": 0o555, "empty": 0o700}.items():
        (source / name).chmod(mode)
    os.utime(source / "run.sh", (0, 1_000_000_000))
    wanted = snapshot(source)
    make_tree(source, {"node_modules/left/pad.js": "x"})
    os.mkfifo(source / "pipe")
    remote = 'new/-C it\'s "$x" é'

    sent = copy("upload", source, remote, "node_modules").expect()
    received = copy("download", remote, tmp_path / "new" / "copy").expect()

    assert snapshot(tmp_path / "new" / "copy") == wanted
    size = sum(len(content) for content in kept.values() if isinstance(content, str | bytes))
    assert (sent["files"], sent["bytes"], sent["progress"]) == (9, size, size)
    assert (received["files"], received["bytes"]) == (9, size)
    assert len(mock.get("/_mock/requests", operation="files.upload")) == 1


def test_one_file_takes_its_new_name_and_a_named_link_is_followed(copy, sandbox, tmp_path):
    make_tree(tmp_path, {"real": "content", "link": Path("real")})
    (tmp_path / "real").chmod(0o750)
    copy("upload", tmp_path / "link", "a/--b\\n $c").expect()
    sandbox.run("ln -s a/--b* ./-link")
    for remote in ["a/--b\\n $c", "-link"]:
        copy("download", remote, tmp_path / "back").expect()
        assert snapshot(tmp_path)["back"] == snapshot(tmp_path)["real"]
    copy("upload", tmp_path / "real", "a").expect("conflict", "Is a directory")
    copy("upload", tmp_path / "real", "a/").expect("invalid_argument", "name of its copy")
    assert sandbox.run("ls -A . /var/tmp | grep -c e2b-upload || true") == "0\n"


def test_a_directory_that_exists_is_added_to_and_keeps_its_mode(copy, sandbox, tmp_path):
    sandbox.run(
        "mkdir -m 751 d; echo old >d/old; echo old >d/both; ln d/old d/twin; chmod 6755 d/old"
    )
    local = make_tree(tmp_path / "d", {"both": "new"})
    local.chmod(0o700)
    copy("upload", local, "d").expect()
    assert sandbox.run("stat -c %a d; cat d/both d/old") == "751\nnewold\n"
    make_tree(local, {"mine": "mine", "both": "stale"})
    copy("download", "d", f"{local}/").expect()
    texts = {path.name: path.read_text() for path in local.iterdir()}
    assert texts == {"both": "new", "mine": "mine", "old": "old\n", "twin": "old\n"}
    assert [path.stat().st_mode & 0o7777 for path in (local, local / "old")] == [0o700, 0o755]


NAMES = ["a.log", "keep.log", "d/b.log", "d/e/c.log", "d/e/f.txt", "é.md", "[x]", "x/d/g"]


@pytest.mark.parametrize(
    ("patterns", "left_out"),
    [
        (["*.log", "!keep.log"], "a.log"),
        (["!keep.log", "**/*.log"], "a.log keep.log d/b.log d/e/c.log"),
        (["/d/", "!d/**/*.txt"], "d/b.log d/e/c.log"),
        (["**/d", "#a.log"], "d/b.log d/e/c.log d/e/f.txt x/d/g"),
        (["./x/../d/e", "?.md", "\\[x]", "../a.log", "."], "d/e/c.log d/e/f.txt é.md [x]"),
        (["[a-k]*.lo[g]", "\\[x\\]", "d/[]e]/c.log", "x/[d]/\\g"], "a.log keep.log [x] x/d/g"),
        (["**.txt", "[^b-j].log", "keep.log/**", "*/*/g"], "d/e/f.txt a.log x/d/g"),
    ],
)
def test_ignore_rules_are_dockers_in_both_directions(copy, sandbox, tmp_path, patterns, left_out):
    wanted = sorted(set(NAMES) - set(left_out.split()))
    copy("upload", make_tree(tmp_path / "in", dict.fromkeys(NAMES, "")), "up", *patterns).expect()
    assert files_in(sandbox, "up") == wanted
    sandbox.run(f"mkdir -p down/d/e down/x/d; cd down; set -f; touch {' '.join(NAMES)}")
    copy("download", "down", tmp_path / "out", *patterns).expect()
    assert sorted(name for name in NAMES if (tmp_path / "out" / name).exists()) == wanted


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_ignore_file_as_windows_saves_it(copy, sandbox, tmp_path, encoding):
    rules = "*.log \r\n# keep\r\n\r\n ! keep.log\r\n.dockerignore".encode(encoding)
    make_tree(tmp_path, {".dockerignore": rules, "a.log": "", "keep.log": ""})
    copy("upload", tmp_path, "d").expect()
    assert files_in(sandbox, "d") == ["keep.log"]


def test_given_rules_overrule_the_ignore_file(copy, sandbox, tmp_path):
    make_tree(tmp_path, {".dockerignore": "*\n!a", "a": "", "b": "", "c": ""})
    copy("upload", tmp_path, "d", "a", "!b").expect()
    assert files_in(sandbox, "d") == ["b"]


def test_failures_name_their_cause(copy, tmp_path):
    copy("upload", tmp_path / "absent", "d").expect("not_found", "absent")
    copy("download", "absent", tmp_path / "d").expect("not_found", "absent")
    make_tree(tmp_path, {".dockerignore": "ok\n[a\n"})
    copy("upload", tmp_path, "d").expect("invalid_argument", ".dockerignore: line 2: ")
    assert list(snapshot(tmp_path)) == [".dockerignore"]
    (tmp_path / ".dockerignore").unlink()
    os.mkfifo(tmp_path / ".dockerignore")
    copy("upload", tmp_path, "d").expect("invalid_argument", "not a regular file")


def test_a_named_link_to_a_directory_is_followed_in_the_sandbox(copy, sandbox, tmp_path):
    sandbox.run("mkdir real; ln -s real link; touch file")
    source = make_tree(tmp_path / "in", {"f": "content"})
    copy("upload", source, "link").expect()
    copy("download", "link", tmp_path / "out").expect()
    assert (files_in(sandbox, "real"), snapshot(tmp_path / "out")) == (["f"], snapshot(source))
    assert copy("upload", source, "file")["status"] in ("conflict", "invalid_argument")


@pytest.mark.parametrize(
    ("flag", "local", "words"),
    [
        ("--keep-existing", {"d/z": "mine"}, "d/z would be replaced"),
        ("--refuse-hidden", {"d/.git/hooks": None}, "d/.git/hooks/post is hidden"),
        ("unrelated", {"d/z": None}, "d/z is a directory here"),
        ("unrelated", {"outside": None, "d/.git": Path("../outside")}, "a file or a link here"),
        ("unrelated", {"outside": None, "d": Path("outside")}, "a file or a link here"),
    ],
)
def test_a_conflict_changes_nothing(copy, sandbox, tmp_path, flag, local, words):
    sandbox.run("mkdir -p d/.git/hooks; touch d/{a,m,z} d/.git/hooks/post")
    before = snapshot(make_tree(tmp_path, local))
    report = copy("download", "d", tmp_path / "d", flag).expect("conflict", words)
    assert (snapshot(tmp_path), report["may_have_taken_effect"]) == (before, False)


def test_local_links_are_replaced_and_not_written_through(copy, sandbox, tmp_path):
    sandbox.run("mkdir d; echo new | tee d/soft d/hard")
    make_tree(tmp_path, {"outside": "safe", "d/soft": Path("../outside")})
    os.link(tmp_path / "outside", tmp_path / "d" / "hard")
    copy("download", "d", tmp_path / "d").expect()
    texts = [(tmp_path / name).read_text() for name in ("outside", "d/soft", "d/hard")]
    assert texts == ["safe", "new\n", "new\n"]


def archive_of(*entries):
    with io.BytesIO() as data:
        with tarfile.open(fileobj=data, mode="w", format=tarfile.GNU_FORMAT) as archive:
            for name, kind, target in entries:
                entry = tarfile.TarInfo(name)
                entry.type, entry.linkname = kind, target
                entry.size = 4096 if kind == tarfile.REGTYPE else 0
                archive.addfile(entry, io.BytesIO(b"x" * entry.size))
        return data.getvalue()


def file(name):
    return name, tarfile.REGTYPE, ""


@pytest.mark.parametrize(
    ("archive", "ending", "status"),
    [
        (lambda top: archive_of(file("mine"), file("a/../../outside/f")), "", "malformed"),
        (lambda top: archive_of(file(f"{top}/outside/f")), "", "malformed"),
        (lambda top: archive_of(("h", tarfile.LNKTYPE, "../outside/f")), "", "malformed"),
        (lambda top: archive_of((".", tarfile.SYMTYPE, "outside")), "", "malformed"),
        (lambda top: archive_of(("l", tarfile.SYMTYPE, "../outside"), file("l/f")), "", "conflict"),
        (lambda top: archive_of(("l", tarfile.SYMTYPE, "../outside/f"), file("l")), "", "ok"),
        (lambda top: archive_of(("l", tarfile.FIFOTYPE, "")), "", "ok"),
        (lambda top: archive_of(file("mine"))[:2048], "", "malformed"),
        (lambda top: b"", "", "malformed"),
        (lambda top: archive_of(file("mine")), "echo Permission denied >&2; exit 2", "permission"),
        (lambda top: archive_of(file("mine")), "kill -9 $$", "server"),
    ],
)
def test_no_archive_writes_outside_or_spoils_a_file(
    copy, sandbox, stand_in_tar, tmp_path, archive, ending, status
):
    sandbox.write("d/archive", archive(tmp_path)).expect(200)
    sandbox.write("d/tar", f"#!/bin/sh\ncat archive\n{ending}\n".encode()).expect(200)
    sandbox.run("chmod +x d/tar")
    before = snapshot(make_tree(tmp_path, {"outside/f": "safe", "d/mine": "whole"}))
    copy("download", "d", tmp_path / "d").expect(status)
    after = snapshot(tmp_path)
    after.pop("d/l", None)
    assert after == before


def test_a_transfer_that_is_cut_or_cancelled_changes_nothing(mock, copy, sandbox, tmp_path):
    sandbox.run("mkdir d; head -c 3000000 /dev/zero >d/f")
    before = snapshot(make_tree(tmp_path, {"f": "x" * 2_000_000}))
    mock.fault("process.start", "reset", afterFrames=5)
    assert copy("download", "d", tmp_path)["status"] in ("incomplete", "network")
    copy("download", "d", tmp_path, "--cancel").expect("cancelled")
    assert snapshot(tmp_path) == before

    mock.fault("files.upload", "reply", status=507, afterEffect=True)
    copy("upload", tmp_path, "d").expect("no_space")
    assert sandbox.run("ls -A . /var/tmp | grep -c e2b-upload || true") == "0\n"
    copy("upload", tmp_path, "d", "--cancel").expect("cancelled")
    assert sandbox.run("stat -c %s d/f") == "3000000\n"


@pytest.mark.usefixtures("stand_in_tar")
def test_an_unpacking_script_that_is_killed_leaves_no_archive(copy, sandbox, tmp_path):
    sandbox.run("mkdir d; printf '#!/bin/sh\\nkill -9 $PPID' >d/tar; chmod +x d/tar")
    assert copy("upload", tmp_path, "d").expect("server")["may_have_taken_effect"]
    assert sandbox.run("ls -A . /var/tmp | grep -c e2b-upload || true") == "0\n"


def test_memory_stays_flat(copy, tmp_path):
    def peaks(size):
        with open(tmp_path / "big", "wb") as big:
            big.truncate(size)
        for arguments in ("upload", tmp_path / "big", "big"), ("download", "big", tmp_path / "big"):
            # AddressSanitizer would otherwise hold on to all that is freed.
            report = copy(*arguments, ASAN_OPTIONS="quarantine_size_mb=1").expect()
            assert report["bytes"] == size
            yield report["peak_kib"]

    for small, large in zip(list(peaks(1 << 20)), peaks(96 << 20), strict=True):
        assert large - small < 16 << 10
