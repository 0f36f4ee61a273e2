"""How much work each job is, and the data that it moves."""

import base64
import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from .digest import Digest

Json = dict[str, Any]

MIB = 1 << 20
SANDBOX_ID = "ibench0sandbox0000000"
PID = 1234
FILE_SIZE = 4321
ENTRIES = 10
PAGE_SIZE = 100
# The command line lists only those that run, which are the first few.
RUNNING = 10


@dataclass(frozen=True)
class Workload:
    rounds: int
    peer_rounds: int
    starts: int
    calls: int
    output_mib: int
    file_mib: int
    slow_file_mib: int
    sandboxes: int
    live: int
    callers: int
    message_mib: float
    source_folders: Sequence[str]
    project_files: int
    large_project_files: int


FULL = Workload(
    rounds=5,
    peer_rounds=2,
    starts=5,
    calls=1000,
    output_mib=256,
    file_mib=256,
    slow_file_mib=8,
    sandboxes=10_000,
    live=1000,
    callers=500,
    message_mib=15,
    source_folders=("codegen", "docs", "generated", "runtime", "spec", "src"),
    project_files=2000,
    large_project_files=50_000,
)
QUICK = Workload(
    rounds=1,
    peer_rounds=1,
    starts=1,
    calls=20,
    output_mib=2,
    file_mib=2,
    slow_file_mib=1,
    sandboxes=200,
    live=12,
    callers=5,
    message_mib=0.1,
    source_folders=("runtime",),
    project_files=20,
    large_project_files=50,
)


@cache
def block() -> bytes:
    """One MiB of text. Output and files repeat it."""
    return base64.b64encode(random.Random(0).randbytes(MIB // 4 * 3))


def file_name(mib: int) -> str:
    return f"{mib}.bin"


@cache
def digest_of(mib: int) -> int:
    digest = Digest()
    for _ in range(mib):
        digest.add(block())
    return digest.value


def sandbox(index: int) -> Json:
    return {
        "templateID": "rki5dems9wqfm4r03t7g",
        "alias": "base",
        "sandboxID": f"ibench0sandbox{index:07}",
        "clientID": "6532622b",
        "startedAt": "2026-01-31T12:00:00.123456789Z",
        "endAt": "2126-01-31T12:05:00.123456789Z",
        "cpuCount": 2,
        "memoryMB": 512 + index,
        "diskSizeMB": 23301,
        "metadata": {"project": "benchmark", "user": f"user-{index}"},
        "state": "running",
        "envdVersion": "0.6.13",
        "volumeMounts": [],
    }


def entry(name: str) -> Json:
    return {
        "name": name,
        "type": "FILE_TYPE_FILE",
        "path": f"/home/user/{name}",
        "size": str(FILE_SIZE),
        "mode": 0o644,
        "permissions": "-rw-r--r--",
        "owner": "user",
        "group": "user",
        "modifiedTime": "2026-01-31T12:00:00.123456789Z",
    }
