"""A loopback server that answers from prepared replies, and compresses nothing.

It runs as a process of its own: `python -m slow.bench.server FOLDER WORKLOAD`. It prints its port,
and stops when its standard input closes.
"""

import asyncio
import json
import socket
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import web

from .digest import Digest
from .replies import START, ApiReplies, EnvdReplies
from .workload import MIB, Json, Workload, digest_of

Handler = Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]


def _json(body: bytes, headers: dict[str, str] | None = None) -> web.Response:
    return web.Response(body=body, content_type="application/json", headers=headers)


class Server:
    def __init__(self, folder: Path, workload: Workload) -> None:
        self._folder = folder
        self._workload = workload
        self._api = ApiReplies(workload)
        self._envd = {codec: EnvdReplies(codec) for codec in ("proto", "json")}
        self._released = asyncio.Event()
        self._recording: list[Json] | None = None
        self._routes: dict[str, Handler] = {
            **dict.fromkeys(self._envd["json"].unary, self._unary),
            START: self._start,
            "/files": self._transfer,
            "/v2/sandboxes": self._list,
            "/bench/record": self._record,
            "/bench/recorded": self._recorded,
            "/bench/release": self._release,
        }

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        response = await self._routes.get(request.path, self._describe)(request)
        if self._recording is not None and not request.path.startswith("/bench/"):
            self._recording.append(
                {
                    "target": request.path_qs,
                    "headers": dict(request.headers),
                    "body": (await request.read()).hex() if request.method == "POST" else None,
                    "reply_size": request.get("reply_size") or response.content_length or 0,
                }
            )
        return response

    def _envd_for(self, request: web.BaseRequest) -> EnvdReplies:
        return self._envd["json" if request.content_type.endswith("json") else "proto"]

    async def _describe(self, request: web.BaseRequest) -> web.StreamResponse:
        await request.read()
        return _json(self._api.detail) if "/sandboxes/" in request.path else web.HTTPNotFound()

    async def _list(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.query.get("state") == "running":
            return _json(self._api.running)
        page = int(request.query.get("nextToken", 0))
        has_more = page + 1 < len(self._api.pages)
        return _json(self._api.pages[page], {"X-Next-Token": str(page + 1)} if has_more else None)

    async def _unary(self, request: web.BaseRequest) -> web.StreamResponse:
        await request.read()
        body = self._envd_for(request).unary[request.path]
        return web.Response(body=body, content_type=request.content_type)

    async def _start(self, request: web.BaseRequest) -> web.StreamResponse:
        """`bench-print` prints, `bench-hold` runs until it is released, and the rest just end."""
        command, replies = await request.read(), self._envd_for(request)
        mib = self._workload.output_mib if b"bench-print" in command else 0
        pieces = [replies.started, *[replies.one_mib_of_output] * mib, replies.ended]
        request["reply_size"] = sum(map(len, pieces))
        released = self._released
        response = web.StreamResponse(headers={"Content-Type": request.content_type})
        await response.prepare(request)
        for piece in pieces[:-1]:
            await response.write(piece)
        if b"bench-hold" in command:
            await released.wait()
        await response.write_eof(pieces[-1])
        return response

    async def _transfer(self, request: web.BaseRequest) -> web.StreamResponse:
        """An upload has to be the same as the file of its name."""
        file = self._folder / Path(request.query["path"]).name
        if request.method == "GET":
            request["reply_size"] = file.stat().st_size
            return web.FileResponse(file)
        digest = Digest()
        async for chunk, _ in request.content.iter_chunks():
            digest.add(chunk)
        if digest.value != digest_of(file.stat().st_size // MIB):
            return web.HTTPBadRequest(text="the upload is not the file")
        return _json(self._api.uploaded)

    async def _record(self, _: web.BaseRequest) -> web.StreamResponse:
        self._recording = []
        return _json(b"null")

    async def _recorded(self, _: web.BaseRequest) -> web.StreamResponse:
        recording, self._recording = self._recording, None
        return web.json_response(recording)

    async def _release(self, _: web.BaseRequest) -> web.StreamResponse:
        self._released.set()
        self._released = asyncio.Event()
        return _json(b"null")


async def _serve(server: Server) -> None:
    loop = asyncio.get_running_loop()
    protocol = web.Server(server.answer, access_log=None, read_bufsize=1 << 20)
    listener = socket.create_server(("127.0.0.1", 0))
    await loop.create_server(protocol, sock=listener, backlog=socket.SOMAXCONN)
    print(listener.getsockname()[1], flush=True)
    await loop.run_in_executor(None, sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_serve(Server(Path(sys.argv[1]), Workload(**json.loads(sys.argv[2])))))
