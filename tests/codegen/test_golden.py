"""Each construct's tiny spec gives the output beside it, and that compiles.

After a deliberate change, run these with E2B_UPDATE_GOLDEN=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

from tests.codegen.trees import Tree, bindings

GOLDEN = Path(__file__).with_name("golden")
SPECS = sorted(path for path in GOLDEN.glob("*/*") if path.stem in ("openapi", "service"))
# These have nothing of a construct in them, so one case shows them for all.
PLUMBING = ("bindings.h", "tables.h", "hosts.c", "soname.cmake")


def generate(tree: Tree, spec: Path) -> None:
    tree.write("bindings.yml", bindings(spec.name))
    for path in spec.parent.iterdir():
        if path.name != "expected.txt":
            tree.write(path.name, path.read_text(encoding="utf-8"))
    tree.settle()


def listing(tree: Tree, whole: bool) -> str:
    def is_shown(name: str) -> bool:
        return whole or (name.startswith("generated/") and not name.endswith(PLUMBING))

    files = {name: data for name, data in tree.files().items() if not name.endswith(".yml")}
    shown = {name: data.decode() for name, data in files.items() if is_shown(name)}
    return "".join(f"==> {name} <==\n{text}\n" for name, text in shown.items())


@pytest.mark.parametrize("spec", SPECS, ids=lambda path: path.parent.name)
def test_construct(tree: Tree, spec: Path) -> None:
    generate(tree, spec)
    printed = listing(tree, whole=spec.parent.name == "bindings")
    expected = spec.with_name("expected.txt")
    if os.environ.get("E2B_UPDATE_GOLDEN"):
        expected.write_text(printed, encoding="utf-8")
    assert printed == expected.read_text(encoding="utf-8")
    tree.compile_bindings()
