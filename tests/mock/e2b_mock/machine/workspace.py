"""The temporary folder that holds all of the mock's files."""

import contextlib
import itertools
import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..guest.files import remove_tree
from .id_range import WITH_SUBORDINATE_IDS

# It waits for its input to close, which happens however the mock ends. After a SIGKILL the
# sandboxes may still be dying, hence the further tries.
_JANITOR = f"""
read -r _
for try in 1 2 3; do
    rm -rf "$1" && break
    chmod -R u+rwX "$1"
    rm -rf "$1" || {" ".join(WITH_SUBORDINATE_IDS)} rm -rf "$1" && break
    sleep 1
done
"""


class Workspace:
    def __init__(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="e2b-mock-")).resolve()
        self._serials = itertools.count(1)
        self._janitor = subprocess.Popen(
            ["/bin/sh", "-c", _JANITOR, "e2b-mock-janitor", self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def new_path(self, kind: str) -> Path:
        return self._folder / f"{kind}-{next(self._serials)}"

    def close(self) -> None:
        self._janitor.communicate()


def discard(path: Path, as_keeper: Sequence[str] = ()) -> None:
    with contextlib.suppress(OSError, RecursionError):  # The janitor gets what is left.
        if as_keeper:
            run_tool([*as_keeper, "rm", "-rf", str(path)])
        else:
            remove_tree(str(path))


def run_tool(argv: Sequence[str], env: Mapping[str, str] | None = None) -> None:
    """Raises an OSError with the program's last words, if it fails."""
    done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, env=env, check=False)
    if done.returncode:
        raise OSError(last_line(done.stderr) or f"{argv[0]} failed and gave no reason")


def last_line(complaints: bytes) -> str:
    return complaints.decode(errors="replace").strip().rpartition("\n")[2]


def bytes_used(folder: Path) -> int:
    total = 0
    for parent, folders, files in os.walk(folder):
        for name in folders + files:
            with contextlib.suppress(OSError):
                total += os.lstat(os.path.join(parent, name)).st_blocks * 512
    return total
