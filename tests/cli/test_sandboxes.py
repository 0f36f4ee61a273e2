"""The sandbox commands other than exec, and `cp`."""

import json
import signal
from pathlib import Path

import pytest

from support.calls import changes_seen, forget_requests, let_lists_catch_up, seconds_left
from support.cli import PATIENCE_SECONDS
from support.storage import make_tree, snapshot


def ids(e2bc, flags=""):
    return [each["sandboxId"] for each in e2bc.json(f"sandbox list -f json {flags}")]


def test_create_prints_only_the_id_and_sends_its_flags(e2bc, mock):
    flags = "--timeout 100 --lifecycle.ontimeout pause --lifecycle.autoresume"
    status, out, err = e2bc.attempt(f"sandbox create base -d {flags}")
    info = e2bc.json("sandbox info -f json", out.decode().strip())
    assert (status, err, info["lifecycle"]) == (0, "", {"autoResume": True, "onTimeout": "pause"})
    assert 70 < seconds_left(mock, info["sandboxId"]) <= 100


def test_a_label_stands_for_its_sandbox_everywhere(e2bc, lab):
    e2bc("sandbox pause lab")
    assert "State: Paused" in e2bc("sandbox info lab")
    assert "paused already" in e2bc.attempt("sandbox pause lab")[2]
    e2bc("sandbox resume lab")
    kept = e2bc("sandbox snapshot create lab").strip()
    assert kept in e2bc("sandbox snapshot list lab")
    assert e2bc.json("api sandboxes.get sandboxID=lab")["sandboxID"] == lab.id
    e2bc("sandbox snapshot delete", kept)
    e2bc("sandbox kill lab")
    assert "no sandbox has the id or label lab" in e2bc.failure("sandbox info lab")


def test_a_label_on_two_sandboxes_lists_them_and_kills_neither(e2bc, lab, mock):
    twin = mock.create(metadata={"e2b-c.label": "lab", "e2b-c.owner": "link:ci"})
    let_lists_catch_up(mock)
    forget_requests(mock)
    message = e2bc.failure("sandbox kill lab")
    assert (lab.id in message, twin.id in message, changes_seen(mock)) == (True, True, [])


def test_a_list_follows_pages_filters_and_says_when_it_is_cut(e2bc, mock):
    made = [mock.create(metadata={"odd": str(number % 2)}).id for number in range(130)]
    let_lists_catch_up(mock)
    assert sorted(ids(e2bc)) == sorted(made)
    assert sorted(ids(e2bc, "-m odd=1")) == sorted(made[1::2])
    assert (len(ids(e2bc, "-l 101")), ids(e2bc, "--started-after 2200-01-01")) == (101, [])
    for local in ("2200-1-2 3:04", "2200-01-02T03:04:05"):
        assert e2bc.json("sandbox list --format json --started-after", local) == []
    assert "--limit 0 shows all" in e2bc.attempt("sandbox list -l 3")[2]
    assert "must not be empty" in e2bc.failure("sandbox kill --all --metadata", "")
    e2bc("sandbox kill --all --metadata odd=0")
    let_lists_catch_up(mock)
    assert sorted(ids(e2bc)) == sorted(made[1::2])


def test_remote_text_cannot_steer_a_terminal_and_json_keeps_it(e2bc, mock):
    metadata = {"a\x1b[2J": "b\r\n\x9b\x7f\u202e", "wide": "日本"}
    sandbox = mock.create(metadata=metadata)
    let_lists_catch_up(mock)
    for text in (e2bc("sandbox list"), e2bc("sandbox info", sandbox.id)):
        assert ("日本" in text, text.replace("\n", "").isprintable()) == (True, True)
    printed = e2bc("sandbox info -f json", sandbox.id)
    assert (json.loads(printed)["metadata"], "\x9b" in printed) == (metadata, False)


def test_logs_are_filtered_and_followed_until_the_sandbox_stops(e2bc, lab):
    e2bc.attempt("sandbox exec lab", "exit 7")
    assert [
        "exit status 7" in line for line in e2bc("sandbox logs lab --level WARN").splitlines()
    ] == [True]
    assert e2bc("sandbox logs lab --loggers none") == ""
    with e2bc.start("sandbox logs lab -f --format json --level warn") as process:
        process.stdout.readline()
        e2bc.attempt("sandbox exec lab", "exit 8")
        assert "exit status 8" in json.loads(process.stdout.readline())["message"]
        lab.pause()
        assert (process.wait(PATIENCE_SECONDS), process.stdout.read()) == (0, b"")


def test_following_ends_quietly_when_the_reader_has_gone(e2bc, lab, mock):
    mock.advance(10)
    with e2bc.start("sandbox metrics lab --follow --format json") as process:
        assert json.loads(process.stdout.readline())["cpuCount"] == 2
        process.stdout.close()
        assert (process.wait(PATIENCE_SECONDS), process.stderr.read()) == (-signal.SIGPIPE, b"")


def test_a_tree_goes_in_and_comes_out_the_same_less_what_is_ignored(e2bc, lab):
    entries = {"run.sh": "echo", "link": Path("run.sh"), "none": None, "empty": "", "b": b"\0\xff"}
    tree = make_tree(e2bc.home / "it's a tree", entries)
    (tree / "run.sh").chmod(0o755)
    expected = snapshot(tree)
    make_tree(tree, {"node_modules/x": "x"})
    e2bc("cp --ignore **/node_modules", tree.name, "lab:")
    e2bc("cp", f"lab:{tree.name}", "out")
    assert snapshot(e2bc.home / "out") == expected


@pytest.mark.parametrize(
    ("source", "target", "lands"),
    [("d/f", "g", "g"), ("d/f", "old", "old/f"), ("d", "new/", "new/d/f"), ("d/.", "old", "old/f")],
)
def test_a_copy_lands_where_cp_would_put_it(e2bc, lab, source, target, lands):
    make_tree(e2bc.home, {"d/f": "in", "old": None})
    lab.run("mkdir old")
    e2bc("cp", source, f"lab:{target}")
    assert lab.read(lands).body == b"in"
    lab.write("d/f", b"out")
    e2bc("cp", f"lab:{source}", target)
    assert (e2bc.home / lands).read_text() == "out"


def test_a_copy_names_what_is_missing(e2bc, lab):
    assert "nothing" in e2bc.failure("cp nothing lab:")
    assert "nothing" in e2bc.failure("cp lab:nothing .")
    assert "SANDBOX:PATH" in e2bc.failure("cp a b")
