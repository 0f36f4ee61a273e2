/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/filesystem.h>

#include "../tables.h"
#include "codec/protobuf.h"

static const e2b__field e2b__filesystem_create_watcher_request_params_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request_params, path),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "recursive", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request_params, recursive),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "includeEntry", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request_params, include_entry),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "allowNetworkMounts", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_request_params, allow_network_mounts),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_create_watcher_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_create_watcher_request_params),
    .fields = e2b__filesystem_create_watcher_request_params_fields,
    .count = 4,
};

static const e2b__field e2b__filesystem_create_watcher_response_fields[] = {
    {.name = "watcherId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_create_watcher_response, watcher_id),
     .has_offset = offsetof(e2b_filesystem_create_watcher_response, has_watcher_id),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_create_watcher_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_create_watcher_response),
    .fields = e2b__filesystem_create_watcher_response_fields,
    .count = 1,
};

const e2b__schema e2b__filesystem_entry_info_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__filesystem_entry_info_schema,
    .size = sizeof(e2b_filesystem_entry_info_list),
};

static const e2b__field e2b__filesystem_entry_info_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_entry_info, name),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_name), .flags = E2B__FIELD_IMPLICIT},
    {.name = "type", .schema = &e2b__filesystem_file_type_schema,
     .offset = offsetof(e2b_filesystem_entry_info, type),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_type),
     .text_offset = offsetof(e2b_filesystem_entry_info, type_text), .flags = E2B__FIELD_IMPLICIT},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_entry_info, path),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_path), .flags = E2B__FIELD_IMPLICIT},
    {.name = "size", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_filesystem_entry_info, size),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_size), .flags = E2B__FIELD_IMPLICIT},
    {.name = "mode", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_filesystem_entry_info, mode),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_mode), .flags = E2B__FIELD_IMPLICIT},
    {.name = "permissions", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_entry_info, permissions),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_permissions),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "owner", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_entry_info, owner),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_owner), .flags = E2B__FIELD_IMPLICIT},
    {.name = "group", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_entry_info, group),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_group), .flags = E2B__FIELD_IMPLICIT},
    {.name = "modifiedTime", .schema = &e2b__time_schema,
     .offset = offsetof(e2b_filesystem_entry_info, modified_time),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_modified_time)},
    {.name = "symlinkTarget", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_entry_info, symlink_target),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_symlink_target)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_filesystem_entry_info, metadata),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_metadata), .flags = E2B__FIELD_IMPLICIT},
    {.name = "isSymlink", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_entry_info, is_symlink),
     .has_offset = offsetof(e2b_filesystem_entry_info, has_is_symlink),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_entry_info_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_entry_info),
    .fields = e2b__filesystem_entry_info_fields,
    .count = 12,
};

const e2b__schema e2b__filesystem_event_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__filesystem_event_schema,
    .size = sizeof(e2b_filesystem_event_list),
};

static const e2b__field e2b__filesystem_event_fields[] = {
    {.name = "name", .schema = &e2b__string_schema, .offset = offsetof(e2b_filesystem_event, name),
     .has_offset = offsetof(e2b_filesystem_event, has_name), .flags = E2B__FIELD_IMPLICIT},
    {.name = "type", .schema = &e2b__filesystem_event_type_schema,
     .offset = offsetof(e2b_filesystem_event, type),
     .has_offset = offsetof(e2b_filesystem_event, has_type),
     .text_offset = offsetof(e2b_filesystem_event, type_text), .flags = E2B__FIELD_IMPLICIT},
    {.name = "entry", .schema = &e2b__filesystem_entry_info_schema,
     .offset = offsetof(e2b_filesystem_event, entry),
     .has_offset = offsetof(e2b_filesystem_event, has_entry)},
};

const e2b__schema e2b__filesystem_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_event),
    .fields = e2b__filesystem_event_fields,
    .count = 3,
};

