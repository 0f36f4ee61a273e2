/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* Each task tool's arguments and result, the handler that the server must define for it, and the
 * function by which that gives its result. */
#ifndef E2B_GENERATED_TASK_TOOLS_H
#define E2B_GENERATED_TASK_TOOLS_H

#include "mcp/tools/task_tool.h"

#include <e2b/bindings.h>

typedef int32_t mcp_changed_file_status;
enum {
    MCP_CHANGED_FILE_STATUS_UNSPECIFIED = 0,
    MCP_CHANGED_FILE_STATUS_ADDED = 1,
    MCP_CHANGED_FILE_STATUS_CHANGED = 2,
    MCP_CHANGED_FILE_STATUS_DELETED = 3
};

typedef int32_t mcp_create_sandbox_on_timeout;
enum {
    MCP_CREATE_SANDBOX_ON_TIMEOUT_UNSPECIFIED = 0,
    MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE = 1,
    MCP_CREATE_SANDBOX_ON_TIMEOUT_KILL = 2
};

typedef int32_t mcp_desktop_action_action;
enum {
    MCP_DESKTOP_ACTION_ACTION_UNSPECIFIED = 0,
    MCP_DESKTOP_ACTION_ACTION_CLICK = 1,
    MCP_DESKTOP_ACTION_ACTION_DOUBLE_CLICK = 2,
    MCP_DESKTOP_ACTION_ACTION_RIGHT_CLICK = 3,
    MCP_DESKTOP_ACTION_ACTION_MIDDLE_CLICK = 4,
    MCP_DESKTOP_ACTION_ACTION_MOVE = 5,
    MCP_DESKTOP_ACTION_ACTION_MOUSE_DOWN = 6,
    MCP_DESKTOP_ACTION_ACTION_MOUSE_UP = 7,
    MCP_DESKTOP_ACTION_ACTION_DRAG = 8,
    MCP_DESKTOP_ACTION_ACTION_SCROLL = 9,
    MCP_DESKTOP_ACTION_ACTION_TYPE = 10,
    MCP_DESKTOP_ACTION_ACTION_PRESS = 11,
    MCP_DESKTOP_ACTION_ACTION_OPEN = 12,
    MCP_DESKTOP_ACTION_ACTION_LAUNCH = 13,
    MCP_DESKTOP_ACTION_ACTION_WAIT = 14
};

typedef int32_t mcp_desktop_action_direction;
enum {
    MCP_DESKTOP_ACTION_DIRECTION_UNSPECIFIED = 0,
    MCP_DESKTOP_ACTION_DIRECTION_DOWN = 1,
    MCP_DESKTOP_ACTION_DIRECTION_UP = 2,
    MCP_DESKTOP_ACTION_DIRECTION_LEFT = 3,
    MCP_DESKTOP_ACTION_DIRECTION_RIGHT = 4
};

typedef int32_t mcp_file_url_direction;
enum {
    MCP_FILE_URL_DIRECTION_UNSPECIFIED = 0,
    MCP_FILE_URL_DIRECTION_UPLOAD = 1,
    MCP_FILE_URL_DIRECTION_DOWNLOAD = 2
};

typedef int32_t mcp_job_state_stopped;
enum {
    MCP_JOB_STATE_STOPPED_UNSPECIFIED = 0,
    MCP_JOB_STATE_STOPPED_KILLED = 1,
    MCP_JOB_STATE_STOPPED_TIMED_OUT = 2,
    MCP_JOB_STATE_STOPPED_LOST = 3
};

typedef int32_t mcp_list_sandboxes_state;
enum {
    MCP_LIST_SANDBOXES_STATE_UNSPECIFIED = 0,
    MCP_LIST_SANDBOXES_STATE_RUNNING = 1,
    MCP_LIST_SANDBOXES_STATE_PAUSED = 2
};

