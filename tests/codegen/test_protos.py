"""Finding .proto files and what they import."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.programs import ROOT
from tests.codegen.trees import Tree

HEAD = 'syntax = "proto3";\n'
TILL = HEAD + "package till; message M {} service Till { rpc Ring(M) returns (M); }"
MONEY = HEAD + "package common; message Money { int64 cents = 1; }"
PRICES = (
    HEAD + 'package envd.prices.v1; import "%s"; message Price { common.Money money = 1; }\n'
    "service PricesService { rpc LookUp(common.Money) returns (Price); }"
)


@pytest.fixture
def till(tree: Tree) -> Tree:
    host = {"kind": "sandbox", "port": 1, "files": {"envd/till/till.proto": "till"}}
    tree.write("bindings.yml", {"version": 1, "hosts": {"envd": host}})
    tree.write("envd/till/till.proto", TILL)
    tree.regen()
    return tree


@pytest.mark.parametrize(
    ("folder", "imported"),
    [
        ("packages/envd/spec", "prices/v1/money.proto"),
        ("spec/envd", "envd/prices/v1/money.proto"),
        (".", "money.proto"),
    ],
)
def test_new_files_are_taken_with_their_imports(
    till: Tree, tmp_path: Path, folder: str, imported: str
) -> None:
    theirs = tmp_path / "e2b" / folder / "prices/v1"
    theirs.mkdir(parents=True)
    (theirs / "prices.proto").write_text(PRICES % imported)
    (theirs / "money.proto").write_text(MONEY)
    route = "POST /envd.prices.v1.PricesService/LookUp"
    assert ("prices.lookUp", "added", route, "safe") in till.settle(
        "--from", tmp_path / "e2b"
    ).changes
    assert (till.spec / "envd/prices/v1/money.proto").read_text() == MONEY
    till.compile("#include <e2b/types/prices.h>\ne2b_prices_price price = {.money.cents = 1};")
    till.compile_bindings()


def test_an_error_in_an_import_names_that_file(till: Tree) -> None:
    till.write("envd/a/prices.proto", PRICES % "b/money.proto")
    till.write("envd/b/money.proto", HEAD + "message {")
    assert till.run().messages == "error: envd/b/money.proto:2: Expected message name.\n"


def test_files_that_give_nothing_are_reported(till: Tree) -> None:
    till.write("envd/money.proto", MONEY)
    till.write("envd/odd.proto", "anything")
    with (till.spec / "bindings.yml").open("a") as bindings:
        bindings.write("    skip: {envd/odd.proto: It is for E2B alone}\n")
    assert till.settle().notes("Left out") == {
        "It has no service, and no operation uses its types": ["envd/money.proto"],
        "bindings.yml skips it: It is for E2B alone": ["envd/odd.proto"],
    }


def pretend_protoc(folder: Path, script: str) -> str:
    (folder / "protoc").write_text(f'#!/bin/sh\n{script}\nexec {shutil.which("protoc")} "$@"\n')
    (folder / "protoc").chmod(0o755)
    return f"{folder}:{os.environ['PATH']}"


def test_a_protoc_that_wants_a_flag_for_optional_works(
    till: Tree, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    script = 'case "$*" in *--experimental_allow_proto3_optional*) ;; *) exit 1 ;; esac'
    monkeypatch.setenv("PATH", pretend_protoc(tmp_path, script))
    till.regen("--check")


def test_the_build_does_without_a_protoc_that_is_too_old(tmp_path: Path) -> None:
    path = pretend_protoc(tmp_path, 'echo "Unknown flag: $1" >&2; exit 1')
    options = ["-DE2B_BUILD_PROGRAMS=OFF", "-DE2B_INSTALL=OFF"]
    command = ["cmake", "-S", ROOT, "-B", tmp_path / "build", *options]
    said = subprocess.check_output(command, env=os.environ | {"PATH": path}, text=True)
    assert "protoc 3.12 or later is needed: Unknown flag" in said
    assert "Using the bindings in generated/" in said
