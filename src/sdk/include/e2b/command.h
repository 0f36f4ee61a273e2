/* Commands and terminals in a sandbox. <e2b/sandbox.h> has the rules of ownership.
 *
 * envd keeps no output: what a process prints while nobody listens is lost. For work that must
 * outlast its connection, use a job (<e2b/job.h>). */
#ifndef E2B_COMMAND_H
#define E2B_COMMAND_H

#include <e2b/sandbox.h>
#include <e2b/types/process.h>

E2B_BEGIN_DECLS

/* A terminal's output counts as standard output. */
typedef enum e2b_channel {
    E2B_STDOUT = 1,
    E2B_STDERR = 2
} e2b_channel;

/* Takes exact bytes, which are borrowed and may end inside a line or a character. */
typedef e2b_flow e2b_output_fn(void *context, e2b_channel channel, const char *data, size_t size);

/* Output that was kept. If there was too much, this is its beginning joined to its end, and
 * `omitted` bytes are missing at `omitted_at`. */
typedef struct e2b_output {
    const char *data; /* Never NULL, and a NUL follows it. */
    size_t size;
    uint64_t omitted;
    size_t omitted_at;
} e2b_output;

typedef struct e2b_command_options {
    /* These five say how to start a process, and mean nothing for one that runs already. */
    const char *cwd;
    const char *user;
    e2b_string_map envs;
    /* Its standard input, which is then closed. By default it has none. */
    e2b_bytes input;
    /* Leave standard input open, for e2b_command_send_input. */
    bool keep_input_open;

    /* After this long the call fails with E2B_ERROR_TIMEOUT, having killed the process and its
     * descendants if it started them. If we have hung up by then, envd kills the process alone, ten
     * seconds later. There is no limit by default. */
    int64_t timeout_ms;
    /* Bytes to keep of each channel: 8 MiB by default, or none if there is an `on_output`. */
    size_t max_output;
    /* Seconds between envd's signs of life: 20. Missing two is E2B_ERROR_STALLED. */
    int32_t keepalive_seconds;
    /* Hand over the result so far even on failure, if the process had started. Free it then too. */
    bool keep_partial;
    /* Set it if `on_output` may pause or is slow. The stream then gets a connection of its own,
     * since on a shared one libcurl would buffer up to 32 MB for it. */
    bool may_pause;

    void (*on_start)(void *context, uint32_t pid);
    /* With E2B_STOP the call succeeds at once, and the process runs on. */
    e2b_output_fn *on_output;
    /* The stream dropped and is being joined again. Output may be missing here. */
    void (*on_gap)(void *context);
    void *context;
} e2b_command_options;

typedef struct e2b_command_result {
    uint32_t pid;
    /* False only in a partial result, or after E2B_STOP. */
    bool ended;
    /* -1 if a signal ended it, or if it has not ended. */
    int32_t exit_code;
    /* In envd's words, such as "exit status 2" or "signal: killed". */
    const char *status;
    e2b_output out;
    e2b_output err;
    /* The stream dropped on the way, so output may be missing. */
    bool has_gap;
    /* Linux's number for the signal that ended it, or 0. */
    int32_t signal;
} e2b_command_result;

typedef struct e2b_stop_options {
    /* Linux's number for the signal that asks it to end: 15, SIGTERM, by default. */
    int32_t signal;
    /* How long it then has before it is killed: 10,000 by default, or E2B_NO_TIMEOUT. */
    int64_t grace_ms;
} e2b_stop_options;

typedef void e2b_command_done(void *context, e2b_command_result *result, const e2b_error *error);
typedef void e2b_command_list_done(void *context, e2b_process_info_list *processes,
                                   const e2b_error *error);

/* Runs a line in a login shell, to its end. Any exit code is a result. A dropped stream is joined
 * again; if the end cannot be learnt, that is E2B_ERROR_INCOMPLETE. Cancelling leaves the process
 * running. A background child that holds the output open delays the end. */
E2B_API e2b_status e2b_command_run(const e2b_sandbox *sandbox, const char *line,
                                   const e2b_command_options *options, e2b_command_result **result,
                                   e2b_error *error);
E2B_API e2b_status e2b_command_run_async(const e2b_sandbox *sandbox, const char *line,
                                         const e2b_command_options *options, e2b_command_done *done,
                                         void *context, e2b_call **call, e2b_error *error);

/* The same for a program and its arguments, ending with NULL. No shell reads them. */
E2B_API e2b_status e2b_command_run_argv(const e2b_sandbox *sandbox, const char *const *argv,
                                        const e2b_command_options *options,
                                        e2b_command_result **result, e2b_error *error);
E2B_API e2b_status e2b_command_run_argv_async(const e2b_sandbox *sandbox, const char *const *argv,
                                              const e2b_command_options *options,
                                              e2b_command_done *done, void *context,
                                              e2b_call **call, e2b_error *error);

/* Follows a process from now to its end. E2B_ERROR_NOT_FOUND if it ended over 30 seconds ago. */
E2B_API e2b_status e2b_command_follow(const e2b_sandbox *sandbox, uint32_t pid,
                                      const e2b_command_options *options,
                                      e2b_command_result **result, e2b_error *error);