static const e2b__enum_value e2b__filesystem_event_type_values[] = {
    {"EVENT_TYPE_UNSPECIFIED", E2B_FILESYSTEM_EVENT_TYPE_UNSPECIFIED},
    {"EVENT_TYPE_CREATE", E2B_FILESYSTEM_EVENT_TYPE_CREATE},
    {"EVENT_TYPE_WRITE", E2B_FILESYSTEM_EVENT_TYPE_WRITE},
    {"EVENT_TYPE_REMOVE", E2B_FILESYSTEM_EVENT_TYPE_REMOVE},
    {"EVENT_TYPE_RENAME", E2B_FILESYSTEM_EVENT_TYPE_RENAME},
    {"EVENT_TYPE_CHMOD", E2B_FILESYSTEM_EVENT_TYPE_CHMOD},
};

const e2b__schema e2b__filesystem_event_type_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_filesystem_event_type),
    .values = e2b__filesystem_event_type_values,
    .count = 6,
};

static const e2b__enum_value e2b__filesystem_file_type_values[] = {
    {"FILE_TYPE_UNSPECIFIED", E2B_FILESYSTEM_FILE_TYPE_UNSPECIFIED},
    {"FILE_TYPE_FILE", E2B_FILESYSTEM_FILE_TYPE_FILE},
    {"FILE_TYPE_DIRECTORY", E2B_FILESYSTEM_FILE_TYPE_DIRECTORY},
    {"FILE_TYPE_SYMLINK", E2B_FILESYSTEM_FILE_TYPE_SYMLINK},
};

const e2b__schema e2b__filesystem_file_type_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_filesystem_file_type),
    .values = e2b__filesystem_file_type_values,
    .count = 4,
};

static const e2b__field e2b__filesystem_get_watcher_events_request_params_fields[] = {
    {.name = "watcherId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_get_watcher_events_request_params, watcher_id),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_get_watcher_events_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_get_watcher_events_request_params),
    .fields = e2b__filesystem_get_watcher_events_request_params_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_get_watcher_events_response_fields[] = {
    {.name = "events", .schema = &e2b__filesystem_event_list_schema,
     .offset = offsetof(e2b_filesystem_get_watcher_events_response, events),
     .has_offset = offsetof(e2b_filesystem_get_watcher_events_response, has_events),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_get_watcher_events_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_get_watcher_events_response),
    .fields = e2b__filesystem_get_watcher_events_response_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_list_dir_request_params_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_list_dir_request_params, path),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "depth", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_filesystem_list_dir_request_params, depth),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_list_dir_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_list_dir_request_params),
    .fields = e2b__filesystem_list_dir_request_params_fields,
    .count = 2,
};

static const e2b__field e2b__filesystem_list_dir_response_fields[] = {
    {.name = "entries", .schema = &e2b__filesystem_entry_info_list_schema,
     .offset = offsetof(e2b_filesystem_list_dir_response, entries),
     .has_offset = offsetof(e2b_filesystem_list_dir_response, has_entries),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_list_dir_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_list_dir_response),
    .fields = e2b__filesystem_list_dir_response_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_make_dir_request_params_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_make_dir_request_params, path),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_make_dir_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_make_dir_request_params),
    .fields = e2b__filesystem_make_dir_request_params_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_make_dir_response_fields[] = {
    {.name = "entry", .schema = &e2b__filesystem_entry_info_schema,
     .offset = offsetof(e2b_filesystem_make_dir_response, entry),
     .has_offset = offsetof(e2b_filesystem_make_dir_response, has_entry)},
};

const e2b__schema e2b__filesystem_make_dir_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_make_dir_response),
    .fields = e2b__filesystem_make_dir_response_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_move_request_params_fields[] = {
    {.name = "source", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_move_request_params, source),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
    {.name = "destination", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_move_request_params, destination),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_move_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_move_request_params),
    .fields = e2b__filesystem_move_request_params_fields,
    .count = 2,
};

static const e2b__field e2b__filesystem_move_response_fields[] = {
    {.name = "entry", .schema = &e2b__filesystem_entry_info_schema,
     .offset = offsetof(e2b_filesystem_move_response, entry),
     .has_offset = offsetof(e2b_filesystem_move_response, has_entry)},
};

