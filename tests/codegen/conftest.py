from pathlib import Path

import pytest

from tests.codegen.shop import Shop
from tests.codegen.trees import Tree


@pytest.fixture
def tree(tmp_path: Path) -> Tree:
    return Tree(tmp_path / "tree")


@pytest.fixture
def shop(tree: Tree) -> Shop:
    """Generated once already, so it has a lock."""
    made = Shop(tree)
    made.save().regen()
    return made
