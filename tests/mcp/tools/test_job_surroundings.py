"""Jobs among the user's own files and processes, and on E2B's less forgiving images."""

import pytest

from mock_harness import can_confine, eventually

pytestmark = pytest.mark.skipif(
    not can_confine(), reason="an unconfined sandbox shares the host's processes and disk"
)
STORE = "/var/tmp/.e2b-jobs-v2-$UID"
# The arguments of each process but the mock's own, which is the first.
PROCESSES = r"for f in /proc/[0-9]*/cmdline; do tr '\0' ' ' <$f && echo; done 2>/dev/null | sed 1d"


def test_a_job_is_one_short_line_beside_its_own(agent):
    assert agent.call("exec", cmd="pgrep -f absent-daemon")["exitCode"] == 1
    job = agent.call("exec", cmd="echo a; echo b >&2; exec sleep 700", waitMs=0, timeoutMs=99_000)
    eventually(lambda: agent.call("job_output", job=job["job"])["stderr"] == "b\n")
    lines = agent.run(PROCESSES).splitlines()
    assert sum("sleep 700" in line for line in lines) == 1
    # One beside each of the two jobs, and the call that waits for the second.
    ours = [line for line in lines if "E2B_SCRIPT" in line or line.startswith("dd ")]
    assert len(ours) == 3
    assert max(map(len, ours)) < 60


def test_nothing_is_in_the_home_and_nothing_holds_grep_up(agent):
    agent.call("exec", cmd="sleep 700", waitMs=0, stdin="x")
    assert agent.run("ls -A") == ""
    assert agent.run("find /var/tmp /tmp ! -type f ! -type d") == ""


@pytest.mark.needs(diskMB=48)
def test_a_job_starts_and_reports_on_a_full_disk(agent):
    filled = agent.call("exec", cmd="cat /dev/zero >big; seq 100000; exit 7")
    assert (filled["exitCode"], "disk filled up" in filled["note"]) == (7, True)
    assert agent.run("cat; echo seen", stdin="in ") == "in seen\n"
    assert agent.run("rm big; echo gone") == "gone\n"
    assert [job["exitCode"] for job in agent.call("job_output")["items"]] == [7, 0, 0]


@pytest.mark.needs(diskMB=48)
def test_the_output_of_jobs_does_not_fill_the_disk(agent):
    for _ in range(4):
        ran = agent.call("exec", cmd="yes | head -c 16000000")
        assert (ran["stdoutSize"], "note" in ran) == (16_000_000, False)
    agent.call("write_file", path="room", content="x" * 1_000_000)


def test_old_records_go_if_they_are_the_tools_own(agent):
    running = agent.call("exec", cmd="sleep 700", waitMs=0)["job"]
    sample = agent.call("exec", cmd="true")["job"]
    agent.run(f"""
        mkdir -p .e2b/jobs/v1/j0 && echo 1 4096 >.e2b/jobs/v1/j0/started
        echo 0 >.e2b/jobs/v1/j0/exit; cd {STORE}; state=$(<{sample}/state); mkdir j00{{100..399}}
        for job in j00*; do echo "$state" >$job/state; : >$job/auto-remove; done
        rm j00100/auto-remove; touch -t 202001010000 j00*/state {running}/state""")
    eventually(lambda: agent.call("job_output").get("olderOmitted", 0) < 160)
    for kept in "j0", "j00100", "j00399", running, sample:
        assert agent.call("job_output", job=kept)["job"] == kept
    eventually(lambda: agent.run(f"ls {STORE} | grep -c j00101 || true") == "0\n")


def test_output_shows_as_it_comes(agent):
    line = "printf a; until [ -e go ]; do sleep 0.05; done; seq 200000; printf end; sleep 700"
    job = agent.call("exec", cmd=line, waitMs=0)["job"]
    eventually(lambda: agent.call("job_output", job=job)["stdout"] == "a")
    agent.call("write_file", path="go", content="")
    eventually(lambda: agent.call("job_output", job=job)["stdout"].endswith("\n200000\nend"))


@pytest.mark.needs(realAccounts=True)
@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("sudo sleep 700", None),
        ("sudo sleep 700; true", 2000),
        ("sudo sh -c 'sleep 700 &'", None),
        ("setsid -f sudo sleep 700 >/dev/null 2>&1", None),
    ],
)
def test_a_kill_or_a_timeout_reaches_what_sudo_started(agent, line, limit):
    def sleeps():
        return [line for line in agent.run(PROCESSES).splitlines() if line == "sleep 700 "]

    agent.call("exec", cmd="sudo sleep 701", waitMs=0)
    job = agent.call("exec", cmd=line, waitMs=0, timeoutMs=limit)["job"]
    if limit:
        assert agent.call("job_output", job=job, waitMs=30_000)["stopped"] == "timed out"
    else:
        eventually(sleeps)
        assert not agent.call("job_kill", job=job)["running"]
    eventually(lambda: not sleeps())
    assert "sleep 701 " in agent.run(PROCESSES).splitlines()


@pytest.mark.needs(realAccounts=True)
def test_a_user_with_no_home_runs_jobs_and_cannot_read_another_s(agent):
    agent.run("echo secret")
    ran = agent.call("exec", cmd="id -un; cat; ls /var/tmp/.e2b*1000", user="nobody", stdin="in")
    assert (ran["stdout"], ran["cwd"]) == ("nobody\nin", "/")
    assert "ermission denied" in ran["stderr"]
    assert agent.call("job_output", job=ran["job"])["stdout"] == ran["stdout"]


@pytest.mark.needs(workdir="/app", realAccounts=True)
def test_a_result_says_where_it_ran_and_is_read_after_that_has_gone(agent):
    assert "cwd" not in agent.call("exec", cmd="true", cwd="~")
    ran = agent.call("exec", cmd="pwd; sudo rmdir /app")
    assert (ran["stdout"], ran["cwd"]) == ("/app\n", "/app")
    assert agent.call("job_output", job=ran["job"]) == ran
    assert "no longer exists, so give a cwd" in agent.failure("exec", cmd="true")


def test_a_failure_to_start_says_why_and_what_to_do(agent):
    agent.run("mkdir -m 0 shut")
    shut = agent.failure("exec", cmd="true", cwd="shut")
    assert "permission denied: check that its user can enter" in shut
    long = agent.failure("exec", cmd="#" * 140_000)
    assert "too long, at 128 KiB or more: write that text to a file" in long
    assert max(len(shut), len(long)) < 300
