"""A write or an edit is whole or nothing, in its turn, and keeps the file's other traits."""

import time

import pytest

from mock_harness import Sandbox, can_confine, eventually
from support.agent import Agent
from support.calls import forget_requests
from support.storage import make_tree

confined = pytest.mark.skipif(not can_confine(), reason="it names paths outside the home")

OLD, NEW = "old line\n" * 330_000, "new line\n" * 340_000
MAKE_OLD = "yes 'old line' | head -n 330000 >f"
LITTER = "find . /var/tmp -name '.e2b-upload-*'"
CHANGES = {
    "write_file": {"path": "f", "content": NEW},
    "edit_file": {"path": "f", "old": "old line", "new": "a new line", "all": True},
}


def begin(agent, tool, **arguments):
    return agent.server.begin_call(tool, sandbox=agent.label, **arguments)


@pytest.fixture
def guest(agent, mock):
    """The sandbox, as someone else who works in it."""
    return Sandbox(mock, mock.get(f"/sandboxes/{agent.id}"))


def check_old_and_tidy(guest):
    eventually(lambda: guest.run(LITTER) == "")
    assert guest.run("wc -c <f; uniq f") == f"{len(OLD)}\nold line\n"


@pytest.mark.parametrize("tool", CHANGES)
@pytest.mark.parametrize("mishap", ["cut", "cancel"])
def test_a_change_that_is_stopped_midway_leaves_the_old_file(agent, guest, mock, tool, mishap):
    guest.run(MAKE_OLD)
    mock.configure(bytesPerSecond=3_000_000)
    id_ = begin(agent, tool, **CHANGES[tool])
    eventually(lambda: mock.get("/_mock/streams", operation="files.upload"))
    if mishap == "cut":
        mock.fault("files.upload", "reset", times=100)
        mock.api("DELETE", "/_mock/streams")
        assert agent.server.reply_to(id_)["result"]["isError"]
    else:
        agent.server.notify("notifications/cancelled", requestId=id_)
    eventually(lambda: not mock.get("/_mock/streams", operation="files.upload"))
    check_old_and_tidy(guest)


@pytest.mark.needs(diskMB=8)
@pytest.mark.parametrize("links", ["", "ln f twin"])
def test_a_full_disk_leaves_the_old_file(agent, guest, mock, links):
    guest.run(f"{MAKE_OLD}; {links}")
    guest.run("head -c 20000 f >spare; cat /dev/zero >filler; rm spare")
    grow = {"path": "f", "old": "old line\n" * 330_000, "new": OLD + "more"}
    for tool, arguments in [*CHANGES.items(), ("edit_file", grow)]:
        failure = agent.failure(tool, **arguments)
        assert "Remove files" in failure, failure
    guest.run("cat /dev/zero >>filler; true")
    assert "Remove files" in agent.failure("write_file", path="new/deep/g", content="small")
    guest.run("rm filler; ! test -e new")
    check_old_and_tidy(guest)


@pytest.mark.needs(diskMB=8)
@pytest.mark.parametrize(
    "utilities",
    [pytest.param(name, marks=pytest.mark.needs(utilities=name)) for name in ("busybox", "uutils")],
)
def test_a_utility_that_keeps_quiet_about_a_full_disk_is_found_out(agent, guest, utilities):
    guest.run(
        "echo old | tee f g; ln g twin; head -c 8192 /dev/zero >spare; cat /dev/zero >filler; :"
    )
    assert "Remove files" in agent.failure("write_file", path="f", content="new")
    assert "Remove files" in agent.failure("edit_file", path="f", old="old", new="new")
    guest.run("rm spare")
    assert "Remove files" in agent.failure("write_file", path="g", content="x" * 4100)
    assert "did not take" in agent.failure("write_file", path="/dev/full", content="new")
    assert guest.run(f"cat f twin; {LITTER}") == "old\nold\n"


