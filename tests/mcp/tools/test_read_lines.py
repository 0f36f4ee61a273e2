"""read_file by lines, and what it says of a file that is not plain UTF-8."""

import base64
import json
import re

import pytest

from mock_harness import can_confine

confined = pytest.mark.skipif(not can_confine(), reason="it names paths outside the home")


def lines(bench, path, start=1, **arguments):
    return bench.call("read_file", path=path, startLine=start, **arguments)


def test_lines_come_numbered_and_unescaped_in_a_block_of_their_own(bench):
    path = bench.put("f", "".join(f'\tsay "{n}\\"\n' for n in range(1, 501)))
    rest, text = bench.content("read_file", path=path, startLine=440, lineCount=40)
    assert json.loads(rest["text"]) == {"totalLines": 500, "nextLine": 480}
    assert text["text"] == "".join(f'{n}\t\tsay "{n}\\"\n' for n in range(440, 480))
    assert bench.call("read_file", path=path, lineCount=1)["nextLine"] == 2
    assert "nextLine" not in lines(bench, path, 499, lineCount=2)


@pytest.mark.parametrize("filler", ["plain ", '"\\\t', "😀", "\x1b"])
def test_pages_end_on_whole_lines_and_fit_the_narrowest_client(bench, filler):
    rows = [f"{filler * (n % 40)}." for n in range(300)]
    path = bench.put("f", "\n".join(rows))
    start, seen = 1, ""
    while start:
        blocks = bench.content("read_file", path=path, startLine=start)
        assert len(json.dumps(blocks, ensure_ascii=False).encode()) < 12_000
        start, seen = json.loads(blocks[0]["text"]).get("nextLine"), seen + blocks[1]["text"]
    assert seen == "".join(f"{n}\t{row}\n" for n, row in enumerate(rows, 1))


def test_a_large_file_is_not_fetched(bench):
    bench.shell("seq 2000000 >f")
    arguments = {"path": f"{bench.top}/f", "startLine": 1_999_998, "lineCount": 2}
    assert bench.requests_of("read_file", **arguments) == ["process.start"]
    assert bench.call("read_file", **arguments) == {
        "totalLines": 2_000_000,
        "nextLine": 2_000_000,
        "text": "1999998\t1999998\n1999999\t1999999\n",
    }


def test_a_large_file_may_end_in_the_middle_of_a_line(bench):
    bench.shell("{ seq 50000; printf é; } >f")
    assert lines(bench, f"{bench.top}/f", 50_001) == {"totalLines": 50_001, "text": "50001\té\n"}


def test_an_overlong_line_is_cut_and_says_where_it_goes_on(bench):
    long = "".join(f"{n}é" for n in range(4000))
    path = bench.put("f", f"\ufeffshort\r\n{long}\r\nlast")
    assert lines(bench, path) == {"totalLines": 3, "nextLine": 2, "text": "1\tshort\n"}
    page = lines(bench, path, 2)
    shown, offset = re.fullmatch(r"2\t(.*) \[\.\.\. line cut.* (\d+) .*\]\n", page["text"]).groups()
    rest = bench.call("read_file", path=path, offset=int(offset))["content"]
    assert (shown + rest, page["nextLine"]) == (f"{long}\r\nlast", 3)


def test_a_file_as_people_save_it_reads_as_the_clean_one(bench):
    for saved in ["é\n\nb\n", "é\r\n\r\nb\r\n", "\ufeffé\n\r\nb"]:
        assert lines(bench, bench.put("f", saved)) == {"totalLines": 3, "text": "1\té\n2\t\n3\tb\n"}
    assert "CR with no LF" in lines(bench, bench.put("f", "a\rb\r"))["note"]


def test_where_there_are_no_lines_it_says_why(bench):
    empty = lines(bench, bench.put("empty", ""))
    assert empty == {"totalLines": 0, "text": "", "note": "The file is empty."}
    past = lines(bench, bench.put("f", "a\n"), 2**62)
    assert past == {"totalLines": 1, "text": "", "note": "startLine is past the end."}