typedef int32_t mcp_listed_file_type;
enum {
    MCP_LISTED_FILE_TYPE_UNSPECIFIED = 0,
    MCP_LISTED_FILE_TYPE_FILE = 1,
    MCP_LISTED_FILE_TYPE_DIRECTORY = 2,
    MCP_LISTED_FILE_TYPE_OTHER = 3
};

typedef struct mcp_api_call_arguments mcp_api_call_arguments;
typedef struct mcp_api_search_arguments mcp_api_search_arguments;
typedef struct mcp_json_object_list mcp_json_object_list;
typedef struct mcp_api_search_result mcp_api_search_result;
typedef struct mcp_changed_file mcp_changed_file;
typedef struct mcp_changed_file_list mcp_changed_file_list;
typedef struct mcp_create_sandbox_volumes_item_list mcp_create_sandbox_volumes_item_list;
typedef struct mcp_create_sandbox_arguments mcp_create_sandbox_arguments;
typedef struct mcp_create_sandbox_result mcp_create_sandbox_result;
typedef struct mcp_create_sandbox_volumes_item mcp_create_sandbox_volumes_item;
typedef struct mcp_desktop_action_arguments mcp_desktop_action_arguments;
typedef struct mcp_diff_arguments mcp_diff_arguments;
typedef struct mcp_diff_result mcp_diff_result;
typedef struct mcp_done mcp_done;
typedef struct mcp_download_arguments mcp_download_arguments;
typedef struct mcp_edit_file_edits_item_list mcp_edit_file_edits_item_list;
typedef struct mcp_edit_file_arguments mcp_edit_file_arguments;
typedef struct mcp_edit_file_edits_item mcp_edit_file_edits_item;
typedef struct mcp_edit_file_result mcp_edit_file_result;
typedef struct mcp_exec_arguments mcp_exec_arguments;
typedef struct mcp_file_url_arguments mcp_file_url_arguments;
typedef struct mcp_file_url_result mcp_file_url_result;
typedef struct mcp_get_info_arguments mcp_get_info_arguments;
typedef struct mcp_get_info_result mcp_get_info_result;
typedef struct mcp_host_arguments mcp_host_arguments;
typedef struct mcp_host_result mcp_host_result;
typedef struct mcp_job_input_arguments mcp_job_input_arguments;
typedef struct mcp_job_kill_arguments mcp_job_kill_arguments;
typedef struct mcp_job_output_arguments mcp_job_output_arguments;
typedef struct mcp_listed_job_list mcp_listed_job_list;
typedef struct mcp_job_output_result mcp_job_output_result;
typedef struct mcp_job_report mcp_job_report;
typedef struct mcp_job_state mcp_job_state;
typedef struct mcp_kill_arguments mcp_kill_arguments;
typedef struct mcp_list_files_arguments mcp_list_files_arguments;
typedef struct mcp_listed_file_list mcp_listed_file_list;
typedef struct mcp_list_files_result mcp_list_files_result;
typedef struct mcp_list_sandboxes_arguments mcp_list_sandboxes_arguments;
typedef struct mcp_listed_sandbox_list mcp_listed_sandbox_list;
typedef struct mcp_list_sandboxes_result mcp_list_sandboxes_result;
typedef struct mcp_listed_file mcp_listed_file;
typedef struct mcp_listed_job mcp_listed_job;
typedef struct mcp_listed_sandbox mcp_listed_sandbox;
typedef struct mcp_pause_arguments mcp_pause_arguments;
typedef struct mcp_pull_arguments mcp_pull_arguments;
typedef struct mcp_pull_result mcp_pull_result;
typedef struct mcp_read_file_arguments mcp_read_file_arguments;
typedef struct mcp_read_file_result mcp_read_file_result;
typedef struct mcp_run_code_arguments mcp_run_code_arguments;
typedef struct mcp_run_code_result mcp_run_code_result;
typedef struct mcp_run_code_result_error mcp_run_code_result_error;
typedef struct mcp_screen mcp_screen;
typedef struct mcp_screenshot_arguments mcp_screenshot_arguments;
typedef struct mcp_search_files_arguments mcp_search_files_arguments;
typedef struct mcp_search_files_result mcp_search_files_result;
typedef struct mcp_set_timeout_arguments mcp_set_timeout_arguments;
typedef struct mcp_set_timeout_result mcp_set_timeout_result;
typedef struct mcp_snapshot_arguments mcp_snapshot_arguments;
typedef struct mcp_snapshot_result mcp_snapshot_result;
typedef struct mcp_totals mcp_totals;
typedef struct mcp_upload_arguments mcp_upload_arguments;
typedef struct mcp_upload_result mcp_upload_result;
typedef struct mcp_write_file_arguments mcp_write_file_arguments;
typedef struct mcp_write_file_result mcp_write_file_result;

