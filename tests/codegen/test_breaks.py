"""Changes that break the lock, and the three ways past it."""

from collections.abc import Callable

import pytest

from tests.codegen.shop import PROGRAM, Shop, content, ref
from tests.codegen.trees import Tree, bindings

BOTH, C, TOOLS = "breaks C and tool callers", "breaks C callers", "breaks tool callers"
NEEDED = {"name": "day", "in": "query", "required": True, "schema": {"type": "string"}}

Edit = Callable[[Shop], object]

# By the subject of a row in the report: what makes it, and whom that breaks.
REMOVALS: dict[str, tuple[Edit, str]] = {
    "shops.list": (lambda shop: shop.paths.pop("/shops"), BOTH),
    "shops.order": (lambda shop: shop.paths.pop("/shops/{shopID}/orders"), BOTH),
    "shops.order.rush": (lambda shop: shop.place_order["parameters"].pop(), BOTH),
    "shops.order.(request body)": (lambda shop: shop.place_order.pop("requestBody"), BOTH),
    "shops.list.(reply body)": (lambda shop: shop.list.update(responses={"204": {}}), BOTH),
    "Order.count": (lambda shop: shop.order.pop("count"), BOTH),
    "Shop.size": (lambda shop: shop.shop.pop("size"), BOTH),
    "State.open": (lambda shop: shop.schemas["State"]["enum"].remove("open"), BOTH),
    "Shop.size.small": (lambda shop: shop.shop["size"]["enum"].remove("small"), C),
}
OTHER_BREAKS: dict[str, tuple[Edit, str]] = {
    "Order.item": (lambda shop: shop.schemas["Order"].update(required=["item"]), BOTH),
    "shops.list.day": (lambda shop: shop.list.update(parameters=[NEEDED]), BOTH),
    "Order.count": (lambda shop: shop.order["count"].update(format="int32"), C),
    "Shop.door": (lambda shop: shop.shop["door"].update(type="integer"), BOTH),
    "Shop.owner": (lambda shop: shop.shop["owner"].update(format="password"), TOOLS),
    "shops.all": (lambda shop: shop.entries["GET /shops"].update(id="shops.all"), BOTH),
    "shops_list": (lambda shop: shop.entries["GET /shops"].update(tool=False), TOOLS),
    "State": (lambda shop: shop.schema_entries.update(State={"rename": "status"}), C),
    "Order.note": (lambda shop: shop.field_entries.update({"Order.note": {"rename": "memo"}}), C),
}


def refused(tree: Tree, *flags: str) -> dict[str, str]:
    """The effect of each change that breaks, having checked that nothing was written."""
    before = tree.files()
    outcome = tree.run(*flags)
    assert outcome.status == 3
    assert "--accept-breaks" in outcome.messages
    assert tree.files() == before
    return {row[0]: row[3] for row in outcome.changes if row[3] != "safe"}


@pytest.mark.parametrize("subject", REMOVALS)
def test_a_removal_stops_and_can_be_kept(shop: Shop, tree: Tree, subject: str) -> None:
    edit, effect = REMOVALS[subject]
    edit(shop)
    assert refused(shop.save())[subject] == effect
    kept = tree.settle("--keep-removed")
    assert (subject, "deprecated", "no longer in the spec, and kept", "safe") in kept.changes
    assert "warning" not in kept.messages
    tree.compile(PROGRAM)
    tree.compile_bindings()


@pytest.mark.parametrize("subject", OTHER_BREAKS)
def test_another_break_stops_until_it_is_accepted(shop: Shop, tree: Tree, subject: str) -> None:
    edit, effect = OTHER_BREAKS[subject]
    edit(shop)
    assert refused(shop.save(), "--keep-removed")[subject] == effect
    assert subject in [row[0] for row in tree.settle("--accept-breaks").changes]


def test_the_c_names_that_would_go_are_listed(shop: Shop) -> None:
    del shop.shop["owner"]
    assert list(refused(shop.save())) == [
        "Shop.owner",
        "e2b_api_shop.has_owner",
        "e2b_api_shop.owner",
        "e2b_api_shop.owner_is_null",
    ]


def test_the_lock_holds_against_the_generator_too(shop: Shop, tree: Tree) -> None:
    lock = tree.spec / "api.lock"
    lock.write_text(lock.read_text().replace("shop.door: const char *", "shop.door: char *"))
    assert refused(tree) == {"e2b_api_shop.door": C}


