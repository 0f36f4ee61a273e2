"""./dev update, and E2B's own files of August 2026 through to the suites."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import support.mcp
from codegen.tools import walk_arguments
from slow.regen.copies import Copy
from support.mcp import McpServer
from support.specs import task_tools
from tests.codegen.trees import E2B_FILES, needs_e2b_files

# Those of the MCP suite that turn on what the specs say.
SPEC_BOUND = (
    "test_schemas",
    "test_calls",
    "test_sandbox_tools",
    "test_create_options",
    "test_policy",
)
SHARES = 3


@pytest.fixture(scope="module")
def august(tmp_path_factory: pytest.TempPathFactory) -> Copy:
    copy = Copy(tmp_path_factory.mktemp("august") / "a copy")
    copy.configure()
    copy.run(copy.root / "dev", "update", E2B_FILES.name, cwd=E2B_FILES.parent)
    return copy


@needs_e2b_files
def test_the_august_files_stop_unless_what_they_lack_is_kept(copy: Copy) -> None:
    before = copy.sources()
    report = copy.run("./dev", "regen", "--from", E2B_FILES, status=3)
    for lacking in ("sandboxes.create", "webhooks.list", "Sandbox.cpuCount", "Metrics.oom_kills"):
        assert f"| `{lacking}` | removed |" in report
    assert copy.sources() == before


@needs_e2b_files
def test_an_update_takes_them_and_passes_the_contract_tests(august: Copy) -> None:
    report = (august.build_folder / "update.md").read_text()
    for said in ("contract tests: passed", "Breaking: none.", "`api GET /nodes`", "argus.yaml`"):
        assert said in report
    for name in ("openapi.yml", "openapi-volumecontent.yml", "envd/envd.yaml"):
        assert (august.root / "spec" / name).read_bytes() == (E2B_FILES / name).read_bytes()
    august.run("./dev", "regen", "--check")
    assert "6 x 7 = 42" in august.demo()


@needs_e2b_files
def test_every_argument_still_has_a_description(
    august: Copy, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(support.mcp, "BUILD", august.build_folder)
    with McpServer("--mode", "open", "--toolsets", "all") as server:
        tools = server.tools()
    assert "templates_post_v2" in tools
    assert not [
        f"{name} {path}"
        for name, tool in tools.items()
        for path, schema, _ in walk_arguments(tool["inputSchema"])
        if not path.endswith("[]") and not schema.get("description")
        # A task tool may describe the members of a list's items once, on the list.
        if name not in task_tools() or "[]." not in path
    ]


@needs_e2b_files
@pytest.mark.parametrize("part", ["bound_to_specs", "remainder"])
def test_the_mcp_suite_passes_after_them(august: Copy, part: str) -> None:
    files = sorted(august.root.glob("tests/mcp/**/test_*.py"))
    chosen = [each for each in files if (each.stem in SPEC_BOUND) == (part == "bound_to_specs")]
    assert len(chosen) >= len(SPEC_BOUND)
    # They spend much of their time waiting.
    with ThreadPoolExecutor(SHARES) as pool:
        run = partial(august.run, sys.executable, "-m", "pytest", "-q")
        for share in [pool.submit(run, *chosen[first::SHARES]) for first in range(SHARES)]:
            share.result()


def upstream_with_edit(copy: Copy, folder: Path, old: str, new: str) -> Path:
    text = (copy.root / "spec/envd/envd.yaml").read_text()
    assert old in text
    (folder / "upstream").mkdir()
    (folder / "upstream/envd.yaml").write_text(text.replace(old, new, 1))
    return folder / "upstream"


def test_an_update_that_breaks_writes_only_its_report(copy: Copy, tmp_path: Path) -> None:
    before = copy.sources()
    optional = "      name: username\n"
    upstream = upstream_with_edit(copy, tmp_path, optional, optional + "      required: true\n")
    copy.run("./dev", "update", upstream, status=3)
    report = (copy.build_folder / "update.md").read_text()
    assert "regenerating: **failed**" in report
    assert "| `files.download.username` | changed | now required |" in report
    assert "| `src/sdk/" in report
    assert copy.sources() == before


def test_an_update_whose_build_fails_says_so(copy: Copy) -> None:
    (copy.root / "cmake/Compiler.cmake").write_text("message(FATAL_ERROR unbuildable)")
    copy.run("./dev", "update", "spec", status=4)
    report = (copy.build_folder / "update.md").read_text()
    assert "Building: **failed**" in report
    assert "unbuildable" in report
    assert "contract" not in report
