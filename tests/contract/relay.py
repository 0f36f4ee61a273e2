"""Stands between a client and the mock, to keep the replies that the mock's log leaves out."""

import contextlib
import http.client
import io
import re
import select
import socket
import socketserver
import threading
from dataclasses import dataclass

_REQUEST_LINE = re.compile(rb"[A-Z]+ /\S* HTTP/1\.1\r\n")


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes  # As much as has passed: a stream may have been left midway.


class Relay(socketserver.ThreadingTCPServer):
    """Passes bytes on unchanged, and records each before the client can have seen it."""

    daemon_threads = True

    def __init__(self, mock_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.mock_port = mock_port
        self.recordings: list[bytearray] = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def take_replies(self) -> list[Reply]:
        """The replies since the last time, in the order of their requests."""
        taken, self.recordings = self.recordings, []
        return [_parsed(bytes(recording)) for recording in taken]


class _Connection(socketserver.BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        mock = socket.create_connection(("127.0.0.1", self.server.mock_port))
        with mock, contextlib.suppress(ConnectionError):
            for end in (mock, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            self._pass_on(self.request, mock)

    def _pass_on(self, client: socket.socket, mock: socket.socket) -> None:
        recording = bytearray()
        while data := (source := select.select([mock, client], [], [])[0][0]).recv(1 << 16):
            if source is mock:
                recording += data
            elif _REQUEST_LINE.match(data):
                recording = bytearray()
                self.server.recordings.append(recording)
            (client if source is mock else mock).sendall(data)


def _parsed(recording: bytes) -> Reply:
    source = io.BytesIO(recording)
    status = int(source.readline().split()[1])
    headers = http.client.parse_headers(source)
    is_chunked = headers["Transfer-Encoding"] == "chunked"
    return Reply(status, headers, _unchunked(source) if is_chunked else source.read())


def _unchunked(source: io.BytesIO) -> bytes:
    body = b""
    while size := int(source.readline().strip() or b"0", 16):
        body += source.read(size)
        source.readline()
    return body