E2B_API e2b_status e2b_command_follow_async(const e2b_sandbox *sandbox, uint32_t pid,
                                            const e2b_command_options *options,
                                            e2b_command_done *done, void *context, e2b_call **call,
                                            e2b_error *error);

/* A process in the background, for programs that block. Its output is taken in whenever the client
 * is driven, by any call, and `on_output` cannot pause it. With callbacks, use the `_async`
 * functions above and `on_start`. */
typedef struct e2b_command e2b_command;

/* As e2b_command_run and e2b_command_follow, but they return once the process is known to run.
 * Release the handle with e2b_command_detach, whether or not you wait. */
E2B_API e2b_status e2b_command_start(const e2b_sandbox *sandbox, const char *line,
                                     const e2b_command_options *options, e2b_command **command,
                                     e2b_error *error);
E2B_API e2b_status e2b_command_connect(const e2b_sandbox *sandbox, uint32_t pid,
                                       const e2b_command_options *options, e2b_command **command,
                                       e2b_error *error);
E2B_API uint32_t e2b_command_pid(const e2b_command *command);
/* Waits for the end, and gives what e2b_command_run would. A second wait is E2B_ERROR_MISUSE,
 * unless an interrupt or the client's call timeout cut the first short, which leaves it running. */
E2B_API e2b_status e2b_command_wait(e2b_command *command, e2b_command_result **result,
                                    e2b_error *error);
/* Waits up to `wait_ms`, which may be 0 or E2B_NO_TIMEOUT, and tells whether it is over, so that
 * e2b_command_wait would return at once. The end of `wait_ms` is no failure. */
E2B_API e2b_status e2b_command_poll(e2b_command *command, int64_t wait_ms, bool *is_over,
                                    e2b_error *error);
/* A copy of the result so far, with `ended` false while it runs. It takes in nothing new, as
 * e2b_command_poll does. It fails as e2b_command_wait would once the command has failed, and with
 * E2B_ERROR_MISUSE after that wait. */
E2B_API e2b_status e2b_command_peek(const e2b_command *command, e2b_command_result **result,
                                    e2b_error *error);
/* Hangs up and frees the handle, from anywhere: a wait for it then fails with E2B_ERROR_CANCELLED.
 * The process runs on, without any of the options' `input` that has not been sent yet. NULL is
 * ignored. */
E2B_API void e2b_command_detach(e2b_command *command);

/* The running processes that envd started. */
E2B_API e2b_status e2b_command_list(const e2b_sandbox *sandbox, e2b_process_info_list **processes,
                                    e2b_error *error);
E2B_API e2b_status e2b_command_list_async(const e2b_sandbox *sandbox, e2b_command_list_done *done,
                                          void *context, e2b_call **call, e2b_error *error);

/* For a process started with `keep_input_open`. Let one call complete before the next, or they may
 * arrive in any order: an e2b_command_input sees to that. These and all below give
 * E2B_ERROR_NOT_FOUND for a process that has ended. */
E2B_API e2b_status e2b_command_send_input(const e2b_sandbox *sandbox, uint32_t pid,
                                          const void *data, size_t size, e2b_error *error);
E2B_API e2b_status e2b_command_send_input_async(const e2b_sandbox *sandbox, uint32_t pid,
                                                const void *data, size_t size, e2b_done *done,
                                                void *context, e2b_call **call, e2b_error *error);
E2B_API e2b_status e2b_command_close_input(const e2b_sandbox *sandbox, uint32_t pid,
                                           e2b_error *error);
E2B_API e2b_status e2b_command_close_input_async(const e2b_sandbox *sandbox, uint32_t pid,
                                                 e2b_done *done, void *context, e2b_call **call,
                                                 e2b_error *error);

/* A queue of input for a command or a terminal. Bytes arrive once, in the order of the calls that
 * wrote them, whenever the client is driven. The first failure drops what is queued, and every call
 * then gives it: E2B_ERROR_CONFLICT if the process's input is not open. Cancelling a call ends only
 * its wait. e2b_free drops what is queued too, and leaves the process's input open. */
typedef struct e2b_command_input e2b_command_input;

typedef struct e2b_command_input_options {
    /* The process has a terminal. */
    bool terminal;
    /* How many bytes make the queue full, beside those on their way: 512 KiB by default. */
    size_t max_queued;
} e2b_command_input_options;

/* For a terminal, or a process started with `keep_input_open`. Nothing is sent yet. */
E2B_API e2b_status e2b_command_input_open(const e2b_sandbox *sandbox, uint32_t pid,
                                          const e2b_command_input_options *options,
                                          e2b_command_input **input, e2b_error *error);
/* How many more bytes make the queue full. */
E2B_API size_t e2b_command_input_room(const e2b_command_input *input);
/* Completes once all of `data` is queued and there is room for more, so a process that does not
 * read holds its writer back. The `_async` form queues all of it at once, or else, if the queue is
 * full already, none, and fails with E2B_ERROR_LIMIT. Writing nothing only waits for room. A write
 * that is interrupted or times out has queued all if `may_have_taken_effect`, and otherwise none.
 */
