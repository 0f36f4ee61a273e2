/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/secrets.h>

#include "../tables.h"

/* secrets.create */

static const e2b__field e2b__secrets_create_request_fields[] = {
    {.name = "idempotencyKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_secrets_create_request, idempotency_key), .flags = E2B__FIELD_NO_TOOL,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(255), .pattern = "^[a-z0-9-]+$"}},
    {.name = "body", .schema = &e2b__api_new_secret_params_schema,
     .offset = offsetof(e2b_secrets_create_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__secrets_create_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_secrets_create_request),
    .fields = e2b__secrets_create_request_fields,
    .count = 2,
};

static const e2b__field e2b__secrets_create_result_fields[] = {
    {.name = "body", .schema = &e2b__api_secret_schema,
     .offset = offsetof(e2b_secrets_create_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__secrets_create_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_secrets_create_result),
    .fields = e2b__secrets_create_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_secrets_create_parameters[] = {
    {.name = "Idempotency-Key", .field = &e2b__secrets_create_request_fields[0],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_IDEMPOTENCY_KEY},
};

static void e2b_secrets_create_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_secrets_create_done *)done)(context, result, error);
}

const e2b__operation e2b__secrets_create_operation = {
    .id = "secrets.create",
    .method = "POST",
    .path = "/secrets",
    .host = &e2b__api_host,
    .request = &e2b__secrets_create_request_schema,
    .result = &e2b__secrets_create_result_schema,
    .parameters = e2b_secrets_create_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_new_secret_params_schema,
    .sends.offset = offsetof(e2b_secrets_create_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_secret_schema,
    .receives.offset = offsetof(e2b_secrets_create_result, body),
    .notify = e2b_secrets_create_notify,
};

e2b_status e2b_secrets_create(e2b_client *client, const e2b_secrets_create_request *request,
                              e2b_secrets_create_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__secrets_create_operation, request, result, error);
}

e2b_status e2b_secrets_create_async(e2b_client *client, const e2b_secrets_create_request *request,
                                    e2b_secrets_create_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__secrets_create_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* secrets.delete */

static const e2b__field e2b__secrets_delete_request_fields[] = {
    {.name = "secretID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_secrets_delete_request, secret_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__secrets_delete_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_secrets_delete_request),
    .fields = e2b__secrets_delete_request_fields,
    .count = 1,
};

static const e2b__schema e2b__secrets_delete_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_secrets_delete_result),
};

static const e2b__parameter e2b_secrets_delete_parameters[] = {
    {.name = "secretID", .field = &e2b__secrets_delete_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_secrets_delete_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_secrets_delete_done *)done)(context, result, error);
}

const e2b__operation e2b__secrets_delete_operation = {
    .id = "secrets.delete",
    .method = "DELETE",
    .path = "/secrets/{secretID}",
    .host = &e2b__api_host,
    .request = &e2b__secrets_delete_request_schema,
    .result = &e2b__secrets_delete_result_schema,
    .parameters = e2b_secrets_delete_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .notify = e2b_secrets_delete_notify,
};

e2b_status e2b_secrets_delete(e2b_client *client, const e2b_secrets_delete_request *request,
                              e2b_secrets_delete_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__secrets_delete_operation, request, result, error);
}

e2b_status e2b_secrets_delete_async(e2b_client *client, const e2b_secrets_delete_request *request,
                                    e2b_secrets_delete_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__secrets_delete_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* secrets.get */

static const e2b__field e2b__secrets_get_request_fields[] = {
    {.name = "secretID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_secrets_get_request, secret_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__secrets_get_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_secrets_get_request),
    .fields = e2b__secrets_get_request_fields,
    .count = 1,
};

static const e2b__field e2b__secrets_get_result_fields[] = {
    {.name = "body", .schema = &e2b__api_secret_schema,
     .offset = offsetof(e2b_secrets_get_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__secrets_get_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_secrets_get_result),
    .fields = e2b__secrets_get_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_secrets_get_parameters[] = {
    {.name = "secretID", .field = &e2b__secrets_get_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_secrets_get_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_secrets_get_done *)done)(context, result, error);
}

const e2b__operation e2b__secrets_get_operation = {
    .id = "secrets.get",
    .method = "GET",
    .path = "/secrets/{secretID}",
    .host = &e2b__api_host,
    .request = &e2b__secrets_get_request_schema,
    .result = &e2b__secrets_get_result_schema,
    .parameters = e2b_secrets_get_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_secret_schema,
    .receives.offset = offsetof(e2b_secrets_get_result, body),
    .notify = e2b_secrets_get_notify,
};

e2b_status e2b_secrets_get(e2b_client *client, const e2b_secrets_get_request *request,
                           e2b_secrets_get_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__secrets_get_operation, request, result, error);
}

e2b_status e2b_secrets_get_async(e2b_client *client, const e2b_secrets_get_request *request,
                                 e2b_secrets_get_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__secrets_get_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* secrets.list */

static const e2b__field e2b__secrets_list_request_fields[] = {
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_secrets_list_request, next_token)},
    {.name = "limit", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_secrets_list_request, limit.value),
     .has_offset = offsetof(e2b_secrets_list_request, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

static const e2b__schema e2b__secrets_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_secrets_list_request),
    .fields = e2b__secrets_list_request_fields,
    .count = 2,
};

static const e2b__field e2b__secrets_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_secret_list_schema,
     .offset = offsetof(e2b_secrets_list_result, body)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_secrets_list_result, next_token),
     .has_offset = offsetof(e2b_secrets_list_result, has_next_token)},
};

