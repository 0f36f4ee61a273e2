/* Running our own scripts in a sandbox, and the simplest of them: waiting for a port. */
#include "sdk/process/process.h"

#include "sdk/task/export.h"

#include <inttypes.h>

enum {
    EXIT_NOT_LISTENING = 3,
    EXIT_NO_PROGRAM = 127,
    /* The script cannot tell that we have gone, so no run of it lasts long. */
    LONGEST_RUN_MS = 30000
};

typedef struct port_wait {
    e2b__task task;
    int port;
    int64_t timeout_ms;
    /* What is left after the run in flight, or E2B_NO_TIMEOUT. */
    int64_t left_ms;
} port_wait;

e2b_status e2b__script_failed(const e2b_command_result *result, e2b_error *error) {
    if (result->exit_code == EXIT_NO_PROGRAM) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "this is unsupported without bash, coreutils and util-linux in the "
                         "sandbox: %s",
                         result->err.data);
    }
    return E2B__FAIL(error, E2B_ERROR_SERVER, "our script in the sandbox ended with %s: %s",
                     result->status, result->err.data);
}

const char *e2b__script_seconds(e2b__task *task, int64_t milliseconds) {
    /* Thirty years is as good as for ever, and no tool's arithmetic overflows on it. */
    if (milliseconds < 0 || milliseconds / 1000 > INT32_MAX / 2) {
        return "";
    }
    return e2b__task_format(task, "%" PRId64 ".%03d", milliseconds / 1000,
                            (int)(milliseconds % 1000));
}

static e2b_status run_port_script(port_wait *self) {
    e2b__task *task = &self->task;
    if (self->port < 1 || self->port > UINT16_MAX || self->timeout_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "a port must be from 1 to 65535, and a timeout must not be negative");
    }
    bool is_endless = self->left_ms == E2B_NO_TIMEOUT;
    int64_t run_ms = is_endless || self->left_ms > LONGEST_RUN_MS ? LONGEST_RUN_MS : self->left_ms;
    self->left_ms -= is_endless ? 0 : run_ms;
    const char *argv[] = {E2B__SCRIPT(e2b__guest_port), e2b__task_format(task, "%d", self->port),
                          e2b__script_seconds(task, run_ms), NULL};
    return e2b__process_follow(task->sandbox, (e2b__process_plan){.argv = argv}, NULL,
                               e2b__child(task), &task->error);
}

static e2b_status port_step(e2b__task *task) {
    port_wait *self = (port_wait *)task;
    const e2b_command_result *result = task->reply;
    E2B__BEGIN(task);
    do {
        E2B__AWAIT(task, run_port_script(self));
    } while (result->exit_code == EXIT_NOT_LISTENING && self->left_ms != 0);
    if (result->exit_code == EXIT_NOT_LISTENING) {
        return E2B__FAIL(&task->error, E2B_ERROR_PORT_CLOSED,
                         "nothing listened on port %d within %" PRId64 " ms", self->port,
                         self->timeout_ms);
    }
    E2B__TRY(result->exit_code == 0 ? E2B_OK : e2b__script_failed(result, &task->error));
    E2B__END(task);
}

static e2b_status wait_for_port(const e2b_sandbox *sandbox, int port, int64_t timeout_ms,
                                e2b__listener listener, e2b_error *error) {
    port_wait *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->port = port;
    self->timeout_ms = self->left_ms = timeout_ms;
    return e2b__task_start(&self->task, port_step, error);
}

E2B__EXPORT(e2b_sandbox_wait_for_port, (const e2b_sandbox *sandbox, int port, int64_t timeout_ms),
            wait_for_port, (sandbox, port, timeout_ms))
