"""The static Linux programs, of which arm64's run under qemu."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from slow.bench import mcp
from slow.bench.model import MEMORY, TWO_WAYS, WALL, Contender
from slow.bench.rows import startup
from slow.bench.stage import set_stage
from slow.bench.workload import FULL, MIB, QUICK
from slow.install.shell import run
from slow.release.made import BINARY, PROGRAMS
from support.programs import BUILD, ROOT, environment, pointed_at
from support.tls import front_for, issue_for_loopback

BUNDLES = [
    "etc/ssl/certs/ca-certificates.crt",
    "etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
    "etc/pki/tls/certs/ca-bundle.crt",
    "etc/ssl/ca-bundle.pem",
    "etc/ssl/cert.pem",
]


@pytest.fixture
def front(mock, tmp_path):
    issue_for_loopback(tmp_path)
    with front_for(mock, tmp_path, tmp_path / "access.log") as running:
        yield running


@pytest.fixture
def alone(mock, front, static, tmp_path):
    """Runs a program over TLS, in a root that has only the programs and the authority's file."""

    def run_alone(authority, *command, stdin=b"", **variables):
        root = tmp_path / "root"
        (root / authority).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(front.authority, root / authority)
        for name in PROGRAMS:
            shutil.copy(static / name, root)
        bwrap = [shutil.which("bwrap"), "--ro-bind", root, "/", "--chdir", "/"]
        variables |= mock.variables | pointed_at(front.url)
        return subprocess.run([*bwrap, *command], env=variables, input=stdin, capture_output=True)

    return run_alone


@pytest.mark.parametrize("bundle", BUNDLES)
def test_it_finds_each_systems_certificates_and_speaks_http2(alone, front, bundle):
    ended = alone(bundle, "/e2bc", "sandbox", "list")
    assert ended.returncode == 0, ended.stderr
    assert front.served(1)[0][0] == "h2"


def test_it_finds_a_directory_of_certificates(alone, front):
    command = ["openssl", "x509", "-noout", "-hash", "-in", front.authority]
    name = subprocess.check_output(command, text=True).strip()
    assert alone(f"etc/ssl/certs/{name}.0", "/e2bc", "sandbox", "list").returncode == 0


def test_certificates_elsewhere_are_trusted_only_if_named(alone):
    refused = alone("mine.pem", "/e2bc", "sandbox", "list")
    assert refused.returncode == 1 and b"certificate" in refused.stderr
    assert alone("mine.pem", "/e2bc", "sandbox", "list", SSL_CERT_FILE="/mine.pem").returncode == 0


def test_both_programs_work_in_an_empty_root(alone, mock):
    sandbox = mock.create()
    echoed = alone(BUNDLES[0], "/e2bc", "sandbox", "exec", sandbox.id, "cat", stdin=BINARY)
    assert (echoed.stderr, echoed.stdout == BINARY) == (b"", True)
    arguments = json.dumps({"sandbox": sandbox.id, "cmd": "echo $((6 * 7))"})
    called = alone(BUNDLES[0], "/e2b-mcp", "call", "exec", arguments, "--allow", "exec")
    assert called.returncode == 0, called.stderr
    assert json.loads(called.stdout)["stdout"] == "42\n"


def test_the_workflows_smoke_test_passes(static):
    printed = run(sys.executable, ROOT / "packaging/release/smoke_test.py", static)
    assert printed.count(": passed\n") == 3


def test_arm64_plays_the_demo_and_moves_bytes_over_tls(unpacked, mock, front, tmp_path):
    folder = unpacked("linux-arm64")
    variables = environment(mock.variables | pointed_at(front.url))
    variables |= {"CURL_CA_BUNDLE": front.authority}
    command = ["qemu-aarch64", folder / "e2bc", "sandbox", "exec", mock.create().id, "cat"]
    assert subprocess.check_output(command, env=variables, input=BINARY) == BINARY
    server = tmp_path / "e2b-mcp"
    server.write_text(f'#!/bin/sh\nexec qemu-aarch64 {folder}/e2b-mcp "$@"\n')
    server.chmod(0o755)
    demo = [sys.executable, ROOT / "examples/mcp_demo.py", server]
    assert "6 x 7 = 42" in subprocess.check_output(demo, env=variables, text=True)


def test_it_starts_150_times_faster_than_the_peer_in_under_6_mib(static, monkeypatch, capsys):
    monkeypatch.setattr(mcp, "BIN", static)
    monkeypatch.setenv("PYTHONPATH", f"{ROOT}/tests:{ROOT}/tests/mock")
    with set_stage(QUICK) as stage:
        (job,) = startup.mcp_server(stage)
        job.contenders, job.runs_per_round = TWO_WAYS, FULL.starts
        job.measure(FULL.rounds, FULL.peer_rounds)
    ours, peer = (job.median(who, WALL) for who in TWO_WAYS)
    memory = job.median(Contender.OURS, MEMORY) / MIB
    with capsys.disabled():
        print(f"\n{ours * 1000:.1f} ms and {memory:.1f} MiB. The peer takes {peer * 1000:.0f} ms.")
    assert peer / ours >= 150 and memory < 6


def test_they_pass_the_suites_of_both_programs(static, tmp_path):
    """The suites get a build folder that has these programs in place of its own."""
    (tmp_path / "bin").mkdir()
    for name in PROGRAMS:
        shutil.copy(static / name, tmp_path / "bin")
    for path in (*BUILD.iterdir(), *(BUILD / "bin").iterdir()):
        if not (link := tmp_path / path.relative_to(BUILD)).exists():
            link.symlink_to(path)
    suites = ["--numprocesses=3", "--dist=loadfile", "tests/mcp", "tests/cli"]
    variables = os.environ | {"E2B_BUILD_DIR": str(tmp_path)}
    subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *suites], cwd=ROOT, env=variables, check=True
    )
