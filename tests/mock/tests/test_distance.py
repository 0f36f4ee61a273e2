"""A link with a round-trip time and a bandwidth. Slow hosts only ever add to the times."""

import http.client
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from mock_harness import Mock, Sandbox, eventually


def seconds_for(action: Callable[[], object]) -> float:
    start = time.monotonic()
    action()
    return time.monotonic() - start


def test_a_call_costs_one_round_trip_and_a_new_connection_two_more(mock: Mock) -> None:
    mock.configure(roundTripMs=150)
    with closing(http.client.HTTPConnection("127.0.0.1", mock.port)) as connection:

        def call() -> None:
            connection.request("GET", "/health")
            assert connection.getresponse().read() == b"healthy"

        assert seconds_for(call) >= 0.45
        assert seconds_for(call) >= 0.15
        eventually(lambda: seconds_for(call) < 0.3)
    eventually(lambda: seconds_for(lambda: mock.get("/_mock/state")) < 0.15)


def test_the_frames_of_a_stream_travel_together(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(roundTripMs=100, maxFrameBytes=1)
    assert 0.3 <= seconds_for(lambda: sandbox.run("printf %0200d 0")) < 10


def test_a_fault_comes_after_what_was_on_its_way(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(roundTripMs=100)
    mock.fault("process.start", "reset", afterFrames=2)
    stream = sandbox.start("echo first; sleep 100")
    stream.pid()
    assert stream.output() == b"first\n"
    with pytest.raises((http.client.IncompleteRead, ConnectionError)):
        stream.finish()


def test_connections_share_the_bandwidth_each_way(mock: Mock, sandbox: Sandbox) -> None:
    data = bytes(range(250)) * 800
    sandbox.write("f", data).expect(200)
    mock.configure(bytesPerSecond=1_000_000)
    assert seconds_for(lambda: sandbox.write("g", data).expect(200)) >= 0.17
    start = time.monotonic()
    with ThreadPoolExecutor() as pool:
        assert [answer.body for answer in pool.map(sandbox.read, "fg")] == [data, data]
    assert time.monotonic() - start >= 0.37
