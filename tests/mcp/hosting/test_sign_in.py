"""--sign-in: the server as a client's authorization server, and people apart on one link."""

import hashlib
import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from mock_harness import eventually
from support.agent import Agent
from support.calls import let_lists_catch_up, operations_seen
from support.pages import Person
from support.scripted import reply
from support.sign_in import PUBLIC, REDIRECT, SIGN_IN, Client, query_of, register


def status_with(connect, site, token):
    return connect(site, token).rest("api_search", query="pause")[0]


def test_a_code_and_a_refresh_token_work_once(host_pages, links, mock, connect, invite):
    links.add("ci", mock)
    site = host_pages(*SIGN_IN)
    client, person = Client(site.port), invite(site, "ci")
    back = query_of(person.post(client.address(), decision="allow"))
    assert back | {"code": ""} == {"kept": "1", "code": "", "state": "a b&c", "iss": PUBLIC}
    first = client.redeem(back["code"]).json()
    assert status_with(connect, site, first["access_token"]) == 200
    assert site.audit()[-1]["subject"] == "invited:owner"
    assert client.redeem(back["code"]).json()["error"] == "invalid_grant"
    assert status_with(connect, site, first["access_token"]) == 401

    first = client.tokens(person)
    second = client.refresh(first["refresh_token"]).json()
    assert status_with(connect, site, second["access_token"]) == 200
    for wrong in (first["access_token"], second["refresh_token"]):
        assert status_with(connect, site, wrong) == 401
    assert Person(site.port).post("/sign-in", secret=second["access_token"]).status == 403
    assert client.refresh(first["refresh_token"]).json()["error"] == "invalid_grant"
    assert client.refresh(second["refresh_token"]).status == 400

    code = client.code(person)
    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(lambda _: client.redeem(code).status, range(6))) == [200] + [400] * 5


def test_only_its_own_secrets_end_a_grant(host_links, links, mock, connect, invite):
    """A code stays in a browser's history, and has the grant's id in it."""
    links.add("ci", mock)
    site = host_links(*SIGN_IN)
    client, stranger = Client(site.port), Person(site.port)
    code = client.code(invite(site, "ci"))
    assert client.redeem(code, code_verifier="x" * 43).status == 400
    tokens = client.redeem(code).json()
    assert client.redeem(code, code_verifier="x" * 43).status == 400
    for kind in "ar":
        for made_up in (code.replace("c_", f"{kind}_"), code.replace("c_", f"{kind}_")[:41]):
            assert client.refresh(made_up).status == 400
            assert stranger.post("/oauth/revoke", token=made_up).status == 200
    assert Client(site.port, "another").refresh(tokens["refresh_token"]).status == 400
    assert status_with(connect, site, tokens["access_token"]) == 200
    tokens = client.refresh(client.refresh(tokens["refresh_token"]).json()["refresh_token"]).json()
    stranger.post("/oauth/revoke", token=tokens["access_token"])
    assert client.refresh(tokens["refresh_token"]).status == 400


def test_a_registration_is_not_stored_and_outlasts_the_server(host_links, links, mock, invite):
    links.add("ci", mock)
    id_ = register(host_links(*SIGN_IN).port, client_name="Zoë?>>").json()["client_id"]
    site = host_links(*SIGN_IN)
    client, person = Client(site.port, id_), invite(site, "ci")
    assert "“Zoë?>>” asks" in person.get(client.address()).text
    assert "access_token" in client.tokens(person)

    # Anyone can make an id, so it gets no address that registering would refuse.
    for address, status in [("https://a.test/", 200), ("http://a.test/", 400), ("data:/", 400)]:
        made = Client(site.port, f"client-{hashlib.sha256(address.encode()).hexdigest()[:32]}.")
        assert person.get(made.address(redirect_uri=address)).status == status
    for wrong in ("client-", "client-.", id_[:20], id_ + "!", id_ + "A" * 400):
        assert person.get(Client(site.port, wrong).address()).status == 400


def test_a_request_begun_before_a_revocation_does_not_run(host_links, links, mock, invite):
    links.add("ci", mock, "--mode=open")
    site = host_links(*SIGN_IN)
    token = Client(site.port).tokens(invite(site, "ci"))["access_token"]
    body = json.dumps({"sandbox": mock.create().id})
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(
            f"POST /v1/tools/kill HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
            "Expect: 100-continue\r\n\r\n".encode()
        )
        assert b" 100 " in connection.recv(4096)
        links.run("revoke", "ci", "--person", "owner")
        connection.sendall(body.encode())
        assert b" 503 " in connection.recv(4096)
    assert "sandboxes.kill" not in operations_seen(mock)


def test_requests_that_get_no_token(host_links, links, mock, invite):
    links.add("ci", mock)
    links.add("other", mock)
    site = host_links(*SIGN_IN)
    client, person = Client(site.port), invite(site, "ci")
    for change in [
        {"redirect_uri": REDIRECT + "&more"},
        {"redirect_uri": "https://client.test:444/back?kept=1"},
        {"code_challenge_method": "plain"},
        {"code_challenge": ""},
        {"response_type": "token"},
        {"client_id": "unknown"},
        {"resource": "https://elsewhere.test/mcp"},
        {"resource": f"{PUBLIC}/mcp/other"},
    ]:
        assert person.post(client.address(**change), decision="allow").status in (400, 403), change
    assert person.post(client.address(), decision="allow", link="other").status == 403
    assert person.post(client.address(), decision="allow", token="").status == 403
    denied = person.post(client.address(decision="allow"), decision="deny")
    assert query_of(denied)["error"] == "access_denied"
    for change in [{"code_verifier": "x" * 43}, {"client_id": "x"}, {"redirect_uri": "x:/"}]:
        assert client.redeem(client.code(person), **change).json()["error"] == "invalid_grant"
    refused = Person(site.port).post("/oauth/token", grant_type="client_credentials")
    assert refused.json()["error"] == "unsupported_grant_type"

    for address in [
        "http://client.test/",
        "javascript://a/%0Af()",
        "https://a@b.test/",
        "https://a.test/#b",
        "https://a.test/\r\nX: y",
        7,
    ]:
        assert (
            register(site.port, redirect_uris=[address]).json()["error"] == "invalid_redirect_uri"
        )
    native = register(site.port, redirect_uris=["http://localhost/back", "cursor://app/back"])
    client = Client(site.port, native.json()["client_id"])
    for address, status in [
        ("http://localhost:4567/back", 200),
        ("cursor://app/back", 200),
        ("http://localhost:4567/other", 400),
        ("http://localhost:1@client.test/back", 400),
    ]:
        assert person.get(client.address(redirect_uri=address)).status == status


