"""Where things are, and an environment in which no program can reach past loopback."""

import os
import re
import shutil
import socket
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ.get("E2B_BUILD_DIR", ROOT / "build"))
DRIVER = BUILD / "bin" / "e2b-test-driver"
# Reference files that are not ours to ship. Tests that read them are skipped where they are absent.
REFERENCE = Path(os.environ.get("E2B_REFERENCE_DIR", ROOT.parent / "shared" / "data"))

# What the build was made with, such as "address,undefined".
_CACHE = BUILD / "CMakeCache.txt"
SANITIZERS = "".join(
    re.findall(r"E2B_SANITIZE:STRING=(.*)", _CACHE.read_text() if _CACHE.exists() else "")
)

# Nothing listens on port 1.
NOWHERE = "http://127.0.0.1:1"
# Where the programs keep what they know of labels, in place of the user's own cache.
_USER_CACHE = tempfile.TemporaryDirectory(prefix="e2b-cache-")


def pointed_at(url: str) -> dict[str, str]:
    return dict.fromkeys(("E2B_API_URL", "E2B_SANDBOX_URL", "E2B_VOLUME_API_URL"), url)


def environment(variables: dict[str, str] | None = None) -> dict[str, str]:
    """The caller's own key, hosts, proxies and cache are left out."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("E2B_") and not name.lower().endswith("_proxy")
    }
    cache = {"XDG_CACHE_HOME": _USER_CACHE.name}
    return inherited | pointed_at(NOWHERE) | cache | (variables or {})


def redis_server() -> str:
    """Debian's redis-check-rdb is the server too, if it is called by the name redis-server."""
    return next(filter(shutil.which, ("valkey-server", "redis-server")), "redis-check-rdb")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
