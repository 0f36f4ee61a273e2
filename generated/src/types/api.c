/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/api.h>

#include "../tables.h"

static const e2b__field e2b__api_assign_template_tags_request_params_fields[] = {
    {.name = "target", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_assign_template_tags_request_params, target),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_assign_template_tags_request_params, tags),
     .flags = E2B__FIELD_REQUIRED},
};

const e2b__schema e2b__api_assign_template_tags_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_assign_template_tags_request_params),
    .fields = e2b__api_assign_template_tags_request_params_fields,
    .count = 2,
};

static const e2b__field e2b__api_assigned_template_tags_fields[] = {
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_assigned_template_tags, tags),
     .has_offset = offsetof(e2b_api_assigned_template_tags, has_tags)},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_assigned_template_tags, build_id),
     .has_offset = offsetof(e2b_api_assigned_template_tags, has_build_id)},
};

const e2b__schema e2b__api_assigned_template_tags_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_assigned_template_tags),
    .fields = e2b__api_assigned_template_tags_fields,
    .count = 2,
};

static const e2b__field e2b__api_aws_registry_params_fields[] = {
    {.name = "awsAccessKeyId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_aws_registry_params, aws_access_key_id),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
    {.name = "awsSecretAccessKey", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_aws_registry_params, aws_secret_access_key),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
    {.name = "awsRegion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_aws_registry_params, aws_region), .flags = E2B__FIELD_REQUIRED},
};

const e2b__schema e2b__api_aws_registry_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_aws_registry_params),
    .fields = e2b__api_aws_registry_params_fields,
    .count = 3,
};

static const e2b__field e2b__api_build_info_fields[] = {
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_build_info, names),
     .has_offset = offsetof(e2b_api_build_info, has_names),
     .null_offset = offsetof(e2b_api_build_info, names_is_null)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_build_info, created_at),
     .has_offset = offsetof(e2b_api_build_info, has_created_at)},
    {.name = "finishedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_build_info, finished_at),
     .has_offset = offsetof(e2b_api_build_info, has_finished_at),
     .null_offset = offsetof(e2b_api_build_info, finished_at_is_null)},
    {.name = "status", .schema = &e2b__api_build_status_schema,
     .offset = offsetof(e2b_api_build_info, status),
     .has_offset = offsetof(e2b_api_build_info, has_status),
     .text_offset = offsetof(e2b_api_build_info, status_text)},
    {.name = "statusMessage", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_build_info, status_message),
     .has_offset = offsetof(e2b_api_build_info, has_status_message),
     .null_offset = offsetof(e2b_api_build_info, status_message_is_null)},
};

const e2b__schema e2b__api_build_info_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_build_info),
    .fields = e2b__api_build_info_fields,
    .count = 5,
};

const e2b__schema e2b__api_build_log_entry_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_build_log_entry_schema,
    .size = sizeof(e2b_api_build_log_entry_list),
};

static const e2b__field e2b__api_build_log_entry_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_build_log_entry, timestamp),
     .has_offset = offsetof(e2b_api_build_log_entry, has_timestamp)},
    {.name = "message", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_build_log_entry, message),
     .has_offset = offsetof(e2b_api_build_log_entry, has_message)},
    {.name = "level", .schema = &e2b__api_log_level_schema,
     .offset = offsetof(e2b_api_build_log_entry, level),
     .has_offset = offsetof(e2b_api_build_log_entry, has_level),
     .text_offset = offsetof(e2b_api_build_log_entry, level_text)},
    {.name = "step", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_build_log_entry, step),
     .has_offset = offsetof(e2b_api_build_log_entry, has_step)},
};

const e2b__schema e2b__api_build_log_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_build_log_entry),
    .fields = e2b__api_build_log_entry_fields,
    .count = 4,
};

const e2b__schema e2b__api_build_status_item_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_build_status_item_schema,
    .size = sizeof(e2b_api_build_status_item_list),
};

static const e2b__field e2b__api_build_status_item_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_build_status_item, id),
     .has_offset = offsetof(e2b_api_build_status_item, has_id)},
    {.name = "status", .schema = &e2b__api_build_status_schema,
     .offset = offsetof(e2b_api_build_status_item, status),
     .has_offset = offsetof(e2b_api_build_status_item, has_status),
     .text_offset = offsetof(e2b_api_build_status_item, status_text)},
    {.name = "finishedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_build_status_item, finished_at),
     .has_offset = offsetof(e2b_api_build_status_item, has_finished_at),
     .null_offset = offsetof(e2b_api_build_status_item, finished_at_is_null)},
    {.name = "statusMessage", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_build_status_item, status_message),
     .has_offset = offsetof(e2b_api_build_status_item, has_status_message),
     .null_offset = offsetof(e2b_api_build_status_item, status_message_is_null)},
};

const e2b__schema e2b__api_build_status_item_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_build_status_item),
    .fields = e2b__api_build_status_item_fields,
    .count = 4,
};

const e2b__schema e2b__api_build_status_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_build_status_schema,
    .size = sizeof(e2b_api_build_status_list),
};

static const e2b__field e2b__api_build_status_reason_fields[] = {
    {.name = "message", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_build_status_reason, message),
     .has_offset = offsetof(e2b_api_build_status_reason, has_message)},
    {.name = "step", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_build_status_reason, step),
     .has_offset = offsetof(e2b_api_build_status_reason, has_step)},
    {.name = "logEntries", .schema = &e2b__api_build_log_entry_list_schema,
     .offset = offsetof(e2b_api_build_status_reason, log_entries),
     .has_offset = offsetof(e2b_api_build_status_reason, has_log_entries)},
};

const e2b__schema e2b__api_build_status_reason_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_build_status_reason),
    .fields = e2b__api_build_status_reason_fields,
    .count = 3,
};

static const e2b__enum_value e2b__api_build_status_values[] = {
    {"building", E2B_API_BUILD_STATUS_BUILDING},
    {"failed", E2B_API_BUILD_STATUS_FAILED},
    {"success", E2B_API_BUILD_STATUS_SUCCESS},
};

const e2b__schema e2b__api_build_status_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_build_status),
    .values = e2b__api_build_status_values,
    .count = 3,
};

static const e2b__field e2b__api_builds_list_response_fields[] = {
    {.name = "data", .schema = &e2b__api_listed_build_list_schema,
     .offset = offsetof(e2b_api_builds_list_response, data),
     .has_offset = offsetof(e2b_api_builds_list_response, has_data)},
    {.name = "nextCursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_builds_list_response, next_cursor),
     .has_offset = offsetof(e2b_api_builds_list_response, has_next_cursor),
     .null_offset = offsetof(e2b_api_builds_list_response, next_cursor_is_null)},
};

const e2b__schema e2b__api_builds_list_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_builds_list_response),
    .fields = e2b__api_builds_list_response_fields,
    .count = 2,
};

static const e2b__field e2b__api_builds_statuses_response_fields[] = {
    {.name = "buildStatuses", .schema = &e2b__api_build_status_item_list_schema,
     .offset = offsetof(e2b_api_builds_statuses_response, build_statuses),
     .has_offset = offsetof(e2b_api_builds_statuses_response, has_build_statuses)},
};

const e2b__schema e2b__api_builds_statuses_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_builds_statuses_response),
    .fields = e2b__api_builds_statuses_response_fields,
    .count = 1,
};

static const e2b__field e2b__api_connect_sandbox_params_fields[] = {
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_connect_sandbox_params, timeout.value),
     .has_offset = offsetof(e2b_api_connect_sandbox_params, timeout.present),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "memory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_connect_sandbox_params, memory.value),
     .has_offset = offsetof(e2b_api_connect_sandbox_params, memory.present)},
};

const e2b__schema e2b__api_connect_sandbox_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_connect_sandbox_params),
    .fields = e2b__api_connect_sandbox_params_fields,
    .count = 2,
};

static const e2b__field e2b__api_connect_sandbox_v2_params_fields[] = {
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_connect_sandbox_v2_params, timeout.value),
     .has_offset = offsetof(e2b_api_connect_sandbox_v2_params, timeout.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "memory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_connect_sandbox_v2_params, memory.value),
     .has_offset = offsetof(e2b_api_connect_sandbox_v2_params, memory.present)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_connect_sandbox_v2_params, cpu_count.value),
     .has_offset = offsetof(e2b_api_connect_sandbox_v2_params, cpu_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_connect_sandbox_v2_params, memory_mb.value),
     .has_offset = offsetof(e2b_api_connect_sandbox_v2_params, memory_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(128)}},
};

const e2b__schema e2b__api_connect_sandbox_v2_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_connect_sandbox_v2_params),
    .fields = e2b__api_connect_sandbox_v2_params_fields,
    .count = 4,
};

static const e2b__field e2b__api_delete_template_tags_request_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_delete_template_tags_request_params, name),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_delete_template_tags_request_params, tags),
     .flags = E2B__FIELD_REQUIRED},
};

const e2b__schema e2b__api_delete_template_tags_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_delete_template_tags_request_params),
    .fields = e2b__api_delete_template_tags_request_params_fields,
    .count = 2,
};

static const e2b__field e2b__api_error_fields[] = {
    {.name = "code", .schema = &e2b__int32_schema, .offset = offsetof(e2b_api_error, code),
     .has_offset = offsetof(e2b_api_error, has_code)},
    {.name = "error_code", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_error, error_code),
     .has_offset = offsetof(e2b_api_error, has_error_code)},
    {.name = "message", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_error, message),
     .has_offset = offsetof(e2b_api_error, has_message)},
};

const e2b__schema e2b__api_error_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_error),
    .fields = e2b__api_error_fields,
    .count = 3,
};

static const e2b__field e2b__api_from_image_registry_params_fields[] = {
    {.name = "aws", .schema = &e2b__api_aws_registry_params_schema,
     .offset = offsetof(e2b_api_from_image_registry_params, aws), .flags = E2B__FIELD_POINTER,
     .oneof = 1},
    {.name = "gcp", .schema = &e2b__api_gcp_registry_params_schema,
     .offset = offsetof(e2b_api_from_image_registry_params, gcp), .flags = E2B__FIELD_POINTER,
     .oneof = 1},
    {.name = "registry", .schema = &e2b__api_general_registry_params_schema,
     .offset = offsetof(e2b_api_from_image_registry_params, registry), .flags = E2B__FIELD_POINTER,
     .oneof = 1},
};

const e2b__schema e2b__api_from_image_registry_params_schema = {
    .kind = E2B__KIND_UNION,
    .discriminator = "type",
    .size = sizeof(e2b_api_from_image_registry_params),
    .fields = e2b__api_from_image_registry_params_fields,
    .count = 3,
};

static const e2b__field e2b__api_gcp_registry_params_fields[] = {
    {.name = "serviceAccountJson", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_gcp_registry_params, service_account_json),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
};

const e2b__schema e2b__api_gcp_registry_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_gcp_registry_params),
    .fields = e2b__api_gcp_registry_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_general_registry_params_fields[] = {
    {.name = "username", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_general_registry_params, username), .flags = E2B__FIELD_REQUIRED},
    {.name = "password", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_general_registry_params, password),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
};

const e2b__schema e2b__api_general_registry_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_general_registry_params),
    .fields = e2b__api_general_registry_params_fields,
    .count = 2,
};

const e2b__schema e2b__api_listed_build_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_listed_build_schema,
    .size = sizeof(e2b_api_listed_build_list),
};

static const e2b__field e2b__api_listed_build_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_listed_build, id),
     .has_offset = offsetof(e2b_api_listed_build, has_id)},
    {.name = "template", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_build, template_),
     .has_offset = offsetof(e2b_api_listed_build, has_template)},
    {.name = "templateId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_build, template_id),
     .has_offset = offsetof(e2b_api_listed_build, has_template_id)},
    {.name = "status", .schema = &e2b__api_build_status_schema,
     .offset = offsetof(e2b_api_listed_build, status),
     .has_offset = offsetof(e2b_api_listed_build, has_status),
     .text_offset = offsetof(e2b_api_listed_build, status_text)},
    {.name = "statusMessage", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_build, status_message),
     .has_offset = offsetof(e2b_api_listed_build, has_status_message),
     .null_offset = offsetof(e2b_api_listed_build, status_message_is_null)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_listed_build, created_at),
     .has_offset = offsetof(e2b_api_listed_build, has_created_at)},
    {.name = "finishedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_listed_build, finished_at),
     .has_offset = offsetof(e2b_api_listed_build, has_finished_at),
     .null_offset = offsetof(e2b_api_listed_build, finished_at_is_null)},
    {.name = "cpuCount", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_listed_build, cpu_count),
     .has_offset = offsetof(e2b_api_listed_build, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_listed_build, memory_mb),
     .has_offset = offsetof(e2b_api_listed_build, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_listed_build, disk_size_mb),
     .has_offset = offsetof(e2b_api_listed_build, has_disk_size_mb),
     .null_offset = offsetof(e2b_api_listed_build, disk_size_mb_is_null)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_build, envd_version),
     .has_offset = offsetof(e2b_api_listed_build, has_envd_version),
     .null_offset = offsetof(e2b_api_listed_build, envd_version_is_null)},
};

const e2b__schema e2b__api_listed_build_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_listed_build),
    .fields = e2b__api_listed_build_fields,
    .count = 11,
};

const e2b__schema e2b__api_listed_sandbox_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_listed_sandbox_schema,
    .size = sizeof(e2b_api_listed_sandbox_list),
};

static const e2b__field e2b__api_listed_sandbox_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_sandbox, template_id),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_template_id)},
    {.name = "alias", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_sandbox, alias),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_alias)},
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_sandbox, sandbox_id),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_sandbox_id)},
    {.name = "clientID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_sandbox, client_id),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_client_id)},
    {.name = "startedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_listed_sandbox, started_at),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_started_at)},
    {.name = "endAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_listed_sandbox, end_at),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_end_at)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_listed_sandbox, cpu_count),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_listed_sandbox, memory_mb),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_listed_sandbox, disk_size_mb),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_disk_size_mb)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_listed_sandbox, metadata),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_metadata)},
    {.name = "state", .schema = &e2b__api_sandbox_state_schema,
     .offset = offsetof(e2b_api_listed_sandbox, state),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_state),
     .text_offset = offsetof(e2b_api_listed_sandbox, state_text)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_listed_sandbox, envd_version),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_envd_version)},
    {.name = "volumeMounts", .schema = &e2b__api_sandbox_volume_mount_list_schema,
     .offset = offsetof(e2b_api_listed_sandbox, volume_mounts),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_volume_mounts)},
    {.name = "envdUnresponsiveAtPause", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_listed_sandbox, envd_unresponsive_at_pause),
     .has_offset = offsetof(e2b_api_listed_sandbox, has_envd_unresponsive_at_pause)},
};

const e2b__schema e2b__api_listed_sandbox_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_listed_sandbox),
    .fields = e2b__api_listed_sandbox_fields,
    .count = 14,
};

static const e2b__enum_value e2b__api_log_level_values[] = {
    {"debug", E2B_API_LOG_LEVEL_DEBUG},
    {"info", E2B_API_LOG_LEVEL_INFO},
    {"warn", E2B_API_LOG_LEVEL_WARN},
    {"error", E2B_API_LOG_LEVEL_ERROR},
};

const e2b__schema e2b__api_log_level_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_log_level),
    .values = e2b__api_log_level_values,
    .count = 4,
};

static const e2b__enum_value e2b__api_logs_direction_values[] = {
    {"forward", E2B_API_LOGS_DIRECTION_FORWARD},
    {"backward", E2B_API_LOGS_DIRECTION_BACKWARD},
};

