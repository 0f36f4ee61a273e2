"""A proxy on loopback that speaks TLS and HTTP/2, and its certificates."""

import contextlib
import os
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mock_harness import Mock, eventually
from support.programs import free_port, is_listening

NGHTTPX = shutil.which("nghttpx", path=os.environ["PATH"] + ":/usr/sbin") or "nghttpx"


@dataclass
class Front:
    url: str
    authority: str
    log: Path

    def served(self, count):
        """The protocol and the client's port of each request, once that many are logged."""
        eventually(lambda: len(self.log.read_text().splitlines()) >= count)
        return [tuple(line.split()) for line in self.log.read_text().splitlines()]


def issue(folder: Path, name: str, *options: str) -> None:
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
    files = ["-keyout", f"{name}.key", "-out", f"{name}.pem", "-subj", f"/CN={name}"]
    command = ["openssl", "req", "-x509", *key, *files, *options]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def issue_for_loopback(folder: Path) -> None:
    """Makes the authority ca.pem, and front.pem and front.key for 127.0.0.1."""
    issue(folder, "ca")
    signed = ["-CA", "ca.pem", "-CAkey", "ca.key"]
    issue(folder, "front", *signed, "-addext", "subjectAltName=IP:127.0.0.1")


@contextlib.contextmanager
def front_for(mock: Mock, certificates: Path, log: Path) -> Iterator[Front]:
    port = free_port()
    command = [
        *(NGHTTPX, "--conf=/dev/null", "--single-process", "--no-ocsp", "--log-level=ERROR"),
        *(f"--frontend=127.0.0.1,{port}", f"--backend=127.0.0.1,{mock.port}"),
        *(f"--accesslog-file={log}", "--accesslog-format=$alpn $remote_port"),
        *("--backend-connections-per-host=1000", "front.key", "front.pem"),
    ]
    with subprocess.Popen(command, cwd=certificates) as process:
        try:
            eventually(lambda: is_listening(port))
            yield Front(f"https://127.0.0.1:{port}", str(certificates / "ca.pem"), log)
        finally:
            process.kill()
