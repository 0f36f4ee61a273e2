/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/templates.h>

#include "../tables.h"

/* templates.create */

static const e2b__field e2b__templates_create_request_fields[] = {
    {.name = "idempotencyKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_create_request, idempotency_key), .flags = E2B__FIELD_NO_TOOL,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(255), .pattern = "^[a-z0-9-]+$"}},
    {.name = "body", .schema = &e2b__api_template_build_request_v3_params_schema,
     .offset = offsetof(e2b_templates_create_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_create_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_create_request),
    .fields = e2b__templates_create_request_fields,
    .count = 2,
};

static const e2b__field e2b__templates_create_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_request_response_v3_schema,
     .offset = offsetof(e2b_templates_create_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_create_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_create_result),
    .fields = e2b__templates_create_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_create_parameters[] = {
    {.name = "Idempotency-Key", .field = &e2b__templates_create_request_fields[0],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_IDEMPOTENCY_KEY},
};

static void e2b_templates_create_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_templates_create_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_create_operation = {
    .id = "templates.create",
    .method = "POST",
    .path = "/v3/templates",
    .host = &e2b__api_host,
    .request = &e2b__templates_create_request_schema,
    .result = &e2b__templates_create_result_schema,
    .parameters = e2b_templates_create_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_template_build_request_v3_params_schema,
    .sends.offset = offsetof(e2b_templates_create_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_request_response_v3_schema,
    .receives.offset = offsetof(e2b_templates_create_result, body),
    .notify = e2b_templates_create_notify,
};

e2b_status e2b_templates_create(e2b_client *client, const e2b_templates_create_request *request,
                                e2b_templates_create_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_create_operation, request, result, error);
}

e2b_status e2b_templates_create_async(e2b_client *client,
                                      const e2b_templates_create_request *request,
                                      e2b_templates_create_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_create_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.delete */

static const e2b__field e2b__templates_delete_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_delete_request, template_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__templates_delete_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_delete_request),
    .fields = e2b__templates_delete_request_fields,
    .count = 1,
};

static const e2b__schema e2b__templates_delete_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_delete_result),
};

static const e2b__parameter e2b_templates_delete_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_delete_request_fields[0],
     .location = E2B__IN_PATH, .reserved = (const char *const[]){"tags", NULL}},
};

static void e2b_templates_delete_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_templates_delete_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_delete_operation = {
    .id = "templates.delete",
    .method = "DELETE",
    .path = "/templates/{templateID}",
    .host = &e2b__api_host,
    .request = &e2b__templates_delete_request_schema,
    .result = &e2b__templates_delete_result_schema,
    .parameters = e2b_templates_delete_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .notify = e2b_templates_delete_notify,
};

e2b_status e2b_templates_delete(e2b_client *client, const e2b_templates_delete_request *request,
                                e2b_templates_delete_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_delete_operation, request, result, error);
}

e2b_status e2b_templates_delete_async(e2b_client *client,
                                      const e2b_templates_delete_request *request,
                                      e2b_templates_delete_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_delete_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.get */

static const e2b__field e2b__templates_get_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_request, template_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_request, next_token)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_get_request, limit.value),
     .has_offset = offsetof(e2b_templates_get_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

static const e2b__schema e2b__templates_get_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_get_request),
    .fields = e2b__templates_get_request_fields,
    .count = 3,
};

static const e2b__field e2b__templates_get_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_with_builds_schema,
     .offset = offsetof(e2b_templates_get_result, body), .flags = E2B__FIELD_FLATTEN},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_result, next_token),
     .has_offset = offsetof(e2b_templates_get_result, has_next_token)},
};

static const e2b__schema e2b__templates_get_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_get_result),
    .fields = e2b__templates_get_result_fields,
    .count = 2,
};

static const e2b__parameter e2b_templates_get_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_get_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "nextToken", .field = &e2b__templates_get_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__templates_get_request_fields[2], .location = E2B__IN_QUERY},
    {.name = "X-Next-Token", .field = &e2b__templates_get_result_fields[1],
     .location = E2B__IN_RESPONSE},
};