struct mcp_api_call_arguments {
    /* Required. Its name, such as volumes_list. */
    const char *operation;
    /* What its inputSchema asks for. */
    e2b_json arguments;
};

struct mcp_api_search_arguments {
    /* Required. Words, as in: list volumes. At most 500 characters. */
    const char *query;
};

struct mcp_json_object_list {
    const e2b_json *items;
    size_t count;
};

struct mcp_api_search_result {
    /* Required. The best matches, each as a tool's definition. */
    mcp_json_object_list items;
    /* Required. The names of the next best. */
    e2b_string_list others;
};

struct mcp_changed_file {
    /* Required. From the top of the uploaded directory. */
    const char *path;
    /* Required. */
    mcp_changed_file_status status;
};

struct mcp_changed_file_list {
    const mcp_changed_file *items;
    size_t count;
};

struct mcp_create_sandbox_volumes_item_list {
    const mcp_create_sandbox_volumes_item *items;
    size_t count;
};

struct mcp_create_sandbox_arguments {
    /* A short name of your choice. At most 64 characters, matching ^[A-Za-z0-9][A-Za-z0-9_.-]*$. */
    const char *label;
    /* A template or snapshot to start from. Default: "base". */
    const char *template_;
    /* Milliseconds that it runs from now, and again after each wake. Plans allow 1 hour (Hobby)
     * or 24 (Pro). Default: 900000. From 1000 to 2000000000. */
    e2b_optional_int64 timeout_ms;
    /* Environment variables. */
    e2b_string_map envs;
    /* Tags, to filter list_sandboxes by. */
    e2b_string_map metadata;
    /* When its time is up. Default: pause with a label, and kill without. */
    mcp_create_sandbox_on_timeout on_timeout;
    /* Made if need be. Commands and relative paths then start there, but in run_code. At most
     * 1024 characters, matching ^/. */
    const char *cwd;
    /* False blocks all outbound traffic. */
    e2b_optional_bool internet;
    /* Existing volumes to mount. */
    mcp_create_sandbox_volumes_item_list volumes;
    /* A sandbox to fork, in place of a template. */
    const char *from;
    /* Count timeoutMs from its last use. */
    e2b_optional_bool keep_alive;
};

struct mcp_create_sandbox_result {
    /* Required. */
    const char *sandbox_id;
    /* Required. Null if it has none. */
    const char *label;
    /* When its time is up. */
    e2b_optional_time end_at;
    /* Required. False if the label was in use. */
    e2b_optional_bool created;
    /* Names the arguments that a label in use made it ignore. */
    const char *note;
    bool label_is_null;
};

struct mcp_create_sandbox_volumes_item {
    /* Required. */
    const char *name;
    /* Required. */
    const char *path;
};

