/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/builds.h>

#include "../tables.h"

/* builds.get */

static const e2b__field e2b__builds_get_request_fields[] = {
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_builds_get_request, build_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__builds_get_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_builds_get_request),
    .fields = e2b__builds_get_request_fields,
    .count = 1,
};

static const e2b__field e2b__builds_get_result_fields[] = {
    {.name = "body", .schema = &e2b__api_build_info_schema,
     .offset = offsetof(e2b_builds_get_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__builds_get_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_builds_get_result),
    .fields = e2b__builds_get_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_builds_get_parameters[] = {
    {.name = "buildID", .field = &e2b__builds_get_request_fields[0], .location = E2B__IN_PATH,
     .reserved = (const char *const[]){"statuses", NULL}},
};

static void e2b_builds_get_notify(e2b__any_callback done, void *context, void *result,
                                  const e2b_error *error) {
    ((e2b_builds_get_done *)done)(context, result, error);
}

const e2b__operation e2b__builds_get_operation = {
    .id = "builds.get",
    .method = "GET",
    .path = "/unstable/builds/{buildID}",
    .host = &e2b__api_host,
    .request = &e2b__builds_get_request_schema,
    .result = &e2b__builds_get_result_schema,
    .parameters = e2b_builds_get_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_build_info_schema,
    .receives.offset = offsetof(e2b_builds_get_result, body),
    .notify = e2b_builds_get_notify,
};

e2b_status e2b_builds_get(e2b_client *client, const e2b_builds_get_request *request,
                          e2b_builds_get_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__builds_get_operation, request, result, error);
}

e2b_status e2b_builds_get_async(e2b_client *client, const e2b_builds_get_request *request,
                                e2b_builds_get_done *done, void *context, e2b_call **call,
                                e2b_error *error) {
    return e2b__invoke_async(client, &e2b__builds_get_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* builds.list */

static const e2b__field e2b__builds_list_request_fields[] = {
    {.name = "build_id_or_template", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_builds_list_request, build_id_or_template)},
    {.name = "statuses", .schema = &e2b__api_build_status_list_schema,
     .offset = offsetof(e2b_builds_list_request, statuses)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_builds_list_request, limit.value),
     .has_offset = offsetof(e2b_builds_list_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "cursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_builds_list_request, cursor)},
};

static const e2b__schema e2b__builds_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_builds_list_request),
    .fields = e2b__builds_list_request_fields,
    .count = 4,
};

static const e2b__field e2b__builds_list_result_fields[] = {
    {.name = "body", .schema = &e2b__api_builds_list_response_schema,
     .offset = offsetof(e2b_builds_list_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__builds_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_builds_list_result),
    .fields = e2b__builds_list_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_builds_list_parameters[] = {
    {.name = "build_id_or_template", .field = &e2b__builds_list_request_fields[0],
     .location = E2B__IN_QUERY},
    {.name = "statuses", .field = &e2b__builds_list_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__builds_list_request_fields[2], .location = E2B__IN_QUERY},
    {.name = "cursor", .field = &e2b__builds_list_request_fields[3], .location = E2B__IN_QUERY},
};

static void e2b_builds_list_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_builds_list_done *)done)(context, result, error);
}

const e2b__operation e2b__builds_list_operation = {
    .id = "builds.list",
    .method = "GET",
    .path = "/unstable/builds",
    .host = &e2b__api_host,
    .request = &e2b__builds_list_request_schema,
    .result = &e2b__builds_list_result_schema,
    .parameters = e2b_builds_list_parameters,
    .parameter_count = 4,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_builds_list_response_schema,
    .receives.offset = offsetof(e2b_builds_list_result, body),
    .paging.position = &e2b__builds_list_request_fields[3],
    .paging.next_offset = offsetof(e2b_builds_list_result, body.next_cursor),
    .notify = e2b_builds_list_notify,
};

e2b_status e2b_builds_list(e2b_client *client, const e2b_builds_list_request *request,
                           e2b_builds_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__builds_list_operation, request, result, error);
}

e2b_status e2b_builds_list_async(e2b_client *client, const e2b_builds_list_request *request,
                                 e2b_builds_list_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__builds_list_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

e2b_status e2b_builds_list_next_page(e2b_client *client, const e2b_builds_list_request *request,
                                     e2b_builds_list_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__builds_list_operation, request, page, error);
}

/* builds.listStatuses */

static const e2b__field e2b__builds_list_statuses_request_fields[] = {
    {.name = "build_ids", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_builds_list_statuses_request, build_ids), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.max_length = E2B_SOME(100)}},
};

static const e2b__schema e2b__builds_list_statuses_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_builds_list_statuses_request),
    .fields = e2b__builds_list_statuses_request_fields,
    .count = 1,
};

static const e2b__field e2b__builds_list_statuses_result_fields[] = {
    {.name = "body", .schema = &e2b__api_builds_statuses_response_schema,
     .offset = offsetof(e2b_builds_list_statuses_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__builds_list_statuses_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_builds_list_statuses_result),
    .fields = e2b__builds_list_statuses_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_builds_list_statuses_parameters[] = {
    {.name = "build_ids", .field = &e2b__builds_list_statuses_request_fields[0],
     .location = E2B__IN_QUERY},
};

static void e2b_builds_list_statuses_notify(e2b__any_callback done, void *context, void *result,
                                            const e2b_error *error) {
    ((e2b_builds_list_statuses_done *)done)(context, result, error);
}

const e2b__operation e2b__builds_list_statuses_operation = {
    .id = "builds.listStatuses",
    .method = "GET",
    .path = "/unstable/builds/statuses",
    .host = &e2b__api_host,
    .request = &e2b__builds_list_statuses_request_schema,
    .result = &e2b__builds_list_statuses_result_schema,
    .parameters = e2b_builds_list_statuses_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_builds_statuses_response_schema,
    .receives.offset = offsetof(e2b_builds_list_statuses_result, body),
    .notify = e2b_builds_list_statuses_notify,
};

e2b_status e2b_builds_list_statuses(e2b_client *client,
                                    const e2b_builds_list_statuses_request *request,
                                    e2b_builds_list_statuses_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__builds_list_statuses_operation, request, result, error);
}

e2b_status e2b_builds_list_statuses_async(e2b_client *client,
                                          const e2b_builds_list_statuses_request *request,
                                          e2b_builds_list_statuses_done *done, void *context,
                                          e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__builds_list_statuses_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