const e2b__schema e2b__api_logs_direction_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_logs_direction),
    .values = e2b__api_logs_direction_values,
    .count = 2,
};

static const e2b__enum_value e2b__api_logs_source_values[] = {
    {"temporary", E2B_API_LOGS_SOURCE_TEMPORARY},
    {"persistent", E2B_API_LOGS_SOURCE_PERSISTENT},
};

const e2b__schema e2b__api_logs_source_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_logs_source),
    .values = e2b__api_logs_source_values,
    .count = 2,
};

static const e2b__field e2b__api_max_team_metric_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_max_team_metric, timestamp),
     .has_offset = offsetof(e2b_api_max_team_metric, has_timestamp)},
    {.name = "timestampUnix", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_max_team_metric, timestamp_unix),
     .has_offset = offsetof(e2b_api_max_team_metric, has_timestamp_unix)},
    {.name = "value", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_api_max_team_metric, value),
     .has_offset = offsetof(e2b_api_max_team_metric, has_value)},
};

const e2b__schema e2b__api_max_team_metric_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_max_team_metric),
    .fields = e2b__api_max_team_metric_fields,
    .count = 3,
};

static const e2b__field e2b__api_new_sandbox_params_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, template_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, timeout.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, timeout.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "autoPause", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, auto_pause.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, auto_pause.present)},
    {.name = "autoPauseMemory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, auto_pause_memory.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, auto_pause_memory.present)},
    {.name = "autoResume", .schema = &e2b__api_sandbox_auto_resume_config_params_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, auto_resume), .flags = E2B__FIELD_POINTER},
    {.name = "secure", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, secure.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, secure.present)},
    {.name = "allow_internet_access", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, allow_internet_access.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, allow_internet_access.present)},
    {.name = "network", .schema = &e2b__api_sandbox_network_config_params_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, network), .flags = E2B__FIELD_POINTER},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, metadata)},
    {.name = "envVars", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, env_vars)},
    {.name = "mcp", .schema = &e2b__json_object_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, mcp),
     .null_offset = offsetof(e2b_api_new_sandbox_params, mcp_is_null), .flags = E2B__FIELD_SECRET},
    {.name = "iam", .schema = &e2b__api_sandbox_iam_params_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, iam), .flags = E2B__FIELD_POINTER},
    {.name = "volumeMounts", .schema = &e2b__api_sandbox_volume_mount_params_list_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, volume_mounts)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, cpu_count.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, cpu_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_new_sandbox_params, memory_mb.value),
     .has_offset = offsetof(e2b_api_new_sandbox_params, memory_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(128)}},
};

const e2b__schema e2b__api_new_sandbox_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_new_sandbox_params),
    .fields = e2b__api_new_sandbox_params_fields,
    .count = 15,
};

static const e2b__field e2b__api_new_sandbox_v2_params_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, template_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, timeout.value),
     .has_offset = offsetof(e2b_api_new_sandbox_v2_params, timeout.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "autoPause", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, auto_pause.value),
     .has_offset = offsetof(e2b_api_new_sandbox_v2_params, auto_pause.present)},
    {.name = "autoPauseMemory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, auto_pause_memory.value),
     .has_offset = offsetof(e2b_api_new_sandbox_v2_params, auto_pause_memory.present)},
    {.name = "autoResume", .schema = &e2b__api_sandbox_auto_resume_config_params_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, auto_resume), .flags = E2B__FIELD_POINTER},
    {.name = "allow_internet_access", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, allow_internet_access.value),
     .has_offset = offsetof(e2b_api_new_sandbox_v2_params, allow_internet_access.present)},
    {.name = "network", .schema = &e2b__api_sandbox_network_config_params_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, network), .flags = E2B__FIELD_POINTER},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, metadata)},
    {.name = "envVars", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, env_vars)},
    {.name = "mcp", .schema = &e2b__json_object_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, mcp),
     .null_offset = offsetof(e2b_api_new_sandbox_v2_params, mcp_is_null),
     .flags = E2B__FIELD_SECRET},
    {.name = "iam", .schema = &e2b__api_sandbox_iam_params_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, iam), .flags = E2B__FIELD_POINTER},
    {.name = "volumeMounts", .schema = &e2b__api_sandbox_volume_mount_params_list_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, volume_mounts)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, cpu_count.value),
     .has_offset = offsetof(e2b_api_new_sandbox_v2_params, cpu_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_new_sandbox_v2_params, memory_mb.value),
     .has_offset = offsetof(e2b_api_new_sandbox_v2_params, memory_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(128)}},
};

const e2b__schema e2b__api_new_sandbox_v2_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_new_sandbox_v2_params),
    .fields = e2b__api_new_sandbox_v2_params_fields,
    .count = 14,
};

static const e2b__field e2b__api_new_secret_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_new_secret_params, name), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(128), .pattern = "^[a-zA-Z0-9_-]+$"}},
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_new_secret_params, value),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_new_secret_params, metadata),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(32), .items = &(const e2b__rules){.max_length = E2B_SOME(1024)}}},
};

const e2b__schema e2b__api_new_secret_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_new_secret_params),
    .fields = e2b__api_new_secret_params_fields,
    .count = 3,
};

static const e2b__field e2b__api_new_volume_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_new_volume_params, name), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.pattern = "^[a-zA-Z0-9_-]+$"}},
};

const e2b__schema e2b__api_new_volume_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_new_volume_params),
    .fields = e2b__api_new_volume_params_fields,
    .count = 1,
};

static const e2b__enum_value e2b__api_order_direction_values[] = {
    {"asc", E2B_API_ORDER_DIRECTION_ASC},
    {"desc", E2B_API_ORDER_DIRECTION_DESC},
};

const e2b__schema e2b__api_order_direction_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_order_direction),
    .values = e2b__api_order_direction_values,
    .count = 2,
};

static const e2b__field e2b__api_resumed_sandbox_params_fields[] = {
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_resumed_sandbox_params, timeout.value),
     .has_offset = offsetof(e2b_api_resumed_sandbox_params, timeout.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "autoPause", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_resumed_sandbox_params, auto_pause.value),
     .has_offset = offsetof(e2b_api_resumed_sandbox_params, auto_pause.present)},
    {.name = "memory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_resumed_sandbox_params, memory.value),
     .has_offset = offsetof(e2b_api_resumed_sandbox_params, memory.present)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_resumed_sandbox_params, cpu_count.value),
     .has_offset = offsetof(e2b_api_resumed_sandbox_params, cpu_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_resumed_sandbox_params, memory_mb.value),
     .has_offset = offsetof(e2b_api_resumed_sandbox_params, memory_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(128)}},
};

const e2b__schema e2b__api_resumed_sandbox_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_resumed_sandbox_params),
    .fields = e2b__api_resumed_sandbox_params_fields,
    .count = 5,
};

static const e2b__field e2b__api_sandbox_auto_resume_config_params_fields[] = {
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_auto_resume_config_params, enabled.value),
     .has_offset = offsetof(e2b_api_sandbox_auto_resume_config_params, enabled.present),
     .flags = E2B__FIELD_REQUIRED},
};

const e2b__schema e2b__api_sandbox_auto_resume_config_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_auto_resume_config_params),
    .fields = e2b__api_sandbox_auto_resume_config_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_detail_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, template_id),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_template_id)},
    {.name = "alias", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, alias),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_alias)},
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, sandbox_id),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_sandbox_id)},
    {.name = "clientID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, client_id),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_client_id)},
    {.name = "startedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_sandbox_detail, started_at),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_started_at)},
    {.name = "endAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_sandbox_detail, end_at),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_end_at)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, envd_version),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_envd_version)},
    {.name = "envdAccessToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, envd_access_token),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_envd_access_token),
     .flags = E2B__FIELD_SECRET},
    {.name = "allowInternetAccess", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_detail, allow_internet_access),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_allow_internet_access),
     .null_offset = offsetof(e2b_api_sandbox_detail, allow_internet_access_is_null)},
    {.name = "domain", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_detail, domain),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_domain),
     .null_offset = offsetof(e2b_api_sandbox_detail, domain_is_null)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_detail, cpu_count),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_detail, memory_mb),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_detail, disk_size_mb),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_disk_size_mb)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_sandbox_detail, metadata),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_metadata)},
    {.name = "state", .schema = &e2b__api_sandbox_state_schema,
     .offset = offsetof(e2b_api_sandbox_detail, state),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_state),
     .text_offset = offsetof(e2b_api_sandbox_detail, state_text)},
    {.name = "network", .schema = &e2b__api_sandbox_network_config_schema,
     .offset = offsetof(e2b_api_sandbox_detail, network),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_network)},
    {.name = "lifecycle", .schema = &e2b__api_sandbox_lifecycle_schema,
     .offset = offsetof(e2b_api_sandbox_detail, lifecycle),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_lifecycle)},
    {.name = "volumeMounts", .schema = &e2b__api_sandbox_volume_mount_list_schema,
     .offset = offsetof(e2b_api_sandbox_detail, volume_mounts),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_volume_mounts)},
    {.name = "pauseMode", .schema = &e2b__api_sandbox_pause_mode_schema,
     .offset = offsetof(e2b_api_sandbox_detail, pause_mode),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_pause_mode),
     .text_offset = offsetof(e2b_api_sandbox_detail, pause_mode_text)},
    {.name = "envdUnresponsiveAtPause", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_detail, envd_unresponsive_at_pause),
     .has_offset = offsetof(e2b_api_sandbox_detail, has_envd_unresponsive_at_pause)},
};

const e2b__schema e2b__api_sandbox_detail_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_detail),
    .fields = e2b__api_sandbox_detail_fields,
    .count = 20,
};

static const e2b__field e2b__api_sandbox_egress_proxy_config_params_fields[] = {
    {.name = "address", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config_params, address),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "username", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config_params, username),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(255)}},
    {.name = "password", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config_params, password),
     .flags = E2B__FIELD_SECRET, .rules = &(const e2b__rules){.max_length = E2B_SOME(255)}},
    {.name = "tls", .schema = &e2b__api_sandbox_egress_proxy_tls_config_params_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config_params, tls),
     .null_offset = offsetof(e2b_api_sandbox_egress_proxy_config_params, tls_is_null),
     .flags = E2B__FIELD_POINTER},
};

const e2b__schema e2b__api_sandbox_egress_proxy_config_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_egress_proxy_config_params),
    .fields = e2b__api_sandbox_egress_proxy_config_params_fields,
    .count = 4,
};

static const e2b__field e2b__api_sandbox_egress_proxy_config_fields[] = {
    {.name = "address", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config, address),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_config, has_address)},
    {.name = "username", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config, username),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_config, has_username)},
    {.name = "password", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config, password),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_config, has_password),
     .flags = E2B__FIELD_SECRET},
    {.name = "tls", .schema = &e2b__api_sandbox_egress_proxy_tls_config_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_config, tls),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_config, has_tls),
     .null_offset = offsetof(e2b_api_sandbox_egress_proxy_config, tls_is_null)},
};

const e2b__schema e2b__api_sandbox_egress_proxy_config_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_egress_proxy_config),
    .fields = e2b__api_sandbox_egress_proxy_config_fields,
    .count = 4,
};

static const e2b__field e2b__api_sandbox_egress_proxy_tls_config_params_fields[] = {
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config_params, enabled.value),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config_params, enabled.present),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "serverName", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config_params, server_name),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(253)}},
    {.name = "caCert", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config_params, ca_cert),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(8192)}},
};

const e2b__schema e2b__api_sandbox_egress_proxy_tls_config_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_egress_proxy_tls_config_params),
    .fields = e2b__api_sandbox_egress_proxy_tls_config_params_fields,
    .count = 3,
};

static const e2b__field e2b__api_sandbox_egress_proxy_tls_config_fields[] = {
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config, enabled),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config, has_enabled)},
    {.name = "serverName", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config, server_name),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config, has_server_name)},
    {.name = "caCert", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config, ca_cert),
     .has_offset = offsetof(e2b_api_sandbox_egress_proxy_tls_config, has_ca_cert)},
};

const e2b__schema e2b__api_sandbox_egress_proxy_tls_config_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_egress_proxy_tls_config),
    .fields = e2b__api_sandbox_egress_proxy_tls_config_fields,
    .count = 3,
};

const e2b__schema e2b__api_sandbox_event_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_event_schema,
    .size = sizeof(e2b_api_sandbox_event_list),
};

static const e2b__field e2b__api_sandbox_event_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_sandbox_event, id),
     .has_offset = offsetof(e2b_api_sandbox_event, has_id)},
    {.name = "version", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, version),
     .has_offset = offsetof(e2b_api_sandbox_event, has_version)},
    {.name = "type", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_sandbox_event, type),
     .has_offset = offsetof(e2b_api_sandbox_event, has_type)},
    {.name = "eventCategory", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, event_category),
     .has_offset = offsetof(e2b_api_sandbox_event, has_event_category)},
    {.name = "eventLabel", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, event_label),
     .has_offset = offsetof(e2b_api_sandbox_event, has_event_label)},
    {.name = "eventData", .schema = &e2b__json_object_schema,
     .offset = offsetof(e2b_api_sandbox_event, event_data),
     .has_offset = offsetof(e2b_api_sandbox_event, has_event_data),
     .null_offset = offsetof(e2b_api_sandbox_event, event_data_is_null)},
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_sandbox_event, timestamp),
     .has_offset = offsetof(e2b_api_sandbox_event, has_timestamp)},
    {.name = "sandboxId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, sandbox_id),
     .has_offset = offsetof(e2b_api_sandbox_event, has_sandbox_id)},
    {.name = "sandboxExecutionId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, sandbox_execution_id),
     .has_offset = offsetof(e2b_api_sandbox_event, has_sandbox_execution_id)},
    {.name = "sandboxTemplateId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, sandbox_template_id),
     .has_offset = offsetof(e2b_api_sandbox_event, has_sandbox_template_id)},
    {.name = "sandboxBuildId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, sandbox_build_id),
     .has_offset = offsetof(e2b_api_sandbox_event, has_sandbox_build_id)},
    {.name = "sandboxTeamId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_event, sandbox_team_id),
     .has_offset = offsetof(e2b_api_sandbox_event, has_sandbox_team_id)},
};

const e2b__schema e2b__api_sandbox_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_event),
    .fields = e2b__api_sandbox_event_fields,
    .count = 12,
};

static const e2b__field e2b__api_sandbox_fork_request_params_fields[] = {
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_fork_request_params, timeout.value),
     .has_offset = offsetof(e2b_api_sandbox_fork_request_params, timeout.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "count", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_fork_request_params, count.value),
     .has_offset = offsetof(e2b_api_sandbox_fork_request_params, count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

const e2b__schema e2b__api_sandbox_fork_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_fork_request_params),
    .fields = e2b__api_sandbox_fork_request_params_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_fork_result_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_fork_result_schema,
    .size = sizeof(e2b_api_sandbox_fork_result_list),
};

static const e2b__field e2b__api_sandbox_fork_result_fields[] = {
    {.name = "sandbox", .schema = &e2b__api_sandbox_schema,
     .offset = offsetof(e2b_api_sandbox_fork_result, sandbox),
     .has_offset = offsetof(e2b_api_sandbox_fork_result, has_sandbox)},
    {.name = "error", .schema = &e2b__api_error_schema,
     .offset = offsetof(e2b_api_sandbox_fork_result, error),
     .has_offset = offsetof(e2b_api_sandbox_fork_result, has_error)},
};

