"""MCP's official TypeScript clients, one of each era, against e2b-mcp and the mock."""

import json
import subprocess
from pathlib import Path

import pytest

from support.mcp import McpServer
from support.programs import BUILD, environment

HERE = Path(__file__).parent


# The legacy client does not tell its version, and knows no modern one.
@pytest.mark.parametrize(("era", "version"), [("legacy", None), ("modern", "2026-07-28")])
def test_a_client_lists_the_tools_and_runs_the_demo(mock, era, version):
    assert (HERE / "node_modules").is_dir(), f"run `npm ci` in {HERE} first"
    command = ["node", HERE / "demo.mjs", era, BUILD / "bin" / "e2b-mcp"]
    printed = subprocess.check_output(command, env=environment(mock.variables), timeout=120)
    seen = json.loads(printed)
    assert (seen["version"], seen["complaints"]) == (version, [])
    with McpServer() as server:
        assert seen["tools"] == list(server.tools())

    results = seen["results"]
    assert [name for name, result in results.items() if result.get("isError")] == ["sandboxes_get"]
    events = [each["event"] for each in results["process_start"]["structuredContent"]["events"]]
    assert {"data": {"stdout": "6 x 7 = 42\n", "encoding": "utf8"}} in events
    assert events[-1]["end"]["exited"] is True
    assert results["files_download"]["structuredContent"]["content"] == "6 x 7 = 42\n"
    assert "HTTP 404" in results["sandboxes_get"]["content"][0]["text"]
