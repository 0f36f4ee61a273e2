/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
#ifndef E2B_TYPES_PROCESS_H
#define E2B_TYPES_PROCESS_H

#include <e2b/types/common.h>

E2B_BEGIN_DECLS

/* The signals that envd can deliver. */
typedef int32_t e2b_process_signal;
enum {
    /* Not a signal; envd refuses it. */
    E2B_PROCESS_SIGNAL_UNSPECIFIED = 0,
    /* Asks the process to stop. */
    E2B_PROCESS_SIGNAL_SIGTERM = 15,
    /* Stops the process at once. */
    E2B_PROCESS_SIGNAL_SIGKILL = 9
};

typedef struct e2b_process_close_stdin_request_params e2b_process_close_stdin_request_params;
typedef struct e2b_process_close_stdin_response e2b_process_close_stdin_response;
typedef struct e2b_process_config e2b_process_config;
typedef struct e2b_process_config_params e2b_process_config_params;
typedef struct e2b_process_connect_request_params e2b_process_connect_request_params;
typedef struct e2b_process_connect_response e2b_process_connect_response;
typedef struct e2b_process_event e2b_process_event;
typedef struct e2b_process_event_data_event e2b_process_event_data_event;
typedef struct e2b_process_event_end_event e2b_process_event_end_event;
typedef struct e2b_process_event_keep_alive e2b_process_event_keep_alive;
typedef struct e2b_process_event_start_event e2b_process_event_start_event;
typedef struct e2b_process_info e2b_process_info;
typedef struct e2b_process_info_list e2b_process_info_list;
typedef struct e2b_process_input_params e2b_process_input_params;
typedef struct e2b_process_list_request_params e2b_process_list_request_params;
typedef struct e2b_process_list_response e2b_process_list_response;
typedef struct e2b_process_pty_params e2b_process_pty_params;
typedef struct e2b_process_pty_size_params e2b_process_pty_size_params;
typedef struct e2b_process_selector_params e2b_process_selector_params;
typedef struct e2b_process_send_input_request_params e2b_process_send_input_request_params;
typedef struct e2b_process_send_input_response e2b_process_send_input_response;
typedef struct e2b_process_send_signal_request_params e2b_process_send_signal_request_params;
typedef struct e2b_process_send_signal_response e2b_process_send_signal_response;
typedef struct e2b_process_start_request_params e2b_process_start_request_params;
typedef struct e2b_process_start_response e2b_process_start_response;
typedef struct e2b_process_stream_input_request_data_event_params e2b_process_stream_input_request_data_event_params;
typedef struct e2b_process_stream_input_request_keep_alive_params e2b_process_stream_input_request_keep_alive_params;
typedef struct e2b_process_stream_input_request_params e2b_process_stream_input_request_params;
typedef struct e2b_process_stream_input_request_start_event_params e2b_process_stream_input_request_start_event_params;
typedef struct e2b_process_stream_input_response e2b_process_stream_input_response;
typedef struct e2b_process_update_request_params e2b_process_update_request_params;
typedef struct e2b_process_update_response e2b_process_update_response;

/* Ends a process's standard input. */
struct e2b_process_close_stdin_request_params {
    /* Required. The process, which must have no terminal. */
    const e2b_process_selector_params *process;
};

/* Confirms that standard input is closed. */
struct e2b_process_close_stdin_response {
    char unused_;
};

/* A program and the setting it runs in. */
struct e2b_process_config {
    /* The executable alone; no shell reads it. For a command line, use /bin/bash with the args
     * -l, -c and the line. */
    const char *cmd;
    /* Arguments after the program's name, one per item, passed as they are. */
    e2b_string_list args;
    /* Environment variables for this process. They override the sandbox's own. */
    e2b_string_map envs;
    /* Working directory, which must exist. A relative path starts at the user's home. */
    const char *cwd;
    bool has_cmd;
    bool has_args;
    bool has_envs;
    bool has_cwd;
};

