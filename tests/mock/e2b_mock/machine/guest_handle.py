"""The mock's handle on a running guest, and on the processes that it starts."""

import asyncio
import contextlib
import socket
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from ..guest import wire
from ..guest.accounts import Owner
from .channel import Channel, PeerGoneError
from .descriptor import Descriptor


@dataclass
class Command:
    argv: list[str]
    env: dict[str, str]
    cwd: str
    home: str
    owner: Owner | None = None  # With real accounts.
    as_root: bool = False  # With one uid.
    stdin: bool = False
    terminal: tuple[int, int] | None = None  # Columns and rows.
    channel: bool = False  # A socket as descriptor 3, and a process group of its own.


class Guest:
    def __init__(self, argv: Sequence[str], env: Mapping[str, str]) -> None:
        self._control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            # In a session of its own, it is spared the terminal's signals.
            self._process = subprocess.Popen(
                argv,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd="/",
                env=env,
                start_new_session=True,
            )
        self._sender = Descriptor(self._control)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    async def begin(self, name: str, *attached: int, **arguments: object) -> Channel:
        """Makes a call that has several answers. The caller closes the channel."""
        ours, theirs = socket.socketpair()
        channel = Channel(ours)
        with theirs, contextlib.ExitStack() as on_failure:
            on_failure.callback(channel.close)
            descriptors = [theirs.fileno(), *attached]
            try:
                await self._sender.send(lambda: socket.send_fds(self._control, [b"."], descriptors))
            except ConnectionError:
                raise PeerGoneError from None
            theirs.close()
            await channel.write(wire.encode({"name": name, "arguments": arguments}))
            on_failure.pop_all()
        return channel

    async def call(self, name: str, *attached: int, **arguments: object) -> Any:
        with contextlib.closing(await self.begin(name, *attached, **arguments)) as channel:
            return await channel.result()

    async def open(self, name: str, **arguments: object) -> int:
        """Makes a call whose answer is a descriptor."""
        with contextlib.closing(await self.begin(name, **arguments)) as channel:
            await channel.result()
            return channel.take_descriptors()[0]

    async def spawn(self, command: Command) -> "Child":
        channel = await self.begin("spawn", **asdict(command))
        try:
            started = await channel.result()
        except BaseException:
            channel.close()
            raise
        ends = dict(zip(started["descriptors"], channel.take_descriptors(), strict=True))
        return Child(self, started["pid"], channel, ends)

    async def stop(self) -> None:
        """Returns once every process of the sandbox has gone."""
        self._sender.close()
        while self.alive:
            await asyncio.sleep(0.005)


class Child:
    def __init__(self, guest: Guest, pid: int, reports: Channel, ends: dict[str, int]) -> None:
        self.pid = pid
        self._guest = guest
        self._reports = reports
        self.channel = None
        if "channel" in ends:
            self.channel = Channel(socket.socket(fileno=ends.pop("channel")))
        streams = {name: Descriptor.adopt(number) for name, number in ends.items()}
        self.stdin = streams.pop("stdin", None)
        self.terminal = streams.get("pty")
        self.outputs = streams

    async def wait(self) -> int:
        """Returns the exit code, or minus the signal. A sandbox that ends kills its processes."""
        try:
            return int(await self._reports.result())
        except PeerGoneError:
            return -9

    async def send_signal(self, number: int, *, group: bool = False) -> None:
        with contextlib.suppress(PeerGoneError):
            await self._guest.call("send_signal", pid=self.pid, number=number, group=group)

    def close(self) -> None:
        for end in (self._reports, self.channel, self.stdin, *self.outputs.values()):
            if end:
                end.close()
