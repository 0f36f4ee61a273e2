/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/process.h>

#include "../tables.h"
#include "codec/protobuf.h"

static const e2b__field e2b__process_close_stdin_request_params_fields[] = {
    {.name = "process", .schema = &e2b__process_selector_params_schema,
     .offset = offsetof(e2b_process_close_stdin_request_params, process),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_close_stdin_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_close_stdin_request_params),
    .fields = e2b__process_close_stdin_request_params_fields,
    .count = 1,
};

const e2b__schema e2b__process_close_stdin_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_close_stdin_response),
};

static const e2b__field e2b__process_config_params_fields[] = {
    {.name = "cmd", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_config_params, cmd),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
    {.name = "args", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_process_config_params, args), .flags = E2B__FIELD_IMPLICIT},
    {.name = "envs", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_process_config_params, envs), .flags = E2B__FIELD_IMPLICIT},
    {.name = "cwd", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_config_params, cwd)},
};

const e2b__schema e2b__process_config_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_config_params),
    .fields = e2b__process_config_params_fields,
    .count = 4,
};

static const e2b__field e2b__process_config_fields[] = {
    {.name = "cmd", .schema = &e2b__string_schema, .offset = offsetof(e2b_process_config, cmd),
     .has_offset = offsetof(e2b_process_config, has_cmd), .flags = E2B__FIELD_IMPLICIT},
    {.name = "args", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_process_config, args),
     .has_offset = offsetof(e2b_process_config, has_args), .flags = E2B__FIELD_IMPLICIT},
    {.name = "envs", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_process_config, envs),
     .has_offset = offsetof(e2b_process_config, has_envs), .flags = E2B__FIELD_IMPLICIT},
    {.name = "cwd", .schema = &e2b__string_schema, .offset = offsetof(e2b_process_config, cwd),
     .has_offset = offsetof(e2b_process_config, has_cwd)},
};

const e2b__schema e2b__process_config_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_config),
    .fields = e2b__process_config_fields,
    .count = 4,
};

static const e2b__field e2b__process_connect_request_params_fields[] = {
    {.name = "process", .schema = &e2b__process_selector_params_schema,
     .offset = offsetof(e2b_process_connect_request_params, process),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_connect_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_connect_request_params),
    .fields = e2b__process_connect_request_params_fields,
    .count = 1,
};

static const e2b__field e2b__process_connect_response_fields[] = {
    {.name = "event", .schema = &e2b__process_event_schema,
     .offset = offsetof(e2b_process_connect_response, event),
     .has_offset = offsetof(e2b_process_connect_response, has_event)},
};

const e2b__schema e2b__process_connect_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_connect_response),
    .fields = e2b__process_connect_response_fields,
    .count = 1,
};

static const e2b__field e2b__process_event_data_event_fields[] = {
    {.name = "stdout", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_process_event_data_event, stdout_),
     .has_offset = offsetof(e2b_process_event_data_event, has_stdout), .oneof = 1},
    {.name = "stderr", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_process_event_data_event, stderr_),
     .has_offset = offsetof(e2b_process_event_data_event, has_stderr), .oneof = 1},
    {.name = "pty", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_process_event_data_event, pty),
     .has_offset = offsetof(e2b_process_event_data_event, has_pty), .oneof = 1},
};

const e2b__schema e2b__process_event_data_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_event_data_event),
    .fields = e2b__process_event_data_event_fields,
    .count = 3,
};

static const e2b__field e2b__process_event_end_event_fields[] = {
    {.name = "exitCode", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_process_event_end_event, exit_code),
     .has_offset = offsetof(e2b_process_event_end_event, has_exit_code),
     .flags = E2B__FIELD_IMPLICIT},
    {.name = "exited", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_process_event_end_event, exited),
     .has_offset = offsetof(e2b_process_event_end_event, has_exited), .flags = E2B__FIELD_IMPLICIT},
    {.name = "status", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_event_end_event, status),
     .has_offset = offsetof(e2b_process_event_end_event, has_status), .flags = E2B__FIELD_IMPLICIT},
    {.name = "error", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_event_end_event, error),
     .has_offset = offsetof(e2b_process_event_end_event, has_error)},
};

