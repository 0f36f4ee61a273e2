"""A server goes by what it remembers of a sandbox, while another process changes that sandbox."""

import pytest

from mock_harness import eventually
from support.agent import Agent, attempt
from support.calls import forget_requests, is_open, operations_seen, seconds_left

pytestmark = pytest.mark.needs(listLagMs=0)
ONCE = "echo ran >>runs; cat runs"


@pytest.fixture
def other(serve, label, tmp_path):
    """The same label, on a machine that shares no cache with the first."""
    return Agent(serve(XDG_CACHE_HOME=str(tmp_path / "elsewhere")), label)


def state(mock, sandbox_id):
    return mock.get(f"/sandboxes/{sandbox_id}")["state"]


def test_one_that_was_paused_is_woken_and_the_work_is_done_once(agent, other):
    large = "x" * 3_000_000
    agent.call("write_file", path="f", content="a")
    for tool, arguments in [
        ("exec", {"cmd": ONCE}),
        ("edit_file", {"path": "f", "old": "a", "new": "aa"}),
        ("write_file", {"path": "large", "content": large}),
        ("read_file", {"path": "f"}),
    ]:
        other.call("pause")
        agent.call(tool, **arguments)
    assert agent.run("cat runs f; wc -c <large") == f"ran\naa{len(large)}\n"


def test_one_that_was_killed_is_said_to_be_gone(agent, other):
    other.call("kill")
    assert "no sandbox has" in agent.server.failure("exec", sandbox=agent.id, cmd="true")


def test_a_label_that_was_made_anew_leads_to_the_new_sandbox_and_its_cwd(serve, other, label):
    agent = Agent(serve(), label).create(cwd="/home/user/old")
    other.call("kill")
    other.create(cwd="/home/user/new")
    assert agent.run(f"pwd; {ONCE}") == "/home/user/new\nran\n"
    assert other.run("cat runs") == "ran\n"


@pytest.mark.parametrize("is_running", [True, False])
def test_a_job_gets_its_time_though_the_sandbox_has_less_than_was_remembered(
    serve, mock, label, is_running
):
    agent = Agent(serve(), label).create(timeoutMs=3_000_000)
    mock.api("POST", f"/sandboxes/{agent.id}/pause", {}).expect(204)
    if is_running:
        mock.api("POST", f"/sandboxes/{agent.id}/connect", {"timeout": 20}).expect(201)
    assert agent.run(ONCE, timeoutMs=2_000_000) == "ran\n"
    assert seconds_left(mock, agent.id) > 1900


def test_a_job_gets_its_time_when_its_own_traffic_wakes_the_sandbox(server, mock):
    sandbox = mock.create(autoPause=True, autoResume={"enabled": True}, timeout=300)
    server.call("get_info", sandbox=sandbox.id)
    sandbox.pause()
    mock.fault("process.start", "delay", ms=300)
    server.call("exec", sandbox=sandbox.id, cmd="true", timeoutMs=2_000_000)
    assert seconds_left(mock, sandbox.id) > 1900


@pytest.mark.parametrize("remembered_ms", [60_000, 3_000_000])
def test_time_that_could_not_be_won_is_noted(serve, mock, label, remembered_ms):
    agent = Agent(serve(), label).create(timeoutMs=remembered_ms)
    mock.api("POST", f"/sandboxes/{agent.id}/timeout", {"timeout": 60}).expect(204)
    mock.fault("sandboxes.*", "reply", status=500, times=9)
    ran = agent.call("exec", cmd="true", timeoutMs=600_000)
    mock.api("DELETE", "/_mock/faults").expect(204)
    assert (ran["exitCode"], "could not be given more time" in ran["note"]) == (0, True)


def test_a_job_that_outlives_its_cancelled_call_still_gets_its_time(serve, mock, label):
    agent = Agent(serve(), label).create(timeoutMs=60_000)
    mock.fault("sandboxes.refresh", "reply", status=429, headers={"Retry-After": "1"})
    call = agent.server.begin_call("exec", sandbox=label, cmd="sleep 99", timeoutMs=600_000)
    eventually(lambda: is_open(mock, "process.start") and not mock.get("/_mock/faults"))
    agent.server.notify("notifications/cancelled", requestId=call)
    eventually(lambda: seconds_left(mock, agent.id) > 500)


def test_a_command_that_a_pause_cuts_off_is_not_run_again(agent, other):
    call = agent.server.begin_call("exec", sandbox=agent.label, cmd="echo ran >>runs; sleep 30")
    eventually(lambda: other.run("cat runs || true"))
    other.call("pause")
    assert agent.server.reply_to(call)["result"]["isError"]
    assert agent.run("cat runs") == "ran\n"


def test_a_token_that_was_replaced_is_fetched_again(agent, mock):
    change = {"sandboxID": agent.id, "envdAccessToken": "another-token"}
    mock.api("POST", "/_mock/token", change).expect(204)
    assert agent.run(ONCE) == "ran\n"


@pytest.mark.parametrize("flag", ["--mode=read", "--mode=strict", "--deny=sandboxes_connect"])
def test_where_waking_is_forbidden_nothing_wakes(serve, mock, flag):
    server = serve(flag)
    for wakes_on_traffic in (True, False):
        sandbox = mock.create(autoPause=True, autoResume={"enabled": wakes_on_traffic})
        server.call("list_files", sandbox=sandbox.id)
        forget_requests(mock)
        server.call("list_files", sandbox=sandbox.id)
        assert ("sandboxes.get" in operations_seen(mock)) == wakes_on_traffic
        sandbox.pause()
        assert "paused" in server.failure("list_files", sandbox=sandbox.id)
        assert state(mock, sandbox.id) == "paused"


@pytest.mark.parametrize("modern", [False, True])
def test_a_person_is_asked_about_the_sandbox_that_has_the_label_now(serve, other, label, modern):
    server = serve("--mode=strict", modern=modern)
    other.create()
    server.call("list_files", sandbox=label)
    other.call("kill")
    other.create()
    asked = attempt(server, "exec", {"sandbox": label, "cmd": ONCE})
    assert (asked.ran, [other.id in each for each in asked.questions]) == (True, [True])


def test_a_label_is_checked_for_a_duplicate_without_holding_a_call_up(serve, mock, label, tmp_path):
    marks = {"e2b-c.format": "1", "e2b-c.owner": "local", "e2b-c.label": label}
    first = mock.create(metadata=marks)
    agent = Agent(serve(XDG_CACHE_HOME=str(tmp_path)), label)
    agent.server.call("list_files", sandbox=first.id)
    Agent(serve(XDG_CACHE_HOME=str(tmp_path)), label).call("get_info")
    (record,) = (tmp_path / "e2b-c" / "labels").iterdir()
    record.write_text(f"1 1700000000000 {first.id}\n")
    second = mock.create(metadata=marks)
    assert "note" not in agent.call("list_files")
    eventually(lambda: second.id in record.read_text())
    assert second.id in agent.call("list_files")["note"]
