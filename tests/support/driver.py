"""The C bindings from Python, through e2b-test-driver."""

import base64
import contextlib
import json
import re
import subprocess
from typing import Any

from support.programs import DRIVER, environment

Json = dict[str, Any]


def snake_case(operation: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|\.", "_", operation).lower()


def encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


class Driver(contextlib.AbstractContextManager):
    """An answer has `error`, with e2b_error's members, or else what its method says."""

    def __init__(self, variables: dict[str, str] | None = None) -> None:
        self.process = subprocess.Popen(
            [DRIVER],
            env=environment(variables),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def __exit__(self, *_: object) -> None:
        self.process.communicate(timeout=30)
        assert self.process.returncode == 0, "the driver crashed, or a sanitizer spoke"

    def order(self, **order: Any) -> Json:
        self.process.stdin.write(json.dumps(order).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def new_client(self, **options: Any) -> Json:
        """Takes e2b_client_options' members. The answer is empty."""
        return self.order(client=options)

    def call(self, operation: str, request: Json | None = None, **extras: Any) -> Json:
        """Calls the exported function. The answer has `status`, `result` and a stream's `events`.

        `request` has the parameters and the body's fields side by side, in wire JSON; raw bytes are
        `content`, in base64. `result` has the response headers in camel case beside an object's
        members, or beside `items`, `content` or `value`. The extras are `access` (token,
        traffic_token, domain), `options` (timeout_ms, idle_timeout_ms, compress), `parts` (base64
        by file name), `messages` (for a client stream) and `stop_after` (a number of events).
        """
        function = f"e2b_{snake_case(operation)}"
        return self.order(call=operation, function=function, request=request or {}, **extras)

    def pages(self, operation: str, request: Json | None = None) -> Json:
        """Follows the page iterator. The answer has `pages`, a list of results."""
        function = f"e2b_{snake_case(operation)}_next_page"
        return self.order(call=operation, function=function, request=request or {}, pages=True)

    def convert(self, operation: str, data: bytes, codec: str, is_request: bool) -> Json:
        """Reads a body as `json` or `proto`. The answer has `json`, and for an RPC `proto`."""
        return self.order(convert=operation, is_request=is_request, **{codec: encoded(data)})

    def replay(self, operation: str, status: int, headers: dict[str, str], body: bytes) -> Json:
        """Decodes a reply whole, in two at each byte, and in pieces of each size.

        The answer is that of `call`, with `splits_that_differ`.
        """
        head = [f"HTTP/1.1 {status}", *(f"{name}: {value}" for name, value in headers.items()), ""]
        return self.order(replay=operation, head=head, body=encoded(body))
