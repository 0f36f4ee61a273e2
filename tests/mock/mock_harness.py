"""Starts e2b-mock and talks to it, with nothing but the standard library's HTTP client."""

import base64
import contextlib
import functools
import http.client
import json
import os
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

PROGRAM = [sys.executable, "-m", "e2b_mock"]
# Where a checkout keeps sudo, BusyBox and uutils, unpacked and not installed.
_PROGRAMS = {"E2B_MOCK_PROGRAMS": str(Path(__file__).parents[2] / ".tools" / "mock-programs")}
ENVIRONMENT = _PROGRAMS | os.environ | {"PYTHONPATH": str(Path(__file__).parent)}
PATIENCE_SECONDS = 30
# As it ends, a mock removes its sandboxes' files, of which a benchmark leaves 100,000.
CLEARING_SECONDS = 300

Headers = Mapping[str, str]


@functools.cache
def can_confine() -> bool:
    return subprocess.run([*PROGRAM, "probe"], env=ENVIRONMENT, capture_output=True).returncode == 0


def eventually(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value


def acting_as(user: str) -> dict[str, str]:
    """Returns the header that names the user of a call to envd."""
    return {"Authorization": "Basic " + base64.b64encode(f"{user}:".encode()).decode()}


def frame(payload: bytes, flags: int = 0) -> bytes:
    return struct.pack(">BI", flags, len(payload)) + payload


def read_frame(response: http.client.HTTPResponse) -> tuple[int, bytes] | None:
    if not (head := response.read(5)):
        return None
    flags, size = struct.unpack(">BI", head)
    return flags, response.read(size)


def peak_memory_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def processes_with(marker: str) -> list[int]:
    """Finds the host's processes that have the marker in their command line."""
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            if marker.encode() in path.read_bytes():
                found.append(int(path.parent.name))
    return found


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    def expect(self, status: int) -> Any:
        assert self.status == status, self.body
        return self.json if self.body else None


@dataclass
class Outcome:
    """What a process stream carried."""

    stdout: str
    stderr: str
    end: dict[str, Any] | None
    error: dict[str, str] | None

    @property
    def exit_code(self) -> int:
        assert self.end, self.error
        return self.end.get("exitCode", 0)


class Stream(contextlib.AbstractContextManager):
    """The JSON messages of a Connect stream, the closing one included."""

    def __init__(self, response: http.client.HTTPResponse) -> None:
        assert response.status == 200, response.read()
        self.response = response

    def __iter__(self) -> "Stream":
        return self

    def __next__(self) -> dict[str, Any]:
        if not (found := read_frame(self.response)):
            raise StopIteration
        message = json.loads(found[1])
        return message.get("event", message)

    def __exit__(self, *_: object) -> None:
        self.response.close()

    def pid(self) -> int:
        return next(self)["start"]["pid"]

    def output(self) -> bytes:
        return base64.b64decode(*next(self)["data"].values())

    def finish(self) -> Outcome:
        with self:
            events = list(self)
        data = [event["data"] for event in events if "data" in event]
        stdout, stderr = (
            b"".join(base64.b64decode(one.get(name, "")) for one in data).decode(errors="replace")
            for name in ("stdout", "stderr")
        )
        end = next((event["end"] for event in events if "end" in event), None)
        return Outcome(stdout, stderr, end, events[-1].get("error"))


class Mock(contextlib.AbstractContextManager):
    """A running `e2b-mock serve`, confined if the host allows it."""

    def __init__(self, *options: str, fall_back: bool = True, **environment: str) -> None:
        fallback = ["--unconfined"] if fall_back and not can_confine() else []
        self.process = subprocess.Popen(
            [*PROGRAM, "serve", *options, *fallback],
            env=ENVIRONMENT | environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        with self.process.stdout as exports:
            lines = [exports.readline().strip().removeprefix("export ") for _ in range(4)]
        assert all(lines), f"the mock did not start: its status is {self.process.wait()}"
        self.variables = dict(line.split("=") for line in lines)
        self.key = {"X-API-Key": self.variables["E2B_API_KEY"]}
        self.port = urlsplit(self.variables["E2B_API_URL"]).port

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait(CLEARING_SECONDS)

    def open(
        self, method: str, path: str, body: Any = None, headers: Headers | None = None
    ) -> http.client.HTTPResponse:
        """Sends a dict or list as JSON, and bytes or an iterator of them as they are."""
        headers = dict(headers or {})
        if isinstance(body, dict | list):
            body, headers = json.dumps(body), {"Content-Type": "application/json"} | headers
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, body, headers)
            response = http.client.HTTPResponse(connection.sock, method=method)
        finally:
            connection.close()  # The response keeps the socket open for as long as it needs it.
        response.begin()
        return response

    def send(
        self, method: str, path: str, body: Any = None, headers: Headers | None = None
    ) -> Answer:
        with self.open(method, path, body, headers) as response:
            return Answer(response.status, response.headers, response.read())

    def api(self, method: str, path: str, body: Any = None, **query: Any) -> Answer:
        return self.send(method, f"{path}?{urlencode(query, True)}".rstrip("?"), body, self.key)

    def get(self, path: str, **query: Any) -> Any:
        return self.api("GET", path, **query).expect(200)

    def create(self, template: str = "base", **fields: Any) -> "Sandbox":
        body = {"templateID": template, **fields}
        return Sandbox(self, self.api("POST", "/v2/sandboxes", body).expect(201))

    def obstacle_to(self, template: str) -> str | None:
        """Returns the reason if this host cannot run one of E2B's templates."""
        answer = self.api("POST", "/v2/sandboxes", {"templateID": template})
        if answer.status == 400 and "is not possible on this host" in answer.json["message"]:
            return answer.json["message"]
        self.api("DELETE", f"/sandboxes/{answer.expect(201)['sandboxID']}").expect(204)
        return None

    def fault(self, operation: str, action: str, **fields: Any) -> None:
        body = {"operation": operation, "action": action, **fields}
        self.api("POST", "/_mock/faults", body).expect(204)

    def advance(self, seconds: float) -> None:
        self.api("POST", "/_mock/clock", {"advance": seconds}).expect(200)

    def configure(self, **settings: Any) -> None:
        self.api("POST", "/_mock/settings", settings).expect(200)

    def try_configure(self, **settings: Any) -> str | None:
        """Returns the reason, and changes nothing, if this host does not allow the settings."""
        answer = self.api("POST", "/_mock/settings", settings)
        assert answer.status in (200, 409), answer.body
        return answer.json.get("message")

    def violations(self) -> list[str]:
        broken = self.get("/_mock/requests", violations="true")
        return [f"{text} ({one['path']})" for one in broken for text in one["violations"]]

    def pages(self, path: str, **query: Any) -> Iterator[list[Any]]:
        while True:
            answer = self.api("GET", path, **query)
            yield answer.expect(200)
            if not (token := answer.headers["X-Next-Token"]):
                return
            query["nextToken"] = token


class Sandbox:
    def __init__(self, mock: Mock, started: dict[str, Any]) -> None:
        self.mock = mock
        self.started = started
        self.id = started["sandboxID"]
        self.path = f"/sandboxes/{self.id}"

    def headers(self, port: int = 49983) -> dict[str, str]:
        routing = {"E2b-Sandbox-Id": self.id, "E2b-Sandbox-Port": str(port)}
        return routing | {"X-Access-Token": self.started["envdAccessToken"]}

    def info(self) -> dict[str, Any]:
        return self.mock.get(self.path)

    def pause(self, **fields: Any) -> None:
        self.mock.api("POST", f"{self.path}/pause", fields).expect(204)

    def resume(self, **fields: Any) -> None:
        self.mock.api("POST", f"/v2{self.path}/connect", fields).expect(201)

    def fork(self) -> "Sandbox":
        """The copy gets an hour, since a busy machine can use up the usual 15 seconds."""
        [made] = self.mock.api("POST", f"{self.path}/fork", {"timeout": 3600}).expect(201)
        return Sandbox(self.mock, made["sandbox"])

    def envd(
        self, method: str, path: str, body: Any = None, headers: Headers | None = None
    ) -> Answer:
        return self.mock.send(method, path, body, self.headers() | dict(headers or {}))

    def rpc(self, method: str, **message: Any) -> Answer:
        return self.envd("POST", _rpc_path(method), message)

    def stream(self, method: str, headers: Headers | None = None, **message: Any) -> Stream:
        headers = self.headers() | {"Content-Type": "application/connect+json", **(headers or {})}
        body = frame(json.dumps(message).encode())
        return Stream(self.mock.open("POST", _rpc_path(method), body, headers))

    def start(self, script: str, headers: Headers | None = None, **fields: Any) -> Stream:
        process = {"cmd": "/bin/bash", "args": ["-c", script]}
        return self.stream("Process/Start", headers, process=process, **fields)

    def run(self, script: str) -> str:
        outcome = self.start(script).finish()
        assert outcome.exit_code == 0, outcome.stderr
        return outcome.stdout

    def write(self, path: str, content: Any, headers: Headers | None = None) -> Answer:
        headers = {"Content-Type": "application/octet-stream", **(headers or {})}
        return self.envd("POST", f"/files?{urlencode({'path': path})}", content, headers)

    def read(self, path: str, headers: Headers | None = None) -> Answer:
        return self.envd("GET", f"/files?{urlencode({'path': path})}", headers=headers)


def _rpc_path(method: str) -> str:
    return f"/{method.partition('/')[0].lower()}.{method}"
