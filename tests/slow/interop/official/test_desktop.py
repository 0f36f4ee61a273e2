"""Our client, on a desktop and a stream that `@e2b/desktop` started."""

import json
import subprocess

from support.desktops import FLAG, DesktopAgent, need_desktop
from support.mcp import McpServer
from support.programs import DRIVER, environment


def test_we_carry_on_where_the_official_client_left_off(mock, node):
    need_desktop(mock)
    made = node("desktop_peer.mjs", "create")
    sandbox = made.stdout.strip()
    assert sandbox, made.stderr
    with McpServer(FLAG, "--mode=open", variables=mock.variables) as server:
        agent = DesktopAgent(server, sandbox)
        screen = agent.look()
        assert screen.size == (800, 600) and "note" not in screen.result
        agent.open_notepad()
        agent.act("type", text="Grüße, 世界\n")
        assert agent.typed(1) == "Grüße, 世界\n"

    def stream(*flags):
        command = [DRIVER, "stream", sandbox, *flags]
        lines = subprocess.check_output(command, env=environment(mock.variables)).splitlines()
        return {kind: values for kind, *values in map(json.loads, lines)}

    theirs = stream()
    assert "://6080-" in theirs["stream"][0]
    assert (theirs["stream"][1], theirs["needs_key"]) == ("", [1])
    assert stream("--start")["status"] == ["conflict"]
    assert stream("--stop")["status"] == ["ok"]

    page, key = stream("--start")["stream"]
    assert node("desktop_peer.mjs", "view", f"{page}?password={key}").stdout == "800\n"
    assert node("desktop_peer.mjs", "view", f"{page}?password=wrong").stdout == "refused\n"
