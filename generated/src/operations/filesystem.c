/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/filesystem.h>

#include "../tables.h"

/* filesystem.createDir */

static const e2b__field e2b__filesystem_create_dir_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_create_dir_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_create_dir_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_make_dir_request_params_schema,
     .offset = offsetof(e2b_filesystem_create_dir_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_create_dir_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_create_dir_request),
    .fields = e2b__filesystem_create_dir_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_create_dir_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_make_dir_response_schema,
     .offset = offsetof(e2b_filesystem_create_dir_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_create_dir_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_create_dir_result),
    .fields = e2b__filesystem_create_dir_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_create_dir_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_create_dir_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_create_dir_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_filesystem_create_dir_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_create_dir_operation = {
    .id = "filesystem.createDir",
    .method = "POST",
    .path = "/filesystem.Filesystem/MakeDir",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_create_dir_request_schema,
    .result = &e2b__filesystem_create_dir_result_schema,
    .parameters = e2b_filesystem_create_dir_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_filesystem_create_dir_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_make_dir_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_create_dir_request, body),
    .sends.message = &e2b__filesystem_make_dir_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_make_dir_response_schema,
    .receives.offset = offsetof(e2b_filesystem_create_dir_result, body),
    .receives.message = &e2b__filesystem_make_dir_response_message,
    .notify = e2b_filesystem_create_dir_notify,
};

e2b_status e2b_filesystem_create_dir(e2b_client *client,
                                     const e2b_filesystem_create_dir_request *request,
                                     e2b_filesystem_create_dir_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_create_dir_operation, request, result, error);
}

e2b_status e2b_filesystem_create_dir_async(e2b_client *client,
                                           const e2b_filesystem_create_dir_request *request,
                                           e2b_filesystem_create_dir_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_create_dir_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.createWatcher */

static const e2b__field e2b__filesystem_create_watcher_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_create_watcher_request_params_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_create_watcher_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_create_watcher_request),
    .fields = e2b__filesystem_create_watcher_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_create_watcher_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_create_watcher_response_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_create_watcher_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_create_watcher_result),
    .fields = e2b__filesystem_create_watcher_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_create_watcher_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_create_watcher_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_create_watcher_notify(e2b__any_callback done, void *context,
                                                 void *result, const e2b_error *error) {
    ((e2b_filesystem_create_watcher_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_create_watcher_operation = {
    .id = "filesystem.createWatcher",
    .method = "POST",
    .path = "/filesystem.Filesystem/CreateWatcher",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_create_watcher_request_schema,
    .result = &e2b__filesystem_create_watcher_result_schema,
    .parameters = e2b_filesystem_create_watcher_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_filesystem_create_watcher_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_create_watcher_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_create_watcher_request, body),
    .sends.message = &e2b__filesystem_create_watcher_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_create_watcher_response_schema,
    .receives.offset = offsetof(e2b_filesystem_create_watcher_result, body),
    .receives.message = &e2b__filesystem_create_watcher_response_message,
    .notify = e2b_filesystem_create_watcher_notify,
};

e2b_status e2b_filesystem_create_watcher(e2b_client *client,
                                         const e2b_filesystem_create_watcher_request *request,
                                         e2b_filesystem_create_watcher_result **result,
                                         e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_create_watcher_operation, request, result, error);
}

e2b_status e2b_filesystem_create_watcher_async(e2b_client *client,
                                               const e2b_filesystem_create_watcher_request *request,
                                               e2b_filesystem_create_watcher_done *done,
                                               void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_create_watcher_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.getWatcherEvents */

static const e2b__field e2b__filesystem_get_watcher_events_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_get_watcher_events_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_get_watcher_events_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_get_watcher_events_request_params_schema,
     .offset = offsetof(e2b_filesystem_get_watcher_events_request, body),
     .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_get_watcher_events_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_get_watcher_events_request),
    .fields = e2b__filesystem_get_watcher_events_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_get_watcher_events_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_get_watcher_events_response_schema,
     .offset = offsetof(e2b_filesystem_get_watcher_events_result, body),
     .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_get_watcher_events_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_get_watcher_events_result),
    .fields = e2b__filesystem_get_watcher_events_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_get_watcher_events_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_get_watcher_events_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_get_watcher_events_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_filesystem_get_watcher_events_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_get_watcher_events_operation = {
    .id = "filesystem.getWatcherEvents",
    .method = "POST",
    .path = "/filesystem.Filesystem/GetWatcherEvents",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_get_watcher_events_request_schema,
    .result = &e2b__filesystem_get_watcher_events_result_schema,
    .parameters = e2b_filesystem_get_watcher_events_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_filesystem_get_watcher_events_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_get_watcher_events_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_get_watcher_events_request, body),
    .sends.message = &e2b__filesystem_get_watcher_events_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_get_watcher_events_response_schema,
    .receives.offset = offsetof(e2b_filesystem_get_watcher_events_result, body),
    .receives.message = &e2b__filesystem_get_watcher_events_response_message,
    .notify = e2b_filesystem_get_watcher_events_notify,
};

