"""Modes, --allow, --deny and --toolsets, judged by what reaches the mock."""

import pytest

from support.calls import forget_requests, operations_seen
from support.specs import bindings

TOOLS = {"read": "sandboxes_get", "write": "sandboxes_pause", "destructive": "sandboxes_kill"}
MODES = {
    "read": ("runs", "refused", "refused"),
    "strict": ("runs", "asks", "refused"),
    "cautious": ("runs", "runs", "asks"),
    "open": ("runs", "runs", "runs"),
}
EVERY_TOOL = ",".join(TOOLS.values())


def verdict(server, mock, tool):
    sandbox = mock.create()
    forget_requests(mock)
    result = server.request("tools/call", name=tool, arguments={"sandboxID": sandbox.id})["result"]
    if not result.get("isError"):
        assert operations_seen(mock) == [tool.replace("_", ".")]
        return "runs"
    assert operations_seen(mock) == []
    text = result["content"][0]["text"]
    words = {f"--allow {tool.replace('.', '_')}": "asks", "--mode": "refused", "--deny": "denied"}
    (found,) = (name for word, name in words.items() if word in text)
    return found


def verdicts(server, mock, separator="_"):
    return tuple(verdict(server, mock, tool.replace("_", separator)) for tool in TOOLS.values())


@pytest.mark.parametrize("mode", MODES)
def test_the_mode_table_holds_for_names_and_dotted_ids_in_both_eras(serve, mock, mode):
    server = serve("--mode", mode)
    assert verdicts(server, mock) == verdicts(server, mock, ".") == MODES[mode]
    server.modern = True
    assert verdicts(server, mock) == MODES[mode]


def test_the_default_mode_is_cautious(serve, mock):
    assert verdicts(serve(), mock) == MODES["cautious"]


@pytest.mark.parametrize("mode", MODES)
def test_allow_answers_the_question_and_lifts_no_refusal(serve, mock, mode):
    expected = tuple("runs" if cell == "asks" else cell for cell in MODES[mode])
    assert verdicts(serve("--mode", mode, "--allow", EVERY_TOOL), mock) == expected


def test_allow_covers_only_what_it_names(serve, mock):
    assert verdict(serve("--allow", "sandboxes.create"), mock, "sandboxes_kill") == "asks"


def test_deny_beats_open_and_allow_under_either_name(serve, mock):
    server = serve("--mode=open", "--deny", EVERY_TOOL.replace("_", "."), "--allow", EVERY_TOOL)
    assert verdicts(server, mock) == verdicts(server, mock, ".") == ("denied",) * 3


@pytest.mark.parametrize(
    "tools", ["read_file search_files diff download pull", "write_file edit_file upload"]
)
def test_denying_one_way_to_read_or_write_files_denies_the_others(serve, tmp_path, tools):
    server = serve("--root", str(tmp_path), "--deny", tools.split()[-1])
    for tool in tools.split():
        assert "--deny covers it" in server.failure(tool)


def test_read_mode_stops_every_operation_that_is_not_a_read(serve, mock):
    server = serve("--mode", "read")
    for operation in bindings():
        if operation["risk"] != "read" and operation["id"] != "process.streamInput":
            assert "was not run" in server.failure(operation["id"])
    assert operations_seen(mock) == []


def sleeper(mock):
    sandbox = mock.create(autoPause=True, autoResume={"enabled": True})
    return sandbox, {"sandboxID": sandbox.id}


@pytest.mark.parametrize(
    "flags", [("--mode", "read"), ("--mode", "strict"), ("--deny", "sandboxes_connect")]
)
def test_a_read_does_not_wake_a_sandbox_where_that_is_not_allowed(serve, mock, flags):
    server = serve(*flags)
    sandbox, argument = sleeper(mock)
    server.call("process_list", **argument)
    sandbox.pause()
    assert "the sandbox is paused" in server.failure("process_list", **argument)
    assert sandbox.info()["state"] == "paused"


def test_a_read_wakes_a_sandbox_where_writes_run(serve, mock):
    sandbox, argument = sleeper(mock)
    sandbox.pause()
    serve().call("process_list", **argument)
    assert sandbox.info()["state"] == "running"


@pytest.mark.parametrize("flags", [("--mode", "read"), ("--deny", "sandboxes_connect")])
def test_a_look_up_does_not_connect_where_that_is_not_allowed(serve, mock, flags):
    sandbox = mock.create("code-interpreter-v1", network={"allowPublicTraffic": False})
    assert "403" in serve(*flags).failure("interpreter_health", sandboxID=sandbox.id)
    assert "sandboxes.connect" not in operations_seen(mock)


def test_toolsets_limit_both_the_list_and_the_calls(serve, mock):
    server = serve("--toolsets", "files,api", "--toolsets", "envd")
    assert {name.partition("_")[0] for name in server.tools()} == {"files", "api", "envd"}
    for name in ("sandboxes_list", "sandboxes.list"):
        error = server.request("tools/call", name=name)["error"]
        assert error["code"] == -32602
        assert "--toolsets" in error["message"]
    assert operations_seen(mock) == []
