"""Entries for clients that run unattended, or that reach a hosted server."""

import importlib
import json
import shutil
import subprocess
import sys

import pytest

from support.agent import Agent, attempt
from support.programs import BUILD, environment

# Before Python 3.11, pytest itself depends on tomli.
tomllib = importlib.import_module("tomllib" if sys.version_info >= (3, 11) else "tomli")

URL = "https://mcp.example.com/mcp"
TOKEN = "a-token-that-stays-out"


def bearer(reference):
    return {"headers": {"Authorization": f"Bearer {reference % 'E2B_MCP_TOKEN'}"}}


HOSTED = {
    "claude-code": {"type": "http", "url": URL} | bearer("${%s}"),
    "cursor": {"url": URL} | bearer("${env:%s}"),
    "vscode": {"type": "http", "url": URL} | bearer("${env:%s}"),
    "codex": {"url": URL, "bearer_token_env_var": "E2B_MCP_TOKEN"},
    "gemini": {"httpUrl": URL} | bearer("${%s}"),
    "zed": {"url": URL} | bearer("PASTE_%s_HERE"),
    "mcporter": {"baseUrl": URL} | bearer("${%s}"),
}
TRUST = {"codex": {"default_tools_approval_mode": "approve"}, "gemini": {"trust": True}}


def run(*words):
    command = [BUILD / "bin" / "e2b-mcp", "config", *words]
    variables = environment({"E2B_MCP_TOKEN": TOKEN})
    return subprocess.run(command, env=variables, capture_output=True, text=True)


def config(client, *flags):
    """The server's entry, the whole file, and what was said."""
    ended = run(client, *flags)
    assert ended.returncode == 0, ended.stderr
    whole = (tomllib if client == "codex" else json).loads(ended.stdout)
    return next(iter(whole.values()))["e2b-sandbox"], whole, ended.stderr


@pytest.mark.parametrize("client", HOSTED)
def test_a_hosted_entry_has_the_clients_own_form(client):
    assert config(client, "--url", URL)[::2] == (HOSTED[client], "")
    entry, _, said = config(client, "--url", "https://mcp.example.com/", "--headless")
    assert (entry, "whoever hosts it" in said) == (HOSTED[client] | TRUST.get(client, {}), True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["cursor", "--url", URL, "--mode=read"], "--mode cannot go with --url"),
        (["cursor", "--root=.", "--url", URL], "--root cannot go with --url"),
        (["cursor", "--url", URL, "--max-wait-ms=1"], "--max-wait-ms cannot go"),
        (["cursor", "--url", "http://mcp.example.com/mcp"], "https://"),
        (["cursor", "--url", "mcp.example.com"], "https://"),
        (["cursor", "--url", f"https://me:{TOKEN}@mcp.example.com"], "E2B_MCP_TOKEN"),
        (["cursor", "--url", f"{URL}?token={TOKEN}"], "E2B_MCP_TOKEN"),
        (["claude-desktop", "--url", URL], "connector"),
    ],
)
def test_what_cannot_apply_to_a_hosted_server_is_refused(words, cause):
    ended = run(*words)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert (cause in ended.stderr, TOKEN in ended.stderr) == (True, False)


@pytest.mark.parametrize("client", [*HOSTED, "claude-desktop"])
def test_a_headless_entry_adds_only_what_it_owns_up_to(client):
    plain = config(client)[0]
    entry, whole, said = config(client, "--headless")
    assert entry == plain | {"args": [*plain["args"], "--mode", "open"]} | TRUST.get(client, {})
    assert "any of the team's sandboxes" in said
    assert ("--allowedTools mcp__e2b-sandbox" in said) == (client == "claude-code")
    if client == "zed":
        rules = whole["agent"]["tool_permissions"]["tools"]
        assert rules["mcp:e2b-sandbox:exec"] == {"default": "allow"}


@pytest.mark.parametrize(
    ("flags", "kills_strangers"),
    [((), True), (("--mode=cautious",), True), (("--mode=strict",), False)],
)
def test_a_headless_server_asks_nothing_and_keeps_the_limits_given(
    serve, mock, label, flags, kills_strangers
):
    server = serve(*config("codex", "--headless", "--deny=pause", *flags)[0]["args"], modern=True)

    def runs(tool, **arguments):
        tried = attempt(server, tool, arguments, {"action": "cancel"})
        assert tried.questions == []
        return tried.ran

    assert runs("create_sandbox", label=label) and not runs("pause", sandbox=label)
    assert runs("file_url", sandbox=label, path="a", direction="upload")
    assert runs("kill", sandbox=label)
    assert runs("kill", sandbox=mock.create().id) == kills_strangers


def test_gemini_can_write_a_file_and_nobodys_list_grows(serve, label):
    usual = list(serve().tools())
    by_flag, by_handshake = serve(*config("gemini")[0]["args"]), serve(http=True)
    client = {"name": "gemini-cli-mcp-client", "version": "0"}
    by_handshake.request(
        "initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client
    )
    for number, server in enumerate((by_flag, by_handshake)):
        renamed = [name.replace("write_file", "write_sandbox_file") for name in usual]
        assert list(server.tools()) == renamed != usual
        agent = Agent(server, label).create()
        agent.call("write_sandbox_file", path="a", content=str(number))
        assert agent.call("read_file", path="a")["content"] == str(number)
    denying = Agent(serve("--client=gemini", "--deny=write_file"), label)
    assert "--deny" in denying.failure("write_sandbox_file", path="a", content="")


def command_from(program, **variables):
    command = [program, "config", "cursor", "--mode=read"]
    printed = subprocess.check_output(command, env=environment(variables))
    entry = json.loads(printed)["mcpServers"]["e2b-sandbox"]
    return [entry["command"], *entry["args"]]


def test_under_npm_the_entry_is_npx():
    found = command_from(BUILD / "bin" / "e2b-mcp", E2B_MCP_NPM_PACKAGE="a-package")
    assert found == ["npx", "-y", "a-package", "--mode", "read"]


def test_under_homebrew_the_entry_outlasts_an_upgrade(tmp_path):
    version = tmp_path / "Cellar/e2b-c/1.0"
    (version / "bin").mkdir(parents=True)
    program = shutil.copy(BUILD / "bin" / "e2b-mcp", version / "bin")
    assert command_from(program)[0] == program
    (tmp_path / "opt").mkdir()
    (tmp_path / "opt/e2b-c").symlink_to(version)
    assert command_from(program)[0] == str(tmp_path / "opt/e2b-c/bin/e2b-mcp")
