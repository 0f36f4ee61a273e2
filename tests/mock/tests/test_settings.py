"""Choosing settings on the command line and through the control routes."""

import subprocess

import pytest

from mock_harness import ENVIRONMENT, PROGRAM, Mock


def settings(mock: Mock) -> dict:
    return mock.get("/_mock/state")["settings"]


def test_one_switch_turns_the_harsh_rules_on_and_off(mock: Mock) -> None:
    usual = settings(mock)
    mock.configure(harsh=True, maxSandboxes=3)
    expected = {"listLagMs": 1000, "maxLifetimeSeconds": 3600, "maxSandboxes": 3}
    assert expected.items() <= settings(mock).items()
    mock.configure(harsh=False)
    assert settings(mock) == usual


def test_the_command_lines_settings_outlast_a_change_of_profile() -> None:
    inherited = "--harsh --set snapshotMs=1 --set envdVersion=0.6.0"
    with Mock("--set", "snapshotMs=2", E2B_MOCK_OPTIONS=inherited) as mock:
        mock.configure(listLagMs=5, jsonOnly=True)
        mock.configure(profile="e2b")
        expected = {"listLagMs": 1000, "snapshotMs": 2, "envdVersion": "0.6.0", "jsonOnly": False}
        assert expected.items() <= settings(mock).items()


@pytest.mark.parametrize("wrong", [{"utilities": "bsd"}, {"workdir": "/a/../.."}, {"novel": 1}])
def test_a_wrong_setting_changes_nothing(mock: Mock, wrong: dict) -> None:
    mock.api("POST", "/_mock/settings", {"jsonOnly": True} | wrong).expect(400)
    assert not settings(mock)["jsonOnly"]


def test_a_wrong_setting_on_the_command_line_is_one_clear_error() -> None:
    argv = [*PROGRAM, "run", "--set", "diskMB=nobody", "--", "true"]
    done = subprocess.run(argv, env=ENVIRONMENT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 125
    assert done.stderr.startswith("e2b-mock: --set.diskMB: 'nobody'")
