"""Confines a sandbox that has real accounts.

bubblewrap cannot: it maps one uid, and forbids the set-uid programs that sudo is one of.
"""

import os
import socket
import stat
import sys

from . import kernel_calls
from .kernel_calls import BIND, PRIVATE, READ_ONLY, RECURSIVE, REMOUNT, mount

_DEVICES = ("full", "null", "random", "tty", "urandom", "zero")
_DEVICE_LINKS = {
    "fd": "/proc/self/fd",
    "ptmx": "pts/ptmx",
    "stdin": "fd/0",
    "stdout": "fd/1",
    "stderr": "fd/2",
}
# A remount has to repeat these. They have the same values for statvfs and for mount.
_LOCKED_FLAGS = os.ST_NOSUID | os.ST_NODEV | os.ST_NOEXEC

Paths = dict[str, str]  # From inside to outside.


def enter(disk: str, id_map: str, read_only: Paths, writable: Paths, own: Paths) -> None:
    """Returns in a child that is pid 1 and root. The `own` files are copied in as root's."""
    try:
        _unshare(id_map)
        if child := os.fork():
            os.close(0)
            os._exit(1 if os.waitpid(child, 0)[1] else 0)
        os.setsid()
        os.umask(0o022)
        _build_root(disk, read_only, writable, own)
        socket.sethostname("e2b")
        kernel_calls.raise_loopback()
        kernel_calls.forbid_mounting()  # Or root could make the host's programs writable.
    except OSError as error:
        sys.exit(f"cannot confine a sandbox with real accounts: {error}")


def _unshare(id_map: str) -> None:
    """Only a process that stays outside may map more than one id."""
    reader, writer = os.pipe()
    if not (mapper := os.fork()):
        os.close(writer)
        if os.read(reader, 1):
            _write_maps(os.getppid(), id_map)
        os._exit(0)
    kernel_calls.unshare_all()
    os.write(writer, b".")
    if os.waitpid(mapper, 0)[1]:
        sys.exit(1)  # It has given the reason.
    os.close(reader)
    os.close(writer)


def _write_maps(pid: int, id_map: str) -> None:
    for name in ("uid_map", "gid_map"):
        with open(f"/proc/{pid}/{name}", "wb", buffering=0) as file:
            file.write(id_map.encode())


def _build_root(disk: str, read_only: Paths, writable: Paths, own: Paths) -> None:
    mount("", "/", flags=RECURSIVE | PRIVATE)
    devices = {f"/dev/{name}": f"/dev/{name}" for name in _DEVICES}
    # They are opened first, because the sandbox's root may not enter the mock's folders.
    outside = {"/", disk, *(devices | read_only | writable | own).values()}
    handles = {path: os.open(path, os.O_PATH) for path in outside}
    source = {path: f"/proc/self/fd/{handle}" for path, handle in handles.items()}
    _become_root()
    _pivot_to(source[disk])
    _mount_new("proc", "/proc")
    _make_dev()
    for inside, path in (devices | read_only | dict(sorted(writable.items()))).items():
        _bind(source[path], inside, inside in read_only)
    _copy_in({inside: source[path] for inside, path in own.items()})
    os.fchdir(handles["/"])
    kernel_calls.detach_here()
    os.chdir("/")
    for handle in handles.values():
        os.close(handle)


def _become_root() -> None:
    os.setgroups([])
    os.setresgid(0, 0, 0)
    os.setresuid(0, 0, 0)
    kernel_calls.keep_own_proc_files()


def _pivot_to(folder: str) -> None:
    """From here on, a link on the sandbox's disk cannot lead a mount out of it."""
    mount(folder, "/tmp", flags=BIND)
    os.chdir("/tmp")
    kernel_calls.pivot_here()


def _mount_new(kind: str, folder: str, options: str = "") -> None:
    os.makedirs(folder, exist_ok=True)
    mount(kind, folder, kind, options=options)


def _make_dev() -> None:
    _mount_new("tmpfs", "/dev", "mode=755")
    _mount_new("tmpfs", "/dev/shm", "mode=1777")
    _mount_new("devpts", "/dev/pts", "newinstance,ptmxmode=666,mode=620")
    for name, target in _DEVICE_LINKS.items():
        os.symlink(target, f"/dev/{name}")


def _bind(source: str, target: str, is_read_only: bool) -> None:
    if os.path.isdir(source):
        os.makedirs(target, exist_ok=True)
    elif not os.path.exists(target):
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.mknod(target, stat.S_IFREG | 0o644)
    mount(source, target, flags=BIND | RECURSIVE)
    if is_read_only:
        kept = os.statvfs(target).f_flag & _LOCKED_FLAGS
        mount("", target, flags=REMOUNT | BIND | READ_ONLY | kept)


def _copy_in(files: Paths) -> None:
    """They go into memory, where set-uid bits count however the host's disk is mounted."""
    for folder in {os.path.dirname(inside) for inside in files}:
        _mount_new("tmpfs", folder, "mode=755")
    for inside, source in files.items():
        with open(source, "rb") as original, open(inside, "wb") as copy:
            copy.write(original.read())
        os.chmod(inside, 0o4755 if os.path.basename(inside) == "sudo" else 0o755)
