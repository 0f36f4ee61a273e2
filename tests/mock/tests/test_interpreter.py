"""The code interpreter."""

import base64
import http.client
import json
import shutil
from collections.abc import Iterator

import pytest

from mock_harness import Answer, Mock, Sandbox

PORT = 49999
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs node on the PATH")


class Interpreter:
    def __init__(self, sandbox: Sandbox) -> None:
        self._mock = sandbox.mock
        self._headers = sandbox.headers(PORT)

    def send(self, method: str, path: str, body: dict | None = None) -> Answer:
        return self._mock.send(method, path, body, self._headers)

    def begin(self, code: str, **fields: object) -> http.client.HTTPResponse:
        return self._mock.open("POST", "/execute", {"code": code, **fields}, self._headers)

    def run(self, code: str, **fields: object) -> list[dict]:
        """Returns the lines between the first and the last, which never vary."""
        with self.begin(code, **fields) as response:
            first, *lines, last = map(json.loads, response)
        assert (first["type"], last["type"]) == ("number_of_executions", "end_of_execution")
        return [line for line in lines if line["type"] != "keepalive"]

    def text(self, code: str, **fields: object) -> str:
        return "".join(line.get("text", "") for line in self.run(code, **fields)).strip()


@pytest.fixture(scope="module")
def interpreter(module_mock: Mock) -> Iterator[Interpreter]:
    yield Interpreter(module_mock.create("code-interpreter-v1", timeout=3600, envVars={"A": "box"}))
    assert [text for text in module_mock.violations() if text.startswith("reply")] == []


def await_output(response: http.client.HTTPResponse) -> None:
    assert any(json.loads(line)["type"] == "stdout" for line in response)


def test_output_displays_and_the_value_come_in_order(interpreter: Interpreter) -> None:
    code = "import os, IPython.display as d; print('a'); os.system('echo b >&2')\n"
    a, b, html, value = interpreter.run(code + "d.display(d.HTML('<p>')); {'k': [1]}")
    # A child writes through a pipe and the cell does not, so either may arrive first.
    assert {one["type"]: one["text"] for one in (a, b)} == {"stdout": "a\n", "stderr": "b\n"}
    assert (html["html"], html["is_main_result"]) == ("<p>", False)
    assert (value["json"], value["is_main_result"]) == ({"k": [1]}, True)


@pytest.mark.parametrize(("code", "name"), [("1/0", "ZeroDivisionError"), ("1 +", "SyntaxError")])
def test_an_exception_is_data(interpreter: Interpreter, code: str, name: str) -> None:
    [error] = interpreter.run(code)
    assert (error["type"], error["name"]) == ("error", name)
    assert name in error["traceback"]


def test_a_long_line_stays_whole(interpreter: Interpreter) -> None:
    [line] = interpreter.run("print('\\u2028' + 'é' * 3_000_000)")
    assert line["text"] == "\u2028" + "é" * 3_000_000 + "\n"


def test_a_plot_comes_as_png(interpreter: Interpreter) -> None:
    lines = interpreter.run("import matplotlib.pyplot as plt; plt.plot([1, 2]); plt.show()")
    [png] = [line["png"] for line in lines if "png" in line]
    assert base64.b64decode(png).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "import os; os.environ['A']"),
        ("Bash", "echo $A"),
        pytest.param("js", "process.env.A", marks=needs_node),
    ],
)
def test_variables_last_for_one_run(interpreter: Interpreter, language: str, code: str) -> None:
    assert interpreter.text(code, language=language, env_vars={"A": "it's"}) == "it's"
    assert interpreter.text(code, language=language) == "box"


@pytest.mark.parametrize(
    ("language", "endless", "recall"),
    [
        ("python", "x = 1; print()\nwhile True: pass", "x"),
        ("bash", "x=1; echo; while :; do sleep 100; done", "echo $x"),
        pytest.param("javascript", "let x = 1; console.log(); for (;;);", "x", marks=needs_node),
    ],
)
def test_hanging_up_interrupts_and_keeps_the_state(
    interpreter: Interpreter, language: str, endless: str, recall: str
) -> None:
    with interpreter.begin(endless, language=language) as response:
        await_output(response)
    assert interpreter.text(recall, language=language) == "1"


def test_the_life_of_a_context(interpreter: Interpreter) -> None:
    context = interpreter.send("POST", "/contexts", {"language": "bash", "cwd": "/tmp"}).json
    path, inside = f"/contexts/{context['id']}", {"context_id": context["id"]}
    assert context in interpreter.send("GET", "/contexts").json
    assert interpreter.text("y=2; basename $PWD", **inside) == "tmp"
    with interpreter.begin("echo; sleep 100", **inside) as response:
        await_output(response)
        interpreter.send("POST", f"{path}/restart").expect(200)
        assert "ContextRestarting" in [json.loads(line).get("name") for line in response]
    assert interpreter.text("echo ${y-gone}", **inside) == "gone"
    assert interpreter.run("exit", **inside)[0]["name"] == "UnexpectedEndOfExecution"
    interpreter.send("DELETE", path).expect(200)
    assert interpreter.send("POST", "/execute", {"code": "", **inside}).status == 404


def test_silence_draws_keepalives(module_mock: Mock, interpreter: Interpreter) -> None:
    with interpreter.begin("echo; sleep 100", language="bash") as response:
        await_output(response)
        module_mock.advance(6)
        assert json.loads(response.readline()) == {"type": "keepalive"}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({}, 422),
        ({"code": "", "language": "python", "context_id": "c"}, 400),
        ({"code": "", "language": "cobol"}, 500),
    ],
)
def test_refused_runs(interpreter: Interpreter, body: dict, status: int) -> None:
    assert interpreter.send("POST", "/execute", body).status == status


def test_only_its_template_has_the_interpreter(module_mock: Mock, interpreter: Interpreter) -> None:
    assert interpreter.send("GET", "/health").json == "OK"
    assert Interpreter(module_mock.create()).send("GET", "/health").expect(502)["port"] == PORT
