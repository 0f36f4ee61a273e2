"""Calls that wait at /approvals, for one user and for a link."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from mock_harness import eventually
from support.agent import YES, Agent, attempt
from support.calls import operations_seen
from support.mcp import ToolError
from support.pages import Person, printed_address
from support.programs import BUILD, environment

BRIEFLY = ("--max-wait-ms", "100")


def kills(mock):
    return operations_seen(mock).count("sandboxes.kill")


@pytest.fixture
def alone(serve):
    def start(*flags, **options):
        site = serve("--approvals", "web", *flags, http=True, BROWSER="", **options)
        return site, Person(site.port).sign_in(printed_address(site))

    return start


def test_a_call_waits_and_runs_when_approved(alone, mock):
    site, person = alone()
    sandbox = mock.create().id
    id_ = site.begin_call("kill", sandbox=sandbox)
    eventually(person.questions)
    text = person.get("/approvals").text
    assert sandbox in text and "create_sandbox did not make" in text
    assert kills(mock) == 0
    person.answer()
    assert site.outcome_of(id_) == {"ok": True}
    assert kills(mock) == 1 and person.questions() == []


def test_pending_then_approved_runs_once(host_pages, links, mock, connect, invite):
    token = links.add("ci", mock)
    site = host_pages(*BRIEFLY)
    client, person = connect(site, token), invite(site, "ci")
    call = {"sandboxID": mock.create().id, "timeout": 100}
    for _ in range(2):
        status, body = client.rest("sandboxes_set_timeout", **call)
        assert (status, body["error"]["code"]) == (202, "pending")
        assert f"http://127.0.0.1:{site.port}/approvals" in body["error"]["message"]
    assert len(person.questions()) == 1
    answered = person.answer()
    assert client.rest("sandboxes_set_timeout", **call | {"timeout": 1})[0] == 202
    with ThreadPoolExecutor(6) as pool:
        rivals = pool.map(lambda _: client.rest("sandboxes_set_timeout", **call)[0], range(6))
    assert sorted(rivals) == [200] + [202] * 5
    assert client.rest("sandboxes_set_timeout", **call)[0] == 202
    assert person.post("/approvals", decision="approve", **answered).status == 409
    assert operations_seen(mock).count("sandboxes.setTimeout") == 1
    (ran,) = (line for line in site.audit() if line["outcome"] != "not_run")
    assert (ran["decision"], ran["approver"]) == ("approved", "invited:owner")
    assert ran["sandbox"] == call["sandboxID"]


def test_a_decline_gives_the_model_its_reason(alone, mock):
    site, person = alone()
    id_ = site.begin_call("kill", sandbox=mock.create().id)
    person.answer("decline", reason="It holds the “only” copy")
    with pytest.raises(ToolError, match=r"declined.*It holds the “only” copy"):
        site.outcome_of(id_)
    assert kills(mock) == 0


def test_questions_and_approvals_expire(host_pages, links, mock, connect, invite):
    token = links.add("ci", mock)
    site = host_pages("--approval-seconds", "1")
    client, person = connect(site, token, modern=True), invite(site, "ci")
    sandboxes = [mock.create().id for _ in range(2)]
    abandoned = client.begin_call("kill", sandbox=sandboxes[0])
    (question,) = eventually(person.questions)
    client.hang_up(abandoned)
    eventually(site.audit)
    person.post("/approvals", decision="approve", **question)
    assert "expired" in client.failure("kill", sandbox=sandboxes[1])
    assert "expired" in client.failure("kill", sandbox=sandboxes[0])
    assert person.questions() == [] and kills(mock) == 0


@pytest.mark.parametrize("modern", [False, True])
def test_only_a_dismissed_question_goes_to_the_page(alone, mock, modern):
    site, person = alone(*BRIEFLY, modern=modern)
    call = {"sandbox": mock.create().id}
    assert "did not approve" in attempt(site, "kill", call, {"action": "decline"}).text
    assert person.questions() == []
    assert "pending" in attempt(site, "kill", call, {"action": "cancel"}).text
    person.answer()
    assert attempt(site, "kill", call, {"action": "cancel"}).ran
    assert attempt(site, "kill", {"sandbox": mock.create().id}, YES).ran


def test_what_a_model_wrote_stays_text(alone, mock, label):
    site, person = alone("--mode", "strict", "--allow", "create_sandbox", *BRIEFLY)
    agent = Agent(site, label).create()
    markup = "</pre><img src=x onerror='f()'>\u202e\x1b[2J"
    assert "pending" in agent.failure("edit_file", path="a", old="one\ntwo", new=markup)
    page = person.get("/approvals")
    assert "<img" not in page.html and "\u202e" not in page.html
    assert "+</pre><img src=x onerror='f()'>\\u202E\\u001B[2J" in page.text
    assert re.search(r"-one\s+-two", page.text)


def test_the_diff_shows_the_edits_that_would_be_made(alone, label):
    site, person = alone("--mode", "strict", "--allow", "create_sandbox", *BRIEFLY)
    agent = Agent(site, label).create()
    agent.failure("edit_file", path="a", old="one", new="two", edits=[])
    edits = [{"old": "x", "new": "y"}, {"path": "c", "old": "p", "new": "q", "all": False}]
    agent.failure("edit_file", path="b", all=True, edits=edits)
    diffs = re.findall("<pre class='diff'.*?</pre>", person.get("/approvals").html, re.S)
    assert [re.findall(">(.*)\n</span", re.sub("<span", "\n", each)) for each in diffs] == [
        ["a", "-one", "+two"],
        ["b", "(at every match)", "-x", "+y", "c", "-p", "+q"],
    ]


def test_a_call_that_is_shown_in_part_says_so_beside_its_buttons(alone, label):
    site, person = alone("--mode", "strict", "--allow", "create_sandbox", *BRIEFLY)
    agent = Agent(site, label).create()
    warning = r"Part of this call is not shown[^<]*</p><div class='answers'>"
    assert "pending" in agent.failure("exec", cmd="x" * 16000)
    assert not re.search(warning, person.get("/approvals").html)
    assert "pending" in agent.failure("exec", cmd=" " * 16000 + "rm -r work")
    assert len(re.findall(warning, person.get("/approvals").html)) == 1


def test_an_approval_does_not_cover_files_that_it_did_not_name(alone, label, tmp_path):
    site, person = alone("--root", str(tmp_path), "--max-wait-ms", "1")
    agent, local = Agent(site, label).create(), tmp_path / "out"
    local.mkdir()
    for name in ("named", "later"):
        agent.call("write_file", path=f"out/{name}", content="theirs")
        (local / name).write_text("mine")
        assert "pending" in agent.failure("download", path="out", localPath=str(local))
        assert (local / name).read_text() == "mine"
        person.answer()
    agent.call("download", path="out", localPath=str(local))
    assert (local / "later").read_text() == "theirs"


def test_secrets_are_not_shown(alone):
    site, person = alone("--mode", "strict", *BRIEFLY)
    assert site.rest("secrets_create", name="database", value="hunter2")[0] == 202
    text = person.get("/approvals").text
    assert "database" in text and "hunter2" not in text


def test_a_change_of_mode_ends_the_wait_and_outranks_an_approval(
    host_links, links, mock, connect, invite
):
    token = links.add("ci", mock)
    site = host_links("--approvals", "web")
    client, person = connect(site, token), invite(site, "ci")
    id_ = client.begin_call("kill", sandbox=mock.create().id)
    eventually(person.questions)
    links.run("set", "ci", "--mode", "strict")
    with pytest.raises(ToolError, match="settings were changed"):
        client.outcome_of(id_)
    assert person.questions() == [] and kills(mock) == 0


def test_a_kill_from_a_page_and_one_approved_there_are_one_series(alone, mock, label):
    site, person = alone("--metrics=0")
    ours = Agent(site, label).create().id
    assert person.post("/sandboxes", sandbox=ours, action="kill").status == 303
    id_ = site.begin_call("kill", sandbox=mock.create().id)
    person.answer()
    site.outcome_of(id_)
    assert re.findall(r'tool="kill".* (\d+)', site.metrics()) == ["2"]


def test_a_drain_leaves_a_call_pending(alone, mock):
    site, person = alone()
    id_ = site.begin_call("kill", sandbox=mock.create().id)
    eventually(person.questions)
    site.process.terminate()
    with pytest.raises(ToolError, match="pending"):
        site.outcome_of(id_)


def test_over_stdio_the_browser_gets_an_address_that_works_once(serve, mock, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\ncd {tmp_path}; echo noise; echo "$1" > new; mv new opened\n')
    browser.chmod(0o755)
    server = serve("--approvals", "web", BROWSER=str(browser))
    eventually((tmp_path / "opened").exists)
    address = (tmp_path / "opened").read_text().strip()
    port = int(re.search(r":(\d+)/", address)[1])
    person = Person(port).sign_in(address)
    assert Person(port).post("/sign-in", secret=address).status == 403
    assert person.post("/v1/tools/list_sandboxes").status == 404
    id_ = server.begin_call("kill", sandbox=mock.create().id)
    person.answer()
    assert server.outcome_of(id_) == {"ok": True}
    server.begin_call("kill", sandbox=mock.create().id)  # It must not keep the server from ending.
    eventually(person.questions)


def test_without_the_flag_there_are_no_pages(serve, mock):
    site = serve(http=True)
    assert Person(site.port).get("/approvals").status == 404
    assert site.rest("kill", sandbox=mock.create().id)[0] == 403


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--approvals mail", "web"),
        ("--sign-in --http 0 --links x", "--public-url"),
        ("--state redis://x --http 0", "--links"),
        ("--approvals web --http 0 --links x --public-url http://mcp.test", "https://"),
    ],
)
def test_flags_that_cannot_work(flags, cause):
    command = [BUILD / "bin" / "e2b-mcp", *flags.split()]
    ended = subprocess.run(command, env=environment({}), capture_output=True, text=True, input="")
    assert ended.returncode == 2 and cause in ended.stderr


def test_a_read_does_not_wait_behind_a_write_that_waits(alone, label):
    site, person = alone("--mode", "strict", "--allow", "create_sandbox")
    agent = Agent(site, label).create()
    id_ = site.begin_call("write_file", sandbox=label, path="a", content="new")
    eventually(person.questions)
    assert "read_file failed" in agent.failure("read_file", path="a")
    assert len(person.questions()) == 1
    person.answer()
    assert site.outcome_of(id_)["path"].endswith("/a")
