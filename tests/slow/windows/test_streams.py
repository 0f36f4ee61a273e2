"""Arguments, pipes, files, the console and Ctrl-C."""

import json
import random
import subprocess
import termios
import tty
from urllib.request import urlopen

from mock_harness import eventually
from slow.windows.wine import CONTROL_C_EXIT, press_ctrl_c
from support.cli import PATIENCE_SECONDS, Terminal
from support.programs import free_port

# Text mode would alter the line ends, and stop at Ctrl-Z.
BINARY = b"\r\n\n\x1a\0" + random.Random(1).randbytes(2 << 20) + b"\n"
TEXT = "é 雪 😀 “q” ¥"


def test_exec_carries_binary_data_both_ways_on_pipes(e2bc, lab):
    ended = e2bc.attempt("sandbox exec lab", "tee in; printf 'a\\n' >&2; exit 7", stdin=BINARY)
    assert ended == (7, BINARY, "a\n")
    assert lab.read("in").body == BINARY


def test_exec_carries_binary_data_both_ways_on_files(e2bc, lab, folder):
    (folder / "in").write_bytes(BINARY)
    with (
        (folder / "in").open("rb") as source,
        (folder / "out").open("wb") as target,
        e2bc.start("sandbox exec lab cat", stdin=source, stdout=target) as process,
    ):
        assert process.wait(PATIENCE_SECONDS) == 0
    assert (folder / "out").read_bytes() == BINARY


def test_cp_takes_and_gives_a_stream(e2bc, lab):
    e2bc("cp - lab:streamed", stdin=BINARY)
    assert e2bc.attempt("cp lab:streamed -") == (0, BINARY, "")


def test_arguments_arrive_as_they_were_typed(e2bc, lab):
    words = [TEXT, "*", 'a "b" \\', ""]
    assert e2bc("sandbox exec lab -- printf %s,", *words) == ",".join([*words, ""])


def test_the_key_is_read_from_the_users_profile(e2bc, wine, mock):
    (profile,) = wine.drive_c.glob("users/*/AppData")
    saved = profile.parent / ".e2b/config.json"
    saved.parent.mkdir(exist_ok=True)
    saved.write_text(json.dumps({"projectApiKey": e2bc.variables.pop("E2B_API_KEY")}))
    try:
        assert isinstance(e2bc.json("sandbox list --format json"), list)
    finally:
        saved.unlink()


def test_ctrl_c_ends_the_command_in_the_sandbox_too(e2bc, lab):
    with e2bc.start("sandbox exec lab", "echo $$; exec sleep 600") as process:
        pid = int(process.stdout.readline())
        press_ctrl_c(process)
        assert process.wait(PATIENCE_SECONDS) == CONTROL_C_EXIT
    eventually(lambda: lab.run(f"kill -0 {pid} || echo gone") == "gone\n")


def test_a_lost_reader_ends_it_quietly(e2bc, lab):
    with e2bc.start("sandbox exec lab yes", stdin=subprocess.DEVNULL) as process:
        assert process.stdout.readline() == b"y\n"
        process.stdout.close()
        assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (141, b"")


def test_the_console_is_raw_and_has_its_size(e2bc, wine, lab):
    e2bc.program = wine.e2bc_on_console
    script = "stty raw -echo; stty size >size; echo ready; head -c 5 >keys; exit 3"
    with Terminal(e2bc, "sandbox exec -it lab", script, columns=97) as terminal:
        terminal.expect("ready")
        terminal.type("a雪\r")
        assert terminal.finish()[0] == 3
    assert (lab.read("size").body, lab.read("keys").body) == (b"24 97\n", "a雪\r".encode())


def test_forward_carries_a_port(e2bc, lab):
    port = free_port()
    with lab.start(f"exec python3 -u -m http.server -b 127.0.0.1 {port}") as server:
        server.pid(), server.output()
        lab.write("served", BINARY)
        with e2bc.start(f"forward lab :{port}") as process:
            try:
                address = process.stdout.readline().split()[0].decode()
                with urlopen(f"http://{address}/served", timeout=PATIENCE_SECONDS) as reply:
                    assert reply.read() == BINARY
            finally:
                press_ctrl_c(process)
            assert process.wait(PATIENCE_SECONDS) == CONTROL_C_EXIT


def test_a_line_from_the_console_ends_as_a_terminals_does(e2bc, wine, lab):
    e2bc.program = wine.e2bc_on_console
    with Terminal(e2bc, "sandbox exec -i lab", "echo ready; head -n 1 >line") as terminal:
        terminal.expect("ready")
        # Wine takes the terminal over only once a read has begun.
        eventually(lambda: not terminal.mode()[tty.LFLAG] & termios.ICANON)
        terminal.type("a雪\r")
        assert terminal.finish()[0] == 0
    assert lab.read("line").body == "a雪\n".encode()


def test_ctrl_c_ends_a_read_that_waits_and_copies_nothing(e2bc, lab):
    with e2bc.start("cp - lab:partial") as process:
        process.stdin.write(BINARY)
        process.stdin.flush()
        press_ctrl_c(process)
        assert process.wait(PATIENCE_SECONDS) == CONTROL_C_EXIT
    assert lab.read("partial").status == 404
