/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include "task_tools.h"

#include "../src/tables.h"
#include "mcp/tools/task_tool.h"

static const e2b__schema e2b__tool_api_call_params_schema;
static const e2b__schema e2b__tool_api_search_params_schema;
static const e2b__schema e2b__tool_create_sandbox_on_timeout_schema;
static const e2b__schema e2b__tool_create_sandbox_params_schema;
static const e2b__schema e2b__tool_download_params_schema;
static const e2b__schema e2b__tool_edit_file_params_schema;
static const e2b__schema e2b__tool_exec_params_schema;
static const e2b__schema e2b__tool_get_info_params_schema;
static const e2b__schema e2b__tool_host_params_schema;
static const e2b__schema e2b__tool_job_kill_params_schema;
static const e2b__schema e2b__tool_job_output_params_schema;
static const e2b__schema e2b__tool_kill_params_schema;
static const e2b__schema e2b__tool_list_files_params_schema;
static const e2b__schema e2b__tool_list_sandboxes_params_schema;
static const e2b__schema e2b__tool_list_sandboxes_state_schema;
static const e2b__schema e2b__tool_pause_params_schema;
static const e2b__schema e2b__tool_read_file_params_schema;
static const e2b__schema e2b__tool_run_code_params_schema;
static const e2b__schema e2b__tool_set_timeout_params_schema;
static const e2b__schema e2b__tool_snapshot_params_schema;
static const e2b__schema e2b__tool_upload_params_schema;
static const e2b__schema e2b__tool_write_file_params_schema;

static const e2b__field e2b__tool_api_call_params_fields[] = {
    {.name = "operation", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_api_call_params, operation), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "arguments", .schema = &e2b__json_object_schema,
     .offset = offsetof(e2b_tool_api_call_params, arguments)},
};

static const e2b__schema e2b__tool_api_call_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_api_call_params),
    .fields = e2b__tool_api_call_params_fields,
    .count = 2,
};

static const e2b__field e2b__tool_api_search_params_fields[] = {
    {.name = "query", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_api_search_params, query), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1, .max_length = E2B_SOME(500)}},
};

static const e2b__schema e2b__tool_api_search_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_api_search_params),
    .fields = e2b__tool_api_search_params_fields,
    .count = 1,
};

static const e2b__enum_value e2b__tool_create_sandbox_on_timeout_values[] = {
    {"pause", E2B_TOOL_CREATE_SANDBOX_ON_TIMEOUT_PAUSE},
    {"kill", E2B_TOOL_CREATE_SANDBOX_ON_TIMEOUT_KILL},
};

static const e2b__schema e2b__tool_create_sandbox_on_timeout_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_tool_create_sandbox_on_timeout),
    .values = e2b__tool_create_sandbox_on_timeout_values,
    .count = 2,
};

static const e2b__field e2b__tool_create_sandbox_params_fields[] = {
    {.name = "label", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_create_sandbox_params, label),
     .rules = &(const e2b__rules){.max_length = E2B_SOME(64), .pattern = "^[A-Za-z0-9][A-Za-z0-9_.-]*$"}},
    {.name = "template", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_create_sandbox_params, template_)},
    {.name = "timeoutMs", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_create_sandbox_params, timeout_ms.value),
     .has_offset = offsetof(e2b_tool_create_sandbox_params, timeout_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1000), .maximum = E2B_SOME(2000000000)}},
    {.name = "envs", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_tool_create_sandbox_params, envs)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_tool_create_sandbox_params, metadata)},
    {.name = "onTimeout", .schema = &e2b__tool_create_sandbox_on_timeout_schema,
     .offset = offsetof(e2b_tool_create_sandbox_params, on_timeout)},
};

static const e2b__schema e2b__tool_create_sandbox_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_create_sandbox_params),
    .fields = e2b__tool_create_sandbox_params_fields,
    .count = 6,
};

static const e2b__field e2b__tool_download_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_download_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_download_params, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "localPath", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_download_params, local_path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "ignore", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_tool_download_params, ignore)},
};

