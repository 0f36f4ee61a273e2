"""The mode table and its questions, in both eras and over both transports."""

import functools
import itertools

import pytest

from support.agent import YES, Agent, ask, attempt
from support.calls import changes_seen, forget_requests
from support.mcp import ToolError

MODES = {
    "read": {"read": "runs", "write": "refused", "destructive": "refused"},
    "strict": {"read": "runs", "write": "asks", "destructive": "refused"},
    "cautious": {"read": "runs", "write": "runs", "destructive": "asks"},
    "open": {"read": "runs", "write": "runs", "destructive": "runs"},
}
NO = {"action": "decline"}
OURS = {"e2b-c.format": "1", "e2b-c.owner": "local"}
WAYS = list(itertools.product(("legacy", "modern"), ("stdio", "http")))


@pytest.fixture(params=WAYS, ids="-".join)
def connect(request, serve, label):
    era, transport = request.param
    return functools.partial(serve, modern=era == "modern", http=transport == "http")


def verdict(server, mock, tool, arguments, effect):
    """Says no and then yes, and holds the server to what reached the mock each time."""
    forget_requests(mock)
    first = attempt(server, tool, arguments, NO)
    if first.ran:
        assert (first.questions, changes_seen(mock)) == ([], effect)
        return "runs"
    assert changes_seen(mock) == []
    if not first.questions:
        assert "was not run" in first.text
        return "refused"
    second = attempt(server, tool, arguments, YES)
    assert (second.ran, len(second.questions), changes_seen(mock)) == (True, 1, effect)
    return "asks"


def by_id(mock):
    return {"sandboxID": mock.create().id}


def with_body(mock):
    return by_id(mock) | {"body": {"timeout": 60}}


def ours(mock):
    return {"sandbox": mock.create(metadata=OURS).id}


def foreign(mock):
    return {"sandbox": mock.create().id}


def asleep(mock):
    sandbox = mock.create(metadata=OURS)
    sandbox.pause()
    return {"sandbox": sandbox.id}


def behind(operation):
    return lambda mock: {"operation": operation, "arguments": by_id(mock)}


CALLS = [
    ("read", "sandboxes_get", by_id, []),
    ("write", "sandboxes_pause", by_id, ["sandboxes.pause"]),
    ("destructive", "sandboxes_kill", by_id, ["sandboxes.kill"]),
    ("destructive", "sandboxes.kill", by_id, ["sandboxes.kill"]),
    ("write", "e2b-pause-sandbox", by_id, ["sandboxes.pause"]),
    ("destructive", "e2b-set-sandbox-timeout", with_body, ["sandboxes.setTimeout"]),
    ("read", "api_call", behind("sandboxes_get"), []),
    ("destructive", "api_call", behind("sandboxes.kill"), ["sandboxes.kill"]),
    ("read", "get_info", asleep, []),
    ("write", "list_files", asleep, ["sandboxes.connect"]),
    ("write", "create_sandbox", lambda _: {}, ["sandboxes.create"]),
    ("write", "kill", ours, ["sandboxes.kill"]),
    ("destructive", "kill", foreign, ["sandboxes.kill"]),
]


