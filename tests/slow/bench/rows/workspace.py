"""What a workspace costs: to send at first, for one changed line, and when nothing has changed."""

import itertools
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mock_harness import Mock
from support.programs import ROOT, pointed_at

from ..clients import BIN
from ..model import MEMORY, WALL, Contender, Job, Metric, Sample, Target, Unit
from ..process import Process, expect
from ..stage import Route, Stage
from ..workload import MIB

BYTES = Metric("bytes", Unit.BYTES)
REQUESTS = Metric("requests", Unit.COUNT)
OVER_TAR = Metric("bytes, over `tar czf`", Unit.TIMES)
OVER_STATUS = Metric("time, over `git status`", Unit.TIMES)
SLOWEST_BESIDE = Metric("the slowest call beside it", Unit.SECONDS)

FILES_PER_FOLDER = 20
EDITED = "src/0/0/0.c"
OURS = [Contender.OURS]


class _Workshop:
    def __init__(self, stage: Stage, mock: Mock) -> None:
        self._stage = stage
        self._mock = mock
        self._metered = stage.far(Route("http", mock.port))
        self._sandbox = mock.create(timeout=3600)
        self._variables = stage.variables(stage.plain) | mock.variables
        self._serial = itertools.count()

    @contextmanager
    def _client(self, *, is_metered: bool) -> Iterator[Process]:
        relay = pointed_at(self._metered.url)
        variables = self._variables | (relay if is_metered else {})
        with Process([BIN / "e2b-bench-ours"], variables) as client:
            client.order(f"connect {self._sandbox.id}")
            yield client

    def _traffic_of(self, order: str, answer: int) -> Sample:
        with self._client(is_metered=True) as client:
            self._mock.api("DELETE", "/_mock/requests")
            before = self._stage.relay.carried
            client.order(order, answer)
            size = self._stage.relay.carried - before
            return {BYTES: size, REQUESTS: len(self._mock.get("/_mock/requests"))}

    def _run(self, folder: Path, *command: str) -> bytes:
        return subprocess.check_output(command, cwd=folder, env=self._variables)

    def pushed_repository(self, count: int) -> Path:
        top = self._stage.folder / f"project-{count}"
        for number in range(count):
            folder = top / f"src/{number // 1000}/{number // FILES_PER_FOLDER}"
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{number}.c").write_text(f"int value_{number};\n" * 20)
        self._stage.commit(top)
        with self._client(is_metered=False) as client:
            client.order(f"push {top}", count)
        return top

    def first_push(self) -> Sample:
        top = self._stage.folder / f"source-{next(self._serial)}"
        for name in self._stage.workload.source_folders:
            shutil.copytree(ROOT / name, top / name, ignore=shutil.ignore_patterns(".*", "__*__"))
        size = self._traffic_of(f"push {top}", sum(one.is_file() for one in top.rglob("*")))[BYTES]
        return {OVER_TAR: size / len(self._run(top, "tar", "czf", "-", ".")), BYTES: size}

    def one_line(self, verb: str, top: Path) -> Sample:
        line = f"int edit_{next(self._serial)};"
        if verb == "push":
            (top / EDITED).write_text(f"{(top / EDITED).read_text()}{line}\n")
        else:
            self._sandbox.run(f"echo '{line}' >>{top.name}/{EDITED}")
        sample = self._traffic_of(f"{verb} {top}", 1)
        expect(verb, self._sandbox.run(f"cat {top.name}/{EDITED}"), (top / EDITED).read_text())
        return sample

    def nothing_changed(self, top: Path) -> Sample:
        with self._client(is_metered=False) as client:
            client.send(f"push-beside-calls {top}")
            slowest = client.receive()
            expect(f"a push, which answered {slowest!r},", slowest.isdigit(), True)
            self._run(top, "git", "status")
            began = time.perf_counter()
            self._run(top, "git", "status")
            status = time.perf_counter() - began
            with client.measured() as cost:
                client.order(f"push {top}", 0)
            return {
                OVER_STATUS: cost.wall / status,
                WALL: cost.wall,
                MEMORY: client.peak_memory(),
                SLOWEST_BESIDE: int(slowest) / 1e6,
            }


def sizes(stage: Stage) -> Iterator[Job]:
    with Mock() as mock:
        shop = _Workshop(stage, mock)
        targets = [Target(OVER_TAR, 1.2)]
        yield Job("First push of a source tree", lambda _: shop.first_push(), targets, OURS)

        count = stage.workload.project_files
        top = shop.pushed_repository(count)
        targets = [Target(REQUESTS, 2), Target(BYTES, 16_000)]
        title = f"one line among {count:,} files"
        yield Job(f"Push {title}", lambda _: shop.one_line("push", top), targets, OURS)
        yield Job(f"Pull {title}", lambda _: shop.one_line("pull", top), targets, OURS)

        count = stage.workload.large_project_files
        large = shop.pushed_repository(count)
        targets = [Target(OVER_STATUS, 5), Target(MEMORY, 100 * MIB), Target(SLOWEST_BESIDE, 0.1)]
        title = f"Push {count:,} unchanged files"
        yield Job(title, lambda _: shop.nothing_changed(large), targets, OURS, rounds=3)
