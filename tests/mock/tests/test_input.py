"""Input to a process, and signals."""

import base64
import contextlib
import functools
import http.client
import json

import pytest

from mock_harness import Stream, eventually, frame

STREAM_INPUT = "/process.Process/StreamInput"
RELAY = b"""
import os, socket

server = socket.create_server(("127.0.0.1", 0))
client = socket.create_connection(server.getsockname())
peer, _ = server.accept()
os.write(1, b"ready")
client.sendall(os.read(0, 100))
os.write(1, peer.recv(100))
"""


def stdin(data):
    return {"stdin": base64.b64encode(data).decode()}


def stream_input(sandbox, process, pieces):
    """Returns the messages of the reply. A piece that is None goes as a keepalive."""

    def frames():
        yield frame(json.dumps({"start": {"process": process}}).encode())
        for piece in pieces:
            event = {"keepalive": {}} if piece is None else {"data": {"input": stdin(piece)}}
            yield frame(json.dumps(event).encode())

    headers = sandbox.headers() | {"Content-Type": "application/connect+json"}
    with Stream(sandbox.mock.open("POST", STREAM_INPUT, frames(), headers)) as reply:
        return list(reply)


def test_streams_keep_their_order_and_only_close_stdin_ends_the_input(sandbox):
    output = sandbox.start("cat > got; echo > ended; sleep 600")
    process, pieces = {"pid": output.pid()}, [bytes([n]) * n * n for n in range(100)]
    assert stream_input(sandbox, process, [*pieces, None]) == [{}, {}]
    assert stream_input(sandbox, process, [b"more"]) == [{}, {}]
    for _ in range(2):
        sandbox.rpc("Process/CloseStdin", process=process).expect(200)
    eventually(lambda: sandbox.read("ended").status == 200)
    assert sandbox.read("got").body == b"".join(pieces) + b"more"
    assert stream_input(sandbox, process, [b"late"])[0]["error"]["code"] == "internal"
    assert stream_input(sandbox, {"pid": 99999}, [])[0]["error"]["code"] == "not_found"
    output.response.close()


@pytest.mark.parametrize("is_cut", [False, True])
def test_a_blocked_write_is_finished_before_stdin_closes(mock, sandbox, is_cut):
    output = sandbox.start("head -c 1; until [ -e go ]; do sleep 0.02; done; wc -c")
    process = {"pid": output.pid()}
    message = {"process": process, "input": stdin(b"x" * 200_001)}
    with contextlib.ExitStack() as connections:
        connections.enter_context(send_only(sandbox, "SendInput", message))
        assert output.output() == b"x"
        if is_cut:
            connections.close()
            eventually(lambda: not mock.get("/_mock/streams", operation="process.sendInput"))
        connections.enter_context(send_only(sandbox, "CloseStdin", {"process": process}))
        closes = functools.partial(mock.get, "/_mock/requests", operation="process.closeStdin")
        eventually(lambda: any(one["json"] for one in closes()))
        sandbox.write("go", b"").expect(200)
        assert output.finish().stdout == "200000\n"


def send_only(sandbox, method, message):
    connection = http.client.HTTPConnection("127.0.0.1", sandbox.mock.port)
    headers = sandbox.headers() | {"Content-Type": "application/json"}
    connection.request("POST", f"/process.Process/{method}", json.dumps(message), headers)
    return contextlib.closing(connection)


def test_only_sigterm_and_sigkill_can_be_sent(sandbox):
    output = sandbox.start("exec sleep 600")
    process = {"pid": output.pid()}
    for number in (0, 1, 2, 19, -1):
        sandbox.rpc("Process/SendSignal", process=process, signal=number).expect(501)
    sandbox.rpc("Process/SendSignal", process=process, signal=15).expect(200)
    assert output.finish().end["status"] == "signal: terminated"


def test_a_pause_spares_stdin_and_connections_inside_the_sandbox(sandbox):
    sandbox.write("relay.py", RELAY).expect(200)
    with sandbox.start("exec /usr/bin/python3 relay.py") as before:
        process = {"pid": before.pid()}
        assert before.output() == b"ready"
        sandbox.pause()
    sandbox.resume()
    with sandbox.stream("Process/Connect", process=process) as after:
        after.pid()
        assert stream_input(sandbox, process, [b"still here"]) == [{}, {}]
        assert after.finish().stdout == "still here"
