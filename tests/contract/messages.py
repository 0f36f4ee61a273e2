"""Reads bodies as Python's json and python-protobuf read them."""

import json
import re
import struct
from datetime import datetime
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import Message

from contract.schemas import Json

END_OF_STREAM = 2

_FRAME_HEAD = struct.Struct(">BI")
_TIME = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)")


def frames(body: bytes) -> list[tuple[int, bytes]]:
    """The flags and the payload of each Connect frame that is whole."""
    found = []
    while len(body) >= _FRAME_HEAD.size:
        flags, size = _FRAME_HEAD.unpack_from(body)
        payload, body = body[_FRAME_HEAD.size :][:size], body[_FRAME_HEAD.size + size :]
        if len(payload) == size:
            found.append((flags, payload))
    return found


def decoded(kind: type[Message], data: bytes, codec: str) -> Json:
    """Gives protobuf's canonical JSON form."""
    if codec == "json":
        return canonical(kind, json.loads(data))
    message = kind.FromString(data)
    size = message.ByteSize()
    message.DiscardUnknownFields()
    assert message.ByteSize() == size, f"{data!r} has fields that {kind.__name__} lacks"
    return json_format.MessageToDict(message)


def canonical(kind: type[Message], value: Json) -> Json:
    return json_format.MessageToDict(json_format.ParseDict(value, kind()))


def comparable(value: Any) -> Any:
    """Makes `==` tell false from 0, and take two spellings of one instant as equal."""
    if isinstance(value, dict):
        return {name: comparable(member) for name, member in value.items()}
    if isinstance(value, list):
        return list(map(comparable, value))
    if isinstance(value, str) and (time := _TIME.fullmatch(value)):
        seconds, fraction, zone = time.groups("")
        return datetime.fromisoformat(seconds + zone.replace("Z", "+00:00")), fraction.rstrip("0")
    return (bool, value) if isinstance(value, bool) else value