struct mcp_desktop_action_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. What to do. */
    mcp_desktop_action_action action;
    /* Where the mouse acts, or a drag begins. Default: where it is. At least 0. */
    e2b_optional_int32 x;
    /* Where the mouse acts, or a drag begins. Default: where it is. At least 0. */
    e2b_optional_int32 y;
    /* Where a drag ends. At least 0. */
    e2b_optional_int32 to_x;
    /* Where a drag ends. At least 0. */
    e2b_optional_int32 to_y;
    /* To scroll. Default: down. */
    mcp_desktop_action_direction direction;
    /* Clicks, presses or notches of the wheel. Default: 1, or 3 to scroll. From 1 to 100. */
    e2b_optional_int32 count;
    /* To type, in any script. A newline is Enter. At most 4000 characters. */
    const char *text;
    /* To press together, as in enter, page_down or ctrl+shift+t. */
    const char *keys;
    /* A URL or a file to open, or to launch with. */
    const char *target;
    /* To launch: its .desktop name, such as firefox-esr. */
    const char *application;
    /* Milliseconds before the screenshot. Default: 500, or 2000 to open, launch or wait. At
     * least 0. */
    e2b_optional_int64 wait_ms;
};

struct mcp_diff_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* Such as root. Default: user. */
    const char *user;
};

struct mcp_diff_result {
    /* Required. The changed files. */
    mcp_changed_file_list files;
    /* Required. A unified diff. */
    const char *text;
    /* What was left out, and how to see it. */
    const char *note;
};

struct mcp_done {
    char unused_;
    /* Required. Always true. */
    e2b_optional_bool ok;
};

struct mcp_download_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* Required. On the user's machine, under a root; absolute, or from the first. */
    const char *local_path;
    /* Patterns to leave out, as in .dockerignore: from the top of the tree, so ** /node_modules
     * for any depth. */
    e2b_string_list ignore;
    /* Such as root. Default: user. */
    const char *user;
};

struct mcp_edit_file_edits_item_list {
    const mcp_edit_file_edits_item *items;
    size_t count;
};

struct mcp_edit_file_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* The text to find, spaces and all. */
    const char *old;
    /* The text to put in its place. It may be empty. */
    const char *new_;
    /* Replace every occurrence. Default: false. */
    e2b_optional_bool all;
    /* Whose home and new files. Default: user. */
    const char *user;
    /* Made in order. One with no path takes the call's. */
    mcp_edit_file_edits_item_list edits;
};

struct mcp_edit_file_edits_item {
    const char *path;
    /* Required. */
    const char *old;
    /* Required. */
    const char *new_;
    e2b_optional_bool all;
};

struct mcp_edit_file_result {
    char unused_;
    /* Required. How many matches were replaced. */
    e2b_optional_int64 replaced;
    /* Required. A short unified diff. */
    const char *text;
};

struct mcp_exec_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. Each runs in a new shell. */
    const char *cmd;
    /* A directory that exists. Default: the sandbox's cwd, or else its WORKDIR or home. */
    const char *cwd;
    /* Environment variables. */
    e2b_string_map envs;
    /* Such as root. Default: user. */
    const char *user;
    /* Text for its standard input. */
    const char *stdin_;
    /* Keep its input open for job_input. */
    e2b_optional_bool interactive;
    /* Interactive, and on a terminal. */
    e2b_optional_bool tty;
    /* Milliseconds until the job and its children are killed. The sandbox's life is extended to
     * cover them, so set it for long work. Default: none. From 1 to 2000000000. */
    e2b_optional_int64 timeout_ms;
    /* Most milliseconds to wait for its end, up to the server's limit (50000). The job goes on.
     * At least 0. */
    e2b_optional_int64 wait_ms;
    /* A regular expression. Answers once output matches; ^ and $ are by line. */
    const char *until;
    /* Bytes of each output. Default: 8000. At least 1. */
    e2b_optional_int64 max_output;
};

struct mcp_file_url_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* Required. What the URL allows. */
    mcp_file_url_direction direction;
    /* Whose home and new files. Default: user. */
    const char *user;
};

struct mcp_file_url_result {
    /* Required. */
    const char *url;
    /* Required. Sooner than 5 minutes if the sandbox's time is up by then. */
    e2b_optional_time expires_at;
};

struct mcp_get_info_arguments {
    /* Required. A label or id. */
    const char *sandbox;
};