/* A program and the setting it runs in. */
struct e2b_process_config_params {
    /* Required. The executable alone; no shell reads it. For a command line, use /bin/bash with
     * the args -l, -c and the line. */
    const char *cmd;
    /* Arguments after the program's name, one per item, passed as they are. */
    e2b_string_list args;
    /* Environment variables for this process. They override the sandbox's own. */
    e2b_string_map envs;
    /* Working directory, which must exist. A relative path starts at the user's home. */
    const char *cwd;
};

/* Follows a process that was started earlier. */
struct e2b_process_connect_request_params {
    /* Required. The process to follow. */
    const e2b_process_selector_params *process;
};

/* Opens every stream. */
struct e2b_process_event_start_event {
    /* Process id, for later calls. */
    uint32_t pid;
    bool has_pid;
};

/* A piece of output. It may stop in the middle of a line or of a UTF-8 character. */
struct e2b_process_event_data_event {
    /* Bytes from standard output. */
    e2b_bytes stdout_;
    /* Bytes from standard error. */
    e2b_bytes stderr_;
    /* Bytes from the terminal: both outputs and the echo of input. */
    e2b_bytes pty;
    bool has_stdout;
    bool has_stderr;
    bool has_pty;
};

/* How a process finished. */
struct e2b_process_event_end_event {
    /* Exit status, meaningful only when exited is true. It is -1 after a signal. */
    int32_t exit_code;
    /* True if the process exited by itself, false if a signal ended it. */
    bool exited;
    /* The outcome in words, such as "exit status 3" or "signal: killed". */
    const char *status;
    /* What went wrong in running it. Some versions of envd also set this on a non-zero exit. */
    const char *error;
    bool has_exit_code;
    bool has_exited;
    bool has_status;
    bool has_error;
};

/* Keeps a silent stream open. */
struct e2b_process_event_keep_alive {
    char unused_;
};

/* One step in a process's life: a start, any amount of data, then an end. */
struct e2b_process_event {
    /* The process exists. */
    e2b_process_event_start_event start;
    /* It wrote something. */
    e2b_process_event_data_event data;
    /* It finished. */
    e2b_process_event_end_event end;
    /* Nothing happened for a while. */
    e2b_process_event_keep_alive keepalive;
    bool has_start;
    bool has_data;
    bool has_end;
    bool has_keepalive;
};

/* One message in the stream of a followed process. */
struct e2b_process_connect_response {
    /* What happened. */
    e2b_process_event event;
    bool has_event;
};

/* A running process. */
struct e2b_process_info {
    /* What it was started with. */
    e2b_process_config config;
    /* Its process id in the sandbox. */
    uint32_t pid;
    /* The label it was started with, if any. */
    const char *tag;
    bool has_config;
    bool has_pid;
    bool has_tag;
};

struct e2b_process_info_list {
    const e2b_process_info *items;
    size_t count;
};

/* Bytes for a process, in exactly one of stdin and pty. */
struct e2b_process_input_params {
    /* For a process without a terminal. No newline is added. */
    e2b_bytes stdin_;
    /* Keystrokes for a process with a terminal. Byte 3 is Ctrl-C and byte 4 is Ctrl-D. */
    e2b_bytes pty;
};

/* Asks for the running processes. */
struct e2b_process_list_request_params {
    char unused_;
};

/* The running processes. */
struct e2b_process_list_response {
    /* Only those started through this service. */
    e2b_process_info_list processes;
    bool has_processes;
};

/* A pseudo-terminal. */
struct e2b_process_pty_params {
    /* Width and height of the terminal. */
    const e2b_process_pty_size_params *size;
};

/* A terminal's size in character cells. */
struct e2b_process_pty_size_params {
    /* Width in characters, such as 80. */
    uint32_t cols;
    /* Height in lines, such as 24. */
    uint32_t rows;
};

/* Picks one process, by exactly one of pid and tag. */
struct e2b_process_selector_params {
    char unused_;
    /* Process id, from the start event or the process list. */
    e2b_optional_uint32 pid;
    /* Label given at the start. Prefer pid: with several tagged processes, a tag may not be
     * found. */
    const char *tag;
};

/* Writes to a process once. */
struct e2b_process_send_input_request_params {
    /* Required. The process to write to. */
    const e2b_process_selector_params *process;
    /* Required. What to write: pty if the process has a terminal, otherwise stdin. */
    const e2b_process_input_params *input;
};

