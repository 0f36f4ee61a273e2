"""Where the release's files are."""

from pathlib import Path

from support.programs import ROOT

RELEASE = ROOT / "build" / "release"
TARGETS = ["linux-x86_64", "linux-arm64", "macos-arm64", "macos-x86_64", "windows-x86_64"]
PROGRAMS = ["e2b-mcp", "e2bc"]
# Every value of a byte, and what a stream in text mode would alter.
BINARY = (bytes(range(256)) + b"\r\n\x1a") * 4096


def made(pattern: str) -> Path:
    (found,) = RELEASE.glob(pattern)
    return found


def archive_of(target: str) -> Path:
    return made(f"*-{target}." + ("zip" if target.startswith("windows") else "tar.gz"))
