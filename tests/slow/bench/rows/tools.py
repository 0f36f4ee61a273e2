"""One tool call across the link, on a sandbox that is known and connections that are open."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

from ..agents import Agent, FarMock, far_mock, seconds_of
from ..link import FAST, SLOW, Link
from ..model import ROUND_TRIPS, TWO_WAYS, WALL, Contender, Job, Sample, Target
from ..process import expect
from ..stage import Stage
from ..workload import ENTRIES, Json

TEXT = "".join(f"line {number} of a small file\n" for number in range(40))


class _Desk:
    """A sandbox with a small folder and a conversation in it. Each method makes one call."""

    def __init__(self, far: FarMock, agent: Agent, label: str) -> None:
        self._agent, self._label = agent, label
        self._serial = itertools.count()
        self._words = ["even"] * ENTRIES
        made = agent.call("create_sandbox", label=label, template="code-interpreter-v1")
        self._id = made["sandboxID"]
        folder = far.stage.folder / label
        folder.mkdir()
        for number in range(ENTRIES):
            (folder / f"{number}.txt").write_text(TEXT)
        (folder / "1.txt").write_text("".join(f"{n} is even\n" for n in range(ENTRIES)))
        far.stage.commit(folder)
        self._call("upload", path="notes", localPath=str(folder))
        self._call("write_file", path="notes/2.txt", content="A needle.\n")
        self._call("exec", cmd=f"mkdir ten && cd ten && touch $(seq {ENTRIES})")
        self._ended = self._call("exec", cmd="echo done").get("job")
        self._talk = self._call("exec", cmd="cat", interactive=True, waitMs=0)["job"]

    def _call(self, tool: str, **arguments: Any) -> Json:
        return self._agent.call(tool, sandbox=self._label, **arguments)

    def exec(self) -> None:
        expect("exec", self._call("exec", cmd="true")["exitCode"], 0)

    def read(self) -> None:
        expect("read_file", self._call("read_file", path="notes/0.txt")["content"], TEXT)

    def list(self) -> None:
        expect("list_files", len(self._call("list_files", path="ten")["items"]), ENTRIES)

    def write(self) -> None:
        expect("write_file", self._call("write_file", path="new", content=TEXT)["size"], len(TEXT))

    def edit(self, count: int = 1) -> None:
        edits = []
        for number, old in enumerate(self._words[:count]):
            self._words[number] = new = "odd" if old == "even" else "even"
            edits.append({"old": f"{number} is {old}", "new": f"{number} is {new}"})
        result = self._call("edit_file", path="notes/1.txt", edits=edits)
        expect("edit_file", result["replaced"], count)

    def create(self, *, is_labelled: bool = False) -> None:
        label = {"label": f"{self._label}-{next(self._serial)}"} if is_labelled else {}
        expect("create_sandbox", self._agent.call("create_sandbox", **label)["created"], True)

    def search(self) -> None:
        result = self._call("search_files", pattern="needle", path="notes")
        expect("search_files", result["count"], 1)

    def job_output(self) -> None:
        expect("job_output", self._call("job_output", job=self._ended)["stdout"], "done\n")

    def job_input(self) -> None:
        result = self._call("job_input", job=self._talk, text="ping\n", until="ping\n")
        expect("job_input", result["stdout"], "ping\n")

    def diff(self) -> None:
        expect("diff", "+A needle." in self._call("diff", path="notes")["text"], True)

    def run_code(self) -> None:
        expect("run_code", self._call("run_code", code="6 * 7")["value"], "42")

    def stat(self) -> None:
        result = self._agent.call("filesystem_stat", sandboxID=self._id, path="notes/0.txt")
        expect("filesystem_stat", int(result["entry"]["size"]), len(TEXT))


def _against_peer(times: float) -> Target:
    return Target(WALL, times, Contender.PEER)


ONE_TRIP = Target(ROUND_TRIPS, 1)
CALLS: Sequence[tuple[str, Callable[[_Desk], None], Target]] = (
    ("`exec` of `true`", _Desk.exec, _against_peer(1.15)),
    ("`read_file`", _Desk.read, _against_peer(1)),
    ("`list_files`", _Desk.list, _against_peer(1)),
    ("`write_file`", _Desk.write, _against_peer(1.15)),
    ("`edit_file`", _Desk.edit, _against_peer(1.1)),
    ("`edit_file`, ten edits", partial(_Desk.edit, count=10), _against_peer(1.1)),
    ("`search_files`", _Desk.search, ONE_TRIP),
    ("`job_output`", _Desk.job_output, ONE_TRIP),
    ("`job_input`", _Desk.job_input, ONE_TRIP),
    ("`diff`", _Desk.diff, ONE_TRIP),
    ("`run_code`", _Desk.run_code, ONE_TRIP),
    ("A generated tool, `filesystem_stat`", _Desk.stat, ONE_TRIP),
    ("`create_sandbox`", _Desk.create, ONE_TRIP),
    (
        "`create_sandbox`, new label",
        partial(_Desk.create, is_labelled=True),
        Target(ROUND_TRIPS, 2),
    ),
)
# The official SDK keeps no output and knows of no upload to compare with.
OURS_ALONE = _Desk.job_output, _Desk.diff


def one_call(stage: Stage) -> Iterator[Job]:
    with far_mock(stage) as far, ExitStack() as stack:
        agents = {who: stack.enter_context(far.agent(who)) for who in TWO_WAYS}
        desks = {who: _Desk(far, agent, who.name.lower()) for who, agent in agents.items()}

        def run_once(call: Callable[[_Desk], None], link: Link, who: Contender) -> Sample:
            return far.sample(link, partial(seconds_of, partial(call, desks[who])))

        for title, call, target in CALLS:
            contenders = [Contender.OURS] if call in OURS_ALONE else TWO_WAYS
            for who in contenders:
                call(desks[who])
            for link, targets in (FAST, [target]), (SLOW, []):
                yield Job(title, partial(run_once, call, link), targets, contenders, link=link)
