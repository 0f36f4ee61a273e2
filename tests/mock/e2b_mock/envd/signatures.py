"""The signatures that let a URL stand in for the access token."""

import base64
import hashlib

from ..errors import HttpError
from ..web.call import Call


def is_signed_with(call: Call, token: str) -> bool:
    operation = "write" if call.record.method == "POST" else "read"
    parts = [call.query_text("path"), operation, call.query_text("username"), token]
    parts += call.query.get("signature_expiration", [])[:1]
    digest = hashlib.sha256(":".join(parts).encode(errors="surrogateescape")).digest()
    return call.query_text("signature") == "v1_" + base64.b64encode(digest).decode().rstrip("=")


def check_access(call: Call) -> None:
    """A token in the header decides alone. Without one, the URL has to be signed."""
    token, expiry = call.sandbox.envd_token, call.parameters.get("signature_expiration")
    if call.header("x-access-token"):
        if call.header("x-access-token") != token:
            raise HttpError(401, "the access token does not match")
    elif "signature" not in call.query:
        raise HttpError(401, "missing signature query parameter")
    elif not is_signed_with(call, token):
        raise HttpError(401, "invalid signature")
    elif expiry is not None and expiry < call.world.clock.now():
        raise HttpError(401, "signature is already expired")
