"""search_files, by pattern and by name."""

import json

import pytest

from support.agent import Agent
from support.calls import changes_seen, forget_requests

GIT = "git -c user.name=a -c user.email=a@b -c protocol.file.allow=always"
COMMIT = f"git init -q; git add -A; {GIT} commit -qm first"


def rows(bench, under="", **arguments):
    path = f"{bench.top}/{under}".rstrip("/")
    text = bench.call("search_files", path=path, **arguments)["text"]
    return text.replace(f"{bench.top}/", "").splitlines()


def make(bench, names):
    bench.shell(f'for f in {names}; do f=./$f; mkdir -p "${{f%/*}}"; echo needle >"$f"; done')


def test_rows_come_as_text_in_one_round_trip(bench):
    path = bench.put("a.py", "1\n2\nneedle\n4\n5\n6\nneedle needle\n")
    bench.put("b.py", "needle")
    rest, text = bench.content("search_files", path=bench.top, pattern="needle", glob="a*")
    assert json.loads(rest["text"]) == {"count": 2}
    assert text["text"] == f"{path}:3:needle\n{path}:7:needle needle\n"
    assert rows(bench, pattern="needle", context=1) == [
        *("a.py-2-2", "a.py:3:needle", "a.py-4-4", "--"),
        *("a.py-6-6", "a.py:7:needle needle", "--", "b.py:1:needle"),
    ]
    assert rows(bench, pattern="needle", context=1, limit=1)[1:] == ["a.py:3:needle", "a.py-4-4"]
    assert bench.call("search_files", path=path, pattern="absent") == {"count": 0, "text": ""}
    assert bench.requests_of("search_files", path=bench.top, pattern="e") == ["process.start"]


@pytest.mark.parametrize("is_repository", [False, True])
def test_what_git_ignores_is_skipped_unless_it_is_named(bench, is_repository):
    make(bench, "a .hidden x.log src/b src/y.log src/own out/deep/c out/z.log .venv/lib")
    bench.shell(r"printf '*.log\r\nout/\r\n' >.gitignore; echo own >src/.gitignore")
    bench.shell(f"echo '*' >.venv/.gitignore; {COMMIT if is_repository else ':'}")
    assert rows(bench) == [".gitignore", ".hidden", "a", "src/.gitignore", "src/b"]
    assert rows(bench, pattern="needle") == [".hidden:1:needle", "a:1:needle", "src/b:1:needle"]
    assert rows(bench, "src", pattern="needle") == ["src/b:1:needle"]
    assert rows(bench, "out") == ["out/deep/c", "out/z.log"]
    assert rows(bench, ".venv", pattern="needle") == [".venv/lib:1:needle"]
    assert rows(bench, "x.log", pattern="needle") == ["x.log:1:needle"]


def test_each_repository_has_its_own_rules(bench):
    make(bench, "lib/kept p/gone p/forced.log p/mine p/inner/f p/inner/x.o p/broken/f")
    bench.shell(f"cd lib; echo '*.o' >.gitignore; {COMMIT}; cd ../p/inner; git init -q")
    bench.shell(
        f"cd p; git init -q; git add gone forced.log; {GIT} submodule -q add ../lib sub; rm gone;"
        r"printf 'mine\n*.log\n' >.git/info/exclude; echo '*.o' >inner/.git/info/exclude;"
        "echo needle | tee sub/new sub/x.o; echo 'gitdir: /nowhere' >broken/.git"
    )
    wanted = ["p/broken/f", "p/forced.log", "p/inner/f", "p/sub/kept", "p/sub/new"]
    assert rows(bench, "p", pattern="^needle") == [f"{name}:1:needle" for name in wanted]
    assert rows(bench, glob="!.git*") == ["lib/kept", *wanted]
    assert rows(bench, "p/broken") == ["p/broken/f"]
    assert rows(bench, "p/.git", glob="exclude", pattern="mine") == ["p/.git/info/exclude:1:mine"]


