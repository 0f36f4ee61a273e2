"""Arguments, results, bytes and streams."""

import base64

import pytest

from support.calls import let_lists_catch_up, operations_seen, shell

BINARY = base64.b64encode(bytes(range(256))).decode()


def output(result):
    data = [event["event"].get("data", {}) for event in result["events"]]
    return "".join(each.get("stdout", "") for each in data)


def last_request(mock, operation):
    return mock.get("/_mock/requests", operation=operation)[-1]


def test_a_result_is_an_object_a_list_or_ok(server, mock):
    tag = {"test": "shapes &=+%é"}
    made = [server.call("sandboxes_create", templateID="base", metadata=tag) for _ in range(2)]
    let_lists_catch_up(mock)
    first = server.call("sandboxes_list", metadata=tag, limit=1)
    second = server.call("sandboxes_list", metadata=tag, limit=1, nextToken=first["nextToken"])
    assert "nextToken" not in second
    listed = first["items"] + second["items"]
    assert {each["sandboxID"] for each in listed} == {each["sandboxID"] for each in made}
    assert server.call("sandboxes_kill", sandboxID=made[0]["sandboxID"]) == {"ok": True}


def test_arguments_are_taken_as_models_send_them(server, mock):
    server.call(
        "sandboxes_create",
        templateID="base",
        timeout="60",
        allow_internet_access="false",
        metadata='{"a": "b"}',
        envVars={"PORT": 8000, "DEBUG": True},
        network={"denyOut": '["0.0.0.0/0"]'},
        autoPause=None,
        wait_for_previous=True,
    )
    assert last_request(mock, "sandboxes.create")["json"] == {
        "templateID": "base",
        "timeout": 60,
        "allow_internet_access": False,
        "metadata": {"a": "b"},
        "envVars": {"PORT": "8000", "DEBUG": "true"},
        "network": {"denyOut": ["0.0.0.0/0"]},
    }


@pytest.mark.parametrize("params", [{}, {"arguments": None}, {"arguments": {}}])
def test_no_arguments_has_three_spellings(server, params):
    result = server.request("tools/call", name="api_health", **params)["result"]
    assert result["structuredContent"] == {"value": "healthy"}


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("sandboxes_create", {}, "templateID is required"),
        ("sandboxes_create", {"template": "base"}, "template is not known; expected one of: "),
        ("sandboxes_create", {"templateID": "b", "timeout": "soon"}, "timeout must be an integer"),
        ("sandboxes_create", {"templateID": "b", "timeout": 1.5}, "timeout must be a whole number"),
        ("sandboxes_create", {"templateID": "b", "timeout": -1}, "timeout must be at least"),
        ("sandboxes_list", {"state": ["asleep"]}, "state[0] must be one of: running, paused"),
        ("sandboxes_list", {"startedAfter": "today"}, "startedAfter must be an RFC 3339 time"),
        ("sandboxes_kill", {"sandboxID": ".."}, "would change the route"),
        ("envd_health", {"sandboxID": ".."}, "would change the route"),
        ("envd_health", {}, "sandboxID is required"),
        ("files_download", {"sandboxID": "i"}, "path is required"),
        ("files_download", {"sandboxID": "i", "path": "a", "signature": "s"}, "is not known"),
        ("files_upload", {"sandboxID": "i", "path": "a"}, "content is required"),
        ("files_upload", {"content": "?", "encoding": "base64"}, "content must be base64"),
        ("files_upload", {"content": "", "encoding": "hex"}, "encoding must be one of: utf8"),
        ("process_start", {"sandboxID": "i", "process": {}}, "process.cmd is required"),
        ("process_start", {"waitMs": -1}, "waitMs must be a whole number"),
        ("process_connect", {"process": {"pid": 1, "tag": "t"}}, "cannot be given together"),
    ],
)
def test_a_wrong_argument_is_named_and_nothing_is_sent(server, mock, tool, arguments, cause):
    text = server.failure(tool, **arguments)
    assert cause in text
    assert text.endswith("Correct the arguments and call again.")
    assert operations_seen(mock) == []