const e2b__schema e2b__filesystem_move_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_move_response),
    .fields = e2b__filesystem_move_response_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_remove_request_params_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_remove_request_params, path),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_remove_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_remove_request_params),
    .fields = e2b__filesystem_remove_request_params_fields,
    .count = 1,
};

const e2b__schema e2b__filesystem_remove_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_remove_response),
};

static const e2b__field e2b__filesystem_remove_watcher_request_params_fields[] = {
    {.name = "watcherId", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_remove_watcher_request_params, watcher_id),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_remove_watcher_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_remove_watcher_request_params),
    .fields = e2b__filesystem_remove_watcher_request_params_fields,
    .count = 1,
};

const e2b__schema e2b__filesystem_remove_watcher_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_remove_watcher_response),
};

static const e2b__field e2b__filesystem_stat_request_params_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_stat_request_params, path), .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_stat_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_stat_request_params),
    .fields = e2b__filesystem_stat_request_params_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_stat_response_fields[] = {
    {.name = "entry", .schema = &e2b__filesystem_entry_info_schema,
     .offset = offsetof(e2b_filesystem_stat_response, entry),
     .has_offset = offsetof(e2b_filesystem_stat_response, has_entry)},
};

const e2b__schema e2b__filesystem_stat_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_stat_response),
    .fields = e2b__filesystem_stat_response_fields,
    .count = 1,
};

static const e2b__field e2b__filesystem_watch_dir_request_params_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request_params, path),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "recursive", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request_params, recursive),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "includeEntry", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request_params, include_entry),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "allowNetworkMounts", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_request_params, allow_network_mounts),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__filesystem_watch_dir_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_watch_dir_request_params),
    .fields = e2b__filesystem_watch_dir_request_params_fields,
    .count = 4,
};

const e2b__schema e2b__filesystem_watch_dir_response_keep_alive_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_watch_dir_response_keep_alive),
};

static const e2b__field e2b__filesystem_watch_dir_response_fields[] = {
    {.name = "start", .schema = &e2b__filesystem_watch_dir_response_start_event_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_response, start),
     .has_offset = offsetof(e2b_filesystem_watch_dir_response, has_start), .oneof = 1},
    {.name = "filesystem", .schema = &e2b__filesystem_event_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_response, filesystem),
     .has_offset = offsetof(e2b_filesystem_watch_dir_response, has_filesystem), .oneof = 1},
    {.name = "keepalive", .schema = &e2b__filesystem_watch_dir_response_keep_alive_schema,
     .offset = offsetof(e2b_filesystem_watch_dir_response, keepalive),
     .has_offset = offsetof(e2b_filesystem_watch_dir_response, has_keepalive), .oneof = 1},
};

const e2b__schema e2b__filesystem_watch_dir_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_watch_dir_response),
    .fields = e2b__filesystem_watch_dir_response_fields,
    .count = 3,
};

const e2b__schema e2b__filesystem_watch_dir_response_start_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_filesystem_watch_dir_response_start_event),
};

static const ProtobufCFieldDescriptor e2b__filesystem_create_watcher_request_message_fields[] = {
    {.name = "path", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "recursive", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BOOL,
     E2B__PB_SLOT(1)},
    {.name = "includeEntry", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BOOL, E2B__PB_SLOT(2)},
    {.name = "allowNetworkMounts", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BOOL, E2B__PB_SLOT(3)},
};

