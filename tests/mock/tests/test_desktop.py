"""The desktop template. E2B's own client for it is in tests/slow/interop/official."""

import pytest

from e2b_mock.machine import desktop
from mock_harness import Mock, eventually

XVFB = "Xvfb :0 -ac -screen 0 {}x24 -retro -nolisten tcp -nolisten unix"


def succeeds(sandbox, script):
    return sandbox.start(script).finish().exit_code == 0


def with_display(mock, size):
    if obstacle := mock.obstacle_to("desktop"):
        pytest.skip(obstacle)
    sandbox = mock.create("desktop", timeout=3600, envVars={"DISPLAY": ":0"})
    sandbox.run(f"{XVFB.format(size)} &>/dev/null &")
    eventually(lambda: succeeds(sandbox, "xdpyinfo"))
    return sandbox


def test_each_desktop_has_its_own_display_and_a_window_takes_keys(mock):
    first, second = with_display(mock, "640x480"), with_display(mock, "320x200")
    first.run("startxfce4 &>/dev/null &")
    eventually(
        lambda: succeeds(first, "pgrep -x xfce4-session && pgrep -x xfwm4 && pgrep -x xfdesktop")
    )
    first.run("gtk-launch notepad &>/dev/null")
    eventually(lambda: succeeds(first, "xdotool getwindowfocus getwindowname | grep -x Notepad"))
    first.run("xdotool type 'Hello, $HOME' && xdotool key Return")
    eventually(lambda: first.read("typed.txt").body == b"Hello, $HOME\n")

    assert first.run("xdotool getdisplaygeometry") == "640 480\n"
    assert second.run("xdotool getdisplaygeometry") == "320 200\n"
    assert not succeeds(second, "xdotool search --class Notepad")
    # As on E2B, no locale is set, and xdotool then takes nothing but ASCII.
    assert "Invalid multi-byte sequence" in first.start("xdotool type é").finish().stderr


def test_other_templates_lack_the_desktops_programs(confinement, sandbox):
    assert sandbox.run(f"command -v {' '.join(desktop.NAMES)} /bin/Xvfb; ls /opt") == ""


def test_the_refusal_names_the_packages_that_the_host_lacks(monkeypatch):
    monkeypatch.setattr(desktop, "is_on_host", lambda name: name not in ("Xvfb", "xrandr"))
    assert desktop.obstacle() == "it needs the Debian packages xvfb x11-xserver-utils"


def test_a_desktop_never_runs_on_the_hosts_own_display():
    with Mock("--unconfined") as unconfined:
        assert unconfined.obstacle_to("desktop").endswith("it needs confinement")
