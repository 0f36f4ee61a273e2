"""Labels on a host whose list lags, is limited, and leaves out a sandbox during its snapshot."""

import fcntl
import os
import re
import time
from pathlib import Path

import pytest

from mock_harness import eventually
from support.agent import Agent
from support.calls import is_open, operations_seen

pytestmark = pytest.mark.needs(listsPerSecond=10)
never_listed = pytest.mark.usefixtures("stuck_list")
current_list = pytest.mark.needs(listLagMs=0)


@pytest.fixture
def stuck_list(mock, label):
    """No list shows what the test makes. It ends before the label's clean-up waits out the lag."""
    mock.configure(listLagMs=3_600_000)
    yield
    mock.configure(listLagMs=0)


@pytest.fixture
def machine(serve, tmp_path):
    """Starts a server on the machine of that name: those on one machine share a cache."""
    return lambda name, *flags: serve(*flags, XDG_CACHE_HOME=str(tmp_path / name))


def marks(label):
    """As the first release wrote them."""
    return {"e2b-c.format": "1", "e2b-c.owner": "local", "e2b-c.label": label}


def named(server, label):
    return server.call("get_info", sandbox=label)["sandboxID"]


def statuses(mock):
    return {each["status"] for each in mock.get("/_mock/requests")}


def only_file(cache: Path) -> Path:
    (file,) = (cache / "e2b-c" / "labels").iterdir()
    return file


def fork(mock, sandbox_id):
    (copy,) = mock.api("POST", f"/sandboxes/{sandbox_id}/fork", {"timeout": 300}).expect(201)
    return copy["sandbox"]["sandboxID"]


@never_listed
def test_a_new_label_works_at_once_in_every_process_of_the_machine(machine, label):
    agent = Agent(machine("a"), label).create()
    assert agent.run("echo here") == "here\n"
    other = machine("a")
    again = other.call("create_sandbox", label=label)
    assert (again["sandboxID"], again["created"]) == (agent.id, False)
    assert other.call("kill", sandbox=label) == {"ok": True}
    assert agent.create().id == named(other, label) != again["sandboxID"]


@pytest.mark.needs(listLagMs=1000)
def test_a_label_from_another_machine_is_found_though_the_list_lags(machine, mock, label):
    server = machine("a")
    server.request("ping")
    made = mock.create(metadata=marks(label))
    assert named(server, label) == made.id


@pytest.mark.needs(snapshotMs=1000)
def test_a_label_works_during_its_snapshot(machine, mock, label):
    agent, other = Agent(machine("a"), label).create(), machine("a")
    agent.call("write_file", path="kept", content="yes")
    saving = agent.server.begin_call("snapshot", sandbox=label)
    eventually(lambda: is_open(mock, "sandboxes.createSnapshot"))
    calls = [
        other.begin_call("read_file", sandbox=label, path="kept"),
        other.begin_call("exec", sandbox=label, cmd="echo once >>runs"),
        other.begin_call("set_timeout", sandbox=label, timeoutMs=1_000_000),
        other.begin_call("create_sandbox", label=label),
    ]
    changes = [
        other.begin_call("write_file", sandbox=label, path="new", content="a"),
        other.begin_call("edit_file", sandbox=label, path="new", old="a", new="ab"),
    ]
    read, ran, moved, made, *_ = map(other.outcome_of, calls + changes)
    assert (read["content"], ran["exitCode"], made["sandboxID"]) == ("yes", 0, agent.id)
    assert "endAt" in moved and agent.server.outcome_of(saving)["snapshotID"]
    assert agent.run("cat runs new") == "once\nab"


@current_list
@pytest.mark.parametrize("tool", ["get_info", "create_sandbox"])
def test_sixty_calls_at_once_share_a_list(machine, mock, label, tool):
    made, server = mock.create(metadata=marks(label)), machine("a")
    arguments = {"sandbox" if tool == "get_info" else "label": label}
    calls = [server.begin_call(tool, **arguments) for _ in range(60)]
    assert {server.outcome_of(each)["sandboxID"] for each in calls} == {made.id}
    assert 429 not in statuses(mock)


