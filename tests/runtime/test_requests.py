"""Where a request goes, and what goes with it."""

import json

import pytest

from mock_harness import frame
from support.calls import BOX, shell
from support.driver import Driver
from support.programs import NOWHERE, pointed_at
from support.scripted import KEY, ScriptedServer, refusal, reply

ACCESS = {"token": "own-token", "traffic_token": "traffic-token"}
CREDENTIALS = ("X-API-Key", "X-Access-Token", "E2B-Traffic-Access-Token", "Authorization")
FILE = {"volumeID": "v", "path": "/a"}


@pytest.mark.parametrize(
    ("operation", "fields", "credentials", "offer"),
    [
        ("volumes.list", {}, {"X-API-Key": KEY}, "gzip"),
        ("api.health", {}, {}, "gzip"),
        ("envd.health", BOX, {"X-Access-Token": "own-token"}, None),
        ("interpreter.listContexts", BOX, {"E2B-Traffic-Access-Token": "traffic-token"}, None),
        ("process.list", BOX, {"X-Access-Token": "own-token"}, None),
        ("process.start", BOX | shell("true"), {"X-Access-Token": "own-token"}, None),
        ("files.download", BOX | {"path": "a"}, {"X-Access-Token": "own-token"}, None),
        ("volumeContent.readFile", FILE, {"Authorization": "Bearer own-token"}, None),
        (
            "interpreter.execute",
            BOX | {"code": "1"},
            {"X-Access-Token": "own-token", "E2B-Traffic-Access-Token": "traffic-token"},
            None,
        ),
    ],
)
def test_each_host_gets_its_own_credentials_and_only_the_api_is_offered_gzip(
    client, host, operation, fields, credentials, offer
):
    client.call(operation, fields, access=ACCESS)
    headers = host.requests[0].headers
    assert {name: headers[name] for name in CREDENTIALS if name in headers} == credentials
    assert (headers["Accept-Encoding"], headers["Connect-Accept-Encoding"]) == (offer, None)


def test_gzip_is_offered_to_a_sandbox_on_request(client, host):
    client.call("filesystem.watchDir", BOX, options={"compress": True})
    headers = host.requests[0].headers
    assert headers["Accept-Encoding"] == headers["Connect-Accept-Encoding"] == "gzip"


def test_a_missing_key_is_named_and_nothing_is_sent(host):
    with Driver(pointed_at(host.url)) as keyless:
        keyless.new_client()
        error = keyless.call("volumes.list")["error"]
    assert error["kind"] == "authentication"
    assert "E2B_API_KEY" in error["message"]
    assert host.requests == []


def test_one_connection_serves_calls_streams_and_failures(client, host):
    stream = reply(200, frame(b"{}", 2), {"Content-Type": "application/connect+proto"})
    host.script(reply(200, []), refusal(404), stream, reply(200, []))
    client.call("volumes.list")
    client.call("volumes.list")
    assert client.call("filesystem.watchDir", BOX)["status"] == 200
    client.call("volumes.list")
    assert [request.connection for request in host.requests] == [0] * 4


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirect_is_not_followed(client, host, status):
    host.script(reply(status, b"", {"Location": f"{host.url}/elsewhere"}))
    assert "redirect" in client.call("volumes.list")["error"]["message"]
    assert len(host.requests) == 1


@pytest.mark.parametrize(
    ("id_", "segment"),
    [
        ("a/b", "a%2Fb"),
        ("../../volumes", "..%2F..%2Fvolumes"),
        ("a?b=c#d", "a%3Fb%3Dc%23d"),
        ("a\r\nX-Added: 1", "a%0D%0AX-Added%3A%201"),
        ("%2e%2e", "%252e%252e"),
        ("a\0b\\é", "a%00b%5C%C3%A9"),
    ],
)
def test_an_id_stays_inside_its_segment(client, host, id_, segment):
    client.call("sandboxes.get", {"sandboxID": id_})
    client.call("files.download", BOX | {"path": id_})
    targets = [request.target for request in host.requests]
    assert targets == [f"/sandboxes/{segment}", f"/files?path={segment}"]


@pytest.mark.parametrize(
    ("operation", "fields", "extras"),
    [
        *(("sandboxes.get", {"sandboxID": id_}, {}) for id_ in ("", ".", "..", "metrics")),
        ("templates.delete", {"templateID": "tags"}, {}),
        *(("envd.health", {"sandboxID": id_}, {}) for id_ in ("a/b", "..", "a?", "a\r\nX: 1", "")),
        ("envd.health", BOX, {"access": {"domain": "a/b"}}),
        ("process.list", BOX, {"access": {"token": "a\r\nX: 1"}}),
        ("files.upload", BOX | {"path": "a", "metadata": {"a\r\nX": "1"}}, {}),
        ("files.upload", BOX | {"path": "a", "metadata": {"a": "1\r\nX: 1"}}, {}),
        ("files.upload", BOX, {"parts": {"a\r\nX: 1": ""}}),
        ("files.download", BOX | {"path": "a", "range": "bytes=0-1\nX: 1"}, {}),
    ],
)
def test_what_would_change_the_route_or_add_a_header_is_refused(
    client, host, operation, fields, extras
):
    assert client.call(operation, fields, **extras)["error"]["kind"] == "invalid_argument"
    assert host.requests == []


def test_pages_are_followed_but_not_round_in_a_circle(client, host):
    page = reply(200, [{"sandboxID": "i"}], {"X-Next-Token": "a b"})
    host.script(page, reply(200, []))
    assert len(client.pages("sandboxes.list")["pages"]) == 2
    assert host.requests[1].target == "/v2/sandboxes?nextToken=a%20b"
    host.script(page)
    assert client.pages("sandboxes.list")["error"]["kind"] == "malformed"


@pytest.mark.parametrize(
    ("variables", "options", "is_proxied"),
    [
        ({}, {}, True),
        ({"NO_PROXY": "127.0.0.1"}, {}, False),
        ({}, {"no_proxy": "*"}, False),
    ],
)
def test_the_proxy_variables_are_honoured(host, variables, options, is_proxied):
    with ScriptedServer() as proxy, Driver({"http_proxy": proxy.url} | variables) as driver:
        driver.new_client(api_url=host.url, **options)
        driver.call("api.health")
        assert [each.target for each in proxy.requests] == [f"{host.url}/health"] * is_proxied
        assert len(host.requests) == (not is_proxied)


def test_a_tunnel_shows_the_proxy_no_key_and_an_error_no_password(driver, host):
    host.script(reply(407))
    with_password = host.url.replace("//", "//me:hush@")
    for proxy in (with_password, NOWHERE.replace("//", "//me:hush@"), "bad://me:hush@127.0.0.1:1"):
        driver.new_client(api_url="https://127.0.0.1:1", proxy=proxy, max_retries=0)
        assert "hush" not in json.dumps(driver.call("volumes.list")["error"])
    (tunnel,) = host.requests
    assert (tunnel.method, tunnel.target) == ("CONNECT", "127.0.0.1:1")
    assert KEY not in str(tunnel.headers)
