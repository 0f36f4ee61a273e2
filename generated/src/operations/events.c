/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/events.h>

#include "../tables.h"

/* events.list */

static const e2b__field e2b__events_list_request_fields[] = {
    {.name = "offset", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_events_list_request, offset.value),
     .has_offset = offsetof(e2b_events_list_request, offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_events_list_request, limit.value),
     .has_offset = offsetof(e2b_events_list_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "orderAsc", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_events_list_request, order_asc.value),
     .has_offset = offsetof(e2b_events_list_request, order_asc.present)},
    {.name = "types", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_events_list_request, types)},
};

static const e2b__schema e2b__events_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_events_list_request),
    .fields = e2b__events_list_request_fields,
    .count = 4,
};

static const e2b__field e2b__events_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_sandbox_event_list_schema,
     .offset = offsetof(e2b_events_list_result, body)},
};

static const e2b__schema e2b__events_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_events_list_result),
    .fields = e2b__events_list_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_events_list_parameters[] = {
    {.name = "offset", .field = &e2b__events_list_request_fields[0], .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__events_list_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "orderAsc", .field = &e2b__events_list_request_fields[2], .location = E2B__IN_QUERY},
    {.name = "types", .field = &e2b__events_list_request_fields[3], .location = E2B__IN_QUERY,
     .encoding = E2B__ENCODING_EXPLODED},
};

static void e2b_events_list_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_events_list_done *)done)(context, result, error);
}

const e2b__operation e2b__events_list_operation = {
    .id = "events.list",
    .method = "GET",
    .path = "/events/sandboxes",
    .host = &e2b__api_host,
    .request = &e2b__events_list_request_schema,
    .result = &e2b__events_list_result_schema,
    .parameters = e2b_events_list_parameters,
    .parameter_count = 4,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_event_list_schema,
    .receives.offset = offsetof(e2b_events_list_result, body),
    .paging.position = &e2b__events_list_request_fields[0],
    .paging.next_offset = offsetof(e2b_events_list_result, body),
    .notify = e2b_events_list_notify,
};

e2b_status e2b_events_list(e2b_client *client, const e2b_events_list_request *request,
                           e2b_events_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__events_list_operation, request, result, error);
}

e2b_status e2b_events_list_async(e2b_client *client, const e2b_events_list_request *request,
                                 e2b_events_list_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__events_list_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

e2b_status e2b_events_list_next_page(e2b_client *client, const e2b_events_list_request *request,
                                     e2b_events_list_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__events_list_operation, request, page, error);
}

/* events.listBySandbox */

static const e2b__field e2b__events_list_by_sandbox_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_events_list_by_sandbox_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "offset", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_events_list_by_sandbox_request, offset.value),
     .has_offset = offsetof(e2b_events_list_by_sandbox_request, offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_events_list_by_sandbox_request, limit.value),
     .has_offset = offsetof(e2b_events_list_by_sandbox_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "orderAsc", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_events_list_by_sandbox_request, order_asc.value),
     .has_offset = offsetof(e2b_events_list_by_sandbox_request, order_asc.present)},
    {.name = "types", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_events_list_by_sandbox_request, types)},
};

static const e2b__schema e2b__events_list_by_sandbox_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_events_list_by_sandbox_request),
    .fields = e2b__events_list_by_sandbox_request_fields,
    .count = 5,
};

static const e2b__field e2b__events_list_by_sandbox_result_fields[] = {
    {.name = "items", .schema = &e2b__api_sandbox_event_list_schema,
     .offset = offsetof(e2b_events_list_by_sandbox_result, body)},
};

static const e2b__schema e2b__events_list_by_sandbox_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_events_list_by_sandbox_result),
    .fields = e2b__events_list_by_sandbox_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_events_list_by_sandbox_parameters[] = {
    {.name = "sandboxID", .field = &e2b__events_list_by_sandbox_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "offset", .field = &e2b__events_list_by_sandbox_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__events_list_by_sandbox_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "orderAsc", .field = &e2b__events_list_by_sandbox_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "types", .field = &e2b__events_list_by_sandbox_request_fields[4],
     .location = E2B__IN_QUERY, .encoding = E2B__ENCODING_EXPLODED},
};

static void e2b_events_list_by_sandbox_notify(e2b__any_callback done, void *context, void *result,
                                              const e2b_error *error) {
    ((e2b_events_list_by_sandbox_done *)done)(context, result, error);
}

const e2b__operation e2b__events_list_by_sandbox_operation = {
    .id = "events.listBySandbox",
    .method = "GET",
    .path = "/events/sandboxes/{sandboxID}",
    .host = &e2b__api_host,
    .request = &e2b__events_list_by_sandbox_request_schema,
    .result = &e2b__events_list_by_sandbox_result_schema,
    .parameters = e2b_events_list_by_sandbox_parameters,
    .parameter_count = 5,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_event_list_schema,
    .receives.offset = offsetof(e2b_events_list_by_sandbox_result, body),
    .paging.position = &e2b__events_list_by_sandbox_request_fields[1],
    .paging.next_offset = offsetof(e2b_events_list_by_sandbox_result, body),
    .notify = e2b_events_list_by_sandbox_notify,
};

e2b_status e2b_events_list_by_sandbox(e2b_client *client,
                                      const e2b_events_list_by_sandbox_request *request,
                                      e2b_events_list_by_sandbox_result **result,
                                      e2b_error *error) {
    return e2b__invoke(client, &e2b__events_list_by_sandbox_operation, request, result, error);
}

e2b_status e2b_events_list_by_sandbox_async(e2b_client *client,
                                            const e2b_events_list_by_sandbox_request *request,
                                            e2b_events_list_by_sandbox_done *done, void *context,
                                            e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__events_list_by_sandbox_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_events_list_by_sandbox_next_page(e2b_client *client,
                                                const e2b_events_list_by_sandbox_request *request,
                                                e2b_events_list_by_sandbox_result **page,
                                                e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__events_list_by_sandbox_operation, request, page,
                                 error);
}
