"""`e2bc forward`."""

import contextlib
import shutil
import signal
import socket
import subprocess

import pytest

from mock_harness import eventually
from support.cli import PATIENCE_SECONDS, Cli
from support.forwarding import (
    Forward,
    begin,
    check_echo,
    leftovers,
    receive,
    recorded,
    start_server,
)
from support.port_server import digest, noise, reset
from support.programs import free_port, redis_server

SIZE = (2 << 20) + 1


@pytest.fixture(scope="module")
def shared(running_mock):
    """A sandbox, and the port of its server."""
    sandbox = running_mock.create(timeout=3600)
    yield sandbox, start_server(sandbox)
    running_mock.api("DELETE", f"/sandboxes/{sandbox.id}")


@pytest.fixture
def cli(mock, tmp_path):
    return Cli(mock.variables, tmp_path)


@pytest.fixture
def forward(cli, shared):
    with Forward(cli, *shared) as running:
        yield running


def check_reset(connection):
    with connection, pytest.raises(ConnectionResetError):
        list(receive(connection))


def has_ipv6():
    with contextlib.suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


def flood(connection):
    """Sends until nothing more is taken, or fails the test if that never comes."""
    connection.settimeout(0.3)
    with pytest.raises(TimeoutError):
        for _ in range(256):
            connection.sendall(bytes(1 << 20))


def test_redis_cli_reaches_a_redis_in_the_sandbox(cli, shared):
    sandbox, port, server = shared[0], free_port(), redis_server()
    client = "valkey-cli" if shutil.which("valkey-cli") else "redis-cli"
    with sandbox.start(f"exec -a redis-server {server} --port {port} --bind 127.0.0.1") as redis:
        redis.pid()
        said = b""
        while b"Ready to accept" not in said:
            said += redis.output()
        with Forward(cli, sandbox, port) as forward:

            def call(*words, data=b""):
                command = [client, "-p", str(forward.local[0]), *words]
                return subprocess.check_output(command, input=data, timeout=PATIENCE_SECONDS)

            value = b"".join(noise(100_000))
            assert call("-x", "set", "key", data=value) == b"OK\n"
            assert call("get", "key") == value + b"\n"
            assert sandbox.run(f"{client} -p {port} strlen key") == "100000\n"
            call("shutdown", "nosave")


def test_bytes_are_exact_and_each_side_may_end_first(forward, shared):
    with forward.ask("digest") as up:
        up.sendall(b"".join(noise(SIZE)))
        up.shutdown(socket.SHUT_WR)
        assert b"".join(receive(up)) == digest(noise(SIZE))
    with forward.ask("send", SIZE, "after-end") as down:
        assert digest(receive(down)) == digest(noise(SIZE))
        down.sendall(b"still heard")
    assert recorded(shared[0], "after-end") == digest([b"still heard"])
    with forward.ask("send", 0) as empty:
        assert empty.recv(1) == b""


def test_a_hundred_connections_are_open_at_once(forward):
    with contextlib.ExitStack() as stack:
        connections = [stack.enter_context(forward.dial()) for _ in range(100)]
        for number, connection in enumerate(connections):
            begin(connection, "echo").sendall(b"%d" % number)
        for connection in connections:
            connection.shutdown(socket.SHUT_WR)
        assert [int(b"".join(receive(one))) for one in connections] == list(range(100))


def test_a_side_that_does_not_read_holds_back_its_own_sender_alone(forward):
    with forward.ask("ignore") as unheard, forward.ask("echo") as unread:
        flood(unheard)
        flood(unread)
        with forward.ask("echo") as other:
            check_echo(other)


def test_a_reset_is_passed_on_as_one(forward, shared):
    with forward.ask("reset", 1) as quiet:
        quiet.sendall(b"x")
        check_reset(quiet)
    forward.await_message("a connection was reset in the sandbox")
    with forward.ask("echo", record="by-client") as connection:
        check_echo(connection)
        reset(connection)
    assert recorded(shared[0], "by-client") == b"reset"


def test_a_broken_way_resets_that_connection_and_no_other(mock, forward):
    with forward.ask("echo") as spared:
        check_echo(spared)
        mock.fault("process.start", "end", afterFrames=1, times=2)
        with forward.ask("echo") as retried:
            check_echo(retried)
        mock.fault("process.start", "end", afterBytes=100_000)
        check_reset(forward.ask("send", SIZE))
        forward.await_message("a connection was cut")
        check_echo(spared)


