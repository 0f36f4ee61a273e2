"""A server with links: who gets in, following the file, and what it tells its operator."""

import json
import secrets
import socket
import subprocess
import time

import pytest
from prometheus_client.parser import text_string_to_metric_families

from mock_harness import eventually
from support.agent import YES, attempt
from support.calls import (
    catch_a_create,
    changes_seen,
    forget_requests,
    is_open,
    operations_seen,
    sandbox_ids,
)
from support.links import PROGRAM
from support.programs import environment


def status(client):
    return client.rest("api_health")[0]


def test_a_missing_or_wrong_token_gets_401_and_reaches_nothing(links, host_links, connect, mock):
    token = links.add("a", mock)
    stored_hash = json.loads(links.path.read_text())["links"][0]["tokenSha256"]
    site = host_links(**mock.variables)
    for wrong in (
        None,
        token[:-1],
        token + "0",
        stored_hash,
        mock.variables["E2B_API_KEY"],
        "a.b.c",
    ):
        client = connect(site, wrong, modern=True)
        for exchange in (
            client.post(client.message("tools/call", name="api_health")),
            client.http("POST", f"/v1/tools/api_health?access_token={token}"),
            client.http("GET", "/v1/openapi.json"),
            client.http("DELETE"),
        ):
            challenge = exchange.headers["WWW-Authenticate"]
            assert (exchange.status, challenge.startswith("Bearer ")) == (401, True)
            assert ("invalid_token" in challenge) == (wrong is not None)
    assert (operations_seen(mock), site.audit()) == ([], [])
    assert site.http("GET", "/health").status == 200
    assert site.http("GET", "/.well-known/oauth-protected-resource/mcp").status == 404


def test_a_token_opens_its_own_link_by_name_and_no_other(links, host_links, connect, mock):
    token, _ = links.add("a", mock), links.add("b", mock)
    site = host_links()
    clients = [connect(site, token, modern=True, path=f"/mcp/{name}") for name in "abc"]
    exchanges = [client.post(client.message("tools/list")) for client in clients]
    assert [exchange.status for exchange in exchanges] == [200, 403, 403]
    assert exchanges[1].messages() == exchanges[2].messages()


def test_changes_hold_from_the_next_request(links, host_links, connect, mock):
    links.add("first", mock)
    site = host_links()
    client = connect(site, links.add("a", mock))
    assert client.call("api_health")
    links.run("set", "a", "--deny=api_health", "--toolsets=api")
    assert "--deny" in client.failure("api_health")
    assert list(client.tools()) == ["api_health"]

    links.run("set", "a", "--deny=", "--toolsets=", "--new-key", stdin="e2b_wrong")
    code, body = client.rest("list_sandboxes")
    assert (code, "link's E2B key" in body["error"]["message"]) == (502, True)

    renewed = connect(site, links.run("set", "a", "--new-token"))
    assert (status(client), status(renewed)) == (401, 200)
    links.run("revoke", "a")
    assert status(renewed) == 401


@pytest.mark.parametrize("modern", [False, True])
def test_revoking_a_link_ends_its_calls_in_flight(links, host_links, connect, mock, modern):
    token = links.add("a", mock)
    client = connect(host_links(), token, modern=modern)
    mock.fault("api.health", "stall")
    id_ = client.begin_call("api_health")
    eventually(lambda: mock.get("/_mock/streams", operation="api.health"))
    links.run("revoke", "a")
    assert client.reply_to(id_)["result"]["isError"]
    eventually(lambda: not mock.get("/_mock/streams", operation="api.health"))


