"""What both ends of a call to the guest share: JSON lines, with descriptors attached."""

import array
import json
import socket
from collections.abc import Sequence
from typing import Any

Message = dict[str, Any]

_MOST_DESCRIPTORS = 8


def encode(message: Message) -> bytes:
    return json.dumps(message).encode() + b"\n"


def send(peer: socket.socket, message: Message, descriptors: Sequence[int] = ()) -> None:
    line = encode(message)
    sent = socket.send_fds(peer, [line], descriptors) if descriptors else 0
    if sent < len(line):
        peer.sendall(line[sent:])


def receive(peer: socket.socket) -> tuple[bytes, list[int]]:
    """Like socket.recv_fds, which cannot keep the descriptors from being inherited."""
    descriptors = array.array("i")
    room = socket.CMSG_SPACE(_MOST_DESCRIPTORS * descriptors.itemsize)
    data, attachments, _, _ = peer.recvmsg(1 << 16, room, socket.MSG_CMSG_CLOEXEC)
    for _, _, payload in attachments:
        descriptors.frombytes(payload)
    return data, list(descriptors)
