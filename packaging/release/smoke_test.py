"""Runs both programs against a small stand-in for E2B's API, on a system where the mock cannot run.

Usage: python3 smoke_test.py FOLDER-WITH-THE-PROGRAMS
"""

import json
import os
import re
import subprocess
import sys
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

KEY = "e2b_" + "0" * 40
VOLUME = {"volumeID": "v1", "name": "grüße"}
META = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
}
CALL = {"name": "volumes_list", "arguments": {}, "_meta": META}
REQUEST = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": CALL}).encode()


class Api(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        is_right = (self.path, self.headers["X-API-Key"]) == ("/volumes", KEY)
        self.send_response(200 if is_right else 400)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps([VOLUME]).encode())


def check(what: str, output: bytes) -> None:
    if VOLUME["name"].encode() not in output or b"\r" in output:
        sys.exit(f"{what} gave {output!r}")
    print(f"{what}: passed")


def over_stdio(server: list[str]) -> bytes:
    with subprocess.Popen(server, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        process.stdin.write(REQUEST + b"\n")
        process.stdin.flush()
        return process.stdout.readline()


def over_http(server: list[str]) -> bytes:
    with subprocess.Popen([*server, "--http", "0"], stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            (origin,) = re.findall(r"(http://\S+)/mcp", process.stderr.readline())
            headers = {"Content-Type": "application/json"}
            request = urllib.request.Request(f"{origin}/v1/tools/volumes_list", b"{}", headers)
            with urllib.request.urlopen(request, timeout=60) as reply:
                return bytes(reply.read())
        finally:
            process.terminate()


def main(folder: Path) -> None:
    api = ThreadingHTTPServer(("127.0.0.1", 0), Api)
    threading.Thread(target=api.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{api.server_port}"
    os.environ.update(E2B_API_KEY=KEY, E2B_API_URL=url, E2B_SANDBOX_URL=url, no_proxy="*")
    ending = ".exe" if os.name == "nt" else ""
    server = [str(folder / f"e2b-mcp{ending}"), "--toolsets", "all"]
    check("e2bc", subprocess.check_output([folder / f"e2bc{ending}", "api", "volumes.list"]))
    check("e2b-mcp over stdio", over_stdio(server))
    check("e2b-mcp over HTTP", over_http(server))


main(Path(sys.argv[1]).resolve())
