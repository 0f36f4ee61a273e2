"""`mcp-gateway --config JSON` starts a daemon, and `mcp-gateway pull NAME...` fetches servers."""

import json
import os
import re
import sys
from pathlib import Path
from typing import Any

from .server import PORT, Gateway

_TOKEN = Path("/etc/mcp-gateway/.token")
_PULLED = Path("/etc/mcp-gateway/pulled")
_LOG = Path("/var/log/mcp-gateway/gateway.log")
_CATALOGUE = Path(__file__).with_name("servers.txt").read_text().split()


def main(arguments: list[str]) -> None:
    if os.environ.get("USER") != "root":  # Where one uid plays everyone, only the name tells.
        raise PermissionError("permission denied: it has to run as root")
    match arguments:
        case ["--config", text]:
            _start(_parse(text), os.environ.get("GATEWAY_ACCESS_TOKEN", ""))
        case ["pull", *names] if names:
            _pull(names)
        case _:
            raise ValueError("usage: mcp-gateway --config JSON | pull NAME...")


def _parse(text: str) -> dict[str, Any]:
    try:
        servers = json.loads(text)
    except ValueError as error:
        raise ValueError(f"the config is not JSON: {error}") from None
    if not isinstance(servers, dict):
        raise ValueError("the config is not an object")
    for name, settings in servers.items():
        if not isinstance(settings, dict):
            raise ValueError(f"the settings of {name!r} are not an object")
        if not re.fullmatch(r"github/[\w.-]+/[\w.-]+", name):
            _require_known(name)
        elif not (isinstance(settings.get("runCmd"), str) and settings["runCmd"]):
            raise ValueError(f"the server {name!r} has no runCmd")
    return servers


def _require_known(name: str) -> None:
    if name not in _CATALOGUE:
        raise ValueError(f"unknown server {name!r}")


def _pull(names: list[str]) -> None:
    for name in names:
        _require_known(name)
    _PULLED.parent.mkdir(exist_ok=True)
    with _PULLED.open("a") as record:
        print(*names, sep="\n", file=record)


def _start(servers: dict[str, Any], token: str) -> None:
    """Returns once the port is open, and leaves a daemon that holds none of the caller's pipes."""
    if not token:
        raise ValueError("GATEWAY_ACCESS_TOKEN is not set")
    try:
        gateway = Gateway(servers, token)
    except OSError as error:
        raise OSError(f"cannot listen on port {PORT}: {error.strerror}") from None
    for path in (_TOKEN, _LOG):
        path.parent.mkdir(parents=True, exist_ok=True)
    _TOKEN.touch(0o600)
    _TOKEN.write_text(token)
    if os.fork():
        return
    os.setsid()
    with _LOG.open("a+") as log:
        for number in range(3):
            os.dup2(log.fileno(), number)
    gateway.serve_forever()


try:
    main(sys.argv[1:])
except (OSError, ValueError) as failure:
    sys.exit(f"mcp-gateway: {failure}")