/* Confirms a write. */
struct e2b_process_send_input_response {
    char unused_;
};

/* Signals a process. */
struct e2b_process_send_signal_request_params {
    /* Required. The process to signal. Its children are not signalled. */
    const e2b_process_selector_params *process;
    /* Required. SIGNAL_SIGTERM to ask it to stop, or SIGNAL_SIGKILL to force it. One of them
     * must be given. */
    e2b_process_signal signal;
};

/* Confirms that a signal was sent. */
struct e2b_process_send_signal_response {
    char unused_;
};

/* Starts a process. */
struct e2b_process_start_request_params {
    /* Required. The program to run, with its arguments, environment and directory. */
    const e2b_process_config_params *process;
    /* Run it in a terminal of this size. All output then arrives as pty data. Set TERM yourself. */
    const e2b_process_pty_params *pty;
    /* A label to recognise the process by. */
    const char *tag;
    /* Keep standard input open for later input. Absent means true, so pass false or a program
     * that reads its input will wait for ever. */
    e2b_optional_bool stdin_;
};

/* One message in the stream of a started process. */
struct e2b_process_start_response {
    /* What happened. */
    e2b_process_event event;
    bool has_event;
};

/* A piece of input. */
struct e2b_process_stream_input_request_data_event_params {
    /* What to write: pty if the process has a terminal, otherwise stdin. */
    const e2b_process_input_params *input;
};

/* Keeps a silent stream open. */
struct e2b_process_stream_input_request_keep_alive_params {
    char unused_;
};

/* One message in an ordered stream of input. */
struct e2b_process_stream_input_request_params {
    /* Must come first: data before it drops the connection. */
    const e2b_process_stream_input_request_start_event_params *start;
    /* Input for the process. */
    const e2b_process_stream_input_request_data_event_params *data;
    /* Send this while there is nothing to write. */
    const e2b_process_stream_input_request_keep_alive_params *keepalive;
};

/* Names the receiver of the input that follows. */
struct e2b_process_stream_input_request_start_event_params {
    /* The process to write to. */
    const e2b_process_selector_params *process;
};

/* Confirms the end of an input stream. */
struct e2b_process_stream_input_response {
    char unused_;
};

/* Resizes a process's terminal. */
struct e2b_process_update_request_params {
    /* Required. The process, which must have been started with a terminal. */
    const e2b_process_selector_params *process;
    /* The terminal's new size. */
    const e2b_process_pty_params *pty;
};

/* Confirms a resize. */
struct e2b_process_update_response {
    char unused_;
};

