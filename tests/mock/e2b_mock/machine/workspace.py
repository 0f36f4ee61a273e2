"""The temporary folder that holds all of the mock's files."""

import asyncio
import contextlib
import itertools
import os
import subprocess
import tempfile
from pathlib import Path

from ..guest.files import remove_tree

# It waits for its input to close, which happens however the mock ends. After a SIGKILL the
# sandboxes may still be dying, hence the further tries.
_JANITOR = """
read -r _
for try in 1 2 3; do
    rm -rf "$1" || { chmod -R u+rwX "$1"; rm -rf "$1"; } && break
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


def discard(path: Path) -> None:
    with contextlib.suppress(OSError, RecursionError):  # The janitor gets what is left.
        remove_tree(str(path))


async def copy_tree(source: Path, target: Path) -> None:
    argv = ["cp", "--archive", "--reflink=auto", str(source), str(target)]
    done = await asyncio.to_thread(lambda: subprocess.run(argv, capture_output=True, check=False))
    if done.returncode:
        raise OSError(f"cannot copy the sandbox's files: {done.stderr.decode(errors='replace')}")


def bytes_used(folder: Path) -> int:
    total = 0
    for parent, folders, files in os.walk(folder):
        for name in folders + files:
            with contextlib.suppress(OSError):
                total += os.lstat(os.path.join(parent, name)).st_blocks * 512
    return total
