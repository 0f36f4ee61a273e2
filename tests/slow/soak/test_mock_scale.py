"""The mock holds 10,000 idle sandboxes, 100 busy ones, and 1,000 commands in one."""

import contextlib
import resource
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mock_harness import Mock, Sandbox, eventually, peak_memory_mib, processes_with


@pytest.fixture
def mock(tmp_path: Path) -> Iterator[Mock]:
    with Mock(TMPDIR=str(tmp_path)) as running:
        yield running
        assert running.violations() == []
    assert list(tmp_path.iterdir()) == []


def test_ten_thousand_idle_sandboxes_cost_no_process_and_no_file(
    mock: Mock, tmp_path: Path
) -> None:
    with ThreadPoolExecutor(4) as pool:
        made = list(pool.map(lambda _: mock.create(timeout=3600), range(10_000)))
    listed = [one["sandboxID"] for page in mock.pages("/v2/sandboxes") for one in page]
    assert sorted(listed) == sorted(sandbox.id for sandbox in made)
    assert list(tmp_path.glob("*/*")) == []
    assert peak_memory_mib(mock.process.pid) < 300
    assert made[5000].run("echo awake") == "awake\n"
    mock.advance(3601)
    assert mock.get("/v2/sandboxes") == []


def test_a_hundred_busy_sandboxes(mock: Mock) -> None:
    marker = f"busy-{uuid.uuid4()}"

    def start(sandbox: Sandbox) -> None:
        with sandbox.start(f"for _ in {{1..600}}; do echo {marker}; sleep 0.5; done") as stream:
            stream.pid()
            assert stream.output().startswith(marker.encode())

    def work(sandbox: Sandbox) -> None:
        for turn in range(5):
            sandbox.write("f", f"{sandbox.id} {turn}".encode()).expect(200)
            sandbox.pause()
            sandbox.resume()
            assert sandbox.run("cat f") == f"{sandbox.id} {turn}"

    made = [mock.create() for _ in range(100)]
    with ThreadPoolExecutor(100) as pool:
        list(pool.map(start, made))
        list(pool.map(work, made))
        assert len(processes_with(marker)) >= 100
        list(pool.map(lambda sandbox: mock.api("DELETE", sandbox.path).expect(204), made))
    assert processes_with(marker) == []


def test_a_thousand_open_commands(mock: Mock) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < 8192:
        pytest.skip("needs a limit of 8,192 open files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 8192), hard))
    sandbox = mock.create()
    with contextlib.ExitStack() as streams:
        pids = {streams.enter_context(sandbox.start("exec sleep 200")).pid() for _ in range(1000)}
        assert len(pids) == len(mock.get("/_mock/streams")) == 1000
        mock.api("DELETE", sandbox.path).expect(204)
        eventually(lambda: mock.get("/_mock/streams") == [])
