"""The Windows programs, behind scripts that let the usual helpers start them."""

import contextlib
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

from mock_harness import PATIENCE_SECONDS

HERE = Path(__file__).parent
# Wine keeps the low byte of an exit code.
CONTROL_C_EXIT = 0xC000013A & 0xFF


def compiler_of(build: Path) -> str:
    (settings,) = build.glob("CMakeFiles/*/CMakeCCompiler.cmake")
    return re.search(r'set\(CMAKE_C_COMPILER "(.*)"\)', settings.read_text())[1]


class Wine(contextlib.AbstractContextManager):
    """A Windows installation of its own, with nothing to fetch and no screen."""

    def __init__(self, build: Path, folder: Path) -> None:
        self.build, self.folder = build, folder
        self.prefix = Path(os.environ.get("E2B_WINE_PREFIX", folder / "prefix"))
        self.drive_c = self.prefix / "drive_c"
        self._settings = [
            *("env", "-u", "DISPLAY", "-u", "XDG_CACHE_HOME", f"WINEPREFIX={self.prefix}"),
            *("WINEDLLOVERRIDES=mscoree,mshtml=", "WINEDEBUG=-all", "LC_ALL=C.UTF-8"),
        ]
        piped = folder / "piped.exe"
        subprocess.run([compiler_of(build), HERE / "piped_windows.c", "-o", piped], check=True)
        self.prefix.mkdir(exist_ok=True)
        self._run("wineserver", "--persistent")
        self._run("wineboot", "--init")
        self.e2bc = self.script("e2bc", piped, build / "bin/e2bc.exe")
        self.e2b_mcp = self.script("e2b-mcp", piped, build / "bin/e2b-mcp.exe")
        self.e2bc_on_console = self.script("e2bc-on-console", build / "bin/e2bc.exe")

    def __exit__(self, *_: object) -> None:
        self._run("wineserver", "--kill")

    def _run(self, *command: str) -> None:
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(
            [*self._settings, *command], check=True, timeout=10 * PATIENCE_SECONDS, **quiet
        )

    def script(self, name: str, *programs: Path) -> Path:
        command = shlex.join([*self._settings, "wine", *map(self.path, programs)])
        script = self.folder / name
        script.write_text(f'#!/bin/sh\nexport STARTED_BY=$$\nexec {command} "$@"\n')
        script.chmod(0o755)
        return script

    def path(self, path: Path) -> str:
        """As a person on Windows writes it."""
        drive, top = ("C", self.drive_c) if path.is_relative_to(self.drive_c) else ("Z", "/")
        return f"{drive}:\\" + str(path.relative_to(top)).replace("/", "\\")


def press_ctrl_c(script: subprocess.Popen) -> None:
    """Wine turns SIGINT into the console's event. The program is no child of the script's."""
    for process in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            name = (process / "cmdline").read_bytes().partition(b"\0")[0]
            if re.search(rb"\\e2b(c|-mcp)\.exe$", name) and (
                b"STARTED_BY=%d" % script.pid in (process / "environ").read_bytes().split(b"\0")
            ):
                return os.kill(int(process.name), signal.SIGINT)
    raise AssertionError("the program has gone")
