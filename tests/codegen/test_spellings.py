"""However a spec is written or saved, the same interface gives the same output."""

import json
from collections.abc import Callable
from pathlib import Path

import pytest
import yaml

from tests.codegen.trees import Tree, bindings

SPEC = """\
openapi: 3.0.0
paths:
  /things:
    get:
      description: Caf\xe9 \U0001f600, and a/b.
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
components:
  schemas:
    Thing:
      properties:
        first: {type: string, nullable: true}
        second: {type: string, nullable: true}
        part: {$ref: '#/components/schemas/Part'}
    Part:
      properties: {size: {type: integer}}
"""
NULLABLE = "{type: string, nullable: true}"
PART = "{$ref: '#/components/schemas/Part'}"

SPELLINGS: dict[str, Callable[[], bytes]] = {
    "CRLF": lambda: SPEC.replace("\n", "\r\n").encode(),
    "BOM": lambda: SPEC.encode("utf-8-sig"),
    "UTF-16": lambda: SPEC.encode("utf-16"),
    "compact JSON": lambda: json.dumps(yaml.safe_load(SPEC), separators=(",", ":")).encode(),
    "JSON with tabs": lambda: json.dumps(yaml.safe_load(SPEC), indent="\t").encode(),
    "JSON with escaped slashes": lambda: (
        json.dumps(yaml.safe_load(SPEC)).replace("/", "\\/").encode()
    ),
    "unquoted status": lambda: SPEC.replace("'200'", "200").encode(),
    "anchor": lambda: (
        SPEC.replace(f"first: {NULLABLE}", f"first: &text {NULLABLE}")
        .replace(f"second: {NULLABLE}", "second: *text")
        .encode()
    ),
    "merge key": lambda: SPEC.replace("nullable: true", "<<: {nullable: true}").encode(),
    "3.1's list of types": lambda: SPEC.replace(NULLABLE, "{type: [string, 'null']}").encode(),
    "3.1's choice with null": lambda: SPEC.replace(
        NULLABLE, "{oneOf: [{type: string}, {type: 'null'}]}"
    ).encode(),
    "wrapped $ref": lambda: SPEC.replace(PART, f"{{allOf: [{PART}]}}").encode(),
}


def output_for(root: Path, spec: bytes) -> dict[str, bytes]:
    tree = Tree(root)
    tree.write("bindings.yml", bindings())
    (tree.spec / "openapi.yml").write_bytes(spec)
    tree.regen()
    return tree.files("generated")


@pytest.mark.parametrize("name", SPELLINGS)
def test_spelling(tmp_path: Path, name: str) -> None:
    spelt = SPELLINGS[name]()
    assert spelt != SPEC.encode()
    assert output_for(tmp_path / "spelt", spelt) == output_for(tmp_path / "plain", SPEC.encode())
