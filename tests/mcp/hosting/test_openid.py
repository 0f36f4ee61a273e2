"""Signing people in to the pages with a provider whose answers the tests control."""

import time
from urllib.parse import parse_qsl

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from mock_harness import eventually
from support.pages import Person
from support.scripted import reply
from support.sign_in import PUBLIC, SIGN_IN, Client, challenge_for, query_of

KEY, OTHER_KEY = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))


class Provider:
    def __init__(self, host):
        self.url = host.url
        self.asked, self.changes, self.key = {}, {}, KEY
        host.next_step = self.answer

    def answer(self, request):
        if request.target == "/keys":
            numbers = KEY.public_key().public_numbers()
            x, y = (
                jwt.utils.base64url_encode(value.to_bytes(32, "big")).decode()
                for value in (numbers.x, numbers.y)
            )
            return reply(200, {"keys": [{"kid": "k", "kty": "EC", "crv": "P-256", "x": x, "y": y}]})
        if request.target != "/token":
            names = {"jwks_uri": "keys", "authorization_endpoint": "ask", "token_endpoint": "token"}
            urls = {name: f"{self.url}/{path}" for name, path in names.items()}
            return reply(200, {"issuer": self.url} | urls)
        verifier = dict(parse_qsl(request.body.decode()))["code_verifier"]
        if challenge_for(verifier) != self.asked["code_challenge"]:
            return reply(400, {"error": "invalid_grant"})
        claims = {"iss": self.url, "aud": "pages", "sub": "u1", "exp": time.time() + 60}
        claims |= {"nonce": self.asked["nonce"], "groups": ["staff"], "email": "u1@team.test"}
        token = jwt.encode(claims | self.changes, self.key, "ES256", {"kid": "k"})
        return reply(200, {"id_token": token})

    def sign_in(self, person, **answer):
        self.asked = query_of(person.get("/sign-in/openid", next="/links?link=b"))
        return person.get(
            "/sign-in/callback", **{"code": "c", "state": self.asked["state"]} | answer
        )


@pytest.fixture
def provider(host):
    return Provider(host)


@pytest.fixture
def site(provider, links, mock, host_links):
    links.add("a", mock, "--owner=u1")
    links.add("b", mock, "--group=staff")
    flags = ("--oauth-issuer", provider.url, "--oauth-client-id=pages")
    site = host_links(*SIGN_IN, *flags, "--approvals=web", "--max-wait-ms=50")
    eventually(lambda: Person(site.port).get("/sign-in/openid").status == 303)
    return site


def test_a_person_picks_among_their_links_until_taken_off(site, provider, links, connect):
    person = Person(site.port)
    assert provider.sign_in(person).headers["Location"] == "/links?link=b"
    assert provider.asked["redirect_uri"] == f"{PUBLIC}/sign-in/callback"
    person.read_token()
    assert person.post("/links", link="b", mode="open", toolset="agent").status == 403
    assert person.post("/links", link="a", mode="open", toolset="agent").status == 303
    token = Client(site.port).tokens(person, link="b")["access_token"]
    assert connect(site, token).rest("sandboxes_kill", sandboxID="i" * 21)[0] == 202
    assert "u1@team.test (u1)" in person.get("/approvals").text
    assert connect(site, token).http("GET", "/v1/openapi.json?link=a").messages()[0]["error"]
    links.run("set", "b", "--group=")
    assert connect(site, token).rest("list_sandboxes")[0] == 401
    assert person.questions() == []


def test_one_member_of_a_group_is_shut_out_at_once(site, provider, links, connect):
    def sign_in(subject):
        person, provider.changes = Person(site.port), {"sub": subject}
        provider.sign_in(person)
        claims = {"iss": provider.url, "aud": f"{PUBLIC}/mcp", "exp": time.time() + 600}
        own = jwt.encode(claims | {"sub": subject, "groups": ["staff"]}, KEY, "ES256", {"kid": "k"})
        granted = Client(site.port).tokens(person.read_token())["access_token"]
        return lambda: [
            person.get("/links").status,
            *(connect(site, each).rest("api_search", query="pause")[0] for each in (granted, own)),
        ]

    stays, leaves = sign_in("u2"), sign_in("u3")
    assert leaves() == [200, 200, 200]
    links.run("set", "b", "--exclude=u3")
    assert (stays(), leaves()) == ([200, 200, 200], [401, 401, 403])
    assert provider.sign_in(Person(site.port)).status == 403


def test_a_subject_means_nothing_under_another_provider(
    provider, links, mock, host_links, store, connect
):
    def start(*flags):
        return host_links(*SIGN_IN, "--state", store.url, *flags, **store.variables)

    links.add("b", mock, "--owner=u1")
    first = start("--oauth-issuer", provider.url, "--oauth-client-id=pages")
    person = Person(first.port)
    eventually(lambda: person.get("/sign-in/openid").status == 303)
    provider.sign_in(person)
    token = Client(first.port).tokens(person.read_token())["access_token"]
    second = start("--oauth-issuer", f"{provider.url}/other", "--oauth-client-id=pages")
    for site, status in [(first, 200), (second, 401)]:
        assert person.at(site.port).get("/links").status == status
        assert connect(site, token).rest("api_search", query="pause")[0] == status


def test_answers_that_sign_nobody_in(site, provider):
    def refusal(person, **answer):
        page = provider.sign_in(person, **answer)
        assert (page.status, person.get("/links").status) == (403, 401)
        return page.text

    assert "not begun in this browser" in refusal(Person(site.port), state="other")
    assert "not begun in this browser" in refusal(Person(site.port), iss="https://other.test")
    assert "access_denied" in refusal(Person(site.port), code="", error="access_denied")
    stolen = {"code": "c", "state": provider.asked["state"]}
    assert Person(site.port).get("/sign-in/callback", **stolen).status == 403
    for provider.changes, cause in [
        ({"nonce": "other"}, "another sign-in"),
        ({"azp": "other"}, "another sign-in"),
        ({"aud": f"{PUBLIC}/mcp"}, "another audience"),
        ({"exp": 1}, "expired"),
        ({"sub": "invited:owner"}, "kept for invitations"),
        ({"sub": "u2", "groups": []}, "add the subject u2"),
    ]:
        assert cause in refusal(Person(site.port))
    provider.changes, provider.key = {}, OTHER_KEY
    assert "signature" in refusal(Person(site.port))