const e2b__schema e2b__process_event_end_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_event_end_event),
    .fields = e2b__process_event_end_event_fields,
    .count = 4,
};

const e2b__schema e2b__process_event_keep_alive_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_event_keep_alive),
};

static const e2b__field e2b__process_event_fields[] = {
    {.name = "start", .schema = &e2b__process_event_start_event_schema,
     .offset = offsetof(e2b_process_event, start),
     .has_offset = offsetof(e2b_process_event, has_start), .oneof = 1},
    {.name = "data", .schema = &e2b__process_event_data_event_schema,
     .offset = offsetof(e2b_process_event, data),
     .has_offset = offsetof(e2b_process_event, has_data), .oneof = 1},
    {.name = "end", .schema = &e2b__process_event_end_event_schema,
     .offset = offsetof(e2b_process_event, end), .has_offset = offsetof(e2b_process_event, has_end),
     .oneof = 1},
    {.name = "keepalive", .schema = &e2b__process_event_keep_alive_schema,
     .offset = offsetof(e2b_process_event, keepalive),
     .has_offset = offsetof(e2b_process_event, has_keepalive), .oneof = 1},
};

const e2b__schema e2b__process_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_event),
    .fields = e2b__process_event_fields,
    .count = 4,
};

static const e2b__field e2b__process_event_start_event_fields[] = {
    {.name = "pid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_process_event_start_event, pid),
     .has_offset = offsetof(e2b_process_event_start_event, has_pid), .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__process_event_start_event_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_event_start_event),
    .fields = e2b__process_event_start_event_fields,
    .count = 1,
};

const e2b__schema e2b__process_info_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__process_info_schema,
    .size = sizeof(e2b_process_info_list),
};

static const e2b__field e2b__process_info_fields[] = {
    {.name = "config", .schema = &e2b__process_config_schema,
     .offset = offsetof(e2b_process_info, config),
     .has_offset = offsetof(e2b_process_info, has_config)},
    {.name = "pid", .schema = &e2b__uint32_schema, .offset = offsetof(e2b_process_info, pid),
     .has_offset = offsetof(e2b_process_info, has_pid), .flags = E2B__FIELD_IMPLICIT},
    {.name = "tag", .schema = &e2b__string_schema, .offset = offsetof(e2b_process_info, tag),
     .has_offset = offsetof(e2b_process_info, has_tag)},
};

const e2b__schema e2b__process_info_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_info),
    .fields = e2b__process_info_fields,
    .count = 3,
};

static const e2b__field e2b__process_input_params_fields[] = {
    {.name = "stdin", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_process_input_params, stdin_), .oneof = 1},
    {.name = "pty", .schema = &e2b__bytes_schema, .offset = offsetof(e2b_process_input_params, pty),
     .oneof = 1},
};

const e2b__schema e2b__process_input_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_input_params),
    .fields = e2b__process_input_params_fields,
    .count = 2,
};

const e2b__schema e2b__process_list_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_list_request_params),
};

static const e2b__field e2b__process_list_response_fields[] = {
    {.name = "processes", .schema = &e2b__process_info_list_schema,
     .offset = offsetof(e2b_process_list_response, processes),
     .has_offset = offsetof(e2b_process_list_response, has_processes),
     .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__process_list_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_list_response),
    .fields = e2b__process_list_response_fields,
    .count = 1,
};

static const e2b__field e2b__process_pty_params_fields[] = {
    {.name = "size", .schema = &e2b__process_pty_size_params_schema,
     .offset = offsetof(e2b_process_pty_params, size), .flags = E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_pty_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_pty_params),
    .fields = e2b__process_pty_params_fields,
    .count = 1,
};

static const e2b__field e2b__process_pty_size_params_fields[] = {
    {.name = "cols", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_process_pty_size_params, cols), .flags = E2B__FIELD_IMPLICIT},
    {.name = "rows", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_process_pty_size_params, rows), .flags = E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__process_pty_size_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_pty_size_params),
    .fields = e2b__process_pty_size_params_fields,
    .count = 2,
};

static const e2b__field e2b__process_selector_params_fields[] = {
    {.name = "pid", .schema = &e2b__uint32_schema,
     .offset = offsetof(e2b_process_selector_params, pid.value),
     .has_offset = offsetof(e2b_process_selector_params, pid.present), .oneof = 1},
    {.name = "tag", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_selector_params, tag), .oneof = 1},
};

