"""Interactive jobs, `until` and `maxOutput`. The cases share a server and a sandbox."""

import secrets
from collections.abc import Iterator

import pytest

from mock_harness import Mock, eventually
from support.agent import Agent
from support.calls import forget_requests
from support.mcp import Json, McpServer

LONG = {"waitMs": 40_000}
WAYS = pytest.mark.parametrize("way", ["interactive", "tty"])
DEBUGGEE = "def half(n):\n    return n // 2\n\nprint('got', half(84))\n"


@pytest.fixture(scope="module")
def lab(lasting_mock: Mock) -> Iterator[Agent]:
    with McpServer(variables=lasting_mock.variables) as server:
        yield Agent(server, f"talk-{secrets.token_hex(4)}").create()


class Talk:
    def __init__(self, agent: Agent, cmd: str, **arguments: object) -> None:
        self.agent = agent
        self.first = agent.call("exec", cmd=cmd, **arguments)
        self.job = self.first["job"]

    def say(self, text: str | None = None, **arguments: object) -> Json:
        return self.agent.call("job_input", job=self.job, text=text, **arguments)

    def refusal(self, **arguments: object) -> str:
        return self.agent.failure("job_input", job=self.job, **arguments)


def gate(name: str) -> str:
    return f"until [ -e {name} ]; do sleep 0.02; done"


def test_a_python_prompt_takes_one_call_and_one_process_for_each_exchange(lab, mock):
    python = Talk(lab, "python3 -qi", interactive=True)
    assert (python.first["stderr"], python.first["running"]) == (">>> ", True)
    forget_requests(mock)
    answer = python.say("6 * 7\n")
    assert (answer["stdout"], answer["stderr"]) == ("42\n", ">>> ")
    assert len(mock.get("/_mock/requests", operation="process.*")) == 1
    ended = python.say("print('bye')\n", eof=True, **LONG)
    assert (ended["stdout"], ended["exitCode"]) == ("bye\n", 0)
    assert "has ended, with exit code 0" in python.refusal(text="1\n")
    assert python.say()["stdout"] == ""


def test_a_question_on_a_terminal_is_answered(lab):
    script = (
        "[ -t 0 ] && read -p 'Sure? [y/n] ' a </dev/tty; echo \"got $a $GIT_PAGER\" >&2; exit 4"
    )
    question = Talk(lab, script, tty=True)
    assert question.first["stdout"] == "Sure? [y/n] "
    ended = question.say("y\n", **LONG)
    assert (ended["stdout"], ended["stderr"], ended["exitCode"]) == ("y\ngot y cat\n", "", 4)


def test_pdb_is_driven_through_a_breakpoint_across_a_restart_of_the_server(lab, serve):
    lab.call("write_file", path="half.py", content=DEBUGGEE)
    prompt = {"until": r"\(Pdb\) $"}
    first = Agent(serve(), lab.label)
    pdb = Talk(first, "python3 -m pdb half.py", tty=True, **prompt)
    assert "Breakpoint 1" in pdb.say("break half\n", **prompt)["stdout"]
    first.server.process.stdin.close()
    first.server.process.wait()

    pdb.agent = Agent(serve(), lab.label)
    stopped = pdb.say("continue\n", **prompt)["stdout"]
    assert stopped.startswith("continue\n> ") and stopped.endswith("-> return n // 2\n(Pdb) ")
    assert pdb.say("p n\n", **prompt)["stdout"] == "p n\n84\n(Pdb) "
    assert "\ngot 42\n" in pdb.say("continue\n", **prompt)["stdout"]
    long = "p len('" + "x" * 300 + "')\n"
    assert pdb.say(long, **prompt)["stdout"] == long + "300\n(Pdb) "
    assert pdb.say(eof=True, **LONG)["running"] is False


def test_gdb_gets_its_prompt_back_with_an_interrupt(lab):
    gdb = Talk(lab, "gdb -q -nx --args /bin/sh -c 'echo up; read x'", tty=True, until=r"\(gdb\) ")
    assert gdb.say("run\n", until="^up$")["matched"]
    assert "SIGINT" in gdb.say(signal="INT", until=r"\(gdb\) $")["stdout"]
    assert gdb.say("print 6 * 7\n")["stdout"] == "print 6 * 7\n$1 = 42\n(gdb) "
    assert lab.call("job_kill", job=gdb.job)["stopped"] == "killed"


@WAYS
def test_what_was_printed_between_calls_comes_once_and_does_not_satisfy_until(lab, way):
    script = rf"printf 'a\xc3'; {gate(way)}; printf '\xa9 DONE\n'; read a; read b; echo DONE$b; cat"
    talk = Talk(lab, script, until="a", **{way: True})
    assert talk.first["stdout"] == "a"
    lab.call("write_file", path=way, content="")
    eventually(lambda: "DONE" in lab.call("job_output", job=talk.job)["stdout"])
    echo = way == "tty"
    late = talk.say("1\n", until="DONE", waitMs=200)
    assert (late["stdout"], late["matched"]) == ("é DONE\n" + "1\n" * echo, False)
    new = talk.say("2\n", until=r"^DONE\d$")
    assert (new["stdout"], new["matched"]) == ("2\n" * echo + "DONE2\n", True)
    assert talk.say(signal="SIGINT", **LONG)["exitCode"] == 130