static const e2b__schema e2b__tool_download_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_download_params),
    .fields = e2b__tool_download_params_fields,
    .count = 4,
};

static const e2b__field e2b__tool_edit_file_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_edit_file_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_edit_file_params, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "old", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_edit_file_params, old), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "new", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_edit_file_params, new_), .flags = E2B__FIELD_REQUIRED},
    {.name = "all", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_tool_edit_file_params, all.value),
     .has_offset = offsetof(e2b_tool_edit_file_params, all.present)},
};

static const e2b__schema e2b__tool_edit_file_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_edit_file_params),
    .fields = e2b__tool_edit_file_params_fields,
    .count = 5,
};

static const e2b__field e2b__tool_exec_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_exec_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "cmd", .schema = &e2b__string_schema, .offset = offsetof(e2b_tool_exec_params, cmd),
     .flags = E2B__FIELD_REQUIRED, .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "cwd", .schema = &e2b__string_schema, .offset = offsetof(e2b_tool_exec_params, cwd)},
    {.name = "envs", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_tool_exec_params, envs)},
    {.name = "user", .schema = &e2b__string_schema, .offset = offsetof(e2b_tool_exec_params, user),
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "stdin", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_exec_params, stdin_)},
    {.name = "timeoutMs", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_exec_params, timeout_ms.value),
     .has_offset = offsetof(e2b_tool_exec_params, timeout_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(2000000000)}},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_exec_params, wait_ms.value),
     .has_offset = offsetof(e2b_tool_exec_params, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
};

static const e2b__schema e2b__tool_exec_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_exec_params),
    .fields = e2b__tool_exec_params_fields,
    .count = 8,
};

static const e2b__field e2b__tool_get_info_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_get_info_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__tool_get_info_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_get_info_params),
    .fields = e2b__tool_get_info_params_fields,
    .count = 1,
};

static const e2b__field e2b__tool_host_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_host_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "port", .schema = &e2b__int32_schema,
     .offset = offsetof(e2b_tool_host_params, port.value),
     .has_offset = offsetof(e2b_tool_host_params, port.present), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(65535)}},
};

static const e2b__schema e2b__tool_host_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_host_params),
    .fields = e2b__tool_host_params_fields,
    .count = 2,
};

static const e2b__field e2b__tool_job_kill_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_job_kill_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "job", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_job_kill_params, job), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__tool_job_kill_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_job_kill_params),
    .fields = e2b__tool_job_kill_params_fields,
    .count = 2,
};

static const e2b__field e2b__tool_job_output_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_job_output_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "job", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_job_output_params, job)},
    {.name = "stdoutOffset", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_job_output_params, stdout_offset.value),
     .has_offset = offsetof(e2b_tool_job_output_params, stdout_offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "stderrOffset", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_job_output_params, stderr_offset.value),
     .has_offset = offsetof(e2b_tool_job_output_params, stderr_offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "waitMs", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_job_output_params, wait_ms.value),
     .has_offset = offsetof(e2b_tool_job_output_params, wait_ms.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "user", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_job_output_params, user),
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__tool_job_output_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_job_output_params),
    .fields = e2b__tool_job_output_params_fields,
    .count = 6,
};

static const e2b__field e2b__tool_kill_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_kill_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__tool_kill_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_kill_params),
    .fields = e2b__tool_kill_params_fields,
    .count = 1,
};

static const e2b__field e2b__tool_list_files_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_list_files_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_list_files_params, path)},
    {.name = "depth", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_list_files_params, depth.value),
     .has_offset = offsetof(e2b_tool_list_files_params, depth.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1), .maximum = E2B_SOME(100)}},
};

static const e2b__schema e2b__tool_list_files_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_list_files_params),
    .fields = e2b__tool_list_files_params_fields,
    .count = 3,
};

