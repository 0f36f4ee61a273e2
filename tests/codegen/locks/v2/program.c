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

e2b_bills_get_request bills;
e2b_queue_join_request join = {.body = {.span = E2B_SOME({.seconds = 1}), .firm = E2B_SOME(true)}};