const e2b__schema e2b__process_selector_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_selector_params),
    .fields = e2b__process_selector_params_fields,
    .count = 2,
};

static const e2b__field e2b__process_send_input_request_params_fields[] = {
    {.name = "process", .schema = &e2b__process_selector_params_schema,
     .offset = offsetof(e2b_process_send_input_request_params, process),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
    {.name = "input", .schema = &e2b__process_input_params_schema,
     .offset = offsetof(e2b_process_send_input_request_params, input),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_send_input_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_send_input_request_params),
    .fields = e2b__process_send_input_request_params_fields,
    .count = 2,
};

const e2b__schema e2b__process_send_input_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_send_input_response),
};

static const e2b__field e2b__process_send_signal_request_params_fields[] = {
    {.name = "process", .schema = &e2b__process_selector_params_schema,
     .offset = offsetof(e2b_process_send_signal_request_params, process),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
    {.name = "signal", .schema = &e2b__process_signal_schema,
     .offset = offsetof(e2b_process_send_signal_request_params, signal),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_IMPLICIT},
};

const e2b__schema e2b__process_send_signal_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_send_signal_request_params),
    .fields = e2b__process_send_signal_request_params_fields,
    .count = 2,
};

const e2b__schema e2b__process_send_signal_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_send_signal_response),
};

static const e2b__enum_value e2b__process_signal_values[] = {
    {"SIGNAL_UNSPECIFIED", E2B_PROCESS_SIGNAL_UNSPECIFIED},
    {"SIGNAL_SIGTERM", E2B_PROCESS_SIGNAL_SIGTERM},
    {"SIGNAL_SIGKILL", E2B_PROCESS_SIGNAL_SIGKILL},
};

const e2b__schema e2b__process_signal_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_process_signal),
    .values = e2b__process_signal_values,
    .count = 3,
};

static const e2b__field e2b__process_start_request_params_fields[] = {
    {.name = "process", .schema = &e2b__process_config_params_schema,
     .offset = offsetof(e2b_process_start_request_params, process),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
    {.name = "pty", .schema = &e2b__process_pty_params_schema,
     .offset = offsetof(e2b_process_start_request_params, pty), .flags = E2B__FIELD_POINTER},
    {.name = "tag", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_process_start_request_params, tag)},
    {.name = "stdin", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_process_start_request_params, stdin_.value),
     .has_offset = offsetof(e2b_process_start_request_params, stdin_.present)},
};

const e2b__schema e2b__process_start_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_start_request_params),
    .fields = e2b__process_start_request_params_fields,
    .count = 4,
};

static const e2b__field e2b__process_start_response_fields[] = {
    {.name = "event", .schema = &e2b__process_event_schema,
     .offset = offsetof(e2b_process_start_response, event),
     .has_offset = offsetof(e2b_process_start_response, has_event)},
};

const e2b__schema e2b__process_start_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_start_response),
    .fields = e2b__process_start_response_fields,
    .count = 1,
};

static const e2b__field e2b__process_stream_input_request_data_event_params_fields[] = {
    {.name = "input", .schema = &e2b__process_input_params_schema,
     .offset = offsetof(e2b_process_stream_input_request_data_event_params, input),
     .flags = E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_stream_input_request_data_event_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_stream_input_request_data_event_params),
    .fields = e2b__process_stream_input_request_data_event_params_fields,
    .count = 1,
};

const e2b__schema e2b__process_stream_input_request_keep_alive_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_stream_input_request_keep_alive_params),
};

static const e2b__field e2b__process_stream_input_request_params_fields[] = {
    {.name = "start", .schema = &e2b__process_stream_input_request_start_event_params_schema,
     .offset = offsetof(e2b_process_stream_input_request_params, start),
     .flags = E2B__FIELD_POINTER, .oneof = 1},
    {.name = "data", .schema = &e2b__process_stream_input_request_data_event_params_schema,
     .offset = offsetof(e2b_process_stream_input_request_params, data), .flags = E2B__FIELD_POINTER,
     .oneof = 1},
    {.name = "keepalive", .schema = &e2b__process_stream_input_request_keep_alive_params_schema,
     .offset = offsetof(e2b_process_stream_input_request_params, keepalive),
     .flags = E2B__FIELD_POINTER, .oneof = 1},
};