static void e2b_templates_get_notify(e2b__any_callback done, void *context, void *result,
                                     const e2b_error *error) {
    ((e2b_templates_get_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_get_operation = {
    .id = "templates.get",
    .method = "GET",
    .path = "/templates/{templateID}",
    .host = &e2b__api_host,
    .request = &e2b__templates_get_request_schema,
    .result = &e2b__templates_get_result_schema,
    .parameters = e2b_templates_get_parameters,
    .parameter_count = 4,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_with_builds_schema,
    .receives.offset = offsetof(e2b_templates_get_result, body),
    .paging.position = &e2b__templates_get_request_fields[1],
    .paging.next_offset = offsetof(e2b_templates_get_result, next_token),
    .notify = e2b_templates_get_notify,
};

e2b_status e2b_templates_get(e2b_client *client, const e2b_templates_get_request *request,
                             e2b_templates_get_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_get_operation, request, result, error);
}

e2b_status e2b_templates_get_async(e2b_client *client, const e2b_templates_get_request *request,
                                   e2b_templates_get_done *done, void *context, e2b_call **call,
                                   e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_get_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_templates_get_next_page(e2b_client *client, const e2b_templates_get_request *request,
                                       e2b_templates_get_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__templates_get_operation, request, page, error);
}

/* templates.getBuildLogs */

static const e2b__field e2b__templates_get_build_logs_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, build_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "cursor", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, cursor.value),
     .has_offset = offsetof(e2b_templates_get_build_logs_request, cursor.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, limit.value),
     .has_offset = offsetof(e2b_templates_get_build_logs_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0), .maximum = E2B_SOME(100)}},
    {.name = "direction", .schema = &e2b__api_logs_direction_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, direction)},
    {.name = "level", .schema = &e2b__api_log_level_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, level)},
    {.name = "source", .schema = &e2b__api_logs_source_schema,
     .offset = offsetof(e2b_templates_get_build_logs_request, source)},
};

static const e2b__schema e2b__templates_get_build_logs_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_get_build_logs_request),
    .fields = e2b__templates_get_build_logs_request_fields,
    .count = 7,
};

static const e2b__field e2b__templates_get_build_logs_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_build_logs_response_schema,
     .offset = offsetof(e2b_templates_get_build_logs_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_get_build_logs_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_get_build_logs_result),
    .fields = e2b__templates_get_build_logs_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_get_build_logs_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_get_build_logs_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "buildID", .field = &e2b__templates_get_build_logs_request_fields[1],
     .location = E2B__IN_PATH},
    {.name = "cursor", .field = &e2b__templates_get_build_logs_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__templates_get_build_logs_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "direction", .field = &e2b__templates_get_build_logs_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "level", .field = &e2b__templates_get_build_logs_request_fields[5],
     .location = E2B__IN_QUERY},
    {.name = "source", .field = &e2b__templates_get_build_logs_request_fields[6],
     .location = E2B__IN_QUERY},
};

static void e2b_templates_get_build_logs_notify(e2b__any_callback done, void *context, void *result,
                                                const e2b_error *error) {
    ((e2b_templates_get_build_logs_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_get_build_logs_operation = {
    .id = "templates.getBuildLogs",
    .method = "GET",
    .path = "/templates/{templateID}/builds/{buildID}/logs",
    .host = &e2b__api_host,
    .request = &e2b__templates_get_build_logs_request_schema,
    .result = &e2b__templates_get_build_logs_result_schema,
    .parameters = e2b_templates_get_build_logs_parameters,
    .parameter_count = 7,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_build_logs_response_schema,
    .receives.offset = offsetof(e2b_templates_get_build_logs_result, body),
    .notify = e2b_templates_get_build_logs_notify,
};

e2b_status e2b_templates_get_build_logs(e2b_client *client,
                                        const e2b_templates_get_build_logs_request *request,
                                        e2b_templates_get_build_logs_result **result,
                                        e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_get_build_logs_operation, request, result, error);
}

e2b_status e2b_templates_get_build_logs_async(e2b_client *client,
                                              const e2b_templates_get_build_logs_request *request,
                                              e2b_templates_get_build_logs_done *done,
                                              void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_get_build_logs_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.getBuildStatus */

static const e2b__field e2b__templates_get_build_status_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_build_status_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_build_status_request, build_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "logsOffset", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_get_build_status_request, logs_offset.value),
     .has_offset = offsetof(e2b_templates_get_build_status_request, logs_offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_get_build_status_request, limit.value),
     .has_offset = offsetof(e2b_templates_get_build_status_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0), .maximum = E2B_SOME(100)}},
    {.name = "level", .schema = &e2b__api_log_level_schema,
     .offset = offsetof(e2b_templates_get_build_status_request, level)},
};

