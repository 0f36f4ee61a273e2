"""Faults, the log, the clock and the profiles."""

import http.client
import time

import pytest

from mock_harness import Mock, Sandbox, eventually


def test_every_operation_has_behaviour(mock: Mock) -> None:
    operations = mock.get("/_mock/operations")
    assert len(operations) >= 103
    assert [one["operation"] for one in operations if one["shapeOnly"]] == []


def test_a_reply_strikes_as_often_as_it_is_told(mock: Mock) -> None:
    mock.fault("volumes.list", "reply", status=429, headers={"Retry-After": "2"}, skip=1, times=2)
    answers = [mock.api("GET", "/volumes") for _ in range(4)]
    assert [answer.status for answer in answers] == [200, 429, 429, 200]
    assert (answers[1].json["code"], answers[1].headers["Retry-After"]) == (429, "2")
    assert mock.get("/_mock/faults") == []


@pytest.mark.parametrize("after_effect", [False, True])
def test_a_reset_before_or_after_the_effect(mock: Mock, after_effect: bool) -> None:
    mock.fault("sandboxes.create", "reset", afterEffect=after_effect)
    with pytest.raises(ConnectionResetError):
        mock.create()
    assert len(mock.get("/v2/sandboxes")) == after_effect
    [logged] = mock.get("/_mock/requests", operation="sandboxes.create")
    assert (logged["ended"], logged["fault"]) == ("reset", "reset")
    assert b"templateID" in logged["body"].encode()


def test_a_reset_inside_a_stream_leaves_the_process_running(mock: Mock, sandbox: Sandbox) -> None:
    mock.fault("process.start", "reset", afterFrames=2)
    stream = sandbox.start("echo 1; cat")
    pid = stream.pid()
    assert stream.output() == b"1\n"
    with pytest.raises(ConnectionResetError):
        stream.finish()
    sandbox.rpc("Process/CloseStdin", process={"pid": pid}).expect(200)


def test_a_stalled_stream_is_listed_until_the_client_leaves(mock: Mock, sandbox: Sandbox) -> None:
    mock.fault("process.start", "stall", afterFrames=1)
    with sandbox.start("echo unheard") as stream:
        stream.pid()
        eventually(lambda: sandbox.rpc("Process/List").json == {})
        assert [one["operation"] for one in mock.get("/_mock/streams")] == ["process.start"]
    eventually(lambda: mock.get("/_mock/streams") == [])
    [logged] = mock.get("/_mock/requests", operation="process.start")
    assert logged["ended"] == "client-disconnected"


def test_open_streams_can_be_reset(mock: Mock, sandbox: Sandbox) -> None:
    stream = sandbox.start("cat")
    stream.pid()
    mock.api("DELETE", "/_mock/streams", sandboxID=sandbox.id).expect(204)
    with pytest.raises(ConnectionResetError):
        stream.finish()


def test_a_delay(mock: Mock) -> None:
    mock.fault("api.health", "delay", ms=200)
    start = time.monotonic()
    assert mock.send("GET", "/health").body == b"healthy"
    assert time.monotonic() - start >= 0.2


def test_a_truncated_body(mock: Mock) -> None:
    mock.fault("api.health", "truncate")
    with pytest.raises(http.client.IncompleteRead) as caught:
        mock.send("GET", "/health")
    assert caught.value.partial == b"hea"


@pytest.mark.parametrize(
    ("fields", "body"),
    [
        ({"action": "end", "afterBytes": 4}, b"heal"),
        ({"action": "malform", "body": "sick"}, b"sick"),
        ({"action": "malform", "afterBytes": 1, "bodyBase64": "/w=="}, b"h\xff"),
        ({"action": "delay", "afterBytes": 1, "ms": 1}, b"healthy"),
    ],
    ids=str,
)
def test_a_spoilt_body(mock: Mock, fields: dict, body: bytes) -> None:
    mock.fault("api.health", **fields)
    answer = mock.send("GET", "/health")
    assert (answer.status, answer.body) == (200, body)


def test_tiny_chunks(mock: Mock) -> None:
    mock.fault("api.health", "dribble", size=3)
    with mock.open("GET", "/health") as response:
        assert list(iter(response.read1, b"")) == [b"hea", b"lth", b"y"]


@pytest.mark.parametrize(
    "fault", [{}, {"action": "reset", "operation": "typo"}, {"action": "reset", "typo": 1}], ids=str
)
def test_a_mistaken_fault_is_refused(mock: Mock, fault: dict) -> None:
    mock.api("POST", "/_mock/faults", fault).expect(400)


def test_the_log_holds_a_request_as_it_was_sent(mock: Mock) -> None:
    mock.api("POST", "/sandboxes/iabc/timeout?a=%2520", {"timeout": 5, "extra": 1})
    [logged] = mock.get("/_mock/requests")
    assert logged["headers"]["x-api-key"] == mock.key["X-API-Key"]
    expected = {
        "query": "a=%2520",
        "json": {"timeout": 5, "extra": 1},
        "operation": "sandboxes.setTimeout",
        "sandboxID": "iabc",
        "status": 404,
        "undeclared": ["body.extra", "query.a"],
        "violations": [],
    }
    assert {name: logged[name] for name in expected} == expected


def test_the_partial_profile(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(profile="partial")
    assert sandbox.info()["envdVersion"] == "0.5.2"
    binary = {"Content-Type": "application/proto"}
    assert sandbox.envd("POST", "/process.Process/List", b"", binary).status == 415
    assert sandbox.run("echo json") == "json\n"
    sandbox.write("raw", b"").expect(500)
    mock.api("GET", "/volumes").expect(404)
    mock.api("POST", f"{sandbox.path}/snapshots", {}).expect(404)


def test_a_faster_clock() -> None:
    with Mock() as mock:
        sandbox = mock.create(timeout=1000)
        mock.api("POST", "/_mock/clock", {"rate": 10_000}).expect(200)
        eventually(lambda: mock.api("GET", sandbox.path).status == 404)
