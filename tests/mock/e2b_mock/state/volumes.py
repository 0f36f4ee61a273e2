"""Volumes, and the tokens that open them."""

import base64
import hmac
import json
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from ..ids import new_uuid

_TOKEN_SECONDS = 3600


@dataclass
class Volume:
    name: str
    folder: Path
    id: str = field(default_factory=new_uuid)
    # Files really belong to the one uid, so the owners that clients set are kept here, by inode.
    owners: dict[int, tuple[int, int]] = field(default_factory=dict)
    _key: bytes = field(default_factory=secrets.token_bytes)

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
