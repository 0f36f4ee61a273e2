"""The server's replies, prepared once so that it is never the slow side for long."""

# Debian has no type stubs for protobuf.
# mypy: disable-error-code="import"

import base64
import json
import struct

from google.protobuf import json_format

from e2b_mock.spec.protos import read_operations
from support.programs import ROOT

from .workload import ENTRIES, PAGE_SIZE, PID, RUNNING, Json, Workload, block, entry, sandbox

# The most that envd reads from a process at once.
OUTPUT_CHUNK = 32 * 1024
START = "/process.Process/Start"
ENDS_STREAM = 2


def _compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _frame(message: bytes, flags: int = 0) -> bytes:
    return struct.pack(">BI", flags, len(message)) + message


class ApiReplies:
    def __init__(self, workload: Workload) -> None:
        listed = [sandbox(index) for index in range(workload.sandboxes)]
        self.pages = [
            _compact(listed[first : first + PAGE_SIZE])
            for first in range(0, len(listed), PAGE_SIZE)
        ]
        self.running = _compact(listed[:RUNNING])
        self.detail = _compact(sandbox(0) | {"envdAccessToken": "0123456789abcdef" * 4})
        self.uploaded = _compact([{"name": "large.bin", "path": "/large.bin", "type": "file"}])


class EnvdReplies:
    """In one codec: "proto" or "json"."""

    def __init__(self, codec: str) -> None:
        self.codec = codec
        operations = read_operations(ROOT / "spec" / "envd", "envd")
        self._types = {each.path: each.rpc.response for each in operations if each.rpc}
        process = {"pid": PID, "config": {"cmd": "/bin/bash", "envs": {"E2B_COMMAND": "mark@"}}}
        unary: dict[str, Json] = {
            "/filesystem.Filesystem/Stat": {"entry": entry("notes.txt")},
            "/filesystem.Filesystem/ListDir": {
                "entries": [entry(f"notes-{index}.txt") for index in range(ENTRIES)]
            },
            "/process.Process/List": {"processes": [process]},
            "/process.Process/SendSignal": {},
        }
        self.unary = {path: self._encode(path, value) for path, value in unary.items()}
        self.started = self.event(start={"pid": PID})
        self.closing = _frame(b"{}", ENDS_STREAM)
        self.ended = self.event(end={"exited": True, "status": "exit status 0"}) + self.closing
        self.one_mib_of_output = b"".join(
            self.event(data={"stdout": base64.b64encode(block()[at : at + OUTPUT_CHUNK]).decode()})
            for at in range(0, len(block()), OUTPUT_CHUNK)
        )

    def _encode(self, path: str, value: Json) -> bytes:
        if self.codec == "json":
            return _compact(value)
        return bytes(json_format.ParseDict(value, self._types[path]()).SerializeToString())

    def event(self, **event: Json) -> bytes:
        return _frame(self._encode(START, {"event": event}))
