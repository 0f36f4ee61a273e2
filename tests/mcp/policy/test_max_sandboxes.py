"""--max-sandboxes holds when other processes use up the room that a server has seen."""

import pytest

from mock_harness import eventually
from support.agent import attempt
from support.calls import forget_requests, operations_seen, sandbox_ids

pytestmark = pytest.mark.needs(listLagMs=0, listsPerSecond=0)
LIMIT = 4


def running(mock):
    return set(sandbox_ids(mock, metadata="e2b-c.format=1"))


@pytest.fixture
def outrun(serve, mock, label):
    """Gives a server that made one sandbox, after which another made more, and all their ids."""

    def start(total, modern=False):
        server, other = serve(f"--max-sandboxes={LIMIT}", modern=modern), serve("--mode=open")
        makers = [server, *[other] * (total - 1)]
        made = {each.call("create_sandbox")["sandboxID"] for each in makers}
        forget_requests(mock)
        return server, made

    return start


def test_the_last_place_is_given_and_no_more(outrun, mock):
    server, made = outrun(LIMIT - 1)
    mock.fault("sandboxes.list", "delay", ms=100)  # So that it shows the new one too.
    made.add(server.call("create_sandbox")["sandboxID"])
    assert "--max-sandboxes" in server.failure("create_sandbox")
    assert running(mock) == made


def test_one_that_proves_to_be_too_many_is_killed_and_refused(outrun, mock):
    server, made = outrun(LIMIT)
    assert "--max-sandboxes" in server.failure("create_sandbox")
    assert running(mock) == made


@pytest.mark.parametrize("modern", [False, True])
def test_a_yes_then_makes_exactly_one(outrun, mock, modern):
    server, made = outrun(LIMIT, modern)
    outcome = attempt(server, "create_sandbox", {})
    assert len(outcome.questions) == 1
    assert running(mock) - made == {outcome.result["structuredContent"]["sandboxID"]}


@pytest.mark.parametrize("argument", ["label", "from"])
def test_what_others_could_notice_is_not_made_on_trial(outrun, mock, label, argument):
    server, made = outrun(LIMIT)
    value = label if argument == "label" else min(made)
    assert "--max-sandboxes" in server.failure("create_sandbox", **{argument: value})
    assert set(operations_seen(mock)) == {"sandboxes.list", "sandboxes.get"}


def test_a_count_that_fails_leaves_no_sandbox(outrun, mock):
    server, made = outrun(1)
    mock.fault("sandboxes.list", "reply", status=400, times=9)
    server.failure("create_sandbox")
    mock.api("DELETE", "/_mock/faults").expect(204)
    assert running(mock) == made


def test_a_cancel_during_the_count_leaves_no_sandbox(outrun, mock):
    server, made = outrun(1)
    mock.fault("sandboxes.list", "stall")
    call = server.begin_call("create_sandbox")
    eventually(lambda: not mock.get("/_mock/faults") and running(mock) > made)
    server.notify("notifications/cancelled", requestId=call)
    eventually(lambda: running(mock) == made)


def test_one_too_many_that_cannot_be_killed_is_named(outrun, mock):
    server, made = outrun(LIMIT)
    mock.fault("sandboxes.kill", "reply", status=400)
    failure = server.failure("create_sandbox")
    (extra,) = running(mock) - made
    assert extra in failure
