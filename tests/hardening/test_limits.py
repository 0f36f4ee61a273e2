"""Endless input meets its limit in a server whose memory and CPU time are capped, and the server
goes on. Sanitizers reserve far more address space, so under them only the time is capped."""

import resource
import struct
import zlib

import pytest

from slow.bench.workload import SANDBOX_ID, sandbox
from support.mcp import McpServer
from support.programs import SANITIZERS, pointed_at
from support.scripted import KEY, reply

MIB = 1 << 20
MOST_MEMORY = 400 * MIB
MOST_CPU_SECONDS = 10
DETAILS = reply(200, sandbox(0) | {"envdAccessToken": "0" * 64})
COMMAND = {"sandboxID": SANDBOX_ID, "process": {"cmd": "a"}}
CODE = {"sandboxID": SANDBOX_ID, "code": "a"}


@pytest.fixture
def server(host):
    with McpServer("--mode=open", variables=pointed_at(host.url) | {"E2B_API_KEY": KEY}) as running:
        resource.prlimit(running.process.pid, resource.RLIMIT_CPU, (MOST_CPU_SECONDS,) * 2)
        if not SANITIZERS:
            resource.prlimit(running.process.pid, resource.RLIMIT_AS, (MOST_MEMORY,) * 2)
        yield running
        host.script(reply(200, []))
        assert running.call("volumes_list") == {"items": []}


def endless(media, first, again, encoding="identity"):
    """Four GiB stand for no end, so that a server with no limit fails the test and ends it."""

    def step(connection):
        head = f"HTTP/1.1 200 OK\r\nContent-Type: {media}\r\nContent-Encoding: {encoding}\r\n\r\n"
        connection.sendall(head.encode() + first)
        for _ in range(4096):
            connection.sendall(again)

    return step


def gzip_bomb():
    packer = zlib.compressobj(wbits=31)
    first, again = (packer.compress(b" " * MIB) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first, again


def packed_frame():
    first, again = gzip_bomb()
    return struct.pack(">BI", 1, len(first + again * 4096)) + first, again


CONNECT = "application/connect+proto"
FLOODS = {
    "reply": ("sandboxes_list", {}, endless("application/json", b"[", b" " * MIB)),
    "packed reply": ("sandboxes_list", {}, endless("application/json", *gzip_bomb(), "gzip")),
    "nesting": ("sandboxes_list", {}, reply(200, b"[" * 10 * MIB)),
    "frame": ("process_start", COMMAND, endless(CONNECT, b"\0\xff\xff\xff\xff", bytes(MIB))),
    "packed frame": ("process_start", COMMAND, endless(CONNECT, *packed_frame())),
    "line": ("interpreter_execute", CODE, endless("application/x-ndjson", b'"', b"a" * MIB)),
}


@pytest.mark.parametrize("name", FLOODS)
def test_a_reply_past_a_limit_is_refused(server, host, name):
    tool, arguments, flood = FLOODS[name]
    host.script(*[DETAILS] * bool(arguments), flood)
    assert ("128" if name == "nesting" else str(64 * MIB)) in server.failure(tool, **arguments)


def test_a_message_of_a_gibibyte_is_refused(server):
    for _ in range(1024):
        server.write(b" " * MIB)
    server.write(b"{}\n")
    assert str(16 * MIB) in server.receive()["error"]["message"]


def test_a_deep_message_is_refused(server):
    server.write(b"[" * 10 * MIB + b"\n")
    assert "128" in server.receive()["error"]["message"]


def test_calls_past_the_limit_are_refused(server, host):
    host.script(lambda connection: connection.recv(1))
    ids = [server.begin_call("api_health") for _ in range(2000)]
    assert all(
        "limit of 256" in server.reply_to(id_)["result"]["content"][0]["text"] for id_ in ids[256:]
    )
    for id_ in ids[:256]:
        server.notify("notifications/cancelled", requestId=id_)