const e2b__schema e2b__api_sandbox_fork_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_fork_result),
    .fields = e2b__api_sandbox_fork_result_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_iam_params_fields[] = {
    {.name = "tokens", .schema = &e2b__api_sandbox_iam_token_params_map_schema,
     .offset = offsetof(e2b_api_sandbox_iam_params, tokens)},
};

const e2b__schema e2b__api_sandbox_iam_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_iam_params),
    .fields = e2b__api_sandbox_iam_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_iam_token_params_entry_fields[] = {
    {.name = "key", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_iam_token_params_entry, key)},
    {.name = "value", .schema = &e2b__api_sandbox_iam_token_params_schema,
     .offset = offsetof(e2b_api_sandbox_iam_token_params_entry, value)},
};

const e2b__schema e2b__api_sandbox_iam_token_params_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_iam_token_params_entry),
    .fields = e2b__api_sandbox_iam_token_params_entry_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_iam_token_params_map_schema = {
    .kind = E2B__KIND_MAP,
    .item = &e2b__api_sandbox_iam_token_params_entry_schema,
    .size = sizeof(e2b_api_sandbox_iam_token_params_map),
};

static const e2b__field e2b__api_sandbox_iam_token_params_fields[] = {
    {.name = "audience", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_iam_token_params, audience), .flags = E2B__FIELD_REQUIRED},
    {.name = "tokenType", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_iam_token_params, token_type),
     .flags = E2B__FIELD_REQUIRED},
};

const e2b__schema e2b__api_sandbox_iam_token_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_iam_token_params),
    .fields = e2b__api_sandbox_iam_token_params_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_lifecycle_fields[] = {
    {.name = "autoResume", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_lifecycle, auto_resume),
     .has_offset = offsetof(e2b_api_sandbox_lifecycle, has_auto_resume)},
    {.name = "onTimeout", .schema = &e2b__api_sandbox_on_timeout_schema,
     .offset = offsetof(e2b_api_sandbox_lifecycle, on_timeout),
     .has_offset = offsetof(e2b_api_sandbox_lifecycle, has_on_timeout),
     .text_offset = offsetof(e2b_api_sandbox_lifecycle, on_timeout_text)},
};

const e2b__schema e2b__api_sandbox_lifecycle_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_lifecycle),
    .fields = e2b__api_sandbox_lifecycle_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_log_entry_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_log_entry_schema,
    .size = sizeof(e2b_api_sandbox_log_entry_list),
};

static const e2b__field e2b__api_sandbox_log_entry_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_sandbox_log_entry, timestamp),
     .has_offset = offsetof(e2b_api_sandbox_log_entry, has_timestamp)},
    {.name = "message", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_log_entry, message),
     .has_offset = offsetof(e2b_api_sandbox_log_entry, has_message)},
    {.name = "level", .schema = &e2b__api_log_level_schema,
     .offset = offsetof(e2b_api_sandbox_log_entry, level),
     .has_offset = offsetof(e2b_api_sandbox_log_entry, has_level),
     .text_offset = offsetof(e2b_api_sandbox_log_entry, level_text)},
    {.name = "fields", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_sandbox_log_entry, fields),
     .has_offset = offsetof(e2b_api_sandbox_log_entry, has_fields)},
};

const e2b__schema e2b__api_sandbox_log_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_log_entry),
    .fields = e2b__api_sandbox_log_entry_fields,
    .count = 4,
};

const e2b__schema e2b__api_sandbox_log_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_log_schema,
    .size = sizeof(e2b_api_sandbox_log_list),
};

static const e2b__field e2b__api_sandbox_log_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_sandbox_log, timestamp),
     .has_offset = offsetof(e2b_api_sandbox_log, has_timestamp)},
    {.name = "line", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_sandbox_log, line),
     .has_offset = offsetof(e2b_api_sandbox_log, has_line)},
};

const e2b__schema e2b__api_sandbox_log_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_log),
    .fields = e2b__api_sandbox_log_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_logs_fields[] = {
    {.name = "logs", .schema = &e2b__api_sandbox_log_list_schema,
     .offset = offsetof(e2b_api_sandbox_logs, logs),
     .has_offset = offsetof(e2b_api_sandbox_logs, has_logs)},
    {.name = "logEntries", .schema = &e2b__api_sandbox_log_entry_list_schema,
     .offset = offsetof(e2b_api_sandbox_logs, log_entries),
     .has_offset = offsetof(e2b_api_sandbox_logs, has_log_entries)},
};

const e2b__schema e2b__api_sandbox_logs_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_logs),
    .fields = e2b__api_sandbox_logs_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_logs_v2_response_fields[] = {
    {.name = "logs", .schema = &e2b__api_sandbox_log_entry_list_schema,
     .offset = offsetof(e2b_api_sandbox_logs_v2_response, logs),
     .has_offset = offsetof(e2b_api_sandbox_logs_v2_response, has_logs)},
};

const e2b__schema e2b__api_sandbox_logs_v2_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_logs_v2_response),
    .fields = e2b__api_sandbox_logs_v2_response_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_metric_entry_fields[] = {
    {.name = "key", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_metric_entry, key)},
    {.name = "value", .schema = &e2b__api_sandbox_metric_schema,
     .offset = offsetof(e2b_api_sandbox_metric_entry, value)},
};

const e2b__schema e2b__api_sandbox_metric_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_metric_entry),
    .fields = e2b__api_sandbox_metric_entry_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_metric_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_metric_schema,
    .size = sizeof(e2b_api_sandbox_metric_list),
};

const e2b__schema e2b__api_sandbox_metric_map_schema = {
    .kind = E2B__KIND_MAP,
    .item = &e2b__api_sandbox_metric_entry_schema,
    .size = sizeof(e2b_api_sandbox_metric_map),
};

static const e2b__field e2b__api_sandbox_metric_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_sandbox_metric, timestamp),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_timestamp)},
    {.name = "timestampUnix", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_metric, timestamp_unix),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_timestamp_unix)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_metric, cpu_count),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_cpu_count)},
    {.name = "cpuUsedPct", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_api_sandbox_metric, cpu_used_pct),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_cpu_used_pct)},
    {.name = "memUsed", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_metric, mem_used),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_mem_used)},
    {.name = "memTotal", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_metric, mem_total),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_mem_total)},
    {.name = "memCache", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_metric, mem_cache),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_mem_cache)},
    {.name = "diskUsed", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_metric, disk_used),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_disk_used)},
    {.name = "diskTotal", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_metric, disk_total),
     .has_offset = offsetof(e2b_api_sandbox_metric, has_disk_total)},
};

const e2b__schema e2b__api_sandbox_metric_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_metric),
    .fields = e2b__api_sandbox_metric_fields,
    .count = 9,
};

static const e2b__field e2b__api_sandbox_network_config_params_fields[] = {
    {.name = "allowPublicTraffic", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, allow_public_traffic.value),
     .has_offset = offsetof(e2b_api_sandbox_network_config_params, allow_public_traffic.present),
     .null_offset = offsetof(e2b_api_sandbox_network_config_params, allow_public_traffic_is_null)},
    {.name = "allowOut", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, allow_out)},
    {.name = "denyOut", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, deny_out)},
    {.name = "egressProxy", .schema = &e2b__api_sandbox_egress_proxy_config_params_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, egress_proxy),
     .null_offset = offsetof(e2b_api_sandbox_network_config_params, egress_proxy_is_null),
     .flags = E2B__FIELD_POINTER},
    {.name = "maskRequestHost", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, mask_request_host)},
    {.name = "rules", .schema = &e2b__api_sandbox_network_rule_params_list_map_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, rules)},
    {.name = "httpsPorts", .schema = &e2b__uint32_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, https_ports),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(128), .unique = true, .items = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(65535)}}},
    {.name = "exposeLocalhostPorts", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, expose_localhost_ports.value),
     .has_offset = offsetof(e2b_api_sandbox_network_config_params, expose_localhost_ports.present),
     .null_offset = offsetof(e2b_api_sandbox_network_config_params, expose_localhost_ports_is_null)},
    {.name = "dnsServers", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config_params, dns_servers),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(10)}},
};

const e2b__schema e2b__api_sandbox_network_config_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_network_config_params),
    .fields = e2b__api_sandbox_network_config_params_fields,
    .count = 9,
};

static const e2b__field e2b__api_sandbox_network_config_fields[] = {
    {.name = "allowPublicTraffic", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, allow_public_traffic),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_allow_public_traffic),
     .null_offset = offsetof(e2b_api_sandbox_network_config, allow_public_traffic_is_null)},
    {.name = "allowOut", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, allow_out),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_allow_out)},
    {.name = "denyOut", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, deny_out),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_deny_out)},
    {.name = "egressProxy", .schema = &e2b__api_sandbox_egress_proxy_config_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, egress_proxy),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_egress_proxy),
     .null_offset = offsetof(e2b_api_sandbox_network_config, egress_proxy_is_null)},
    {.name = "maskRequestHost", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, mask_request_host),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_mask_request_host)},
    {.name = "rules", .schema = &e2b__api_sandbox_network_rule_list_map_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, rules),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_rules)},
    {.name = "httpsPorts", .schema = &e2b__uint32_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, https_ports),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_https_ports)},
    {.name = "exposeLocalhostPorts", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, expose_localhost_ports),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_expose_localhost_ports),
     .null_offset = offsetof(e2b_api_sandbox_network_config, expose_localhost_ports_is_null)},
    {.name = "dnsServers", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_config, dns_servers),
     .has_offset = offsetof(e2b_api_sandbox_network_config, has_dns_servers)},
};

const e2b__schema e2b__api_sandbox_network_config_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_network_config),
    .fields = e2b__api_sandbox_network_config_fields,
    .count = 9,
};

static const e2b__field e2b__api_sandbox_network_rule_list_entry_fields[] = {
    {.name = "key", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_network_rule_list_entry, key)},
    {.name = "value", .schema = &e2b__api_sandbox_network_rule_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_rule_list_entry, value)},
};

const e2b__schema e2b__api_sandbox_network_rule_list_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_network_rule_list_entry),
    .fields = e2b__api_sandbox_network_rule_list_entry_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_network_rule_list_map_schema = {
    .kind = E2B__KIND_MAP,
    .item = &e2b__api_sandbox_network_rule_list_entry_schema,
    .size = sizeof(e2b_api_sandbox_network_rule_list_map),
};

const e2b__schema e2b__api_sandbox_network_rule_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_network_rule_schema,
    .size = sizeof(e2b_api_sandbox_network_rule_list),
};

static const e2b__field e2b__api_sandbox_network_rule_params_list_entry_fields[] = {
    {.name = "key", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_network_rule_params_list_entry, key)},
    {.name = "value", .schema = &e2b__api_sandbox_network_rule_params_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_rule_params_list_entry, value)},
};

const e2b__schema e2b__api_sandbox_network_rule_params_list_entry_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_network_rule_params_list_entry),
    .fields = e2b__api_sandbox_network_rule_params_list_entry_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_network_rule_params_list_map_schema = {
    .kind = E2B__KIND_MAP,
    .item = &e2b__api_sandbox_network_rule_params_list_entry_schema,
    .size = sizeof(e2b_api_sandbox_network_rule_params_list_map),
};

const e2b__schema e2b__api_sandbox_network_rule_params_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_network_rule_params_schema,
    .size = sizeof(e2b_api_sandbox_network_rule_params_list),
};

static const e2b__field e2b__api_sandbox_network_rule_params_fields[] = {
    {.name = "transform", .schema = &e2b__api_sandbox_network_transform_params_schema,
     .offset = offsetof(e2b_api_sandbox_network_rule_params, transform),
     .flags = E2B__FIELD_POINTER},
};

const e2b__schema e2b__api_sandbox_network_rule_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_network_rule_params),
    .fields = e2b__api_sandbox_network_rule_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_network_rule_fields[] = {
    {.name = "transform", .schema = &e2b__api_sandbox_network_transform_schema,
     .offset = offsetof(e2b_api_sandbox_network_rule, transform),
     .has_offset = offsetof(e2b_api_sandbox_network_rule, has_transform)},
};

const e2b__schema e2b__api_sandbox_network_rule_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_network_rule),
    .fields = e2b__api_sandbox_network_rule_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_network_transform_params_fields[] = {
    {.name = "headers", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_sandbox_network_transform_params, headers),
     .flags = E2B__FIELD_SECRET},
};

const e2b__schema e2b__api_sandbox_network_transform_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_network_transform_params),
    .fields = e2b__api_sandbox_network_transform_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_network_transform_fields[] = {
    {.name = "headers", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_sandbox_network_transform, headers),
     .has_offset = offsetof(e2b_api_sandbox_network_transform, has_headers),
     .flags = E2B__FIELD_SECRET},
};

const e2b__schema e2b__api_sandbox_network_transform_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_network_transform),
    .fields = e2b__api_sandbox_network_transform_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_network_update_config_params_fields[] = {
    {.name = "allowOut", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_update_config_params, allow_out)},
    {.name = "denyOut", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_update_config_params, deny_out)},
    {.name = "egressProxy", .schema = &e2b__api_sandbox_egress_proxy_config_params_schema,
     .offset = offsetof(e2b_api_sandbox_network_update_config_params, egress_proxy),
     .null_offset = offsetof(e2b_api_sandbox_network_update_config_params, egress_proxy_is_null),
     .flags = E2B__FIELD_POINTER},
    {.name = "rules", .schema = &e2b__api_sandbox_network_rule_params_list_map_schema,
     .offset = offsetof(e2b_api_sandbox_network_update_config_params, rules)},
    {.name = "allow_internet_access", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_network_update_config_params, allow_internet_access.value),
     .has_offset = offsetof(e2b_api_sandbox_network_update_config_params, allow_internet_access.present)},
    {.name = "dnsServers", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_sandbox_network_update_config_params, dns_servers),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(10)}},
};

const e2b__schema e2b__api_sandbox_network_update_config_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_network_update_config_params),
    .fields = e2b__api_sandbox_network_update_config_params_fields,
    .count = 6,
};

static const e2b__enum_value e2b__api_sandbox_on_timeout_values[] = {
    {"kill", E2B_API_SANDBOX_ON_TIMEOUT_KILL},
    {"pause", E2B_API_SANDBOX_ON_TIMEOUT_PAUSE},
};

const e2b__schema e2b__api_sandbox_on_timeout_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_sandbox_on_timeout),
    .values = e2b__api_sandbox_on_timeout_values,
    .count = 2,
};

static const e2b__enum_value e2b__api_sandbox_pause_mode_values[] = {
    {"full", E2B_API_SANDBOX_PAUSE_MODE_FULL},
    {"filesystem", E2B_API_SANDBOX_PAUSE_MODE_FILESYSTEM},
};

const e2b__schema e2b__api_sandbox_pause_mode_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_sandbox_pause_mode),
    .values = e2b__api_sandbox_pause_mode_values,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_pause_request_params_fields[] = {
    {.name = "memory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_pause_request_params, memory.value),
     .has_offset = offsetof(e2b_api_sandbox_pause_request_params, memory.present)},
    {.name = "requireHealthyGuest", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_pause_request_params, require_healthy_guest.value),
     .has_offset = offsetof(e2b_api_sandbox_pause_request_params, require_healthy_guest.present)},
};

const e2b__schema e2b__api_sandbox_pause_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_pause_request_params),
    .fields = e2b__api_sandbox_pause_request_params_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_refresh_request_params_fields[] = {
    {.name = "duration", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_sandbox_refresh_request_params, duration.value),
     .has_offset = offsetof(e2b_api_sandbox_refresh_request_params, duration.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0), .maximum = E2B_SOME(3600)}},
};

