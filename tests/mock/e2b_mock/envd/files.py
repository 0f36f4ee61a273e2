"""Uploads, and the joining of uploaded parts."""

import contextlib
import errno
import os
from collections.abc import AsyncIterator

from ..errors import HttpError
from ..machine.machine import UnknownUserError
from ..web import transfer
from ..web.call import Call, inflated
from ..web.reader import Reader
from ..web.reply import TEXT, Reply, json_reply, present
from ..web.routes import Routes
from . import multipart
from .signatures import check_access
from .users import User

routes = Routes()

_METADATA_HEADER = "x-metadata-"
_MOST_METADATA_BYTES = 4096
_GZIP_MAGIC, _GZIP_HEAD_BYTES = b"\x1f\x8b\x08", 10
_STATUSES = {errno.ENOENT: 404, errno.EISDIR: 400, errno.EINVAL: 400, errno.ENOSPC: 507}


@routes("POST /files")
async def upload(call: Call) -> Reply:
    check_access(call)
    is_recent = call.world.settings.envd_has("0.5.7")
    if call.content_type == "multipart/form-data":
        entries = await _store_parts(call, await _body(call) if is_recent else call.raw_chunks())
    elif not is_recent:
        raise HttpError(500, "error parsing multipart form: the body is of another type")
    elif call.content_type == "application/octet-stream":
        if "path" not in call.parameters:
            raise HttpError(400, "a raw upload needs the path parameter")
        entries = [await _store(call, locate(call, call.parameters["path"]), await _body(call))]
    else:
        raise HttpError(400, f"unsupported content type: {call.content_type}")
    return json_reply(entries, headers={"Content-Type": TEXT})


@routes("POST /files/compose")
async def compose(call: Call) -> Reply:
    name = call.body.get("username")
    sources = [locate(call, path, name) for path in call.body["source_paths"]]
    if not sources or not call.body["destination"]:
        raise HttpError(400, "there must be a destination and at least one source")
    destination = locate(call, call.body["destination"], name)
    owner = _user(call, name).owner
    guest = await call.sandbox.machine.guest()
    with reporting("a source or the destination"):
        await guest.call("compose", sources=sources, destination=destination, owner=owner)
    return json_reply(_entry(destination, {}), headers={"Content-Type": "application/json"})


def locate(call: Call, path: str, username: str | None = None) -> str:
    try:
        return _user(call, username).locate(path)
    except ValueError as error:
        raise HttpError(400, str(error)) from None


def reporting(subject: str) -> contextlib.AbstractContextManager[None]:
    return transfer.reporting(subject, _STATUSES)


def _user(call: Call, username: str | None = None) -> User:
    try:
        return User(call, username or call.parameters.get("username"))
    except UnknownUserError as error:
        raise HttpError(401, str(error)) from None


async def _body(call: Call) -> AsyncIterator[bytes]:
    """Only a gzip body's head is checked before the file is emptied."""
    if call.header("content-encoding").lower() != "gzip":
        return call.chunks()
    reader, head = Reader(call.raw_chunks()), b""
    with contextlib.suppress(EOFError):
        head = await reader.exactly(_GZIP_HEAD_BYTES)
    if not head.startswith(_GZIP_MAGIC):
        raise HttpError(400, "the body is not gzip")
    return _inflated_or_500(head, reader)


async def _inflated_or_500(head: bytes, reader: Reader) -> AsyncIterator[bytes]:
    async def whole() -> AsyncIterator[bytes]:
        yield head
        async for chunk in reader.rest():
            yield chunk

    try:
        async for block in inflated(whole()):
            yield block
    except HttpError as error:
        raise HttpError(500, f"error writing file: {error.message}") from None


async def _store_parts(call: Call, chunks: AsyncIterator[bytes]) -> list[dict[str, object]]:
    entries: dict[str, dict[str, object]] = {}
    try:
        async for part in multipart.parts(call.header("content-type"), chunks):
            if part.name != "file":
                continue
            path = locate(call, call.parameters.get("path", part.filename))
            if path in entries:
                raise HttpError(400, f"two parts are for the one path {path}")
            entries[path] = await _store(call, path, part.content)
    except (ValueError, EOFError) as error:
        raise HttpError(400, f"malformed multipart body: {str(error) or 'it ends early'}") from None
    return list(entries.values())


async def _store(call: Call, path: str, chunks: AsyncIterator[bytes]) -> dict[str, object]:
    metadata, owner = _metadata(call), _user(call).owner
    guest = await call.sandbox.machine.guest()
    with reporting(path):
        file = await guest.open("open_to_write", path=path, metadata=metadata, owner=owner)
        await transfer.store(file, chunks)
    return _entry(path, metadata)


def _metadata(call: Call) -> dict[str, str]:
    metadata = {
        name.removeprefix(_METADATA_HEADER): value
        for name, value in call.record.headers.items()
        if name.startswith(_METADATA_HEADER) and call.world.settings.envd_has("0.6.2")
    }
    if sum(len(key) + len(value) for key, value in metadata.items()) > _MOST_METADATA_BYTES:
        raise HttpError(400, f"the metadata is larger than {_MOST_METADATA_BYTES} bytes")
    return metadata


def _entry(path: str, metadata: dict[str, str]) -> dict[str, object]:
    return present(name=os.path.basename(path), path=path, type="file", metadata=metadata or None)
