"""`e2bc forward`, with port_server.py at its far end."""

import contextlib
import re
import socket
from collections.abc import Iterator
from pathlib import Path

from mock_harness import Sandbox, eventually
from support import port_server
from support.cli import PATIENCE_SECONDS, Cli


def start_server(sandbox: Sandbox, address: str = "127.0.0.1") -> int:
    sandbox.write("port_server.py", Path(port_server.__file__).read_bytes())
    with sandbox.start(f"exec python3 -S port_server.py {address} 2>/dev/null") as stream:
        stream.pid()
        return int(stream.output())


def recorded(sandbox: Sandbox, name: str) -> bytes:
    """How the server saw a connection end."""
    eventually(lambda: sandbox.read(name).status == 200)
    return sandbox.read(name).body


def leftovers(sandbox: Sandbox) -> list[str]:
    """A forward's scripts, and the programs that they start."""
    listed = sandbox.rpc("Process/List").expect(200).get("processes", [])
    scripts = [one["pid"] for one in listed if "E2B_SCRIPT" in one["config"].get("envs", {})]
    pattern = "'FD:[3],'"
    return scripts + sandbox.run(f"grep -ls {pattern} /proc/[0-9]*/cmdline; true").split()


def receive(connection: socket.socket) -> Iterator[bytes]:
    return iter(lambda: connection.recv(1 << 16), b"")


def receive_exactly(connection: socket.socket, size: int) -> bytes:
    data = b""
    while len(data) < size and (piece := connection.recv(size - len(data))):
        data += piece
    return data


def check_echo(connection: socket.socket, data: bytes = b"ping") -> None:
    connection.sendall(data)
    assert receive_exactly(connection, len(data)) == data


class Forward(contextlib.AbstractContextManager):
    def __init__(self, cli: Cli, sandbox: Sandbox, *ports: int, flags: str = "") -> None:
        self.process = cli.start(f"forward {flags}", sandbox.id, *(f"0:{port}" for port in ports))
        self.local = []
        for port in ports:
            line = self.process.stdout.readline().decode()
            printed = re.fullmatch(rf"127\.0\.0\.1:(\d+) -> {port}\n", line)
            assert printed, self.process.communicate()
            self.local.append(int(printed[1]))

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        said = self.process.communicate(timeout=PATIENCE_SECONDS)[1]
        print(said.decode(), end="")  # For the report of a test that fails.
        assert b"Sanitizer" not in said and b"runtime error" not in said

    def dial(self, index: int = 0, host: str = "127.0.0.1") -> socket.socket:
        connection = socket.create_connection((host, self.local[index]), PATIENCE_SECONDS)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def ask(self, verb: str, size: int = 0, record: str = "-", **where) -> socket.socket:
        return begin(self.dial(**where), verb, size, record)

    def await_message(self, text: str) -> None:
        assert any(text in line.decode() for line in iter(self.process.stderr.readline, b""))


def begin(connection: socket.socket, verb: str, size: int = 0, record: str = "-") -> socket.socket:
    """The server speaks first."""
    assert receive_exactly(connection, 6) == b"hello\n"
    connection.sendall(f"{verb} {size} {record}\n".encode())
    return connection