def test_a_revoked_link_cleans_up_while_the_others_are_served(
    links, host_links, connect, mock, other_mock
):
    token, other_token = links.add("a", mock), links.add("b", other_mock)
    site = host_links()
    client, other = connect(site, token), connect(site, other_token)
    mock.fault("sandboxes.kill", "stall")
    id_, made = catch_a_create(mock, lambda: client.begin_call("create_sandbox"))
    links.run("revoke", "a")
    eventually(lambda: is_open(mock, "sandboxes.kill"))
    assert client.reply_to(id_)["result"]["isError"]
    assert (status(other), is_open(mock, "sandboxes.kill")) == (200, True)
    mock.api("DELETE", "/_mock/streams").expect(204)  # So the kill is sent again.
    eventually(lambda: made not in sandbox_ids(mock))


def test_the_request_log_names_the_link_and_no_secret(links, host_links, connect, mock):
    token = links.add("a", mock)
    site = host_links(E2B_LOG="1")
    assert status(connect(site, token)) == 200
    eventually(lambda: "e2b-mcp: link a: #1 api.health ok" in site.log[-1])
    assert not any(secret in "".join(site.log) for secret in (token, mock.variables["E2B_API_KEY"]))


def test_a_body_on_its_way_when_its_link_is_revoked_runs_nothing(links, host_links, connect, mock):
    token = links.add("a", mock)
    client = connect(host_links(), token)

    def body():
        yield b"{"
        links.run("revoke", "a")
        assert status(client) == 401
        yield b"}"

    exchange = client.http(
        "POST", "/v1/tools/api_health", body(), {"Content-Type": "application/json"}
    )
    assert (exchange.status in (401, 503), operations_seen(mock)) == (True, [])


def test_a_question_outlasts_a_change_to_another_link_but_not_to_its_own_mode(
    links, host_links, connect, mock
):
    token = links.add("a", mock)
    client = connect(host_links(), token)
    client.initialize(elicitation={})
    for change, effect in [
        (lambda: links.add("b", mock), ["sandboxes.kill"]),
        (lambda: links.run("set", "a", "--mode=read"), []),
    ]:
        id_ = client.begin_call("sandboxes_kill", sandboxID=mock.create().id)
        question = client.receive()["id"]
        forget_requests(mock)
        change()
        client.send({"jsonrpc": "2.0", "id": question, "result": YES})
        client.reply_to(id_)
        assert changes_seen(mock) == effect


def test_the_last_good_links_serve_through_damage_and_a_new_master_key(
    links, host_links, connect, mock, tmp_path
):
    key_file = tmp_path / "master-key"
    key_file.write_text(links.variables.pop("E2B_MCP_MASTER_KEY"))
    links.variables["E2B_MCP_MASTER_KEY_FILE"] = str(key_file)
    token = links.add("a", mock)
    site = host_links("--metrics=0")
    client, good, new_key = connect(site, token), links.path.read_bytes(), secrets.token_hex(32)
    for harm, cause in [
        (lambda: links.path.write_bytes(good[:-20]), "damaged"),
        (links.path.unlink, "cannot open"),
        (lambda: (links.path.write_bytes(good), links.run("rekey", stdin=new_key)), "master key"),
    ]:
        harm()
        assert (status(client), "links_file_ok 0" in site.metrics()) == (200, True)
        eventually(lambda cause=cause: cause in site.log[-1])
    key_file.write_text(new_key)
    eventually(lambda: "links_file_ok 1" in site.metrics())
    assert status(client) == 200


