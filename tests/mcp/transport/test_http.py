"""Streamable HTTP: the two eras, their headers and statuses, and who may call."""

import base64
import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.calls import operations_seen
from support.mcp_http import VERSION_KEY, McpHttpServer
from support.programs import BUILD, environment

LIMIT = 100_000
HEALTHY = {"value": "healthy"}


@pytest.fixture(scope="module")
def lasting_site(lasting_mock):
    with McpHttpServer(f"--max-message-size={LIMIT}", variables=lasting_mock.variables) as running:
        yield running


def client_of(site, modern):
    site.modern, site.session = modern, None
    return site


@pytest.fixture
def legacy(lasting_site):
    return client_of(lasting_site, False)


@pytest.fixture
def modern(lasting_site):
    return client_of(lasting_site, True)


@pytest.fixture(params=[False, True], ids=["legacy", "modern"])
def either(request, lasting_site):
    return client_of(lasting_site, request.param)


def outcome(exchange):
    """The status, and the code of the error if there is one."""
    (reply,) = exchange.messages()
    return exchange.status, reply.get("error", {}).get("code")


def health_call(client):
    return client.message("tools/call", name="api_health")


def test_a_quick_reply_is_json_and_a_call_is_a_stream_that_ends_with_its_reply(either):
    listed = either.post(either.message("tools/list"))
    assert (listed.status, listed.headers["Content-Type"]) == (200, "application/json")
    assert ("resultType" in listed.messages()[0]["result"]) == either.modern

    called = either.post(health_call(either))
    assert (called.status, called.is_stream) == (200, True)
    assert called.headers["X-Accel-Buffering"] == "no"
    assert [each["result"]["structuredContent"] for each in called.messages()] == [HEALTHY]


@pytest.mark.parametrize("fields", [{"method": "notifications/new"}, {"id": "x", "result": {}}])
def test_what_needs_no_reply_gets_an_empty_202(either, fields):
    exchange = either.post({"jsonrpc": "2.0", **fields})
    assert (exchange.status, exchange.messages()) == (202, [])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", -32700),
        (b'{"jsonrpc":', -32700),
        (b'"\xff"', -32700),
        (b"7", -32600),
        (b"[]", -32600),
        (b'{"jsonrpc":"2.0","id":1}', -32600),
        (b'[{"jsonrpc":"2.0","id":1,"method":"ping"}]', -32600),
    ],
)
def test_what_is_not_a_request_gets_400(either, body, code):
    assert outcome(either.post(body)) == (400, code)


def test_an_unknown_method_gets_404_only_where_that_cannot_mean_a_lost_session(either):
    status = 404 if either.modern else 200
    assert outcome(either.post(either.message("prompts/list"))) == (status, -32601)


def test_an_unknown_tool_gets_200(either):
    assert outcome(either.post(either.message("tools/call", name="nothing"))) == (200, -32602)


@pytest.mark.parametrize(
    ("content_type", "status"),
    [
        ("Application/JSON; charset=utf-8", 200),
        ("application/jsonx", 415),
        ("text/plain", 415),
        (None, 415),
    ],
)
def test_the_content_type_must_be_json(modern, content_type, status):
    exchange = modern.post(modern.message("tools/list"), {"Content-Type": content_type})
    assert outcome(exchange)[0] == status


@pytest.mark.parametrize("method", ["GET", "PUT", "OPTIONS"])
def test_other_methods_get_405_and_no_leave_for_a_web_page(legacy, method):
    exchange = legacy.http(method, headers={"Origin": "http://localhost:3000"})
    assert (outcome(exchange)[0], exchange.headers["Allow"]) == (405, "POST, DELETE")
    assert "Access-Control-Allow-Origin" not in exchange.headers


def test_health_needs_nothing_of_e2b_and_other_paths_get_404(legacy, mock):
    exchange = legacy.http("GET", "/health")
    assert (exchange.status, exchange.messages()) == (200, [{"status": "ok"}])
    assert operations_seen(mock) == []
    assert outcome(legacy.http("GET", "/sse"))[0] == 404


