"""A small interface for tests to change, and a program that is written against it."""

from tests.codegen.trees import Json, Tree, bindings

PROGRAM = """
#include <e2b/bindings.h>

_Static_assert(E2B_API_STATE_OPEN == 1 && E2B_API_STATE_SHUT == 2, "the numbers have moved");

bool use(e2b_client *client);
bool use(e2b_client *client) {
    e2b_api_order_params order = {.item = "tea", .count = E2B_SOME(2), .note_is_null = true};
    e2b_shops_order_request request = {.shop_id = "a", .rush = E2B_SOME(true), .body = order};
    e2b_shops_order_result *result;
    e2b_shops_order(client, &request, &result, NULL);
    e2b_shops_list_result *list;
    e2b_shops_list(client, &(e2b_shops_list_request){0}, &list, NULL);
    const e2b_api_shop *shop = &result->body;
    const e2b_api_shop_list *shops = &list->body;
    e2b_api_shop_size size = E2B_API_SHOP_SIZE_SMALL;
    char *json;
    e2b_api_shop_to_json(shops->items, &json, NULL);
    return shop->state == E2B_API_STATE_SHUT && shop->has_door && shop->owner_is_null && size;
}
"""


def ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


class Shop:
    """Change its members, then `save` it."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.shop: Json = {
            "state": ref("State"),
            "size": {"enum": ["small", "large"]},
            "door": {"type": "string"},
            "owner": {"type": "string", "nullable": True},
        }
        self.order: Json = {
            "item": {"type": "string"},
            "count": {"type": "integer"},
            "note": {"type": "string", "nullable": True},
            "state": ref("State"),
        }
        self.schemas: Json = {
            "Shop": {"properties": self.shop},
            "Order": {"properties": self.order},
            "State": {"enum": ["open", "shut"]},
        }
        self.list: Json = {"responses": {"200": content({"type": "array", "items": ref("Shop")})}}
        self.place_order: Json = {
            "parameters": [
                {"name": "shopID", "in": "path", "schema": {"type": "string"}},
                {"name": "rush", "in": "query", "schema": {"type": "boolean"}},
            ],
            "requestBody": content(ref("Order")),
            "responses": {"200": content(ref("Shop"))},
        }
        self.paths: Json = {
            "/shops": {"get": self.list},
            "/shops/{shopID}/orders": {"post": self.place_order},
        }
        self.entries: Json = {
            "GET /shops": {"id": "shops.list", "risk": "read"},
            "POST /shops/{shopID}/orders": {"id": "shops.order", "risk": "write"},
        }
        self.schemes: Json = {}
        self.host: Json = {}
        self.schema_entries: Json = {}
        self.field_entries: Json = {"Shop.door": {"secret": True}}

    def document(self) -> Json:
        components = {"schemas": self.schemas, "securitySchemes": self.schemes}
        return {"openapi": "3.0.0", "paths": self.paths, "components": components}

    def rename_schema(self, old: str, new: str) -> None:
        self.schemas[new] = self.schemas.pop(old)
        waiting: list[object] = [self.paths, self.schemas]
        while waiting:
            node = waiting.pop()
            if isinstance(node, dict):
                node.update(ref(new) if node == ref(old) else {})
                waiting += node.values()

    def save(self) -> Tree:
        sections = {
            "operations": {"api": self.entries},
            "schemas": {"api": self.schema_entries},
            "fields": {"api": self.field_entries},
        }
        ours = bindings(**sections)
        ours["hosts"]["api"] |= self.host
        self.tree.write("bindings.yml", ours)
        self.tree.write("openapi.yml", self.document())
        return self.tree
