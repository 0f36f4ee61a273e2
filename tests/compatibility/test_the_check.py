"""The check sees each kind of loss and change, and lets additions pass."""

import copy
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from compatibility import cpp_layer, examples, library, routes, tools
from compatibility.commands import Shell
from compatibility.record import RELEASES, breaks
from support.programs import ROOT
from support.specs import task_tools

HEADER = """
    #define E2B_LIMIT 3
    #define E2B_TWICE(x) ((x) * 2)
    typedef enum e2b_colour { E2B_RED, E2B_GREEN, E2B_BLUE = 7 } e2b_colour;
    typedef struct e2b_pair { int left; int right; } e2b_pair;
    typedef struct { struct { char tag[4]; } inner; } e2b_box;
    typedef void e2b_hook(void *context);
    int e2b_paint(e2b_pair *pair, e2b_colour colour);
"""


def checkout_with(folder, **headers):
    include = folder / "runtime" / "include" / "e2b"
    include.mkdir(parents=True)
    for name, text in headers.items():
        (include / f"{name}.h").write_text(text)
    return folder


def subjects(broken):
    return [line.split(" was <")[0].removesuffix(" is lost") for line in broken]


@pytest.fixture(scope="module")
def declared(tmp_path_factory):
    return library.declared(checkout_with(tmp_path_factory.mktemp("before"), a=HEADER))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("e2b_paint", "e2b_draw", ["function e2b_paint"]),
        ("int e2b_paint", "long e2b_paint", ["function e2b_paint"]),
        ("colour);", "colour, int more);", ["function e2b_paint"]),
        ("e2b_pair *pair", "e2b_box *pair", ["function e2b_paint"]),
        ("e2b_hook", "e2b_callback", ["type e2b_hook"]),
        ("void *context", "void", ["type e2b_hook"]),
        ("int right;", "", ["member e2b_pair.right"]),
        ("int right;", "long right;", ["member e2b_pair.right"]),
        ("int right;", "int middle; int right;", ["member e2b_pair.right"]),
        ("left; int right", "right; int left", ["member e2b_pair.left", "member e2b_pair.right"]),
        ("tag[4]", "tag[2]", ["member e2b_box.inner.tag"]),
        (", E2B_BLUE = 7", "", ["enumerator E2B_BLUE"]),
        ("= 7", "= 8", ["enumerator E2B_BLUE"]),
        ("E2B_GREEN", "E2B_AMBER, E2B_GREEN", ["enumerator E2B_GREEN"]),
        ("#define E2B_LIMIT 3", "", ["macro E2B_LIMIT"]),
        ("E2B_LIMIT 3", "E2B_LIMIT 4", ["macro E2B_LIMIT"]),
        ("E2B_TWICE(x)", "E2B_TWICE(x, y)", ["macro E2B_TWICE"]),
        ("int right;", "int right; int more;", []),
        ("= 7", "= 7, E2B_WHITE", []),
        ("colour);", "shade); void e2b_more(void);\n#define E2B_MORE 1", []),
    ],
)
def test_a_change_to_a_declaration(declared, tmp_path, old, new, expected):
    assert old in HEADER
    after = library.declared(checkout_with(tmp_path, a=HEADER.replace(old, new)))
    assert subjects(breaks(declared, after)) == expected


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"b": HEADER}, ["header e2b/a.h"]),
        ({"a": "", "b": HEADER}, ["header e2b/a.h"]),
        ({"a": "#include <e2b/b.h>", "b": HEADER}, []),
    ],
)
def test_a_move_to_another_header(tmp_path, headers, expected):
    before = library.headers(checkout_with(tmp_path / "before", a=HEADER), own_only=True)
    after = library.headers(checkout_with(tmp_path / "after", **headers))
    assert subjects(breaks(before, after)) == expected


def test_a_function_that_is_no_longer_exported(tmp_path):
    def exports(source):
        command = ["cc", "-shared", "-o", tmp_path / "lib.so", "-x", "c", "-"]
        subprocess.run(command, input=source, text=True, check=True)
        return library.exported(tmp_path / "lib.so")

    source = "void e2b_a(void) {}"
    hidden = f'__attribute__((visibility("hidden"))) {source}'
    assert breaks(exports(source), exports(hidden)) == ["symbol e2b_a is lost"]
    assert breaks(exports(source), exports(f"{source} void e2b_b(void) {{}}")) == []


@pytest.fixture(scope="module")
def listed():
    return tools.listed("agent")


@pytest.mark.parametrize(
    ("tool", "place", "value", "expected"),
    [
        ("exec", "properties.timeoutMs", None, ["argument exec.timeoutMs"]),
        ("exec", "properties.timeoutMs.type", "string", ["argument exec.timeoutMs"]),
        ("exec", "properties.cwd.enum", ["/"], ["values exec.cwd"]),
        ("exec", "required", ["sandbox", "cmd", "cwd"], ["required exec"]),
        ("list_sandboxes", "required", ["state"], ["required list_sandboxes"]),
        ("list_sandboxes", "properties.state.enum", ["running"], ["values list_sandboxes.state"]),
        ("upload", "properties.ignore.items.type", "integer", ["argument upload.ignore[]"]),
        ("exec", "required", ["sandbox"], []),
        ("exec", "properties.more", {"type": "string"}, []),
        ("list_sandboxes", "properties.state.enum", ["running", "paused", "more"], []),
    ],
)
def test_a_change_to_an_argument(listed, tool, place, value, expected):
    changed = copy.deepcopy(listed)
    *path, last = place.split(".")
    schema = changed[tool]["inputSchema"]
    for name in path:
        schema = schema[name]
    if value is None:
        del schema[last]
    else:
        schema[last] = value
    broken = breaks(tools.arguments(listed, {}), tools.arguments(changed, {}))
    assert subjects(broken)[:1] == expected


