"""Rewrites the measured parts of docs/performance.md, and leaves its prose alone."""

import json
import os
import platform
import re
import subprocess
import textwrap
from collections.abc import Sequence
from pathlib import Path

from . import chart, tables
from .clients import PEER_MODULES
from .model import Job

PAGE = "performance.md"
CHART = "performance.svg"


def _output_of(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def _version_of(package: Path) -> str:
    return str(json.loads((package / "package.json").read_text())["version"])


def _hardware(load: float) -> str:
    models = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / (1 << 30)
    mcp_sdk = PEER_MODULES.parents[1] / "mcp/node_modules/@modelcontextprotocol/sdk"
    return textwrap.fill(
        f"Measured on {os.cpu_count()} cores ({', '.join([*models[:1], platform.machine()])}) with"
        f" {memory:.0f} GiB, under {platform.freedesktop_os_release()['PRETTY_NAME']} with libcurl"
        f" {_output_of('pkg-config', '--modversion', 'libcurl')}. The load average was {load:.1f}"
        f" before the run. The peers are `e2b` {_version_of(PEER_MODULES / 'e2b')}, `@e2b/cli`"
        f" {_version_of(PEER_MODULES / '@e2b/cli')} and `@modelcontextprotocol/sdk`"
        f" {_version_of(mcp_sdk)}, on Node {_output_of('node', '--version').lstrip('v')}.",
        width=120,
    )


def _fill(text: str, name: str, content: str) -> str:
    opening, closing = f"<!-- {name}: written by ./dev bench --write -->", f"<!-- /{name} -->"
    before, _, rest = text.partition(opening)
    _, found, after = rest.partition(closing)
    if not found:
        raise ValueError(f"{PAGE} needs the lines {opening} and {closing}")
    return f"{before}{opening}\n{content}\n{closing}{after}"


def write(source: Path, folder: Path, jobs: Sequence[Job], load: float) -> None:
    text = (source / PAGE).read_text()
    for name, table in tables.by_name(jobs).items():
        text = _fill(text, name, table)
    text = _fill(text, "hardware", _hardware(load))
    folder.mkdir(exist_ok=True)
    (folder / PAGE).write_text(text)
    (folder / CHART).write_text(chart.draw(jobs))
