"""The tools for files in a sandbox, and those that copy to and from a root."""

import base64
from pathlib import Path

import pytest

from support.agent import YES, Agent, attempt
from support.calls import changes_seen, forget_requests
from support.storage import make_tree, snapshot


def write_bytes(agent, path, data):
    content = base64.b64encode(data).decode()
    return agent.call("write_file", path=path, content=content, encoding="base64")


def text_of(agent, path):
    return agent.call("read_file", path=path)["content"]


def test_text_and_bytes_come_back_as_they_went(agent):
    written = agent.call("write_file", path="a/b é.txt", content="é\r\n")
    assert (written["path"].endswith("/a/b é.txt"), written["size"]) == (True, 4)
    read = agent.call("read_file", path=written["path"])
    assert read == {"content": "é\r\n", "encoding": "utf8", "size": 4}
    write_bytes(agent, "binary", b"\0\xff")
    assert agent.call("read_file", path="binary") == {
        "content": "AP8=",
        "encoding": "base64",
        "size": 2,
        "note": "It is base64 because it is binary, with NULs or many control bytes.",
    }
    agent.call("write_file", path="empty", content="")
    assert text_of(agent, "empty") == ""
    assert "missing" in agent.failure("read_file", path="missing")


def test_pages_of_a_file_never_cut_a_character(agent):
    agent.call("write_file", path="a", content="a😀" * 10)
    page, text = {"nextOffset": 0}, ""
    while "nextOffset" in page:
        page = agent.call("read_file", path="a", offset=page["nextOffset"], limit=7)
        text += page["content"]
    assert text == "a😀" * 10


def test_a_picture_comes_as_an_image_unless_it_is_too_large(agent, serve):
    picture = b"\x89PNG\r\n\x1a\n" + bytes(100_000)
    write_bytes(agent, "small", picture)
    _, image = agent.content("read_file", path="small")
    assert (image["mimeType"], base64.b64decode(image["data"])) == ("image/png", picture)
    write_bytes(agent, "large", picture * 8)
    assert agent.call("read_file", path="large")["nextOffset"] == 32_000
    sparing = Agent(serve("--max-output=120000"), agent.label)  # Too little for it in base64.
    assert sparing.call("read_file", path="small")["nextOffset"] == 32_000


def test_an_edit_changes_one_match_or_all_or_nothing(agent):
    agent.run("printf 'a b a\\n' > f; chmod 755 f")
    assert "not in the file" in agent.failure("edit_file", path="f", old="x", new="y")
    assert "2 times" in agent.failure("edit_file", path="f", old="a", new="y")
    assert text_of(agent, "f") == "a b a\n"
    assert agent.call("edit_file", path="f", old="b ", new="")["replaced"] == 1
    assert agent.call("edit_file", path="f", old="a", new="aa", all=True)["replaced"] == 2
    assert agent.run("cat f; stat -c %a f") == "aa aa\n755\n"


def test_edits_sent_side_by_side_all_hold(agent, label):
    agent.call("write_file", path="f", content="abcdef")
    edits = [{"old": letter, "new": letter.upper()} for letter in "abcdef"]
    for id_ in [agent.server.begin_call("edit_file", sandbox=label, path="f", **e) for e in edits]:
        agent.server.outcome_of(id_)
    assert text_of(agent, "f") == "ABCDEF"


def test_a_listing_has_types_and_a_bound(agent):
    agent.run("mkdir -p top/sub many; echo hi > top/sub/f; ln -s sub/f top/l; touch many/{1..510}")
    items = {each["name"]: each for each in agent.call("list_files", path="top", depth=2)["items"]}
    assert (items["sub"]["type"], items["f"]["type"], items["f"]["size"]) == (
        "directory",
        "file",
        3,
    )
    assert items["l"]["symlinkTarget"].endswith("sub/f")
    many = agent.call("list_files", path="many")
    assert (len(many["items"]), many["omitted"]) == (500, 10)


@pytest.mark.parametrize(
    ("ignore_file", "rule"), [(".gitignore", "node_modules/"), (".dockerignore", "*/node_modules")]
)
def test_a_tree_goes_in_and_comes_out_the_same_less_what_is_ignored(
    agent, tmp_path, ignore_file, rule
):
    entries = {"run.sh": "echo", "link": Path("run.sh"), "none": None, "empty": "", "b": b"\0\xff"}
    project = make_tree(tmp_path / "in", entries | {"web/a": ""})
    (project / "run.sh").chmod(0o755)
    expected = snapshot(project)
    make_tree(project, {"web/node_modules/x": "x", ignore_file: f"\ufeff{rule}\r\n"})
    agent.call("upload", path="p", localPath="in")
    totals = agent.call("download", path="p", localPath="out", ignore=[ignore_file])
    assert snapshot(tmp_path / "out") == expected
    assert totals["bytes"] == 6


@pytest.mark.parametrize("tool", ["upload", "download"])
def test_no_path_leads_out_of_the_root(serve, agent, mock, label, tmp_path, tool):
    links = {"root/out": Path("../secret"), "root/dangling": Path("../secret/new")}
    make_tree(tmp_path, {"secret/file": "hush", "root-twin/file": "hush"} | links)
    before = snapshot(tmp_path)
    server = serve("--mode=open", "--root", str(tmp_path / "root"))
    agent.call("write_file", path="f", content="x")
    forget_requests(mock)
    for path in [
        "../secret/file",
        "out/file",
        "out/new",
        "dangling",
        "new/../../secret/file",
        str(tmp_path / "root-twin" / "file"),
    ]:
        assert "under a --root" in server.failure(tool, sandbox=label, path="f", localPath=path)
    assert (snapshot(tmp_path), changes_seen(mock)) == (before, [])


def test_a_link_in_a_tree_is_copied_and_not_followed(serve, agent, label, tmp_path):
    make_tree(tmp_path, {"secret/file": "hush", "root/p/out": tmp_path / "secret"})
    server = serve("--mode=open", "--root", str(tmp_path / "root"))
    assert server.call("upload", sandbox=label, path="p", localPath="p")["bytes"] == 0
    agent.run("rm p/out; mkdir p/out; echo planted > p/out/file")
    attempt(server, "download", {"sandbox": label, "path": "p", "localPath": "p"})
    assert (tmp_path / "secret" / "file").read_text() == "hush"


@pytest.mark.parametrize(
    ("path", "local", "lands"),
    [
        ("f", "old/f", "old/f"),
        ("plain", "old", "old/f"),
        ("f", ".git/hooks/pre-commit", ".git/hooks/pre-commit"),
        ("dotted", "new", "new/.envrc"),
    ],
)
def test_a_download_asks_before_it_replaces_a_file_or_makes_a_hidden_one(
    agent, label, tmp_path, path, local, lands
):
    agent.run("mkdir plain dotted; echo theirs | tee f plain/f dotted/.envrc")
    before = snapshot(make_tree(tmp_path, {"old/f": "mine"}))
    arguments = {"sandbox": label, "path": path, "localPath": local}
    assert not attempt(agent.server, "download", arguments, {"action": "decline"}).ran
    assert snapshot(tmp_path) == before
    assert len(attempt(agent.server, "download", arguments, YES).questions) == 1
    assert (tmp_path / lands).read_text() == "theirs\n"
