"""Input that is cheap to send and dear to read is refused or served in bounded memory."""

import base64
import json
import re
import resource
import struct
from pathlib import Path

import pytest

from slow.bench.workload import SANDBOX_ID, sandbox
from support.mcp import McpServer
from support.mcp_http import McpHttpServer
from support.programs import SANITIZERS, pointed_at
from support.scripted import KEY, reply

MB = 1_000_000
SIZE = 16 * MB
MOST_CPU_SECONDS = 10
DETAILS = reply(200, sandbox(0) | {"envdAccessToken": "0" * 64})
JSON = {"Content-Type": "application/json"}


def start(kind, host):
    server = kind("--mode=open", variables=pointed_at(host.url) | {"E2B_API_KEY": KEY}, modern=True)
    resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (MOST_CPU_SECONDS,) * 2)
    return server


def check_afterwards(server):
    assert server.call("api_search", query="volumes")["items"]
    if SANITIZERS:
        pytest.skip("it behaved, but a sanitizer's own memory hides how much it used")
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    assert int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 < 200 * MB


def repeated(item, brackets="[]"):
    return brackets[0] + ",".join([item] * (SIZE // (len(item) + 1))) + brackets[1]


def refusal_over_stdio(server, tool, arguments):
    call = f'"method":"tools/call","params":{{"name":"{tool}","arguments":{arguments}}}'
    server.write(f'{{"jsonrpc":"2.0","id":0,{call}}}\n'.encode())
    return server.receive()


def refusal_over_http(server, tool, arguments):
    server.modern = False
    call = f'"method":"tools/call","params":{{"name":"{tool}","arguments":{arguments}}}'
    return server.post(f'{{"jsonrpc":"2.0","id":0,{call}}}'.encode()).messages()


def refusal_over_rest(server, tool, arguments):
    exchange = server.http("POST", f"/v1/tools/{tool}", arguments, JSON)
    assert exchange.status >= 400
    return exchange.messages()


ROUTES = {
    "stdio": (McpServer, refusal_over_stdio),
    "http": (McpHttpServer, refusal_over_http),
    "rest": (McpHttpServer, refusal_over_rest),
}
CALLS = {
    "numbers": lambda: ("api_search", '{"query":' + repeated("0") + "}"),
    "arrays": lambda: ("api_search", '{"query":' + repeated("[]") + "}"),
    "members": lambda: ("list_sandboxes", repeated('"":null', "{}")),
    "inside a string": lambda: ("sandboxes_list", json.dumps({"state": repeated("0")})),
}


@pytest.mark.parametrize("shape", CALLS)
@pytest.mark.parametrize("route", ROUTES)
def test_a_message_of_millions_of_values_is_refused(host, route, shape):
    kind, refusal = ROUTES[route]
    with start(kind, host) as server:
        assert "limit of 100000 values" in str(refusal(server, *CALLS[shape]()))
        check_afterwards(server)


def test_numbers_with_no_commas_are_refused_at_the_first(host):
    with start(McpServer, host) as server:
        server.write(b"[" + b"0 " * (SIZE // 2) + b"\xff]\n")
        assert "at byte 3" in server.receive()["error"]["message"]
        check_afterwards(server)


def test_a_text_that_would_swell_in_a_url_is_refused(host):
    with start(McpServer, host) as server:
        assert "URL would be over" in server.failure("list_sandboxes", metadata={"a": "%" * SIZE})
        check_afterwards(server)


def test_a_message_just_within_the_limit_is_served(host):
    host.script(reply(201, sandbox(0)))
    variables = {f"V{number}": "a" * 140 for number in range(99_000)}
    with start(McpServer, host) as server:
        arguments = {"templateID": "base", "envVars": variables}
        assert server.call("api_call", operation="sandboxes_create", arguments=arguments)
        assert json.loads(host.requests[-1].body)["envVars"] == variables
        check_afterwards(server)


def frame(flags, payload):
    body = struct.pack(">BI", flags, len(payload)) + payload
    return reply(200, body, {"Content-Type": "application/connect+proto"})


def proto(field):
    return reply(200, field * (SIZE // len(field)), {"Content-Type": "application/proto"})


LISTING = ("filesystem_list_dir", {"sandboxID": SANDBOX_ID, "path": "/"})
REPLIES = {
    "numbers": lambda: ("sandboxes_list", {}, reply(200, repeated("0").encode(), JSON)),
    "blank structs": lambda: ("sandboxes_list", {}, reply(200, [{}] * 700_000)),
    "nulls for structs": lambda: ("sandboxes_list", {}, reply(200, [None] * 1_400_000)),
    "blank messages": lambda: (*LISTING, proto(b"\x0a\x00")),
    "unknown fields": lambda: (*LISTING, proto(b"\x78\x00")),
    "closing frame": lambda: (
        "process_start",
        {"sandboxID": SANDBOX_ID, "process": {"cmd": "a"}},
        frame(2, repeated("0").encode()),
    ),
    "line": lambda: (
        "interpreter_execute",
        {"sandboxID": SANDBOX_ID, "code": "a"},
        reply(200, repeated("0").encode() + b"\n", {"Content-Type": "application/x-ndjson"}),
    ),
}


@pytest.mark.parametrize("shape", REPLIES)
def test_a_reply_of_millions_of_values_is_refused(host, shape):
    tool, arguments, answer = REPLIES[shape]()
    host.script(*[DETAILS] * bool(arguments), answer)
    with start(McpServer, host) as server:
        assert re.search(r"limit of \d+ values", server.failure(tool, **arguments))
        check_afterwards(server)


def test_the_limit_on_a_replys_values_follows_max_reply_size(host):
    variables = pointed_at(host.url) | {"E2B_API_KEY": KEY}
    answer = reply(200, [{"volumeID": "a", "name": "b", "unknown": [0] * 200_000}])
    host.script(answer, answer)
    with McpServer(f"--max-reply-size={MB}", variables=variables) as server:
        assert "grows with max_reply_size" in server.failure("volumes_list")
    with McpServer(variables=variables) as server:
        assert len(server.call("volumes_list")["items"]) == 1


def serve_file(host, content):
    host.next_step = lambda request: reply(200, content) if "/files" in request.target else DETAILS


def test_forty_reads_of_control_bytes_are_served_beside_other_calls(host):
    content = b"\x01" * MB
    serve_file(host, content)
    with start(McpServer, host) as server:
        read = {"sandbox": SANDBOX_ID, "path": "a", "limit": MB}
        reads = [server.begin_call("read_file", **read) for _ in range(40)]
        assert server.call("api_search", query="volumes")["items"]
        assert len(server.unclaimed) < len(reads)
        for id_ in reads:
            result = server.outcome_of(id_)
            assert (result["encoding"], base64.b64decode(result["content"])) == ("base64", content)
        check_afterwards(server)


@pytest.mark.parametrize(
    "content",
    ["\x01\b\f\x1f" * 8000, "\x1b[1mbold words\x1b[0m\n" * 50_000],
    ids=["short", "coloured"],
)
def test_text_with_fewer_control_characters_stays_text(host, content):
    serve_file(host, content.encode())
    with start(McpServer, host) as server:
        result = server.call("read_file", sandbox=SANDBOX_ID, path="a", limit=MB)
        assert (result["encoding"], result["content"]) == ("utf8", content)