e2b_status e2b_filesystem_get_watcher_events(e2b_client *client,
                                             const e2b_filesystem_get_watcher_events_request *request,
                                             e2b_filesystem_get_watcher_events_result **result,
                                             e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_get_watcher_events_operation, request, result,
                       error);
}

e2b_status e2b_filesystem_get_watcher_events_async(e2b_client *client,
    const e2b_filesystem_get_watcher_events_request *request,
    e2b_filesystem_get_watcher_events_done *done, void *context, e2b_call **call,
    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_get_watcher_events_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.listDir */

static const e2b__field e2b__filesystem_list_dir_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_list_dir_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_list_dir_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_list_dir_request_params_schema,
     .offset = offsetof(e2b_filesystem_list_dir_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_list_dir_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_list_dir_request),
    .fields = e2b__filesystem_list_dir_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_list_dir_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_list_dir_response_schema,
     .offset = offsetof(e2b_filesystem_list_dir_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_list_dir_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_list_dir_result),
    .fields = e2b__filesystem_list_dir_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_list_dir_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_list_dir_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_list_dir_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_filesystem_list_dir_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_list_dir_operation = {
    .id = "filesystem.listDir",
    .method = "POST",
    .path = "/filesystem.Filesystem/ListDir",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_list_dir_request_schema,
    .result = &e2b__filesystem_list_dir_result_schema,
    .parameters = e2b_filesystem_list_dir_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_filesystem_list_dir_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_list_dir_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_list_dir_request, body),
    .sends.message = &e2b__filesystem_list_dir_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_list_dir_response_schema,
    .receives.offset = offsetof(e2b_filesystem_list_dir_result, body),
    .receives.message = &e2b__filesystem_list_dir_response_message,
    .notify = e2b_filesystem_list_dir_notify,
};

e2b_status e2b_filesystem_list_dir(e2b_client *client,
                                   const e2b_filesystem_list_dir_request *request,
                                   e2b_filesystem_list_dir_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_list_dir_operation, request, result, error);
}

e2b_status e2b_filesystem_list_dir_async(e2b_client *client,
                                         const e2b_filesystem_list_dir_request *request,
                                         e2b_filesystem_list_dir_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_list_dir_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.move */

static const e2b__field e2b__filesystem_move_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_move_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_move_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_move_request_params_schema,
     .offset = offsetof(e2b_filesystem_move_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_move_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_move_request),
    .fields = e2b__filesystem_move_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_move_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_move_response_schema,
     .offset = offsetof(e2b_filesystem_move_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_move_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_move_result),
    .fields = e2b__filesystem_move_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_move_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_move_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_move_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_filesystem_move_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_move_operation = {
    .id = "filesystem.move",
    .method = "POST",
    .path = "/filesystem.Filesystem/Move",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_move_request_schema,
    .result = &e2b__filesystem_move_result_schema,
    .parameters = e2b_filesystem_move_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_filesystem_move_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_move_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_move_request, body),
    .sends.message = &e2b__filesystem_move_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_move_response_schema,
    .receives.offset = offsetof(e2b_filesystem_move_result, body),
    .receives.message = &e2b__filesystem_move_response_message,
    .notify = e2b_filesystem_move_notify,
};

e2b_status e2b_filesystem_move(e2b_client *client, const e2b_filesystem_move_request *request,
                               e2b_filesystem_move_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_move_operation, request, result, error);
}