def test_each_call_has_an_audit_line_and_a_count_and_neither_holds_its_content(
    links, host_links, connect, mock
):
    token = links.add("a", mock)
    site = host_links("--metrics=0")
    client = connect(site, token)
    sandbox = client.call("create_sandbox", envs={"A": "hush"})["sandboxID"]
    client.call("write_file", sandbox=sandbox, path="hush", content="hush")
    client.failure("read_file", sandbox=sandbox, path="hush-missing")
    client.call("search_files", sandbox=sandbox, pattern="hush")
    client.call("file_url", sandbox=sandbox, path="hush", direction="upload")
    client.rest("hush")
    kill = {"operation": "sandboxes_kill", "arguments": {"sandboxID": sandbox}}
    client.rest("api_call", **kill)
    attempt(client, "api_call", kill, {"action": "decline"})
    attempt(connect(site, token, modern=True), "api_call", kill)

    lines = site.audit()
    assert [(each["tool"], each["via"], each["decision"], each["outcome"]) for each in lines] == [
        ("create_sandbox", None, "allowed", "ok"),
        ("write_file", None, "allowed", "ok"),
        ("read_file", None, "allowed", "not_found"),
        ("search_files", None, "allowed", "ok"),
        ("file_url", None, "allowed", "ok"),
        (None, None, "refused", "not_run"),
        ("sandboxes_kill", "api_call", "refused", "not_run"),
        ("sandboxes_kill", "api_call", "declined", "not_run"),
        ("sandboxes_kill", "api_call", "asked", "not_run"),
        ("sandboxes_kill", "api_call", "approved", "ok"),
    ]
    assert all(each["link"] == "a" and each["durationMs"] >= 0 and each["time"] for each in lines)
    told = json.dumps(lines) + site.metrics() + "".join(site.log)
    assert not any(secret in told for secret in ("hush", token, mock.variables["E2B_API_KEY"]))

    families = {each.name: each.samples for each in text_string_to_metric_families(site.metrics())}
    assert sum(sample.value for sample in families["e2b_mcp_calls"]) == len(lines)
    *buckets, _, count = (sample.value for sample in families["e2b_mcp_call_duration_seconds"])
    assert (buckets == sorted(buckets), buckets[-1], count) == (True, len(lines), len(lines))
    assert {"200", "403", "404"} <= {s.labels["status"] for s in families["e2b_mcp_http_responses"]}
    assert site.http("GET", "/metrics").status == 404


def test_a_silent_connection_and_a_trickling_body_are_cut(links, host_links, mock):
    token = links.add("a", mock)
    address = ("127.0.0.1", host_links("--max-idle-seconds=1").port)
    with socket.create_connection(address, 30) as silent, socket.create_connection(address) as slow:
        head = f"POST /mcp HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token}\r\n"
        slow.sendall(head.encode() + b"Content-Length: 1000\r\n\r\n")
        with pytest.raises(ConnectionError):
            for _ in range(300):
                slow.sendall(b" ")
                time.sleep(0.1)
        assert silent.recv(1) == b""


def test_with_a_public_url_the_host_and_origin_must_be_its_own(links, host_links, connect, mock):
    token = links.add("a", mock)
    client = connect(host_links("--public-url=https://mcp.test:8443/"), token)
    for headers, expected in [
        ({"Host": "MCP.test", "Origin": "https://mcp.test:8443"}, 200),
        ({"Host": "other.test"}, 403),
        ({"Origin": "https://mcp.test"}, 403),
    ]:
        assert client.http("POST", "/v1/tools/api_health", headers=headers).status == expected
    assert client.http("GET", "/health", headers={"Host": "10.0.0.1"}).status == 200


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--links=f", "--links needs --http"),
        ("--http=0 --links=f --root=.", "none has local files"),
        ("--http=0 --links=f --mode=open", "its own mode"),
        ("--http=0 --links=f --oauth-issuer=https://a.test", "needs --public-url"),
        ("--http=0 --links=f --oauth-scope=a", "needs --oauth-issuer"),
        ("--oauth-issuer=http://a.test", "https"),
        ("--oauth-jwks-url=http://localhost:1@a.test", "https"),
        ("--public-url=https://a.test/mcp", "no path"),
        ('--public-url=https://a"b', "no path"),
        ('--oauth-scope=a"b', "no quotes"),
        ("--http=0 --metrics=a.test:1", "--metrics: the host must be an address"),
    ],
)
def test_flags_that_cannot_work_are_refused(flags, cause):
    ended = subprocess.run(
        [PROGRAM, *flags.split()], env=environment(), capture_output=True, text=True
    )
    assert (ended.returncode, cause in ended.stderr) == (2, True), ended.stderr
