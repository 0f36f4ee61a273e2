"""The limit on how often each list may be read."""

import math

from ..errors import HttpError
from ..spec.operation import Operation
from ..web.call import Call


class ListLimit:
    """Each route has a bucket that holds one second's requests, and refills steadily."""

    def __init__(self) -> None:
        self._full_at: dict[str, float] = {}

    def spend(self, call: Call, operation: Operation) -> dict[str, str]:
        """Returns the headers that report the limit, or refuses the request."""
        rate, now = call.world.settings.lists_per_second, call.world.clock.now()
        if not rate or operation.group != "list":
            return {}
        owed = max(self._full_at.get(operation.route, now) - now, 0)
        left = math.floor(round((1 - owed) * rate, 3))
        headers = {
            "RateLimit-Limit": str(rate),
            "RateLimit-Remaining": str(max(left - 1, 0)),
            "RateLimit-Reset": "1",
        }
        if left < 1:
            raise HttpError(429, "rate limit exceeded", headers=headers | {"Retry-After": "1"})
        self._full_at[operation.route] = now + owed + 1 / rate
        return headers
