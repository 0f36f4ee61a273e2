/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/sandboxes.h>

#include "../tables.h"

/* sandboxes.connect */

static const e2b__field e2b__sandboxes_connect_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_connect_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_connect_sandbox_v2_params_schema,
     .offset = offsetof(e2b_sandboxes_connect_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_connect_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_connect_request),
    .fields = e2b__sandboxes_connect_request_fields,
    .count = 2,
};

static const e2b__field e2b__sandboxes_connect_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_schema,
     .offset = offsetof(e2b_sandboxes_connect_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_connect_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_connect_result),
    .fields = e2b__sandboxes_connect_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_connect_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_connect_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_connect_notify(e2b__any_callback done, void *context, void *result,
                                         const e2b_error *error) {
    ((e2b_sandboxes_connect_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_connect_operation = {
    .id = "sandboxes.connect",
    .method = "POST",
    .path = "/v2/sandboxes/{sandboxID}/connect",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_connect_request_schema,
    .result = &e2b__sandboxes_connect_result_schema,
    .parameters = e2b_sandboxes_connect_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_connect_sandbox_v2_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_connect_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_schema,
    .receives.offset = offsetof(e2b_sandboxes_connect_result, body),
    .notify = e2b_sandboxes_connect_notify,
};

e2b_status e2b_sandboxes_connect(e2b_client *client, const e2b_sandboxes_connect_request *request,
                                 e2b_sandboxes_connect_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_connect_operation, request, result, error);
}

e2b_status e2b_sandboxes_connect_async(e2b_client *client,
                                       const e2b_sandboxes_connect_request *request,
                                       e2b_sandboxes_connect_done *done, void *context,
                                       e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_connect_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.connectV1 */

static const e2b__field e2b__sandboxes_connect_v1_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_connect_v1_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_connect_sandbox_params_schema,
     .offset = offsetof(e2b_sandboxes_connect_v1_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_connect_v1_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_connect_v1_request),
    .fields = e2b__sandboxes_connect_v1_request_fields,
    .count = 2,
};

static const e2b__field e2b__sandboxes_connect_v1_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_schema,
     .offset = offsetof(e2b_sandboxes_connect_v1_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_connect_v1_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_connect_v1_result),
    .fields = e2b__sandboxes_connect_v1_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_connect_v1_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_connect_v1_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_connect_v1_notify(e2b__any_callback done, void *context, void *result,
                                            const e2b_error *error) {
    ((e2b_sandboxes_connect_v1_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_connect_v1_operation = {
    .id = "sandboxes.connectV1",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/connect",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_connect_v1_request_schema,
    .result = &e2b__sandboxes_connect_v1_result_schema,
    .parameters = e2b_sandboxes_connect_v1_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_connect_sandbox_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_connect_v1_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_schema,
    .receives.offset = offsetof(e2b_sandboxes_connect_v1_result, body),
    .notify = e2b_sandboxes_connect_v1_notify,
};

e2b_status e2b_sandboxes_connect_v1(e2b_client *client,
                                    const e2b_sandboxes_connect_v1_request *request,
                                    e2b_sandboxes_connect_v1_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_connect_v1_operation, request, result, error);
}

e2b_status e2b_sandboxes_connect_v1_async(e2b_client *client,
                                          const e2b_sandboxes_connect_v1_request *request,
                                          e2b_sandboxes_connect_v1_done *done, void *context,
                                          e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_connect_v1_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.create */

static const e2b__field e2b__sandboxes_create_request_fields[] = {
    {.name = "idempotencyKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_create_request, idempotency_key), .flags = E2B__FIELD_NO_TOOL,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(255), .pattern = "^[a-z0-9-]+$"}},
    {.name = "body", .schema = &e2b__api_new_sandbox_v2_params_schema,
     .offset = offsetof(e2b_sandboxes_create_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_create_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_create_request),
    .fields = e2b__sandboxes_create_request_fields,
    .count = 2,
};

static const e2b__field e2b__sandboxes_create_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_schema,
     .offset = offsetof(e2b_sandboxes_create_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_create_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_create_result),
    .fields = e2b__sandboxes_create_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_create_parameters[] = {
    {.name = "Idempotency-Key", .field = &e2b__sandboxes_create_request_fields[0],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_IDEMPOTENCY_KEY},
};

static void e2b_sandboxes_create_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_sandboxes_create_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_create_operation = {
    .id = "sandboxes.create",
    .method = "POST",
    .path = "/v2/sandboxes",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_create_request_schema,
    .result = &e2b__sandboxes_create_result_schema,
    .parameters = e2b_sandboxes_create_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_new_sandbox_v2_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_create_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_schema,
    .receives.offset = offsetof(e2b_sandboxes_create_result, body),
    .notify = e2b_sandboxes_create_notify,
};

e2b_status e2b_sandboxes_create(e2b_client *client, const e2b_sandboxes_create_request *request,
                                e2b_sandboxes_create_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_create_operation, request, result, error);
}

e2b_status e2b_sandboxes_create_async(e2b_client *client,
                                      const e2b_sandboxes_create_request *request,
                                      e2b_sandboxes_create_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_create_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.createSnapshot */

static const e2b__field e2b__sandboxes_create_snapshot_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_create_snapshot_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "idempotencyKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_create_snapshot_request, idempotency_key),
     .flags = E2B__FIELD_NO_TOOL,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(255), .pattern = "^[a-z0-9-]+$"}},
    {.name = "body", .schema = &e2b__api_sandbox_snapshot_request_params_schema,
     .offset = offsetof(e2b_sandboxes_create_snapshot_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_create_snapshot_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_create_snapshot_request),
    .fields = e2b__sandboxes_create_snapshot_request_fields,
    .count = 3,
};

static const e2b__field e2b__sandboxes_create_snapshot_result_fields[] = {
    {.name = "body", .schema = &e2b__api_snapshot_info_schema,
     .offset = offsetof(e2b_sandboxes_create_snapshot_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_create_snapshot_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_create_snapshot_result),
    .fields = e2b__sandboxes_create_snapshot_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_create_snapshot_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_create_snapshot_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "Idempotency-Key", .field = &e2b__sandboxes_create_snapshot_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_IDEMPOTENCY_KEY},
};

static void e2b_sandboxes_create_snapshot_notify(e2b__any_callback done, void *context,
                                                 void *result, const e2b_error *error) {
    ((e2b_sandboxes_create_snapshot_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_create_snapshot_operation = {
    .id = "sandboxes.createSnapshot",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/snapshots",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_create_snapshot_request_schema,
    .result = &e2b__sandboxes_create_snapshot_result_schema,
    .parameters = e2b_sandboxes_create_snapshot_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_sandbox_snapshot_request_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_create_snapshot_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_snapshot_info_schema,
    .receives.offset = offsetof(e2b_sandboxes_create_snapshot_result, body),
    .notify = e2b_sandboxes_create_snapshot_notify,
};

e2b_status e2b_sandboxes_create_snapshot(e2b_client *client,
                                         const e2b_sandboxes_create_snapshot_request *request,
                                         e2b_sandboxes_create_snapshot_result **result,
                                         e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_create_snapshot_operation, request, result, error);
}

e2b_status e2b_sandboxes_create_snapshot_async(e2b_client *client,
                                               const e2b_sandboxes_create_snapshot_request *request,
                                               e2b_sandboxes_create_snapshot_done *done,
                                               void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_create_snapshot_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.createV1 */

static const e2b__field e2b__sandboxes_create_v1_request_fields[] = {
    {.name = "body", .schema = &e2b__api_new_sandbox_params_schema,
     .offset = offsetof(e2b_sandboxes_create_v1_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_create_v1_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_create_v1_request),
    .fields = e2b__sandboxes_create_v1_request_fields,
    .count = 1,
};

static const e2b__field e2b__sandboxes_create_v1_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_schema,
     .offset = offsetof(e2b_sandboxes_create_v1_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_create_v1_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_create_v1_result),
    .fields = e2b__sandboxes_create_v1_result_fields,
    .count = 1,
};

static void e2b_sandboxes_create_v1_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_sandboxes_create_v1_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_create_v1_operation = {
    .id = "sandboxes.createV1",
    .method = "POST",
    .path = "/sandboxes",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_create_v1_request_schema,
    .result = &e2b__sandboxes_create_v1_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_new_sandbox_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_create_v1_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_schema,
    .receives.offset = offsetof(e2b_sandboxes_create_v1_result, body),
    .notify = e2b_sandboxes_create_v1_notify,
};

e2b_status e2b_sandboxes_create_v1(e2b_client *client,
                                   const e2b_sandboxes_create_v1_request *request,
                                   e2b_sandboxes_create_v1_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_create_v1_operation, request, result, error);
}

e2b_status e2b_sandboxes_create_v1_async(e2b_client *client,
                                         const e2b_sandboxes_create_v1_request *request,
                                         e2b_sandboxes_create_v1_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_create_v1_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.fork */

static const e2b__field e2b__sandboxes_fork_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_fork_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_sandbox_fork_request_params_schema,
     .offset = offsetof(e2b_sandboxes_fork_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_fork_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_fork_request),
    .fields = e2b__sandboxes_fork_request_fields,
    .count = 2,
};

static const e2b__field e2b__sandboxes_fork_result_fields[] = {
    {.name = "items", .schema = &e2b__api_sandbox_fork_result_list_schema,
     .offset = offsetof(e2b_sandboxes_fork_result, body)},
};

static const e2b__schema e2b__sandboxes_fork_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_fork_result),
    .fields = e2b__sandboxes_fork_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_fork_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_fork_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_fork_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_sandboxes_fork_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_fork_operation = {
    .id = "sandboxes.fork",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/fork",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_fork_request_schema,
    .result = &e2b__sandboxes_fork_result_schema,
    .parameters = e2b_sandboxes_fork_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_sandbox_fork_request_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_fork_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_fork_result_list_schema,
    .receives.offset = offsetof(e2b_sandboxes_fork_result, body),
    .notify = e2b_sandboxes_fork_notify,
};

e2b_status e2b_sandboxes_fork(e2b_client *client, const e2b_sandboxes_fork_request *request,
                              e2b_sandboxes_fork_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_fork_operation, request, result, error);
}

e2b_status e2b_sandboxes_fork_async(e2b_client *client, const e2b_sandboxes_fork_request *request,
                                    e2b_sandboxes_fork_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_fork_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.get */

static const e2b__field e2b__sandboxes_get_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_get_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__sandboxes_get_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_get_request),
    .fields = e2b__sandboxes_get_request_fields,
    .count = 1,
};

static const e2b__field e2b__sandboxes_get_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_detail_schema,
     .offset = offsetof(e2b_sandboxes_get_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_get_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_get_result),
    .fields = e2b__sandboxes_get_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_get_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_get_request_fields[0], .location = E2B__IN_PATH,
     .reserved = (const char *const[]){"metrics", NULL}},
};

static void e2b_sandboxes_get_notify(e2b__any_callback done, void *context, void *result,
                                     const e2b_error *error) {
    ((e2b_sandboxes_get_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_get_operation = {
    .id = "sandboxes.get",
    .method = "GET",
    .path = "/sandboxes/{sandboxID}",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_get_request_schema,
    .result = &e2b__sandboxes_get_result_schema,
    .parameters = e2b_sandboxes_get_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_detail_schema,
    .receives.offset = offsetof(e2b_sandboxes_get_result, body),
    .notify = e2b_sandboxes_get_notify,
};

e2b_status e2b_sandboxes_get(e2b_client *client, const e2b_sandboxes_get_request *request,
                             e2b_sandboxes_get_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_get_operation, request, result, error);
}

e2b_status e2b_sandboxes_get_async(e2b_client *client, const e2b_sandboxes_get_request *request,
                                   e2b_sandboxes_get_done *done, void *context, e2b_call **call,
                                   e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_get_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.getLogs */

static const e2b__field e2b__sandboxes_get_logs_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "cursor", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_request, cursor.value),
     .has_offset = offsetof(e2b_sandboxes_get_logs_request, cursor.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_request, limit.value),
     .has_offset = offsetof(e2b_sandboxes_get_logs_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0), .maximum = E2B_SOME(1000)}},
    {.name = "direction", .schema = &e2b__api_logs_direction_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_request, direction)},
    {.name = "level", .schema = &e2b__api_log_level_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_request, level)},
    {.name = "search", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_request, search),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(256)}},
};

