"""The servers that a run needs, and the ways to reach them. All of it is on loopback."""

import dataclasses
import http.client
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support.programs import free_port, is_listening, pointed_at
from support.tls import issue_for_loopback

from .link import NEAR, Link, Relay, relaying
from .workload import Workload, block, file_name

STREAMS_PER_CONNECTION = 100
ESTABLISHED = "01"


@dataclass(frozen=True)
class Route:
    scheme: str
    port: int

    @property
    def url(self) -> str:
        return f"{self.scheme}://127.0.0.1:{self.port}"

    def connections(self) -> int:
        sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
        remote = f"0100007F:{self.port:04X}"
        return len({each[1] for each in sockets if each[2:4] == [remote, ESTABLISHED]})


@dataclass(frozen=True)
class Stage:
    workload: Workload
    folder: Path
    plain: Route
    secure: Route
    relay: Relay

    def file_of(self, mib: int) -> Path:
        return self.folder / file_name(mib)

    def tls_front(self, backend_port: int) -> AbstractContextManager[Route]:
        return _tls_front(self.folder, backend_port)

    def far(self, route: Route) -> Route:
        """A new way to the same server, through the relay."""
        return Route(route.scheme, self.relay.open_port(route.port))

    @contextmanager
    def across(self, link: Link) -> Iterator[None]:
        """Outside such a block the relay adds no delay, so that setting up is quick."""
        self.relay.link = link
        yield
        self.relay.link = NEAR

    def commit(self, top: Path) -> None:
        """Makes a folder a repository, with all of it in one commit."""
        git = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "gc.auto=0"]
        for command in ["init", "-q"], ["add", "."], ["commit", "-qm", "Begin"]:
            subprocess.run([*git, *command], cwd=top, env=self.variables(self.plain), check=True)

    def variables(self, route: Route, codec: str = "proto") -> dict[str, str]:
        """Nothing of the user's: no key, login or proxy."""
        certificate = str(self.folder / "ca.pem")
        return pointed_at(route.url) | {
            "PATH": os.environ["PATH"],
            "HOME": str(self.folder),
            "E2B_API_KEY": "e2b_" + "0" * 40,
            "E2B_DOMAIN": f"localhost:{route.port}",
            "E2B_RPC_CODEC": codec,
            "SSL_CERT_FILE": certificate,
            "NO_COLOR": "1",
            "NO_UPDATE_NOTIFIER": "1",
            **({"NODE_EXTRA_CA_CERTS": certificate} if route.scheme == "https" else {}),
        }

    def tell_server(self, action: str) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.plain.port)
        try:
            connection.request("GET", f"/bench/{action}")
            return json.load(connection.getresponse())
        finally:
            connection.close()


def _write_large_file(path: Path, mib: int) -> None:
    with path.open("wb") as file:
        file.writelines([block()] * mib)
        # Or the kernel would write it back in the middle of a measurement.
        os.fsync(file.fileno())


@contextmanager
def _server(folder: Path, workload: Workload) -> Iterator[Route]:
    settings = json.dumps(dataclasses.asdict(workload))
    command = [sys.executable, "-m", "slow.bench.server", str(folder), settings]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout
        yield Route("http", int(process.stdout.readline()))


@contextmanager
def _tls_front(folder: Path, backend_port: int) -> Iterator[Route]:
    port = free_port()
    command = [
        *("nghttpx", "--conf=/dev/null", "--single-process", "--no-ocsp", "--log-level=ERROR"),
        *(f"--frontend=127.0.0.1,{port}", f"--backend=127.0.0.1,{backend_port}"),
        f"--frontend-http2-max-concurrent-streams={STREAMS_PER_CONNECTION}",
        *("--frontend-http2-window-size=1M", "--frontend-http2-connection-window-size=1M"),
        *("--backend-connections-per-host=20000", "--backend-read-timeout=10m"),
        *("front.key", "front.pem"),
    ]
    path = {"PATH": "/usr/sbin:" + os.environ["PATH"]}
    with subprocess.Popen(command, cwd=folder, env=path, stderr=subprocess.DEVNULL) as process:
        try:
            while not is_listening(port):
                if process.poll() is not None:
                    raise RuntimeError("nghttpx did not start")
                time.sleep(0.02)
            yield Route("https", port)
        finally:
            process.kill()


@contextmanager
def set_stage(workload: Workload) -> Iterator[Stage]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="e2b-bench-")))
        for mib in workload.file_mib, workload.slow_file_mib:
            _write_large_file(folder / file_name(mib), mib)
        issue_for_loopback(folder)
        plain = stack.enter_context(_server(folder, workload))
        secure = stack.enter_context(_tls_front(folder, plain.port))
        yield Stage(workload, folder, plain, secure, stack.enter_context(relaying()))
