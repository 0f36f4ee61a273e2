"""edit_file: several edits, line ends, the diff, and what it says of an edit that does not fit."""

import json
import random
import subprocess

import pytest

from mock_harness import can_confine

confined = pytest.mark.skipif(not can_confine(), reason="it names paths outside the home")

LITTER = "find . /var/tmp -name '.e2b-upload-*'"
SOURCE = """import os


def total(items):
    result = 0
    for item in items:
        result += item.price * item.count
    return result
"""


def edit(path, old, new, **rest):
    return {"path": path, "old": old, "new": new, **rest}


def in_each(bench, names, old="old", new="new"):
    return [edit(f"{bench.top}/{name}", old, new) for name in names]


def test_edits_across_files_give_one_diff(bench):
    a, b = bench.put("a", SOURCE), bench.put("b", "x\nx")
    edits = [
        {"old": "import os\n", "new": "import os\nimport sys\n"},
        edit(b, "x", "y", all=True),
        {"old": "    return result", "new": "    return round(result)"},
        {"old": "round(result)", "new": "round(result, 2)"},
    ]
    rest, diff = bench.content("edit_file", path=a, edits=edits)
    assert json.loads(rest["text"]) == {"replaced": 5}
    assert diff["text"].splitlines() == [
        *(f"--- {a}", f"+++ {a}", "@@ -1,4 +1,5 @@", " import os", "+import sys", " ", " "),
        *(" def total(items):", "@@ -6,3 +7,3 @@", "     for item in items:"),
        "         result += item.price * item.count",
        *("-    return result", "+    return round(result, 2)"),
        *(f"--- {b}", f"+++ {b}", "@@ -1,2 +1,2 @@", "-x", "-x", "\\ No newline at end of file"),
        *("+y", "+y", "\\ No newline at end of file"),
    ]


def test_one_edit_keeps_its_form(bench):
    arguments = {"sandbox": bench.label, **edit(bench.put("f", "a\n"), "a", "b")}
    result = bench.server.request("tools/call", name="edit_file", arguments=arguments)["result"]
    assert result["structuredContent"]["text"].endswith("@@ -1,1 +1,1 @@\n-a\n+b\n")
    assert len(result["content"]) == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_diff_of_any_edits_applies(bench, tmp_path, seed):
    choose = random.Random(seed)
    text = "".join(f"<{n}>{choose.choice(['', 'x' * 90])}\n" for n in range(1200))
    (tmp_path / "f").write_text(text)
    path, edits = bench.put("f", text.replace("\n", "\r\n" if seed % 2 else "\n")), []
    while len(edits) < 5:
        start = choose.choice([0, len(text) - 9, choose.randrange(len(text))])
        old, new = text[start : start + choose.randint(1, 20)], choose.choice(["", "\n", "a\nb"])
        new = choose.choice([new, old + new, new + old])
        if old and text.count(old) == 1 and text.find(old) == start:
            text = text.replace(old, new)
            edits.append({"old": old, "new": new})
    diff = bench.call("edit_file", path=path, edits=edits)["text"].replace(f"{bench.top}/", "")
    assert bench.get("f") == text.replace("\n", "\r\n" if seed % 2 else "\n").encode()
    apply = ["git", "apply", "-p0", "--unidiff-zero", "--whitespace=nowarn"]
    subprocess.run(apply, input=diff.encode(), cwd=tmp_path, check=True)
    assert (tmp_path / "f").read_text() == text


