/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include "task_tools.h"

#include "../src/tables.h"

static const e2b__schema mcp_api_call_arguments_schema;
static const e2b__schema mcp_api_search_arguments_schema;
static const e2b__schema mcp_api_search_result_schema;
static const e2b__schema mcp_changed_file_list_schema;
static const e2b__schema mcp_changed_file_schema;
static const e2b__schema mcp_changed_file_status_schema;
static const e2b__schema mcp_create_sandbox_arguments_schema;
static const e2b__schema mcp_create_sandbox_on_timeout_schema;
static const e2b__schema mcp_create_sandbox_result_schema;
static const e2b__schema mcp_create_sandbox_volumes_item_list_schema;
static const e2b__schema mcp_create_sandbox_volumes_item_schema;
static const e2b__schema mcp_desktop_action_action_schema;
static const e2b__schema mcp_desktop_action_arguments_schema;
static const e2b__schema mcp_desktop_action_direction_schema;
static const e2b__schema mcp_diff_arguments_schema;
static const e2b__schema mcp_diff_result_schema;
static const e2b__schema mcp_done_schema;
static const e2b__schema mcp_download_arguments_schema;
static const e2b__schema mcp_edit_file_arguments_schema;
static const e2b__schema mcp_edit_file_edits_item_list_schema;
static const e2b__schema mcp_edit_file_edits_item_schema;
static const e2b__schema mcp_edit_file_result_schema;
static const e2b__schema mcp_exec_arguments_schema;
static const e2b__schema mcp_file_url_arguments_schema;
static const e2b__schema mcp_file_url_direction_schema;
static const e2b__schema mcp_file_url_result_schema;
static const e2b__schema mcp_get_info_arguments_schema;
static const e2b__schema mcp_get_info_result_schema;
static const e2b__schema mcp_host_arguments_schema;
static const e2b__schema mcp_host_result_schema;
static const e2b__schema mcp_job_input_arguments_schema;
static const e2b__schema mcp_job_kill_arguments_schema;
static const e2b__schema mcp_job_output_arguments_schema;
static const e2b__schema mcp_job_output_result_schema;
static const e2b__schema mcp_job_report_schema;
static const e2b__schema mcp_job_state_schema;
static const e2b__schema mcp_job_state_stopped_schema;
static const e2b__schema mcp_json_object_list_schema;
static const e2b__schema mcp_kill_arguments_schema;
static const e2b__schema mcp_list_files_arguments_schema;
static const e2b__schema mcp_list_files_result_schema;
static const e2b__schema mcp_list_sandboxes_arguments_schema;
static const e2b__schema mcp_list_sandboxes_result_schema;
static const e2b__schema mcp_list_sandboxes_state_schema;
static const e2b__schema mcp_listed_file_list_schema;
static const e2b__schema mcp_listed_file_schema;
static const e2b__schema mcp_listed_file_type_schema;
static const e2b__schema mcp_listed_job_list_schema;
static const e2b__schema mcp_listed_job_schema;
static const e2b__schema mcp_listed_sandbox_list_schema;
static const e2b__schema mcp_listed_sandbox_schema;
static const e2b__schema mcp_pause_arguments_schema;
static const e2b__schema mcp_pull_arguments_schema;
static const e2b__schema mcp_pull_result_schema;
static const e2b__schema mcp_read_file_arguments_schema;
static const e2b__schema mcp_read_file_result_schema;
static const e2b__schema mcp_run_code_arguments_schema;
static const e2b__schema mcp_run_code_result_error_schema;
static const e2b__schema mcp_run_code_result_schema;
static const e2b__schema mcp_screen_schema;
static const e2b__schema mcp_screenshot_arguments_schema;
static const e2b__schema mcp_search_files_arguments_schema;
static const e2b__schema mcp_search_files_result_schema;
static const e2b__schema mcp_set_timeout_arguments_schema;
static const e2b__schema mcp_set_timeout_result_schema;
static const e2b__schema mcp_snapshot_arguments_schema;
static const e2b__schema mcp_snapshot_result_schema;
static const e2b__schema mcp_totals_schema;
static const e2b__schema mcp_upload_arguments_schema;
static const e2b__schema mcp_upload_result_schema;
static const e2b__schema mcp_write_file_arguments_schema;
static const e2b__schema mcp_write_file_result_schema;

static const e2b__field mcp_api_call_arguments_fields[] = {
    {.name = "operation", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_api_call_arguments, operation), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "arguments", .schema = &e2b__json_object_schema,
     .offset = offsetof(mcp_api_call_arguments, arguments)},
};

static const e2b__schema mcp_api_call_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_api_call_arguments),
    .fields = mcp_api_call_arguments_fields,
    .count = 2,
};

static const e2b__field mcp_api_search_arguments_fields[] = {
    {.name = "query", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_api_search_arguments, query), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(500)}},
};

static const e2b__schema mcp_api_search_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_api_search_arguments),
    .fields = mcp_api_search_arguments_fields,
    .count = 1,
};

static const e2b__field mcp_api_search_result_fields[] = {
    {.name = "items", .schema = &mcp_json_object_list_schema,
     .offset = offsetof(mcp_api_search_result, items), .flags = E2B__FIELD_REQUIRED},
    {.name = "others", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_api_search_result, others), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_api_search_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_api_search_result),
    .fields = mcp_api_search_result_fields,
    .count = 2,
};

static const e2b__schema mcp_changed_file_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &mcp_changed_file_schema,
    .size = sizeof(mcp_changed_file_list),
};

static const e2b__field mcp_changed_file_fields[] = {
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_changed_file, path),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "status", .schema = &mcp_changed_file_status_schema,
     .offset = offsetof(mcp_changed_file, status), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_changed_file_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_changed_file),
    .fields = mcp_changed_file_fields,
    .count = 2,
};

static const e2b__enum_value mcp_changed_file_status_values[] = {
    {"added", MCP_CHANGED_FILE_STATUS_ADDED},
    {"changed", MCP_CHANGED_FILE_STATUS_CHANGED},
    {"deleted", MCP_CHANGED_FILE_STATUS_DELETED},
};

static const e2b__schema mcp_changed_file_status_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_changed_file_status),
    .values = mcp_changed_file_status_values,
    .count = 3,
};

static const e2b__field mcp_create_sandbox_arguments_fields[] = {
    {.name = "label", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, label),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(64), .pattern = "^[A-Za-z0-9][A-Za-z0-9_.-]*$"}},
    {.name = "template", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, template_)},
    {.name = "timeoutMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, timeout_ms.value),
     .has_offset = offsetof(mcp_create_sandbox_arguments, timeout_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1000), .maximum = E2B_SOME(2000000000)}},
    {.name = "envs", .schema = &e2b__string_map_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, envs)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, metadata)},
    {.name = "onTimeout", .schema = &mcp_create_sandbox_on_timeout_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, on_timeout)},
    {.name = "cwd", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, cwd),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(1024), .pattern = "^/"}},
    {.name = "internet", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, internet.value),
     .has_offset = offsetof(mcp_create_sandbox_arguments, internet.present)},
    {.name = "volumes", .schema = &mcp_create_sandbox_volumes_item_list_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, volumes)},
    {.name = "from", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, from),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "keepAlive", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_create_sandbox_arguments, keep_alive.value),
     .has_offset = offsetof(mcp_create_sandbox_arguments, keep_alive.present)},
};

static const e2b__schema mcp_create_sandbox_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_create_sandbox_arguments),
    .fields = mcp_create_sandbox_arguments_fields,
    .count = 11,
};

static const e2b__enum_value mcp_create_sandbox_on_timeout_values[] = {
    {"pause", MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE},
    {"kill", MCP_CREATE_SANDBOX_ON_TIMEOUT_KILL},
};

static const e2b__schema mcp_create_sandbox_on_timeout_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_create_sandbox_on_timeout),
    .values = mcp_create_sandbox_on_timeout_values,
    .count = 2,
};

static const e2b__field mcp_create_sandbox_result_fields[] = {
    {.name = "sandboxID", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_result, sandbox_id), .flags = E2B__FIELD_REQUIRED},
    {.name = "label", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_result, label),
     .null_offset = offsetof(mcp_create_sandbox_result, label_is_null),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "endAt", .schema = &e2b__time_schema,
     .offset = offsetof(mcp_create_sandbox_result, end_at.value),
     .has_offset = offsetof(mcp_create_sandbox_result, end_at.present)},
    {.name = "created", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_create_sandbox_result, created.value),
     .has_offset = offsetof(mcp_create_sandbox_result, created.present),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "note", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_result, note)},
};

static const e2b__schema mcp_create_sandbox_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_create_sandbox_result),
    .fields = mcp_create_sandbox_result_fields,
    .count = 5,
};

static const e2b__schema mcp_create_sandbox_volumes_item_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &mcp_create_sandbox_volumes_item_schema,
    .size = sizeof(mcp_create_sandbox_volumes_item_list),
};

static const e2b__field mcp_create_sandbox_volumes_item_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_volumes_item, name), .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_create_sandbox_volumes_item, path), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_create_sandbox_volumes_item_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_create_sandbox_volumes_item),
    .fields = mcp_create_sandbox_volumes_item_fields,
    .count = 2,
};

