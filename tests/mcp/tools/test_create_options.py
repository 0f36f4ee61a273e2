"""create_sandbox's internet, volumes, from and keepAlive."""

import time

import pytest

from mock_harness import eventually
from support.agent import Agent, attempt
from support.calls import (
    changes_seen,
    forget_requests,
    let_lists_catch_up,
    operations_seen,
    sandbox_ids,
    seconds_left,
)


def details(mock, agent):
    return mock.get(f"/sandboxes/{agent.id}")


def snapshots_of(mock, id_):
    return [each["snapshotID"] for each in mock.get("/snapshots", sandboxID=id_)]


@pytest.fixture
def mounts(mock, label):
    mock.api("POST", "/volumes", {"name": label}).expect(201)
    return [{"name": label, "path": "/mnt/data"}]


def test_a_fork_has_its_own_label_everywhere_and_all_else_of_its_parent(
    serve, mock, label, mounts, tmp_path
):
    server = serve()
    settings = {"envs": {"A": "1", "B": "2"}, "metadata": {"team": "x"}, "cwd": "/home/user/app"}
    parent = Agent(server, label).create(internet=False, volumes=mounts, **settings)
    parent.run("echo before > file")
    fork = Agent(server, f"{label}-fork").create(envs={"B": "3"}, **{"from": label})
    assert fork.run("cat file; echo after > file; echo $A$B") == "before\n13\n"
    assert parent.run("cat file") == "before\n"
    for info in (details(mock, parent), details(mock, fork)):
        seen = (info["allowInternetAccess"], info["volumeMounts"], info["metadata"]["team"])
        assert seen == (False, mounts, "x")

    let_lists_catch_up(mock)
    elsewhere = serve(XDG_CACHE_HOME=str(tmp_path))
    for agent in (parent, fork):
        info = elsewhere.call("get_info", sandbox=agent.label)
        assert (info["sandboxID"], "note" in info) == (agent.id, False)
    again = elsewhere.call("create_sandbox", label=fork.label, internet=False, **{"from": label})
    assert (again["sandboxID"], again["created"], "note" in again) == (fork.id, False, False)

    assert len(snapshots_of(mock, parent.id)) == 1
    elsewhere.call("kill", sandbox=fork.label)
    eventually(lambda: snapshots_of(mock, parent.id) == [])


def test_a_fork_of_a_strangers_sandbox_asks_and_can_be_cut_off(serve, mock, label):
    network = {"allowOut": ["1.1.1.1"], "denyOut": ["0.0.0.0/0"], "allowPublicTraffic": False}
    parent = mock.create(network=network)
    parent.pause()
    arguments = {"label": label, "from": parent.id, "internet": False}
    server = serve(modern=True)
    forget_requests(mock)
    refused = attempt(server, "create_sandbox", arguments, {"action": "decline"})
    assert (refused.ran, parent.id in refused.questions[0]) == (False, True)
    assert "is paused" in serve("--deny=sandboxes_connect").failure("create_sandbox", **arguments)
    assert changes_seen(mock) == []

    made = attempt(server, "create_sandbox", arguments).result["structuredContent"]
    info = mock.get(f"/sandboxes/{made['sandboxID']}")
    del network["allowOut"]
    assert (info["allowInternetAccess"], info["network"], "note" in made) == (False, network, False)
    assert parent.info()["state"] == "paused"


def test_what_cannot_be_done_is_named_before_anything_is_sent(serve, mock):
    server = serve("--deny=snapshot,set_timeout")
    forget_requests(mock)
    fork = {"from": "any"}
    assert "from or template" in server.failure("create_sandbox", template="base", **fork)
    assert "--deny" in server.failure("create_sandbox", **fork)
    assert "--deny" in serve("--deny=sandboxes_fork").failure("create_sandbox", **fork)
    assert "keepAlive" in server.failure("create_sandbox", keepAlive=True)
    assert "volumes[0].path" in server.failure("create_sandbox", volumes=[{"name": "a"}])
    assert operations_seen(mock) == []
    assert "from: " in serve().failure("create_sandbox", **{"from": "i" * 21})


def test_a_fork_that_fails_leaves_nothing_and_sweeps_up_after_older_ones(agent, mock):
    def snapshot(name):
        mock.api("POST", f"/sandboxes/{agent.id}/snapshots", {"name": name}).expect(201)

    young = f"e2b-c-fork-{int(time.time())}-ab"
    for name in ("e2b-c-fork-1700000000-ab", young):
        snapshot(name)
    before = sandbox_ids(mock)
    missing = [{"name": "absent", "path": "/mnt/a"}]
    assert "absent" in agent.server.failure("create_sandbox", volumes=missing, **{"from": agent.id})
    (left,) = snapshots_of(mock, agent.id)
    assert (young in left, sandbox_ids(mock)) == (True, before)


def test_a_label_in_use_names_each_argument_that_it_ignores(agent, mock, mounts):
    given = {"internet": False, "volumes": mounts, "from": agent.label, "keepAlive": True}
    forget_requests(mock)
    note = agent.server.call("create_sandbox", label=agent.label, **given)["note"]
    assert "ignored: internet, volumes, from, keepAlive." in note
    assert ("NOT cut off" in note, changes_seen(mock)) == (True, [])
    matching = {"internet": True, "volumes": [], "keepAlive": False}
    assert "note" not in agent.server.call("create_sandbox", label=agent.label, **matching)


@pytest.mark.needs(maxLifetimeSeconds=86400)
@pytest.mark.parametrize("lifetime", [600, 7200])
def test_with_keep_alive_time_counts_from_the_last_use_by_any_process(serve, mock, label, lifetime):
    made = Agent(serve(), label).create(keepAlive=True, timeoutMs=lifetime * 1000)
    agent = Agent(serve(), label)
    mock.api("POST", f"/sandboxes/{made.id}/timeout", {"timeout": 200}).expect(204)
    agent.call("get_info")
    assert seconds_left(mock, made.id) <= 200
    agent.call("list_files")
    assert lifetime - 200 < seconds_left(mock, made.id) <= lifetime

    agent.call("set_timeout", timeoutMs=20_000_000)
    agent.call("list_files")
    assert seconds_left(mock, made.id) > 19_000
    agent.call("set_timeout", timeoutMs=200_000)
    assert seconds_left(mock, made.id) <= 200


def test_a_long_call_counts_as_a_use_when_it_ends(serve, mock, label):
    agent = Agent(serve(), label).create(keepAlive=True)
    forget_requests(mock)
    agent.call("host", port=9, waitMs=1100)
    assert operations_seen(mock)[-1] == "sandboxes.refresh"
