/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_INTERPRETER_H
#define E2B_TYPES_INTERPRETER_H

#include <e2b/types/common.h>

E2B_BEGIN_DECLS

typedef struct e2b_interpreter_context e2b_interpreter_context;
typedef struct e2b_interpreter_context_list e2b_interpreter_context_list;
typedef struct e2b_interpreter_context_request_params e2b_interpreter_context_request_params;
typedef struct e2b_interpreter_end_of_execution e2b_interpreter_end_of_execution;
typedef struct e2b_interpreter_event e2b_interpreter_event;
typedef struct e2b_interpreter_execute_request_params e2b_interpreter_execute_request_params;
typedef struct e2b_interpreter_execution_count e2b_interpreter_execution_count;
typedef struct e2b_interpreter_execution_error e2b_interpreter_execution_error;
typedef struct e2b_interpreter_keep_alive e2b_interpreter_keep_alive;
typedef struct e2b_interpreter_output e2b_interpreter_output;
typedef struct e2b_interpreter_result e2b_interpreter_result;

/* A kernel, which keeps variables and imports from one run to the next. */
struct e2b_interpreter_context {
    const char *id;
    const char *language;
    /* Directory that it started in. */
    const char *cwd;
    bool has_id;
    bool has_language;
    bool has_cwd;
};

struct e2b_interpreter_context_list {
    const e2b_interpreter_context *items;
    size_t count;
};

/* Settings for a new context. */
struct e2b_interpreter_context_request_params {
    /* One of python, javascript, typescript, r, java and bash. Default: "python". */
    const char *language;
    /* Directory that its code runs in. Default: "/home/user". */
    const char *cwd;
};

/* The last event of a run. */
struct e2b_interpreter_end_of_execution {
    char unused_;
};

/* The cell's number, normally the first event. */
struct e2b_interpreter_execution_count {
    /* Runs in this context so far, this one included. */
    int64_t execution_count;
    bool has_execution_count;
};

/* Something that the code printed. */
struct e2b_interpreter_output {
    /* A piece of output that need not be a whole line. */
    const char *text;
    /* When it was printed: ISO 8601 text, or Unix nanoseconds. */
    e2b_json timestamp;
    bool has_text;
    bool has_timestamp;
};

/* A value or a display, in each format that the kernel has for it. */
struct e2b_interpreter_result {
    /* True for the cell's own value, false for something displayed on the way. */
    bool is_main_result;
    /* As plain text without its enclosing quotes. */
    const char *text;
    const char *html;
    const char *markdown;
    const char *svg;
    const char *latex;
    const char *javascript;
    /* A PNG image in base64. */
    const char *png;
    /* A JPEG image in base64. */
    const char *jpeg;
    /* A PDF document in base64. */
    const char *pdf;
    /* As a JSON value. */
    e2b_json json;
    /* The contents of a data frame. */
    e2b_json data;
    /* The type, title, axes and elements of a plot. */
    e2b_json chart;
    /* Any other formats by MIME type. */
    e2b_json extra;
    bool has_is_main_result;
    bool has_text;
    bool has_html;
    bool has_markdown;
    bool has_svg;
    bool has_latex;
    bool has_javascript;
    bool has_png;
    bool has_jpeg;
    bool has_pdf;
    bool has_json;
    bool has_data;
    bool has_chart;
    bool has_extra;
};

/* An exception in the code, or a run that the server had to abandon. */
struct e2b_interpreter_execution_error {
    /* The exception's class. The server's own are ContextRestarting, ExecutionAborted,
     * WebSocketError and UnexpectedEndOfExecution. */
    const char *name;
    /* The exception's message. */
    const char *value;
    /* The whole stack trace as one string. */
    const char *traceback;
    bool has_name;
    bool has_value;
    bool has_traceback;
};

/* Sent after every five seconds of silence. */
struct e2b_interpreter_keep_alive {
    char unused_;
};

/* One line of a run's reply. Readers should skip types that they do not know. */
struct e2b_interpreter_event {
    /* The variant's name, known or not. */
    const char *type;
    /* The cell's number, normally the first event. */
    e2b_interpreter_execution_count number_of_executions;
    /* Something that the code printed. */
    e2b_interpreter_output stdout_;
    /* Something that the code printed. */
    e2b_interpreter_output stderr_;
    /* A value or a display, in each format that the kernel has for it. */
    e2b_interpreter_result result;
    /* An exception in the code, or a run that the server had to abandon. */
    e2b_interpreter_execution_error error;
    /* Sent after every five seconds of silence. */
    e2b_interpreter_keep_alive keepalive;
    /* The last event of a run. */
    e2b_interpreter_end_of_execution end_of_execution;
    bool has_number_of_executions;
    bool has_stdout;
    bool has_stderr;
    bool has_result;
    bool has_error;
    bool has_keepalive;
    bool has_end_of_execution;
};

/* Code to run, and where to run it. */
struct e2b_interpreter_execute_request_params {
    /* Required. Source to run as one notebook cell. Its last expression is the main result. */
    const char *code;
    /* Context to run in. Give this or language, never both. */
    const char *context_id;
    /* Run in the default context of this language: python, javascript, typescript, r, java or
     * bash. With neither this nor context_id, the code is Python. */
    const char *language;
    /* Environment variables that hold for this run only. */
    e2b_string_map env_vars;
};

/* Each struct to and from E2B's JSON. Release `*value` and `*json` with e2b_free. */
E2B_API e2b_status e2b_interpreter_context_from_json(const char *json, size_t size,
    e2b_interpreter_context **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_context_to_json(const e2b_interpreter_context *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_context_request_params_from_json(const char *json, size_t size,
    e2b_interpreter_context_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_context_request_params_to_json(
    const e2b_interpreter_context_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_end_of_execution_from_json(const char *json, size_t size,
    e2b_interpreter_end_of_execution **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_end_of_execution_to_json(
    const e2b_interpreter_end_of_execution *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_event_from_json(const char *json, size_t size,
    e2b_interpreter_event **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_event_to_json(const e2b_interpreter_event *value, char **json,
                                                 e2b_error *error);
E2B_API e2b_status e2b_interpreter_execute_request_params_from_json(const char *json, size_t size,
    e2b_interpreter_execute_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_execute_request_params_to_json(
    const e2b_interpreter_execute_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_execution_count_from_json(const char *json, size_t size,
    e2b_interpreter_execution_count **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_execution_count_to_json(
    const e2b_interpreter_execution_count *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_execution_error_from_json(const char *json, size_t size,
    e2b_interpreter_execution_error **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_execution_error_to_json(
    const e2b_interpreter_execution_error *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_keep_alive_from_json(const char *json, size_t size,
    e2b_interpreter_keep_alive **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_keep_alive_to_json(const e2b_interpreter_keep_alive *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_interpreter_output_from_json(const char *json, size_t size,
    e2b_interpreter_output **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_output_to_json(const e2b_interpreter_output *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_interpreter_result_from_json(const char *json, size_t size,
    e2b_interpreter_result **value, e2b_error *error);
E2B_API e2b_status e2b_interpreter_result_to_json(const e2b_interpreter_result *value, char **json,
    e2b_error *error);

E2B_END_DECLS

#endif
