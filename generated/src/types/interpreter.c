/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#include <e2b/types/interpreter.h>

#include "../tables.h"

const e2b__schema e2b__interpreter_context_list_schema = {
    .kind = E2B__KIND_LIST,
    .item = &e2b__interpreter_context_schema,
    .size = sizeof(e2b_interpreter_context_list),
};

static const e2b__field e2b__interpreter_context_request_params_fields[] = {
    {.name = "language", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_context_request_params, language)},
    {.name = "cwd", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_context_request_params, cwd)},
};

const e2b__schema e2b__interpreter_context_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_context_request_params),
    .fields = e2b__interpreter_context_request_params_fields,
    .count = 2,
};

static const e2b__field e2b__interpreter_context_fields[] = {
    {.name = "id", .schema = &e2b__string_schema, .offset = offsetof(e2b_interpreter_context, id),
     .has_offset = offsetof(e2b_interpreter_context, has_id)},
    {.name = "language", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_context, language),
     .has_offset = offsetof(e2b_interpreter_context, has_language)},
    {.name = "cwd", .schema = &e2b__string_schema, .offset = offsetof(e2b_interpreter_context, cwd),
     .has_offset = offsetof(e2b_interpreter_context, has_cwd)},
};

const e2b__schema e2b__interpreter_context_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_context),
    .fields = e2b__interpreter_context_fields,
    .count = 3,
};

const e2b__schema e2b__interpreter_end_of_execution_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_end_of_execution),
};

static const e2b__field e2b__interpreter_event_fields[] = {
    {.name = "number_of_executions", .schema = &e2b__interpreter_execution_count_schema,
     .offset = offsetof(e2b_interpreter_event, number_of_executions),
     .has_offset = offsetof(e2b_interpreter_event, has_number_of_executions), .oneof = 1},
    {.name = "stdout", .schema = &e2b__interpreter_output_schema,
     .offset = offsetof(e2b_interpreter_event, stdout_),
     .has_offset = offsetof(e2b_interpreter_event, has_stdout), .oneof = 1},
    {.name = "stderr", .schema = &e2b__interpreter_output_schema,
     .offset = offsetof(e2b_interpreter_event, stderr_),
     .has_offset = offsetof(e2b_interpreter_event, has_stderr), .oneof = 1},
    {.name = "result", .schema = &e2b__interpreter_result_schema,
     .offset = offsetof(e2b_interpreter_event, result),
     .has_offset = offsetof(e2b_interpreter_event, has_result), .oneof = 1},
    {.name = "error", .schema = &e2b__interpreter_execution_error_schema,
     .offset = offsetof(e2b_interpreter_event, error),
     .has_offset = offsetof(e2b_interpreter_event, has_error), .oneof = 1},
    {.name = "keepalive", .schema = &e2b__interpreter_keep_alive_schema,
     .offset = offsetof(e2b_interpreter_event, keepalive),
     .has_offset = offsetof(e2b_interpreter_event, has_keepalive), .oneof = 1},
    {.name = "end_of_execution", .schema = &e2b__interpreter_end_of_execution_schema,
     .offset = offsetof(e2b_interpreter_event, end_of_execution),
     .has_offset = offsetof(e2b_interpreter_event, has_end_of_execution), .oneof = 1},
};

const e2b__schema e2b__interpreter_event_schema = {
    .kind = E2B__KIND_UNION,
    .is_result = true,
    .discriminator = "type",
    .size = sizeof(e2b_interpreter_event),
    .fields = e2b__interpreter_event_fields,
    .count = 7,
};

static const e2b__field e2b__interpreter_execute_request_params_fields[] = {
    {.name = "code", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execute_request_params, code),
     .flags = E2B__FIELD_REQUIRED},
    {.name = "context_id", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execute_request_params, context_id)},
    {.name = "language", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execute_request_params, language)},
    {.name = "env_vars", .schema = &e2b__string_map_schema,
     .offset = offsetof(e2b_interpreter_execute_request_params, env_vars)},
};