struct mcp_get_info_result {
    /* Its label, if this owner gave it one. */
    const char *label;
    /* Required. */
    const e2b_api_sandbox_detail *sandbox;
    /* Says so if a wake would go back to an older moment. */
    const char *note;
};

struct mcp_host_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. A TCP port. From 1 to 65535. */
    e2b_optional_int32 port;
    /* Most milliseconds to wait for it to open. At least 0. */
    e2b_optional_int64 wait_ms;
};

struct mcp_host_result {
    /* Required. */
    const char *url;
    /* Required. */
    e2b_optional_bool listening;
    /* Says so if the URL needs a traffic token. */
    const char *note;
};

struct mcp_job_input_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. From exec. */
    const char *job;
    /* Sent as it is, so end a line with a newline. */
    const char *text;
    /* Then end its input. */
    e2b_optional_bool eof;
    /* Such as INT, for Ctrl-C. */
    const char *signal;
    /* A regular expression. Answers once output matches; ^ and $ are by line. */
    const char *until;
    /* As for exec. At least 0. */
    e2b_optional_int64 wait_ms;
    /* Bytes of each output. Default: 8000. At least 1. */
    e2b_optional_int64 max_output;
};

struct mcp_job_kill_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. From exec. */
    const char *job;
};

struct mcp_job_output_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* From exec. */
    const char *job;
    /* First byte to give. Default: 0. At least 0. */
    e2b_optional_int64 stdout_offset;
    /* First byte to give. Default: 0. At least 0. */
    e2b_optional_int64 stderr_offset;
    /* Most milliseconds to wait for its end, up to the server's limit (50000). The job goes on.
     * At least 0. */
    e2b_optional_int64 wait_ms;
    /* For a list: whose jobs, if not user. */
    const char *user;
    /* A regular expression. Answers once output matches; ^ and $ are by line. */
    const char *until;
    /* Bytes of each output. Default: 8000. At least 1. */
    e2b_optional_int64 max_output;
};

struct mcp_listed_job_list {
    const mcp_listed_job *items;
    size_t count;
};

struct mcp_job_output_result {
    const mcp_job_report *report;
    /* With no job, in place of all the above: the latest 50 jobs. */
    mcp_listed_job_list items;
    /* How many more there are. */
    e2b_optional_int64 older_omitted;
};

struct mcp_job_report {
    /* Required. */
    const mcp_job_state *state;
    /* Required. The output, or its head and its tail. */
    const char *stdout_;
    /* Bytes left out between the two. */
    e2b_optional_int64 stdout_omitted;
    /* Bytes in all, if some are left out. */
    e2b_optional_int64 stdout_size;
    /* The offset to go on from, if there is more. */
    e2b_optional_int64 stdout_next;
    /* Bytes at the offset that the sandbox no longer holds. */
    e2b_optional_int64 stdout_dropped;
    /* Required. The same for standard error. */
    const char *stderr_;
    /* Bytes left out between the two. */
    e2b_optional_int64 stderr_omitted;
    /* Bytes in all, if some are left out. */
    e2b_optional_int64 stderr_size;
    /* The offset to go on from, if there is more. */
    e2b_optional_int64 stderr_next;
    /* Bytes at the offset that the sandbox no longer holds. */
    e2b_optional_int64 stderr_dropped;
    /* With until: whether the output matched it. */
    e2b_optional_bool matched;
    /* Says so if output was lost. */
    const char *note;
    /* Where it started, if that is not the home directory. */
    const char *cwd;
};

struct mcp_job_state {
    /* Required. The job's id. */
    const char *job;
    /* Required. */
    e2b_optional_bool running;
    /* Once it has one. */
    e2b_optional_int64 exit_code;
    /* How it ended, unless that was by itself. */
    mcp_job_state_stopped stopped;
};

struct mcp_kill_arguments {
    /* Required. A label or id. */
    const char *sandbox;
};