@pytest.mark.parametrize("mode", MODES)
def test_every_cell_of_the_mode_table(connect, mock, mode):
    server = connect("--mode", mode, "--toolsets", "agent,lifecycle")
    for risk, tool, arguments, effect in CALLS:
        assert verdict(server, mock, tool, arguments(mock), effect) == MODES[mode][risk], tool


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (["--mode=read"], "refused"),
        (["--mode=strict"], "asks"),
        (["--mode=cautious"], "asks"),
        (["--mode=open"], "runs"),
        (["--allow=sandboxes_pause"], "runs"),
        (["--mode=open", "--deny=pause"], "refused"),
    ],
)
def test_a_write_behind_api_call_asks_even_in_cautious(serve, mock, flags, expected):
    arguments = behind("sandboxes_pause")(mock)
    assert verdict(serve(*flags), mock, "api_call", arguments, ["sandboxes.pause"]) == expected


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("exec", {"cmd": "true"}),
        ("write_file", {"path": "a", "content": "b"}),
        ("edit_file", {"path": "a", "old": "b", "new": "c"}),
        ("upload", {"path": "a", "localPath": "."}),
        ("run_code", {"code": "1"}),
        ("job_input", {"job": "a", "text": "b"}),
        ("job_kill", {"job": "a"}),
        ("set_timeout", {"timeoutMs": 1000}),
        ("snapshot", {}),
        ("pause", {}),
    ],
)
def test_each_change_to_a_foreign_sandbox_asks_first(serve, mock, tmp_path, tool, arguments):
    server = serve("--root", str(tmp_path))
    arguments |= foreign(mock)
    forget_requests(mock)
    (question,) = attempt(server, tool, arguments, NO).questions
    assert "create_sandbox did not make" in question
    assert f"--allow {tool}" in serve("--root", str(tmp_path)).failure(tool, **arguments)
    assert changes_seen(mock) == []


def test_deny_covers_every_way_to_the_same_thing(serve, mock, label):
    server = serve("--mode=open", "--toolsets=all,lifecycle", "--deny=pause,sandboxes_kill")
    calls = [("kill", ours), ("e2b-pause-sandbox", by_id), ("sandboxes.pause", by_id)]
    for tool, arguments in [*calls, ("api_call", behind("sandboxes_kill"))]:
        assert verdict(server, mock, tool, arguments(mock), None) == "refused"


def test_sandboxes_past_the_limit_ask_however_fast_they_are_made(serve, mock, label):
    server = serve("--max-sandboxes=2")
    outcomes = []
    for id_ in [server.begin_call("create_sandbox") for _ in range(5)]:
        try:
            outcomes.append("sandboxID" in server.outcome_of(id_))
        except ToolError as refusal:
            outcomes.append("--max-sandboxes" not in str(refusal))
    assert sorted(outcomes) == [False, False, False, True, True]
    assert verdict(server, mock, "create_sandbox", {}, ["sandboxes.create"]) == "asks"


def test_one_press_of_accept_approves(serve, mock):
    """A client sends the form's defaults unless they are changed."""
    server, arguments = serve(modern=True), by_id(mock)
    (request,) = ask(server, "sandboxes_kill", arguments)["result"]["inputRequests"].values()
    fields = request["params"]["requestedSchema"]["properties"]
    pressed = {"action": "accept", "content": {name: fields[name]["default"] for name in fields}}
    assert attempt(server, "sandboxes_kill", arguments, pressed).ran


def test_anything_but_a_clear_yes_is_a_no(connect, mock):
    server, arguments = connect(), by_id(mock)
    forget_requests(mock)
    for answer in [
        {"action": "cancel"},
        {"action": "accept"},
        {"action": "accept", "content": {"confirm": False}},
        {"action": "accept", "content": {"confirm": "true"}},
        {"action": "decline", "content": {"confirm": True}},
        True,
        None,
    ]:
        assert "did not approve" in attempt(server, "sandboxes_kill", arguments, answer).text
    assert changes_seen(mock) == []


def test_the_question_shows_the_real_arguments_less_secrets(connect):
    arguments = {"name": "shown-name", "value": "hidden-value"}
    wrapped = {"operation": "secrets_create", "arguments": arguments}
    (question,) = attempt(connect(), "api_call", wrapped, NO).questions
    assert "secrets.create: POST /secrets" in question
    assert 'name: "shown-name"' in question
    assert "hidden-value" not in question


def test_a_long_argument_or_a_line_break_cannot_hide_another(serve, label):
    Agent(serve(), label).create()
    arguments = {"sandbox": label, "cmd": "true\n  user: nobody" + " " * 9000, "user": "root"}
    (question,) = attempt(serve("--mode=strict"), "exec", arguments, NO).questions
    assert "MORE BYTES THAT ARE NOT SHOWN" in question
    assert [line for line in question.splitlines() if line.startswith("  user")] == [
        '  user: "root"'
    ]