static const e2b__schema e2b__sandboxes_get_logs_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_get_logs_request),
    .fields = e2b__sandboxes_get_logs_request_fields,
    .count = 6,
};

static const e2b__field e2b__sandboxes_get_logs_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_logs_v2_response_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_get_logs_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_get_logs_result),
    .fields = e2b__sandboxes_get_logs_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_get_logs_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_get_logs_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "cursor", .field = &e2b__sandboxes_get_logs_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__sandboxes_get_logs_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "direction", .field = &e2b__sandboxes_get_logs_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "level", .field = &e2b__sandboxes_get_logs_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "search", .field = &e2b__sandboxes_get_logs_request_fields[5],
     .location = E2B__IN_QUERY},
};

static void e2b_sandboxes_get_logs_notify(e2b__any_callback done, void *context, void *result,
                                          const e2b_error *error) {
    ((e2b_sandboxes_get_logs_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_get_logs_operation = {
    .id = "sandboxes.getLogs",
    .method = "GET",
    .path = "/v2/sandboxes/{sandboxID}/logs",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_get_logs_request_schema,
    .result = &e2b__sandboxes_get_logs_result_schema,
    .parameters = e2b_sandboxes_get_logs_parameters,
    .parameter_count = 6,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_logs_v2_response_schema,
    .receives.offset = offsetof(e2b_sandboxes_get_logs_result, body),
    .notify = e2b_sandboxes_get_logs_notify,
};

e2b_status e2b_sandboxes_get_logs(e2b_client *client, const e2b_sandboxes_get_logs_request *request,
                                  e2b_sandboxes_get_logs_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_get_logs_operation, request, result, error);
}

e2b_status e2b_sandboxes_get_logs_async(e2b_client *client,
                                        const e2b_sandboxes_get_logs_request *request,
                                        e2b_sandboxes_get_logs_done *done, void *context,
                                        e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_get_logs_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.getLogsV1 */

static const e2b__field e2b__sandboxes_get_logs_v1_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_v1_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "start", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_v1_request, start.value),
     .has_offset = offsetof(e2b_sandboxes_get_logs_v1_request, start.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_v1_request, limit.value),
     .has_offset = offsetof(e2b_sandboxes_get_logs_v1_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

static const e2b__schema e2b__sandboxes_get_logs_v1_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_get_logs_v1_request),
    .fields = e2b__sandboxes_get_logs_v1_request_fields,
    .count = 3,
};

static const e2b__field e2b__sandboxes_get_logs_v1_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_logs_schema,
     .offset = offsetof(e2b_sandboxes_get_logs_v1_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_get_logs_v1_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_get_logs_v1_result),
    .fields = e2b__sandboxes_get_logs_v1_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_get_logs_v1_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_get_logs_v1_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "start", .field = &e2b__sandboxes_get_logs_v1_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__sandboxes_get_logs_v1_request_fields[2],
     .location = E2B__IN_QUERY},
};