e2b_status e2b_filesystem_move_async(e2b_client *client, const e2b_filesystem_move_request *request,
                                     e2b_filesystem_move_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_move_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.remove */

static const e2b__field e2b__filesystem_remove_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_remove_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_remove_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_remove_request_params_schema,
     .offset = offsetof(e2b_filesystem_remove_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_remove_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_remove_request),
    .fields = e2b__filesystem_remove_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_remove_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_remove_response_schema,
     .offset = offsetof(e2b_filesystem_remove_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_remove_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_remove_result),
    .fields = e2b__filesystem_remove_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_remove_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_remove_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_remove_notify(e2b__any_callback done, void *context, void *result,
                                         const e2b_error *error) {
    ((e2b_filesystem_remove_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_remove_operation = {
    .id = "filesystem.remove",
    .method = "POST",
    .path = "/filesystem.Filesystem/Remove",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_remove_request_schema,
    .result = &e2b__filesystem_remove_result_schema,
    .parameters = e2b_filesystem_remove_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_filesystem_remove_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_remove_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_remove_request, body),
    .sends.message = &e2b__filesystem_remove_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_remove_response_schema,
    .receives.offset = offsetof(e2b_filesystem_remove_result, body),
    .receives.message = &e2b__filesystem_remove_response_message,
    .notify = e2b_filesystem_remove_notify,
};

e2b_status e2b_filesystem_remove(e2b_client *client, const e2b_filesystem_remove_request *request,
                                 e2b_filesystem_remove_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_remove_operation, request, result, error);
}

e2b_status e2b_filesystem_remove_async(e2b_client *client,
                                       const e2b_filesystem_remove_request *request,
                                       e2b_filesystem_remove_done *done, void *context,
                                       e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_remove_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.removeWatcher */

static const e2b__field e2b__filesystem_remove_watcher_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_remove_watcher_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_remove_watcher_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_remove_watcher_request_params_schema,
     .offset = offsetof(e2b_filesystem_remove_watcher_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_remove_watcher_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_remove_watcher_request),
    .fields = e2b__filesystem_remove_watcher_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_remove_watcher_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_remove_watcher_response_schema,
     .offset = offsetof(e2b_filesystem_remove_watcher_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_remove_watcher_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_remove_watcher_result),
    .fields = e2b__filesystem_remove_watcher_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_remove_watcher_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_remove_watcher_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_remove_watcher_notify(e2b__any_callback done, void *context,
                                                 void *result, const e2b_error *error) {
    ((e2b_filesystem_remove_watcher_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_remove_watcher_operation = {
    .id = "filesystem.removeWatcher",
    .method = "POST",
    .path = "/filesystem.Filesystem/RemoveWatcher",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_remove_watcher_request_schema,
    .result = &e2b__filesystem_remove_watcher_result_schema,
    .parameters = e2b_filesystem_remove_watcher_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_filesystem_remove_watcher_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_remove_watcher_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_remove_watcher_request, body),
    .sends.message = &e2b__filesystem_remove_watcher_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_remove_watcher_response_schema,
    .receives.offset = offsetof(e2b_filesystem_remove_watcher_result, body),
    .receives.message = &e2b__filesystem_remove_watcher_response_message,
    .notify = e2b_filesystem_remove_watcher_notify,
};

e2b_status e2b_filesystem_remove_watcher(e2b_client *client,
                                         const e2b_filesystem_remove_watcher_request *request,
                                         e2b_filesystem_remove_watcher_result **result,
                                         e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_remove_watcher_operation, request, result, error);
}

e2b_status e2b_filesystem_remove_watcher_async(e2b_client *client,
                                               const e2b_filesystem_remove_watcher_request *request,
                                               e2b_filesystem_remove_watcher_done *done,
                                               void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_remove_watcher_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.stat */

static const e2b__field e2b__filesystem_stat_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_stat_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_stat_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__filesystem_stat_request_params_schema,
     .offset = offsetof(e2b_filesystem_stat_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_stat_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_stat_request),
    .fields = e2b__filesystem_stat_request_fields,
    .count = 3,
};

static const e2b__field e2b__filesystem_stat_result_fields[] = {
    {.name = "body", .schema = &e2b__filesystem_stat_response_schema,
     .offset = offsetof(e2b_filesystem_stat_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_stat_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_stat_result),
    .fields = e2b__filesystem_stat_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_filesystem_stat_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_stat_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
};

static void e2b_filesystem_stat_notify(e2b__any_callback done, void *context, void *result,
                                       const e2b_error *error) {
    ((e2b_filesystem_stat_done *)done)(context, result, error);
}

const e2b__operation e2b__filesystem_stat_operation = {
    .id = "filesystem.stat",
    .method = "POST",
    .path = "/filesystem.Filesystem/Stat",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_stat_request_schema,
    .result = &e2b__filesystem_stat_result_schema,
    .parameters = e2b_filesystem_stat_parameters,
    .parameter_count = 1,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_filesystem_stat_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_stat_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_stat_request, body),
    .sends.message = &e2b__filesystem_stat_request_message,
    .receives.format = E2B__FORMAT_MESSAGE,
    .receives.schema = &e2b__filesystem_stat_response_schema,
    .receives.offset = offsetof(e2b_filesystem_stat_result, body),
    .receives.message = &e2b__filesystem_stat_response_message,
    .notify = e2b_filesystem_stat_notify,
};

e2b_status e2b_filesystem_stat(e2b_client *client, const e2b_filesystem_stat_request *request,
                               e2b_filesystem_stat_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_stat_operation, request, result, error);
}

e2b_status e2b_filesystem_stat_async(e2b_client *client, const e2b_filesystem_stat_request *request,
                                     e2b_filesystem_stat_done *done, void *context, e2b_call **call,
                                     e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_stat_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* filesystem.watchDir */

static const e2b__field e2b__filesystem_watch_dir_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request, sandbox.id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "keepalivePingInterval", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request, keepalive_ping_interval.value),
     .has_offset = offsetof(e2b_filesystem_watch_dir_request, keepalive_ping_interval.present),
     .flags = E2B__FIELD_NO_TOOL, .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "body", .schema = &e2b__filesystem_watch_dir_request_params_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__filesystem_watch_dir_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_filesystem_watch_dir_request),
    .fields = e2b__filesystem_watch_dir_request_fields,
    .count = 4,
};

static const e2b__schema e2b__filesystem_watch_dir_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_filesystem_watch_dir_result),
};

