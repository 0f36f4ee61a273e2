"""Whatever a spec has or had and is not taken is in the report, with its reason."""

from pathlib import Path

from tests.codegen.shop import Shop
from tests.codegen.trees import Tree

KEY = {"type": "apiKey", "in": "header", "name": "X-API-Key"}
SCHEMES = {
    "Key": KEY,
    "Team": KEY | {"name": "X-Team-ID"},
    "Login": {"type": "http", "scheme": "bearer"},
    "Cookie": KEY | {"in": "cookie"},
}


def secured(shop: Shop, *options: list[str]) -> Tree:
    shop.schemes = {name: dict(each) for name, each in SCHEMES.items()}
    shop.list["security"] = [{name: [] for name in option} for option in options]
    return shop.save()


def test_skipped_operations_and_schemes(shop: Shop) -> None:
    shop.host["skip"] = {"GET /old": "It is going away"}
    for path, extra in {
        "/nodes": {"tags": ["admin"]},
        "/init": {"x-internal": True},
        "/keys": {"security": [{"Login": [], "Team": []}, {"Key": [], "Cookie": []}]},
        "/old": {},
    }.items():
        shop.paths[path] = {"get": shop.list | extra}
    closed = "It needs Login with Team or Key with Cookie, which bindings.yml does not give to api"
    assert secured(shop, ["Key"]).settle().notes("Left out") == {
        "It is marked x-internal": ["api GET /init"],
        "It is tagged admin": ["api GET /nodes"],
        closed: ["api GET /keys"],
        "No operation that we bind needs this security scheme": [
            "openapi.yml Team",
            "openapi.yml Login",
        ],
        "This security scheme is not one of a header, and so cannot be sent": [
            "openapi.yml Cookie"
        ],
        "bindings.yml skips it: It is going away": ["api GET /old"],
    }


def test_an_operation_that_closes_to_us_says_why_it_goes(shop: Shop, tree: Tree) -> None:
    why = "It needs Login, which bindings.yml does not give to api"
    assert secured(shop, ["Login"]).run().changes[0][1:3] == ("removed", f"GET /shops. {why}")
    assert tree.settle("--keep-removed").changes[0][2].endswith(f"and kept. {why}")


def test_a_second_header_is_named_and_stops_an_update(shop: Shop, tree: Tree) -> None:
    secured(shop, ["Key"]).regen()
    outcome = secured(shop, ["Key", "Team"]).run("--keep-removed")
    detail = "now needs the header X-Team-ID, from E2B_TEAM_ID"
    assert outcome.status == 3
    assert outcome.changes == [("shops.list", "changed", detail, "breaks C and tool callers")]
    tree.settle("--accept-breaks")
    assert tree.soname() == "1"


def test_a_header_that_can_be_done_without_is_not_needed(shop: Shop) -> None:
    secured(shop, ["Key"]).regen()
    assert secured(shop, ["Key", "Team"], ["Login"], ["Key"]).settle().changes == []


def test_a_renamed_key_header_is_followed(shop: Shop) -> None:
    shop.host["credential"] = "Key"
    secured(shop, ["Key"]).regen()
    shop.schemes["Key"]["name"] = "E2B-Key"
    detail = "header: was the usual, now E2B-Key"
    assert shop.save().settle().changes == [("api", "changed", detail, "safe")]


def test_a_spec_cannot_choose_to_be_sent_one_of_our_own_variables(shop: Shop) -> None:
    secured(shop, ["Key", "Team"])
    shop.schemes["Team"]["name"] = "E2B-Api-Key"
    outcome = shop.save().run("--accept-breaks")
    assert outcome.status == 2
    assert "E2B_API_KEY is taken; name its variable under hosts.api.schemes" in outcome.messages


def test_files_that_no_host_has(shop: Shop, tree: Tree, tmp_path: Path) -> None:
    theirs = Tree(tmp_path / "e2b")
    theirs.write("openapi.yml", shop.document())
    theirs.write("events/api.json", '{"openapi": "3.1.0"}')
    theirs.write("events/events.proto", "")
    theirs.write("lint.yml", "rules: {openapi: strict}")
    assert tree.regen("--from", theirs.root).notes("Left out") == {
        "No host in bindings.yml has this file": [
            "spec/events/api.json",
            "spec/events/events.proto",
        ]
    }


def test_a_description_is_kept_or_its_loss_is_reported(shop: Shop, tree: Tree) -> None:
    del shop.entries["GET /shops"]
    described = [shop.list, shop.order["item"], shop.place_order["parameters"][1]]
    for each in (*described, shop.schemas["Shop"], shop.order["count"]):
        each["description"] = "Ours."
    shop.save().regen("--accept-breaks")
    before = tree.files("generated")
    for each in (*described, shop.schemas["Shop"]):
        del each["description"]
    shop.save().settle()
    assert tree.files("generated") == before

    shop.order["count"]["description"] = "Theirs."
    shop.field_entries["Order.note"] = {"description": "Anything."}
    kept = "The spec has no description of this, so the one that we had is kept"
    assert shop.save().regen().notes("Descriptions") == {
        "The description that we had gives way to another": ["Order.count"],
        kept: ["Order.item", "Shop", "shops.list", "shops.order.rush"],
        "This tool argument has no description. bindings.yml can give it one": [
            "shops_order shopID",
            "shops_order state",
        ],
    }