const e2b__schema e2b__process_stream_input_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_stream_input_request_params),
    .fields = e2b__process_stream_input_request_params_fields,
    .count = 3,
};

static const e2b__field e2b__process_stream_input_request_start_event_params_fields[] = {
    {.name = "process", .schema = &e2b__process_selector_params_schema,
     .offset = offsetof(e2b_process_stream_input_request_start_event_params, process),
     .flags = E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_stream_input_request_start_event_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_stream_input_request_start_event_params),
    .fields = e2b__process_stream_input_request_start_event_params_fields,
    .count = 1,
};

const e2b__schema e2b__process_stream_input_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_stream_input_response),
};

static const e2b__field e2b__process_update_request_params_fields[] = {
    {.name = "process", .schema = &e2b__process_selector_params_schema,
     .offset = offsetof(e2b_process_update_request_params, process),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER},
    {.name = "pty", .schema = &e2b__process_pty_params_schema,
     .offset = offsetof(e2b_process_update_request_params, pty), .flags = E2B__FIELD_POINTER},
};

const e2b__schema e2b__process_update_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_protobuf = true,
    .size = sizeof(e2b_process_update_request_params),
    .fields = e2b__process_update_request_params_fields,
    .count = 2,
};

const e2b__schema e2b__process_update_response_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .is_protobuf = true,
    .size = sizeof(e2b_process_update_response),
};

static const ProtobufCFieldDescriptor e2b__process_close_stdin_request_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_selector_message},
};

const ProtobufCMessageDescriptor e2b__process_close_stdin_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.CloseStdinRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_close_stdin_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

const ProtobufCMessageDescriptor e2b__process_close_stdin_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.CloseStdinResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_config_envs_entry_message_fields[] = {
    {.name = "key", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "value", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__process_config_envs_entry_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "envs",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__process_config_envs_entry_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

static const ProtobufCFieldDescriptor e2b__process_config_message_fields[] = {
    {.name = "cmd", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0)},
    {.name = "args", .id = 2, .label = PROTOBUF_C_LABEL_REPEATED, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(1)},
    {.name = "envs", .id = 3, .label = PROTOBUF_C_LABEL_REPEATED, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(2), .descriptor = &e2b__process_config_envs_entry_message},
    {.name = "cwd", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(3)},
};

const ProtobufCMessageDescriptor e2b__process_config_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessConfig",
    .sizeof_message = E2B__PB_SIZE(4),
    .n_fields = 4,
    .fields = e2b__process_config_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 4}},
};

static const ProtobufCFieldDescriptor e2b__process_connect_request_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_selector_message},
};

const ProtobufCMessageDescriptor e2b__process_connect_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ConnectRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_connect_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__process_connect_response_message_fields[] = {
    {.name = "event", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_event_message},
};

const ProtobufCMessageDescriptor e2b__process_connect_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ConnectResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_connect_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__process_event_data_event_message_fields[] = {
    {.name = "stdout", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "stderr", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "pty", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
};

const ProtobufCMessageDescriptor e2b__process_event_data_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessEvent.DataEvent",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 3,
    .fields = e2b__process_event_data_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 3}},
};

static const ProtobufCFieldDescriptor e2b__process_event_end_event_message_fields[] = {
    {.name = "exitCode", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_SINT32, E2B__PB_SLOT(0)},
    {.name = "exited", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BOOL,
     E2B__PB_SLOT(1)},
    {.name = "status", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(2)},
    {.name = "error", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(3)},
};

const ProtobufCMessageDescriptor e2b__process_event_end_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessEvent.EndEvent",
    .sizeof_message = E2B__PB_SIZE(4),
    .n_fields = 4,
    .fields = e2b__process_event_end_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 4}},
};

const ProtobufCMessageDescriptor e2b__process_event_keep_alive_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessEvent.KeepAlive",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_event_message_fields[] = {
    {.name = "start", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_event_start_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "data", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_event_data_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "end", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_event_end_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "keepalive", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_event_keep_alive_message, .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
};