const e2b__schema e2b__interpreter_execute_request_params_schema = {
    .kind = E2B__KIND_OBJECT,
    .size = sizeof(e2b_interpreter_execute_request_params),
    .fields = e2b__interpreter_execute_request_params_fields,
    .count = 4,
};

static const e2b__field e2b__interpreter_execution_count_fields[] = {
    {.name = "execution_count", .schema = &e2b__int64_schema,
     .offset = offsetof(e2b_interpreter_execution_count, execution_count),
     .has_offset = offsetof(e2b_interpreter_execution_count, has_execution_count)},
};

const e2b__schema e2b__interpreter_execution_count_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_execution_count),
    .fields = e2b__interpreter_execution_count_fields,
    .count = 1,
};

static const e2b__field e2b__interpreter_execution_error_fields[] = {
    {.name = "name", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execution_error, name),
     .has_offset = offsetof(e2b_interpreter_execution_error, has_name)},
    {.name = "value", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execution_error, value),
     .has_offset = offsetof(e2b_interpreter_execution_error, has_value)},
    {.name = "traceback", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_execution_error, traceback),
     .has_offset = offsetof(e2b_interpreter_execution_error, has_traceback)},
};

const e2b__schema e2b__interpreter_execution_error_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_execution_error),
    .fields = e2b__interpreter_execution_error_fields,
    .count = 3,
};

const e2b__schema e2b__interpreter_keep_alive_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_keep_alive),
};

static const e2b__field e2b__interpreter_output_fields[] = {
    {.name = "text", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_output, text),
     .has_offset = offsetof(e2b_interpreter_output, has_text)},
    {.name = "timestamp", .schema = &e2b__json_schema,
     .offset = offsetof(e2b_interpreter_output, timestamp),
     .has_offset = offsetof(e2b_interpreter_output, has_timestamp)},
};

const e2b__schema e2b__interpreter_output_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_output),
    .fields = e2b__interpreter_output_fields,
    .count = 2,
};

static const e2b__field e2b__interpreter_result_fields[] = {
    {.name = "is_main_result", .schema = &e2b__bool_schema,
     .offset = offsetof(e2b_interpreter_result, is_main_result),
     .has_offset = offsetof(e2b_interpreter_result, has_is_main_result)},
    {.name = "text", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_result, text),
     .has_offset = offsetof(e2b_interpreter_result, has_text)},
    {.name = "html", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_result, html),
     .has_offset = offsetof(e2b_interpreter_result, has_html)},
    {.name = "markdown", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_result, markdown),
     .has_offset = offsetof(e2b_interpreter_result, has_markdown)},
    {.name = "svg", .schema = &e2b__string_schema, .offset = offsetof(e2b_interpreter_result, svg),
     .has_offset = offsetof(e2b_interpreter_result, has_svg)},
    {.name = "latex", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_result, latex),
     .has_offset = offsetof(e2b_interpreter_result, has_latex)},
    {.name = "javascript", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_result, javascript),
     .has_offset = offsetof(e2b_interpreter_result, has_javascript)},
    {.name = "png", .schema = &e2b__string_schema, .offset = offsetof(e2b_interpreter_result, png),
     .has_offset = offsetof(e2b_interpreter_result, has_png)},
    {.name = "jpeg", .schema = &e2b__string_schema,
     .offset = offsetof(e2b_interpreter_result, jpeg),
     .has_offset = offsetof(e2b_interpreter_result, has_jpeg)},
    {.name = "pdf", .schema = &e2b__string_schema, .offset = offsetof(e2b_interpreter_result, pdf),
     .has_offset = offsetof(e2b_interpreter_result, has_pdf)},
    {.name = "json", .schema = &e2b__json_schema, .offset = offsetof(e2b_interpreter_result, json),
     .has_offset = offsetof(e2b_interpreter_result, has_json)},
    {.name = "data", .schema = &e2b__json_schema, .offset = offsetof(e2b_interpreter_result, data),
     .has_offset = offsetof(e2b_interpreter_result, has_data)},
    {.name = "chart", .schema = &e2b__json_schema,
     .offset = offsetof(e2b_interpreter_result, chart),
     .has_offset = offsetof(e2b_interpreter_result, has_chart)},
    {.name = "extra", .schema = &e2b__json_schema,
     .offset = offsetof(e2b_interpreter_result, extra),
     .has_offset = offsetof(e2b_interpreter_result, has_extra)},
};