@pytest.mark.needs(diskMB=8)
def test_a_file_with_hard_links_is_not_begun_without_room_to_finish(agent, guest):
    guest.run("echo old >f; ln f twin")
    assert "Remove files" in agent.failure("write_file", path="f", content=NEW * 2)
    assert guest.run(f"cat f twin; {LITTER}") == "old\nold\n"


@pytest.mark.parametrize("size", [1, 100_000])
def test_links_and_the_mode_are_kept(agent, guest, size):
    guest.run("mkdir d; echo 1 | tee d/f g; chmod 750 d/f; ln -s d/f soft; ln g hard; ln -s d/n to")
    for path in "soft", "hard", "to":
        agent.call("write_file", path=path, content="x" * size + "old")
        agent.call("edit_file", path=path, old="xold", new="!")
    facts = guest.run(f"stat -c '%a %h %s' d/f g d/n; readlink soft; tail -c 1 g; {LITTER}")
    assert facts == f"750 1 {size}\n644 2 {size}\n644 1 {size}\nd/f\n!"


def test_an_edit_keeps_the_files_metadata(agent, guest, mock):
    guest.write("f", b"old", headers={"X-Metadata-kind": "note"}).expect(200)
    agent.call("edit_file", path="f", old="old", new="new")
    entry = guest.rpc("Filesystem/Stat", path="f").expect(200)["entry"]
    assert (entry["metadata"], guest.run("cat f")) == ({"kind": "note"}, "new")


@pytest.mark.needs(realAccounts=True)
def test_a_file_of_roots_stays_roots(agent, guest, tmp_path):
    guest.run("echo '# old' | sudo tee -a /etc/sudoers; echo 1 | sudo tee f")
    facts = "stat -c '%U:%G %a' /etc/sudoers f"
    before = guest.run(facts)
    agent.call("edit_file", path="/etc/sudoers", old="# old", new="# new")
    agent.call("write_file", path="f", content="2")
    assert guest.run(f"{facts}; cat f; sudo tail -n 1 /etc/sudoers") == f"{before}2# new\n"

    agent.call("write_file", path="/opt/new/f", content="")
    assert agent.call("write_file", path="f", content="3", user="root")["path"] == "/root/f"
    assert guest.run("sudo stat -c %U /opt/new /opt/new/f /root/f") == "user\nuser\nroot\n"
    agent.call("edit_file", path="f", old="3", new="4", user="root")
    assert agent.call("read_file", path="f", user="root")["content"] == "4"
    assert "/root/f" in [
        each["path"] for each in agent.call("list_files", path=".", user="root")["items"]
    ]

    guest.run("sudo chmod 600 f")
    assert "user" in agent.failure("download", path="f", localPath="f").split("Permission")[1]
    agent.call("download", path="/home/user/f", localPath="f", user="root")
    agent.call("upload", path="/opt/up", localPath="f", user="root")
    assert ((tmp_path / "f").read_text(), guest.run("stat -c %U /opt/up")) == ("2", "root\n")


def test_a_failure_names_its_cause(agent, guest):
    guest.run("mkdir d; touch f; ln -s loop loop")
    for path, words in [("d", "Is a directory"), ("f/g", "Not a directory"), ("loop", "loop")]:
        failure = agent.failure("write_file", path=path, content="")
        assert words in failure
        assert "Wait" not in failure
        assert "taken effect" not in failure


def test_calls_sent_together_take_effect_in_their_order(agent, mock, tmp_path):
    make_tree(tmp_path, {"p/f": "step 0"})
    mock.fault("sandboxes.*", "delay", ms=200)
    ids = [begin(agent, "upload", path="p", localPath="p")]
    for step in range(6):
        path = ["p/f", "./p/f", "~/p/f"][step % 3]
        ids.append(begin(agent, "edit_file", path=path, old=f"step {step}", new=f"step {step + 1}"))
        ids.append(begin(agent, "read_file", path="p/f"))
    outcomes = [agent.server.outcome_of(id_) for id_ in ids]
    assert [each["content"] for each in outcomes[2::2]] == [f"step {n}" for n in range(1, 7)]


