"""The C++ layer follows the headers. tests/slow/regen compiles all of it, from other specs too."""

import re
import shutil

import pytest

from codegen.lock.read import read_lock
from support import cpp
from support.programs import ROOT
from tests.codegen.shop import Shop
from tests.codegen.trees import Tree

NEWCOMER = """
#include <e2b/call.h>
E2B_BEGIN_DECLS
typedef struct e2b_kite e2b_kite;
typedef struct e2b_kite_options {
    const char *colour;
    char code[4];
    int (*on_gust)(void *context);
    void (*on_landing)(void *context, const char *data, size_t size, int32_t bounces);
    void *context;
} e2b_kite_options;
typedef struct e2b_wind {
    const char *from;
} e2b_wind;
E2B_API e2b_status e2b_kite_launch(e2b_client *client, const e2b_kite_options *options,
                                   e2b_kite **kite, e2b_error *error);
E2B_API e2b_status e2b_kite_throw(e2b_kite *kite, e2b_wind **wind, e2b_error *error);
E2B_API bool e2b_wind_is_fair(const e2b_wind *wind);
E2B_API e2b_status e2b_kite_locate(e2b_kite *kite, int *x, int *y, e2b_error *error);
E2B_API int e2b_kite_client(const e2b_kite *kite);
E2B_API void e2b_kite_cut(e2b_kite *kite);
E2B_END_DECLS
"""


def left_out(text: str) -> dict[str, str]:
    return dict(re.findall(r"^ \*   (e2b_[\w.]+): (.*)\.$", text, re.MULTILINE))


@pytest.fixture
def tree(tree: Tree) -> Tree:
    shutil.copytree(ROOT / "runtime/include", tree.root / "runtime/include")
    return tree


def test_each_of_our_functions_and_members_has_a_twin_or_needs_none() -> None:
    text, lock = cpp.generated_text(ROOT), read_lock(ROOT / "spec/api.lock")
    reasons = left_out(text)
    shapes = lock.c_names | lock.handwritten
    is_function = re.compile(r"(?!typedef|E2B_OPTIONAL)[\w *]+\([^()]*\)").fullmatch
    functions = {name for name in shapes if name.islower() and is_function(shapes[name])}
    assert len(functions) > 700
    assert functions - set(re.findall(r"\w+", text)) == set()
    assert {name for name, why in reasons.items() if not why.startswith("it is ")} == {
        # A callback for C programs. A lambda calls e2b::template_log_text.
        "e2b_template_write_log",
        # Its callback belongs to no call, so an exception from it would have nowhere to come out.
        "e2b_client_watch_sockets",
    }


def test_a_new_header_is_wrapped_and_what_cannot_be_is_listed(shop: Shop, tree: Tree) -> None:
    (tree.root / "runtime/include/e2b/kite.h").write_text(NEWCOMER)
    tree.settle()
    reasons = left_out(cpp.generated_text(tree.root))
    assert {name: why for name, why in reasons.items() if "kite" in name} == {
        "e2b_kite_client": "the name client is taken",
        "e2b_kite_cut": "it may release its handle, as the destructor does",
        "e2b_kite_locate": "its parameter x is an output that is not its only or last one",
        "e2b_kite_options.code": "nothing stands for char[4]",
        "e2b_kite_options.on_gust": "what it returns cannot tell of an exception",
    }
    program = """
        #include <e2b/e2b.hpp>
        bool fly(const e2b::Client &client) {
            e2b::KiteOptions options;
            options.colour.reset();
            options.on_landing = [](std::string_view, int32_t) {};
            const e2b::Wind wind = client.kite().launch(options).throw_();
            return wind.from.empty() || e2b::wind_is_fair(wind);
        }"""
    cpp.check(tree.root, program)


def test_a_program_outlives_a_rename_and_a_removal(shop: Shop, tree: Tree) -> None:
    shop.order["class"] = {"type": "boolean"}
    shop.save().regen()
    del shop.order["class"], shop.paths["/shops"], shop.entries["GET /shops"]
    shop.entries["POST /shops/{shopID}/orders"] |= {
        "id": "orders.place",
        "formerly": ["shops.order"],
    }
    shop.save().settle("--keep-removed")
    program = """
        #include <e2b/bindings.hpp>
        size_t visit(const e2b::Client &client) {
            e2b::ShopsOrderRequest request{.body = {.item = "tea", .class_ = true}};
            e2b::ShopsOrderResult result = e2b::shops_order(client, request);
            result = e2b::orders_place_async(client, request).get();
            return e2b::shops_list(client).body.size();
        }"""
    cpp.check(tree.root, program, standard="c++20")
