"""A sandbox's computer. It has neither files nor processes until it is first used."""

import asyncio
import contextlib
import dataclasses
import os
import re
import signal
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from ..guest import accounts
from ..guest.accounts import Account, Owner
from ..guest.root import Root
from ..ids import new_uuid
from ..tasks import in_background
from .channel import PeerGoneError
from .disk import Disk
from .guest_handle import Child, Command, Guest
from .host import CommandsRefusedError, Host
from .image import Image, Startup
from .process import Process
from .skeleton import PASSWORD_FILE, ROOTS_PATH
from .workspace import bytes_used

T = TypeVar("T")

_READY_SECONDS_AT_BOOT = 10


class UnknownUserError(OSError):
    """The sandbox's password file has no such name."""


@dataclass(frozen=True)
class Usage:
    cpu_seconds: float = 0
    memory_bytes: int = 0
    disk_bytes: int = 0


class Machine:
    """Changes take effect in the order they were asked for, whether or not they are awaited."""

    def __init__(self, host: Host, image: Image, mounts: Mapping[str, str] | None = None) -> None:
        self.host = host
        self.image = image
        self._mounts = dict(mounts or {})
        self._disk: Disk | None = None
        self._guest: Guest | None = None
        self._frozen: list[int] | None = None
        self._kept: Image | None = None
        self._destroyed = False
        self._turn = asyncio.Lock()

    async def guest(self) -> Guest:
        if self._guest and self._guest.alive and not self._turn.locked():
            return self._guest
        return await self._in_turn(self._boot)

    def account(self, user: str) -> Account:
        """Reads the password file as it is now, without booting."""
        folder = self._disk.visible if self._disk else self.image.files and self.image.files.folder
        known = accounts.read(Root(str(folder))) if folder else accounts.parse(PASSWORD_FILE)
        if user not in known:
            raise UnknownUserError(f"invalid username: '{user}'")
        return known[user]

    def owner(self, account: Account) -> Owner | None:
        """Returns the ids that the account's files and processes get, if there is a choice."""
        return (account.uid, account.gid) if self.image.system.real_accounts else None

    def command(
        self, argv: list[str], user: str, cwd: str | None, env: Mapping[str, str]
    ) -> Command:
        self.host.require_commands()
        account = self.account(user)
        owner = self.owner(account)
        return Command(
            argv=argv,
            env={"PATH": ROOTS_PATH, "USER": user, "LOGNAME": user, **env},
            cwd=os.path.join(account.home, cwd) if cwd else account.home,
            home=account.home,
            owner=owner,
            as_root=user == "root" and not owner and self.host.can_play_root,
        )

    def shell(self, script: str, user: str, cwd: str | None, env: Mapping[str, str]) -> Command:
        return self.command(["/bin/bash", "-l", "-c", script], user, cwd, env)

    async def spawn(self, command: Command) -> Child:
        return await (await self.guest()).spawn(command)

    async def is_ready(self, guest: Guest, startup: Startup) -> bool:
        # Every sandbox runs the start command afresh, and none should sit out a fixed wait.
        script = re.sub(r"^sleep [\d.]+$", "sleep 0.5", startup.ready)
        command = self.shell(script, startup.user, startup.cwd, startup.env)
        check = Process(await guest.spawn(command))
        try:
            return await asyncio.shield(check.ended) == 0
        finally:
            in_background(check.send_signal(signal.SIGKILL))

    def freeze(self) -> Awaitable[None]:
        return self._in_turn(self._freeze)

    def thaw(self) -> Awaitable[None]:
        return self._in_turn(self._thaw)

    def power_off(self) -> Awaitable[None]:
        """Ends the processes and keeps the files."""
        return self._in_turn(self._power_off)

    def destroy(self) -> Awaitable[None]:
        self._destroyed = True
        return self._in_turn(self._destroy)

    def settled(self) -> Awaitable[None]:
        """Waits for the changes that have been asked for."""
        return self._in_turn(lambda: asyncio.sleep(0))

    def capture(self, keep: bool = False) -> Awaitable[Image]:
        """With `keep`, the image becomes the one to roll back to."""
        return self._in_turn(lambda: self._capture(keep))

    def roll_back(self) -> Awaitable[None]:
        return self._in_turn(lambda: self._wipe(self._kept or self.image))

    def renew_boot_id(self) -> Awaitable[None]:
        async def renew() -> None:
            self.image = dataclasses.replace(self.image, boot_id=new_uuid())

        return self._in_turn(renew)

    async def usage(self) -> Usage:
        disk_bytes = await asyncio.to_thread(bytes_used, self._disk.visible) if self._disk else 0
        with contextlib.suppress(PeerGoneError):
            if self._guest:
                return Usage(disk_bytes=disk_bytes, **await self._guest.call("usage"))
        return Usage(disk_bytes=disk_bytes)

    def _in_turn(self, change: Callable[[], Awaitable[T]]) -> Awaitable[T]:
        async def take_turn() -> T:
            async with self._turn:
                return await change()

        return asyncio.shield(in_background(take_turn()))

    async def _boot(self) -> Guest:
        if self._destroyed:
            raise PeerGoneError
        if self._guest and self._guest.alive:
            return self._guest
        await self._power_off()
        if not self._disk:
            folder = self.host.workspace.new_path("sandbox")
            self._disk = await asyncio.to_thread(Disk, folder, self.image)
        guest = self._guest = self.host.launch(self._disk, self.image, self._mounts)
        if self.image.startup:
            with contextlib.suppress(asyncio.TimeoutError, CommandsRefusedError, OSError):
                starting = self._start_up(guest, self.image.startup)
                await asyncio.wait_for(starting, _READY_SECONDS_AT_BOOT)
        return guest

    async def _start_up(self, guest: Guest, startup: Startup) -> None:
        command = self.shell(startup.command, startup.user, startup.cwd, startup.env)
        Process(await guest.spawn(command))
        while not await self.is_ready(guest, startup):
            await asyncio.sleep(0.05)

    async def _freeze(self) -> None:
        if self._guest and self._frozen is None:
            with contextlib.suppress(PeerGoneError):
                self._frozen = await self._guest.call("freeze")

    async def _thaw(self) -> None:
        frozen, self._frozen = self._frozen, None
        if self._guest and frozen is not None:
            with contextlib.suppress(PeerGoneError):
                await self._guest.call("thaw", pids=frozen)

    async def _power_off(self) -> None:
        guest, self._guest, self._frozen = self._guest, None, None
        if guest:
            await guest.stop()

    async def _destroy(self) -> None:
        self._kept = None
        await self._wipe(Image())

    async def _wipe(self, image: Image) -> None:
        await self._power_off()
        disk, self._disk, self.image = self._disk, None, image
        if disk:
            await asyncio.to_thread(disk.discard)

    async def _capture(self, keep: bool) -> Image:
        image = await self._copy(self._disk) if self._disk else self.image
        if keep:
            self._kept = image
        return image

    async def _copy(self, disk: Disk) -> Image:
        was_running = self._frozen is None
        await self._freeze()
        try:
            files = await asyncio.to_thread(disk.save, self.host.workspace.new_path("image"))
        finally:
            if was_running:
                await self._thaw()
        self.host.unlink_mounts(files.folder, self._mounts)
        return dataclasses.replace(self.image, files=files)
