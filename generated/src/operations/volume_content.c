/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/volume_content.h>

#include "../tables.h"

/* volumeContent.createDir */

static const e2b__field e2b__volume_content_create_dir_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_create_dir_request, volume_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_create_dir_request, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "uid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_create_dir_request, uid.value),
     .has_offset = offsetof(e2b_volume_content_create_dir_request, uid.present)},
    {.name = "gid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_create_dir_request, gid.value),
     .has_offset = offsetof(e2b_volume_content_create_dir_request, gid.present)},
    {.name = "mode", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_create_dir_request, mode.value),
     .has_offset = offsetof(e2b_volume_content_create_dir_request, mode.present)},
    {.name = "force", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_volume_content_create_dir_request, force.value),
     .has_offset = offsetof(e2b_volume_content_create_dir_request, force.present)},
};

static const e2b__schema e2b__volume_content_create_dir_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_create_dir_request),
    .fields = e2b__volume_content_create_dir_request_fields,
    .count = 6,
};

static const e2b__field e2b__volume_content_create_dir_result_fields[] = {
    {.name = "body", .schema = &e2b__volume_entry_stat_schema,
     .offset = offsetof(e2b_volume_content_create_dir_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volume_content_create_dir_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_create_dir_result),
    .fields = e2b__volume_content_create_dir_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volume_content_create_dir_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_create_dir_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_create_dir_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "uid", .field = &e2b__volume_content_create_dir_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "gid", .field = &e2b__volume_content_create_dir_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "mode", .field = &e2b__volume_content_create_dir_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "force", .field = &e2b__volume_content_create_dir_request_fields[5],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_create_dir_notify(e2b__any_callback done, void *context,
                                                 void *result, const e2b_error *error) {
    ((e2b_volume_content_create_dir_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_create_dir_operation = {
    .id = "volumeContent.createDir",
    .method = "POST",
    .path = "/volumecontent/{volumeID}/dir",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_create_dir_request_schema,
    .result = &e2b__volume_content_create_dir_result_schema,
    .parameters = e2b_volume_content_create_dir_parameters,
    .parameter_count = 6,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_create_dir_request, volume),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__volume_entry_stat_schema,
    .receives.offset = offsetof(e2b_volume_content_create_dir_result, body),
    .notify = e2b_volume_content_create_dir_notify,
};

e2b_status e2b_volume_content_create_dir(e2b_client *client,
                                         const e2b_volume_content_create_dir_request *request,
                                         e2b_volume_content_create_dir_result **result,
                                         e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_create_dir_operation, request, result, error);
}

e2b_status e2b_volume_content_create_dir_async(e2b_client *client,
                                               const e2b_volume_content_create_dir_request *request,
                                               e2b_volume_content_create_dir_done *done,
                                               void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_create_dir_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumeContent.listDir */

static const e2b__field e2b__volume_content_list_dir_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_list_dir_request, volume_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_list_dir_request, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "depth", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_list_dir_request, depth.value),
     .has_offset = offsetof(e2b_volume_content_list_dir_request, depth.present)},
};

static const e2b__schema e2b__volume_content_list_dir_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_list_dir_request),
    .fields = e2b__volume_content_list_dir_request_fields,
    .count = 3,
};

static const e2b__field e2b__volume_content_list_dir_result_fields[] = {
    {.name = "items", .schema = &e2b__volume_entry_stat_list_schema,
     .offset = offsetof(e2b_volume_content_list_dir_result, body)},
};

static const e2b__schema e2b__volume_content_list_dir_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_list_dir_result),
    .fields = e2b__volume_content_list_dir_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volume_content_list_dir_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_list_dir_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_list_dir_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "depth", .field = &e2b__volume_content_list_dir_request_fields[2],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_list_dir_notify(e2b__any_callback done, void *context, void *result,
                                               const e2b_error *error) {
    ((e2b_volume_content_list_dir_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_list_dir_operation = {
    .id = "volumeContent.listDir",
    .method = "GET",
    .path = "/volumecontent/{volumeID}/dir",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_list_dir_request_schema,
    .result = &e2b__volume_content_list_dir_result_schema,
    .parameters = e2b_volume_content_list_dir_parameters,
    .parameter_count = 3,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_list_dir_request, volume),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__volume_entry_stat_list_schema,
    .receives.offset = offsetof(e2b_volume_content_list_dir_result, body),
    .notify = e2b_volume_content_list_dir_notify,
};

e2b_status e2b_volume_content_list_dir(e2b_client *client,
                                       const e2b_volume_content_list_dir_request *request,
                                       e2b_volume_content_list_dir_result **result,
                                       e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_list_dir_operation, request, result, error);
}

e2b_status e2b_volume_content_list_dir_async(e2b_client *client,
                                             const e2b_volume_content_list_dir_request *request,
                                             e2b_volume_content_list_dir_done *done, void *context,
                                             e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_list_dir_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumeContent.readFile */

static const e2b__field e2b__volume_content_read_file_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_read_file_request, volume_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_read_file_request, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__volume_content_read_file_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_read_file_request),
    .fields = e2b__volume_content_read_file_request_fields,
    .count = 2,
};

