"""exec, job_output and job_kill."""

import secrets

import pytest

from mock_harness import eventually, peak_memory_mib, processes_with
from support.agent import Agent
from support.calls import seconds_left

WAIT = {"waitMs": 30_000}


def test_a_failure_is_a_result_with_both_outputs(agent):
    ran = agent.call("exec", cmd="echo out; echo err >&2; exit 3")
    del ran["job"]
    assert ran == {"running": False, "exitCode": 3, "stdout": "out\n", "stderr": "err\n"}


def test_a_directory_variables_and_input_are_only_data(agent):
    odd = "it's $HOME `x` é"
    agent.call("write_file", path=f"{odd}/here", content="")
    printed = agent.run('ls; echo "$A"; cat', cwd=odd, envs={"A": odd}, stdin=odd + "\0.")
    assert printed == f"here\n{odd}\n{odd}\0."


def test_a_job_outlasts_the_wait_the_server_and_envds_memory(serve, agent, mock, label):
    script = "echo a; until [ -e go ]; do sleep 0.05; done; echo b; exit 7"
    begun = agent.call("exec", cmd=script, waitMs=500)
    assert (begun["running"], "exitCode" in begun) == (True, False)
    eventually(lambda: agent.call("job_output", job=begun["job"])["stdout"] == "a\n")
    agent.server.process.stdin.close()
    agent.server.process.wait()

    later = Agent(serve(), label)
    later.call("write_file", path="go", content="")
    eventually(lambda: not later.call("job_output")["items"][0]["running"])
    mock.advance(31)
    ended = later.call("job_output", job=begun["job"], stdoutOffset=2)
    assert (ended["stdout"], ended["exitCode"]) == ("b\n", 7)
    (listed,) = later.call("job_output")["items"]
    assert (listed["job"], listed["cmd"], listed["exitCode"]) == (begun["job"], script, 7)


@pytest.mark.parametrize("way", ["killed", "timed out"])
def test_no_child_survives_a_kill_or_a_timeout(agent, way):
    mark = f"301.{secrets.randbelow(10**9)}"
    script = f"t={mark[:4]}; sleep ${{t}}{mark[4:]} & sleep ${{t}}{mark[4:]} & wait"
    limit = 3000 if way == "timed out" else None
    job = agent.call("exec", cmd=script, waitMs=0, timeoutMs=limit)["job"]
    eventually(lambda: len(processes_with(mark)) == 2)
    ended = agent.call("job_output" if limit else "job_kill", job=job, **(WAIT if limit else {}))
    assert (ended["running"], ended["stopped"]) == (False, way)
    eventually(lambda: processes_with(mark) == [])


def test_a_child_left_behind_does_not_hold_the_result_back(agent):
    assert agent.run("sleep 300 & echo hi") == "hi\n"


def test_a_split_character_comes_whole_and_other_bytes_as_valid_json(agent):
    script = r"printf 'a\xf0\x9f'; until [ -e go ]; do sleep 0.05; done; printf '\x98\x80\xff'"
    job = agent.call("exec", cmd=script, waitMs=0)["job"]
    half = eventually(lambda: (seen := agent.call("job_output", job=job))["stdout"] and seen)
    assert (half["stdout"], half["stdoutNext"]) == ("a", 1)
    agent.call("write_file", path="go", content="")
    assert agent.call("job_output", job=job, stdoutOffset=1, **WAIT)["stdout"] == "😀\ufffd"


def test_more_than_is_kept_gives_its_head_its_tail_and_the_count_left_out(agent):
    agent.run("true")
    before = peak_memory_mib(agent.server.process.pid)
    ran = agent.call("exec", cmd="yes | head -c 40000000; echo END")
    head, note, tail = ran["stdout"].partition(
        f"\n[... {ran['stdoutOmitted']} bytes left out ...]\n"
    )
    assert (head[:4], bool(note), tail[-6:]) == ("y\ny\n", True, "y\nEND\n")
    assert len(head) + ran["stdoutOmitted"] + len(tail) == ran["stdoutSize"] == 40_000_004
    assert peak_memory_mib(agent.server.process.pid) < before + 8


def test_paging_gives_every_character_once(agent):
    page = agent.call("exec", cmd="for i in $(seq 6000); do echo é$i; done")
    text = ""
    while "stdoutNext" in page:
        text += page["stdout"].partition("\n[... ")[0]
        page = agent.call("job_output", job=page["job"], stdoutOffset=page["stdoutNext"])
    assert text + page["stdout"] == "".join(f"é{i}\n" for i in range(1, 6001))


def test_a_sandbox_is_kept_up_for_a_jobs_timeout_and_never_cut_short(agent, mock):
    for timeout_ms in (2_000_000, 1000):
        agent.call("exec", cmd="true", timeoutMs=timeout_ms)
        assert seconds_left(mock, agent.id) > 1990


def test_no_wait_is_longer_than_the_servers_and_a_long_one_sends_progress(serve, agent, label):
    server = serve("--max-wait-ms=2500")
    arguments = {"sandbox": label, "cmd": "sleep 300", "waitMs": 200_000}
    id_ = server.begin("tools/call", name="exec", arguments=arguments, _meta={"progressToken": 5})
    assert server.receive()["params"]["progressToken"] == 5
    assert server.outcome_of(id_)["running"]


def test_what_is_missing_is_named(agent):
    assert "nowhere" in agent.failure("exec", cmd="true", cwd="nowhere")
    assert "job" in agent.failure("job_output", job="../../etc")
    assert agent.call("job_output") == {"items": []}
