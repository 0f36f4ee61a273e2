"""What a model and its user do with an MCP server: work in one sandbox, and answer questions."""

from dataclasses import dataclass
from typing import Any

from support.mcp import Json, McpServer

YES = {"action": "accept", "content": {"confirm": True}}
CAN_BE_ASKED = {"io.modelcontextprotocol/clientCapabilities": {"elicitation": {}}}


class Agent:
    def __init__(self, server: McpServer, label: str) -> None:
        self.server = server
        self.label = label
        self.id = ""

    def create(self, **arguments: Any) -> "Agent":
        self.id = self.server.call("create_sandbox", label=self.label, **arguments)["sandboxID"]
        return self

    def call(self, tool: str, /, **arguments: Any) -> Json:
        return self.server.call(tool, sandbox=self.label, **arguments)

    def failure(self, tool: str, /, **arguments: Any) -> str:
        return self.server.failure(tool, sandbox=self.label, **arguments)

    def content(self, tool: str, /, **arguments: Any) -> list[Json]:
        """The blocks of a result with images, beside which there must be no structured form."""
        arguments["sandbox"] = self.label
        result = self.server.request("tools/call", name=tool, arguments=arguments)["result"]
        assert set(result) == {"content"}, result
        return result["content"]

    def run(self, cmd: str, **arguments: Any) -> str:
        ran = self.call("exec", cmd=cmd, **arguments)
        assert ran.get("exitCode") == 0, ran
        return ran["stdout"]


@dataclass
class Attempt:
    questions: list[str]
    result: Json

    @property
    def ran(self) -> bool:
        return not self.result.get("isError")

    @property
    def text(self) -> str:
        return self.result["content"][0]["text"]


def ask(server: McpServer, tool: str, arguments: Json, **params: Any) -> Json:
    """A modern call from a client that can be asked."""
    return server.request(
        "tools/call", name=tool, arguments=arguments, _meta=CAN_BE_ASKED, **params
    )


def attempt(server: McpServer, tool: str, arguments: Json, answer: Any = YES) -> Attempt:
    """Calls a tool from a client that gives this answer to each question."""
    return (_attempt_modern if server.modern else _attempt_legacy)(server, tool, arguments, answer)


def _attempt_modern(server: McpServer, tool: str, arguments: Json, answer: Any) -> Attempt:
    questions = []
    result = ask(server, tool, arguments)["result"]
    while result["resultType"] == "input_required":
        ((key, request),) = result["inputRequests"].items()
        questions.append(request["params"]["message"])
        repeat = {"requestState": result["requestState"], "inputResponses": {key: answer}}
        result = ask(server, tool, arguments, **repeat)["result"]
    return Attempt(questions, result)


def _attempt_legacy(server: McpServer, tool: str, arguments: Json, answer: Any) -> Attempt:
    questions = []
    server.initialize(elicitation={})
    id_ = server.begin("tools/call", name=tool, arguments=arguments)
    while "method" in (message := server.receive()):
        assert message["method"] == "elicitation/create"
        questions.append(message["params"]["message"])
        server.send({"jsonrpc": "2.0", "id": message["id"], "result": answer})
    assert message["id"] == id_
    return Attempt(questions, message["result"])