def test_a_write_that_is_held_up_does_not_hold_up_other_files(agent, mock):
    mock.fault("files.upload", "stall")
    held = begin(agent, "write_file", path="slow", content="x" * 100_000)
    agent.call("write_file", path="other", content="1")
    assert agent.call("read_file", path="other")["content"] == "1"
    eventually(lambda: mock.get("/_mock/streams", operation="files.upload"))
    mock.api("DELETE", "/_mock/streams")
    agent.server.reply_to(held)


def test_edits_from_two_processes_lose_none(agent, guest, serve, label):
    agents = [agent, Agent(serve(), label)]
    agent.call("write_file", path="f", content="".join(f"<{n}>" for n in range(20)))
    edits = [(agents[n % 2], {"old": f"<{n}>", "new": f"[{n}]"}) for n in range(20)]
    for one, id_ in [(one, begin(one, "edit_file", path="f", **edit)) for one, edit in edits]:
        one.server.outcome_of(id_)
    assert guest.run("cat f") == "".join(f"[{n}]" for n in range(20))


@pytest.mark.parametrize("padding", [0, 100_000])
def test_an_edit_is_made_again_on_what_someone_wrote_meanwhile(agent, guest, mock, padding):
    agent.call("write_file", path="f", content=" " * padding + "old\n")
    forget_requests(mock)
    mock.fault("files.download", "delay", ms=700, afterFrames=0)
    id_ = begin(agent, "edit_file", path="f", old="old", new="new")
    eventually(lambda: mock.get("/_mock/requests", operation="files.download"))
    time.sleep(0.1)
    guest.run("sed -i '1i theirs' f")
    agent.server.outcome_of(id_)
    assert guest.run("tr -d ' ' <f") == "theirs\nnew\n"


@confined
def test_a_write_between_the_last_look_and_the_swap_is_not_lost(agent, guest):
    mv = "/run/wrappers/bin/mv"  # Our scripts look there first.
    script = b'#!/bin/sh\n/bin/grep -q theirs "$3" || echo theirs >>"$3"; exec /bin/mv "$@"'
    guest.write(mv, script).expect(200)
    guest.run(f"chmod +x {mv}; echo old >f")
    agent.call("edit_file", path="f", old="old", new="new")
    assert guest.run(f"cat f; {LITTER}") == "new\ntheirs\n"


def test_a_small_change_takes_few_requests_however_large_the_file(agent, guest, mock):
    def sent(tool, **arguments):
        forget_requests(mock)
        agent.call(tool, **arguments)
        return sorted(r["operation"] for r in mock.get("/_mock/requests") if r["host"] == "envd")

    guest.run(f"{MAKE_OLD}; echo last >>f; echo old >>f")
    assert sent("write_file", path="new/g", content="small") == ["process.start"]
    edit = sent("edit_file", path="f", old="last", new="final")
    assert edit == ["files.download", "filesystem.stat", "process.start"]
    assert guest.run("uniq f; wc -c <f") == f"old line\nfinal\nold\n{len(OLD) + 10}\n"


@confined
def test_the_kernels_files_are_read(agent, guest):
    assert agent.call("read_file", path="/proc/meminfo")["content"].startswith("MemTotal:")
    assert agent.call("read_file", path="/proc/sys/kernel/ostype", offset=1)["content"] == "inux\n"
    guest.run("ln -s /proc/meminfo link")
    assert agent.call("read_file", path="link", limit=3)["content"] == "Mem"
    agent.call("write_file", path="/dev/null", content="gone")
    guest.run("test -c /dev/null")


@pytest.mark.needs(workdir="/app")
def test_results_say_where_a_relative_path_went(agent, tmp_path):
    make_tree(tmp_path, {"p/f": ""})
    assert agent.call("write_file", path="./main.py", content="a")["path"] == "/home/user/main.py"
    assert agent.call("upload", path="p", localPath="p")["path"] == "/home/user/p"