struct mcp_list_files_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Default: the sandbox's cwd, or else its WORKDIR or home. */
    const char *path;
    /* Levels to go down. Default: 1. From 1 to 100. */
    e2b_optional_int64 depth;
    /* Whose home and new files. Default: user. */
    const char *user;
};

struct mcp_listed_file_list {
    const mcp_listed_file *items;
    size_t count;
};

struct mcp_list_files_result {
    /* Required. */
    mcp_listed_file_list items;
    /* How many more there are. */
    e2b_optional_int64 omitted;
    /* How to see those. */
    const char *note;
};

struct mcp_list_sandboxes_arguments {
    /* Default: both. */
    mcp_list_sandboxes_state state;
    /* Keep only sandboxes with all of these tags. */
    e2b_string_map metadata;
    /* From the previous page. */
    const char *next_token;
};

struct mcp_listed_sandbox_list {
    const mcp_listed_sandbox *items;
    size_t count;
};

struct mcp_list_sandboxes_result {
    /* Required. */
    mcp_listed_sandbox_list items;
    /* If there is another page. */
    const char *next_token;
};

struct mcp_listed_file {
    /* Required. */
    const char *name;
    /* Required. */
    const char *path;
    /* Required. */
    mcp_listed_file_type type;
    /* For a symbolic link. */
    const char *symlink_target;
    /* In bytes, for a file that is no link. */
    e2b_optional_int64 size;
};

struct mcp_listed_job {
    /* Required. */
    const mcp_job_state *state;
    /* Required. Its command line, cut if it is long. */
    const char *cmd;
    e2b_optional_time started_at;
};

struct mcp_listed_sandbox {
    /* Its label, if this owner gave it one. */
    const char *label;
    /* Required. */
    const e2b_api_listed_sandbox *sandbox;
};

struct mcp_pause_arguments {
    /* Required. A label or id. */
    const char *sandbox;
};

struct mcp_pull_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* Required. On the user's machine, under a root; absolute, or from the first. */
    const char *local_path;
    /* Such as root. Default: user. */
    const char *user;
};

struct mcp_pull_result {
    /* Required. The paths that were added, changed or deleted. */
    e2b_string_list applied;
    /* Required. Those that were left as they are. */
    e2b_string_list conflicts;
    /* How to settle those, and what was left out. */
    const char *note;
};

struct mcp_read_file_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* First byte to read. Default: 0. At least 0. */
    e2b_optional_int64 offset;
    /* Most bytes to read. Default: 32000. At least 1. */
    e2b_optional_int64 limit;
    /* Whose home and new files. Default: user. */
    const char *user;
    /* First line to read. At least 1. */
    e2b_optional_int64 start_line;
    /* Most lines to read. At least 1. */
    e2b_optional_int64 line_count;
};

struct mcp_read_file_result {
    /* The bytes, unless it is an image. */
    e2b_bytes content;
    /* For an image, which comes as a block of its own. */
    const char *mime_type;
    /* The whole file's, in bytes, if it is known. */
    e2b_optional_int64 size;
    /* The offset to go on from, if there is more. */
    e2b_optional_int64 next_offset;
    /* By lines, in place of the above: the whole file's. */
    e2b_optional_int64 total_lines;
    /* The startLine to go on from, if there is more. */
    e2b_optional_int64 next_line;
    /* Says why if it is not plain text or not as asked. */
    const char *note;
    /* Each line as its number, a tab and its text. */
    const char *text;
};

struct mcp_run_code_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* The cell's source. */
    const char *code;
    /* One of python, javascript, typescript, r, java and bash. Default: "python". */
    const char *language;
    /* First restart the interpreter, losing its variables. Then code is optional. */
    e2b_optional_bool restart;
};

