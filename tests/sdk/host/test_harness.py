"""The example harness, under faults and under Ctrl-C."""

import signal
import subprocess

import pytest

from support.calls import sandbox_ids
from support.programs import BUILD, environment
from support.settings import harsh_mock

FAULTS = [
    {"operation": "sandboxes.create", "action": "reset", "afterEffect": True, "skip": 1},
    {"operation": "sandboxes.create", "status": 429, "headers": {"Retry-After": "0"}, "times": 3},
    {"operation": "sandboxes.create", "status": 502, "body": "no", "afterEffect": True, "skip": 2},
    {"operation": "sandboxes.create", "action": "delay", "ms": 300, "times": 8, "skip": 2},
    {"operation": "files.upload", "action": "reset", "times": 3, "skip": 1},
    {"operation": "process.start", "action": "reset", "afterFrames": 1, "skip": 2},
    {"operation": "process.start", "status": 503, "skip": 3},
    {"operation": "sandboxes.kill", "action": "reset", "times": 2},
    {"operation": "sandboxes.kill", "status": 500, "skip": 1},
]


@pytest.fixture
def faulty():
    with harsh_mock() as mock:
        for fault in FAULTS:
            mock.api("POST", "/_mock/faults", {"action": "reply"} | fault)
        yield mock


def start(mock, *arguments):
    return subprocess.Popen(
        [BUILD / "examples" / "harness", *arguments],
        env=environment(mock.variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def most_creations_unfinished(lines):
    """A task holds its place from its first request to its kill, or to a creation that failed."""
    held, most = 0, 0
    for line in lines:
        held += "sandboxes.create attempt 1:" in line
        is_outcome = line.startswith("#") and " after " in line
        held -= is_outcome and (
            " sandboxes.kill " in line or (".create ok" not in line and ".create " in line)
        )
        most = max(most, held)
    return most


def test_every_task_passes_at_bounded_width_despite_faults(faulty):
    with start(faulty, "-v") as harness:
        lines = harness.communicate(timeout=200)[0].splitlines()
    assert (harness.returncode, lines[-1]) == (0, "30 of 30 tasks passed"), lines
    assert most_creations_unfinished(lines) == 6
    assert faulty.get("/_mock/faults") == []
    assert sandbox_ids(faulty) == set()


@pytest.mark.parametrize(("event", "times"), [("sandboxes.create attempt", 6), (" passed", 7)])
def test_ctrl_c_leaves_no_sandbox(faulty, event, times):
    with start(faulty, "-v") as harness:
        while times:
            line = harness.stdout.readline()
            assert line, "it ended first"
            times -= event in line
        harness.send_signal(signal.SIGINT)
        rest = harness.stdout.read()
    assert harness.returncode == 130, rest
    assert "30 of 30" not in rest
    assert sandbox_ids(faulty) == set()
