"""mcporter, which starts a new server for each call and cannot ask for approval."""

import json
import subprocess

from support.programs import BUILD, environment


def test_a_labelled_sandbox_is_used_with_default_settings(node, mock, tmp_path):
    command = [BUILD / "bin" / "e2b-mcp", "config", "mcporter"]
    entry = subprocess.check_output(command, env=environment(mock.variables))
    (tmp_path / ".mcporter").mkdir()
    (tmp_path / ".mcporter" / "mcporter.json").write_bytes(entry)

    def call(tool, arguments):
        printed = node(
            "node_modules/.bin/mcporter", "call", f"e2b-sandbox.{tool}", "--args", arguments
        )
        return json.loads(printed)

    made = call("create_sandbox", '{"label":"lab","template":"base","timeoutMs":3600000}')
    assert mock.get(f"/sandboxes/{made['sandboxID']}")["state"] == "running"

    ran = call("exec", '{"sandbox":"lab","cmd":"python3 --version"}')
    assert (ran["exitCode"], ran["stdout"][:9]) == (0, "Python 3.")

    assert call("host", '{"sandbox":"lab","port":3000}') == {
        "url": f"http://3000-{made['sandboxID']}.localhost:{mock.port}",
        "listening": False,
    }
