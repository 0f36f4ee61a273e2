"""Signing in: tokens from a provider whose keys and faults the tests control."""

import base64
import hmac
import json
import time

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from mock_harness import eventually
from support.agent import YES, ask
from support.calls import operations_seen
from support.scripted import reply

PUBLIC = "https://mcp.test"
METADATA = "/.well-known/oauth-protected-resource"
KEYS = {
    "rsa": rsa.generate_private_key(65537, 2048),
    "next": rsa.generate_private_key(65537, 2048),
    "weak": rsa.generate_private_key(65537, 1024),
    "ec": ec.generate_private_key(ec.SECP256R1()),
}


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def public_jwk(name):
    numbers = KEYS[name].public_key().public_numbers()
    if name == "ec":
        x, y = (encoded(value.to_bytes(32, "big")) for value in (numbers.x, numbers.y))
        return {"kid": name, "kty": "EC", "crv": "P-256", "x": x, "y": y}
    modulus = encoded(numbers.n.to_bytes(KEYS[name].key_size // 8, "big"))
    return {"kid": name, "kty": "RSA", "n": modulus, "e": "AQAB"}


class Provider:
    def __init__(self, host):
        self.issuer = f"{host.url}/realm"
        metadata = {"issuer": self.issuer, "jwks_uri": f"{host.url}/keys"}
        secret = {"kid": "secret", "kty": "oct", "k": encoded(b"s" * 32)}
        self.pages = {
            "/realm/.well-known/openid-configuration": metadata,
            "/keys": {"keys": [secret, 7, *map(public_jwk, ("rsa", "weak", "ec"))]},
        }
        self.fetched = []
        host.next_step = self.answer

    def answer(self, request):
        self.fetched.append(request.target)
        return (
            reply(200, self.pages[request.target]) if request.target in self.pages else reply(404)
        )

    def claims(self, **changes):
        usual = {"iss": self.issuer, "aud": f"{PUBLIC}/mcp", "sub": "u1", "exp": time.time() + 600}
        return {name: value for name, value in (usual | changes).items() if value is not None}

    def token(self, key="rsa", algorithm="RS256", header=None, **changes):
        header = {"kid": key} if header is None else header
        return jwt.encode(self.claims(**changes), KEYS[key], algorithm, header)

    def forgery(self, header, secret):
        signed = ".".join(encoded(json.dumps(part).encode()) for part in (header, self.claims()))
        return (
            f"{signed}.{encoded(hmac.digest(secret, signed.encode(), 'sha256')) if secret else ''}"
        )


@pytest.fixture
def provider(host):
    return Provider(host)


@pytest.fixture
def start(provider, links, host_links, mock):
    links.add("a", mock, "--subject=u1", "--subject=u2", "--group=both")
    links.add("b", mock, "--group=both", "--mode=read")
    return lambda *flags: host_links(
        "--public-url", PUBLIC, "--oauth-issuer", provider.issuer, *flags
    )


def knock(site, token, path="/v1/tools/api_health"):
    return site.http("POST", path, headers={"Authorization": token and f"Bearer {token}"})


def test_the_challenge_leads_to_metadata_for_the_very_resource(start, provider):
    site = start("--oauth-scope=e2b use")
    for path in ("/mcp", "/mcp/a", "/mcp/unknown"):
        challenge = knock(site, None, path).headers["WWW-Authenticate"]
        assert challenge == f'Bearer resource_metadata="{PUBLIC}{METADATA}{path}", scope="e2b use"'
        (metadata,) = site.http("GET", METADATA + path).messages()
        assert (metadata["resource"], metadata["scopes_supported"]) == (
            PUBLIC + path,
            ["e2b", "use"],
        )
        assert metadata["authorization_servers"] == [provider.issuer]
    assert site.http("GET", METADATA).messages()[0]["resource"] == f"{PUBLIC}/mcp"
    assert site.http("GET", f"{METADATA}/mcp/a%22b").status == 404
    assert "%" not in knock(site, None, "/mcp/a%22%0d%0aX:y").headers["WWW-Authenticate"]


def test_good_tokens_get_in_on_keys_that_are_fetched_once(start, provider, mock):
    site = start()
    tokens = [
        provider.token(),
        provider.token(algorithm="PS384"),
        provider.token("ec", "ES256"),
        provider.token(header={}),
        provider.token(aud=["other", f"{PUBLIC}/mcp"], nbf=int(time.time()) + 5),
    ]
    assert [knock(site, token).status for token in tokens] == [200] * len(tokens)
    assert provider.fetched.count("/keys") == 1
    assert {(line["link"], line["subject"]) for line in site.audit()} == {("a", "u1")}
    assert tokens[0] not in json.dumps(mock.get("/_mock/requests"))


def test_the_request_log_shows_the_providers_requests_too(start, provider, links):
    links.variables["E2B_LOG"] = "1"
    site, token = start(), provider.token()
    assert knock(site, token).status == 200
    eventually(lambda: "link a: #1 api.health ok" in site.log[-1])
    assert "identity provider: #2 provider.get ok" in "".join(site.log)
    assert token not in "".join(site.log)


def test_bad_tokens_get_401_and_reach_nothing(start, provider, mock):
    site = start()
    pem = (
        KEYS["rsa"]
        .public_key()
        .public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    head, _, signature = provider.token().split(".")
    tokens = {
        "expired": provider.token(exp=int(time.time()) - 1),
        "endless": provider.token(exp=None),
        "expiry as text": provider.token(exp="99999999999"),
        "early": provider.token(nbf=time.time() + 600),
        "other issuer": provider.token(iss=provider.issuer + "/"),
        "other audience": provider.token(aud=PUBLIC),
        "no audience": provider.token(aud=None),
        "no subject": provider.token(sub=None),
        "other signer": provider.token("next", header={"kid": "rsa"}),
        "other type of key": provider.token("ec", "ES256", header={"kid": "rsa"}),
        "weak key": provider.token("weak"),
        "extension": provider.token(header={"kid": "rsa", "crit": ["x"], "x": 1}),
        "altered": f"{head}.{provider.token(sub='u2').split('.')[1]}.{signature}",
        "unsigned": provider.forgery({"alg": "none"}, None),
        "public key as secret": provider.forgery({"alg": "HS256", "kid": "rsa"}, pem),
        "published secret": provider.forgery({"alg": "HS256", "kid": "secret"}, b"s" * 32),
        "short signature": provider.forgery({"alg": "ES256", "kid": "ec"}, b"s"),
        "no signature": provider.forgery({"alg": "ES256", "kid": "ec"}, None),
        "odd header": provider.forgery({"alg": 1, "kid": []}, b"s"),
        "header of another type": provider.forgery([], b"s"),
        "noise": "..",
    }
    for name, token in tokens.items():
        exchange = knock(site, token)
        assert exchange.status == 401, name
        assert 'error="invalid_token"' in exchange.headers["WWW-Authenticate"]
    assert operations_seen(mock) == []


def test_a_subject_or_group_picks_among_its_links(start, provider, links, connect):
    site = start()
    member, stranger = provider.token(sub="u3", groups=["x", "both"]), provider.token(sub="u4")
    undecided = knock(site, member)
    assert (undecided.status, undecided.messages()[0]["error"]["message"][-4:]) == (400, "a, b")
    assert "mode (read)" in connect(site, member, path="/mcp/b").failure("create_sandbox")
    for_b = provider.token(groups="both", aud=f"{PUBLIC}/mcp/b")
    for token, link, expected in [
        (member, "a", 200),
        (provider.token(), "b", 403),
        (stranger, "a", 403),
        (for_b, "b", 200),
        (for_b, "a", 401),
    ]:
        assert knock(site, token, f"/v1/tools/api_health?link={link}").status == expected
    links.run("set", "a", "--subject=")
    assert knock(site, provider.token()).status == 403


def test_scopes_an_audience_and_a_nested_claim_can_be_required(start, provider):
    site = start(
        "--oauth-scope=a b", "--oauth-audience=api://e2b", "--oauth-groups-claim=x.y.roles"
    )
    usual = {"aud": "api://e2b", "sub": "u3", "x.y": {"roles": ["both"]}}
    path = "/v1/tools/api_health?link=a"
    for claims, expected in [
        ({"scope": "b c a"}, 200),
        ({"scp": ["a", "b"]}, 200),
        ({"scope": "a b", "aud": f"{PUBLIC}/mcp"}, 401),
        ({"scope": "a bb"}, 403),
    ]:
        exchange = knock(site, provider.token(**usual | claims), path)
        assert exchange.status == expected
    assert 'scope="a b", error="insufficient_scope"' in exchange.headers["WWW-Authenticate"]


def test_two_people_on_one_link_share_no_session_or_approval(start, provider, connect, mock):
    site = start()
    first, second = (connect(site, provider.token(sub=name)) for name in ("u1", "u2"))
    first.initialize()
    assert second.post(second.message("ping"), {"Mcp-Session-Id": first.session}).status == 404
    first.modern = second.modern = True
    call = ("sandboxes_kill", {"sandboxID": mock.create().id})
    state = ask(first, *call)["result"]["requestState"]
    assert "error" in ask(second, *call, requestState=state, inputResponses={"approval": YES})


def test_a_new_key_is_fetched_when_it_is_first_seen_and_the_old_one_ends(start, provider):
    site = start()
    assert knock(site, provider.token()).status == 200
    provider.pages["/keys"] = {"keys": [public_jwk("next")]}
    assert knock(site, provider.token("next")).status == 200
    assert knock(site, provider.token()).status == 401


def test_known_keys_serve_while_the_provider_is_down(start, provider):
    site = start("--metrics=0")
    assert knock(site, provider.token()).status == 200
    provider.pages.clear()
    assert [knock(site, provider.token(key)).status for key in ("next", "rsa")] == [503, 200]
    assert "oauth_keys_ok 0" in site.metrics()


def test_keys_are_also_found_by_rfc_8414_or_by_a_flag(start, provider, host):
    provider.pages["/.well-known/oauth-authorization-server/realm"] = provider.pages.pop(
        "/realm/.well-known/openid-configuration"
    )
    assert knock(start(), provider.token()).status == 200
    provider.pages = {"/other": provider.pages["/keys"]}
    assert knock(start(f"--oauth-jwks-url={host.url}/other"), provider.token()).status == 200


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"issuer": "https://other.test"}, "calls itself"), ({"jwks_uri": "ftp://a"}, "not https")],
)
def test_metadata_that_cannot_be_trusted_is_named_in_the_log(start, provider, change, cause):
    provider.pages["/realm/.well-known/openid-configuration"] |= change
    site = start()
    eventually(lambda: cause in site.log[-1])
    assert "/keys" not in provider.fetched


def test_clients_may_ask_for_one_scope_and_bring_another(start, provider):
    site = start("--oauth-scope=use", "--oauth-advertised-scope=api://app/use")
    assert 'scope="api://app/use"' in knock(site, None).headers["WWW-Authenticate"]
    assert site.http("GET", METADATA).messages()[0]["scopes_supported"] == ["api://app/use"]
    assert knock(site, provider.token(scp="use")).status == 200
    assert knock(site, provider.token(scp="other")).status == 403
