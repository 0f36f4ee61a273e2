"""Making, finding and deleting volumes."""

import asyncio

from ..errors import HttpError
from ..machine.workspace import discard
from ..state.volumes import Volume
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes

routes = Routes()


@routes("POST /volumes")
async def create(call: Call) -> Reply:
    world, name = call.world, call.body["name"]
    if any(volume.name == name for volume in world.volumes.values()):
        raise HttpError(400, f"a volume named '{name}' already exists")
    volume = Volume(name, world.host.workspace.new_path("volume"))
    volume.folder.mkdir()
    world.volumes[volume.id] = volume
    return json_reply(_with_token(call, volume), 201)


@routes("GET /volumes")
async def list_volumes(call: Call) -> Reply:
    return json_reply(list(map(_describe, call.world.volumes.values())))


@routes("GET /volumes/{volumeID}")
async def get(call: Call, volume_id: str) -> Reply:
    return json_reply(_with_token(call, find(call, volume_id)))


@routes("DELETE /volumes/{volumeID}")
async def delete(call: Call, volume_id: str) -> Reply:
    volume = call.world.volumes.pop(find(call, volume_id).id)
    # The folder itself stays, because a sandbox that has not booted yet may still mount it.
    for entry in list(volume.folder.iterdir()):
        await asyncio.to_thread(discard, entry)
    return Reply(204)


def find(call: Call, volume_id: str) -> Volume:
    if volume_id not in call.world.volumes:
        raise HttpError(404, f"volume '{volume_id}' not found")
    return call.world.volumes[volume_id]


def _describe(volume: Volume) -> dict[str, str]:
    return {"volumeID": volume.id, "name": volume.name}


def _with_token(call: Call, volume: Volume) -> dict[str, str]:
    return _describe(volume) | {"token": volume.issue_token(call.world.clock.now())}
