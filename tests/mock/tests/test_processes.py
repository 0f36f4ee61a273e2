"""What envd does with processes, beyond the recorded exchanges."""

import base64
import http.client
import os
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox, eventually, frame, peak_memory_mib


def pids(sandbox: Sandbox) -> list[int]:
    return [one["pid"] for one in sandbox.rpc("Process/List").json.get("processes", [])]


def test_an_exit_code_is_kept_for_thirty_seconds(mock: Mock, sandbox: Sandbox) -> None:
    stream = sandbox.start("echo lost; exit 7")
    selector = {"pid": stream.pid()}
    stream.finish()
    again = sandbox.stream("Process/Connect", process=selector).finish()
    assert (again.stdout, again.exit_code) == ("", 7)
    mock.advance(31)
    assert sandbox.stream("Process/Connect", process=selector).finish().error["code"] == "not_found"


def test_a_signal_misses_children(sandbox: Sandbox) -> None:
    stream = sandbox.start("sleep 100 & echo $!; wait")
    pid, child = stream.pid(), int(stream.output())
    sandbox.rpc("Process/SendSignal", process={"pid": pid}, signal="SIGNAL_SIGKILL").expect(200)
    assert stream.finish().end["status"] == "signal: killed"
    assert sandbox.run(f"kill -0 {child} && echo alive") == "alive\n"


def test_a_deadline_kills_after_the_client_has_left(mock: Mock, sandbox: Sandbox) -> None:
    with sandbox.start("sleep 100", {"Connect-Timeout-Ms": "60000"}) as stream:
        stream.pid()
    with sandbox.start("sleep 100") as stream:
        unlimited = stream.pid()
    mock.advance(61)
    eventually(lambda: pids(sandbox) == [unlimited])


def test_a_deadline_on_connect_spares_the_process(sandbox: Sandbox) -> None:
    with sandbox.start("sleep 100") as stream:
        pid = stream.pid()
    watching = sandbox.stream("Process/Connect", {"Connect-Timeout-Ms": "20"}, process={"pid": pid})
    assert watching.finish().error["code"] == "deadline_exceeded"
    assert pids(sandbox) == [pid]


def test_a_deadline_of_zero_fails_the_stream_and_runs_the_command(sandbox: Sandbox) -> None:
    outcome = sandbox.start("echo > ran", {"Connect-Timeout-Ms": "0"}).finish()
    assert outcome.error["code"] == "deadline_exceeded"
    eventually(lambda: sandbox.read("ran").status == 200)


def test_a_keepalive_interval_of_zero_crashes_the_daemon(sandbox: Sandbox) -> None:
    with sandbox.start("sleep 100") as stream:
        stream.pid()
    with pytest.raises((http.client.HTTPException, ConnectionError)):
        sandbox.start("true", {"Keepalive-Ping-Interval": "0"})
    assert pids(sandbox) == []


def test_only_one_tagged_process_is_found(sandbox: Sandbox) -> None:
    for tag in "ab":
        with sandbox.start("cat", tag=tag) as stream:
            stream.pid()
    assert [sandbox.rpc("Process/CloseStdin", process={"tag": t}).status for t in "ab"] == [
        404,
        200,
    ]


def test_output_waits_for_a_slow_reader_in_flat_memory(mock: Mock, sandbox: Sandbox) -> None:
    before = peak_memory_mib(mock.process.pid)
    with sandbox.start("head -c 50000000 /dev/zero; echo > done") as stream:
        stream.pid()
        assert sandbox.run("sleep 0.5; ls") == ""
        size = sum(map(len, iter(lambda: stream.response.read(1 << 20), b"")))
    assert size > 50_000_000
    assert peak_memory_mib(mock.process.pid) - before < 20