struct mcp_run_code_result {
    /* Required. The output, or its head and its tail. */
    const char *stdout_;
    /* Required. The same for standard error. */
    const char *stderr_;
    /* The last expression's. */
    const char *value;
    /* What else it showed as text. */
    e2b_string_list displays;
    /* How many come as blocks of their own. */
    e2b_optional_int64 images;
    /* How many displays and images did not fit. */
    e2b_optional_int64 displays_omitted;
    /* What the code raised. */
    const mcp_run_code_result_error *error;
};

struct mcp_run_code_result_error {
    /* Required. */
    const char *name;
    /* Required. */
    const char *value;
    /* Required. */
    const char *traceback;
};

struct mcp_screen {
    char unused_;
    /* Required. Of the image, in whose pixels all points are given. */
    e2b_optional_int64 width;
    /* Required. */
    e2b_optional_int64 height;
    /* Required. What a command needs as DISPLAY to open a window here. */
    const char *display;
    /* Says so if the desktop had to be started. */
    const char *note;
};

struct mcp_screenshot_arguments {
    /* Required. A label or id. */
    const char *sandbox;
};

struct mcp_search_files_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* A PCRE regular expression for one line. */
    const char *pattern;
    /* Which files, as in *.py or src/ ** / *.{c,h}. */
    const char *glob;
    /* A directory or file. Default: as for list_files. */
    const char *path;
    /* In pattern and glob. */
    e2b_optional_bool ignore_case;
    /* Lines around each match. From 0 to 100. */
    e2b_optional_int64 context;
    /* Most matches. Default: 100, or 500 paths. At least 1. */
    e2b_optional_int64 limit;
    /* Whose home and new files. Default: user. */
    const char *user;
};

struct mcp_search_files_result {
    char unused_;
    /* Required. How many matching lines, or paths, are given. */
    e2b_optional_int64 count;
    /* How many more there are. */
    e2b_optional_int64 omitted;
    /* How to see those, or why there may be none. */
    const char *note;
    /* Required. The rows. A line of context is path-line-text. */
    const char *text;
};

struct mcp_set_timeout_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. Milliseconds from now. From 1000 to 2000000000. */
    e2b_optional_int64 timeout_ms;
};

struct mcp_set_timeout_result {
    char unused_;
    /* Required. When its time is up. */
    e2b_optional_time end_at;
};

struct mcp_snapshot_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* A name for it. One in use gets a new version. */
    const char *name;
};

struct mcp_snapshot_result {
    /* Required. */
    const e2b_api_snapshot_info *snapshot;
};

struct mcp_totals {
    /* Where it is in the sandbox. */
    const char *path;
    /* Required. How many were copied. */
    e2b_optional_int64 files;
    /* Required. Their size in all. */
    e2b_optional_int64 bytes;
};

struct mcp_upload_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* Required. On the user's machine, under a root; absolute, or from the first. */
    const char *local_path;
    /* More to leave out, as .gitignore lines. */
    e2b_string_list exclude;
    /* .dockerignore patterns, in place of git's rules. */
    e2b_string_list ignore;
    /* Whose home and new files. Default: user. */
    const char *user;
};

struct mcp_upload_result {
    /* Where it is in the sandbox. */
    const char *path;
    /* Required. How many were sent. */
    e2b_optional_int64 files;
    /* Required. Their size in all. */
    e2b_optional_int64 bytes;
    /* For a directory: how many were removed, being gone locally. */
    e2b_optional_int64 deleted;
    /* For a directory: how many were left out. A whole directory counts once. */
    e2b_optional_int64 ignored;
    /* For a directory: what had changed in the sandbox, and was replaced or removed. */
    e2b_string_list overwritten;
    /* Why nothing was sent, and the like. */
    const char *note;
};

struct mcp_write_file_arguments {
    /* Required. A label or id. */
    const char *sandbox;
    /* Required. In the sandbox; absolute, or from its cwd or else the home. */
    const char *path;
    /* Required. All that the file is to hold. */
    e2b_bytes content;
    /* Whose home and new files. Default: user. */
    const char *user;
};