static const e2b__enum_value mcp_desktop_action_action_values[] = {
    {"click", MCP_DESKTOP_ACTION_ACTION_CLICK},
    {"double_click", MCP_DESKTOP_ACTION_ACTION_DOUBLE_CLICK},
    {"right_click", MCP_DESKTOP_ACTION_ACTION_RIGHT_CLICK},
    {"middle_click", MCP_DESKTOP_ACTION_ACTION_MIDDLE_CLICK},
    {"move", MCP_DESKTOP_ACTION_ACTION_MOVE},
    {"mouse_down", MCP_DESKTOP_ACTION_ACTION_MOUSE_DOWN},
    {"mouse_up", MCP_DESKTOP_ACTION_ACTION_MOUSE_UP},
    {"drag", MCP_DESKTOP_ACTION_ACTION_DRAG},
    {"scroll", MCP_DESKTOP_ACTION_ACTION_SCROLL},
    {"type", MCP_DESKTOP_ACTION_ACTION_TYPE},
    {"press", MCP_DESKTOP_ACTION_ACTION_PRESS},
    {"open", MCP_DESKTOP_ACTION_ACTION_OPEN},
    {"launch", MCP_DESKTOP_ACTION_ACTION_LAUNCH},
    {"wait", MCP_DESKTOP_ACTION_ACTION_WAIT},
};

static const e2b__schema mcp_desktop_action_action_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_desktop_action_action),
    .values = mcp_desktop_action_action_values,
    .count = 14,
};

static const e2b__field mcp_desktop_action_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_desktop_action_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "action", .schema = &mcp_desktop_action_action_schema,
     .offset = offsetof(mcp_desktop_action_arguments, action), .flags = E2B__FIELD_REQUIRED},
    {.name = "x", .schema = &e2b__int32_schema,
     .offset = offsetof(mcp_desktop_action_arguments, x.value),
     .has_offset = offsetof(mcp_desktop_action_arguments, x.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "y", .schema = &e2b__int32_schema,
     .offset = offsetof(mcp_desktop_action_arguments, y.value),
     .has_offset = offsetof(mcp_desktop_action_arguments, y.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "toX", .schema = &e2b__int32_schema,
     .offset = offsetof(mcp_desktop_action_arguments, to_x.value),
     .has_offset = offsetof(mcp_desktop_action_arguments, to_x.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "toY", .schema = &e2b__int32_schema,
     .offset = offsetof(mcp_desktop_action_arguments, to_y.value),
     .has_offset = offsetof(mcp_desktop_action_arguments, to_y.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "direction", .schema = &mcp_desktop_action_direction_schema,
     .offset = offsetof(mcp_desktop_action_arguments, direction)},
    {.name = "count", .schema = &e2b__int32_schema,
     .offset = offsetof(mcp_desktop_action_arguments, count.value),
     .has_offset = offsetof(mcp_desktop_action_arguments, count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "text", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_desktop_action_arguments, text),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(4000)}},
    {.name = "keys", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_desktop_action_arguments, keys)},
    {.name = "target", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_desktop_action_arguments, target)},
    {.name = "application", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_desktop_action_arguments, application)},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_desktop_action_arguments, wait_ms.value),
     .has_offset = offsetof(mcp_desktop_action_arguments, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

static const e2b__schema mcp_desktop_action_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_desktop_action_arguments),
    .fields = mcp_desktop_action_arguments_fields,
    .count = 13,
};

static const e2b__enum_value mcp_desktop_action_direction_values[] = {
    {"down", MCP_DESKTOP_ACTION_DIRECTION_DOWN},
    {"up", MCP_DESKTOP_ACTION_DIRECTION_UP},
    {"left", MCP_DESKTOP_ACTION_DIRECTION_LEFT},
    {"right", MCP_DESKTOP_ACTION_DIRECTION_RIGHT},
};

static const e2b__schema mcp_desktop_action_direction_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_desktop_action_direction),
    .values = mcp_desktop_action_direction_values,
    .count = 4,
};

static const e2b__field mcp_diff_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_diff_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_diff_arguments, path),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "user", .schema = &e2b__string_schema, .offset = offsetof(mcp_diff_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_diff_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_diff_arguments),
    .fields = mcp_diff_arguments_fields,
    .count = 3,
};

static const e2b__field mcp_diff_result_fields[] = {
    {.name = "files", .schema = &mcp_changed_file_list_schema,
     .offset = offsetof(mcp_diff_result, files), .flags = E2B__FIELD_REQUIRED},
    {.name = "text", .schema = &e2b__string_schema, .offset = offsetof(mcp_diff_result, text),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_diff_result, note)},
};

static const e2b__schema mcp_diff_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_diff_result),
    .fields = mcp_diff_result_fields,
    .count = 3,
};

static const e2b__field mcp_done_fields[] = {
    {.name = "ok", .schema = &e2b__bool_schema, .offset = offsetof(mcp_done, ok.value),
     .has_offset = offsetof(mcp_done, ok.present), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_done_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_done),
    .fields = mcp_done_fields,
    .count = 1,
};

static const e2b__field mcp_download_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_download_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_download_arguments, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "localPath", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_download_arguments, local_path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "ignore", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_download_arguments, ignore)},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_download_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_download_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_download_arguments),
    .fields = mcp_download_arguments_fields,
    .count = 5,
};

static const e2b__field mcp_edit_file_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_arguments, path),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "old", .schema = &e2b__string_schema, .offset = offsetof(mcp_edit_file_arguments, old),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "new", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_arguments, new_)},
    {.name = "all", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_edit_file_arguments, all.value),
     .has_offset = offsetof(mcp_edit_file_arguments, all.present)},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "edits", .schema = &mcp_edit_file_edits_item_list_schema,
     .offset = offsetof(mcp_edit_file_arguments, edits)},
};

static const e2b__schema mcp_edit_file_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_edit_file_arguments),
    .fields = mcp_edit_file_arguments_fields,
    .count = 7,
};

static const e2b__schema mcp_edit_file_edits_item_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &mcp_edit_file_edits_item_schema,
    .size = sizeof(mcp_edit_file_edits_item_list),
};

static const e2b__field mcp_edit_file_edits_item_fields[] = {
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_edits_item, path),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "old", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_edits_item, old), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "new", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_edit_file_edits_item, new_), .flags = E2B__FIELD_REQUIRED},
    {.name = "all", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_edit_file_edits_item, all.value),
     .has_offset = offsetof(mcp_edit_file_edits_item, all.present)},
};

static const e2b__schema mcp_edit_file_edits_item_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_edit_file_edits_item),
    .fields = mcp_edit_file_edits_item_fields,
    .count = 4,
};

static const e2b__field mcp_edit_file_result_fields[] = {
    {.name = "replaced", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_edit_file_result, replaced.value),
     .has_offset = offsetof(mcp_edit_file_result, replaced.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "text", .schema = &e2b__string_schema, .offset = offsetof(mcp_edit_file_result, text),
     .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_edit_file_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_edit_file_result),
    .fields = mcp_edit_file_result_fields,
    .count = 2,
};

static const e2b__field mcp_exec_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_exec_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "cmd", .schema = &e2b__string_schema, .offset = offsetof(mcp_exec_arguments, cmd),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "cwd", .schema = &e2b__string_schema, .offset = offsetof(mcp_exec_arguments, cwd)},
    {.name = "envs", .schema = &e2b__string_map_schema,
     .offset = offsetof(mcp_exec_arguments, envs)},
    {.name = "user", .schema = &e2b__string_schema, .offset = offsetof(mcp_exec_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "stdin", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_exec_arguments, stdin_)},
    {.name = "interactive", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_exec_arguments, interactive.value),
     .has_offset = offsetof(mcp_exec_arguments, interactive.present)},
    {.name = "tty", .schema = &e2b__bool_schema, .offset = offsetof(mcp_exec_arguments, tty.value),
     .has_offset = offsetof(mcp_exec_arguments, tty.present)},
    {.name = "timeoutMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_exec_arguments, timeout_ms.value),
     .has_offset = offsetof(mcp_exec_arguments, timeout_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(2000000000)}},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_exec_arguments, wait_ms.value),
     .has_offset = offsetof(mcp_exec_arguments, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "until", .schema = &e2b__string_schema, .offset = offsetof(mcp_exec_arguments, until)},
    {.name = "maxOutput", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_exec_arguments, max_output.value),
     .has_offset = offsetof(mcp_exec_arguments, max_output.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
};

static const e2b__schema mcp_exec_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_exec_arguments),
    .fields = mcp_exec_arguments_fields,
    .count = 12,
};

static const e2b__field mcp_file_url_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_file_url_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_file_url_arguments, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "direction", .schema = &mcp_file_url_direction_schema,
     .offset = offsetof(mcp_file_url_arguments, direction), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_file_url_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_file_url_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_file_url_arguments),
    .fields = mcp_file_url_arguments_fields,
    .count = 4,
};

static const e2b__enum_value mcp_file_url_direction_values[] = {
    {"upload", MCP_FILE_URL_DIRECTION_UPLOAD},
    {"download", MCP_FILE_URL_DIRECTION_DOWNLOAD},
};

static const e2b__schema mcp_file_url_direction_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_file_url_direction),
    .values = mcp_file_url_direction_values,
    .count = 2,
};

static const e2b__field mcp_file_url_result_fields[] = {
    {.name = "url", .schema = &e2b__string_schema, .offset = offsetof(mcp_file_url_result, url),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "expiresAt", .schema = &e2b__time_schema,
     .offset = offsetof(mcp_file_url_result, expires_at.value),
     .has_offset = offsetof(mcp_file_url_result, expires_at.present), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_file_url_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_file_url_result),
    .fields = mcp_file_url_result_fields,
    .count = 2,
};

