/* Killing, stopping or interrupting a process and all that descends from it. */
#include "sdk/process/script.h"

#include "sdk/process/signals.h"
#include "sdk/sandbox/stream.h"
#include "sdk/task/export.h"

#include <inttypes.h>
#include <string.h>

extern const char e2b__guest_interrupt[], e2b__guest_kill[], e2b__guest_stop[];

enum {
    SWEEP_MS = 12500
};

/* Each is safe to repeat. */
typedef enum phase {
    SWEEP_AS_ROOT,
    /* In a container, root may signal another user's processes but not read their variables. */
    SWEEP_AS_USER,
    /* Whatever came of those, the process itself must go. It may be gone already by then. */
    SIGNAL,
    DONE
} phase;

typedef struct killer {
    e2b__task task;
    e2b_process_selector_params process;
    /* As NAME=VALUE, or "" if it has none. */
    const char *mark;
    /* With no signal, it is killed at once. */
    e2b_stop_options stop;
    phase phase;
    e2b__stream stream;
    e2b_error sweep_failure;
} killer;

/* So that a stale pid, which may be anyone's by now, is left alone. */
static e2b_status look_up(killer *self) {
    const e2b_process_list_result *reply = self->task.reply;
    for (size_t i = 0; i < reply->body.processes.count; i++) {
        const e2b_process_info *listed = &reply->body.processes.items[i];
        if (listed->pid == self->process.pid.value) {
            const char *mark = e2b_string_map_get(listed->config.envs, E2B__COMMAND_MARK);
            self->mark = mark ? e2b__task_format(&self->task, E2B__COMMAND_MARK "=%s", mark) : "";
            return E2B_OK;
        }
    }
    return E2B__FAIL(&self->task.error, E2B_ERROR_NOT_FOUND, "there is no process %" PRIu32,
                     self->process.pid.value);
}

static e2b_status kill_descendants(killer *self, const char *user) {
    e2b__task *task = &self->task;
    const char *pid = e2b__task_format(task, "%" PRIu32, self->process.pid.value);
    e2b__script script = {e2b__guest_kill, E2B__ARGUMENTS(pid, self->mark), .wait_ms = SWEEP_MS,
                          .options.user = user};
    return e2b__script_run(task, &script);
}

static e2b_status kill_root(killer *self) {
    e2b_process_send_signal_request request = {
        .sandbox = self->task.sandbox->access,
        .body = {.process = &self->process, .signal = E2B_PROCESS_SIGNAL_SIGKILL}};
    return E2B__CALL(&self->task, process_send_signal, &request);
}

static e2b_status start_phase(killer *self) {
    if (self->phase == SIGNAL) {
        return kill_root(self);
    }
    return kill_descendants(self,
                            self->phase == SWEEP_AS_ROOT ? "root" : strchr(self->mark, '@') + 1);
}

static phase next_phase(killer *self) {
    if (e2b__stream_should_rejoin(&self->stream, &self->task)) {
        return self->phase;
    }
    self->stream.drops = 0;
    if (self->phase == SIGNAL) {
        return DONE;
    }
    self->sweep_failure = self->task.error;
    bool goes_on = self->phase == SWEEP_AS_ROOT && self->task.error.kind == E2B_OK;
    return goes_on && strchr(self->mark, '@') ? SWEEP_AS_USER : SIGNAL;
}

static e2b_status list_processes(e2b__task *task) {
    return E2B__CALL(task, process_list,
                     &(e2b_process_list_request){.sandbox = task->sandbox->access});
}

/* It is not repeated, since a second signal tells many programs to give up their clean-up. */
static e2b_status ask_to_end(killer *self) {
    e2b__task *task = &self->task;
    const char *pid = e2b__task_format(task, "%" PRIu32, self->process.pid.value);
    const char *number = e2b__task_format(task, "%" PRId32, self->stop.signal);
    const char *seconds = e2b__script_seconds(task, self->stop.grace_ms);
    e2b__script script = {e2b__guest_stop, E2B__ARGUMENTS(pid, self->mark, number, seconds),
                          .rejoins = true, .options.user = "root"};
    return e2b__script_run(task, &script);
}

static e2b_status kill_step(e2b__task *task) {
    killer *self = (killer *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, list_processes(task));
    E2B__TRY(look_up(self));
    if (self->stop.signal != 0) {
        E2B__AWAIT(task, ask_to_end(self));
    }
    for (; self->phase != DONE; self->phase = next_phase(self)) {
        if (self->stream.drops > 0) {
            E2B__AWAIT(task, e2b__stream_recover(&self->stream, task));
        }
        E2B__ATTEMPT(task, start_phase(self));
    }
    if (task->error.kind == E2B_OK || task->error.kind == E2B_ERROR_NOT_FOUND) {
        task->error = self->sweep_failure;
        e2b__error_prefix(&task->error, "it was killed, but its descendants may live");
    }
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

static e2b_status end_tree(const e2b_sandbox *sandbox, uint32_t pid, e2b_stop_options stop,
                           e2b__listener listener, e2b_error *error) {
    killer *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.adds_up_effects = true;
    E2B_SET(self->process.pid, pid);
    self->stop = stop;
    return e2b__task_start(&self->task, kill_step, error);
}

static e2b_status stop_tree(const e2b_sandbox *sandbox, uint32_t pid,
                            const e2b_stop_options *options, e2b__listener listener,
                            e2b_error *error) {
    e2b_stop_options stop = E2B__OR_DEFAULTS(options);
    e2b__listener_clear(listener);
    E2B__TRY(e2b__stop_settle(&stop, error));
    return end_tree(sandbox, pid, stop, listener, error);
}

E2B__EXPORT(e2b_command_stop,
            (const e2b_sandbox *sandbox, uint32_t pid, const e2b_stop_options *options), stop_tree,
            (sandbox, pid, options))

e2b_status e2b__process_kill_tree(const e2b_sandbox *sandbox, uint32_t pid, e2b__listener listener,
                                  e2b_error *error) {
    return end_tree(sandbox, pid, (e2b_stop_options){0}, listener, error);
}

E2B__EXPORT(e2b_command_kill, (const e2b_sandbox *sandbox, uint32_t pid), e2b__process_kill_tree,
            (sandbox, pid))

/* envd can send only SIGTERM and SIGKILL, and only to the process itself. */
static e2b_status interrupt_tree(killer *self) {
    e2b__task *task = &self->task;
    const char *pid = e2b__task_format(task, "%" PRIu32, self->process.pid.value);
    e2b__script script = {e2b__guest_interrupt, E2B__ARGUMENTS(pid), .wait_ms = SWEEP_MS,
                          .options.user = "root"};
    return e2b__script_run(task, &script);
}

static e2b_status interrupt_step(e2b__task *task) {
    killer *self = (killer *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, list_processes(task));
    E2B__TRY(look_up(self));
    E2B__AWAIT(task, interrupt_tree(self));
    E2B__END(task);
}

static e2b_status interrupt(const e2b_sandbox *sandbox, uint32_t pid, e2b__listener listener,
                            e2b_error *error) {
    killer *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    E2B_SET(self->process.pid, pid);
    return e2b__task_start(&self->task, interrupt_step, error);
}

E2B__EXPORT(e2b_command_interrupt, (const e2b_sandbox *sandbox, uint32_t pid), interrupt,
            (sandbox, pid))
