"""File transfer and watches, beyond the recorded exchanges."""

import base64
import gzip
import hashlib
from pathlib import Path
from urllib.parse import urlencode

import pytest

from mock_harness import Mock, Sandbox, peak_memory_mib

MULTIPART = {"Content-Type": "multipart/form-data; boundary=B"}


def part(name: str, filename: str, content: bytes) -> bytes:
    head = f'--B\r\nContent-Disposition: form-data; name="{name}"; filename="{filename}"\r\n\r\n'
    return head.encode() + content + b"\r\n"


def test_a_large_file_passes_in_flat_memory(mock: Mock, sandbox: Sandbox) -> None:
    before = peak_memory_mib(mock.process.pid)
    sandbox.write("big", (bytes(1 << 20) for _ in range(64))).expect(200)
    squeezed = gzip.compress(bytes(64 << 20), 1)
    sandbox.write("inflated", squeezed, {"Content-Encoding": "gzip"}).expect(200)
    assert [len(sandbox.read(name).body) for name in ("big", "inflated")] == [64 << 20] * 2
    assert peak_memory_mib(mock.process.pid) - before < 20


def test_gzip_is_read_as_envd_reads_it(mock: Mock, sandbox: Sandbox) -> None:
    def upload(body: bytes) -> tuple[int, bytes]:
        sandbox.envd("POST", "/files", part("file", "f", b"old") + b"--B--", MULTIPART).expect(200)
        return sandbox.write("f", body, {"Content-Encoding": "gzip"}).status, sandbox.read("f").body

    whole = gzip.compress(b"new")
    assert upload(whole + whole) == (200, b"newnew")
    assert upload(b"") == upload(b"this is plain text") == (400, b"old")
    assert upload(whole[:-1]) == upload(whole + b"and a tail") == (500, b"new")
    mock.configure(envdVersion="0.5.6")
    assert upload(whole) == (500, b"old")


def test_multipart_survives_being_sent_a_byte_at_a_time(sandbox: Sandbox) -> None:
    tricky = b"\r\n--\r\n-B\r"
    body = part("other", "x", b"skipped") + part("file", "/tmp/é", tricky) + b"--B--\r\n"
    answer = sandbox.envd("POST", "/files", (bytes([byte]) for byte in body), MULTIPART)
    assert [entry["path"] for entry in answer.expect(200)] == ["/tmp/é"]
    assert sandbox.read("/tmp/é").body == tricky


@pytest.mark.parametrize(
    "body", [b"", part("file", "a", b"no end"), part("file", "a", b"") * 2 + b"--B--"]
)
def test_bad_multipart_is_refused(sandbox: Sandbox, body: bytes) -> None:
    assert sandbox.envd("POST", "/files", body, MULTIPART).expect(400)["code"] == 400


@pytest.mark.parametrize(
    ("header", "status", "body"),
    [("bytes=-2", 206, b"de"), ("bytes=3-99", 206, b"de"), ("bytes=5-", 416, b"invalid range\n")],
)
def test_ranges(sandbox: Sandbox, header: str, status: int, body: bytes) -> None:
    sandbox.write("f", b"abcde")
    answer = sandbox.read("f", {"Range": header})
    assert (answer.status, answer.body) == (status, body)


def test_paths_that_cannot_be_written(sandbox: Sandbox) -> None:
    sandbox.write("f", b"")
    assert [sandbox.write(path, b"").status for path in ("~root/f", "f/below")] == [400, 500]


def test_transfers_ignore_permissions(sandbox: Sandbox) -> None:
    sandbox.run("echo old > f; chmod 0 f")
    sandbox.write("f", b"new").expect(200)
    assert sandbox.read("f").body == b"new"
    assert "mode" not in sandbox.rpc("Filesystem/Stat", path="f").json["entry"]


