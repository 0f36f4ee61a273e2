"""The lock's format."""

import shutil
from pathlib import Path

import pytest

from codegen.lock.contents import VERSION
from codegen.lock.read import read_lock
from codegen.lock.write import write_lock
from support.programs import ROOT
from tests.codegen.shop import Shop
from tests.codegen.trees import Tree

# Each folder has a lock as a release of that version wrote it. They are never regenerated.
LOCKS = Path(__file__).with_name("locks")


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_lock_of_each_version_still_holds(tree: Tree, version: int) -> None:
    """Much of it is kept, and so is known from the lock alone."""
    shutil.copytree(LOCKS / f"v{version}", tree.spec, dirs_exist_ok=True)
    assert tree.settle().changes == []
    tree.compile((tree.spec / "program.c").read_text())
    tree.compile_bindings()


def test_reading_our_lock_loses_nothing() -> None:
    path = ROOT / "spec" / "api.lock"
    assert write_lock(read_lock(path)) == path.read_text(encoding="utf-8")


def test_an_empty_lock_promises_nothing(shop: Shop, tree: Tree) -> None:
    (tree.spec / "api.lock").write_text("")
    del shop.paths["/shops"]
    assert {row[1] for row in shop.save().settle().changes} == {"added"}


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("version: 2", "version: 3", "this generator reads versions 1 to 2; use a newer one"),
        ("version: 2", "", "version: is missing"),
        ("\ntools:", "\n<<<<<<< HEAD\ntools:", "invalid YAML"),
        ("named: api_state", "named: gone", "named: it is not under types"),
    ],
)
def test_a_lock_that_cannot_be_read_is_refused(
    shop: Shop, tree: Tree, old: str, new: str, says: str
) -> None:
    lock = tree.spec / "api.lock"
    lock.write_text(lock.read_text().replace(old, new))
    outcome = tree.run("--accept-breaks")
    assert outcome.status == 2
    assert outcome.messages.startswith("error: api.lock:")
    assert says in outcome.messages
