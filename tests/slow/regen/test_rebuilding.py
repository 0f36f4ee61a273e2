"""From a changed spec to running programs, each in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from mock_harness import Mock
from slow.regen.copies import Copy
from slow.regen.judges import abidiff
from support.mcp import McpServer
from support.programs import environment
from tests.codegen.shop import content, ref

SERVER_FLAGS = ("--mode", "open", "--toolsets", "all")
NEW_OPERATIONS = ("weather.getByCity", "timer.set", "timer.peek", "bills.get")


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


def add_timer(spec: Path) -> None:
    """Adds a .proto file that nothing lists, with the well-known types."""
    (spec / "envd/timer").mkdir()
    source = spec.parent / "tests/codegen/golden/protobuf_well_known/service.proto"
    shutil.copyfile(source, spec / "envd/timer/timer.proto")


def add_billing(spec: Path) -> None:
    """Adds a host, whose one operation needs a second header."""
    schemes = {
        name: {"type": "apiKey", "in": "header", "name": header}
        for name, header in {"ApiKeyAuth": "X-API-Key", "Team": "X-Team-ID"}.items()
    }
    bills = {"security": [{name: [] for name in schemes}], "responses": {"204": {}}}
    document = {"paths": {"/bills": {"get": bills}}, "components": {"securitySchemes": schemes}}
    (spec / "billing.yml").write_text(yaml.safe_dump({"openapi": "3.0.0"} | document))
    host = (
        "  billing: {kind: api, url: 'https://billing.{domain}', files: {billing.yml: billing}}\n"
    )
    bindings = (spec / "bindings.yml").read_text(encoding="utf-8")
    (spec / "bindings.yml").write_text(bindings.replace("\nhosts:\n", "\nhosts:\n" + host), "utf-8")


def test_additions_need_no_handwritten_line(copy: Copy) -> None:
    copy.configure()
    add_weather(copy.root / "spec/openapi.yml", copy.root / "spec/openapi.yml")
    add_timer(copy.root / "spec")
    add_billing(copy.root / "spec")
    report = copy.run("./dev", "regen")
    for added in (*NEW_OPERATIONS, "NewSandboxV2.region", "SandboxState.hibernating"):
        assert f"| `{added}` | added |" in report
    assert "e2b_weather_get_by_city" in (copy.root / "docs/reference/c/weather.md").read_text()
    copy.build("e2b-test-driver")
    pytest = [sys.executable, "-m", "pytest", "-q"]
    contract = copy.run(*pytest, "tests/contract", "-k", " or ".join(NEW_OPERATIONS))
    for added in NEW_OPERATIONS:
        assert f"{added}: checked for shape only" in contract
    copy.run(*pytest, "tests/runtime/test_library.py", "-k", "each_operation")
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


NAMER = r"""
#include <e2b/e2b.h>
#include <stdio.h>

int main(void) {
    e2b_client *client;
    e2b_api_listed_sandbox_list *listed;
    e2b_client_new(NULL, &client, NULL);
    e2b_sandbox_list(client, NULL, &listed, NULL);
    for (size_t i = 0; i < listed->count; i++) {
        puts(listed->items[i].sandbox_id);
    }
}
"""


def test_a_compiled_program_works_or_is_refused(copy: Copy, tmp_path: Path) -> None:
    def installed(name: str) -> Path:
        """As a package would leave it, with no earlier library beside it."""
        copy.run("./dev", "regen")
        copy.run("cmake", "--build", "build", "-j", os.cpu_count(), "--target", "e2b")
        copy.run(
            "cmake", "--install", "build", "--component", "libe2b", "--prefix", tmp_path / name
        )
        return next(each for each in (tmp_path / name).rglob("libe2b.so.*") if each.is_symlink())

    def run_with(library: Path) -> subprocess.CompletedProcess[str]:
        variables = environment(mock.variables | {"LD_LIBRARY_PATH": str(library.parent)})
        return subprocess.run(tmp_path / "namer", env=variables, capture_output=True, text=True)

    copy.configure("-DE2B_BUILD_PROGRAMS=OFF", "-DE2B_GENERATE=OFF", "-DCMAKE_C_FLAGS=-g")
    first = installed("first")
    (tmp_path / "namer.c").write_text(NAMER)
    includes = [f"-I{part}/include" for part in ("runtime", "generated", "src/sdk")]
    copy.run("cc", *includes, "-o", tmp_path / "namer", tmp_path / "namer.c", first)

    path = copy.root / "spec/openapi.yml"
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    spec["components"]["schemas"]["ListedSandbox"]["properties"]["region"] = {"type": "string"}
    path.write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")
    grown = installed("grown")
    assert "e2b_api_listed_sandbox" in abidiff(first, grown)
    with Mock() as mock:
        ids = {mock.create().id, mock.create().id}
        assert set(run_with(first).stdout.split()) == ids
        assert f"{first.name}: cannot open shared object file" in run_with(grown).stderr


def test_an_accepted_break_names_the_files_that_no_longer_compile(copy: Copy) -> None:
    path = copy.root / "spec/envd/filesystem/filesystem.proto"
    path.write_text(path.read_text().replace("FileType type = ", "FileType kind = "))
    named = set(
        re.findall(r"(?m)^\| `(src/.*\.c)` ", copy.run("./dev", "regen", "--accept-breaks"))
    )
    includes = ["generated/include", "generated/src", "generated/tools", "runtime", "src"]
    includes += ["runtime/include", "src/sdk/include"]
    command = ["cc", "-fsyntax-only", "-D_GNU_SOURCE", *(f"-I{each}" for each in includes)]
    suspects = [
        each for each in copy.root.glob("src/**/*.c") if re.search(r"[.>]type\b", each.read_text())
    ]
    failing = {
        str(each.relative_to(copy.root))
        for each in suspects
        if subprocess.run([*command, each], cwd=copy.root, capture_output=True).returncode
    }
    assert 0 < len(failing) < len(suspects)
    assert named == failing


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
