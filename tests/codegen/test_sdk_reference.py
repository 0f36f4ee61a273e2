"""The SDK's reference follows the handwritten headers."""

import re

import pytest

from codegen.lock.read import read_lock
from support.programs import ROOT
from tests.codegen.shop import Shop

KITE = """/* Kites, which fly. The rules:
 *   - Hold the `string`, and
 *     never *let go*.
 *   - See <e2b/kite.h>. */
#ifndef E2B_KITE_H
#define E2B_KITE_H

#include <e2b/call.h>

E2B_BEGIN_DECLS

typedef struct e2b_kite_options {
    int height;

    /* Red by default. */
    const char *colour;
} e2b_kite_options;

typedef void e2b_kite_done(void *context, const e2b_error *error);

/* Before e2b_kite_land, in a <gale>. */
E2B_API e2b_status e2b_kite_launch(const e2b_kite_options *options,
                                   e2b_error *error);
E2B_API e2b_status e2b_kite_launch_async(const e2b_kite_options *options, e2b_kite_done *done,
                                         void *context, e2b_call **call, e2b_error *error);
/* Gently. */
E2B_API e2b_status e2b_kite_land(e2b_error *error);
E2B_API e2b_status e2b_kite_land_async(int speed, e2b_kite_done *done, void *context,
                                       e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
"""
LAUNCH = r"""
## e2b_kite_launch

Before [`e2b_kite_land`](../sdk/kite.md#e2b_kite_land-e2b_kite_land_async), in a \<gale\>.

```c
e2b_status e2b_kite_launch(const e2b_kite_options *options,
                           e2b_error *error);
```

- `e2b_kite_launch_async` calls back an [`e2b_kite_done`](../sdk/kite.md#e2b_kite_done).

See [`e2b_kite_options`](../sdk/kite.md#e2b_kite_options).
"""


@pytest.fixture
def header(shop: Shop):
    path = shop.tree.root / "src/sdk/include/e2b/kite.h"
    path.parent.mkdir(parents=True)
    path.write_text(KITE)
    shop.tree.regen()
    return path


def test_a_header_becomes_a_page(shop: Shop, header) -> None:
    pages = shop.tree.files("docs/reference")
    page = pages["sdk/kite.md"].decode()
    assert b"| [`<e2b/kite.h>`](sdk/kite.md) | Kites, which fly. |" in pages["README.md"]
    assert (
        "The rules:\n- Hold the `string`, and never \\*let go\\*.\n- See [`<e2b/kite.h>`]" in page
    )
    assert "    int height;\n\n    /* Red by default. */\n" in page
    assert LAUNCH in page
    assert "e2b_status e2b_kite_land_async(int speed," in page, "an unusual twin is printed"
    assert not re.search("#(if|endif|include|define)|_DECLS|E2B_API", page)


def test_a_page_goes_stale_with_a_comment_and_goes_with_its_header(shop: Shop, header) -> None:
    header.write_text(KITE.replace("Gently", "Softly"))
    outcome = shop.tree.run("--check")
    assert outcome.status == 1
    assert outcome.messages == f"stale: {shop.tree.root}/docs/reference/sdk/kite.md\n"
    header.rename(header.with_name("glider.h"))
    shop.tree.regen()
    assert list(shop.tree.files("docs/reference/sdk")) == ["glider.md"]


def test_the_bindings_and_the_headers_link_to_each_other(shop: Shop, header) -> None:
    header.write_text(KITE.replace("Gently.", "As e2b_shops_list does."))
    shop.list["description"] = "Like shops_order, or e2b_kite_launch. Ask kites@example.com."
    shop.save().regen()
    pages = shop.tree.files("docs/reference")
    assert b"As [`e2b_shops_list`](../c/shops.md#e2b_shops_list) does." in pages["sdk/kite.md"]
    assert (
        b"Like [`e2b_shops_order`](../c/shops.md#e2b_shops_order), or"
        b" [`e2b_kite_launch`](../sdk/kite.md#e2b_kite_launch). Ask kites@example.com."
    ) in pages["c/shops.md"]


def test_each_of_our_public_names_is_declared_on_a_page() -> None:
    text = "".join(page.read_text() for page in (ROOT / "docs/reference/sdk").glob("*.md"))
    declared = "".join(re.findall(r"^```c\n.*?^```|^- `\w+_async`", text, re.DOTALL | re.MULTILINE))
    locked = read_lock(ROOT / "spec/api.lock").handwritten
    # A member is STRUCT.NAME, and an include guard is no part of the interface.
    names = {part for name in locked for part in name.split(".") if not part.endswith("_H")}
    assert "e2b_sandbox_create_async" in names
    assert names - set(re.findall(r"\w+", declared)) == set()