const e2b__schema e2b__api_sandbox_refresh_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_refresh_request_params),
    .fields = e2b__api_sandbox_refresh_request_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_sandbox_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox, template_id),
     .has_offset = offsetof(e2b_api_sandbox, has_template_id)},
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox, sandbox_id),
     .has_offset = offsetof(e2b_api_sandbox, has_sandbox_id)},
    {.name = "alias", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_sandbox, alias),
     .has_offset = offsetof(e2b_api_sandbox, has_alias)},
    {.name = "clientID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox, client_id),
     .has_offset = offsetof(e2b_api_sandbox, has_client_id)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox, envd_version),
     .has_offset = offsetof(e2b_api_sandbox, has_envd_version)},
    {.name = "envdAccessToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox, envd_access_token),
     .has_offset = offsetof(e2b_api_sandbox, has_envd_access_token), .flags = E2B__FIELD_SECRET},
    {.name = "trafficAccessToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox, traffic_access_token),
     .has_offset = offsetof(e2b_api_sandbox, has_traffic_access_token),
     .null_offset = offsetof(e2b_api_sandbox, traffic_access_token_is_null),
     .flags = E2B__FIELD_SECRET},
    {.name = "domain", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_sandbox, domain),
     .has_offset = offsetof(e2b_api_sandbox, has_domain),
     .null_offset = offsetof(e2b_api_sandbox, domain_is_null)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox, cpu_count),
     .has_offset = offsetof(e2b_api_sandbox, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox, memory_mb),
     .has_offset = offsetof(e2b_api_sandbox, has_memory_mb)},
};

const e2b__schema e2b__api_sandbox_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox),
    .fields = e2b__api_sandbox_fields,
    .count = 10,
};

static const e2b__field e2b__api_sandbox_snapshot_request_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_snapshot_request_params, name)},
    {.name = "memory", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_sandbox_snapshot_request_params, memory.value),
     .has_offset = offsetof(e2b_api_sandbox_snapshot_request_params, memory.present)},
};

const e2b__schema e2b__api_sandbox_snapshot_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_snapshot_request_params),
    .fields = e2b__api_sandbox_snapshot_request_params_fields,
    .count = 2,
};

const e2b__schema e2b__api_sandbox_state_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_state_schema,
    .size = sizeof(e2b_api_sandbox_state_list),
};

static const e2b__enum_value e2b__api_sandbox_state_values[] = {
    {"running", E2B_API_SANDBOX_STATE_RUNNING},
    {"paused", E2B_API_SANDBOX_STATE_PAUSED},
};

const e2b__schema e2b__api_sandbox_state_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_sandbox_state),
    .values = e2b__api_sandbox_state_values,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_timeout_request_params_fields[] = {
    {.name = "timeout", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_sandbox_timeout_request_params, timeout.value),
     .has_offset = offsetof(e2b_api_sandbox_timeout_request_params, timeout.present),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

const e2b__schema e2b__api_sandbox_timeout_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_timeout_request_params),
    .fields = e2b__api_sandbox_timeout_request_params_fields,
    .count = 1,
};

const e2b__schema e2b__api_sandbox_volume_mount_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_volume_mount_schema,
    .size = sizeof(e2b_api_sandbox_volume_mount_list),
};

const e2b__schema e2b__api_sandbox_volume_mount_params_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_sandbox_volume_mount_params_schema,
    .size = sizeof(e2b_api_sandbox_volume_mount_params_list),
};

static const e2b__field e2b__api_sandbox_volume_mount_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_volume_mount_params, name), .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_volume_mount_params, path), .flags = E2B__FIELD_REQUIRED},
};

const e2b__schema e2b__api_sandbox_volume_mount_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_sandbox_volume_mount_params),
    .fields = e2b__api_sandbox_volume_mount_params_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandbox_volume_mount_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_volume_mount, name),
     .has_offset = offsetof(e2b_api_sandbox_volume_mount, has_name)},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_sandbox_volume_mount, path),
     .has_offset = offsetof(e2b_api_sandbox_volume_mount, has_path)},
};

const e2b__schema e2b__api_sandbox_volume_mount_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandbox_volume_mount),
    .fields = e2b__api_sandbox_volume_mount_fields,
    .count = 2,
};

static const e2b__field e2b__api_sandboxes_with_metrics_fields[] = {
    {.name = "sandboxes", .schema = &e2b__api_sandbox_metric_map_schema,
     .offset = offsetof(e2b_api_sandboxes_with_metrics, sandboxes),
     .has_offset = offsetof(e2b_api_sandboxes_with_metrics, has_sandboxes)},
};

const e2b__schema e2b__api_sandboxes_with_metrics_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_sandboxes_with_metrics),
    .fields = e2b__api_sandboxes_with_metrics_fields,
    .count = 1,
};

const e2b__schema e2b__api_secret_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_secret_schema,
    .size = sizeof(e2b_api_secret_list),
};

static const e2b__field e2b__api_secret_fields[] = {
    {.name = "secretID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_secret, secret_id),
     .has_offset = offsetof(e2b_api_secret, has_secret_id)},
    {.name = "name", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_secret, name),
     .has_offset = offsetof(e2b_api_secret, has_name)},
    {.name = "currentVersion", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_secret, current_version),
     .has_offset = offsetof(e2b_api_secret, has_current_version)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_secret, metadata),
     .has_offset = offsetof(e2b_api_secret, has_metadata)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_secret, created_at),
     .has_offset = offsetof(e2b_api_secret, has_created_at)},
    {.name = "updatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_secret, updated_at),
     .has_offset = offsetof(e2b_api_secret, has_updated_at)},
};

const e2b__schema e2b__api_secret_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_secret),
    .fields = e2b__api_secret_fields,
    .count = 6,
};

static const e2b__field e2b__api_secret_update_params_fields[] = {
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_secret_update_params, value),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_secret_update_params, metadata),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(32), .items = &(const e2b__rules){.max_length = E2B_SOME(1024)}}},
};

const e2b__schema e2b__api_secret_update_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_secret_update_params),
    .fields = e2b__api_secret_update_params_fields,
    .count = 2,
};

const e2b__schema e2b__api_snapshot_info_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_snapshot_info_schema,
    .size = sizeof(e2b_api_snapshot_info_list),
};

static const e2b__field e2b__api_snapshot_info_fields[] = {
    {.name = "snapshotID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_snapshot_info, snapshot_id),
     .has_offset = offsetof(e2b_api_snapshot_info, has_snapshot_id)},
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_snapshot_info, names),
     .has_offset = offsetof(e2b_api_snapshot_info, has_names)},
};

const e2b__schema e2b__api_snapshot_info_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_snapshot_info),
    .fields = e2b__api_snapshot_info_fields,
    .count = 2,
};

const e2b__schema e2b__api_team_metric_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_team_metric_schema,
    .size = sizeof(e2b_api_team_metric_list),
};

static const e2b__field e2b__api_team_metric_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_team_metric, timestamp),
     .has_offset = offsetof(e2b_api_team_metric, has_timestamp)},
    {.name = "timestampUnix", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_team_metric, timestamp_unix),
     .has_offset = offsetof(e2b_api_team_metric, has_timestamp_unix)},
    {.name = "concurrentSandboxes", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_team_metric, concurrent_sandboxes),
     .has_offset = offsetof(e2b_api_team_metric, has_concurrent_sandboxes)},
    {.name = "sandboxStartRate", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_api_team_metric, sandbox_start_rate),
     .has_offset = offsetof(e2b_api_team_metric, has_sandbox_start_rate)},
};

const e2b__schema e2b__api_team_metric_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_team_metric),
    .fields = e2b__api_team_metric_fields,
    .count = 4,
};

static const e2b__field e2b__api_team_user_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_team_user, id),
     .has_offset = offsetof(e2b_api_team_user, has_id)},
    {.name = "email", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_team_user, email),
     .has_offset = offsetof(e2b_api_team_user, has_email),
     .null_offset = offsetof(e2b_api_team_user, email_is_null)},
};

const e2b__schema e2b__api_team_user_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_team_user),
    .fields = e2b__api_team_user_fields,
    .count = 2,
};

static const e2b__field e2b__api_template_alias_response_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_alias_response, template_id),
     .has_offset = offsetof(e2b_api_template_alias_response, has_template_id)},
    {.name = "public", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_alias_response, public_),
     .has_offset = offsetof(e2b_api_template_alias_response, has_public)},
};

const e2b__schema e2b__api_template_alias_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_alias_response),
    .fields = e2b__api_template_alias_response_fields,
    .count = 2,
};

static const e2b__field e2b__api_template_build_file_upload_fields[] = {
    {.name = "present", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_build_file_upload, present),
     .has_offset = offsetof(e2b_api_template_build_file_upload, has_present)},
    {.name = "url", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_file_upload, url),
     .has_offset = offsetof(e2b_api_template_build_file_upload, has_url)},
    {.name = "headers", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_api_template_build_file_upload, headers),
     .has_offset = offsetof(e2b_api_template_build_file_upload, has_headers)},
};

const e2b__schema e2b__api_template_build_file_upload_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_build_file_upload),
    .fields = e2b__api_template_build_file_upload_fields,
    .count = 3,
};

static const e2b__field e2b__api_template_build_info_fields[] = {
    {.name = "logs", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_build_info, logs),
     .has_offset = offsetof(e2b_api_template_build_info, has_logs)},
    {.name = "logEntries", .schema = &e2b__api_build_log_entry_list_schema,
     .offset = offsetof(e2b_api_template_build_info, log_entries),
     .has_offset = offsetof(e2b_api_template_build_info, has_log_entries)},
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_info, template_id),
     .has_offset = offsetof(e2b_api_template_build_info, has_template_id)},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_info, build_id),
     .has_offset = offsetof(e2b_api_template_build_info, has_build_id)},
    {.name = "status", .schema = &e2b__api_template_build_status_schema,
     .offset = offsetof(e2b_api_template_build_info, status),
     .has_offset = offsetof(e2b_api_template_build_info, has_status),
     .text_offset = offsetof(e2b_api_template_build_info, status_text)},
    {.name = "reason", .schema = &e2b__api_build_status_reason_schema,
     .offset = offsetof(e2b_api_template_build_info, reason),
     .has_offset = offsetof(e2b_api_template_build_info, has_reason)},
};

const e2b__schema e2b__api_template_build_info_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_build_info),
    .fields = e2b__api_template_build_info_fields,
    .count = 6,
};

const e2b__schema e2b__api_template_build_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_build_schema,
    .size = sizeof(e2b_api_template_build_list),
};

static const e2b__field e2b__api_template_build_logs_response_fields[] = {
    {.name = "logs", .schema = &e2b__api_build_log_entry_list_schema,
     .offset = offsetof(e2b_api_template_build_logs_response, logs),
     .has_offset = offsetof(e2b_api_template_build_logs_response, has_logs)},
};

const e2b__schema e2b__api_template_build_logs_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_build_logs_response),
    .fields = e2b__api_template_build_logs_response_fields,
    .count = 1,
};

static const e2b__field e2b__api_template_build_request_v3_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, name),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(128)}},
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, tags)},
    {.name = "alias", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, alias),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(128)}},
    {.name = "teamID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, team_id)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, cpu_count.value),
     .has_offset = offsetof(e2b_api_template_build_request_v3_params, cpu_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, memory_mb.value),
     .has_offset = offsetof(e2b_api_template_build_request_v3_params, memory_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(128)}},
    {.name = "maxCpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, max_cpu_count.value),
     .has_offset = offsetof(e2b_api_template_build_request_v3_params, max_cpu_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "maxMemoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, max_memory_mb.value),
     .has_offset = offsetof(e2b_api_template_build_request_v3_params, max_memory_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(128)}},
    {.name = "minFreeDiskMb", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_request_v3_params, min_free_disk_mb.value),
     .has_offset = offsetof(e2b_api_template_build_request_v3_params, min_free_disk_mb.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

const e2b__schema e2b__api_template_build_request_v3_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_template_build_request_v3_params),
    .fields = e2b__api_template_build_request_v3_params_fields,
    .count = 9,
};

static const e2b__field e2b__api_template_build_fields[] = {
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build, build_id),
     .has_offset = offsetof(e2b_api_template_build, has_build_id)},
    {.name = "status", .schema = &e2b__api_template_build_status_schema,
     .offset = offsetof(e2b_api_template_build, status),
     .has_offset = offsetof(e2b_api_template_build, has_status),
     .text_offset = offsetof(e2b_api_template_build, status_text)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_build, created_at),
     .has_offset = offsetof(e2b_api_template_build, has_created_at)},
    {.name = "updatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_build, updated_at),
     .has_offset = offsetof(e2b_api_template_build, has_updated_at)},
    {.name = "finishedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_build, finished_at),
     .has_offset = offsetof(e2b_api_template_build, has_finished_at)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build, cpu_count),
     .has_offset = offsetof(e2b_api_template_build, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build, memory_mb),
     .has_offset = offsetof(e2b_api_template_build, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build, disk_size_mb),
     .has_offset = offsetof(e2b_api_template_build, has_disk_size_mb)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build, envd_version),
     .has_offset = offsetof(e2b_api_template_build, has_envd_version)},
    {.name = "maxCpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build, max_cpu_count),
     .has_offset = offsetof(e2b_api_template_build, has_max_cpu_count)},
    {.name = "maxMemoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build, max_memory_mb),
     .has_offset = offsetof(e2b_api_template_build, has_max_memory_mb)},
};

const e2b__schema e2b__api_template_build_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_build),
    .fields = e2b__api_template_build_fields,
    .count = 11,
};

static const e2b__field e2b__api_template_build_start_v2_params_fields[] = {
    {.name = "fromImage", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, from_image),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "fromTemplate", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, from_template),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "fromImageRegistry", .schema = &e2b__api_from_image_registry_params_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, from_image_registry),
     .flags = E2B__FIELD_POINTER},
    {.name = "force", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, force.value),
     .has_offset = offsetof(e2b_api_template_build_start_v2_params, force.present)},
    {.name = "steps", .schema = &e2b__api_template_step_params_list_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, steps)},
    {.name = "startCmd", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, start_cmd)},
    {.name = "readyCmd", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_start_v2_params, ready_cmd)},
};

const e2b__schema e2b__api_template_build_start_v2_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_template_build_start_v2_params),
    .fields = e2b__api_template_build_start_v2_params_fields,
    .count = 7,
};

const e2b__schema e2b__api_template_build_status_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_build_status_schema,
    .size = sizeof(e2b_api_template_build_status_list),
};

static const e2b__enum_value e2b__api_template_build_status_values[] = {
    {"building", E2B_API_TEMPLATE_BUILD_STATUS_BUILDING},
    {"waiting", E2B_API_TEMPLATE_BUILD_STATUS_WAITING},
    {"ready", E2B_API_TEMPLATE_BUILD_STATUS_READY},
    {"error", E2B_API_TEMPLATE_BUILD_STATUS_ERROR},
};

const e2b__schema e2b__api_template_build_status_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_template_build_status),
    .values = e2b__api_template_build_status_values,
    .count = 4,
};

const e2b__schema e2b__api_template_build_with_tags_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_build_with_tags_schema,
    .size = sizeof(e2b_api_template_build_with_tags_list),
};

