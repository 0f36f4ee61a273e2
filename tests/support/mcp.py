"""A bare MCP client over stdio, for either era."""

import contextlib
import itertools
import json
import queue
import subprocess
import threading
from collections.abc import Callable
from typing import Any

from support.programs import BUILD, environment

Json = dict[str, Any]

PATIENCE_SECONDS = 60
MODERN_META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}


class ToolError(Exception):
    pass


class McpServer(contextlib.AbstractContextManager):
    program = "e2b-mcp"

    def __init__(
        self, *flags: str, variables: dict[str, str] | None = None, modern: bool = False
    ) -> None:
        self.modern = modern
        self.process = subprocess.Popen(
            [BUILD / "bin" / self.program, *flags],
            env=environment(variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._ids = itertools.count(1)
        self._lines: queue.Queue[bytes] = queue.Queue()
        self.unclaimed: list[Any] = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __exit__(self, *_: object) -> None:
        self.process.stdin.close()
        try:
            assert self.process.wait(PATIENCE_SECONDS) == 0, "it crashed, or a sanitizer spoke"
        finally:
            self.process.kill()
            self._reader.join()
            self.process.stdout.close()

    def _read(self) -> None:
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(b"")

    def write(self, data: bytes) -> None:
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, message: Any) -> None:
        self.write(json.dumps(message).encode() + b"\n")

    def receive(self, wanted: Callable[[Any], bool] = lambda _: True) -> Any:
        while not (found := [each for each in self.unclaimed if wanted(each)]):
            line = self._lines.get(timeout=PATIENCE_SECONDS)
            assert line, "the server has gone"
            self.unclaimed.append(json.loads(line.decode()))
        self.unclaimed.remove(found[0])
        return found[0]

    def begin(self, method: str, **params: Any) -> int:
        if self.modern:
            params["_meta"] = MODERN_META | params.get("_meta", {})
        id_ = next(self._ids)
        self.send({"jsonrpc": "2.0", "id": id_, "method": method, "params": params})
        return id_

    def reply_to(self, id_: int | str) -> Json:
        return self.receive(lambda each: each.get("id") == id_ and "method" not in each)

    def request(self, method: str, **params: Any) -> Json:
        return self.reply_to(self.begin(method, **params))

    def notify(self, method: str, **params: Any) -> None:
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def initialize(self, version: str = "2025-11-25", **capabilities: Any) -> Json:
        client = {"name": "tests", "version": "0"}
        reply = self.request(
            "initialize", protocolVersion=version, capabilities=capabilities, clientInfo=client
        )
        self.notify("notifications/initialized")
        return reply["result"]

    def tools(self) -> dict[str, Json]:
        return {tool["name"]: tool for tool in self.request("tools/list")["result"]["tools"]}

    def begin_call(self, tool: str, /, **arguments: Any) -> int:
        return self.begin("tools/call", name=tool, arguments=arguments)

    def outcome_of(self, id_: int) -> Json:
        """The result object, with a `text` that came apart, or checked against its other form."""
        reply = self.reply_to(id_)
        assert "result" in reply, reply
        result = reply["result"]
        text = result["content"][0]["text"]
        if result.get("isError"):
            assert "structuredContent" not in result
            raise ToolError(text)
        if "structuredContent" not in result:
            _, second = result["content"]
            assert "text" not in json.loads(text)
            return json.loads(text) | {"text": second["text"]}
        assert json.loads(text) == result["structuredContent"]
        return result["structuredContent"]

    def call(self, tool: str, /, **arguments: Any) -> Json:
        return self.outcome_of(self.begin_call(tool, **arguments))

    def failure(self, tool: str, /, **arguments: Any) -> str:
        try:
            result = self.call(tool, **arguments)
        except ToolError as error:
            return str(error)
        raise AssertionError(f"{tool} succeeded: {result}")
