"""Every function of the C++ layer compiles without a warning, whatever it was generated from."""

import re
import shutil

import pytest

from support import cpp
from support.programs import ROOT
from tests.codegen.test_golden import SPECS, generate
from tests.codegen.trees import E2B_FILES, Tree, needs_e2b_files

CONSTRUCTS = ["collections", "names", "nullable", "protobuf_well_known", "recursion"]
CPP20 = """
#include <filesystem>
#include <functional>
#include <span>

void use(std::span<const std::byte> bytes, const std::filesystem::path &path) {
    e2b::Client client({.api_key = "key", .timeout_ms = 1});
    auto sandbox = client.sandboxes().create({
        .network = e2b::ApiSandboxNetworkConfigParams{.deny_out = {E2B_ALL_TRAFFIC}},
        .env_vars = {{"A", "1"}, {"B", "2"}},
    });
    sandbox.commands().run("env", {.cwd = "/tmp", .envs = {{"NAME", "world"}}});
    sandbox.commands().run("env", {.on_gap = std::function<void()>()});
    sandbox.files().write(path, bytes);
    sandbox.files().write("part", {bytes.data(), 1});
    sandbox.files().edit("part", {{.old_text = "a", .new_text = "b"}});
    sandbox.desktop().act({{.kind = E2B_DESKTOP_CLICK, .x = 0, .y = 0}});
    sandbox.forward({{.local = 0, .remote = 80}}, {.on_listening = [](auto) { throw 0; }});
}
"""
MISUSE = """
void misuse(e2b::Future<bool> &future, e2b::CommandOptions &options) {
    future.then([](auto done) { return done.get(); });
    options.on_start = [](uint32_t) { return E2B_STOP; };
}
"""


def with_headers(root, *folders):
    for folder in folders:
        shutil.copytree(ROOT / folder, root / folder)
    return Tree(root)


# The build has gcc with C++17, and the tests below have clang with C++20.
@pytest.mark.parametrize(
    ("compiler", "standard", "more"),
    [("g++", "c++20", CPP20), ("clang++", "c++17", "")],
    ids=["gcc", "clang"],
)
def test_our_own(compiler, standard, more):
    assert len(cpp.functions(ROOT)) > 400
    cpp.check(ROOT, cpp.using_everything(ROOT) + more, compiler, standard)


def test_clang_takes_cpp20_and_refuses_lambdas_whose_results_would_be_dropped():
    source = "#include <e2b/e2b.hpp>" + CPP20 + MISUSE
    first, second = re.findall(r"error: .*", cpp.complaints(ROOT, source, "clang++", "c++20"))
    assert "does not chain" in first + second and "cannot return an e2b_flow" in first + second


@needs_e2b_files
def test_e2bs_august_files_lose_no_function(tmp_path):
    tree = with_headers(tmp_path, "runtime/include", "src/sdk/include").copy_our_specs()
    tree.regen("--from", E2B_FILES, "--keep-removed")
    assert set(cpp.functions(tmp_path)) > set(cpp.functions(ROOT))
    cpp.check(tmp_path, cpp.using_everything(tmp_path), "clang++", "c++20")


@pytest.mark.parametrize("construct", CONSTRUCTS)
def test_a_construct_that_our_specs_may_lack(tmp_path, construct):
    (spec,) = (path for path in SPECS if path.parent.name == construct)
    generate(with_headers(tmp_path, "runtime/include"), spec)
    assert "no twin" not in (tmp_path / "generated/include/e2b/bindings.hpp").read_text()
    cpp.check(tmp_path, cpp.using_everything(tmp_path), "clang++", "c++20")
