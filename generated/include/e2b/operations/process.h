/* Generated from spec/ by codegen/. Do not edit: run ./dev regen. */
/* <e2b/call.h> has the rules of ownership and errors that these operations share. */
#ifndef E2B_OPERATIONS_PROCESS_H
#define E2B_OPERATIONS_PROCESS_H

#include <e2b/call.h>
#include <e2b/types/common.h>
#include <e2b/types/process.h>

E2B_BEGIN_DECLS

/* process.closeStdin: POST /process.Process/CloseStdin */

typedef struct e2b_process_close_stdin_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_process_close_stdin_request_params body;
} e2b_process_close_stdin_request;

typedef struct e2b_process_close_stdin_result {
    /* The HTTP status. */
    int32_t status;
    e2b_process_close_stdin_response body;
} e2b_process_close_stdin_result;

typedef void e2b_process_close_stdin_done(void *context, e2b_process_close_stdin_result *result,
                                          const e2b_error *error);

/* Closes a process's standard input for good, so that it reads end of file. It fails on a
 * process with a terminal: send that one byte 4 (Ctrl-D) with e2b_process_send_input. */
E2B_API e2b_status e2b_process_close_stdin(e2b_client *client,
                                           const e2b_process_close_stdin_request *request,
                                           e2b_process_close_stdin_result **result,
                                           e2b_error *error);
E2B_API e2b_status e2b_process_close_stdin_async(e2b_client *client,
                                                 const e2b_process_close_stdin_request *request,
                                                 e2b_process_close_stdin_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* process.connect: POST /process.Process/Connect */

typedef struct e2b_process_connect_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Seconds of silence after which a keepalive event is sent. Defaults to 90. At least 1. */
    e2b_optional_int32 keepalive_ping_interval;
    e2b_process_connect_request_params body;
    /* Takes each event, which is borrowed until the next one or the call's end. */
    e2b_flow (*on_event)(void *context, const e2b_process_connect_response *event);
    void *context;
} e2b_process_connect_request;

typedef struct e2b_process_connect_result {
    /* The HTTP status. */
    int32_t status;
} e2b_process_connect_result;

typedef void e2b_process_connect_done(void *context, e2b_process_connect_result *result,
                                      const e2b_error *error);

/* Streams a running process's output from now on, and then its end; earlier output is never
 * replayed. For 30 seconds after a process exits this still gives its exit code, and later
 * not_found. Leaving does not stop the process. */
E2B_API e2b_status e2b_process_connect(e2b_client *client,
                                       const e2b_process_connect_request *request,
                                       e2b_process_connect_result **result, e2b_error *error);
E2B_API e2b_status e2b_process_connect_async(e2b_client *client,
                                             const e2b_process_connect_request *request,
                                             e2b_process_connect_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

/* process.list: POST /process.Process/List */

typedef struct e2b_process_list_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_process_list_request_params body;
} e2b_process_list_request;

typedef struct e2b_process_list_result {
    /* The HTTP status. */
    int32_t status;
    e2b_process_list_response body;
} e2b_process_list_result;

typedef void e2b_process_list_done(void *context, e2b_process_list_result *result,
                                   const e2b_error *error);

/* Lists the processes that e2b_process_start launched in a sandbox and that still run, with pid,
 * command and tag. It is not ps: their children and system processes do not appear. */
E2B_API e2b_status e2b_process_list(e2b_client *client, const e2b_process_list_request *request,
                                    e2b_process_list_result **result, e2b_error *error);
E2B_API e2b_status e2b_process_list_async(e2b_client *client,
                                          const e2b_process_list_request *request,
                                          e2b_process_list_done *done, void *context,
                                          e2b_call **call, e2b_error *error);

/* process.sendInput: POST /process.Process/SendInput */

typedef struct e2b_process_send_input_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_process_send_input_request_params body;
} e2b_process_send_input_request;

typedef struct e2b_process_send_input_result {
    /* The HTTP status. */
    int32_t status;
    e2b_process_send_input_response body;
} e2b_process_send_input_result;

typedef void e2b_process_send_input_done(void *context, e2b_process_send_input_result *result,
                                         const e2b_error *error);

/* Writes bytes to a running process: as pty if it has a terminal, otherwise as stdin, which must
 * have been left open. No newline is added. The process's answer goes only to streams that are
 * open at the time, from e2b_process_start or e2b_process_connect; e2b_process_close_stdin ends
 * the input. */
E2B_API e2b_status e2b_process_send_input(e2b_client *client,
                                          const e2b_process_send_input_request *request,
                                          e2b_process_send_input_result **result, e2b_error *error);
E2B_API e2b_status e2b_process_send_input_async(e2b_client *client,
                                                const e2b_process_send_input_request *request,
                                                e2b_process_send_input_done *done, void *context,
                                                e2b_call **call, e2b_error *error);

/* process.sendSignal: POST /process.Process/SendSignal */

