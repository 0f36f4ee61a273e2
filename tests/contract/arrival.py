"""Checks that the mock's log has a request just as it was given: no more, and no less."""

import base64
import email
import json
from typing import Any
from urllib.parse import parse_qs, unquote, unquote_plus

from contract.messages import canonical, comparable, decoded, frames
from contract.operations import MULTIPART, RAW, Operation, Parameter
from contract.schemas import Json
from support.driver import encoded


def assert_arrived(operation: Operation, request: Json, record: Json) -> None:
    assert record["operation"] == operation.id
    assert record["violations"] == []
    # envd honours a range, but its spec has neither the header nor the status.
    assert record["undeclared"] == (["status 206"] if "range" in request else [])
    _assert_target(operation, request, record)
    for parameter in operation.parameters_in("header"):
        _assert_header(parameter, request.get(parameter.key), record["headers"])
    _assert_body(operation, request, record)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _assert_target(operation: Operation, request: Json, record: Json) -> None:
    segments = [segment.format_map(request) for segment in operation.path.split("/")]
    assert list(map(unquote, record["path"].split("/"))) == segments
    if operation.is_on_sandbox:
        assert record["sandboxID"] == request["sandboxID"]
    query = parse_qs(record["query"], keep_blank_values=True)
    given = [one for one in operation.parameters_in("query") if one.key in request]
    assert set(query) == {one.name for one in given}
    for parameter in given:
        _assert_query_value(parameter, request[parameter.key], query[parameter.name])


def _assert_query_value(parameter: Parameter, value: Any, arrived: list[str]) -> None:
    if parameter.encoding == "filter":
        (text,) = arrived
        pairs = (pair.split("=") for pair in unquote_plus(text).split("&"))
        assert {unquote_plus(key): unquote_plus(wanted) for key, wanted in pairs} == value
        return
    texts = list(map(_text, value if isinstance(value, list) else [value]))
    assert comparable(arrived) == comparable(texts if parameter.is_exploded else [",".join(texts)])


def _assert_header(parameter: Parameter, value: Any, headers: dict[str, str]) -> None:
    name = parameter.name.lower()
    if parameter.encoding == "prefixed":
        arrived = {k.removeprefix(name): v for k, v in headers.items() if k.startswith(name)}
        assert arrived == (value or {})
    elif value is None:
        # The client makes up an idempotency key, and nothing else.
        assert (name in headers) == (name == "idempotency-key")
    elif parameter.encoding == "basic-user":
        assert headers[name] == f"Basic {encoded(f'{value}:'.encode())}"
    else:
        assert headers[name] == _text(value)


def _assert_body(operation: Operation, request: Json, record: Json) -> None:
    beside_body = [parameter.key for parameter in operation.parameters]
    fields = {name: value for name, value in request.items() if name not in beside_body}
    body = base64.b64decode(record["bodyBase64"])
    media = record["headers"].get("content-type", "")
    if operation.rpc:
        given = fields.get("messages", []) if operation.rpc.client_streams else [fields]
        expected = [canonical(operation.rpc.request, message) for message in given]
        assert _messages(operation, media, body) == expected
    elif operation.sends:
        assert comparable(json.loads(body)) == comparable(fields)
    elif "parts" in fields:
        assert _parts(media, body) == fields["parts"]
    else:
        assert encoded(body) == fields.get("content", "")
        assert media == (RAW if operation.request_media else "")


def codec_of(media: str) -> str:
    return media.removeprefix("application/").removeprefix("connect+")


def _messages(operation: Operation, media: str, body: bytes) -> list[Json]:
    payloads = [payload for _, payload in frames(body)] if operation.rpc.streams else [body]
    return [decoded(operation.rpc.request, payload, codec_of(media)) for payload in payloads]


def _parts(media: str, body: bytes) -> dict[str, str]:
    form = email.message_from_bytes(f"Content-Type: {media}\r\n\r\n".encode() + body)
    assert form.get_content_type() == MULTIPART
    parts = form.get_payload()
    return {part.get_filename(): encoded(part.get_payload(decode=True)) for part in parts}