const ProtobufCMessageDescriptor e2b__process_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessEvent",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 4,
    .fields = e2b__process_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 4}},
};

static const ProtobufCFieldDescriptor e2b__process_event_start_event_message_fields[] = {
    {.name = "pid", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(0)},
};

const ProtobufCMessageDescriptor e2b__process_event_start_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessEvent.StartEvent",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_event_start_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__process_info_message_fields[] = {
    {.name = "config", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_config_message},
    {.name = "pid", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(1)},
    {.name = "tag", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(2)},
};

const ProtobufCMessageDescriptor e2b__process_info_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessInfo",
    .sizeof_message = E2B__PB_SIZE(3),
    .n_fields = 3,
    .fields = e2b__process_info_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 3}},
};

static const ProtobufCFieldDescriptor e2b__process_input_message_fields[] = {
    {.name = "stdin", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "pty", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
};

const ProtobufCMessageDescriptor e2b__process_input_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessInput",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 2,
    .fields = e2b__process_input_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

const ProtobufCMessageDescriptor e2b__process_list_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ListRequest",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_list_response_message_fields[] = {
    {.name = "processes", .id = 1, .label = PROTOBUF_C_LABEL_REPEATED,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0), .descriptor = &e2b__process_info_message},
};

const ProtobufCMessageDescriptor e2b__process_list_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ListResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_list_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__process_pty_message_fields[] = {
    {.name = "size", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_pty_size_message},
};

const ProtobufCMessageDescriptor e2b__process_pty_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.PTY",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_pty_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__process_pty_size_message_fields[] = {
    {.name = "cols", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(0)},
    {.name = "rows", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__process_pty_size_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.PTY.Size",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__process_pty_size_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

static const ProtobufCFieldDescriptor e2b__process_selector_message_fields[] = {
    {.name = "pid", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_UINT32,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "tag", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(0), .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
};

const ProtobufCMessageDescriptor e2b__process_selector_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.ProcessSelector",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 2,
    .fields = e2b__process_selector_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

static const ProtobufCFieldDescriptor e2b__process_send_input_request_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_selector_message},
    {.name = "input", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(1), .descriptor = &e2b__process_input_message},
};

const ProtobufCMessageDescriptor e2b__process_send_input_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.SendInputRequest",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__process_send_input_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

const ProtobufCMessageDescriptor e2b__process_send_input_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.SendInputResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_send_signal_request_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_selector_message},
    {.name = "signal", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_INT32,
     E2B__PB_SLOT(1)},
};

const ProtobufCMessageDescriptor e2b__process_send_signal_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.SendSignalRequest",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__process_send_signal_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

const ProtobufCMessageDescriptor e2b__process_send_signal_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.SendSignalResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_start_request_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0), .descriptor = &e2b__process_config_message},
    {.name = "pty", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(1), .descriptor = &e2b__process_pty_message},
    {.name = "tag", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BYTES,
     E2B__PB_SLOT(2)},
    {.name = "stdin", .id = 4, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_BOOL,
     E2B__PB_SLOT(3)},
};

const ProtobufCMessageDescriptor e2b__process_start_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StartRequest",
    .sizeof_message = E2B__PB_SIZE(4),
    .n_fields = 4,
    .fields = e2b__process_start_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 4}},
};

static const ProtobufCFieldDescriptor e2b__process_start_response_message_fields[] = {
    {.name = "event", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_event_message},
};

const ProtobufCMessageDescriptor e2b__process_start_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StartResponse",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_start_response_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

static const ProtobufCFieldDescriptor e2b__process_stream_input_request_data_event_message_fields[] = {
    {.name = "input", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_input_message},
};

const ProtobufCMessageDescriptor e2b__process_stream_input_request_data_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StreamInputRequest.DataEvent",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_stream_input_request_data_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{2, 0}, {0, 1}},
};

const ProtobufCMessageDescriptor e2b__process_stream_input_request_keep_alive_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StreamInputRequest.KeepAlive",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_stream_input_request_message_fields[] = {
    {.name = "start", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_stream_input_request_start_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "data", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(0), .descriptor = &e2b__process_stream_input_request_data_event_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
    {.name = "keepalive", .id = 3, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_stream_input_request_keep_alive_message,
     .flags = PROTOBUF_C_FIELD_FLAG_ONEOF},
};

