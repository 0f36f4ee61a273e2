/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_WEBHOOKS_H
#define E2B_OPERATIONS_WEBHOOKS_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* webhooks.create: POST /events/webhooks */

typedef struct e2b_webhooks_create_request {
    e2b_call_options options;
    e2b_api_webhook_create_params body;
} e2b_webhooks_create_request;

typedef struct e2b_webhooks_create_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_webhook_creation body;
} e2b_webhooks_create_result;

typedef void e2b_webhooks_create_done(void *context, e2b_webhooks_create_result *result,
                                      const e2b_error *error);

/* Makes E2B post the chosen kinds of event, for all the team's sandboxes, to an outside URL from
 * now on. Deliveries are signed with signature_secret, which cannot be read back. Check that
 * they arrive with e2b_webhooks_list_deliveries. */
E2B_API e2b_status e2b_webhooks_create(e2b_client *client,
                                       const e2b_webhooks_create_request *request,
                                       e2b_webhooks_create_result **result, e2b_error *error);
E2B_API e2b_status e2b_webhooks_create_async(e2b_client *client,
                                             const e2b_webhooks_create_request *request,
                                             e2b_webhooks_create_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* webhooks.delete: DELETE /events/webhooks/{webhookID} */

typedef struct e2b_webhooks_delete_request {
    e2b_call_options options;
    /* Required. The webhook's UUID, as given when it was created or listed. */
    const char *webhook_id;
} e2b_webhooks_delete_request;

typedef struct e2b_webhooks_delete_result {
    /* The HTTP status. */
    int32_t status;
} e2b_webhooks_delete_result;

typedef void e2b_webhooks_delete_done(void *context, e2b_webhooks_delete_result *result,
                                      const e2b_error *error);

/* Deletes a webhook for good. To stop deliveries only for a while, disable it with
 * e2b_webhooks_update. */
E2B_API e2b_status e2b_webhooks_delete(e2b_client *client,
                                       const e2b_webhooks_delete_request *request,
                                       e2b_webhooks_delete_result **result, e2b_error *error);
E2B_API e2b_status e2b_webhooks_delete_async(e2b_client *client,
                                             const e2b_webhooks_delete_request *request,
                                             e2b_webhooks_delete_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* webhooks.get: GET /events/webhooks/{webhookID} */

typedef struct e2b_webhooks_get_request {
    e2b_call_options options;
    /* Required. The webhook's UUID, as given when it was created or listed. */
    const char *webhook_id;
} e2b_webhooks_get_request;

typedef struct e2b_webhooks_get_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_webhook_detail body;
} e2b_webhooks_get_result;

typedef void e2b_webhooks_get_done(void *context, e2b_webhooks_get_result *result,
                                   const e2b_error *error);

/* Returns one webhook's settings, without its signing key. For how it is faring, use
 * e2b_webhooks_get_stats. */
E2B_API e2b_status e2b_webhooks_get(e2b_client *client, const e2b_webhooks_get_request *request,
                                    e2b_webhooks_get_result **result, e2b_error *error);
E2B_API e2b_status e2b_webhooks_get_async(e2b_client *client,
                                          const e2b_webhooks_get_request *request,
                                          e2b_webhooks_get_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

/* webhooks.getStats: GET /events/webhooks/{webhookID}/stats */

typedef struct e2b_webhooks_get_stats_request {
    e2b_call_options options;
    /* Required. The webhook's UUID, as given when it was created or listed. */
    const char *webhook_id;
    /* RFC 3339 time to count from. Left out, it is a day before now. */
    e2b_optional_time start;
    /* RFC 3339 time to stop just short of. Left out, it is now. */
    e2b_optional_time end;
} e2b_webhooks_get_stats_request;

typedef struct e2b_webhooks_get_stats_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_webhook_delivery_stats body;
} e2b_webhooks_get_stats_result;

typedef void e2b_webhooks_get_stats_done(void *context, e2b_webhooks_get_stats_result *result,
                                         const e2b_error *error);

/* Returns how many deliveries a webhook tried, how many failed and how many milliseconds they
 * took, over the past day unless a period is given. For single attempts, use
 * e2b_webhooks_list_deliveries. */
E2B_API e2b_status e2b_webhooks_get_stats(e2b_client *client,
                                          const e2b_webhooks_get_stats_request *request,
                                          e2b_webhooks_get_stats_result **result, e2b_error *error);
E2B_API e2b_status e2b_webhooks_get_stats_async(e2b_client *client,
                                                const e2b_webhooks_get_stats_request *request,
                                                e2b_webhooks_get_stats_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* webhooks.list: GET /events/webhooks */

typedef struct e2b_webhooks_list_request {
    e2b_call_options options;
} e2b_webhooks_list_request;

typedef struct e2b_webhooks_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_webhook_detail_list body;
} e2b_webhooks_list_result;

typedef void e2b_webhooks_list_done(void *context, e2b_webhooks_list_result *result,
                                    const e2b_error *error);

/* Lists all the team's webhooks with their URLs, kinds of event and whether they are enabled. */
E2B_API e2b_status e2b_webhooks_list(e2b_client *client, const e2b_webhooks_list_request *request,
                                     e2b_webhooks_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_webhooks_list_async(e2b_client *client,
                                           const e2b_webhooks_list_request *request,
                                           e2b_webhooks_list_done *done, void *context,
                                           e2b_call **call, e2b_error *error);

/* webhooks.listDeliveries: GET /events/webhooks/{webhookID}/deliveries */

typedef struct e2b_webhooks_list_deliveries_request {
    e2b_call_options options;
    /* Required. The webhook's UUID, as given when it was created or listed. */
    const char *webhook_id;
    /* The previous page's next_cursor, unchanged. Leave it out for the first page. */
    const char *cursor;
    /* Most items on one page. Default: 25. From 1 to 100. */
    e2b_optional_int32 limit;
    /* True puts the oldest first, false the newest. Default: false. */
    e2b_optional_bool order_asc;
    /* Leave out attempts before this RFC 3339 time. */
    e2b_optional_time start;
    /* Leave out attempts from this RFC 3339 time on. */
    e2b_optional_time end;
    /* Keep only attempts with these outcomes. */
    e2b_webhooks_list_deliveries_delivery_status_item_list delivery_status;
    /* Keep only these kinds of event, such as sandbox.lifecycle.killed. */
    e2b_string_list event_type;
} e2b_webhooks_list_deliveries_request;

typedef struct e2b_webhooks_list_deliveries_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_webhook_deliveries_list_payload body;
} e2b_webhooks_list_deliveries_result;

typedef void e2b_webhooks_list_deliveries_done(void *context,
                                               e2b_webhooks_list_deliveries_result *result,
                                               const e2b_error *error);

/* Lists a webhook's delivery attempts, grouped by event, with each request, reply and error, a
 * page at a time. Filter on the status failed to learn why events are not arriving. */
E2B_API e2b_status e2b_webhooks_list_deliveries(e2b_client *client,
                                                const e2b_webhooks_list_deliveries_request *request,
                                                e2b_webhooks_list_deliveries_result **result,
                                                e2b_error *error);
E2B_API e2b_status e2b_webhooks_list_deliveries_async(e2b_client *client,
    const e2b_webhooks_list_deliveries_request *request, e2b_webhooks_list_deliveries_done *done,
    void *context, e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_webhooks_list_deliveries_next_page(e2b_client *client,
    const e2b_webhooks_list_deliveries_request *request, e2b_webhooks_list_deliveries_result **page,
    e2b_error *error);

/* webhooks.update: PATCH /events/webhooks/{webhookID} */

typedef struct e2b_webhooks_update_request {
    e2b_call_options options;
    /* Required. The webhook's UUID, as given when it was created or listed. */
    const char *webhook_id;
    e2b_api_webhook_configuration_params body;
} e2b_webhooks_update_request;

typedef struct e2b_webhooks_update_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_webhook_detail body;
} e2b_webhooks_update_result;

typedef void e2b_webhooks_update_done(void *context, e2b_webhooks_update_result *result,
                                      const e2b_error *error);

/* Changes the given settings of a webhook and leaves the rest. A new url sends the team's events
 * to that address from now on. Set enabled to false to suspend it. */
E2B_API e2b_status e2b_webhooks_update(e2b_client *client,
                                       const e2b_webhooks_update_request *request,
                                       e2b_webhooks_update_result **result, e2b_error *error);
E2B_API e2b_status e2b_webhooks_update_async(e2b_client *client,
                                             const e2b_webhooks_update_request *request,
                                             e2b_webhooks_update_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
