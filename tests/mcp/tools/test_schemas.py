"""Tool definitions that every known client accepts, and messages that MCP's schemas accept."""

import json
import re

import jsonschema
import pytest

from support.driver import snake_case
from support.mcp import MODERN_META, McpServer
from support.programs import REFERENCE
from support.specs import bindings, task_tools

# No unions, references, const, format, nullable or additionalProperties: some client rejects each.
KEYWORDS = {"type", "description", "properties", "required", "items", "enum"}
TYPES = ("object", "array", "string", "integer", "number", "boolean")
HINTS = {"readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"}
READING_TASKS = {
    *(
        "list_sandboxes",
        "get_info",
        "job_output",
        "read_file",
        "screenshot",
        "search_files",
        "diff",
        "list_files",
        "host",
        "api_search",
    )
}
HARMLESS_TASKS = {"create_sandbox", "pause", "set_timeout", "snapshot"}


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """Every tool but the aliases."""
    with McpServer("--toolsets=all", f"--root={tmp_path_factory.mktemp('root')}") as server:
        return server.request("tools/list")["result"]["tools"]


def check_node(node, place):
    assert node.keys() <= KEYWORDS, place
    assert node["type"] in TYPES, place
    assert isinstance(node.get("description", ""), str), place
    assert ("items" in node) == (node["type"] == "array"), place
    assert ("properties" in node) == (node["type"] == "object"), place
    assert set(node.get("required", [])) <= node.get("properties", {}).keys(), place
    assert "enum" not in node or (node["type"] == "string" and node["enum"]), place
    if "items" in node:
        check_node(node["items"], f"{place}[]")
    for name, child in node.get("properties", {}).items():
        assert re.fullmatch(r"[a-zA-Z0-9_.-]{1,64}", name), place
        check_node(child, f"{place}.{name}")


def test_there_is_one_tool_for_each_task_and_each_operation_but_the_client_stream(tools):
    ids = [each["id"] for each in bindings() if each["id"] != "process.streamInput"]
    assert sorted(tool["name"] for tool in tools) == sorted([*task_tools(), *map(snake_case, ids)])


def test_names_and_descriptions_fit_every_client(tools):
    for tool in tools:
        assert re.fullmatch(r"[a-z][a-z0-9_]{0,39}", tool["name"])
        assert "__" not in tool["name"]
        assert tool["title"] and 0 < len(tool["description"]) <= 4096, tool["name"]
        assert "outputSchema" not in tool


def test_input_schemas_fit_every_client(tools):
    for tool in tools:
        schema = tool["inputSchema"]
        assert schema["type"] == "object"
        assert len(json.dumps(schema)) <= 16384, tool["name"]
        check_node(schema, tool["name"])
        for name, argument in schema["properties"].items():
            assert argument.get("description"), f"{tool['name']}.{name}"


def test_all_four_hints_are_set_and_follow_the_risk(tools):
    risks = {snake_case(each["id"]): each["risk"] for each in bindings()}
    for tool in tools:
        name, hints = tool["name"], tool["annotations"]
        assert {hint for hint, value in hints.items() if isinstance(value, bool)} == HINTS
        if name in task_tools():
            assert hints["readOnlyHint"] == (name in READING_TASKS), name
            assert hints["destructiveHint"] == (name not in READING_TASKS | HARMLESS_TASKS), name
        else:
            assert hints["readOnlyHint"] == (risks[name] == "read"), name
            assert hints["destructiveHint"] == (risks[name] == "destructive"), name


def checker(version):
    path = REFERENCE / "mcp-schema" / f"{version}.json"
    if not path.exists():
        pytest.skip(f"MCP's JSON Schema is not at {path}")
    definitions = json.loads(path.read_text())["$defs"]

    def check(message, name):
        schema = {"$defs": definitions, "$ref": f"#/$defs/{name}"}
        jsonschema.Draft202012Validator(schema).validate(message)

    return check


@pytest.mark.parametrize("version", ["2025-11-25", "2026-07-28"])
def test_messages_of_both_eras_follow_the_schema(serve, version):
    check = checker(version)
    server = serve(modern=version == "2026-07-28")
    for method, params, name in [
        ("tools/list", {}, "ListToolsResult"),
        ("tools/call", {"name": "api_health"}, "CallToolResult"),
        ("tools/call", {"name": "sandboxes_get"}, "CallToolResult"),
        ("tools/call", {"name": "sandboxes_kill"}, "CallToolResult"),
    ]:
        reply = server.request(method, **params)
        check(reply, "JSONRPCResultResponse")
        check(reply["result"], name)
    check(server.request("unknown"), "JSONRPCErrorResponse")
    server.write(b"?\n")
    check(server.receive(), "JSONRPCErrorResponse")


def test_the_handshake_follows_the_schema(server):
    checker("2025-11-25")(server.initialize(), "InitializeResult")


def test_messages_of_the_modern_era_alone_follow_the_schema(server):
    check = checker("2026-07-28")
    check(server.request("server/discover", _meta=MODERN_META)["result"], "DiscoverResult")
    ended = server.request("subscriptions/listen", notifications={}, _meta=MODERN_META)
    check(ended["result"], "SubscriptionsListenResult")
    check(server.receive(), "SubscriptionsAcknowledgedNotification")
    future = MODERN_META | {"io.modelcontextprotocol/protocolVersion": "2099-01-01"}
    check(server.request("tools/list", _meta=future), "UnsupportedProtocolVersionError")
