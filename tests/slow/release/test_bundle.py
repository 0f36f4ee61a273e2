"""The MCP bundles, read by the official tool."""

import json
from pathlib import Path

import pytest

from slow.install.shell import run
from slow.release.made import TARGETS, made
from support.programs import ROOT

HERE = Path(__file__).parent
# How a host turns a manifest and the user's answers into a command.
RESOLVE = """
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { readFileSync } from "node:fs";
const [extensionPath, answers] = process.argv.slice(1);
const manifest = JSON.parse(readFileSync(`${extensionPath}/manifest.json`));
const host = { extensionPath, systemDirs: {}, pathSeparator: "/" };
const userConfig = JSON.parse(answers);
console.log(JSON.stringify(await getMcpConfigForManifest({ manifest, userConfig, ...host })));
"""


def unpack(target, folder):
    tool = HERE / "node_modules/.bin/mcpb"
    run(tool, "unpack", made(f"*-{target}.mcpb"), folder)
    run(tool, "validate", folder / "manifest.json")
    return json.loads((folder / "manifest.json").read_text())


@pytest.mark.parametrize("target", TARGETS)
def test_it_is_valid_and_asks_for_the_key_as_a_secret(target, tmp_path):
    manifest = unpack(target, tmp_path)
    assert manifest["user_config"]["api_key"]["sensitive"] is True
    assert (tmp_path / manifest["server"]["entry_point"]).is_file()


@pytest.mark.parametrize("mode", [0o755, 0o600], ids=["executable", "modes-dropped"])
def test_its_command_serves_the_official_client(mock, tmp_path, mode):
    folder = tmp_path / "Claude's Extensions"
    manifest = unpack("linux-x86_64", folder)
    (folder / manifest["server"]["entry_point"]).chmod(mode)
    answers = json.dumps({"api_key": mock.variables["E2B_API_KEY"], "folder": str(folder)})
    config = json.loads(
        run("node", "--input-type=module", "-e", RESOLVE, folder, answers, cwd=HERE)
    )
    variables = mock.variables | {"E2B_API_KEY": "", "HOME": str(tmp_path)} | config["env"]
    play = ["node", ROOT / "tests/slow/interop/mcp/play.mjs", "agent", "legacy"]
    seen = json.loads(run(*play, config["command"], *config["args"], **variables))
    assert seen["results"]["exec"]["structuredContent"]["stdout"] == "6 x 7 = 42\n"
    assert "upload" in seen["tools"]