static const e2b__field e2b__api_template_build_with_tags_fields[] = {
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, build_id),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_build_id)},
    {.name = "status", .schema = &e2b__api_template_build_status_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, status),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_status),
     .text_offset = offsetof(e2b_api_template_build_with_tags, status_text)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, created_at),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_created_at)},
    {.name = "updatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, updated_at),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_updated_at)},
    {.name = "finishedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, finished_at),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_finished_at)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, cpu_count),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, memory_mb),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, disk_size_mb),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_disk_size_mb)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, envd_version),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_envd_version)},
    {.name = "maxCpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, max_cpu_count),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_max_cpu_count)},
    {.name = "maxMemoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, max_memory_mb),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_max_memory_mb)},
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_build_with_tags, tags),
     .has_offset = offsetof(e2b_api_template_build_with_tags, has_tags)},
};

const e2b__schema e2b__api_template_build_with_tags_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_build_with_tags),
    .fields = e2b__api_template_build_with_tags_fields,
    .count = 12,
};

const e2b__schema e2b__api_template_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_schema,
    .size = sizeof(e2b_api_template_list),
};

static const e2b__field e2b__api_template_request_response_v3_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_request_response_v3, template_id),
     .has_offset = offsetof(e2b_api_template_request_response_v3, has_template_id)},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_request_response_v3, build_id),
     .has_offset = offsetof(e2b_api_template_request_response_v3, has_build_id)},
    {.name = "public", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_request_response_v3, public_),
     .has_offset = offsetof(e2b_api_template_request_response_v3, has_public)},
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_request_response_v3, names),
     .has_offset = offsetof(e2b_api_template_request_response_v3, has_names)},
    {.name = "tags", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_request_response_v3, tags),
     .has_offset = offsetof(e2b_api_template_request_response_v3, has_tags)},
    {.name = "aliases", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_request_response_v3, aliases),
     .has_offset = offsetof(e2b_api_template_request_response_v3, has_aliases)},
};

const e2b__schema e2b__api_template_request_response_v3_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_request_response_v3),
    .fields = e2b__api_template_request_response_v3_fields,
    .count = 6,
};

static const e2b__field e2b__api_template_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template, template_id),
     .has_offset = offsetof(e2b_api_template, has_template_id)},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template, build_id),
     .has_offset = offsetof(e2b_api_template, has_build_id)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template, cpu_count),
     .has_offset = offsetof(e2b_api_template, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template, memory_mb),
     .has_offset = offsetof(e2b_api_template, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template, disk_size_mb),
     .has_offset = offsetof(e2b_api_template, has_disk_size_mb)},
    {.name = "public", .schema = &e2b__bool_schema, .offset = offsetof(e2b_api_template, public_),
     .has_offset = offsetof(e2b_api_template, has_public)},
    {.name = "aliases", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template, aliases),
     .has_offset = offsetof(e2b_api_template, has_aliases)},
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template, names),
     .has_offset = offsetof(e2b_api_template, has_names)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template, created_at),
     .has_offset = offsetof(e2b_api_template, has_created_at)},
    {.name = "updatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template, updated_at),
     .has_offset = offsetof(e2b_api_template, has_updated_at)},
    {.name = "createdBy", .schema = &e2b__api_team_user_schema,
     .offset = offsetof(e2b_api_template, created_by),
     .has_offset = offsetof(e2b_api_template, has_created_by),
     .null_offset = offsetof(e2b_api_template, created_by_is_null)},
    {.name = "lastSpawnedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template, last_spawned_at),
     .has_offset = offsetof(e2b_api_template, has_last_spawned_at),
     .null_offset = offsetof(e2b_api_template, last_spawned_at_is_null)},
    {.name = "spawnCount", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_template, spawn_count),
     .has_offset = offsetof(e2b_api_template, has_spawn_count)},
    {.name = "buildCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template, build_count),
     .has_offset = offsetof(e2b_api_template, has_build_count)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template, envd_version),
     .has_offset = offsetof(e2b_api_template, has_envd_version)},
    {.name = "buildStatus", .schema = &e2b__api_template_build_status_schema,
     .offset = offsetof(e2b_api_template, build_status),
     .has_offset = offsetof(e2b_api_template, has_build_status),
     .text_offset = offsetof(e2b_api_template, build_status_text)},
    {.name = "isDefault", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template, is_default),
     .has_offset = offsetof(e2b_api_template, has_is_default)},
    {.name = "description", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template, description),
     .has_offset = offsetof(e2b_api_template, has_description)},
    {.name = "maxCpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template, max_cpu_count),
     .has_offset = offsetof(e2b_api_template, has_max_cpu_count)},
    {.name = "maxMemoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template, max_memory_mb),
     .has_offset = offsetof(e2b_api_template, has_max_memory_mb)},
};

const e2b__schema e2b__api_template_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template),
    .fields = e2b__api_template_fields,
    .count = 20,
};

static const e2b__field e2b__api_template_search_response_fields[] = {
    {.name = "data", .schema = &e2b__api_template_list_schema,
     .offset = offsetof(e2b_api_template_search_response, data),
     .has_offset = offsetof(e2b_api_template_search_response, has_data)},
    {.name = "nextCursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_search_response, next_cursor),
     .has_offset = offsetof(e2b_api_template_search_response, has_next_cursor),
     .null_offset = offsetof(e2b_api_template_search_response, next_cursor_is_null)},
};

const e2b__schema e2b__api_template_search_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_search_response),
    .fields = e2b__api_template_search_response_fields,
    .count = 2,
};

const e2b__schema e2b__api_template_step_params_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_step_params_schema,
    .size = sizeof(e2b_api_template_step_params_list),
};

static const e2b__field e2b__api_template_step_params_fields[] = {
    {.name = "type", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_step_params, type), .flags = E2B__FIELD_REQUIRED},
    {.name = "args", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_step_params, args)},
    {.name = "filesHash", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_step_params, files_hash),
     .rules = &(const e2b__rules){.pattern = "^[0-9a-f]{64}$"}},
    {.name = "force", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_step_params, force.value),
     .has_offset = offsetof(e2b_api_template_step_params, force.present)},
};

const e2b__schema e2b__api_template_step_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_template_step_params),
    .fields = e2b__api_template_step_params_fields,
    .count = 4,
};

const e2b__schema e2b__api_template_tag_assignment_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_tag_assignment_schema,
    .size = sizeof(e2b_api_template_tag_assignment_list),
};

static const e2b__field e2b__api_template_tag_assignment_fields[] = {
    {.name = "assignmentId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag_assignment, assignment_id),
     .has_offset = offsetof(e2b_api_template_tag_assignment, has_assignment_id)},
    {.name = "buildId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag_assignment, build_id),
     .has_offset = offsetof(e2b_api_template_tag_assignment, has_build_id)},
    {.name = "assignedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_tag_assignment, assigned_at),
     .has_offset = offsetof(e2b_api_template_tag_assignment, has_assigned_at)},
    {.name = "buildCreatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_tag_assignment, build_created_at),
     .has_offset = offsetof(e2b_api_template_tag_assignment, has_build_created_at)},
    {.name = "buildFinishedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_tag_assignment, build_finished_at),
     .has_offset = offsetof(e2b_api_template_tag_assignment, has_build_finished_at),
     .null_offset = offsetof(e2b_api_template_tag_assignment, build_finished_at_is_null)},
};

const e2b__schema e2b__api_template_tag_assignment_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tag_assignment),
    .fields = e2b__api_template_tag_assignment_fields,
    .count = 5,
};

static const e2b__field e2b__api_template_tag_assignments_response_fields[] = {
    {.name = "data", .schema = &e2b__api_template_tag_assignment_list_schema,
     .offset = offsetof(e2b_api_template_tag_assignments_response, data),
     .has_offset = offsetof(e2b_api_template_tag_assignments_response, has_data)},
    {.name = "nextCursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag_assignments_response, next_cursor),
     .has_offset = offsetof(e2b_api_template_tag_assignments_response, has_next_cursor),
     .null_offset = offsetof(e2b_api_template_tag_assignments_response, next_cursor_is_null)},
};

const e2b__schema e2b__api_template_tag_assignments_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tag_assignments_response),
    .fields = e2b__api_template_tag_assignments_response_fields,
    .count = 2,
};

static const e2b__field e2b__api_template_tag_exists_response_fields[] = {
    {.name = "exists", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_tag_exists_response, exists),
     .has_offset = offsetof(e2b_api_template_tag_exists_response, has_exists)},
    {.name = "normalizedTag", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag_exists_response, normalized_tag),
     .has_offset = offsetof(e2b_api_template_tag_exists_response, has_normalized_tag)},
};

const e2b__schema e2b__api_template_tag_exists_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tag_exists_response),
    .fields = e2b__api_template_tag_exists_response_fields,
    .count = 2,
};

const e2b__schema e2b__api_template_tag_group_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_tag_group_schema,
    .size = sizeof(e2b_api_template_tag_group_list),
};

static const e2b__field e2b__api_template_tag_group_fields[] = {
    {.name = "tag", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag_group, tag),
     .has_offset = offsetof(e2b_api_template_tag_group, has_tag)},
    {.name = "assignments", .schema = &e2b__api_template_tag_assignment_list_schema,
     .offset = offsetof(e2b_api_template_tag_group, assignments),
     .has_offset = offsetof(e2b_api_template_tag_group, has_assignments)},
    {.name = "hasMore", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_tag_group, has_more),
     .has_offset = offsetof(e2b_api_template_tag_group, has_has_more)},
};

const e2b__schema e2b__api_template_tag_group_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tag_group),
    .fields = e2b__api_template_tag_group_fields,
    .count = 3,
};

static const e2b__field e2b__api_template_tag_groups_response_fields[] = {
    {.name = "tags", .schema = &e2b__api_template_tag_group_list_schema,
     .offset = offsetof(e2b_api_template_tag_groups_response, tags),
     .has_offset = offsetof(e2b_api_template_tag_groups_response, has_tags)},
    {.name = "nextCursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag_groups_response, next_cursor),
     .has_offset = offsetof(e2b_api_template_tag_groups_response, has_next_cursor),
     .null_offset = offsetof(e2b_api_template_tag_groups_response, next_cursor_is_null)},
};

const e2b__schema e2b__api_template_tag_groups_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tag_groups_response),
    .fields = e2b__api_template_tag_groups_response_fields,
    .count = 2,
};

const e2b__schema e2b__api_template_tag_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_template_tag_schema,
    .size = sizeof(e2b_api_template_tag_list),
};

static const e2b__field e2b__api_template_tag_fields[] = {
    {.name = "tag", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_template_tag, tag),
     .has_offset = offsetof(e2b_api_template_tag, has_tag)},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_tag, build_id),
     .has_offset = offsetof(e2b_api_template_tag, has_build_id)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_tag, created_at),
     .has_offset = offsetof(e2b_api_template_tag, has_created_at)},
};

const e2b__schema e2b__api_template_tag_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tag),
    .fields = e2b__api_template_tag_fields,
    .count = 3,
};

static const e2b__field e2b__api_template_tags_count_response_fields[] = {
    {.name = "total", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_template_tags_count_response, total),
     .has_offset = offsetof(e2b_api_template_tags_count_response, has_total)},
};

const e2b__schema e2b__api_template_tags_count_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_tags_count_response),
    .fields = e2b__api_template_tags_count_response_fields,
    .count = 1,
};

static const e2b__field e2b__api_template_update_request_params_fields[] = {
    {.name = "public", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_update_request_params, public_.value),
     .has_offset = offsetof(e2b_api_template_update_request_params, public_.present)},
};

const e2b__schema e2b__api_template_update_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_template_update_request_params),
    .fields = e2b__api_template_update_request_params_fields,
    .count = 1,
};

static const e2b__field e2b__api_template_update_response_fields[] = {
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_update_response, names),
     .has_offset = offsetof(e2b_api_template_update_response, has_names)},
};

const e2b__schema e2b__api_template_update_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_update_response),
    .fields = e2b__api_template_update_response_fields,
    .count = 1,
};

static const e2b__field e2b__api_template_v2_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_v2, template_id),
     .has_offset = offsetof(e2b_api_template_v2, has_template_id)},
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_v2, names),
     .has_offset = offsetof(e2b_api_template_v2, has_names)},
    {.name = "public", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_v2, public_),
     .has_offset = offsetof(e2b_api_template_v2, has_public)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_v2, created_at),
     .has_offset = offsetof(e2b_api_template_v2, has_created_at)},
    {.name = "updatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_v2, updated_at),
     .has_offset = offsetof(e2b_api_template_v2, has_updated_at)},
    {.name = "createdBy", .schema = &e2b__api_team_user_schema,
     .offset = offsetof(e2b_api_template_v2, created_by),
     .has_offset = offsetof(e2b_api_template_v2, has_created_by),
     .null_offset = offsetof(e2b_api_template_v2, created_by_is_null)},
    {.name = "lastSpawnedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_v2, last_spawned_at),
     .has_offset = offsetof(e2b_api_template_v2, has_last_spawned_at),
     .null_offset = offsetof(e2b_api_template_v2, last_spawned_at_is_null)},
    {.name = "spawnCount", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_template_v2, spawn_count),
     .has_offset = offsetof(e2b_api_template_v2, has_spawn_count)},
    {.name = "buildCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_v2, build_count),
     .has_offset = offsetof(e2b_api_template_v2, has_build_count)},
    {.name = "isDefault", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_v2, is_default),
     .has_offset = offsetof(e2b_api_template_v2, has_is_default)},
    {.name = "description", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_v2, description),
     .has_offset = offsetof(e2b_api_template_v2, has_description)},
    {.name = "buildStatus", .schema = &e2b__api_template_build_status_schema,
     .offset = offsetof(e2b_api_template_v2, build_status),
     .has_offset = offsetof(e2b_api_template_v2, has_build_status),
     .text_offset = offsetof(e2b_api_template_v2, build_status_text)},
    {.name = "defaultBuild", .schema = &e2b__api_template_build_schema,
     .offset = offsetof(e2b_api_template_v2, default_build),
     .has_offset = offsetof(e2b_api_template_v2, has_default_build)},
};

const e2b__schema e2b__api_template_v2_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_v2),
    .fields = e2b__api_template_v2_fields,
    .count = 13,
};