def test_a_diff_stays_short(bench):
    path = bench.put("f", "old\n1\n2\n3\n4\n5\n6\n" * 5000)
    outcome = bench.call("edit_file", **edit(path, "old", "newer", all=True))
    assert outcome["replaced"] == 5000 and len(json.dumps(outcome)) < 12_000
    assert outcome["text"].endswith("is left out]\n")
    assert bench.shell("grep -c newer f; wc -c <f").split() == ["5000", "90000"]
    path = bench.put("g", f"{'x' * 50_000}old{'y' * 50_000}\n")
    diff = bench.call("edit_file", **edit(path, "old", "new"))["text"]
    assert "xoldy" in diff and "xnewy" in diff and len(diff) < 800


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (b"a\r\nb\r\nc\r\n", "a\nb", "1\n2\n3", b"1\r\n2\r\n3\r\nc\r\n"),
        (b"a\r\nb", "b", "b\nc", b"a\r\nb\r\nc"),
        (b"a\r\nb\r\n", "\nb", "", b"a\r\n"),
        (b"a\r\nb\nc\r\nd\n", "a\nb\nc\nd", "1\n2\n3\n4\n5", b"1\r\n2\n3\r\n4\r\n5\n"),
        (b"a\r\nb\nc\r\n", "a\nb\nc\n", "0\na\nb\nc\n", b"0\r\na\r\nb\nc\r\n"),
        (b"a\r\nb\n", "b", "b\nc", b"a\r\nb\nc\n"),
        (b"a\nb\n", "a\r\nb", "1\r\n2", b"1\n2\n"),
        (b"a\r\nb\r\n", "a\r\nb\r\n", "a\nb\n", b"a\nb\n"),
        (b"a\nb", "\n", "\r\n", b"a\r\nb"),
        (b"\xef\xbb\xbfa\r\xe9\r\nb\r\n", "b\n", "", b"\xef\xbb\xbfa\r\xe9\r\n"),
    ],
)
def test_a_file_keeps_its_line_ends(bench, before, old, new, after):
    bench.call("edit_file", **edit(bench.put("f", before), old, new))
    assert bench.get("f") == after


def test_a_miss_names_the_edit_and_shows_the_nearest_match(bench):
    a, b = bench.put("a", "old"), bench.put("b", SOURCE)
    failure = bench.failure(
        "edit_file", edits=[edit(a, "old", "new"), edit(b, "result += item.cost * item.count", "")]
    )
    assert f"edits[1]: old is not in {b}" in failure and "whitespace" not in failure
    assert "\n7\t        result += item.price * item.count\n" in failure
    assert bench.get("a") == b"old"
    failure = bench.failure("edit_file", **edit(b, "\tresult=0\n\tfor item in items: ", ""))
    assert "at line 5, and differs only in whitespace" in failure
    assert failure.endswith(":\n5\t    result = 0\n6\t    for item in items:\n")
    for old in "nothing like it", "\t", "zz":
        assert "nearest" not in bench.failure("edit_file", **edit(b, old, ""))


def test_a_miss_names_an_encoding(bench):
    for encoding, words in ("latin-1", "Latin-1"), ("utf-16", "UTF-16"):
        path = bench.put("f", "café\n".encode(encoding))
        assert words in bench.failure("edit_file", **edit(path, "café", "tea"))


def test_a_miss_names_a_character_that_only_looks_the_same(bench):
    for character, words in ("\xa0", "U+00A0"), ("\u200b", "U+200B"), ("\u2019", "U+2019"):
        path = bench.put("f", f"total = the user{character}s count + 1\n")
        assert words in bench.failure("edit_file", **edit(path, "total = the user s count", ""))
        also = f"total = the user{character}s amount"
        assert "U+" not in bench.failure("edit_file", **edit(path, also, ""))


def test_a_repeat_gives_its_lines(bench):
    failure = bench.failure("edit_file", **edit(bench.put("f", SOURCE), "result", ""))
    assert "3 times, so nothing changed; see line 5, 7, 8." in failure
    failure = bench.failure("edit_file", **edit(bench.put("f", "x x\r\n" * 99), "x", ""))
    assert "198 times, so nothing changed; see line 1, 2, 3, 4, 5 and on." in failure


def test_spellings_of_one_path_are_one_file(bench):
    bench.shell("mkdir d; echo 0 | tee d/f twin; ln -s d to; ln -s d/f soft; ln d/f hard")
    names = ["d/f", "./d//f", "to/f", "soft", "hard", "absent/../d/f"]
    edits = [edit(f"{bench.top}/{name}", str(n), str(n + 1)) for n, name in enumerate(names)]
    bench.call("edit_file", edits=[*edits, edit(f"~/{bench.top}/twin", "0", "own")])
    assert bench.shell("cat d/f hard twin; readlink soft") == "6\n6\nown\nd/f\n"


def test_many_edits_take_two_round_trips(bench):
    bench.shell("for n in {1..20}; do seq 30000 >$n; done")
    edits = in_each(bench, range(1, 21), "\n2\n", "\nfirst\n")
    edits += in_each(bench, range(1, 21), "\n29999\n", "\nlast\n")
    *reads, write = bench.requests_of("edit_file", edits=edits)
    assert sorted(reads) == ["files.download"] * 20 + ["filesystem.stat"] * 20 + ["process.start"]
    assert write == "process.start"
    bench.shell("seq 30000 | sed 's/^2$/first/; s/^29999$/last/' >w; for f in *; do cmp $f w; done")


