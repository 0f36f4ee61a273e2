"""Commands that must succeed, and the manual's own words for them."""

import re
import subprocess
from pathlib import Path

from support.programs import BUILD, ROOT, environment

PACKAGES = BUILD / "packages"


def run(*command: object, cwd: Path | None = None, stdin: str = "", **variables: str) -> str:
    ended = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(variables),
        input=stdin,
        capture_output=True,
        text=True,
    )
    assert ended.returncode == 0, ended.stdout[-3000:] + ended.stderr[-3000:]
    return ended.stdout


def snippet(page: str, word: str) -> str:
    """The one block of the page that has this word."""
    blocks = re.findall(r"^```\w+\n(.*?)^```", (ROOT / page).read_text(), re.DOTALL | re.MULTILINE)
    (found,) = (block for block in blocks if word in block)
    return found
