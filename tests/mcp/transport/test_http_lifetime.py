"""What becomes of a call over HTTP when its connection, its session or the server ends."""

import contextlib
import functools
import http.client
import resource
import signal
import socket
import time

import pytest

from mock_harness import eventually
from support.calls import catch_a_create, is_open, operations_seen, sandbox_ids, shell
from support.mcp import PATIENCE_SECONDS

either_era = pytest.mark.parametrize("modern", [False, True], ids=["legacy", "modern"])


@pytest.fixture
def serve_http(serve):
    return functools.partial(serve, http=True)


def is_held(mock):
    return is_open(mock, "api.health")


def begin_endless_call(server, mock, **params):
    eventually(lambda: not is_held(mock))
    mock.fault("api.health", "stall")
    id_ = server.begin("tools/call", name="api_health", **params)
    eventually(lambda: is_held(mock))
    return id_


def health(server):
    exchange = server.http("GET", "/health")
    return exchange.status, exchange.messages()[0]["status"]


def begin_drain(server, signal_number=signal.SIGTERM):
    server.process.send_signal(signal_number)
    eventually(lambda: health(server) == (503, "draining"))


def test_a_dropped_connection_cancels_a_modern_call(serve_http, mock):
    server = serve_http(modern=True)
    server.hang_up(begin_endless_call(server, mock))
    eventually(lambda: not is_held(mock))
    assert server.call("api_health") == {"value": "healthy"}


def test_a_legacy_call_outlives_its_connection_and_ends_when_it_is_cancelled(serve_http, mock):
    server = serve_http()
    id_ = begin_endless_call(server, mock)
    server.hang_up(id_)
    time.sleep(0.6)  # The server looks for dropped connections every 0.2 seconds.
    assert server.request("ping")["result"] == {} and is_held(mock)
    server.notify("notifications/cancelled", requestId=id_)
    eventually(lambda: not is_held(mock))


def test_only_its_own_session_ends_a_call_and_its_stream_then_closes_empty(serve_http, mock):
    server = serve_http()
    mock.fault("api.health", "stall")
    call = server.message("tools/call", name="api_health")
    stream, owner = server.post(call), {"Mcp-Session-Id": server.session}
    eventually(lambda: is_held(mock))

    server.initialize()
    server.notify("notifications/cancelled", requestId=call["id"])
    assert server.request("ping")["result"] == {} and is_held(mock)
    server.http("DELETE", headers=owner).messages()
    assert stream.messages() == []
    eventually(lambda: not is_held(mock))


def test_progress_comes_on_the_stream_while_the_call_runs(serve_http, mock):
    server = serve_http(modern=True)
    begin_endless_call(server, mock, _meta={"progressToken": "p"})
    note = server.receive()
    assert (note["method"], note["params"]["progressToken"]) == ("notifications/progress", "p")


def test_the_session_idle_longest_gives_way_unless_it_has_a_call(serve_http, mock):
    server = serve_http()
    begin_endless_call(server, mock)
    sessions = [server.session]
    for _ in range(1024):
        server.request("initialize", protocolVersion="2025-11-25")
        sessions.append(server.session)
    pings = [server.post(server.message("ping"), {"Mcp-Session-Id": id_}) for id_ in sessions[:3]]
    assert [(ping.status, len(ping.messages())) for ping in pings] == [(200, 1), (404, 1), (200, 1)]
    server.session = sessions[0]


def test_the_usual_limit_on_open_files_is_lifted(serve_http):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(1024, hard), hard))
    try:
        server = serve_http()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE) == (hard, hard)


@either_era
def test_a_drain_refuses_new_work_and_finishes_the_old(serve_http, mock, modern):
    server, sandbox = serve_http("--mode", "open", modern=modern), mock.create()
    waiting = shell("until test -e go; do sleep 0.02; done")
    id_ = server.begin_call("process_start", sandboxID=sandbox.id, **waiting)
    begin_drain(server)
    server.process.terminate()  # As when a launcher passes on a signal that its group got.

    refused = server.post(server.message("tools/list"))
    assert (refused.status, refused.messages()[0]["error"]["code"]) == (503, -32603)
    sandbox.write("go", b"").expect(200)
    assert server.outcome_of(id_)["finished"] is True
    assert server.process.wait(PATIENCE_SECONDS) == 0


def test_a_drain_still_hears_the_answer_to_a_question(serve_http, mock):
    server = serve_http()
    server.initialize(elicitation={})
    id_ = server.begin_call("sandboxes_kill", sandboxID=mock.create().id)
    question = server.receive()
    begin_drain(server)
    yes = {"action": "accept", "content": {"confirm": True}}
    server.send({"jsonrpc": "2.0", "id": question["id"], "result": yes})
    assert server.outcome_of(id_) == {"ok": True}
    assert "sandboxes.kill" in operations_seen(mock)
    assert server.process.wait(PATIENCE_SECONDS) == 0


@either_era
def test_a_second_interrupt_gives_up_the_calls(serve_http, mock, modern):
    server = serve_http("--max-wait-ms", "600000", modern=modern)
    mock.fault("api.health", "stall")
    stream = server.post(server.message("tools/call", name="api_health"))
    begin_drain(server, signal.SIGINT)
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(PATIENCE_SECONDS) == 0
    with contextlib.closing(stream.response), pytest.raises(http.client.IncompleteRead):
        stream.response.read()


def test_a_create_that_is_given_up_leaves_no_sandbox(serve_http, mock):
    server = serve_http()
    create = server.message("tools/call", name="create_sandbox")
    stream, made = catch_a_create(mock, lambda: server.post(create))
    with contextlib.closing(stream.response):
        begin_drain(server, signal.SIGINT)
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(PATIENCE_SECONDS), made in sandbox_ids(mock)) == (0, False)


def test_neither_an_idle_connection_nor_a_broken_upload_holds_up_a_drain(serve_http):
    server = serve_http("--max-wait-ms", "600000")
    with socket.create_connection(("127.0.0.1", server.port)) as broken:
        broken.sendall(b"POST /mcp HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
    with socket.create_connection(("127.0.0.1", server.port)):
        assert health(server) == (200, "ok")
        server.process.terminate()
        assert server.process.wait(PATIENCE_SECONDS) == 0
