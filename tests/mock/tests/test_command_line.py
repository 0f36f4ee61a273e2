"""Starting and ending the mock."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
import yaml

from mock_harness import ENVIRONMENT, PROGRAM, Mock, eventually, processes_with

SPEC = Path(__file__).resolve().parents[3] / "spec"


def run(*arguments: str, **options: object) -> subprocess.CompletedProcess:
    options = {"env": ENVIRONMENT, "capture_output": True, "text": True, "timeout": 60} | options
    return subprocess.run([*PROGRAM, *arguments], **options)


@pytest.fixture
def broken_bubblewrap(tmp_path: Path) -> str:
    """A PATH on which bwrap fails as it does where user namespaces are forbidden."""
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: not permitted' >&2; exit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    return f"{tmp_path}:{os.environ['PATH']}"


def test_run_passes_on_input_output_and_status() -> None:
    script = 'cat; curl -s --noproxy "*" "$E2B_API_URL/health"; echo oops >&2; exit 7'
    done = run("run", "--", "sh", "-c", script, input="in ")
    assert (done.returncode, done.stdout, done.stderr) == (7, "in healthy", "oops\n")


def test_run_leaves_the_arguments_alone() -> None:
    assert run("run", "--", "echo", "--port", "--", "x").stdout == "--port -- x\n"


def test_run_passes_on_a_signal() -> None:
    assert run("run", "--", "sh", "-c", "kill $PPID; exec sleep 50").returncode == 128 + 15


def test_run_names_a_missing_command() -> None:
    # A folder on the PATH that cannot be searched would make it 126, as it does with env.
    done = run("run", "--", "no-such-command", env=ENVIRONMENT | {"PATH": "/usr/bin:/bin"})
    assert done.returncode == 127
    assert "no-such-command" in done.stderr


def test_a_port_in_use_is_one_clear_error() -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", str(taken.getsockname()[1]))
    assert done.returncode == 125
    assert done.stderr.startswith("e2b-mock: cannot listen")


def test_missing_specs_are_one_clear_error(tmp_path: Path) -> None:
    done = run("serve", "--spec", str(tmp_path))
    assert done.returncode == 125
    assert done.stderr.startswith("e2b-mock: cannot read the specs")


def test_a_missing_library_is_one_clear_error() -> None:
    argv = [sys.executable, "-S", *PROGRAM[1:], "serve"]  # -S hides every installed library.
    done = subprocess.run(argv, env=ENVIRONMENT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 125
    assert done.stderr.startswith(f"e2b-mock: {sys.executable} lacks the module ")


def test_without_confinement_commands_are_refused_and_files_work(broken_bubblewrap: str) -> None:
    probe = run("probe", env=ENVIRONMENT | {"PATH": broken_bubblewrap})
    assert probe.returncode == 1
    assert "not permitted" in probe.stderr
    with Mock(PATH=broken_bubblewrap, fall_back=False) as mock:
        sandbox = mock.create()
        sandbox.write("a", b"kept").expect(200)
        assert sandbox.read("a").body == b"kept"
        message = sandbox.start("true").finish().error["message"]
    assert "not permitted" in message
    assert "--unconfined" in message


@pytest.mark.parametrize("options", [[], ["--unconfined"]], ids=["default", "unconfined"])
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL], ids=["term", "kill"])
def test_nothing_is_left_behind(options: list[str], number: int, tmp_path: Path) -> None:
    marker = f"sleeper-{uuid.uuid4()}"
    with Mock(*options, TMPDIR=str(tmp_path)) as mock:
        running, paused = mock.create(), mock.create()
        for sandbox in (running, paused):
            sandbox.run(f"setsid bash -c 'exec -a {marker} sleep 100' &>/dev/null &")
        paused.pause()
        eventually(lambda: len(processes_with(marker)) == 2)
        mock.process.send_signal(number)
        eventually(lambda: not processes_with(marker) and not any(tmp_path.iterdir()))


def test_a_new_operation_is_answered_from_its_schema(tmp_path: Path) -> None:
    spec = Path(shutil.copytree(SPEC, tmp_path / "spec"))
    document = yaml.load((spec / "openapi.yml").read_text(), yaml.CSafeLoader)
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Secret"}}}
    document["paths"]["/novelties"] = {"get": {"responses": {"200": {"content": content}}}}
    (spec / "openapi.yml").write_text(yaml.dump(document, Dumper=yaml.CSafeDumper))
    with Mock("--spec", str(spec)) as mock:
        assert "secretID" in mock.get("/novelties")
        [logged] = mock.get("/_mock/requests")
    assert (logged["shapeOnly"], logged["violations"]) == (True, [])


def test_a_reply_that_breaks_the_spec_is_logged(tmp_path: Path) -> None:
    spec = Path(shutil.copytree(SPEC, tmp_path / "spec"))
    document = yaml.load((spec / "openapi.yml").read_text(), yaml.CSafeLoader)
    document["components"]["schemas"]["Sandbox"]["required"].append("novelty")
    (spec / "openapi.yml").write_text(yaml.dump(document, Dumper=yaml.CSafeDumper))
    with Mock("--spec", str(spec)) as mock:
        mock.create()
        [violation] = mock.violations()
    assert violation.startswith("reply: body: 'novelty' is a required property")
