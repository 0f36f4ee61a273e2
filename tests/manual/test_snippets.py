"""Every snippet in the manual is run, or where it cannot be, compiled."""

import json
import os
import re
import subprocess

import pytest
import yaml

from mock_harness import can_confine
from support.programs import BUILD, ROOT, SANITIZERS, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
AROUND_FRAGMENT = """
#include <e2b/e2b.h>
#include <poll.h>
#include <stdio.h>

int main(void) {
    e2b_error error;
    e2b_client *client;
    e2b_sandbox *sandbox;
    e2b_job_report *report = NULL, *later = NULL;
    int fd = 0;
    e2b_client_new(NULL, &client, &error);
    e2b_sandbox_create(client, NULL, &sandbox, &error);
    %s
    fputs(error.message, stderr);
    e2b_sandbox_kill(sandbox, NULL);
    e2b_free(report), e2b_free(later), e2b_free(sandbox);
    e2b_client_free(client);
    return error.kind;
}
"""
AROUND_CPP_FRAGMENTS = """
#include <e2b/bindings.hpp>
#include <iostream>

int main() {
    e2b::Client client;
    e2b::Sandbox sandbox = client.sandboxes().create();
    %s
}
"""
# These are only compiled: they install packages, stay up, need a host or a file of the reader's,
# or build or test the project, as CI and tests/slow/install do, or do what an example does.
NOT_RUN = re.compile(
    r"apt-get|npm install|e2b_tree_upload|e2b_workspace_push|e2b-mock serve|example\.com|my-program"
    r"|e2b_sandbox_forward"
    r"|\./dev |cmake -B| -m pytest |e2b_desktop_create|apt_install"
)


def snippets(*languages):
    return [
        pytest.param(text, id=f"{page.name}:{language}:{index}")
        for page in PAGES
        for index, (language, text) in enumerate(
            re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)
        )
        if language in languages
    ]


def run(command, folder, mock):
    path = {"PATH": f"{BUILD / 'bin'}:{os.environ['PATH']}", "HOME": str(folder)}
    options = {"env": environment(mock.variables | path), "cwd": folder, "text": True}
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, timeout=120, **options)


def build(compiler, language, program, folder, *more_flags):
    includes = [f"-I{ROOT / each}/include" for each in ("runtime", "generated", "src/sdk")]
    linking = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-le2b"]
    flags = ["-Wall", "-Wextra", "-Werror", *more_flags]
    flags += [f"-fsanitize={SANITIZERS}"] if SANITIZERS else []
    command = [
        compiler,
        *flags,
        *includes,
        f"-x{language}",
        "-",
        "-o",
        folder / "snippet",
        *linking,
    ]
    subprocess.run(command, input=program, text=True, check=True)


@pytest.mark.parametrize("source", snippets("c"))
def test_c(source, tmp_path, mock):
    is_whole = "int main" in source
    if is_whole:
        build("cc", "c", source, tmp_path)
    else:
        build("cc", "c", AROUND_FRAGMENT % source, tmp_path, "-Wno-unused-variable")
    if "e2b_sandbox_mcp_url" in source and not can_confine():
        pytest.skip("an unconfined mock has no mcp-gateway template")
    if not NOT_RUN.search(source):
        printed = run(["./snippet"], tmp_path, mock)
        assert printed == "42\n" or not is_whole


def test_cpp(tmp_path, mock):
    """The fragments share a program, to compile once. tests/slow/install runs the whole one."""
    sources = [each.values[0] for each in snippets("cpp")]
    blocks = [f"{{{source}}}" for source in sources if "int main" not in source]
    assert len(blocks) == len(sources) - 1
    build("c++", "c++", AROUND_CPP_FRAGMENTS % "\n".join(blocks), tmp_path, "-std=c++17")
    assert run(["./snippet"], tmp_path, mock).startswith("world\n")


@pytest.mark.parametrize("script", snippets("sh"))
def test_shell(script, tmp_path, mock):
    only_parse = ["-n"] if NOT_RUN.search(script) else []
    run(["bash", "-euo", "pipefail", *only_parse, "-c", script], tmp_path, mock)


@pytest.mark.parametrize("text", snippets("json", "yaml"))
def test_data(text):
    assert (json.loads if text.startswith("{") else yaml.safe_load)(text)