static const e2b__field e2b__tool_list_sandboxes_params_fields[] = {
    {.name = "state", .schema = &e2b__tool_list_sandboxes_state_schema,
     .offset = offsetof(e2b_tool_list_sandboxes_params, state)},
    {.name = "metadata", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_tool_list_sandboxes_params, metadata)},
    {.name = "nextToken", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_list_sandboxes_params, next_token)},
};

static const e2b__schema e2b__tool_list_sandboxes_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_list_sandboxes_params),
    .fields = e2b__tool_list_sandboxes_params_fields,
    .count = 3,
};

static const e2b__enum_value e2b__tool_list_sandboxes_state_values[] = {
    {"running", E2B_TOOL_LIST_SANDBOXES_STATE_RUNNING},
    {"paused", E2B_TOOL_LIST_SANDBOXES_STATE_PAUSED},
};

static const e2b__schema e2b__tool_list_sandboxes_state_schema = {
    .kind = E2B__KIND_ENUM,
    .size = sizeof(e2b_tool_list_sandboxes_state),
    .values = e2b__tool_list_sandboxes_state_values,
    .count = 2,
};

static const e2b__field e2b__tool_pause_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_pause_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
};

static const e2b__schema e2b__tool_pause_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_pause_params),
    .fields = e2b__tool_pause_params_fields,
    .count = 1,
};

static const e2b__field e2b__tool_read_file_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_read_file_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_read_file_params, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "offset", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_read_file_params, offset.value),
     .has_offset = offsetof(e2b_tool_read_file_params, offset.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(0)}},
    {.name = "limit", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_read_file_params, limit.value),
     .has_offset = offsetof(e2b_tool_read_file_params, limit.present),
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1)}},
};

static const e2b__schema e2b__tool_read_file_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_read_file_params),
    .fields = e2b__tool_read_file_params_fields,
    .count = 4,
};

static const e2b__field e2b__tool_run_code_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_run_code_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "code", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_run_code_params, code), .flags = E2B__FIELD_REQUIRED},
    {.name = "language", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_run_code_params, language)},
};

static const e2b__schema e2b__tool_run_code_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_run_code_params),
    .fields = e2b__tool_run_code_params_fields,
    .count = 3,
};

static const e2b__field e2b__tool_set_timeout_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_set_timeout_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "timeoutMs", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_tool_set_timeout_params, timeout_ms.value),
     .has_offset = offsetof(e2b_tool_set_timeout_params, timeout_ms.present),
     .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.minimum = E2B_SOME(1000), .maximum = E2B_SOME(2000000000)}},
};

static const e2b__schema e2b__tool_set_timeout_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_set_timeout_params),
    .fields = e2b__tool_set_timeout_params_fields,
    .count = 2,
};

static const e2b__field e2b__tool_snapshot_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_snapshot_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_snapshot_params, name)},
};

static const e2b__schema e2b__tool_snapshot_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_snapshot_params),
    .fields = e2b__tool_snapshot_params_fields,
    .count = 2,
};

static const e2b__field e2b__tool_upload_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_upload_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_upload_params, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "localPath", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_upload_params, local_path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "ignore", .schema = &e2b__string_list_schema,
     .offset = offsetof(e2b_tool_upload_params, ignore)},
};

static const e2b__schema e2b__tool_upload_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_upload_params),
    .fields = e2b__tool_upload_params_fields,
    .count = 4,
};

static const e2b__field e2b__tool_write_file_params_fields[] = {
    {.name = "sandbox", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_write_file_params, sandbox), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "path", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_tool_write_file_params, path), .flags = E2B__FIELD_REQUIRED,
     .rules = &(const e2b__rules){.min_length = 1}},
    {.name = "content", .schema = &e2b__bytes_schema,
     .offset = offsetof(e2b_tool_write_file_params, content), .flags = E2B__FIELD_REQUIRED},
};

static const e2b__schema e2b__tool_write_file_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_tool_write_file_params),
    .fields = e2b__tool_write_file_params_fields,
    .count = 3,
};

