"""Runs each C suite below this folder. Each has a mock of its own, since some move its clock."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from mock_harness import can_confine
from support.settings import harsh_mock
from support.suites import run_suite, suites_in

NEED_CONFINEMENT = {
    "sdk/sandbox/ports.c": "an unconfined sandbox shares the host's ports",
    "sdk/sandbox/gateway.c": "an unconfined mock has no mcp-gateway template",
    "sdk/desktop/desktops.c": "an unconfined sandbox shares the host's displays",
}


def run_with_mock(suite):
    with harsh_mock() as mock:
        run_suite(suite, mock.variables)


@pytest.fixture(scope="module")
def runs(request):
    """The selected suites, a few at a time: they spend most of it waiting."""
    selected = [
        item.callspec.params["suite"]
        for item in request.session.items
        if item.module is request.module
    ]
    with ThreadPoolExecutor(3) as pool:
        yield {
            suite: pool.submit(run_with_mock, suite)
            for suite in selected
            if suite not in NEED_CONFINEMENT or can_confine()
        }


@pytest.mark.parametrize("suite", suites_in("sdk"))
def test_suite(runs, suite):
    if suite not in runs:
        pytest.skip(NEED_CONFINEMENT[suite])
    runs[suite].result()
