"""`e2b-mcp links`, and the file that it keeps."""

import json
import os
import pty
import re
import resource
import secrets
import shutil
import signal
import subprocess
import termios
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.links import PROGRAM
from support.programs import environment
from support.scripted import KEY, reply

FORMAT_1 = Path(__file__).with_name("links-format-1.json")
FORMAT_1_MASTER_KEY = "0123456789abcdef" * 4
FORMAT_1_TOKEN = "e2bmcp_8c45efd48d8c3b255c887291c695bb3d566683c1ff8585bb7a358649b6701153"


def test_a_file_of_format_1_opens_whole_and_serves(links, host, host_links, connect):
    shutil.copy(FORMAT_1, links.path)
    links.variables = {"E2B_MCP_MASTER_KEY": FORMAT_1_MASTER_KEY}
    assert links.listed() == [
        {"name": "plain", "mode": "cautious", "rate": 600},
        {
            "name": "full",
            "mode": "strict",
            "toolsets": ["agent", "volumes"],
            "allow": ["exec"],
            "deny": ["kill", "volumes.delete"],
            "subjects": ["user-1", "CN=é,O=x"],
            "groups": ["team a"],
            "domain": "e2b.test",
            "apiUrl": "http://127.0.0.1:1",
            "sandboxUrl": "http://127.0.0.1:2",
            "volumeUrl": "http://127.0.0.1:3",
            "rate": 0,
        },
    ]
    host.script(reply(200, []))
    client = connect(host_links(E2B_API_URL=host.url), FORMAT_1_TOKEN)
    assert client.call("list_sandboxes") == {"items": []}
    assert host.requests[0].headers["X-API-Key"] == KEY


def test_the_token_is_printed_alone_and_the_file_holds_no_secret(links):
    printed = links.attempt("add", "a", stdin=KEY, umask=0).stdout
    assert re.fullmatch(r"e2bmcp_[0-9a-f]{64}\n", printed)
    shown = links.path.read_text() + links.run("list") + links.run("list", "--json")
    assert not any(secret in shown for secret in (KEY, printed.strip(), *links.variables.values()))
    assert (links.path.stat().st_mode & 0o777, json.loads(links.path.read_text())["format"]) == (
        0o600,
        1,
    )


@pytest.mark.parametrize(
    "saved", [f"{KEY}\r\n".encode(), f"\ufeff {KEY}\n\n".encode(), f"{KEY}\r\n".encode("utf-16")]
)
def test_a_key_is_taken_as_people_save_it(links, host, host_links, connect, saved):
    token = links.run("add", "a", "--api-url", host.url, stdin=saved)
    connect(host_links(), token).rest("list_sandboxes")
    assert host.requests[0].headers["X-API-Key"] == KEY


def test_a_terminal_is_asked_for_the_key_and_does_not_echo_it(links):
    ours, theirs = pty.openpty()
    command = [PROGRAM, "links", "add", "a", "--file", links.path]
    process = subprocess.Popen(
        command, env=environment(links.variables), stdin=theirs, stdout=theirs, stderr=theirs
    )
    assert os.read(ours, 100) == b"Paste the E2B key: "
    os.write(ours, KEY.encode() + b"\n")
    assert process.wait() == 0
    assert re.fullmatch(rb"\s*(e2bmcp_\w+\s*)?", os.read(ours, 1000))
    os.close(ours), os.close(theirs)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_terminal_echoes_again_after_an_interrupted_question(links, ending):
    ours, theirs = pty.openpty()
    usual = termios.tcgetattr(theirs)
    command = [PROGRAM, "links", "add", "a", "--file", links.path]
    process = subprocess.Popen(
        command,
        env=environment(links.variables),
        stdin=theirs,
        stderr=theirs,
    )
    assert os.read(ours, 100) == b"Paste the E2B key: "
    if ending == signal.SIGINT:
        os.write(ours, b"half\x03")
    else:
        process.send_signal(ending)
    assert process.wait(60) == -ending and termios.tcgetattr(theirs) == usual
    os.close(ours), os.close(theirs)


