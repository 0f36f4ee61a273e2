"""Drives e2b-mcp as a coding agent would: a project goes in, is mended, and the fix comes home.

Usage: e2b-mock run -- python3 mcp_demo.py PATH/TO/e2b-mcp
"""

import json
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path
from typing import Any

PROJECT = {
    ".gitignore": ".env\n__pycache__/\n",
    ".env": "TOKEN=stays-at-home\n",
    "answer.py": '"""Sums."""\n\n\ndef product(a, b):\n    return a + b\n',
    "check.py": (
        "from answer import product\n\n"
        "print('6 x 7 =', product(6, 7))\n"
        "raise SystemExit(product(6, 7) != 42)\n"
    ),
}


def show(mark: str, text: str) -> None:
    print(textwrap.indent(text.rstrip("\n"), f"  {mark} ", lambda _: True))


class Client:
    def __init__(self, server: "subprocess.Popen[str]") -> None:
        self._server = server

    def send(self, **message: Any) -> None:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self._server.stdin, flush=True)

    def request(self, method: str, **params: Any) -> Any:
        self.send(id=1, method=method, params=params)
        assert self._server.stdout
        while "method" in (message := json.loads(self._server.stdout.readline())):
            show("?", message["params"]["message"])
            show("!", "Accept")
            self.send(id=message["id"], result={"action": "accept", "content": {"confirm": True}})
        if "error" in message:
            sys.exit(f"{method}: {message['error']['message']}")
        return message["result"]

    def call(self, purpose: str, tool: str, **arguments: Any) -> Any:
        print(f"\n{purpose}")
        show(">", f"{tool} {json.dumps(arguments)}")
        result = self.request("tools/call", name=tool, arguments=arguments)
        for block in result["content"]:
            show("<", block["text"])
        if result.get("isError"):
            sys.exit(1)
        return json.loads(result["content"][0]["text"])

    def greet(self) -> None:
        self.request(
            "initialize",
            protocolVersion="2025-11-25",
            capabilities={"elicitation": {}},
            clientInfo={"name": "demo", "version": "1"},
        )
        self.send(method="notifications/initialized")
        print(f"e2b-mcp offers {len(self.request('tools/list')['tools'])} tools.")


def mend(client: Client, project: Path) -> None:
    box = {"sandbox": "demo"}
    both = {**box, "path": ".", "localPath": "."}
    test = {**box, "cmd": "python3 -B check.py"}
    fix = [{"path": "answer.py", "old": "a + b", "new": "a * b"}]
    client.call("Create a sandbox", "create_sandbox", label="demo", cwd="/home/user/sums")
    client.call("Put the project in, less what git ignores", "upload", **both)
    before = client.call("Run its test, which fails", "exec", **test)
    client.call("Find the fault", "search_files", **box, pattern="def product", context=1)
    client.call("Mend it", "edit_file", **box, edits=fix)
    after = client.call("Run the test again", "exec", **test)
    client.call("Pause, which stops billing", "pause", **box)

    print("\nMeanwhile, the first line of answer.py is edited at home.")
    source = project / "answer.py"
    source.write_text(source.read_text().replace("Sums.", "Products."))
    client.call("See what has changed, which wakes the sandbox", "diff", **box, path=".")
    client.call("Bring the fix home", "pull", **both)
    client.call("Kill", "kill", **box)

    print("\nAt home, answer.py has both edits")
    show("|", merged := source.read_text())
    if (before["exitCode"], after["exitCode"]) != (1, 0):
        sys.exit("The test should have failed, and then passed.")
    if "a * b" not in merged or "Products." not in merged:
        sys.exit("An edit is missing.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in PROJECT.items():
            Path(folder, name).write_text(text)
        command = [sys.argv[1], "--root", folder]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as server:
            client = Client(server)
            client.greet()
            mend(client, Path(folder))


if __name__ == "__main__":
    main()
