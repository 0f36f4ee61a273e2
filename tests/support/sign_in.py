"""An MCP client's side of signing in to `e2b-mcp --sign-in`."""

import base64
import hashlib
import json
import secrets
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from support.pages import Page, Person

PUBLIC = "https://mcp.test"
SIGN_IN = ("--sign-in", "--public-url", PUBLIC)
REDIRECT = "https://client.test/back?kept=1"


def query_of(page: Page) -> dict[str, str]:
    assert page.status == 303, page.text
    return dict(parse_qsl(urlsplit(page.headers["Location"]).query))


def challenge_for(verifier: str) -> str:
    digest = hashlib.sha256(verifier.encode()).digest()
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def register(port: int, **metadata: Any) -> Page:
    body = json.dumps({"redirect_uris": [REDIRECT]} | metadata)
    return Person(port).send("POST", "/oauth/register", body, Content_Type="application/json")


class Client:
    def __init__(self, port: int, id_: str | None = None) -> None:
        self.port = port
        self.id = id_ or register(port).json()["client_id"]
        self.verifier = secrets.token_urlsafe(40)

    def address(self, **changes: str) -> str:
        usual = {
            "response_type": "code",
            "client_id": self.id,
            "redirect_uri": REDIRECT,
            "code_challenge": challenge_for(self.verifier),
            "code_challenge_method": "S256",
            "resource": f"{PUBLIC}/mcp",
            "state": "a b&c",
        }
        return "/oauth/authorize?" + urlencode(usual | changes)

    def code(self, person: Person, **fields: str) -> str:
        return query_of(person.post(self.address(), decision="allow", **fields))["code"]

    def _ask(self, **fields: str) -> Page:
        return Person(self.port).post("/oauth/token", **{"client_id": self.id} | fields)

    def redeem(self, code: str, **changes: str) -> Page:
        proof = {"code_verifier": self.verifier, "redirect_uri": REDIRECT} | changes
        return self._ask(grant_type="authorization_code", code=code, **proof)

    def refresh(self, token: str) -> Page:
        return self._ask(grant_type="refresh_token", refresh_token=token)

    def tokens(self, person: Person, **fields: str) -> dict[str, str]:
        return self.redeem(self.code(person, **fields)).json()
