"""Reaching a port inside a sandbox."""

import socket
import subprocess
from collections.abc import Iterator

import pytest

from mock_harness import Mock, Sandbox, eventually, frame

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


def serve(sandbox: Sandbox) -> int:
    sandbox.write("echo.py", ECHO_SERVER).expect(200)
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
