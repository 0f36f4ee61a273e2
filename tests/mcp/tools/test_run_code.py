"""run_code's values, errors and limits."""

from support.agent import Agent

TEMPLATE = "code-interpreter-v1"


def test_outputs_values_displays_and_errors_each_have_their_place(serve, label):
    agent = Agent(serve(), label).create(template=TEMPLATE)
    code = "import sys; print('a'); print('b', file=sys.stderr); display('shown'); 6 * 7"
    assert agent.call("run_code", code=code) == {
        "stdout": "a\n",
        "stderr": "b\n",
        "value": "42",
        "displays": ["shown"],
    }
    error = agent.call("run_code", code="1 / 0")["error"]
    assert (error["name"], "\x1b" in error["traceback"]) == ("ZeroDivisionError", False)
    assert agent.call("run_code", code="echo $((1 + 1))", language="bash")["stdout"] == "2\n"

    long = agent.call("run_code", code="print('é' * 500_000, 'END'); 'é' * 500_000 + 'END'")
    for text in (long["stdout"], long["value"]):
        assert (len(text) < 9000, "bytes left out" in text, "END" in text) == (True, True, True)
        assert "\ufffd" not in text


def test_code_past_the_limit_is_interrupted_and_told_how_to_run_longer(serve, label):
    agent = Agent(serve(), label).create(template=TEMPLATE)
    agent.call("run_code", code="x = 1")
    hasty = Agent(serve("--max-wait-ms=1500"), label)
    failure = hasty.failure("run_code", code="print('begun', flush=True)\nwhile True: pass")
    assert ("run it with exec" in failure, "begun" in failure) == (True, True)
    assert agent.call("run_code", code="x")["value"] == "1"


def test_a_sandbox_with_no_interpreter_is_told_the_template(agent):
    assert TEMPLATE in agent.failure("run_code", code="1")


def test_a_private_sandbox_is_reached_with_its_traffic_token(server, mock):
    sandbox = mock.create(TEMPLATE, network={"allowPublicTraffic": False})
    assert server.call("run_code", sandbox=sandbox.id, code="1 + 1")["value"] == "2"
    assert "traffic token" in server.call("host", sandbox=sandbox.id, port=80)["note"]


def test_a_restart_clears_one_languages_variables(serve, label):
    agent = Agent(serve(), label).create(template=TEMPLATE)
    assert agent.call("run_code", code="x = 1", restart=True)["stdout"] == ""
    assert agent.call("run_code", restart=True, language="bash") == {"stdout": "", "stderr": ""}
    assert agent.call("run_code", code="x")["value"] == "1"
    assert agent.call("run_code", code="x", restart=True)["error"]["name"] == "NameError"
    assert "language must be one of" in agent.failure("run_code", restart=True, language="py")
    assert "code is required" in agent.failure("run_code", restart=False)
    denying = Agent(serve("--deny=interpreter_restart_context"), label)
    assert "--deny" in denying.failure("run_code", restart=True)
