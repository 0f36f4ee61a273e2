"""MCP over HTTP, with sessions. Each configured server is one tool, which gives its settings."""

import json
import socketserver
import uuid
from http.server import BaseHTTPRequestHandler
from typing import Any

PORT = 50005

_VERSIONS = ("2025-06-18", "2025-03-26", "2024-11-05")
_NO_METHOD, _BAD_PARAMETERS = -32601, -32602

Json = dict[str, Any]


class Gateway(socketserver.ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True

    def __init__(self, servers: Json, token: str) -> None:
        super().__init__(("", PORT), _Handler)
        self.token = token
        self.sessions: set[str] = set()
        self._tools = {f"{name.replace('/', '-')}-settings": servers[name] for name in servers}

    def answer(self, method: str, parameters: Json) -> Json:
        match method:
            case "initialize":
                return {"result": _greeting(parameters.get("protocolVersion"))}
            case "ping":
                return {"result": {}}
            case "tools/list":
                tools = [{"name": name, "inputSchema": {"type": "object"}} for name in self._tools]
                return {"result": {"tools": tools}}
            case "tools/call" if str(parameters.get("name")) in self._tools:
                text = json.dumps(self._tools[parameters["name"]])
                return {"result": {"content": [{"type": "text", "text": text}]}}
            case "tools/call":
                return {"error": {"code": _BAD_PARAMETERS, "message": "unknown tool"}}
        return {"error": {"code": _NO_METHOD, "message": "method not found"}}


def _greeting(version: object) -> Json:
    return {
        "protocolVersion": version if version in _VERSIONS else _VERSIONS[0],
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "e2b-mock-gateway", "version": "1"},
    }


class _Handler(BaseHTTPRequestHandler):
    server: Gateway

    def do_GET(self) -> None:
        if self._admits():
            self._send(405, "the gateway sends nothing unasked", {"Allow": "POST, DELETE"})

    def do_DELETE(self) -> None:
        if self._admits() and self._has_session():
            self.server.sessions.discard(self.headers["Mcp-Session-Id"])
            self._send(204)

    def do_POST(self) -> None:
        body = self._body()
        if not self._admits():
            return
        accepted = self.headers.get("Accept", "")
        if "application/json" not in accepted or "text/event-stream" not in accepted:
            self._send(400, "Accept has to name application/json and text/event-stream")
        elif message := _message(body):
            self._take(message)
        else:
            self._send(400, "the body is not a JSON-RPC message")

    def _take(self, message: Json) -> None:
        headers = {"Content-Type": "text/event-stream"}
        if message["method"] == "initialize":
            session = headers["Mcp-Session-Id"] = uuid.uuid4().hex
            self.server.sessions.add(session)
        elif not self._has_session():
            return
        if "id" not in message:
            self._send(202)
            return
        outcome = self.server.answer(message["method"], message.get("params", {}))
        reply = json.dumps({"jsonrpc": "2.0", "id": message["id"], **outcome})
        self._send(200, f"event: message\ndata: {reply}\n\n", headers)

    def _admits(self) -> bool:
        if self.headers["Authorization"] != f"Bearer {self.server.token}":
            self._send(401, "unauthorized", {"WWW-Authenticate": "Bearer"})
        elif self.path.partition("?")[0] != "/mcp":
            self._send(404, "not found")
        else:
            return True
        return False

    def _has_session(self) -> bool:
        session = self.headers["Mcp-Session-Id"]
        if session not in self.server.sessions:
            self._send(404 if session else 400, "there is no such session")
        return session in self.server.sessions

    def _body(self) -> bytes:
        if not self.headers["Transfer-Encoding"]:
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = b""
        while size := int(self.rfile.readline(), 16):
            body += self.rfile.read(size + 2)[:size]
        self.rfile.readline()
        return body

    def _send(self, status: int, text: str = "", headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": "text/plain", **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())


def _message(body: bytes) -> Json | None:
    try:
        message: Json = json.loads(body)
    except ValueError:
        return None
    match message:
        case {"jsonrpc": "2.0", "method": str()} if isinstance(message.get("params", {}), dict):
            return message
    return None