def test_a_repositorys_settings_run_nothing_and_steer_nothing(bench):
    bench.shell(
        f"echo needle >f; echo 'f diff=x filter=x binary' >.gitattributes; {COMMIT}; touch f;"
        "for key in core.fsmonitor core.pager pager.grep diff.x.textconv filter.x.clean; do"
        ' git config $key "touch $PWD/ran; :"; done;'
        "git config grep.patternType fixed; git config color.ui always; git config core.bare true"
    )
    assert rows(bench, pattern=r"ne+dle") == ["f:1:needle"]
    assert rows(bench) == [".gitattributes", "f"]


def test_patterns_are_as_models_write_them(bench):
    bench.put(
        "f", "\ufeffid 42\r\n<a><b>\r\nÉCOLE été\r\n-e $(touch x)\r\n".encode() + b"caf\xe9 z"
    )
    for pattern, line in [
        (r"^id\s\d+$", 1),
        (r"^<.+?><(?:b|c)>$", 2),
        (r"\bété\b", 3),
        (r"(?i)école \w{3}$", 3),
        (r"(?<=id )4(?!3)", 1),
        (r"-e \$\(touch x\)", 4),
        (r" z", 5),
    ]:
        assert [row.split(":")[1] for row in rows(bench, pattern=pattern)] == [str(line)], pattern
    assert rows(bench, pattern="école", ignoreCase=True) == ["f:3:ÉCOLE été"]
    assert rows(bench, pattern="id|caf") == ["f:1:id 42", "f:5:caf\ufffd z"]


def test_globs_are_as_people_write_them(bench):
    make(bench, "a.py é.c 'b+(1).h' src/b.py src/c.ts src/x/d.ts lib/src/e.ts 'app/[id].TS'")
    for glob, wanted in {
        "*.py": ["a.py", "src/b.py"],
        "**/*.py": ["a.py", "src/b.py"],
        "./*.py": ["a.py"],
        "src/**/*.ts": ["src/c.ts", "src/x/d.ts"],
        "src/*": ["src/b.py", "src/c.ts"],
        "x/": ["src/x/d.ts"],
        "*.{c,h}": ["b+(1).h", "é.c"],
        "{a,b{,+(1)}}.*": ["a.py", "b+(1).h", "src/b.py"],
        "?.c": ["é.c"],
        "[!a-d].*": ["lib/src/e.ts", "é.c"],
        r"\[id\].*": ["app/[id].TS"],
        "!*.{ts,TS,py,h}": ["é.c"],
    }.items():
        assert rows(bench, glob=glob) == wanted, glob
    assert rows(bench, glob="APP/*.ts", ignoreCase=True) == ["app/[id].TS"]


def test_a_habit_from_another_tool_that_finds_nothing_is_pointed_out(bench):
    path = bench.put("f.c", "one|two\n")
    for arguments, words in [
        ({"pattern": r"two\|three"}, "PCRE"),
        ({"pattern": r"\<one\>"}, "PCRE"),
        ({"glob": "*.c,*.h"}, "{a,b}"),
        ({"glob": "*.c *.h"}, "{a,b}"),
    ]:
        assert words in bench.call("search_files", path=bench.top, **arguments)["note"]
    assert "note" not in bench.call("search_files", path=path, pattern=r"one\|two")
    assert "note" not in bench.call("search_files", path=bench.top, glob="*.{h,py}")


def test_a_bad_argument_is_named(bench):
    bench.shell(":")
    for name, value, words in [
        ("pattern", "a(': b", "missing closing parenthesis"),
        ("pattern", "*a", "quantifier"),
        ("pattern", "a\nb", "line break"),
        ("pattern", "a\0", "NUL"),
        ("pattern", "a" * 20_000, "at most"),
        ("glob", "*.{c,h", "no }"),
        ("glob", "[a", "no ]"),
        ("glob", "[z-a]", "out of order"),
        ("glob", "/etc/*", "as path"),
    ]:
        failure = bench.failure("search_files", path=bench.top, **{name: value})
        assert f"failed: {name} " in failure and words in failure, failure
    assert "absent: No such file" in bench.failure("search_files", path="absent")
    path = bench.put("f", "a" * 100 + "!")
    assert "backtracks" in bench.failure("search_files", path=path, pattern=r"^(a+)+\1$")