static void e2b_sandboxes_get_logs_v1_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_sandboxes_get_logs_v1_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_get_logs_v1_operation = {
    .id = "sandboxes.getLogsV1",
    .method = "GET",
    .path = "/sandboxes/{sandboxID}/logs",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_get_logs_v1_request_schema,
    .result = &e2b__sandboxes_get_logs_v1_result_schema,
    .parameters = e2b_sandboxes_get_logs_v1_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_logs_schema,
    .receives.offset = offsetof(e2b_sandboxes_get_logs_v1_result, body),
    .notify = e2b_sandboxes_get_logs_v1_notify,
};

e2b_status e2b_sandboxes_get_logs_v1(e2b_client *client,
                                     const e2b_sandboxes_get_logs_v1_request *request,
                                     e2b_sandboxes_get_logs_v1_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_get_logs_v1_operation, request, result, error);
}

e2b_status e2b_sandboxes_get_logs_v1_async(e2b_client *client,
                                           const e2b_sandboxes_get_logs_v1_request *request,
                                           e2b_sandboxes_get_logs_v1_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_get_logs_v1_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.getMetrics */

static const e2b__field e2b__sandboxes_get_metrics_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_get_metrics_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "start", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_sandboxes_get_metrics_request, start.value),
     .has_offset = offsetof(e2b_sandboxes_get_metrics_request, start.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "end", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_sandboxes_get_metrics_request, end.value),
     .has_offset = offsetof(e2b_sandboxes_get_metrics_request, end.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

static const e2b__schema e2b__sandboxes_get_metrics_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_get_metrics_request),
    .fields = e2b__sandboxes_get_metrics_request_fields,
    .count = 3,
};

