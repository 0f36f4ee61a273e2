"""A long story of writes, edits and jobs from two servers on one sandbox, with random mishaps.

Whatever happens, each file is a version that was really written, and each reported success is true.
The seed fixes the calls and the mishaps, though not how they interleave. E2B_STORY_SEED chooses
another, and E2B_STORY_ROUNDS a longer story.
"""

import itertools
import json
import os
import random
import re
import time
from dataclasses import dataclass, field

import pytest

from mock_harness import Sandbox, eventually
from support.agent import Agent
from support.calls import forget_requests

SEEDS = [int(seed)] if (seed := os.environ.get("E2B_STORY_SEED")) else [1, 2]
ROUNDS = int(os.environ.get("E2B_STORY_ROUNDS", 18))
MISHAPS = ["none", "cut", "fault", "cancel", "pause", "full disk"]
# An edit fills one slot, and no other edit fills the same.
SLOTS = 6 * ROUNDS
JOB_OUTPUT = "".join(f"{number}\n" for number in range(1, 501))


@dataclass
class Call:
    agent: Agent
    tool: str
    arguments: dict
    # The version that it writes, the slot that it fills, or the job's number.
    number: int = 0
    id: int = 0
    is_cancelled: bool = False
    result: dict | None = None
    error: str = ""

    def send(self):
        arguments = self.arguments | {"sandbox": self.agent.label}
        self.id = self.agent.server.begin_call(self.tool, **arguments)

    def cancel(self):
        self.agent.server.notify("notifications/cancelled", requestId=self.id)
        self.is_cancelled = True

    def finish(self):
        if not self.is_cancelled:
            reply = self.agent.server.reply_to(self.id)["result"]
            text = reply["content"][0]["text"]
            self.result, self.error = (
                (None, text) if reply.get("isError") else (json.loads(text), "")
            )

    def __str__(self):
        outcome = "ok" if self.result else self.error or "cancelled"
        return f"{self.tool} {self.arguments.get('path', '')} {self.number}: {outcome}"


@dataclass
class File:
    """What a file may hold, given what was asked for and what was reported."""

    path: str
    lines: int
    version: int = 0
    filled: set = field(default_factory=set)
    # Calls that failed or were cancelled may take effect at any time.
    doubtful_versions: set = field(default_factory=set)
    versions_sent: set = field(default_factory=lambda: {0})
    slots_sent: set = field(default_factory=set)

    def text(self, version, filled=()):
        slots = (f"<{slot} {'filled' if slot in filled else 'empty'}>\n" for slot in range(SLOTS))
        return "".join(slots) + f"version {version:6}\n" * self.lines

    def parse(self, text):
        """Its version and filled slots, having checked that it is whole."""
        found = re.search(r"version +(\d+)\n", text)
        filled = {int(slot) for slot in re.findall(r"<(\d+) filled>", text)}
        is_whole = bool(found) and text == self.text(int(found[1]), filled)
        assert is_whole, f"{self.path} is not whole: {len(text)} bytes of {len(self.text(0))}"
        assert int(found[1]) in self.versions_sent
        assert filled <= self.slots_sent
        return int(found[1]), filled

    def check(self, text, calls):
        version, filled = self.parse(text)
        mine = [call for call in calls if call.arguments.get("path") == self.path]
        writes = [call for call in mine if call.tool == "write_file"]
        written = {call.number for call in writes if call.result}
        self.doubtful_versions |= {call.number for call in writes if not call.result}
        possible = (written or {self.version}) | self.doubtful_versions
        assert version in possible, f"a write of {self.path} was lost"
        if version == self.version:
            edited = {call.number for call in mine if call.tool == "edit_file" and call.result}
            assert self.filled | edited <= filled, f"an edit of {self.path} was lost"
        for call in mine:
            if call.tool == "read_file" and call.result:
                self.parse(call.result["content"])
        self.doubtful_versions.discard(version)
        self.version, self.filled = version, filled