static const e2b__schema e2b__templates_get_build_status_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_get_build_status_request),
    .fields = e2b__templates_get_build_status_request_fields,
    .count = 5,
};

static const e2b__field e2b__templates_get_build_status_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_build_info_schema,
     .offset = offsetof(e2b_templates_get_build_status_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_get_build_status_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_get_build_status_result),
    .fields = e2b__templates_get_build_status_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_get_build_status_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_get_build_status_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "buildID", .field = &e2b__templates_get_build_status_request_fields[1],
     .location = E2B__IN_PATH},
    {.name = "logsOffset", .field = &e2b__templates_get_build_status_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__templates_get_build_status_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "level", .field = &e2b__templates_get_build_status_request_fields[4],
     .location = E2B__IN_QUERY},
};

static void e2b_templates_get_build_status_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_templates_get_build_status_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_get_build_status_operation = {
    .id = "templates.getBuildStatus",
    .method = "GET",
    .path = "/templates/{templateID}/builds/{buildID}/status",
    .host = &e2b__api_host,
    .request = &e2b__templates_get_build_status_request_schema,
    .result = &e2b__templates_get_build_status_result_schema,
    .parameters = e2b_templates_get_build_status_parameters,
    .parameter_count = 5,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_build_info_schema,
    .receives.offset = offsetof(e2b_templates_get_build_status_result, body),
    .notify = e2b_templates_get_build_status_notify,
};

e2b_status e2b_templates_get_build_status(e2b_client *client,
                                          const e2b_templates_get_build_status_request *request,
                                          e2b_templates_get_build_status_result **result,
                                          e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_get_build_status_operation, request, result, error);
}

e2b_status e2b_templates_get_build_status_async(e2b_client *client,
                                                const e2b_templates_get_build_status_request *request,
                                                e2b_templates_get_build_status_done *done,
                                                void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_get_build_status_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.getBuildUploadLink */

static const e2b__field e2b__templates_get_build_upload_link_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_build_upload_link_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "hash", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_build_upload_link_request, hash),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.pattern = "^[0-9a-f]{64}$"}},
};

static const e2b__schema e2b__templates_get_build_upload_link_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_get_build_upload_link_request),
    .fields = e2b__templates_get_build_upload_link_request_fields,
    .count = 2,
};

static const e2b__field e2b__templates_get_build_upload_link_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_build_file_upload_schema,
     .offset = offsetof(e2b_templates_get_build_upload_link_result, body),
     .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_get_build_upload_link_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_get_build_upload_link_result),
    .fields = e2b__templates_get_build_upload_link_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_get_build_upload_link_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_get_build_upload_link_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "hash", .field = &e2b__templates_get_build_upload_link_request_fields[1],
     .location = E2B__IN_PATH},
};

static void e2b_templates_get_build_upload_link_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_templates_get_build_upload_link_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_get_build_upload_link_operation = {
    .id = "templates.getBuildUploadLink",
    .method = "GET",
    .path = "/templates/{templateID}/files/{hash}",
    .host = &e2b__api_host,
    .request = &e2b__templates_get_build_upload_link_request_schema,
    .result = &e2b__templates_get_build_upload_link_result_schema,
    .parameters = e2b_templates_get_build_upload_link_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_build_file_upload_schema,
    .receives.offset = offsetof(e2b_templates_get_build_upload_link_result, body),
    .notify = e2b_templates_get_build_upload_link_notify,
};

