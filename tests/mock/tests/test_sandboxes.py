"""A sandbox's life, and the ways to find and observe it."""

import http.client
import time
from urllib.parse import quote

import pytest

from e2b_mock.clock import parse_time
from mock_harness import Answer, Mock, Sandbox, eventually

CALLS = {
    "get": ("GET", "", None, 200, 200),
    "kill": ("DELETE", "", None, 204, 204),
    "pause": ("POST", "/pause", None, 204, 409),
    "connect": ("POST", "/connect", {"timeout": 60}, 200, 201),
    "resume": ("POST", "/resume", {}, 409, 201),
    "timeout": ("POST", "/timeout", {"timeout": 60}, 204, 404),
    "refresh": ("POST", "/refreshes", {}, 204, 404),
}


def seconds_left(sandbox: Sandbox) -> float:
    return parse_time(sandbox.info()["endAt"]) - parse_time(sandbox.mock.get("/_mock/state")["now"])


def ids(listing: list[dict]) -> list[str]:
    return [one["sandboxID"] for one in listing]


@pytest.mark.parametrize("call", CALLS)
def test_each_call_in_each_state(mock: Mock, call: str) -> None:
    method, suffix, body, if_running, if_paused = CALLS[call]
    running, paused, killed = mock.create(), mock.create(), mock.create()
    paused.pause()
    mock.api("DELETE", killed.path).expect(204)
    found = [mock.api(method, one.path + suffix, body).status for one in (running, paused, killed)]
    assert found == [if_running, if_paused, 404]


def test_default_lifetimes(mock: Mock) -> None:
    old = Sandbox(mock, mock.api("POST", "/sandboxes", {"templateID": "base"}).expect(201))
    lifetimes = [
        parse_time(info["endAt"]) - parse_time(info["startedAt"])
        for info in (old.info(), mock.create().info())
    ]
    assert lifetimes == pytest.approx([15, 300], abs=1)


def test_connect_only_extends_and_a_timeout_may_shorten(mock: Mock, sandbox: Sandbox) -> None:
    mock.api("POST", f"/v2{sandbox.path}/connect", {"timeout": 60}).expect(200)
    assert seconds_left(sandbox) > 3000
    mock.api("POST", f"{sandbox.path}/timeout", {"timeout": 60}).expect(204)
    assert seconds_left(sandbox) <= 60
    mock.api("POST", f"{sandbox.path}/timeout", {"timeout": 10**9}).expect(204)
    assert 86000 < seconds_left(sandbox) <= 86400


def test_a_sandbox_expires_in_real_time(mock: Mock) -> None:
    sandbox = mock.create(timeout=1)
    eventually(lambda: mock.api("GET", sandbox.path).status == 404)
    assert sandbox.envd("GET", "/health").expect(502)["message"] == "The sandbox was not found"


def test_traffic_with_the_token_wakes_an_auto_resuming_sandbox(mock: Mock) -> None:
    sandbox = mock.create(timeout=60, autoPause=True, autoResume={"enabled": True})
    mock.advance(61)
    assert sandbox.info()["state"] == "paused"
    sandbox.envd("GET", "/envs", headers={"X-Access-Token": "wrong"}).expect(403)
    assert sandbox.run("echo awake") == "awake\n"
    assert 250 < seconds_left(sandbox) <= 300


def test_a_pause_freezes_processes_and_drops_streams(sandbox: Sandbox) -> None:
    stream = sandbox.start("echo; while :; do date +%s.%N >> ticks; sleep 0.01; done")
    pid = stream.pid()
    eventually(lambda: sandbox.read("ticks").status == 200)
    sandbox.pause()
    paused_at = time.time()
    with pytest.raises((http.client.IncompleteRead, ConnectionError)):
        stream.finish()
    sandbox.envd("GET", "/health").expect(502)
    time.sleep(0.3)
    resumed_at = time.time()
    sandbox.resume()

    def ticks() -> list[float]:
        return [float(line) for line in sandbox.read("ticks").body.split()]

    eventually(lambda: max(ticks(), default=0) > resumed_at)
    assert not [tick for tick in ticks() if paused_at < tick < resumed_at]
    assert [one["pid"] for one in sandbox.rpc("Process/List").json["processes"]] == [pid]


