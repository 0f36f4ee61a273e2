"""A process as envd runs it, harsh rules included."""

import asyncio
import signal
from collections.abc import Callable

from ..guest.wire import Message
from ..tasks import in_background
from .descriptor import Descriptor
from .feed import Feed
from .guest_handle import Child

_LAST_OUTPUT_SECONDS = 0.1


class Process:
    """Passes output to whoever listens at that moment. What nobody hears is lost."""

    def __init__(
        self, child: Child, frame_bytes: int = 32768, keepalives_need_output: bool = False
    ) -> None:
        self.child = child
        self._frame_bytes = frame_bytes
        self._keepalives_need_output = keepalives_need_output
        self._keeps_alive = True
        self._feeds: list[Feed] = []
        self._signalled = asyncio.Event()
        self.ended = in_background(self._run())

    def listen(self, feed: Feed) -> None:
        """Feeds it ProcessEvents: the start, the output from now on, and the end."""
        feed.keeps_alive = self._keeps_alive
        feed.push({"start": {"pid": self.child.pid}})
        self._feeds = [*(other for other in self._feeds if not other.closed), feed]
        self.when_ended(lambda status: _end(feed, status))

    def when_ended(self, action: Callable[[int], object]) -> None:
        self.ended.add_done_callback(lambda task: task.cancelled() or action(task.result()))

    async def send_signal(self, number: int) -> None:
        """Reaches the one pid. Its children live on, and the end no longer waits for them."""
        self._signalled.set()
        await self.child.send_signal(number)

    async def _run(self) -> int:
        pumps = [asyncio.create_task(self._pump(*output)) for output in self.child.outputs.items()]
        drained = asyncio.create_task(asyncio.wait(pumps))
        if self._keepalives_need_output:
            drained.add_done_callback(lambda _: self._stop_keepalives())
        signalled = asyncio.create_task(self._signalled.wait())
        try:
            status = await self.child.wait()
            await asyncio.wait([drained, signalled], return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([drained], timeout=_LAST_OUTPUT_SECONDS)
            return status
        finally:
            for task in (*pumps, drained, signalled):
                task.cancel()
            self.child.close()

    def _stop_keepalives(self) -> None:
        self._keeps_alive = False
        for feed in self._feeds:
            feed.keeps_alive = False

    async def _pump(self, name: str, output: Descriptor) -> None:
        while data := await output.read(self._frame_bytes):
            for feed in self._feeds:
                await feed.put({"data": {name: data}})


def _end(feed: Feed, status: int) -> None:
    feed.push({"end": end_event(status)})
    feed.close()


def _signal_words(number: int) -> str:
    """Go has glibc's words for the classic signals, with a capital only in an abbreviation."""
    words = signal.strsignal(number) if number <= signal.SIGSYS else None
    if not words:
        return f"signal {number}"
    return words.lower() if words[1].islower() else words


def end_event(status: int) -> Message:
    if status < 0:
        text = f"signal: {_signal_words(-status)}"
        return {"exit_code": -1, "status": text, "error": text}
    text = f"exit status {status}"
    event = {"exit_code": status, "exited": True, "status": text}
    return event | {"error": text} if status else event