@pytest.mark.parametrize(("status", "code"), [(500, "internal"), (404, "not_found")])
def test_input_that_is_turned_away_resets_both_ends(mock, forward, shared, status, code):
    """These are also how envd says that a relay has gone, but this one has not."""
    with forward.ask("echo", record=code) as connection:
        check_echo(connection)
        with pytest.raises(ConnectionResetError):
            for _ in range(3):  # A renewal of the lease may take the fault.
                mock.fault("process.sendInput", "reply", status=status, body={"code": code})
                check_echo(connection)
    assert recorded(shared[0], code) == b"reset"


def test_a_refused_port_resets_the_connection_and_ends_nothing(cli, shared):
    with Forward(cli, shared[0], 1, shared[1]) as forward:
        with pytest.raises(ConnectionResetError), forward.dial() as refused:
            refused.recv(1)
        forward.await_message("nothing listens on port 1 in the sandbox")
        with forward.ask("echo", index=1) as connection:
            check_echo(connection)


@pytest.mark.skipif(not has_ipv6(), reason="this machine has no ::1")
def test_either_end_may_be_on_ipv6_alone(cli, shared):
    with Forward(cli, shared[0], start_server(shared[0], "::1")) as forward:
        for host in ("127.0.0.1", "::1"):
            with forward.ask("echo", host=host) as connection:
                check_echo(connection)
    with socket.create_server(("::1", 0), family=socket.AF_INET6) as taken:
        assert "it is in use" in cli.failure("forward", shared[0].id, str(taken.getsockname()[1]))


def test_bad_ports_are_named(cli, shared):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = cli.failure("forward", shared[0].id, ":80", f"{port}:80")
    assert f"local port {port}: it is in use" in said
    assert "local port 8080 is given twice" in cli.failure(
        "forward", shared[0].id, "8080", "8080:80"
    )
    assert "PORT is missing" in cli.failure("forward lab")
    for text in ("0", "80:", "65536", "http", "1:host:2"):
        assert "PORT must be a whole number from 1 to 65535" in cli.failure("forward lab", text)
    assert "LOCAL must be a whole number from 0" in cli.failure("forward lab 65536:80")


def test_ctrl_c_resets_both_ends_and_leaves_nothing(forward, shared):
    connection = forward.ask("echo", record="at-ctrl-c")
    check_echo(connection)
    assert leftovers(shared[0])
    forward.process.send_signal(signal.SIGINT)
    assert forward.process.wait(PATIENCE_SECONDS) == -signal.SIGINT
    check_reset(connection)
    assert recorded(shared[0], "at-ctrl-c") == b"reset"
    eventually(lambda: not leftovers(shared[0]))


def test_a_pause_cuts_connections_and_a_new_one_resumes_the_sandbox(forward, shared):
    sandbox = shared[0]
    connection = forward.ask("echo", record="at-pause")
    check_echo(connection)
    sandbox.pause()
    check_reset(connection)
    with forward.ask("echo") as fresh:
        check_echo(fresh)
    assert recorded(sandbox, "at-pause") == b"reset"


def test_with_no_wake_a_paused_sandbox_stays_so(cli, shared):
    sandbox = shared[0]
    with Forward(cli, *shared, flags="--no-wake") as forward:
        sandbox.pause()
        with pytest.raises(ConnectionResetError), forward.dial() as refused:
            refused.recv(1)
        forward.await_message("the sandbox is paused")
        assert sandbox.info()["state"] == "paused"
        sandbox.resume(timeout=3600)
        with forward.ask("echo") as fresh:
            check_echo(fresh)


def test_it_ends_with_the_sandbox(mock, cli):
    sandbox = mock.create()
    with Forward(cli, sandbox, start_server(sandbox)) as forward:
        connection = forward.ask("echo")
        mock.api("DELETE", f"/sandboxes/{sandbox.id}").expect(204)
        check_reset(connection)
        forward.await_message(f"the sandbox {sandbox.id} is gone")
        assert forward.process.wait(PATIENCE_SECONDS) == 1
