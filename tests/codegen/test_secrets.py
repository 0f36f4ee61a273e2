"""No change to a spec takes the mark off a secret."""

import re

from tests.codegen.shop import Shop, content, ref
from tests.codegen.trees import Tree


def secrets(tree: Tree) -> set[str]:
    """As the runtime's tables have them."""
    code = b"".join(tree.files("generated/src").values()).decode()
    rows = re.findall(r"\.offset = offsetof\((\w+), (\w+)\)[^}]*E2B__FIELD_SECRET", code)
    return {f"{struct}.{member}" for struct, member in rows}


def test_the_mark_survives_a_renamed_schema_and_says_so(shop: Shop, tree: Tree) -> None:
    shop.rename_schema("Shop", "Store")
    outcome = shop.save().settle()
    assert secrets(tree) == {"e2b_api_shop.door"}
    assert "- api Store.door stays secret, as the lock has it\n" in outcome.report
    assert "fields.api.Shop.door: matches nothing" in outcome.messages


def test_the_mark_reaches_both_halves_of_a_split_schema(shop: Shop, tree: Tree) -> None:
    shop.schemas["ShopV2"] = {"properties": dict(shop.shop)}
    shop.place_order["responses"]["200"] = content(ref("ShopV2"))
    shop.save().settle("--accept-breaks")
    assert secrets(tree) == {"e2b_api_shop.door", "e2b_api_shop_v2.door"}


def test_the_mark_stays_on_what_is_kept(shop: Shop, tree: Tree) -> None:
    del shop.shop["door"]
    assert "warning" not in shop.save().settle("--keep-removed").messages
    assert secrets(tree) == {"e2b_api_shop.door"}


def test_the_mark_survives_a_renamed_parameter(shop: Shop, tree: Tree) -> None:
    parameter = {"name": "signedBy", "in": "query", "schema": {"type": "string"}}
    shop.list["parameters"] = [parameter]
    shop.entries["GET /shops"]["fields"] = {"signedBy": {"secret": True}}
    shop.save().regen()
    parameter["name"] = "signed_by"
    shop.save().settle()
    assert "e2b_shops_list_request.signed_by" in secrets(tree)


def test_a_new_field_that_is_named_like_a_secret_is_one(shop: Shop, tree: Tree) -> None:
    shop.shop |= {"tillToken": {"type": "string"}, "nextToken": {"type": "string"}}
    assert "- api Shop.tillToken counts as secret, by its name\n" in shop.save().settle().report
    assert secrets(tree) == {"e2b_api_shop.door", "e2b_api_shop.till_token"}


def test_only_saying_so_takes_the_mark_off(shop: Shop, tree: Tree) -> None:
    shop.field_entries["Shop.door"] = {"secret": None}
    shop.save().settle("--accept-breaks")
    assert secrets(tree) == {"e2b_api_shop.door"}
    shop.field_entries["Shop.door"] = {"secret": False}
    assert shop.save().settle().changes == [("Shop.door", "changed", "no longer secret", "safe")]
    assert secrets(tree) == set()