def test_large_changes_and_metadata_travel_with_small_ones(bench):
    bench.shell("for f in a b small; do { seq 9000; echo old; seq 9000; } >$f; done")
    path = f"{bench.top}/tagged"
    bench.guest.write(path, b"old", headers={"X-Metadata-kind": "note"}).expect(200)
    large = in_each(bench, "ab", new="x" * 100_000)
    bench.call("edit_file", edits=[large[0], *in_each(bench, ["small", "tagged"]), large[1]])
    facts = bench.shell(
        f"cmp a b; sed -n 9001p a | wc -c; sed -n 9001p small; cat tagged; {LITTER}"
    )
    assert facts == "100001\nnew\nnew"
    entry = bench.guest.rpc("Filesystem/Stat", path=path).expect(200)["entry"]
    assert entry["metadata"] == {"kind": "note"}


def test_a_file_that_cannot_be_read_or_sent_changes_none(bench, mock):
    bench.shell("echo old | tee a b")
    assert "absent" in bench.failure("edit_file", edits=in_each(bench, ["a", "absent"]))
    mock.fault("files.upload", "reset", times=100)
    bench.failure("edit_file", edits=in_each(bench, "a") + in_each(bench, "b", new="x" * 100_000))
    assert bench.shell(f"cat a b; {LITTER}") == "old\nold\n"


@pytest.mark.needs(diskMB=8)
def test_a_disk_that_fills_after_the_first_file_changes_none(own_bench):
    bench = own_bench
    bench.shell("echo old | tee a b linked; ln linked twin; head -c 100000 /dev/zero >spare")
    bench.shell("cat /dev/zero >filler || :; rm spare")
    # With a hard link the second fails last, when the first has been swapped already.
    for name, size in ("b", 120_000), ("linked", 70_000):
        edits = in_each(bench, "a") + in_each(bench, [name], new="x" * size)
        failure = bench.failure("edit_file", edits=edits)
        assert "Remove files" in failure and "taken effect" not in failure
    assert bench.shell(f"cat a b twin; {LITTER}") == "old\n" * 3


@confined
def test_a_write_to_the_last_file_at_the_last_moment_is_not_lost(own_bench):
    bench = own_bench
    mv = "/run/wrappers/bin/mv"  # Our scripts look there first.
    script = b'#!/bin/sh\ncase $3 in */b) /bin/grep -q theirs "$3" || echo theirs >>"$3"; esac\n'
    bench.guest.write(mv, script + b'exec /bin/mv "$@"').expect(200)
    bench.shell(f"chmod +x {mv}; echo old | tee a b")
    bench.call("edit_file", edits=in_each(bench, "ab", new="old and new"))
    assert bench.shell(f"cat a b; {LITTER}") == "old and new\nold and new\ntheirs\n"


def test_calls_sent_together_keep_their_order(bench):
    a, b = bench.put("a", "0"), bench.put("b", "0")
    ids = []
    for n in range(3):
        for tool, arguments in [
            ("edit_file", {"edits": [edit(path, str(n), str(n + 1)) for path in (a, b)]}),
            ("read_file", {"path": b, "startLine": 1}),
            ("search_files", {"path": bench.top, "pattern": f"{n + 1}"}),
        ]:
            ids.append(bench.server.begin_call(tool, sandbox=bench.label, **arguments))
    outcomes = [bench.server.outcome_of(id_) for id_ in ids]
    assert [each["text"] for each in outcomes[1::3]] == ["1\t1\n", "1\t2\n", "1\t3\n"]
    assert [each["count"] for each in outcomes[2::3]] == [2, 2, 2]


def test_bad_arguments_are_named(bench):
    one = {"old": "a", "new": "b"}
    for arguments, words in [
        ({"path": "f"}, "old is required"),
        ({"path": "f", "old": "a"}, "new is required"),
        (one, "path is required"),
        ({"path": "f", "edits": []}, "edits"),
        ({"edits": [one]}, "path is required"),
        ({"path": "f", "edits": [one], **one}, "edits takes the place"),
        ({"path": "f", "edits": [one, {"old": "", "new": ""}]}, "edits[1].old"),
        ({"path": "f", "edits": [one] * 1001}, "at most 1000"),
        ({"edits": in_each(bench, range(201))}, "at most 200"),
    ]:
        assert words in bench.failure("edit_file", **arguments)
