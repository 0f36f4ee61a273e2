"""Starts the mock, keeps it up for as long as it is wanted, and cleans up."""

import argparse
import asyncio
import contextlib
import logging
import os
import resource
import secrets
import signal
import socket
import subprocess
import sys

from .configuration import Configuration
from .dispatch import Dispatcher
from .errors import HttpError, StartupError
from .machine.host import Host
from .machine.workspace import Workspace
from .settings import Settings
from .spec.catalogue import Catalogue
from .state.world import World

# Any other fatal signal ends the mock at once. The guests and the janitor then tidy up unasked.
_ORDERLY_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
_MOST_OPEN_FILES = 65536


def launch(options: argparse.Namespace) -> int:
    """Returns the exit status."""
    catalogue = Catalogue(options.spec)
    # aiohttp answers malformed HTTP with a 400 by itself, and would also print a traceback.
    logging.getLogger("aiohttp.server").disabled = True
    with _listen(options.port) as listener, contextlib.closing(Workspace()) as workspace:
        key = f"e2b_{secrets.token_hex(20)}"
        host = Host(workspace, options.unconfined)
        world = World(host, _configure(host, options), key, listener.getsockname()[1])
        return asyncio.run(_serve(world, catalogue, listener, getattr(options, "command", None)))


def _configure(host: Host, options: argparse.Namespace) -> Configuration:
    try:
        configuration = Configuration(host, options.profile, options.settings)
    except HttpError as error:
        raise StartupError(error.message) from None
    if options.settings.get("harsh") and "realAccounts" not in options.settings:
        _warn_of(host.obstacle_to(Settings(real_accounts=True)))
    return configuration


def _warn_of(obstacle: str | None) -> None:
    if obstacle:
        print(f"e2b-mock: going on, though {obstacle}", file=sys.stderr)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        raise StartupError(f"cannot listen on port {port}: {error}") from None


async def _serve(
    world: World, catalogue: Catalogue, listener: socket.socket, command: list[str] | None
) -> int:
    server = Dispatcher(world, catalogue).server
    listening = await server.listen(listener)
    try:
        return await (_run(command, world.variables()) if command else _stay(world.variables()))
    finally:
        listening.close()
        for call in list(server.calls.values()):
            call.hang_up()
        await world.shut_down()


async def _stay(variables: dict[str, str]) -> int:
    stop = asyncio.Event()
    for number in _ORDERLY_SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    _allow_many_files()
    print("".join(f"export {name}={value}\n" for name, value in variables.items()), end="")
    sys.stdout.flush()
    await stop.wait()
    return 0


async def _run(command: list[str], variables: dict[str, str]) -> int:
    loop = asyncio.get_running_loop()
    child: subprocess.Popen[bytes] | None = None
    changed = asyncio.Event()

    def pass_on(number: int) -> None:
        if child and not (number in (signal.SIGINT, signal.SIGQUIT) and _owns_terminal()):
            child.send_signal(number)

    for number in _ORDERLY_SIGNALS:
        loop.add_signal_handler(number, pass_on, number)
    loop.add_signal_handler(signal.SIGCHLD, changed.set)
    try:
        child = subprocess.Popen(command, env=os.environ | variables, close_fds=False)
    except OSError as error:
        print(f"e2b-mock: cannot run {command[0]}: {error.strerror}", file=sys.stderr)
        return 127 if isinstance(error, FileNotFoundError) else 126
    _allow_many_files()  # Only now, so that the command keeps the limit that its user set.
    while (status := child.poll()) is None:
        await changed.wait()
        changed.clear()
    return status if status >= 0 else 128 - status


def _owns_terminal() -> bool:
    """In the foreground, the command has had the keyboard's signal already."""
    try:
        with open("/dev/tty", "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False


def _allow_many_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _MOST_OPEN_FILES)), hard))