def test_a_pause_without_memory_keeps_only_files(sandbox: Sandbox) -> None:
    with sandbox.start("echo kept > f; echo; sleep 100") as stream:
        stream.pid()
        stream.output()
    sandbox.pause(memory=False)
    assert sandbox.info()["pauseMode"] == "filesystem"
    sandbox.resume()
    assert sandbox.rpc("Process/List").json == {}
    assert sandbox.run("cat f") == "kept\n"


def test_snapshots_and_forks_copy_the_files(mock: Mock, sandbox: Sandbox) -> None:
    sandbox.write("f", b"first").expect(200)
    snapshot = mock.api("POST", f"{sandbox.path}/snapshots", {"name": "saved"}).expect(201)
    sandbox.write("f", b"second").expect(200)
    mock.configure(maxSandboxes=2)
    made, refused = mock.api("POST", f"{sandbox.path}/fork", {"count": 2, "timeout": 600}).expect(
        201
    )
    mock.configure(profile="e2b")
    sandbox.write("f", b"third").expect(200)
    assert Sandbox(mock, made["sandbox"]).read("f").body == b"second"
    assert refused["error"]["code"] == 429
    assert mock.get("/snapshots", sandboxID=sandbox.id) == [snapshot]
    restored = mock.create(snapshot["snapshotID"])
    assert restored.read("f").body == b"first"
    path = f"/templates/{quote(snapshot['snapshotID'], safe='')}"
    mock.api("DELETE", path).expect(400)
    mock.api("DELETE", restored.path).expect(204)
    mock.api("DELETE", path).expect(204)
    assert mock.get("/snapshots", name="saved") == []


def test_listing_pages_in_either_order(mock: Mock) -> None:
    made = [mock.create().id for _ in range(5)]
    assert [ids(page) for page in mock.pages("/v2/sandboxes", limit=3, order="asc")] == [
        made[:3],
        made[3:],
    ]
    assert [one for page in mock.pages("/v2/sandboxes", limit=2) for one in ids(page)] == made[::-1]
    token = mock.api("GET", "/v2/sandboxes", limit=1).headers["X-Next-Token"]
    mock.api("GET", "/v2/sandboxes", nextToken=token, order="asc").expect(400)


def test_listing_filters(mock: Mock) -> None:
    tagged, paused = mock.create(metadata={"a b": "x=y&z+%é"}), mock.create()
    paused.pause()
    encoded = "a%252520b%3Dx%25253Dy%252526z%25252B%252525%2525C3%2525A9"
    assert ids(mock.api("GET", f"/v2/sandboxes?metadata={encoded}").json) == [tagged.id]
    assert ids(mock.get("/v2/sandboxes", state="paused")) == [paused.id]
    assert ids(mock.get("/v2/sandboxes", startedAfter=paused.info()["startedAt"])) == [paused.id]
    assert ids(mock.get("/sandboxes")) == [tagged.id]
    assert mock.get("/v2/sandboxes", template="unknown") == []
    assert mock.api("GET", "/v2/sandboxes", template="base").headers["X-Total-Running"] == "1"


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"templateID": "unknown"}, 404),
        ({"templateID": "base:unknown"}, 404),
        ({"timeout": 90000}, 400),
        ({"cpuCount": 9}, 400),
        ({"memoryMB": 600}, 400),
        ({"autoPauseMemory": False}, 400),
        ({"network": {"denyOut": ["example.com"]}}, 400),
        ({"network": {"allowOut": ["example.com"]}}, 400),
        ({"network": {"dnsServers": ["::1"]}}, 400),
        ({"volumeMounts": [{"name": "unknown", "path": "/mnt/a"}]}, 400),
        ({"iam": {"tokens": {"a": {"audience": "b", "tokenType": "c"}}}}, 400),
    ],
    ids=str,
)
def test_refused_creations(mock: Mock, fields: dict, status: int) -> None:
    answer = mock.api("POST", "/v2/sandboxes", {"templateID": "base"} | fields)
    assert answer.expect(status)["code"] == status
    assert mock.get("/v2/sandboxes") == []


