"""The npm packages, installed outside the checkout."""

import json
import os
import signal
import subprocess

import pytest

from mock_harness import eventually
from slow.install.shell import run, snippet
from slow.release.made import BINARY, made
from slow.release.registry import registry
from support.programs import ROOT, environment

NAME = f"@{os.environ.get('E2B_NPM_SCOPE', 'e2b-c').removeprefix('@')}/e2b-mcp"
LAUNCHER, LINUX = "npm/*-mcp-[0-9]*", "npm/*-linux-x64-*"
PLAY = ROOT / "tests/slow/interop/mcp/play.mjs"


@pytest.fixture(scope="module")
def served():
    with registry() as running:
        yield running


@pytest.fixture(scope="module")
def npm(served, tmp_path_factory):
    """The variables with which npm knows only our registry."""
    settings = {"cache": str(tmp_path_factory.mktemp("cache")), "userconfig": os.devnull}
    settings |= {"registry": served.url, "audit": "false", "update_notifier": "false"}
    names = {f"npm_config_{name}": value for name, value in settings.items()}
    return names | {name.upper(): value for name, value in names.items()}


@pytest.fixture(scope="module")
def installed(npm, tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    run("npm", "install", "--global", "--prefix", prefix, made(LAUNCHER), cwd=prefix, **npm)
    return prefix / "bin"


@pytest.fixture(params=["replacing", "supervising"])
def variables(request, mock, tmp_path):
    """The launcher supervises the program where Node cannot give way to it."""
    older = tmp_path / "older.cjs"
    older.write_text("delete process.execve;" if request.param == "supervising" else "")
    return environment(mock.variables | {"NODE_OPTIONS": f"--require {older}"})


def entry(printed):
    (found,) = json.loads(printed)["mcpServers"].values()
    return [found["command"], *found["args"]]


def test_installing_downloads_only_this_systems_programs(installed, served):
    assert [path for path in served.asked if not path.startswith(NAME)] == [made(LINUX).name]
    for package in installed.parent.rglob("package.json"):
        assert not {"scripts", "dependencies"} & set(json.loads(package.read_text()))


@pytest.mark.parametrize("era", ["legacy", "modern"])
def test_it_serves_the_official_client(installed, variables, era):
    command = ["node", PLAY, "agent", era, installed / "e2b-mcp"]
    seen = json.loads(subprocess.check_output(command, env=variables, cwd=installed))
    assert seen["results"]["exec"]["structuredContent"]["stdout"] == "6 x 7 = 42\n"
    assert seen["complaints"] == []


def test_bytes_and_the_exit_code_pass_through(installed, variables, mock):
    command = [installed / "e2bc", "sandbox", "exec", mock.create().id, "cat; exit 7"]
    ended = subprocess.run(command, env=variables, input=BINARY, capture_output=True)
    assert (ended.returncode, ended.stderr, ended.stdout == BINARY) == (7, b"", True)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_reaches_the_program_and_ends_the_launcher(installed, variables, mock, ending):
    sandbox = mock.create()
    command = [installed / "e2bc", "sandbox", "exec", sandbox.id, "echo $$; exec sleep 600"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=variables, **pipes) as process:
        pid = int(process.stdout.readline())
        process.send_signal(ending)
        assert process.wait(60) == -ending
    eventually(lambda: sandbox.run(f"test -e /proc/{pid} || echo gone"))


def test_config_names_the_installed_program(installed):
    (program,) = entry(run(installed / "e2b-mcp", "config", "cursor", E2B_MCP_NPM_PACKAGE="stale"))
    assert program.startswith(str(installed.parent))
    assert run(program, "--version") == run(installed / "e2b-mcp", "--version")


def test_the_manuals_command_installs_the_two_files(npm, tmp_path):
    command = snippet("docs/installing.md", "npm install")
    run("sh", "-ec", command, cwd=ROOT, **npm, npm_config_prefix=str(tmp_path))
    (program,) = entry(run(tmp_path / "bin/e2b-mcp", "config", "cursor"))
    assert program.startswith(str(tmp_path))


def test_npx_of_a_file_gives_no_name_that_a_stranger_could_own(npm, tmp_path):
    files = [f"--package={made(each)}" for each in (LAUNCHER, LINUX)]
    command = entry(run("npx", "-y", *files, "e2b-mcp", "config", "cursor", cwd=tmp_path, **npm))
    assert len(command) == 1 and run(*command, "--version").startswith("e2b-mcp ")


def test_under_npx_config_names_npx_and_that_entry_works(npm, mock, tmp_path):
    command = entry(run("npx", "-y", NAME, "config", "cursor", cwd=tmp_path, **npm))
    assert command == ["npx", "-y", NAME]
    printed = run("node", PLAY, "agent", "legacy", *command, cwd=tmp_path, **npm, **mock.variables)
    assert json.loads(printed)["results"]["exec"]["structuredContent"]["stdout"] == "6 x 7 = 42\n"


def test_without_its_optional_package_it_says_what_is_missing(npm, tmp_path):
    (tmp_path / "package.json").write_text("{}")
    run("npm", "install", "--omit=optional", NAME, cwd=tmp_path, **npm)
    ended = subprocess.run([tmp_path / "node_modules/.bin/e2bc"], capture_output=True, text=True)
    assert ended.returncode == 127 and f"{NAME}-linux-x64" in ended.stderr