const e2b__schema e2b__interpreter_result_schema = {
    .kind = E2B__KIND_OBJECT,
    .is_result = true,
    .size = sizeof(e2b_interpreter_result),
    .fields = e2b__interpreter_result_fields,
    .count = 14,
};

e2b_status e2b_interpreter_context_from_json(const char *json, size_t size,
                                             e2b_interpreter_context **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_context_schema, json, size, value, error);
}

e2b_status e2b_interpreter_context_to_json(const e2b_interpreter_context *value, char **json,
                                           e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_context_schema, value, json, error);
}

e2b_status e2b_interpreter_context_request_params_from_json(const char *json, size_t size,
    e2b_interpreter_context_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_context_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_interpreter_context_request_params_to_json(
    const e2b_interpreter_context_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_context_request_params_schema, value, json, error);
}

e2b_status e2b_interpreter_end_of_execution_from_json(const char *json, size_t size,
    e2b_interpreter_end_of_execution **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_end_of_execution_schema, json, size, value,
                                error);
}

e2b_status e2b_interpreter_end_of_execution_to_json(const e2b_interpreter_end_of_execution *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_end_of_execution_schema, value, json, error);
}

e2b_status e2b_interpreter_event_from_json(const char *json, size_t size,
                                           e2b_interpreter_event **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_event_schema, json, size, value, error);
}

e2b_status e2b_interpreter_event_to_json(const e2b_interpreter_event *value, char **json,
                                         e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_event_schema, value, json, error);
}

e2b_status e2b_interpreter_execute_request_params_from_json(const char *json, size_t size,
    e2b_interpreter_execute_request_params **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_execute_request_params_schema, json, size, value,
                                error);
}

e2b_status e2b_interpreter_execute_request_params_to_json(
    const e2b_interpreter_execute_request_params *value, char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_execute_request_params_schema, value, json, error);
}

e2b_status e2b_interpreter_execution_count_from_json(const char *json, size_t size,
    e2b_interpreter_execution_count **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_execution_count_schema, json, size, value, error);
}

e2b_status e2b_interpreter_execution_count_to_json(const e2b_interpreter_execution_count *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_execution_count_schema, value, json, error);
}

e2b_status e2b_interpreter_execution_error_from_json(const char *json, size_t size,
    e2b_interpreter_execution_error **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_execution_error_schema, json, size, value, error);
}

e2b_status e2b_interpreter_execution_error_to_json(const e2b_interpreter_execution_error *value,
    char **json, e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_execution_error_schema, value, json, error);
}

e2b_status e2b_interpreter_keep_alive_from_json(const char *json, size_t size,
                                                e2b_interpreter_keep_alive **value,
                                                e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_keep_alive_schema, json, size, value, error);
}

e2b_status e2b_interpreter_keep_alive_to_json(const e2b_interpreter_keep_alive *value, char **json,
                                              e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_keep_alive_schema, value, json, error);
}

e2b_status e2b_interpreter_output_from_json(const char *json, size_t size,
                                            e2b_interpreter_output **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_output_schema, json, size, value, error);
}

e2b_status e2b_interpreter_output_to_json(const e2b_interpreter_output *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_output_schema, value, json, error);
}

e2b_status e2b_interpreter_result_from_json(const char *json, size_t size,
                                            e2b_interpreter_result **value, e2b_error *error) {
    return e2b__model_from_json(&e2b__interpreter_result_schema, json, size, value, error);
}

e2b_status e2b_interpreter_result_to_json(const e2b_interpreter_result *value, char **json,
                                          e2b_error *error) {
    return e2b__model_to_json(&e2b__interpreter_result_schema, value, json, error);
}