@pytest.mark.parametrize("how", ["revoke ci", "revoke ci --person owner", "set ci --new-token", ""])
def test_a_revocation_ends_access_at_once(host_links, links, mock, connect, invite, how):
    links.add("ci", mock)
    site = host_links(*SIGN_IN)
    client = Client(site.port)
    tokens = client.tokens(invite(site, "ci"))
    assert status_with(connect, site, tokens["access_token"]) == 200
    if how:
        links.run(*how.split())
    else:
        Person(site.port).post("/oauth/revoke", token=tokens["refresh_token"])
    assert status_with(connect, site, tokens["access_token"]) == 401
    assert client.refresh(tokens["refresh_token"]).status == 400


def test_a_document_comes_only_from_where_it_may(host_links, links, mock, invite, host):
    links.add("ci", mock)
    url, fetched = f"{host.url}/client.json", []
    document = {"client_id": url, "client_name": "<i>Tool", "redirect_uris": [REDIRECT]}
    answers = {"/client.json": reply(200, document), "/copy": reply(200, document)}
    answers |= {"/moved": reply(302, headers={"Location": url}), "/big": reply(200, b" " * 99999)}
    host.next_step = lambda request: fetched.append(request.target) or answers[request.target]

    site = host_links(*SIGN_IN)
    person, port = invite(site, "ci"), host.url.rsplit(":", 1)[1]
    assert "must be https" in person.get(Client(site.port, url).address()).text
    for name in ("127.0.0.1", "localhost", "[::1]", "[::ffff:127.0.0.1]", "2130706433"):
        page = person.get(Client(site.port, f"https://{name}:{port}/client.json").address())
        assert "not at a public address" in page.text, name

    site = host_links(*SIGN_IN, "--client-origin", host.url)
    client = Client(site.port, url)
    assert Person(site.port).get(client.address()).status == 401
    assert fetched == []
    person = invite(site, "ci")
    assert "“<i>Tool” asks" in person.get(client.address()).text
    assert "access_token" in client.tokens(person)
    for path, cause in [("/copy", "is not a"), ("/moved", "is not a"), ("/big", "too large")]:
        assert cause in person.get(Client(site.port, host.url + path).address()).text


def test_people_on_one_link_stay_apart(host_links, links, mock, connect, invite, label):
    links.add("team", mock, "--labels=personal", "--sees=own", "--max-sandboxes=2")
    site = host_links(*SIGN_IN, "--approvals", "web", "--max-wait-ms", "100")
    people = [invite(site, "team", "--person", name) for name in ("first", "second")]
    one, two = (connect(site, Client(site.port).tokens(each)["access_token"]) for each in people)
    mine, theirs = Agent(one, label).create().id, Agent(two, label).create().id
    assert mine != theirs and mine in str(one.call("get_info", sandbox=label))
    let_lists_catch_up(mock)
    listed = str(one.call("list_sandboxes"))
    assert mine in listed and theirs not in listed
    for other in (theirs, mock.create().id):
        for tool, arguments in [
            ("kill", {"sandbox": other}),
            ("read_file", {"sandbox": other, "path": "a"}),
            ("create_sandbox", {"from": other}),
            ("sandboxes_get", {"sandboxID": other}),
            ("sandboxes_get_logs", {"sandboxID": other}),
            ("filesystem_stat", {"sandboxID": other, "path": "/"}),
            ("api_call", {"operation": "sandboxes_kill", "arguments": {"sandboxID": other}}),
        ]:
            assert "you have no sandbox" in one.failure(tool, **arguments), tool
    assert one.rest("sandboxes_get", sandboxID=mine)[0] == 200
    for tool in ("sandboxes_list", "volumes_list"):
        assert "--sees own" in one.failure(tool)

    assert one.rest("create_sandbox")[0] == 202  # The limit is the whole link's.
    (question,) = people[0].questions()
    assert people[1].questions() == []
    assert people[1].post("/approvals", decision="approve", **question).status == 409
    assert mine not in people[1].get("/sandboxes").text
    owner = invite(site, "team")
    assert owner.questions() == [question] and theirs in owner.get("/sandboxes").text


def test_a_revoked_persons_waiting_call_cannot_run(host_links, links, mock, connect, invite):
    links.add("ci", mock)
    site = host_links(*SIGN_IN, "--approvals", "web", "--max-wait-ms", "5000")
    owner, leaver = invite(site, "ci"), invite(site, "ci", "--person", "leaver")
    client = connect(site, Client(site.port).tokens(leaver)["access_token"], modern=True)
    id_ = client.begin_call("kill", sandbox=mock.create().id)
    eventually(owner.questions)
    links.run("revoke", "ci", "--person", "leaver")
    owner.answer()
    assert "pending" in str(client.reply_to(id_))
    assert "sandboxes.kill" not in operations_seen(mock)
