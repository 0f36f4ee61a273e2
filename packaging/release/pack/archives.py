"""Archives whose bytes depend only on the files in them."""

import gzip
import hashlib
import io
import json
import os
import stat
import tarfile
import time
import zipfile
from pathlib import Path
from typing import NamedTuple

# A zip file has no date before 1980.
_DATE = max(int(os.environ.get("SOURCE_DATE_EPOCH", "0")), 315532800)


class File(NamedTuple):
    data: bytes
    mode: int = 0o644


Files = dict[str, File]


def read(path: Path) -> File:
    return File(path.read_bytes(), 0o755 if path.stat().st_mode & stat.S_IXUSR else 0o644)


def checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def as_json(value: object) -> File:
    return File(json.dumps(value, indent=2).encode() + b"\n")


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": file for name, file in files.items()}


def write_tar(path: Path, files: Files) -> None:
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as archive:
        for name, file in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size, entry.mode, entry.mtime = len(file.data), file.mode, _DATE
            archive.addfile(entry, io.BytesIO(file.data))
    path.write_bytes(gzip.compress(plain.getvalue(), compresslevel=6, mtime=0))


def write_zip(path: Path, files: Files) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, file in sorted(files.items()):
            entry = zipfile.ZipInfo(name, time.gmtime(_DATE)[:6])
            entry.external_attr = (stat.S_IFREG | file.mode) << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
