"""What an installation holds, and that it works with the checkout gone."""

import itertools
import json
import re
import subprocess

import pytest

from mock_harness import can_confine
from slow.install.shell import PACKAGES, run
from support.mcp_http import McpHttpClient
from support.programs import ROOT, environment, free_port, is_listening

PROGRAMS = ["e2b-mcp", "e2bc", "e2b-mock"]


def test_the_installed_mock_runs_the_installed_programs(prefix, tmp_path):
    mock = [prefix / "bin" / "e2b-mock", "run", *([] if can_confine() else ["--unconfined"]), "--"]
    request = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": "create_sandbox"},
    }
    reply = run(*mock, prefix / "bin" / "e2b-mcp", stdin=json.dumps(request), cwd=tmp_path)
    assert json.loads(reply)["result"]["structuredContent"]["created"]
    assert "ok     envd in JSON" in run(*mock, prefix / "bin" / "e2bc", "doctor", "--sandbox")
    texts = (path for path in prefix.rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert [path for path in texts if f"{ROOT}/".encode() in path.read_bytes()] == []


@pytest.mark.parametrize("program", PROGRAMS)
def test_each_program_has_a_man_page_that_renders_and_completions(prefix, program):
    (page,) = (prefix / "share" / "man" / "man1").glob(f"{program}.1*")
    shown = subprocess.run(["man", "--warnings", "-l", page], capture_output=True, text=True)
    assert ("SYNOPSIS" in shown.stdout, shown.stderr) == (True, "")
    run("bash", "-n", prefix / "share" / "bash-completion" / "completions" / program)
    run("zsh", "-n", prefix / "share" / "zsh" / "vendor-completions" / f"_{program}")


def test_only_our_names_are_exported_and_the_binaries_are_hardened(prefix):
    shared, static = (next(prefix.rglob(name)) for name in ("libe2b.so", "libe2b.a"))
    names = run("nm", "--dynamic", "--defined-only", "-j", shared).split()
    names += re.findall(
        r"^\w+$", run("nm", "--extern-only", "--defined-only", "-j", static), re.MULTILINE
    )
    assert (len(names) > 1000, [name for name in names if not name.startswith("e2b_")]) == (
        True,
        [],
    )
    for binary in (shared, prefix / "bin" / "e2b-mcp", prefix / "bin" / "e2bc"):
        facts = run("readelf", "--wide", "--all", binary)
        for sign in (
            r"Type: +DYN",
            "GNU_RELRO",
            "BIND_NOW",
            r"GNU_STACK.* RW ",
            "__stack_chk_fail",
            r"printf_chk",
        ):
            assert re.search(sign, facts), (binary, sign)


def test_there_is_a_package_for_each_part():
    names = {run("dpkg-deb", "--field", each, "Package").strip() for each in PACKAGES.glob("*.deb")}
    names = {name for name in names if not name.endswith("-dbgsym")}
    assert {re.sub(r"[\d.]+$", "", name) for name in names} == {
        "libe2b",
        "libe2b-dev",
        "e2b-doc",
        *PROGRAMS,
    }


def test_the_library_and_its_package_have_the_locked_soname(prefix):
    (number,) = re.findall(r"(?m)^soname: (\d+)$", (ROOT / "spec" / "api.lock").read_text())
    assert f"[libe2b.so.{number}]" in run("readelf", "--dynamic", next(prefix.rglob("libe2b.so")))
    (package,) = PACKAGES.glob(f"libe2b{number}_*.deb")
    assert f"/libe2b.so.{number} -> " in run("dpkg-deb", "--contents", package)


def test_dev_run_serves_against_the_mock_and_says_so():
    port = free_port()
    variables = environment({"PORT": str(port)})
    with subprocess.Popen(
        [ROOT / "dev", "run"],
        env=variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            said = "".join(
                itertools.takewhile(lambda line: "serving at" not in line, process.stdout)
            )
            with McpHttpClient(port) as client:
                assert client.call("create_sandbox")["created"]
        finally:
            process.terminate()
    assert ("in the mock" in said, f"http://127.0.0.1:{port}/mcp" in said) == (True, True)
    assert ("--unconfined" in said, is_listening(port)) == (not can_confine(), False)