static const e2b__field e2b__sandboxes_get_metrics_result_fields[] = {
    {.name = "items", .schema = &e2b__api_sandbox_metric_list_schema,
     .offset = offsetof(e2b_sandboxes_get_metrics_result, body)},
};

static const e2b__schema e2b__sandboxes_get_metrics_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_get_metrics_result),
    .fields = e2b__sandboxes_get_metrics_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_get_metrics_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_get_metrics_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "start", .field = &e2b__sandboxes_get_metrics_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "end", .field = &e2b__sandboxes_get_metrics_request_fields[2],
     .location = E2B__IN_QUERY},
};

static void e2b_sandboxes_get_metrics_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_sandboxes_get_metrics_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_get_metrics_operation = {
    .id = "sandboxes.getMetrics",
    .method = "GET",
    .path = "/sandboxes/{sandboxID}/metrics",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_get_metrics_request_schema,
    .result = &e2b__sandboxes_get_metrics_result_schema,
    .parameters = e2b_sandboxes_get_metrics_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_metric_list_schema,
    .receives.offset = offsetof(e2b_sandboxes_get_metrics_result, body),
    .notify = e2b_sandboxes_get_metrics_notify,
};

e2b_status e2b_sandboxes_get_metrics(e2b_client *client,
                                     const e2b_sandboxes_get_metrics_request *request,
                                     e2b_sandboxes_get_metrics_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_get_metrics_operation, request, result, error);
}

e2b_status e2b_sandboxes_get_metrics_async(e2b_client *client,
                                           const e2b_sandboxes_get_metrics_request *request,
                                           e2b_sandboxes_get_metrics_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_get_metrics_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.kill */

static const e2b__field e2b__sandboxes_kill_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_kill_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__sandboxes_kill_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_kill_request),
    .fields = e2b__sandboxes_kill_request_fields,
    .count = 1,
};

static const e2b__schema e2b__sandboxes_kill_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_kill_result),
};

static const e2b__parameter e2b_sandboxes_kill_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_kill_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_kill_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_sandboxes_kill_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_kill_operation = {
    .id = "sandboxes.kill",
    .method = "DELETE",
    .path = "/sandboxes/{sandboxID}",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_kill_request_schema,
    .result = &e2b__sandboxes_kill_result_schema,
    .parameters = e2b_sandboxes_kill_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .notify = e2b_sandboxes_kill_notify,
};

