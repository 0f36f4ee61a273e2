"""The scenarios of MCP's conformance suite that a server with only its own tools can play."""

import json
from pathlib import Path

import pytest

from support.mcp_http import McpHttpServer

BASELINE = Path(__file__).with_name("baseline.yml")
EITHER_ERA = ("tools-list", "server-sse-multiple-streams", "dns-rebinding-protection")
SCENARIOS = {
    "2025-11-25": ("server-initialize", "server-session-lifecycle", "ping", *EITHER_ERA),
    "2026-07-28": ("server-stateless", "http-header-validation", "caching", *EITHER_ERA),
}


@pytest.fixture(scope="module")
def url(lasting_mock):
    with McpHttpServer(variables=lasting_mock.variables) as server:
        yield server.url


@pytest.mark.parametrize(
    ("version", "scenario"),
    [(version, scenario) for version, scenarios in SCENARIOS.items() for scenario in scenarios],
)
def test_a_scenario_passes(node, url, tmp_path, version, scenario):
    """The suite also fails for an entry in the baseline that has begun to pass."""
    choice = ("--url", url, "--spec-version", version, "--scenario", scenario)
    output = ("--expected-failures", BASELINE, "--output-dir", tmp_path)
    node("node_modules/.bin/conformance", "server", *choice, *output)
    (report,) = tmp_path.rglob("checks.json")
    assert "SUCCESS" in {check["status"] for check in json.loads(report.read_text())}
