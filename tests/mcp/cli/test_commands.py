"""What e2b-mcp does for people: call, config and skill."""

import importlib
import json
import re
import shlex
import subprocess
import sys

import pytest
import yaml

from support.calls import operations_seen
from support.mcp import McpServer
from support.programs import BUILD, environment, pointed_at

PROGRAM = BUILD / "bin" / "e2b-mcp"
KEY = "e2b_" + "5a" * 20
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="
# Each client's section, and how it refers to a variable.
JSON_CLIENTS = {
    "claude-code": ("mcpServers", "${%s}"),
    "claude-desktop": ("mcpServers", "PASTE_%s_HERE"),
    "cursor": ("mcpServers", "${env:%s}"),
    "vscode": ("servers", "${env:%s}"),
    "gemini": ("mcpServers", "${%s}"),
    "gemini-cli": ("mcpServers", "${%s}"),
    "zed": ("context_servers", "PASTE_%s_HERE"),
    "mcporter": ("mcpServers", "${%s}"),
}


def run(*words, variables=None, stdin="", **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60} | options
    return subprocess.run(
        [PROGRAM, *words], env=environment(variables), input=stdin, text=True, **options
    )


def printed(*words, **options):
    ended = run(*words, **options)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


@pytest.fixture
def call(mock):
    def result_lines(tool, **arguments):
        output = printed("call", tool, json.dumps(arguments), variables=mock.variables)
        return [json.loads(line) for line in output.splitlines()]

    return result_lines


def test_separate_calls_share_a_sandbox_by_its_label(call):
    call("create_sandbox", label="from-a-shell")
    (result,) = call("exec", sandbox="from-a-shell", cmd="echo é; exit 3")
    assert (result["stdout"], result["exitCode"]) == ("é\n", 3)


def test_an_image_follows_the_result_on_a_line_of_its_own(call):
    sandbox = call("create_sandbox", label="with-a-picture")[0]["sandboxID"]
    call("write_file", sandbox=sandbox, path="dot.png", content=PNG, encoding="base64")
    _, image = call("read_file", sandbox=sandbox, path="dot.png")
    assert image == {"type": "image", "data": PNG, "mimeType": "image/png"}


def test_arguments_may_be_left_out_or_come_on_standard_input(mock, box):
    assert printed("call", "api.health", variables=mock.variables) == '{"value":"healthy"}\n'
    output = printed("call", "sandboxes_get", "-", stdin=json.dumps(box), variables=mock.variables)
    assert json.loads(output)["sandboxID"] == box["sandboxID"]


def test_a_call_is_held_to_the_mode_and_nobody_can_be_asked(mock):
    words = ("call", "sandboxes_kill", json.dumps({"sandboxID": mock.create().id}))
    refused = run(*words, variables=mock.variables)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "--allow sandboxes_kill" in refused.stderr
    assert "sandboxes.kill" not in operations_seen(mock)
    assert printed(*words, "--allow", "sandboxes_kill", variables=mock.variables) == '{"ok":true}\n'


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["call", "list_sandboxes"], 1, "E2B_API_KEY"),
        (["call", "exec", '{"sandbox":"a","command":"ls"}'], 1, "command"),
        (["call", "exec", "-", "--max-message-size=1"], 1, "--max-message-size"),
        (["call", "exce"], 2, "unknown tool: exce"),
        (["call", "exec", "{cmd: ls}"], 2, "the arguments: "),
        (["call", "exec", "[]"], 2, "an object as its arguments"),
        (["call", "exec", '{"cmd":', '"ls"}'], 2, "in quotes"),
        (["call"], 2, "TOOL is missing"),
        (["config"], 2, "mcporter is missing"),
        (["config", KEY], 2, "claude-code|claude-desktop"),
        (["config", "codex", "--http", "0"], 2, "does not take --http"),
        (["skill", KEY], 2, "one argument too many"),
    ],
)
def test_a_failure_is_explained_on_standard_error(words, status, cause):
    ended = run(*words, stdin="{}")
    assert (ended.returncode, ended.stdout) == (status, "")
    assert cause in ended.stderr
    assert KEY not in ended.stderr


def test_output_that_cannot_be_written_is_explained():
    with open("/dev/full", "w") as full:
        ended = run("skill", stdout=full)
    assert (ended.returncode, "cannot write to standard output" in ended.stderr) == (1, True)


