"""A thousand calls wait for approval: what they cost, and the bound on how many may."""

import contextlib
import json
import resource
import socket
import time
from pathlib import Path

import pytest

from mock_harness import Mock, eventually, peak_memory_mib
from support.links import Links
from support.mcp import McpServer
from support.mcp_http import McpHttpClient, McpHttpServer
from support.pages import Person, Store
from support.sign_in import SIGN_IN, register

WAITING, MOST, OTHERS = 1000, 1024, 500
# libmicrohttpd fills a connection's room for headers once a reply has begun, as a stream's has.
SMALL_HEADERS = "--max-header-size=8192"


def begin_kill(port, token, number, is_rest):
    arguments = {"sandboxID": f"i{number:020}"}
    client = McpHttpClient(port, modern=True)
    message = client.message("tools/call", name="sandboxes_kill", arguments=arguments)
    path, body = ("/v1/tools/sandboxes_kill", arguments) if is_rest else ("/mcp", message)
    body = json.dumps(body)
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    connection.sendall(
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nMCP-Protocol-Version: 2026-07-28\r\n"
        f"Mcp-Method: tools/call\r\nMcp-Name: sandboxes_kill\r\n"
        f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    return connection


def cpu_ms(pid):
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


def cpu_ms_for_others(site, client, idle_ms_a_second=0):
    before, began = cpu_ms(site.process.pid), time.monotonic()
    for _ in range(OTHERS):
        assert client.rest("api_health")[0] == 200
    return cpu_ms(site.process.pid) - before - idle_ms_a_second * (time.monotonic() - began)


@pytest.mark.parametrize(
    ("route", "state", "more_flags", "most_mib"),
    [
        ("rest", "memory", [], 20),
        ("mcp", "memory", [SMALL_HEADERS], 20),
        ("mcp", "redis", [SMALL_HEADERS], 20),
        ("mcp", "redis", [], 33),
    ],
)
def test_a_thousand_waiting_calls(tmp_path, route, state, more_flags, most_mib):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with contextlib.ExitStack() as running:
        mock, links = running.enter_context(Mock()), Links(tmp_path / "links.json")
        token = links.add("ci", mock, "--rate", "0")
        flags = ["--links", links.path, "--approvals=web", "--max-calls=2000"]
        flags += ["--max-wait-ms=300000", *more_flags]
        if state == "redis":
            store = running.enter_context(Store())
            flags += ["--state", store.url]
            links.variables |= store.variables
        site = running.enter_context(McpHttpServer(*flags, variables=links.variables))
        client, pid = McpHttpClient(site.port, token), site.process.pid
        person = Person(site.port).sign_in(links.run("invite", "ci"))

        def wait(numbers):
            for number in numbers:
                running.enter_context(begin_kill(site.port, token, number, route == "rest"))
            eventually(lambda: f" {numbers.stop - 50} more" in person.get("/approvals").text)

        alone_ms, before_mib = cpu_ms_for_others(site, client), peak_memory_mib(pid)
        wait(range(WAITING))
        idle_ms = cpu_ms(pid)
        time.sleep(2)
        idle_ms = (cpu_ms(pid) - idle_ms) / 2
        beside_ms = cpu_ms_for_others(site, client, idle_ms)
        cost_mib = peak_memory_mib(pid) - before_mib
        print(
            f"{WAITING} waiting: {cost_mib:.1f} MiB, and {idle_ms:.1f} ms of CPU a second. "
            f"{OTHERS} other calls: {alone_ms:.0f} ms of CPU alone, {beside_ms:.0f} ms beside them"
        )
        assert cost_mib < most_mib

        wait(range(WAITING, MOST))
        status, body = client.rest("sandboxes_kill", sandboxID="i" * 21)
        assert status == 429 and "waiting for approval already" in body["error"]["message"]


def test_a_thousand_over_stdio():
    flags = ("--approvals=web", "--max-calls=2000", "--max-wait-ms=3000")
    with Mock() as mock, McpServer(*flags, variables=mock.variables | {"BROWSER": ""}) as server:
        server.call("api_health")
        before_mib = peak_memory_mib(server.process.pid)
        ids = [server.begin_call("sandboxes_kill", sandboxID=f"i{n:020}") for n in range(WAITING)]
        assert all("pending" in str(server.reply_to(id_)) for id_ in ids)
        cost_mib = peak_memory_mib(server.process.pid) - before_mib
    print(f"{WAITING} waiting over stdio: {cost_mib:.1f} MiB")
    assert cost_mib < 20


def test_registrations_are_bounded(tmp_path):
    links = Links(tmp_path / "links.json")
    links.run("add", "ci", "--no-key")
    with McpHttpServer("--links", links.path, *SIGN_IN, variables=links.variables) as site:
        statuses = [register(site.port).status for _ in range(8193)]
    assert statuses == [201] * 8192 + [503]