E2B_API e2b_status e2b_command_input_write(e2b_command_input *input, const void *data, size_t size,
                                           e2b_error *error);
E2B_API e2b_status e2b_command_input_write_async(e2b_command_input *input, const void *data,
                                                 size_t size, e2b_done *done, void *context,
                                                 e2b_call **call, e2b_error *error);
/* Completes once the sandbox has all that was written before it. */
E2B_API e2b_status e2b_command_input_flush(e2b_command_input *input, e2b_error *error);
E2B_API e2b_status e2b_command_input_flush_async(e2b_command_input *input, e2b_done *done,
                                                 void *context, e2b_call **call, e2b_error *error);
/* The same, and then ends the process's input, on a terminal with Ctrl-D. A later write is
 * E2B_ERROR_MISUSE. The handle is still yours to free. */
E2B_API e2b_status e2b_command_input_close(e2b_command_input *input, e2b_error *error);
E2B_API e2b_status e2b_command_input_close_async(e2b_command_input *input, e2b_done *done,
                                                 void *context, e2b_call **call, e2b_error *error);

/* Kills a command or a terminal, and all that descends from it. Its orphans are found by the
 * variable E2B_COMMAND, which each command is given. */
E2B_API e2b_status e2b_command_kill(const e2b_sandbox *sandbox, uint32_t pid, e2b_error *error);
E2B_API e2b_status e2b_command_kill_async(const e2b_sandbox *sandbox, uint32_t pid, e2b_done *done,
                                          void *context, e2b_call **call, e2b_error *error);

/* The same, but they first get a signal, and time to end by themselves. It completes as soon as
 * they all have. Once the signal is sent, a cancel does not spare them the kill. */
E2B_API e2b_status e2b_command_stop(const e2b_sandbox *sandbox, uint32_t pid,
                                    const e2b_stop_options *options, e2b_error *error);
E2B_API e2b_status e2b_command_stop_async(const e2b_sandbox *sandbox, uint32_t pid,
                                          const e2b_stop_options *options, e2b_done *done,
                                          void *context, e2b_call **call, e2b_error *error);

/* Sends SIGINT to a command and all that descends from it, as Ctrl-C would on a terminal. */
E2B_API e2b_status e2b_command_interrupt(const e2b_sandbox *sandbox, uint32_t pid,
                                         e2b_error *error);
E2B_API e2b_status e2b_command_interrupt_async(const e2b_sandbox *sandbox, uint32_t pid,
                                               e2b_done *done, void *context, e2b_call **call,
                                               e2b_error *error);

/* In character cells. Zero means 80 columns, or 24 rows. */
typedef struct e2b_terminal_size {
    uint32_t columns;
    uint32_t rows;
} e2b_terminal_size;

/* An interactive login shell on a terminal. It is a command in every other way: connect to it, wait
 * for it and kill it as one. The options' `input` is typed into it. */
E2B_API e2b_status e2b_terminal_create(const e2b_sandbox *sandbox, e2b_terminal_size size,
                                       const e2b_command_options *options, e2b_command **terminal,
                                       e2b_error *error);
/* The same, completing when the shell ends. */
E2B_API e2b_status e2b_terminal_run_async(const e2b_sandbox *sandbox, e2b_terminal_size size,
                                          const e2b_command_options *options,
                                          e2b_command_done *done, void *context, e2b_call **call,
                                          e2b_error *error);

/* As e2b_command_run, but on a terminal. */
E2B_API e2b_status e2b_terminal_run_command(const e2b_sandbox *sandbox, const char *line,
                                            e2b_terminal_size size,
                                            const e2b_command_options *options,
                                            e2b_command_result **result, e2b_error *error);
E2B_API e2b_status e2b_terminal_run_command_async(const e2b_sandbox *sandbox, const char *line,
                                                  e2b_terminal_size size,
                                                  const e2b_command_options *options,
                                                  e2b_command_done *done, void *context,
                                                  e2b_call **call, e2b_error *error);

/* Types into a terminal. The byte 3 is Ctrl-C, and 4 is Ctrl-D. */
E2B_API e2b_status e2b_terminal_send_input(const e2b_sandbox *sandbox, uint32_t pid,
                                           const void *data, size_t size, e2b_error *error);
E2B_API e2b_status e2b_terminal_send_input_async(const e2b_sandbox *sandbox, uint32_t pid,
                                                 const void *data, size_t size, e2b_done *done,
                                                 void *context, e2b_call **call, e2b_error *error);
/* Tells a terminal that its window has another size. */
E2B_API e2b_status e2b_terminal_resize(const e2b_sandbox *sandbox, uint32_t pid,
                                       e2b_terminal_size size, e2b_error *error);
E2B_API e2b_status e2b_terminal_resize_async(const e2b_sandbox *sandbox, uint32_t pid,
                                             e2b_terminal_size size, e2b_done *done, void *context,
                                             e2b_call **call, e2b_error *error);

E2B_END_DECLS

#endif
