"""Snapshots in progress, the state that they leave behind, and cold boots."""

import http.client
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import pytest

from mock_harness import Mock, Sandbox, eventually

BOOT_ID = "cat /proc/sys/kernel/random/boot_id"


@pytest.fixture
def pool(mock: Mock) -> Iterator[ThreadPoolExecutor]:
    with ThreadPoolExecutor() as threads:
        yield threads
        mock.advance(60)  # A failed test may have left a call waiting.


def save(sandbox: Sandbox, way: str) -> None:
    if way == "pause":
        sandbox.pause()
        sandbox.resume()
    else:
        sandbox.mock.api("POST", f"{sandbox.path}/{way}", {}).expect(201)


@pytest.mark.parametrize("way", ["snapshots", "fork"])
def test_a_sandbox_is_out_of_reach_while_it_is_copied(
    mock: Mock, sandbox: Sandbox, pool: ThreadPoolExecutor, way: str
) -> None:
    mock.configure(snapshotMs=50_000)
    stream = sandbox.start("sleep 100")
    pid = stream.pid()
    copying = pool.submit(save, sandbox, way)
    eventually(lambda: copying.done() or mock.get("/v2/sandboxes") == [])
    assert sandbox.envd("GET", "/health").expect(502)["message"] == "The sandbox was not found"
    assert sandbox.info()["state"] == "running"
    with pytest.raises((http.client.IncompleteRead, ConnectionError)):
        stream.finish()
    for route in ("pause", "timeout", "snapshots"):
        mock.api("POST", f"{sandbox.path}/{route}", {"timeout": 60}).expect(409)
    connecting = pool.submit(mock.api, "POST", f"/v2{sandbox.path}/connect", {})
    eventually(lambda: len(mock.get("/_mock/streams")) == 2)
    mock.advance(50)
    copying.result()
    connecting.result().expect(200)
    assert sandbox.id in [one["sandboxID"] for one in mock.get("/v2/sandboxes")]
    assert sandbox.run(f"ps -o state= {pid}") in ("S\n", "R\n")


def test_a_timeout_waits_for_a_snapshot(mock: Mock, pool: ThreadPoolExecutor) -> None:
    mock.configure(snapshotMs=50_000)
    sandbox = mock.create(timeout=20)
    copying = pool.submit(save, sandbox, "snapshots")
    eventually(lambda: copying.done() or mock.get("/v2/sandboxes") == [])
    mock.advance(30)
    assert sandbox.info()["state"] == "running"
    mock.advance(20)
    copying.result()
    eventually(lambda: mock.api("GET", sandbox.path).status == 404)


@pytest.mark.parametrize("way", ["pause", "snapshots", "fork"])
def test_saved_state_outlives_a_timeout(mock: Mock, way: str) -> None:
    mock.configure(keepsSavedState=True)
    sandbox, never_saved = mock.create(), mock.create()
    sandbox.write("f", b"old").expect(200)
    save(sandbox, way)
    sandbox.write("f", b"new").expect(200)
    mock.advance(301)
    mock.api("GET", never_saved.path).expect(404)
    assert sandbox.info()["state"] == "paused"
    for _ in range(2):
        sandbox.resume()
        assert sandbox.run("cat f; echo newer > f") == "old"
        mock.advance(301)
    mock.api("DELETE", sandbox.path).expect(204)
    mock.api("GET", sandbox.path).expect(404)


def test_a_fork_has_its_parents_metadata_and_auto_pause(mock: Mock) -> None:
    info = mock.create(metadata={"label": "a"}, autoPause=True).fork().info()
    assert (info["metadata"], info["lifecycle"]["onTimeout"]) == ({"label": "a"}, "pause")


@pytest.mark.parametrize(("pause", "resume"), [(False, True), (True, False), (True, True)])
def test_a_cold_boot_loses_the_variables(mock: Mock, pause: bool, resume: bool) -> None:
    mock.configure(coldBootLosesVariables=True)
    sandbox = mock.create(envVars={"A": "kept"})
    sandbox.pause(memory=pause)
    sandbox.resume(memory=resume)
    assert sandbox.run("echo $A") == ("kept\n" if pause and resume else "\n")


@pytest.mark.usefixtures("confinement")
def test_only_a_cold_boot_changes_the_boot_id(sandbox: Sandbox) -> None:
    first = sandbox.run(BOOT_ID)
    save(sandbox, "pause")
    assert sandbox.run(BOOT_ID) == sandbox.fork().run(BOOT_ID) == first
    sandbox.pause(memory=False)
    sandbox.resume()
    assert sandbox.run(BOOT_ID) != first
