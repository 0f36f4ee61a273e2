"""Watches a folder with inotify."""

import contextlib
import ctypes
import errno
import os
import struct
from collections.abc import Iterator

from .files import describe
from .root import Root, failure
from .wire import Message

_EVENT_HEAD = struct.Struct("iIII")
_IN_ISDIR = 0x40000000
_TYPES = {
    0x002: "EVENT_TYPE_WRITE",  # IN_MODIFY
    0x004: "EVENT_TYPE_CHMOD",  # IN_ATTRIB
    0x040: "EVENT_TYPE_RENAME",  # IN_MOVED_FROM
    0x080: "EVENT_TYPE_CREATE",  # IN_MOVED_TO
    0x100: "EVENT_TYPE_CREATE",  # IN_CREATE
    0x200: "EVENT_TYPE_REMOVE",  # IN_DELETE
    0x400: "EVENT_TYPE_REMOVE",  # IN_DELETE_SELF
    0x800: "EVENT_TYPE_RENAME",  # IN_MOVE_SELF
}
_TYPES_WITH_ENTRY = ("EVENT_TYPE_CREATE", "EVENT_TYPE_WRITE", "EVENT_TYPE_CHMOD")

_libc = ctypes.CDLL(None, use_errno=True)


class Watch:
    def __init__(self, root: Root, path: str, recursive: bool, include_entry: bool) -> None:
        if not os.path.isdir(real := root.real(path)):
            raise failure(errno.ENOTDIR if os.path.exists(real) else errno.ENOENT, path)
        self._root = root
        self._path = path
        self._recursive = recursive
        self._include_entry = include_entry
        self._folders: dict[int, str] = {}
        self._inotify = self._checked(_libc.inotify_init1(os.O_CLOEXEC))
        self._add(".")

    def fileno(self) -> int:
        return self._inotify

    def close(self) -> None:
        os.close(self._inotify)

    def read(self) -> Iterator[Message]:
        """Yields the fields of a FilesystemEvent for each change that is waiting."""
        data = os.read(self._inotify, 1 << 16)
        offset = 0
        while offset < len(data):
            watch, mask, _, size = _EVENT_HEAD.unpack_from(data, offset)
            offset += _EVENT_HEAD.size + size
            name = os.fsdecode(data[offset - size : offset].rstrip(b"\0"))
            folder = self._folders.get(watch)
            # A subfolder's own changes are reported by its parent as well.
            if mask & ~_IN_ISDIR in _TYPES and folder and (name or folder == "."):
                yield self._event(os.path.normpath(os.path.join(folder, name)), mask)

    def _event(self, name: str, mask: int) -> Message:
        event: Message = {"name": name, "type": _TYPES[mask & ~_IN_ISDIR]}
        with contextlib.suppress(OSError):  # It may be gone already.
            if self._recursive and mask & _IN_ISDIR and event["type"] == "EVENT_TYPE_CREATE":
                self._add(name)
            if self._include_entry and event["type"] in _TYPES_WITH_ENTRY:
                event["entry"] = describe(self._root, os.path.join(self._path, name))
        return event

    def _add(self, folder: str) -> None:
        real = self._root.real(os.path.join(self._path, folder))
        watch = _libc.inotify_add_watch(self._inotify, os.fsencode(real), sum(_TYPES))
        self._folders[self._checked(watch)] = folder
        if self._recursive:
            for entry in list(os.scandir(real)):
                if entry.is_dir(follow_symlinks=False):
                    self._add(os.path.join(folder, entry.name))

    def _checked(self, result: int) -> int:
        if result < 0:
            raise failure(ctypes.get_errno(), self._path)
        return result