static const e2b__field e2b__api_template_with_builds_fields[] = {
    {.name = "templateID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_with_builds, template_id),
     .has_offset = offsetof(e2b_api_template_with_builds, has_template_id)},
    {.name = "buildID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_with_builds, build_id),
     .has_offset = offsetof(e2b_api_template_with_builds, has_build_id)},
    {.name = "cpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_with_builds, cpu_count),
     .has_offset = offsetof(e2b_api_template_with_builds, has_cpu_count)},
    {.name = "memoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_with_builds, memory_mb),
     .has_offset = offsetof(e2b_api_template_with_builds, has_memory_mb)},
    {.name = "diskSizeMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_with_builds, disk_size_mb),
     .has_offset = offsetof(e2b_api_template_with_builds, has_disk_size_mb)},
    {.name = "public", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_with_builds, public_),
     .has_offset = offsetof(e2b_api_template_with_builds, has_public)},
    {.name = "aliases", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_with_builds, aliases),
     .has_offset = offsetof(e2b_api_template_with_builds, has_aliases)},
    {.name = "names", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_template_with_builds, names),
     .has_offset = offsetof(e2b_api_template_with_builds, has_names)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_with_builds, created_at),
     .has_offset = offsetof(e2b_api_template_with_builds, has_created_at)},
    {.name = "updatedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_with_builds, updated_at),
     .has_offset = offsetof(e2b_api_template_with_builds, has_updated_at)},
    {.name = "createdBy", .schema = &e2b__api_team_user_schema,
     .offset = offsetof(e2b_api_template_with_builds, created_by),
     .has_offset = offsetof(e2b_api_template_with_builds, has_created_by),
     .null_offset = offsetof(e2b_api_template_with_builds, created_by_is_null)},
    {.name = "lastSpawnedAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_template_with_builds, last_spawned_at),
     .has_offset = offsetof(e2b_api_template_with_builds, has_last_spawned_at),
     .null_offset = offsetof(e2b_api_template_with_builds, last_spawned_at_is_null)},
    {.name = "spawnCount", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_template_with_builds, spawn_count),
     .has_offset = offsetof(e2b_api_template_with_builds, has_spawn_count)},
    {.name = "buildCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_with_builds, build_count),
     .has_offset = offsetof(e2b_api_template_with_builds, has_build_count)},
    {.name = "envdVersion", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_with_builds, envd_version),
     .has_offset = offsetof(e2b_api_template_with_builds, has_envd_version)},
    {.name = "buildStatus", .schema = &e2b__api_template_build_status_schema,
     .offset = offsetof(e2b_api_template_with_builds, build_status),
     .has_offset = offsetof(e2b_api_template_with_builds, has_build_status),
     .text_offset = offsetof(e2b_api_template_with_builds, build_status_text)},
    {.name = "isDefault", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_template_with_builds, is_default),
     .has_offset = offsetof(e2b_api_template_with_builds, has_is_default)},
    {.name = "description", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_template_with_builds, description),
     .has_offset = offsetof(e2b_api_template_with_builds, has_description)},
    {.name = "maxCpuCount", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_with_builds, max_cpu_count),
     .has_offset = offsetof(e2b_api_template_with_builds, has_max_cpu_count)},
    {.name = "maxMemoryMB", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_template_with_builds, max_memory_mb),
     .has_offset = offsetof(e2b_api_template_with_builds, has_max_memory_mb)},
    {.name = "builds", .schema = &e2b__api_template_build_list_schema,
     .offset = offsetof(e2b_api_template_with_builds, builds),
     .has_offset = offsetof(e2b_api_template_with_builds, has_builds)},
};

const e2b__schema e2b__api_template_with_builds_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_template_with_builds),
    .fields = e2b__api_template_with_builds_fields,
    .count = 21,
};

static const e2b__field e2b__api_volume_and_token_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_volume_and_token, volume_id),
     .has_offset = offsetof(e2b_api_volume_and_token, has_volume_id)},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_volume_and_token, name),
     .has_offset = offsetof(e2b_api_volume_and_token, has_name)},
    {.name = "token", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_volume_and_token, token),
     .has_offset = offsetof(e2b_api_volume_and_token, has_token), .flags = E2B__FIELD_SECRET},
    {.name = "domain", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_volume_and_token, domain),
     .has_offset = offsetof(e2b_api_volume_and_token, has_domain)},
};

const e2b__schema e2b__api_volume_and_token_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_volume_and_token),
    .fields = e2b__api_volume_and_token_fields,
    .count = 4,
};

const e2b__schema e2b__api_volume_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_volume_schema,
    .size = sizeof(e2b_api_volume_list),
};

static const e2b__field e2b__api_volume_fields[] = {
    {.name = "volumeID", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_volume, volume_id),
     .has_offset = offsetof(e2b_api_volume, has_volume_id)},
    {.name = "name", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_volume, name),
     .has_offset = offsetof(e2b_api_volume, has_name)},
};

const e2b__schema e2b__api_volume_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_volume),
    .fields = e2b__api_volume_fields,
    .count = 2,
};

static const e2b__field e2b__api_webhook_configuration_params_fields[] = {
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_webhook_configuration_params, enabled.value),
     .has_offset = offsetof(e2b_api_webhook_configuration_params, enabled.present)},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_configuration_params, name)},
    {.name = "url", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_configuration_params, url)},
    {.name = "events", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_webhook_configuration_params, events)},
    {.name = "signatureSecret", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_configuration_params, signature_secret),
     .flags = E2B__FIELD_SECRET},
};

const e2b__schema e2b__api_webhook_configuration_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_webhook_configuration_params),
    .fields = e2b__api_webhook_configuration_params_fields,
    .count = 5,
};

static const e2b__field e2b__api_webhook_create_params_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_create_params, name), .flags = E2B__FIELD_REQUIRED},
    {.name = "url", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_create_params, url), .flags = E2B__FIELD_REQUIRED},
    {.name = "events", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_webhook_create_params, events), .flags = E2B__FIELD_REQUIRED},
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_webhook_create_params, enabled.value),
     .has_offset = offsetof(e2b_api_webhook_create_params, enabled.present)},
    {.name = "signatureSecret", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_create_params, signature_secret),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_SECRET},
};

const e2b__schema e2b__api_webhook_create_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_api_webhook_create_params),
    .fields = e2b__api_webhook_create_params_fields,
    .count = 5,
};

static const e2b__field e2b__api_webhook_creation_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_webhook_creation, id),
     .has_offset = offsetof(e2b_api_webhook_creation, has_id)},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_creation, name),
     .has_offset = offsetof(e2b_api_webhook_creation, has_name)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_webhook_creation, created_at),
     .has_offset = offsetof(e2b_api_webhook_creation, has_created_at)},
    {.name = "teamId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_creation, team_id),
     .has_offset = offsetof(e2b_api_webhook_creation, has_team_id)},
    {.name = "url", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_creation, url),
     .has_offset = offsetof(e2b_api_webhook_creation, has_url)},
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_webhook_creation, enabled),
     .has_offset = offsetof(e2b_api_webhook_creation, has_enabled)},
    {.name = "events", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_webhook_creation, events),
     .has_offset = offsetof(e2b_api_webhook_creation, has_events)},
};

const e2b__schema e2b__api_webhook_creation_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_creation),
    .fields = e2b__api_webhook_creation_fields,
    .count = 7,
};

static const e2b__field e2b__api_webhook_deliveries_list_payload_fields[] = {
    {.name = "data", .schema = &e2b__api_webhook_delivery_group_list_schema,
     .offset = offsetof(e2b_api_webhook_deliveries_list_payload, data),
     .has_offset = offsetof(e2b_api_webhook_deliveries_list_payload, has_data)},
    {.name = "nextCursor", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_deliveries_list_payload, next_cursor),
     .has_offset = offsetof(e2b_api_webhook_deliveries_list_payload, has_next_cursor),
     .null_offset = offsetof(e2b_api_webhook_deliveries_list_payload, next_cursor_is_null)},
};

const e2b__schema e2b__api_webhook_deliveries_list_payload_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_deliveries_list_payload),
    .fields = e2b__api_webhook_deliveries_list_payload_fields,
    .count = 2,
};

static const e2b__field e2b__api_webhook_delivery_duration_stats_fields[] = {
    {.name = "minimum", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_api_webhook_delivery_duration_stats, minimum),
     .has_offset = offsetof(e2b_api_webhook_delivery_duration_stats, has_minimum)},
    {.name = "average", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_api_webhook_delivery_duration_stats, average),
     .has_offset = offsetof(e2b_api_webhook_delivery_duration_stats, has_average)},
    {.name = "maximum", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_api_webhook_delivery_duration_stats, maximum),
     .has_offset = offsetof(e2b_api_webhook_delivery_duration_stats, has_maximum)},
};

const e2b__schema e2b__api_webhook_delivery_duration_stats_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_delivery_duration_stats),
    .fields = e2b__api_webhook_delivery_duration_stats_fields,
    .count = 3,
};

static const e2b__enum_value e2b__api_webhook_delivery_error_class_values[] = {
    {"http_error", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_HTTP_ERROR},
    {"dns_error", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_DNS_ERROR},
    {"timeout", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_TIMEOUT},
    {"transport_error", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_TRANSPORT_ERROR},
    {"request_error", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_REQUEST_ERROR},
    {"signature_error", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_SIGNATURE_ERROR},
    {"canceled", E2B_API_WEBHOOK_DELIVERY_ERROR_CLASS_CANCELED},
};

const e2b__schema e2b__api_webhook_delivery_error_class_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_webhook_delivery_error_class),
    .values = e2b__api_webhook_delivery_error_class_values,
    .count = 7,
};

const e2b__schema e2b__api_webhook_delivery_group_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_webhook_delivery_group_schema,
    .size = sizeof(e2b_api_webhook_delivery_group_list),
};

static const e2b__field e2b__api_webhook_delivery_group_fields[] = {
    {.name = "eventId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery_group, event_id),
     .has_offset = offsetof(e2b_api_webhook_delivery_group, has_event_id)},
    {.name = "eventType", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery_group, event_type),
     .has_offset = offsetof(e2b_api_webhook_delivery_group, has_event_type)},
    {.name = "sandboxId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery_group, sandbox_id),
     .has_offset = offsetof(e2b_api_webhook_delivery_group, has_sandbox_id)},
    {.name = "attempts", .schema = &e2b__api_webhook_delivery_list_schema,
     .offset = offsetof(e2b_api_webhook_delivery_group, attempts),
     .has_offset = offsetof(e2b_api_webhook_delivery_group, has_attempts)},
};

const e2b__schema e2b__api_webhook_delivery_group_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_delivery_group),
    .fields = e2b__api_webhook_delivery_group_fields,
    .count = 4,
};

const e2b__schema e2b__api_webhook_delivery_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_webhook_delivery_schema,
    .size = sizeof(e2b_api_webhook_delivery_list),
};

static const e2b__field e2b__api_webhook_delivery_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_webhook_delivery, id),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_id)},
    {.name = "teamId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, team_id),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_team_id)},
    {.name = "webhookId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, webhook_id),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_webhook_id)},
    {.name = "eventId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, event_id),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_event_id)},
    {.name = "sandboxId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, sandbox_id),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_sandbox_id)},
    {.name = "eventType", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, event_type),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_event_type)},
    {.name = "status", .schema = &e2b__api_webhook_delivery_status_schema,
     .offset = offsetof(e2b_api_webhook_delivery, status),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_status),
     .text_offset = offsetof(e2b_api_webhook_delivery, status_text)},
    {.name = "durationMs", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_webhook_delivery, duration_ms),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_duration_ms)},
    {.name = "requestBody", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, request_body),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_request_body)},
    {.name = "requestHeaders", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, request_headers),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_request_headers)},
    {.name = "requestUrl", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, request_url),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_request_url)},
    {.name = "responseBody", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, response_body),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_response_body),
     .null_offset = offsetof(e2b_api_webhook_delivery, response_body_is_null)},
    {.name = "responseHeaders", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, response_headers),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_response_headers),
     .null_offset = offsetof(e2b_api_webhook_delivery, response_headers_is_null)},
    {.name = "responseHttpStatusCode", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_api_webhook_delivery, response_http_status_code),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_response_http_status_code),
     .null_offset = offsetof(e2b_api_webhook_delivery, response_http_status_code_is_null)},
    {.name = "errorClass", .schema = &e2b__api_webhook_delivery_error_class_schema,
     .offset = offsetof(e2b_api_webhook_delivery, error_class),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_error_class),
     .text_offset = offsetof(e2b_api_webhook_delivery, error_class_text),
     .null_offset = offsetof(e2b_api_webhook_delivery, error_class_is_null)},
    {.name = "errorMessage", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_delivery, error_message),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_error_message),
     .null_offset = offsetof(e2b_api_webhook_delivery, error_message_is_null)},
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_webhook_delivery, timestamp),
     .has_offset = offsetof(e2b_api_webhook_delivery, has_timestamp)},
};

const e2b__schema e2b__api_webhook_delivery_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_delivery),
    .fields = e2b__api_webhook_delivery_fields,
    .count = 17,
};

const e2b__schema e2b__api_webhook_delivery_stats_bucket_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_webhook_delivery_stats_bucket_schema,
    .size = sizeof(e2b_api_webhook_delivery_stats_bucket_list),
};

static const e2b__field e2b__api_webhook_delivery_stats_bucket_fields[] = {
    {.name = "timestamp", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats_bucket, timestamp),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats_bucket, has_timestamp)},
    {.name = "total", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats_bucket, total),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats_bucket, has_total)},
    {.name = "failed", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats_bucket, failed),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats_bucket, has_failed)},
    {.name = "durationMs", .schema = &e2b__api_webhook_delivery_duration_stats_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats_bucket, duration_ms),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats_bucket, has_duration_ms)},
};

const e2b__schema e2b__api_webhook_delivery_stats_bucket_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_delivery_stats_bucket),
    .fields = e2b__api_webhook_delivery_stats_bucket_fields,
    .count = 4,
};

static const e2b__field e2b__api_webhook_delivery_stats_fields[] = {
    {.name = "buckets", .schema = &e2b__api_webhook_delivery_stats_bucket_list_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats, buckets),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats, has_buckets)},
    {.name = "total", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats, total),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats, has_total)},
    {.name = "failed", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats, failed),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats, has_failed)},
    {.name = "durationMs", .schema = &e2b__api_webhook_delivery_duration_stats_schema,
     .offset = offsetof(e2b_api_webhook_delivery_stats, duration_ms),
     .has_offset = offsetof(e2b_api_webhook_delivery_stats, has_duration_ms)},
};

const e2b__schema e2b__api_webhook_delivery_stats_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_delivery_stats),
    .fields = e2b__api_webhook_delivery_stats_fields,
    .count = 4,
};

static const e2b__enum_value e2b__api_webhook_delivery_status_values[] = {
    {"success", E2B_API_WEBHOOK_DELIVERY_STATUS_SUCCESS},
    {"failed", E2B_API_WEBHOOK_DELIVERY_STATUS_FAILED},
};

const e2b__schema e2b__api_webhook_delivery_status_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_api_webhook_delivery_status),
    .values = e2b__api_webhook_delivery_status_values,
    .count = 2,
};

const e2b__schema e2b__api_webhook_detail_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__api_webhook_detail_schema,
    .size = sizeof(e2b_api_webhook_detail_list),
};

static const e2b__field e2b__api_webhook_detail_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_webhook_detail, id),
     .has_offset = offsetof(e2b_api_webhook_detail, has_id)},
    {.name = "teamId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_detail, team_id),
     .has_offset = offsetof(e2b_api_webhook_detail, has_team_id)},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_api_webhook_detail, name),
     .has_offset = offsetof(e2b_api_webhook_detail, has_name)},
    {.name = "createdAt", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_api_webhook_detail, created_at),
     .has_offset = offsetof(e2b_api_webhook_detail, has_created_at)},
    {.name = "url", .schema = &e2b__string_schema, .offset = offsetof(e2b_api_webhook_detail, url),
     .has_offset = offsetof(e2b_api_webhook_detail, has_url)},
    {.name = "enabled", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_api_webhook_detail, enabled),
     .has_offset = offsetof(e2b_api_webhook_detail, has_enabled)},
    {.name = "events", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_api_webhook_detail, events),
     .has_offset = offsetof(e2b_api_webhook_detail, has_events)},
};

const e2b__schema e2b__api_webhook_detail_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_api_webhook_detail),
    .fields = e2b__api_webhook_detail_fields,
    .count = 7,
};

