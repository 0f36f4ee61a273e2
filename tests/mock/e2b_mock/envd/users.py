"""Whom a request acts as, and where its paths start."""

import os

from ..machine.image import home_of
from ..web.call import Call


class UnknownUserError(Exception):
    pass


class User:
    def __init__(self, call: Call, name: str | None) -> None:
        image = call.sandbox.machine.image
        if not name and not call.world.settings.envd_has("0.4.0"):
            raise UnknownUserError("no user specified")
        self.name = name or image.user
        if self.name not in image.users:
            raise UnknownUserError(f"invalid username: '{self.name}'")
        self._workdir = image.workdir

    def locate(self, path: str) -> str:
        """Returns an absolute path as it is. No path means the template's working folder."""
        path = path or self._workdir or "~"
        if path.startswith("/"):
            return path
        if path.startswith("~") and path[1:2] not in ("", "/"):
            raise ValueError("cannot expand another user's home folder")
        return os.path.normpath(f"{home_of(self.name)}/{path.removeprefix('~')}")
