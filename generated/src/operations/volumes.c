/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/volumes.h>

#include "../tables.h"

/* volumes.create */

static const e2b__field e2b__volumes_create_request_fields[] = {
    {.name = "body", .schema = &e2b__api_new_volume_params_schema,
     .offset = offsetof(e2b_volumes_create_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volumes_create_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volumes_create_request),
    .fields = e2b__volumes_create_request_fields,
    .count = 1,
};

static const e2b__field e2b__volumes_create_result_fields[] = {
    {.name = "body", .schema = &e2b__api_volume_and_token_schema,
     .offset = offsetof(e2b_volumes_create_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volumes_create_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volumes_create_result),
    .fields = e2b__volumes_create_result_fields,
    .count = 1,
};

static void e2b_volumes_create_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_volumes_create_done *)done)(context, result, error);
}

const e2b__operation e2b__volumes_create_operation = {
    .id = "volumes.create",
    .method = "POST",
    .path = "/volumes",
    .host = &e2b__api_host,
    .request = &e2b__volumes_create_request_schema,
    .result = &e2b__volumes_create_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__api_new_volume_params_schema,
    .sends.offset = offsetof(e2b_volumes_create_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_volume_and_token_schema,
    .receives.offset = offsetof(e2b_volumes_create_result, body),
    .notify = e2b_volumes_create_notify,
};

e2b_status e2b_volumes_create(e2b_client *client, const e2b_volumes_create_request *request,
                              e2b_volumes_create_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__volumes_create_operation, request, result, error);
}

e2b_status e2b_volumes_create_async(e2b_client *client, const e2b_volumes_create_request *request,
                                    e2b_volumes_create_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volumes_create_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumes.delete */

static const e2b__field e2b__volumes_delete_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volumes_delete_request, volume_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__volumes_delete_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volumes_delete_request),
    .fields = e2b__volumes_delete_request_fields,
    .count = 1,
};

static const e2b__schema e2b__volumes_delete_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volumes_delete_result),
};

static const e2b__parameter e2b_volumes_delete_parameters[] = {
    {.name = "volumeID", .field = &e2b__volumes_delete_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_volumes_delete_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_volumes_delete_done *)done)(context, result, error);
}

const e2b__operation e2b__volumes_delete_operation = {
    .id = "volumes.delete",
    .method = "DELETE",
    .path = "/volumes/{volumeID}",
    .host = &e2b__api_host,
    .request = &e2b__volumes_delete_request_schema,
    .result = &e2b__volumes_delete_result_schema,
    .parameters = e2b_volumes_delete_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .notify = e2b_volumes_delete_notify,
};

e2b_status e2b_volumes_delete(e2b_client *client, const e2b_volumes_delete_request *request,
                              e2b_volumes_delete_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__volumes_delete_operation, request, result, error);
}

e2b_status e2b_volumes_delete_async(e2b_client *client, const e2b_volumes_delete_request *request,
                                    e2b_volumes_delete_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volumes_delete_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumes.get */

static const e2b__field e2b__volumes_get_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volumes_get_request, volume_id), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__volumes_get_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volumes_get_request),
    .fields = e2b__volumes_get_request_fields,
    .count = 1,
};

static const e2b__field e2b__volumes_get_result_fields[] = {
    {.name = "body", .schema = &e2b__api_volume_and_token_schema,
     .offset = offsetof(e2b_volumes_get_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volumes_get_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volumes_get_result),
    .fields = e2b__volumes_get_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volumes_get_parameters[] = {
    {.name = "volumeID", .field = &e2b__volumes_get_request_fields[0], .location = E2B__IN_PATH},
};

static void e2b_volumes_get_notify(e2b__any_callback done, void *context, void *result,
                                   const e2b_error *error) {
    ((e2b_volumes_get_done *)done)(context, result, error);
}

const e2b__operation e2b__volumes_get_operation = {
    .id = "volumes.get",
    .method = "GET",
    .path = "/volumes/{volumeID}",
    .host = &e2b__api_host,
    .request = &e2b__volumes_get_request_schema,
    .result = &e2b__volumes_get_result_schema,
    .parameters = e2b_volumes_get_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_volume_and_token_schema,
    .receives.offset = offsetof(e2b_volumes_get_result, body),
    .notify = e2b_volumes_get_notify,
};

e2b_status e2b_volumes_get(e2b_client *client, const e2b_volumes_get_request *request,
                           e2b_volumes_get_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__volumes_get_operation, request, result, error);
}

e2b_status e2b_volumes_get_async(e2b_client *client, const e2b_volumes_get_request *request,
                                 e2b_volumes_get_done *done, void *context, e2b_call **call,
                                 e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volumes_get_operation, request, (e2b__any_callback)done,
                             context, call, error);
}

/* volumes.list */

static const e2b__schema e2b__volumes_list_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volumes_list_request),
};

static const e2b__field e2b__volumes_list_result_fields[] = {
    {.name = "items", .schema = &e2b__api_volume_list_schema,
     .offset = offsetof(e2b_volumes_list_result, body)},
};

static const e2b__schema e2b__volumes_list_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volumes_list_result),
    .fields = e2b__volumes_list_result_fields,
    .count = 1,
};

static void e2b_volumes_list_notify(e2b__any_callback done, void *context, void *result,
                                    const e2b_error *error) {
    ((e2b_volumes_list_done *)done)(context, result, error);
}

const e2b__operation e2b__volumes_list_operation = {
    .id = "volumes.list",
    .method = "GET",
    .path = "/volumes",
    .host = &e2b__api_host,
    .request = &e2b__volumes_list_request_schema,
    .result = &e2b__volumes_list_result_schema,
    .flags = E2B__OPERATION_RESENDABLE,
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__api_volume_list_schema,
    .receives.offset = offsetof(e2b_volumes_list_result, body),
    .notify = e2b_volumes_list_notify,
};

e2b_status e2b_volumes_list(e2b_client *client, const e2b_volumes_list_request *request,
                            e2b_volumes_list_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__volumes_list_operation, request, result, error);
}

e2b_status e2b_volumes_list_async(e2b_client *client, const e2b_volumes_list_request *request,
                                  e2b_volumes_list_done *done, void *context, e2b_call **call,
                                  e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volumes_list_operation, request, (e2b__any_callback)done,
                             context, call, error);
}
