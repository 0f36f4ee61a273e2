"""The largest screens and the longest texts."""

import json

import pytest

from support.desktops import FLAG, DesktopAgent, need_desktop
from support.mcp import McpServer


@pytest.fixture
def agent(mock):
    need_desktop(mock)
    with McpServer(FLAG, variables=mock.variables) as server:
        agent = DesktopAgent(server, "desk").create(template="desktop")
        yield agent
        agent.call("kill")


@pytest.mark.parametrize(
    ("screen", "image"),
    [("3840x2160", (1365, 768)), ("1366x768", (1366, 768)), ("1080x1920", (768, 1365))],
)
def test_a_screen_of_noise_fits_every_client(agent, screen, image):
    agent.run(f"Xvfb :0 -screen 0 {screen}x24 -fbdir . -noreset -nolisten unix &>/dev/null &")
    agent.wait_for("DISPLAY=:0 xdpyinfo >/dev/null")
    # The pixels are the end of that file.
    size = f"$(({screen.replace('x', '*')} * 4))"
    place = f"oflag=seek_bytes seek=$(($(stat -c %s Xvfb_screen0) - {size}))"
    agent.run(f"head -c {size} /dev/urandom | dd of=Xvfb_screen0 conv=notrunc bs=1M {place}")
    assert len(json.dumps(agent.content("screenshot"))) < 1_000_000
    seen = agent.look()
    assert seen.size == image and len(seen.image) > 200_000


def test_more_kinds_of_character_than_there_are_keys(agent):
    letters = [*range(0xA1, 0x180), *range(0x410, 0x450), *range(0x4E00, 0x4E80), 0x1F600]
    text = "".join(map(chr, letters)) + "\n" + "".join(map(chr, range(32, 127))) * 30 + "\n"
    agent.open_notepad()
    agent.act("type", text=text)
    assert agent.typed(2) == text


def test_keys_are_not_reused_while_the_application_is_behind(agent):
    text = "".join(map(chr, range(0x4E00, 0x4E60))) + "\n"
    agent.open_notepad()
    agent.run("pkill -STOP -x xterm; (sleep 3; pkill -CONT -x xterm) &>/dev/null &")
    agent.act("type", text=text)
    assert agent.typed(1) == text


def test_a_capital_that_is_alone_on_its_key_stays_one(agent):
    agent.open_notepad()
    for letter in "ÉéЖΩÜŁ":
        agent.act("type", text=letter)
    agent.act("press", keys="enter")
    assert agent.typed(1) == "ÉéЖΩÜŁ\n"


def test_a_cancel_stops_the_typing(agent):
    agent.open_notepad()
    arguments = {"sandbox": agent.label, "action": "type", "text": "a\n" * 2000}
    call = agent.server.begin_call("desktop_action", **arguments)
    agent.wait_for("[ -s typed.txt ]")
    agent.server.notify("notifications/cancelled", requestId=call)
    agent.act("wait", waitMs=3000)
    before = agent.run("wc -l <typed.txt")
    agent.act("wait", waitMs=1000)
    assert agent.run("wc -l <typed.txt") == before and int(before) < 2000