static const e2b__field e2b__volume_content_read_file_result_fields[] = {
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_volume_content_read_file_result, body)},
};

static const e2b__schema e2b__volume_content_read_file_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_read_file_result),
    .fields = e2b__volume_content_read_file_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volume_content_read_file_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_read_file_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_read_file_request_fields[1],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_read_file_notify(e2b__any_callback done, void *context, void *result,
                                                const e2b_error *error) {
    ((e2b_volume_content_read_file_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_read_file_operation = {
    .id = "volumeContent.readFile",
    .method = "GET",
    .path = "/volumecontent/{volumeID}/file",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_read_file_request_schema,
    .result = &e2b__volume_content_read_file_result_schema,
    .parameters = e2b_volume_content_read_file_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_read_file_request, volume),
    .receives.format = E2B__FORMAT_BYTES,
    .receives.schema = &e2b__bytes_schema,
    .receives.offset = offsetof(e2b_volume_content_read_file_result, body),
    .sink_offset = offsetof(e2b_volume_content_read_file_request, sink),
    .notify = e2b_volume_content_read_file_notify,
};

e2b_status e2b_volume_content_read_file(e2b_client *client,
                                        const e2b_volume_content_read_file_request *request,
                                        e2b_volume_content_read_file_result **result,
                                        e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_read_file_operation, request, result, error);
}

e2b_status e2b_volume_content_read_file_async(e2b_client *client,
                                              const e2b_volume_content_read_file_request *request,
                                              e2b_volume_content_read_file_done *done,
                                              void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_read_file_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumeContent.remove */

static const e2b__field e2b__volume_content_remove_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_remove_request, volume_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_remove_request, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__volume_content_remove_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_remove_request),
    .fields = e2b__volume_content_remove_request_fields,
    .count = 2,
};

static const e2b__schema e2b__volume_content_remove_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_remove_result),
};

static const e2b__parameter e2b_volume_content_remove_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_remove_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_remove_request_fields[1],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_remove_notify(e2b__any_callback done, void *context, void *result,
                                             const e2b_error *error) {
    ((e2b_volume_content_remove_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_remove_operation = {
    .id = "volumeContent.remove",
    .method = "DELETE",
    .path = "/volumecontent/{volumeID}/path",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_remove_request_schema,
    .result = &e2b__volume_content_remove_result_schema,
    .parameters = e2b_volume_content_remove_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_remove_request, volume),
    .notify = e2b_volume_content_remove_notify,
};

e2b_status e2b_volume_content_remove(e2b_client *client,
                                     const e2b_volume_content_remove_request *request,
                                     e2b_volume_content_remove_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_remove_operation, request, result, error);
}

e2b_status e2b_volume_content_remove_async(e2b_client *client,
                                           const e2b_volume_content_remove_request *request,
                                           e2b_volume_content_remove_done *done, void *context,
                                           e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_remove_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumeContent.stat */

static const e2b__field e2b__volume_content_stat_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_stat_request, volume_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_stat_request, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__volume_content_stat_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_stat_request),
    .fields = e2b__volume_content_stat_request_fields,
    .count = 2,
};

static const e2b__field e2b__volume_content_stat_result_fields[] = {
    {.name = "body", .schema = &e2b__volume_entry_stat_schema,
     .offset = offsetof(e2b_volume_content_stat_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volume_content_stat_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_stat_result),
    .fields = e2b__volume_content_stat_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volume_content_stat_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_stat_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_stat_request_fields[1],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_stat_notify(e2b__any_callback done, void *context, void *result,
                                           const e2b_error *error) {
    ((e2b_volume_content_stat_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_stat_operation = {
    .id = "volumeContent.stat",
    .method = "GET",
    .path = "/volumecontent/{volumeID}/path",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_stat_request_schema,
    .result = &e2b__volume_content_stat_result_schema,
    .parameters = e2b_volume_content_stat_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_stat_request, volume),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__volume_entry_stat_schema,
    .receives.offset = offsetof(e2b_volume_content_stat_result, body),
    .notify = e2b_volume_content_stat_notify,
};

e2b_status e2b_volume_content_stat(e2b_client *client,
                                   const e2b_volume_content_stat_request *request,
                                   e2b_volume_content_stat_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_stat_operation, request, result, error);
}

e2b_status e2b_volume_content_stat_async(e2b_client *client,
                                         const e2b_volume_content_stat_request *request,
                                         e2b_volume_content_stat_done *done, void *context,
                                         e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_stat_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumeContent.updateMetadata */

static const e2b__field e2b__volume_content_update_metadata_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_request, volume_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_request, path),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "body", .schema = &e2b__volume_content_update_metadata_body_params_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_request, body),
     .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volume_content_update_metadata_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_update_metadata_request),
    .fields = e2b__volume_content_update_metadata_request_fields,
    .count = 3,
};