def test_what_is_kept_warns_only_those_who_ask(shop: Shop, tree: Tree) -> None:
    del shop.paths["/shops"], shop.order["count"]
    shop.schemas["State"]["enum"].remove("shut")
    shop.save().regen("--keep-removed")
    with pytest.raises(AssertionError) as failure:
        tree.compile(PROGRAM, "-DE2B_WARN_DEPRECATED")
    for name in ("e2b_shops_list", "E2B_API_STATE_SHUT"):
        assert failure.match(f"{name}. is deprecated")


def test_what_is_kept_goes_once_breaks_are_accepted(shop: Shop, tree: Tree) -> None:
    del shop.paths["/shops"]
    shop.save().regen("--keep-removed")
    shop.order["count"]["type"] = "string"
    shop.save().settle("--keep-removed", "--accept-breaks")
    assert b"e2b_shops_list(" in tree.files()["generated/src/operations/shops.c"]
    tree.settle("--accept-breaks")
    assert not any(b"shops_list" in data for data in tree.files().values())


def test_what_comes_back_is_as_it_was(shop: Shop, tree: Tree) -> None:
    before = tree.files()
    for edit, _ in reversed(REMOVALS.values()):
        edit(shop)
    shop.save().settle("--keep-removed")
    Shop(tree).save().settle()
    assert tree.files() == before


def test_a_kept_operation_follows_the_types_that_live_on(shop: Shop, tree: Tree) -> None:
    del shop.paths["/shops"]
    shop.rename_schema("Shop", "Store")
    shop.shop["rating"] = {"type": "integer"}
    shop.save().settle("--keep-removed")
    reader = "int64_t rate(e2b_shops_list_result *r) { return r->body.items->rating; }"
    tree.compile(PROGRAM + reader)


def test_a_split_schema_breaks_only_where_the_new_one_is_used(shop: Shop) -> None:
    shop.schemas["ShopV2"] = {"properties": {}}
    shop.place_order["responses"]["200"] = content(ref("ShopV2"))
    assert list(refused(shop.save())) == ["shops.order.(reply body)", "e2b_shops_order_result.body"]


def test_former_names_break_nobody(shop: Shop, tree: Tree) -> None:
    shop.entries["GET /shops"] |= {"id": "stores.all", "formerly": ["shops.list"]}
    shop.schema_entries["Shop"] = {"rename": "store", "formerly": "shop"}
    shop.schema_entries["State"] = {"rename": "status", "formerly": "state"}
    assert ("shops_list", "deprecated", "", "safe") in shop.save().settle().changes
    tree.compile(PROGRAM + "e2b_api_store *first(e2b_stores_all_result *all);")
    tree.compile_bindings()
    with pytest.raises(AssertionError, match=r"e2b_shops_list. is deprecated"):
        tree.compile(PROGRAM, "-DE2B_WARN_DEPRECATED")
    del shop.entries["GET /shops"]["formerly"]
    assert {"shops_list", "e2b_shops_list"} <= refused(shop.save()).keys()


def test_a_rename_keeps_the_c_name_of_a_field_that_the_spec_renamed(shop: Shop, tree: Tree) -> None:
    shop.order["quantity"] = shop.order.pop("count")
    shop.field_entries["Order.quantity"] = {"rename": "count"}
    assert set(refused(shop.save()).values()) == {TOOLS}
    tree.settle("--accept-breaks")
    tree.compile(PROGRAM)


def write_service(tree: Tree, body: str) -> Tree:
    tree.write("bindings.yml", bindings("service.proto"))
    service = "service Shops { rpc Visit(Visitor) returns (Visitor); }"
    tree.write("service.proto", f'syntax = "proto3"; {service} message Visitor {{ {body} }}')
    return tree


def test_protobuf_fields_are_kept_with_their_numbers_and_rivals(tree: Tree) -> None:
    def facts() -> list[bytes]:
        lines = tree.files()["generated/src/types/api.c"].split(b",")
        return [line.strip() for line in lines if b".id =" in line or b".oneof =" in line]

    write_service(tree, "oneof by { int32 pid = 1; string tag = 2; } bool new = 3;").regen()
    before = facts()
    assert "Visitor.pid" in refused(write_service(tree, "oneof by { string tag = 2; }"))
    tree.settle("--keep-removed")
    assert facts() == before


def test_a_protobuf_field_whose_number_is_reused_cannot_be_kept(tree: Tree) -> None:
    write_service(tree, "int32 pid = 1;").regen()
    assert "Visitor.pid" in refused(write_service(tree, "string tag = 1;"), "--keep-removed")
