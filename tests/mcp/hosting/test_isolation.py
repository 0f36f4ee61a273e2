"""Nothing crosses from one link to another, judged by what reaches two mocks."""

import json
import socket

import pytest

from mock_harness import eventually
from support.agent import YES, Agent, ask
from support.calls import changes_seen, forget_requests, is_open, operations_seen
from support.mcp_http import McpHttpClient


def keys_seen(mock):
    return {each["headers"].get("x-api-key") for each in mock.get("/_mock/requests")} - {None}


@pytest.mark.parametrize("modern", [False, True])
def test_each_link_has_its_own_key_host_mode_and_sandbox_tokens(
    links, host_links, connect, mock, other_mock, modern
):
    tokens = links.add("a", mock, "--mode=open"), links.add("b", other_mock, "--mode=read")
    site = host_links(**mock.variables | {"E2B_API_KEY": "the-servers-own"})
    a, b = (connect(site, token, modern=modern) for token in tokens)
    theirs = other_mock.create()
    forget_requests(other_mock)

    ours = a.call("sandboxes_create", templateID="base")["sandboxID"]
    a.call("process_list", sandboxID=ours)
    assert operations_seen(other_mock) == []
    assert "404" in a.failure("sandboxes_kill", sandboxID=theirs.id)
    seen_of_a = operations_seen(mock)

    assert "404" in b.failure("process_list", sandboxID=ours)
    assert "mode (read) refuses" in b.failure("sandboxes_kill", sandboxID=theirs.id)
    assert "mode (read) refuses" in b.failure("create_sandbox")
    assert b.call("get_info", sandbox=theirs.id)["state"] == "running"
    assert (operations_seen(mock), operations_seen(other_mock)) == (
        seen_of_a,
        ["sandboxes.get"] * 2,
    )
    for each in (mock, other_mock):
        assert keys_seen(each) == {each.variables["E2B_API_KEY"]}
        assert not any(token in json.dumps(each.get("/_mock/requests")) for token in tokens)


def test_a_link_on_its_own_host_inherits_none_of_the_servers(
    links, host_links, connect, mock, other_mock
):
    url, key = other_mock.variables["E2B_API_URL"], other_mock.variables["E2B_API_KEY"]
    elsewhere = links.run("add", "elsewhere", "--api-url", url, stdin=key)
    here = links.run("add", "here", stdin=mock.variables["E2B_API_KEY"])
    site = host_links(**mock.variables)
    connect(site, elsewhere).rest("process_list", sandboxID=other_mock.create().id)
    assert operations_seen(mock) == []
    assert connect(site, here).rest("process_list", sandboxID=mock.create().id)[0] == 200


@pytest.fixture
def twins(links, host_links, connect, mock):
    """Gives a client of each of two links that share a key and a mode."""
    tokens = links.add("a", mock), links.add("b", mock)
    site = host_links()
    return lambda **options: [connect(site, token, **options) for token in tokens]


def test_labels_and_ownership_stay_within_a_link(twins, mock):
    a, b = (Agent(client, "same").create() for client in twins())
    assert a.id != b.id
    assert mock.get(f"/sandboxes/{a.id}")["metadata"]["e2b-c.owner"] == "link:a"
    assert "needs approval" in b.server.failure("kill", sandbox=a.id)
    assert a.call("kill") == b.call("kill") == {"ok": True}


def test_a_session_and_its_cancellations_and_answers_stay_within_a_link(twins, mock):
    a, b = twins()
    a.initialize(elicitation={})
    b.initialize()
    sandbox = mock.create()
    forget_requests(mock)
    id_ = a.begin_call("sandboxes_kill", sandboxID=sandbox.id)
    answer = {"jsonrpc": "2.0", "id": a.receive()["id"], "result": YES}
    cancel = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id_}}
    stolen = {"Mcp-Session-Id": a.session}
    for message in (answer, cancel):
        assert (b.post(message, stolen).status, b.post(message).status) == (404, 202)
    assert (b.http("DELETE", headers=stolen).status, changes_seen(mock)) == (404, [])
    a.send(answer)
    assert a.outcome_of(id_) == {"ok": True}


def test_an_approval_stays_within_a_link(twins, mock):
    a, b = twins(modern=True)
    call = ("sandboxes_kill", {"sandboxID": mock.create().id})
    answer = {"requestState": ask(a, *call)["result"]["requestState"]}
    answer["inputResponses"] = {"approval": YES}
    assert "error" in ask(b, *call, **answer)
    assert ask(a, *call, **answer)["result"]["structuredContent"] == {"ok": True}


