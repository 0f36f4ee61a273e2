"""The handwritten files that use what a change breaks."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from codegen import names
from codegen.changes.change import Change, Topic

_SEARCHED = ("runtime", "src", "examples", "tests", "docs", "README.md", "spec/tools.yml")
# These are generated, or are records, or are about other specs.
_NOT_OURS = ("docs/reference", "tests/codegen", "tests/compatibility/releases")
_SUFFIXES = (".c", ".h", ".cpp", ".hpp", ".py", ".md", ".yml")
_INCLUDES = (
    *("runtime/include", "src/sdk/include", "runtime", "src"),
    *("generated/src", "generated/tools", "tests/support/c"),
)


def find_users(root: Path, changes: list[Change]) -> dict[str, list[str]]:
    """By path, the broken names that each uses."""
    broken = [each for each in changes if each.breaks]
    words = {word for each in broken for word in _words(each)}
    members = {
        each.subject for each in broken if each.topic is Topic.C_NAME and "." in each.subject
    }
    if not words and not members:
        return {}
    users = {}
    with tempfile.TemporaryDirectory() as scratch:
        finder = _MemberFinder(root, members, Path(scratch))
        for path in _handwritten(root):
            text = path.read_text(encoding="utf-8", errors="replace")
            used = words & {*re.findall(r"\w+", text), *re.findall(r"\w+\.\w+", text)}
            if used := used | finder.used_in(path, text):
                users[path.relative_to(root).as_posix()] = sorted(used)
    return users


def _words(change: Change) -> list[str]:
    if change.topic is Topic.C_NAME:
        return [] if "." in change.subject else [change.subject]
    if change.topic not in (Topic.OPERATION, Topic.TOOL):
        return []
    function = names.function(change.subject)
    calls = [function, f"{function}_async", names.private(f"{function}_operation")]
    # A task tool's name, such as `exec`, is too common a word.
    return [change.subject, *calls] if re.search(r"[._]", change.subject) else []


def _handwritten(root: Path) -> Iterator[Path]:
    for top in (root / name for name in _SEARCHED):
        for path in [top] if top.is_file() else sorted(top.rglob("*")):
            is_ours = not path.relative_to(root).as_posix().startswith(_NOT_OURS)
            if is_ours and path.suffix in _SUFFIXES and "node_modules" not in path.parts:
                yield path


class _MemberFinder:
    """Many structs have a `name`, so text cannot tell whose is meant. The compiler can: it is given
    today's headers less the broken members, and says where it misses them."""

    def __init__(self, root: Path, members: set[str], scratch: Path) -> None:
        self._members = members
        self._includes = [f"-I{each}" for each in (scratch, *(root / name for name in _INCLUDES))]
        headers = root / "generated" / "include"
        for header in headers.rglob("*.h") if members else ():
            copy = scratch / header.relative_to(headers)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(self._without_members(header.read_text(encoding="utf-8")), "utf-8")

    def used_in(self, path: Path, text: str) -> set[str]:
        mentioned = set(re.findall(r"(?:\.|->)(\w+)", text)) if path.suffix in (".c", ".h") else ()
        suspects = {each for each in self._members if each.partition(".")[2] in mentioned}
        if not suspects:
            return set()
        errors = self._compile(path)
        if errors is None:
            return suspects
        own = [line for line in errors.splitlines() if line.startswith(f"{path}:")]
        said = [set(re.findall(r"\w+", line.partition("; did you mean")[0])) for line in own]
        return {each for each in suspects if any(set(each.split(".")) <= line for line in said)}

    def _without_members(self, header: str) -> str:
        def rename(struct: re.Match[str]) -> str:
            def hide(word: re.Match[str]) -> str:
                return word[0] + "_gone" * (f"{struct[1]}.{word[0]}" in self._members)

            return re.sub(r"\w+", hide, struct[0])

        return re.sub(r"struct (\w+) \{.*?\n\}", rename, header, flags=re.DOTALL)

    def _compile(self, path: Path) -> str | None:
        """The errors, or None if the file could not be checked."""
        command = ["cc", "-fsyntax-only", "-w", "-D_GNU_SOURCE", *self._includes, str(path)]
        try:
            run = subprocess.run(
                command, capture_output=True, env=os.environ | {"LC_ALL": "C"}, check=False
            )
        except OSError:
            return None
        errors = run.stderr.decode(errors="replace")
        return None if "fatal error" in errors else errors
