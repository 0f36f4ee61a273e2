"""How many requests each tool makes, one after another, in a sandbox that the server has met."""

import pytest

from mock_harness import Mock, eventually
from support.agent import Agent
from support.calls import forget_requests, is_open, operations_seen
from support.mcp import McpServer

MORE_TIME = "sandboxes.refresh"
LIST = "sandboxes.list"
STAT = "filesystem.stat"
TEN_EDITS = [{"old": f"<{n}>", "new": f"[{n}]"} for n in range(10)]

# The tool, its arguments, the most requests in series, and the one that may go beside them.
# The tests further down show that it does.
TRIPS = [
    ("exec", {"cmd": "true"}, 1, MORE_TIME),
    ("exec", {"cmd": "true", "timeoutMs": 1_800_000}, 1, MORE_TIME),
    ("job_output", {"job": None}, 1, None),
    ("job_input", {"job": None, "text": "ping\n"}, 1, MORE_TIME),
    ("read_file", {"path": "app/kept"}, 1, None),
    ("list_files", {"path": "app"}, 1, None),
    ("search_files", {"path": "app", "pattern": "one"}, 1, None),
    ("write_file", {"path": "app/new", "content": "text"}, 1, None),
    ("edit_file", {"path": "app/once", "old": "one", "new": "two"}, 2, STAT),
    ("edit_file", {"path": "app/ten", "edits": TEN_EDITS}, 2, STAT),
    ("diff", {"path": "app"}, 1, None),
    ("run_code", {"code": "1"}, 1, MORE_TIME),
    ("process_list", {"sandboxID": None}, 1, None),
    ("create_sandbox", {}, 1, LIST),
    ("create_sandbox", {"label": "never-met"}, 2, LIST),
]


@pytest.fixture(scope="module")
def lasting_mock():
    with Mock() as running:
        yield running


@pytest.fixture(scope="module")
def working(lasting_mock, tmp_path_factory):
    """An agent in the default mode with a project and an open job, and the arguments for those."""
    root = tmp_path_factory.mktemp("project")
    for name in ("kept", "once"):
        (root / name).write_text("one")
    (root / "ten").write_text("".join(each["old"] for each in TEN_EDITS))
    flags = ("--root", str(root), "--toolsets=all")
    with McpServer(*flags, variables=lasting_mock.variables) as server:
        agent = Agent(server, "trips").create(template="code-interpreter-v1")
        agent.call("upload", localPath=".", path="app")
        job = agent.call("exec", cmd="cat", interactive=True, waitMs=0)["job"]
        yield agent, {"job": job, "sandboxID": agent.id}


def in_series(seen, beside):
    """A label's list is not the one that counts sandboxes."""
    return [
        each["operation"]
        for each in seen
        if each["operation"] != beside or "e2b-c.label" in each["query"]
    ]


@pytest.mark.parametrize(("tool", "given", "most", "beside"), TRIPS)
def test_a_tool_takes_no_more_round_trips_than_it_must(working, mock, tool, given, most, beside):
    agent, known = working
    arguments = {name: known.get(name, value) for name, value in given.items()}
    if tool not in ("process_list", "create_sandbox"):
        arguments["sandbox"] = agent.label
    agent.call("get_info")  # A check of the label, which is due each minute, is then behind us.
    forget_requests(mock)
    agent.server.call(tool, **arguments)
    series = in_series(mock.get("/_mock/requests"), beside)
    assert 0 < len(series) <= most, series


@pytest.mark.parametrize(
    ("tool", "arguments", "together"),
    [
        ("exec", {"cmd": "true", "timeoutMs": 1_800_000}, ["process.start", MORE_TIME]),
        ("read_file", {"path": "any"}, ["files.download", MORE_TIME]),
        ("edit_file", {"path": "any", "old": "a", "new": "b"}, ["files.download", STAT]),
    ],
)
def test_what_goes_beside_a_request_does_not_wait_for_it(
    serve, mock, label, tool, arguments, together
):
    agent = Agent(serve(), label).create(keepAlive=tool == "read_file")
    for operation in together:
        mock.fault(operation, "stall")
    call = agent.server.begin_call(tool, sandbox=label, **arguments)
    eventually(lambda: all(is_open(mock, each) for each in together))
    agent.server.notify("notifications/cancelled", requestId=call)
    mock.api("DELETE", "/_mock/streams")  # A job's time is still sought after a cancel.


def test_a_match_is_answered_before_the_sandbox_hears_how_far_it_got(agent, mock):
    job = agent.call("exec", cmd="cat", interactive=True, waitMs=0)["job"]
    mock.fault("process.start", "stall", skip=1)
    assert agent.call("job_input", job=job, text="pong\n", until="pong")["matched"]
    eventually(lambda: is_open(mock, "process.start") and not mock.get("/_mock/faults"))
    mock.api("DELETE", "/_mock/streams")


def test_a_first_creation_counts_the_room_and_seeks_its_label_together(serve, mock, label):
    server = serve()
    mock.fault(LIST, "stall", times=2)
    call = server.begin_call("create_sandbox", label=f"{label}-held")
    eventually(lambda: len(mock.get("/_mock/streams", operation=LIST)) == 2)
    server.notify("notifications/cancelled", requestId=call)
    forget_requests(mock)
    serve().call("create_sandbox", label=label)
    assert operations_seen(mock)[:3] == [LIST, LIST, "sandboxes.create"]
    assert "sandboxes.get" not in operations_seen(mock)[:4]


def test_a_creation_with_ample_room_goes_beside_its_count(serve, mock, label):
    server = serve("--max-sandboxes=100")
    server.call("create_sandbox")
    forget_requests(mock)
    assert server.call("create_sandbox")["created"]
    assert sorted(operations_seen(mock)) == ["sandboxes.create", LIST]
    for operation in (LIST, "sandboxes.create"):
        mock.fault(operation, "stall")
    call = server.begin_call("create_sandbox")
    eventually(lambda: is_open(mock, LIST) and is_open(mock, "sandboxes.create"))
    mock.api("DELETE", "/_mock/streams")
    server.reply_to(call)