static const e2b__enum_value e2b__tags_list_groups_sort_values[] = {
    {"latest_desc", E2B_TAGS_LIST_GROUPS_SORT_LATEST_DESC},
    {"latest_asc", E2B_TAGS_LIST_GROUPS_SORT_LATEST_ASC},
    {"name_asc", E2B_TAGS_LIST_GROUPS_SORT_NAME_ASC},
    {"name_desc", E2B_TAGS_LIST_GROUPS_SORT_NAME_DESC},
};

const e2b__schema e2b__tags_list_groups_sort_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_tags_list_groups_sort),
    .values = e2b__tags_list_groups_sort_values,
    .count = 4,
};

static const e2b__enum_value e2b__teams_get_max_metrics_metric_values[] = {
    {"concurrent_sandboxes", E2B_TEAMS_GET_MAX_METRICS_METRIC_CONCURRENT_SANDBOXES},
    {"sandbox_start_rate", E2B_TEAMS_GET_MAX_METRICS_METRIC_SANDBOX_START_RATE},
};

const e2b__schema e2b__teams_get_max_metrics_metric_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_teams_get_max_metrics_metric),
    .values = e2b__teams_get_max_metrics_metric_values,
    .count = 2,
};

static const e2b__enum_value e2b__templates_search_sort_values[] = {
    {"created_at_desc", E2B_TEMPLATES_SEARCH_SORT_CREATED_AT_DESC},
    {"created_at_asc", E2B_TEMPLATES_SEARCH_SORT_CREATED_AT_ASC},
    {"updated_at_desc", E2B_TEMPLATES_SEARCH_SORT_UPDATED_AT_DESC},
    {"updated_at_asc", E2B_TEMPLATES_SEARCH_SORT_UPDATED_AT_ASC},
};

const e2b__schema e2b__templates_search_sort_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_templates_search_sort),
    .values = e2b__templates_search_sort_values,
    .count = 4,
};

const e2b__schema e2b__webhooks_list_deliveries_delivery_status_item_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__webhooks_list_deliveries_delivery_status_item_schema,
    .size = sizeof(e2b_webhooks_list_deliveries_delivery_status_item_list),
};

static const e2b__enum_value e2b__webhooks_list_deliveries_delivery_status_item_values[] = {
    {"success", E2B_WEBHOOKS_LIST_DELIVERIES_DELIVERY_STATUS_ITEM_SUCCESS},
    {"failed", E2B_WEBHOOKS_LIST_DELIVERIES_DELIVERY_STATUS_ITEM_FAILED},
};

const e2b__schema e2b__webhooks_list_deliveries_delivery_status_item_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_webhooks_list_deliveries_delivery_status_item),
    .values = e2b__webhooks_list_deliveries_delivery_status_item_values,
    .count = 2,
};

e2b_status e2b_api_assign_template_tags_request_params_from_json(const char *json, size_t size,
    e2b_api_assign_template_tags_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_assign_template_tags_request_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_assign_template_tags_request_params_to_json(
    const e2b_api_assign_template_tags_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_assign_template_tags_request_params_schema, value, json,
                              error);
}

e2b_status e2b_api_assigned_template_tags_from_json(const char *json, size_t size,
    e2b_api_assigned_template_tags **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_assigned_template_tags_schema, json, size, value, error);
}

e2b_status e2b_api_assigned_template_tags_to_json(const e2b_api_assigned_template_tags *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_assigned_template_tags_schema, value, json, error);
}

e2b_status e2b_api_aws_registry_params_from_json(const char *json, size_t size,
                                                 e2b_api_aws_registry_params **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__api_aws_registry_params_schema, json, size, value, error);
}

e2b_status e2b_api_aws_registry_params_to_json(const e2b_api_aws_registry_params *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_aws_registry_params_schema, value, json, error);
}

e2b_status e2b_api_build_info_from_json(const char *json, size_t size, e2b_api_build_info **value,
                                        e2b_error *error) {
    return e2b__model_from_json(&e2b__api_build_info_schema, json, size, value, error);
}

e2b_status e2b_api_build_info_to_json(const e2b_api_build_info *value, char **json,
                                      e2b_error *error) {
    return e2b__model_to_json(&e2b__api_build_info_schema, value, json, error);
}

e2b_status e2b_api_build_log_entry_from_json(const char *json, size_t size,
                                             e2b_api_build_log_entry **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_build_log_entry_schema, json, size, value, error);
}

e2b_status e2b_api_build_log_entry_to_json(const e2b_api_build_log_entry *value, char **json,
                                           e2b_error *error) {
    return e2b__model_to_json(&e2b__api_build_log_entry_schema, value, json, error);
}

e2b_status e2b_api_build_status_item_from_json(const char *json, size_t size,
                                               e2b_api_build_status_item **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__api_build_status_item_schema, json, size, value, error);
}

e2b_status e2b_api_build_status_item_to_json(const e2b_api_build_status_item *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__api_build_status_item_schema, value, json, error);
}

e2b_status e2b_api_build_status_reason_from_json(const char *json, size_t size,
                                                 e2b_api_build_status_reason **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__api_build_status_reason_schema, json, size, value, error);
}

e2b_status e2b_api_build_status_reason_to_json(const e2b_api_build_status_reason *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_build_status_reason_schema, value, json, error);
}

e2b_status e2b_api_builds_list_response_from_json(const char *json, size_t size,
    e2b_api_builds_list_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_builds_list_response_schema, json, size, value, error);
}

e2b_status e2b_api_builds_list_response_to_json(const e2b_api_builds_list_response *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_builds_list_response_schema, value, json, error);
}

e2b_status e2b_api_builds_statuses_response_from_json(const char *json, size_t size,
    e2b_api_builds_statuses_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_builds_statuses_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_builds_statuses_response_to_json(const e2b_api_builds_statuses_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_builds_statuses_response_schema, value, json, error);
}

e2b_status e2b_api_connect_sandbox_params_from_json(const char *json, size_t size,
    e2b_api_connect_sandbox_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_connect_sandbox_params_schema, json, size, value, error);
}

e2b_status e2b_api_connect_sandbox_params_to_json(const e2b_api_connect_sandbox_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_connect_sandbox_params_schema, value, json, error);
}

e2b_status e2b_api_connect_sandbox_v2_params_from_json(const char *json, size_t size,
    e2b_api_connect_sandbox_v2_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_connect_sandbox_v2_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_connect_sandbox_v2_params_to_json(const e2b_api_connect_sandbox_v2_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_connect_sandbox_v2_params_schema, value, json, error);
}

e2b_status e2b_api_delete_template_tags_request_params_from_json(const char *json, size_t size,
    e2b_api_delete_template_tags_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_delete_template_tags_request_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_delete_template_tags_request_params_to_json(
    const e2b_api_delete_template_tags_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_delete_template_tags_request_params_schema, value, json,
                              error);
}

e2b_status e2b_api_error_from_json(const char *json, size_t size, e2b_api_error **value,
                                   e2b_error *error) {
    return e2b__model_from_json(&e2b__api_error_schema, json, size, value, error);
}

e2b_status e2b_api_error_to_json(const e2b_api_error *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_error_schema, value, json, error);
}

e2b_status e2b_api_from_image_registry_params_from_json(const char *json, size_t size,
    e2b_api_from_image_registry_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_from_image_registry_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_from_image_registry_params_to_json(
    const e2b_api_from_image_registry_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_from_image_registry_params_schema, value, json, error);
}

e2b_status e2b_api_gcp_registry_params_from_json(const char *json, size_t size,
                                                 e2b_api_gcp_registry_params **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__api_gcp_registry_params_schema, json, size, value, error);
}

e2b_status e2b_api_gcp_registry_params_to_json(const e2b_api_gcp_registry_params *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_gcp_registry_params_schema, value, json, error);
}

e2b_status e2b_api_general_registry_params_from_json(const char *json, size_t size,
    e2b_api_general_registry_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_general_registry_params_schema, json, size, value, error);
}

e2b_status e2b_api_general_registry_params_to_json(const e2b_api_general_registry_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_general_registry_params_schema, value, json, error);
}

e2b_status e2b_api_listed_build_from_json(const char *json, size_t size,
                                          e2b_api_listed_build **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_listed_build_schema, json, size, value, error);
}

e2b_status e2b_api_listed_build_to_json(const e2b_api_listed_build *value, char **json,
                                        e2b_error *error) {
    return e2b__model_to_json(&e2b__api_listed_build_schema, value, json, error);
}

e2b_status e2b_api_listed_sandbox_from_json(const char *json, size_t size,
                                            e2b_api_listed_sandbox **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_listed_sandbox_schema, json, size, value, error);
}

e2b_status e2b_api_listed_sandbox_to_json(const e2b_api_listed_sandbox *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__api_listed_sandbox_schema, value, json, error);
}

e2b_status e2b_api_max_team_metric_from_json(const char *json, size_t size,
                                             e2b_api_max_team_metric **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_max_team_metric_schema, json, size, value, error);
}

e2b_status e2b_api_max_team_metric_to_json(const e2b_api_max_team_metric *value, char **json,
                                           e2b_error *error) {
    return e2b__model_to_json(&e2b__api_max_team_metric_schema, value, json, error);
}

e2b_status e2b_api_new_sandbox_params_from_json(const char *json, size_t size,
                                                e2b_api_new_sandbox_params **value,
                                                e2b_error *error) {
    return e2b__model_from_json(&e2b__api_new_sandbox_params_schema, json, size, value, error);
}

e2b_status e2b_api_new_sandbox_params_to_json(const e2b_api_new_sandbox_params *value, char **json,
                                              e2b_error *error) {
    return e2b__model_to_json(&e2b__api_new_sandbox_params_schema, value, json, error);
}

e2b_status e2b_api_new_sandbox_v2_params_from_json(const char *json, size_t size,
    e2b_api_new_sandbox_v2_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_new_sandbox_v2_params_schema, json, size, value, error);
}

e2b_status e2b_api_new_sandbox_v2_params_to_json(const e2b_api_new_sandbox_v2_params *value,
                                                 char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_new_sandbox_v2_params_schema, value, json, error);
}

e2b_status e2b_api_new_secret_params_from_json(const char *json, size_t size,
                                               e2b_api_new_secret_params **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__api_new_secret_params_schema, json, size, value, error);
}

e2b_status e2b_api_new_secret_params_to_json(const e2b_api_new_secret_params *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__api_new_secret_params_schema, value, json, error);
}

e2b_status e2b_api_new_volume_params_from_json(const char *json, size_t size,
                                               e2b_api_new_volume_params **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__api_new_volume_params_schema, json, size, value, error);
}

e2b_status e2b_api_new_volume_params_to_json(const e2b_api_new_volume_params *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__api_new_volume_params_schema, value, json, error);
}

e2b_status e2b_api_resumed_sandbox_params_from_json(const char *json, size_t size,
    e2b_api_resumed_sandbox_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_resumed_sandbox_params_schema, json, size, value, error);
}

e2b_status e2b_api_resumed_sandbox_params_to_json(const e2b_api_resumed_sandbox_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_resumed_sandbox_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_from_json(const char *json, size_t size, e2b_api_sandbox **value,
                                     e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_to_json(const e2b_api_sandbox *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_schema, value, json, error);
}

e2b_status e2b_api_sandbox_auto_resume_config_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_auto_resume_config_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_auto_resume_config_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_sandbox_auto_resume_config_params_to_json(
    const e2b_api_sandbox_auto_resume_config_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_auto_resume_config_params_schema, value, json,
                              error);
}

e2b_status e2b_api_sandbox_detail_from_json(const char *json, size_t size,
                                            e2b_api_sandbox_detail **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_detail_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_detail_to_json(const e2b_api_sandbox_detail *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_detail_schema, value, json, error);
}

e2b_status e2b_api_sandbox_egress_proxy_config_from_json(const char *json, size_t size,
    e2b_api_sandbox_egress_proxy_config **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_egress_proxy_config_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_egress_proxy_config_to_json(
    const e2b_api_sandbox_egress_proxy_config *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_egress_proxy_config_schema, value, json, error);
}

e2b_status e2b_api_sandbox_egress_proxy_config_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_egress_proxy_config_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_egress_proxy_config_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_sandbox_egress_proxy_config_params_to_json(
    const e2b_api_sandbox_egress_proxy_config_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_egress_proxy_config_params_schema, value, json,
                              error);
}

e2b_status e2b_api_sandbox_egress_proxy_tls_config_from_json(const char *json, size_t size,
    e2b_api_sandbox_egress_proxy_tls_config **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_egress_proxy_tls_config_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_egress_proxy_tls_config_to_json(
    const e2b_api_sandbox_egress_proxy_tls_config *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_egress_proxy_tls_config_schema, value, json, error);
}

e2b_status e2b_api_sandbox_egress_proxy_tls_config_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_egress_proxy_tls_config_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_egress_proxy_tls_config_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_sandbox_egress_proxy_tls_config_params_to_json(
    const e2b_api_sandbox_egress_proxy_tls_config_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_egress_proxy_tls_config_params_schema, value, json,
                              error);
}

e2b_status e2b_api_sandbox_event_from_json(const char *json, size_t size,
                                           e2b_api_sandbox_event **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_event_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_event_to_json(const e2b_api_sandbox_event *value, char **json,
                                         e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_event_schema, value, json, error);
}

