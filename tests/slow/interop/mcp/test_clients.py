"""MCP's official TypeScript clients, one of each era, against e2b-mcp and the mock."""

import itertools
import json

import pytest

from support.calls import operations_seen
from support.mcp import McpServer
from support.mcp_http import McpHttpServer
from support.programs import BUILD

# The legacy client does not tell its version, and knows no modern one.
VERSIONS = {"legacy": None, "modern": "2026-07-28"}


@pytest.fixture(params=itertools.product(VERSIONS, ("stdio", "http")), ids="-".join)
def play(request, mock, node):
    era, transport = request.param

    def run(scenario, *flags):
        if transport == "stdio":
            printed = node("play.mjs", scenario, era, BUILD / "bin" / "e2b-mcp", *flags)
        else:
            with McpHttpServer(*flags, variables=mock.variables) as server:
                printed = node("play.mjs", scenario, era, server.url)
        seen = json.loads(printed)
        assert (seen["version"], seen["complaints"]) == (VERSIONS[era], [])
        with McpServer(*flags) as server:
            assert seen["tools"] == list(server.tools())
        return seen["results"], seen["questions"]

    return run


def failures(results):
    return {
        name: each["content"][0]["text"] for name, each in results.items() if each.get("isError")
    }


def test_the_generated_tools_take_a_sandbox_through_its_life(play):
    results, questions = play("generated", "--toolsets", "all", "--mode", "open")
    assert (list(failures(results)), questions) == (["sandboxes_get"], [])
    events = [each["event"] for each in results["process_start"]["structuredContent"]["events"]]
    assert {"data": {"stdout": "6 x 7 = 42\n", "encoding": "utf8"}} in events
    assert events[-1]["end"]["exited"] is True
    assert results["files_download"]["structuredContent"]["content"] == "6 x 7 = 42\n"
    assert "HTTP 404" in failures(results)["sandboxes_get"]


def test_the_default_tools_do_a_job_and_ask_before_a_kill(play, mock):
    results, questions = play("agent")
    assert list(failures(results)) == ["declined", "gone"]
    assert results["exec"]["structuredContent"]["stdout"] == "6 x 7 = 42\n"
    assert results["read_file"]["structuredContent"]["content"] == "6 x 7 = 42\n"

    sandbox_id = results["create_sandbox"]["structuredContent"]["sandboxID"]
    assert ["sandboxes.kill" in each and sandbox_id in each for each in questions] == [True, True]
    assert "did not approve" in failures(results)["declined"]
    assert operations_seen(mock).count("sandboxes.kill") == 1
