"""What is sent again, when, and what an error says of a request's effect."""

import pytest

from mock_harness import frame
from support.calls import BOX, CREATE, shell
from support.driver import encoded
from support.programs import NOWHERE
from support.scripted import close_after, fall_silent_after, refusal, reply, reset

EMPTY_LIST = reply(200, [])
CREATED = reply(201, {"sandboxID": "inew"})
AT_ONCE = {"Retry-After": "0"}


@pytest.mark.parametrize(
    "failure",
    [*map(refusal, (429, 502, 503, 504)), reset, close_after(b""), close_after(EMPTY_LIST[:-1])],
    ids=["429", "502", "503", "504", "reset", "closed", "cut"],
)
def test_a_read_is_sent_again_after_a_passing_failure(client, host, failure):
    host.script(failure, EMPTY_LIST)
    assert client.call("volumes.list")["result"] == {"items": []}
    assert len(host.requests) == 2


@pytest.mark.parametrize(
    ("status", "should_retry", "attempts"),
    [(500, None, 1), (404, None, 1), (500, "TRUE", 2), (409, "true", 2), (503, "false", 1)],
)
def test_should_retry_decides_alone(client, host, status, should_retry, attempts):
    headers = {"Should-Retry": should_retry} if should_retry else {}
    host.script(refusal(status, headers=headers), CREATED)
    client.call("sandboxes.create", CREATE)
    assert len(host.requests) == attempts


@pytest.mark.parametrize(("options", "attempts"), [({}, 4), ({"max_retries": 0}, 1)])
def test_retries_run_out(client, host, options, attempts):
    host.script(refusal(429, "slow down", AT_ONCE))
    client.new_client(**host.options, **options)
    assert client.call("volumes.list")["error"]["message"] == "slow down (HTTP 429)"
    assert len(host.requests) == attempts


def test_a_retry_is_never_sooner_than_asked(client, host):
    host.script(refusal(429, headers={"Retry-After": "1"}), EMPTY_LIST)
    assert client.call("volumes.list")["status"] == 200
    assert host.requests[1].time - host.requests[0].time >= 1


@pytest.mark.parametrize("timeout_ms", [20_000, -1])
def test_a_wait_past_the_deadline_is_not_begun(client, host, timeout_ms):
    host.script(refusal(429, headers={"Retry-After": "90"}))
    error = client.call("volumes.list", options={"timeout_ms": timeout_ms})["error"]
    assert (error["kind"], error["retry_after_ms"]) == ("rate_limited", 90_000)
    assert len(host.requests) == 1


def test_an_idempotency_key_lasts_for_one_call(client, host):
    host.script(refusal(503, headers=AT_ONCE), CREATED)
    for _ in range(2):
        assert client.call("sandboxes.create", CREATE)["status"] == 201
    first, retry, second = (request.headers["Idempotency-Key"] for request in host.requests)
    assert first == retry != second
    assert host.requests[0].body == host.requests[1].body


@pytest.mark.parametrize("reused", [False, True], ids=["new", "reused"])
@pytest.mark.parametrize(
    "failure",
    [reset, close_after(b""), close_after(CREATED[:-1]), *map(refusal, (500, 504)), reply(503)],
    ids=["reset", "closed", "cut", "500", "504", "gateway's 503"],
)
def test_an_unsafe_call_with_an_unknown_outcome_is_never_resent(client, host, failure, reused):
    if reused:
        host.script(EMPTY_LIST)
        client.call("volumes.list")
    host.script(failure, CREATED)
    error = client.call("sandboxes.create", CREATE)["error"]
    assert error["may_have_taken_effect"]
    assert error["message"].endswith("the request may have taken effect")
    assert len(host.requests) == 1 + reused
    assert {request.connection for request in host.requests} == {0}


def test_a_lost_reply_leaves_one_sandbox(driver, mock):
    driver.new_client(api_url=mock.variables["E2B_API_URL"], api_key=mock.key["X-API-Key"])
    mock.configure(honoursIdempotency=False)
    mock.fault("sandboxes.create", "reset", afterEffect=True)
    tag = {"metadata": {"test": "lost reply"}}
    assert driver.call("sandboxes.create", CREATE | tag)["error"]["may_have_taken_effect"]
    assert len(driver.call("sandboxes.list", tag)["result"]["items"]) == 1


def test_a_refusal_or_an_unreachable_host_had_no_effect(client, host):
    host.script(refusal(400))
    assert not client.call("sandboxes.create", CREATE)["error"]["may_have_taken_effect"]
    client.new_client(api_url=NOWHERE, max_retries=1)
    error = client.call("sandboxes.create", CREATE)["error"]
    assert (error["kind"], error["may_have_taken_effect"]) == ("network", False)
    assert error["message"].startswith(f"cannot reach {NOWHERE}")


@pytest.mark.parametrize("size", [10, 300_000])
def test_a_body_is_whole_when_it_is_sent_again(client, host, size):
    content = bytes(n % 251 for n in range(size))
    request = {"volumeID": "v", "path": "/a", "content": encoded(content)}
    host.script(*[refusal(429, headers=AT_ONCE)] * 2, reply(201, {}))
    assert client.call("volumeContent.writeFile", request, access={"token": "t"})["status"] == 201
    assert [each.body for each in host.requests] == [content] * 3


def test_a_read_whose_reused_connection_dies_is_resent_even_with_no_retries(client, host):
    client.new_client(**host.options, max_retries=0)
    host.script(reply(200, {}), close_after(b""), reply(200, {}))
    assert [client.call("filesystem.stat", BOX | {"path": "a"})["status"] for _ in "12"] == [
        200
    ] * 2
    assert [each.body for each in host.requests] == [b"\n\1a"] * 3


def test_a_stream_that_has_delivered_is_not_started_again(client, host):
    events = frame(b'{"start":{}}') * 2
    host.script(close_after(reply(200, events, {"Content-Type": "application/connect+json"})[:-1]))
    answer = client.call("filesystem.watchDir", BOX)
    assert (answer["events"], answer["error"]["kind"]) == ([{"start": {}}], "incomplete")
    assert len(host.requests) == 1


@pytest.mark.parametrize(
    ("option", "kind"), [("timeout_ms", "timeout"), ("idle_timeout_ms", "stalled")]
)
def test_silence_ends_at_a_limit_that_never_reaches_the_server(client, host, option, kind):
    host.script(fall_silent_after(b""))
    error = client.call("process.start", BOX | shell("true"), options={option: 150})["error"]
    assert error["kind"] == kind
    assert "150 ms" in error["message"]
    assert not any(request.headers["Connect-Timeout-Ms"] for request in host.requests)


def test_after_a_415_the_same_message_goes_as_json_and_so_do_later_ones(client, host):
    host.script(reply(415), reply(200, {}))
    for _ in range(2):
        assert client.call("filesystem.createDir", BOX | {"path": "é"})["status"] == 200
    assert [(each.headers["Content-Type"], each.body) for each in host.requests] == [
        ("application/proto", "\n\2é".encode()),
        *[("application/json", '{"path":"é"}'.encode())] * 2,
    ]


def test_a_415_for_json_is_final(client, host):
    host.script(reply(415))
    error = client.call("process.start", BOX | shell("true"))["error"]
    assert (error["kind"], error["may_have_taken_effect"]) == ("unsupported", False)
    types = [each.headers["Content-Type"] for each in host.requests]
    assert types == ["application/connect+proto", "application/connect+json"]
