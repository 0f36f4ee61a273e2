"""Certificates for a proxy on loopback."""

import subprocess
from pathlib import Path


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
