"""The C in the README and in docs/library.md compiles and runs."""

import re
import subprocess

import pytest

from support.programs import BUILD, ROOT, environment

AROUND_FRAGMENT = """
#include <e2b/e2b.h>
#include <poll.h>
#include <stdio.h>

int main(void) {
    e2b_error error;
    e2b_client *client;
    e2b_client_new(NULL, &client, &error);
    %s
    e2b_client_free(client);
    return error.kind;
}
"""


def snippets(page):
    return re.findall(r"```c\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def output_of(source, tmp_path, mock):
    cache = (BUILD / "CMakeCache.txt").read_text()
    sanitizers = re.findall(r"^E2B_SANITIZE:STRING=(.+)$", cache, re.MULTILINE)
    includes = [f"-I{ROOT / each}/include" for each in ("runtime", "generated", "src/sdk")]
    linking = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-le2b"]
    flags = ["-Wall", "-Wextra", "-Werror", *(f"-fsanitize={each}" for each in sanitizers)]
    program = tmp_path / "snippet"
    command = ["cc", *flags, *includes, "-xc", "-", "-o", program, *linking]
    subprocess.run(command, input=source, text=True, check=True)
    return subprocess.check_output([program], env=environment(mock.variables), text=True)


def test_the_readme_program_prints_its_answer(tmp_path, mock):
    (program,) = snippets("README.md")
    assert output_of(program, tmp_path, mock) == "42\n"


@pytest.mark.parametrize(
    ("index", "expected"), [(0, r"i[a-z0-9]{20}\n"), (1, r"(\d+ sandboxes\n)+"), (2, "")]
)
def test_each_fragment_of_the_library_page_runs(index, expected, tmp_path, mock):
    fragments = snippets("docs/library.md")
    assert len(fragments) == 3
    assert re.fullmatch(expected, output_of(AROUND_FRAGMENT % fragments[index], tmp_path, mock))
