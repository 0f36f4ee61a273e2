/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/operations/files.h>

#include "../tables.h"

/* files.compose */

static const e2b__field e2b__files_compose_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_compose_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "body", .schema = &e2b__envd_compose_request_params_schema,
     .offset = offsetof(e2b_files_compose_request, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__files_compose_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_files_compose_request),
    .fields = e2b__files_compose_request_fields,
    .count = 2,
};

static const e2b__field e2b__files_compose_result_fields[] = {
    {.name = "body", .schema = &e2b__envd_entry_info_schema,
     .offset = offsetof(e2b_files_compose_result, body), .flags = E2B__FIELD_FLATTEN},
};

static const e2b__schema e2b__files_compose_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_files_compose_result),
    .fields = e2b__files_compose_result_fields,
    .count = 1,
};

static void e2b_files_compose_notify(e2b__any_callback done, void *context, void *result,
                                     const e2b_error *error) {
    ((e2b_files_compose_done *)done)(context, result, error);
}

const e2b__operation e2b__files_compose_operation = {
    .id = "files.compose",
    .method = "POST",
    .path = "/files/compose",
    .host = &e2b__envd_host,
    .request = &e2b__files_compose_request_schema,
    .result = &e2b__files_compose_result_schema,
    .flags = E2B__OPERATION_HAS_EFFECT,
    .access_offset = offsetof(e2b_files_compose_request, sandbox),
    .sends.format = E2B__FORMAT_JSON,
    .sends.schema = &e2b__envd_compose_request_params_schema,
    .sends.offset = offsetof(e2b_files_compose_request, body),
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__envd_entry_info_schema,
    .receives.offset = offsetof(e2b_files_compose_result, body),
    .notify = e2b_files_compose_notify,
};

e2b_status e2b_files_compose(e2b_client *client, const e2b_files_compose_request *request,
                             e2b_files_compose_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__files_compose_operation, request, result, error);
}

e2b_status e2b_files_compose_async(e2b_client *client, const e2b_files_compose_request *request,
                                   e2b_files_compose_done *done, void *context, e2b_call **call,
                                   e2b_error *error) {
    return e2b__invoke_async(client, &e2b__files_compose_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* files.download */

static const e2b__field e2b__files_download_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_download_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_download_request, path), .flags = E2B__FIELD_REQUIRED},
    {.name = "username", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_download_request, username)},
    {.name = "signature", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_download_request, signature),
     .flags = E2B__FIELD_SECRET | E2B__FIELD_NO_TOOL},
    {.name = "signature_expiration", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_files_download_request, signature_expiration.value),
     .has_offset = offsetof(e2b_files_download_request, signature_expiration.present),
     .flags = E2B__FIELD_NO_TOOL},
    {.name = "range", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_download_request, range),
     .rules = &(const e2b__rules){.pattern = "^bytes=[0-9]*-[0-9]*$"}},
};

static const e2b__schema e2b__files_download_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_files_download_request),
    .fields = e2b__files_download_request_fields,
    .count = 6,
};

static const e2b__field e2b__files_download_result_fields[] = {
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_files_download_result, body)},
    {.name = "contentRange", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_download_result, content_range),
     .has_offset = offsetof(e2b_files_download_result, has_content_range)},
};

static const e2b__schema e2b__files_download_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_files_download_result),
    .fields = e2b__files_download_result_fields,
    .count = 2,
};

static const e2b__parameter e2b_files_download_parameters[] = {
    {.name = "path", .field = &e2b__files_download_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "username", .field = &e2b__files_download_request_fields[2],
     .location = E2B__IN_QUERY},
    {.name = "signature", .field = &e2b__files_download_request_fields[3],
     .location = E2B__IN_QUERY},
    {.name = "signature_expiration", .field = &e2b__files_download_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "Range", .field = &e2b__files_download_request_fields[5], .location = E2B__IN_HEADER},
    {.name = "Content-Range", .field = &e2b__files_download_result_fields[1],
     .location = E2B__IN_RESPONSE},
};

static void e2b_files_download_notify(e2b__any_callback done, void *context, void *result,
                                      const e2b_error *error) {
    ((e2b_files_download_done *)done)(context, result, error);
}

const e2b__operation e2b__files_download_operation = {
    .id = "files.download",
    .method = "GET",
    .path = "/files",
    .host = &e2b__envd_host,
    .request = &e2b__files_download_request_schema,
    .result = &e2b__files_download_result_schema,
    .parameters = e2b_files_download_parameters,
    .parameter_count = 6,
    .flags = E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_files_download_request, sandbox),
    .receives.format = E2B__FORMAT_BYTES,
    .receives.schema = &e2b__bytes_schema,
    .receives.offset = offsetof(e2b_files_download_result, body),
    .sink_offset = offsetof(e2b_files_download_request, sink),
    .notify = e2b_files_download_notify,
};

