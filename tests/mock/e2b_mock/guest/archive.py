"""The COPY step of a template build."""

import errno
import os
import re
import shutil
import tarfile

from .files import open_to_write, remove
from .root import Root, failure


def unpack(root: Root, archive: int, source: str, destination: str, mode: int | None) -> None:
    """Copies as Docker does: a file to the destination, and a folder's contents into it."""
    base = _fixed_part(source)
    into_folder = destination.endswith("/") or os.path.isdir(root.real(destination))
    try:
        with open(archive, "rb", closefd=False) as file, tarfile.open(fileobj=file) as tar:
            for member in tar:
                name = os.path.relpath(os.path.join("/", member.name), base)
                if name == "." and into_folder and not member.isdir():
                    name = os.path.basename(base)
                if name.split("/")[0] != "..":
                    _extract(root, tar, member, os.path.join(destination, name), mode)
    except (tarfile.TarError, EOFError, KeyError) as error:
        raise OSError(errno.EINVAL, f"the upload is not a sound tar archive: {error}") from None


def _fixed_part(source: str) -> str:
    """Returns the source up to its first name with a wildcard, as an absolute path."""
    return os.path.normpath("/" + re.sub(r"[^/]*[*?\[{].*", "", source).lstrip("/"))


def _extract(
    root: Root, tar: tarfile.TarFile, member: tarfile.TarInfo, path: str, mode: int | None
) -> None:
    if member.issym():
        remove(root, path)
        link = root.real(path, follow=False)
        os.makedirs(os.path.dirname(link), exist_ok=True)
        os.symlink(member.linkname, link)
        return
    if member.isdir():
        os.makedirs(root.real(path), exist_ok=True)
    elif content := tar.extractfile(member):
        with open(open_to_write(root, path, {}), "wb") as file:
            shutil.copyfileobj(content, file)
    else:
        raise failure(errno.ENOTSUP, member.name)
    # Folders stay open to the one uid, which has to fill them.
    owner_bits = 0o700 if member.isdir() else 0
    os.chmod(root.real(path), (member.mode if mode is None else mode) | owner_bits)
