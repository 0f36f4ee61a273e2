"""A spec that we cannot take gives one line with the file and the place, and no output."""

import re
from pathlib import Path

import pytest
import yaml

from tests.codegen.trees import Json, Tree, bindings

CASES = yaml.safe_load(Path(__file__).with_name("refusals.yml").read_text(encoding="utf-8"))


def write_case(tree: Tree, case: Json) -> None:
    if "proto" in case:
        tree.write("bindings.yml", bindings("service.proto"))
        tree.write("service.proto", f'syntax = "proto3";\n{case["proto"]}\n')
        return
    body = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Thing"}}}}
    operation = {"requestBody": body, "responses": {"204": {}}} | case.get("operation", {})
    document = {
        "openapi": "3.0.0",
        "paths": {"/things": {"post": operation}},
        "components": {"schemas": {"Thing": case.get("schema", {})}},
    }
    tree.write("bindings.yml", bindings() | case.get("bindings", {}))
    tree.write("openapi.yml", case.get("file", document))


def refusal(tree: Tree) -> str:
    before = tree.files()
    outcome = tree.run()
    assert (outcome.status, outcome.report) == (2, "")
    assert tree.files() == before
    (line,) = outcome.messages.splitlines()
    return line.removeprefix("error: ")


@pytest.mark.parametrize("name", CASES)
def test_refusal(tree: Tree, name: str) -> None:
    write_case(tree, CASES[name])
    assert re.sub(r"(?<=\w):\d+\b", "", refusal(tree)) == CASES[name]["says"]


def test_a_refusal_gives_the_line(tree: Tree) -> None:
    write_case(tree, {"file": "openapi: 3.0.0\n\npaths:\n  /a:\n    get:\n      responses: 7\n"})
    assert refusal(tree) == "openapi.yml:6: paths./a.get.responses: must be a mapping"


def test_deep_nesting_does_not_overflow_the_stack(tree: Tree) -> None:
    write_case(tree, {"file": "[" * 200_000})
    assert refusal(tree) == "openapi.yml:1: it is nested more than 200 deep"


def test_a_file_in_another_encoding_is_refused(tree: Tree) -> None:
    write_case(tree, {})
    (tree.spec / "openapi.yml").write_bytes("openapi: 3.0.0 # caf\xe9".encode("latin-1"))
    assert refusal(tree) == "openapi.yml: is not UTF-8"


def test_proto2_is_refused(tree: Tree) -> None:
    tree.write("bindings.yml", bindings("service.proto"))
    tree.write("service.proto", 'syntax = "proto2";')
    assert refusal(tree) == "service.proto: only proto3 is supported"