e2b_status e2b_templates_get_build_upload_link(e2b_client *client,
                                               const e2b_templates_get_build_upload_link_request *request,
                                               e2b_templates_get_build_upload_link_result **result,
                                               e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_get_build_upload_link_operation, request, result,
                       error);
}

e2b_status e2b_templates_get_build_upload_link_async(e2b_client *client,
    const e2b_templates_get_build_upload_link_request *request,
    e2b_templates_get_build_upload_link_done *done, void *context, e2b_call **call,
    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_get_build_upload_link_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.getByAlias */

static const e2b__field e2b__templates_get_by_alias_request_fields[] = {
    {.name = "alias", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_by_alias_request, alias), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__templates_get_by_alias_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_get_by_alias_request),
    .fields = e2b__templates_get_by_alias_request_fields,
    .count = 1,
};

static const e2b__field e2b__templates_get_by_alias_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_alias_response_schema,
     .offset = offsetof(e2b_templates_get_by_alias_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_get_by_alias_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_get_by_alias_result),
    .fields = e2b__templates_get_by_alias_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_get_by_alias_parameters[] = {
    {.name = "alias", .field = &e2b__templates_get_by_alias_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_templates_get_by_alias_notify(e2b__any_callback done, void *context, void *result,
                                              const e2b_error *error) {
    ((e2b_templates_get_by_alias_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_get_by_alias_operation = {
    .id = "templates.getByAlias",
    .method = "GET",
    .path = "/templates/aliases/{alias}",
    .host = &e2b__api_host,
    .request = &e2b__templates_get_by_alias_request_schema,
    .result = &e2b__templates_get_by_alias_result_schema,
    .parameters = e2b_templates_get_by_alias_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_alias_response_schema,
    .receives.offset = offsetof(e2b_templates_get_by_alias_result, body),
    .notify = e2b_templates_get_by_alias_notify,
};

e2b_status e2b_templates_get_by_alias(e2b_client *client,
                                      const e2b_templates_get_by_alias_request *request,
                                      e2b_templates_get_by_alias_result **result,
                                      e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_get_by_alias_operation, request, result, error);
}

e2b_status e2b_templates_get_by_alias_async(e2b_client *client,
                                            const e2b_templates_get_by_alias_request *request,
                                            e2b_templates_get_by_alias_done *done, void *context,
                                            e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_get_by_alias_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.getV2 */

static const e2b__field e2b__templates_get_v2_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_get_v2_request, template_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__templates_get_v2_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_get_v2_request),
    .fields = e2b__templates_get_v2_request_fields,
    .count = 1,
};

static const e2b__field e2b__templates_get_v2_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_v2_schema,
     .offset = offsetof(e2b_templates_get_v2_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_get_v2_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_get_v2_result),
    .fields = e2b__templates_get_v2_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_get_v2_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_get_v2_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_templates_get_v2_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_templates_get_v2_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_get_v2_operation = {
    .id = "templates.getV2",
    .method = "GET",
    .path = "/v2/templates/{templateID}",
    .host = &e2b__api_host,
    .request = &e2b__templates_get_v2_request_schema,
    .result = &e2b__templates_get_v2_result_schema,
    .parameters = e2b_templates_get_v2_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_v2_schema,
    .receives.offset = offsetof(e2b_templates_get_v2_result, body),
    .notify = e2b_templates_get_v2_notify,
};

e2b_status e2b_templates_get_v2(e2b_client *client, const e2b_templates_get_v2_request *request,
                                e2b_templates_get_v2_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_get_v2_operation, request, result, error);
}

e2b_status e2b_templates_get_v2_async(e2b_client *client,
                                      const e2b_templates_get_v2_request *request,
                                      e2b_templates_get_v2_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_get_v2_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.list */

static const e2b__field e2b__templates_list_request_fields[] = {
    {.name = "teamID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_request, team_id)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_request, next_token)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_list_request, limit.value),
     .has_offset = offsetof(e2b_templates_list_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

static const e2b__schema e2b__templates_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_list_request),
    .fields = e2b__templates_list_request_fields,
    .count = 3,
};

static const e2b__field e2b__templates_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_template_list_schema,
     .offset = offsetof(e2b_templates_list_result, body)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_result, next_token),
     .has_offset = offsetof(e2b_templates_list_result, has_next_token)},
};

static const e2b__schema e2b__templates_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_list_result),
    .fields = e2b__templates_list_result_fields,
    .count = 2,
};

