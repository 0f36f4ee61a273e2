"""Finds a release's commands and flags in its help, and writes a line that uses each.

Only recording needs this. When it meets a flag for which it cannot write a line, add to the tables.
"""

import re
from collections.abc import Iterator

from compatibility.commands import Shell
from support.programs import NOWHERE

# By a flag as the help shows it, or by its name, or else by the word that stands for its value.
VALUES = {
    "--http": ["0", "127.0.0.1:0"],
    "--metrics": ["0", "127.0.0.1:0"],
    "--port": ["0"],
    "--links": ["links"],
    "--toolsets": ["agent", "all", "lifecycle,volumes", "desktop"],
    "--max-toolsets": ["agent,desktop"],
    "--state URL": [NOWHERE.replace("http", "redis")],
    "--state": ["running", "paused", "running,paused"],
    "--count": ["2"],
    "--max-header-size": ["8192"],
    "--set": ["utilities=busybox"],
    "TOOL,...": ["exec,kill"],
    "N": ["512"],
    "SECONDS": ["600"],
    "TIME": ["2026-01-31T12:00:00Z"],
    "URL": [NOWHERE],
    "HOST": ["e2b.localhost"],
    "DIR": ["."],
    "KEY=VALUE": ["a=b"],
    "KEY=VALUE,...": ["a=b,c=d"],
}
_OAUTH = f"--http=0 --links=links --public-url={NOWHERE}"
_LOGIN = f"{_OAUTH} --oauth-issuer={NOWHERE} --approvals=web"
# What a flag may be refused without, by a pattern of flags. Each that matches is tried in turn.
COMPANIONS = {
    "--(links|metrics|max-connections|max-header-size|max-idle-seconds)": "--http=0",
    "--public-url|--state": "--http=0 --links=links",
    "--oauth-issuer|--sign-in": _OAUTH,
    "--client-origin": f"{_OAUTH} --sign-in",
    "--oauth-.*": f"{_OAUTH} --oauth-issuer={NOWHERE}",
    "--oauth-client-id": _LOGIN,
    "--oauth-login-scope": f"{_LOGIN} --oauth-client-id=word",
    "--approval-seconds": "--approvals=web",
    "--lifecycle.autoresume": "--lifecycle.ontimeout=pause",
    "--cmd": "--ready-cmd=true",
    "--state|--metadata": "--all",
}
CLIENTS = [
    *("claude-code", "claude-desktop", "cursor", "vscode"),
    *("codex", "gemini", "zed", "mcporter"),
]
# A command of e2bc is given the first of these that it takes.
OPERANDS = [
    *("word word", "bash", ". box:b", "api.health", ""),
    *("box 80", "box:b", "box:b ."),
]
# What no help lists in the way that this file reads.
OTHER_LINES = [
    "e2b-mcp --http 0",
    "e2b-mcp call list_sandboxes",
    "e2b-mcp call list_sandboxes {}",
    "e2b-mcp skill",
    *(f"e2b-mcp config {client}" for client in CLIENTS),
    "e2b-mcp config cursor --headless",
    f"e2b-mcp config cursor --url={NOWHERE}/mcp",
    "e2b-mcp completion bash",
    "e2b-mcp man",
    "e2b-mcp links set old --file=links --new-key",
    "e2b-mcp links set old --file=links --new-token",
    "e2b-mcp links set old --file=links --mode=open",
    "e2b-mcp links revoke old --file=links",
    "e2b-mcp links invite old --file=links",
    f"e2b-mcp links invite old --file=links --person=word --public-url={NOWHERE}",
    "e2b-mcp links revoke old --file=links --person=owner",
    "e2b-mcp links list --file=links --json",
    "e2b-mcp links rekey --file=links",
    "e2b-mcp links --help",
    "e2b-mcp links -h",
    "e2b-mock probe",
    "e2b-mock serve",
    "e2b-mock serve --port=0",
    "e2b-mock run --unconfined --profile=partial -- true",
    "e2bc help sandbox",
    "e2bc completion zsh",
    "e2bc api sandboxes.get sandboxID=box",
    'e2bc api sandboxes.get {"sandboxID":"box"}',
    "e2bc cp --recursive . box:b",
    "e2bc cp -r . box:b",
    "e2bc sandbox spawn --detach",
    "e2bc sandbox sp -d",
    "e2bc sandbox create --detach --config=word",
    "e2bc template list --team=word",
    *(f"e2bc template {verb}" for verb in ("init", "it", "migrate", "build", "bd")),
    *(f"e2bc auth {verb}" for verb in ("login", "logout", "configure")),
    *(
        f"e2bc template {verb} --yes --team=word --config=word word"
        for verb in ("delete", "publish", "unpublish")
    ),
]


def _flags(text: str) -> Iterator[tuple[str, list[str]]]:
    """Each long name, with each way to write the flag."""
    row = r"^  (?:(-\w), )?(--[\w.-]+)(?: (\S+))?(?:  |$)"
    for letter, name, stand_in in re.findall(row, text, re.MULTILINE):
        choices = re.split("[|,]", stand_in.strip("{}")) if stand_in.islower() else ["word"]
        listed = (VALUES[key] for key in (f"{name} {stand_in}", name, stand_in) if key in VALUES)
        values = next(listed, choices) if stand_in else []
        forms = [f"{name}={value}" for value in values] or [name]
        yield name, forms + ([" ".join([letter, *values[:1]])] if letter else [])


def _first_accepted(shell: Shell, lines: list[str]) -> str:
    for line in lines:
        if (verdict := shell.verdict(line)) == "accepted":
            return " ".join(line.split())
    raise SystemExit(f"{__name__} cannot complete `{line}`, which is {verdict}")


def _with_each_flag(shell: Shell, command: str, text: str, endings: list[str]) -> Iterator[str]:
    for name, forms in _flags(text):
        if f"{name}=" in command:
            continue
        needs = [words for flags, words in COMPANIONS.items() if re.fullmatch(flags, name)]
        for form in forms:
            starts = [f"{command} {words} {form}" for words in [*needs, ""]]
            ends = [""] if name in ("--help", "--version") else endings
            yield _first_accepted(shell, [f"{start} {end}" for start in starts for end in ends])


def _e2bc(shell: Shell, command: str) -> Iterator[str]:
    text = shell.run(f"{command} --help")[1]
    section = text.partition("Commands:\n")[2].partition("\n\n")[0]
    children = re.findall(r"^  (\w+)(?:, (\w+))?", section, re.MULTILINE)
    endings = [""] if children else OPERANDS
    if not children:
        yield _first_accepted(shell, [f"{command} {ending}" for ending in endings])
    yield from _with_each_flag(shell, command, text, endings)
    for name, alias in children:
        yield from [f"{command} {alias} --help"] if alias else []
        yield from _e2bc(shell, f"{command} {name}")


def discover(shell: Shell) -> Iterator[str]:
    yield from _e2bc(shell, "e2bc")
    for command, asked, ending in [
        ("e2b-mcp", "e2b-mcp", ""),
        ("e2b-mcp links add new --file=links", "e2b-mcp links add", ""),
        ("e2b-mock", "e2b-mock", "probe"),
    ]:
        yield from _with_each_flag(shell, command, shell.run(f"{asked} --help")[1], [ending])
    yield from (_first_accepted(shell, [line]) for line in OTHER_LINES)
