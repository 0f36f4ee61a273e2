"""Random trees, and rounds of random edits on both sides, with pushes and pulls between.

No local work is ever lost, pulling twice changes nothing, and a push makes the two sides equal. The
seed fixes it all. E2B_STORY_SEED chooses others, and E2B_STORY_ROUNDS a longer story.
"""

import base64
import contextlib
import io
import itertools
import os
import random
import subprocess
import tarfile
from typing import NamedTuple

import pytest

from support.mcp import ToolError

SEEDS = [int(seed) for seed in os.environ.get("E2B_STORY_SEED", "1").split()]
ROUNDS = int(os.environ.get("E2B_STORY_ROUNDS", 4))
NAMES = [
    *"abc",
    "-rf",
    "two words ",
    "new\nline",
    "*[x]?",
    ":(top)",
    "\\n\"'$HOME`id`",
    "żółć😀",
    os.fsdecode(b"latin-\xe9"),
    "\x1b[31m",
    ".hidden",
]
IGNORED = "ignored.log"
GIT = {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
PRELUDE = """umask 022
export GIT_{AUTHOR,COMMITTER}_NAME=Ann GIT_{AUTHOR,COMMITTER}_EMAIL=ann@example.com
"""


class Entry(NamedTuple):
    kind: str
    mode: int = 0
    content: bytes = b""

    def __repr__(self):
        return f"<{self.kind} {self.mode:o} {self.content[:200]}>"


def is_file(entry):
    return entry is not None and entry.kind != "folder"


def as_git(entry):
    """Of a mode, git sees only whether the owner may execute."""
    return entry and entry._replace(mode=entry.mode & 0o100)


def is_ignored(path):
    return IGNORED in path.split("/")


def are_related(one, other):
    return f"{one}/".startswith(f"{other}/") or other.startswith(f"{one}/")


def quoted(text):
    return (
        "$'"
        + "".join(
            chr(b) if 45 < b < 92 or 96 < b < 123 else f"\\x{b:02x}" for b in os.fsencode(text)
        )
        + "'"
    )


def printing(content):
    return f"base64 -d <<<{base64.b64encode(content).decode() or quoted('')}"


def read_tree(archive):
    tree = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as members:
        for member in members:
            path = member.name.removeprefix("./")
            if member.issym():
                tree[path] = Entry("link", content=os.fsencode(member.linkname))
            elif member.isdir():
                tree[path] = Entry("folder", member.mode)
            else:
                tree[path] = Entry("file", member.mode, members.extractfile(member).read())
    del tree["."]
    return tree


def without_history(tree):
    return {path: entry for path, entry in tree.items() if path.split("/")[0] != ".git"}


class Editor:
    """Makes lines of bash that change a tree. No two lines of text that it writes are alike."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = itertools.count()

    def line(self, end=b"\n"):
        return b"line %d" % next(self.numbers) + end

    def content(self):
        end = self.random.choice([b"\n", b"\n", b"\r\n", b"\0\xff\n"])
        return b"".join(self.line(end) for _ in range(self.random.choice([0, 1, 12, 12])))

    def place(self, tree):
        folders = [f"{path}/" for path in sorted(tree) if not is_file(tree[path])]
        return self.random.choice(["", *folders]) + self.random.choice(NAMES)

    def making(self, path):
        word = quoted(f"./{path}")
        target = self.random.choice(["a", "../b", "nowhere", ".", "new\nline\n"])
        return self.random.choice(
            [
                *[f"{printing(self.content())} >{word}"] * 4,
                f"mkdir {word}",
                f"mkdir {word} && {printing(self.content())} >{word}/a",
                f"mkdir {word} && echo {next(self.numbers)} >{word}/{IGNORED}",
                f"ln -s {quoted(target)} {word}",
            ]
        )

    def add(self, tree, _):
        path = self.place(tree)
        word = quoted(f"./{path}")
        return f"test -e {word} -o -L {word} || {{ {self.making(path)}; }}"

    def edit(self, tree, path):
        if tree[path].kind != "file":
            return ":"
        lines = tree[path].content.splitlines(keepends=True)
        at = self.random.randint(0, len(lines))
        end = b"\r\n" if lines and lines[0].endswith(b"\r\n") else b"\n"
        lines[at : at + self.random.randint(0, 1)] = [self.line(end)]
        word = quoted(f"./{path}")
        return f"test -f {word} -a ! -L {word} && {printing(b''.join(lines))} >{word}"

    def delete(self, _, path):
        return f"rm -rf {quoted('./' + path)}"

    def replace(self, tree, path):
        return f"{self.delete(tree, path)} && {{ {self.making(path)}; }}"

    def rename(self, tree, path):
        return f"mv -fT {quoted('./' + path)} {quoted('./' + self.place(tree))}"

    def change_mode(self, tree, path):
        modes = (
            ["600", "644", "664", "755", "444"] if is_file(tree[path]) else ["700", "755", "555"]
        )
        word = quoted(f"./{path}")
        return f"test -L {word} || chmod {self.random.choice(modes)} {word}"

    def changes(self, tree, favourites):
        """Some fail, as in a read-only folder. None leaves the tree, since none follows a link."""
        paths = [
            path for path in sorted(tree) if not path.startswith(".git") and not is_ignored(path)
        ]
        kinds = [self.add, self.delete, self.replace, self.rename, self.change_mode]
        lines, touched = [], []
        for _ in range(self.random.randint(1, 7)):
            pool = [path for path in favourites if path in paths] * 3 + paths
            path = self.random.choice(pool) if pool else ""
            kind = self.random.choice([*kinds, self.add, *[self.edit] * 5]) if pool else self.add
            lines.append(kind(tree, path))
            if kind in (self.delete, self.replace, self.rename):
                tree = {
                    other: entry for other, entry in tree.items() if not are_related(other, path)
                }
                paths = [other for other in paths if other in tree]
            touched.append(path)
        return "\n".join(lines), touched


class Story:
    def __init__(self, seed, mock, sandbox, serve, top):
        self.editor = Editor(seed)
        self.random = self.editor.random
        self.mock, self.sandbox = mock, sandbox
        self.folder, self.cache = top / "local" / "project", top / "cache"
        self.folder.mkdir(parents=True)
        flags = "--mode=open", "--root", str(top)
        self.servers = [serve(*flags, XDG_CACHE_HOME=str(self.cache), **GIT) for _ in range(2)]
        self.is_repository = seed % 2 == 1
        # What the two sides last agreed on.
        self.base = {}
        self.first_caches = {}

    def here(self, script):
        command = ["bash", "-c", f"{PRELUDE}{script}\n:"]
        return subprocess.run(
            command, cwd=self.folder, env=os.environ | GIT, capture_output=True, check=True
        ).stdout

    def there(self, script):
        return self.sandbox.run(f"{PRELUDE}cd project || exit\nexec 2>/dev/null\n{script}\n:")

    def local(self):
        assert os.listdir(self.folder.parent) == ["project"]
        return read_tree(self.here("tar cf - ."))

    def remote(self):
        return without_history(read_tree(base64.b64decode(self.there("tar cf - . | base64"))))

    def call(self, tool):
        arguments = {"sandbox": self.sandbox.id, "path": "project"}
        if tool != "diff":
            arguments["localPath"] = str(self.folder)
        result = self.random.choice(self.servers).call(tool, **arguments)
        print(tool, ascii(result))
        return result

    def clear_the_way(self, local, remote):
        """A push refuses to put a file in the place of a directory with the sandbox's own work."""
        own = remote.keys() - self.base.keys()
        blocked = [
            path
            for path, entry in local.items()
            if is_file(entry) and any(other.startswith(f"{path}/") for other in own)
        ]
        if blocked:
            with pytest.raises(ToolError, match="is not empty, so remove it first"):
                self.call("upload")
            assert self.remote() == remote
            words = " ".join(quoted(f"./{path}") for path in blocked)
            self.there(f"chmod -R u+w .; rm -rf {words}")
        return self.remote() if blocked else remote

    def push(self):
        local = self.local()
        before = self.clear_the_way(local, self.remote()) if self.base else {}
        self.call("upload")
        assert self.local() == local
        remote = self.remote()
        sent = {
            path: entry for path, entry in without_history(local).items() if not is_ignored(path)
        }
        assert {path: remote.get(path) for path in sent} == sent
        for path in remote.keys() - sent.keys():
            assert before.get(path) == remote[path] or not is_file(remote[path]), path
            assert not (is_file(remote[path]) and is_file(self.base.get(path))), path
        for path in before.keys() - self.base.keys() - remote.keys():
            above = [other for other in sent if is_file(sent[other]) and are_related(other, path)]
            assert above or not is_file(before[path]), f"what the sandbox added has gone: {path!r}"
        self.base = sent
        again = self.call("upload")
        assert (again["files"], again.get("deleted", 0)) == (0, 0)

    def check_no_loss(self, path, mine, theirs, now):
        base = self.base.get(path)
        if now == mine:
            return
        assert theirs != base and not is_ignored(path), "it changed with no cause"
        is_replaced = is_file(mine) and (not theirs or theirs.kind != mine.kind)
        if mine == base or not is_file(mine) or (is_replaced and as_git(mine) == as_git(base)):
            assert now == theirs or not is_file(now)
            return
        # Both sides changed it, so this has to be a merge, line by line.
        assert now and theirs and now.kind == theirs.kind == mine.kind == "file"
        old, ours, others, merged = (
            set((entry.content if entry else b"").splitlines(keepends=True))
            for entry in (base, mine, theirs, now)
        )
        assert merged == (ours & others) | (ours - old) | (others - old)
        changed = base.mode ^ theirs.mode if base and base.kind == "file" else 0
        assert now.mode == mine.mode & ~changed | theirs.mode & changed

    def cut_a_pull_off(self):
        """At one of its requests, which may have taken effect."""
        fault = {"skip": self.random.randrange(4), "afterEffect": self.random.random() < 0.5}
        print("fault", fault)
        self.mock.fault("process.start", "reply", status=400, **fault)
        with contextlib.suppress(ToolError):
            self.call("pull")
        self.mock.api("DELETE", "/_mock/faults").expect(204)

    def pull(self):
        before, remote = self.local(), self.remote()
        if self.random.random() < 0.5:
            self.cut_a_pull_off()
        result = self.call("pull")
        after = self.local()
        assert self.remote() == remote
        # A result's text is UTF-8, so what is not in a name is replaced.
        conflicts = result.get("conflicts", [])
        for path in sorted({*before, *after, *remote, *self.base}):
            mine, theirs, now = before.get(path), remote.get(path), after.get(path)
            if path.split("/")[0] == ".git":
                assert now == mine, path
                continue
            shown = os.fsencode(path).decode(errors="replace")
            is_near_conflict = any(are_related(shown, other) for other in conflicts)
            try:
                self.check_entry(path, mine, theirs, now, is_near_conflict)
                assert shown not in conflicts or now == mine
            except AssertionError as error:
                states = f"base {self.base.get(path)}\nhere {mine}\nthere {theirs}\nnow {now}"
                raise AssertionError(f"{path!a}\n{states}") from error
            if not is_ignored(path) and (now == theirs or now != mine or not is_near_conflict):
                self.base[path] = theirs
        self.base = {path: entry for path, entry in self.base.items() if entry}
        again = self.call("pull")
        assert self.local() == after
        assert (again.get("applied", []), again.get("conflicts", [])) == ([], conflicts)

    def check_entry(self, path, mine, theirs, now, is_near_conflict):
        base = self.base.get(path)
        if is_file(mine) or is_file(now):
            self.check_no_loss(path, mine, theirs, now)
        if is_near_conflict or is_ignored(path) or theirs == base:
            return
        if mine == base and (theirs or is_file(mine)):
            assert now == theirs or (not theirs and not is_file(now)), "a change has not come back"
        elif is_file(mine) and is_file(theirs):
            lines = [
                set(entry.content.splitlines()) if entry else set() for entry in (theirs, base, now)
            ]
            assert lines[0] - lines[1] <= lines[2], "a conflict is not listed"

    def use_git(self, run, choices):
        if self.is_repository and self.random.random() < 0.4:
            script = self.random.choice(choices)
            print(run.__name__, script)
            run(script)

    def spoil_cache(self):
        files = sorted(path for path in self.cache.rglob("*") if path.is_file())
        mishap = self.random.choice(["none", "none", "deleted", "cut", "flipped", "stale"])
        share = self.random.random()
        print("cache", mishap)
        for file in files:
            content = bytearray(file.read_bytes() or b"0")
            at = int(share * len(content))
            if mishap == "deleted":
                file.unlink()
            elif mishap == "cut":
                file.write_bytes(content[:at])
            elif mishap == "flipped":
                content[at] ^= 1
                file.write_bytes(content)
            elif mishap == "stale":
                file.write_bytes(self.first_caches.setdefault(file, content))

    def change(self, run, tree, favourites=()):
        script, touched = self.editor.changes(without_history(tree), favourites)
        print(run.__name__, script, sep="\n")
        run(script)
        return touched

    def begin(self):
        self.here(f"echo {IGNORED} >.gitignore; echo '* text=auto' >.gitattributes")
        for _ in range(3):
            tree = without_history(self.local())
            self.here("\n".join(self.editor.add(tree, "") for _ in range(7)))
        if self.is_repository:
            self.here("git init -q; git add -A; git commit -qm First")
        self.push()

    def play_round(self):
        commit = "git add -A; git commit -qm More"
        touched = self.change(self.here, self.local()) if self.random.random() < 0.8 else ()
        self.use_git(self.here, [commit, "git add -A"])
        self.change(self.there, self.remote(), touched)
        self.use_git(self.there, [commit, "git reset -q --hard", "git clean -qfdx", "rm -rf .git"])
        self.spoil_cache()
        for verb in self.random.choice(
            [[self.pull], [self.pull], [self.push], [self.pull, self.push]]
        ):
            verb()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_local_work_is_lost_and_the_sides_meet(mock, serve, tmp_path, seed):
    print(f"To tell it again: E2B_STORY_SEED={seed} E2B_STORY_ROUNDS={ROUNDS}")
    sandbox = mock.create(timeout=3600)
    story = Story(seed, mock, sandbox, serve, tmp_path)
    story.begin()
    for _ in range(ROUNDS):
        story.play_round()
    story.pull()
    story.push()
    story.pull()
    assert story.call("diff")["files"] == []
    mock.api("DELETE", sandbox.path).expect(204)
