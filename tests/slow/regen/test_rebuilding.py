"""From a changed spec to running programs, each in a copy of the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import support.mcp
from mock_harness import Mock
from slow.regen.copies import Copy
from support.mcp import McpServer
from support.programs import environment
from tests.codegen.shop import content, ref
from tests.codegen.trees import E2B_FILES, needs_e2b_files

SERVER_FLAGS = ("--mode", "open", "--toolsets", "all")


@pytest.fixture
def copy(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Copy:
    made = Copy(tmp_path / "a copy")
    monkeypatch.setattr(support.mcp, "BUILD", made.build_folder)
    return made


def add_weather(source: Path, destination: Path) -> None:
    """Adds an operation, a field and an enum value."""
    spec = yaml.safe_load(source.read_text(encoding="utf-8"))
    schemas = spec["components"]["schemas"]
    schemas["NewSandboxV2"]["properties"]["region"] = {"type": "string"}
    schemas["SandboxState"]["enum"].insert(0, "hibernating")
    schemas["Weather"] = {"required": ["sky"], "properties": {"sky": {"enum": ["clear"]}}}
    city = {"name": "city", "in": "path", "required": True, "schema": {"type": "string"}}
    responses = {"200": content(ref("Weather")), "401": {"$ref": "#/components/responses/401"}}
    spec["paths"]["/weather/{city}"] = {"get": {"parameters": [city], "responses": responses}}
    destination.write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")


def test_additions_need_no_handwritten_line(copy: Copy) -> None:
    copy.configure()
    add_weather(copy.root / "spec/openapi.yml", copy.root / "spec/openapi.yml")
    report = copy.run("./dev", "regen")
    for added in ("weather.getByCity", "NewSandboxV2.region", "SandboxState.hibernating"):
        assert f"| `{added}` | added |" in report
    assert "e2b_weather_get_by_city" in (copy.root / "docs/reference/c/weather.md").read_text()
    copy.build("e2b-test-driver")
    contract = copy.run(sys.executable, "-m", "pytest", "-q", "tests/contract", "-k", "weather")
    assert "weather.getByCity: checked for shape only" in contract
    assert "6 x 7 = 42" in copy.under_mock("build/examples/bindings")

    with (
        Mock("--spec", str(copy.root / "spec")) as mock,
        McpServer(*SERVER_FLAGS, variables=mock.variables) as server,
    ):
        assert server.call("weather_get_by_city", city="Prague") == {"sky": "clear"}
        server.call("sandboxes_create", templateID="base", region="eu")
        assert server.call("sandboxes_list", state=["hibernating"])["items"] == []
        weather, create, listing = mock.get("/_mock/requests")
        assert mock.violations() == []
    assert (weather["path"], weather["shapeOnly"]) == ("/weather/Prague", True)
    assert create["json"]["region"] == "eu"
    assert listing["query"] == "state=hibernating"


LISTER = r"""
#include <e2b/e2b.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print(void *context, e2b_api_listed_sandbox_list *listed, const e2b_error *error) {
    printf("%zu listed%s\n", listed ? listed->count : 0, error->message);
    e2b_free(listed);
    (void)context;
}

int main(void) {
    static char text[] = "needle";
    e2b_client *client;
    e2b_client_new(NULL, &client, NULL);
    e2b_sandboxes_list_request filter = {.search = text, .limit = E2B_SOME(1)};
    e2b_sandbox_list_async(client, &filter, print, NULL, NULL, NULL);
    memset(text, 'x', strlen(text));
    while (e2b_client_pending(client) > 0) {
        e2b_client_process(client, -1, NULL);
    }
    e2b_client_free(client);
}
"""


def test_a_new_filter_is_copied_for_every_page(copy: Copy) -> None:
    path = copy.root / "spec/openapi.yml"
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    search = {"name": "search", "in": "query", "schema": {"type": "string"}}
    spec["paths"]["/v2/sandboxes"]["get"]["parameters"].append(search)
    path.write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")
    (copy.root / "examples/lister.c").write_text(LISTER)
    copy.configure("-DE2B_SANITIZE=address")
    copy.run("cmake", "--build", copy.build_folder, "-j", os.cpu_count(), "--target", "lister")
    with Mock("--spec", str(copy.root / "spec")) as mock:
        mock.create()
        mock.create()
        lister = [copy.build_folder / "examples/lister"]
        assert subprocess.check_output(lister, env=environment(mock.variables)) == b"2 listed\n"
        pages = mock.get("/_mock/requests", operation="sandboxes.list")
    assert len(pages) >= 2
    assert all("search=needle" in page["query"] for page in pages)


def test_spec_dir_builds_from_other_files_and_follows_them(copy: Copy, tmp_path: Path) -> None:
    before, theirs = copy.sources(), tmp_path / "their files/spec/openapi.yml"
    theirs.parent.mkdir(parents=True)
    shutil.copyfile(copy.root / "spec/openapi.yml", theirs)
    copy.configure(f"-DE2B_SPEC_DIR={theirs.parents[1]}")
    add_weather(theirs, theirs)
    copy.build()
    with McpServer(*SERVER_FLAGS) as server:
        assert "weather_get_by_city" in server.tools()
    assert "`weather.getByCity` | added" in (copy.build_folder / "spec-changes.md").read_text()
    assert copy.sources() == before


def test_a_break_stops_the_build_with_the_list(copy: Copy) -> None:
    spec = copy.root / "spec/envd/envd.yaml"
    spec.write_text(spec.read_text().replace("  /envs:", "  /variables:"))
    assert "| `envd.getEnvironmentVariables` | removed |" in copy.run("cmake", "-Bbuild", status=1)


@needs_e2b_files
def test_the_august_files_stop_and_then_are_kept_whole(copy: Copy) -> None:
    before = copy.sources()
    regen = [copy.root / "dev", "regen", "--from", E2B_FILES.name]
    report = copy.run(*regen, cwd=E2B_FILES.parent, status=3)
    for lacking in ("sandboxes.create", "webhooks.list", "Sandbox.cpuCount", "Metrics.oom_kills"):
        assert f"| `{lacking}` | removed |" in report
    assert copy.sources() == before

    assert "Breaking: none." in copy.run(*regen, "--keep-removed", cwd=E2B_FILES.parent)
    for name in ("openapi.yml", "openapi-volumecontent.yml", "envd/envd.yaml"):
        assert (copy.root / "spec" / name).read_bytes() == (E2B_FILES / name).read_bytes()
    copy.run("./dev", "regen", "--check")
    copy.configure()
    copy.build("all")
    assert "6 x 7 = 42" in copy.demo()
