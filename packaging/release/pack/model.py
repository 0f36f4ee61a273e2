"""What is released: its version, its targets, and the libraries that it holds."""

import re
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parents[1]
ROOT = HERE.parents[1]
OUT = ROOT / "build" / "release"
PROGRAMS = ("e2b-mcp", "e2bc")
SUMMARY = "An MCP server and a command line for E2B's cloud sandboxes. Not an official E2B project."

_BASE_HEADER = (ROOT / "runtime/include/e2b/base.h").read_text()
(VERSION,) = re.findall(r'#define E2B_VERSION "(.*)"', _BASE_HEADER)


@dataclass(frozen=True)
class Target:
    system: str
    processor: str

    @property
    def name(self) -> str:
        return f"{self.system}-{self.processor}"

    @property
    def stem(self) -> str:
        return f"e2b-c-{VERSION}-{self.name}"

    @property
    def archive(self) -> Path:
        return OUT / (self.stem + (".zip" if self.system == "windows" else ".tar.gz"))

    @property
    def build(self) -> Path:
        return ROOT / "build" / "release-work" / self.name

    @property
    def node_platform(self) -> str:
        return {"macos": "darwin", "windows": "win32"}.get(self.system, self.system)

    @property
    def node_arch(self) -> str:
        return {"x86_64": "x64"}.get(self.processor, self.processor)

    def program(self, name: str) -> str:
        return name + (".exe" if self.system == "windows" else "")


@dataclass(frozen=True)
class Dependency:
    """A line of sources.txt."""

    name: str
    debian_version: str
    licence: str
    licence_files: str
    ending: str
    archive_sum: str
    patches_sum: str

    @property
    def version(self) -> str:
        return self.debian_version.rpartition("-")[0].rpartition("really")[2]

    @property
    def downloads(self) -> tuple[str, str]:
        """The makers' archive, and Debian's patches."""
        return (
            f"{self.name}_{self.debian_version.rpartition('-')[0]}.orig.tar.{self.ending}",
            f"{self.name}_{self.debian_version}.debian.tar.xz",
        )


DEPENDENCIES = [
    Dependency(*line.split())
    for line in (HERE / "sources.txt").read_text().splitlines()
    if not line.startswith("#")
]
LICENCES = sorted({"Apache-2.0", *(each.licence for each in DEPENDENCIES)})