static const e2b__field mcp_get_info_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_get_info_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_get_info_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_get_info_arguments),
    .fields = mcp_get_info_arguments_fields,
    .count = 1,
};

static const e2b__field mcp_get_info_result_fields[] = {
    {.name = "label", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_get_info_result, label)},
    {.name = "sandbox", .schema = &e2b__api_sandbox_detail_schema,
     .offset = offsetof(mcp_get_info_result, sandbox),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER | E2B__FIELD_FLATTEN},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_get_info_result, note)},
};

static const e2b__schema mcp_get_info_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_get_info_result),
    .fields = mcp_get_info_result_fields,
    .count = 3,
};

static const e2b__field mcp_host_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_host_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "port", .schema = &e2b__int32_schema,
     .offset = offsetof(mcp_host_arguments, port.value),
     .has_offset = offsetof(mcp_host_arguments, port.present), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(65535)}},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_host_arguments, wait_ms.value),
     .has_offset = offsetof(mcp_host_arguments, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

static const e2b__schema mcp_host_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_host_arguments),
    .fields = mcp_host_arguments_fields,
    .count = 3,
};

static const e2b__field mcp_host_result_fields[] = {
    {.name = "url", .schema = &e2b__string_schema, .offset = offsetof(mcp_host_result, url),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "listening", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_host_result, listening.value),
     .has_offset = offsetof(mcp_host_result, listening.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_host_result, note)},
};

static const e2b__schema mcp_host_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_host_result),
    .fields = mcp_host_result_fields,
    .count = 3,
};

static const e2b__field mcp_job_input_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_input_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "job", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_input_arguments, job),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "text", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_input_arguments, text)},
    {.name = "eof", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_job_input_arguments, eof.value),
     .has_offset = offsetof(mcp_job_input_arguments, eof.present)},
    {.name = "signal", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_input_arguments, signal)},
    {.name = "until", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_input_arguments, until)},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_input_arguments, wait_ms.value),
     .has_offset = offsetof(mcp_job_input_arguments, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "maxOutput", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_input_arguments, max_output.value),
     .has_offset = offsetof(mcp_job_input_arguments, max_output.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
};

static const e2b__schema mcp_job_input_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_job_input_arguments),
    .fields = mcp_job_input_arguments_fields,
    .count = 8,
};

static const e2b__field mcp_job_kill_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_kill_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "job", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_kill_arguments, job),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_job_kill_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_job_kill_arguments),
    .fields = mcp_job_kill_arguments_fields,
    .count = 2,
};

static const e2b__field mcp_job_output_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_output_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "job", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_output_arguments, job)},
    {.name = "stdoutOffset", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_output_arguments, stdout_offset.value),
     .has_offset = offsetof(mcp_job_output_arguments, stdout_offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "stderrOffset", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_output_arguments, stderr_offset.value),
     .has_offset = offsetof(mcp_job_output_arguments, stderr_offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_output_arguments, wait_ms.value),
     .has_offset = offsetof(mcp_job_output_arguments, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_output_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "until", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_job_output_arguments, until)},
    {.name = "maxOutput", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_output_arguments, max_output.value),
     .has_offset = offsetof(mcp_job_output_arguments, max_output.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
};

static const e2b__schema mcp_job_output_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_job_output_arguments),
    .fields = mcp_job_output_arguments_fields,
    .count = 8,
};

static const e2b__field mcp_job_output_result_fields[] = {
    {.name = "report", .schema = &mcp_job_report_schema,
     .offset = offsetof(mcp_job_output_result, report),
     .flags = E2B__FIELD_POINTER | E2B__FIELD_FLATTEN},
    {.name = "items", .schema = &mcp_listed_job_list_schema,
     .offset = offsetof(mcp_job_output_result, items)},
    {.name = "olderOmitted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_output_result, older_omitted.value),
     .has_offset = offsetof(mcp_job_output_result, older_omitted.present)},
};

static const e2b__schema mcp_job_output_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_job_output_result),
    .fields = mcp_job_output_result_fields,
    .count = 3,
};

static const e2b__field mcp_job_report_fields[] = {
    {.name = "state", .schema = &mcp_job_state_schema, .offset = offsetof(mcp_job_report, state),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER | E2B__FIELD_FLATTEN},
    {.name = "stdout", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_report, stdout_),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "stdoutOmitted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stdout_omitted.value),
     .has_offset = offsetof(mcp_job_report, stdout_omitted.present)},
    {.name = "stdoutSize", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stdout_size.value),
     .has_offset = offsetof(mcp_job_report, stdout_size.present)},
    {.name = "stdoutNext", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stdout_next.value),
     .has_offset = offsetof(mcp_job_report, stdout_next.present)},
    {.name = "stdoutDropped", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stdout_dropped.value),
     .has_offset = offsetof(mcp_job_report, stdout_dropped.present)},
    {.name = "stderr", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_report, stderr_),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "stderrOmitted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stderr_omitted.value),
     .has_offset = offsetof(mcp_job_report, stderr_omitted.present)},
    {.name = "stderrSize", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stderr_size.value),
     .has_offset = offsetof(mcp_job_report, stderr_size.present)},
    {.name = "stderrNext", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stderr_next.value),
     .has_offset = offsetof(mcp_job_report, stderr_next.present)},
    {.name = "stderrDropped", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_report, stderr_dropped.value),
     .has_offset = offsetof(mcp_job_report, stderr_dropped.present)},
    {.name = "matched", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_job_report, matched.value),
     .has_offset = offsetof(mcp_job_report, matched.present)},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_report, note)},
    {.name = "cwd", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_report, cwd)},
};

static const e2b__schema mcp_job_report_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_job_report),
    .fields = mcp_job_report_fields,
    .count = 14,
};

static const e2b__field mcp_job_state_fields[] = {
    {.name = "job", .schema = &e2b__string_schema, .offset = offsetof(mcp_job_state, job),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "running", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_job_state, running.value),
     .has_offset = offsetof(mcp_job_state, running.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "exitCode", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_job_state, exit_code.value),
     .has_offset = offsetof(mcp_job_state, exit_code.present)},
    {.name = "stopped", .schema = &mcp_job_state_stopped_schema,
     .offset = offsetof(mcp_job_state, stopped)},
};

static const e2b__schema mcp_job_state_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_job_state),
    .fields = mcp_job_state_fields,
    .count = 4,
};

static const e2b__enum_value mcp_job_state_stopped_values[] = {
    {"killed", MCP_JOB_STATE_STOPPED_KILLED},
    {"timed out", MCP_JOB_STATE_STOPPED_TIMED_OUT},
    {"lost", MCP_JOB_STATE_STOPPED_LOST},
};

static const e2b__schema mcp_job_state_stopped_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_job_state_stopped),
    .values = mcp_job_state_stopped_values,
    .count = 3,
};

static const e2b__schema mcp_json_object_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__json_object_schema,
    .size = sizeof(mcp_json_object_list),
};

static const e2b__field mcp_kill_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_kill_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_kill_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_kill_arguments),
    .fields = mcp_kill_arguments_fields,
    .count = 1,
};

static const e2b__field mcp_list_files_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_list_files_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_list_files_arguments, path)},
    {.name = "depth", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_list_files_arguments, depth.value),
     .has_offset = offsetof(mcp_list_files_arguments, depth.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_list_files_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_list_files_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_list_files_arguments),
    .fields = mcp_list_files_arguments_fields,
    .count = 4,
};

static const e2b__field mcp_list_files_result_fields[] = {
    {.name = "items", .schema = &mcp_listed_file_list_schema,
     .offset = offsetof(mcp_list_files_result, items), .flags = E2B__FIELD_REQUIRED},
    {.name = "omitted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_list_files_result, omitted.value),
     .has_offset = offsetof(mcp_list_files_result, omitted.present)},
    {.name = "note", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_list_files_result, note)},
};

static const e2b__schema mcp_list_files_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_list_files_result),
    .fields = mcp_list_files_result_fields,
    .count = 3,
};

static const e2b__field mcp_list_sandboxes_arguments_fields[] = {
    {.name = "state", .schema = &mcp_list_sandboxes_state_schema,
     .offset = offsetof(mcp_list_sandboxes_arguments, state)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(mcp_list_sandboxes_arguments, metadata)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_list_sandboxes_arguments, next_token)},
};

static const e2b__schema mcp_list_sandboxes_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_list_sandboxes_arguments),
    .fields = mcp_list_sandboxes_arguments_fields,
    .count = 3,
};

static const e2b__field mcp_list_sandboxes_result_fields[] = {
    {.name = "items", .schema = &mcp_listed_sandbox_list_schema,
     .offset = offsetof(mcp_list_sandboxes_result, items), .flags = E2B__FIELD_REQUIRED},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_list_sandboxes_result, next_token)},
};

static const e2b__schema mcp_list_sandboxes_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_list_sandboxes_result),
    .fields = mcp_list_sandboxes_result_fields,
    .count = 2,
};

static const e2b__enum_value mcp_list_sandboxes_state_values[] = {
    {"running", MCP_LIST_SANDBOXES_STATE_RUNNING},
    {"paused", MCP_LIST_SANDBOXES_STATE_PAUSED},
};

static const e2b__schema mcp_list_sandboxes_state_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_list_sandboxes_state),
    .values = mcp_list_sandboxes_state_values,
    .count = 2,
};

static const e2b__schema mcp_listed_file_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &mcp_listed_file_schema,
    .size = sizeof(mcp_listed_file_list),
};