def test_a_network_update_replaces_only_the_egress_settings(mock: Mock) -> None:
    sandbox = mock.create(network={"allowPublicTraffic": False, "denyOut": ["192.0.2.0/24"]})
    mock.api("PUT", f"{sandbox.path}/network", {"dnsServers": []}).expect(204)
    assert sandbox.info()["network"] == {"allowPublicTraffic": False, "dnsServers": []}


def test_logs_follow_what_happened(mock: Mock, sandbox: Sandbox) -> None:
    sandbox.start("exit 3").finish()
    [failed] = mock.get(f"/v2{sandbox.path}/logs", level="warn")["logs"]
    assert failed["message"].endswith("exit status 3")
    assert mock.get(f"/v2{sandbox.path}/logs", direction="backward", limit=1)["logs"] == [failed]
    assert mock.get(f"{sandbox.path}/logs")["logEntries"][0]["message"] == "Sandbox created"


def test_metrics_follow_what_happened(mock: Mock, sandbox: Sandbox) -> None:
    sandbox.write("big", bytes(range(256)) * 8192).expect(200)
    mock.advance(12)
    samples = mock.get(f"{sandbox.path}/metrics")
    assert len(samples) >= 3
    assert samples[-1]["diskUsed"] >= 2 << 20
    assert samples[-1]["memUsed"] > 0
    latest = mock.get("/sandboxes/metrics", sandbox_ids=f"{sandbox.id},iunknown")["sandboxes"]
    assert list(latest) == [sandbox.id]


def test_team_metrics_count_running_sandboxes(mock: Mock) -> None:
    mock.advance(10)
    state = mock.get("/_mock/state")
    path, start = f"/teams/{state['teamID']}/metrics", int(parse_time(state["now"]))
    made = [mock.create() for _ in range(3)]
    made[0].pause()
    assert mock.get(path, start=start)[-1]["concurrentSandboxes"] == 2
    assert mock.get(f"{path}/max", start=start, metric="concurrent_sandboxes")["value"] == 3
    mock.api("GET", "/teams/another/metrics").expect(403)


def test_events_reach_the_webhooks_that_want_them(mock: Mock) -> None:
    wanted = ["sandbox.lifecycle.paused", "sandbox.lifecycle.killed"]
    hook = {"name": "h", "url": "http://127.0.0.1:9/", "events": wanted, "signatureSecret": "s"}
    path = f"/events/webhooks/{mock.api('POST', '/events/webhooks', hook).expect(201)['id']}"
    sandbox = mock.create()
    sandbox.pause()
    assert mock.api("PATCH", path, {"enabled": False}).expect(200) == mock.get(path)
    mock.api("DELETE", sandbox.path)
    events = mock.get(f"/events{sandbox.path}", orderAsc="true")
    assert [event["eventLabel"] for event in events] == ["created", "paused", "killed"]
    assert mock.get("/events/sandboxes", types=wanted, limit=2) == events[:0:-1]
    assert [one["eventId"] for one in mock.get(f"{path}/deliveries")["data"]] == [events[1]["id"]]
    assert mock.get(f"{path}/stats")["total"] == 1
    mock.api("DELETE", path).expect(200)
    assert mock.get("/events/webhooks") == []


def test_an_idempotency_key_replays_the_first_reply(mock: Mock) -> None:
    def create(template: str) -> dict:
        headers = mock.key | {"Idempotency-Key": "once"}
        return mock.send("POST", "/v2/sandboxes", {"templateID": template}, headers).json

    first = create("base")
    assert create("base") == first
    assert create("other")["error_code"] == "idempotency_request_mismatch"
    mock.configure(honoursIdempotency=False)
    assert create("base")["sandboxID"] != first["sandboxID"]


