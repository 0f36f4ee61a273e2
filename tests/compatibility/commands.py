"""Commands and flags, as whole command lines that a program takes without a usage error."""

import contextlib
import os
import pty
import re
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compatibility.record import Facts
from mock_harness import PATIENCE_SECONDS, Mock
from support.links import Links
from support.programs import BUILD, environment

# An API key for `links add`, a master key for `links rekey`, and a value for `secret create`.
SECRET = "0123456789abcdef" * 4


@contextlib.contextmanager
def _terminal(typed: str) -> Iterator[int]:
    """Some commands insist on one. Ctrl-D follows what is typed, so that none waits for more."""
    ours, theirs = pty.openpty()
    try:
        os.write(ours, typed.encode() + b"\x04")
        yield theirs
    finally:
        os.close(ours)
        os.close(theirs)


class Shell(contextlib.ExitStack):
    """Runs each line in a folder of its own, which has a links file with the link `old`, whose
    owner is invited.

    The mock refuses our key, so a line that would do something ends at its first request.
    """

    def __init__(self) -> None:
        super().__init__()
        mock = self.enter_context(Mock())
        self.links = Links(Path(self.enter_context(tempfile.TemporaryDirectory())) / "links")
        self.links.add("old", mock)
        self.links.run("invite", "old")
        self.variables = mock.variables | self.links.variables | {"E2B_API_KEY": "e2b_0000"}

    def run(self, line: str) -> tuple[int, str]:
        """A server is stopped once it has said where it serves, and what hangs is killed."""
        program, *words = line.split()
        with (
            tempfile.TemporaryDirectory() as home,
            _terminal(SECRET + "\n" if words[:1] in (["links"], ["secret"]) else "") as keyboard,
        ):
            shutil.copy(self.links.path, home)
            with subprocess.Popen(
                [BUILD / "bin" / program, *words],
                env=environment(self.variables | {"HOME": home, "BROWSER": ""}),
                cwd=home,
                stdin=keyboard,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            ) as process:
                watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
                watchdog.start()
                output, is_to_stop = "", _serves(line)
                for said in process.stdout:
                    output += said
                    if is_to_stop and re.search(r"http://127\.0\.0\.1:\d+", said):
                        process.terminate()
                        is_to_stop = False
                watchdog.cancel()
            return process.returncode, output

    def verdict(self, line: str) -> str:
        status, output = self.run(line)
        if line.startswith("e2bc"):
            # It has one status for all failures, and points to the help after a usage error.
            is_accepted = status == 0 or (status == 1 and not re.search(r"--help\.$", output))
        else:
            is_accepted = status in (0, -15) or (status == 1 and re.search(" call | probe", line))
        return "accepted" if is_accepted and "Sanitizer" not in output else f"refused: {output}"

    def verdicts(self, lines: Iterable[str]) -> Facts:
        lines = list(lines)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(lines, pool.map(self.verdict, lines), strict=True))


def _serves(line: str) -> bool:
    return bool(re.search(r" (--http|serve)\b", line)) and "--help" not in line
