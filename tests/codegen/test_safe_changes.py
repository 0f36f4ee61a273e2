"""Changes that need no option, after which a program still compiles."""

import yaml

from tests.codegen.layouts import write_header
from tests.codegen.shop import PROGRAM, Shop, content, ref
from tests.codegen.trees import Tree


def backwards(node: object) -> object:
    if isinstance(node, dict):
        return {key: backwards(node[key]) for key in reversed(node)}
    return [backwards(each) for each in reversed(node)] if isinstance(node, list) else node


def test_reordering_everything_changes_no_file(shop: Shop, tree: Tree) -> None:
    tree.write("openapi.yml", backwards(shop.document()))
    assert tree.run("--check").status == 0


def test_wrapping_a_ref_changes_no_file(shop: Shop) -> None:
    shop.shop["state"] = {"allOf": [ref("State")]}
    shop.place_order["requestBody"] = content({"allOf": [ref("Order")]})
    assert shop.save().run("--check").status == 0


def test_additions_are_reported_as_safe(shop: Shop, tree: Tree) -> None:
    shop.paths["/shops/{shopID}"] = {"delete": shop.place_order}
    shop.order["gift"] = {"type": "boolean"}
    shop.schemas["State"]["enum"].insert(0, "new")
    outcome = shop.save().settle()
    assert outcome.changes == [
        ("shops.deleteByShopId", "added", "DELETE /shops/{shopID}", "safe"),
        ("Order.gift", "added", "bool", "safe"),
        ("State.new", "added", "", "safe"),
        ("shops_order", "changed", "takes more values for: state", "safe"),
        ("shops_order", "changed", "now takes: gift", "safe"),
        ("shops_delete_by_shop_id", "added", "destructive", "safe"),
    ]
    note = "api DELETE /shops/{shopID} is named shops.deleteByShopId and counts as destructive"
    assert f"## Lacking an entry in bindings.yml\n\n- {note}\n" in outcome.report
    assert note in outcome.messages
    assert b"e2b_shops_delete_by_shop_id" in tree.files("docs")["reference/c/shops.md"]
    assert b"shops_delete_by_shop_id" in tree.files("docs")["reference/tools.md"]
    tree.compile(PROGRAM + '_Static_assert(E2B_API_STATE_NEW == 3, "");')


def test_deprecation_is_reported(shop: Shop) -> None:
    shop.list["deprecated"] = shop.order["count"]["deprecated"] = True
    assert [row[:2] for row in shop.save().settle().changes] == [
        ("shops.list", "deprecated"),
        ("Order.count", "deprecated"),
        ("shops_list", "deprecated"),
    ]


def test_a_renamed_schema_keeps_its_c_names(shop: Shop, tree: Tree) -> None:
    before = tree.files("generated")
    shop.rename_schema("Shop", "Store")
    shop.rename_schema("State", "Status")
    assert shop.save().settle().changes == [
        ("Status", "changed", "was State, and is still e2b_api_state in C", "safe"),
        ("Store", "changed", "was Shop, and is still e2b_api_shop in C", "safe"),
        ("Store.size", "changed", "was Shop.size, and is still e2b_api_shop_size in C", "safe"),
    ]
    assert tree.files("generated") == before


def test_a_newcomer_does_not_take_a_renamed_schemas_c_name(shop: Shop, tree: Tree) -> None:
    shop.rename_schema("State", "Status")
    shop.save().regen()
    shop.schemas["State"] = {"enum": ["ohio"]}
    shop.shop["where"] = ref("State")
    shop.save().settle()
    tree.compile(PROGRAM + "e2b_api_state_v2 where = E2B_API_STATE_V2_OHIO;")


def test_merged_schemas_keep_both_c_names(shop: Shop, tree: Tree) -> None:
    shop.shop["size"] = ref("State")
    shop.schemas["State"]["enum"] += ["large", "small"]
    shop.save().settle()
    tree.compile(PROGRAM + '_Static_assert(E2B_API_SHOP_SIZE_SMALL == 1, "");')


