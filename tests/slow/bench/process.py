"""A measured program, whose clocks and memory are read from outside."""

import re
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE_SECONDS = 240

Command = Sequence[str | Path]


class WrongResultError(Exception):
    """A program failed or gave a wrong answer, so its figures would mean nothing."""


def expect(what: str, got: object, wanted: object) -> None:
    if got != wanted:
        raise WrongResultError(f"{what} gave {got!r}, not {wanted!r}")


@dataclass
class Cost:
    """In seconds."""

    cpu: float = 0
    wall: float = 0


class Process:
    """It is killed when the `with` block ends, or when it has taken too long."""

    def __init__(self, command: Command, variables: dict[str, str]) -> None:
        self.name = Path(command[command[0] == "node"]).name
        self.started_at = time.perf_counter()
        self._process = subprocess.Popen(
            command,
            env=variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._watchdog = threading.Timer(PATIENCE_SECONDS, self._process.kill)
        self._watchdog.start()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self._watchdog.cancel()
        with self._process:
            self._process.kill()

    def send(self, line: str) -> None:
        self._input.write(line + "\n")
        self._input.flush()

    def receive(self) -> str:
        return self._output.readline().rstrip("\n")

    def order(self, line: str, answer: int = 1) -> None:
        self.send(line)
        self.await_answer(line, answer)

    def await_answer(self, line: str, answer: int) -> None:
        got = self.receive()
        if not got.isdigit():
            self._input.close()
            got += self._output.read()
        expect(f"{self.name}: {line}", got, str(answer))

    def run_to_end(self) -> str:
        self._input.close()
        output = self._output.read()
        expect(f"{self.name}, which printed {output!r},", self._process.wait(), 0)
        return output

    def age(self) -> float:
        return time.perf_counter() - self.started_at

    def cpu(self) -> float:
        """Of all its threads, in user and kernel mode. The id is clock_getcpuclockid's."""
        return time.clock_gettime(~self._process.pid << 3 | 2)

    def peak_memory(self) -> int:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+) kB", status)[0]) * 1024

    @contextmanager
    def measured(self) -> Iterator[Cost]:
        cost, cpu, wall = Cost(), self.cpu(), time.perf_counter()
        yield cost
        cost.cpu, cost.wall = self.cpu() - cpu, time.perf_counter() - wall
