"""The two encodings of an RPC's messages."""

# Debian has no type stubs for protobuf.
# mypy: disable-error-code="import"

import json
from collections.abc import Mapping
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import DecodeError

from ..errors import RpcError
from ..guest.wire import Message
from ..web.journal import Record


def decode(message_class: Any, data: bytes, codec: str, record: Record) -> Any:
    """Unknown fields are ignored, as by envd, and noted in the log."""
    message = message_class()
    try:
        unknown = _parse_json(data, message) if codec == "json" else _parse_binary(data, message)
    except (json_format.ParseError, DecodeError, ValueError, TypeError, RecursionError) as error:
        record.blame_request(f"the message cannot be decoded: {error}")
        raise RpcError("invalid_argument", f"unmarshal message: {error}") from None
    if unknown:
        record.undeclared.append(unknown)
    return message


def encode(message_class: Any, fields: Message, codec: str) -> bytes:
    """Building the spec's own message from the fields is what checks them."""
    message = message_class()
    try:
        _fill(message, fields)
    except UnicodeError:
        raise RpcError("internal", "marshal message: a string is not valid UTF-8") from None
    if codec == "json":
        return json.dumps(to_json(message), ensure_ascii=False, separators=(",", ":")).encode()
    return bytes(message.SerializeToString())


def to_json(message: Any) -> Message:
    return dict(json_format.MessageToDict(message))


def _parse_json(data: bytes, message: Any) -> str | None:
    fields = json.loads(data.decode())
    if not isinstance(fields, dict):
        raise ValueError("the message is not a JSON object")
    try:
        json_format.ParseDict(fields, message)
    except json_format.ParseError as error:
        message.Clear()
        json_format.ParseDict(fields, message, ignore_unknown_fields=True)
        return str(error).splitlines()[0]
    return None


def _parse_binary(data: bytes, message: Any) -> str | None:
    message.ParseFromString(data)
    size = len(message.SerializeToString())
    message.DiscardUnknownFields()
    return "a field with an unknown number" if len(message.SerializeToString()) < size else None


def _fill(message: Any, fields: Mapping[str, Any]) -> None:
    for name, value in fields.items():
        field = message.DESCRIPTOR.fields_by_name[name]
        if isinstance(value, list):
            _fill_list(getattr(message, name), value)
        elif field.message_type and field.message_type.GetOptions().map_entry:
            getattr(message, name).update(value)
        elif field.message_type:
            getattr(message, name).SetInParent()
            _fill(getattr(message, name), value)
        elif field.enum_type:
            setattr(message, name, field.enum_type.values_by_name[value].number)
        elif value is not None:
            setattr(message, name, value.encode() if isinstance(value, str) else value)


def _fill_list(repeated: Any, items: list[Any]) -> None:
    for item in items:
        if isinstance(item, dict):
            _fill(repeated.add(), item)
        else:
            repeated.append(item)