def test_a_dropped_nullable_keeps_its_flag(shop: Shop, tree: Tree) -> None:
    del shop.shop["owner"]["nullable"], shop.order["note"]["nullable"]
    assert shop.save().settle().changes == [
        ("Order.note", "changed", "no longer nullable", "safe"),
        ("Shop.owner", "changed", "no longer nullable", "safe"),
    ]
    tree.compile(PROGRAM)


def test_a_result_field_that_becomes_required_changes_no_c(shop: Shop, tree: Tree) -> None:
    before = tree.files("generated")
    shop.schemas["Shop"]["required"] = ["door"]
    assert shop.save().settle().changes == [("Shop.door", "changed", "now required", "safe")]
    assert tree.files("generated") == before


def test_a_renamed_placeholder_keeps_its_member_and_argument(shop: Shop, tree: Tree) -> None:
    shop.paths["/shops/{id}/orders"] = shop.paths.pop("/shops/{shopID}/orders")
    shop.place_order["parameters"][0]["name"] = "id"
    assert [row[:2] for row in shop.save().settle().changes] == [("shops.order", "changed")]
    tree.compile(PROGRAM)


def test_a_guessed_id_outlives_the_placeholder_that_it_came_from(shop: Shop) -> None:
    del shop.entries["POST /shops/{shopID}/orders"]
    (shop.tree.spec / "api.lock").unlink()
    shop.save().regen()
    shop.paths["/shops/{id}/orders"] = shop.paths.pop("/shops/{shopID}/orders")
    shop.place_order["parameters"][0]["name"] = "id"
    assert [row[0] for row in shop.save().settle().changes] == ["shops.postByShopIdOrders"]


def test_an_id_that_moves_to_a_new_route_leaves_the_old_one_a_guess(shop: Shop) -> None:
    shop.paths["/v2/shops"] = {"get": shop.list}
    shop.entries["GET /v2/shops"] = shop.entries.pop("GET /shops")
    rows = shop.save().settle().rows("Operations")
    assert [row[:2] for row in rows] == [("shops.list", "changed"), ("shops.get", "added")]


def test_a_guessed_id_that_is_taken_or_too_long_is_asked_for(shop: Shop) -> None:
    shop.entries["GET /shops"] |= {"id": "stores.get", "formerly": "shops.list"}
    for path, problem in {"/stores": "is taken", "/far" * 20: "is too long for a tool"}.items():
        shop.paths[path] = {"get": shop.list}
        outcome = shop.save().run()
        assert outcome.status == 2
        assert f"{problem}; add `GET {path}: {{id: " in outcome.messages
        del shop.paths[path]


def test_a_new_host_goes_in_front_of_a_name_that_another_has(shop: Shop, tree: Tree) -> None:
    shop.entries["GET /shops"] |= {"id": "shops.get", "formerly": "shops.list"}
    shop.save().regen()
    ours = yaml.safe_load((tree.spec / "bindings.yml").read_text())
    place = {"url": "https://mall.{domain}", "variable": "E2B_MALL_URL"}
    ours["hosts"]["mall"] = {"kind": "api", "files": {"mall.yml": "mall"}} | place
    tree.write("bindings.yml", ours)
    tree.write("mall.yml", shop.document())
    assert [row[0] for row in tree.settle().rows("Hosts", "Operations")] == [
        "mall",
        "mallShops.get",
        "shops.postByShopIdOrders",
    ]
    tree.compile_bindings()


def test_a_name_that_a_handwritten_header_has_is_asked_for(shop: Shop, tree: Tree) -> None:
    write_header(tree, "void e2b_stores_get(void);")
    shop.paths["/stores"] = {"get": shop.list}
    assert "e2b_stores_get is already taken by a handwritten header" in shop.save().run().messages


def test_an_entry_that_matches_nothing_draws_a_warning(shop: Shop) -> None:
    shop.entries["GET /shops"] |= {"fields": {"gone": {"secret": True}}, "paging": {"offset": "n"}}
    shop.field_entries["Shop.gone"] = {"secret": True}
    warnings = [line.split(": ", 2)[2] for line in shop.save().settle().messages.splitlines()]
    assert warnings == [
        "fields.api.Shop.gone: matches nothing",
        "operations.api.GET /shops.fields.gone: matches nothing",
        "paths./shops.get: it lacks what bindings.yml pages it by",
    ]