static const e2b__parameter e2b_templates_list_parameters[] = {
    {.name = "teamID", .field = &e2b__templates_list_request_fields[0], .location = E2B__IN_QUERY},
    {.name = "nextToken", .field = &e2b__templates_list_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__templates_list_request_fields[2], .location = E2B__IN_QUERY},
    {.name = "X-Next-Token", .field = &e2b__templates_list_result_fields[1],
     .location = E2B__IN_RESPONSE},
};

static void e2b_templates_list_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_templates_list_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_list_operation = {
    .id = "templates.list",
    .method = "GET",
    .path = "/v2/templates",
    .host = &e2b__api_host,
    .request = &e2b__templates_list_request_schema,
    .result = &e2b__templates_list_result_schema,
    .parameters = e2b_templates_list_parameters,
    .parameter_count = 4,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_list_schema,
    .receives.offset = offsetof(e2b_templates_list_result, body),
    .paging.position = &e2b__templates_list_request_fields[1],
    .paging.next_offset = offsetof(e2b_templates_list_result, next_token),
    .notify = e2b_templates_list_notify,
};

e2b_status e2b_templates_list(e2b_client *client, const e2b_templates_list_request *request,
                              e2b_templates_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_list_operation, request, result, error);
}

e2b_status e2b_templates_list_async(e2b_client *client, const e2b_templates_list_request *request,
                                    e2b_templates_list_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_list_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_templates_list_next_page(e2b_client *client,
                                        const e2b_templates_list_request *request,
                                        e2b_templates_list_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__templates_list_operation, request, page, error);
}

/* templates.listBuilds */

static const e2b__field e2b__templates_list_builds_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_builds_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_builds_request, next_token)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_list_builds_request, limit.value),
     .has_offset = offsetof(e2b_templates_list_builds_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "statuses", .schema = &e2b__api_template_build_status_list_schema,
     .offset = offsetof(e2b_templates_list_builds_request, statuses),
     .rules = &(const e2b__rules){.unique = true}},
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_templates_list_builds_request, tags),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(100)}},
};

static const e2b__schema e2b__templates_list_builds_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_list_builds_request),
    .fields = e2b__templates_list_builds_request_fields,
    .count = 5,
};

static const e2b__field e2b__templates_list_builds_result_fields[] = {
    {.name = "items", .schema = &e2b__api_template_build_with_tags_list_schema,
     .offset = offsetof(e2b_templates_list_builds_result, body)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_builds_result, next_token),
     .has_offset = offsetof(e2b_templates_list_builds_result, has_next_token)},
};

static const e2b__schema e2b__templates_list_builds_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_list_builds_result),
    .fields = e2b__templates_list_builds_result_fields,
    .count = 2,
};

static const e2b__parameter e2b_templates_list_builds_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_list_builds_request_fields[0],
     .location = E2B__IN_PATH, .reserved = (const char *const[]){"aliases", NULL}},
    {.name = "nextToken", .field = &e2b__templates_list_builds_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__templates_list_builds_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "statuses", .field = &e2b__templates_list_builds_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "tags", .field = &e2b__templates_list_builds_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "X-Next-Token", .field = &e2b__templates_list_builds_result_fields[1],
     .location = E2B__IN_RESPONSE},
};

