"""Every process that descends from the guest, however it has detached itself."""

import contextlib
import ctypes
import os
import signal
import time
from collections.abc import Iterator

from .wire import Message

_PR_SET_CHILD_SUBREAPER = 36
# Positions in /proc/PID/stat, counted from the field after the command's name.
_STATE, _PARENT, _TICKS, _RESIDENT_PAGES = 0, 1, slice(11, 15), 21


def adopt_orphans() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def descendants() -> list[int]:
    """Lists parents before their children."""
    children: dict[int, list[int]] = {}
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        if status := _status(pid):
            children.setdefault(int(status[_PARENT]), []).append(pid)
    found = [os.getpid()]
    for pid in found:
        found += children.pop(pid, [])
    return found[1:]


def freeze() -> list[int]:
    """Stops all that runs, parents first so that no shell sees its job stop. Returns the pids."""
    seen: set[int] = set()
    stopped = []
    while fresh := [pid for pid in descendants() if pid not in seen]:
        seen.update(fresh)
        for pid in filter(_is_running, fresh):
            _signal(pid, signal.SIGSTOP)
            _await_stop(pid)
            stopped.append(pid)
    return stopped


def thaw(pids: list[int]) -> None:
    for pid in reversed(pids):
        _signal(pid, signal.SIGCONT)


def kill() -> None:
    """Returns once the last of them has been reaped."""
    while pids := descendants():
        for pid in pids:
            _signal(pid, signal.SIGKILL)
        time.sleep(0.002)


def usage() -> Message:
    statuses = [status for pid in [os.getpid(), *descendants()] if (status := _status(pid))]
    ticks = sum(int(count) for status in statuses for count in status[_TICKS])
    pages = sum(int(status[_RESIDENT_PAGES]) for status in statuses)
    return {
        "cpu_seconds": ticks / os.sysconf("SC_CLK_TCK"),
        "memory_bytes": pages * os.sysconf("SC_PAGE_SIZE"),
    }


def open_files() -> Iterator[str]:
    for pid in descendants():
        with contextlib.suppress(OSError):
            for descriptor in os.listdir(f"/proc/{pid}/fd"):
                with contextlib.suppress(OSError):
                    yield os.readlink(f"/proc/{pid}/fd/{descriptor}")


def _status(pid: int) -> list[bytes]:
    try:
        with open(f"/proc/{pid}/stat", "rb", buffering=0) as file:
            return file.read().rpartition(b")")[2].split()
    except OSError:
        return []


def _is_running(pid: int) -> bool:
    status = _status(pid)
    return bool(status) and status[_STATE] not in b"TtZX"


def _await_stop(pid: int) -> None:
    deadline = time.monotonic() + 0.2  # One that waits in the kernel stops when it comes out.
    while _is_running(pid) and time.monotonic() < deadline:
        time.sleep(0.0005)


def _signal(pid: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.kill(pid, number)
