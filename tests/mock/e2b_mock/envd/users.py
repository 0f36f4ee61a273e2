"""Whom a request acts as, and where its paths start."""

import os

from ..machine.machine import UnknownUserError
from ..web.call import Call


class User:
    def __init__(self, call: Call, name: str | None) -> None:
        machine = call.sandbox.machine
        if not name and not call.world.settings.envd_has("0.4.0"):
            raise UnknownUserError("no user specified")
        self.name = name or machine.image.user
        account = machine.account(self.name)
        self.owner = machine.owner(account)
        self._home = account.home
        self._workdir = machine.image.workdir

    def locate(self, path: str) -> str:
        """Returns an absolute path as it is. No path means the template's working folder."""
        path = path or self._workdir or "~"
        if path.startswith("/"):
            return path
        if path.startswith("~") and path[1:2] not in ("", "/"):
            raise ValueError("cannot expand another user's home folder")
        return os.path.normpath(f"{self._home}/{path.removeprefix('~')}")
