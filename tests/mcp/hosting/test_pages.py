"""Who gets into the pages, and what /links and /sandboxes do."""

import base64
import html
import json
import re
import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from support.agent import Agent
from support.calls import let_lists_catch_up, sandbox_ids
from support.desktops import need_desktop
from support.pages import Person
from support.sign_in import SIGN_IN, Client

WAITS = ("--approvals", "web", "--max-wait-ms", "100")


def test_only_a_persons_own_form_approves(host_links, links, mock, connect, invite):
    token = links.add("ci", mock)
    site = host_links(*WAITS)
    client, person = connect(site, token), invite(site, "ci")
    sandbox = mock.create().id
    client.rest("kill", sandbox=sandbox)
    (question,) = person.questions()
    fields = question | {"decision": "approve", "token": person.token}
    form, agent = urlencode(fields), Person(site.port)

    assert agent.send("GET", "/approvals", Authorization=f"Bearer {token}").status == 401
    assert agent.send("POST", "/approvals", form, Authorization=f"Bearer {token}").status == 401
    assert agent.post("/sign-in", secret=token).status == 403
    agent.cookies = dict.fromkeys(person.cookies, token)
    assert agent.send("POST", "/approvals", form).status == 401
    for wrong in ("", invite(site, "ci", "--person", "second").token):
        assert person.post("/approvals", **fields | {"token": wrong}).status == 403
    for origin in ("http://127.0.0.1:1", "https://elsewhere.test", "null"):
        assert person.send("POST", "/approvals", form, Origin=origin).status == 403
    assert person.send("GET", "/approvals", Host="elsewhere.test").status == 403
    assert person.get("/approvals", **fields).status == 200
    assert client.rest("kill", sandbox=sandbox)[0] == 202

    ours = f"http://127.0.0.1:{site.port}"
    assert person.send("POST", "/approvals", form, Origin=ours).status == 303
    assert client.rest("kill", sandbox=sandbox)[0] == 200


def test_headers_cookies_and_bad_requests(host_links, links, mock):
    links.add("ci", mock)
    site = host_links(*WAITS, "--public-url", "https://mcp.test")
    person, address = Person(site.port), links.run("invite", "ci", "--public-url=https://mcp.test")
    assert address.startswith("https://mcp.test/sign-in#")
    assert address.split("#")[1] not in links.path.read_text()
    for asked, given in [("//elsewhere.test", "/approvals"), ("/links?link=ci", "/links?link=ci")]:
        entered = person.post("/sign-in", secret=address, next=asked)
        assert entered.headers["Location"] == given
    assert re.fullmatch(
        r"__Host-e2b-mcp=\w{64}; Path=/; Max-Age=\d+; HttpOnly; SameSite=Strict; Secure",
        entered.headers["Set-Cookie"],
    )
    for path in ("/approvals", "/sandboxes", "/links", "/sign-in"):
        page = person.get(path)
        policy = page.headers["Content-Security-Policy"]
        assert page.status == 200
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert page.headers["Cache-Control"] == "no-store"
    assert person.send("PUT", "/links").status == 405
    assert person.send("POST", "/sign-in", "secret=%ff%00").status == 400
    assert person.send("POST", "/sign-in", "a" * 20000).status == 413
    kept = dict(person.cookies)
    person.read_token().post("/sign-out")
    person.cookies = kept
    assert person.get("/approvals").status == 401


@pytest.mark.parametrize("command", ["revoke ci", "revoke ci --person owner", "invite ci"])
def test_a_revocation_ends_a_session_at_once(host_links, links, mock, command):
    links.add("ci", mock)
    site, address = host_links(*WAITS), links.run("invite", "ci")
    person = Person(site.port).sign_in(address)
    links.run(*command.split())
    assert person.get("/links").status == 401
    assert person.post("/sign-in", secret=address).status == 403


