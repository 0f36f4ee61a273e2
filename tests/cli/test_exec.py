"""`sandbox exec` in a pipeline."""

import os
import random
import secrets
import signal
import socket
import subprocess

import pytest

from mock_harness import eventually, processes_with
from support.calls import is_open
from support.cli import PATIENCE_SECONDS


def test_bytes_pass_exactly_both_ways_and_the_status_is_the_commands(e2bc, lab):
    data = random.Random(1).randbytes(3_000_000)
    status, out, err = e2bc.attempt("sandbox exec lab", "cat; echo é >&2; exit 42", stdin=data)
    assert (status, out == data, err) == (42, True, "é\n")


def test_input_and_output_may_be_files(e2bc, lab):
    given, got = e2bc.home / "given", e2bc.home / "got"
    given.write_bytes(random.Random(2).randbytes(600_000))
    with given.open("rb") as stdin, got.open("wb") as stdout:
        process = e2bc.start("sandbox exec lab cat", stdin=stdin, stdout=stdout, stderr=None)
    assert (process.wait(PATIENCE_SECONDS), got.read_bytes()) == (0, given.read_bytes())


def test_a_socket_that_others_share_is_never_made_non_blocking(e2bc, lab):
    ours, theirs = socket.socketpair()
    ours.settimeout(PATIENCE_SECONDS)
    with ours, theirs, e2bc.start("sandbox exec lab cat", stdin=theirs, stdout=theirs) as process:
        ours.sendall(b"a")
        assert (ours.recv(1), os.get_blocking(theirs.fileno())) == (b"a", True)
        ours.shutdown(socket.SHUT_WR)
        assert process.wait(PATIENCE_SECONDS) == 0


def test_a_character_split_over_frames_and_bytes_that_are_no_text_are_not_altered(e2bc, lab):
    script = r"printf '\xf0\x9f'; sleep 0.1; printf '\x98\x80\xff\0'"
    assert e2bc.attempt("sbx ex lab", script)[1] == "😀".encode() + b"\xff\0"


def test_several_words_are_only_data_and_flags_after_the_sandbox_are_the_commands(e2bc, lab):
    words = ["$HOME", "a  b", "it's", "", "--user", "*"]
    assert e2bc("sandbox exec lab -- printf [%s]", *words) == "".join(f"[{w}]" for w in words)
    lab.run("mkdir sub")
    script = 'echo "$A $B $USER ${PWD##*/}"'
    assert e2bc("sandbox exec -eA=x=y --env B=z -c sub lab", script) == "x=y z user sub\n"


def test_a_command_that_a_signal_ends_gives_255(e2bc, lab):
    assert e2bc.attempt("sandbox exec lab", "kill -9 $$")[0] == 255


def test_input_that_the_command_never_reads_is_no_failure(e2bc, lab):
    assert e2bc("sandbox exec lab head -c 2", stdin=b"ab" * 2_000_000) == "ab"


def test_in_the_background_it_gives_a_pid_and_the_command_gets_its_input(e2bc, lab):
    status, out, err = e2bc.attempt("sandbox exec -b lab", "cat > got; sleep 300", stdin=b"input")
    assert (status, out) == (0, b"")
    assert int(err) in [each["pid"] for each in lab.rpc("Process/List").json["processes"]]
    eventually(lambda: lab.read("got").body == b"input")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGPIPE])
def test_a_signal_or_a_closed_pipe_ends_it_quietly_and_kills_the_command(e2bc, lab, ending):
    mark = secrets.token_hex(8)
    script = f"while echo {mark}; do sleep 0.05; done"
    with e2bc.start("sandbox exec lab", script, stdin=subprocess.DEVNULL) as process:
        process.stdout.readline()
        if ending == signal.SIGPIPE:
            process.stdout.close()
        else:
            process.send_signal(ending)
        assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (-ending, b"")
    eventually(lambda: processes_with(mark) == [])


def test_a_full_disk_is_an_error(e2bc, lab):
    with open("/dev/full", "wb") as full:
        for words in ("sandbox exec lab echo hi", "sandbox list"):
            with e2bc.start(words, stdout=full, stdin=subprocess.DEVNULL) as process:
                assert b"cannot write the output" in process.stderr.read()
            assert process.returncode == 1


def test_output_that_may_have_a_gap_is_no_success(e2bc, lab, mock):
    mock.fault("process.start", "reset", afterFrames=2)
    script = "echo 1; until test -e go; do sleep 0.05; done"
    with e2bc.start("sandbox exec lab", script, stdin=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: is_open(mock, "process.connect"))
        finally:
            lab.write("go", b"")
        err = process.communicate(timeout=PATIENCE_SECONDS)[1]
    assert (process.returncode, b"output may be missing" in err) == (1, True)