e2b_status e2b_sandboxes_kill(e2b_client *client, const e2b_sandboxes_kill_request *request,
                              e2b_sandboxes_kill_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_kill_operation, request, result, error);
}

e2b_status e2b_sandboxes_kill_async(e2b_client *client, const e2b_sandboxes_kill_request *request,
                                    e2b_sandboxes_kill_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_kill_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.list */

static const e2b__field e2b__sandboxes_list_request_fields[] = {
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_sandboxes_list_request, metadata)},
    {.name = "state", .schema = &e2b__api_sandbox_state_list_schema,
     .offset = offsetof(e2b_sandboxes_list_request, state)},
    {.name = "order", .schema = &e2b__api_order_direction_schema,
     .offset = offsetof(e2b_sandboxes_list_request, order)},
    {.name = "startedAfter", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_sandboxes_list_request, started_after.value),
     .has_offset = offsetof(e2b_sandboxes_list_request, started_after.present)},
    {.name = "template", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_request, template_)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_request, next_token)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_sandboxes_list_request, limit.value),
     .has_offset = offsetof(e2b_sandboxes_list_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

static const e2b__schema e2b__sandboxes_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_list_request),
    .fields = e2b__sandboxes_list_request_fields,
    .count = 7,
};

static const e2b__field e2b__sandboxes_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_listed_sandbox_list_schema,
     .offset = offsetof(e2b_sandboxes_list_result, body)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_result, next_token),
     .has_offset = offsetof(e2b_sandboxes_list_result, has_next_token)},
    {.name = "totalRunning", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_sandboxes_list_result, total_running),
     .has_offset = offsetof(e2b_sandboxes_list_result, has_total_running)},
};

static const e2b__schema e2b__sandboxes_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_list_result),
    .fields = e2b__sandboxes_list_result_fields,
    .count = 3,
};

static const e2b__parameter e2b_sandboxes_list_parameters[] = {
    {.name = "metadata", .field = &e2b__sandboxes_list_request_fields[0], .location = E2B__IN_QUERY,
     .encoding = E2B__ENCODING_FILTER},
    {.name = "state", .field = &e2b__sandboxes_list_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "order", .field = &e2b__sandboxes_list_request_fields[2], .location = E2B__IN_QUERY},
    {.name = "startedAfter", .field = &e2b__sandboxes_list_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "template", .field = &e2b__sandboxes_list_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "nextToken", .field = &e2b__sandboxes_list_request_fields[5],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__sandboxes_list_request_fields[6], .location = E2B__IN_QUERY},
    {.name = "X-Next-Token", .field = &e2b__sandboxes_list_result_fields[1],
     .location = E2B__IN_RESPONSE},
    {.name = "X-Total-Running", .field = &e2b__sandboxes_list_result_fields[2],
     .location = E2B__IN_RESPONSE},
};

static void e2b_sandboxes_list_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_sandboxes_list_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_list_operation = {
    .id = "sandboxes.list",
    .method = "GET",
    .path = "/v2/sandboxes",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_list_request_schema,
    .result = &e2b__sandboxes_list_result_schema,
    .parameters = e2b_sandboxes_list_parameters,
    .parameter_count = 9,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_listed_sandbox_list_schema,
    .receives.offset = offsetof(e2b_sandboxes_list_result, body),
    .paging.position = &e2b__sandboxes_list_request_fields[5],
    .paging.next_offset = offsetof(e2b_sandboxes_list_result, next_token),
    .notify = e2b_sandboxes_list_notify,
};

e2b_status e2b_sandboxes_list(e2b_client *client, const e2b_sandboxes_list_request *request,
                              e2b_sandboxes_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_list_operation, request, result, error);
}

e2b_status e2b_sandboxes_list_async(e2b_client *client, const e2b_sandboxes_list_request *request,
                                    e2b_sandboxes_list_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_list_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_sandboxes_list_next_page(e2b_client *client,
                                        const e2b_sandboxes_list_request *request,
                                        e2b_sandboxes_list_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__sandboxes_list_operation, request, page, error);
}

/* sandboxes.listMetrics */

static const e2b__field e2b__sandboxes_list_metrics_request_fields[] = {
    {.name = "sandbox_ids", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_sandboxes_list_metrics_request, sandbox_ids),
     .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.max_length = E2B_SOME(100), .unique = true}},
};

static const e2b__schema e2b__sandboxes_list_metrics_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_list_metrics_request),
    .fields = e2b__sandboxes_list_metrics_request_fields,
    .count = 1,
};

