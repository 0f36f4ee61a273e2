"""Deadlines: nothing but set_timeout brings one closer, and a result tells what time will undo."""

import pytest

from mock_harness import Mock
from support.agent import Agent, attempt
from support.calls import seconds_left


@pytest.fixture
def lasting_mock():
    """One for each test, whose clock is ours until the test moves it."""
    with Mock() as running:
        yield running


@pytest.mark.needs(maxLifetimeSeconds=86_400)
@pytest.mark.parametrize("hours", [1, 2])
def test_a_short_job_does_not_undo_the_time_won_for_a_long_one(serve, mock, label, hours):
    agent = Agent(serve(), label).create(timeoutMs=60_000)
    # The short job's request for time is the last to take effect.
    for operation in ("sandboxes.setTimeout", "sandboxes.refresh"):
        mock.fault(operation, "delay", ms=700)
    short = agent.server.begin_call("exec", sandbox=label, cmd="true")
    assert "note" not in agent.call("exec", cmd="true", timeoutMs=hours * 3_600_000)
    agent.server.outcome_of(short)
    assert seconds_left(mock, agent.id) > hours * 3600 - 60


@pytest.mark.needs(maxLifetimeSeconds=3600)
def test_a_job_longer_than_the_plan_allows_is_told_when_the_sandbox_ends(serve, mock, label):
    agent = Agent(serve(), label).create()
    for _ in ("running", "paused"):
        note = agent.call("exec", cmd="true", timeoutMs=7_200_000)["note"]
        end = agent.call("get_info")["endAt"]
        assert f"plan's limit will pause the sandbox at {end[:19]}" in note
        assert seconds_left(mock, agent.id) > 3500
        agent.call("pause")


@pytest.mark.needs(keepsSavedState=True)
def test_a_wake_that_goes_back_says_to_which_moment(serve, mock, label):
    agent = Agent(serve(), label).create(onTimeout="kill", timeoutMs=100_000)
    agent.call("write_file", path="f", content="old")
    agent.call("pause")
    paused_at = mock.get(f"/events/sandboxes/{agent.id}")[0]["timestamp"][:19]
    assert "note" not in agent.call("write_file", path="f", content="new")
    agent.call("write_file", path="g", content="new")
    mock.advance(101)
    other = Agent(serve(), label)
    assert paused_at in other.call("get_info")["note"]
    read = other.call("read_file", path="f")
    assert (read["content"], read["note"].count(paused_at)) == ("old", 1)
    assert "note" not in other.call("read_file", path="f")
    mock.advance(101)
    assert paused_at in other.failure("read_file", path="g")
    mock.advance(101)
    mock.configure(missingOperations=["events.*"])
    assert "If the sandbox's time ran out" in other.call("get_info")["note"]


@pytest.mark.parametrize(("mode", "modern"), [("cautious", False), ("open", True)])
def test_under_deny_kill_shortening_a_life_asks(serve, mock, label, mode, modern):
    agent = Agent(serve("--deny=kill", f"--mode={mode}", modern=modern), label).create()
    agent.call("set_timeout", timeoutMs=2_000_000)
    assert "needs approval" in agent.failure("set_timeout", timeoutMs=1000)
    assert "needs approval" in agent.server.failure(
        "sandboxes_set_timeout", sandboxID=agent.id, timeout=1
    )
    assert seconds_left(mock, agent.id) > 1900
    asked = attempt(agent.server, "set_timeout", {"sandbox": label, "timeoutMs": 100_000})
    assert (asked.ran, ["shortens" in each for each in asked.questions]) == (True, [True])
    assert seconds_left(mock, agent.id) <= 100