def test_overwriting_clears_metadata(sandbox: Sandbox) -> None:
    sandbox.write("f", b"", {"X-Metadata-A": "1"}).expect(200)
    sandbox.write("f", b"").expect(200)
    assert "metadata" not in sandbox.rpc("Filesystem/Stat", path="f").json["entry"]
    sandbox.write("f", b"", {"X-Metadata-A": "x" * 4096}).expect(400)


def test_a_signed_url_finds_its_sandbox_until_it_expires(mock: Mock, sandbox: Sandbox) -> None:
    sandbox.write("f", b"mine")
    mock.create()
    expiry = sandbox.envd("GET", "/metrics").json["ts"] + 100
    digest = hashlib.sha256(f"f:read::{sandbox.started['envdAccessToken']}:{expiry}".encode())
    signature = "v1_" + base64.b64encode(digest.digest()).decode().rstrip("=")
    query = urlencode({"path": "f", "signature": signature, "signature_expiration": expiry})
    assert mock.send("GET", f"/files?{query}").body == b"mine"
    mock.send("POST", f"/files?{query}").expect(401)
    mock.advance(101)
    refusal = mock.send("GET", f"/files?{query}").expect(401)
    assert refusal["message"] == "signature is already expired"


def test_links_are_marked_only_on_request(mock: Mock, sandbox: Sandbox) -> None:
    sandbox.run("ln -s loop loop")
    assert sandbox.rpc("Filesystem/ListDir", path="loop").json["code"] == "failed_precondition"
    assert "isSymlink" not in sandbox.rpc("Filesystem/Stat", path="loop").json["entry"]
    mock.configure(marksSymlinks=True)
    assert sandbox.rpc("Filesystem/Stat", path="loop").json["entry"]["isSymlink"]


def test_a_recursive_watch_enters_new_folders_and_outlives_its_own(sandbox: Sandbox) -> None:
    sandbox.run("mkdir w")
    with sandbox.stream("Filesystem/WatchDir", path="w", recursive=True) as watch:
        assert next(watch) == {"start": {}}
        seen = []
        for script in ("mkdir w/d", ": > w/d/f", "rm w/d/f", "rmdir w/d", "rmdir w"):
            sandbox.run(script)
            event = next(watch)["filesystem"]
            seen.append(f"{event['type'].removeprefix('EVENT_TYPE_')} {event['name']}")
    assert seen == ["CREATE d", "CREATE d/f", "REMOVE d/f", "REMOVE d", "REMOVE ."]


def test_unconfined_file_routes_stay_in_the_sandbox(tmp_path: Path) -> None:
    outside = tmp_path / "outside"
    outside.write_text("the host's")
    with Mock("--unconfined") as mock:
        sandbox = mock.create()
        sandbox.run(f"ln -s {tmp_path} absolute; ln -s {'../' * 20} upward")
        for path in (outside, f"{'../' * 20}{outside}", "absolute/outside", f"upward{outside}"):
            sandbox.read(str(path)).expect(404)
            sandbox.write(str(path), b"the sandbox's").expect(200)
            sandbox.rpc("Filesystem/Remove", path=str(path)).expect(200)
        printed = sandbox.run("echo here > f; echo -n $PWD/f")
        assert sandbox.read(printed).body == b"here\n"
    assert outside.read_text() == "the host's"


@pytest.mark.usefixtures("confinement")
@pytest.mark.parametrize(
    ("path", "status", "content"),
    [
        ("/proc/meminfo", 500, b"MemTotal"),
        ("/proc/sys/kernel/ostype", 200, b"Linux"),
        ("/proc/sys/kernel/random/boot_id", 200, b"-"),
    ],
)
def test_a_file_in_proc_is_read_only_with_gzip(
    sandbox: Sandbox, path: str, status: int, content: bytes
) -> None:
    offer = {"Accept-Encoding": "gzip"}
    for headers in ({}, offer | {"Range": "bytes=0-99"}):
        answer = sandbox.read(path, headers)
        assert (answer.status, content in answer.body) == (status, False)
    assert content in gzip.decompress(sandbox.read(path, offer).body)
