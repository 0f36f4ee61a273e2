"""File operations, described as envd describes them."""

import contextlib
import errno
import grp
import os
import pwd
import stat
from collections.abc import Iterator

from .accounts import Owner
from .root import Root, failure, is_within
from .wire import Message

_METADATA_PREFIX = "user.e2b."
_KINDS = {stat.S_IFREG: "FILE_TYPE_FILE", stat.S_IFDIR: "FILE_TYPE_DIRECTORY"}
_KIND_LETTERS = {
    stat.S_IFDIR: "d",
    stat.S_IFLNK: "L",
    stat.S_IFBLK: "D",
    stat.S_IFCHR: "Dc",
    stat.S_IFIFO: "p",
    stat.S_IFSOCK: "S",
}
_FLAG_LETTERS = {stat.S_ISUID: "u", stat.S_ISGID: "g", stat.S_ISVTX: "t"}


def describe(root: Root, path: str) -> Message:
    """Returns the fields of an EntryInfo. A link has its own size and its target's type."""
    real = root.real(path, follow=False)
    status = os.lstat(real)
    owner, group = _names(status) if root.has_owners else _likely_names(path)
    seconds, nanos = divmod(status.st_mtime_ns, 10**9)
    entry = {
        "name": os.path.basename(path.rstrip("/")) or "/",
        "path": path,
        "size": status.st_size,
        "permissions": _permissions(status.st_mode),
        "owner": owner,
        "group": group,
        "modified_time": {"seconds": seconds, "nanos": nanos},
    }
    return entry | (_link_fields(root, path) if stat.S_ISLNK(status.st_mode) else _fields(real))


def list_folder(root: Root, path: str, depth: int) -> list[Message]:
    return list(_walk(root, path, depth))


def make_folder(root: Root, path: str, owner: Owner | None) -> Message:
    real = root.real(path)
    if os.path.exists(real):
        raise failure(errno.EEXIST if os.path.isdir(real) else errno.ENOTDIR, path)
    make_folders(real, owner)
    return describe(root, path)


def make_folders(real: str, owner: Owner | None) -> None:
    """Makes the folder and its missing parents, and gives the owner those that it made."""
    if os.path.isdir(real):
        return
    make_folders(os.path.dirname(real), owner)
    try:
        os.mkdir(real, 0o755)
    except FileExistsError:
        if not os.path.isdir(real):
            raise failure(errno.ENOTDIR, real) from None
    else:
        give(real, owner)


def give(real: str, owner: Owner | None) -> None:
    if owner:
        os.lchown(real, *owner)


def move(root: Root, source: str, destination: str, owner: Owner | None) -> Message:
    target = root.real(destination, follow=False)
    make_folders(os.path.dirname(target), owner)
    os.rename(root.real(source, follow=False), target)
    return describe(root, destination)


def remove(root: Root, path: str) -> None:
    if root.resolve(path, follow=False) == "/":
        raise failure(errno.EBUSY, path)
    with contextlib.suppress(FileNotFoundError):
        remove_tree(root.real(path, follow=False))


def remove_tree(real: str) -> None:
    """Removes a file or a whole folder, as root could: whatever its modes say."""
    if os.path.islink(real) or not os.path.isdir(real):
        os.unlink(real)
        return
    if not os.access(real, os.R_OK | os.W_OK | os.X_OK):
        os.chmod(real, stat.S_IRWXU)
    for name in os.listdir(real):
        remove_tree(os.path.join(real, name))
    os.rmdir(real)


def open_to_read(root: Root, path: str) -> int:
    return open_regardless(root.real(path), os.O_RDONLY)