const ProtobufCMessageDescriptor e2b__filesystem_create_watcher_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.CreateWatcherRequest",
    .sizeof_message = E2B__PB_SIZE(4),
    .n_fields = 4,
    .fields = e2b__filesystem_create_watcher_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 4}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_create_watcher_response_message_fields[] = {
    {.name = "watcherId", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BYTES, E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__filesystem_create_watcher_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.CreateWatcherResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_create_watcher_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_entry_info_message_fields[] = {
    {.name = "name", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "type", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_INT32,
     E2B__PB_SLOT(1)},
    {.name = "path", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(2)},
    {.name = "size", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_INT64,
     E2B__PB_SLOT(3)},
    {.name = "mode", .id = 5, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(4)},
    {.name = "permissions", .id = 6, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BYTES, E2B__PB_SLOT(5)},
    {.name = "owner", .id = 7, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(6)},
    {.name = "group", .id = 8, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(7)},
    {.name = "modifiedTime", .id = 9, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(8), .descriptor = &e2b__time_message},
    {.name = "symlinkTarget", .id = 10, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BYTES, E2B__PB_SLOT(9)},
    {.name = "metadata", .id = 11, .label = PROTOBUF_C_LABEL_REPEATED,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(10),
     .descriptor = &e2b__filesystem_entry_info_metadata_entry_message},
    {.name = "isSymlink", .id = 12, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BOOL, E2B__PB_SLOT(11)},
};

const ProtobufCMessageDescriptor e2b__filesystem_entry_info_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.EntryInfo",
    .sizeof_message = E2B__PB_SIZE(12),
    .n_fields = 12,
    .fields = e2b__filesystem_entry_info_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 12}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_entry_info_metadata_entry_message_fields[] = {
    {.name = "key", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "value", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__filesystem_entry_info_metadata_entry_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "metadata",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__filesystem_entry_info_metadata_entry_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_event_message_fields[] = {
    {.name = "name", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "type", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_INT32,
     E2B__PB_SLOT(1)},
    {.name = "entry", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(2), .descriptor = &e2b__filesystem_entry_info_message},
};

const ProtobufCMessageDescriptor e2b__filesystem_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.FilesystemEvent",
    .sizeof_message = E2B__PB_SIZE(3),
    .n_fields = 3,
    .fields = e2b__filesystem_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 3}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_get_watcher_events_request_message_fields[] = {
    {.name = "watcherId", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BYTES, E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__filesystem_get_watcher_events_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.GetWatcherEventsRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_get_watcher_events_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_get_watcher_events_response_message_fields[] = {
    {.name = "events", .id = 1, .label = PROTOBUF_C_LABEL_REPEATED, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__filesystem_event_message},
};

const ProtobufCMessageDescriptor e2b__filesystem_get_watcher_events_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.GetWatcherEventsResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_get_watcher_events_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_list_dir_request_message_fields[] = {
    {.name = "path", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "depth", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__filesystem_list_dir_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.ListDirRequest",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__filesystem_list_dir_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_list_dir_response_message_fields[] = {
    {.name = "entries", .id = 1, .label = PROTOBUF_C_LABEL_REPEATED,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__filesystem_entry_info_message},
};

const ProtobufCMessageDescriptor e2b__filesystem_list_dir_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.ListDirResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_list_dir_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_make_dir_request_message_fields[] = {
    {.name = "path", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__filesystem_make_dir_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.MakeDirRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_make_dir_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_make_dir_response_message_fields[] = {
    {.name = "entry", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__filesystem_entry_info_message},
};

const ProtobufCMessageDescriptor e2b__filesystem_make_dir_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.MakeDirResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_make_dir_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_move_request_message_fields[] = {
    {.name = "source", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "destination", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BYTES, E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__filesystem_move_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.MoveRequest",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__filesystem_move_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_move_response_message_fields[] = {
    {.name = "entry", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__filesystem_entry_info_message},
};

const ProtobufCMessageDescriptor e2b__filesystem_move_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.MoveResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_move_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_remove_request_message_fields[] = {
    {.name = "path", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__filesystem_remove_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.RemoveRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_remove_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

const ProtobufCMessageDescriptor e2b__filesystem_remove_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.RemoveResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__filesystem_remove_watcher_request_message_fields[] = {
    {.name = "watcherId", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BYTES, E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__filesystem_remove_watcher_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.RemoveWatcherRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_remove_watcher_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

const ProtobufCMessageDescriptor e2b__filesystem_remove_watcher_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.RemoveWatcherResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__filesystem_stat_request_message_fields[] = {
    {.name = "path", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__filesystem_stat_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.StatRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_stat_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_stat_response_message_fields[] = {
    {.name = "entry", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__filesystem_entry_info_message},
};

const ProtobufCMessageDescriptor e2b__filesystem_stat_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.StatResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__filesystem_stat_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__filesystem_watch_dir_request_message_fields[] = {
    {.name = "path", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "recursive", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BOOL,
     E2B__PB_SLOT(1)},
    {.name = "includeEntry", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BOOL, E2B__PB_SLOT(2)},
    {.name = "allowNetworkMounts", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_BOOL, E2B__PB_SLOT(3)},
};

const ProtobufCMessageDescriptor e2b__filesystem_watch_dir_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.WatchDirRequest",
    .sizeof_message = E2B__PB_SIZE(4),
    .n_fields = 4,
    .fields = e2b__filesystem_watch_dir_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 4}},
};

const ProtobufCMessageDescriptor e2b__filesystem_watch_dir_response_keep_alive_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.WatchDirResponse.KeepAlive",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__filesystem_watch_dir_response_message_fields[] = {
    {.name = "start", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__filesystem_watch_dir_response_start_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "filesystem", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0), .descriptor = &e2b__filesystem_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "keepalive", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__filesystem_watch_dir_response_keep_alive_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
};

const ProtobufCMessageDescriptor e2b__filesystem_watch_dir_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.WatchDirResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 3,
    .fields = e2b__filesystem_watch_dir_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 3}},
};

const ProtobufCMessageDescriptor e2b__filesystem_watch_dir_response_start_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "filesystem.WatchDirResponse.StartEvent",
    .sizeof_message = E2B__PB_SIZE(0),
};

e2b_status e2b_filesystem_create_watcher_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_create_watcher_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_create_watcher_request_params_schema, json, size,
                                value, error);
}

e2b_status e2b_filesystem_create_watcher_request_params_to_json(
    const e2b_filesystem_create_watcher_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_create_watcher_request_params_schema, value, json,
                              error);
}

e2b_status e2b_filesystem_create_watcher_response_from_json(const char *json, size_t size,
    e2b_filesystem_create_watcher_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_create_watcher_response_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_create_watcher_response_to_json(
    const e2b_filesystem_create_watcher_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_create_watcher_response_schema, value, json, error);
}

e2b_status e2b_filesystem_entry_info_from_json(const char *json, size_t size,
                                               e2b_filesystem_entry_info **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_entry_info_schema, json, size, value, error);
}

e2b_status e2b_filesystem_entry_info_to_json(const e2b_filesystem_entry_info *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_entry_info_schema, value, json, error);
}

e2b_status e2b_filesystem_event_from_json(const char *json, size_t size,
                                          e2b_filesystem_event **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_event_schema, json, size, value, error);
}

