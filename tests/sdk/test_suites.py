"""Runs the SDK's CUnit suites. Each has a mock of its own, since they move its clock."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from mock_harness import Mock, can_confine
from support.programs import BUILD, environment

PROGRAM = BUILD / "bin" / "e2b-sdk-tests"
SUITES = sorted(
    path.stem
    for path in Path(__file__).parent.glob("*.c")
    if "\nTEST(" in path.read_text() and not path.stem.startswith("soak_")
)


def run_suite(suite):
    with Mock() as mock:
        return subprocess.run(
            [PROGRAM, suite],
            env=environment(mock.variables),
            capture_output=True,
            text=True,
            errors="replace",
            timeout=300,
        )


@pytest.fixture(scope="module")
def runs(request):
    """The selected suites, a few at a time: they spend most of it waiting."""
    if not PROGRAM.exists():
        pytest.skip("CUnit is missing")
    selected = [
        item.callspec.params["suite"]
        for item in request.session.items
        if item.module is request.module
    ]
    with ThreadPoolExecutor(3) as pool:
        yield {
            suite: pool.submit(run_suite, suite)
            for suite in selected
            if suite != "ports" or can_confine()
        }


@pytest.mark.parametrize("suite", SUITES)
def test_suite(runs, suite):
    if suite not in runs:
        pytest.skip("an unconfined sandbox shares the host's ports")
    ended = runs[suite].result()
    assert ended.returncode == 0, ended.stdout + ended.stderr
