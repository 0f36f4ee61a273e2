"""The HTTP server as it waits on macOS and Windows, without epoll."""

import socket
import subprocess

from support.mcp import PATIENCE_SECONDS
from support.mcp_http import McpHttpServer
from support.programs import BUILD, environment


class SelectServer(McpHttpServer):
    program = "e2b-mcp-select"


def test_calls_overlap_and_large_messages_pass(mock):
    box = mock.create()
    content = "x" * (1 << 20)
    with SelectServer("--mode=open", variables=mock.variables, modern=True) as server:
        wait = "until [ -e go ]; do sleep 0.05; done; echo done"
        waiting = server.begin_call("exec", sandbox=box.id, cmd=wait)
        server.call("write_file", sandbox=box.id, path="go", content=content)
        assert server.outcome_of(waiting)["stdout"] == "done\n"
    assert box.read("go").body == content.encode()


def test_a_connection_past_the_limit_waits_its_turn():
    with SelectServer("--max-connections", "1") as server:
        first, second = (
            socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) for _ in "12"
        )
        for each in (first, second):
            each.sendall(b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        for each in (first, second):
            with each:
                assert each.recv(4096).startswith(b"HTTP/1.1 200")


def test_more_connections_than_select_can_hold_are_refused():
    command = [BUILD / "bin" / SelectServer.program, "--http", "0", "--max-connections", "481"]
    ended = subprocess.run(
        command, env=environment(), capture_output=True, text=True, timeout=PATIENCE_SECONDS
    )
    assert (ended.returncode, "above 480 is unsupported" in ended.stderr) == (1, True)