def test_one_links_owner_sees_nothing_of_anothers(host_links, links, mock, connect, invite, label):
    token = links.add("theirs", mock)
    links.add("mine", mock)
    site = host_links(*WAITS)
    client, them, me = connect(site, token), invite(site, "theirs"), invite(site, "mine")
    sandbox = Agent(client, label).create().id
    client.rest("sandboxes_kill", sandboxID=sandbox)
    let_lists_catch_up(mock)
    (question,) = them.questions()
    for path in ("/approvals", "/sandboxes", "/links"):
        assert not re.search(f"theirs|{sandbox}|{label}", me.get(path).html)
        assert me.get(path, link="theirs").status == me.get(path, link="absent").status == 403
    assert me.get("/sandboxes", sandbox=sandbox).status == 404
    assert me.post("/sandboxes", sandbox=sandbox, action="kill").status == 404
    assert me.post("/approvals", decision="approve", **question).status == 403
    assert me.post("/approvals", decision="approve", **question | {"link": "mine"}).status == 409
    assert them.questions() == [question]


def test_an_owner_adds_a_key_that_is_checked(host_links, links, mock, connect, invite):
    url, key = mock.variables["E2B_API_URL"], mock.variables["E2B_API_KEY"]
    token = links.run("add", "ci", "--no-key", "--api-url", url)
    site = host_links(*WAITS, E2B_API_KEY=key)
    client, person = connect(site, token), invite(site, "ci")
    assert "no E2B key yet" in client.rest("list_sandboxes")[1]["error"]["message"]
    assert "no E2B key yet" in person.get("/sandboxes").text
    for wrong in ("e2b_" + "0" * 40, "two words", ""):
        assert person.post("/links", change="key", key=wrong).status == 400
    member = invite(site, "ci", "--person", "member")
    assert member.post("/links", change="key", key=key).status == 403
    assert person.post("/links", change="key", key=f" {key}\n").status == 303
    assert client.rest("list_sandboxes")[0] == 200
    assert key not in person.get("/links").html + links.path.read_text() + "".join(site.log)


def test_an_owner_adds_the_desktop(host_links, links, mock, connect, invite):
    need_desktop(mock)
    token = links.add("ci", mock)
    site = host_links(*WAITS)
    person = invite(site, "ci")
    assert person.get("/links").html.count("name='toolset' value='desktop' >") == 1
    assert connect(site, token).rest("screenshot", sandbox="any")[0] == 404
    assert person.post("/links", mode="open", toolset=["agent", "desktop"]).status == 303
    client = connect(site, token)
    # The tool reaches the sandbox, and finds no desktop in it.
    _, answer = client.rest("screenshot", sandbox=mock.create().id)
    assert "without xdotool" in str(answer)


def test_an_owner_chooses_within_the_caps(host_links, links, mock, connect, invite):
    token = links.add(
        "ci", mock, "--max-mode=strict", "--max-toolsets=agent,volumes", "--deny=kill"
    )
    site = host_links(*WAITS)
    person = invite(site, "ci")
    assert links.listed()[0]["mode"] == "strict"
    for mode, toolset in [
        ("open", "agent"),
        ("", "agent"),
        ("read", "all"),
        ("read", "agent,secrets"),
        ("read", []),
    ]:
        assert person.post("/links", mode=mode, toolset=toolset).status == 400
    assert person.post("/links", mode="read", toolset=["agent", "volumes"]).status == 303
    (link,) = links.listed()
    assert (link["mode"], link["toolsets"], link["deny"]) == (
        "read",
        ["agent", "volumes"],
        ["kill"],
    )
    assert connect(site, token).rest("create_sandbox")[0] == 403
    assert "above" in links.attempt("set", "ci", "--mode", "open").stderr


