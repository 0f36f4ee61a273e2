"""Looking in on an agent's jobs."""

import signal

import pytest

from support.agent import Agent
from support.cli import PATIENCE_SECONDS
from support.mcp import McpServer

GATE = "until [ -e gate ]; do sleep 0.02; done"


@pytest.fixture
def agent(mock, lab):
    with McpServer(variables=mock.variables) as server:
        yield Agent(server, "lab")


def states(e2bc, *flags):
    return {
        each["jobId"]: each["state"] for each in e2bc.json("job list lab --format json", *flags)
    }


def test_a_list_is_text_and_logs_are_exact(e2bc, agent):
    assert e2bc.attempt("job list lab") == (0, b"", "This user has no jobs.\n")
    line = "printf 'a\\0\\377\\033[2J'; printf 'b' >&2\nexit 3 # \x1b[2J"
    job = agent.call("exec", cmd=line)["job"]
    (listed,) = e2bc.json("job list lab --format json")
    assert listed.pop("startedAt").endswith("Z")
    assert listed == {"jobId": job, "state": "exited", "exitCode": 3, "command": line}
    _, row = e2bc("job list lab").splitlines()
    assert (row.split()[:3], "\x1b" in row) == ([job, "exited", "3"], False)

    written = (b"a\0\xff\x1b[2J", "b")
    assert e2bc.attempt("job logs lab", job) == (0, *written)
    assert e2bc.attempt("job logs -f lab") == (3, *written)
    assert "had ended already" in e2bc.attempt("job kill lab", job)[2]
    assert "no job absent" in e2bc.failure("job logs lab absent")


def test_logs_are_whole_however_long(e2bc, agent):
    agent.call("exec", cmd="seq 400000")
    assert e2bc("job logs lab") == "".join(f"{number}\n" for number in range(1, 400001))


def test_a_follower_leaves_the_job_running_or_ends_as_it_does(e2bc, agent, lab):
    job = agent.call("exec", cmd=f"echo one; {GATE}; echo two; exit 7", waitMs=0)["job"]
    with (
        e2bc.start("job logs -f lab", job) as interrupted,
        e2bc.start("job logs -f lab", job) as unread,
        e2bc.start("job logs -f lab", job) as patient,
    ):
        try:
            assert {each.stdout.readline() for each in (interrupted, unread, patient)} == {b"one\n"}
            interrupted.send_signal(signal.SIGINT)
            unread.stdout.close()
            assert interrupted.wait(PATIENCE_SECONDS) == -signal.SIGINT
            assert unread.wait(PATIENCE_SECONDS) == -signal.SIGPIPE
            assert (states(e2bc), e2bc("job logs lab", job)) == ({job: "running"}, "one\n")
        finally:
            lab.run("touch gate")
        assert patient.communicate(timeout=PATIENCE_SECONDS) == (b"two\n", b"")
        assert patient.returncode == 7


def test_another_users_job_is_listed_and_killed(e2bc, agent):
    job = agent.call("exec", cmd="sleep 600", user="root", waitMs=0)["job"]
    assert (states(e2bc), states(e2bc, "--user", "root")) == ({}, {job: "running"})
    assert "has no job" in e2bc.failure("job kill --user user lab", job)
    assert e2bc.attempt("job kill lab", job) == (0, b"", f"Killed {job}.\n")
    assert states(e2bc, "--user", "root") == {job: "killed"}
    assert e2bc.attempt("job logs -f --user root lab")[0] == 128 + signal.SIGKILL