def test_small_frames_split_a_character(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(maxFrameBytes=2)
    with sandbox.start("printf 😀") as stream:
        stream.pid()
        assert [stream.output(), stream.output()] == [b"\xf0\x9f", b"\x98\x80"]


def test_input_larger_than_a_pipe_arrives_whole(sandbox: Sandbox) -> None:
    stream = sandbox.start("wc -c")
    process, data = {"pid": stream.pid()}, base64.b64encode(bytes(1 << 20)).decode()
    sandbox.rpc("Process/SendInput", process=process, input={"stdin": data}).expect(200)
    sandbox.rpc("Process/CloseStdin", process=process).expect(200)
    assert stream.finish().stdout == f"{1 << 20}\n"


def test_a_command_cannot_end_its_sandbox_by_accident(sandbox: Sandbox) -> None:
    outcome = sandbox.start("trap '' TERM; kill 0; sleep 0.2; echo alive").finish()
    assert (outcome.stdout, outcome.exit_code) == ("alive\n", 0)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"", "unimplemented"),
        (frame(b"{}")[:-1], "invalid_argument"),
        (frame(b"[]"), "invalid_argument"),
        (frame(b'{"process": 1}'), "invalid_argument"),
        (frame(b'{"process": {"cmd": "a\\u0000"}}'), "invalid_argument"),
        (frame(b"{}", flags=1), "internal"),
        (b"\0\xff\xff\xff\xff", "invalid_argument"),
        (b'{"process": {"cmd": "true"}}', "invalid_argument"),
    ],
)
def test_a_bad_stream_gets_an_error_frame(sandbox: Sandbox, body: bytes, code: str) -> None:
    headers = {"Content-Type": "application/connect+json"}
    answer = sandbox.envd("POST", "/process.Process/Start", body, headers)
    assert (answer.status, answer.body[0]) == (200, 2)
    assert f'"code":"{code}"'.encode() in answer.body


@pytest.mark.usefixtures("confinement")
def test_a_sandbox_sees_nothing_of_the_host(mock: Mock, sandbox: Sandbox, tmp_path: Path) -> None:
    sandbox.run("echo > /tmp/mine")
    others = ["/tmp/mine", tmp_path, __file__]
    assert mock.create().run(f"ls -d {' '.join(map(str, others))} 2>/dev/null; true") == ""
    assert "PYTHONPATH" not in sandbox.run("env; cat /proc/1/environ || true")
    assert sandbox.run("test -w /usr/bin || echo read-only") == "read-only\n"
    assert sandbox.run("test -w /proc/sys/vm/swappiness || echo read-only") == "read-only\n"
    assert sandbox.run(f"ss -Htln sport = :{mock.port}") == ""


def test_keepalives_stop_when_the_output_closes(mock: Mock, sandbox: Sandbox) -> None:
    mock.configure(keepalivesNeedOutput=True)
    stream = sandbox.start("read -r; exec >log 2>&1; echo closed; read -r; exit 3")
    process = {"pid": stream.pid()}
    mock.advance(91)
    assert next(stream) == {"keepalive": {}}
    sandbox.rpc("Process/SendInput", process=process, input={"stdin": "Cg=="}).expect(200)
    eventually(lambda: sandbox.read("log").body == b"closed\n")
    late = sandbox.stream("Process/Connect", process=process)
    late.pid()
    mock.advance(200)
    sandbox.rpc("Process/CloseStdin", process=process).expect(200)
    for one in (stream, late):
        with one:
            assert next(one)["end"]["exitCode"] == 3


@pytest.mark.parametrize(
    ("argument", "cwd", "reason"),
    [
        ("x" * 140_000, "", "argument list too long"),
        ("x", "/etc/passwd", "not a directory"),
        ("x", "closed", "permission denied"),
    ],
    ids=["long", "file", "closed"],
)
def test_a_failure_to_start_repeats_the_arguments_and_ends_with_the_reason(
    mock: Mock, sandbox: Sandbox, argument: str, cwd: str, reason: str
) -> None:
    if cwd == "closed" and os.geteuid() == 0 and not mock.get("/_mock/state")["confined"]:
        pytest.skip("unconfined, root enters any folder")
    sandbox.run("mkdir -m 0 closed")
    process = {"cmd": "echo", "args": ["first", argument], "cwd": cwd}
    error = sandbox.stream("Process/Start", process=process).finish().error
    assert error["code"] == "invalid_argument"
    assert f"'echo first {argument}'" in error["message"]
    assert error["message"].endswith(reason)
