"""A year of revisions of E2B's openapi.yml."""

import tarfile

from tests.codegen.trees import E2B_FILES, Tree

REVISIONS = range(1, 86)


def revision(number: int) -> bytes:
    with tarfile.open(E2B_FILES / "history.tar.xz") as archive:
        (name,) = (each for each in archive.getnames() if each.startswith(f"history/{number:02}-"))
        return archive.extractfile(name).read()


def check_revision(tree: Tree, number: int) -> None:
    """It generates with no edit against an empty lock, and compiles with no warning."""
    tree.copy_our_specs()
    (tree.spec / "api.lock").unlink()
    (tree.spec / "openapi.yml").write_bytes(revision(number))
    assert (
        "sandboxes.kill",
        "added",
        "DELETE /sandboxes/{sandboxID}",
        "safe",
    ) in tree.regen().changes
    tree.compile_bindings()
