"""Changes that need no option, by whether a compiled program still fits the library after them."""

from collections.abc import Callable

from tests.codegen.shop import Shop
from tests.codegen.trees import Tree

Edit = Callable[[Shop], object]

HEADER = """
#include <e2b/base.h>
typedef enum e2b_coin { E2B_COIN_SMALL, E2B_COIN_LARGE } e2b_coin;
typedef void e2b_till_fn(void *context, int32_t total);
typedef struct e2b_till {
    int32_t opened; /* When; in seconds. */
    int32_t closed;
    char owner[16];
    e2b_till_fn *on_sale;
} e2b_till;
E2B_API void e2b_till_take(e2b_till *till, e2b_coin coin);
"""


def write_header(tree: Tree, text: str) -> None:
    path = tree.root / "src/sdk/include/e2b/till.h"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def by_hand(old: str, new: str) -> Edit:
    assert old in HEADER
    return lambda shop: write_header(shop.tree, HEADER.replace(old, new))


_TEXT = {"type": "string"}

FITTING: dict[str, Edit] = {
    "an operation": lambda shop: shop.paths.update({"/stores": {"get": shop.list}}),
    "an enum value": lambda shop: shop.schemas["State"]["enum"].insert(0, "new"),
    "a function by hand": by_hand("E2B_API", "E2B_API void e2b_till_shut(void);\nE2B_API"),
    "a last constant by hand": by_hand("LARGE", "LARGE, E2B_COIN_HUGE"),
    "a parameter's name by hand": by_hand("e2b_coin coin", "e2b_coin piece"),
}
MISFITTING: dict[str, Edit] = {
    "a field of a listed struct": lambda shop: shop.shop.update(street=_TEXT),
    "a field of a request": lambda shop: shop.order.update(gift=_TEXT),
    "a flag in the padding": lambda shop: shop.shop["door"].update(nullable=True),
    "a response header": lambda shop: shop.list["responses"]["200"].update(
        headers={"X-Total": {"schema": _TEXT}}
    ),
    "another id": lambda shop: shop.entries["GET /shops"].update(id="a.b", formerly="shops.list"),
    "another type name": lambda shop: shop.schema_entries.update(
        Shop={"rename": "store", "formerly": "shop"}
    ),
    "a member by hand": by_hand("} e2b_till;", "bool is_open; } e2b_till;"),
    "an array's size by hand": by_hand("[16]", "[32]"),
    "an order by hand": by_hand(
        "opened; /* When; in seconds. */\n    int32_t closed", "closed; int32_t opened"
    ),
    "a first constant by hand": by_hand("{ E2B_COIN", "{ E2B_COIN_NONE, E2B_COIN"),
    "a callback by hand": by_hand("int32_t total", "int64_t total"),
    "a parameter by hand": by_hand("e2b_coin coin", "e2b_coin coin, size_t count"),
}