@pytest.mark.parametrize("signs_in", [False, True])
def test_the_entries_for_clients(host_links, links, mock, invite, signs_in):
    links.add("ci", mock)
    site = host_links(*WAITS, "--public-url=https://mcp.test", *["--sign-in"][:signs_in])
    page = invite(site, "ci").get("/links").html
    entries = [html.unescape(each) for each in re.findall("<pre>(.*?)</pre>", page, re.S)]
    (cursor,) = re.findall("href='(cursor:[^']*)'", page)
    (config,) = parse_qs(urlsplit(html.unescape(cursor)).query)["config"]
    assert len(entries) == 8
    for entry in [*entries[1:], base64.b64decode(config).decode()]:
        assert '"https://mcp.test/mcp/ci"' in entry
        assert ("E2B_MCP_TOKEN" in entry) != signs_in
        assert entry.startswith("[mcp_servers") or json.loads(entry)


def test_sandboxes_with_their_jobs_and_pause_and_kill(
    host_links, links, mock, connect, invite, label
):
    token = links.add("ci", mock, "--deny", "kill")
    site = host_links("--approvals", "web")
    agent, person = Agent(connect(site, token), label).create(), invite(site, "ci")
    agent.run(r"printf '<b>%s\377' $((6 * 7))")
    let_lists_catch_up(mock)
    assert label in person.get("/sandboxes").text
    page = person.get("/sandboxes", sandbox=agent.id)
    assert "$((6 * 7))" in page.text and r"<b>42\xFF" in page.text and "<b>" not in page.html
    assert person.post("/sandboxes", sandbox=agent.id, action="pause").status == 303
    assert "It is paused" in person.get("/sandboxes", sandbox=agent.id).text
    assert mock.get(f"/sandboxes/{agent.id}")["state"] == "paused"
    member = invite(site, "ci", "--person", "member")
    assert member.post("/sandboxes", sandbox=agent.id, action="kill").status == 403
    assert person.post("/sandboxes", sandbox=agent.id, action="kill").status == 303
    assert agent.id not in sandbox_ids(mock)
    assert [site.audit()[-1][name] for name in ("tool", "approver")] == ["kill", "invited:owner"]


def test_the_format_rises_only_when_it_must(links, mock):
    def format_():
        return json.loads(links.path.read_text())["format"]

    links.add("ci", mock)
    assert format_() == 1
    links.run("invite", "ci")
    assert format_() == 2
    links.run("revoke", "ci", "--person", "owner")
    assert format_() == 1
    assert "has not invited" in links.attempt("revoke", "ci", "--person", "owner").stderr


def test_the_sample_of_format_2_opens(links, host_links):
    shutil.copy(Path(__file__).with_name("links-format-2.json"), links.path)
    links.variables = {"E2B_MCP_MASTER_KEY": "02" * 32}
    assert links.listed() == [
        {
            "name": "team",
            "mode": "strict",
            "owners": ["u1"],
            "invitations": ["owner"],
            "maxMode": "cautious",
            "maxToolsets": ["agent", "volumes"],
            "labels": "personal",
            "sees": "own",
            "maxSandboxes": 3,
            "rate": 600,
        }
    ]
    Person(host_links(*WAITS).port).sign_in(
        "e2bmcpi_0ed08db7a815634a6f2ec4d948e6409ce8e40a03e96908e036338dba9abc5632"
    )


def test_whose_a_sandbox_is_shows_where_people_stay_apart(
    host_links, links, mock, connect, invite, label
):
    token = links.add("team", mock, "--labels=personal")
    site = host_links(*SIGN_IN, *WAITS)
    owner, member = invite(site, "team"), invite(site, "team", "--person", "member")
    mine, theirs = (Client(site.port).tokens(each)["access_token"] for each in (owner, member))
    for maker, key in [("You", mine), ("An agent with the link", token), ("Another", theirs)]:
        sandbox = Agent(connect(site, key), label).create().id
        assert re.search(rf"Made by\s+{maker}", owner.get("/sandboxes", sandbox=sandbox).text)
    assert connect(site, mine).rest("kill", sandbox=sandbox)[0] == 202
    assert "may be another person's" in owner.get("/approvals").text
