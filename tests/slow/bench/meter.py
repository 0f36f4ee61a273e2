"""A relay on loopback that counts the bytes that pass through it."""

import contextlib
import select
import socket
import socketserver
import threading
from collections.abc import Iterator


class Meter(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, backend_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.backend_port = backend_port
        self.sizes: list[int] = []


class _Relay(socketserver.BaseRequestHandler):
    server: Meter

    def handle(self) -> None:
        backend = socket.create_connection(("127.0.0.1", self.server.backend_port))
        other = {self.request: backend, backend: self.request}
        with backend, contextlib.suppress(ConnectionError):
            while True:
                for ready in select.select(other, [], [])[0]:
                    if not (data := ready.recv(1 << 16)):
                        return
                    self.server.sizes.append(len(data))
                    other[ready].sendall(data)


@contextlib.contextmanager
def metering(backend_port: int) -> Iterator[Meter]:
    with Meter(backend_port) as meter:
        threading.Thread(target=meter.serve_forever, args=[0.05]).start()
        try:
            yield meter
        finally:
            meter.shutdown()
