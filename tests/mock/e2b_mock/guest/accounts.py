"""The accounts in a sandbox's password file."""

import contextlib
import errno
import os
import pwd
import stat
from typing import NamedTuple

from .root import Root

Owner = tuple[int, int]  # A uid and a gid.

SUDO_RULE = "{} ALL=(ALL:ALL) NOPASSWD: ALL\n"
_LONGEST_FILE = 1 << 20
_FIRST_UID, _NOBODY = 1000, 65534


class Account(NamedTuple):
    uid: int
    gid: int
    home: str


def parse(text: str) -> dict[str, Account]:
    accounts: dict[str, Account] = {}
    for line in text.splitlines():
        with contextlib.suppress(ValueError):
            name, _, uid, gid, _, home, _ = line.split(":")
            accounts.setdefault(name, Account(int(uid), int(gid), home))
    return accounts


def read(root: Root) -> dict[str, Account]:
    return parse(_text(root, "/etc/passwd"))


def find_owner(root: Root, text: str) -> Owner:
    """Reads `user` or `user:group`, by name or number. A lone user is its own group."""
    user, _, group = text.partition(":")
    return _number(root, "/etc/passwd", user), _number(root, "/etc/group", group or user)


def add(root: Root, user: str, may_sudo: bool) -> None:
    """The USER step of a template build."""
    accounts = read(root)
    if user not in accounts:
        uid = max([_FIRST_UID, *(one.uid + 1 for one in accounts.values() if one.uid < _NOBODY)])
        _append(root, "/etc/passwd", f"{user}:x:{uid}:{uid}::/home/{user}:/bin/bash\n")
        _append(root, "/etc/group", f"{user}:x:{uid}:\n")
    if may_sudo and root.has_owners:
        _append(root, "/etc/sudoers", SUDO_RULE.format(user))


def may_enter(folder: str, uid: int, gid: int) -> bool:
    """Tells, from inside a sandbox, whether the modes let the account all the way in."""
    if uid == 0:
        return True
    groups = os.getgrouplist(pwd.getpwuid(uid).pw_name, gid)
    while folder != "/":
        status = os.stat(folder)
        as_stranger = stat.S_IXGRP if status.st_gid in groups else stat.S_IXOTH
        if not status.st_mode & (stat.S_IXUSR if status.st_uid == uid else as_stranger):
            return False
        folder = os.path.dirname(folder)
    return True


def _number(root: Root, table: str, name: str) -> int:
    rows = (line.split(":") for line in _text(root, table).splitlines())
    number = next((row[2] for row in rows if len(row) > 2 and row[0] == name), name)
    if not number.isdecimal():
        raise OSError(errno.EINVAL, f"'{name}' is not in {table}")
    return int(number)


def _text(root: Root, path: str) -> str:
    """A command may have put anything there, a FIFO included."""
    try:
        with open(os.open(root.real(path), os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
            return os.fsdecode(file.read(_LONGEST_FILE) or b"")
    except OSError:
        return ""


def _append(root: Root, path: str, line: str) -> None:
    with open(root.real(path), "a") as file:
        file.write(line)
