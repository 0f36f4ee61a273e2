"""--from, --check and --out, and what the command leaves on disk."""

import errno
import json
import shutil
from pathlib import Path

import pytest
import yaml

from support.programs import ROOT
from tests.codegen.shop import Shop, ref
from tests.codegen.trees import Tree

FILES = [
    *("openapi.yml", "openapi-volumecontent.yml", "envd/envd.yaml"),
    *("envd/process/process.proto", "envd/filesystem/filesystem.proto"),
]
# Where a file of spec/ is in each kind of folder, if it has one.
LAYOUTS = {
    "the SDKs' repository": lambda name: f"spec/{name}",
    "the infrastructure's repository": lambda name: (
        name.replace("envd/", "packages/envd/spec/", 1) if "envd/" in name else f"spec/{name}"
    ),
    "a copy of spec/": lambda name: name,
    "a flat folder": lambda name: Path(name).name,
    "one file": lambda name: name == "envd/envd.yaml" and "envd.yml",
}


def put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_from_takes_each_file_byte_for_byte(tree: Tree, tmp_path: Path, layout: str) -> None:
    expected = tree.copy_our_specs().files("spec")
    # The C++ layer is generated from these too.
    for headers in ("runtime/include", "src/sdk/include"):
        shutil.copytree(ROOT / headers, tree.root / headers)
    for name in filter(LAYOUTS[layout], FILES):
        expected[name] = expected[name].replace(b"\n", b"\r\n")
        put(tmp_path / "e2b" / LAYOUTS[layout](name), expected[name])
    assert tree.regen("--from", tmp_path / "e2b").changes == []
    assert tree.files("spec") == expected
    assert tree.files("generated") == Tree(ROOT).files("generated")


@pytest.fixture
def newer(shop: Shop, tmp_path: Path) -> Path:
    shop.order["gift"] = {"type": "boolean"}
    put(tmp_path / "e2b" / "openapi.json", json.dumps(shop.document()).encode())
    return tmp_path / "e2b"


def test_check_reports_and_writes_nothing(tree: Tree, newer: Path) -> None:
    before = tree.files()
    outcome = tree.run("--from", newer, "--check")
    assert outcome.status == 1
    assert ("Order.gift", "added", "bool", "safe") in outcome.changes
    assert "stale: api.lock" in outcome.messages
    assert tree.files() == before


def test_out_writes_the_c_alone(tree: Tree, newer: Path, tmp_path: Path) -> None:
    before = tree.files()
    tree.regen("--from", newer, "--out", tmp_path / "out")
    assert "gift" in (tmp_path / "out/include/e2b/types/api.h").read_text()
    assert tree.files() == before


@pytest.mark.parametrize(
    ("text", "status"), [("openapi: [", 2), ("{openapi: 3.0.0, paths: {}}", 3)]
)
def test_a_file_that_is_refused_is_not_taken(
    tree: Tree, newer: Path, text: str, status: int
) -> None:
    before = tree.files()
    (newer / "openapi.json").write_text(text)
    assert tree.run("--from", newer).status == status
    assert tree.files() == before


def test_a_kept_route_is_written_out_until_it_is_let_go(
    shop: Shop, tree: Tree, newer: Path
) -> None:
    shop.shop["branch"] = ref("Shop")
    shop.save().regen()
    del shop.paths["/shops"]
    put(newer / "openapi.json", json.dumps(shop.document()).encode())
    tree.settle("--from", newer, "--keep-removed")
    paths = yaml.safe_load(tree.files("spec/kept")["openapi.yml"])["paths"]
    assert list(paths) == ["/shops"]
    reply = paths["/shops"]["get"]["responses"]["200"]
    item = reply["content"]["application/json"]["schema"]["items"]
    assert item["properties"]["branch"] is item
    tree.settle("--accept-breaks")
    assert tree.files("spec/kept") == {}


def test_a_route_with_kept_parts_is_written_out_with_them(
    shop: Shop, tree: Tree, newer: Path
) -> None:
    del shop.order["count"], shop.place_order["parameters"][1], shop.schemas["State"]["enum"][0]
    put(newer / "openapi.json", json.dumps(shop.document()).encode())
    tree.settle("--from", newer, "--keep-removed")
    paths = yaml.safe_load(tree.files("spec/kept")["openapi.yml"])["paths"]
    order = paths["/shops/{shopID}/orders"]["post"]
    fields = order["requestBody"]["content"]["application/json"]["schema"]["properties"]
    assert [each["name"] for each in order["parameters"]] == ["shopID", "rush"]
    assert {"count", "gift"} <= fields.keys()
    assert fields["state"]["enum"] == ["shut", "open"]


def test_a_folder_with_no_specs_is_refused(shop: Shop, tree: Tree, tmp_path: Path) -> None:
    says = f"error: {tmp_path}: has none of these files: openapi.yml\n"
    assert tree.run("--from", tmp_path).messages == says
    assert tree.run("--from", tmp_path / "x").messages == f"error: {tmp_path}/x: is not a folder\n"


def test_a_full_disk_leaves_no_mixture(
    tree: Tree, newer: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def write_until_full(path: Path, data: bytes) -> None:
        if "spec" in path.parts:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_bytes(path, data)

    before, write_bytes = tree.files(), Path.write_bytes
    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    outcome = tree.run("--from", newer)
    assert outcome.status == 2
    assert "No space left" in outcome.messages
    assert tree.files() == before


def test_leftovers_go_and_other_files_stay(shop: Shop, tree: Tree) -> None:
    put(tree.generated / "src/notes.c", b"/* Mine. */")
    for entry in shop.entries.values():
        entry["id"] = entry["id"].replace("shops.", "stores.")
    shop.save().regen("--accept-breaks")
    assert [name for name in tree.files() if "shops" in name] == []
    assert "generated/src/notes.c" in tree.files()


def test_unchanged_files_are_not_touched(shop: Shop, tree: Tree, newer: Path) -> None:
    hosts = tree.generated / "src/hosts.c"
    inode = hosts.stat().st_ino
    tree.regen("--from", newer)
    assert hosts.stat().st_ino == inode


def test_a_spec_cannot_put_markup_in_the_report(shop: Shop) -> None:
    shop.schemas["State"]["enum"].append("`a|b`\n# <i>")
    shop.order["item"]["default"] = "<b>|[x](y) @all"
    rows = shop.save().regen().report.splitlines()
    assert "| `` State.`a\\|b` # <i> `` | added |  | safe | still load |" in rows
    assert any('"\\<b\\>\\|\\[x\\](y) @&#8203;all"' in row for row in rows)
