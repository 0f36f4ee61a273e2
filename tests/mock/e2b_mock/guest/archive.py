"""The COPY step of a template build."""

import errno
import os
import re
import shutil
import tarfile

from .accounts import Owner, find_owner
from .files import give, make_folders, open_to_write, remove
from .root import Root, failure


def unpack(
    root: Root, archive: int, source: str, destination: str, mode: int | None, owner: str
) -> None:
    """Copies as Docker does: a file to the destination, and a folder's contents into it."""
    base = _fixed_part(source)
    ids = find_owner(root, owner) if root.has_owners else None
    into_folder = destination.endswith("/") or os.path.isdir(root.real(destination))
    try:
        with open(archive, "rb", closefd=False) as file, tarfile.open(fileobj=file) as tar:
            for member in tar:
                name = os.path.relpath(os.path.join("/", member.name), base)
                if name == "." and into_folder and not member.isdir():
                    name = os.path.basename(base)
                if name.split("/")[0] != "..":
                    _extract(root, tar, member, os.path.join(destination, name), mode, ids)
    except (tarfile.TarError, EOFError, KeyError) as error:
        raise OSError(errno.EINVAL, f"the upload is not a sound tar archive: {error}") from None


def _fixed_part(source: str) -> str:
    """Returns the source up to its first name with a wildcard, as an absolute path."""
    return os.path.normpath("/" + re.sub(r"[^/]*[*?\[{].*", "", source).lstrip("/"))


def _extract(
    root: Root,
    tar: tarfile.TarFile,
    member: tarfile.TarInfo,
    path: str,
    mode: int | None,
    owner: Owner | None,
) -> None:
    if member.issym():
        remove(root, path)
        link = root.real(path, follow=False)
        make_folders(os.path.dirname(link), owner)
        os.symlink(member.linkname, link)
        give(link, owner)
        return
    if member.isdir():
        make_folders(root.real(path), owner)
    elif content := tar.extractfile(member):
        with open(open_to_write(root, path, {}, owner), "wb") as file:
            shutil.copyfileobj(content, file)
    else:
        raise failure(errno.ENOTSUP, member.name)
    # Folders stay open to the one uid, which has to fill them.
    owner_bits = 0o700 if member.isdir() and not owner else 0
    os.chmod(root.real(path), (member.mode if mode is None else mode) | owner_bits)
