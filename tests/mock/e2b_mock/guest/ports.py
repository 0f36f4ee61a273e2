"""Connects to a port that one of the sandbox's processes listens on."""

import contextlib
import errno
import socket
from collections.abc import Iterator

from . import family
from .root import failure

_LISTENING = "0A"


def connect(port: int, own_network: bool) -> int:
    # On the host's network, the port might belong to any of the host's programs.
    if not own_network and set(_listeners(port)).isdisjoint(family.open_files()):
        raise failure(errno.ECONNREFUSED, f"port {port}")
    try:
        return socket.create_connection(("127.0.0.1", port)).detach()
    except OSError:
        return socket.create_connection(("::1", port)).detach()


def _listeners(port: int) -> Iterator[str]:
    for table in ("/proc/net/tcp", "/proc/net/tcp6"):
        with contextlib.suppress(FileNotFoundError), open(table) as rows:
            for row in map(str.split, rows):
                if row[3] == _LISTENING and row[1].endswith(f":{port:04X}"):
                    yield f"socket:[{row[9]}]"