static void e2b_templates_list_builds_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_templates_list_builds_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_list_builds_operation = {
    .id = "templates.listBuilds",
    .method = "GET",
    .path = "/templates/{templateID}/builds",
    .host = &e2b__api_host,
    .request = &e2b__templates_list_builds_request_schema,
    .result = &e2b__templates_list_builds_result_schema,
    .parameters = e2b_templates_list_builds_parameters,
    .parameter_count = 6,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_build_with_tags_list_schema,
    .receives.offset = offsetof(e2b_templates_list_builds_result, body),
    .paging.position = &e2b__templates_list_builds_request_fields[1],
    .paging.next_offset = offsetof(e2b_templates_list_builds_result, next_token),
    .notify = e2b_templates_list_builds_notify,
};

e2b_status e2b_templates_list_builds(e2b_client *client,
                                     const e2b_templates_list_builds_request *request,
                                     e2b_templates_list_builds_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_list_builds_operation, request, result, error);
}

e2b_status e2b_templates_list_builds_async(e2b_client *client,
                                           const e2b_templates_list_builds_request *request,
                                           e2b_templates_list_builds_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_list_builds_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_templates_list_builds_next_page(e2b_client *client,
                                               const e2b_templates_list_builds_request *request,
                                               e2b_templates_list_builds_result **page,
                                               e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__templates_list_builds_operation, request, page,
                                 error);
}

/* templates.listDefault */

static const e2b__schema e2b__templates_list_default_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_list_default_request),
};

static const e2b__field e2b__templates_list_default_result_fields[] = {
    {.name = "items", .schema = &e2b__api_template_list_schema,
     .offset = offsetof(e2b_templates_list_default_result, body)},
};

static const e2b__schema e2b__templates_list_default_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_list_default_result),
    .fields = e2b__templates_list_default_result_fields,
    .count = 1,
};

static void e2b_templates_list_default_notify(e2b__any_callback done, void *context, void *result,
                                              const e2b_error *error) {
    ((e2b_templates_list_default_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_list_default_operation = {
    .id = "templates.listDefault",
    .method = "GET",
    .path = "/default-templates",
    .host = &e2b__api_host,
    .request = &e2b__templates_list_default_request_schema,
    .result = &e2b__templates_list_default_result_schema,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_list_schema,
    .receives.offset = offsetof(e2b_templates_list_default_result, body),
    .notify = e2b_templates_list_default_notify,
};

e2b_status e2b_templates_list_default(e2b_client *client,
                                      const e2b_templates_list_default_request *request,
                                      e2b_templates_list_default_result **result,
                                      e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_list_default_operation, request, result, error);
}

e2b_status e2b_templates_list_default_async(e2b_client *client,
                                            const e2b_templates_list_default_request *request,
                                            e2b_templates_list_default_done *done, void *context,
                                            e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_list_default_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.listV1 */

static const e2b__field e2b__templates_list_v1_request_fields[] = {
    {.name = "teamID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_list_v1_request, team_id)},
};

static const e2b__schema e2b__templates_list_v1_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_list_v1_request),
    .fields = e2b__templates_list_v1_request_fields,
    .count = 1,
};

static const e2b__field e2b__templates_list_v1_result_fields[] = {
    {.name = "items", .schema = &e2b__api_template_list_schema,
     .offset = offsetof(e2b_templates_list_v1_result, body)},
};

static const e2b__schema e2b__templates_list_v1_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_list_v1_result),
    .fields = e2b__templates_list_v1_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_list_v1_parameters[] = {
    {.name = "teamID", .field = &e2b__templates_list_v1_request_fields[0],
     .location = E2B__IN_QUERY},
};

static void e2b_templates_list_v1_notify(e2b__any_callback done, void *context, void *result,
                                         const e2b_error *error) {
    ((e2b_templates_list_v1_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_list_v1_operation = {
    .id = "templates.listV1",
    .method = "GET",
    .path = "/templates",
    .host = &e2b__api_host,
    .request = &e2b__templates_list_v1_request_schema,
    .result = &e2b__templates_list_v1_result_schema,
    .parameters = e2b_templates_list_v1_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_list_schema,
    .receives.offset = offsetof(e2b_templates_list_v1_result, body),
    .notify = e2b_templates_list_v1_notify,
};

e2b_status e2b_templates_list_v1(e2b_client *client, const e2b_templates_list_v1_request *request,
                                 e2b_templates_list_v1_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_list_v1_operation, request, result, error);
}

e2b_status e2b_templates_list_v1_async(e2b_client *client,
                                       const e2b_templates_list_v1_request *request,
                                       e2b_templates_list_v1_done *done, void *context,
                                       e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_list_v1_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.search */

static const e2b__field e2b__templates_search_request_fields[] = {
    {.name = "search", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_search_request, search),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(256)}},
    {.name = "sort", .schema = &e2b__templates_search_sort_schema,
     .offset = offsetof(e2b_templates_search_request, sort)},
    {.name = "public", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_templates_search_request, public_.value),
     .has_offset = offsetof(e2b_templates_search_request, public_.present)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_templates_search_request, limit.value),
     .has_offset = offsetof(e2b_templates_search_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "cursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_search_request, cursor)},
};

static const e2b__schema e2b__templates_search_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_search_request),
    .fields = e2b__templates_search_request_fields,
    .count = 5,
};

