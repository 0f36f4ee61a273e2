"""Replies that fail, break off, make no sense, are too large, or repeat a secret."""

import gzip
import json
import struct

import pytest

from mock_harness import frame
from support.calls import BOX
from support.scripted import KEY, close_after, refusal, reply

START = frame(b'{"start":{}}')
END = frame(b"{}", 2)
GZIPPED = {"Content-Encoding": "gzip"}
HEAD = b"HTTP/1.1 200 OK\r\n"


@pytest.fixture
def failure(client, host):
    """Gives the error that a reply causes, having checked that the client works afterwards."""

    def provoke(step, operation="volumes.list", fields=None, access=None, **options):
        client.new_client(**host.options, max_retries=0, **options)
        host.script(step, reply(200, []))
        error = client.call(operation, fields, access=access)["error"]
        assert client.call("volumes.list")["result"] == {"items": []}
        return error

    return provoke


def frames(body, codec="json"):
    return reply(200, body, {"Content-Type": f"application/connect+{codec}"})


def cases(names, table):
    return pytest.mark.parametrize(names, table.values(), ids=table.keys())


@pytest.mark.parametrize(
    ("status", "kind"),
    {
        400: "invalid_argument",
        401: "authentication",
        403: "permission",
        404: "not_found",
        409: "conflict",
        429: "rate_limited",
        500: "server",
        503: "unavailable",
        507: "no_space",
    }.items(),
)
def test_a_status_gives_its_kind(failure, status, kind):
    error = failure(reply(status, {"code": status, "message": "why", "error_code": "reason"}))
    assert (error["kind"], error["http_status"], error["error_code"]) == (kind, status, "reason")
    assert error["message"] == f"why (HTTP {status})"


@pytest.mark.parametrize(
    ("step", "kind"),
    [
        (refusal(502, "The sandbox was not found"), "sandbox_not_running"),
        (refusal(502, "The sandbox is running but port is not open"), "port_closed"),
        (reply(404, b"404 page not found"), "unsupported"),
        (reply(404, {"code": "not_found", "message": "no file"}), "not_found"),
    ],
)
def test_a_sandbox_failure_gives_its_kind(failure, step, kind):
    assert failure(step, "filesystem.stat", BOX)["kind"] == kind


@cases(
    ("step", "kind", "cause"),
    {
        "page": (reply(200, b"<html>"), "malformed", "invalid JSON at byte 0"),
        "empty": (reply(200), "malformed", "ends too soon"),
        "shape": (reply(200, {}), "malformed", "must be an array, not an object"),
        "type": (reply(200, [{"name": 5}]), "malformed", "[0].name must be a string"),
        "gzip": (reply(200, b"\x1f\x8bjunk, not gzip", GZIPPED), "malformed", "malformed reply"),
        "not HTTP": (close_after(b"SSH-2.0\r\n"), "malformed", "malformed reply"),
        "cut": (close_after(reply(200, [{}])[:-1]), "incomplete", "cut off"),
        "cut head": (close_after(HEAD + b"Content-"), "incomplete", "cut off"),
        "deep": (reply(200, b"[" * 129 + b"]" * 129), "limit", "128 levels (max_json_depth)"),
        "header": (reply(200, [], {"X-Long": "x" * 200_000}), "limit", "header"),
        "noise": (reply(500, b"\x1b[2J\xff\r\nb" * 50_000), "server", "[2J   b"),
        "no reason": (reply(500), "server", "gave no reason (HTTP 500)"),
    },
)
def test_a_bad_reply_gives_one_clear_error(failure, step, kind, cause):
    error = failure(step)
    assert error["kind"] == kind
    assert cause in error["message"]
    assert error["message"].isprintable()