typedef struct e2b_process_send_signal_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_process_send_signal_request_params body;
} e2b_process_send_signal_request;

typedef struct e2b_process_send_signal_result {
    /* The HTTP status. */
    int32_t status;
    e2b_process_send_signal_response body;
} e2b_process_send_signal_result;

typedef void e2b_process_send_signal_done(void *context, e2b_process_send_signal_result *result,
                                          const e2b_error *error);

/* Sends SIGTERM or SIGKILL, the only signals available, to a process that e2b_process_start
 * launched. Its children are not signalled and live on. One that has already exited gives
 * not_found. */
E2B_API e2b_status e2b_process_send_signal(e2b_client *client,
                                           const e2b_process_send_signal_request *request,
                                           e2b_process_send_signal_result **result,
                                           e2b_error *error);
E2B_API e2b_status e2b_process_send_signal_async(e2b_client *client,
                                                 const e2b_process_send_signal_request *request,
                                                 e2b_process_send_signal_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);

/* process.start: POST /process.Process/Start */

typedef struct e2b_process_start_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Account in the sandbox to act as, such as user or root. Defaults to the template's. */
    const char *user;
    /* Seconds of silence after which a keepalive event is sent. Defaults to 90. At least 1. */
    e2b_optional_int32 keepalive_ping_interval;
    /* Milliseconds after which the process is killed, even if nobody listens any more. Its
     * children survive. There is no limit by default. From 1 to 9999999999. */
    e2b_optional_int64 kill_after_ms;
    e2b_process_start_request_params body;
    /* Takes each event, which is borrowed until the next one or the call's end. */
    e2b_flow (*on_event)(void *context, const e2b_process_start_response *event);
    void *context;
} e2b_process_start_request;

typedef struct e2b_process_start_result {
    /* The HTTP status. */
    int32_t status;
} e2b_process_start_result;

typedef void e2b_process_start_done(void *context, e2b_process_start_result *result,
                                    const e2b_error *error);

/* Runs a program in a running sandbox and streams its pid, its output and its end. No shell is
 * involved, so for a command line set cmd to /bin/bash and args to -l, -c and the line, and set
 * stdin to false unless you will send input. A non-zero exit is a result, not an error; when
 * exited is true, a missing exit code means 0. The process outlives the call, but what it prints
 * while nobody listens is lost, so send a long job's output to a file or follow it with
 * e2b_process_connect. */
E2B_API e2b_status e2b_process_start(e2b_client *client, const e2b_process_start_request *request,
                                     e2b_process_start_result **result, e2b_error *error);
E2B_API e2b_status e2b_process_start_async(e2b_client *client,
                                           const e2b_process_start_request *request,
                                           e2b_process_start_done *done, void *context,
                                           e2b_call **call, e2b_error *error);

/* process.streamInput: POST /process.Process/StreamInput */

typedef struct e2b_process_stream_input_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    /* Fills in a zeroed message and continues, or else pauses or stops with none. */
    e2b_flow (*next_message)(void *context, e2b_process_stream_input_request_params *message);
    void *context;
} e2b_process_stream_input_request;

typedef struct e2b_process_stream_input_result {
    /* The HTTP status. */
    int32_t status;
    e2b_process_stream_input_response body;
} e2b_process_stream_input_result;

typedef void e2b_process_stream_input_done(void *context, e2b_process_stream_input_result *result,
                                           const e2b_error *error);

/* Writes to a running process over one ordered stream: a start message that selects it, then any
 * number of data messages. Ending the stream leaves its standard input open;
 * e2b_process_close_stdin closes that. */
E2B_API e2b_status e2b_process_stream_input(e2b_client *client,
                                            const e2b_process_stream_input_request *request,
                                            e2b_process_stream_input_result **result,
                                            e2b_error *error);
E2B_API e2b_status e2b_process_stream_input_async(e2b_client *client,
    const e2b_process_stream_input_request *request, e2b_process_stream_input_done *done,
    void *context, e2b_call **call, e2b_error *error);

/* process.update: POST /process.Process/Update */

typedef struct e2b_process_update_request {
    e2b_call_options options;
    e2b_sandbox_access sandbox;
    e2b_process_update_request_params body;
} e2b_process_update_request;

typedef struct e2b_process_update_result {
    /* The HTTP status. */
    int32_t status;
    e2b_process_update_response body;
} e2b_process_update_result;

typedef void e2b_process_update_done(void *context, e2b_process_update_result *result,
                                     const e2b_error *error);

/* Sets the width and height of a process's terminal. It fails if e2b_process_start gave the
 * process no pty. */
E2B_API e2b_status e2b_process_update(e2b_client *client, const e2b_process_update_request *request,
                                      e2b_process_update_result **result, e2b_error *error);
E2B_API e2b_status e2b_process_update_async(e2b_client *client,
                                            const e2b_process_update_request *request,
                                            e2b_process_update_done *done, void *context,
                                            e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
