/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/envd.h>

#include "../tables.h"

static const e2b__field e2b__envd_compose_request_params_fields[] = {
    {.name = "source_paths", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_envd_compose_request_params, source_paths),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "destination", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_compose_request_params, destination),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "username", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_compose_request_params, username)},
};

const e2b__schema e2b__envd_compose_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_envd_compose_request_params),
    .fields = e2b__envd_compose_request_params_fields,
    .count = 3,
};

const e2b__schema e2b__envd_entry_info_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__envd_entry_info_schema,
    .size = sizeof(e2b_envd_entry_info_list),
};

static const e2b__field e2b__envd_entry_info_fields[] = {
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(e2b_envd_entry_info, path),
     .has_offset = offsetof(e2b_envd_entry_info, has_path)},
    {.name = "name", .schema = &e2b__string_schema, .offset = offsetof(e2b_envd_entry_info, name),
     .has_offset = offsetof(e2b_envd_entry_info, has_name)},
    {.name = "type", .schema = &e2b__envd_entry_info_type_schema,
     .offset = offsetof(e2b_envd_entry_info, type),
     .has_offset = offsetof(e2b_envd_entry_info, has_type),
     .text_offset = offsetof(e2b_envd_entry_info, type_text)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_envd_entry_info, metadata),
     .has_offset = offsetof(e2b_envd_entry_info, has_metadata)},
};

const e2b__schema e2b__envd_entry_info_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_envd_entry_info),
    .fields = e2b__envd_entry_info_fields,
    .count = 4,
};

static const e2b__enum_value e2b__envd_entry_info_type_values[] = {
    {"file", E2B_ENVD_ENTRY_INFO_TYPE_FILE},
};

const e2b__schema e2b__envd_entry_info_type_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_envd_entry_info_type),
    .values = e2b__envd_entry_info_type_values,
    .count = 1,
};

const e2b__schema e2b__envd_oom_kill_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__envd_oom_kill_schema,
    .size = sizeof(e2b_envd_oom_kill_list),
};

static const e2b__field e2b__envd_oom_kill_fields[] = {
    {.name = "seq", .schema = &e2b__int64_schema, .offset = offsetof(e2b_envd_oom_kill, seq),
     .has_offset = offsetof(e2b_envd_oom_kill, has_seq)},
    {.name = "process", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_oom_kill, process),
     .has_offset = offsetof(e2b_envd_oom_kill, has_process)},
};

const e2b__schema e2b__envd_oom_kill_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_envd_oom_kill),
    .fields = e2b__envd_oom_kill_fields,
    .count = 2,
};

static const e2b__field e2b__envd_resource_usage_fields[] = {
    {.name = "ts", .schema = &e2b__int64_schema, .offset = offsetof(e2b_envd_resource_usage, ts),
     .has_offset = offsetof(e2b_envd_resource_usage, has_ts)},
    {.name = "cpu_count", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, cpu_count),
     .has_offset = offsetof(e2b_envd_resource_usage, has_cpu_count)},
    {.name = "cpu_used_pct", .schema = &e2b__double_schema,
     .offset = offsetof(e2b_envd_resource_usage, cpu_used_pct),
     .has_offset = offsetof(e2b_envd_resource_usage, has_cpu_used_pct)},
    {.name = "cpu_possible", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, cpu_possible),
     .has_offset = offsetof(e2b_envd_resource_usage, has_cpu_possible)},
    {.name = "cpu_target", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, cpu_target),
     .has_offset = offsetof(e2b_envd_resource_usage, has_cpu_target)},
    {.name = "cpu_target_attempts", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, cpu_target_attempts),
     .has_offset = offsetof(e2b_envd_resource_usage, has_cpu_target_attempts)},
    {.name = "cpu_write_pending_ms", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, cpu_write_pending_ms),
     .has_offset = offsetof(e2b_envd_resource_usage, has_cpu_write_pending_ms)},
    {.name = "mem_total", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_total),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_total)},
    {.name = "mem_used", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_used),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_used)},
    {.name = "mem_cache", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_cache),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_cache)},
    {.name = "mem_total_mib", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_total_mib),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_total_mib)},
    {.name = "mem_used_mib", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_used_mib),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_used_mib)},
    {.name = "mem_limit", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_limit),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_limit)},
    {.name = "mem_movable", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_movable),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_movable)},
    {.name = "mem_kernel", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_kernel),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_kernel)},
    {.name = "mem_online_policy", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_envd_resource_usage, mem_online_policy),
     .has_offset = offsetof(e2b_envd_resource_usage, has_mem_online_policy)},
    {.name = "disk_used", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, disk_used),
     .has_offset = offsetof(e2b_envd_resource_usage, has_disk_used)},
    {.name = "disk_total", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_envd_resource_usage, disk_total),
     .has_offset = offsetof(e2b_envd_resource_usage, has_disk_total)},
    {.name = "oom_kills", .schema = &e2b__envd_oom_kill_list_schema,
     .offset = offsetof(e2b_envd_resource_usage, oom_kills),
     .has_offset = offsetof(e2b_envd_resource_usage, has_oom_kills)},
};

const e2b__schema e2b__envd_resource_usage_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_envd_resource_usage),
    .fields = e2b__envd_resource_usage_fields,
    .count = 19,
};

e2b_status e2b_envd_compose_request_params_from_json(const char *json, size_t size,
    e2b_envd_compose_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__envd_compose_request_params_schema, json, size, value, error);
}

e2b_status e2b_envd_compose_request_params_to_json(const e2b_envd_compose_request_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__envd_compose_request_params_schema, value, json, error);
}

e2b_status e2b_envd_entry_info_from_json(const char *json, size_t size, e2b_envd_entry_info **value,
                                         e2b_error *error) {
    return e2b__model_from_json(&e2b__envd_entry_info_schema, json, size, value, error);
}

e2b_status e2b_envd_entry_info_to_json(const e2b_envd_entry_info *value, char **json,
                                       e2b_error *error) {
    return e2b__model_to_json(&e2b__envd_entry_info_schema, value, json, error);
}

e2b_status e2b_envd_oom_kill_from_json(const char *json, size_t size, e2b_envd_oom_kill **value,
                                       e2b_error *error) {
    return e2b__model_from_json(&e2b__envd_oom_kill_schema, json, size, value, error);
}

e2b_status e2b_envd_oom_kill_to_json(const e2b_envd_oom_kill *value, char **json,
                                     e2b_error *error) {
    return e2b__model_to_json(&e2b__envd_oom_kill_schema, value, json, error);
}

e2b_status e2b_envd_resource_usage_from_json(const char *json, size_t size,
                                             e2b_envd_resource_usage **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__envd_resource_usage_schema, json, size, value, error);
}

e2b_status e2b_envd_resource_usage_to_json(const e2b_envd_resource_usage *value, char **json,
                                           e2b_error *error) {
    return e2b__model_to_json(&e2b__envd_resource_usage_schema, value, json, error);
}
