/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/volume.h>

#include "../tables.h"

static const e2b__field e2b__volume_content_update_metadata_body_params_fields[] = {
    {.name = "uid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_body_params, uid.value),
     .has_offset = offsetof(e2b_volume_content_update_metadata_body_params, uid.present)},
    {.name = "gid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_body_params, gid.value),
     .has_offset = offsetof(e2b_volume_content_update_metadata_body_params, gid.present)},
    {.name = "mode", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_volume_content_update_metadata_body_params, mode.value),
     .has_offset = offsetof(e2b_volume_content_update_metadata_body_params, mode.present)},
};

const e2b__schema e2b__volume_content_update_metadata_body_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_volume_content_update_metadata_body_params),
    .fields = e2b__volume_content_update_metadata_body_params_fields,
    .count = 3,
};

const e2b__schema e2b__volume_entry_stat_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__volume_entry_stat_schema,
    .size = sizeof(e2b_volume_entry_stat_list),
};

static const e2b__field e2b__volume_entry_stat_fields[] = {
    {.name = "name", .schema = &e2b__string_schema, .offset = offsetof(e2b_volume_entry_stat, name),
     .has_offset = offsetof(e2b_volume_entry_stat, has_name)},
    {.name = "type", .schema = &e2b__volume_entry_stat_type_schema,
     .offset = offsetof(e2b_volume_entry_stat, type),
     .has_offset = offsetof(e2b_volume_entry_stat, has_type),
     .text_offset = offsetof(e2b_volume_entry_stat, type_text)},
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(e2b_volume_entry_stat, path),
     .has_offset = offsetof(e2b_volume_entry_stat, has_path)},
    {.name = "size", .schema = &e2b__int64_schema, .offset = offsetof(e2b_volume_entry_stat, size),
     .has_offset = offsetof(e2b_volume_entry_stat, has_size)},
    {.name = "mode", .schema = &e2b__uint32_schema, .offset = offsetof(e2b_volume_entry_stat, mode),
     .has_offset = offsetof(e2b_volume_entry_stat, has_mode)},
    {.name = "uid", .schema = &e2b__uint32_schema, .offset = offsetof(e2b_volume_entry_stat, uid),
     .has_offset = offsetof(e2b_volume_entry_stat, has_uid)},
    {.name = "gid", .schema = &e2b__uint32_schema, .offset = offsetof(e2b_volume_entry_stat, gid),
     .has_offset = offsetof(e2b_volume_entry_stat, has_gid)},
    {.name = "atime", .schema = &e2b__time_schema, .offset = offsetof(e2b_volume_entry_stat, atime),
     .has_offset = offsetof(e2b_volume_entry_stat, has_atime)},
    {.name = "mtime", .schema = &e2b__time_schema, .offset = offsetof(e2b_volume_entry_stat, mtime),
     .has_offset = offsetof(e2b_volume_entry_stat, has_mtime)},
    {.name = "ctime", .schema = &e2b__time_schema, .offset = offsetof(e2b_volume_entry_stat, ctime),
     .has_offset = offsetof(e2b_volume_entry_stat, has_ctime)},
    {.name = "target", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_volume_entry_stat, target),
     .has_offset = offsetof(e2b_volume_entry_stat, has_target)},
};

const e2b__schema e2b__volume_entry_stat_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_volume_entry_stat),
    .fields = e2b__volume_entry_stat_fields,
    .count = 11,
};

static const e2b__enum_value e2b__volume_entry_stat_type_values[] = {
    {"unknown", E2B_VOLUME_ENTRY_STAT_TYPE_UNKNOWN},
    {"file", E2B_VOLUME_ENTRY_STAT_TYPE_FILE},
    {"directory", E2B_VOLUME_ENTRY_STAT_TYPE_DIRECTORY},
    {"symlink", E2B_VOLUME_ENTRY_STAT_TYPE_SYMLINK},
};

const e2b__schema e2b__volume_entry_stat_type_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_volume_entry_stat_type),
    .values = e2b__volume_entry_stat_type_values,
    .count = 4,
};

e2b_status e2b_volume_content_update_metadata_body_params_from_json(const char *json, size_t size,
    e2b_volume_content_update_metadata_body_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__volume_content_update_metadata_body_params_schema, json, size,
                                value, error);
}

e2b_status e2b_volume_content_update_metadata_body_params_to_json(
    const e2b_volume_content_update_metadata_body_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__volume_content_update_metadata_body_params_schema, value, json,
                              error);
}

e2b_status e2b_volume_entry_stat_from_json(const char *json, size_t size,
                                           e2b_volume_entry_stat **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__volume_entry_stat_schema, json, size, value, error);
}

e2b_status e2b_volume_entry_stat_to_json(const e2b_volume_entry_stat *value, char **json,
                                         e2b_error *error) {
    return e2b__model_to_json(&e2b__volume_entry_stat_schema, value, json, error);
}
