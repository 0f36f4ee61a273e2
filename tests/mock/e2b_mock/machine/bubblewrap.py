"""Builds the bubblewrap command that confines a sandbox."""

import shutil
import subprocess
from collections.abc import Mapping, Sequence

from .host_folders import host_folders

_ISOLATION = (
    *("--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--cap-drop", "ALL"),
    *("--hostname", "e2b", "--as-pid-1", "--new-session", "--die-with-parent", "--chdir", "/"),
)


def command(
    root: str | None, read_only: Mapping[str, str], writable: Mapping[str, str]
) -> list[str]:
    """Returns what goes before a program's own arguments. The maps lead from inside to outside."""
    argv = [shutil.which("bwrap") or "bwrap"]
    if root:
        argv += ["--bind", root, "/"]
    argv += ["--proc", "/proc", "--dev", "/dev"]
    # The one uid may be the host's root, whom the kernel lets change its settings.
    argv += ["--ro-bind", "/proc/sys", "/proc/sys"]
    for inside, outside in read_only.items():
        argv += ["--ro-bind-try", outside, inside]
    for inside, outside in sorted(writable.items()):
        argv += ["--bind", outside, inside]
    return [*argv, *_ISOLATION, "--"]


def obstacle(program: Sequence[str] = ("/bin/true",)) -> str | None:
    """Returns why the program cannot run confined on this host, if it cannot."""
    argv = [*command(None, host_folders(), {}), *program]
    try:
        done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError as error:
        return f"cannot run bwrap, from the package bubblewrap: {error.strerror}"
    if done.returncode:
        return done.stderr.decode(errors="replace").strip() or "bwrap failed and gave no reason"
    return None
