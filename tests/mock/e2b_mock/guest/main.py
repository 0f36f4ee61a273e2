"""Serves the mock's calls, and ends the whole sandbox when the mock hangs up or dies.

Standard input is a socket on which each call arrives as a socket of its own. Files, pipes and
connections are opened here and handed out as descriptors, so no data passes through the guest.
"""

import contextlib
import errno
import functools
import json
import os
import select
import signal
import socket
import sys
import threading
from collections.abc import Callable
from typing import Any

from . import accounts, family, files, ports, wire
from .children import Children
from .root import Root
from .watch import Watch


class _Guest:
    def __init__(self, root: Root, host_bin: str) -> None:
        self._root = root
        self.children = Children(root, host_bin)
        self._functions: dict[str, Callable[..., Any]] = {
            "describe": functools.partial(files.describe, root),
            "list_folder": functools.partial(files.list_folder, root),
            "make_folder": functools.partial(files.make_folder, root),
            "move": functools.partial(files.move, root),
            "remove": functools.partial(files.remove, root),
            "compose": functools.partial(files.compose, root),
            "add_account": functools.partial(accounts.add, root),
            "unpack": self._unpack,
            "send_signal": self.children.send_signal,
            "freeze": self._freeze,
            "thaw": self._thaw,
            "usage": family.usage,
        }
        self._openers: dict[str, Callable[..., int]] = {
            "open_to_read": functools.partial(files.open_to_read, root),
            "open_to_write": functools.partial(files.open_to_write, root),
            "connect": ports.connect,
        }

    def serve(self, descriptors: list[int]) -> None:
        caller = socket.socket(fileno=descriptors[0])
        with caller, caller.makefile("rb") as lines, contextlib.suppress(ConnectionError):
            try:
                request = json.loads(lines.readline())
                self._answer(caller, request["name"], descriptors[1:], request["arguments"])
            except OSError as error:
                wire.send(caller, {"errno": error.errno, "message": error.strerror})
            except (ValueError, OverflowError, RecursionError) as error:
                wire.send(caller, {"errno": errno.EINVAL, "message": str(error)})

    def _answer(
        self, caller: socket.socket, name: str, attached: list[int], arguments: wire.Message
    ) -> None:
        if name == "spawn":
            self.children.spawn(caller, arguments)
        elif name == "watch":
            self._watch(caller, arguments)
        elif name in self._openers:
            descriptor = self._openers[name](**arguments)
            try:
                wire.send(caller, {"result": None}, [descriptor])
            finally:
                os.close(descriptor)
        else:
            wire.send(caller, {"result": self._functions[name](*attached, **arguments)})

    def _freeze(self) -> list[int]:
        self.children.hold(True)
        return family.freeze()

    def _thaw(self, pids: list[int]) -> None:
        family.thaw(pids)
        self.children.hold(False)

    def _watch(self, caller: socket.socket, arguments: wire.Message) -> None:
        with contextlib.closing(Watch(self._root, **arguments)) as watch:
            wire.send(caller, {"result": None})
            poll = select.poll()
            poll.register(watch, select.POLLIN)
            poll.register(caller, select.POLLIN)
            while caller.fileno() not in dict(poll.poll()):
                for event in watch.read():
                    wire.send(caller, {"result": event})

    def _unpack(self, descriptor: int, **arguments: Any) -> None:
        from . import archive  # tarfile is slow to import, and only builds need it.

        try:
            archive.unpack(self._root, descriptor, **arguments)
        finally:
            os.close(descriptor)


def main() -> None:
    # It is not among the arguments, where a search of the sandbox's processes would find it.
    plan = json.loads(os.environ.pop("PLAN"))
    if "enclosure" in plan:
        from . import enclosure

        enclosure.enter(**plan["enclosure"])
        sys.modules[__name__.partition(".")[0]].__path__[:] = [plan["guest_code"]]
    if "trial" in plan:
        os.execv(plan["trial"][0], plan["trial"])
    _serve(Root(**plan["root"]), plan["host_bin"])


def _serve(root: Root, host_bin: str) -> None:
    # Commands share our process group, and a `kill 0` among them must not end the sandbox.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    os.umask(0o022)
    family.adopt_orphans()
    guest = _Guest(root, host_bin)
    mock = socket.socket(fileno=0)
    try:
        while descriptors := wire.receive(mock)[1]:
            threading.Thread(target=guest.serve, args=[descriptors], daemon=True).start()
    finally:
        guest.children.hold(True)
        family.kill()
    os._exit(0)  # Threads may still be blocked in calls that nobody waits for.
