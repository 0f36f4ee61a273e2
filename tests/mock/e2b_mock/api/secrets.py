"""Secrets."""

from ..clock import format_time
from ..errors import HttpError
from ..state.world import Secret
from ..web.call import Call
from ..web.reply import Reply, json_reply
from ..web.routes import Routes
from .paging import requested_page

routes = Routes()


@routes("POST /secrets")
async def create(call: Call) -> Reply:
    world, name, now = call.world, call.body["name"].lower(), call.world.clock.now()
    if name.startswith("sec_"):
        raise HttpError(400, "a name cannot begin with sec_")
    secret = Secret(name, _metadata(call, {}), now, now)
    if any(one.name == name for one in world.secrets.values()):
        raise HttpError(409, f"a secret named '{name}' already exists")
    if len(world.secrets) >= world.settings.max_secrets:
        fields = {"error_code": "secret_limit_reached"}
        raise HttpError(409, "the project has reached its limit of secrets", fields=fields)
    world.secrets[secret.id] = secret
    return json_reply(_describe(secret), 201)


@routes("GET /secrets")
async def list_secrets(call: Call) -> Reply:
    secrets = call.world.secrets.values()
    return requested_page(call, secrets, lambda one: (one.created_at, one.id)).as_array(_describe)


@routes("GET /secrets/{secretID}")
async def get(call: Call, id_or_name: str) -> Reply:
    return json_reply(_describe(_find(call, id_or_name)))


@routes("POST /secrets/{secretID}")
async def update(call: Call, id_or_name: str) -> Reply:
    secret = _find(call, id_or_name)
    secret.metadata = _metadata(call, secret.metadata)
    secret.version += 1
    secret.updated_at = call.world.clock.now()
    return json_reply(_describe(secret))


@routes("DELETE /secrets/{secretID}")
async def delete(call: Call, id_or_name: str) -> Reply:
    del call.world.secrets[_find(call, id_or_name).id]
    return Reply(204)


def _find(call: Call, id_or_name: str) -> Secret:
    for secret in call.world.secrets.values():
        if id_or_name.lower() in (secret.id, secret.name):
            return secret
    raise HttpError(404, f"secret '{id_or_name}' not found")


def _metadata(call: Call, otherwise: dict[str, str]) -> dict[str, str]:
    metadata: dict[str, str] = call.body.get("metadata", otherwise)
    sizes = [[len(text.encode(errors="replace")) for text in pair] for pair in metadata.items()]
    total = sum(key + value for key, value in sizes)
    if total > 8192 or any(key > 128 or value > 1024 for key, value in sizes):
        raise HttpError(400, "metadata allows 128 bytes to a key, 1024 to a value and 8192 in all")
    return metadata


def _describe(secret: Secret) -> dict[str, object]:
    return {
        "secretID": secret.id,
        "name": secret.name,
        "currentVersion": secret.version,
        "metadata": secret.metadata,
        "createdAt": format_time(secret.created_at),
        "updatedAt": format_time(secret.updated_at),
    }