static const e2b__field mcp_listed_file_fields[] = {
    {.name = "name", .schema = &e2b__string_schema, .offset = offsetof(mcp_listed_file, name),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_listed_file, path),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "type", .schema = &mcp_listed_file_type_schema,
     .offset = offsetof(mcp_listed_file, type), .flags = E2B__FIELD_REQUIRED},
    {.name = "symlinkTarget", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_listed_file, symlink_target)},
    {.name = "size", .schema = &e2b__int64_schema, .offset = offsetof(mcp_listed_file, size.value),
     .has_offset = offsetof(mcp_listed_file, size.present)},
};

static const e2b__schema mcp_listed_file_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_listed_file),
    .fields = mcp_listed_file_fields,
    .count = 5,
};

static const e2b__enum_value mcp_listed_file_type_values[] = {
    {"file", MCP_LISTED_FILE_TYPE_FILE},
    {"directory", MCP_LISTED_FILE_TYPE_DIRECTORY},
    {"other", MCP_LISTED_FILE_TYPE_OTHER},
};

static const e2b__schema mcp_listed_file_type_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(mcp_listed_file_type),
    .values = mcp_listed_file_type_values,
    .count = 3,
};

static const e2b__schema mcp_listed_job_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &mcp_listed_job_schema,
    .size = sizeof(mcp_listed_job_list),
};

static const e2b__field mcp_listed_job_fields[] = {
    {.name = "state", .schema = &mcp_job_state_schema, .offset = offsetof(mcp_listed_job, state),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER | E2B__FIELD_FLATTEN},
    {.name = "cmd", .schema = &e2b__string_schema, .offset = offsetof(mcp_listed_job, cmd),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "startedAt", .schema = &e2b__time_schema,
     .offset = offsetof(mcp_listed_job, started_at.value),
     .has_offset = offsetof(mcp_listed_job, started_at.present)},
};

static const e2b__schema mcp_listed_job_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_listed_job),
    .fields = mcp_listed_job_fields,
    .count = 3,
};

static const e2b__schema mcp_listed_sandbox_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &mcp_listed_sandbox_schema,
    .size = sizeof(mcp_listed_sandbox_list),
};

static const e2b__field mcp_listed_sandbox_fields[] = {
    {.name = "label", .schema = &e2b__string_schema, .offset = offsetof(mcp_listed_sandbox, label)},
    {.name = "sandbox", .schema = &e2b__api_listed_sandbox_schema,
     .offset = offsetof(mcp_listed_sandbox, sandbox),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER | E2B__FIELD_FLATTEN},
};

static const e2b__schema mcp_listed_sandbox_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_listed_sandbox),
    .fields = mcp_listed_sandbox_fields,
    .count = 2,
};

static const e2b__field mcp_pause_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_pause_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_pause_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_pause_arguments),
    .fields = mcp_pause_arguments_fields,
    .count = 1,
};

static const e2b__field mcp_pull_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_pull_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_pull_arguments, path),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "localPath", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_pull_arguments, local_path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "user", .schema = &e2b__string_schema, .offset = offsetof(mcp_pull_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_pull_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_pull_arguments),
    .fields = mcp_pull_arguments_fields,
    .count = 4,
};

static const e2b__field mcp_pull_result_fields[] = {
    {.name = "applied", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_pull_result, applied), .flags = E2B__FIELD_REQUIRED},
    {.name = "conflicts", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_pull_result, conflicts), .flags = E2B__FIELD_REQUIRED},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_pull_result, note)},
};

static const e2b__schema mcp_pull_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_pull_result),
    .fields = mcp_pull_result_fields,
    .count = 3,
};

static const e2b__field mcp_read_file_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_read_file_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_read_file_arguments, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "offset", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_arguments, offset.value),
     .has_offset = offsetof(mcp_read_file_arguments, offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_arguments, limit.value),
     .has_offset = offsetof(mcp_read_file_arguments, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_read_file_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "startLine", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_arguments, start_line.value),
     .has_offset = offsetof(mcp_read_file_arguments, start_line.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "lineCount", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_arguments, line_count.value),
     .has_offset = offsetof(mcp_read_file_arguments, line_count.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
};

static const e2b__schema mcp_read_file_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_read_file_arguments),
    .fields = mcp_read_file_arguments_fields,
    .count = 7,
};

static const e2b__field mcp_read_file_result_fields[] = {
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(mcp_read_file_result, content)},
    {.name = "mimeType", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_read_file_result, mime_type)},
    {.name = "size", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_result, size.value),
     .has_offset = offsetof(mcp_read_file_result, size.present)},
    {.name = "nextOffset", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_result, next_offset.value),
     .has_offset = offsetof(mcp_read_file_result, next_offset.present)},
    {.name = "totalLines", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_result, total_lines.value),
     .has_offset = offsetof(mcp_read_file_result, total_lines.present)},
    {.name = "nextLine", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_read_file_result, next_line.value),
     .has_offset = offsetof(mcp_read_file_result, next_line.present)},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_read_file_result, note)},
    {.name = "text", .schema = &e2b__string_schema, .offset = offsetof(mcp_read_file_result, text)},
};

static const e2b__schema mcp_read_file_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_read_file_result),
    .fields = mcp_read_file_result_fields,
    .count = 8,
};

static const e2b__field mcp_run_code_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "code", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_arguments, code)},
    {.name = "language", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_arguments, language)},
    {.name = "restart", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_run_code_arguments, restart.value),
     .has_offset = offsetof(mcp_run_code_arguments, restart.present)},
};

static const e2b__schema mcp_run_code_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_run_code_arguments),
    .fields = mcp_run_code_arguments_fields,
    .count = 4,
};

static const e2b__field mcp_run_code_result_error_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_result_error, name), .flags = E2B__FIELD_REQUIRED},
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_result_error, value), .flags = E2B__FIELD_REQUIRED},
    {.name = "traceback", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_result_error, traceback), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_run_code_result_error_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_run_code_result_error),
    .fields = mcp_run_code_result_error_fields,
    .count = 3,
};

static const e2b__field mcp_run_code_result_fields[] = {
    {.name = "stdout", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_result, stdout_), .flags = E2B__FIELD_REQUIRED},
    {.name = "stderr", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_result, stderr_), .flags = E2B__FIELD_REQUIRED},
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_run_code_result, value)},
    {.name = "displays", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_run_code_result, displays)},
    {.name = "images", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_run_code_result, images.value),
     .has_offset = offsetof(mcp_run_code_result, images.present)},
    {.name = "displaysOmitted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_run_code_result, displays_omitted.value),
     .has_offset = offsetof(mcp_run_code_result, displays_omitted.present)},
    {.name = "error", .schema = &mcp_run_code_result_error_schema,
     .offset = offsetof(mcp_run_code_result, error), .flags = E2B__FIELD_POINTER},
};

static const e2b__schema mcp_run_code_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_run_code_result),
    .fields = mcp_run_code_result_fields,
    .count = 7,
};

static const e2b__field mcp_screen_fields[] = {
    {.name = "width", .schema = &e2b__int64_schema, .offset = offsetof(mcp_screen, width.value),
     .has_offset = offsetof(mcp_screen, width.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "height", .schema = &e2b__int64_schema, .offset = offsetof(mcp_screen, height.value),
     .has_offset = offsetof(mcp_screen, height.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "display", .schema = &e2b__string_schema, .offset = offsetof(mcp_screen, display),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_screen, note)},
};

static const e2b__schema mcp_screen_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_screen),
    .fields = mcp_screen_fields,
    .count = 4,
};

static const e2b__field mcp_screenshot_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_screenshot_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_screenshot_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_screenshot_arguments),
    .fields = mcp_screenshot_arguments_fields,
    .count = 1,
};

static const e2b__field mcp_search_files_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "pattern", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_arguments, pattern)},
    {.name = "glob", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_arguments, glob)},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_arguments, path)},
    {.name = "ignoreCase", .schema = &e2b__bool_schema,
     .offset = offsetof(mcp_search_files_arguments, ignore_case.value),
     .has_offset = offsetof(mcp_search_files_arguments, ignore_case.present)},
    {.name = "context", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_search_files_arguments, context.value),
     .has_offset = offsetof(mcp_search_files_arguments, context.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0), .maximum = E2B_SOME(100)}},
    {.name = "limit", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_search_files_arguments, limit.value),
     .has_offset = offsetof(mcp_search_files_arguments, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_search_files_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_search_files_arguments),
    .fields = mcp_search_files_arguments_fields,
    .count = 8,
};

static const e2b__field mcp_search_files_result_fields[] = {
    {.name = "count", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_search_files_result, count.value),
     .has_offset = offsetof(mcp_search_files_result, count.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "omitted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_search_files_result, omitted.value),
     .has_offset = offsetof(mcp_search_files_result, omitted.present)},
    {.name = "note", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_result, note)},
    {.name = "text", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_search_files_result, text), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_search_files_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_search_files_result),
    .fields = mcp_search_files_result_fields,
    .count = 4,
};

static const e2b__field mcp_set_timeout_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_set_timeout_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "timeoutMs", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_set_timeout_arguments, timeout_ms.value),
     .has_offset = offsetof(mcp_set_timeout_arguments, timeout_ms.present),
     .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1000), .maximum = E2B_SOME(2000000000)}},
};

static const e2b__schema mcp_set_timeout_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_set_timeout_arguments),
    .fields = mcp_set_timeout_arguments_fields,
    .count = 2,
};