def test_set_replaces_what_it_is_given_and_clears_what_is_empty(links):
    links.run("add", "a", "--mode=read", "--deny", "kill,exec", "--group=x", "--rate=5", stdin=KEY)
    assert links.run("set", "a", "--deny=pause", "--deny=host", "--group", "") == ""
    assert links.run("list") == "a  --mode read  --deny pause,host  --rate 5"
    links.run("set", "a", "--mode=", "--rate=")
    assert links.run("list") == "a  --mode cautious  --deny pause,host  --rate 600"
    links.run("revoke", "a")
    assert links.listed() == []


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["add", "a"], KEY, "has a link named a"),
        (["add", "a/b"], KEY, "a link's name"),
        (["add", "b"], "", "must hold the E2B key"),
        (["add", "b"], f"{KEY}\n{KEY}", "nothing else"),
        (["add", "b", KEY], "", "a key goes on standard input"),
        (["add", "b", f"--key={KEY}"], "", "there is no option --key"),
        (["add", "b", "--mode=wild"], KEY, "the modes are"),
        (["add", "b", "--allow=api_call"], KEY, "cannot be allowed"),
        (["add", "b", "--api-url=ftp://x"], KEY, "--api-url must be"),
        (["add", "b", "--domain=http://x"], KEY, "--domain must be"),
        (["add", "b", "--subject=a\x1b[2J"], KEY, "control characters"),
        (["add", "b", "--rate=-1"], KEY, "--rate"),
        (["add"], KEY, "NAME is missing"),
        (["set", "a"], "", "needs a setting"),
        (["set", "b", "--mode=read"], "", "no link named b"),
        (["revoke", "b"], "", "no link named b"),
        (["revoke", "a", "--mode=read"], "", "does not take"),
        (["rekey"], "abc", "64 hex digits"),
        (["remove", "a"], "", "add, set, invite, revoke"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(links, arguments, stdin, cause):
    links.run("add", "a", stdin=KEY)
    before = links.path.read_bytes()
    ended = links.attempt(*arguments, stdin=stdin)
    assert (ended.returncode in (1, 2), ended.stdout, cause in ended.stderr) == (True, "", True)
    assert (KEY in ended.stderr, links.path.read_bytes()) == (False, before)


def test_rekey_keeps_every_link_and_ends_the_old_master_key(links, tmp_path):
    links.run("add", "a", stdin=KEY)
    before, new = links.listed(), secrets.token_hex(32)
    links.run("rekey", stdin=new)
    assert "master key is not the one" in links.attempt("list").stderr
    (tmp_path / "key").write_text(f"\ufeff{new.upper()}\r\n")
    links.variables = {"E2B_MCP_MASTER_KEY_FILE": str(tmp_path / "key")}
    assert links.listed() == before


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({}, "need a master key"),
        ({"E2B_MCP_MASTER_KEY": "ab" * 31}, "64 hex digits"),
        ({"E2B_MCP_MASTER_KEY": "ab" * 32, "E2B_MCP_MASTER_KEY_FILE": "x"}, "not both"),
        ({"E2B_MCP_MASTER_KEY_FILE": "ab" * 32}, "takes a file's name"),
        ({"E2B_MCP_MASTER_KEY_FILE": "missing"}, "cannot open missing"),
    ],
)
def test_a_bad_master_key_is_named_but_not_repeated(links, variables, cause):
    links.variables = variables
    message = links.attempt("add", "a", stdin=KEY).stderr
    assert (cause in message, "abab" in message, links.path.exists()) == (True, False, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"read"', '"open"', "changed by hand"),
        ('"rate"', '"apiUrl":"http://127.0.0.1:1","rate"', "changed by hand"),
        ('"rate"', '"root":"/","rate"', '"root" is not a setting'),
        ('"format":1', '"format":3', "upgrade"),
        ("]}", "", "damaged"),
        ('"links"', '"other"', "not a links file"),
    ],
)
def test_a_damaged_file_is_named_and_neither_served_nor_replaced(links, old, new, cause):
    links.run("add", "a", "--mode=read", stdin=KEY)
    damaged = links.path.read_text().replace(old, new)
    links.path.write_text(damaged)
    assert cause in links.attempt("add", "b", stdin=KEY).stderr
    command = [PROGRAM, "--http", "0", "--links", links.path]
    ended = subprocess.run(
        command, env=environment(links.variables), capture_output=True, text=True
    )
    assert (ended.returncode, cause in ended.stderr, links.path.read_text()) == (1, True, damaged)


def test_a_file_that_an_editor_has_laid_out_anew_still_opens(links):
    links.run("add", "a", "--group=é", "--mode=read", stdin=KEY.encode())
    before = links.listed()
    text = json.dumps(json.loads(links.path.read_text()), indent=2, sort_keys=True)
    links.path.write_text("\ufeff" + text, newline="\r\n")
    assert links.listed() == before


def test_writers_at_the_same_time_lose_nothing(links):
    names = [f"link{number}" for number in range(12)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: links.run("add", name, stdin=KEY), names))
    assert sorted(each["name"] for each in links.listed()) == sorted(names)
    assert list(links.path.parent.iterdir()) == [links.path]


@pytest.mark.parametrize("on_limit", [signal.SIG_IGN, signal.SIG_DFL], ids=["full disk", "crash"])
def test_a_write_that_stops_halfway_loses_nothing_and_prints_no_token(links, on_limit):
    links.run("add", "a", stdin=KEY)
    before = links.path.read_bytes()

    def limit_files():
        signal.signal(signal.SIGXFSZ, on_limit)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before)))

    ended = links.attempt("add", "b", stdin=KEY, preexec_fn=limit_files)
    assert (ended.returncode != 0, ended.stdout, links.path.read_bytes()) == (True, "", before)
    links.run("add", "b", stdin=KEY)


def test_the_target_of_a_symbolic_link_is_what_changes(links, tmp_path):
    links.run("add", "a", stdin=KEY)
    links.path.rename(tmp_path / "real")
    links.path.symlink_to("real")
    links.run("add", "b", stdin=KEY)
    assert (links.path.is_symlink(), len(links.listed())) == (True, 2)
