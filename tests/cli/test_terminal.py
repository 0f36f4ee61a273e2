"""What happens on a real terminal, and only there."""

import signal
import termios

import pytest

from mock_harness import eventually
from support.calls import seconds_left
from support.cli import Terminal

LOCAL_MODES = 3


def answer(terminal, command):
    """Runs a command at the shell. The quotes keep its echo from being taken for its output."""
    terminal.type(f"echo '<'$({command})'>'\r")
    return terminal.expect(r"<([^'<>]*)>")[1].decode()


def test_connect_is_raw_follows_the_window_and_passes_ctrl_c_on(e2bc, lab):
    with Terminal(e2bc, "sandbox connect lab --env A=é") as terminal:
        eventually(lambda: terminal.mode() != terminal.first_mode)
        assert terminal.mode()[LOCAL_MODES] & (termios.ICANON | termios.ECHO | termios.ISIG) == 0
        assert answer(terminal, "echo $A; stty size") == "é 24 80"
        terminal.resize(rows=50, columns=132)
        eventually(lambda: answer(terminal, "stty size") == "50 132")

        terminal.type("sh -c 'echo a''sleep; exec sleep 300'\r")
        terminal.expect("asleep")
        terminal.type("\x03")
        terminal.expect(r"\^C")
        assert answer(terminal, "echo $?") == "130"
        terminal.type("exit 0\r")
        assert (terminal.finish()[0], terminal.mode()) == (0, terminal.first_mode)
    assert lab.info()["state"] == "running"


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1, "exit", "kill"])
def test_the_terminal_is_restored_however_it_ends(e2bc, lab, mock, ending):
    with Terminal(e2bc, "sandbox connect lab") as terminal:
        eventually(lambda: terminal.mode() != terminal.first_mode)
        assert answer(terminal, "echo ready") == "ready"
        if ending == "exit":
            terminal.type("exit 3\r")
        elif ending == "kill":
            mock.api("DELETE", lab.path)
        else:
            terminal.process.send_signal(ending)
        expected = 1 if isinstance(ending, str) else -ending
        assert (terminal.finish()[0], terminal.mode()) == (expected, terminal.first_mode)


def test_after_a_stop_the_terminal_is_made_raw_again(e2bc, lab):
    with Terminal(e2bc, "sandbox connect lab") as terminal:
        assert answer(terminal, "echo ready") == "ready"
        raw = terminal.mode()
        terminal.process.send_signal(signal.SIGSTOP)
        terminal.set_mode(terminal.first_mode)  # As a shell does.
        terminal.process.send_signal(signal.SIGCONT)
        eventually(lambda: terminal.mode() == raw)
        assert terminal.blocks()
        terminal.type("exit 0\r")
        assert (terminal.finish()[0], terminal.mode()) == (0, terminal.first_mode)


def test_ctrl_c_at_a_prompt_ends_it(e2bc):
    (e2bc.home / "Dockerfile").write_text("FROM debian\n")
    id_ = e2bc("template create spared").strip()
    with Terminal(e2bc, "template delete", id_) as terminal:
        terminal.expect(r"\[y/N\]")
        terminal.type("\x03")
        assert terminal.finish()[0] == -signal.SIGINT
    e2bc("template delete --yes", id_)


def test_a_sandbox_made_for_a_terminal_ends_soon_after_it(e2bc, mock):
    with Terminal(e2bc, "sandbox create") as terminal:
        id_ = terminal.expect(r"sandbox (\w+)\.")[1].decode()
        eventually(lambda: seconds_left(mock, id_) <= 30)
        terminal.type("exit\r")
        assert terminal.finish()[0] == 0
    mock.advance(2)
    assert mock.api("GET", f"/sandboxes/{id_}").status == 404


def test_with_no_terminal_nothing_waits_for_one(e2bc, lab):
    assert "give --detach" in e2bc.failure("sandbox create")
    assert "sandbox exec" in e2bc.failure("sandbox connect lab")
    assert "give --yes" in e2bc.failure("template delete base")


def shown(e2bc, words):
    with Terminal(e2bc, words) as terminal:
        status, text = terminal.finish()
    assert status == 0, text
    return text


def test_colour_is_for_a_terminal_and_no_color_turns_it_off(e2bc, lab):
    assert ("\x1b[" in shown(e2bc, "sandbox list"), "\x1b" in e2bc("sandbox list")) == (True, False)
    e2bc.variables["NO_COLOR"] = "1"
    assert "\x1b" not in shown(e2bc, "sandbox list")


def test_sparklines_and_progress_are_for_a_terminal(e2bc, lab, mock):
    mock.advance(60)
    drawn = shown(e2bc, "sandbox metrics lab").splitlines()
    assert [line.split()[0] for line in drawn] == ["CPU", "Memory", "Disk"]
    assert all(
        len(line.split()[1]) > 1 and set(line.split()[1]) <= set("▁▂▃▄▅▆▇█") for line in drawn
    )
    assert e2bc("sandbox metrics lab").isascii()

    (e2bc.home / "file").write_bytes(bytes(1 << 20))
    assert "100%" in shown(e2bc, "cp file lab:")
    assert e2bc.attempt("cp file lab:") == (0, b"", "")


def test_a_prompt_takes_only_a_yes_and_a_list_takes_numbers(e2bc, mock):
    (e2bc.home / "Dockerfile").write_text("FROM debian\n")
    id_ = e2bc("template create asked").strip()
    for reply, remains in [("\r", True), ("y\r", False)]:
        with Terminal(e2bc, "template delete --select") as terminal:
            number = terminal.expect(rf"(\d+) +{id_}")[1].decode()
            terminal.type(number + "\r")
            terminal.expect(r"\[y/N\]")
            terminal.type(reply)
            assert terminal.finish()[0] == 0
        assert (id_ in e2bc("template list")) == remains