@cases(
    ("step", "kind", "cause"),
    {
        "no end": (frames(START), "incomplete", "before its closing frame"),
        "half a frame": (frames(START + END[:-1]), "incomplete", "before its closing frame"),
        "flags": (frames(b"<html>"), "malformed", "not a Connect frame"),
        "json": (frames(frame(b"{")), "malformed", "invalid JSON"),
        "proto": (frames(frame(b"\x0a\x7f"), "proto"), "malformed", "invalid protobuf"),
        "gzip": (frames(frame(b"junk", 1)), "malformed", "invalid gzip"),
        "bad end": (frames(frame(b"[]", 2)), "malformed", "closing frame"),
        "type": (reply(200, END, {"Content-Type": "text/html"}), "malformed", "content type"),
        "huge": (frames(struct.pack(">BI", 0, (64 << 20) + 1)), "limit", "67108864 bytes"),
    },
)
def test_a_bad_stream_gives_one_clear_error(failure, step, kind, cause):
    error = failure(step, "filesystem.watchDir", BOX)
    assert error["kind"] == kind
    assert cause in error["message"]


def test_a_line_that_is_cut_short_is_incomplete(failure):
    step = reply(200, b'{"type":"stdout","text":"a"}\n{"type":"std')
    assert failure(step, "interpreter.execute", BOX | {"code": "1"})["kind"] == "incomplete"


def padded(size):
    return b'{"type":"new"}'.ljust(size)


@cases(
    ("operation", "make"),
    {
        "body": ("envd.metrics", lambda data: reply(200, data)),
        "gzipped body": ("envd.metrics", lambda data: reply(200, gzip.compress(data), GZIPPED)),
        "file": ("files.download", lambda data: reply(200, data)),
        "frame": ("filesystem.watchDir", lambda data: frames(frame(data) * 3 + END)),
        "gzipped frame": (
            "filesystem.watchDir",
            lambda data: frames(frame(gzip.compress(data), 1) + END),
        ),
        "line": ("interpreter.execute", lambda data: reply(200, (data + b"\n") * 3)),
    },
)
def test_the_limit_on_size_is_exact(client, host, failure, operation, make):
    fields = BOX | {"path": "a", "code": "1"}
    error = failure(make(padded(1001)), operation, fields, max_reply_size=1000)
    assert error["kind"] == "limit"
    assert "1000 bytes (max_reply_size)" in error["message"]
    host.script(make(padded(1000)))
    assert client.call(operation, fields)["status"] == 200


def test_a_reply_is_read_leniently(client, host):
    listed = b'[{"new":[1],"alias":null,"state":"dozing","cpuCount":1,"cpuCount":-5}]'
    host.script(b"HTTP/1.1 103 Early Hints\r\n\r\n" + reply(200, listed))
    assert client.call("sandboxes.list")["result"]["items"] == [{"state": "dozing", "cpuCount": -5}]


PEM = '-----BEGIN "HUSH"-----\nhush<é>/😀\\hush\n-----END HUSH-----'


@cases(
    ("secret", "make"),
    {
        "in E2B's shape": (PEM, lambda text: refusal(400, text)),
        "as text": (PEM, lambda text: reply(400, text.encode())),
        "in other JSON": (PEM, lambda text: reply(422, {"detail": [{"input": text}]})),
        "quoted in a message": (PEM, lambda text: refusal(400, json.dumps(text))),
        "in the codes": ("hush-hush", lambda text: reply(400, {"code": text, "error_code": text})),
        "across our cut": ("hush" * 9, lambda text: refusal(400, "x" * 700 + text)),
        "cut by the server": ("hush" * 50, lambda text: refusal(400, text[:100] + "...")),
        "longer than we read": ("hush" * 16_380, lambda text: refusal(400, "x" * 50 + text)),
    },
)
def test_a_secret_field_that_the_server_repeats_is_redacted(failure, secret, make):
    error = failure(make(secret), "secrets.create", {"name": "n", "value": secret})
    assert "hush" not in json.dumps(error).lower()
    assert "[redacted]" in error["message"]


def test_a_credential_that_the_server_repeats_is_redacted(failure):
    assert failure(refusal(401, f"bad {KEY}"))["message"] == "bad [redacted] (HTTP 401)"
    closing = frames(frame(b'{"error":{"code":"internal","message":"bad own-token"}}', 2))
    error = failure(closing, "filesystem.watchDir", BOX, {"token": "own-token"})
    assert error["message"] == "bad [redacted] (internal)"
