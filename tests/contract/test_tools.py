"""Each generated tool makes its operation's request, and shows the reply without its secrets."""

import json
from collections.abc import Iterator
from typing import Any

import jsonschema
import pytest

from contract.arrival import assert_arrived
from contract.cases import Case, with_every_field
from contract.messages import canonical, comparable
from contract.operations import CREDENTIALS, OPERATIONS, Operation
from contract.relay import Reply
from contract.replies import events_in, result_of
from contract.rig import Rig
from contract.scene import Scene
from contract.schemas import BYTES, Json, Schema, map_values
from contract.stock import SECRET
from support.driver import encoded, snake_case
from support.mcp import McpServer
from support.programs import pointed_at

WAIT_FOR_ENDLESS_STREAM_MS = 100


def tool_inputs(operation: Operation) -> Schema:
    inputs, parameters = operation.inputs, operation.parameters_in("query", "header")
    hidden = ["parts", *(one.key for one in parameters if not one.is_for_tools)]
    properties = {name: each for name, each in inputs["properties"].items() if name not in hidden}
    choices = [[name for name in group if name in properties] for group in inputs["choices"]]
    return inputs | {"properties": properties, "choices": choices}


WITH_TOOLS = [operation for operation in OPERATIONS if operation.binding.get("tool", True)]
CASES = [case for one in WITH_TOOLS for case in with_every_field(one, tool_inputs(one))]


@pytest.fixture(scope="module")
def server(rig: Rig) -> Iterator[McpServer]:
    variables = rig.stock.mock.variables | pointed_at(rig.relay.url) | CREDENTIALS
    with McpServer("--mode", "open", "--toolsets", "all", variables=variables) as running:
        running.initialize()
        yield running


@pytest.fixture(scope="module")
def listed(server: McpServer) -> dict[str, Json]:
    return server.tools()


def as_arguments(schema: Schema, value: Any) -> Any:
    """Our bytes are base64, which a tool has to be told beside them."""
    if "properties" not in schema:
        # A value of any type is written as JSON inside a string.
        return value if schema else json.dumps(value)
    properties = schema["properties"]
    arguments = {name: as_arguments(properties[name], member) for name, member in value.items()}
    has_bytes = any(properties[name] == BYTES for name in value)
    return arguments | {"encoding": "base64"} if has_bytes else arguments


def with_bytes_in_base64(value: Any) -> Any:
    """Undoes `encoding`. In a result, it stands beside bytes and no other text."""
    if isinstance(value, list):
        return list(map(with_bytes_in_base64, value))
    if not isinstance(value, dict):
        return value
    members = {name: with_bytes_in_base64(member) for name, member in value.items()}
    encoding = members.pop("encoding", None)
    assert encoding in (None, "utf8", "base64")
    for name in members.keys() & {"content", "stdout", "stderr", "pty"}:
        assert encoding, f"{name} has no encoding beside it"
        members[name] = encoded(members[name].encode()) if encoding == "utf8" else members[name]
    return members


def without_secrets(schema: Schema, value: Any) -> Any:
    if isinstance(value, list):
        return [without_secrets(schema.get("items", {}), item) for item in value]
    if not isinstance(value, dict):
        return value
    parts = {
        name: schema.get("properties", {}).get(name, map_values(schema) or {}) for name in value
    }
    return {
        name: without_secrets(part, value[name])
        for name, part in parts.items()
        if not part.get("secret")
    }


def assert_shows_reply(operation: Operation, result: Json, reply: Reply) -> None:
    schema, sent = operation.receives or {}, result_of(operation, reply)
    if operation.reply_media is None and not schema.get("properties"):
        assert result == {"ok": True}
    elif operation.rpc:
        assert canonical(operation.rpc.reply, result) == sent
    else:
        schema = {"properties": {"items": schema}} if "items" in schema else schema
        assert comparable(result) == comparable(without_secrets(schema, sent))


def assert_shows_events(operation: Operation, result: Json, reply: Reply, is_endless: bool) -> None:
    assert result.keys() == {"events", "finished"}
    assert result["finished"] is not is_endless
    shown, sent = result["events"], events_in(operation, reply)
    if operation.rpc:
        shown = [canonical(operation.rpc.reply, event) for event in shown]
    assert shown
    assert comparable(shown) == comparable(sent[: len(shown)] if is_endless else sent)


def assert_has_no_secret(result: Json, scene: Scene) -> None:
    """This asks nothing of bindings.yml, so it also finds a secret that is not marked there."""
    text = json.dumps(result)
    secrets = [SECRET, scene.stock.mock.variables["E2B_API_KEY"], *scene.access.values()]
    assert [secret for secret in secrets if secret in text] == []
    assert 'token"' not in text.replace('"nextToken"', "").lower()


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.operation.id}-{case.label}")
def test_tool(rig: Rig, server: McpServer, listed: dict, case: Case, scene: Scene) -> None:
    operation, name = case.operation, snake_case(case.operation.id)
    request = rig.request(case, scene)
    arguments = as_arguments(operation.inputs, request)
    if operation.streams_reply and scene.is_restless:
        arguments["waitMs"] = WAIT_FOR_ENDLESS_STREAM_MS
    jsonschema.Draft202012Validator(listed[name]["inputSchema"]).validate(arguments)

    exchange = rig.observe(lambda: server.call(name, **arguments))
    # Requests before its own are the server's search for a token. After an empty history, the
    # server checks that the sandbox exists.
    was_checked = operation.id.startswith(("sandboxes.getLogs", "sandboxes.getMetrics"))
    own = 0 if was_checked else -1
    assert_arrived(operation, request, exchange.records[own])
    result = with_bytes_in_base64(exchange.answer)
    if operation.streams_reply:
        assert_shows_events(operation, result, exchange.replies[-1], scene.is_restless)
    else:
        assert_shows_reply(operation, result, exchange.replies[own])
    assert_has_no_secret(exchange.answer, scene)


def test_an_operation_can_do_without_a_tool(listed: dict) -> None:
    lacking = [one.id for one in OPERATIONS if snake_case(one.id) not in listed]
    assert lacking == [one.id for one in OPERATIONS if one not in WITH_TOOLS]