const ProtobufCMessageDescriptor e2b__process_stream_input_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StreamInputRequest",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 3,
    .fields = e2b__process_stream_input_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 3}},
};

static const ProtobufCFieldDescriptor e2b__process_stream_input_request_start_event_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_selector_message},
};

const ProtobufCMessageDescriptor e2b__process_stream_input_request_start_event_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StreamInputRequest.StartEvent",
    .sizeof_message = E2B__PB_SIZE(1),
    .n_fields = 1,
    .fields = e2b__process_stream_input_request_start_event_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 1}},
};

const ProtobufCMessageDescriptor e2b__process_stream_input_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.StreamInputResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

static const ProtobufCFieldDescriptor e2b__process_update_request_message_fields[] = {
    {.name = "process", .id = 1, .label = PROTOBUF_C_LABEL_OPTIONAL,
     .type = PROTOBUF_C_TYPE_MESSAGE, E2B__PB_SLOT(0),
     .descriptor = &e2b__process_selector_message},
    {.name = "pty", .id = 2, .label = PROTOBUF_C_LABEL_OPTIONAL, .type = PROTOBUF_C_TYPE_MESSAGE,
     E2B__PB_SLOT(1), .descriptor = &e2b__process_pty_message},
};

const ProtobufCMessageDescriptor e2b__process_update_request_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.UpdateRequest",
    .sizeof_message = E2B__PB_SIZE(2),
    .n_fields = 2,
    .fields = e2b__process_update_request_message_fields,
    .n_field_ranges = 1,
    .field_ranges = (const ProtobufCIntRange[]){{1, 0}, {0, 2}},
};

const ProtobufCMessageDescriptor e2b__process_update_response_message = {
    .magic = PROTOBUF_C__MESSAGE_DESCRIPTOR_MAGIC,
    .name = "process.UpdateResponse",
    .sizeof_message = E2B__PB_SIZE(0),
};

e2b_status e2b_process_close_stdin_request_params_from_json(const char *json, size_t size,
    e2b_process_close_stdin_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_close_stdin_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_close_stdin_request_params_to_json(
    const e2b_process_close_stdin_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_close_stdin_request_params_schema, value, json, error);
}

e2b_status e2b_process_close_stdin_response_from_json(const char *json, size_t size,
    e2b_process_close_stdin_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_close_stdin_response_schema, json, size, value,
                                error);
}

e2b_status e2b_process_close_stdin_response_to_json(const e2b_process_close_stdin_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_close_stdin_response_schema, value, json, error);
}

e2b_status e2b_process_config_from_json(const char *json, size_t size, e2b_process_config **value,
                                        e2b_error *error) {
    return e2b__model_from_json(&e2b__process_config_schema, json, size, value, error);
}

e2b_status e2b_process_config_to_json(const e2b_process_config *value, char **json,
                                      e2b_error *error) {
    return e2b__model_to_json(&e2b__process_config_schema, value, json, error);
}

e2b_status e2b_process_config_params_from_json(const char *json, size_t size,
                                               e2b_process_config_params **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__process_config_params_schema, json, size, value, error);
}

e2b_status e2b_process_config_params_to_json(const e2b_process_config_params *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__process_config_params_schema, value, json, error);
}

e2b_status e2b_process_connect_request_params_from_json(const char *json, size_t size,
    e2b_process_connect_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_connect_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_connect_request_params_to_json(
    const e2b_process_connect_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_connect_request_params_schema, value, json, error);
}

e2b_status e2b_process_connect_response_from_json(const char *json, size_t size,
    e2b_process_connect_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_connect_response_schema, json, size, value, error);
}

e2b_status e2b_process_connect_response_to_json(const e2b_process_connect_response *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_connect_response_schema, value, json, error);
}

e2b_status e2b_process_event_from_json(const char *json, size_t size, e2b_process_event **value,
                                       e2b_error *error) {
    return e2b__model_from_json(&e2b__process_event_schema, json, size, value, error);
}