static const e2b__field e2b__sandboxes_list_metrics_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandboxes_with_metrics_schema,
     .offset = offsetof(e2b_sandboxes_list_metrics_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_list_metrics_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_list_metrics_result),
    .fields = e2b__sandboxes_list_metrics_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_list_metrics_parameters[] = {
    {.name = "sandbox_ids", .field = &e2b__sandboxes_list_metrics_request_fields[0],
     .location = E2B__IN_QUERY},
};

static void e2b_sandboxes_list_metrics_notify(e2b__any_callback done, void *context, void *result,
                                              const e2b_error *error) {
    ((e2b_sandboxes_list_metrics_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_list_metrics_operation = {
    .id = "sandboxes.listMetrics",
    .method = "GET",
    .path = "/sandboxes/metrics",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_list_metrics_request_schema,
    .result = &e2b__sandboxes_list_metrics_result_schema,
    .parameters = e2b_sandboxes_list_metrics_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandboxes_with_metrics_schema,
    .receives.offset = offsetof(e2b_sandboxes_list_metrics_result, body),
    .notify = e2b_sandboxes_list_metrics_notify,
};

e2b_status e2b_sandboxes_list_metrics(e2b_client *client,
                                      const e2b_sandboxes_list_metrics_request *request,
                                      e2b_sandboxes_list_metrics_result **result,
                                      e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_list_metrics_operation, request, result, error);
}

e2b_status e2b_sandboxes_list_metrics_async(e2b_client *client,
                                            const e2b_sandboxes_list_metrics_request *request,
                                            e2b_sandboxes_list_metrics_done *done, void *context,
                                            e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_list_metrics_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.listSnapshots */

static const e2b__field e2b__sandboxes_list_snapshots_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_snapshots_request, sandbox_id)},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_snapshots_request, name)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_sandboxes_list_snapshots_request, limit.value),
     .has_offset = offsetof(e2b_sandboxes_list_snapshots_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_snapshots_request, next_token)},
};

static const e2b__schema e2b__sandboxes_list_snapshots_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_list_snapshots_request),
    .fields = e2b__sandboxes_list_snapshots_request_fields,
    .count = 4,
};

static const e2b__field e2b__sandboxes_list_snapshots_result_fields[] = {
    {.name = "items", .schema = &e2b__api_snapshot_info_list_schema,
     .offset = offsetof(e2b_sandboxes_list_snapshots_result, body)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_list_snapshots_result, next_token),
     .has_offset = offsetof(e2b_sandboxes_list_snapshots_result, has_next_token)},
};

static const e2b__schema e2b__sandboxes_list_snapshots_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_list_snapshots_result),
    .fields = e2b__sandboxes_list_snapshots_result_fields,
    .count = 2,
};

static const e2b__parameter e2b_sandboxes_list_snapshots_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_list_snapshots_request_fields[0],
     .location = E2B__IN_QUERY},
    {.name = "name", .field = &e2b__sandboxes_list_snapshots_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__sandboxes_list_snapshots_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "nextToken", .field = &e2b__sandboxes_list_snapshots_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "X-Next-Token", .field = &e2b__sandboxes_list_snapshots_result_fields[1],
     .location = E2B__IN_RESPONSE},
};

static void e2b_sandboxes_list_snapshots_notify(e2b__any_callback done, void *context, void *result,
                                                const e2b_error *error) {
    ((e2b_sandboxes_list_snapshots_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_list_snapshots_operation = {
    .id = "sandboxes.listSnapshots",
    .method = "GET",
    .path = "/snapshots",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_list_snapshots_request_schema,
    .result = &e2b__sandboxes_list_snapshots_result_schema,
    .parameters = e2b_sandboxes_list_snapshots_parameters,
    .parameter_count = 5,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_snapshot_info_list_schema,
    .receives.offset = offsetof(e2b_sandboxes_list_snapshots_result, body),
    .paging.position = &e2b__sandboxes_list_snapshots_request_fields[3],
    .paging.next_offset = offsetof(e2b_sandboxes_list_snapshots_result, next_token),
    .notify = e2b_sandboxes_list_snapshots_notify,
};

e2b_status e2b_sandboxes_list_snapshots(e2b_client *client,
                                        const e2b_sandboxes_list_snapshots_request *request,
                                        e2b_sandboxes_list_snapshots_result **result,
                                        e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_list_snapshots_operation, request, result, error);
}

e2b_status e2b_sandboxes_list_snapshots_async(e2b_client *client,
                                              const e2b_sandboxes_list_snapshots_request *request,
                                              e2b_sandboxes_list_snapshots_done *done,
                                              void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_list_snapshots_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

e2b_status e2b_sandboxes_list_snapshots_next_page(e2b_client *client,
    const e2b_sandboxes_list_snapshots_request *request, e2b_sandboxes_list_snapshots_result **page,
    e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__sandboxes_list_snapshots_operation, request, page,
                                 error);
}

/* sandboxes.listV1 */

static const e2b__field e2b__sandboxes_list_v1_request_fields[] = {
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_sandboxes_list_v1_request, metadata)},
};

