"""The MCP messages that the benchmark sends, and the two servers that get them."""

import json

from .clients import BIN, PEER, start
from .model import Contender
from .process import Process, WrongResultError, expect
from .stage import Route, Stage
from .workload import ENTRIES, FILE_SIZE, SANDBOX_ID, Json

VERSION = "2025-11-25"


def message(method: str, params: Json, **identity: int) -> str:
    return json.dumps({"jsonrpc": "2.0", **identity, "method": method, "params": params})


INITIALIZE = message(
    "initialize",
    {"protocolVersion": VERSION, "capabilities": {}, "clientInfo": {"name": "b", "version": "1"}},
    id=1,
)
INITIALIZED = message("notifications/initialized", {})
LIST_TOOLS = message("tools/list", {}, id=2)


def call(number: int) -> str:
    params = {"name": "list_files", "arguments": {"sandbox": SANDBOX_ID, "path": "/home/user"}}
    return message("tools/call", params, id=100 + number)


def result_of(reply: str) -> Json:
    try:
        return dict(json.loads(reply)["result"])
    except (ValueError, KeyError):
        raise WrongResultError(f"an MCP server answered {reply!r}") from None


def check_call(reply: str) -> None:
    items = result_of(reply).get("structuredContent", {}).get("items", [])
    expect(reply, [item["size"] for item in items], [FILE_SIZE] * ENTRIES)


def start_server(stage: Stage, route: Route, who: Contender, *flags: str) -> Process:
    return start(stage, route, who, [BIN / "e2b-mcp", *flags], [PEER / "mcp.mjs", *flags])


def greet(server: Process) -> None:
    server.send(INITIALIZE)
    result_of(server.receive())
    server.send(INITIALIZED)
