"""Runs a template's build steps in a machine of their own."""

import asyncio
import contextlib
import dataclasses
import os
import re
from collections.abc import Mapping
from typing import Any

from ..machine.channel import PeerGoneError
from ..machine.descriptor import Descriptor
from ..machine.host import CommandsRefusedError
from ..machine.image import Image, Startup
from ..machine.machine import Machine
from ..machine.process import Process
from ..tasks import in_background
from .logs import LogLine
from .templates import Build
from .world import World

_SECONDS_BETWEEN_CHECKS = 2
_SECONDS_TO_GET_READY = 600
_LONGEST_LOG_LINE = 1 << 16


class _StepError(Exception):
    """A step has failed, and with it the build."""


def start_build(world: World, build: Build, base: Image, recipe: Mapping[str, Any]) -> None:
    build.status, build.updated_at = "building", world.clock.now()
    base = base.under(world.settings)
    task = world.builders[build.id] = in_background(_Builder(world, build, base).run(recipe))
    task.add_done_callback(lambda _: world.builders.pop(build.id))


class _Builder:
    def __init__(self, world: World, build: Build, base: Image) -> None:
        self._world = world
        self._build = build
        self._machine = Machine(world.host, dataclasses.replace(base, startup=None))
        self._image = base
        self._step = "base"

    async def run(self, recipe: Mapping[str, Any]) -> None:
        status = "error"
        try:
            self._log(f"FROM {recipe.get('fromImage') or recipe['fromTemplate']}")
            for number, step in enumerate(recipe.get("steps", []), 1):
                self._step = str(number)
                await self._take(step)
            self._step = "finalize"
            self._build.image = await self._finalize(recipe)
            self._log("Build finished")
            status = "ready"
        except (_StepError, CommandsRefusedError, OSError, PeerGoneError) as error:
            self._build.failure = self._log(str(error) or "the build's sandbox ended", "error")
        finally:
            self._build.finish(status, self._world.clock.now())
            await self._machine.destroy()

    async def _take(self, step: Mapping[str, Any]) -> None:
        kind = step["type"].upper()
        arguments: list[str] = step.get("args", [])
        self._log(" ".join([kind, *arguments]).strip())
        if not arguments:
            raise _StepError(f"the {kind} step has no arguments")
        first, second, third, fourth = [*arguments, "", "", ""][:4]
        match kind:
            case "RUN":
                await self._run(first, user=second or self._image.user)
            case "COPY" | "ADD" if second:
                await self._copy(step.get("filesHash", ""), first, second, third, fourth)
            case "ENV" | "ARG" if len(arguments) % 2 == 0:
                self._set_variables(dict(zip(arguments[::2], arguments[1::2], strict=True)))
            case "WORKDIR":
                await self._set_workdir(first)
            case "USER" if re.fullmatch(r"\w[\w.-]*", first):
                await self._set_user(first, may_sudo=second == "true")
            case _:
                raise _StepError(f"{kind} with these arguments is not a valid step")

    async def _set_workdir(self, path: str) -> None:
        workdir = os.path.normpath(os.path.join(self._image.workdir or "/", path))
        await self._make_folder(workdir, self._image.user)
        self._image = dataclasses.replace(self._image, workdir=workdir)

    async def _set_user(self, user: str, may_sudo: bool) -> None:
        await (await self._machine.guest()).call("add_account", user=user, may_sudo=may_sudo)
        if (home := self._machine.account(user).home).startswith("/home/"):
            await self._make_folder(home, user)
        self._image = dataclasses.replace(self._image, user=user)

    async def _run(self, script: str, user: str) -> None:
        image = self._image
        command = self._machine.shell(script, user, image.workdir, image.build_env)
        with contextlib.closing(await self._machine.spawn(command)) as child:
            await asyncio.gather(*(self._log_output(*output) for output in child.outputs.items()))
            status = await child.wait()
        if status:
            raise _StepError(f"the command '{script}' failed: exit status {status}")

    async def _log_output(self, name: str, output: Descriptor) -> None:
        pending = b""
        while data := await output.read():
            *lines, pending = (pending + data).split(b"\n")
            if len(pending) > _LONGEST_LOG_LINE:
                lines, pending = [*lines, pending], b""
            for line in lines:
                self._log(f"[{name}]: {line.decode(errors='replace')}")
        if pending:
            self._log(f"[{name}]: {pending.decode(errors='replace')}")

    async def _copy(
        self, files_hash: str, source: str, destination: str, owner: str, mode: str
    ) -> None:
        if files_hash not in self._world.uploads:
            raise _StepError(f"the files for {source} have not been uploaded")
        if not re.fullmatch(r"[0-7]{0,4}", mode):
            raise _StepError(f"the mode {mode!r} is not octal")
        guest = await self._machine.guest()
        start = self._image.workdir or self._machine.account(self._image.user).home
        with self._world.uploads[files_hash].open("rb") as archive:
            await guest.call(
                "unpack",
                archive.fileno(),
                source=source,
                destination=os.path.join(start, destination),
                mode=int(mode, 8) if mode else None,
                owner=owner or self._image.user,
            )

    def _set_variables(self, variables: Mapping[str, str]) -> None:
        image = self._image
        # E2B works out each value in a fresh shell of root's.
        is_isolated = self._world.settings.isolates_build_env
        user, earlier = ("root", {}) if is_isolated else (image.user, image.build_env)
        shell = self._machine.command([], user, None, earlier)
        known = {"HOME": shell.home, **shell.env}

        def expanded(value: str) -> str:
            return re.sub(r"\$(?:(\w+)|\{(\w+)\})", lambda m: known.get(m[1] or m[2], ""), value)

        added = {name: expanded(value) for name, value in variables.items()}
        self._image = dataclasses.replace(image, build_env={**image.build_env, **added})

    async def _make_folder(self, path: str, user: str) -> None:
        owner = self._machine.owner(self._machine.account(user))
        with contextlib.suppress(FileExistsError):
            await (await self._machine.guest()).call("make_folder", path=path, owner=owner)

    async def _finalize(self, recipe: Mapping[str, Any]) -> Image:
        # The files are saved first, because each sandbox runs the start command again.
        image = dataclasses.replace(self._image, files=(await self._machine.capture()).files)
        start, ready = recipe.get("startCmd", ""), recipe.get("readyCmd", "")
        if not (start or ready):
            return image
        startup = Startup(start, ready or "sleep 20", image.user, image.workdir, image.build_env)
        self._log(f"Running the start command: {start}")
        await self._await_ready(startup)
        return dataclasses.replace(image, startup=startup)

    async def _await_ready(self, startup: Startup) -> None:
        clock, guest = self._world.clock, await self._machine.guest()
        command = self._machine.shell(startup.command, startup.user, startup.cwd, startup.env)
        started = Process(await guest.spawn(command)).ended
        deadline = clock.now() + _SECONDS_TO_GET_READY
        pause = 0.05
        while True:
            is_ready = await self._machine.is_ready(guest, startup)
            if started.done() and started.result():
                raise _StepError(f"the start command failed: exit status {started.result()}")
            if is_ready:
                return
            if clock.now() > deadline:
                raise _StepError("the ready command did not succeed within ten minutes")
            await clock.sleep(pause)
            pause = min(pause * 2, _SECONDS_BETWEEN_CHECKS)

    def _log(self, message: str, level: str = "info") -> LogLine:
        line = LogLine(self._world.clock.now(), level, message, {"step": self._step})
        self._build.logs.append(line)
        return line