def test_a_key_keeps_a_refusal_unless_it_is_worth_retrying(mock: Mock) -> None:
    def create(key: str, **fields: int) -> Answer:
        headers = mock.key | {"Idempotency-Key": key}
        return mock.send("POST", "/v2/sandboxes", {"templateID": "base", **fields}, headers)

    mock.configure(maxSandboxes=0, maxLifetimeSeconds=400)
    assert create("full").headers["Should-Retry"] == "true"
    create("long", timeout=500).expect(400)
    mock.configure(profile="e2b")
    create("full").expect(201)
    create("long", timeout=500).expect(400)
    create("UPPER").expect(400)


def test_snapshots_are_paged_by_when_they_were_first_made(mock: Mock, sandbox: Sandbox) -> None:
    for name in ("one", "two", "three", "one:again"):
        mock.api("POST", f"{sandbox.path}/snapshots", {"name": name}).expect(201)
        mock.advance(1)
    first, last = mock.pages("/snapshots", sandboxID=sandbox.id, limit=2)
    assert [one["snapshotID"] for one in first] == ["mock/three:default", "mock/two:default"]
    assert last == [{"snapshotID": "mock/one:again", "names": ["mock/one"]}]
    for wrong in ({"name": "other/one"}, {"name": ""}, {"sandboxID": ""}, {"nextToken": "x"}):
        mock.api("GET", "/snapshots", **wrong).expect(400)


def test_the_limits_of_the_harsh_plan(mock: Mock) -> None:
    mock.configure(harsh=True)
    sandbox, *_ = [mock.create() for _ in range(10)]
    refused = mock.api("POST", "/v2/sandboxes", {"templateID": "base"})
    assert (refused.status, refused.headers["Retry-After"]) == (429, None)
    mock.advance(100)
    mock.api("POST", f"{sandbox.path}/timeout", {"timeout": 7200}).expect(204)
    mock.api("POST", f"{sandbox.path}/refreshes", {"duration": 20}).expect(204)
    assert 3400 < seconds_left(sandbox) <= 3500
    mock.api("POST", f"/v2{sandbox.path}/connect", {"timeout": 7200}).expect(400)


def test_a_host_with_only_the_older_routes(mock: Mock) -> None:
    mock.configure(olderRoutesOnly=True)
    refused = mock.api("POST", "/v2/sandboxes", {"templateID": "base"})
    assert (refused.status, refused.headers["Allow"]) == (405, "GET")
    sandbox = Sandbox(mock, mock.api("POST", "/sandboxes", {"templateID": "base"}).expect(201))
    mock.api("POST", f"/v2{sandbox.path}/connect", {"timeout": 60}).expect(404)
    mock.api("POST", f"{sandbox.path}/connect", {"timeout": 60}).expect(200)
    assert ids(mock.get("/v2/sandboxes")) == [sandbox.id]


def test_an_unknown_sandbox_has_empty_logs_and_metrics(mock: Mock) -> None:
    mock.configure(answersForUnknownIds=True)
    assert mock.get("/v2/sandboxes/iunknown/logs") == {"logs": []}
    assert mock.get("/sandboxes/iunknown/logs") == {"logs": [], "logEntries": []}
    assert mock.get("/sandboxes/iunknown/metrics") == []


def test_metrics_are_floored_and_end_at_the_newest_sample(mock: Mock) -> None:
    mock.configure(strictMetrics=True)
    mock.advance((1 - parse_time(mock.get("/_mock/state")["now"])) % 5)
    sandbox = mock.create()
    mock.advance(12)
    sandbox.pause()
    path = f"{sandbox.path}/metrics"
    times = [one["timestampUnix"] for one in mock.get(path)]
    assert {time % 5 for time in times} == {0}
    assert len(mock.get(path, start=times[-1])) == 1
    mock.api("GET", path, start=times[-1] + 1).expect(400)
    assert mock.get(path, start=times[-1] + 1, end=times[-1] + 60) == []