/* Each struct to and from E2B's JSON. Release `*value` and `*json` with e2b_free. */
E2B_API e2b_status e2b_process_close_stdin_request_params_from_json(const char *json, size_t size,
    e2b_process_close_stdin_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_close_stdin_request_params_to_json(
    const e2b_process_close_stdin_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_close_stdin_response_from_json(const char *json, size_t size,
    e2b_process_close_stdin_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_close_stdin_response_to_json(
    const e2b_process_close_stdin_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_config_from_json(const char *json, size_t size,
                                                e2b_process_config **value, e2b_error *error);
E2B_API e2b_status e2b_process_config_to_json(const e2b_process_config *value, char **json,
                                              e2b_error *error);
E2B_API e2b_status e2b_process_config_params_from_json(const char *json, size_t size,
    e2b_process_config_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_config_params_to_json(const e2b_process_config_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_connect_request_params_from_json(const char *json, size_t size,
    e2b_process_connect_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_connect_request_params_to_json(
    const e2b_process_connect_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_connect_response_from_json(const char *json, size_t size,
    e2b_process_connect_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_connect_response_to_json(const e2b_process_connect_response *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_event_from_json(const char *json, size_t size,
                                               e2b_process_event **value, e2b_error *error);
E2B_API e2b_status e2b_process_event_to_json(const e2b_process_event *value, char **json,
                                             e2b_error *error);
E2B_API e2b_status e2b_process_event_data_event_from_json(const char *json, size_t size,
    e2b_process_event_data_event **value, e2b_error *error);
E2B_API e2b_status e2b_process_event_data_event_to_json(const e2b_process_event_data_event *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_event_end_event_from_json(const char *json, size_t size,
    e2b_process_event_end_event **value, e2b_error *error);
E2B_API e2b_status e2b_process_event_end_event_to_json(const e2b_process_event_end_event *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_event_keep_alive_from_json(const char *json, size_t size,
    e2b_process_event_keep_alive **value, e2b_error *error);
E2B_API e2b_status e2b_process_event_keep_alive_to_json(const e2b_process_event_keep_alive *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_event_start_event_from_json(const char *json, size_t size,
    e2b_process_event_start_event **value, e2b_error *error);
E2B_API e2b_status e2b_process_event_start_event_to_json(const e2b_process_event_start_event *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_info_from_json(const char *json, size_t size,
                                              e2b_process_info **value, e2b_error *error);
E2B_API e2b_status e2b_process_info_to_json(const e2b_process_info *value, char **json,
                                            e2b_error *error);
E2B_API e2b_status e2b_process_input_params_from_json(const char *json, size_t size,
    e2b_process_input_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_input_params_to_json(const e2b_process_input_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_list_request_params_from_json(const char *json, size_t size,
    e2b_process_list_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_list_request_params_to_json(
    const e2b_process_list_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_list_response_from_json(const char *json, size_t size,
    e2b_process_list_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_list_response_to_json(const e2b_process_list_response *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_pty_params_from_json(const char *json, size_t size,
    e2b_process_pty_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_pty_params_to_json(const e2b_process_pty_params *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_process_pty_size_params_from_json(const char *json, size_t size,
    e2b_process_pty_size_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_pty_size_params_to_json(const e2b_process_pty_size_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_selector_params_from_json(const char *json, size_t size,
    e2b_process_selector_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_selector_params_to_json(const e2b_process_selector_params *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_send_input_request_params_from_json(const char *json, size_t size,
    e2b_process_send_input_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_send_input_request_params_to_json(
    const e2b_process_send_input_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_send_input_response_from_json(const char *json, size_t size,
    e2b_process_send_input_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_send_input_response_to_json(
    const e2b_process_send_input_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_send_signal_request_params_from_json(const char *json, size_t size,
    e2b_process_send_signal_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_send_signal_request_params_to_json(
    const e2b_process_send_signal_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_send_signal_response_from_json(const char *json, size_t size,
    e2b_process_send_signal_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_send_signal_response_to_json(
    const e2b_process_send_signal_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_start_request_params_from_json(const char *json, size_t size,
    e2b_process_start_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_start_request_params_to_json(
    const e2b_process_start_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_start_response_from_json(const char *json, size_t size,
    e2b_process_start_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_start_response_to_json(const e2b_process_start_response *value,
    char **json, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_data_event_params_from_json(const char *json,
    size_t size, e2b_process_stream_input_request_data_event_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_data_event_params_to_json(
    const e2b_process_stream_input_request_data_event_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_keep_alive_params_from_json(const char *json,
    size_t size, e2b_process_stream_input_request_keep_alive_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_keep_alive_params_to_json(
    const e2b_process_stream_input_request_keep_alive_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_params_from_json(const char *json, size_t size,
    e2b_process_stream_input_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_params_to_json(
    const e2b_process_stream_input_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_start_event_params_from_json(const char *json,
    size_t size, e2b_process_stream_input_request_start_event_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_request_start_event_params_to_json(
    const e2b_process_stream_input_request_start_event_params *value, char **json,
    e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_response_from_json(const char *json, size_t size,
    e2b_process_stream_input_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_response_to_json(
    const e2b_process_stream_input_response *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_update_request_params_from_json(const char *json, size_t size,
    e2b_process_update_request_params **value, e2b_error *error);
E2B_API e2b_status e2b_process_update_request_params_to_json(
    const e2b_process_update_request_params *value, char **json, e2b_error *error);
E2B_API e2b_status e2b_process_update_response_from_json(const char *json, size_t size,
    e2b_process_update_response **value, e2b_error *error);
E2B_API e2b_status e2b_process_update_response_to_json(const e2b_process_update_response *value,
    char **json, e2b_error *error);

E2B_END_DECLS

#endif