@current_list
def test_many_labels_and_mistyped_ones_at_once_keep_within_the_limit(machine, mock, label):
    made = [mock.create(metadata=marks(f"{label}-{n}")).id for n in range(14)]
    server = machine("a")
    found = [server.begin_call("get_info", sandbox=f"{label}-{n}") for n in range(14)]
    missed = [server.begin_call("get_info", sandbox=label) for _ in range(40)]
    assert [server.outcome_of(each)["sandboxID"] for each in found] == made
    assert all("no sandbox has" in str(server.reply_to(each)) for each in missed)
    assert 429 not in statuses(mock)


@never_listed
def test_processes_that_create_a_label_at_once_get_one_sandbox(machine, mock, label):
    servers = [machine("a") for _ in range(3)]
    mock.fault("sandboxes.create", "delay", ms=300)
    calls = [each.begin_call("create_sandbox", label=label) for each in servers]
    made = [each.outcome_of(call) for each, call in zip(servers, calls, strict=True)]
    assert len({each["sandboxID"] for each in made}) == 1
    assert operations_seen(mock).count("sandboxes.create") == 1


@pytest.mark.needs(listLagMs=1000)
def test_a_creation_whose_reply_was_lost_is_not_made_again(machine, mock, label):
    first, second = machine("a"), machine("a")
    second.request("ping")
    mock.fault("sandboxes.create", "malform")
    assert "may have taken effect" in first.failure("create_sandbox", label=label)
    assert not second.call("create_sandbox", label=label)["created"]


@current_list
def test_a_fork_does_not_take_the_label(machine, mock, label):
    agent = Agent(machine("a"), label).create()
    copy = fork(mock, agent.id)
    agent.call("pause")
    agent.run("true")  # Its start time is now later than the fork's.
    assert named(agent.server, label) == named(machine("b"), label) == agent.id
    assert "label" not in agent.server.call("get_info", sandbox=copy)
    listed = agent.server.call("list_sandboxes", metadata={"e2b-c.label": label})["items"]
    assert {each["sandboxID"]: each.get("label") for each in listed} == {
        agent.id: label,
        copy: None,
    }
    agent.call("kill")
    assert machine("a").call("create_sandbox", label=label)["created"]
    assert named(agent.server, label) != copy


@current_list
@pytest.mark.parametrize("by_label", [True, False])
def test_every_machine_picks_the_oldest_of_two_says_so_and_can_kill_either(
    machine, mock, label, by_label
):
    older, newer = (mock.create(metadata=marks(label)) for _ in range(2))
    older.pause()
    older.resume()
    servers = [machine("a"), machine("a"), machine("b")]
    for server in servers:
        result = server.call("write_file", sandbox=label, path="here", content="yes")
        assert re.search(f"{older.id}, and not {newer.id}", result["note"])
    assert (older.read("here").status, newer.read("here").status) == (200, 404)
    servers[0].call("kill", sandbox=label if by_label else newer.id)
    for server in servers:
        info = server.call("get_info", sandbox=label)
        assert (info["sandboxID"], "note" in info) == (newer.id if by_label else older.id, False)


@current_list
def test_a_label_that_another_machine_has_made_anew_is_followed(machine, label):
    agent, other = Agent(machine("a"), label).create(), Agent(machine("b"), label)
    other.call("kill")
    assert other.create().id == named(agent.server, label) != agent.id


@never_listed
def test_max_sandboxes_counts_those_not_yet_listed_and_not_those_gone(machine, label):
    server = machine("a", "--max-sandboxes=2")
    first, _ = (server.call("create_sandbox")["sandboxID"] for _ in range(2))
    assert "--max-sandboxes" in server.failure("create_sandbox")
    server.call("kill", sandbox=first)
    server.call("kill", sandbox=server.call("create_sandbox")["sandboxID"])


@never_listed
def test_the_file_is_private_has_format_1_and_holds_no_secret(machine, mock, label, tmp_path):
    agent = Agent(machine("a"), label).create()
    file = only_file(tmp_path / "a")
    origin = mock.get(f"/sandboxes/{agent.id}")["metadata"]["e2b-c.origin"]
    assert re.fullmatch(rf"1 \d+ {agent.id} {origin}={agent.id}\n", file.read_text())
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    unlisted = mock.create(metadata=marks(label))
    file.write_text(f"1 1700000000000 igone {unlisted.id} 0123abcd=igone\n")
    assert named(machine("a"), label) == unlisted.id


