/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_API_H
#define E2B_OPERATIONS_API_H

#include <e2b/call.h>
#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* api.health: GET /health */

typedef struct e2b_api_health_request {
    e2b_call_options options;
} e2b_api_health_request;

typedef struct e2b_api_health_result {
    /* The HTTP status. */
    int32_t status;
    const char *body;
} e2b_api_health_result;

typedef void e2b_api_health_done(void *context, e2b_api_health_result *result,
                                 const e2b_error *error);

/* Checks that E2B's API is reachable. It takes no key, so success says nothing about whether
 * yours is valid. */
E2B_API e2b_status e2b_api_health(e2b_client *client, const e2b_api_health_request *request,
                                  e2b_api_health_result **result, e2b_error *error);
E2B_API e2b_status e2b_api_health_async(e2b_client *client, const e2b_api_health_request *request,
                                        e2b_api_health_done *done, void *context, e2b_call **call,
                                        e2b_error *error);

E2B_END_DECLS

#endif
