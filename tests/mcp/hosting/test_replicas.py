"""--state: what two replicas share, and what happens while the store is away."""

import json
import shutil
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mock_harness import eventually
from support.calls import operations_seen
from support.pages import Person
from support.sign_in import SIGN_IN, Client


@pytest.fixture
def replica(host_links, store):
    flags = ("--approvals", "web", "--max-wait-ms", "600", "--state", store.url, *SIGN_IN)
    return lambda **variables: host_links(*flags, **store.variables | variables)


def test_an_approval_runs_once_across_replicas(replica, links, mock, connect, invite, store):
    links.add("ci", mock)
    sites = replica(), replica()
    person = invite(sites[0], "ci").at(sites[1].port)
    tokens = Client(sites[0].port).tokens(person)
    clients = [connect(site, tokens["access_token"]) for site in sites]
    call = {"sandboxID": mock.create().id, "timeout": 100}
    assert clients[0].rest("sandboxes_set_timeout", **call)[0] == 202
    with ThreadPoolExecutor(6) as pool:
        person.answer()
        calls = pool.map(lambda each: each.rest("sandboxes_set_timeout", **call)[0], clients * 3)
    assert sorted(calls) == [200] + [202] * 5
    assert operations_seen(mock).count("sandboxes.setTimeout") == 1

    kept = "".join(
        store.command(f"HGETALL e2b-mcp:1:{{{name}}}:values") for name in ("grants", "sessions")
    )
    assert "invited:owner" in kept
    for secret in (tokens["access_token"], tokens["refresh_token"], *person.cookies.values()):
        assert secret[-32:] not in kept


def test_a_rate_holds_for_the_whole_service(replica, links, mock, connect):
    token = links.add("ci", mock, "--rate", "4")
    one, two = connect(replica(), token, modern=True), connect(replica(), token)
    assert "result" in one.request("tools/list")
    assert [each.rest("api_search", query="a")[0] for each in (two, one, two, two)] == [200] * 3 + [
        429
    ]
    refused = one.post(one.message("tools/list"))
    assert refused.status == 429 and 0 < int(refused.headers["Retry-After"]) <= 61
    refused.messages()


@pytest.mark.parametrize("how", ["killed", "frozen"])
def test_without_the_store_only_what_needs_it_fails(
    replica, links, mock, connect, invite, store, how
):
    token = links.add("ci", mock)
    site = replica()
    client, person = connect(site, token), invite(site, "ci")
    signed_in = connect(site, Client(site.port).tokens(person)["access_token"])
    call = {"sandbox": mock.create().id}
    store.stop() if how == "killed" else store.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor(4) as pool:
        asking = pool.submit(client.rest, "kill", **call)
        reading = pool.submit(client.rest, "get_info", **call)
        unchecked = pool.submit(signed_in.rest, "get_info", **call)
        page = pool.submit(person.get, "/approvals")
    assert reading.result()[0] == 200
    for status, body in (asking.result(), unchecked.result()):
        assert status == 503 and "--state" in body["error"]["message"]
    assert page.result().status == 503
    assert "sandboxes.kill" not in operations_seen(mock)
    store.start() if how == "killed" else store.process.send_signal(signal.SIGCONT)
    eventually(lambda: client.rest("kill", **call)[0] == 202)


def test_a_wrong_password_is_logged_and_fails_closed(replica, links, mock, connect):
    token = links.add("ci", mock)
    site = replica(E2B_MCP_STATE_PASSWORD="wrong")
    assert connect(site, token).rest("kill", sandbox=mock.create().id)[0] == 503
    eventually(lambda: "WRONGPASS" in "".join(site.log))


def test_the_sample_of_format_1_is_read(replica, links, connect, store):
    shutil.copy(Path(__file__).with_name("links-format-2.json"), links.path)
    links.variables = {"E2B_MCP_MASTER_KEY": "02" * 32}
    tables = json.loads(Path(__file__).with_name("store-format-1.json").read_text())
    for table, entries in tables.items():
        for key, value in entries.items():
            store.command(f"HSET e2b-mcp:1:{{{table}}}:values {key} '{json.dumps(value)}'")
            store.command(f"ZADD e2b-mcp:1:{{{table}}}:expiries 4102444800000 {key}")
    site = replica()
    person, client = Person(site.port), Client(site.port, tables["grants"]["a" * 32]["client"])
    person.cookies["__Host-e2b-mcp"] = "cookie"
    assert "make clean" in person.get("/approvals").text
    assert "“Sample” asks" in person.get(client.address()).text
    assert "exec" in connect(site, f"e2bmcpa_{'a' * 32}{'1' * 64}").tools()
    assert client.refresh(f"e2bmcpr_{'a' * 32}{'2' * 96}").status == 200