struct mcp_write_file_result {
    /* Required. Where it went. */
    const char *path;
    /* Required. In bytes. */
    e2b_optional_int64 size;
};

extern const mcp_handler mcp_create_sandbox_handler;
e2b_status mcp_create_sandbox_give(mcp_work *work, const mcp_create_sandbox_result *result);

extern const mcp_handler mcp_list_sandboxes_handler;
e2b_status mcp_list_sandboxes_give(mcp_work *work, const mcp_list_sandboxes_result *result);

extern const mcp_handler mcp_get_info_handler;
e2b_status mcp_get_info_give(mcp_work *work, const mcp_get_info_result *result);

extern const mcp_handler mcp_pause_handler;
e2b_status mcp_pause_give(mcp_work *work, const mcp_done *result);

extern const mcp_handler mcp_kill_handler;
e2b_status mcp_kill_give(mcp_work *work, const mcp_done *result);

extern const mcp_handler mcp_set_timeout_handler;
e2b_status mcp_set_timeout_give(mcp_work *work, const mcp_set_timeout_result *result);

extern const mcp_handler mcp_snapshot_handler;
e2b_status mcp_snapshot_give(mcp_work *work, const mcp_snapshot_result *result);

extern const mcp_handler mcp_exec_handler;
e2b_status mcp_exec_give(mcp_work *work, const mcp_job_report *result);

extern const mcp_handler mcp_job_output_handler;
e2b_status mcp_job_output_give(mcp_work *work, const mcp_job_output_result *result);

extern const mcp_handler mcp_job_input_handler;
e2b_status mcp_job_input_give(mcp_work *work, const mcp_job_report *result);

extern const mcp_handler mcp_job_kill_handler;
e2b_status mcp_job_kill_give(mcp_work *work, const mcp_job_report *result);

extern const mcp_handler mcp_read_file_handler;
e2b_status mcp_read_file_give(mcp_work *work, const mcp_read_file_result *result);

extern const mcp_handler mcp_search_files_handler;
e2b_status mcp_search_files_give(mcp_work *work, const mcp_search_files_result *result);

extern const mcp_handler mcp_write_file_handler;
e2b_status mcp_write_file_give(mcp_work *work, const mcp_write_file_result *result);

extern const mcp_handler mcp_edit_file_handler;
e2b_status mcp_edit_file_give(mcp_work *work, const mcp_edit_file_result *result);

extern const mcp_handler mcp_list_files_handler;
e2b_status mcp_list_files_give(mcp_work *work, const mcp_list_files_result *result);

extern const mcp_handler mcp_upload_handler;
e2b_status mcp_upload_give(mcp_work *work, const mcp_upload_result *result);

extern const mcp_handler mcp_diff_handler;
e2b_status mcp_diff_give(mcp_work *work, const mcp_diff_result *result);

extern const mcp_handler mcp_download_handler;
e2b_status mcp_download_give(mcp_work *work, const mcp_totals *result);

extern const mcp_handler mcp_pull_handler;
e2b_status mcp_pull_give(mcp_work *work, const mcp_pull_result *result);

extern const mcp_handler mcp_run_code_handler;
e2b_status mcp_run_code_give(mcp_work *work, const mcp_run_code_result *result);

extern const mcp_handler mcp_host_handler;
e2b_status mcp_host_give(mcp_work *work, const mcp_host_result *result);

extern const mcp_handler mcp_file_url_handler;
e2b_status mcp_file_url_give(mcp_work *work, const mcp_file_url_result *result);

extern const mcp_handler mcp_api_search_handler;
e2b_status mcp_api_search_give(mcp_work *work, const mcp_api_search_result *result);

extern const mcp_handler mcp_api_call_handler;

extern const mcp_handler mcp_screenshot_handler;
e2b_status mcp_screenshot_give(mcp_work *work, const mcp_screen *result);

extern const mcp_handler mcp_desktop_action_handler;
e2b_status mcp_desktop_action_give(mcp_work *work, const mcp_screen *result);

#endif