class Story:
    def __init__(self, seed, mock, agents):
        self.random = random.Random(seed)
        self.mock = mock
        self.agents = agents
        self.numbers = itertools.count(1)
        # The ledger is only edited, so that no write can hide a lost edit.
        self.note, self.blob, self.ledger = self.files = [
            File("note", 300),
            File("blob", 30_000),
            File("ledger", 10_000),
        ]
        self.jobs = []
        self.sandbox = self.wake()
        self.sandbox.run("mkdir ran")
        for file in self.files:
            self.sandbox.write(file.path, file.text(0).encode()).expect(200)

    def wake(self):
        """The story's own way in, which does not pass through the product."""
        answer = self.mock.api("POST", f"/v2/sandboxes/{self.agents[0].id}/connect", {})
        return Sandbox(self.mock, answer.json)

    def write(self, agent):
        file, version = self.random.choice([self.note, self.blob, self.blob]), next(self.numbers)
        file.versions_sent.add(version)
        return Call(
            agent, "write_file", {"path": file.path, "content": file.text(version)}, version
        )

    def edit(self, agent):
        file = self.random.choice([*self.files, self.ledger, self.ledger])
        slot = len(file.slots_sent)
        file.slots_sent.add(slot)
        change = {"path": file.path, "old": f"<{slot} empty>", "new": f"<{slot} filled>"}
        return Call(agent, "edit_file", change, slot)

    def read(self, agent):
        return Call(agent, "read_file", {"path": self.note.path, "limit": 500_000})

    def job(self, agent):
        number = next(self.numbers)
        # A folder can be made on the mock's full disk, and each run makes another.
        line = f"mktemp -d ran/{number}.XXXXXX >/dev/null; sleep 0.05; seq 500; exit {number % 7}"
        call = Call(agent, "exec", {"cmd": line, "waitMs": self.random.choice([0, 20_000])}, number)
        self.jobs.append(call)
        return call

    def choose_calls(self):
        kinds = [self.write, self.edit, self.edit, self.job, self.read]
        return [
            self.random.choice(kinds)(agent)
            for _ in range(self.random.randint(2, 3))
            for agent in self.agents
        ]

    def prepare(self, mishap):
        if mishap == "full disk":
            room = self.random.choice([0, 0, 8, 100])
            self.sandbox.run(
                f"head -c {room * 1024} /dev/zero >room; cat /dev/zero >filler; rm room"
            )
        for _ in range(2 if mishap == "fault" else 0):
            self.mock.fault(
                self.random.choice(["files.*", "process.*", "filesystem.*"]),
                self.random.choice(["reset", "break"]),
                afterEffect=self.random.choice([False, True]),
                skip=self.random.randrange(5),
            )

    def await_a_moment(self):
        """A random one, soon after the first request. Nothing depends on when it is."""
        eventually(lambda: self.mock.get("/_mock/requests"))
        time.sleep(self.random.random() ** 2 / 5)

    def strike(self, mishap, calls):
        if mishap in ("cut", "cancel", "pause"):
            self.await_a_moment()
        if mishap == "cut":
            self.mock.api("DELETE", "/_mock/streams").expect(204)
        elif mishap == "pause":
            self.sandbox.pause()
        elif mishap == "cancel":
            for call in self.random.sample(calls, 3):
                call.cancel()

    def recover(self, mishap):
        self.mock.api("DELETE", "/_mock/faults").expect(204)
        if mishap == "full disk":
            self.random.choice(self.agents).run("rm filler")
        self.sandbox = self.wake()

    def play_round(self, mishap):
        calls = self.choose_calls()
        self.prepare(mishap)
        forget_requests(self.mock)
        for call in calls:
            call.send()
        self.strike(mishap, calls)
        for call in calls:
            call.finish()
        print(f"-- {mishap}", *calls, sep="\n")
        self.recover(mishap)
        for file in self.files:
            file.check(self.sandbox.read(file.path).body.decode(), calls)
        # So that refusing everything does not pass.
        assert mishap != "none" or all(call.result for call in calls)
        for call in calls:
            if call.tool == "exec" and call.result:
                self.check_report(call, had_room=mishap != "full disk")
        assert self.mock.violations() == []

    def check_report(self, call, had_room):
        """Both what the job's own call said, and what the other server is told later."""
        other = self.agents[call.agent is self.agents[0]]
        later = other.call("job_output", job=call.result["job"], waitMs=30_000)
        assert not later["running"]
        for report in call.result, later:
            assert report["running"] or report["exitCode"] == call.number % 7, report
            is_all = report["stdout"] == JOB_OUTPUT
            is_so_far = report["running"] and JOB_OUTPUT.startswith(report["stdout"])
            assert is_all or is_so_far or (not had_room and "note" in report), report

    def check_runs(self):
        runs = [int(name.partition(".")[0]) for name in self.sandbox.run("ls ran").split()]
        assert len(runs) == len(set(runs)), "a job ran twice"
        assert {job.number for job in self.jobs if job.result} <= set(runs)

    def play(self):
        mishaps = list(itertools.islice(itertools.cycle(MISHAPS), ROUNDS))
        self.random.shuffle(mishaps)
        for mishap in *mishaps, "none":
            self.play_round(mishap)
        self.check_runs()


# The link is slow enough for a mishap to find calls in progress.
@pytest.mark.needs(diskMB=24, roundTripMs=2, bytesPerSecond=12_000_000)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_file_is_whole_and_every_success_true(mock, serve, label, seed):
    print(f"To tell it again: E2B_STORY_SEED={seed} E2B_STORY_ROUNDS={ROUNDS}")
    agents = [Agent(serve(), label).create() for _ in range(2)]
    assert agents[0].id == agents[1].id
    Story(seed, mock, agents).play()