def test_a_tool_that_is_gone_or_no_longer_a_default(listed):
    before = tools.arguments(listed, listed)
    fewer = {name: tool for name, tool in listed.items() if name != "kill"}
    assert "argument kill is lost" in breaks(before, tools.arguments(fewer, fewer))
    assert breaks(before, tools.arguments(listed, fewer)) == ["default tool kill is lost"]


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ({"items": [{}]}, ["result t.items[].size"]),
        ({"items": [{"size": "1"}]}, ["result t.items[].size"]),
        ({"items": [{"size": 2, "more": 1}], "note": ""}, []),
    ],
)
def test_a_change_to_a_result(result, expected):
    before = dict(tools.fields({"items": [{"size": 1}]}, "t"))
    assert subjects(breaks(before, dict(tools.fields(result, "t")))) == expected


def test_a_generated_result_under_another_name(tmp_path):
    tables = shutil.copytree(ROOT / "generated" / "src", tmp_path / "generated" / "src")
    api = tables / "types" / "api.c"
    api.write_text(api.read_text().replace('.name = "diskSizeMB"', '.name = "diskSizeMb"'))
    broken = breaks(tools.generated_results(ROOT), tools.generated_results(tmp_path))
    assert "field e2b_api_sandbox_detail.disk_size_mb" in subjects(broken)


def test_a_line_that_a_program_no_longer_takes():
    """As though a release had had these commands, flags and kinds of value."""
    lines = [
        *("e2bc gone", "e2bc sandbox gone --help", "e2bc sandbox list --gone"),
        *("e2bc sandbox list -Z", "e2bc sandbox list --limit", "e2bc sandbox list --limit=word"),
        *("e2bc sandbox list --order=up", "e2bc sandbox create --detach=yes"),
        *("e2b-mcp gone", "e2b-mcp --gone", "e2b-mcp --max-calls=word", "e2b-mcp --mode=gone"),
        *("e2b-mcp --http=0 --gone", "e2b-mcp call list_sandboxes --gone", "e2b-mcp config gone"),
        *("e2b-mcp links gone --file=links", "e2b-mcp links add new --file=links --rate=word"),
        *("e2b-mock gone", "e2b-mock --gone probe", "e2b-mock --port=word probe"),
    ]
    with Shell() as shell:
        broken = breaks(dict.fromkeys(lines, "accepted"), shell.verdicts(lines))
    assert subjects(broken) == lines


def test_recording_calls_every_task_tool():
    called = re.findall(r'\bcall\("(\w+)', Path(tools.__file__).read_text())
    assert set(task_tools()) - set(called) == set()


def test_a_route_that_is_gone_or_answers_otherwise():
    promised = {
        "route e2b-mcp GET /gone": "200 application/json",
        "route e2b-mcp PUT /health": "200 application/json",
        "route e2b-mcp GET /health": "200 text/plain",
        "route e2b-mock GET /_mock/gone": "200 application/json",
    }
    assert subjects(breaks(promised, routes.answers(promised))) == list(promised)


@pytest.mark.parametrize(
    ("old", "new"), [("e2b_client_new", "e2b_client_gone"), ("<e2b/e2b.h>", "<e2b/gone.h>")]
)
def test_an_example_that_no_longer_compiles(tmp_path, old, new):
    source = (RELEASES / "0.1.0" / "examples" / "quickstart.c").read_text()
    (tmp_path / "quickstart.c").write_text(source.replace(old, new))
    with pytest.raises(AssertionError, match="gone"):
        examples.last_lines([tmp_path / "quickstart.c"], ROOT)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("uint32_t pid() const;", "uint32_t id() const;", "function e2b::Command::pid"),
        (
            "Text path, const FileReadOptions",
            "Bytes path, const FileReadOptions",
            "FilesGroup::read",
        ),
        ("FileReadOptions &options = {}", "FileReadOptions &options", "required e2b::Sandbox::"),
        ("std::string failure;", "std::optional<std::string> failure;", "member e2b::Fork.failure"),
        ("using SandboxOptions =", "using NewSandbox =", "type e2b::SandboxOptions"),
    ],
)
def test_a_change_to_the_cpp_layer(monkeypatch, old, new, expected):
    before, text = cpp_layer.declared(ROOT), cpp_layer.generated_text(ROOT)
    monkeypatch.setattr(cpp_layer, "generated_text", lambda _: text.replace(old, new))
    assert any(expected in each for each in subjects(breaks(before, cpp_layer.declared(ROOT))))
