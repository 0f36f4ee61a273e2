/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/api.h>

#include "../tables.h"

/* api.health */

static const e2b__schema e2b__api_health_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_health_request),
};

static const e2b__field e2b__api_health_result_fields[] = {
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_health_result, body)},
};

static const e2b__schema e2b__api_health_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_health_result),
    .fields = e2b__api_health_result_fields,
    .count = 1,
};

static void e2b_api_health_notify(e2b__any_callback done, void *context, void *result,
                                  const e2b_error *error) {
    ((e2b_api_health_done *)done)(context, result, error);
}

const e2b__operation e2b__api_health_operation = {
    .id = "api.health",
    .method = "GET",
    .path = "/health",
    .host = &e2b__api_host,
    .request = &e2b__api_health_request_schema,
    .result = &e2b__api_health_result_schema,
    .flags = E2B__OPERATION_RESENDABLE | E2B__OPERATION_ANONYMOUS,
    .receives.format = E2B__FORMAT_TEXT,
    .receives.schema = &e2b__string_schema,
    .receives.offset = offsetof(e2b_api_health_result, body),
    .notify = e2b_api_health_notify,
};

e2b_status e2b_api_health(e2b_client *client, const e2b_api_health_request *request,
                          e2b_api_health_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__api_health_operation, request, result, error);
}

e2b_status e2b_api_health_async(e2b_client *client, const e2b_api_health_request *request,
                                e2b_api_health_done *done, void *context, e2b_call **call,
                                e2b_error *error) {
    return e2b__invoke_async(client, &e2b__api_health_operation, request, (e2b__any_callback)done,
                             context, call, error);
}