@pytest.fixture(params=[False, True], ids=["stdio", "http"])
def http(request):
    return request.param


def with_ticket(server, tool, arguments, state):
    return ask(server, tool, arguments, requestState=state, inputResponses={"approval": YES})


def test_a_modern_answer_is_good_for_that_one_call_once(serve, mock, http):
    server = serve(modern=True, http=http)
    call = by_id(mock) | {"timeout": 100}

    def ticket(issuer=server):
        return ask(issuer, "sandboxes_set_timeout", call)["result"]["requestState"]

    elsewhere = ticket(serve(modern=True))
    misuses = [
        ("sandboxes_set_timeout", call, "0" * 32),
        ("sandboxes_set_timeout", call, ticket()[:-1]),
        ("sandboxes_set_timeout", call, 7),
        ("sandboxes_set_timeout", call, elsewhere),
        ("sandboxes_set_timeout", call | {"timeout": 1}, ticket()),
        ("sandboxes_set_timeout", call | by_id(mock), ticket()),
        ("sandboxes_connect", call, ticket()),
    ]
    forget_requests(mock)
    for misuse in misuses:
        assert with_ticket(server, *misuse)["error"]["code"] == -32602
    unasked = ask(server, "sandboxes_set_timeout", call, inputResponses={"approval": YES})
    assert (unasked["result"]["resultType"], changes_seen(mock)) == ("input_required", [])

    state = unasked["result"]["requestState"]
    first, second = (with_ticket(server, "sandboxes_set_timeout", call, state) for _ in range(2))
    assert (first["result"]["structuredContent"], second["error"]["code"]) == ({"ok": True}, -32602)
    assert changes_seen(mock) == ["sandboxes.setTimeout"]


def test_a_modern_answer_does_not_follow_a_label_to_another_sandbox(serve, label):
    maker, server = Agent(serve(), label).create(), serve("--mode=strict", modern=True)
    state = ask(server, "kill", {"sandbox": label})["result"]["requestState"]
    maker.call("kill")
    maker.create()
    assert "error" in with_ticket(server, "kill", {"sandbox": label}, state)
    assert maker.call("get_info")["state"] == "running"


def test_a_legacy_answer_counts_only_for_its_own_question_and_an_error_is_a_no(serve, mock, http):
    server, arguments = serve(http=http), by_id(mock)
    server.initialize(elicitation={"form": {}})
    forget_requests(mock)
    answered = []
    for _ in range(2):
        id_ = server.begin_call("sandboxes_kill", **arguments)
        question = server.receive()["id"]
        for wrong in [0, id_, "approval", *answered]:
            server.send({"jsonrpc": "2.0", "id": wrong, "result": YES})
        server.send({"jsonrpc": "2.0", "id": question, "error": {"code": -1, "message": "no"}})
        assert server.reply_to(id_)["result"]["isError"]
        answered.append(question)
    assert changes_seen(mock) == []


def test_a_legacy_answer_after_a_cancellation_does_nothing(serve, mock, http):
    server, arguments = serve(http=http), by_id(mock)
    server.initialize(elicitation={})
    forget_requests(mock)
    id_ = server.begin_call("sandboxes_kill", **arguments)
    question = server.receive()["id"]
    server.notify("notifications/cancelled", requestId=id_)
    server.send({"jsonrpc": "2.0", "id": question, "result": YES})
    assert server.call("sandboxes_get", **arguments)["state"] == "running"
    assert changes_seen(mock) == []


def test_a_client_with_no_forms_is_not_asked(serve, mock):
    server = serve()
    server.initialize(elicitation={"url": {}})
    assert "--allow sandboxes_kill" in server.failure("sandboxes_kill", **by_id(mock))
