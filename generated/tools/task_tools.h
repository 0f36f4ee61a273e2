/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* The arguments of each task tool. */
#ifndef E2B_GENERATED_TASK_TOOLS_H
#define E2B_GENERATED_TASK_TOOLS_H

#include <e2b/values.h>

typedef int32_t e2b_tool_create_sandbox_on_timeout;
enum {
    E2B_TOOL_CREATE_SANDBOX_ON_TIMEOUT_UNSPECIFIED = 0,
    E2B_TOOL_CREATE_SANDBOX_ON_TIMEOUT_PAUSE = 1,
    E2B_TOOL_CREATE_SANDBOX_ON_TIMEOUT_KILL = 2
};

typedef int32_t e2b_tool_list_sandboxes_state;
enum {
    E2B_TOOL_LIST_SANDBOXES_STATE_UNSPECIFIED = 0,
    E2B_TOOL_LIST_SANDBOXES_STATE_RUNNING = 1,
    E2B_TOOL_LIST_SANDBOXES_STATE_PAUSED = 2
};

typedef struct e2b_tool_api_call_params {
    /* Required. Its name, such as volumes_list. */
    const char *operation;
    /* What its inputSchema asks for. */
    e2b_json arguments;
} e2b_tool_api_call_params;

typedef struct e2b_tool_api_search_params {
    /* Required. Words, as in: list volumes. At most 500 characters. */
    const char *query;
} e2b_tool_api_search_params;

typedef struct e2b_tool_create_sandbox_params {
    /* A short name of your choice. At most 64 characters, matching ^[A-Za-z0-9][A-Za-z0-9_.-]*$. */
    const char *label;
    /* A template or snapshot to start from. Default: "base". */
    const char *template_;
    /* Milliseconds that it runs from now, and again after each wake. Plans allow 1 hour (Hobby)
     * or 24 (Pro). Default: 900000. From 1000 to 2000000000. */
    e2b_optional_int64 timeout_ms;
    /* Environment variables. */
    e2b_string_map envs;
    /* Your own tags, to filter list_sandboxes by. */
    e2b_string_map metadata;
    /* When its time is up. Default: pause with a label, and kill without. */
    e2b_tool_create_sandbox_on_timeout on_timeout;
} e2b_tool_create_sandbox_params;

typedef struct e2b_tool_download_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. A path in the sandbox. A relative one starts at the home directory, /home/user. */
    const char *path;
    /* Required. A path on the user's machine, under one of the server's roots. A relative one
     * starts at the first. */
    const char *local_path;
    /* Patterns to leave out, as in .dockerignore: from the top of the tree, so ** /node_modules
     * for any depth. */
    e2b_string_list ignore;
} e2b_tool_download_params;

typedef struct e2b_tool_edit_file_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. A path in the sandbox. A relative one starts at the home directory, /home/user. */
    const char *path;
    /* Required. The text to find, spaces and all. */
    const char *old;
    /* Required. The text to put in its place. It may be empty. */
    const char *new_;
    /* Replace every occurrence. Default: false. */
    e2b_optional_bool all;
} e2b_tool_edit_file_params;

typedef struct e2b_tool_exec_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. The command line. Each runs in a new shell. */
    const char *cmd;
    /* A directory that exists. Default: the home directory. */
    const char *cwd;
    /* Environment variables. */
    e2b_string_map envs;
    /* Account to act as, such as root. Default: user. */
    const char *user;
    /* Text for its standard input. By default it has none. */
    const char *stdin_;
    /* Milliseconds after which the job and its children are killed. The sandbox's life is
     * extended to cover them, so set it for long work. There is no limit by default. From 1 to
     * 2000000000. */
    e2b_optional_int64 timeout_ms;
    /* Milliseconds to wait for the job to end before answering; 0 answers at once. The server
     * cuts it to 50000 unless set otherwise. The job goes on either way. At least 0. */
    e2b_optional_int64 wait_ms;
} e2b_tool_exec_params;

typedef struct e2b_tool_get_info_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
} e2b_tool_get_info_params;

typedef struct e2b_tool_host_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. A TCP port. From 1 to 65535. */
    e2b_optional_int32 port;
} e2b_tool_host_params;

typedef struct e2b_tool_job_kill_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. From exec. */
    const char *job;
} e2b_tool_job_kill_params;

typedef struct e2b_tool_job_output_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* From exec. */
    const char *job;
    /* First byte to give. Default: 0. At least 0. */
    e2b_optional_int64 stdout_offset;
    /* First byte to give. Default: 0. At least 0. */
    e2b_optional_int64 stderr_offset;
    /* Milliseconds to wait for the job to end before answering; 0 answers at once. The server
     * cuts it to 50000 unless set otherwise. The job goes on either way. At least 0. */
    e2b_optional_int64 wait_ms;
    /* For a list: whose jobs, if not user. */
    const char *user;
} e2b_tool_job_output_params;

typedef struct e2b_tool_kill_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
} e2b_tool_kill_params;

typedef struct e2b_tool_list_files_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Default: the home directory, where relative paths start. */
    const char *path;
    /* Levels to go down. Default: 1. From 1 to 100. */
    e2b_optional_int64 depth;
} e2b_tool_list_files_params;

typedef struct e2b_tool_list_sandboxes_params {
    /* Default: both. */
    e2b_tool_list_sandboxes_state state;
    /* Keep only sandboxes with all of these tags. */
    e2b_string_map metadata;
    /* From the previous page. */
    const char *next_token;
} e2b_tool_list_sandboxes_params;

typedef struct e2b_tool_pause_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
} e2b_tool_pause_params;

typedef struct e2b_tool_read_file_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. A path in the sandbox. A relative one starts at the home directory, /home/user. */
    const char *path;
    /* First byte to read. Default: 0. At least 0. */
    e2b_optional_int64 offset;
    /* Most bytes to read. Default: 32000. At least 1. */
    e2b_optional_int64 limit;
} e2b_tool_read_file_params;

typedef struct e2b_tool_run_code_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. The cell's source. */
    const char *code;
    /* One of python, javascript, typescript, r, java and bash. Default: "python". */
    const char *language;
} e2b_tool_run_code_params;

typedef struct e2b_tool_set_timeout_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. Milliseconds from now. From 1000 to 2000000000. */
    e2b_optional_int64 timeout_ms;
} e2b_tool_set_timeout_params;

typedef struct e2b_tool_snapshot_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* A name for it. One in use gets a new version. */
    const char *name;
} e2b_tool_snapshot_params;

typedef struct e2b_tool_upload_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. A path in the sandbox. A relative one starts at the home directory, /home/user. */
    const char *path;
    /* Required. A path on the user's machine, under one of the server's roots. A relative one
     * starts at the first. */
    const char *local_path;
    /* Patterns to leave out, as in .dockerignore: from the top of the tree, so ** /node_modules
     * for any depth. */
    e2b_string_list ignore;
} e2b_tool_upload_params;

typedef struct e2b_tool_write_file_params {
    /* Required. The sandbox's label or id. */
    const char *sandbox;
    /* Required. A path in the sandbox. A relative one starts at the home directory, /home/user. */
    const char *path;
    /* Required. All that the file is to hold. */
    e2b_bytes content;
} e2b_tool_write_file_params;

#endif
