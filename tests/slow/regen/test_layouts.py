"""The lock's idea of the binary interface, held to the compiler's and to abidiff's."""

from pathlib import Path

import pytest

from codegen.lock.c_names import members_by_struct
from codegen.lock.read import read_lock
from slow.regen.judges import Probe, abidiff
from support.programs import ROOT
from tests.codegen.layouts import FITTING, HEADER, MISFITTING, write_header
from tests.codegen.shop import Shop
from tests.codegen.trees import Tree


@pytest.mark.parametrize("name", FITTING | MISFITTING)
def test_the_soname_changes_just_when_abidiff_objects(tmp_path: Path, name: str) -> None:
    tree = Tree(tmp_path / "tree")
    folders = [tree.generated / "include", tree.root / "src/sdk/include"]
    write_header(tree, HEADER)
    shop = Shop(tree)
    shop.save().regen()
    before = Probe.of(folders, tmp_path / "before.so")
    (FITTING | MISFITTING)[name](shop)
    shop.save().regen()
    objection = abidiff(before.library, Probe.of(folders, tmp_path / "after.so").library)
    assert bool(objection) == (tree.soname() != "1"), objection


def test_the_lock_has_all_that_the_compiler_finds_in_our_headers(tmp_path: Path) -> None:
    folders = [ROOT / part / "include" for part in ("runtime", "generated", "src/sdk")]
    probe = Probe.of(folders, tmp_path / "probe.so")
    locked = read_lock(ROOT / "spec/api.lock").declarations
    assert {"e2b_client_new", "E2B_OK"} <= {*probe.functions(), *probe.constants()} <= locked.keys()
    compiled = {
        struct: visible
        for struct, members in probe.members().items()
        # An optional's layout is the text of a macro, which the lock has.
        if (visible := [each for each in members if each != "unused_"])
        and not struct.startswith("e2b_optional_")
    }
    assert compiled == {name: list(each) for name, each in members_by_struct(locked).items()}
