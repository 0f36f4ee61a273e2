"""Tokens that the server finds and keeps to itself, and failures on the way to E2B."""

import json

import pytest

from support.calls import forget_requests, operations_seen
from support.mcp import McpServer
from support.programs import NOWHERE, pointed_at
from support.scripted import close_after, reply
from support.settings import harsh_mock


def test_a_token_is_looked_up_once(server, mock):
    sandbox = mock.create()
    forget_requests(mock)
    for _ in range(2):
        server.call("process_list", sandboxID=sandbox.id)
    assert operations_seen(mock) == ["sandboxes.get", "process.list", "process.list"]


def test_a_refused_token_is_looked_up_again(server, mock):
    sandbox = mock.create()
    server.call("process_list", sandboxID=sandbox.id)
    change = {"sandboxID": sandbox.id, "envdAccessToken": "another-token"}
    mock.api("POST", "/_mock/token", change).expect(204)
    assert "401" in server.failure("process_list", sandboxID=sandbox.id)
    assert server.call("process_list", sandboxID=sandbox.id) == {"processes": []}


def test_a_paused_or_missing_sandbox_is_explained(server, mock):
    known, unknown = mock.create(), mock.create()
    server.call("process_list", sandboxID=known.id)
    for sandbox in (known, unknown):
        sandbox.pause()
        assert "sandboxes_connect" in server.failure("process_list", sandboxID=sandbox.id)
        assert sandbox.info()["state"] == "paused"
    assert "Check the id" in server.failure("process_list", sandboxID="inosuchsandbox")


def test_the_traffic_token_is_fetched_without_moving_the_deadline():
    """On a mock of its own, whose clock no other test has put ahead of ours."""
    with harsh_mock() as mock, McpServer("--mode=open", variables=mock.variables) as server:
        sandbox = mock.create("code-interpreter-v1", network={"allowPublicTraffic": False})
        deadline = sandbox.info()["endAt"]
        mock.fault("interpreter.listContexts", "reply", status=200, body=[])
        server.call("interpreter_list_contexts", sandboxID=sandbox.id)
        headers = mock.get("/_mock/requests")[-1]["headers"]
        assert headers["e2b-traffic-access-token"] == sandbox.started["trafficAccessToken"]
        assert sandbox.info()["endAt"] == deadline


def test_a_volume_is_reached_by_its_id_alone(server, mock):
    made = server.call("volumes_create", name="by-id")
    file = {"volumeID": made["volumeID"], "path": "/a.txt"}
    server.call("volume_content_write_file", **file, content="kept")
    assert server.call("volume_content_read_file", **file)["content"] == "kept"
    assert "token" not in made.keys() | server.call("volumes_get", volumeID=made["volumeID"]).keys()


def test_no_result_holds_a_secret(server, mock):
    network = {
        "allowPublicTraffic": False,
        "allowOut": ["example.test"],
        "denyOut": ["0.0.0.0/0"],
        "egressProxy": {"address": "proxy.test:1080", "username": "u", "password": "hush-proxy"},
        "rules": {"example.test": [{"transform": {"headers": {"Authorization": "hush-header"}}}]},
    }
    made = server.call("sandboxes_create", templateID="base", network=network)
    box = {"sandboxID": made["sandboxID"]}
    hook = {"name": "h", "url": "https://example.test", "events": ["sandbox.lifecycle.created"]}
    results = [
        made,
        *(server.call(f"sandboxes_{verb}", **box) for verb in ("get", "connect", "fork")),
        server.call("sandboxes_list"),
        server.call("secrets_create", name="hidden", value="hush-value"),
        server.call("webhooks_create", **hook, signatureSecret="hush-signature"),
        server.call("webhooks_list"),
    ]
    real = mock.api("POST", f"/v2/sandboxes/{made['sandboxID']}/connect", {}).expect(200)
    tokens = (real["envdAccessToken"], real["trafficAccessToken"], mock.key["X-API-Key"])
    for secret in ("hush-", "AccessToken", *tokens):
        assert secret not in json.dumps(results)


def test_no_error_holds_a_secret_that_the_host_repeats(server, mock):
    sandbox = mock.create()
    key, token = mock.key["X-API-Key"], sandbox.started["envdAccessToken"]
    mock.fault("secrets.create", "reply", status=400, body=f"bad hush-value under {key}")
    mock.fault("process.list", "reply", status=403, body=f"bad {token}")
    text = server.failure("secrets_create", name="n", value="hush-value")
    assert "bad [redacted] under [redacted]" in text
    assert "bad [redacted]" in server.failure("process_list", sandboxID=sandbox.id)


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"E2B_API_KEY": ""}, "no E2B API key: set E2B_API_KEY"),
        ({"E2B_API_KEY": "e2b_" + "0" * 40}, "set a valid E2B_API_KEY"),
        ({"E2B_API_KEY": "e2b_a\n"}, "E2B_API_KEY must not hold spaces or line breaks"),
        ({"E2B_API_URL": "127.0.0.1"}, "E2B_API_URL must be an http:// or https:// URL"),
        (pointed_at(NOWHERE), f"cannot reach {NOWHERE}"),
    ],
)
def test_a_bad_setting_is_named_and_the_server_carries_on(serve, variables, cause):
    server = serve(**variables)
    assert cause in server.failure("sandboxes_list")
    assert cause in server.failure("exec", sandbox="lab", cmd="true")
    assert "list_sandboxes" in server.tools()


def test_a_malformed_reply_is_named_and_the_next_call_works(serve, host):
    host.script(reply(200, b"<html>"), close_after(b"not HTTP\r\n"), reply(200, []))
    server = serve(**pointed_at(host.url))
    assert "malformed reply" in server.failure("sandboxes_list")
    assert "malformed reply" in server.failure("sandboxes_list")
    assert server.call("sandboxes_list") == {"items": []}
