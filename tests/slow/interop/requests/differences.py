"""Every way in which our requests differ from those of `e2b` 2.62.1, and why.

None is in a method, a path, a query or the content of a body. An entry that stops being true fails
the tests, just as a difference with no entry does.
"""

from collections.abc import Callable
from dataclasses import dataclass

from contract.operations import BY_ID
from contract.schemas import Json


@dataclass(frozen=True)
class Difference:
    ours: dict[str, str | None]  # By header: a pattern for our value, or None if we send none.
    applies: Callable[[Json], bool]  # It is given the SDK's request, from the mock's log.
    reason: str


def _is_rpc_of_one_message(request: Json) -> bool:
    """A new client sends a stream of messages as JSON, since it could not send them again."""
    is_rpc = "connect-protocol-version" in request["headers"]
    return is_rpc and request["operation"] != "process.streamInput"


def _is_chunked_needlessly(request: Json) -> bool:
    is_chunked = "transfer-encoding" in request["headers"]
    return is_chunked and request["operation"] != "process.streamInput"


def _could_have_idempotency_key(request: Json) -> bool:
    names = [parameter.name for parameter in BY_ID[request["operation"]].parameters]
    return "Idempotency-Key" in names and "idempotency-key" not in request["headers"]


DIFFERENCES = [
    Difference(
        {"user-agent": r"e2b-c/[\d.]+"},
        lambda _: True,
        "We give our own name.",
    ),
    Difference(
        dict.fromkeys(("accept-language", "connection", "sec-fetch-mode")),
        lambda _: True,
        "Node's fetch adds these by itself, and they ask for nothing beyond HTTP's defaults.",
    ),
    Difference(
        dict.fromkeys(
            (
                "browser",
                "lang",
                "lang_version",
                "package_version",
                "publisher",
                "sdk_runtime",
                "system",
            )
        ),
        lambda request: request["host"] in ("api", "volume"),
        "These are the SDK's analytics. We send none.",
    ),
    Difference(
        {"accept-encoding": "gzip"},
        lambda request: request["host"] == "api",
        "We offer gzip alone. Any server that has deflate has gzip too.",
    ),
    Difference(
        {"accept-encoding": None},
        lambda request: request["host"] != "api",
        "Files and output are compressed only on request, because it can slow a download greatly.",
    ),
    Difference(
        {"content-length": r"\d+", "transfer-encoding": None},
        _is_chunked_needlessly,
        "We give a body's size where we know it. The SDK sends it in chunks.",
    ),
    Difference(
        {"content-type": r"application/(connect\+)?proto", "content-length": r"\d+"},
        _is_rpc_of_one_message,
        "We speak binary protobuf to envd, which spares output from base64. The SDK speaks JSON.",
    ),
    Difference(
        {"idempotency-key": r"[a-z0-9-]+"},
        _could_have_idempotency_key,
        "We make a key for each call, so that a retry cannot act twice. The SDK makes none.",
    ),
    Difference(
        {"content-type": None},
        lambda request: request["host"] == "interpreter" and request["bodySize"] == 0,
        "The SDK labels a request to the interpreter as JSON even when it has no body.",
    ),
]
