"""The desktop toolset. tests/slow/soak/test_desktop.py has what takes longer."""

import pytest

from support.agent import ask
from support.desktops import FLAG, DesktopAgent, need_desktop

TOOLS = {"screenshot", "desktop_action"}


@pytest.fixture
def at_desktop(serve, mock, label):
    need_desktop(mock)
    return DesktopAgent(serve(FLAG), label).create(template="desktop")


def test_the_tools_are_listed_only_when_asked_for(serve):
    usual = serve()
    assert not TOOLS & set(usual.tools())
    assert "outside" in usual.request("tools/call", name="screenshot")["error"]["message"]
    assert set(serve("--toolsets=desktop").tools()) == TOOLS


def test_an_agent_gets_a_screen_and_types_into_a_window(at_desktop, serve, mock):
    agent = at_desktop
    # This stands for a person's own screen, which an unconfined mock has in sight.
    agent.run("ln -s /usr/bin/Xvfb Xorg; ./Xorg :5 -screen 0 64x64x24 -noreset &>/dev/null &")
    agent.wait_for("DISPLAY=:5 xdpyinfo >/dev/null")
    reader = DesktopAgent(serve(FLAG, "--mode=read"), agent.label)
    assert "this would start it" in reader.failure("screenshot")
    first = agent.look()
    assert (first.media_type, first.size) == ("image/png", (1024, 768))
    assert first.result["display"] == ":0" and "started" in first.result["note"]
    assert "note" not in reader.look().result
    assert "refuses" in reader.failure("desktop_action", action="click")

    before = len(mock.get("/_mock/requests"))
    assert agent.act("move", x=5, y=700).image != first.image
    assert [each["host"] for each in mock.get("/_mock/requests")[before:]].count("envd") == 1

    agent.open_notepad()
    text = "--help 'a' \"b\" $(c) `d` \\n\nÉcole Привет 你好 😀\n"
    # Sent side by side, they are done in order.
    steps = [{"action": "type", "text": text + "x"}, {"action": "press", "keys": "Enter"}]
    calls = [agent.server.begin_call("desktop_action", sandbox=agent.label, **s) for s in steps]
    assert not any(agent.server.reply_to(each)["result"].get("isError") for each in calls)
    assert agent.typed(3) == text + "x\n"


def test_a_click_lands_where_it_was_seen_after_a_restart(at_desktop, serve):
    agent = at_desktop
    agent.run("Xvfb :3 -screen 0 2048x1536x24 -noreset -nolisten unix &>/dev/null &")
    agent.run("export DISPLAY=:3; until xdpyinfo; do sleep 0.05; done &>/dev/null")
    agent.run("DISPLAY=:3 xev -geometry 4x4+1400+1000 -bw 0 -event button &>events &")
    agent.wait_for("DISPLAY=:3 xdotool search --onlyvisible --name 'Event Tester'")
    seen = agent.look()
    assert (seen.media_type, seen.size) == ("image/jpeg", (1024, 768))

    later = DesktopAgent(serve(FLAG), agent.label)
    assert later.act("right_click", x=701, y=500).result["display"] == ":3"
    later.wait_for("grep -q ButtonRelease events")
    assert "root:(1403,1001),\n    state 0x0, button 3" in later.run("cat events")
    assert "1024,0 is off the screen" in later.failure("desktop_action", action="move", x=1024, y=0)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"action": "drag", "x": 1, "y": 1}, "drag needs x, y, toX and toY"),
        ({"action": "type"}, "type needs text"),
        ({"action": "press"}, "press needs keys"),
        ({"action": "click", "keys": "shift"}, "keys is only for press"),
        ({"action": "scroll", "text": "a"}, "text is only for type"),
        ({"action": "type", "text": "a", "x": 1, "y": 1}, "x and y are only for the mouse"),
        ({"action": "mouse_up", "toX": 1, "toY": 1}, "toX and toY are only for drag"),
        ({"action": "move", "x": 1, "y": 1, "direction": "up"}, "direction is only for scroll"),
        ({"action": "double_click", "count": 3}, "count is only for"),
        ({"action": "click", "target": "a"}, "target is only for open and launch"),
        ({"action": "open", "target": "a", "application": "b"}, "application is only for launch"),
        ({"action": "type", "text": "a" * 4001}, "4000"),
        ({"action": "click", "x": 1}, "failed: y"),
        ({"action": "press", "keys": "a b"}, "failed: keys"),
        ({"action": "open"}, "failed: target"),
    ],
)
def test_bad_arguments_are_named(server, box, arguments, words):
    assert words in server.failure("desktop_action", sandbox=box["sandboxID"], **arguments)


def test_an_image_with_no_desktop_names_what_it_lacks(server, box, mock):
    need_desktop(mock)
    failure = server.failure("screenshot", sandbox=box["sandboxID"])
    assert "unsupported without xdotool" in failure and "the template desktop" in failure


def test_denying_exec_denies_the_keyboard(serve):
    server = serve(FLAG, "--deny=exec")
    assert "--deny" in server.failure("desktop_action", sandbox="any", action="click")


def test_anothers_desktop_is_neither_started_nor_used_unasked(serve, mock):
    need_desktop(mock)
    server, sandbox = serve(FLAG, modern=True), {"sandbox": mock.create("desktop").id}
    for tool, arguments in (("screenshot", {}), ("desktop_action", {"action": "click"})):
        assert "It is destructive" in str(ask(server, tool, sandbox | arguments)["result"])
