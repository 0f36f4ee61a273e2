/* Commands as the rest of the SDK uses them. */
#ifndef E2B_SDK_PROCESS_PROCESS_H
#define E2B_SDK_PROCESS_PROCESS_H

#include "sdk/sandbox/handle.h"
#include "sdk/task/task.h"

#include <e2b/command.h>

/* The variable by which a kill finds a command's orphans. Its value is a random token, "@", and the
 * user if one was named. */
#define E2B__COMMAND_MARK "E2B_COMMAND"

typedef e2b_status e2b__process_killer(const e2b_sandbox *sandbox, uint32_t pid,
                                       e2b__listener listener, e2b_error *error);

/* What to follow: a new process, or with no `argv` the one with `pid`. */
typedef struct e2b__process_plan {
    const char *const *argv;
    uint32_t pid;
    const e2b_terminal_size *terminal;
    /* A dropped stream is then a failure, for a caller that cannot use output with a gap. */
    bool never_rejoins;
    /* It is not a script of ours, so silence alone is no proof of a stall. */
    bool may_close_output;
    /* Give it an E2B__COMMAND_MARK. */
    bool is_marked;
    /* What ends it at its timeout. If NULL, we only hang up. */
    e2b__process_killer *kill;
    /* Nobody holds the call, so nobody could resume it. */
    bool cannot_pause;
    /* If not NULL, these are set when it has started. */
    uint32_t *started_pid;
    bool *has_started;
} e2b__process_plan;

/* Its result is an e2b_command_result. */
e2b_status e2b__process_follow(const e2b_sandbox *sandbox, e2b__process_plan plan,
                               const e2b_command_options *options, e2b__listener listener,
                               e2b_error *error);

/* The result so far of a call that e2b__process_follow made, and that has not completed. */
e2b_status e2b__process_peek(const e2b_call *call, e2b_command_result **result, e2b_error *error);

enum {
    /* The most input in one request, and so in one round trip. In JSON it is still under the 1 MiB
     * at which proxies often stop. */
    E2B__INPUT_BLOCK_SIZE = 512 * 1024
};

typedef struct e2b__process_feed {
    uint32_t pid;
    e2b_bytes data;
    bool to_terminal;
    bool then_close;
    /* It shares its connection with no other request. */
    bool http1;
} e2b__process_feed;

e2b_status e2b__process_send(const e2b_sandbox *sandbox, e2b__process_feed feed,
                             e2b__listener listener, e2b_error *error);
/* Whether that failed because the process does not take input. */
bool e2b__input_is_shut(const e2b_error *error);
e2b__process_killer e2b__process_kill_tree;

/* With the defaults filled in. */
e2b_process_pty_size_params e2b__terminal_cells(e2b_terminal_size size);

#endif
