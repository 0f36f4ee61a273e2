"""What a pull brings back, and what it leaves alone."""

import os
import re
import stat
from pathlib import Path

import pytest

from support.agent import YES, Agent, ask, attempt
from support.calls import forget_requests
from support.pulls import LINES, edited, git
from support.pulls import project as project
from support.pulls import puller as puller
from support.storage import snapshot

NOTHING = {"applied": [], "conflicts": []}


def mode_of(path: Path) -> int:
    return stat.S_IMODE(path.lstat().st_mode)


def test_a_fix_arrives_and_a_local_commit_and_edit_stay(project):
    project.write({"fixed": LINES, "both": LINES, "mine": "1\n", ".gitignore": "*.o\n"})
    for command in ("init -q", "add .", "commit -qm first"):
        git(project.local, *command.split())
    project.push()
    project.run(
        "sed -i 's/line 2/fix/' fixed both; touch junk.o; "
        "git -c user.name=B -c user.email=b@example.com commit -qam theirs"
    )
    project.write({"mine": "2\n"})
    git(project.local, "commit", "-qam", "second")
    project.write({"both": edited(_8="edit")})
    repository = snapshot(project.local / ".git")

    assert project.pull() == {"applied": ["both", "fixed"], "conflicts": []}
    assert project.read("both") == edited(_2="fix", _8="edit")
    assert (project.read("fixed"), project.read("mine")) == (edited(_2="fix"), "2\n")
    assert snapshot(project.local / ".git") == repository
    assert not (project.local / "junk.o").exists()

    project.write({"fixed": LINES})
    before = snapshot(project.local)
    assert project.pull() == NOTHING
    assert snapshot(project.local) == before


def test_uncommitted_work_that_the_sandbox_threw_away_can_be_had_back(project, tmp_path):
    project.write({"edited": "committed\n"})
    for command in ("init -q", "add .", "commit -qm first"):
        git(project.local, *command.split())
    project.push({"edited": "my work\n", "d/notes": "my notes\n"})
    project.run("git reset -q --hard; git clean -qfd")
    pulled = project.agent.server.call("pull", **project.arguments)
    assert pulled["applied"] == ["d/notes", "edited"]
    copies = re.search(r"/var/tmp/\S+/replaced", pulled["note"])[0]

    def kept(name):
        project.agent.call("download", path=f"{copies}/{name}", localPath=str(tmp_path / "back"))
        assert mode_of(tmp_path / "back") == 0o644
        return (tmp_path / "back").read_text()

    project.run("echo file >d; chmod +x edited")
    assert "note" not in project.agent.server.call("pull", **project.arguments)
    assert (kept("edited"), kept("d/notes")) == ("my work\n", "my notes\n")

    project.run("rm d")
    project.pull()
    assert (kept("edited"), kept("d")) == ("my work\n", "file\n")


def test_every_kind_of_change_arrives(project):
    project.push(
        {"gone/deep/f": "", "kept/f": "", "was-file": "x", "was-dir/f": "x", "was-link": Path("x")}
        | {
            "to-link": "x",
            "link": Path("a"),
            "run": "",
            "private/f": "",
            ".gitattributes": "* text",
        }
    )
    project.write({"kept/mine": ""})
    project.run(
        "rm -r gone kept was-* to-link; mkdir was-file empty shut; "
        "echo 1 | tee was-file/f was-dir; "
        "printf x >was-link; ln -s x to-link; ln -sfn b link; chmod 6755 run; chmod 700 private; "
        r"printf 'a\r\nb' >crlf; printf '\0\377' >shut/binary; "
        "chmod 400 shut/binary; chmod 555 shut; "
        r"touch -- $'-a *\n\e' $'\xff' ' b ' é"
    )
    applied = dict(project.drive().expect().all("applied"))
    added = ["-a *\n\x1b", os.fsdecode(b"\xff"), " b ", "é", "crlf", "empty", "shut/binary"]
    changed = ["link", "private", "run", "to-link", "was-dir", "was-file", "was-link"]
    assert applied == (
        dict.fromkeys([*added, "was-file/f"], "added")
        | dict.fromkeys(changed, "changed")
        | dict.fromkeys(["gone/deep/f", "kept/f", "was-dir/f"], "deleted")
    )
    local = project.local
    assert all((local / name).exists() for name in [*added, "kept/mine"])
    assert not (local / "gone").exists() and not (local / "was-link").is_symlink()
    assert [project.read(name) for name in ("was-file/f", "was-dir")] == ["1\n", "1\n"]
    assert [os.readlink(local / name) for name in ("link", "to-link")] == ["b", "x"]
    assert [(local / name).read_bytes() for name in ("crlf", "shut/binary")] == [
        b"a\r\nb",
        b"\0\xff",
    ]
    modes = [mode_of(local / name) for name in ("run", "private", "shut", "shut/binary")]
    assert modes == [0o755, 0o700, 0o555, 0o400]
    assert project.pull() == NOTHING