static const e2b__field mcp_set_timeout_result_fields[] = {
    {.name = "endAt", .schema = &e2b__time_schema,
     .offset = offsetof(mcp_set_timeout_result, end_at.value),
     .has_offset = offsetof(mcp_set_timeout_result, end_at.present), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_set_timeout_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_set_timeout_result),
    .fields = mcp_set_timeout_result_fields,
    .count = 1,
};

static const e2b__field mcp_snapshot_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_snapshot_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_snapshot_arguments, name)},
};

static const e2b__schema mcp_snapshot_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_snapshot_arguments),
    .fields = mcp_snapshot_arguments_fields,
    .count = 2,
};

static const e2b__field mcp_snapshot_result_fields[] = {
    {.name = "snapshot", .schema = &e2b__api_snapshot_info_schema,
     .offset = offsetof(mcp_snapshot_result, snapshot),
     .flags = E2B__FIELD_REQUIRED | E2B__FIELD_POINTER | E2B__FIELD_FLATTEN},
};

static const e2b__schema mcp_snapshot_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_snapshot_result),
    .fields = mcp_snapshot_result_fields,
    .count = 1,
};

static const e2b__field mcp_totals_fields[] = {
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_totals, path)},
    {.name = "files", .schema = &e2b__int64_schema, .offset = offsetof(mcp_totals, files.value),
     .has_offset = offsetof(mcp_totals, files.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "bytes", .schema = &e2b__int64_schema, .offset = offsetof(mcp_totals, bytes.value),
     .has_offset = offsetof(mcp_totals, bytes.present), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_totals_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_totals),
    .fields = mcp_totals_fields,
    .count = 3,
};

static const e2b__field mcp_upload_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_upload_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_upload_arguments, path),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "localPath", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_upload_arguments, local_path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "exclude", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_upload_arguments, exclude)},
    {.name = "ignore", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_upload_arguments, ignore)},
    {.name = "user", .schema = &e2b__string_schema, .offset = offsetof(mcp_upload_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_upload_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_upload_arguments),
    .fields = mcp_upload_arguments_fields,
    .count = 6,
};

static const e2b__field mcp_upload_result_fields[] = {
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_upload_result, path)},
    {.name = "files", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_upload_result, files.value),
     .has_offset = offsetof(mcp_upload_result, files.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "bytes", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_upload_result, bytes.value),
     .has_offset = offsetof(mcp_upload_result, bytes.present), .flags = E2B__FIELD_REQUIRED},
    {.name = "deleted", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_upload_result, deleted.value),
     .has_offset = offsetof(mcp_upload_result, deleted.present)},
    {.name = "ignored", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_upload_result, ignored.value),
     .has_offset = offsetof(mcp_upload_result, ignored.present)},
    {.name = "overwritten", .schema = &e2b__string_list_schema,
     .offset = offsetof(mcp_upload_result, overwritten)},
    {.name = "note", .schema = &e2b__string_schema, .offset = offsetof(mcp_upload_result, note)},
};

static const e2b__schema mcp_upload_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_upload_result),
    .fields = mcp_upload_result_fields,
    .count = 7,
};

static const e2b__field mcp_write_file_arguments_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_write_file_arguments, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_write_file_arguments, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(mcp_write_file_arguments, content), .flags = E2B__FIELD_REQUIRED},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(mcp_write_file_arguments, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema mcp_write_file_arguments_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_write_file_arguments),
    .fields = mcp_write_file_arguments_fields,
    .count = 4,
};

