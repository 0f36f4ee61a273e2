"""What the standard streams may be, and what is left when the server or `call` ends."""

import contextlib
import json
import os
import pty
import re
import signal
import socket
import subprocess

import pytest

from mock_harness import eventually
from support.calls import catch_a_create, is_open, sandbox_ids
from support.mcp import PATIENCE_SECONDS
from support.programs import BUILD, environment

either_signal = pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])


def call(tool):
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool}}
    return json.dumps(request).encode() + b"\n"


@pytest.fixture
def start(mock):
    with contextlib.ExitStack() as running:

        def start(*words, variables=None, **streams):
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            env = environment(mock.variables | (variables or {}))
            command = [BUILD / "bin" / "e2b-mcp", *words]
            process = subprocess.Popen(command, env=env, bufsize=0, **pipes | streams)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        yield start


@pytest.fixture
def creating(start, mock, label):
    """A server, and the sandbox of a create that it has in flight."""
    server = start()
    return server, catch_a_create(mock, lambda: server.stdin.write(call("create_sandbox")))[1]


def ending_of(process):
    return process.wait(PATIENCE_SECONDS), process.stderr.read()


def tcp_pair():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return socket.create_connection(listener.getsockname()), listener.accept()[0]


def test_the_streams_may_be_files_or_nothing(start, tmp_path):
    given, got = tmp_path / "given", tmp_path / "got"
    given.write_bytes(b"\n" * 200_000 + call("api_health"))
    with given.open("rb") as stdin, got.open("wb") as stdout:
        assert ending_of(start(stdin=stdin, stdout=stdout)) == (0, b"")
    assert b"healthy" in got.read_bytes()
    assert ending_of(start(stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)) == (0, b"")
    assert ending_of(start(preexec_fn=lambda: os.close(0))) == (0, b"")


def test_they_may_be_a_terminal_which_stays_blocking(start):
    ours, theirs = pty.openpty()
    with open(ours, "r+b", buffering=0) as keys, open(theirs, "r+b", buffering=0):
        server = start(stdin=theirs, stdout=theirs)
        keys.write(call("api_health"))
        assert any(b"healthy" in line for line in keys)
        assert os.get_blocking(theirs)
        keys.write(b"\x04")
        assert ending_of(server) == (0, b"")


@pytest.mark.parametrize("pair", [socket.socketpair, tcp_pair])
def test_they_may_be_one_socket_whose_peer_has_finished_sending(start, pair):
    ours, theirs = pair()
    with ours, theirs, ours.makefile("rb") as replies:
        ours.sendall(call("api_health"))
        ours.shutdown(socket.SHUT_WR)
        assert ending_of(start(stdin=theirs, stdout=theirs)) == (0, b"")
        assert (b"healthy" in replies.readline(), os.get_blocking(theirs.fileno())) == (True, True)


@either_signal
def test_a_signal_leaves_the_output_blocking(start, ending):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        server = start(stdout=theirs)
        server.stdin.write(call("api_health"))
        assert ours.recv(1)
        server.send_signal(ending)
        assert (ending_of(server), os.get_blocking(theirs.fileno())) == ((-ending, b""), True)


def test_a_socket_that_is_closed_ends_an_idle_server(start):
    ours, theirs = socket.socketpair()
    with ours, theirs:
        server = start(stdout=theirs)
    assert ending_of(server) == (0, b"")


@either_signal
def test_a_signal_leaves_no_sandbox(creating, mock, ending):
    server, made = creating
    server.send_signal(ending)
    assert (ending_of(server), made in sandbox_ids(mock)) == ((-ending, b""), False)


def test_a_client_that_goes_away_leaves_no_sandbox(creating, mock):
    server, made = creating
    server.stdin.close()
    server.stdout.close()
    assert (ending_of(server), made in sandbox_ids(mock)) == ((0, b""), False)


def test_the_end_of_input_waits_for_a_cancelled_create_to_clean_up(creating, mock):
    server, made = creating
    note = {"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": 1}}
    assert server.communicate(json.dumps(note).encode(), PATIENCE_SECONDS) == (b"", b"")
    assert (server.returncode, made in sandbox_ids(mock)) == (0, False)


def test_a_client_that_still_listens_after_its_input_gets_its_sandbox(creating, mock):
    server, made = creating
    assert made.encode() in server.communicate(timeout=PATIENCE_SECONDS)[0]
    assert (server.returncode, made in sandbox_ids(mock)) == (0, True)


def test_only_ctrl_c_cuts_the_servers_clean_up_short(creating, mock):
    server, _ = creating
    mock.fault("sandboxes.kill", "stall")
    server.terminate()
    eventually(lambda: is_open(mock, "sandboxes.kill"))
    server.terminate()
    with pytest.raises(subprocess.TimeoutExpired):
        server.wait(0.2)
    server.send_signal(signal.SIGINT)
    assert ending_of(server) == (-signal.SIGINT, b"")


@either_signal
def test_an_interrupted_call_leaves_no_sandbox(start, mock, ending):
    process, made = catch_a_create(mock, lambda: start("call", "create_sandbox"))
    process.send_signal(ending)
    assert (ending_of(process), made in sandbox_ids(mock)) == ((-ending, b""), False)


def test_one_interrupted_at_its_last_step_kills_only_a_sandbox_that_nobody_could_find(
    start, mock, label
):
    def interrupt_at_details(*words):
        mock.fault("sandboxes.get", "stall")
        process = start(*words)
        eventually(lambda: is_open(mock, "sandboxes.get"))
        process.send_signal(signal.SIGINT)
        assert ending_of(process) == (-signal.SIGINT, b"")
        eventually(lambda: not is_open(mock, "sandboxes.get"))

    before = sandbox_ids(mock)
    # Its last step is then to read back whether it is cut off.
    cut_off = {"internet": False}
    interrupt_at_details("call", "create_sandbox", json.dumps(cut_off))
    assert sandbox_ids(mock) == before
    # By now another caller may have been given it for its label.
    labelled = ("call", "create_sandbox", json.dumps(cut_off | {"label": label}))
    interrupt_at_details(*labelled)
    assert json.load(start(*labelled).stdout)["created"] is False


def test_a_second_signal_ends_a_call_at_once(start, mock, label):
    mock.fault("sandboxes.kill", "stall")
    process, _ = catch_a_create(mock, lambda: start("call", "create_sandbox"))
    process.send_signal(signal.SIGINT)
    eventually(lambda: is_open(mock, "sandboxes.kill"))
    process.terminate()
    assert ending_of(process) == (-signal.SIGTERM, b"")


def test_the_request_log_goes_to_standard_error(start, mock):
    mock.fault("sandboxes.list", "reply", status=503)
    out, err = start(variables={"E2B_LOG": "true"}).communicate(call("list_sandboxes"))
    events = re.findall(r"(?m)^e2b-mcp: #1 sandboxes\.list (attempt \d|retry|ok)", err.decode())
    assert (events, json.loads(out)["id"]) == (["attempt 1", "retry", "attempt 2", "ok"], 1)
    assert mock.variables["E2B_API_KEY"].encode() not in err
