"""The README's program, outside the checkout, built in each way that the manual gives."""

import os

import pytest

from slow.install.shell import run, snippet

PAGE = "docs/installing.md"
PROJECT = """cmake_minimum_required(VERSION 3.22)
project(mine C)
add_executable(my-program my-program.c)
"""
CPP_PROJECT = """cmake_minimum_required(VERSION 3.22)
project(mine CXX)
set(CMAKE_CXX_STANDARD 17)
add_executable(my-program my-program.cpp)
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "my-program.c").write_text(snippet("README.md", "int main"))
    return tmp_path


def library_folder(prefix):
    return next(prefix.rglob("libe2b.a")).parent


def is_shared(program):
    return "libe2b.so" in run("readelf", "--dynamic", program)


@pytest.mark.parametrize("module", ["e2b", "e2b-static"])
def test_pkg_config(prefix, project, mock, module):
    folder, program = library_folder(prefix), project / "my-program"
    command = snippet(PAGE, "pkg-config").replace("e2b)", f"{module})")
    run("sh", "-c", command, cwd=project, PKG_CONFIG_PATH=str(folder / "pkgconfig"))
    assert run(program, LD_LIBRARY_PATH=str(folder), **mock.variables) == "42\n"
    assert is_shared(program) == (module == "e2b")


def build(project, lines, *options, head=PROJECT, **variables):
    (project / "CMakeLists.txt").write_text(head + lines)
    run("cmake", "-B", "build", *options, cwd=project, **variables)
    run("cmake", "--build", "build", "-j", os.cpu_count(), cwd=project, **variables)
    return project / "build" / "my-program"


@pytest.mark.parametrize("static", [False, True])
def test_find_package(prefix, project, mock, static):
    lines = snippet(PAGE, "find_package")
    if static:
        lines = lines.replace("REQUIRED", "REQUIRED COMPONENTS static").replace(
            "::e2b", "::e2b_static"
        )
    program = build(project, lines, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert (run(program, **mock.variables), is_shared(program)) == ("42\n", not static)


def test_the_cpp_layer_is_installed(prefix, tmp_path, mock):
    (tmp_path / "my-program.cpp").write_text(snippet("docs/cpp.md", "int main"))
    lines, found = snippet(PAGE, "find_package"), f"-DCMAKE_PREFIX_PATH={prefix}"
    program = build(tmp_path, lines, found, head=CPP_PROJECT)
    assert run(program, LD_LIBRARY_PATH=str(library_folder(prefix)), **mock.variables) == "42\n"


def test_fetch_content_needs_no_python(archive, project, mock, tmp_path_factory):
    repository, traps = tmp_path_factory.mktemp("repository"), tmp_path_factory.mktemp("traps")
    run("tar", "-xf", archive, "--strip-components=1", cwd=repository)
    author = ["-c", "user.name=tests", "-c", "user.email=tests@localhost"]
    for command in (["init", "-b", "main"], ["add", "."], [*author, "commit", "-m", "All"]):
        run("git", *command, cwd=repository)
    for name in ("python", "python3", "protoc"):
        (traps / name).write_text(f"#!/bin/sh\ntouch {traps}/sprung\nexit 1\n")
        (traps / name).chmod(0o755)
    lines = snippet(PAGE, "FetchContent").replace("URL-OF-THIS-REPOSITORY", repository.as_uri())
    program = build(project, lines, PATH=f"{traps}:{os.environ['PATH']}")
    assert run(program, **mock.variables) == "42\n"
    cache = (project / "build" / "CMakeCache.txt").read_text()
    assert ((traps / "sprung").exists(), "python" in cache.lower().replace(str(project), "")) == (
        False,
        False,
    )
