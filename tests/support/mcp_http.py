"""The bare MCP client over Streamable HTTP, for either era."""

import contextlib
import http.client
import itertools
import json
import queue
import re
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from support.mcp import MODERN_META, PATIENCE_SECONDS, Json, McpServer
from support.programs import BUILD, environment

VERSION_KEY = "io.modelcontextprotocol/protocolVersion"


class Exchange:
    """One request on a connection of its own. It is made once the reply's headers are here."""

    def __init__(
        self, port: int, method: str, path: str, body: Any, headers: dict[str, str | None]
    ) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        given = {name: value for name, value in headers.items() if value is not None}
        self._connection.request(method, path, body, given)
        self._socket = self._connection.sock
        self.response = self._connection.getresponse()
        self.status = self.response.status
        self.headers = self.response.headers
        self.is_stream = self.headers["Content-Type"] == "text/event-stream"

    def texts(self) -> Iterator[bytes]:
        try:
            if self.is_stream:
                yield from (line[6:] for line in self.response if line.startswith(b"data: "))
            elif body := self.response.read():
                yield body
        finally:
            self.response.close()
            self._connection.close()

    def messages(self) -> list[Any]:
        return [json.loads(text.decode()) for text in self.texts()]

    def hang_up(self) -> None:
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


class McpHttpClient(McpServer):
    """A legacy client that skips `initialize` gets a session in which it cannot be asked."""

    def __init__(
        self, port: int, token: str | None = None, modern: bool = False, path: str = "/mcp"
    ) -> None:
        self.port, self.token, self.modern, self.path = port, token, modern, path
        self.session: str | None = None
        self.unclaimed: list[Any] = []
        self._ids = itertools.count(1)
        self._lines: queue.Queue[bytes] = queue.Queue()
        self._streams: list[tuple[Any, Exchange]] = []
        self._collectors: list[threading.Thread] = []

    def __exit__(self, *_: object) -> None:
        """Else a drain would wait for the calls that a test has left open."""
        for _id, stream in self._streams:
            stream.hang_up()
        if self.session:
            with contextlib.suppress(ConnectionError):
                self.http("DELETE", headers={"Mcp-Session-Id": self.session}).messages()

    def _collect(self, exchange: Exchange) -> None:
        with contextlib.suppress(http.client.IncompleteRead, ConnectionError):
            for text in exchange.texts():
                self._lines.put(text)

    def http(
        self,
        method: str,
        path: str | None = None,
        body: Any = None,
        headers: dict[str, str | None] | None = None,
    ) -> Exchange:
        bearer = {"Authorization": self.token and f"Bearer {self.token}"}
        return Exchange(self.port, method, path or self.path, body, bearer | (headers or {}))

    def rest(self, tool: str, /, **arguments: Any) -> tuple[int, Json]:
        headers = {"Content-Type": "application/json"}
        exchange = self.http("POST", f"/v1/tools/{tool}", json.dumps(arguments), headers)
        return exchange.status, exchange.messages()[0]

    def _headers_for(self, message: Any) -> dict[str, str | None]:
        fields = message if isinstance(message, dict) else {}
        headers: dict[str, str | None] = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
        }
        if self.modern:
            params = fields.get("params") or {}
            return headers | {
                "MCP-Protocol-Version": (MODERN_META | params.get("_meta", {}))[VERSION_KEY],
                "Mcp-Method": fields.get("method"),
                "Mcp-Name": params.get("name"),
            }
        if fields.get("method") == "initialize":
            return headers
        if not self.session:
            self.initialize()
        return headers | {"Mcp-Session-Id": self.session}

    def post(self, message: Any, headers: dict[str, str | None] | None = None) -> Exchange:
        """Leaves the reply to the caller. Bytes go as they are, and None takes a header out."""
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        return self.http("POST", None, body, self._headers_for(message) | (headers or {}))

    def write(self, data: bytes) -> None:
        for line in data.splitlines():
            self.send(json.loads(line))

    def send(self, message: Any) -> None:
        exchange = self.post(message)
        self.session = exchange.headers["Mcp-Session-Id"] or self.session
        if exchange.is_stream:
            self._streams.append((isinstance(message, dict) and message.get("id"), exchange))
            collector = threading.Thread(target=self._collect, args=(exchange,), daemon=True)
            collector.start()
            self._collectors.append(collector)
        else:
            self._collect(exchange)

    def hang_up(self, id_: int | str) -> None:
        (stream,) = (stream for each, stream in self._streams if each == id_)
        stream.hang_up()

    def notify(self, method: str, **params: Any) -> None:
        """Over HTTP, a modern client cancels a call by hanging up."""
        if self.modern and method == "notifications/cancelled":
            self.hang_up(params["requestId"])
        else:
            super().notify(method, **params)

    def message(self, method: str, **params: Any) -> Json:
        """A request of this era, for `post`."""
        if self.modern:
            params["_meta"] = MODERN_META | params.get("_meta", {})
        return {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": params}


class McpHttpServer(McpHttpClient):
    """A server, and a client of it that has no token."""

    def __init__(
        self, *flags: str, variables: dict[str, str] | None = None, modern: bool = False
    ) -> None:
        self._audit = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [BUILD / "bin" / self.program, "--http", "0", *flags],
            env=environment(variables),
            stdin=subprocess.DEVNULL,
            stdout=self._audit,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.log = [self.process.stderr.readline()]
        found = re.search(r"http://\S+:(\d+)/mcp", self.log[0])
        assert found, self.log
        super().__init__(int(found[1]), modern=modern)
        self.url = found[0]
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __exit__(self, *_: object) -> None:
        try:
            super().__exit__()
            self.ask_to_stop()
            assert self.process.wait(PATIENCE_SECONDS) == 0, "it crashed, or a sanitizer spoke"
        finally:
            self.process.kill()
            self._reader.join()
            self.process.stderr.close()
            self._audit.close()

    def ask_to_stop(self) -> None:
        self.process.terminate()

    def _read(self) -> None:
        for line in self.process.stderr:
            self.log.append(line)
            sys.stderr.write(line)
        for collector in self._collectors:
            collector.join()  # The last replies may still be in their sockets.
        self._lines.put(b"")

    def audit(self) -> list[Json]:
        return [json.loads(line) for line in Path(self._audit.name).read_text().splitlines()]

    def metrics_port(self) -> int:
        return int(re.search(r":(\d+)/metrics", self.log[0])[1])

    def metrics(self) -> str:
        return b"".join(Exchange(self.metrics_port(), "GET", "/metrics", None, {}).texts()).decode()