e2b_status e2b_filesystem_event_to_json(const e2b_filesystem_event *value, char **json,
                                        e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_event_schema, value, json, error);
}

e2b_status e2b_filesystem_get_watcher_events_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_get_watcher_events_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_get_watcher_events_request_params_schema, json,
                                size, value, error);
}

e2b_status e2b_filesystem_get_watcher_events_request_params_to_json(
    const e2b_filesystem_get_watcher_events_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_get_watcher_events_request_params_schema, value,
                              json, error);
}

e2b_status e2b_filesystem_get_watcher_events_response_from_json(const char *json, size_t size,
    e2b_filesystem_get_watcher_events_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_get_watcher_events_response_schema, json, size,
                                value, error);
}

e2b_status e2b_filesystem_get_watcher_events_response_to_json(
    const e2b_filesystem_get_watcher_events_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_get_watcher_events_response_schema, value, json,
                              error);
}

e2b_status e2b_filesystem_list_dir_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_list_dir_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_list_dir_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_list_dir_request_params_to_json(
    const e2b_filesystem_list_dir_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_list_dir_request_params_schema, value, json, error);
}

e2b_status e2b_filesystem_list_dir_response_from_json(const char *json, size_t size,
    e2b_filesystem_list_dir_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_list_dir_response_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_list_dir_response_to_json(const e2b_filesystem_list_dir_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_list_dir_response_schema, value, json, error);
}

e2b_status e2b_filesystem_make_dir_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_make_dir_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_make_dir_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_make_dir_request_params_to_json(
    const e2b_filesystem_make_dir_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_make_dir_request_params_schema, value, json, error);
}