@pytest.fixture
def config(tmp_path):
    """Gives an entry for a relative, awkwardly named root, and the `args` that are due."""
    root = tmp_path.resolve() / 'it\'s "é" \\'
    root.mkdir()

    def entry(client, **variables):
        variables = pointed_at("") | {"E2B_API_KEY": KEY} | variables
        flags = ("--mode=strict", "--root", root.name)
        text = printed("config", client, *flags, variables=variables, cwd=tmp_path)
        assert not any(value in text for value in variables.values() if value)
        own = ["--client", "gemini"] if client.startswith("gemini") else []
        return text, ["--mode", "strict", "--root", str(root), *own]

    return entry


@pytest.mark.parametrize("client", JSON_CLIENTS)
def test_an_entry_starts_this_program_with_these_flags_and_holds_no_key(config, client):
    section, reference = JSON_CLIENTS[client]
    text, args = config(client)
    entry = {
        **({"type": "stdio"} if client in ("cursor", "vscode") else {}),
        "command": str(PROGRAM.resolve()),
        "args": args,
        "env": {"E2B_API_KEY": reference % "E2B_API_KEY"},
    }
    assert json.loads(text) == {section: {"e2b-sandbox": entry}}


def test_the_entry_for_codex_is_toml(config):
    # Before Python 3.11, pytest itself depends on tomli.
    tomllib = importlib.import_module("tomllib" if sys.version_info >= (3, 11) else "tomli")
    text, args = config("codex", E2B_DOMAIN="own.test")
    entry = {
        "command": str(PROGRAM.resolve()),
        "args": args,
        "env_vars": ["E2B_API_KEY", "E2B_DOMAIN"],
    }
    assert tomllib.loads(text) == {"mcp_servers": {"e2b-sandbox": entry}}


@pytest.mark.parametrize("client", JSON_CLIENTS)
def test_an_entry_passes_on_the_variables_that_name_another_host(config, client):
    section, reference = JSON_CLIENTS[client]
    hosts = pointed_at("http://127.0.0.1:1") | {"E2B_DOMAIN": "own.test"}
    variables = json.loads(config(client, **hosts)[0])[section]["e2b-sandbox"]["env"]
    assert variables == {name: reference % name for name in ("E2B_API_KEY", *hosts)}


def test_the_skill_declares_what_it_needs_and_holds_no_key():
    text = printed("skill", variables={"E2B_API_KEY": KEY})
    opening, front, body = text.split("---\n", 2)
    declared = yaml.safe_load(front)
    assert (opening, declared["name"], KEY in text) == ("", "e2b-sandbox", False)
    assert 0 < len(declared["description"]) <= 1024 and len(body.splitlines()) < 500
    needs = declared["metadata"]["openclaw"]["requires"]
    assert needs == {"bins": ["e2b-mcp"], "env": ["E2B_API_KEY"]}


def arguments_in(schema, indent=""):
    schema = schema.get("items", schema)
    for name, member in schema.get("properties", {}).items():
        yield indent, name, "required" if name in schema.get("required", ()) else ""
        yield from arguments_in(member, indent + "  ")


@pytest.mark.parametrize("flags", [(), ("--toolsets", "all,lifecycle")])
def test_the_skill_teaches_each_listed_tool_with_its_arguments_at_every_depth(flags):
    sections = [each.split("\n", 1) for each in printed("skill", *flags).split("\n## ")[1:]]
    argument = re.compile(r"^( *)- `(\S+)` \((required)?", re.MULTILINE)
    with McpServer(*flags) as server:
        assert {name: argument.findall(text) for name, text in sections} == {
            name: list(arguments_in(tool["inputSchema"])) for name, tool in server.tools().items()
        }


def test_the_skill_repeats_its_flags_for_a_shell_and_omits_what_they_deny(tmp_path):
    root = tmp_path.resolve() / "it's $here"
    root.mkdir()
    flags = ["--root", str(root), "--deny", "kill"]
    text = printed("skill", *flags)
    example = shlex.split(text.split("```sh\n")[1].splitlines()[0])
    assert example[:-2] == ["e2b-mcp", *flags, "call"]
    assert ("\n## upload\n" in text, "\n## kill\n" in text) == (True, False)