static const e2b__schema e2b__secrets_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_secrets_list_result),
    .fields = e2b__secrets_list_result_fields,
    .count = 2,
};

static const e2b__parameter e2b_secrets_list_parameters[] = {
    {.name = "nextToken", .field = &e2b__secrets_list_request_fields[0], .location = E2B__IN_QUERY},
    {.name = "limit", .field = &e2b__secrets_list_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "X-Next-Token", .field = &e2b__secrets_list_result_fields[1],
     .location = E2B__IN_RESPONSE},
};

static void e2b_secrets_list_notify(e2b__any_callback done, void *context, void *result,
                                    const e2b_error *error) {
    ((e2b_secrets_list_done *)done)(context, result, error);
}

const e2b__operation e2b__secrets_list_operation = {
    .id = "secrets.list",
    .method = "GET",
    .path = "/secrets",
    .host = &e2b__api_host,
    .request = &e2b__secrets_list_request_schema,
    .result = &e2b__secrets_list_result_schema,
    .parameters = e2b_secrets_list_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_secret_list_schema,
    .receives.offset = offsetof(e2b_secrets_list_result, body),
    .paging.position = &e2b__secrets_list_request_fields[0],
    .paging.next_offset = offsetof(e2b_secrets_list_result, next_token),
    .notify = e2b_secrets_list_notify,
};

e2b_status e2b_secrets_list(e2b_client *client, const e2b_secrets_list_request *request,
                            e2b_secrets_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__secrets_list_operation, request, result, error);
}

e2b_status e2b_secrets_list_async(e2b_client *client, const e2b_secrets_list_request *request,
                                  e2b_secrets_list_done *done, void *context, e2b_call **call,
                                  e2b_error *error) {
    return e2b__invoke_async(client, &e2b__secrets_list_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

e2b_status e2b_secrets_list_next_page(e2b_client *client, const e2b_secrets_list_request *request,
                                      e2b_secrets_list_result **page, e2b_error *error) {
    return e2b__invoke_next_page(client, &e2b__secrets_list_operation, request, page, error);
}

/* secrets.update */

static const e2b__field e2b__secrets_update_request_fields[] = {
    {.name = "secretID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_secrets_update_request, secret_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__api_secret_update_params_schema,
     .offset = offsetof(e2b_secrets_update_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__secrets_update_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_secrets_update_request),
    .fields = e2b__secrets_update_request_fields,
    .count = 2,
};

static const e2b__field e2b__secrets_update_result_fields[] = {
    {.name = "body", .schema = &e2b__api_secret_schema,
     .offset = offsetof(e2b_secrets_update_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__secrets_update_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_secrets_update_result),
    .fields = e2b__secrets_update_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_secrets_update_parameters[] = {
    {.name = "secretID", .field = &e2b__secrets_update_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_secrets_update_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_secrets_update_done *)done)(context, result, error);
}

const e2b__operation e2b__secrets_update_operation = {
    .id = "secrets.update",
    .method = "POST",
    .path = "/secrets/{secretID}",
    .host = &e2b__api_host,
    .request = &e2b__secrets_update_request_schema,
    .result = &e2b__secrets_update_result_schema,
    .parameters = e2b_secrets_update_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_secret_update_params_schema,
    .sends.offset = offsetof(e2b_secrets_update_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_secret_schema,
    .receives.offset = offsetof(e2b_secrets_update_result, body),
    .notify = e2b_secrets_update_notify,
};

e2b_status e2b_secrets_update(e2b_client *client, const e2b_secrets_update_request *request,
                              e2b_secrets_update_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__secrets_update_operation, request, result, error);
}

e2b_status e2b_secrets_update_async(e2b_client *client, const e2b_secrets_update_request *request,
                                    e2b_secrets_update_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__secrets_update_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
