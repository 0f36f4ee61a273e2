"""The Filesystem service."""

import contextlib
import errno
from collections.abc import AsyncIterator, Iterator
from typing import Any

from ..errors import RpcError
from ..guest.wire import Message
from ..ids import short_id
from ..machine.channel import Channel
from ..machine.feed import Feed
from ..machine.watcher import Watcher
from ..web.routes import Routes
from .rpc import RpcCall

routes = Routes()

_CODES = {
    errno.ENOENT: "not_found",
    errno.EEXIST: "already_exists",
    errno.ENOTDIR: "invalid_argument",
    errno.EINVAL: "invalid_argument",
    errno.ELOOP: "failed_precondition",
}


@routes("POST /filesystem.Filesystem/Stat")
async def stat(rpc: RpcCall, request: Any) -> Message:
    return {"entry": _entry(rpc, await _ask(rpc, "describe", rpc.locate(request.path)))}


@routes("POST /filesystem.Filesystem/ListDir")
async def list_dir(rpc: RpcCall, request: Any) -> Message:
    entries = await _ask(rpc, "list_folder", rpc.locate(request.path), depth=request.depth)
    return {"entries": [_entry(rpc, entry) for entry in entries]}


@routes("POST /filesystem.Filesystem/MakeDir")
async def make_dir(rpc: RpcCall, request: Any) -> Message:
    entry = await _ask(rpc, "make_folder", rpc.locate(request.path), owner=rpc.user().owner)
    return {"entry": _entry(rpc, entry)}


@routes("POST /filesystem.Filesystem/Move")
async def move(rpc: RpcCall, request: Any) -> Message:
    source, destination = rpc.locate(request.source), rpc.locate(request.destination)
    owner = rpc.user().owner
    guest = await rpc.sandbox.machine.guest()
    try:
        entry = await guest.call("move", source=source, destination=destination, owner=owner)
    except OSError as error:
        code = "not_found" if error.errno == errno.ENOENT else "internal"
        raise RpcError(code, f"cannot move {source} to {destination}: {error.strerror}") from None
    return {"entry": _entry(rpc, entry)}


@routes("POST /filesystem.Filesystem/Remove")
async def remove(rpc: RpcCall, request: Any) -> Message:
    await _ask(rpc, "remove", rpc.locate(request.path))
    return {}


@routes("POST /filesystem.Filesystem/WatchDir")
async def watch_dir(rpc: RpcCall, request: Any) -> AsyncIterator[Message]:
    feed = Feed()
    feed.push({"start": {}})
    watcher = Watcher(await _watch(rpc, request), lambda event: feed.put({"filesystem": event}))
    rpc.call.cleanup.callback(watcher.close)
    return rpc.follow(feed)


@routes("POST /filesystem.Filesystem/CreateWatcher")
async def create_watcher(rpc: RpcCall, request: Any) -> Message:
    watcher_id = short_id("w")
    rpc.sandbox.memory.watchers[watcher_id] = Watcher(await _watch(rpc, request))
    return {"watcher_id": watcher_id}


@routes("POST /filesystem.Filesystem/GetWatcherEvents")
async def get_watcher_events(rpc: RpcCall, request: Any) -> Message:
    return {"events": _watcher(rpc, request.watcher_id).poll()}


@routes("POST /filesystem.Filesystem/RemoveWatcher")
async def remove_watcher(rpc: RpcCall, request: Any) -> Message:
    _watcher(rpc, request.watcher_id).close()
    del rpc.sandbox.memory.watchers[request.watcher_id]
    return {}


@contextlib.contextmanager
def _reporting(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        code = _CODES.get(error.errno or 0, "internal")
        raise RpcError(code, f"{path}: {str(error.strerror).lower()}") from None


async def _ask(rpc: RpcCall, name: str, path: str, **arguments: object) -> Any:
    guest = await rpc.sandbox.machine.guest()
    with _reporting(path):
        return await guest.call(name, path=path, **arguments)


async def _watch(rpc: RpcCall, request: Any) -> Channel:
    path = rpc.locate(request.path)
    guest = await rpc.sandbox.machine.guest()
    channel = await guest.begin(
        "watch",
        path=path,
        recursive=request.recursive and rpc.settings.envd_has("0.1.4"),
        include_entry=request.include_entry and rpc.settings.envd_has("0.6.3"),
    )
    with _reporting(path), contextlib.ExitStack() as on_failure:
        on_failure.callback(channel.close)
        await channel.result()
        on_failure.pop_all()
    return channel


def _watcher(rpc: RpcCall, watcher_id: str) -> Watcher:
    if watcher_id not in rpc.sandbox.memory.watchers:
        raise RpcError("not_found", f"watcher with id {watcher_id} not found")
    return rpc.sandbox.memory.watchers[watcher_id]


def _entry(rpc: RpcCall, entry: Message) -> Message:
    if rpc.call.header("user-agent") == "connect-python":
        return {name: entry[name] for name in ("name", "type", "path") if name in entry}
    if rpc.settings.marks_symlinks and "symlink_target" in entry:
        return entry | {"is_symlink": True}
    return entry