e2b_status e2b_filesystem_make_dir_response_from_json(const char *json, size_t size,
    e2b_filesystem_make_dir_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_make_dir_response_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_make_dir_response_to_json(const e2b_filesystem_make_dir_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_make_dir_response_schema, value, json, error);
}

e2b_status e2b_filesystem_move_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_move_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_move_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_move_request_params_to_json(
    const e2b_filesystem_move_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_move_request_params_schema, value, json, error);
}

e2b_status e2b_filesystem_move_response_from_json(const char *json, size_t size,
    e2b_filesystem_move_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_move_response_schema, json, size, value, error);
}

e2b_status e2b_filesystem_move_response_to_json(const e2b_filesystem_move_response *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_move_response_schema, value, json, error);
}

e2b_status e2b_filesystem_remove_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_remove_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_remove_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_remove_request_params_to_json(
    const e2b_filesystem_remove_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_remove_request_params_schema, value, json, error);
}

e2b_status e2b_filesystem_remove_response_from_json(const char *json, size_t size,
    e2b_filesystem_remove_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_remove_response_schema, json, size, value, error);
}

e2b_status e2b_filesystem_remove_response_to_json(const e2b_filesystem_remove_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_remove_response_schema, value, json, error);
}

e2b_status e2b_filesystem_remove_watcher_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_remove_watcher_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_remove_watcher_request_params_schema, json, size,
                                value, error);
}

e2b_status e2b_filesystem_remove_watcher_request_params_to_json(
    const e2b_filesystem_remove_watcher_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_remove_watcher_request_params_schema, value, json,
                              error);
}

e2b_status e2b_filesystem_remove_watcher_response_from_json(const char *json, size_t size,
    e2b_filesystem_remove_watcher_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_remove_watcher_response_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_remove_watcher_response_to_json(
    const e2b_filesystem_remove_watcher_response *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_remove_watcher_response_schema, value, json, error);
}

e2b_status e2b_filesystem_stat_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_stat_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_stat_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_stat_request_params_to_json(
    const e2b_filesystem_stat_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_stat_request_params_schema, value, json, error);
}

e2b_status e2b_filesystem_stat_response_from_json(const char *json, size_t size,
    e2b_filesystem_stat_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_stat_response_schema, json, size, value, error);
}

e2b_status e2b_filesystem_stat_response_to_json(const e2b_filesystem_stat_response *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_stat_response_schema, value, json, error);
}

e2b_status e2b_filesystem_watch_dir_request_params_from_json(const char *json, size_t size,
    e2b_filesystem_watch_dir_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_watch_dir_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_watch_dir_request_params_to_json(
    const e2b_filesystem_watch_dir_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_watch_dir_request_params_schema, value, json, error);
}

e2b_status e2b_filesystem_watch_dir_response_from_json(const char *json, size_t size,
    e2b_filesystem_watch_dir_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_watch_dir_response_schema, json, size, value,
                                error);
}

e2b_status e2b_filesystem_watch_dir_response_to_json(const e2b_filesystem_watch_dir_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_watch_dir_response_schema, value, json, error);
}

e2b_status e2b_filesystem_watch_dir_response_keep_alive_from_json(const char *json, size_t size,
    e2b_filesystem_watch_dir_response_keep_alive **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_watch_dir_response_keep_alive_schema, json, size,
                                value, error);
}

e2b_status e2b_filesystem_watch_dir_response_keep_alive_to_json(
    const e2b_filesystem_watch_dir_response_keep_alive *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_watch_dir_response_keep_alive_schema, value, json,
                              error);
}

e2b_status e2b_filesystem_watch_dir_response_start_event_from_json(const char *json, size_t size,
    e2b_filesystem_watch_dir_response_start_event **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__filesystem_watch_dir_response_start_event_schema, json, size,
                                value, error);
}

e2b_status e2b_filesystem_watch_dir_response_start_event_to_json(
    const e2b_filesystem_watch_dir_response_start_event *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__filesystem_watch_dir_response_start_event_schema, value, json,
                              error);
}