static const e2b__parameter e2b_filesystem_watch_dir_parameters[] = {
    {.name = "Authorization", .field = &e2b__filesystem_watch_dir_request_fields[1],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_BASIC_USER},
    {.name = "Keepalive-Ping-Interval", .field = &e2b__filesystem_watch_dir_request_fields[2],
     .location = E2B__IN_HEADER},
};

static void e2b_filesystem_watch_dir_notify(e2b__any_callback done, void *context, void *result,
                                            const e2b_error *error) {
    ((e2b_filesystem_watch_dir_done *)done)(context, result, error);
}

static e2b_flow e2b_filesystem_watch_dir_deliver(const void *any_request, const void *event) {
    const e2b_filesystem_watch_dir_request *request = any_request;
    return request->on_event ? request->on_event(request->context, event) : E2B_CONTINUE;
}

const e2b__operation e2b__filesystem_watch_dir_operation = {
    .id = "filesystem.watchDir",
    .method = "POST",
    .path = "/filesystem.Filesystem/WatchDir",
    .host = &e2b__envd_host,
    .request = &e2b__filesystem_watch_dir_request_schema,
    .result = &e2b__filesystem_watch_dir_result_schema,
    .parameters = e2b_filesystem_watch_dir_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_filesystem_watch_dir_request, sandbox),
    .sends.format = E2B__FORMAT_MESSAGE,
    .sends.schema = &e2b__filesystem_watch_dir_request_params_schema,
    .sends.offset = offsetof(e2b_filesystem_watch_dir_request, body),
    .sends.message = &e2b__filesystem_watch_dir_request_message,
    .receives.format = E2B__FORMAT_FRAMES,
    .receives.schema = &e2b__filesystem_watch_dir_response_schema,
    .receives.message = &e2b__filesystem_watch_dir_response_message,
    .notify = e2b_filesystem_watch_dir_notify,
    .deliver = e2b_filesystem_watch_dir_deliver,
};

e2b_status e2b_filesystem_watch_dir(e2b_client *client,
                                    const e2b_filesystem_watch_dir_request *request,
                                    e2b_filesystem_watch_dir_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__filesystem_watch_dir_operation, request, result, error);
}

e2b_status e2b_filesystem_watch_dir_async(e2b_client *client,
                                          const e2b_filesystem_watch_dir_request *request,
                                          e2b_filesystem_watch_dir_done *done, void *context,
                                          e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__filesystem_watch_dir_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