@pytest.mark.parametrize("until", [None, "^1:a$"])
def test_input_is_delivered_once_and_its_answer_kept_when_streams_break(lab, mock, until):
    talk = Talk(lab, "while read line; do echo $((++n)):$line; done", interactive=True)
    mock.fault(operation="process.start", action="break", afterEffect=True)
    mock.fault(operation="process.start", action="reset", afterFrames=2)
    assert talk.say("a\n", until=until)["stdout"] == "1:a\n"
    assert talk.say("b\n", eof=True, **LONG)["stdout"] == "2:b\n"


def test_a_cancelled_call_leaves_its_output_for_the_next(lab):
    talk = Talk(lab, "cat", interactive=True)
    arguments = {"sandbox": lab.label, "job": talk.job, "text": "kept\n", "until": "never"}
    id_ = lab.server.begin("tools/call", name="job_input", arguments=arguments)
    eventually(lambda: lab.call("job_output", job=talk.job)["stdout"])
    cancel = {"method": "notifications/cancelled", "params": {"requestId": id_}}
    lab.server.send({"jsonrpc": "2.0", **cancel})
    assert talk.say(eof=True, **LONG)["stdout"] == "kept\n"


@WAYS
def test_a_large_paste_of_long_lines_waits_for_a_job_that_does_not_read(lab, way):
    paste = "é" * 10_000 + "\n" + "a short line\n" * 10_000 + "x" * 5000
    talk = Talk(lab, f"{gate(way + '.go')}; cat >{way}.got", waitMs=0, **{way: True})
    assert talk.say(paste, eof=True, waitMs=0)["running"]
    lab.call("write_file", path=way + ".go", content="")
    assert talk.say(**LONG)["exitCode"] == 0
    assert lab.call("read_file", path=way + ".got", limit=200_000)["content"] == paste


def test_a_terminal_shows_the_last_state_of_a_bar_and_pages_the_rest(lab):
    bar = r"for i in $(seq 3000); do printf '\r\e[K\e[1m%d%%\e[0m' $i; done; printf '\na\tb\n'"
    assert lab.run(bar, tty=True, **LONG) == "3000%\na\tb\n"
    page = lab.call("exec", cmd=r"printf '\e[31mé%d\e[0m\n' $(seq 3000)", tty=True, **LONG)
    assert page["stdout"].endswith("\né3000\n") and len(page["stdout"].encode()) < 8100
    text = ""
    while "stdoutNext" in page:
        text += page["stdout"].partition("\n[... ")[0]
        page = lab.call("job_output", job=page["job"], stdoutOffset=page["stdoutNext"])
    assert text + page["stdout"] == "".join(f"é{i}\n" for i in range(1, 3001))


def test_until_answers_when_a_server_is_ready_and_the_job_goes_on(lab):
    cmd = "python3 -c 'import time; time.sleep(0.2); print(\"READY on 80\"); time.sleep(300)'"
    server = Talk(lab, cmd, until=r"\bREADY on \d+$")
    assert [server.first[key] for key in ("stdout", "matched", "running")] == [
        "READY on 80\n",
        True,
        True,
    ]
    assert lab.call("job_output", job=server.job, until="(?i)ready")["matched"]
    later = {"stdoutOffset": server.first["stdoutNext"], "waitMs": 0}
    assert not lab.call("job_output", job=server.job, until="READY", **later)["matched"]
    assert "not started as interactive" in server.refusal(text="x")
    assert "KeyboardInterrupt" in server.say(signal="INT", **LONG)["stderr"]
    ended = lab.call("exec", cmd="echo no; exit 2", until="yes")
    assert (ended["matched"], ended["exitCode"]) == (False, 2)


def test_a_pattern_that_would_backtrack_for_ever_is_simply_not_matched(lab):
    ran = lab.call("exec", cmd="printf 'a%.0s' $(seq 20000)", until="(a*)*(a|aa){90}b")
    assert (ran["matched"], ran["exitCode"], ran["stdoutSize"]) == (False, 0, 20000)


def test_bad_arguments_are_named_before_anything_runs(lab, mock):
    talk = Talk(lab, "cat; sleep 300", interactive=True, waitMs=0)
    forget_requests(mock)
    assert "until: bad regular expression" in lab.failure("exec", cmd="true", until="(Pdb")
    assert "until" in talk.refusal(text="x", until="(?=x)")
    assert "signal must be" in talk.refusal(signal="INT; id")
    assert "until needs a job" in lab.failure("job_output", until="x")
    assert "maxOutput" in talk.refusal(maxOutput=0)
    assert mock.get("/_mock/requests", operation="process.*") == []
    talk.say(eof=True, waitMs=0)
    assert "input closed" in talk.refusal(text="x")


def test_max_output_gives_a_whole_test_run_within_the_servers_limit(lab, serve):
    cmd, whole = "seq 2600", "".join(f"{i}\n" for i in range(1, 2601))
    ran = lab.call("exec", cmd=cmd, maxOutput=12_000)
    assert ran["stdout"] == whole
    capped = Agent(serve("--max-output=4096"), lab.label)
    cut = capped.call("job_output", job=ran["job"], maxOutput=12_000)
    assert cut["stdoutOmitted"] == len(whole) - 4096


@pytest.mark.parametrize(
    "flag", ["--mode=read", "--deny=exec", "--deny=process.sendInput", "--deny=job_kill"]
)
def test_input_is_policed_as_a_command_is(lab, serve, mock, flag):
    limited = Agent(serve(flag), lab.label)
    refusal = limited.failure("job_input", job="j1", text="x", signal="INT")
    assert flag.partition("=")[0][2:] in refusal, refusal
    assert mock.get("/_mock/requests", operation="process.*") == []
    if flag == "--deny=process.sendInput":
        assert limited.run("echo still") == "still\n"
