"""JSON-RPC, and the two eras of MCP on one stream."""

import json

import pytest

from support.mcp import MODERN_META

META = "io.modelcontextprotocol/"


def message(id_, method, **params):
    return {"jsonrpc": "2.0", "id": id_, "method": method, "params": params}


@pytest.mark.parametrize(
    ("wanted", "agreed"),
    [
        *((known, known) for known in ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")),
        ("2026-07-28", "2025-11-25"),
        ("1999-01-01", "2025-11-25"),
    ],
)
def test_initialize_agrees_on_a_version(server, wanted, agreed):
    result = server.initialize(wanted)
    assert result["protocolVersion"] == agreed
    assert result["capabilities"] == {"tools": {}}
    assert result["serverInfo"]["name"] == "e2b-mcp"


def test_the_instructions_teach_only_the_tools_that_are_offered(serve, tmp_path):
    whole = serve("--root", str(tmp_path)).initialize()["instructions"]
    assert len(whole) <= 2048
    assert all(name in whole for name in ("upload", "search_files", "job_input", "pull"))
    fewer = serve("--deny", "run_code").initialize()["instructions"]
    assert "create_sandbox" in fewer
    assert not any(name in fewer for name in ("upload", "pull", "run_code"))
    assert "create_sandbox" not in serve("--toolsets", "volumes").initialize()["instructions"]


def test_the_era_is_decided_for_each_request(server):
    modern = server.request("server/discover", _meta=MODERN_META)["result"]
    legacy = server.initialize()
    assert modern["supportedVersions"] == ["2026-07-28"]
    assert modern["instructions"] == legacy["instructions"]
    assert len(modern["instructions"]) <= 2048

    modern_list = server.request("tools/list", _meta=MODERN_META)["result"]
    legacy_list = server.request("tools/list", _meta={"progressToken": 1})["result"]
    assert legacy_list == {"tools": modern_list["tools"]}
    for result in (modern, modern_list):
        assert (result["resultType"], result["cacheScope"]) == ("complete", "private")
        assert result["ttlMs"] >= 0
        assert result["_meta"][f"{META}serverInfo"] == legacy["serverInfo"]


@pytest.mark.parametrize(
    ("method", "params", "code"),
    [
        ("ping", {"_meta": MODERN_META}, -32601),
        ("initialize", {"_meta": MODERN_META}, -32601),
        ("logging/setLevel", {"_meta": MODERN_META}, -32601),
        ("server/discover", {}, -32601),
        ("resources/list", {}, -32601),
        ("ping\0", {}, -32601),
        ("initialize", {}, -32602),
        ("tools/list", {"cursor": "next"}, -32602),
        ("tools/list", {"_meta": {f"{META}protocolVersion": "2026-07-28"}}, -32602),
        ("tools/list", {"_meta": MODERN_META | {f"{META}protocolVersion": 1}}, -32602),
        ("tools/call", {}, -32602),
        ("tools/call", {"name": "no_such_tool"}, -32602),
        ("tools/call", {"name": "process_stream_input"}, -32602),
        ("tools/call", {"name": "api_health", "arguments": []}, -32602),
    ],
)
def test_a_bad_request_gets_its_code(server, method, params, code):
    assert server.request(method, **params)["error"]["code"] == code


def test_an_unknown_modern_version_is_told_what_is_supported(server):
    meta = MODERN_META | {f"{META}protocolVersion": "2099-01-01"}
    error = server.request("tools/list", _meta=meta)["error"]
    assert error["code"] == -32022
    assert error["data"] == {"supported": ["2026-07-28"], "requested": "2099-01-01"}


def test_a_subscription_is_acknowledged_and_then_ends(server):
    id_ = server.begin("subscriptions/listen", notifications={}, _meta=MODERN_META)
    note, end = server.receive(), server.receive()
    assert note["method"] == "notifications/subscriptions/acknowledged"
    assert note["params"] == {"notifications": {}, "_meta": {f"{META}subscriptionId": id_}}
    assert end["id"] == end["result"]["_meta"][f"{META}subscriptionId"] == id_


@pytest.mark.parametrize("id_", [0, -7, 2**53 + 1, 10**30, "", "1", 'é"\n\0😀'])
def test_an_id_comes_back_as_it_was(server, id_):
    server.send(message(id_, "tools/call", name="api_health"))
    reply = server.receive()
    assert reply["id"] == id_
    assert reply["result"]["structuredContent"] == {"value": "healthy"}


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        (b"hello", -32700, "invalid JSON at byte 0"),
        (b'{"jsonrpc":"2.0"', -32700, "ends too soon"),
        (b"{} {}", -32700, "invalid JSON"),
        (b'{"a":"\xff"}', -32700, "UTF-8"),
        (b"\0", -32700, "unexpected character"),
        (b"[" * 129 + b"]" * 129, -32700, "128 levels"),
        (b"7", -32600, "jsonrpc"),
        (b'{"jsonrpc":"2.0"}', -32600, "method"),
        (b'{"jsonrpc":"2.0","id":null,"method":"ping"}', -32600, "id must be"),
        (b'{"jsonrpc":"2.0","id":1.5,"method":"ping"}', -32600, "id must be"),
        (b'{"jsonrpc":"2.0","id":{},"method":"ping"}', -32600, "id must be"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_message_with_no_readable_id_gets_an_error_with_none(server, line, code, cause):
    server.write(line + b"\n")
    reply = server.receive()
    assert "id" not in reply
    assert reply["error"]["code"] == code
    assert cause in reply["error"]["message"]


@pytest.mark.parametrize("change", [{"jsonrpc": "1.0"}, {"method": 5}, {"params": [1]}])
def test_a_malformed_request_keeps_its_id(server, change):
    server.send(message("bad", "ping") | change)
    assert server.reply_to("bad")["error"]["code"] == -32600


def test_notifications_replies_and_blank_lines_get_no_answer(server):
    server.notify("notifications/unheard_of")
    server.notify("notifications/cancelled", requestId="unknown")
    server.notify("notifications/cancelled")
    server.notify("tools/call", name="api_health")
    server.send({"jsonrpc": "2.0", "id": 1, "result": {}})
    server.write(b"\n \t\r\n")
    server.send(message("last", "ping"))
    assert server.receive()["id"] == "last"


def test_a_message_may_come_a_byte_at_a_time_and_end_in_crlf(server):
    for byte in json.dumps(message("é", "ping"), ensure_ascii=False).encode() + b"\r\n":
        server.write(bytes([byte]))
    assert server.reply_to("é")["result"] == {}


def test_a_batch_is_answered_as_one_array(server):
    server.initialize("2025-03-26")
    note = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    server.send([note])
    server.send(
        [
            message("call", "tools/call", name="api_health"),
            note,
            message("ping", "ping"),
            message("modern", "tools/list", _meta=MODERN_META),
            7,
        ]
    )
    replies = {reply.get("id"): reply for reply in server.receive()}
    assert replies.keys() == {"call", "ping", "modern", None}
    assert replies["call"]["result"]["structuredContent"] == {"value": "healthy"}
    assert replies["modern"]["error"]["code"] == replies[None]["error"]["code"] == -32600


@pytest.mark.parametrize(("version", "size"), [("2025-06-18", 1), ("2025-03-26", 0)])
def test_other_batches_are_refused(server, version, size):
    server.initialize(version)
    server.send([message(1, "ping")] * size)
    assert server.receive()["error"]["code"] == -32600