const e2b__task_tool e2b__task_tools[] = {
    {
        .name = "create_sandbox",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_create_sandbox_params_schema,
        .operations = (const char *const[]){"sandboxes.create", "sandboxes.createV1", NULL},
        .definition =
            "{\"name\":\"create_sandbox\",\"title\":\"Create a sandbox\",\"description\":\"Starts "
            "an isolated Linux machine in E2B's cloud, billed while it runs. Give it a label: the "
            "other tools take the label, it pauses in place of dying when its time is up, and it "
            "wakes with its files and processes when next used, even days later. A label in use "
            "returns its sandbox. For run_code, use the template code-interpreter-v1.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"label\":{\"type\":\"string\","
            "\"description\":\"A short name of your choice. At most 64 characters, matching "
            "^[A-Za-z0-9][A-Za-z0-9_.-]*$.\"},\"template\":{\"type\":\"string\","
            "\"description\":\"A template or snapshot to start from. Default: \\\"base\\\".\"},"
            "\"timeoutMs\":{\"type\":\"integer\",\"description\":\"Milliseconds that it runs from "
            "now, and again after each wake. Plans allow 1 hour (Hobby) or 24 (Pro). Default: "
            "900000. From 1000 to 2000000000.\"},\"envs\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Environment variables. Any keys, each with a value of type "
            "string.\"},\"metadata\":{\"type\":\"object\",\"properties\":{},"
            "\"description\":\"Your own tags, to filter list_sandboxes by. Any keys, each with a "
            "value of type string.\"},\"onTimeout\":{\"type\":\"string\",\"enum\":[\"pause\","
            "\"kill\"],\"description\":\"When its time is up. Default: pause with a label, and "
            "kill without.\"}}},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "list_sandboxes",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_list_sandboxes_params_schema,
        .operations = (const char *const[]){"sandboxes.list", "sandboxes.listV1", NULL},
        .definition =
            "{\"name\":\"list_sandboxes\",\"title\":\"List sandboxes\",\"description\":\"Lists "
            "the team's sandboxes with their labels, states and deadlines, newest first.\","
            "\"inputSchema\":{\"type\":\"object\",\"properties\":{\"state\":{\"type\":\"string\","
            "\"enum\":[\"running\",\"paused\"],\"description\":\"Default: both.\"},"
            "\"metadata\":{\"type\":\"object\",\"properties\":{},\"description\":\"Keep only "
            "sandboxes with all of these tags. Any keys, each with a value of type string.\"},"
            "\"nextToken\":{\"type\":\"string\",\"description\":\"From the previous page.\"}}},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "get_info",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_get_info_params_schema,
        .operations = (const char *const[]){"sandboxes.get", NULL},
        .definition =
            "{\"name\":\"get_info\",\"title\":\"Describe a sandbox\",\"description\":\"Gives a "
            "sandbox's state, deadline (endAt), size and settings, without waking it.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "pause",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_pause_params_schema,
        .operations = (const char *const[]){"sandboxes.pause", NULL},
        .definition =
            "{\"name\":\"pause\",\"title\":\"Pause a sandbox\",\"description\":\"Saves a "
            "sandbox's files, memory and processes and stops it, which stops billing. Any tool "
            "that works inside it wakes it again.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "kill",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_kill_params_schema,
        .operations = (const char *const[]){"sandboxes.kill", NULL},
        .definition =
            "{\"name\":\"kill\",\"title\":\"Kill a sandbox\",\"description\":\"Destroys a sandbox "
            "for good, with its files. To keep them, use pause.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"}},\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "set_timeout",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_set_timeout_params_schema,
        .operations = (const char *const[]){"sandboxes.setTimeout", "sandboxes.refresh", NULL},
        .definition =
            "{\"name\":\"set_timeout\",\"title\":\"Set a sandbox's deadline\","
            "\"description\":\"Moves a sandbox's deadline to timeoutMs from now, sooner or later, "
            "waking it if need be. The plan's limit may cut it short, so read endAt.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"timeoutMs\":{\"type\":\"integer\",\"description\":\"Milliseconds "
            "from now. From 1000 to 2000000000.\"}},\"required\":[\"sandbox\",\"timeoutMs\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "snapshot",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_snapshot_params_schema,
        .operations = (const char *const[]){"sandboxes.createSnapshot", NULL},
        .definition =
            "{\"name\":\"snapshot\",\"title\":\"Snapshot a sandbox\",\"description\":\"Saves a "
            "sandbox's present state, which outlives it. Pass the snapshotID to create_sandbox as "
            "its template.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"name\":{\"type\":\"string\",\"description\":\"A name for it. One "
            "in use gets a new version.\"}},\"required\":[\"sandbox\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":false,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "exec",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_exec_params_schema,
        .operations = (const char *const[]){"process.start", NULL},
        .definition =
            "{\"name\":\"exec\",\"title\":\"Run a command\",\"description\":\"Runs a bash command "
            "line in a sandbox as a job. If it has not ended after waitMs (45000 by default), it "
            "goes on and the result says running: follow it with job_output. So start a server "
            "with waitMs 0. A non-zero exitCode is a result. Long output comes as its head and "
            "tail, and job_output pages the rest.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"cmd\":{\"type\":\"string\",\"description\":\"The command line. "
            "Each runs in a new shell.\"},\"cwd\":{\"type\":\"string\",\"description\":\"A "
            "directory that exists. Default: the home directory.\"},\"envs\":{\"type\":\"object\","
            "\"properties\":{},\"description\":\"Environment variables. Any keys, each with a "
            "value of type string.\"},\"user\":{\"type\":\"string\",\"description\":\"Account to "
            "act as, such as root. Default: user.\"},\"stdin\":{\"type\":\"string\","
            "\"description\":\"Text for its standard input. By default it has none.\"},"
            "\"timeoutMs\":{\"type\":\"integer\",\"description\":\"Milliseconds after which the "
            "job and its children are killed. The sandbox's life is extended to cover them, so "
            "set it for long work. There is no limit by default. From 1 to 2000000000.\"},"
            "\"waitMs\":{\"type\":\"integer\",\"description\":\"Milliseconds to wait for the job "
            "to end before answering; 0 answers at once. The server cuts it to 50000 unless set "
            "otherwise. The job goes on either way. At least 0.\"}},\"required\":[\"sandbox\","
            "\"cmd\"]},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "job_output",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_job_output_params_schema,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"job_output\",\"title\":\"Read a job\",\"description\":\"Gives a job's "
            "state and output, at any later time. To go on from an earlier result, pass its "
            "stdoutNext and stderrNext as the offsets; for the end of a log, pass none. With no "
            "job, it lists the sandbox's jobs. It does not wait unless given waitMs.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"job\":{\"type\":\"string\",\"description\":\"From exec.\"},"
            "\"stdoutOffset\":{\"type\":\"integer\",\"description\":\"First byte to give. "
            "Default: 0. At least 0.\"},\"stderrOffset\":{\"type\":\"integer\","
            "\"description\":\"First byte to give. Default: 0. At least 0.\"},"
            "\"waitMs\":{\"type\":\"integer\",\"description\":\"Milliseconds to wait for the job "
            "to end before answering; 0 answers at once. The server cuts it to 50000 unless set "
            "otherwise. The job goes on either way. At least 0.\"},\"user\":{\"type\":\"string\","
            "\"description\":\"For a list: whose jobs, if not user.\"}},"
            "\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "job_kill",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_job_kill_params_schema,
        .operations = (const char *const[]){"process.sendSignal", NULL},
        .definition =
            "{\"name\":\"job_kill\",\"title\":\"Kill a job\",\"description\":\"Kills a job and "
            "every process that came from it, and gives its output.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"job\":{\"type\":\"string\",\"description\":\"From exec.\"}},"
            "\"required\":[\"sandbox\",\"job\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "read_file",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_read_file_params_schema,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"read_file\",\"title\":\"Read a file\",\"description\":\"Reads a file in "
            "a sandbox, as text or else as base64. If there is more, the result has nextOffset. A "
            "PNG, JPEG, GIF or WebP of up to 700 KB comes as an image.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"path\":{\"type\":\"string\",\"description\":\"A path in the "
            "sandbox. A relative one starts at the home directory, /home/user.\"},"
            "\"offset\":{\"type\":\"integer\",\"description\":\"First byte to read. Default: 0. "
            "At least 0.\"},\"limit\":{\"type\":\"integer\",\"description\":\"Most bytes to read. "
            "Default: 32000. At least 1.\"}},\"required\":[\"sandbox\",\"path\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "write_file",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_write_file_params_schema,
        .operations = (const char *const[]){"files.upload", NULL},
        .definition =
            "{\"name\":\"write_file\",\"title\":\"Write a file\",\"description\":\"Creates or "
            "replaces a file in a sandbox, and any missing directories above it.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"path\":{\"type\":\"string\",\"description\":\"A path in the "
            "sandbox. A relative one starts at the home directory, /home/user.\"},"
            "\"content\":{\"type\":\"string\",\"description\":\"All that the file is to hold.\"},"
            "\"encoding\":{\"type\":\"string\",\"enum\":[\"utf8\",\"base64\"],"
            "\"description\":\"How the bytes beside this are written. Default: \\\"utf8\\\", "
            "which is plain text.\"}},\"required\":[\"sandbox\",\"path\",\"content\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "edit_file",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_edit_file_params_schema,
        .operations = (const char *const[]){"files.upload", NULL},
        .definition =
            "{\"name\":\"edit_file\",\"title\":\"Edit a file\",\"description\":\"Replaces exact "
            "text in a file in a sandbox. If old is not there, or is there several times without "
            "all, nothing changes.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"path\":{\"type\":\"string\",\"description\":\"A path in the "
            "sandbox. A relative one starts at the home directory, /home/user.\"},"
            "\"old\":{\"type\":\"string\",\"description\":\"The text to find, spaces and all.\"},"
            "\"new\":{\"type\":\"string\",\"description\":\"The text to put in its place. It may "
            "be empty.\"},\"all\":{\"type\":\"boolean\",\"description\":\"Replace every "
            "occurrence. Default: false.\"}},\"required\":[\"sandbox\",\"path\",\"old\",\"new\"]},"
            "\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "list_files",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_list_files_params_schema,
        .operations = (const char *const[]){"filesystem.listDir", NULL},
        .definition =
            "{\"name\":\"list_files\",\"title\":\"List a directory\",\"description\":\"Lists a "
            "directory in a sandbox, with each entry's type and size, up to 500 entries.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"path\":{\"type\":\"string\",\"description\":\"Default: the home "
            "directory, where relative paths start.\"},\"depth\":{\"type\":\"integer\","
            "\"description\":\"Levels to go down. Default: 1. From 1 to 100.\"}},"
            "\"required\":[\"sandbox\"]},\"annotations\":{\"readOnlyHint\":true,"
            "\"destructiveHint\":false,\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "upload",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_upload_params_schema,
        .operations = (const char *const[]){"files.upload", NULL},
        .definition =
            "{\"name\":\"upload\",\"title\":\"Copy into a sandbox\",\"description\":\"Makes path "
            "in a sandbox a copy of a local file or directory, with modes and links. Unless "
            "ignore is given, it leaves out what the directory's own .gitignore names, or else "
            "its .dockerignore.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"path\":{\"type\":\"string\",\"description\":\"A path in the "
            "sandbox. A relative one starts at the home directory, /home/user.\"},"
            "\"localPath\":{\"type\":\"string\",\"description\":\"A path on the user's machine, "
            "under one of the server's roots. A relative one starts at the first.\"},"
            "\"ignore\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Patterns to leave out, as in .dockerignore: from the top of the "
            "tree, so **/node_modules for any depth.\"}},\"required\":[\"sandbox\",\"path\","
            "\"localPath\"]},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "download",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_download_params_schema,
        .operations = (const char *const[]){"files.download", NULL},
        .definition =
            "{\"name\":\"download\",\"title\":\"Copy out of a sandbox\",\"description\":\"Makes "
            "localPath a copy of a file or directory in a sandbox, with modes and links. "
            "Replacing a local file or creating a hidden one may need the user's approval.\","
            "\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"path\":{\"type\":\"string\",\"description\":\"A path in the "
            "sandbox. A relative one starts at the home directory, /home/user.\"},"
            "\"localPath\":{\"type\":\"string\",\"description\":\"A path on the user's machine, "
            "under one of the server's roots. A relative one starts at the first.\"},"
            "\"ignore\":{\"type\":\"array\",\"items\":{\"type\":\"string\"},"
            "\"description\":\"Patterns to leave out, as in .dockerignore: from the top of the "
            "tree, so **/node_modules for any depth.\"}},\"required\":[\"sandbox\",\"path\","
            "\"localPath\"]},\"annotations\":{\"readOnlyHint\":false,\"destructiveHint\":true,"
            "\"idempotentHint\":false,\"openWorldHint\":false}}",
    },
    {
        .name = "run_code",
        .risk = E2B__RISK_WRITE,
        .arguments = &e2b__tool_run_code_params_schema,
        .operations = (const char *const[]){"interpreter.execute", NULL},
        .definition =
            "{\"name\":\"run_code\",\"title\":\"Run code\",\"description\":\"Runs code as in a "
            "notebook cell: variables last between calls, the last expression is the value, and "
            "charts come back as images. It needs a sandbox from the template "
            "code-interpreter-v1. After 50 seconds the code is interrupted; for longer work, "
            "write a script and run it with exec.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"code\":{\"type\":\"string\",\"description\":\"The cell's "
            "source.\"},\"language\":{\"type\":\"string\",\"description\":\"One of python, "
            "javascript, typescript, r, java and bash. Default: \\\"python\\\".\"}},"
            "\"required\":[\"sandbox\",\"code\"]},\"annotations\":{\"readOnlyHint\":false,"
            "\"destructiveHint\":true,\"idempotentHint\":false,\"openWorldHint\":true}}",
    },
    {
        .name = "host",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_host_params_schema,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"host\",\"title\":\"Get a port's URL\",\"description\":\"Gives the public "
            "URL of a port in a sandbox, and whether anything listens there yet. Anyone with the "
            "URL can reach it while the sandbox runs.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"sandbox\":{\"type\":\"string\",\"description\":\"The sandbox's "
            "label or id.\"},\"port\":{\"type\":\"integer\",\"description\":\"A TCP port. From 1 "
            "to 65535.\"}},\"required\":[\"sandbox\",\"port\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "api_search",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_api_search_params_schema,
        .operations = (const char *const[]){NULL},
        .definition =
            "{\"name\":\"api_search\",\"title\":\"Search E2B's API\",\"description\":\"Finds "
            "operations of E2B's whole API that the other tools lack (templates, volumes, secrets,"
            " webhooks, forks, network rules, events), with their arguments. Run one with "
            "api_call.\",\"inputSchema\":{\"type\":\"object\","
            "\"properties\":{\"query\":{\"type\":\"string\",\"description\":\"Words, as in: list "
            "volumes. At most 500 characters.\"}},\"required\":[\"query\"]},"
            "\"annotations\":{\"readOnlyHint\":true,\"destructiveHint\":false,"
            "\"idempotentHint\":true,\"openWorldHint\":false}}",
    },
    {
        .name = "api_call",
        .risk = E2B__RISK_READ,
        .arguments = &e2b__tool_api_call_params_schema,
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
    {.name = NULL},
};

const e2b__tool_alias e2b__tool_aliases[] = {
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

const char *const e2b__also_listed[] = {"sandboxes.getLogs", "sandboxes.getMetrics",
                                        "templates.list", "templates.listDefault", NULL};
