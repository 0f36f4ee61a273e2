"""Running e2bc in a pipeline, or on a real terminal."""

import contextlib
import fcntl
import json
import os
import pty
import re
import select
import struct
import subprocess
import termios
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from support.programs import BUILD, environment

PROGRAM = BUILD / "bin" / "e2bc"
PATIENCE_SECONDS = 60


class Cli:
    """`words` is split at blanks, and what follows it is passed as it is."""

    program = PROGRAM

    def __init__(self, variables: dict[str, str], home: Path) -> None:
        self.home = self.cwd = home
        self.variables = variables | {"HOME": str(home), "TERM": "xterm", "NO_COLOR": ""}

    def start(
        self, words: str, *more: str, through: Sequence[str] = (), **options: Any
    ) -> subprocess.Popen:
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*through, self.program, *words.split(), *more]
        variables = environment(self.variables)
        return subprocess.Popen(command, env=variables, cwd=self.cwd, **pipes | options)

    def attempt(self, words: str, *more: str, stdin: bytes = b"") -> tuple[int, bytes, str]:
        with self.start(words, *more) as process:
            try:
                out, err = process.communicate(stdin, PATIENCE_SECONDS)
            finally:
                process.kill()  # One that hangs would otherwise be waited for without end.
        assert b"Sanitizer" not in err and b"runtime error" not in err, err.decode()
        return process.returncode, out, err.decode(errors="replace")

    def __call__(self, words: str, *more: str, stdin: bytes = b"") -> str:
        status, out, err = self.attempt(words, *more, stdin=stdin)
        assert status == 0, f"exit {status}: {err}"
        return out.decode()

    def json(self, words: str, *more: str) -> Any:
        return json.loads(self(words, *more))

    def failure(self, words: str, *more: str) -> str:
        status, out, err = self.attempt(words, *more)
        assert (status, out) == (1, b""), err
        return err


class Terminal(contextlib.AbstractContextManager):
    """e2bc as the foreground job of a pseudo-terminal."""

    def __init__(self, cli: Cli, words: str, *more: str, columns: int = 80) -> None:
        self._ours, self._theirs = pty.openpty()
        self.resize(rows=24, columns=columns)
        self.first_mode = self.mode()
        self.unread = b""
        self.process = cli.start(
            words,
            *more,
            **dict.fromkeys(("stdin", "stdout", "stderr"), self._theirs),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)

    def mode(self) -> list:
        return termios.tcgetattr(self._ours)

    def set_mode(self, mode: list) -> None:
        termios.tcsetattr(self._ours, termios.TCSANOW, mode)

    def blocks(self) -> bool:
        return os.get_blocking(self._theirs)

    def resize(self, rows: int, columns: int) -> None:
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def type(self, keys: str) -> None:
        os.write(self._ours, keys.encode())

    def _read(self, seconds: float) -> bool:
        is_ready = select.select([self._ours], [], [], seconds)[0]
        self.unread += os.read(self._ours, 65536) if is_ready else b""
        return bool(is_ready)

    def expect(self, pattern: str) -> re.Match:
        while not (found := re.search(pattern.encode(), self.unread)):
            assert self._read(PATIENCE_SECONDS), self.unread
        self.unread = self.unread[found.end() :]
        return found

    def finish(self) -> tuple[int, str]:
        """The exit status, and all that has not been expected."""
        status = self.process.wait(PATIENCE_SECONDS)
        while self._read(0.05):
            pass
        return status, self.unread.decode()
