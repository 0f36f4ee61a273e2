"""Turns what a kernel says into the lines that the code interpreter sends."""

import re

from ..clock import format_time
from ..guest.wire import Message

_FIELDS = {
    "text/plain": "text",
    "text/html": "html",
    "text/markdown": "markdown",
    "text/latex": "latex",
    "image/svg+xml": "svg",
    "image/png": "png",
    "image/jpeg": "jpeg",
    "application/pdf": "pdf",
    "application/javascript": "javascript",
    "application/json": "json",
    "e2b/data": "data",
    "e2b/chart": "chart",
}


def to_line(said: Message, now: float) -> Message:
    if said["type"] in ("stdout", "stderr"):
        return said | {"timestamp": format_time(now)}
    if said["type"] != "result":
        return said
    formats = said["formats"]
    line = {"type": "result", "is_main_result": said["is_main_result"]}
    line |= {_FIELDS[kind]: value for kind, value in formats.items() if kind in _FIELDS}
    if extra := {kind: value for kind, value in formats.items() if kind not in _FIELDS}:
        line["extra"] = extra
    if isinstance(line.get("text"), str):
        line["text"] = re.sub(r"""(?s)\A(['"])(.*)\1\Z""", r"\2", line["text"])
    return line