static const e2b__schema e2b__sandboxes_list_v1_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_list_v1_request),
    .fields = e2b__sandboxes_list_v1_request_fields,
    .count = 1,
};

static const e2b__field e2b__sandboxes_list_v1_result_fields[] = {
    {.name = "items", .schema = &e2b__api_listed_sandbox_list_schema,
     .offset = offsetof(e2b_sandboxes_list_v1_result, body)},
};

static const e2b__schema e2b__sandboxes_list_v1_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_list_v1_result),
    .fields = e2b__sandboxes_list_v1_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_list_v1_parameters[] = {
    {.name = "metadata", .field = &e2b__sandboxes_list_v1_request_fields[0],
     .location = E2B__IN_QUERY, .encoding = E2B__ENCODING_FILTER},
};

static void e2b_sandboxes_list_v1_notify(e2b__any_callback done, void *context, void *result,
                                         const e2b_error *error) {
    ((e2b_sandboxes_list_v1_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_list_v1_operation = {
    .id = "sandboxes.listV1",
    .method = "GET",
    .path = "/sandboxes",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_list_v1_request_schema,
    .result = &e2b__sandboxes_list_v1_result_schema,
    .parameters = e2b_sandboxes_list_v1_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_listed_sandbox_list_schema,
    .receives.offset = offsetof(e2b_sandboxes_list_v1_result, body),
    .notify = e2b_sandboxes_list_v1_notify,
};

e2b_status e2b_sandboxes_list_v1(e2b_client *client, const e2b_sandboxes_list_v1_request *request,
                                 e2b_sandboxes_list_v1_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_list_v1_operation, request, result, error);
}

e2b_status e2b_sandboxes_list_v1_async(e2b_client *client,
                                       const e2b_sandboxes_list_v1_request *request,
                                       e2b_sandboxes_list_v1_done *done, void *context,
                                       e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_list_v1_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.pause */

static const e2b__field e2b__sandboxes_pause_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_pause_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_sandbox_pause_request_params_schema,
     .offset = offsetof(e2b_sandboxes_pause_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_pause_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_pause_request),
    .fields = e2b__sandboxes_pause_request_fields,
    .count = 2,
};

static const e2b__schema e2b__sandboxes_pause_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_pause_result),
};

static const e2b__parameter e2b_sandboxes_pause_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_pause_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_pause_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_sandboxes_pause_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_pause_operation = {
    .id = "sandboxes.pause",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/pause",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_pause_request_schema,
    .result = &e2b__sandboxes_pause_result_schema,
    .parameters = e2b_sandboxes_pause_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_sandbox_pause_request_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_pause_request, body),
    .notify = e2b_sandboxes_pause_notify,
};

e2b_status e2b_sandboxes_pause(e2b_client *client, const e2b_sandboxes_pause_request *request,
                               e2b_sandboxes_pause_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_pause_operation, request, result, error);
}

e2b_status e2b_sandboxes_pause_async(e2b_client *client, const e2b_sandboxes_pause_request *request,
                                     e2b_sandboxes_pause_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_pause_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.refresh */

static const e2b__field e2b__sandboxes_refresh_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_refresh_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_sandbox_refresh_request_params_schema,
     .offset = offsetof(e2b_sandboxes_refresh_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_refresh_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_refresh_request),
    .fields = e2b__sandboxes_refresh_request_fields,
    .count = 2,
};

static const e2b__schema e2b__sandboxes_refresh_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_refresh_result),
};

