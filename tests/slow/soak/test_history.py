"""Every revision of E2B's openapi.yml in a year."""

from pathlib import Path

import pytest

from tests.codegen.history import REVISIONS, check_revision, revision
from tests.codegen.trees import Tree, needs_e2b_files

pytestmark = needs_e2b_files


@pytest.mark.parametrize("number", REVISIONS)
def test_revision(tmp_path: Path, number: int) -> None:
    check_revision(Tree(tmp_path), number)


def test_one_lock_follows_them_all(tmp_path: Path) -> None:
    tree = Tree(tmp_path).copy_our_specs()
    (tree.spec / "api.lock").unlink()
    for number in REVISIONS:
        (tree.spec / "openapi.yml").write_bytes(revision(number))
        changes = tree.regen("--keep-removed", "--accept-breaks").changes
        removed = [row[0] for row in changes if row[1] == "removed"]
        # A C name can still go, with a field whose type has changed.
        assert [name for name in removed if not name.lower().startswith("e2b_")] == []
    assert tree.run("--check").status == 0
    tree.compile_bindings()