def test_an_argument_given_twice_is_refused(server):
    server.write(
        b'{"jsonrpc":"2.0","id":"twice","method":"tools/call","params":'
        b'{"name":"sandboxes_kill","arguments":{"sandboxID":"a","sandboxID":"b"}}}\n'
    )
    assert "sandboxID is given twice" in server.reply_to("twice")["result"]["content"][0]["text"]


@pytest.mark.parametrize(
    ("given", "returned"),
    [
        ({"content": 'é😀\r\n"\\'}, {"content": 'é😀\r\n"\\', "encoding": "utf8"}),
        ({"content": '{"a": 1}'}, {"content": '{"a": 1}', "encoding": "utf8"}),
        ({"content": "a\0b"}, {"content": "YQBi", "encoding": "base64"}),
        ({"content": "aGk=", "encoding": "base64"}, {"content": "hi", "encoding": "utf8"}),
        ({"content": BINARY, "encoding": "base64"}, {"content": BINARY, "encoding": "base64"}),
    ],
)
def test_bytes_go_in_and_come_out(server, box, given, returned):
    server.call("files_upload", **box, path="bytes", **given)
    assert server.call("files_download", **box, path="bytes") == returned


def test_an_empty_file_has_empty_content(lasting_server, box):
    lasting_server.call("files_upload", **box, path="empty", content="")
    read = lasting_server.call("files_download", **box, path="empty")
    assert read == {"content": "", "encoding": "utf8"}


def test_a_file_over_the_limit_can_be_read_in_parts(serve, box):
    server = serve("--max-output", "10")
    server.call("files_upload", **box, path="long", content="0123456789abc")
    assert "--max-output" in server.failure("files_download", **box, path="long")
    part = server.call("files_download", **box, path="long", range="bytes=10-")
    assert part == {"content": "abc", "encoding": "utf8", "contentRange": "bytes 10-12/13"}


def test_a_stream_gives_its_events_and_a_failing_exit_is_a_result(server, box):
    result = server.call("process_start", **box, **shell(r"printf '\377' >&2; echo hi; exit 3"))
    events = [each["event"] for each in result["events"]]
    assert result["finished"] is True
    assert events[0]["start"]["pid"] > 0
    assert {"data": {"stdout": "hi\n", "encoding": "utf8"}} in events
    assert {"data": {"stderr": "/w==", "encoding": "base64"}} in events
    assert events[-1]["end"]["exitCode"] == 3


@pytest.mark.parametrize("wait_ms", [0, 50])
def test_wait_ms_hangs_up_and_leaves_the_process_running(server, mock, box, wait_ms):
    result = server.call("process_start", **box, process={"cmd": "cat"}, waitMs=wait_ms)
    assert result["finished"] is False
    assert "connect-timeout-ms" not in last_request(mock, "process.start")["headers"]
    process = {"pid": result["events"][0]["event"]["start"]["pid"]}
    server.call("process_send_input", **box, process=process, input={"stdin": "still here"})
    server.call("process_send_signal", **box, process=process, signal="SIGNAL_SIGKILL")


def test_output_over_the_limit_is_counted_and_the_end_is_kept(serve, box):
    server = serve("--mode=open", "--max-output=1000")
    result = server.call("process_start", **box, **shell("seq 100000; exit 4"))
    assert len(output(result)) <= 1000
    assert result["omittedEvents"] > 0
    assert result["events"][-1]["event"]["end"]["exitCode"] == 4


def test_a_broken_stream_is_an_error_that_keeps_what_came(server, mock, box):
    mock.fault("process.start", "end", afterFrames=2)
    text = server.failure("process_start", **box, **shell("echo early"))
    assert "may have taken effect. Check whether it did" in text
    assert r'"stdout":"early\n"' in text