static const e2b__parameter e2b_sandboxes_refresh_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_refresh_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_refresh_notify(e2b__any_callback done, void *context, void *result,
                                         const e2b_error *error) {
    ((e2b_sandboxes_refresh_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_refresh_operation = {
    .id = "sandboxes.refresh",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/refreshes",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_refresh_request_schema,
    .result = &e2b__sandboxes_refresh_result_schema,
    .parameters = e2b_sandboxes_refresh_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_sandbox_refresh_request_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_refresh_request, body),
    .notify = e2b_sandboxes_refresh_notify,
};

e2b_status e2b_sandboxes_refresh(e2b_client *client, const e2b_sandboxes_refresh_request *request,
                                 e2b_sandboxes_refresh_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_refresh_operation, request, result, error);
}

e2b_status e2b_sandboxes_refresh_async(e2b_client *client,
                                       const e2b_sandboxes_refresh_request *request,
                                       e2b_sandboxes_refresh_done *done, void *context,
                                       e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_refresh_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.resume */

static const e2b__field e2b__sandboxes_resume_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_resume_request, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_resumed_sandbox_params_schema,
     .offset = offsetof(e2b_sandboxes_resume_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_resume_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_resume_request),
    .fields = e2b__sandboxes_resume_request_fields,
    .count = 2,
};

static const e2b__field e2b__sandboxes_resume_result_fields[] = {
    {.name = "body", .schema = &e2b__api_sandbox_schema,
     .offset = offsetof(e2b_sandboxes_resume_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_resume_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_resume_result),
    .fields = e2b__sandboxes_resume_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_sandboxes_resume_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_resume_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_resume_notify(e2b__any_callback done, void *context, void *result,
                                        const e2b_error *error) {
    ((e2b_sandboxes_resume_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_resume_operation = {
    .id = "sandboxes.resume",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/resume",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_resume_request_schema,
    .result = &e2b__sandboxes_resume_result_schema,
    .parameters = e2b_sandboxes_resume_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_resumed_sandbox_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_resume_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_sandbox_schema,
    .receives.offset = offsetof(e2b_sandboxes_resume_result, body),
    .notify = e2b_sandboxes_resume_notify,
};

e2b_status e2b_sandboxes_resume(e2b_client *client, const e2b_sandboxes_resume_request *request,
                                e2b_sandboxes_resume_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_resume_operation, request, result, error);
}

e2b_status e2b_sandboxes_resume_async(e2b_client *client,
                                      const e2b_sandboxes_resume_request *request,
                                      e2b_sandboxes_resume_done *done, void *context,
                                      e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_resume_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.setTimeout */

static const e2b__field e2b__sandboxes_set_timeout_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_set_timeout_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_sandbox_timeout_request_params_schema,
     .offset = offsetof(e2b_sandboxes_set_timeout_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_set_timeout_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_set_timeout_request),
    .fields = e2b__sandboxes_set_timeout_request_fields,
    .count = 2,
};

static const e2b__schema e2b__sandboxes_set_timeout_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_set_timeout_result),
};

static const e2b__parameter e2b_sandboxes_set_timeout_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_set_timeout_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_set_timeout_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_sandboxes_set_timeout_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_set_timeout_operation = {
    .id = "sandboxes.setTimeout",
    .method = "POST",
    .path = "/sandboxes/{sandboxID}/timeout",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_set_timeout_request_schema,
    .result = &e2b__sandboxes_set_timeout_result_schema,
    .parameters = e2b_sandboxes_set_timeout_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_sandbox_timeout_request_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_set_timeout_request, body),
    .notify = e2b_sandboxes_set_timeout_notify,
};

e2b_status e2b_sandboxes_set_timeout(e2b_client *client,
                                     const e2b_sandboxes_set_timeout_request *request,
                                     e2b_sandboxes_set_timeout_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_set_timeout_operation, request, result, error);
}

e2b_status e2b_sandboxes_set_timeout_async(e2b_client *client,
                                           const e2b_sandboxes_set_timeout_request *request,
                                           e2b_sandboxes_set_timeout_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_set_timeout_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* sandboxes.updateNetwork */

static const e2b__field e2b__sandboxes_update_network_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_sandboxes_update_network_request, sandbox_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_sandbox_network_update_config_params_schema,
     .offset = offsetof(e2b_sandboxes_update_network_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__sandboxes_update_network_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_sandboxes_update_network_request),
    .fields = e2b__sandboxes_update_network_request_fields,
    .count = 2,
};

static const e2b__schema e2b__sandboxes_update_network_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_sandboxes_update_network_result),
};

static const e2b__parameter e2b_sandboxes_update_network_parameters[] = {
    {.name = "sandboxID", .field = &e2b__sandboxes_update_network_request_fields[0],
     .location = E2B__IN_PATH},
};

static void e2b_sandboxes_update_network_notify(e2b__any_callback done, void *context, void *result,
                                                const e2b_error *error) {
    ((e2b_sandboxes_update_network_done *)done)(context, result, error);
}

const e2b__operation e2b__sandboxes_update_network_operation = {
    .id = "sandboxes.updateNetwork",
    .method = "PUT",
    .path = "/sandboxes/{sandboxID}/network",
    .host = &e2b__api_host,
    .request = &e2b__sandboxes_update_network_request_schema,
    .result = &e2b__sandboxes_update_network_result_schema,
    .parameters = e2b_sandboxes_update_network_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_sandbox_network_update_config_params_schema,
    .sends.offset = offsetof(e2b_sandboxes_update_network_request, body),
    .notify = e2b_sandboxes_update_network_notify,
};

e2b_status e2b_sandboxes_update_network(e2b_client *client,
                                        const e2b_sandboxes_update_network_request *request,
                                        e2b_sandboxes_update_network_result **result,
                                        e2b_error *error) {
    return e2b__invoke(client, &e2b__sandboxes_update_network_operation, request, result, error);
}

e2b_status e2b_sandboxes_update_network_async(e2b_client *client,
                                              const e2b_sandboxes_update_network_request *request,
                                              e2b_sandboxes_update_network_done *done,
                                              void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__sandboxes_update_network_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
