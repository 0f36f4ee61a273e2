"""One of the code interpreter's contexts: a kernel, started when needed, and a queue of runs."""

import asyncio
from collections.abc import Mapping

from ..guest.wire import Message
from ..ids import new_uuid
from ..tasks import in_background
from .channel import PeerGoneError
from .feed import Feed
from .kernel import Kernel
from .machine import Machine

_SECONDS_BETWEEN_INTERRUPTS = 1


class Context:
    def __init__(self, machine: Machine, language: str, cwd: str, env: Mapping[str, str]) -> None:
        self.id = new_uuid()
        self.language = language
        self.cwd = cwd
        self._machine = machine
        self._env = env
        self._kernel: Kernel | None = None
        self._runs = 0
        self._stops = 0
        self._starting = asyncio.Lock()
        self._turn = asyncio.Lock()

    async def start(self) -> Kernel:
        async with self._starting:
            if not (self._kernel and self._kernel.alive):
                self._kernel = await Kernel.start(self._machine, self.language, self.cwd, self._env)
                self._runs = 0
            return self._kernel

    async def stop(self) -> None:
        async with self._starting:
            self._stops += 1
            if self._kernel:
                await self._kernel.stop()

    def run(self, kernel: Kernel, code: str, env: Mapping[str, str]) -> Feed:
        """Returns a feed of the run's lines. Closing it early interrupts the code."""
        feed = Feed()
        in_background(self._run(kernel, code, env, feed))
        return feed

    async def _run(self, kernel: Kernel, code: str, env: Mapping[str, str], feed: Feed) -> None:
        stops = self._stops
        async with self._turn:
            if feed.closed:
                return
            self._runs += 1
            feed.push({"type": "number_of_executions", "execution_count": self._runs})
            interrupter = asyncio.create_task(_interrupt_when_abandoned(kernel, feed))
            try:
                await kernel.run(code, env, feed.put)
            except PeerGoneError:
                feed.push(_lost_kernel(on_purpose=self._stops != stops))
            finally:
                interrupter.cancel()
                feed.push({"type": "end_of_execution"})
                feed.close()


async def _interrupt_when_abandoned(kernel: Kernel, feed: Feed) -> None:
    await feed.wait_closed()
    while True:  # A kernel ignores an interrupt that comes before it has begun the cell.
        await kernel.interrupt()
        await asyncio.sleep(_SECONDS_BETWEEN_INTERRUPTS)


def _lost_kernel(on_purpose: bool) -> Message:
    name = "ContextRestarting" if on_purpose else "UnexpectedEndOfExecution"
    return {"type": "error", "name": name, "value": "The kernel has ended.", "traceback": ""}
