"""A loopback HTTP server that answers with given bytes, for replies that the mock cannot stage."""

import contextlib
import http.client
import itertools
import json
import socket
import socketserver
import struct
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, BinaryIO

KEY = "e2b_" + "5a" * 20

# Bytes are sent and leave the connection open. A function gets the socket, which is then closed.
Step = bytes | Callable[[socket.socket], None]


def reply(status: int, body: Any = b"", headers: dict[str, str] | None = None) -> bytes:
    """Sends bytes as they are, and anything else as JSON."""
    fields = {}
    if not isinstance(body, bytes):
        body, fields = json.dumps(body).encode(), {"Content-Type": "application/json"}
    fields |= {"Content-Length": str(len(body)), **(headers or {})}
    lines = [f"HTTP/1.1 {status} Scripted", *(f"{name}: {text}" for name, text in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


def refusal(status: int, message: str = "no", headers: dict[str, str] | None = None) -> bytes:
    """A failure in E2B's own shape."""
    return reply(status, {"code": status, "message": message}, headers)


def reset(connection: socket.socket) -> None:
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    # socketserver would shut it down in good order first.
    socket.close(connection.detach())


def close_after(data: bytes) -> Step:
    return lambda connection: connection.sendall(data)


def fall_silent_after(data: bytes) -> Step:
    def step(connection: socket.socket) -> None:
        connection.sendall(data)
        connection.recv(1)

    return step


@dataclass
class Request:
    method: str
    target: str
    headers: http.client.HTTPMessage
    body: bytes
    connection: int
    time: float


def _read_body(stream: BinaryIO, headers: http.client.HTTPMessage) -> bytes:
    if headers["Transfer-Encoding"] != "chunked":
        return stream.read(int(headers["Content-Length"] or 0))
    body = b""
    while size := int(stream.readline(), 16):
        body += stream.read(size + 2)[:-2]
    stream.readline()
    return body


class _Conversation(socketserver.StreamRequestHandler):
    server: "ScriptedServer"

    def handle(self) -> None:
        number = next(self.server.connection_numbers)
        with contextlib.suppress(ConnectionError):
            while line := self.rfile.readline():
                method, target, _ = line.decode().split()
                headers = http.client.parse_headers(self.rfile)
                body = _read_body(self.rfile, headers)
                request = Request(method, target, headers, body, number, time.monotonic())
                step = self.server.next_step(request)
                if callable(step):
                    step(self.connection)
                    return
                self.connection.sendall(step)


class ScriptedServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 512

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        # For Driver.new_client.
        self.options = dict.fromkeys(("api_url", "sandbox_url", "volume_url"), self.url)
        self.requests: list[Request] = []
        self.connection_numbers = itertools.count()
        self._steps: list[Step] = [refusal(500, "nothing is scripted")]
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def script(self, *steps: Step) -> None:
        """One step answers each request, and the last one repeats."""
        self._steps = list(steps)

    def next_step(self, request: Request) -> Step:
        self.requests.append(request)
        return self._steps.pop(0) if len(self._steps) > 1 else self._steps[0]
