"""Ties handlers to the routes that they serve."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from ..spec.operation import route_key

# An HTTP handler takes the call and then the path's parameters. An RPC's takes its message.
Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)


class Routes:
    def __init__(self, *parts: "Routes") -> None:
        self._handlers: dict[str, Handler] = {}
        for part in parts:
            self._handlers |= part._handlers

    def __call__(self, route: str) -> Callable[[H], H]:
        def register(handler: H) -> H:
            self._handlers[route_key(route)] = handler
            return handler

        return register

    def get(self, route: str) -> Handler | None:
        return self._handlers.get(route_key(route))