def test_a_conflict_changes_nothing_and_is_listed_until_it_is_settled(project):
    shared = ["lines", "same", "modes", "edit-delete", "delete-edit", "both-delete", "d/edited"]
    project.push(
        dict.fromkeys([*shared, "my-link", "their-dir"], LINES)
        | {"binary": f"\0{LINES}", "link": Path("a"), ".gitignore": "ignored\n"}
    )
    project.run(
        "sed -i 's/line 2/theirs/' lines same modes binary delete-edit my-link; ln -sfn b link; "
        "rm -r edit-delete both-delete d their-dir .gitignore; mkdir their-dir; chmod +x modes; "
        "echo theirs | tee add-add same-add my-dir ignored their-dir/f"
    )
    for name in ("delete-edit", "both-delete", "my-link", "link"):
        (project.local / name).unlink()
    project.write(
        dict.fromkeys(["lines", "edit-delete", "d/edited", "their-dir"], edited(_2="mine"))
        | dict.fromkeys(["add-add", "my-dir/f", "ignored"], "mine\n")
        | {"same": edited(_2="theirs"), "same-add": "theirs\n", "modes": edited(_8="mine")}
        | {"binary": "\0" + edited(_8="mine"), "my-link": Path("same"), "link": Path("c")}
    )
    (project.local / "modes").chmod(0o640)
    before = snapshot(project.local)
    conflicts = ["add-add", "binary", "d/edited", "delete-edit", "edit-delete", "ignored", "lines"]
    conflicts += ["link", "my-dir", "my-link", "their-dir", "their-dir/f"]

    pulled = project.pull()
    assert (pulled["applied"], pulled["conflicts"]) == ([".gitignore", "modes"], conflicts)
    assert "diff" in pulled["note"] and "upload" in pulled["note"]
    after = snapshot(project.local)
    assert {name for name in before | after if before.get(name) != after.get(name)} == {
        ".gitignore",
        "modes",
    }
    assert project.read("modes") == edited(_2="theirs", _8="mine")
    assert mode_of(project.local / "modes") == 0o751

    project.write({"lines": edited(_2="theirs")})
    conflicts.remove("lines")
    assert project.pull() == pulled | {"applied": [], "conflicts": conflicts}
    project.run("rm -r their-dir my-dir")
    project.push()
    assert project.pull() == NOTHING
    assert project.run("cat add-add") == "mine\n"


def test_with_no_git_here_only_a_merge_is_a_conflict(project):
    project.push({"both": LINES, "theirs": LINES})
    project.run("sed -i 's/line 2/fix/' both theirs")
    project.write({"both": edited(_8="edit")})
    report = project.drive(PATH="/nowhere").expect()
    assert (report.all("applied"), report["conflicts"]) == ([["theirs", "changed"]], "both")
    assert "no git" in report["note"]


def test_a_working_tree_may_lie_inside_a_bare_repository(project):
    git(project.local, "init", "-q", "--bare")
    project.local /= "main"
    git(project.write({"f": "1"}), "init", "-q")
    project.agent.call(
        "upload", path=project.remote, localPath=str(project.local), exclude=[".git"]
    )
    project.run("echo 2 >f")
    assert project.pull() == {"applied": ["f"], "conflicts": []}


