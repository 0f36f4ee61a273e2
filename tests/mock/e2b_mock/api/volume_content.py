"""The host that serves the files in volumes."""

import asyncio
import errno
import os
import stat
from collections.abc import Iterator, Mapping
from http import HTTPStatus
from pathlib import Path

from ..clock import format_time
from ..errors import HttpError
from ..guest.files import open_regardless, remove_tree
from ..guest.root import Root, failure
from ..spec.operation import Operation
from ..state.volumes import USUAL_OWNER
from ..web import transfer
from ..web.call import Call
from ..web.reply import Reply, json_reply, present
from ..web.routes import Handler, Routes
from ..web.service import Service
from .volumes import find

_routes = Routes()

_KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "directory", stat.S_IFLNK: "symlink"}
_FILE_MODE, _FOLDER_MODE = 0o666, 0o777
_STATUSES = {
    errno.ENOENT: 404,
    errno.EEXIST: 409,
    errno.ENOTDIR: 400,
    errno.EISDIR: 400,
    errno.EINVAL: 400,
    errno.ELOOP: 400,
    errno.ENAMETOOLONG: 400,
}


class _Files:
    """The volume and the path that a call names."""

    def __init__(self, call: Call, volume_id: str) -> None:
        self._volume = find(call, volume_id)
        self.root = Root(str(self._volume.folder))
        self.path = os.path.normpath("/" + call.parameters["path"].lstrip("/"))

    def real(self) -> str:
        return self.root.real(self.path)

    def describe(self, path: str) -> dict[str, object]:
        real = self.root.real(path, follow=False)
        status = os.lstat(real)
        uid, gid = self._volume.owner_of(status)
        return present(
            name=os.path.basename(path) or "/",
            type=_KINDS.get(stat.S_IFMT(status.st_mode), "unknown"),
            path=path,
            size=status.st_size,
            mode=stat.S_IMODE(status.st_mode),
            uid=uid,
            gid=gid,
            atime=format_time(status.st_atime),
            mtime=format_time(status.st_mtime),
            ctime=format_time(status.st_ctime),
            target=os.readlink(real) if stat.S_ISLNK(status.st_mode) else None,
        )

    def walk(self, path: str, depth: int) -> Iterator[dict[str, object]]:
        for name in sorted(os.listdir(self.root.real(path))):
            entry = self.describe(os.path.join(path, name))
            yield entry
            if depth > 1 and entry["type"] == "directory":
                yield from self.walk(os.path.join(path, name), depth - 1)

    def change(self, wanted: Mapping[str, int]) -> dict[str, object]:
        """Applies whichever of uid, gid and mode are given, and describes the result."""
        uid, gid = self._volume.owner_of(os.stat(self.real()))
        self._volume.set_owner(self.real(), (wanted.get("uid", uid), wanted.get("gid", gid)))
        if "mode" in wanted:
            # Set-id bits would lend the rights of whoever runs the mock.
            os.chmod(self.real(), wanted["mode"] & 0o1777)
        return self.describe(self.path)

    def make_parents(self, wanted: Mapping[str, int]) -> None:
        owner = wanted.get("uid", USUAL_OWNER[0]), wanted.get("gid", USUAL_OWNER[1])
        for folder in reversed(Path(self.real()).parents):
            if not os.path.lexists(folder):
                folder.mkdir()
                folder.chmod(_FOLDER_MODE)
                self._volume.set_owner(str(folder), owner)

    def created(self, wanted: Mapping[str, int], usual_mode: int) -> Reply:
        self._volume.set_owner(self.real(), USUAL_OWNER)  # Inodes are used again.
        return json_reply(self.change({"mode": usual_mode, **wanted}), 201)


@_routes("GET /volumecontent/{volumeID}/path")
async def describe(call: Call, volume_id: str) -> Reply:
    files = _Files(call, volume_id)
    return json_reply(files.describe(files.path))


@_routes("PATCH /volumecontent/{volumeID}/path")
async def change(call: Call, volume_id: str) -> Reply:
    return json_reply(_Files(call, volume_id).change(call.body))


@_routes("DELETE /volumecontent/{volumeID}/path")
async def remove(call: Call, volume_id: str) -> Reply:
    files = _Files(call, volume_id)
    if files.root.resolve(files.path, follow=False) == "/":
        raise HttpError(400, "the volume's root cannot be removed")
    await asyncio.to_thread(remove_tree, files.root.real(files.path, follow=False))
    return Reply(204)


@_routes("GET /volumecontent/{volumeID}/dir")
async def list_folder(call: Call, volume_id: str) -> Reply:
    files = _Files(call, volume_id)
    return json_reply(list(files.walk(files.path, call.parameters["depth"])))


@_routes("POST /volumecontent/{volumeID}/dir")
async def make_folder(call: Call, volume_id: str) -> Reply:
    files = _Files(call, volume_id)
    if call.parameters.get("force"):
        if os.path.isdir(files.real()):
            return json_reply(files.describe(files.path), 201)
        files.make_parents(call.parameters)
    os.mkdir(files.real())
    return files.created(call.parameters, _FOLDER_MODE)


@_routes("GET /volumecontent/{volumeID}/file")
async def read(call: Call, volume_id: str) -> Reply:
    file = open_regardless(_Files(call, volume_id).real(), os.O_RDONLY)
    call.cleanup.callback(os.close, file)
    size = os.fstat(file).st_size
    headers = {"Content-Type": "application/octet-stream", "Content-Length": str(size)}
    return Reply(200, headers, transfer.blocks(file, 0, size))


@_routes("PUT /volumecontent/{volumeID}/file")
async def write(call: Call, volume_id: str) -> Reply:
    files, chunks = _Files(call, volume_id), call.chunks()
    may_replace = call.parameters.get("force", not call.world.settings.volume_writes_need_force)
    if call.parameters.get("force"):
        files.make_parents(call.parameters)
    elif not may_replace and os.path.lexists(files.real()):
        raise failure(errno.EEXIST, files.path)
    flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    await transfer.store(open_regardless(files.real(), flags), chunks)
    return files.created(call.parameters, _FILE_MODE)


class VolumeContent(Service):
    routes = _routes

    def admit(self, call: Call) -> None:
        scheme, _, token = call.header("authorization").partition(" ")
        if scheme.lower() != "bearer":
            raise HttpError(401, "the volume's token is missing")
        volume = find(call, call.path_values["volumeID"]) if call.path_values else None
        if volume and not volume.accepts(token, call.world.clock.now()):
            raise HttpError(401, "the volume's token is wrong or has expired")

    async def invoke(self, call: Call, operation: Operation, handler: Handler) -> Reply:
        with transfer.reporting(call.parameters["path"], _STATUSES):
            return await super().invoke(call, operation, handler)

    def refuse(self, error: HttpError) -> Reply:
        code = HTTPStatus(error.status).name.lower()
        return json_reply({"code": code, "message": error.message}, error.status, error.headers)
