"""A person at e2b-mcp's pages, with no browser, and a store for replicas to share."""

import contextlib
import html
import http.cookies
import json
import re
import secrets
import socket
import subprocess
from dataclasses import dataclass
from email.message import Message
from typing import Any
from urllib.parse import urlencode

from mock_harness import eventually
from support.mcp_http import Exchange, McpHttpServer
from support.programs import free_port, is_listening, redis_server


def printed_address(site: McpHttpServer) -> str:
    """The one with which the user of a server with no links signs in."""
    eventually(lambda: len(site.log) > 1)
    return re.search(r"http://\S+", site.log[1])[0]


@dataclass
class Page:
    status: int
    headers: Message
    html: str

    @property
    def text(self) -> str:
        return html.unescape(re.sub(r"<[^>]*>", " ", self.html))

    def json(self) -> Any:
        return json.loads(self.html)

    def hidden(self, name: str) -> list[str]:
        found = re.findall(f"name='{name}' value='([^']*)'", self.html)
        return list(dict.fromkeys(map(html.unescape, found)))


class Person:
    def __init__(self, port: int) -> None:
        self.port = port
        self.cookies: dict[str, str] = {}
        self.token = ""

    def send(self, method: str, path: str, body: str | None = None, **headers: str) -> Page:
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        given = {name.replace("_", "-"): value for name, value in headers.items()}
        exchange = Exchange(self.port, method, path, body, {"Cookie": cookie or None} | given)
        for line in exchange.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: m.value for name, m in http.cookies.SimpleCookie(line).items()}
        return Page(exchange.status, exchange.headers, b"".join(exchange.texts()).decode())

    def get(self, path: str, **query: str) -> Page:
        return self.send("GET", f"{path}?{urlencode(query)}" if query else path)

    def post(self, path: str, **fields: Any) -> Page:
        return self.send("POST", path, urlencode({"token": self.token} | fields, doseq=True))

    def sign_in(self, address: str) -> "Person":
        assert self.post("/sign-in", secret=address).status == 303
        return self.read_token()

    def read_token(self) -> "Person":
        (self.token,) = self.get("/links").hidden("token")
        return self

    def at(self, port: int) -> "Person":
        """The same browser, sent to another replica."""
        other = Person(port)
        other.cookies, other.token = self.cookies, self.token
        return other

    def questions(self) -> list[dict[str, str]]:
        """The fields of each one's form."""
        form = r"name='link' value='([^']*)'><[^>]*value='(\w+)'><[^>]*name='id' value='(\w+)'"
        page = self.get("/approvals")
        assert page.status == 200, page.text
        found = dict.fromkeys(re.findall(form, page.html))
        return [dict(zip(("link", "question", "id"), each, strict=True)) for each in found]

    def answer(self, decision: str = "approve", **fields: str) -> dict[str, str]:
        """Waits for a question, and answers the oldest."""
        eventually(self.questions)
        question = self.questions()[0]
        assert self.post("/approvals", decision=decision, **question, **fields).status == 303
        return question


class Store(contextlib.AbstractContextManager):
    """Valkey or Redis on loopback, with a password, and with nothing kept on disk."""

    def __init__(self) -> None:
        self.port, self.password = free_port(), secrets.token_hex(8)
        self.url = f"redis://127.0.0.1:{self.port}/3"
        self.variables = {"E2B_MCP_STATE_PASSWORD": self.password}
        self.start()

    def start(self) -> None:
        settings = f"bind 127.0.0.1\nport {self.port}\nsave ''\nrequirepass {self.password}\n"
        self.process = subprocess.Popen(
            ["redis-server", "-"],
            executable=redis_server(),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            text=True,
        )
        self.process.stdin.write(settings)
        self.process.stdin.close()
        eventually(lambda: is_listening(self.port))

    def command(self, line: str) -> str:
        """All that it answers, as it comes."""
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(f"AUTH {self.password}\r\nSELECT 3\r\n{line}\r\nQUIT\r\n".encode())
            return b"".join(iter(lambda: connection.recv(65536), b"")).decode()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def __exit__(self, *_: object) -> None:
        self.stop()
