"""A signal interrupts whatever e2bc waits for, and ends it once it has cleaned up."""

import contextlib
import os
import secrets
import signal
import subprocess

import pytest

from mock_harness import eventually, processes_with
from support.calls import catch_a_create, is_open, operations_seen, sandbox_ids
from support.cli import PATIENCE_SECONDS

either_signal = pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])


def end(process, ending):
    """What it wrote on standard error."""
    with process:
        try:
            process.send_signal(ending)
            assert process.wait(PATIENCE_SECONDS / 2) == -ending
        finally:
            process.kill()
        return process.stderr.read()


@pytest.fixture
def full_pipe():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with contextlib.suppress(BlockingIOError):
        while os.write(writer, bytes(4096)):
            pass
    os.set_blocking(writer, True)
    yield writer
    os.close(reader)
    os.close(writer)


@either_signal
def test_an_interrupted_create_leaves_no_sandbox(e2bc, mock, ending):
    process, made = catch_a_create(mock, lambda: e2bc.start("sandbox create --detach"))
    assert end(process, ending) == b""
    assert made not in sandbox_ids(mock)


def test_nor_does_one_whose_id_nobody_has_read(e2bc, mock, full_pipe):
    e2bc.variables["E2B_LOG"] = "1"
    process = e2bc.start("sandbox create --detach", stdout=full_pipe)
    assert any(b"sandboxes.create ok" in line for line in process.stderr)
    end(process, signal.SIGINT)
    assert sandbox_ids(mock) == set()


def test_a_second_signal_does_not_wait_for_the_clean_up(e2bc, mock):
    mock.fault("sandboxes.kill", "stall")
    process, _ = catch_a_create(mock, lambda: e2bc.start("sandbox create --detach"))
    process.send_signal(signal.SIGINT)
    eventually(lambda: is_open(mock, "sandboxes.kill"))
    end(process, signal.SIGTERM)


@pytest.mark.parametrize(
    ("words", "stalled"),
    [
        ("sandbox list", "sandboxes.list"),
        ("sandbox kill lab", "sandboxes.kill"),
        ("sandbox exec lab true", "sandboxes.connect"),
        ("sandbox logs lab -f", "sandboxes.get"),
        ("cp lab:file .", "filesystem.stat"),
        ("api api.health", "api.health"),
        ("doctor", "api.health"),
    ],
)
def test_a_stalled_call_is_given_up_and_nothing_follows_it(e2bc, lab, mock, words, stalled):
    mock.fault(stalled, "stall")
    process = e2bc.start(words)
    eventually(lambda: is_open(mock, stalled))
    end(process, signal.SIGINT)
    assert operations_seen(mock)[-1] == stalled


def test_an_interrupted_doctor_kills_its_sandbox(e2bc, mock):
    mock.fault("files.upload", "stall")
    process = e2bc.start("doctor --sandbox")
    eventually(lambda: is_open(mock, "files.upload"))
    end(process, signal.SIGINT)
    assert operations_seen(mock)[-2:] == ["files.upload", "sandboxes.kill"]


@either_signal
def test_following_ends_quietly(e2bc, lab, mock, ending):
    process = e2bc.start("sandbox logs lab -f")
    eventually(lambda: "sandboxes.get" in operations_seen(mock))
    assert end(process, ending) == b""


def test_output_that_nobody_reads_does_not_keep_a_command_alive(e2bc, lab, full_pipe):
    mark = secrets.token_hex(8)
    script = f"echo {mark}; sleep 0.2; touch written; sleep 300; true"
    process = e2bc.start("sandbox exec lab", script, stdin=subprocess.DEVNULL, stdout=full_pipe)
    eventually(lambda: lab.read("written").status == 200)
    end(process, signal.SIGTERM)
    eventually(lambda: processes_with(mark) == [])


def test_a_signal_that_it_was_started_to_ignore_stays_ignored(e2bc, mock):
    def start():
        return e2bc.start(
            "sandbox create --detach",
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
        )

    process, made = catch_a_create(mock, start)
    process.send_signal(signal.SIGHUP)
    assert process.communicate(timeout=PATIENCE_SECONDS) == (f"{made}\n".encode(), b"")
    assert (process.returncode, made in sandbox_ids(mock)) == (0, True)
