"""The same command lines through `@e2b/cli` and e2bc. docs/cli.md lists where they differ."""

import json

import pytest

from support.cli import Cli

OFFICIAL = "node_modules/.bin/e2b"


@pytest.fixture
def theirs(node):
    def run(words, *more, stdin=""):
        ended = node(OFFICIAL, *words.split(), *more, stdin=stdin)
        return ended.returncode, ended.stdout

    return run


@pytest.fixture
def ours(mock, tmp_path):
    def run(words, *more, stdin=""):
        status, out, _ = Cli(mock.variables, tmp_path).attempt(words, *more, stdin=stdin.encode())
        return status, out.decode(errors="surrogateescape")

    return run


@pytest.fixture
def scene(mock):
    """Three sandboxes, of which one is paused, with the clock all but stopped."""
    network = {"allowOut": ["192.0.2.1"], "denyOut": ["0.0.0.0/0"], "allowPublicTraffic": False}
    made = {}
    for name, fields in {
        "plain": {},
        "rich": {"metadata": {"team": "é b", "n": "1"}, "network": network, "autoPause": True},
        "asleep": {"metadata": {"n": "1"}, "allow_internet_access": False},
    }.items():
        made[name] = mock.create(timeout=3000, **fields)
        mock.advance(10)
    made["plain"].start("echo hi; exit 7").finish()
    mock.api("POST", f"{made['rich'].path}/snapshots", {"name": "kept"}).expect(201)
    made["asleep"].pause()
    mock.api("POST", "/_mock/clock", {"rate": 0.001}).expect(200)
    return {name: sandbox.id for name, sandbox in made.items()} | {"gone": "i" + "0" * 20}


def documents(text):
    """Each JSON value in the text."""
    decoder, values, text = json.JSONDecoder(), [], text.strip()
    while text:
        value, end = decoder.raw_decode(text)
        values.append(value)
        text = text[end:].strip()
    return values


def test_the_json_is_equal(theirs, ours, scene, tmp_path):
    (tmp_path / "Dockerfile").write_text("FROM debian\n")
    assert ours("template create built")[0] == 0
    for line in [
        "sandbox list -f json",
        "sbx ls --state running,paused --format json",
        "sandbox list -s running,paused -m n=1 -o desc -f json",
        "sandbox list -s running,paused --limit 2 -f json",
        "sandbox list -t base --order asc -l 1 -f json",
        "sandbox list -m team=none -f json",
        "sandbox list --started-after 2020-01-01 -f json",
        "sandbox info {plain} -f json",
        "sandbox info {rich} -f json",
        "sandbox in {asleep} --format json",
        "sandbox logs {plain} --format json",
        "sandbox logs {plain} --format json --level WARN",
        "sandbox logs {plain} --format json --level debug --loggers process",
        "sandbox metrics {plain} --format json",
        "sandbox snapshot list -f json",
        "sandbox snap ls {rich} --name kept -f json",
        "template list -f json",
    ]:
        expected, found = (run(line.format(**scene)) for run in (theirs, ours))
        assert (found[0], documents(found[1])) == (0, documents(expected[1])), line
        assert expected[0] == 0


def test_the_exit_codes_are_equal(theirs, ours, scene):
    for line in [
        "--version",
        "sandbox --help",
        "sandbox list --nonsense",
        "sandbox info",
        "sandbox info {gone}",
        "sandbox pause {gone}",
        "sandbox pause {asleep}",
        "sandbox resume {gone}",
        "sandbox resume {plain}",
        "sandbox exec {gone} true",
        "sandbox kill",
        "sandbox kill {gone}",
        "sandbox kill {plain} --all",
        "sandbox kill --all -m team=none",
        "sandbox create -d --timeout 5",
        "sandbox create -d --lifecycle.autoresume",
        "sandbox create -d no-such-template",
        "sandbox snapshot create {gone}",
        "sandbox snapshot delete nothing",
        "template create UPPER:tag",
        "template create none --cmd a",
        "template delete nothing --yes",
        "template build",
        "auth info",
    ]:
        assert ours(line.format(**scene))[0] == theirs(line.format(**scene))[0], line


def test_exec_gives_equal_output_and_status(theirs, ours, scene):
    for flags, words, stdin in [
        ("", ["echo $((6 * 7)); exit 3"], ""),
        ("", ["--", "printf", "[%s]", "$HOME", "a  b", "it's", ""], ""),
        ("-e A=b=c -u root", ['echo "$A $USER"'], ""),
        ("", ["sort"], "é\nb\na\n"),
        ("", ["kill -9 $$"], ""),
        ("--background", ["sleep 1"], ""),
    ]:
        line = f"sandbox exec {flags} {scene['plain']}"
        assert ours(line, *words, stdin=stdin) == theirs(line, *words, stdin=stdin), words


def test_a_script_has_the_same_effects(theirs, ours, mock, tmp_path):
    (tmp_path / "Dockerfile").write_text("FROM debian\nENV A=b\nRUN echo made > made\n")

    def script(run):
        statuses = [run("template create app --cpu-count 1 --memory-mb 512")[0]]
        statuses.append(run("template publish app -y")[0])
        (template,) = mock.get("/templates")
        sandbox = run("sandbox create app -d --timeout 60 --lifecycle.ontimeout pause")[1].strip()
        info = mock.get(f"/sandboxes/{sandbox}")
        printed = run("sandbox exec", sandbox, "cat made")
        statuses += [run(line)[0] for line in ("sandbox kill --all", "template delete app -y")]
        facts = [info[name] for name in ("cpuCount", "memoryMB", "lifecycle")]
        return statuses, facts, printed, template["public"], mock.get("/templates")

    assert script(ours) == script(theirs)


def test_the_two_documented_faults_are_not_copied(theirs, ours, mock, tmp_path):
    line = f"sandbox exec {mock.create().id}"
    assert [run(line, r"printf '\xff'")[1] for run in (theirs, ours)] == ["\ufffd", "\udcff"]
    (tmp_path / "Dockerfile").write_text("FROM debian\n")
    assert [run("template create app --no-cache")[0] for run in (theirs, ours)] == [0, 0]
    starts = mock.get("/_mock/requests", operation="templates.startBuild")
    assert [bool(each["json"].get("force")) for each in starts] == [False, True]