def test_a_session_lasts_until_it_is_deleted(legacy):
    legacy.initialize()
    first = {"Mcp-Session-Id": legacy.session}
    legacy.initialize()
    assert len(legacy.session) >= 22 and legacy.session != first["Mcp-Session-Id"]

    assert outcome(legacy.post(legacy.message("ping"), first)) == (200, None)
    deleted = legacy.http("DELETE", headers=first)
    assert (deleted.status, deleted.messages()) == (200, [])
    assert outcome(legacy.post(legacy.message("ping"), first))[0] == 404
    assert outcome(legacy.http("DELETE", headers=first))[0] == 404
    assert legacy.request("ping")["result"] == {}


def test_a_legacy_request_needs_a_session(legacy):
    assert outcome(legacy.post(legacy.message("ping"), {"Mcp-Session-Id": None}))[0] == 400
    assert outcome(legacy.http("DELETE"))[0] == 400


def test_a_failed_initialize_makes_no_session(legacy):
    exchange = legacy.post(legacy.message("initialize"))
    assert (outcome(exchange), exchange.headers["Mcp-Session-Id"]) == ((200, -32602), None)


@pytest.mark.parametrize(
    ("version", "status"), [(None, 200), ("2025-06-18", 200), ("2025-01-01", 400)]
)
def test_a_legacy_version_header_is_optional_but_checked(legacy, version, status):
    exchange = legacy.post(legacy.message("ping"), {"MCP-Protocol-Version": version})
    assert outcome(exchange)[0] == status


def test_the_version_with_batches_gets_their_replies_together(legacy):
    legacy.initialize("2025-03-26")
    batch = [health_call(legacy), legacy.message("ping")]
    (replies,) = legacy.post(batch).messages()
    assert {each["id"] for each in replies if "result" in each} == {each["id"] for each in batch}


def test_a_modern_request_has_no_session(modern):
    exchange = modern.post(health_call(modern), {"Mcp-Session-Id": "gone", "Last-Event-ID": "1"})
    assert (outcome(exchange), exchange.headers["Mcp-Session-Id"]) == ((200, None), None)
    assert outcome(modern.http("DELETE", headers={"MCP-Protocol-Version": "2026-07-28"}))[0] == 405


def encoded(name):
    return f"=?base64?{base64.b64encode(name).decode()}?="


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("MCP-Protocol-Version", None),
        ("MCP-Protocol-Version", "2025-11-25"),
        ("Mcp-Method", None),
        ("Mcp-Method", "Tools/Call"),
        ("Mcp-Method", encoded(b"tools/call")),
        ("Mcp-Name", None),
        ("Mcp-Name", "api_healt"),
        ("Mcp-Name", encoded(b"api_health\0")),
        ("Mcp-Name", "=?base64?*?="),
        ("Mcp-Name", "=?base64?="),
    ],
)
def test_a_modern_header_must_equal_the_body(modern, mock, header, value):
    assert outcome(modern.post(health_call(modern), {header: value})) == (400, -32020)
    assert operations_seen(mock) == []


@pytest.mark.parametrize("name", ["\t api_health \t", encoded(b"api_health")])
def test_a_name_may_be_padded_or_encoded(modern, name):
    assert outcome(modern.post(health_call(modern), {"Mcp-Name": name})) == (200, None)


@pytest.mark.parametrize("key", [VERSION_KEY, "io.modelcontextprotocol/clientCapabilities"])
def test_a_modern_request_needs_its_meta(modern, key):
    message = modern.message("tools/list")
    del message["params"]["_meta"][key]
    assert outcome(modern.post(message)) == (400, -32602)


def test_an_unsupported_modern_version_is_told_the_supported_one(modern):
    exchange = modern.post(modern.message("tools/list", _meta={VERSION_KEY: "2030-01-01"}))
    error = exchange.messages()[0]["error"]
    assert (exchange.status, error["code"]) == (400, -32022)
    assert error["data"] == {"supported": ["2026-07-28"], "requested": "2030-01-01"}


