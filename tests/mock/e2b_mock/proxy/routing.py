"""Finds the sandbox and port that a request is for, and lets it through or not."""

import re
from dataclasses import dataclass

from ..envd.signatures import is_signed_with
from ..errors import HttpError, PlainError
from ..state.sandbox import Sandbox
from ..web.call import Call

ENVD_PORT = 49983
INTERPRETER_PORT = 49999

_LEAST_SECONDS_AFTER_WAKING = 300
_SHARED_HOST = re.compile(r"(sandbox\..*|localhost|[0-9.]+|\[.*\])(:[0-9]+)?")


@dataclass(frozen=True)
class Destination:
    sandbox_id: str
    port: int


def destination_of(call: Call) -> Destination | None:
    """Returns nothing for a request that is not meant for a sandbox."""
    host = call.header("host").lower()
    sandbox_id, port = call.header("e2b-sandbox-id"), call.header("e2b-sandbox-port")
    if match := re.match(r"([0-9]+)-([^.:-]*)", host):
        port, sandbox_id = match.groups()
    elif not (sandbox_id or port):
        return _signer(call) if call.record.path == "/files" else None
    elif not _SHARED_HOST.fullmatch(host):
        raise PlainError(400, "Invalid host")
    if not re.fullmatch(r"[a-z0-9]+", sandbox_id):
        raise PlainError(400, "Invalid or missing sandbox ID")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise PlainError(400, "Invalid or missing sandbox port")
    return Destination(sandbox_id, int(port))


def let_through(call: Call, destination: Destination) -> None:
    """Attaches the call to its sandbox, or refuses it."""
    sandbox = call.world.fleet.live.get(destination.sandbox_id)
    if not sandbox or not _is_reachable(sandbox):
        raise _refusal(502, "The sandbox was not found", destination)
    needs_token = sandbox.traffic_token and destination.port != ENVD_PORT
    if needs_token and call.header("e2b-traffic-access-token") != sandbox.traffic_token:
        raise _refusal(403, "The traffic access token is missing or wrong", destination)
    if sandbox.state == "paused":
        _wake(call, sandbox, destination)
    call.sandbox = sandbox


def port_not_open(destination: Destination) -> HttpError:
    error = _refusal(502, "The sandbox is running but port is not open", destination)
    error.fields["port"] = destination.port
    return error


def _signer(call: Call) -> Destination:
    """With one URL for all sandboxes, a signed URL names its sandbox only by its signature."""
    for sandbox in reversed(call.world.fleet.live.values()):
        if is_signed_with(call, sandbox.envd_token):
            return Destination(sandbox.id, ENVD_PORT)
    raise HttpError(401, "the signature is missing, or is not that of any sandbox")


def _is_reachable(sandbox: Sandbox) -> bool:
    wakes_on_traffic = sandbox.config.auto_resume and sandbox.pause_mode == "full"
    return wakes_on_traffic or (sandbox.state == "running" and not sandbox.is_copying)


def _wake(call: Call, sandbox: Sandbox, destination: Destination) -> None:
    token = sandbox.envd_token
    has_token = call.header("x-access-token") == token or is_signed_with(call, token)
    if destination.port == ENVD_PORT and not has_token:
        raise _refusal(403, "The request may not resume the sandbox", destination)
    longest = call.world.settings.max_lifetime_seconds
    timeout = min(max(sandbox.config.timeout, _LEAST_SECONDS_AFTER_WAKING), longest)
    try:
        call.world.fleet.resume(sandbox, timeout)
    except HttpError as error:
        raise _refusal(error.status, error.message, destination) from None


def _refusal(status: int, message: str, destination: Destination) -> HttpError:
    return HttpError(status, message, fields={"sandboxId": destination.sandbox_id})
