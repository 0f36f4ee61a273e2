"""A server for a sandbox, on the address given. A connection's first line says what to do.

How each connection's input ended is written to the file that the line names, if it names one.
"""

import hashlib
import os
import random
import socket
import struct
import sys
import threading
from pathlib import Path

BLOCK = 1 << 16


def noise(size):
    source = random.Random(size)
    for start in range(0, size, BLOCK):
        yield source.randbytes(min(BLOCK, size - start))


def blocks(reader):
    return iter(lambda: reader.read1(BLOCK), b"")


def digest(pieces):
    total = hashlib.sha256()
    for piece in pieces:
        total.update(piece)
    return total.hexdigest().encode()


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def act(connection, reader, verb, size):
    if verb == "echo":
        for block in blocks(reader):
            connection.sendall(block)
    elif verb == "digest":
        connection.sendall(digest(blocks(reader)))
    elif verb == "send":
        for block in noise(size):
            connection.sendall(block)
        connection.shutdown(socket.SHUT_WR)
        return digest(blocks(reader))
    elif verb == "reset":
        reader.read(size)
        reset(connection)
    elif verb == "ignore":
        threading.Event().wait()
    return b"ended"


def serve(connection):
    with connection, connection.makefile("rb") as reader:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.sendall(b"hello\n")
        verb, size, record = reader.readline().decode().split()
        try:
            outcome = act(connection, reader, verb, int(size))
        except ConnectionError:
            outcome = b"reset"
        if record != "-":
            Path(f"{record}.part").write_bytes(outcome)
            os.rename(f"{record}.part", record)


if __name__ == "__main__":
    family = socket.AF_INET6 if ":" in sys.argv[1] else socket.AF_INET
    listener = socket.create_server((sys.argv[1], 0), family=family, backlog=256)
    print(listener.getsockname()[1], flush=True)
    while True:
        threading.Thread(target=serve, args=[listener.accept()[0]], daemon=True).start()
