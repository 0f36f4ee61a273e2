"""The system calls for confinement that Python has no functions for."""

import ctypes
import fcntl
import os
import socket
import struct

READ_ONLY, REMOUNT, BIND, RECURSIVE, PRIVATE = 0x1, 0x20, 0x1000, 0x4000, 0x40000

_NEW_NAMESPACES = {
    "mounts": 0x00020000,
    "host name": 0x04000000,
    "IPC": 0x08000000,
    "users": 0x10000000,
    "pids": 0x20000000,
    "network": 0x40000000,
}
_MNT_DETACH = 2
_PR_SET_DUMPABLE, _PR_CAPBSET_DROP, _CAP_SYS_ADMIN = 4, 24, 21
_SIOCSIFFLAGS, _IFF_UP = 0x8914, 1

_libc = ctypes.CDLL(None, use_errno=True)


def unshare_all() -> None:
    _call("unshare", sum(_NEW_NAMESPACES.values()))


def mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    _call("mount", source, target, kind, flags, options)


def pivot_here() -> None:
    """Makes the working folder the root. The old root stays mounted until it is detached."""
    _call("pivot_root", ".", ".")


def detach_here() -> None:
    _call("umount2", ".", _MNT_DETACH)


def keep_own_proc_files() -> None:
    """A change of uid hands a process's files in /proc to the host's root. This undoes that."""
    _call("prctl", _PR_SET_DUMPABLE, 1, 0, 0, 0)


def forbid_mounting() -> None:
    _call("prctl", _PR_CAPBSET_DROP, _CAP_SYS_ADMIN, 0, 0, 0)


def raise_loopback() -> None:
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, _SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", _IFF_UP))


def _call(name: str, *arguments: str | int) -> None:
    raw = [os.fsencode(one) if isinstance(one, str) else ctypes.c_ulong(one) for one in arguments]
    if getattr(_libc, name)(*raw):
        number = ctypes.get_errno()
        raise OSError(number, f"{name}{arguments}: {os.strerror(number)}")