def test_a_link_has_no_local_files(twins):
    a, _ = twins()
    assert "upload" not in a.tools()
    assert "server's own files" in a.request("tools/call", name="download")["error"]["message"]


def test_a_link_over_its_rate_is_put_off_but_may_cancel_and_another_goes_on(
    links, host_links, connect, mock
):
    tokens = links.add("a", mock, "--rate=3"), links.add("b", mock, "--rate=3")
    site = host_links()
    a, b = (connect(site, token) for token in tokens)
    mock.fault("api.health", "stall")
    id_ = a.begin_call("api_health")
    eventually(lambda: is_open(mock, "api.health"))
    assert [a.rest("api_health")[0] for _ in range(2)] == [200, 429]
    put_off = a.post(a.message("tools/list"))
    assert (put_off.status, 1 <= int(put_off.headers["Retry-After"]) <= 20) == (429, True)
    assert operations_seen(mock) == ["api.health"] * 2
    a.notify("notifications/cancelled", requestId=id_)
    eventually(lambda: not is_open(mock, "api.health"))
    assert b.rest("api_health")[0] == 200


def test_a_batch_costs_as_much_as_its_requests(links, host_links, connect, mock):
    token = links.add("a", mock, "--rate=5")
    client = connect(host_links(), token)
    client.initialize("2025-03-26")
    assert [client.post([client.message("ping")] * 3).status for _ in range(2)] == [200, 429]


def test_a_links_calls_share_one_limit_across_its_connections(links, host_links, connect, mock):
    tokens = links.add("a", mock), links.add("b", mock)
    site = host_links("--max-calls=1")
    mock.fault("api.health", "stall")
    connect(site, tokens[0], modern=True).begin_call("api_health")
    eventually(lambda: is_open(mock, "api.health"))
    assert [connect(site, token).rest("api_health")[0] for token in tokens] == [429, 200]


def begin_request(running, client: McpHttpClient, body: bytes, size: int):
    connection = running.enter_context(socket.socket())
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", client.port))
    head = "POST /v1/tools/read_file HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
    head += f"\r\nAuthorization: Bearer {client.token}\r\nContent-Length: {size}\r\n\r\n"
    connection.sendall(head.encode() + body)


@pytest.mark.parametrize(("count", "sent"), [(70, 1), (5, 9000)], ids=["requests", "bytes"])
def test_one_links_unfinished_uploads_hold_up_only_itself(
    links, host_links, connect, running, mock, count, sent
):
    tokens = links.add("a", mock, "--rate=0"), links.add("b", mock)
    site = host_links("--max-calls=1", "--max-message-size=10000")
    a, b = (connect(site, token) for token in tokens)
    for _ in range(count):
        begin_request(running, a, b" " * sent, 10000)
    query = {"query": "list", "wait_for_previous": " " * 8000}
    eventually(lambda: a.rest("api_search", **query)[0] == 429)
    assert b.rest("api_search", **query)[0] == 200


def test_a_reader_that_never_reads_holds_up_nobody(links, host_links, connect, running, mock):
    tokens = links.add("a", mock), links.add("b", mock)
    site = host_links("--max-output=20000000")
    a, b = (connect(site, token) for token in tokens)
    sandbox = mock.create()
    sandbox.run("yes | head -c 10000000 > large")
    body = json.dumps({"sandbox": sandbox.id, "path": "large", "limit": 10**7}).encode()
    begin_request(running, a, body, len(body))
    eventually(site.audit)
    assert a.rest("api_health")[0] == b.rest("api_health")[0] == 200


def test_what_one_link_remembers_of_a_sandbox_is_no_use_to_another(
    links, host_links, connect, mock, other_mock
):
    tokens = links.add("a", mock), links.add("same-key", mock), links.add("b", other_mock)
    site = host_links()
    a, same_key, b = (connect(site, token) for token in tokens)
    made = Agent(a, "remembered").create()
    forget_requests(mock)
    assert "no sandbox has" in b.failure("list_files", sandbox=made.id)
    assert operations_seen(mock) == []
    same_key.call("list_files", sandbox=made.id)
    assert operations_seen(mock)[0] == "sandboxes.get"
    assert "did not make" in same_key.failure("exec", sandbox=made.id, cmd="true")
    made.call("kill")
