"""The mcp-gateway template."""

import json
import shlex

import pytest

from mock_harness import acting_as

AS_ROOT = acting_as("root")
SERVERS = {"exa": {"apiKey": "it's é"}, "github/a/b": {"runCmd": "./serve"}}


@pytest.fixture
def gateway(confinement, mock):
    return mock.create("mcp-gateway", timeout=3600)


def start(sandbox, config, token="t0ken", user=AS_ROOT):
    script = f"GATEWAY_ACCESS_TOKEN={token} mcp-gateway --config {shlex.quote(config)}"
    return sandbox.start(script, user).finish()


def post(sandbox, method, headers, **parameters):
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters}
    headers = sandbox.headers(50005) | {"Accept": "application/json, text/event-stream"} | headers
    return sandbox.mock.send("POST", "/mcp", message, headers)


def result(answer):
    return json.loads(answer.body.partition(b"data: ")[2])["result"]


def test_it_serves_its_servers_to_whoever_has_the_token(gateway):
    assert post(gateway, "initialize", {}).status == 502
    assert start(gateway, json.dumps(SERVERS)).exit_code == 0
    assert "cannot listen" in start(gateway, "{}", token="other").stderr
    assert gateway.read("/etc/mcp-gateway/.token").body == b"t0ken"
    for wrong in ({}, {"Authorization": "Bearer other"}):
        assert post(gateway, "initialize", wrong).status == 401

    headers = {"Authorization": "Bearer t0ken"}
    assert post(gateway, "tools/list", headers).status == 400
    headers["Mcp-Session-Id"] = post(gateway, "initialize", headers).headers["Mcp-Session-Id"]
    names = [tool["name"] for tool in result(post(gateway, "tools/list", headers))["tools"]]
    assert names == ["exa-settings", "github-a-b-settings"]
    content = result(post(gateway, "tools/call", headers, name="exa-settings"))["content"]
    assert json.loads(content[0]["text"]) == SERVERS["exa"]


def test_a_bad_start_gives_the_reason_and_leaves_nothing(gateway):
    for arguments, reason in [
        (["{"], "not JSON"),
        (["[]"], "not an object"),
        (['{"exa": 1}'], "not an object"),
        (['{"nonesuch": {}}'], "unknown server 'nonesuch'"),
        (['{"github/a/b": {}}'], "no runCmd"),
        (["{}", ""], "GATEWAY_ACCESS_TOKEN"),
        (["{}", "t0ken", {}], "as root"),
    ]:
        outcome = start(gateway, *arguments)
        assert (outcome.exit_code, reason in outcome.stderr) == (1, True), outcome.stderr
    assert gateway.read("/etc/mcp-gateway/.token").status == 404


def test_other_templates_lack_it(sandbox):
    assert start(sandbox, "{}").exit_code == 127
