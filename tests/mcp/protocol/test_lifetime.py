"""Calls side by side, cancellation, limits, and how the program starts and ends."""

import json
import subprocess

import pytest

from mock_harness import eventually
from support.calls import is_open, operations_seen, shell
from support.programs import BUILD, environment

PROGRAM = BUILD / "bin" / "e2b-mcp"


def line(id_, method, **params):
    request = {"jsonrpc": "2.0", "id": id_, "method": method, "params": params}
    return json.dumps(request).encode() + b"\n"


def cancellation(id_):
    note = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id_}}
    return json.dumps(note).encode() + b"\n"


def run(*flags, stdin=b"", variables=None):
    return subprocess.run(
        [PROGRAM, *flags], input=stdin, env=environment(variables), capture_output=True, timeout=60
    )


def test_calls_run_side_by_side(server, box):
    waiting = shell("until test -e go; do sleep 0.02; done")
    waiter = server.begin_call("process_start", **box, **waiting)
    server.call("files_upload", **box, path="go", content="")
    assert server.outcome_of(waiter)["finished"] is True


def test_many_calls_each_get_their_own_reply(server, box):
    ids = [server.begin_call("files_upload", **box, path=f"n/{n}", content="") for n in range(64)]
    names = [server.outcome_of(id_)["items"][0]["name"] for id_ in ids]
    assert names == [str(n) for n in range(64)]


@pytest.mark.parametrize("stalled", ["sandboxes.get", "filesystem.watchDir"])
def test_a_cancelled_call_hangs_up_and_gets_no_reply(server, mock, stalled):
    mock.fault(stalled, "stall")
    id_ = server.begin_call("filesystem_watch_dir", sandboxID=mock.create().id)
    eventually(lambda: is_open(mock, stalled))
    server.notify("notifications/cancelled", requestId=str(id_))
    server.call("api_health")
    assert is_open(mock, stalled), "a string is not the same id as a number"

    server.notify("notifications/cancelled", requestId=id_)
    eventually(lambda: not is_open(mock, stalled))
    assert server.request("ping") and server.unclaimed == []


def test_a_call_cancelled_in_the_same_breath_is_never_sent(server, mock):
    sandbox = mock.create()
    server.call("api_health")  # A warm connection would carry the call at once.
    kill = line("kill", "tools/call", name="sandboxes_kill", arguments={"sandboxID": sandbox.id})
    server.write(kill + cancellation("kill"))
    server.call("api_health")
    assert "sandboxes.kill" not in operations_seen(mock)


def test_an_id_in_flight_cannot_be_used_again(server, box):
    id_ = server.begin_call("filesystem_watch_dir", **box)
    server.write(line(id_, "tools/call", name="api_health"))
    assert server.reply_to(id_)["error"]["code"] == -32600
    server.notify("notifications/cancelled", requestId=id_)


def test_the_limit_on_calls_frees_a_place_as_soon_as_one_is_cancelled(serve, box):
    server = serve("--max-calls", "1")
    held = server.begin_call("filesystem_watch_dir", **box)
    assert "limit of 1 calls in flight has been reached (--max-calls)" in server.failure(
        "api_health"
    )
    server.write(cancellation(held) + line(99, "tools/call", name="api_health"))
    assert server.outcome_of(99) == {"value": "healthy"}


def test_the_limit_on_a_message_is_exact(serve):
    ping = line(1, "ping")
    server = serve(f"--max-message-size={len(ping) - 1}")
    server.write(b" " + ping + ping)
    assert "--max-message-size" in server.receive()["error"]["message"]
    assert server.receive()["result"] == {}


def test_a_message_over_16_mib_gets_one_error(server):
    server.begin("ping", padding="x" * (17 << 20))
    assert "16777216 bytes" in server.receive()["error"]["message"]


def test_the_limit_on_nesting_can_be_raised(serve):
    nested = json.loads("[" * 200 + "]" * 200)
    assert serve("--max-json-depth", "202").request("ping", padding=nested)["result"] == {}


def test_a_reply_over_the_limit_is_an_error(serve, box):
    server = serve("--max-reply-size", "100")
    assert "limit of 100 bytes" in server.failure("sandboxes_get", **box)
    assert server.call("api_health") == {"value": "healthy"}


def test_a_slow_reader_loses_nothing():
    lists = 150  # More than the backlog at which the server stops reading.
    requests = b"".join(line(id_, "tools/list") for id_ in range(lists))
    output = run("--toolsets=all", stdin=requests).stdout
    assert len(output) > 8 << 20
    assert [json.loads(reply)["id"] for reply in output.splitlines()] == list(range(lists))


def test_calls_are_answered_after_the_input_ends_even_with_no_line_break(mock):
    ended = run(stdin=line(1, "tools/call", name="api_health")[:-1], variables=mock.variables)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert json.loads(ended.stdout)["result"]["structuredContent"] == {"value": "healthy"}


def test_a_closed_output_ends_the_server_and_its_calls(mock, box):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([PROGRAM], env=environment(mock.variables), **pipes) as process:
        process.stdin.write(line(1, "tools/call", name="filesystem_watch_dir", arguments=box))
        process.stdin.flush()
        eventually(lambda: "filesystem.watchDir" in operations_seen(mock))
        process.stdout.close()
        assert process.wait(60) == 0
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--mode", "wild"], "read, strict, cautious and open"),
        (["--mode"], "--mode needs a value"),
        (["--allow", "sandboxes_kil"], 'no tool "sandboxes_kil"'),
        (["--deny="], "the list is empty"),
        (["--toolsets", "sandbox"], "sandboxes"),
        (["--max-calls", "0"], "from 1 to"),
        (["--max-json-depth", "1001"], "from 1 to 1000"),
        (["--api-key=e2b_hush"], "there is no option --api-key"),
        (["e2b_hush"], "the commands are call, config, skill, links"),
    ],
)
def test_a_bad_command_line_is_explained_without_repeating_a_key(flags, cause):
    ended = run(*flags)
    assert (ended.returncode, ended.stdout) == (2, b"")
    assert cause in ended.stderr.decode()
    assert b"e2b_hush" not in ended.stderr


@pytest.mark.parametrize(("flag", "start"), [("--help", b"Usage: e2b-mcp"), ("-V", b"e2b-mcp 0.")])
def test_help_and_version(flag, start):
    ended = run(flag)
    assert ended.returncode == 0
    assert ended.stdout.startswith(start)
