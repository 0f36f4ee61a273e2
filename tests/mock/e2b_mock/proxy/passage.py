"""What a client sees when its call breaks behind the proxy, as a pause or a kill makes it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from ..errors import HangUpError
from ..web.call import Call
from ..web.reply import Reply
from .routing import Destination, port_not_open


async def relay(call: Call, destination: Destination, answer: Coroutine[Any, Any, Reply]) -> Reply:
    if not call.world.settings.proxy_hides_breaks:
        _on_drop(call, call.hang_up)
        return await answer
    answering = asyncio.create_task(answer)

    def drop() -> None:
        if not answering.cancel():  # Once the reply has begun, all the proxy can do is cut it.
            call.hang_up()

    _on_drop(call, drop)
    try:
        return await answering
    except (HangUpError, asyncio.CancelledError):
        if call.record.ended:
            raise
        raise port_not_open(destination) from None


def _on_drop(call: Call, action: Callable[[], None]) -> None:
    call.sandbox.hang_ups.add(action)
    call.cleanup.callback(call.sandbox.hang_ups.discard, action)
