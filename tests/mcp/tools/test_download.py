"""What download leaves alone and asks about, and how a local path is read."""

from support.agent import Agent, attempt
from support.storage import make_tree, snapshot


def test_a_download_spares_each_existing_git_and_counts_what_would_change(agent, label, tmp_path):
    agent.run(
        "mkdir -p p/.git/hooks p/module/.git p/fresh/.git; cd p; umask 022; "
        "echo theirs | tee .git/HEAD .git/hooks/h module/.git/HEAD fresh/.git/HEAD same mode; "
        "for i in $(seq 12); do echo theirs >f$i; done; ln -s same link; echo x >$'a\\e[2J\\n'"
    )
    mine = {
        ".git/HEAD": "mine",
        "module/.git": "gitdir: ..",
        "same": "theirs\n",
        "mode": "theirs\n",
    }
    local = make_tree(tmp_path / "p", mine | {f"f{i}": "my own\n" for i in range(1, 13)})
    (local / "same").chmod(0o644)
    (local / "mode").chmod(0o600)
    (local / "link").symlink_to("same")
    before = snapshot(local)
    arguments = {"sandbox": label, "path": "p", "localPath": "p"}
    (question,) = attempt(agent.server, "download", arguments, {"action": "decline"}).questions
    assert "replace 13 local files" in question and "create 2 hidden files" in question
    assert question.count('"p/') == 12 and "p/same" not in question and "pull" in question
    assert snapshot(local) == before

    assert "skipped .git" in attempt(agent.server, "download", arguments).text
    assert [path.name for path in (local / ".git").iterdir()] == ["HEAD"]
    assert (local / ".git/HEAD").read_text() == "mine"
    assert (local / "module/.git").read_text() == "gitdir: .."
    assert (local / "fresh/.git/HEAD").read_text() == (local / "f12").read_text() == "theirs\n"

    again = attempt(agent.server, "download", arguments)
    assert again.ran and again.questions == []
    (local / "a\x1b[2J\n").write_text("y\n")
    assert r'"p/a\x1b[2J\x0a"' in attempt(agent.server, "download", arguments).questions[0]

    before = snapshot(local)
    for inside in ("p/.git/hooks/pre-commit", "p/.git/HEAD"):
        aimed = attempt(agent.server, "download", arguments | {"path": "p/f1", "localPath": inside})
        assert "skipped .git" in aimed.text
    assert snapshot(local) == before


def test_a_tilde_is_the_users_home(serve, label, tmp_path):
    work = make_tree(tmp_path / "work", {"in": "text"})
    agent = Agent(serve("--root", "~/work", HOME=str(tmp_path)), label).create()
    agent.call("upload", path="f", localPath="~/work/in")
    for local in ("~/work/out", "./~/out", "~draft"):
        agent.call("download", path="f", localPath=local)
    assert {(work / name).read_text() for name in ("out", "~/out", "~draft")} == {"text"}
    assert "--root" in agent.failure("download", path="f", localPath="~/elsewhere")
