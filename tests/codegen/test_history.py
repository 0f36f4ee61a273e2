"""A few of E2B's past specs. tests/slow/soak/test_history.py takes them all."""

import pytest

from tests.codegen.history import check_revision
from tests.codegen.trees import Tree, needs_e2b_files


@needs_e2b_files
@pytest.mark.parametrize("number", [1, 25, 85])
def test_revision(tree: Tree, number: int) -> None:
    check_revision(tree, number)
