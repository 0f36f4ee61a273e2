"""Labels, logs and metrics, on a host that is as awkward about them as E2B."""

import json
import subprocess

import pytest

from mock_harness import eventually
from support.cli import PATIENCE_SECONDS
from support.mcp import McpServer


@pytest.mark.needs(listLagMs=10_000)
def test_a_label_from_e2b_mcp_works_before_it_is_listed(e2bc, mock):
    with McpServer("--mode=open", variables=mock.variables) as server:
        made = server.call("create_sandbox", label="new")["sandboxID"]
    assert e2bc.json("sandbox info new -f json")["sandboxId"] == made
    e2bc("sandbox kill new")


@pytest.mark.needs(listsPerSecond=10, listLagMs=0)
def test_many_commands_at_once_share_a_list(e2bc, lab, mock):
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    commands = [e2bc.start("sandbox info lab", **quiet) for _ in range(30)]
    assert {each.wait(PATIENCE_SECONDS) for each in commands} == {0}
    assert 429 not in {each["status"] for each in mock.get("/_mock/requests")}


@pytest.mark.needs(listLagMs=0)
def test_the_older_of_a_duplicate_is_named_and_both_can_be_killed(e2bc, lab, mock):
    twin = mock.create(metadata=lab.info()["metadata"])
    first, second = (e2bc.attempt("sandbox kill lab")[2] for _ in range(2))
    assert (f"and not {twin.id}" in first, f"Killed {lab.id}" in first) == (True, True)
    assert second == f"Killed {twin.id}.\n"


def test_a_pause_that_a_snapshot_refuses_is_not_reported_as_done(e2bc, lab, mock):
    body = {"code": 409, "message": "a snapshot is in progress"}
    mock.fault("sandboxes.pause", "reply", status=409, body=body)
    assert "a snapshot is in progress" in e2bc.failure("sandbox pause", lab.id)


@pytest.mark.needs(keepsSavedState=True)
def test_a_wake_that_goes_back_is_told_of(e2bc, mock):
    sandbox = mock.create()
    sandbox.pause()
    sandbox.resume(timeout=1)
    mock.advance(1)
    assert "goes back to its last pause" in e2bc.attempt("sandbox resume", sandbox.id)[2]


@pytest.mark.needs(answersForUnknownIds=True)
@pytest.mark.parametrize("command", ["logs", "metrics"])
def test_a_mistyped_id_has_no_history_and_a_label_has(e2bc, lab, command):
    assert "no sandbox has" in e2bc.failure(f"sandbox {command}", lab.id + "x")
    assert e2bc(f"sandbox {command} lab") != ""


@pytest.mark.needs(strictMetrics=True)
def test_following_metrics_goes_on_past_the_newest_sample(e2bc, lab, mock):
    with e2bc.start("sandbox metrics lab --follow --format json") as process:
        first = json.loads(process.stdout.readline())
        eventually(lambda: len(mock.get("/_mock/requests", operation="sandboxes.getMetrics")) > 1)
        mock.advance(5)
        assert json.loads(process.stdout.readline())["timestamp"] > first["timestamp"]
        lab.pause()
        assert process.wait(PATIENCE_SECONDS) == 0


def test_an_error_from_a_sandbox_does_not_repeat_the_key(e2bc, lab, mock):
    key = mock.variables["E2B_API_KEY"]
    error = e2bc.attempt(f"sandbox exec --cwd /{key} {lab.id} true")[2]
    assert (key in error, "[redacted]" in error) == (False, True)
