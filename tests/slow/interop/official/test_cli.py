"""The unmodified `@e2b/cli` package works against the mock."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest

from mock_harness import Mock

PROGRAM = "node_modules/.bin/e2b"


@pytest.fixture
def e2b(node: Callable) -> Callable[..., str]:
    def run(words: str, *more: str, stdin: str = "", status: int = 0) -> str:
        done = node(PROGRAM, *words.split(), *more, stdin=stdin)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def test_a_sandbox_from_creation_to_the_end(e2b: Callable) -> None:
    sandbox = e2b("sandbox create --detach").strip()
    e2b("sandbox pause", sandbox)
    [listed] = json.loads(e2b("sandbox list --state paused --format json"))
    assert listed["sandboxId"] == sandbox
    e2b("sandbox resume", sandbox)
    assert json.loads(e2b("sandbox info --format json", sandbox))["state"] == "running"
    e2b("sandbox kill --all")
    e2b("sandbox info", sandbox, status=1)


def test_commands_logs_and_metrics(e2b: Callable, mock: Mock) -> None:
    sandbox = mock.create().id
    assert e2b("sandbox exec", sandbox, "sort", stdin="b\na\n") == "a\nb\n"
    e2b("sandbox exec", sandbox, "exit 7", status=7)
    logs = e2b("sandbox logs --format json --level warn", sandbox).strip().splitlines()
    assert [json.loads(line)["message"][-13:] for line in logs] == ["exit status 7"]
    metrics = e2b("sandbox metrics --format json", sandbox).strip().splitlines()
    assert json.loads(metrics[0])["cpuCount"] == 2


def test_snapshots(e2b: Callable, mock: Mock) -> None:
    sandbox = mock.create().id
    assert "mock/kept:default" in e2b("sandbox snapshot create --name kept", sandbox)
    [listed] = json.loads(e2b("sandbox snapshot list --format json", sandbox))
    e2b("sandbox snapshot delete", listed["snapshotId"])
    assert mock.get("/snapshots") == []


def test_templates(e2b: Callable, mock: Mock, tmp_path: Path) -> None:
    (tmp_path / "a.txt").write_text("copied")
    (tmp_path / "Dockerfile").write_text(
        "FROM debian\nWORKDIR /app\nCOPY a.txt .\nRUN mv a.txt b\n"
    )
    e2b("template create built")
    sandbox = mock.create("built")
    assert sandbox.read("/app/b").body == b"copied"
    e2b("template publish --yes built")
    [listed] = json.loads(e2b("template list --format json"))
    assert (listed["names"], listed["public"]) == (["mock/built"], True)
    e2b("sandbox kill", sandbox.id)
    e2b("template delete --yes built")
    assert mock.get("/templates") == []
