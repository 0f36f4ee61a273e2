"""Work that goes on after the request that began it."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

# The event loop holds tasks weakly.
_running: set[asyncio.Task[Any]] = set()


def in_background(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


async def to_completion(work: Coroutine[Any, Any, T]) -> T:
    """Awaits work that must not stop halfway because a client hung up."""
    return await asyncio.shield(in_background(work))