e2b_status e2b_process_event_to_json(const e2b_process_event *value, char **json,
                                     e2b_error *error) {
    return e2b__model_to_json(&e2b__process_event_schema, value, json, error);
}

e2b_status e2b_process_event_data_event_from_json(const char *json, size_t size,
    e2b_process_event_data_event **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_event_data_event_schema, json, size, value, error);
}

e2b_status e2b_process_event_data_event_to_json(const e2b_process_event_data_event *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_event_data_event_schema, value, json, error);
}

e2b_status e2b_process_event_end_event_from_json(const char *json, size_t size,
                                                 e2b_process_event_end_event **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__process_event_end_event_schema, json, size, value, error);
}

e2b_status e2b_process_event_end_event_to_json(const e2b_process_event_end_event *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_event_end_event_schema, value, json, error);
}

e2b_status e2b_process_event_keep_alive_from_json(const char *json, size_t size,
    e2b_process_event_keep_alive **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_event_keep_alive_schema, json, size, value, error);
}

e2b_status e2b_process_event_keep_alive_to_json(const e2b_process_event_keep_alive *value,
                                                char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_event_keep_alive_schema, value, json, error);
}

e2b_status e2b_process_event_start_event_from_json(const char *json, size_t size,
    e2b_process_event_start_event **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_event_start_event_schema, json, size, value, error);
}

e2b_status e2b_process_event_start_event_to_json(const e2b_process_event_start_event *value,
                                                 char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_event_start_event_schema, value, json, error);
}

e2b_status e2b_process_info_from_json(const char *json, size_t size, e2b_process_info **value,
                                      e2b_error *error) {
    return e2b__model_from_json(&e2b__process_info_schema, json, size, value, error);
}

e2b_status e2b_process_info_to_json(const e2b_process_info *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_info_schema, value, json, error);
}

e2b_status e2b_process_input_params_from_json(const char *json, size_t size,
                                              e2b_process_input_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_input_params_schema, json, size, value, error);
}

e2b_status e2b_process_input_params_to_json(const e2b_process_input_params *value, char **json,
                                            e2b_error *error) {
    return e2b__model_to_json(&e2b__process_input_params_schema, value, json, error);
}

e2b_status e2b_process_list_request_params_from_json(const char *json, size_t size,
    e2b_process_list_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_list_request_params_schema, json, size, value, error);
}

e2b_status e2b_process_list_request_params_to_json(const e2b_process_list_request_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_list_request_params_schema, value, json, error);
}

e2b_status e2b_process_list_response_from_json(const char *json, size_t size,
                                               e2b_process_list_response **value,
                                               e2b_error *error) {
    return e2b__model_from_json(&e2b__process_list_response_schema, json, size, value, error);
}

e2b_status e2b_process_list_response_to_json(const e2b_process_list_response *value, char **json,
                                             e2b_error *error) {
    return e2b__model_to_json(&e2b__process_list_response_schema, value, json, error);
}

e2b_status e2b_process_pty_params_from_json(const char *json, size_t size,
                                            e2b_process_pty_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_pty_params_schema, json, size, value, error);
}

e2b_status e2b_process_pty_params_to_json(const e2b_process_pty_params *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__process_pty_params_schema, value, json, error);
}

e2b_status e2b_process_pty_size_params_from_json(const char *json, size_t size,
                                                 e2b_process_pty_size_params **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__process_pty_size_params_schema, json, size, value, error);
}

e2b_status e2b_process_pty_size_params_to_json(const e2b_process_pty_size_params *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_pty_size_params_schema, value, json, error);
}

e2b_status e2b_process_selector_params_from_json(const char *json, size_t size,
                                                 e2b_process_selector_params **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__process_selector_params_schema, json, size, value, error);
}

e2b_status e2b_process_selector_params_to_json(const e2b_process_selector_params *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_selector_params_schema, value, json, error);
}

e2b_status e2b_process_send_input_request_params_from_json(const char *json, size_t size,
    e2b_process_send_input_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_send_input_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_send_input_request_params_to_json(
    const e2b_process_send_input_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_send_input_request_params_schema, value, json, error);
}

e2b_status e2b_process_send_input_response_from_json(const char *json, size_t size,
    e2b_process_send_input_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_send_input_response_schema, json, size, value, error);
}