e2b_status e2b_api_sandbox_fork_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_fork_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_fork_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_fork_request_params_to_json(
    const e2b_api_sandbox_fork_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_fork_request_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_fork_result_from_json(const char *json, size_t size,
                                                 e2b_api_sandbox_fork_result **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_fork_result_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_fork_result_to_json(const e2b_api_sandbox_fork_result *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_fork_result_schema, value, json, error);
}

e2b_status e2b_api_sandbox_iam_params_from_json(const char *json, size_t size,
                                                e2b_api_sandbox_iam_params **value,
                                                e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_iam_params_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_iam_params_to_json(const e2b_api_sandbox_iam_params *value, char **json,
                                              e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_iam_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_iam_token_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_iam_token_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_iam_token_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_iam_token_params_to_json(const e2b_api_sandbox_iam_token_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_iam_token_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_lifecycle_from_json(const char *json, size_t size,
                                               e2b_api_sandbox_lifecycle **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_lifecycle_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_lifecycle_to_json(const e2b_api_sandbox_lifecycle *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_lifecycle_schema, value, json, error);
}

e2b_status e2b_api_sandbox_log_from_json(const char *json, size_t size, e2b_api_sandbox_log **value,
                                         e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_log_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_log_to_json(const e2b_api_sandbox_log *value, char **json,
                                       e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_log_schema, value, json, error);
}

e2b_status e2b_api_sandbox_log_entry_from_json(const char *json, size_t size,
                                               e2b_api_sandbox_log_entry **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_log_entry_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_log_entry_to_json(const e2b_api_sandbox_log_entry *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_log_entry_schema, value, json, error);
}

e2b_status e2b_api_sandbox_logs_from_json(const char *json, size_t size,
                                          e2b_api_sandbox_logs **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_logs_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_logs_to_json(const e2b_api_sandbox_logs *value, char **json,
                                        e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_logs_schema, value, json, error);
}

e2b_status e2b_api_sandbox_logs_v2_response_from_json(const char *json, size_t size,
    e2b_api_sandbox_logs_v2_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_logs_v2_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_logs_v2_response_to_json(const e2b_api_sandbox_logs_v2_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_logs_v2_response_schema, value, json, error);
}

e2b_status e2b_api_sandbox_metric_from_json(const char *json, size_t size,
                                            e2b_api_sandbox_metric **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_metric_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_metric_to_json(const e2b_api_sandbox_metric *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_metric_schema, value, json, error);
}

e2b_status e2b_api_sandbox_network_config_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_config **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_config_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_network_config_to_json(const e2b_api_sandbox_network_config *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_config_schema, value, json, error);
}

e2b_status e2b_api_sandbox_network_config_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_config_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_config_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_network_config_params_to_json(
    const e2b_api_sandbox_network_config_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_config_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_network_rule_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_rule **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_rule_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_network_rule_to_json(const e2b_api_sandbox_network_rule *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_rule_schema, value, json, error);
}

e2b_status e2b_api_sandbox_network_rule_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_rule_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_rule_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_network_rule_params_to_json(
    const e2b_api_sandbox_network_rule_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_rule_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_network_transform_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_transform **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_transform_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_network_transform_to_json(const e2b_api_sandbox_network_transform *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_transform_schema, value, json, error);
}

e2b_status e2b_api_sandbox_network_transform_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_transform_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_transform_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_sandbox_network_transform_params_to_json(
    const e2b_api_sandbox_network_transform_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_transform_params_schema, value, json,
                              error);
}

e2b_status e2b_api_sandbox_network_update_config_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_network_update_config_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_network_update_config_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_sandbox_network_update_config_params_to_json(
    const e2b_api_sandbox_network_update_config_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_network_update_config_params_schema, value, json,
                              error);
}

e2b_status e2b_api_sandbox_pause_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_pause_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_pause_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_pause_request_params_to_json(
    const e2b_api_sandbox_pause_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_pause_request_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_refresh_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_refresh_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_refresh_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_refresh_request_params_to_json(
    const e2b_api_sandbox_refresh_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_refresh_request_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_snapshot_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_snapshot_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_snapshot_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_snapshot_request_params_to_json(
    const e2b_api_sandbox_snapshot_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_snapshot_request_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_timeout_request_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_timeout_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_timeout_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_timeout_request_params_to_json(
    const e2b_api_sandbox_timeout_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_timeout_request_params_schema, value, json, error);
}

e2b_status e2b_api_sandbox_volume_mount_from_json(const char *json, size_t size,
    e2b_api_sandbox_volume_mount **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_volume_mount_schema, json, size, value, error);
}

e2b_status e2b_api_sandbox_volume_mount_to_json(const e2b_api_sandbox_volume_mount *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_volume_mount_schema, value, json, error);
}

e2b_status e2b_api_sandbox_volume_mount_params_from_json(const char *json, size_t size,
    e2b_api_sandbox_volume_mount_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandbox_volume_mount_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_sandbox_volume_mount_params_to_json(
    const e2b_api_sandbox_volume_mount_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandbox_volume_mount_params_schema, value, json, error);
}

e2b_status e2b_api_sandboxes_with_metrics_from_json(const char *json, size_t size,
    e2b_api_sandboxes_with_metrics **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_sandboxes_with_metrics_schema, json, size, value, error);
}

e2b_status e2b_api_sandboxes_with_metrics_to_json(const e2b_api_sandboxes_with_metrics *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_sandboxes_with_metrics_schema, value, json, error);
}

e2b_status e2b_api_secret_from_json(const char *json, size_t size, e2b_api_secret **value,
                                    e2b_error *error) {
    return e2b__model_from_json(&e2b__api_secret_schema, json, size, value, error);
}

e2b_status e2b_api_secret_to_json(const e2b_api_secret *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_secret_schema, value, json, error);
}

e2b_status e2b_api_secret_update_params_from_json(const char *json, size_t size,
    e2b_api_secret_update_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_secret_update_params_schema, json, size, value, error);
}

e2b_status e2b_api_secret_update_params_to_json(const e2b_api_secret_update_params *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_secret_update_params_schema, value, json, error);
}

e2b_status e2b_api_snapshot_info_from_json(const char *json, size_t size,
                                           e2b_api_snapshot_info **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_snapshot_info_schema, json, size, value, error);
}

e2b_status e2b_api_snapshot_info_to_json(const e2b_api_snapshot_info *value, char **json,
                                         e2b_error *error) {
    return e2b__model_to_json(&e2b__api_snapshot_info_schema, value, json, error);
}

e2b_status e2b_api_team_metric_from_json(const char *json, size_t size, e2b_api_team_metric **value,
                                         e2b_error *error) {
    return e2b__model_from_json(&e2b__api_team_metric_schema, json, size, value, error);
}

e2b_status e2b_api_team_metric_to_json(const e2b_api_team_metric *value, char **json,
                                       e2b_error *error) {
    return e2b__model_to_json(&e2b__api_team_metric_schema, value, json, error);
}

e2b_status e2b_api_team_user_from_json(const char *json, size_t size, e2b_api_team_user **value,
                                       e2b_error *error) {
    return e2b__model_from_json(&e2b__api_team_user_schema, json, size, value, error);
}

e2b_status e2b_api_team_user_to_json(const e2b_api_team_user *value, char **json,
                                     e2b_error *error) {
    return e2b__model_to_json(&e2b__api_team_user_schema, value, json, error);
}

e2b_status e2b_api_template_from_json(const char *json, size_t size, e2b_api_template **value,
                                      e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_schema, json, size, value, error);
}

e2b_status e2b_api_template_to_json(const e2b_api_template *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_schema, value, json, error);
}

e2b_status e2b_api_template_alias_response_from_json(const char *json, size_t size,
    e2b_api_template_alias_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_alias_response_schema, json, size, value, error);
}

e2b_status e2b_api_template_alias_response_to_json(const e2b_api_template_alias_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_alias_response_schema, value, json, error);
}

e2b_status e2b_api_template_build_from_json(const char *json, size_t size,
                                            e2b_api_template_build **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_schema, json, size, value, error);
}

e2b_status e2b_api_template_build_to_json(const e2b_api_template_build *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_schema, value, json, error);
}

e2b_status e2b_api_template_build_file_upload_from_json(const char *json, size_t size,
    e2b_api_template_build_file_upload **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_file_upload_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_build_file_upload_to_json(
    const e2b_api_template_build_file_upload *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_file_upload_schema, value, json, error);
}

e2b_status e2b_api_template_build_info_from_json(const char *json, size_t size,
                                                 e2b_api_template_build_info **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_info_schema, json, size, value, error);
}

e2b_status e2b_api_template_build_info_to_json(const e2b_api_template_build_info *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_info_schema, value, json, error);
}

e2b_status e2b_api_template_build_logs_response_from_json(const char *json, size_t size,
    e2b_api_template_build_logs_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_logs_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_build_logs_response_to_json(
    const e2b_api_template_build_logs_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_logs_response_schema, value, json, error);
}

e2b_status e2b_api_template_build_request_v3_params_from_json(const char *json, size_t size,
    e2b_api_template_build_request_v3_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_request_v3_params_schema, json, size,
                                value, error);
}

e2b_status e2b_api_template_build_request_v3_params_to_json(
    const e2b_api_template_build_request_v3_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_request_v3_params_schema, value, json,
                              error);
}

e2b_status e2b_api_template_build_start_v2_params_from_json(const char *json, size_t size,
    e2b_api_template_build_start_v2_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_start_v2_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_build_start_v2_params_to_json(
    const e2b_api_template_build_start_v2_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_start_v2_params_schema, value, json, error);
}

e2b_status e2b_api_template_build_with_tags_from_json(const char *json, size_t size,
    e2b_api_template_build_with_tags **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_build_with_tags_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_build_with_tags_to_json(const e2b_api_template_build_with_tags *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_build_with_tags_schema, value, json, error);
}

e2b_status e2b_api_template_request_response_v3_from_json(const char *json, size_t size,
    e2b_api_template_request_response_v3 **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_request_response_v3_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_request_response_v3_to_json(
    const e2b_api_template_request_response_v3 *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_request_response_v3_schema, value, json, error);
}

e2b_status e2b_api_template_search_response_from_json(const char *json, size_t size,
    e2b_api_template_search_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_search_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_search_response_to_json(const e2b_api_template_search_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_search_response_schema, value, json, error);
}

e2b_status e2b_api_template_step_params_from_json(const char *json, size_t size,
    e2b_api_template_step_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_step_params_schema, json, size, value, error);
}

e2b_status e2b_api_template_step_params_to_json(const e2b_api_template_step_params *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_step_params_schema, value, json, error);
}

e2b_status e2b_api_template_tag_from_json(const char *json, size_t size,
                                          e2b_api_template_tag **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tag_schema, json, size, value, error);
}

e2b_status e2b_api_template_tag_to_json(const e2b_api_template_tag *value, char **json,
                                        e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tag_schema, value, json, error);
}

e2b_status e2b_api_template_tag_assignment_from_json(const char *json, size_t size,
    e2b_api_template_tag_assignment **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tag_assignment_schema, json, size, value, error);
}

e2b_status e2b_api_template_tag_assignment_to_json(const e2b_api_template_tag_assignment *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tag_assignment_schema, value, json, error);
}

e2b_status e2b_api_template_tag_assignments_response_from_json(const char *json, size_t size,
    e2b_api_template_tag_assignments_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tag_assignments_response_schema, json, size,
                                value, error);
}

e2b_status e2b_api_template_tag_assignments_response_to_json(
    const e2b_api_template_tag_assignments_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tag_assignments_response_schema, value, json,
                              error);
}

e2b_status e2b_api_template_tag_exists_response_from_json(const char *json, size_t size,
    e2b_api_template_tag_exists_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tag_exists_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_tag_exists_response_to_json(
    const e2b_api_template_tag_exists_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tag_exists_response_schema, value, json, error);
}

e2b_status e2b_api_template_tag_group_from_json(const char *json, size_t size,
                                                e2b_api_template_tag_group **value,
                                                e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tag_group_schema, json, size, value, error);
}

e2b_status e2b_api_template_tag_group_to_json(const e2b_api_template_tag_group *value, char **json,
                                              e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tag_group_schema, value, json, error);
}

e2b_status e2b_api_template_tag_groups_response_from_json(const char *json, size_t size,
    e2b_api_template_tag_groups_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tag_groups_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_tag_groups_response_to_json(
    const e2b_api_template_tag_groups_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tag_groups_response_schema, value, json, error);
}

e2b_status e2b_api_template_tags_count_response_from_json(const char *json, size_t size,
    e2b_api_template_tags_count_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_tags_count_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_tags_count_response_to_json(
    const e2b_api_template_tags_count_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_tags_count_response_schema, value, json, error);
}

e2b_status e2b_api_template_update_request_params_from_json(const char *json, size_t size,
    e2b_api_template_update_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_update_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_update_request_params_to_json(
    const e2b_api_template_update_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_update_request_params_schema, value, json, error);
}

e2b_status e2b_api_template_update_response_from_json(const char *json, size_t size,
    e2b_api_template_update_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_update_response_schema, json, size, value,
                                error);
}

e2b_status e2b_api_template_update_response_to_json(const e2b_api_template_update_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_update_response_schema, value, json, error);
}

e2b_status e2b_api_template_v2_from_json(const char *json, size_t size, e2b_api_template_v2 **value,
                                         e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_v2_schema, json, size, value, error);
}

e2b_status e2b_api_template_v2_to_json(const e2b_api_template_v2 *value, char **json,
                                       e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_v2_schema, value, json, error);
}

e2b_status e2b_api_template_with_builds_from_json(const char *json, size_t size,
    e2b_api_template_with_builds **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_template_with_builds_schema, json, size, value, error);
}

e2b_status e2b_api_template_with_builds_to_json(const e2b_api_template_with_builds *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_template_with_builds_schema, value, json, error);
}

e2b_status e2b_api_volume_from_json(const char *json, size_t size, e2b_api_volume **value,
                                    e2b_error *error) {
    return e2b__model_from_json(&e2b__api_volume_schema, json, size, value, error);
}

e2b_status e2b_api_volume_to_json(const e2b_api_volume *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_volume_schema, value, json, error);
}

e2b_status e2b_api_volume_and_token_from_json(const char *json, size_t size,
                                              e2b_api_volume_and_token **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_volume_and_token_schema, json, size, value, error);
}

e2b_status e2b_api_volume_and_token_to_json(const e2b_api_volume_and_token *value, char **json,
                                            e2b_error *error) {
    return e2b__model_to_json(&e2b__api_volume_and_token_schema, value, json, error);
}

e2b_status e2b_api_webhook_configuration_params_from_json(const char *json, size_t size,
    e2b_api_webhook_configuration_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_configuration_params_schema, json, size, value,
                                error);
}

e2b_status e2b_api_webhook_configuration_params_to_json(
    const e2b_api_webhook_configuration_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_configuration_params_schema, value, json, error);
}

e2b_status e2b_api_webhook_create_params_from_json(const char *json, size_t size,
    e2b_api_webhook_create_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_create_params_schema, json, size, value, error);
}

e2b_status e2b_api_webhook_create_params_to_json(const e2b_api_webhook_create_params *value,
                                                 char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_create_params_schema, value, json, error);
}

e2b_status e2b_api_webhook_creation_from_json(const char *json, size_t size,
                                              e2b_api_webhook_creation **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_creation_schema, json, size, value, error);
}

e2b_status e2b_api_webhook_creation_to_json(const e2b_api_webhook_creation *value, char **json,
                                            e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_creation_schema, value, json, error);
}

e2b_status e2b_api_webhook_deliveries_list_payload_from_json(const char *json, size_t size,
    e2b_api_webhook_deliveries_list_payload **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_deliveries_list_payload_schema, json, size, value,
                                error);
}

e2b_status e2b_api_webhook_deliveries_list_payload_to_json(
    const e2b_api_webhook_deliveries_list_payload *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_deliveries_list_payload_schema, value, json, error);
}

e2b_status e2b_api_webhook_delivery_from_json(const char *json, size_t size,
                                              e2b_api_webhook_delivery **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_delivery_schema, json, size, value, error);
}

e2b_status e2b_api_webhook_delivery_to_json(const e2b_api_webhook_delivery *value, char **json,
                                            e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_delivery_schema, value, json, error);
}

e2b_status e2b_api_webhook_delivery_duration_stats_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_duration_stats **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_delivery_duration_stats_schema, json, size, value,
                                error);
}

e2b_status e2b_api_webhook_delivery_duration_stats_to_json(
    const e2b_api_webhook_delivery_duration_stats *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_delivery_duration_stats_schema, value, json, error);
}

e2b_status e2b_api_webhook_delivery_group_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_group **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_delivery_group_schema, json, size, value, error);
}

e2b_status e2b_api_webhook_delivery_group_to_json(const e2b_api_webhook_delivery_group *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_delivery_group_schema, value, json, error);
}

e2b_status e2b_api_webhook_delivery_stats_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_stats **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_delivery_stats_schema, json, size, value, error);
}

e2b_status e2b_api_webhook_delivery_stats_to_json(const e2b_api_webhook_delivery_stats *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_delivery_stats_schema, value, json, error);
}

e2b_status e2b_api_webhook_delivery_stats_bucket_from_json(const char *json, size_t size,
    e2b_api_webhook_delivery_stats_bucket **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_delivery_stats_bucket_schema, json, size, value,
                                error);
}

e2b_status e2b_api_webhook_delivery_stats_bucket_to_json(
    const e2b_api_webhook_delivery_stats_bucket *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_delivery_stats_bucket_schema, value, json, error);
}

e2b_status e2b_api_webhook_detail_from_json(const char *json, size_t size,
                                            e2b_api_webhook_detail **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__api_webhook_detail_schema, json, size, value, error);
}

e2b_status e2b_api_webhook_detail_to_json(const e2b_api_webhook_detail *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__api_webhook_detail_schema, value, json, error);
}
