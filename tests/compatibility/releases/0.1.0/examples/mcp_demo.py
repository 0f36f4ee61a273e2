"""Drives e2b-mcp as an agent's host would, through the life of a sandbox, and shows each step.

Usage: e2b-mock run -- python3 mcp_demo.py PATH/TO/e2b-mcp
"""

import json
import subprocess
import sys
from typing import Any


class Client:
    def __init__(self, server: "subprocess.Popen[str]") -> None:
        self._server = server

    def send(self, **message: Any) -> None:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self._server.stdin, flush=True)

    def request(self, method: str, **params: Any) -> Any:
        self.send(id=1, method=method, params=params)
        assert self._server.stdout
        reply = json.loads(self._server.stdout.readline())
        if "error" in reply:
            sys.exit(f"{method}: {reply['error']['message']}")
        return reply["result"]

    def call(self, purpose: str, tool: str, **arguments: Any) -> Any:
        print(f"\n{purpose}\n  > {tool} {json.dumps(arguments)}")
        result = self.request("tools/call", name=tool, arguments=arguments)
        print(f"  < {result['content'][0]['text']}")
        if result.get("isError"):
            sys.exit(1)
        return result["structuredContent"]


def show(client: Client) -> None:
    about = {"name": "demo", "version": "1"}
    client.request("initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=about)
    client.send(method="notifications/initialized")
    print(f"e2b-mcp offers {len(client.request('tools/list')['tools'])} tools.")

    client.call("Create a sandbox", "create_sandbox", label="demo", timeoutMs=120_000)
    sandbox = {"sandbox": "demo"}
    script = 'echo "6 x 7 = $((6 * 7))" | tee answer.txt\n'
    client.call("Write a file", "write_file", **sandbox, path="job.sh", content=script)
    client.call("Run a command", "exec", **sandbox, cmd="bash job.sh")
    client.call("Pause, which stops billing", "pause", **sandbox)
    answer = client.call("Resume it, by reading a file", "read_file", **sandbox, path="answer.txt")
    client.call("Kill", "kill", **sandbox)
    if answer["content"] != "6 x 7 = 42\n":
        sys.exit("The command's output did not survive the pause.")


def main() -> None:
    command = [sys.argv[1]]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as server:
        show(Client(server))


if __name__ == "__main__":
    main()
