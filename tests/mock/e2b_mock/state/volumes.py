"""Volumes, and the tokens that open them."""

import base64
import hmac
import json
import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from ..guest.accounts import Owner
from ..guest.files import give
from ..ids import new_uuid
from ..machine import id_range

USUAL_OWNER = (id_range.USER, id_range.USER)
_TOKEN_SECONDS = 3600


@dataclass
class Volume:
    name: str
    folder: Path
    id: str = field(default_factory=new_uuid)
    # While files really belong to the mock, the owners that clients set are kept here, by inode.
    _owners: dict[int, Owner] = field(default_factory=dict)
    _has_real_owners: bool = False
    _key: bytes = field(default_factory=secrets.token_bytes)

    def owner_of(self, status: os.stat_result) -> Owner:
        uid, gid = id_range.inside(status.st_uid), id_range.inside(status.st_gid)
        if uid is None or gid is None:
            return self._owners.get(status.st_ino, USUAL_OWNER)
        return uid, gid

    def set_owner(self, real: str, owner: Owner) -> None:
        self._owners[os.lstat(real).st_ino] = owner
        give(real, self.on_host(owner))

    def on_host(self, owner: Owner) -> Owner | None:
        """Returns the host's ids for the owner, if files get them."""
        if not self._has_real_owners:
            return None
        uid, gid = (id_range.outside(min(number, id_range.NOBODY)) for number in owner)
        return uid, gid

    def make_owners_real(self) -> None:
        """For a sandbox with real accounts. A mock that is not root is its `user` already."""
        if os.geteuid() == 0 and not self._has_real_owners:
            self._has_real_owners = True
            for path in (self.folder, *self.folder.rglob("*")):
                self.set_owner(str(path), self.owner_of(path.lstat()))

    def issue_token(self, now: float) -> str:
        """Returns a JWT that is good for an hour."""
        parts = {"alg": "HS256", "typ": "JWT"}, {"volid": self.id, "exp": int(now) + _TOKEN_SECONDS}
        return self._signed(".".join(_base64(json.dumps(part).encode()) for part in parts))

    def accepts(self, token: str, now: float) -> bool:
        content = token.rpartition(".")[0]
        if token != self._signed(content):
            return False
        claims = json.loads(base64.urlsafe_b64decode(content.partition(".")[2] + "=="))
        return bool(now < claims["exp"])

    def _signed(self, content: str) -> str:
        signature = hmac.digest(self._key, content.encode(errors="replace"), "sha256")
        return f"{content}.{_base64(signature)}"


def _base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
