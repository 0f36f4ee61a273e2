"""Each of the server's own allocations fails in turn during a tool call. The call then fails or is
right, nothing is left half done, and the server goes on. A sanitized build has far more allocations
to fail, and sees leaks."""

import ctypes
import itertools
import json
import mmap

import pytest

from mock_harness import Mock, eventually
from support.agent import Agent
from support.calls import sandbox_ids
from support.mcp import McpServer


class StarvedServer(McpServer):
    program = "e2b-mcp-starved"


class Sweep:
    def __init__(self, agent, mock, root, countdown):
        self.agent, self.mock, self.root, self.countdown = agent, mock, root, countdown
        self.call, self.run = agent.call, agent.run
        self.number = self.failures = 0
        self.was_spared, self.last_failure = False, ""

    def __iter__(self):
        """Goes on until a call needs fewer allocations than it is spared."""
        for self.number in itertools.count(1):
            yield self.number
            if self.was_spared:
                break
        print(f"{self.number - 1} allocations, {self.failures} of which failed the call")
        assert self.failures > 0

    def starve(self, tool, **arguments):
        """The result, or None after a failure."""
        if tool != "create_sandbox":
            arguments["sandbox"] = self.agent.label
        self.countdown.value = self.number
        self.agent.server.begin_call(tool, **arguments)
        reply = self.agent.server.receive()
        self.was_spared, self.countdown.value = self.countdown.value > 0, 0
        if "error" in reply or reply["result"].get("isError"):
            assert not self.was_spared, reply
            self.failures += 1
            self.last_failure = str(reply)
            return None
        first, *rest = (block["text"] for block in reply["result"]["content"])
        return json.loads(first) | ({"text": rest[0]} if rest else {})

    def read(self, path):
        return self.call("read_file", path=path)["content"]

    def write(self, path, content):
        self.call("write_file", path=path, content=content)


@pytest.fixture
def sweep(tmp_path):
    root, count = tmp_path / "root", tmp_path / "count"
    (root / "src").mkdir(parents=True)
    (root / "src" / "a").write_text("one\n")
    (root / ".gitignore").write_text("*.o\n")
    count.write_bytes(bytes(8))
    with count.open("r+b") as file, Mock() as mock:
        countdown = ctypes.c_int64.from_buffer(mmap.mmap(file.fileno(), 8))
        variables = mock.variables | {"E2B_STARVATION": str(count)}
        with StarvedServer(f"--root={root}", "--allow=pull", variables=variables) as server:
            agent = Agent(server, "starved").create(timeoutMs=3_000_000, cwd="/tmp/work")
            yield Sweep(agent, mock, root, countdown)


def test_a_job_in_a_sandbox_that_was_paused_unseen_runs_once_at_most(sweep):
    for number in sweep:
        sweep.mock.api("POST", f"/sandboxes/{sweep.agent.id}/pause", {}).expect(204)
        ran = sweep.starve("exec", cmd=f"echo {number} | tee -a runs", timeoutMs=60_000)
        assert ran is None or ran["stdout"] == f"{number}\n"
        sweep.call("list_files")
    runs = sweep.read("/tmp/work/runs").split()
    assert len(runs) == len(set(runs))


def test_a_label_never_gets_a_second_sandbox(sweep):
    for number in sweep:
        made = sweep.starve("create_sandbox", label=f"new-{number}")
        again = sweep.agent.server.call("create_sandbox", label=f"new-{number}")["sandboxID"]
        assert made is None or made["sandboxID"] == again
        assert sandbox_ids(sweep.mock) == {sweep.agent.id, again}
        sweep.agent.server.call("kill", sandbox=again)