static const e2b__field e2b__templates_search_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_search_response_schema,
     .offset = offsetof(e2b_templates_search_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_search_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_search_result),
    .fields = e2b__templates_search_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_search_parameters[] = {
    {.name = "search", .field = &e2b__templates_search_request_fields[0],
     .location = E2B__IN_QUERY},
    {.name = "sort", .field = &e2b__templates_search_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "public", .field = &e2b__templates_search_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__templates_search_request_fields[3], .location = E2B__IN_QUERY},
    {.name = "cursor", .field = &e2b__templates_search_request_fields[4],
     .location = E2B__IN_QUERY},
};

static void e2b_templates_search_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_templates_search_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_search_operation = {
    .id = "templates.search",
    .method = "GET",
    .path = "/unstable/templates/search",
    .host = &e2b__api_host,
    .request = &e2b__templates_search_request_schema,
    .result = &e2b__templates_search_result_schema,
    .parameters = e2b_templates_search_parameters,
    .parameter_count = 5,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_search_response_schema,
    .receives.offset = offsetof(e2b_templates_search_result, body),
    .paging.position = &e2b__templates_search_request_fields[4],
    .paging.next_offset = offsetof(e2b_templates_search_result, body.next_cursor),
    .notify = e2b_templates_search_notify,
};

e2b_status e2b_templates_search(e2b_client *client, const e2b_templates_search_request *request,
                                e2b_templates_search_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_search_operation, request, result, error);
}

e2b_status e2b_templates_search_async(e2b_client *client,
                                      const e2b_templates_search_request *request,
                                      e2b_templates_search_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_search_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_templates_search_next_page(e2b_client *client,
                                          const e2b_templates_search_request *request,
                                          e2b_templates_search_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__templates_search_operation, request, page, error);
}

/* templates.startBuild */

static const e2b__field e2b__templates_start_build_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_start_build_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_start_build_request, build_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "idempotencyKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_start_build_request, idempotency_key),
     .flags = E2B__FIELD_NO_TOOL,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(255), .pattern = "^[a-z0-9-]+$"}},
    {.name = "body", .schema = &e2b__api_template_build_start_v2_params_schema,
     .offset = offsetof(e2b_templates_start_build_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_start_build_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_start_build_request),
    .fields = e2b__templates_start_build_request_fields,
    .count = 4,
};

static const e2b__schema e2b__templates_start_build_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_start_build_result),
};

static const e2b__parameter e2b_templates_start_build_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_start_build_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "buildID", .field = &e2b__templates_start_build_request_fields[1],
     .location = E2B__IN_PATH},
    {.name = "Idempotency-Key", .field = &e2b__templates_start_build_request_fields[2],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_IDEMPOTENCY_KEY},
};

