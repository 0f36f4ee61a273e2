"""A break names the handwritten files that it touches."""

import shutil

from support.programs import ROOT
from tests.codegen.shop import Shop
from tests.codegen.trees import Tree

FILES = {
    "src/lists.c": "void *lister = e2b_shops_list_async;",
    "src/reads.c": "const char *at(e2b_shops_order_result *r) { return r->body.door; }",
    "src/sets.c": "e2b_shops_order_request request = {.body = {.count = E2B_SOME(1)}};",
    "src/namesake.c": "struct house { int door; } house = {.door = 1};",
    "tests/test_tools.py": "call('shops_list')",
    "docs/shops.md": "`--deny shops.list`",
}


def test_they_are_named_before_anything_is_written(shop: Shop, tree: Tree) -> None:
    shutil.copytree(ROOT / "runtime/include", tree.root / "runtime/include")
    for name, text in FILES.items():
        (tree.root / name).parent.mkdir(exist_ok=True)
        (tree.root / name).write_text("#include <e2b/bindings.h>\n" * name.endswith(".c") + text)
    del shop.paths["/shops"], shop.shop["door"]
    shop.order["count"]["format"] = "int32"
    refused = shop.save().run()
    assert refused.status == 3
    assert refused.rows("Handwritten") == [
        ("src/lists.c", "e2b_shops_list_async"),
        ("src/reads.c", "e2b_api_shop.door"),
        ("src/sets.c", "e2b_api_order_params.count"),
        ("tests/test_tools.py", "shops_list"),
        ("docs/shops.md", "shops.list"),
    ]
    accepted = tree.regen("--accept-breaks")
    assert accepted.rows("Handwritten") == refused.rows("Handwritten")
    assert "handwritten files use what this breaks" in accepted.messages