static const e2b__field e2b__volume_content_update_metadata_result_fields[] = {
    {.name = "body", .schema = &e2b__volume_entry_stat_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_result, body),
     .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volume_content_update_metadata_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_update_metadata_result),
    .fields = e2b__volume_content_update_metadata_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volume_content_update_metadata_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_update_metadata_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_update_metadata_request_fields[1],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_update_metadata_notify(e2b__any_callback done, void *context,
    void *result, const e2b_error *error) {
    ((e2b_volume_content_update_metadata_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_update_metadata_operation = {
    .id = "volumeContent.updateMetadata",
    .method = "PATCH",
    .path = "/volumecontent/{volumeID}/path",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_update_metadata_request_schema,
    .result = &e2b__volume_content_update_metadata_result_schema,
    .parameters = e2b_volume_content_update_metadata_parameters,
    .parameter_count = 2,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_update_metadata_request, volume),
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__volume_content_update_metadata_body_params_schema,
    .sends.offset = offsetof(e2b_volume_content_update_metadata_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__volume_entry_stat_schema,
    .receives.offset = offsetof(e2b_volume_content_update_metadata_result, body),
    .notify = e2b_volume_content_update_metadata_notify,
};

e2b_status e2b_volume_content_update_metadata(e2b_client *client,
                                              const e2b_volume_content_update_metadata_request *request,
                                              e2b_volume_content_update_metadata_result **result,
                                              e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_update_metadata_operation, request, result,
                       error);
}

e2b_status e2b_volume_content_update_metadata_async(e2b_client *client,
    const e2b_volume_content_update_metadata_request *request,
    e2b_volume_content_update_metadata_done *done, void *context, e2b_call **call,
    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_update_metadata_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* volumeContent.writeFile */

static const e2b__field e2b__volume_content_write_file_request_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, volume_id),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "uid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, uid.value),
     .has_offset = offsetof(e2b_volume_content_write_file_request, uid.present)},
    {.name = "gid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, gid.value),
     .has_offset = offsetof(e2b_volume_content_write_file_request, gid.present)},
    {.name = "mode", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, mode.value),
     .has_offset = offsetof(e2b_volume_content_write_file_request, mode.present)},
    {.name = "force", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, force.value),
     .has_offset = offsetof(e2b_volume_content_write_file_request, force.present)},
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_volume_content_write_file_request, body.bytes),
     .flags = E2B__FIELD_TOOL_NEEDS},
};

static const e2b__schema e2b__volume_content_write_file_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_write_file_request),
    .fields = e2b__volume_content_write_file_request_fields,
    .count = 7,
};

static const e2b__field e2b__volume_content_write_file_result_fields[] = {
    {.name = "body", .schema = &e2b__volume_entry_stat_schema,
     .offset = offsetof(e2b_volume_content_write_file_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__volume_content_write_file_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_content_write_file_result),
    .fields = e2b__volume_content_write_file_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_volume_content_write_file_parameters[] = {
    {.name = "volumeID", .field = &e2b__volume_content_write_file_request_fields[0],
     .location = E2B__IN_PATH},
    {.name = "path", .field = &e2b__volume_content_write_file_request_fields[1],
     .location = E2B__IN_QUERY},
    {.name = "uid", .field = &e2b__volume_content_write_file_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "gid", .field = &e2b__volume_content_write_file_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "mode", .field = &e2b__volume_content_write_file_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "force", .field = &e2b__volume_content_write_file_request_fields[5],
     .location = E2B__IN_QUERY},
};

static void e2b_volume_content_write_file_notify(e2b__any_callback done, void *context,
                                                 void *result, const e2b_error *error) {
    ((e2b_volume_content_write_file_done *)done)(context, result, error);
}

const e2b__operation e2b__volume_content_write_file_operation = {
    .id = "volumeContent.writeFile",
    .method = "PUT",
    .path = "/volumecontent/{volumeID}/file",
    .host = &e2b__volume_host,
    .request = &e2b__volume_content_write_file_request_schema,
    .result = &e2b__volume_content_write_file_result_schema,
    .parameters = e2b_volume_content_write_file_parameters,
    .parameter_count = 6,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_volume_content_write_file_request, volume),
    .sends.format = E2B__FORMAT_BYTES,
    .sends.schema = &e2b__bytes_schema,
    .sends.offset = offsetof(e2b_volume_content_write_file_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__volume_entry_stat_schema,
    .receives.offset = offsetof(e2b_volume_content_write_file_result, body),
    .notify = e2b_volume_content_write_file_notify,
};

e2b_status e2b_volume_content_write_file(e2b_client *client,
                                         const e2b_volume_content_write_file_request *request,
                                         e2b_volume_content_write_file_result **result,
                                         e2b_error *error) {
    return e2b__invoke(client, &e2b__volume_content_write_file_operation, request, result, error);
}

e2b_status e2b_volume_content_write_file_async(e2b_client *client,
                                               const e2b_volume_content_write_file_request *request,
                                               e2b_volume_content_write_file_done *done,
                                               void *context, e2b_call **call, e2b_error *error) {
    return e2b__invoke_async(client, &e2b__volume_content_write_file_operation, request,
                             (e2b__any_callback)done, context, call, error);
}