def test_a_file_that_is_not_utf8_says_so_and_how_to_get_at_it(bench):
    path = bench.put("latin", b"one\ncaf\xe9\n")
    page = lines(bench, path)
    assert page["text"] == "1\tone\n2\tcaf\ufffd\n"
    assert re.match("Line 2 .*not UTF-8.*Latin-1", page["note"])
    assert re.search("not UTF-8.*startLine", bench.call("read_file", path=path)["note"])
    path = bench.put("wide", "one\n".encode("utf-16"))
    assert re.search("UTF-16.*iconv", bench.failure("read_file", path=path, startLine=1))
    assert "UTF-16" in bench.call("read_file", path=path)["note"]
    path = bench.put("program", b"\x7fELF\0\0")
    assert re.search("binary.*without", bench.failure("read_file", path=path, startLine=1))


def test_a_read_from_inside_a_character_gives_text(bench):
    path = bench.put("f", "a😀bcdé!")
    for offset in 2, 3, 4:
        page = bench.call("read_file", path=path, offset=offset, limit=9 - offset)
        assert (page["content"], page["encoding"], page["nextOffset"]) == ("bcd", "utf8", 8)
        assert "starts at 5" in page["note"]


@pytest.mark.parametrize("limit", [3, 4, 41])
def test_pages_of_bytes_lose_nothing_where_binary_meets_text(bench, limit):
    data = b"\xa9\0" + "😀".encode() * 12 + b"ab\xa9cd"
    path = bench.put("f", data)
    page, seen = {"nextOffset": 0}, b""
    while "nextOffset" in page:
        page = bench.call("read_file", path=path, offset=page["nextOffset"], limit=limit)
        is_text = page["encoding"] == "utf8"
        seen += page["content"].encode() if is_text else base64.b64decode(page["content"])
    assert seen == data


def test_a_long_read_by_bytes_points_to_lines(bench):
    page = bench.call("read_file", path=bench.put("f", "word\n" * 8000))
    assert (page["nextOffset"], "startLine" in page["note"]) == (32_000, True)


def test_what_has_no_lines_is_named(bench):
    bench.shell("mkdir d; mkfifo pipe; touch f; ln -s /dev/zero device; ln -s loop loop")
    for name, words in [
        ("d", "Is a directory"),
        ("pipe", "a pipe"),
        ("device", "a device"),
        ("absent", "No such file"),
        ("f/g", "Not a directory"),
        ("loop", "symbolic link"),
    ]:
        failure = bench.failure("read_file", path=f"{bench.top}/{name}", startLine=1)
        assert f"{bench.top}/{name}: " in failure and words in failure, failure
        assert "taken effect" not in failure


def test_a_name_is_only_a_name(bench):
    assert lines(bench, bench.put("-n $(x) *\n'", "a"))["text"] == "1\ta\n"


def test_bad_arguments_are_named(bench):
    assert "startLine" in bench.failure("read_file", path="f", startLine=0)
    assert "lineCount" in bench.failure("read_file", path="f", lineCount=0)
    assert "offset" in bench.failure("read_file", path="f", startLine=1, offset=5)


@confined
def test_the_kernels_files_have_lines(bench):
    assert lines(bench, "/proc/sys/kernel/ostype") == {"totalLines": 1, "text": "1\tLinux\n"}
    assert lines(bench, "/proc/meminfo", 2, lineCount=1)["text"].startswith("2\tMemFree:")
    assert "Input/output error" in bench.failure("read_file", path="/proc/self/mem", startLine=1)


@pytest.mark.needs(realAccounts=True)
def test_a_read_is_not_held_to_the_users_rights(own_bench):
    bench = own_bench
    bench.shell("sudo sh -c 'umask 077; mkdir d; echo hush | tee d/f ~root/f'")
    assert lines(bench, f"{bench.top}/d/f")["text"] == "1\thush\n"
    assert lines(bench, "f", user="root")["text"] == "1\thush\n"
    assert bench.requests_of("read_file", path="/root/f", startLine=1) == ["process.start"]
    found = bench.call("search_files", path=bench.top, pattern="hush")
    assert found["text"] == f"{bench.top}/d/f:1:hush\n"
    edits = [
        {"path": f"{bench.top}/d/f", "old": "hush", "new": "one"},
        {"path": f"/home/user/{bench.top}/d/f", "old": "one", "new": "two"},
        {"path": "/root/f", "old": "hush", "new": "three"},
    ]
    bench.call("edit_file", edits=edits)
    facts = bench.shell("sudo cat d/f /root/f; sudo stat -c '%U %a' d/f")
    assert facts == "two\nthree\nroot 600\n"