static void e2b_templates_start_build_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_templates_start_build_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_start_build_operation = {
    .id = "templates.startBuild",
    .method = "POST",
    .path = "/v2/templates/{templateID}/builds/{buildID}",
    .host = &e2b__api_host,
    .request = &e2b__templates_start_build_request_schema,
    .result = &e2b__templates_start_build_result_schema,
    .parameters = e2b_templates_start_build_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_template_build_start_v2_params_schema,
    .sends.offset = offsetof(e2b_templates_start_build_request, body),
    .notify = e2b_templates_start_build_notify,
};

e2b_status e2b_templates_start_build(e2b_client *client,
                                     const e2b_templates_start_build_request *request,
                                     e2b_templates_start_build_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_start_build_operation, request, result, error);
}

e2b_status e2b_templates_start_build_async(e2b_client *client,
                                           const e2b_templates_start_build_request *request,
                                           e2b_templates_start_build_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_start_build_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.update */

static const e2b__field e2b__templates_update_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_update_request, template_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_template_update_request_params_schema,
     .offset = offsetof(e2b_templates_update_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_update_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_update_request),
    .fields = e2b__templates_update_request_fields,
    .count = 2,
};

static const e2b__field e2b__templates_update_result_fields[] = {
    {.name = "body", .schema = &e2b__api_template_update_response_schema,
     .offset = offsetof(e2b_templates_update_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_update_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_update_result),
    .fields = e2b__templates_update_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_templates_update_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_update_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_templates_update_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_templates_update_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_update_operation = {
    .id = "templates.update",
    .method = "PATCH",
    .path = "/v2/templates/{templateID}",
    .host = &e2b__api_host,
    .request = &e2b__templates_update_request_schema,
    .result = &e2b__templates_update_result_schema,
    .parameters = e2b_templates_update_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_template_update_request_params_schema,
    .sends.offset = offsetof(e2b_templates_update_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_template_update_response_schema,
    .receives.offset = offsetof(e2b_templates_update_result, body),
    .notify = e2b_templates_update_notify,
};

e2b_status e2b_templates_update(e2b_client *client, const e2b_templates_update_request *request,
                                e2b_templates_update_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_update_operation, request, result, error);
}

e2b_status e2b_templates_update_async(e2b_client *client,
                                      const e2b_templates_update_request *request,
                                      e2b_templates_update_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_update_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* templates.updateV1 */

static const e2b__field e2b__templates_update_v1_request_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_templates_update_v1_request, template_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_template_update_request_params_schema,
     .offset = offsetof(e2b_templates_update_v1_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__templates_update_v1_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_templates_update_v1_request),
    .fields = e2b__templates_update_v1_request_fields,
    .count = 2,
};

static const e2b__schema e2b__templates_update_v1_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_templates_update_v1_result),
};

static const e2b__parameter e2b_templates_update_v1_parameters[] = {
    {.name = "templateID", .field = &e2b__templates_update_v1_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_templates_update_v1_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_templates_update_v1_done *)done)(context, result, error);
}

const e2b__operation e2b__templates_update_v1_operation = {
    .id = "templates.updateV1",
    .method = "PATCH",
    .path = "/templates/{templateID}",
    .host = &e2b__api_host,
    .request = &e2b__templates_update_v1_request_schema,
    .result = &e2b__templates_update_v1_result_schema,
    .parameters = e2b_templates_update_v1_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_template_update_request_params_schema,
    .sends.offset = offsetof(e2b_templates_update_v1_request, body),
    .notify = e2b_templates_update_v1_notify,
};

e2b_status e2b_templates_update_v1(e2b_client *client,
                                   const e2b_templates_update_v1_request *request,
                                   e2b_templates_update_v1_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__templates_update_v1_operation, request, result, error);
}

e2b_status e2b_templates_update_v1_async(e2b_client *client,
                                         const e2b_templates_update_v1_request *request,
                                         e2b_templates_update_v1_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__templates_update_v1_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