e2b_status e2b_process_send_input_response_to_json(const e2b_process_send_input_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_send_input_response_schema, value, json, error);
}

e2b_status e2b_process_send_signal_request_params_from_json(const char *json, size_t size,
    e2b_process_send_signal_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_send_signal_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_send_signal_request_params_to_json(
    const e2b_process_send_signal_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_send_signal_request_params_schema, value, json, error);
}

e2b_status e2b_process_send_signal_response_from_json(const char *json, size_t size,
    e2b_process_send_signal_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_send_signal_response_schema, json, size, value,
                                error);
}

e2b_status e2b_process_send_signal_response_to_json(const e2b_process_send_signal_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_send_signal_response_schema, value, json, error);
}

e2b_status e2b_process_start_request_params_from_json(const char *json, size_t size,
    e2b_process_start_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_start_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_start_request_params_to_json(const e2b_process_start_request_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_start_request_params_schema, value, json, error);
}

e2b_status e2b_process_start_response_from_json(const char *json, size_t size,
                                                e2b_process_start_response **value,
                                                e2b_error *error) {
    return e2b__model_from_json(&e2b__process_start_response_schema, json, size, value, error);
}

e2b_status e2b_process_start_response_to_json(const e2b_process_start_response *value, char **json,
                                              e2b_error *error) {
    return e2b__model_to_json(&e2b__process_start_response_schema, value, json, error);
}

e2b_status e2b_process_stream_input_request_data_event_params_from_json(const char *json,
    size_t size, e2b_process_stream_input_request_data_event_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_stream_input_request_data_event_params_schema, json,
                                size, value, error);
}

e2b_status e2b_process_stream_input_request_data_event_params_to_json(
    const e2b_process_stream_input_request_data_event_params *value, char **json,
    e2b_error *error) {
    return e2b__model_to_json(&e2b__process_stream_input_request_data_event_params_schema, value,
                              json, error);
}

e2b_status e2b_process_stream_input_request_keep_alive_params_from_json(const char *json,
    size_t size, e2b_process_stream_input_request_keep_alive_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_stream_input_request_keep_alive_params_schema, json,
                                size, value, error);
}

e2b_status e2b_process_stream_input_request_keep_alive_params_to_json(
    const e2b_process_stream_input_request_keep_alive_params *value, char **json,
    e2b_error *error) {
    return e2b__model_to_json(&e2b__process_stream_input_request_keep_alive_params_schema, value,
                              json, error);
}

e2b_status e2b_process_stream_input_request_params_from_json(const char *json, size_t size,
    e2b_process_stream_input_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_stream_input_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_stream_input_request_params_to_json(
    const e2b_process_stream_input_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_stream_input_request_params_schema, value, json, error);
}

e2b_status e2b_process_stream_input_request_start_event_params_from_json(const char *json,
    size_t size, e2b_process_stream_input_request_start_event_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_stream_input_request_start_event_params_schema, json,
                                size, value, error);
}

e2b_status e2b_process_stream_input_request_start_event_params_to_json(
    const e2b_process_stream_input_request_start_event_params *value, char **json,
    e2b_error *error) {
    return e2b__model_to_json(&e2b__process_stream_input_request_start_event_params_schema, value,
                              json, error);
}

e2b_status e2b_process_stream_input_response_from_json(const char *json, size_t size,
    e2b_process_stream_input_response **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_stream_input_response_schema, json, size, value,
                                error);
}

e2b_status e2b_process_stream_input_response_to_json(const e2b_process_stream_input_response *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_stream_input_response_schema, value, json, error);
}

e2b_status e2b_process_update_request_params_from_json(const char *json, size_t size,
    e2b_process_update_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__process_update_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_process_update_request_params_to_json(const e2b_process_update_request_params *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_update_request_params_schema, value, json, error);
}

e2b_status e2b_process_update_response_from_json(const char *json, size_t size,
                                                 e2b_process_update_response **value,
                                                 e2b_error *error) {
    return e2b__model_from_json(&e2b__process_update_response_schema, json, size, value, error);
}

e2b_status e2b_process_update_response_to_json(const e2b_process_update_response *value,
                                               char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__process_update_response_schema, value, json, error);
}