@current_list
def test_a_spoilt_file_is_passed_over(machine, mock, label, tmp_path):
    agent, stranger = Agent(machine("a"), label).create(), mock.create()
    file, now = only_file(tmp_path / "a"), int(time.time() * 1000)
    texts = [b"\0\xff", b"2 new\n", b"1 %d ../\xff =\n" % now, b"1 " * 9000]
    texts += [b"1 %d %s\n" % (now, stranger.id.encode()), b"1 %d\n" % (now * 2)]
    for text in texts:
        file.write_bytes(text)
        assert named(machine("a"), label) == agent.id
    for replace in (os.mkfifo, lambda path: path.symlink_to(tmp_path / "victim")):
        file.unlink()
        replace(file)
        assert named(machine("a"), label) == agent.id
    assert not (tmp_path / "victim").exists()


@never_listed
def test_with_no_cache_a_process_still_remembers(machine, label, tmp_path):
    (tmp_path / "a").write_text("not a folder")
    agent = Agent(machine("a"), label).create()
    assert named(agent.server, label) == agent.id == agent.create().id


@current_list
def test_a_lock_that_is_never_given_up_holds_up_nothing_else(machine, label, tmp_path):
    agent = Agent(machine("a"), label).create()
    with only_file(tmp_path / "a").open("w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        server = machine("a")
        waiting = server.begin_call("get_info", sandbox=label)
        assert (server.request("ping")["result"], server.unclaimed) == ({}, [])
        assert server.outcome_of(waiting)["sandboxID"] == agent.id


def test_files_long_unused_are_removed(machine, label, tmp_path):
    server = machine("a")
    server.call("create_sandbox", label=label)
    old = only_file(tmp_path / "a")
    os.utime(old, (0, 0))
    server.call("create_sandbox", label=f"{label}-2")
    assert only_file(tmp_path / "a") != old


def test_a_label_in_use_names_the_arguments_that_it_ignored(serve, label):
    server = serve()
    first = {"template": "base", "timeoutMs": 600_000, "metadata": {"a": "b"}, "onTimeout": "pause"}
    assert "note" not in server.call("create_sandbox", label=label, **first)
    assert "note" not in server.call("create_sandbox", label=label, **first)
    others = {"template": "code-interpreter-v1", "timeoutMs": 5000, "metadata": {"a": "c"}}
    for name, value in (others | {"onTimeout": "kill", "envs": {"A": "b"}, "cwd": "/x"}).items():
        note = server.call("create_sandbox", label=label, **first | {name: value})["note"]
        assert f"template base, so these were ignored: {name}." in note


@pytest.mark.needs(answersForUnknownIds=True)
@pytest.mark.parametrize("tool", ["sandboxes_get_logs", "sandboxes_get_metrics"])
def test_logs_and_metrics_take_a_label_and_miss_a_mistyped_id(agent, tool):
    server = agent.server
    assert "timestamp" in str(server.call(tool, sandboxID=agent.label))
    assert "no sandbox has" in server.failure(tool, sandboxID=agent.id + "x")
    agent.call("kill")
    assert "timestamp" in str(server.call(tool, sandboxID=agent.id))


def test_the_page_after_a_killed_sandboxs_last_log_line_is_no_failure(agent):
    agent.call("kill")
    page = agent.server.call("sandboxes_get_logs", sandboxID=agent.id, cursor=2**42)
    assert (page["logs"], "has been killed" in page["note"]) == ([], True)


@pytest.mark.needs(workdir="/app")
def test_every_tool_starts_at_the_sandboxs_cwd(serve, mock, label, tmp_path):
    cwd = "/home/user/my app"
    made = Agent(serve(), label).create(cwd=cwd)
    assert mock.get(f"/sandboxes/{made.id}")["metadata"]["e2b-c.cwd"] == cwd
    agent = Agent(serve("--root", str(tmp_path)), label)
    assert agent.call("list_files")["items"] == []
    assert agent.call("write_file", path="sub/a", content="one")["path"] == f"{cwd}/sub/a"
    agent.call("edit_file", path="sub/a", old="one", new="two")
    assert agent.run("cat sub/a") == agent.run("cat a", cwd="sub") == "two"
    agent.call("download", path="sub", localPath="out")
    agent.call("upload", path="back", localPath="out")
    assert agent.call("read_file", path="back/a")["content"] == "two"
    assert agent.call("read_file", path=f"{cwd}/back/a")["content"] == "two"
    assert agent.call("write_file", path="~/b", content="")["path"] == "/home/user/b"
    assert "cwd" in agent.server.failure("create_sandbox", cwd="relative")
