"""Links for the archives of COPY steps, and the object store that they lead to."""

import hmac
import os

from ..errors import PlainError
from ..machine.workspace import discard
from ..web import transfer
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes

routes = Routes()

PREFIX = "/_mock/uploads/"
# Some stores demand a header, so a client has to pass on those that come with the link.
_HEADER, _HEADER_VALUE = "x-mock-blob-type", "archive"


@routes("GET /templates/{templateID}/files/{hash}")
async def link(call: Call, name: str, files_hash: str) -> Reply:
    call.world.templates.get_own(name)
    url = f"{call.world.url}{PREFIX}{files_hash}?signature={_signature(call, files_hash)}"
    present = files_hash in call.world.uploads
    return json_reply({"present": present, "url": url, "headers": {_HEADER: _HEADER_VALUE}}, 201)


async def receive(call: Call) -> Reply:
    files_hash = call.record.path.removeprefix(PREFIX)
    _check(call, files_hash)
    path = call.world.host.workspace.new_path("upload")
    try:
        await transfer.store(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), call.raw_chunks())
    except BaseException:
        discard(path)
        raise
    if files_hash in call.world.uploads:
        discard(call.world.uploads[files_hash])
    call.world.uploads[files_hash] = path
    return Reply(200)


def _check(call: Call, files_hash: str) -> None:
    if call.header("x-api-key"):
        call.record.blame_request("the API key was sent to the object store")
    if call.record.method != "PUT":
        raise PlainError(405, "the link takes PUT", headers={"Allow": "PUT"})
    if call.query_text("signature") != _signature(call, files_hash):
        raise PlainError(403, "the link's signature does not match")
    if call.world.settings.demands_upload_headers and call.header(_HEADER) != _HEADER_VALUE:
        raise PlainError(400, f"the header {_HEADER} that came with the link is missing")
    if not call.header("content-length"):
        raise PlainError(411, "the store needs a Content-Length, and takes no chunked body")


def _signature(call: Call, files_hash: str) -> str:
    message = files_hash.encode(errors="replace")
    return hmac.new(call.world.api_key.encode(), message, "sha256").hexdigest()