def test_a_subfolder_advances_the_base_and_another_folder_does_not(project, tmp_path):
    project.push({"web/f": "1", "top": "1"})
    project.run("echo 2 | tee web/f top new; mkdir many; touch many/{1..150}")
    part = {"path": f"{project.remote}/web", "localPath": str(project.local / "web")}
    failure = project.agent.server.failure
    into_top = failure("pull", **project.arguments | {"path": part["path"]})
    assert f"into {project.local}/web" in into_top
    assert project.pull(**part) == {"applied": ["f"], "conflicts": []}

    elsewhere = project.pull(localPath=str(tmp_path / "other"))
    assert (len(elsewhere["applied"]), elsewhere["conflicts"]) == (100, ["top"])
    assert "100 of 151" in elsewhere["note"] and "not the folder" in elsewhere["note"]
    assert "100 of 152" in project.pull()["note"]

    assert "No such file" in failure("pull", **project.arguments | {"path": f"{part['path']}s"})
    assert "download" in failure("pull", **project.arguments | {"path": "/tmp"})
    assert "Not a directory" in failure(
        "pull", **project.arguments | {"path": f"{project.remote}/top"}
    )


def test_one_line_among_many_files_costs_two_small_round_trips(project, mock):
    project.push({f"d{number % 40}/f{number}.c": f"{number}\n{LINES}" for number in range(2000)})
    project.run("sed -i 's/line 2/fix/' d7/f7.c")
    forget_requests(mock)
    report = project.drive().expect()
    assert report.all("applied") == [["d7/f7.c", "changed"]]
    seen = [request for request in mock.get("/_mock/requests") if request["host"] == "envd"]
    assert [request["operation"] for request in seen] == ["process.start"] * 2
    sent = sum(request["bodySize"] + len(str(request["headers"])) for request in seen)
    assert sent + report["received"] < 14_000  # The replies' headers and frames have the rest.


@pytest.mark.parametrize("modern", [False, True])
def test_an_approval_covers_only_the_files_that_were_named(project, serve, tmp_path, modern):
    server = serve("--root", str(tmp_path), modern=modern)
    project.push({"a": "1", "b": "1", "late": "1"})
    project.run(r": >$'plain\xff'")
    plain = attempt(server, "pull", project.arguments)
    assert plain.ran and "plain" in plain.text and plain.questions == []
    project.run(r"echo 2 >a; rm b; touch other $'.x\n\e[2J\xe2\x80\xae'")
    before = snapshot(project.local)
    (question,) = attempt(server, "pull", project.arguments, {"action": "decline"}).questions
    assert r'creates the hidden ".x\x0a\x1b[2J\xe2\x80\xae".' in question
    assert 'deletes "b". It changes "a".' in question and "other" not in question
    assert snapshot(project.local) == before

    if modern:
        first = ask(server, "pull", project.arguments)["result"]
    else:
        id_ = server.begin("tools/call", name="pull", arguments=project.arguments)
        first = server.receive()

    def approve(asked):
        if not modern:
            server.send({"jsonrpc": "2.0", "id": asked["id"], "result": YES})
            return server.receive()
        answer = {"requestState": asked["requestState"], "inputResponses": {"approval": YES}}
        return ask(server, "pull", project.arguments, **answer)["result"]

    project.run("echo 2 >late")
    second = approve(first)
    assert 'changes "a", "late"' in str(second) and snapshot(project.local) == before
    last = approve(second)
    assert modern or last["id"] == id_
    assert (project.read("a"), project.read("late")) == ("2\n", "2\n")


@pytest.mark.parametrize(
    ("flag", "words"), [("--mode=read", "(read) refuses"), ("--deny=download", "--deny covers")]
)
def test_what_forbids_a_download_forbids_a_pull(serve, tmp_path, flag, words):
    agent = Agent(serve("--root", str(tmp_path), flag), "absent")
    assert words in agent.failure("pull", path="p", localPath="p")
