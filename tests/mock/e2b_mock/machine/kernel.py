"""A process that runs the code interpreter's cells, and keeps their state between runs."""

import asyncio
import codecs
import contextlib
import shlex
import signal
from collections.abc import Awaitable, Callable, Mapping

from ..guest import wire
from ..guest.wire import Message
from ..tasks import in_background
from .channel import PeerGoneError
from .descriptor import Descriptor
from .guest_handle import Child
from .machine import Machine

Listener = Callable[[Message], Awaitable[None]]

_PYTHON_ENVIRONMENT = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}


class KernelError(Exception):
    """The kernel cannot start."""


class Kernel:
    """Takes a cell on descriptor 3, and answers there with lines up to one of type `done`."""

    def __init__(self, child: Child, language: str) -> None:
        assert child.channel
        self._child = child
        self._channel = child.channel
        self._language = language
        self._listener: Listener | None = None
        self._decoders = {
            name: codecs.getincrementaldecoder("utf-8")("replace") for name in child.outputs
        }
        self._ended = in_background(self._live())

    @classmethod
    async def start(
        cls, machine: Machine, language: str, cwd: str, env: Mapping[str, str]
    ) -> "Kernel":
        command = machine.command(_argv(machine, language), machine.image.user, cwd, env)
        command.channel = True
        if language == "python":
            command.env |= _PYTHON_ENVIRONMENT
        kernel = cls(await machine.spawn(command), language)
        complaints: list[str] = []

        async def note(line: Message) -> None:
            complaints.append(line.get("text", ""))

        try:
            await kernel._relay(note)
        except PeerGoneError:
            raise KernelError(f"the {language} kernel ended: {''.join(complaints)}") from None
        return kernel

    @property
    def alive(self) -> bool:
        return not self._ended.done()

    async def run(self, code: str, env: Mapping[str, str], listener: Listener) -> None:
        """Raises PeerGoneError if the kernel ends meanwhile."""
        await self._channel.write(_request(self._language, code, env))
        await self._relay(listener)

    async def interrupt(self) -> None:
        await self._child.send_signal(signal.SIGINT, group=True)

    async def stop(self) -> None:
        await self._child.send_signal(signal.SIGKILL, group=True)
        await asyncio.wait([self._ended])

    async def _relay(self, listener: Listener) -> None:
        self._listener = listener
        try:
            while (line := await self._channel.receive())["type"] != "done":
                await self._flush()
                await listener(line)
        finally:
            await self._flush()
            self._listener = None

    async def _flush(self) -> None:
        """What the kernel printed before it sent a line has to be reported before that line."""
        for name, output in self._child.outputs.items():
            await self._report(name, output.read_waiting())

    async def _report(self, name: str, data: bytes) -> None:
        if (text := self._decoders[name].decode(data)) and self._listener:
            await self._listener({"type": name, "text": text})

    async def _pump(self, name: str, output: Descriptor) -> None:
        while data := await output.read():
            await self._report(name, data)

    async def _live(self) -> None:
        for output in self._child.outputs.items():
            in_background(self._pump(*output))
        with contextlib.closing(self._child):
            await self._child.wait()
            await self._flush()


def _argv(machine: Machine, language: str) -> list[str]:
    host = machine.host
    folder = f"{host.guest_code}/kernels"
    if language == "python":
        return [host.python, "-B", f"{folder}/python.py"]
    if language == "bash":
        return ["/bin/bash", f"{folder}/bash.sh"]
    if language in ("javascript", "typescript") and host.node:
        return [host.node, "--no-warnings", f"{folder}/node.cjs", language]
    raise KernelError(f"e2b-mock has no kernel for {language} on this host")


def _request(language: str, code: str, env: Mapping[str, str]) -> bytes:
    if language != "bash":
        return wire.encode({"code": code, "env": env})
    # Assignments in front of `source` last for that command alone, and a sourced file can return.
    names = [name for name in env if name.isidentifier()]
    assignments = "".join(f"{name}={shlex.quote(env[name])} " for name in names)
    script = f"{assignments}source <(printf %s {shlex.quote(code)})"
    return script.replace("\0", "").encode(errors="replace") + b"\0"