def test_a_creation_beside_its_count_makes_one_at_most(sweep):
    for _ in sweep:
        made = sweep.starve("create_sandbox")
        new = sandbox_ids(sweep.mock) - {sweep.agent.id}
        assert new == {made["sandboxID"]} if made else len(new) <= 1
        for id_ in new:
            sweep.agent.server.request("tools/call", name="kill", arguments={"sandbox": id_})


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("search_files", {"path": "app", "pattern": "t[wh]", "glob": "*", "context": 1}),
        ("search_files", {"path": "app"}),
        ("read_file", {"path": "app/src/a", "startLine": 2}),
        ("diff", {"path": "app"}),
    ],
    ids=["search", "names", "lines", "diff"],
)
def test_a_reading_is_whole(sweep, tool, arguments):
    sweep.call("upload", localPath=".", path="app")
    sweep.run("printf 'two\\nthree\\n' | tee -a app/src/a app/new app/x.o")
    whole = sweep.call(tool, **arguments)
    assert whole["text"]
    for _ in sweep:
        assert sweep.starve(tool, **arguments) in (None, whole)


def test_edits_are_all_made_or_none(sweep):
    """A call that fails once its change has been sent does not wait for it, but owns up to it."""
    made, possible = set(), set()
    for path in "ab":
        sweep.write(path, "end\n")
    for number in sweep:
        edits = [{"path": path, "old": "end", "new": f"{number}\nend"} for path in "ab"]
        if edited := sweep.starve("edit_file", edits=edits):
            assert edited["text"].count(f"+{number}\n") == 2
            made.add(str(number))
        elif "may have taken effect" in sweep.last_failure:
            possible.add(str(number))
    eventually(lambda: sweep.read("a") == sweep.read("b"))
    lines = sweep.read("a").split()[:-1]
    assert len(lines) == len(set(lines))
    assert made <= set(lines) <= made | possible


def test_a_push_can_be_repeated(sweep):
    for number in sweep:
        (sweep.root / "src" / "a").write_text(f"{number}\n")
        (sweep.root / f"only-{number - 1}").unlink(missing_ok=True)
        (sweep.root / f"only-{number}").write_text("")
        (sweep.root / "x.o").write_text("")
        if not sweep.starve("upload", localPath=".", path="app"):
            sweep.call("upload", localPath=".", path="app")
        names = {each["name"] for each in sweep.call("list_files", path="app")["items"]}
        assert names - {".gitignore"} == {"src", f"only-{number}"}
        assert sweep.read("app/src/a") == f"{number}\n"


def contents(root):
    return {each.name: each.read_text() for each in root.rglob("*") if each.is_file()}


def test_a_pull_can_be_repeated_and_loses_neither_side(sweep):
    merged, middle = sweep.root / "merged", "1\n2\n3\n4\n"
    merged.write_text(f"here\n{middle}there\n")
    sweep.call("upload", localPath=".", path="app")
    arguments, before = {"path": "app", "localPath": "."}, None
    for number in sweep:
        if before is None:
            change = number
            merged.write_text(f"here {change}\n" + merged.read_text().split("\n", 1)[1])
            sweep.run(f"sed -i '$s/.*/there {change}/' merged; rm -f n-*; : >n-{change}", cwd="app")
            before = contents(sweep.root)
        pulled = sweep.starve("pull", **arguments)
        if not pulled and contents(sweep.root) == before:
            continue
        assert (pulled or sweep.call("pull", **arguments))["conflicts"] == []
        assert contents(sweep.root) == {
            ".gitignore": "*.o\n",
            "a": "one\n",
            "merged": f"here {change}\n{middle}there {change}\n",
            f"n-{change}": "",
        }
        before = None


@pytest.mark.parametrize("tty", [False, True])
def test_input_arrives_once_at_most(sweep, tty):
    job = sweep.call("exec", cmd="tee heard", interactive=True, tty=tty, waitMs=0)["job"]
    for number in sweep:
        said = sweep.starve("job_input", job=job, text=f"<{number}>\n", until=f"<{number}>\\s")
        assert said is None or (said["matched"] and f"<{number}>" in said["stdout"])
    heard = sweep.read("heard").split()
    assert len(heard) == len(set(heard))
