"""A coding agent's story across the link: put a project in, test, edit, test, and pull. Twice."""

import itertools
import os
import random
import string
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..agents import Agent, FarMock, far_mock, seconds_of
from ..link import FAST, SLOW, Link
from ..model import TWO_WAYS, WALL, Contender, Job, Metric, Sample, Unit, ahead_of_peer
from ..process import expect
from ..stage import Stage

FIRST_ROUND = Metric("first round", Unit.SECONDS)
SECOND_ROUND = Metric("second round", Unit.SECONDS)

FILES_PER_FOLDER = 20
LINES_PER_FILE = 80
BROKEN, MENDED = "return 1;\n", "return 0;\n"


def _write_project(top: Path, count: int) -> None:
    """Files of about 3 KB, which gzip makes a quarter of their size, as it does source code."""
    chance = random.Random(0)
    words = ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(2000)]
    for number in range(count):
        folder = top / f"src/{number // FILES_PER_FOLDER}"
        folder.mkdir(parents=True, exist_ok=True)
        names = chance.sample(words, 20)
        lines = (
            "    {} = {}({}, {});\n".format(*chance.sample(names, 4)) for _ in range(LINES_PER_FILE)
        )
        (folder / f"{number}.c").write_text("".join(lines))


def _save(file: Path, text: str) -> None:
    """The kernel's clock for files lags, and the peer compares their times with its own."""
    file.write_text(text)
    os.utime(file, ns=(time.time_ns(), time.time_ns()))


class _Story:
    def __init__(self, far: FarMock) -> None:
        self._far = far
        self._serial = itertools.count()
        self._top = far.stage.folder / "story"
        self._count = far.stage.workload.project_files
        _write_project(self._top, self._count - 2)
        self._faulty = self._top / "first.c", self._top / "second.c"
        self._reset()
        far.stage.commit(self._top)

    def _reset(self) -> None:
        self._faulty[0].write_text(BROKEN)
        self._faulty[1].write_text(MENDED)

    def _round(self, agent: Agent, label: str, faulty: Path, files: int) -> None:
        call = partial(agent.call, sandbox=label)
        places = {"path": "project", "localPath": str(self._top)}
        test = f"grep -q '{MENDED.strip()}' project/{faulty.name}"
        # The peer sends no history, so we send none either.
        expect("upload", call("upload", **places, exclude=[".git"])["files"], files)
        expect("the first test", call("exec", cmd=test)["exitCode"], 1)
        call("edit_file", path=f"project/{faulty.name}", edits=[{"old": BROKEN, "new": MENDED}])
        expect("the second test", call("exec", cmd=test)["exitCode"], 0)
        call("pull", **places)
        expect("pull", faulty.read_text(), MENDED)

    def run_once(self, link: Link, who: Contender) -> Sample:
        label = f"story-{next(self._serial)}"
        self._reset()
        with self._far.agent(who) as agent:
            agent.call("create_sandbox", label=label)
            agent.call("exec", sandbox=label, cmd="true")
            with self._far.stage.across(link):
                first = seconds_of(lambda: self._round(agent, label, self._faulty[0], self._count))
                _save(self._faulty[1], BROKEN)
                second = seconds_of(lambda: self._round(agent, label, self._faulty[1], 1))
            agent.call("kill", sandbox=label)
        return {WALL: first + second, FIRST_ROUND: first, SECOND_ROUND: second}


def two_rounds(stage: Stage) -> Iterator[Job]:
    title = f"Mend a project of {stage.workload.project_files:,} files, twice"
    with far_mock(stage) as far:
        # Where one uid plays every user, a file's owner is whoever looks at it. git then finds all
        # of them changed between an upload, which root applies, and a pull.
        if reason := far.mock.try_configure(realAccounts=True):
            print(f"Our uploads and pulls will be slower than is fair. {reason}", file=sys.stderr)
        story = _Story(far)
        for link in FAST, SLOW:
            run_once = partial(story.run_once, link)
            yield Job(title, run_once, [ahead_of_peer(WALL, 1.5)], TWO_WAYS, link=link, rounds=3)
