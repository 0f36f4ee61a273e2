"""The soname follows every public layout. tests/slow/regen holds these verdicts to abidiff's."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.codegen.layouts import FITTING, HEADER, MISFITTING, Edit, write_header
from tests.codegen.shop import Shop
from tests.codegen.trees import Tree


def members(tree: Tree, struct: str) -> list[str]:
    headers = b"".join(tree.files("generated/include").values()).decode()
    return re.findall(r"(\w+);", re.search(rf"struct {struct} {{(.*?)}}", headers, re.DOTALL)[1])


@pytest.mark.parametrize("name", FITTING | MISFITTING)
def test_it_changes_just_when_a_compiled_program_would_not_fit(tree: Tree, name: str) -> None:
    edit: Edit = (FITTING | MISFITTING)[name]
    write_header(tree, HEADER)
    shop = Shop(tree)
    shop.save().regen()
    edit(shop)
    report = shop.save().regen().report
    assert tree.soname() == ("2" if name in MISFITTING else "1")
    assert ("from `libe2b.so.1` to `libe2b.so.2`" in report) == (name in MISFITTING)


def test_the_report_says_which_changes_need_a_rebuild(shop: Shop) -> None:
    shop.shop["rating"] = {"type": "integer"}
    shop.schemas["State"]["enum"].append("new")
    assert shop.save().settle().rows("Fields", "Enum", "Layouts") == [
        ("Shop.rating", "added", "int64", "safe", "need a rebuild"),
        ("State.new", "added", "", "safe", "still load"),
        ("e2b_api_shop", "changed", "gains rating, has_rating", "", "need a rebuild"),
    ]


def test_new_members_come_last(shop: Shop, tree: Tree) -> None:
    structs = ("e2b_api_shop", "e2b_api_order_params", "e2b_shops_order_request")
    before = [members(tree, each) for each in structs]
    shop.shop["a"] = shop.order["a"] = {"type": "string"}
    shop.shop["door"]["nullable"] = True
    shop.place_order["parameters"].insert(0, {"name": "b", "in": "query", "schema": shop.shop["a"]})
    shop.save().settle()
    added = (["a", "door_is_null", "has_a"], ["a"], ["b"])
    assert [members(tree, each) for each in structs] == [*map(list.__add__, before, added)]


def test_builds_that_leave_the_lock_alone_never_share_a_soname_wrongly(
    shop: Shop, tree: Tree, tmp_path: Path
) -> None:
    def built() -> str:
        shop.save().regen("--out", tmp_path / "out" / "generated")
        return Tree(tmp_path / "out").soname()

    sonames = [built()]
    for name in ("a", "b"):
        shop.shop[name] = {"type": "string"}
        sonames.append(built())
    assert sonames[0] == tree.soname()
    assert len(set(sonames)) == 3


def test_branches_that_each_raise_it_do_not_merge_into_one_number(
    shop: Shop, tree: Tree, tmp_path: Path
) -> None:
    lock = tree.spec / "api.lock"
    base, ours, theirs = (tmp_path / name for name in ("base", "ours", "theirs"))
    base.write_text(lock.read_text())
    for branch, fields in (theirs, shop.shop), (ours, shop.order):
        lock.write_text(base.read_text())
        fields["added"] = {"type": "string"}
        shop.save().settle()
        assert tree.soname() == "2"
        branch.write_text(lock.read_text())
        del fields["added"]
    merged = subprocess.run(["git", "merge-file", "-p", ours, base, theirs], capture_output=True)
    assert merged.returncode == 1

    shop.shop["added"] = shop.order["added"] = {"type": "string"}
    shop.save().settle()
    assert tree.soname() == "3"
