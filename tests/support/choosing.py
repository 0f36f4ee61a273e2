"""A machine with a home of its own, on which git and our choice of files can be compared."""

import os
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from .programs import DRIVER, ROOT, environment
from .storage import Report, drive, make_tree


@dataclass
class Choice:
    files: list[str] = field(default_factory=list)
    directories: list[str] = field(default_factory=list)
    repositories: list[str] = field(default_factory=list)
    ignored: int = 0
    rules: str = ""
    note: str = ""


def choices_in(report: Report) -> list[Choice]:
    """It checks that each is in order, and has the parents of its entries."""
    choices = []
    for kind, *values in report.records:
        if kind == "top":
            choices.append(Choice())
            last = ""
        elif kind in ("file", "directory"):
            assert os.fsencode(last) < os.fsencode(values[0])
            last = values[0]
            assert os.path.dirname(last) in ["", *choices[-1].directories]
            (choices[-1].files if kind == "file" else choices[-1].directories).append(last)
        elif kind in ("repositories", "ignored", "rules", "note"):
            setattr(choices[-1], kind, values if kind == "repositories" else values[0])
    return choices


def split_names(output: bytes) -> list[str]:
    return [os.fsdecode(name) for name in output.split(b"\0")[:-1]]


class Machine:
    def __init__(self, top: Path, sandbox_id: str, variables: dict[str, str]) -> None:
        self.top = top
        self.sandbox_id = sandbox_id
        configuration = (
            "[user]\nname = A\nemail = a@example.com\n[init]\ndefaultBranch = main\ntemplateDir =\n"
            '[protocol "file"]\nallow = always\n'
        )
        make_tree(top, {"home/.gitconfig": configuration, "temporary": None})
        self.variables = variables | {
            "HOME": str(top / "home"),
            "XDG_CONFIG_HOME": "",
            "TMPDIR": str(top / "temporary"),
            "GIT_CONFIG_NOSYSTEM": "1",
            "GIT_CEILING_DIRECTORIES": str(top),
        }

    def shell(self, folder: Path, script: str, *arguments, stdin: bytes = b"") -> bytes:
        ended = subprocess.run(
            ["bash", "-c", script, "test", *arguments],
            cwd=folder,
            env=environment(self.variables),
            input=stdin,
            capture_output=True,
        )
        assert ended.returncode == 0, os.fsdecode(ended.stderr)
        return ended.stdout

    def repository(self, name: str, entries: dict, then: str = ":") -> Path:
        """What git would add is committed, and a script may go on from there."""
        folder = make_tree(self.top / name, entries)
        self.shell(folder, f"git init -q && git add . && git commit -qm A --allow-empty && {then}")
        return folder

    def drive(self, *arguments, cwd: Path | None = None, through=(), **variables: str) -> Report:
        options = {"variables": self.variables | variables, "cwd": cwd, "through": through}
        report = drive("select", self.sandbox_id, *arguments, **options)
        assert not list((self.top / "temporary").iterdir())
        return report

    def start(self, *arguments, **options) -> subprocess.Popen:
        command = [DRIVER, "select", self.sandbox_id, *arguments]
        variables = environment(self.variables | options.pop("variables", {}))
        return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, **options)

    def choose(self, *arguments, **options) -> Choice:
        [choice] = choices_in(self.drive(*arguments, **options).expect())
        return choice

    def untracked_by_script(self, folder: Path, rules: str, index: Path) -> list[str]:
        guest = ROOT / "src/sdk/guest"
        script = f'. {guest}/order.sh; . {guest}/ignored.sh; LC_ALL=C; untracked "$@"'
        return sorted(split_names(self.shell(folder, script, rules, folder, index)))
