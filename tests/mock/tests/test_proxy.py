"""Reaching a port inside a sandbox."""

import socket
import subprocess
from collections.abc import Iterator

import pytest

from mock_harness import PATIENCE_SECONDS, Mock, Sandbox, eventually, frame

ECHO_SERVER = b"""
from http.server import BaseHTTPRequestHandler, HTTPServer

class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(201)
        self.send_header("Set-Cookie", "a=1")
        self.send_header("Set-Cookie", "b=2")
        self.end_headers()
        self.wfile.write(f"{self.headers['Host']} {self.path} ".encode() + body)

server = HTTPServer(("127.0.0.1", 0), Echo)
print(server.server_port, flush=True)
server.serve_forever()
"""


UPGRADING_SERVER = rb"""
import socket

server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1], flush=True)
while True:
    with server.accept()[0] as peer, peer.makefile("rb") as lines:
        assert b"upgrade: websocket\r\n" in list(iter(lines.readline, b"\r\n"))
        peer.sendall(b"HTTP/1.1 101 Go\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\nhi\n")
        for line in lines:
            if line == b"bye\n":
                break
            peer.sendall(line.upper())
"""


def serve(sandbox: Sandbox, program: bytes = ECHO_SERVER) -> int:
    sandbox.write("echo.py", program).expect(200)
    with sandbox.start("exec /usr/bin/python3 echo.py") as stream:
        stream.pid()
        return int(stream.output())


def test_curl_reaches_a_port_by_its_host_name(sandbox: Sandbox) -> None:
    host = f"{serve(sandbox)}-{sandbox.id}.{sandbox.started['domain']}"
    argv = ["curl", "-si", "--noproxy", "*", "--connect-to", "::127.0.0.1:", "-d", "hi"]
    reply = subprocess.check_output([*argv, f"http://{host}/a?b=%20"], text=True, timeout=30)
    assert reply.startswith("HTTP/1.1 201")
    assert reply.count("Set-Cookie") == 2
    assert reply.endswith(f"{host} /a?b=%20 hi")


def test_a_private_sandbox_demands_its_traffic_token(mock: Mock) -> None:
    sandbox = mock.create(network={"allowPublicTraffic": False, "maskRequestHost": "app:${PORT}"})
    port = serve(sandbox)
    headers = sandbox.headers(port)
    mock.send("POST", "/", b"hi", headers).expect(403)
    headers["E2B-Traffic-Access-Token"] = sandbox.started["trafficAccessToken"]
    assert mock.send("POST", "/", b"hi", headers).body == f"app:{port} / hi".encode()


@pytest.mark.parametrize("options", [[], ["--unconfined"]], ids=["default", "unconfined"])
def test_a_port_of_the_host_is_not_open(options: list[str]) -> None:
    with Mock(*options) as mock, socket.create_server(("127.0.0.1", 0)) as ours:
        sandbox, port = mock.create(), ours.getsockname()[1]
        assert mock.send("GET", "/", headers=sandbox.headers(port)).expect(502) == {
            "sandboxId": sandbox.id,
            "message": "The sandbox is running but port is not open",
            "port": port,
            "code": 502,
        }


@pytest.mark.parametrize(
    "headers",
    [
        {"E2b-Sandbox-Id": "iabc"},
        {"E2b-Sandbox-Port": "80"},
        {"E2b-Sandbox-Id": "I_", "E2b-Sandbox-Port": "80"},
        {"Host": "99999-iabc.localhost"},
    ],
    ids=str,
)
def test_bad_routing_is_refused_in_plain_text(mock: Mock, headers: dict[str, str]) -> None:
    answer = mock.send("GET", "/health", headers=headers)
    assert (answer.status, answer.headers.get_content_type()) == (400, "text/plain")


NOT_OPEN = "The sandbox is running but port is not open"


def test_a_delivered_request_can_be_answered_with_port_not_open(
    mock: Mock, sandbox: Sandbox
) -> None:
    mock.fault("filesystem.createDir", "break", afterEffect=True)
    refusal = sandbox.rpc("Filesystem/MakeDir", path="made").expect(502)
    assert (refusal["message"], refusal["port"]) == (NOT_OPEN, 49983)
    sandbox.rpc("Filesystem/Stat", path="made").expect(200)


def test_a_crash_behind_the_proxy_reads_as_port_not_open(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(proxyHidesBreaks=True)
    headers = {"Content-Type": "application/connect+json", "Keepalive-Ping-Interval": "0"}
    answer = sandbox.envd("POST", "/process.Process/Start", frame(b"{}"), headers)
    assert answer.expect(502)["message"] == NOT_OPEN


def test_a_pause_before_the_reply_reads_as_port_not_open(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(proxyHidesBreaks=True)

    def pause_halfway() -> Iterator[bytes]:
        yield bytes(1 << 16)
        eventually(lambda: sandbox.read("f").body)
        sandbox.pause()
        yield b"the rest"

    assert sandbox.write("f", pause_halfway()).expect(502)["message"] == NOT_OPEN
    sandbox.resume()
    assert sandbox.read("f").body == bytes(1 << 16)


def test_a_websocket_passes_until_either_end_leaves_or_a_pause(
    mock: Mock, sandbox: Sandbox
) -> None:
    headers = sandbox.headers(serve(sandbox, UPGRADING_SERVER))
    headers |= {"Host": "localhost", "Connection": "Upgrade", "Upgrade": "websocket"}
    head = "\r\n".join(["GET / HTTP/1.1", *map(": ".join, headers.items()), "", ""]).encode()
    # The server takes one peer at a time, so each round shows that the one before has ended.
    for ending in ("client", "server", "pause"):
        peer = socket.create_connection(("127.0.0.1", mock.port), timeout=PATIENCE_SECONDS)
        with peer, peer.makefile("rb") as lines:
            peer.sendall(head)
            status, *_ = iter(lines.readline, b"\r\n")
            assert status.startswith(b"HTTP/1.1 101")
            peer.sendall(b"\xff echo\n")
            assert [lines.readline(), lines.readline()] == [b"hi\n", b"\xff ECHO\n"]
            if ending == "client":
                continue
            if ending == "server":
                peer.sendall(b"bye\n")
            else:
                sandbox.pause()
            assert lines.read() == b""