@pytest.mark.parametrize("authority", ["localhost", "LocalHost:80", "127.0.0.2:9090", "[::1]:9090"])
def test_a_loopback_host_and_origin_are_let_in(modern, authority):
    headers = {"Host": authority, "Origin": f"http://{authority}"}
    assert outcome(modern.post(health_call(modern), headers)) == (200, None)


@pytest.mark.parametrize(("header", "scheme"), [("Host", ""), ("Origin", "https://")])
@pytest.mark.parametrize(
    "authority",
    ["", "a.test", "localhost.test", "127.0.0.1.test", "localhost:1@a.test", "[::1", "[::1].test"],
)
def test_any_other_host_or_origin_gets_403(modern, mock, header, scheme, authority):
    headers = {header: scheme + authority}
    assert outcome(modern.post(health_call(modern), headers))[0] == 403
    assert outcome(modern.http("GET", "/health", headers=headers))[0] == 403
    assert operations_seen(mock) == []


@pytest.mark.parametrize("origin", ["null", "localhost", "file://localhost"])
def test_an_origin_that_is_no_web_address_gets_403(legacy, origin):
    assert outcome(legacy.post(legacy.message("ping"), {"Origin": origin}))[0] == 403


def test_the_limit_on_a_body_is_exact(legacy):
    ping = json.dumps(legacy.message("ping")).encode()
    assert outcome(legacy.post(ping.ljust(LIMIT + 1))) == (413, -32600)
    assert outcome(legacy.post(ping.ljust(LIMIT))) == (200, None)


def test_a_client_that_sends_far_too_much_in_chunks_still_hears_why(legacy):
    chunks = (b" " * LIMIT for _ in range(100))
    exchange = legacy.http("POST", "/mcp", chunks, {"Content-Type": "application/json"})
    assert exchange.status == 413
    assert f"{LIMIT} bytes (--max-message-size)" in exchange.messages()[0]["error"]["message"]


@pytest.mark.parametrize(
    "headers",
    [{"Content-Length": str(LIMIT + 1), "Expect": "100-continue"}, {"Content-Length": str(10**10)}],
)
def test_a_body_that_is_announced_as_hopeless_is_not_waited_for(legacy, headers):
    assert outcome(legacy.post(b"", headers)) == (413, -32600)


def test_many_calls_at_once_each_get_their_own_reply(either):
    either.tools()
    calls = [health_call(either) for _ in range(64)]
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(lambda call: either.post(call).messages()[0], calls))
    assert [(each["id"], each["result"]["structuredContent"]) for each in replies] == [
        (call["id"], HEALTHY) for call in calls
    ]


def refusal_of(address):
    command = [BUILD / "bin" / "e2b-mcp", "--http", address]
    ended = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)
    return ended.returncode, ended.stderr


@pytest.mark.parametrize("host", ["0.0.0.0", "[::]", "", "192.0.2.1", "localhost.test"])
def test_an_address_that_is_not_loopback_is_refused(host):
    status, message = refusal_of(f"{host}:0")
    assert (status, "is not a loopback address" in message) == (2, True)


@pytest.mark.parametrize("address", ["", "localhost", "65536", "localhost:-1"])
def test_a_bad_port_is_refused(address):
    status, message = refusal_of(address)
    assert (status, ("[HOST:]PORT" if address else "needs a value") in message) == (2, True)


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        # The reason is the C library's: glibc's, or musl's in the static program.
        assert refusal_of(f"localhost:{port}") in [
            (1, f"e2b-mcp: --http: cannot listen on port {port}: {reason}\n")
            for reason in ("Address already in use", "Address in use")
        ]


@pytest.mark.parametrize(
    ("flags", "room"),
    [([], 32768), (["--max-header-size=8192"], 8192), (["--max-header-size=65536"], 65536)],
)
def test_headers_have_the_room_that_is_set(serve, flags, room):
    site = serve(*flags, modern=True, http=True)
    health = site.message("tools/call", name="api_health", arguments={})
    (reply,) = site.post(health, {"X-Padding": "x" * (room - 2048)}).messages()
    assert reply["result"]["structuredContent"] == HEALTHY
    # With no body, which the server might hang up before.
    assert site.http("POST", headers={"X-Padding": "x" * room}).status == 431