def open_to_write(root: Root, path: str, metadata: dict[str, str], owner: Owner | None) -> int:
    """Truncates the file in place, and gives it to the owner whoever had it before."""
    real = root.real(path)
    make_folders(os.path.dirname(real), owner)
    with _accessible(real, os.R_OK | os.W_OK):
        descriptor = open_regardless(real, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        try:
            _replace_metadata(real, metadata)
            if os.path.isfile(real):  # The devices are the host's.
                give(real, owner)
        except OSError:
            os.close(descriptor)
            raise
    return descriptor


def open_regardless(real: str, flags: int) -> int:
    """Opens a file whatever its mode says, and without waiting if it is a FIFO."""
    if os.path.isdir(real):
        raise failure(errno.EISDIR, real)
    with _accessible(real, os.W_OK if flags & os.O_WRONLY else os.R_OK):
        return os.open(real, flags | os.O_NONBLOCK | os.O_NOCTTY, 0o644)


def compose(root: Root, sources: list[str], destination: str, owner: Owner | None) -> None:
    """Joins the sources into the destination, and then deletes them."""
    reals = [root.real(source) for source in sources]
    if root.real(destination) in reals:
        raise failure(errno.EINVAL, destination)
    for source, real in zip(sources, reals, strict=True):
        if not stat.S_ISREG(os.stat(real).st_mode):
            raise failure(errno.EISDIR, source)
    with open(open_to_write(root, destination, {}, owner), "wb") as joined:
        for source in sources:
            with open(open_to_read(root, source), "rb") as part:
                while block := part.read(1 << 20):
                    joined.write(block)
    for source in sources:
        remove(root, source)


@contextlib.contextmanager
def _accessible(real: str, needed: int) -> Iterator[None]:
    """envd transfers files as root. With one uid, the nearest thing is to lend the permission."""
    mode = os.stat(real).st_mode if os.path.isfile(real) else None
    if mode is None or os.access(real, needed):
        yield
        return
    with contextlib.suppress(OSError):
        os.chmod(real, mode | 0o600)
    try:
        yield
    finally:
        with contextlib.suppress(OSError):
            os.chmod(real, mode)


def _names(status: os.stat_result) -> tuple[str, str]:
    owner, group = str(status.st_uid), str(status.st_gid)
    with contextlib.suppress(KeyError):
        owner = pwd.getpwuid(status.st_uid).pw_name
    with contextlib.suppress(KeyError):
        group = grp.getgrgid(status.st_gid).gr_name
    return owner, group


def _likely_names(path: str) -> tuple[str, str]:
    return ("root", "root") if is_within(path, "/root") else ("user", "user")


def _walk(root: Root, path: str, depth: int) -> Iterator[Message]:
    for name in sorted(os.listdir(root.real(path)), key=os.fsencode):
        child = os.path.join(path, name)
        with contextlib.suppress(FileNotFoundError):  # It went while we were listing.
            entry = describe(root, child)
            yield entry
            if depth > 1 and entry["permissions"].startswith("d"):
                yield from _walk(root, child, depth - 1)


def _fields(real: str) -> Message:
    mode = os.stat(real).st_mode
    return {
        "type": _KINDS.get(stat.S_IFMT(mode), "FILE_TYPE_UNSPECIFIED"),
        "mode": mode & 0o777,
        "metadata": _metadata(real),
    }


def _link_fields(root: Root, path: str) -> Message:
    try:
        return _fields(root.real(path)) | {"symlink_target": root.resolve(path)}
    except OSError:
        return {"symlink_target": path}


def _permissions(mode: int) -> str:
    """Spells a mode the way Go does."""
    letters = _KIND_LETTERS.get(stat.S_IFMT(mode), "")
    letters += "".join(letter for flag, letter in _FLAG_LETTERS.items() if mode & flag)
    return (letters or "-") + stat.filemode(mode & 0o777)[1:]


def _metadata(real: str) -> dict[str, str]:
    try:
        return {
            name.removeprefix(_METADATA_PREFIX): os.getxattr(real, name).decode(errors="replace")
            for name in os.listxattr(real)
            if name.startswith(_METADATA_PREFIX)
        }
    except OSError:
        return {}


def _replace_metadata(real: str, metadata: dict[str, str]) -> None:
    for key in _metadata(real):
        os.removexattr(real, _METADATA_PREFIX + key)
    for key, value in metadata.items():
        os.setxattr(real, _METADATA_PREFIX + key, os.fsencode(value))