def test_odd_names_are_found_and_cannot_pass_for_rows(bench):
    make(bench, r"-rf 'a b' '*' ':(top)' '1:2:x' $'new\nline%s' $'\xff' 'q\"'")
    names = ["*", "-rf", "1:2:x", ":(top)", "a b", r"q\"", r'"new\x0aline%s"', r'"\xff"']
    assert sorted(rows(bench)) == sorted(names)
    assert sorted(rows(bench, pattern="needle")) == sorted(f"{name}:1:needle" for name in names)


def test_only_text_in_regular_files_is_searched(bench):
    bench.shell(r"echo needle >f; printf 'needle\0' >bin; mkfifo pipe; ln -s f link; ln -s . up")
    assert rows(bench, pattern="needle") == ["f:1:needle"]
    assert rows(bench) == ["bin", "f", "link", "up"]
    assert rows(bench, "link", pattern="needle") == ["link:1:needle"]
    assert "binary" in bench.failure("search_files", path=f"{bench.top}/bin", pattern="needle")
    assert "pipe" in bench.failure("search_files", path=f"{bench.top}/pipe", pattern="needle")


def test_a_long_line_is_shown_around_its_match(bench):
    bench.put("f", "".join(f"{'é' * n}needle{'é' * 5000}\n" for n in (0, 120, 100_001)))
    found = rows(bench, pattern="needle")
    assert len(found) == 3
    for row in found:
        assert "needleé" in row and row.endswith("é[...]") and len(row) < 300, row
    assert found[2].startswith("f:3:[...]é")


def test_what_does_not_fit_is_counted(bench):
    bench.shell(
        f"seq 1200 | xargs touch; yes {'needle' * 40} | head -n 5000 | tee 1 999 >/dev/null"
    )
    for arguments, total in [({}, 1200), ({"pattern": "needle"}, 10_000)]:
        found = bench.call("search_files", path=bench.top, **arguments)
        assert found["count"] == found["text"].count("\n") == total - found["omitted"]
        assert len(json.dumps(found)) < 12_000
    assert len(rows(bench, limit=1200)) == 1200
    few = bench.call("search_files", path=bench.top, pattern="needle", limit=3)
    assert (few["count"], few["omitted"]) == (3, 9997)


def test_it_is_a_read_and_is_denied_with_reading(bench, serve, mock):
    path = bench.put("f", "needle")
    forget_requests(mock)
    reader = Agent(serve("--mode=read"), bench.label)
    assert reader.call("search_files", path=path, pattern="n")["count"] == 1
    assert reader.call("read_file", path=path, startLine=1)["totalLines"] == 1
    assert set(changes_seen(mock)) <= {"process.start"}
    denied = Agent(serve("--deny=read_file"), bench.label)
    assert "--deny" in denied.failure("search_files", path=path, pattern="n")


@pytest.mark.needs(workdir="/app")
def test_each_path_is_one_that_the_other_tools_take(serve, own_bench, label):
    own_bench.guest.run("echo needle >/app/f")
    assert own_bench.call("search_files", pattern="needle")["text"] == "/app/f:1:needle\n"
    agent = Agent(serve(), label).create(cwd="/home/user/p")
    agent.call("write_file", path="src/f", content="needle")
    assert agent.call("search_files")["text"] == "src/f\n"
    agent.call("edit_file", edits=[{"path": "src/f", "old": "needle", "new": "pin"}])
    assert agent.call("search_files", path="src", pattern="pin")["text"] == "src/f:1:pin\n"
