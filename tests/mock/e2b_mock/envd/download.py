"""Downloads, with ranges and compression."""

import mimetypes
import os
import re
import stat
from email.utils import formatdate
from urllib.parse import quote

from ..errors import HttpError, PlainError
from ..machine.image import BOOT_ID
from ..web import transfer
from ..web.call import Call
from ..web.reply import TEXT, Reply
from ..web.routes import Routes
from .files import locate, reporting
from .signatures import check_access

routes = Routes()


@routes("GET /files")
async def download(call: Call) -> Reply:
    check_access(call)
    path = locate(call, call.parameters.get("path", ""))
    guest = await call.sandbox.machine.guest()
    with reporting(f"path '{path}'"):
        file = await guest.open("open_to_read", path=path)
        call.cleanup.callback(os.close, file)
        headers = _describe(path, head=os.pread(file, 512, 0))
    status = os.fstat(file)
    # A device has no end, and a file in /proc does not know its size.
    size = status.st_size or (None if stat.S_ISREG(status.st_mode) else 0)
    if _offers_gzip(call) and not call.header("range"):
        body = transfer.gzipped(transfer.blocks(file, 0, size))
        return Reply(200, headers | {"Content-Encoding": "gzip"}, body)
    headers |= {"Accept-Ranges": "bytes", "Last-Modified": formatdate(status.st_mtime, usegmt=True)}
    if not (size := _size_by_seeking(file, path)):
        return Reply(200, headers)
    part = _range(call.header("range"), size)
    if part:
        headers["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{size}"
    span = part or range(size)
    headers["Content-Length"] = str(len(span))
    return Reply(206 if part else 200, headers, transfer.blocks(file, span.start, len(span)))


def _size_by_seeking(file: int, path: str) -> int:
    """envd sends only as much as a seek to the end finds, which fails on much of /proc."""
    if os.path.normpath(path) == BOOT_ID:  # It is a plain file here, and is not on E2B.
        return 0
    try:
        return os.lseek(file, 0, os.SEEK_END)
    except OSError:
        raise PlainError(500, "seeker can't seek") from None


def _describe(path: str, head: bytes) -> dict[str, str]:
    name = os.fsencode(os.path.basename(path))
    is_plain = re.fullmatch(rb"[\w.+-]+", name)
    filename = f"filename={name.decode()}" if is_plain else f"filename*=utf-8''{quote(name)}"
    is_binary = re.search(rb"[\x00-\x08\x0e-\x1a]", head)
    kind = mimetypes.guess_type(path)[0] or ("application/octet-stream" if is_binary else TEXT)
    if kind.startswith("text/") and kind != TEXT:
        kind += "; charset=utf-8"
    return {"Content-Type": kind, "Content-Disposition": f"inline; {filename}"}


def _offers_gzip(call: Call) -> bool:
    offers = [offer.replace(" ", "") for offer in call.header("accept-encoding").lower().split(",")]
    wanted = {offer.partition(";")[0]: not re.search(r";q=0(\.0*)?$", offer) for offer in offers}
    if wanted.get("gzip"):
        return True
    if not wanted.get("identity", wanted.get("*", True)):
        raise HttpError(406, "the only encodings are identity and gzip")
    return False


def _range(header: str, size: int) -> range | None:
    """Several ranges at once are answered with the whole file, as HTTP allows."""
    if not header or "," in header:
        return None
    span = range(0)
    if match := re.fullmatch(r"bytes=([0-9]{1,19})-([0-9]{0,19})", header):
        span = range(int(match[1]), min(int(match[2] or size) + 1, size))
    elif match := re.fullmatch(r"bytes=-([0-9]{1,19})", header):
        span = range(max(size - int(match[1]), 0), size)
    if not span:
        raise PlainError(416, "invalid range", headers={"Content-Range": f"bytes */{size}"})
    return span
