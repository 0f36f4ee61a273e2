"""Labels, lifetimes, and the tools that manage a sandbox."""

import json
import re

import pytest

from support.agent import Agent
from support.calls import let_lists_catch_up, operations_seen, seconds_left

# What a sandbox holds in format 1. Every later release has to understand it.
FORMAT_1 = {"e2b-c.format": "1", "e2b-c.owner": "local", "e2b-c.lifetime": "1800"}


def test_format_1_is_what_is_written(serve, mock, label):
    made = Agent(serve(), label).create(timeoutMs=1_800_000, metadata={"team": "a"})
    stored = mock.get(f"/sandboxes/{made.id}")["metadata"]
    assert re.fullmatch("[0-9a-f]{32}", stored.pop("e2b-c.origin"))
    assert stored == FORMAT_1 | {"e2b-c.label": label, "team": "a"}


def test_the_optional_keys_of_format_1_are_understood(serve, mock, label):
    optional = {"e2b-c.origin": "0123456789abcdef" * 2, "e2b-c.cwd": "/tmp"}
    mock.create(metadata=FORMAT_1 | optional | {"e2b-c.label": label})
    assert Agent(serve(), label).call("write_file", path="a", content="")["path"] == "/tmp/a"


def test_a_sandbox_of_format_1_wakes_with_its_own_lifetime_and_get_info_lets_it_sleep(
    serve, mock, label
):
    sandbox = mock.create(metadata=FORMAT_1 | {"e2b-c.label": label}, timeout=1800)
    sandbox.pause()
    agent = Agent(serve(), label)
    info = agent.call("get_info")
    assert (info["label"], info["state"], sandbox.info()["state"]) == (label, "paused", "paused")
    assert agent.run("echo awake") == "awake\n"
    assert 1700 < seconds_left(mock, sandbox.id) <= 1800


def test_a_label_in_use_returns_its_sandbox_even_in_a_burst(serve, label):
    server = serve()
    ids = [server.begin_call("create_sandbox", label=label) for _ in range(4)]
    made = [server.outcome_of(id_) for id_ in ids]
    assert len({each["sandboxID"] for each in made}) == 1
    assert sorted(each["created"] for each in made) == [False, False, False, True]
    server.call("pause", sandbox=label)
    assert serve().call("create_sandbox", label=label)["sandboxID"] == made[0]["sandboxID"]
    assert server.call("get_info", sandbox=label)["state"] == "running"


def test_only_a_labelled_sandbox_outlasts_its_time_unless_told_otherwise(serve, mock, label):
    server = serve()
    choices = [{"label": label}, {}, {"onTimeout": "pause"}, {"label": "x", "onTimeout": "kill"}]
    ids = [server.call("create_sandbox", timeoutMs=20_000, **each)["sandboxID"] for each in choices]
    mock.advance(21)
    states = [mock.api("GET", f"/sandboxes/{id_}").json.get("state") for id_ in ids]
    assert states == ["paused", None, "paused", None]


def test_a_label_of_another_owner_is_not_found(serve, mock, label):
    mock.create(metadata=FORMAT_1 | {"e2b-c.label": label, "e2b-c.owner": "link:other"})
    assert "no sandbox has the label or id" in serve().failure("get_info", sandbox=label)


@pytest.mark.parametrize("key", ["e2b-c.owner", "E2B-C.label"])
def test_no_tool_sets_our_keys(server, mock, key):
    metadata = {key: "local"}
    failures = [
        server.failure("create_sandbox", metadata=metadata),
        server.failure("sandboxes_create", templateID="base", metadata=metadata),
        server.failure("sandboxes_create_v1", templateID="base", metadata=metadata),
    ]
    assert all("the server's own" in failure for failure in failures)
    assert operations_seen(mock) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"label": "a b"}, "label"),
        ({"label": "abcdefghij0123456789"}, "could be taken for an id"),
        ({"timeoutMs": 5}, "timeoutMs must be at least 1000"),
        ({"timeoutMs": "soon"}, "timeoutMs"),
        ({"onTimeout": "sleep"}, "pause"),
        ({"timeout": 60}, "timeoutMs"),
    ],
)
def test_a_wrong_argument_is_named(server, mock, arguments, cause):
    assert cause in server.failure("create_sandbox", **arguments)
    assert operations_seen(mock) == []


def test_arguments_are_taken_as_models_send_them(serve, mock, label):
    agent = Agent(serve(), label).create(timeoutMs="60000", envs='{"A": "b c"}', template=None)
    assert seconds_left(mock, agent.id) <= 60
    assert agent.run('echo "$A"', waitMs="20000", cwd=None, wait_for_previous=True) == "b c\n"


