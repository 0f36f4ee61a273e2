"""What a client ought to make of a reply that the relay recorded."""

import json
from typing import Any

from contract.arrival import codec_of
from contract.messages import END_OF_STREAM, decoded, frames
from contract.operations import JSON, RAW, Operation
from contract.relay import Reply
from contract.schemas import Json, Schema
from support.driver import encoded


def events_in(operation: Operation, reply: Reply) -> list[Json]:
    if not operation.rpc:
        *whole_lines, _ = reply.body.split(b"\n")
        return list(map(json.loads, whole_lines))
    codec = codec_of(reply.headers["Content-Type"])
    payloads = [payload for flags, payload in frames(reply.body) if flags != END_OF_STREAM]
    return [decoded(operation.rpc.reply, payload, codec) for payload in payloads]


def result_of(operation: Operation, reply: Reply) -> Json:
    """The declared headers beside the body, as `Driver.call` describes."""
    headers = {
        one.key: _header_value(one.schema, reply.headers[one.name])
        for one in operation.parameters_in("response")
        if one.name in reply.headers
    }
    return headers if operation.streams_reply else headers | _body(operation, reply)


def next_cursor(operation: Operation, reply: Reply) -> str | None:
    paging = operation.binding["paging"]
    if "header" in paging:
        return reply.headers[paging["header"]]
    return json.loads(reply.body)[paging["field"]]


def _header_value(schema: Schema, text: str) -> Any:
    return text if schema["type"] == "string" else json.loads(text)


def _body(operation: Operation, reply: Reply) -> Json:
    if operation.rpc and operation.rpc.client_streams:
        (message,) = events_in(operation, reply)
        return message
    if operation.rpc:
        return decoded(operation.rpc.reply, reply.body, codec_of(reply.headers["Content-Type"]))
    if operation.reply_media is None:
        return {}
    if operation.reply_media == RAW:
        return {"content": encoded(reply.body)}
    value = json.loads(reply.body) if operation.reply_media == JSON else reply.body.decode()
    if isinstance(value, dict):
        return value
    return {"items" if isinstance(value, list) else "value": value}
