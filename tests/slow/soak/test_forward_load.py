"""`e2bc forward` with much data, on other images, behind HTTP/2, and when it is killed."""

import contextlib
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from mock_harness import Mock, peak_memory_mib
from support.cli import Cli
from support.forwarding import (
    Forward,
    begin,
    check_echo,
    leftovers,
    receive,
    recorded,
    start_server,
)
from support.port_server import digest, noise
from support.settings import harsh_mock, need
from support.tls import front_for, issue_for_loopback

MIB = 1 << 20


def check_both_ways(forward, size):
    expected = digest(noise(size))
    with forward.ask("digest") as up:
        for block in noise(size):
            up.sendall(block)
        up.shutdown(socket.SHUT_WR)
        assert b"".join(receive(up)) == expected
    with forward.ask("send", size) as down:
        assert digest(receive(down)) == expected


def check_a_hundred(forward, size):
    with contextlib.ExitStack() as stack, ThreadPoolExecutor(100) as pool:
        connections = [stack.enter_context(forward.dial()) for _ in range(100)]
        for connection in connections:
            begin(connection, "digest")

        def check(number):
            connections[number].sendall(b"".join(noise(size + number)))
            connections[number].shutdown(socket.SHUT_WR)
            assert b"".join(receive(connections[number])) == digest(noise(size + number))

        list(pool.map(check, range(100)))


@pytest.fixture(params=["plain", "h2", "http/1.1"])
def reached(request, tmp_path):
    """A forward, straight to the mock or through a proxy with TLS."""
    with Mock() as mock, contextlib.ExitStack() as stack:
        sandbox, variables = mock.create(timeout=3600), mock.variables
        if request.param != "plain":
            issue_for_loopback(tmp_path)
            front = stack.enter_context(front_for(mock, tmp_path, tmp_path / "log"))
            version = "2" if request.param == "h2" else "1.1"
            variables |= {"E2B_SANDBOX_URL": front.url, "CURL_CA_BUNDLE": front.authority}
            variables |= {"E2B_HTTP_VERSION": version}
        yield stack.enter_context(Forward(Cli(variables, tmp_path), sandbox, start_server(sandbox)))


def test_256_mib_passes_unchanged_each_way_in_under_20_mib(reached):
    check_both_ways(reached, 256 * MIB)
    peak = peak_memory_mib(reached.process.pid)
    print(f"a peak of {peak:.1f} MiB")
    assert peak < 20


def test_a_hundred_busy_connections_pass_those_that_are_stuck(reached):
    with reached.ask("send", 1024 * MIB), reached.ask("ignore") as unheard:
        unheard.settimeout(2)
        with pytest.raises(TimeoutError):
            unheard.sendall(bytes(64 * MIB))
        check_a_hundred(reached, MIB)
    peak = peak_memory_mib(reached.process.pid)
    print(f"a peak of {peak:.1f} MiB")
    assert peak < 64


@pytest.mark.parametrize("utilities", ["busybox", "uutils"])
def test_other_images_relay_the_same(utilities, tmp_path):
    with harsh_mock() as mock:
        need(mock, utilities=utilities)
        sandbox = mock.create()
        with Forward(Cli(mock.variables, tmp_path), sandbox, start_server(sandbox)) as forward:
            for size in (0, 1, 3 * MIB + 1):
                check_both_ways(forward, size)
            with forward.ask("echo") as connection:
                check_echo(connection)
            with forward.ask("reset", 1) as connection, pytest.raises(ConnectionResetError):
                connection.shutdown(socket.SHUT_WR)
                connection.recv(1)


def test_a_reset_during_an_upload_is_never_an_end(tmp_path):
    """Either of the relay's two processes may be the one that hears of it."""
    with Mock() as mock:
        sandbox = mock.create()
        with Forward(Cli(mock.variables, tmp_path), sandbox, start_server(sandbox)) as forward:
            for size in range(1, 400_000, 10_000):
                with forward.ask("reset", size) as connection, pytest.raises(ConnectionError):
                    connection.sendall(bytes(MIB))
                    connection.recv(1)


def test_an_idle_connection_lasts_and_a_killed_client_leaves_nothing(tmp_path):
    with harsh_mock() as mock:
        sandbox = mock.create()
        with Forward(Cli(mock.variables, tmp_path), sandbox, start_server(sandbox)) as forward:
            connection = forward.ask("echo", record="killed")
            first_deadline = sandbox.info()["endAt"]
            time.sleep(55)  # Longer than a lease, and than a stream may be silent.
            check_echo(connection)
            assert sandbox.info()["endAt"] > first_deadline
            forward.process.kill()
            with connection, pytest.raises(ConnectionResetError):
                connection.recv(1)
        deadline = time.monotonic() + 90
        while leftovers(sandbox):
            assert time.monotonic() < deadline
            time.sleep(1)
        assert recorded(sandbox, "killed") == b"reset"
