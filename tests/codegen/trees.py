"""Small projects for the generator to work on, and the compiler's opinion of what it prints."""

import contextlib
import io
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest
import yaml

from codegen.__main__ import main
from codegen.changes.change import Topic
from support.programs import REFERENCE, ROOT

Json = dict[str, Any]

E2B_FILES = REFERENCE / "e2b-openapi"
needs_e2b_files = pytest.mark.skipif(
    not E2B_FILES.is_dir(), reason=f"E2B's own files are not in {E2B_FILES}"
)

WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Werror"]


@dataclass(frozen=True)
class Outcome:
    status: int
    report: str
    messages: str

    def rows(self, *sections: str) -> list[tuple[str, ...]]:
        """The rows under some of the report's headings, less their markup."""
        parts = [part for part in self.report.split("\n## ") if part.startswith(sections)]
        rows = [line[2:-2] for part in parts for line in part.splitlines() if line[:3] == "| `"]
        return [tuple(re.sub(r"[`*\\]", "", row).split(" | ")) for row in rows]

    def notes(self, section: str) -> dict[str, list[str]]:
        """What a section lists, by reason."""
        text = self.report.partition(f"\n## {section}\n")[2].partition("\n## ")[0]
        found = re.findall(r"<summary>(.*) \(\d+\)</summary>\n\n(.*)", text)
        return {reason: re.findall("`(.*?)`", things) for reason, things in found}

    @property
    def changes(self) -> list[tuple[str, ...]]:
        """What, change, detail, and the effect on source and on tool calls."""
        topics = (each.value for each in Topic if each is not Topic.LAYOUT)
        return [row[:4] for row in self.rows(*topics)]


class Tree:
    """A folder with a spec/ in it."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.spec = root / "spec"
        self.generated = root / "generated"
        self.spec.mkdir(parents=True, exist_ok=True)

    def copy_our_specs(self) -> "Tree":
        shutil.copytree(ROOT / "spec", self.spec, dirs_exist_ok=True)
        return self

    def write(self, name: str, content: str | Json) -> None:
        text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
        (self.spec / name).parent.mkdir(parents=True, exist_ok=True)
        (self.spec / name).write_text(text, encoding="utf-8")

    def run(self, *flags: object) -> Outcome:
        with (
            contextlib.redirect_stdout(io.StringIO()) as report,
            contextlib.redirect_stderr(io.StringIO()) as messages,
        ):
            status = main(["--root", str(self.root), *map(str, flags)])
        return Outcome(status, report.getvalue(), messages.getvalue().replace(f"{self.spec}/", ""))

    def regen(self, *flags: object) -> Outcome:
        outcome = self.run(*flags)
        assert outcome.status == 0, outcome.report + outcome.messages
        return outcome

    def settle(self, *flags: object) -> Outcome:
        """Regenerates, and checks that doing so again would change nothing."""
        outcome = self.regen(*flags)
        assert self.regen("--check").changes == []
        return outcome

    def files(self, folder: str = "") -> dict[str, bytes]:
        base = self.root / folder
        found = sorted(path for path in base.rglob("*") if path.is_file())
        return {path.relative_to(base).as_posix(): path.read_bytes() for path in found}

    def soname(self) -> str:
        return re.findall(r"E2B_SOVERSION (.*)\)", (self.generated / "soname.cmake").read_text())[0]

    def compile(self, source: str, *flags: str, language: str = "c") -> None:
        """Checks a program against the generated headers and the runtime's."""
        compiler = ["gcc", "-std=c11"] if language == "c" else ["g++", "-std=c++17"]
        folders = [self.generated / "include", ROOT / "runtime" / "include", ROOT / "runtime"]
        includes = [f"-I{folder}" for folder in (*folders, ROOT / "src")]
        command = [*compiler, *WARNINGS, *includes, *flags, "-fsyntax-only", "-x", language, "-"]
        run = subprocess.run(command, input=source, capture_output=True, text=True)
        assert (run.returncode, run.stderr) == (0, ""), run.stderr

    def compile_bindings(self) -> None:
        """All sources as one unit of C, and the headers as C++."""
        sources = "".join(f'#include "{path}"\n' for path in sorted(self.generated.rglob("*.c")))
        self.compile(sources, "-D_POSIX_C_SOURCE=200809L", "-Wmissing-prototypes")
        self.compile("#include <e2b/bindings.h>\n", language="c++")


def bindings(file: str = "openapi.yml", **sections: Json) -> Json:
    """For one file on one host, both called `api`."""
    kind = {"kind": "sandbox", "port": 1} if file.endswith(".proto") else {"kind": "api"}
    return {"version": 1, "hosts": {"api": kind | {"files": {file: "api"}}}} | sections
