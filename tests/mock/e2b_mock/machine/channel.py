"""The mock's end of a conversation in JSON lines with a program inside a sandbox."""

import contextlib
import json
import os
import socket
from typing import Any

from ..guest import wire
from .descriptor import Descriptor


class PeerGoneError(Exception):
    """The program at the other end has ended."""


class Channel:
    def __init__(self, peer: socket.socket) -> None:
        self._peer = peer
        self._descriptor = Descriptor(peer)
        self._buffer = bytearray()
        self._attached: list[int] = []

    async def write(self, data: bytes) -> None:
        try:
            await self._descriptor.write(data)
        except ConnectionError:
            raise PeerGoneError from None

    async def receive(self) -> wire.Message:
        searched = 0
        while (end := self._buffer.find(b"\n", searched)) < 0:
            searched = len(self._buffer)
            await self._fill()
        message: wire.Message = json.loads(self._buffer[:end])
        del self._buffer[: end + 1]
        return message

    async def result(self) -> Any:
        """Returns the guest's next answer, or raises the error that it met."""
        message = await self.receive()
        if "errno" in message:
            raise OSError(message["errno"], message["message"])
        return message["result"]

    def take_descriptors(self) -> list[int]:
        taken, self._attached = self._attached, []
        return taken

    def close(self) -> None:
        self._descriptor.close()
        for number in self.take_descriptors():
            os.close(number)

    async def _fill(self) -> None:
        data = b""
        with contextlib.suppress(ConnectionError):
            data, attached = await self._descriptor.when_readable(lambda: wire.receive(self._peer))
            self._attached += attached
        if not data:
            raise PeerGoneError
        self._buffer += data
