"""Tool calls on loopback, whose requests go upstream over HTTP/2."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import AsyncExitStack

import aiohttp

from .. import mcp
from ..clients import Script, recording
from ..model import (
    CPU_PER_CALL,
    FOUR_WAYS,
    MEMORY,
    Contender,
    Job,
    Metric,
    Sample,
    Target,
    Unit,
    ahead_of_peer,
)
from ..process import Process, expect
from ..stage import Stage
from .sdk import repeat_on_floor

GROWTH = Metric("memory at the end, over halfway", Unit.TIMES)
CALLS_PER_CALLER = 4


def _call_in_turn(server: Process, count: int) -> None:
    for number in range(count):
        server.send(mcp.call(number))
        mcp.check_call(server.receive())


def _record_call(stage: Stage) -> Script:
    with mcp.start_server(stage, stage.plain, Contender.OURS) as server:
        mcp.greet(server)
        _call_in_turn(server, 1)
        with recording(stage) as script:
            _call_in_turn(server, 1)
    return script


def over_stdio(stage: Stage) -> Iterator[Job]:
    script, count = _record_call(stage), stage.workload.calls // 2

    def run_once(who: Contender) -> Sample:
        if who is Contender.FLOOR:
            return repeat_on_floor(script, stage.secure, count)
        with mcp.start_server(stage, stage.secure, who) as server:
            mcp.greet(server)
            _call_in_turn(server, count)
            with server.measured() as cost:
                _call_in_turn(server, count)
        return {CPU_PER_CALL: cost.cpu / count}

    yield Job("A tool call over stdio", run_once, [ahead_of_peer(CPU_PER_CALL, 10)], FOUR_WAYS)


class _Caller:
    """One MCP session, on a connection of its own."""

    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http, self._url = http, url
        self._headers = {
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
            "MCP-Protocol-Version": mcp.VERSION,
        }

    async def _post(self, message: str, status: int = 200) -> str:
        async with self._http.post(self._url, data=message, headers=self._headers) as response:
            text = await response.text()
        expect(f"the status of {text!r}", response.status, status)
        if session := response.headers.get("Mcp-Session-Id"):
            self._headers["Mcp-Session-Id"] = session
        events = re.findall(r"^data: (.+)", text, re.MULTILINE)
        return str(events[-1]) if events else text

    async def greet(self) -> None:
        mcp.result_of(await self._post(mcp.INITIALIZE))
        await self._post(mcp.INITIALIZED, 202)

    async def call(self, count: int) -> None:
        for number in range(count):
            mcp.check_call(await self._post(mcp.call(number)))


async def _load(server: Process, count: int) -> Sample:
    url = re.findall(r"http://\S+/mcp", server.receive())[0]
    async with AsyncExitStack() as stack:
        sessions = [await stack.enter_async_context(aiohttp.ClientSession()) for _ in range(count)]
        callers = [_Caller(session, url) for session in sessions]
        await asyncio.gather(*(caller.greet() for caller in callers))
        await asyncio.gather(*(caller.call(CALLS_PER_CALLER) for caller in callers))
        halfway = server.peak_memory()
        with server.measured() as cost:
            await asyncio.gather(*(caller.call(CALLS_PER_CALLER) for caller in callers))
        peak = server.peak_memory()
    return {CPU_PER_CALL: cost.cpu / count / CALLS_PER_CALLER, MEMORY: peak, GROWTH: peak / halfway}


def over_http(stage: Stage) -> Iterator[Job]:
    script, callers = _record_call(stage), stage.workload.callers

    def run_once(who: Contender) -> Sample:
        if who is Contender.FLOOR:
            return repeat_on_floor(script, stage.secure, callers)
        flags = ["--http", "0", "--max-calls", str(callers)]
        with mcp.start_server(stage, stage.secure, who, *flags) as server:
            return asyncio.run(_load(server, callers))

    targets = [ahead_of_peer(CPU_PER_CALL, 5), Target(GROWTH, 1.1)]
    yield Job(f"MCP over HTTP, {callers} callers", run_once, targets, peer_rounds=1)
