"""From changed specs to running programs. A build is dear, so all the changes share one."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

import support.mcp
from mock_harness import Mock
from slow.regen.copies import Copy
from slow.regen.judges import abidiff
from support.mcp import McpServer
from support.programs import BUILD, ROOT, environment
from tests.codegen.shop import content, ref

SERVER_FLAGS = ("--mode", "open", "--toolsets", "all")
NEW_OPERATIONS = ("weather.getByCity", "timer.set", "timer.peek", "bills.get")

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


def add_to_api(path: Path) -> None:
    """Adds an operation, a filter, an enum value, and a field to a request and to a result."""
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    schemas = spec["components"]["schemas"]
    schemas["NewSandboxV2"]["properties"]["region"] = {"type": "string"}
    schemas["ListedSandbox"]["properties"]["region"] = {"type": "string"}
    schemas["SandboxState"]["enum"].insert(0, "hibernating")
    schemas["Weather"] = {"required": ["sky"], "properties": {"sky": {"enum": ["clear"]}}}
    city = {"name": "city", "in": "path", "required": True, "schema": {"type": "string"}}
    responses = {"200": content(ref("Weather")), "401": {"$ref": "#/components/responses/401"}}
    spec["paths"]["/weather/{city}"] = {"get": {"parameters": [city], "responses": responses}}
    search = {"name": "search", "in": "query", "schema": {"type": "string"}}
    spec["paths"]["/v2/sandboxes"]["get"]["parameters"].append(search)
    path.write_text(yaml.safe_dump(spec, sort_keys=False), encoding="utf-8")


def add_timer(spec: Path) -> None:
    """Adds a .proto file that nothing lists, with the well-known types."""
    (spec / "envd/timer").mkdir(parents=True)
    source = ROOT / "tests/codegen/golden/protobuf_well_known/service.proto"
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


@dataclass(frozen=True)
class Trial:
    """What came of a build with E2B_SPEC_DIR."""

    tools: list[str]
    report: str
    left_the_tree_alone: bool


@dataclass(frozen=True)
class Grown:
    copy: Copy
    trial: Trial
    report: str


def try_out(copy: Copy, theirs: Path) -> Trial:
    """Their files change only after CMake has been given them."""
    before = copy.sources()
    (theirs / "spec").mkdir(parents=True)
    shutil.copyfile(copy.root / "spec/openapi.yml", theirs / "spec/openapi.yml")
    copy.configure(f"-DE2B_SPEC_DIR={theirs}", "-DE2B_SANITIZE=address", "-DCMAKE_C_FLAGS=-g")
    add_to_api(theirs / "spec/openapi.yml")
    add_timer(theirs / "spec")
    copy.build()
    with McpServer(*SERVER_FLAGS) as server:
        tools = list(server.tools())
    report = (copy.build_folder / "spec-changes.md").read_text()
    return Trial(tools, report, copy.sources() == before)


@pytest.fixture(scope="module")
def grown(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Grown]:
    """Tries the changed files and then takes them, which leaves little to compile again."""
    top = tmp_path_factory.mktemp("grown")
    copy, theirs = Copy(top / "a copy"), top / "their files"
    add_billing(copy.root / "spec")
    (copy.root / "examples/lister.c").write_text(LISTER)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(support.mcp, "BUILD", copy.build_folder)
        trial = try_out(copy, theirs)
        report = copy.run("./dev", "regen", "--from", theirs)
        copy.configure("-DE2B_SPEC_DIR=")
        copy.build("e2b-test-driver", "lister")
        yield Grown(copy, trial, report)


def test_spec_dir_builds_from_other_files_and_follows_them(grown: Grown) -> None:
    assert {"weather_get_by_city", "timer_set"} <= set(grown.trial.tools)
    assert "`weather.getByCity` | added" in grown.trial.report
    assert grown.trial.left_the_tree_alone


def test_additions_need_no_handwritten_line(grown: Grown) -> None:
    copy = grown.copy
    for added in (*NEW_OPERATIONS, "NewSandboxV2.region", "SandboxState.hibernating"):
        assert f"| `{added}` | added |" in grown.report
    assert "e2b_weather_get_by_city" in (copy.root / "docs/reference/c/weather.md").read_text()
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


def test_a_new_filter_is_copied_for_every_page(grown: Grown) -> None:
    copy = grown.copy
    with Mock("--spec", str(copy.root / "spec")) as mock:
        mock.create()
        mock.create()
        lister = [copy.build_folder / "examples/lister"]
        assert subprocess.check_output(lister, env=environment(mock.variables)) == b"2 listed\n"
        pages = mock.get("/_mock/requests", operation="sandboxes.list")
    assert len(pages) >= 2
    assert all("search=needle" in page["query"] for page in pages)


def test_a_compiled_program_works_or_is_refused(grown: Grown, tmp_path: Path) -> None:
    def installed(build: Path, name: str) -> Path:
        """As a package would leave it, with no earlier library beside it."""
        prefix = tmp_path / name
        grown.copy.run("cmake", "--install", build, "--component", "libe2b", "--prefix", prefix)
        return next(each for each in prefix.rglob("libe2b.so.*") if each.is_symlink())

    def run_with(library: Path) -> subprocess.CompletedProcess[str]:
        variables = environment(mock.variables | {"LD_LIBRARY_PATH": str(library.parent)})
        return subprocess.run(namer, env=variables, capture_output=True, text=True)

    earlier, later = installed(BUILD, "earlier"), installed(grown.copy.build_folder, "later")
    namer, source = tmp_path / "namer", tmp_path / "namer.c"
    source.write_text(NAMER)
    includes = [f"-I{ROOT / part}/include" for part in ("runtime", "generated", "src/sdk")]
    grown.copy.run("cc", *includes, "-o", namer, source, earlier)

    assert "| `ListedSandbox.region` | added | string | safe | **need a rebuild** |" in grown.report
    assert "'struct e2b_api_listed_sandbox at" in abidiff(earlier, later)
    with Mock() as mock:
        ids = {mock.create().id, mock.create().id}
        assert set(run_with(earlier).stdout.split()) == ids
        assert f"{earlier.name}: cannot open shared object file" in run_with(later).stderr