static const e2b__field mcp_write_file_result_fields[] = {
    {.name = "path", .schema = &e2b__string_schema, .offset = offsetof(mcp_write_file_result, path),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "size", .schema = &e2b__int64_schema,
     .offset = offsetof(mcp_write_file_result, size.value),
     .has_offset = offsetof(mcp_write_file_result, size.present), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema mcp_write_file_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(mcp_write_file_result),
    .fields = mcp_write_file_result_fields,
    .count = 2,
};

e2b_status mcp_create_sandbox_give(mcp_work *work, const mcp_create_sandbox_result *result) {
    return mcp_give(work, &mcp_create_sandbox_result_schema, result);
}

e2b_status mcp_list_sandboxes_give(mcp_work *work, const mcp_list_sandboxes_result *result) {
    return mcp_give(work, &mcp_list_sandboxes_result_schema, result);
}

e2b_status mcp_get_info_give(mcp_work *work, const mcp_get_info_result *result) {
    return mcp_give(work, &mcp_get_info_result_schema, result);
}

e2b_status mcp_pause_give(mcp_work *work, const mcp_done *result) {
    return mcp_give(work, &mcp_done_schema, result);
}

e2b_status mcp_kill_give(mcp_work *work, const mcp_done *result) {
    return mcp_give(work, &mcp_done_schema, result);
}

e2b_status mcp_set_timeout_give(mcp_work *work, const mcp_set_timeout_result *result) {
    return mcp_give(work, &mcp_set_timeout_result_schema, result);
}

e2b_status mcp_snapshot_give(mcp_work *work, const mcp_snapshot_result *result) {
    return mcp_give(work, &mcp_snapshot_result_schema, result);
}

e2b_status mcp_exec_give(mcp_work *work, const mcp_job_report *result) {
    return mcp_give(work, &mcp_job_report_schema, result);
}

e2b_status mcp_job_output_give(mcp_work *work, const mcp_job_output_result *result) {
    return mcp_give(work, &mcp_job_output_result_schema, result);
}

e2b_status mcp_job_input_give(mcp_work *work, const mcp_job_report *result) {
    return mcp_give(work, &mcp_job_report_schema, result);
}

e2b_status mcp_job_kill_give(mcp_work *work, const mcp_job_report *result) {
    return mcp_give(work, &mcp_job_report_schema, result);
}

e2b_status mcp_read_file_give(mcp_work *work, const mcp_read_file_result *result) {
    return mcp_give(work, &mcp_read_file_result_schema, result);
}

e2b_status mcp_search_files_give(mcp_work *work, const mcp_search_files_result *result) {
    return mcp_give(work, &mcp_search_files_result_schema, result);
}

e2b_status mcp_write_file_give(mcp_work *work, const mcp_write_file_result *result) {
    return mcp_give(work, &mcp_write_file_result_schema, result);
}

e2b_status mcp_edit_file_give(mcp_work *work, const mcp_edit_file_result *result) {
    return mcp_give(work, &mcp_edit_file_result_schema, result);
}

e2b_status mcp_list_files_give(mcp_work *work, const mcp_list_files_result *result) {
    return mcp_give(work, &mcp_list_files_result_schema, result);
}

e2b_status mcp_upload_give(mcp_work *work, const mcp_upload_result *result) {
    return mcp_give(work, &mcp_upload_result_schema, result);
}

e2b_status mcp_diff_give(mcp_work *work, const mcp_diff_result *result) {
    return mcp_give(work, &mcp_diff_result_schema, result);
}

e2b_status mcp_download_give(mcp_work *work, const mcp_totals *result) {
    return mcp_give(work, &mcp_totals_schema, result);
}

e2b_status mcp_pull_give(mcp_work *work, const mcp_pull_result *result) {
    return mcp_give(work, &mcp_pull_result_schema, result);
}

e2b_status mcp_run_code_give(mcp_work *work, const mcp_run_code_result *result) {
    return mcp_give(work, &mcp_run_code_result_schema, result);
}

e2b_status mcp_host_give(mcp_work *work, const mcp_host_result *result) {
    return mcp_give(work, &mcp_host_result_schema, result);
}

e2b_status mcp_file_url_give(mcp_work *work, const mcp_file_url_result *result) {
    return mcp_give(work, &mcp_file_url_result_schema, result);
}

e2b_status mcp_api_search_give(mcp_work *work, const mcp_api_search_result *result) {
    return mcp_give(work, &mcp_api_search_result_schema, result);
}

e2b_status mcp_screenshot_give(mcp_work *work, const mcp_screen *result) {
    return mcp_give(work, &mcp_screen_schema, result);
}

e2b_status mcp_desktop_action_give(mcp_work *work, const mcp_screen *result) {
    return mcp_give(work, &mcp_screen_schema, result);
}

const mcp_task_tool mcp_task_tools[] = {
    {
        .name = "create_sandbox",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_create_sandbox_arguments_schema,
        .handler = &mcp_create_sandbox_handler,
        .operations = (const char *const[]){"sandboxes.create", "sandboxes.createV1", NULL},
        .definition =
            "{\"name\":\"create_sandbox\",\"title\":\"Create a sandbox\",\"description\":\"Starts "
            "an isolated Linux machine, billed while it runs. Give it a label: the other tools "
            "take the label, it pauses when its time is up, and it wakes with its files and "
            "processes when next used. A label in use returns its sandbox. For run_code, use the "
            "template code-interpreter-v1.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"label\":{\"type\":\"string\",\"description\":\"A short name of "
            "your choice. At most 64 characters, matching ^[A-Za-z0-9][A-Za-z0-9_.-]*$.\"},"
            "\"template\":{\"type\":\"string\",\"description\":\"A template or snapshot to start "
            "from. Default: \\\"base\\\".\"},\"timeoutMs\":{\"type\":\"integer\","
            "\"description\":\"Milliseconds that it runs from now, and again after each wake. "
            "Plans allow 1 hour (Hobby) or 24 (Pro). Default: 900000. From 1000 to 2000000000.\"},"
            "\"envs\":{\"type\":\"object\",\"properties\":{},\"description\":\"Environment "
            "variables. Any keys, each with a value of type string.\"},"
            "\"metadata\":{\"type\":\"object\",\"properties\":{},\"description\":\"Tags, to "
            "filter list_sandboxes by. Any keys, each with a value of type string.\"},"
            "\"onTimeout\":{\"type\":\"string\",\"enum\":[\"pause\",\"kill\"],"
            "\"description\":\"When its time is up. Default: pause with a label, and kill "
            "without.\"},\"cwd\":{\"type\":\"string\",\"description\":\"Made if need be. Commands "
            "and relative paths then start there, but in run_code. At most 1024 characters, "
            "matching ^/.\"},\"internet\":{\"type\":\"boolean\",\"description\":\"False blocks "
            "all outbound traffic.\"},\"volumes\":{\"type\":\"array\","
            "\"items\":{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},"
            "\"path\":{\"type\":\"string\"}},\"required\":[\"name\",\"path\"]},"
            "\"description\":\"Existing volumes to mount.\"},\"from\":{\"type\":\"string\","
            "\"description\":\"A sandbox to fork, in place of a template.\"},"
            "\"keepAlive\":{\"type\":\"boolean\",\"description\":\"Count timeoutMs from its last "
            "use.\"}}},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "list_sandboxes",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_list_sandboxes_arguments_schema,
        .handler = &mcp_list_sandboxes_handler,
        .operations = (const char *const[]){"sandboxes.list", "sandboxes.listV1", NULL},
        .definition =
            "{\"name\":\"list_sandboxes\",\"title\":\"List sandboxes\",\"description\":\"Lists "
            "the team's sandboxes with their labels, states and deadlines, newest first. It may "
            "lag a little; get_info does not.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"state\":{\"type\":\"string\",\"enum\":[\"running\",\"paused\"],"
            "\"description\":\"Default: both.\"},\"metadata\":{\"type\":\"object\","
            "\"properties\":{},\"description\":\"Keep only sandboxes with all of these tags. Any "
            "keys, each with a value of type string.\"},\"nextToken\":{\"type\":\"string\","
            "\"description\":\"From the previous page.\"}}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "get_info",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_get_info_arguments_schema,
        .handler = &mcp_get_info_handler,
        .operations = (const char *const[]){"sandboxes.get", NULL},
        .definition =
            "{\"name\":\"get_info\",\"title\":\"Describe a sandbox\",\"description\":\"Gives a "
            "sandbox's state, deadline (endAt), size and settings, without waking it.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or "
            "id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "pause",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_pause_arguments_schema,
        .handler = &mcp_pause_handler,
        .operations = (const char *const[]){"sandboxes.pause", NULL},
        .definition =
            "{\"name\":\"pause\",\"title\":\"Pause a sandbox\",\"description\":\"Saves a "
            "sandbox's files, memory and processes and stops it, which stops billing. Any tool "
            "that works inside it wakes it again.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or "
            "id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "kill",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_kill_arguments_schema,
        .handler = &mcp_kill_handler,
        .operations = (const char *const[]){"sandboxes.kill", NULL},
        .definition =
            "{\"name\":\"kill\",\"title\":\"Kill a sandbox\",\"description\":\"Destroys a sandbox "
            "for good, with its files. To keep them, use pause.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or "
            "id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "set_timeout",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_set_timeout_arguments_schema,
        .handler = &mcp_set_timeout_handler,
        .operations = (const char *const[]){"sandboxes.setTimeout", "sandboxes.refresh", NULL},
        .definition =
            "{\"name\":\"set_timeout\",\"title\":\"Set a sandbox's deadline\","
            "\"description\":\"Moves a sandbox's deadline to timeoutMs from now, sooner or later, "
            "waking it if need be. The plan's limit may cut it short, so read endAt.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"timeoutMs\":{\"type\":\"integer\",\"description\":\"Milliseconds from now. From "
            "1000 to 2000000000.\"}},\"required\":[\"sandbox\",\"timeoutMs\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "snapshot",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_snapshot_arguments_schema,
        .handler = &mcp_snapshot_handler,
        .operations = (const char *const[]){"sandboxes.createSnapshot", NULL},
        .definition =
            "{\"name\":\"snapshot\",\"title\":\"Snapshot a sandbox\",\"description\":\"Saves a "
            "sandbox's present state, which outlives it. Pass the snapshotID to create_sandbox as "
            "its template. With api_call, sandboxes_list_snapshots lists snapshots, and "
            "templates_delete deletes one or a template.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"name\":{\"type\":\"string\",\"description\":\"A name for it. One in use gets a new "
            "version.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "exec",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_exec_arguments_schema,
        .handler = &mcp_exec_handler,
        .operations = (const char *const[]){"process.start", NULL},
        .definition =
            "{\"name\":\"exec\",\"title\":\"Run a command\",\"description\":\"Runs a bash command "
            "line in a sandbox as a job. After waitMs (45000 by default) it goes on, and the "
            "result says running: follow it with job_output. Start a server with until. A "
            "non-zero exitCode is a result. Long output comes as its head and tail; job_output "
            "pages the rest.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"cmd\":{\"type\":\"string\",\"description\":\"Each runs in a new shell.\"},"
            "\"cwd\":{\"type\":\"string\",\"description\":\"A directory that exists. Default: the "
            "sandbox's cwd, or else its WORKDIR or home.\"},\"envs\":{\"type\":\"object\","
            "\"properties\":{},\"description\":\"Environment variables. Any keys, each with a "
            "value of type string.\"},\"user\":{\"type\":\"string\",\"description\":\"Such as "
            "root. Default: user.\"},\"stdin\":{\"type\":\"string\",\"description\":\"Text for "
            "its standard input.\"},\"interactive\":{\"type\":\"boolean\",\"description\":\"Keep "
            "its input open for job_input.\"},\"tty\":{\"type\":\"boolean\","
            "\"description\":\"Interactive, and on a terminal.\"},"
            "\"timeoutMs\":{\"type\":\"integer\",\"description\":\"Milliseconds until the job and "
            "its children are killed. The sandbox's life is extended to cover them, so set it for "
            "long work. Default: none. From 1 to 2000000000.\"},\"waitMs\":{\"type\":\"integer\","
            "\"description\":\"Most milliseconds to wait for its end, up to the server's limit "
            "(50000). The job goes on. At least 0.\"},\"until\":{\"type\":\"string\","
            "\"description\":\"A regular expression. Answers once output matches; ^ and $ are by "
            "line.\"},\"maxOutput\":{\"type\":\"integer\",\"description\":\"Bytes of each output. "
            "Default: 8000. At least 1.\"}},\"required\":[\"sandbox\",\"cmd\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "job_output",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_job_output_arguments_schema,
        .handler = &mcp_job_output_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"job_output\",\"title\":\"Read a job\",\"description\":\"Gives a job's "
            "state and output. Up to 200 jobs are kept. To go on from an earlier result, pass its "
            "stdoutNext and stderrNext as the offsets; for the end of a log, pass none. With no "
            "job, it lists the sandbox's jobs. It does not wait unless given waitMs or until.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"job\":{\"type\":\"string\",\"description\":\"From exec.\"},"
            "\"stdoutOffset\":{\"type\":\"integer\",\"description\":\"First byte to give. "
            "Default: 0. At least 0.\"},\"stderrOffset\":{\"type\":\"integer\","
            "\"description\":\"First byte to give. Default: 0. At least 0.\"},"
            "\"waitMs\":{\"type\":\"integer\",\"description\":\"Most milliseconds to wait for its "
            "end, up to the server's limit (50000). The job goes on. At least 0.\"},"
            "\"user\":{\"type\":\"string\",\"description\":\"For a list: whose jobs, if not "
            "user.\"},\"until\":{\"type\":\"string\",\"description\":\"A regular expression. "
            "Answers once output matches; ^ and $ are by line.\"},"
            "\"maxOutput\":{\"type\":\"integer\",\"description\":\"Bytes of each output. Default: "
            "8000. At least 1.\"}},\"required\":[\"sandbox\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "job_input",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_job_input_arguments_schema,
        .handler = &mcp_job_input_handler,
        .operations = (const char *const[]){"process.sendInput", "process.closeStdin", NULL},
        .definition =
            "{\"name\":\"job_input\",\"title\":\"Send input to a job\",\"description\":\"Types "
            "into a job that exec started with interactive or tty, and gives the output not yet "
            "seen. With no until or waitMs it answers once the job waits for input or goes "
            "quiet.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"job\":{\"type\":\"string\",\"description\":\"From exec.\"},"
            "\"text\":{\"type\":\"string\",\"description\":\"Sent as it is, so end a line with a "
            "newline.\"},\"eof\":{\"type\":\"boolean\",\"description\":\"Then end its input.\"},"
            "\"signal\":{\"type\":\"string\",\"description\":\"Such as INT, for Ctrl-C.\"},"
            "\"until\":{\"type\":\"string\",\"description\":\"A regular expression. Answers once "
            "output matches; ^ and $ are by line.\"},\"waitMs\":{\"type\":\"integer\","
            "\"description\":\"As for exec. At least 0.\"},\"maxOutput\":{\"type\":\"integer\","
            "\"description\":\"Bytes of each output. Default: 8000. At least 1.\"}},"
            "\"required\":[\"sandbox\",\"job\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "job_kill",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_job_kill_arguments_schema,
        .handler = &mcp_job_kill_handler,
        .operations = (const char *const[]){"process.sendSignal", NULL},
        .definition =
            "{\"name\":\"job_kill\",\"title\":\"Kill a job\",\"description\":\"Kills a job and "
            "what it started, but for a daemon left through sudo, and gives its output.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"job\":{\"type\":\"string\",\"description\":\"From exec.\"}},"
            "\"required\":[\"sandbox\",\"job\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "read_file",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_read_file_arguments_schema,
        .handler = &mcp_read_file_handler,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"read_file\",\"title\":\"Read a file\",\"description\":\"Reads a file in "
            "a sandbox. For text, pass startLine (1 for the top): it gives a page of numbered "
            "lines, and nextLine if more follow. Otherwise it gives bytes, as text or base64, "
            "with nextOffset; a PNG, JPEG, GIF or WebP of up to 700 KB comes as an image.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"offset\":{\"type\":\"integer\","
            "\"description\":\"First byte to read. Default: 0. At least 0.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most bytes to read. Default: "
            "32000. At least 1.\"},\"user\":{\"type\":\"string\",\"description\":\"Whose home and "
            "new files. Default: user.\"},\"startLine\":{\"type\":\"integer\","
            "\"description\":\"First line to read. At least 1.\"},"
            "\"lineCount\":{\"type\":\"integer\",\"description\":\"Most lines to read. At least "
            "1.\"}},\"required\":[\"sandbox\",\"path\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "search_files",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_search_files_arguments_schema,
        .handler = &mcp_search_files_handler,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"search_files\",\"title\":\"Search files\",\"description\":\"Searches a "
            "sandbox's files, less what git ignores. With pattern it gives path:line:text rows, "
            "and without it the paths alone.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"pattern\":{\"type\":\"string\",\"description\":\"A PCRE regular expression for one "
            "line.\"},\"glob\":{\"type\":\"string\",\"description\":\"Which files, as in *.py or "
            "src/**/*.{c,h}.\"},\"path\":{\"type\":\"string\",\"description\":\"A directory or "
            "file. Default: as for list_files.\"},\"ignoreCase\":{\"type\":\"boolean\","
            "\"description\":\"In pattern and glob.\"},\"context\":{\"type\":\"integer\","
            "\"description\":\"Lines around each match. From 0 to 100.\"},"
            "\"limit\":{\"type\":\"integer\",\"description\":\"Most matches. Default: 100, or 500 "
            "paths. At least 1.\"},\"user\":{\"type\":\"string\",\"description\":\"Whose home and "
            "new files. Default: user.\"}},\"required\":[\"sandbox\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "write_file",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_write_file_arguments_schema,
        .handler = &mcp_write_file_handler,
        .operations = (const char *const[]){"files.upload", NULL},
        .definition =
            "{\"name\":\"write_file\",\"title\":\"Write a file\",\"description\":\"Creates or "
            "replaces a file in a sandbox, whole or not at all, and any missing directories above "
            "it. A file keeps its owner, mode and links.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"content\":{\"type\":\"string\",\"description\":\"All "
            "that the file is to hold.\"},\"user\":{\"type\":\"string\",\"description\":\"Whose "
            "home and new files. Default: user.\"},\"encoding\":{\"type\":\"string\","
            "\"enum\":[\"utf8\",\"base64\"],\"description\":\"How the bytes beside this are "
            "written. Default: \\\"utf8\\\", which is plain text.\"}},\"required\":[\"sandbox\","
            "\"path\",\"content\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "edit_file",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_edit_file_arguments_schema,
        .handler = &mcp_edit_file_handler,
        .operations = (const char *const[]){"files.upload", NULL},
        .definition =
            "{\"name\":\"edit_file\",\"title\":\"Edit files\",\"description\":\"Replaces exact "
            "text in a sandbox's files, keeping their line ends, and gives a diff. Pass path, old "
            "and new, or edits for several. If any old is not there, or is there several times "
            "without all, nothing changes.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"old\":{\"type\":\"string\",\"description\":\"The text "
            "to find, spaces and all.\"},\"new\":{\"type\":\"string\",\"description\":\"The text "
            "to put in its place. It may be empty.\"},\"all\":{\"type\":\"boolean\","
            "\"description\":\"Replace every occurrence. Default: false.\"},"
            "\"user\":{\"type\":\"string\",\"description\":\"Whose home and new files. Default: "
            "user.\"},\"edits\":{\"type\":\"array\",\"items\":{\"type\":\"object\","
            "\"properties\":{\"path\":{\"type\":\"string\"},\"old\":{\"type\":\"string\"},"
            "\"new\":{\"type\":\"string\"},\"all\":{\"type\":\"boolean\"}},\"required\":[\"old\","
            "\"new\"]},\"description\":\"Made in order. One with no path takes the call's.\"}},"
            "\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "list_files",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_list_files_arguments_schema,
        .handler = &mcp_list_files_handler,
        .operations = (const char *const[]){"filesystem.listDir", NULL},
        .definition =
            "{\"name\":\"list_files\",\"title\":\"List a directory\",\"description\":\"Lists a "
            "directory in a sandbox, with each entry's type and size, up to 500 entries.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"Default: the sandbox's cwd, or else "
            "its WORKDIR or home.\"},\"depth\":{\"type\":\"integer\",\"description\":\"Levels to "
            "go down. Default: 1. From 1 to 100.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Whose home and new files. Default: user.\"}},"
            "\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "upload",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_upload_arguments_schema,
        .handler = &mcp_upload_handler,
        .operations = (const char *const[]){"files.upload", NULL},
        .definition =
            "{\"name\":\"upload\",\"title\":\"Copy into a sandbox\",\"description\":\"Copies a "
            "local file or directory to path in a sandbox, whole or not at all, less what git "
            "ignores. A repository arrives working. Repeat it to send only local changes, "
            "deletions too.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"localPath\":{\"type\":\"string\",\"description\":\"On "
            "the user's machine, under a root; absolute, or from the first.\"},"
            "\"exclude\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"More to leave out, as .gitignore lines.\"},"
            "\"ignore\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\".dockerignore patterns, in place of git's rules.\"},"
            "\"user\":{\"type\":\"string\",\"description\":\"Whose home and new files. Default: "
            "user.\"}},\"required\":[\"sandbox\",\"path\",\"localPath\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "diff",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_diff_arguments_schema,
        .handler = &mcp_diff_handler,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"diff\",\"title\":\"Show changes\",\"description\":\"Shows what has "
            "changed in an uploaded directory since the last upload or pull, less ignored files. "
            "A path inside it narrows the diff.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"user\":{\"type\":\"string\",\"description\":\"Such as "
            "root. Default: user.\"}},\"required\":[\"sandbox\",\"path\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "download",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_download_arguments_schema,
        .handler = &mcp_download_handler,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"download\",\"title\":\"Copy out of a sandbox\",\"description\":\"Makes "
            "localPath a copy of a file or directory in a sandbox, but skips an existing .git. "
            "Changing a local file or creating a hidden one may need approval. For an uploaded "
            "folder, use pull.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"localPath\":{\"type\":\"string\",\"description\":\"On "
            "the user's machine, under a root; absolute, or from the first.\"},"
            "\"ignore\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Patterns to leave out, as in .dockerignore: from the top of the "
            "tree, so **/node_modules for any depth.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"Such as root. Default: user.\"}},\"required\":[\"sandbox\","
            "\"path\",\"localPath\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "pull",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_pull_arguments_schema,
        .handler = &mcp_pull_handler,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"pull\",\"title\":\"Bring changes back\",\"description\":\"Applies to "
            "localPath what has changed at path since its upload. Local edits are merged, and a "
            "file that conflicts stays as it is. Changing a local file or creating a hidden one "
            "may need approval.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"localPath\":{\"type\":\"string\",\"description\":\"On "
            "the user's machine, under a root; absolute, or from the first.\"},"
            "\"user\":{\"type\":\"string\",\"description\":\"Such as root. Default: user.\"}},"
            "\"required\":[\"sandbox\",\"path\",\"localPath\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "run_code",
        .toolset = "agent",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_run_code_arguments_schema,
        .handler = &mcp_run_code_handler,
        .operations = (const char *const[]){"interpreter.execute", NULL},
        .definition =
            "{\"name\":\"run_code\",\"title\":\"Run code\",\"description\":\"Runs code as in a "
            "notebook cell: variables last between calls, the last expression is the value, and "
            "charts come back as images. It needs a sandbox from the template "
            "code-interpreter-v1. After 50 seconds the code is interrupted; for longer work, "
            "write a script and run it with exec.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"code\":{\"type\":\"string\",\"description\":\"The cell's source.\"},"
            "\"language\":{\"type\":\"string\",\"description\":\"One of python, javascript, "
            "typescript, r, java and bash. Default: \\\"python\\\".\"},"
            "\"restart\":{\"type\":\"boolean\",\"description\":\"First restart the interpreter, "
            "losing its variables. Then code is optional.\"}},\"required\":[\"sandbox\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "host",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_host_arguments_schema,
        .handler = &mcp_host_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"host\",\"title\":\"Get a port's URL\",\"description\":\"Gives the public "
            "URL of a port in a sandbox, and whether anything listens there yet. Anyone with the "
            "URL can reach it while the sandbox runs.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"port\":{\"type\":\"integer\",\"description\":\"A TCP port. From 1 to 65535.\"},"
            "\"waitMs\":{\"type\":\"integer\",\"description\":\"Most milliseconds to wait for it "
            "to open. At least 0.\"}},\"required\":[\"sandbox\",\"port\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "file_url",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_file_url_arguments_schema,
        .handler = &mcp_file_url_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"file_url\",\"title\":\"Get a file's URL\",\"description\":\"Gives a URL "
            "that lets anyone GET one file in a sandbox, or upload it (curl -F file=@NAME URL), "
            "for 5 minutes.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"path\":{\"type\":\"string\",\"description\":\"In the sandbox; absolute, or from "
            "its cwd or else the home.\"},\"direction\":{\"type\":\"string\",\"enum\":[\"upload\","
            "\"download\"],\"description\":\"What the URL allows.\"},"
            "\"user\":{\"type\":\"string\",\"description\":\"Whose home and new files. Default: "
            "user.\"}},\"required\":[\"sandbox\",\"path\",\"direction\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "api_search",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_api_search_arguments_schema,
        .handler = &mcp_api_search_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"api_search\",\"title\":\"Search E2B's API\",\"description\":\"Finds "
            "operations of E2B's whole API that the other tools lack (templates, snapshots, "
            "volumes, secrets, webhooks, network rules, events), with their arguments. Run one "
            "with api_call.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"query\":{\"type\":\"string\",\"description\":\"Words, as in: list "
            "volumes. At most 500 characters.\"}},\"required\":[\"query\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "api_call",
        .toolset = "agent",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_api_call_arguments_schema,
        .handler = &mcp_api_call_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"api_call\",\"title\":\"Call E2B's API\",\"description\":\"Runs an "
            "operation that api_search found. One that changes anything needs the user's "
            "approval.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"operation\":{\"type\":\"string\",\"description\":\"Its name, such "
            "as volumes_list.\"},\"arguments\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"What its inputSchema asks for. An object with any members.\"}},"
            "\"required\":[\"operation\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "screenshot",
        .toolset = "desktop",
        .risk = E2B__RISK_READ,
        .arguments = &mcp_screenshot_arguments_schema,
        .handler = &mcp_screenshot_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"screenshot\",\"title\":\"Look at the desktop\",\"description\":\"Shows "
            "the screen of a sandbox from the template desktop, and first starts the desktop if "
            "need be. A large screen is scaled down; give desktop_action points as you see them "
            "in the image.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or "
            "id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "desktop_action",
        .toolset = "desktop",
        .risk = E2B__RISK_WRITE,
        .arguments = &mcp_desktop_action_arguments_schema,
        .handler = &mcp_desktop_action_handler,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"desktop_action\",\"title\":\"Act on the desktop\",\"description\":\"Uses "
            "the mouse or the keyboard of a sandbox's desktop, or opens something on it, and "
            "shows the screen that follows. Points are pixels of the screenshot, from its top "
            "left. Text and keys go to the window that has the focus, so click there first.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"A label or id.\"},"
            "\"action\":{\"type\":\"string\",\"enum\":[\"click\",\"double_click\",\"right_click\","
            "\"middle_click\",\"move\",\"mouse_down\",\"mouse_up\",\"drag\",\"scroll\",\"type\","
            "\"press\",\"open\",\"launch\",\"wait\"],\"description\":\"What to do.\"},"
            "\"x\":{\"type\":\"integer\",\"description\":\"Where the mouse acts, or a drag "
            "begins. Default: where it is. At least 0.\"},\"y\":{\"type\":\"integer\","
            "\"description\":\"Where the mouse acts, or a drag begins. Default: where it is. At "
            "least 0.\"},\"toX\":{\"type\":\"integer\",\"description\":\"Where a drag ends. At "
            "least 0.\"},\"toY\":{\"type\":\"integer\",\"description\":\"Where a drag ends. At "
            "least 0.\"},\"direction\":{\"type\":\"string\",\"enum\":[\"down\",\"up\",\"left\","
            "\"right\"],\"description\":\"To scroll. Default: down.\"},"
            "\"count\":{\"type\":\"integer\",\"description\":\"Clicks, presses or notches of the "
            "wheel. Default: 1, or 3 to scroll. From 1 to 100.\"},\"text\":{\"type\":\"string\","
            "\"description\":\"To type, in any script. A newline is Enter. At most 4000 "
            "characters.\"},\"keys\":{\"type\":\"string\",\"description\":\"To press together, as "
            "in enter, page_down or ctrl+shift+t.\"},\"target\":{\"type\":\"string\","
            "\"description\":\"A URL or a file to open, or to launch with.\"},"
            "\"application\":{\"type\":\"string\",\"description\":\"To launch: its .desktop name, "
            "such as firefox-esr.\"},\"waitMs\":{\"type\":\"integer\","
            "\"description\":\"Milliseconds before the screenshot. Default: 500, or 2000 to open, "
            "launch or wait. At least 0.\"}},\"required\":[\"sandbox\",\"action\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {.name = NULL},
};

const mcp_tool_alias mcp_tool_aliases[] = {
    {
        .name = "e2b-pause-sandbox",
        .toolset = "lifecycle",
        .operation = "sandboxes.pause",
        .definition =
            "{\"name\":\"e2b-pause-sandbox\",\"title\":\"Pause a sandbox\","
            "\"description\":\"Saves a sandbox's files, memory and processes and stops it, which "
            "stops billing. e2b-resume-sandbox brings it back.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"body\":{\"type\":\"object\","
            "\"properties\":{\"memory\":{\"type\":\"boolean\",\"description\":\"False saves only "
            "the disk. Processes are then lost, resuming reboots, and traffic cannot wake it. "
            "Default: true.\"},\"requireHealthyGuest\":{\"type\":\"boolean\","
            "\"description\":\"True fails with 503, and leaves it running, if its daemon does not "
            "answer. Default: false.\"}},\"description\":\"Its options.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "e2b-resume-sandbox",
        .toolset = "lifecycle",
        .operation = "sandboxes.resume",
        .definition =
            "{\"name\":\"e2b-resume-sandbox\",\"title\":\"Resume a sandbox (deprecated)\","
            "\"description\":\"Resumes a paused sandbox, which starts billing again. Set "
            "body.timeout, or it lives for only 15 seconds.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"body\":{\"type\":\"object\","
            "\"properties\":{\"timeout\":{\"type\":\"integer\",\"description\":\"Seconds from now "
            "until it is killed or paused again. 0 is refused. Default: 15. At least 0.\"},"
            "\"autoPause\":{\"type\":\"boolean\",\"description\":\"Deprecated. True pauses it at "
            "the new deadline instead of killing it.\"},\"memory\":{\"type\":\"boolean\","
            "\"description\":\"False reboots it from its disk, without its processes or unflushed "
            "writes. Left out, its memory is restored.\"},\"cpuCount\":{\"type\":\"integer\","
            "\"description\":\"CPUs to wake with, up to the template's maxCpuCount. Provisional: "
            "E2B may not serve this yet. At least 1.\"},\"memoryMB\":{\"type\":\"integer\","
            "\"description\":\"MiB of RAM to wake with, in steps of 128 up to the template's "
            "maxMemoryMB and never less than before. Provisional: E2B may not serve this yet. At "
            "least 128.\"}},\"description\":\"Its options.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "e2b-snapshot-sandbox",
        .toolset = "lifecycle",
        .operation = "sandboxes.createSnapshot",
        .definition =
            "{\"name\":\"e2b-snapshot-sandbox\",\"title\":\"Snapshot a sandbox\","
            "\"description\":\"Saves a running sandbox's state as a template that outlives it.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"body\":{\"type\":\"object\","
            "\"properties\":{\"name\":{\"type\":\"string\",\"description\":\"What to call it, as "
            "name or name:tag. Reusing a snapshot's name gives that snapshot a newer build. Left "
            "out, it is known by its id.\"},\"memory\":{\"type\":\"boolean\","
            "\"description\":\"False saves only the disk. Left out, memory and processes are "
            "saved too.\"}},\"description\":\"Its options.\"}},\"required\":[\"sandboxID\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "e2b-set-sandbox-timeout",
        .toolset = "lifecycle",
        .operation = "sandboxes.setTimeout",
        .definition =
            "{\"name\":\"e2b-set-sandbox-timeout\",\"title\":\"Set a sandbox's timeout\","
            "\"description\":\"Sets a running sandbox's deadline to body.timeout seconds from now,"
            " which may be sooner than it was.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"body\":{\"type\":\"object\","
            "\"properties\":{\"timeout\":{\"type\":\"integer\",\"description\":\"Seconds from now "
            "until it is killed or paused. Not added to the time left. At least 0.\"}},"
            "\"required\":[\"timeout\"],\"description\":\"Its options.\"}},"
            "\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "e2b-refresh-sandbox",
        .toolset = "lifecycle",
        .operation = "sandboxes.refresh",
        .definition =
            "{\"name\":\"e2b-refresh-sandbox\",\"title\":\"Keep a sandbox alive\","
            "\"description\":\"Makes sure that a running sandbox has at least body.duration "
            "seconds left. It never shortens the deadline.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandboxID\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "id, as given when it was created or listed.\"},\"body\":{\"type\":\"object\","
            "\"properties\":{\"duration\":{\"type\":\"integer\",\"description\":\"Seconds from "
            "now. Anything under 15 counts as 15. From 0 to 3600.\"}},\"description\":\"Its "
            "options.\"}},\"required\":[\"sandboxID\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {.name = NULL},
};

const char *const mcp_also_listed[] = {"sandboxes.getLogs", "sandboxes.getMetrics",
                                       "templates.list", "templates.listDefault", NULL};
