/* Waiting for something in a sandbox to listen on a port. */
#include "sdk/process/script.h"

#include "sdk/sandbox/stream.h"
#include "sdk/task/export.h"

#include <inttypes.h>

extern const char e2b__guest_port[];

enum {
    EXIT_NOT_LISTENING = 3,
    /* The script cannot tell that we have gone, so no run of it lasts long. */
    LONGEST_RUN_MS = 30000,
    /* For the way there and back. */
    GRACE_MS = 2000
};

typedef struct port_wait {
    e2b__task task;
    int port;
    int64_t timeout_ms;
    e2b__instant deadline;
    bool is_last_run;
    e2b__stream stream;
} port_wait;

static e2b_status run_script(port_wait *self) {
    e2b__task *task = &self->task;
    int64_t left_ms = self->timeout_ms == 0 ? 0 : e2b__ms_until(self->deadline);
    self->is_last_run = left_ms >= 0 && left_ms <= LONGEST_RUN_MS;
    const char *port = e2b__task_format(task, "%d", self->port);
    const char *seconds = e2b__script_seconds(task, self->is_last_run ? left_ms : LONGEST_RUN_MS);
    e2b__script script = {e2b__guest_port, E2B__ARGUMENTS(port, seconds), .rejoins = true,
                          .options.timeout_ms = left_ms > 0 ? left_ms + GRACE_MS : 0};
    return e2b__script_run(task, &script);
}

/* It only looks. */
static void deny_effect(e2b__task *task) {
    e2b__error_set_effect(&task->error, false);
}

static e2b_status judge(port_wait *self, const e2b_command_result *result) {
    e2b_error *error = &self->task.error;
    if (error->kind != E2B_OK) {
        deny_effect(&self->task);
        return error->kind;
    }
    if (result->exit_code == EXIT_NOT_LISTENING) {
        return E2B__FAIL(error, E2B_ERROR_PORT_CLOSED,
                         "nothing listened on port %d within %" PRId64 " ms", self->port,
                         self->timeout_ms);
    }
    return result->exit_code == 0 ? E2B_OK : e2b__script_failed(result, error);
}

static bool should_look_again(port_wait *self, const e2b_command_result *result) {
    if (self->task.error.kind != E2B_OK) {
        return e2b__stream_should_rejoin(&self->stream, &self->task);
    }
    self->stream.drops = 0;
    return result->exit_code == EXIT_NOT_LISTENING && !self->is_last_run;
}

static e2b_status step(e2b__task *task) {
    port_wait *self = (port_wait *)task;
    E2B__BEGIN(task);
    if (self->port < 1 || self->port > UINT16_MAX || self->timeout_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "a port must be from 1 to 65535, and a timeout must not be negative");
    }
    self->deadline = e2b__after(e2b__now(), self->timeout_ms);
    do {
        if (self->stream.drops > 0) {
            E2B__AWAIT(task, e2b__stream_recover(&self->stream, task));
        }
        E2B__ATTEMPT(task, run_script(self));
    } while (should_look_again(self, task->reply));
    E2B__TRY(judge(self, task->reply));
    E2B__END(task);
}

static e2b_status wait_for_port(const e2b_sandbox *sandbox, int port, int64_t timeout_ms,
                                e2b__listener listener, e2b_error *error) {
    port_wait *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.on_cancel = deny_effect;
    self->port = port;
    self->timeout_ms = timeout_ms;
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT(e2b_sandbox_wait_for_port, (const e2b_sandbox *sandbox, int port, int64_t timeout_ms),
            wait_for_port, (sandbox, port, timeout_ms))