e2b_status e2b_files_download(e2b_client *client, const e2b_files_download_request *request,
                              e2b_files_download_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__files_download_operation, request, result, error);
}

e2b_status e2b_files_download_async(e2b_client *client, const e2b_files_download_request *request,
                                    e2b_files_download_done *done, void *context, e2b_call **call,
                                    e2b_error *error) {
    return e2b__invoke_async(client, &e2b__files_download_operation, request,
                             (e2b__any_callback)done, context, call, error);
}

/* files.upload */

static const e2b__field e2b__files_upload_request_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_upload_request, sandbox.id), .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_upload_request, path), .flags = E2B__FIELD_TOOL_NEEDS},
    {.name = "username", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_upload_request, username)},
    {.name = "signature", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_files_upload_request, signature),
     .flags = E2B__FIELD_SECRET | E2B__FIELD_NO_TOOL},
    {.name = "signature_expiration", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_files_upload_request, signature_expiration.value),
     .has_offset = offsetof(e2b_files_upload_request, signature_expiration.present),
     .flags = E2B__FIELD_NO_TOOL},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_files_upload_request, metadata),
     .rules = &(const e2b__rules){.items = &(const e2b__rules){.pattern = "^[ -~]*$"}}},
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_files_upload_request, body.bytes), .flags = E2B__FIELD_TOOL_NEEDS},
};

static const e2b__schema e2b__files_upload_request_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_files_upload_request),
    .fields = e2b__files_upload_request_fields,
    .count = 7,
};

static const e2b__field e2b__files_upload_result_fields[] = {
    {.name = "items", .schema = &e2b__envd_entry_info_list_schema,
     .offset = offsetof(e2b_files_upload_result, body)},
};

static const e2b__schema e2b__files_upload_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_files_upload_result),
    .fields = e2b__files_upload_result_fields,
    .count = 1,
};

static const e2b__parameter e2b_files_upload_parameters[] = {
    {.name = "path", .field = &e2b__files_upload_request_fields[1], .location = E2B__IN_QUERY},
    {.name = "username", .field = &e2b__files_upload_request_fields[2], .location = E2B__IN_QUERY},
    {.name = "signature", .field = &e2b__files_upload_request_fields[3], .location = E2B__IN_QUERY},
    {.name = "signature_expiration", .field = &e2b__files_upload_request_fields[4],
     .location = E2B__IN_QUERY},
    {.name = "X-Metadata-", .field = &e2b__files_upload_request_fields[5],
     .location = E2B__IN_HEADER, .encoding = E2B__ENCODING_PREFIXED},
};

static void e2b_files_upload_notify(e2b__any_callback done, void *context, void *result,
                                    const e2b_error *error) {
    ((e2b_files_upload_done *)done)(context, result, error);
}

const e2b__operation e2b__files_upload_operation = {
    .id = "files.upload",
    .method = "POST",
    .path = "/files",
    .host = &e2b__envd_host,
    .request = &e2b__files_upload_request_schema,
    .result = &e2b__files_upload_result_schema,
    .parameters = e2b_files_upload_parameters,
    .parameter_count = 5,
    .flags = E2B__OPERATION_HAS_EFFECT | E2B__OPERATION_RESENDABLE,
    .access_offset = offsetof(e2b_files_upload_request, sandbox),
    .sends.format = E2B__FORMAT_BYTES,
    .sends.schema = &e2b__bytes_schema,
    .sends.offset = offsetof(e2b_files_upload_request, body),
    .parts_offset = offsetof(e2b_files_upload_request, parts),
    .part_name = "file",
    .receives.format = E2B__FORMAT_JSON,
    .receives.schema = &e2b__envd_entry_info_list_schema,
    .receives.offset = offsetof(e2b_files_upload_result, body),
    .notify = e2b_files_upload_notify,
};

e2b_status e2b_files_upload(e2b_client *client, const e2b_files_upload_request *request,
                            e2b_files_upload_result **result, e2b_error *error) {
    return e2b__invoke(client, &e2b__files_upload_operation, request, result, error);
}

e2b_status e2b_files_upload_async(e2b_client *client, const e2b_files_upload_request *request,
                                  e2b_files_upload_done *done, void *context, e2b_call **call,
                                  e2b_error *error) {
    return e2b__invoke_async(client, &e2b__files_upload_operation, request, (e2b__any_callback)done,
                             context, call, error);
}