def test_nothing_of_the_servers_environment_reaches_a_sandbox(serve, mock, label):
    agent = Agent(serve(PRIVATE_TO_THE_SERVER="hush"), label).create()
    inside = agent.run("env")
    assert "hush" not in inside + json.dumps(mock.get("/_mock/requests"))
    assert mock.variables["E2B_API_KEY"] not in inside


def test_a_list_has_labels_filters_and_pages(agent, mock, label):
    for _ in range(26):
        mock.create(metadata={"e2b-c.format": "1", "batch": label})
    let_lists_catch_up(mock)
    first = agent.server.call("list_sandboxes", metadata={"batch": label})
    rest = agent.server.call(
        "list_sandboxes", metadata={"batch": label}, nextToken=first["nextToken"]
    )
    assert (len(first["items"]), len(rest["items"]), "nextToken" in rest) == (25, 1, False)
    assert agent.call("pause") == agent.call("pause") == {"ok": True}
    let_lists_catch_up(mock)
    paused = agent.server.call("list_sandboxes", state="paused")["items"]
    assert {each["state"] for each in paused} == {"paused"}
    assert (paused[0]["label"], paused[0]["sandboxID"]) == (label, agent.id)


def test_set_timeout_moves_the_deadline_either_way(agent, mock):
    for seconds in (3000, 100):
        moved = agent.call("set_timeout", timeoutMs=seconds * 1000)
        assert seconds - 30 < seconds_left(mock, agent.id) <= seconds
        assert moved == {"endAt": agent.call("get_info")["endAt"]}


def test_a_snapshot_outlives_its_sandbox_and_starts_another(agent):
    agent.call("write_file", path="kept", content="yes")
    snapshot = agent.call("snapshot")["snapshotID"]
    assert agent.call("kill") == {"ok": True}
    assert "create_sandbox makes one" in agent.failure("get_info")
    assert agent.create(template=snapshot).call("read_file", path="kept")["content"] == "yes"


def test_the_lifecycle_toolset_has_its_five_names_hints_and_bodies(serve, mock):
    server, sandbox = serve("--toolsets=lifecycle", "--mode=open"), mock.create()
    hints = {name: tool["annotations"] for name, tool in server.tools().items()}
    assert not any(each["readOnlyHint"] or each["destructiveHint"] for each in hints.values())
    assert {name: each["idempotentHint"] for name, each in hints.items()} == {
        "e2b-pause-sandbox": True,
        "e2b-resume-sandbox": True,
        "e2b-snapshot-sandbox": False,
        "e2b-set-sandbox-timeout": True,
        "e2b-refresh-sandbox": True,
    }
    server.call("e2b-pause-sandbox", sandboxID=sandbox.id)
    for tool, body, seconds in [
        ("e2b-resume-sandbox", {"timeout": 200}, 200),
        ("e2b-set-sandbox-timeout", '{"timeout": 100}', 100),
        ("e2b-refresh-sandbox", {"duration": 400}, 400),
    ]:
        server.call(tool, sandboxID=sandbox.id, body=body)
        assert seconds - 30 < seconds_left(mock, sandbox.id) <= seconds
    assert server.call("e2b-snapshot-sandbox", sandboxID=sandbox.id, body=None)["snapshotID"]
    assert "must be an object" in server.failure("e2b-pause-sandbox", sandboxID="a", body="[")


def test_api_search_finds_what_api_call_runs(serve):
    server = serve("--deny=volumes_delete")
    found = server.call("api_search", query="list volumes")
    assert found["items"][0]["name"] == "volumes_list"
    assert "inputSchema" in found["items"][0]
    found = server.call("api_search", query="delete volume")
    assert "volumes_delete" not in [each["name"] for each in found["items"]] + found["others"]
    assert "items" in server.call("api_call", operation="volumes_list")
    assert "api_search" in server.failure("api_call", operation="exec")
    assert server.call("api_search", query="zzzz") == {"items": [], "others": []}


def test_the_default_list_is_short_and_has_local_files_only_with_a_root(serve, tmp_path):
    tools = serve("--root", str(tmp_path)).tools()
    assert len(tools) <= 30
    assert len(json.dumps(list(tools.values()))) < 25_000
    assert set(tools) - set(serve().tools()) == {"upload", "download", "pull"}
    assert "--root" in serve().request("tools/call", name="upload")["error"]["message"]


def test_listing_snapshots_and_deleting_a_template_are_easy_to_find(server):
    queries = {
        "sandboxes_list_snapshots": ("snapshots", "list snapshots", "show my saved snapshots"),
        "templates_delete": (
            *("delete template", "remove a template", "deleting templates", "delete snapshot"),
            *("remove old snapshots", "delete the template"),
        ),
    }
    for name, each in queries.items():
        assert name in server.tools()["snapshot"]["description"]
        first = {
            query: server.call("api_search", query=query)["items"][0]["name"] for query in each
        }
        assert first == dict.fromkeys(each, name)
