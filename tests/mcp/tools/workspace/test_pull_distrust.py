"""Pulls from a scripted sandbox that sends what no honest one would."""

import base64
import contextlib
import gzip
import hashlib
import os
import struct
import zlib
from pathlib import Path

import pytest

from support.pulls import Project, git
from support.pulls import project as project
from support.pulls import puller as puller
from support.scripted import ScriptedServer
from support.storage import make_tree, snapshot

HEAD = (b"0" * 32 + b" ") * 2 + b"elsewhere 0 \0"
FILE, LINK = "100755", "120777"
PROTO = "application/connect+proto"


def id_of(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest()


def record(path: str, mode: str = FILE, content: bytes = b"theirs", old: str = "0 -") -> bytes:
    new = id_of(content) if mode.startswith("1") else "-"
    return os.fsencode(f"{old} {mode} {new} + {path}\0")


def blobs(*contents: bytes) -> bytes:
    ordered = sorted(set(contents), key=id_of)
    return b"".join(b"%s blob %d\n%s\n" % (id_of(it).encode(), len(it), it) for it in ordered)


def stream(*records: bytes, contents: bytes = blobs(b"theirs")) -> bytes:
    return gzip.compress(HEAD + b"".join(records) + b"\0" + contents)


def in_order(*records: bytes) -> list[bytes]:
    return sorted(records, key=lambda each: each.split(b" ", 5)[5])


def field(number: int, value: bytes) -> bytes:
    size, length = len(value), b""
    while size > 127:
        size, length = size >> 7, length + bytes([size & 127 | 128])
    return bytes([number << 3 | 2]) + length + bytes([size]) + value


def event(number: int, value: bytes) -> bytes:
    message = field(1, field(number, value))
    return struct.pack(">BI", 0, len(message)) + message


START, END = event(1, b"\x08\x01"), event(3, b"\x10\x01") + b"\2\0\0\0\2{}"


def pull_from(project: Project, output: bytes):
    body = base64.b64encode(START + event(2, field(1, output)) + END).decode()
    headers = {"Content-Type": PROTO}
    project.mock.fault("process.start", "reply", status=200, headers=headers, bodyBase64=body)
    return project.drive()


def test_a_malformed_stream_changes_nothing(project, tmp_path):
    before = snapshot(make_tree(tmp_path, {"project/mine": "whole", "outside": None}))
    sound = record("!sound")
    names = [
        "../outside/f",
        f"{tmp_path}/outside/f",
        "a/../../f",
        "a//b",
        "a/",
        "./a",
        "",
        "x" * 6000,
    ]
    for output in (
        *(stream(sound, record(name)) for name in names),
        stream(sound, sound),
        stream(sound, record("l", LINK), record("l/f")),
        stream(sound, record("device", "20666")),
        stream(sound, record("lacking", content=b"other")),
        stream(sound, contents=blobs(b"theirs").replace(b"theirs", b"forged")),
        stream(sound, contents=blobs(b"theirs")[:-3]),
        stream(sound, record("l", LINK, b"a\0b"), contents=blobs(b"theirs", b"a\0b")),
        stream(sound)[:-4],
        stream(sound) + b"more",
        b"not gzip",
    ):
        assert not pull_from(project, output).expect("malformed")["may_have_taken_effect"]
    huge = f"{id_of(b'theirs')} blob {1 << 40}\n".encode()
    pull_from(project, stream(sound, contents=huge)).expect("limit", "4294967296 bytes")
    assert snapshot(tmp_path) == before


def test_nothing_is_written_outside_or_through_a_link(project, tmp_path):
    outside = make_tree(tmp_path / "outside", {"f": "safe", "twin": "safe"})
    project.write({"way": Path("../outside"), "pointer": Path("../outside/f")})
    os.link(outside / "twin", project.local / "twin")
    before = snapshot(outside)
    safe = f"100644 {id_of(b'safe')}"
    records = in_order(
        record("way/new"),
        record("way/f", "0", old=safe),
        record("way", "40777", old="40755 -"),
        record("pointer", old=safe),
        record("made", LINK, b"../outside"),
        record("made/deep/new"),
        record("twin", "100777", b"safe", old=safe),
        record("setuid", "106755"),
    )
    report = pull_from(project, stream(*records, contents=blobs(b"theirs", b"../outside"))).expect()
    assert report.all("conflicts") == [["made/deep/new", "pointer", "way", "way/new"]]
    assert snapshot(outside) == before
    modes = [(project.local / name).stat().st_mode for name in ("setuid", "twin")]
    assert modes == [0o100755, 0o100777]


def test_nothing_is_written_where_git_takes_its_orders(project):
    local = project.write(
        {"inner": None, "linked": None, "broken/.git": "junk", "shortcut": Path("real")}
    )
    git(local, "init", "-q", "--separate-git-dir", "meta")
    git(local, "config", "core.hooksPath", "tools/hooks")
    git(local, "config", "include.path", "../shared.config")
    git(local, "init", "-q", "--bare", "bare")
    git(local / "inner", "init", "-q")
    git(local / "inner", "config", "core.hooksPath", "../shortcut/hooks")
    git(local / "linked", "init", "-q", "--template=")
    project.write({"linked/.git/hooks": Path("../scripts")})
    before = snapshot(local)
    spellings = [".git", ".GIT", ".git. ", "GIT~1", ".g\u200cit", ".git::$INDEX_ALLOCATION"]
    names = [f"new/{name}/config" for name in spellings] + ["other/.git", "new\\.git\\config"]
    names += ["meta/hooks/h", "bare/hooks/h", "tools/hooks/h", "Tools/HOOKS/h", "shared.config"]
    names += ["linked/.git/hooks/h", "real/hooks/h", "linked/scripts/h"]
    records = in_order(
        *map(record, names),
        record("tools", LINK),
        record("shortcut", LINK, old=f"{LINK} {id_of(b'real')}"),
        record(".git", "0", old=f"100644 {id_of((local / '.git').read_bytes())}"),
        record(".gitignore"),
    )
    report = pull_from(project, stream(*records)).expect()
    assert set(report.all("conflicts")[0]) == {*names, "tools", "shortcut", ".git"}
    assert "git's own files" in report["note"]
    after = snapshot(local)
    assert after.pop(".gitignore")[2] == b"theirs" and after == before


def endless_names():
    packer = zlib.compressobj(wbits=31)
    yield packer.compress(HEAD)
    for start in range(0, 10**6, 1000):
        names = b"".join(b"0 - 0 - + %09d\0" % number for number in range(start, start + 1000))
        yield packer.compress(names) + packer.flush(zlib.Z_SYNC_FLUSH)


@pytest.mark.parametrize(
    ("channel", "pieces", "status"),
    [
        (1, endless_names, "limit"),
        (1, lambda: [gzip.compress(b"")[:10], *[b"\0\0\0\xff\xff" * 9999] * 999], "malformed"),
        (2, lambda: [b"noise" * 9999] * 999, "malformed"),
    ],
    ids=["names", "empty blocks", "complaints"],
)
def test_a_stream_with_no_end_is_refused(project, channel, pieces, status):
    def pour(connection):
        with contextlib.suppress(OSError):
            connection.sendall(f"HTTP/1.1 200 OK\r\nContent-Type: {PROTO}\r\n\r\n".encode() + START)
            for piece in pieces():
                connection.sendall(event(2, field(channel, piece)))
            connection.recv(1)

    with ScriptedServer() as sandbox:
        sandbox.script(pour)
        project.drive(E2B_SANDBOX_URL=sandbox.url).expect(status)
    assert snapshot(project.local) == {}
