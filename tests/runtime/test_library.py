"""libe2b as its users meet it: exports, headers, optionals and programs."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.driver import snake_case
from support.programs import BUILD, ROOT, environment
from support.specs import bindings

INCLUDES = [ROOT / part / "include" for part in ("runtime", "generated", "src/sdk")]
HEADERS = {
    path.relative_to(folder): path.read_text()
    for folder in INCLUDES
    for path in folder.rglob("*.h")
}
LANGUAGES = {"c": "-std=c11", "c++": "-std=c++17"}


def run(*command, variables=None, source=None):
    return subprocess.run(
        command,
        env=environment(variables),
        input=source,
        capture_output=True,
        text=True,
        timeout=240,
    )


@pytest.fixture(params=["gcc", "clang"])
def compile_(request):
    def compile_source(language, source, *flags):
        options = ["-Wall", "-Werror", LANGUAGES[language], *(f"-I{each}" for each in INCLUDES)]
        return run(request.param, *options, *flags, "-x", language, "-", source=source)

    return compile_source


def test_each_operation_has_both_functions_and_every_export_is_ours():
    symbols = run("nm", "--dynamic", "--defined-only", BUILD / "lib" / "libe2b.so").stdout
    exports = {line.split()[-1] for line in symbols.splitlines()}
    names = {f"e2b_{snake_case(each['id'])}" for each in bindings()}
    assert "e2b_sandboxes_create" in names
    assert names | {f"{name}_async" for name in names} <= exports
    assert [name for name in exports if not name.startswith("e2b_")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_public_header_compiles_alone(compile_, language):
    def complaint(header):
        source = f"#include <{header}>\n" * 2
        return compile_(language, source, "-Wextra", "-Wpedantic", "-fsyntax-only").stderr

    assert len(HEADERS) > 25
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        assert "".join(pool.map(complaint, HEADERS)) == ""


def test_no_public_header_includes_a_dependency():
    lines = {
        line.split()[1]
        for text in HEADERS.values()
        for line in text.splitlines()
        if line.startswith("#include")
    }
    assert [name for name in lines if not name.startswith(("<e2b/", "<std"))] == []


def test_each_public_struct_can_be_zeroed_without_a_warning(compile_):
    names = re.findall(
        r"^(?:typedef )?struct (e2b_\w+) \{$", "\n".join(HEADERS.values()), re.MULTILINE
    )
    zeroed = [f"{name} a_{name} = {{0}};" for name in names if name != "e2b_no_items"]
    assert len(zeroed) > 300
    source = "\n".join([*(f"#include <{header}>" for header in HEADERS), *zeroed])
    assert compile_("c", source, "-Wextra", "-fsyntax-only").stderr == ""


def optional_program(member, given, expected):
    return f"""
        #include <e2b/operations/sandboxes.h>
        int main(void) {{
            e2b_api_new_sandbox_v2_params body = {{.{member} = {given}}};
            return !(body.{member}.present && body.{member}.value == {expected});
        }}"""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("member", "value"), [("allow_internet_access", "false"), ("timeout", "600"), ("timeout", "0")]
)
def test_a_bare_value_for_an_optional_works_or_does_not_compile(
    compile_, tmp_path, language, member, value
):
    def outcome(given):
        program = tmp_path / "program"
        if compile_(
            language, optional_program(member, given, value), "-w", "-o", program
        ).returncode:
            return "refused"
        return "dropped" if run(program).returncode else "works"

    assert outcome(f"E2B_SOME({value})") == "works"
    assert outcome(value) == {"c": "refused", "c++": "works"}[language]


def test_the_bindings_example_runs_and_leaves_no_sandbox(mock):
    ended = run(BUILD / "examples" / "bindings", variables=mock.variables)
    assert (ended.returncode, ended.stderr) == (0, "")
    first, *rest = ended.stdout.splitlines()
    assert rest == ["Hello from Linux, 6 x 7 = 42", "exit code 0"]
    assert mock.api("GET", f"/sandboxes/{first.removeprefix('sandbox ')}").status == 404


def test_the_bindings_example_names_a_missing_key():
    ended = run(BUILD / "examples" / "bindings")
    assert ended.returncode == 1
    assert "set E2B_API_KEY" in ended.stderr
