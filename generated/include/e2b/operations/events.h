/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_EVENTS_H
#define E2B_OPERATIONS_EVENTS_H

#include <e2b/call.h>
#include <e2b/types/api.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* events.list: GET /events/sandboxes */

typedef struct e2b_events_list_request {
    e2b_call_options options;
    /* Events to skip. For the next page, pass the number received so far. Default: 0. At least
     * 0. */
    e2b_optional_int32 offset;
    /* Most events on one page. Default: 10. From 1 to 100. */
    e2b_optional_int32 limit;
    /* True puts the oldest first, false the newest. Default: false. */
    e2b_optional_bool order_asc;
    /* Keep only these kinds of event. Each is "sandbox.lifecycle." followed by created, killed,
     * paused, resumed, updated or checkpointed. */
    e2b_string_list types;
} e2b_events_list_request;

typedef struct e2b_events_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_event_list body;
} e2b_events_list_result;

typedef void e2b_events_list_done(void *context, e2b_events_list_result *result,
                                  const e2b_error *error);

/* Lists what has happened to the team's sandboxes: created, paused, resumed, updated,
 * checkpointed and killed. It gives the newest 10 unless told otherwise; raise offset for more.
 * For one sandbox, use e2b_events_list_by_sandbox. */
E2B_API e2b_status e2b_events_list(e2b_client *client, const e2b_events_list_request *request,
                                   e2b_events_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_events_list_async(e2b_client *client, const e2b_events_list_request *request,
                                         e2b_events_list_done *done, void *context, e2b_call **call,
                                         e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_events_list_next_page(e2b_client *client,
                                             const e2b_events_list_request *request,
                                             e2b_events_list_result **page, e2b_error *error);

/* events.listBySandbox: GET /events/sandboxes/{sandboxID} */

typedef struct e2b_events_list_by_sandbox_request {
    e2b_call_options options;
    /* Required. The sandbox's id, as given when it was created or listed. */
    const char *sandbox_id;
    /* Events to skip. For the next page, pass the number received so far. Default: 0. At least
     * 0. */
    e2b_optional_int32 offset;
    /* Most events on one page. Default: 10. From 1 to 100. */
    e2b_optional_int32 limit;
    /* True puts the oldest first, false the newest. Default: false. */
    e2b_optional_bool order_asc;
    /* Keep only these kinds of event. Each is "sandbox.lifecycle." followed by created, killed,
     * paused, resumed, updated or checkpointed. */
    e2b_string_list types;
} e2b_events_list_by_sandbox_request;

typedef struct e2b_events_list_by_sandbox_result {
    /* The HTTP status. */
    int32_t status;
    e2b_api_sandbox_event_list body;
} e2b_events_list_by_sandbox_result;

typedef void e2b_events_list_by_sandbox_done(void *context,
                                             e2b_events_list_by_sandbox_result *result,
                                             const e2b_error *error);

/* Lists what has happened to one sandbox, which is how to learn when it was paused or killed. It
 * gives the newest 10 unless told otherwise; raise offset for more. */
E2B_API e2b_status e2b_events_list_by_sandbox(e2b_client *client,
                                              const e2b_events_list_by_sandbox_request *request,
                                              e2b_events_list_by_sandbox_result **result,
                                              e2b_error *error);
E2B_API e2b_status e2b_events_list_by_sandbox_async(e2b_client *client,
    const e2b_events_list_by_sandbox_request *request, e2b_events_list_by_sandbox_done *done,
    void *context, e2b_call **call, e2b_error *error);
/* Frees `*page` and stores the one after it. Begin with NULL, which is also the end. */
E2B_API e2b_status e2b_events_list_by_sandbox_next_page(e2b_client *client,
    const e2b_events_list_by_sandbox_request *request, e2b_events_list_by_sandbox_result **page,
    e2b_error *error);

E2B_END_DECLS

#endif
