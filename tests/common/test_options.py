"""What both programs get from their tables: help, man pages and completion."""

import os
import pty
import re
import select
import subprocess

import pytest

from support.programs import BUILD, ROOT, environment

SHARE = BUILD / "share"
TABLES = {"e2bc": "src/cli/commands.c", "e2b-mcp": "src/mcp/cli/commands.c"}
# They are accepted for scripts written for the official tool, and not shown.
HIDDEN = {"--team", "--config", "--recursive"}
LOG = "E2B_LOG 1 prints each request, retry and outcome on standard error"


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z.-]*[a-z]", text))


def flags_of(program):
    names = re.findall(r'"(--[a-z.-]+)",', (ROOT / TABLES[program]).read_text())
    assert len(names) > 20
    return set(names) - HIDDEN


def helps(program, *path):
    """The help of every command that help leads to."""
    command = [BUILD / "bin" / program, *path, "--help"]
    text = subprocess.check_output(command, env=environment(), text=True)
    yield text
    section = text.partition("Commands:\n")[2].partition("\n\n")[0]
    for name in re.findall(r"^  (\w+)", section, re.MULTILINE):
        yield from helps(program, *path, name)


def rendered(page):
    variables = environment({"MANWIDTH": "100", "LC_ALL": "C.UTF-8"})
    shown = subprocess.run(
        ["man", "--warnings=w", "-l", page], env=variables, capture_output=True, text=True
    )
    assert (shown.returncode, shown.stderr) == (0, ""), page
    return shown.stdout


def described(text):
    """The flags that begin a line, as an entry does."""
    return flags_in(" ".join(re.findall(r"^ +(?:-\w, )?(--\S+)", text, re.MULTILINE)))


@pytest.mark.parametrize("program", TABLES)
def test_help_describes_every_flag_and_the_variable_for_logging(program):
    texts = list(helps(program))
    assert flags_of(program) - described("".join(texts)) == set()
    assert LOG in " ".join(texts[0].split())


@pytest.mark.parametrize("program", TABLES)
def test_the_man_pages_render_without_warnings_and_describe_every_flag(program):
    pages = {page.stem: rendered(page) for page in (SHARE / "man/man1").glob(f"{program}*.1")}
    assert {program, f"{program}-completion"} <= set(pages)
    assert flags_of(program) - described(pages[program]) == set()
    assert all(LOG in " ".join(text.split()) for text in pages.values())


# What is typed before a tab, and the words that the program then gets.
COMPLETIONS = {
    "e2bc": {
        "sa": "sandbox",
        "sbx snap d": "sbx snap delete",
        "sandbox ls --star": "sandbox ls --started-after",
        "sandbox list -f j": "sandbox list -f json",
        "sandbox list --order=d": "sandbox list --order=desc",
        "sandbox logs box --level=warn --fol": "sandbox logs box --level=warn --follow",
        "api sandboxes.setT": "api sandboxes.setTimeout",
        "completion z": "completion zsh",
        "cp cu": "cp cucumber.txt",
    },
    "e2b-mcp": {
        "sk": "skill",
        "--oauth-i": "--oauth-issuer",
        "--mode c": "--mode cautious",
        "--mode=st": "--mode=strict",
        "--mode=read con": "--mode=read config",
        "--root links ca": "--root links call",
        "call create_s": "call create_sandbox",
        "config cu": "config cursor",
        "config codex cu": "config codex cucumber.txt",
        "config codex --max-w": "config codex --max-wait-ms",
        "links --file cu": "links --file cucumber.txt",
        "links --file=cu": "links --file=cucumber.txt",
        "links rev": "links revoke",
        "links set a --new-t": "links set a --new-token",
        "links add a --mode o": "links add a --mode open",
        "links list --new-t": "links list --new-t",
    },
}

SHELLS = {
    "bash": (
        ["bash", "--norc", "--noprofile"],
        "source {share}/bash-completion/completions/{name}",
    ),
    "zsh": (
        ["zsh", "-f"],
        "fpath=({share}/zsh/vendor-completions $fpath); autoload compinit; compinit -u -D",
    ),
}


def type_into(shell, lines, folder):
    """Types each line at the prompt of a real shell, on a terminal."""
    ours, theirs = pty.openpty()
    variables = environment(
        {"HOME": str(folder), "TERM": "xterm", "PS1": "ready> ", "INPUTRC": os.devnull}
    )
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(
        shell, cwd=folder, env=variables, start_new_session=True, **streams
    ) as process:
        os.close(theirs)
        try:
            shown = b""
            for count, line in enumerate([*lines, ""], 1):
                while shown.count(b"ready> ") < count:
                    assert select.select([ours], [], [], 60)[0], shown
                    shown += os.read(ours, 65536)
                os.write(ours, f"{line}\n".encode())
        finally:
            process.kill()
            os.close(ours)


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("program", TABLES)
def test_a_tab_completes_commands_flags_choices_and_files(program, shell, tmp_path):
    command, load = SHELLS[shell]
    (tmp_path / "cucumber.txt").touch()
    lines = [
        load.format(share=SHARE, name=program),
        f'{program}() {{ echo "$*" >> words; }}',
        *(f"{program} {typed}\t" for typed in COMPLETIONS[program]),
    ]
    type_into(command, lines, tmp_path)
    assert (tmp_path / "words").read_text().splitlines() == list(COMPLETIONS[program].values())
