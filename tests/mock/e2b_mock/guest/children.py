"""Starts processes, and reports how each one ended."""

import contextlib
import errno
import fcntl
import os
import signal
import socket
import stat
import struct
import termios
import threading
from typing import Any

from . import wire
from .accounts import may_enter
from .root import Root, failure

_CHANNEL_DESCRIPTOR = 3


def resize_terminal(master: int, columns: int, rows: int) -> None:
    size = struct.pack("HHHH", rows & 0xFFFF, columns & 0xFFFF, 0, 0)
    fcntl.ioctl(master, termios.TIOCSWINSZ, size)


def _wrappers(command: wire.Message, cwd: str, folder: str) -> list[str]:
    """Returns the programs that go before a command. Each replaces itself with the next."""
    argv = [f"{folder}/env", "-C", cwd]
    # As under envd, a plain command leads no process group that could be signalled.
    if command["terminal"] or command["channel"]:
        argv += [f"{folder}/setsid", *(["--ctty"] if command["terminal"] else [])]
    if command["as_root"]:  # In a user namespace of its own, the one uid is called root.
        argv += [f"{folder}/unshare", "--map-root-user"]
    if command["owner"]:
        uid, gid = command["owner"]
        argv += [f"{folder}/setpriv", f"--reuid={uid}", f"--regid={gid}", "--init-groups"]
    # envd also starts commands through nice, which is why a missing one exits with 127.
    return [*argv, f"{folder}/nice", "-n", "0", "--"]


def _check_folder(cwd: str, command: wire.Message) -> None:
    """A folder that cannot be entered is a failure to start, and not the command's own."""
    if not stat.S_ISDIR(os.stat(cwd).st_mode):
        raise failure(errno.ENOTDIR, cwd)
    owner = command["owner"]
    if not (may_enter(cwd, *owner) if owner else command["as_root"] or os.access(cwd, os.X_OK)):
        raise failure(errno.EACCES, cwd)


class _Plumbing:
    """The descriptors of a process to come: its own ends, and the ends that go to the mock."""

    def __init__(self) -> None:
        self.actions: list[tuple[Any, ...]] = []
        self.outer: dict[str, int] = {}
        self._inner: list[int] = []

    def add_pipes(self, stdin: bool) -> None:
        if stdin:
            self._add("stdin", 0, *reversed(os.pipe()))
        else:
            self.actions.append((os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0))
        self._add("stdout", 1, *os.pipe())
        self._add("stderr", 2, *os.pipe())

    def add_terminal(self, columns: int, rows: int) -> None:
        self.outer["pty"], slave = os.openpty()
        self._inner.append(slave)
        resize_terminal(self.outer["pty"], columns, rows)
        self.actions += [(os.POSIX_SPAWN_DUP2, slave, number) for number in range(3)]

    def add_channel(self) -> None:
        self._add("channel", _CHANNEL_DESCRIPTOR, *(end.detach() for end in socket.socketpair()))

    def close(self) -> None:
        for descriptor in [*self._inner, *self.outer.values()]:
            os.close(descriptor)

    def _add(self, name: str, number: int, outer: int, inner: int) -> None:
        self.outer[name] = outer
        self._inner.append(inner)
        self.actions.append((os.POSIX_SPAWN_DUP2, inner, number))


class Children:
    def __init__(self, root: Root, host_bin: str) -> None:
        """The wrappers come from `host_bin`, whichever utilities the image has."""
        self._root = root
        self._host_bin = host_bin
        self._callers: dict[int, socket.socket] = {}
        self._changed = threading.Condition()
        self._started = 0
        self._held = False
        threading.Thread(target=self._reap_forever, daemon=True).start()

    def spawn(self, caller: socket.socket, command: wire.Message) -> None:
        """Sends the caller the pid and descriptors now, and the exit status later."""
        with contextlib.closing(_Plumbing()) as plumbing:
            if command["terminal"]:
                plumbing.add_terminal(*command["terminal"])
            else:
                plumbing.add_pipes(command["stdin"])
            if command["channel"]:
                plumbing.add_channel()
            with self._changed:
                self._changed.wait_for(lambda: not self._held)
                pid = self._start(command, plumbing)
                self._callers[pid] = caller.dup()
                self._started += 1
                self._changed.notify_all()
                started = {"pid": pid, "descriptors": list(plumbing.outer)}
                wire.send(caller, {"result": started}, list(plumbing.outer.values()))

    def send_signal(self, pid: int, number: int, group: bool) -> None:
        with self._changed, contextlib.suppress(ProcessLookupError):
            if pid in self._callers:
                os.kill(-pid if group else pid, number)

    def hold(self, held: bool) -> None:
        """While they are held, no new process starts."""
        with self._changed:
            self._held = held
            self._changed.notify_all()

    def _start(self, command: wire.Message, plumbing: _Plumbing) -> int:
        cwd = self._root.real(command["cwd"])
        _check_folder(cwd, command)
        argv = _wrappers(command, cwd, self._host_bin) + command["argv"]
        return os.posix_spawn(
            argv[0],
            argv,
            {"HOME": self._root.real(command["home"]), "PWD": cwd, **command["env"]},
            file_actions=plumbing.actions,
            setsigdef=signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP},
        )

    def _reap_forever(self) -> None:
        while True:
            started = self._started
            try:
                self._report(*os.wait())
            except ChildProcessError:
                with self._changed:
                    if self._started == started:
                        self._changed.wait()

    def _report(self, pid: int, status: int) -> None:
        with self._changed:
            caller = self._callers.pop(pid, None)
        if caller:
            with caller, contextlib.suppress(OSError):
                wire.send(caller, {"result": os.waitstatus_to_exitcode(status)})
