/* Acting on a process that runs: input, size and death. */
#include "sdk/process/process.h"

#include "sdk/task/forward.h"

#include <inttypes.h>
#include <string.h>

enum {
    INPUT_CHUNK_SIZE = 256 * 1024
};

typedef struct feeder {
    e2b__task task;
    e2b__process_feed feed;
    e2b_process_selector_params process;
} feeder;

typedef struct killer {
    e2b__task task;
    e2b_process_selector_params process;
    /* As NAME=VALUE, or "" if it has none. */
    const char *mark;
    e2b_error sweep_failure;
} killer;

static e2b_status list(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error) {
    e2b__forward call = {E2B__SEND(process_list, NULL), E2B__GIVE(process_list, body.processes)};
    return e2b__forward_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_process_info_list, e2b_command_list, (const e2b_sandbox *sandbox), list,
                   (sandbox))

static e2b_status send_chunk(feeder *self) {
    e2b_bytes *left = &self->feed.data;
    e2b_bytes chunk = {left->data, left->size < INPUT_CHUNK_SIZE ? left->size : INPUT_CHUNK_SIZE};
    e2b_process_input_params input = {0};
    *(self->feed.to_terminal ? &input.pty : &input.stdin_) = chunk;
    /* The reply comes only once the process has read it, which may take any time. */
    e2b_process_send_input_request request = {.options.timeout_ms = E2B_NO_TIMEOUT,
                                              .sandbox = self->task.sandbox->access,
                                              .body = {&self->process, &input}};
    E2B__TRY(E2B__CALL(&self->task, process_send_input, &request));
    *left = (e2b_bytes){left->data + chunk.size, left->size - chunk.size};
    return E2B_OK;
}

static e2b_status send_end(feeder *self) {
    e2b_process_close_stdin_request request = {.sandbox = self->task.sandbox->access,
                                               .body.process = &self->process};
    E2B__TRY(e2b_sandbox_require(self->task.sandbox, E2B_FEATURE_CLOSE_STDIN, &self->task.error));
    return E2B__CALL(&self->task, process_close_stdin, &request);
}

static e2b_status feed_step(e2b__task *task) {
    feeder *self = (feeder *)task;
    E2B__BEGIN(task);
    while (self->feed.data.size > 0) {
        E2B__AWAIT(task, send_chunk(self));
    }
    if (self->feed.then_close) {
        E2B__AWAIT(task, send_end(self));
    }
    E2B__END(task);
}

e2b_status e2b__process_send(const e2b_sandbox *sandbox, e2b__process_feed feed,
                             e2b__listener listener, e2b_error *error) {
    feeder *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->feed = feed;
    self->feed.data = e2b__task_bytes(&self->task, feed.data);
    E2B_SET(self->process.pid, feed.pid);
    return e2b__task_start(&self->task, feed_step, error);
}

static e2b_status send_input(const e2b_sandbox *sandbox, uint32_t pid, const void *data,
                             size_t size, e2b__listener listener, e2b_error *error) {
    return e2b__process_send(sandbox, (e2b__process_feed){.pid = pid, .data = {data, size}},
                             listener, error);
}

E2B__EXPORT(e2b_command_send_input,
            (const e2b_sandbox *sandbox, uint32_t pid, const void *data, size_t size), send_input,
            (sandbox, pid, data, size))

static e2b_status close_input(const e2b_sandbox *sandbox, uint32_t pid, e2b__listener listener,
                              e2b_error *error) {
    return e2b__process_send(sandbox, (e2b__process_feed){.pid = pid, .then_close = true}, listener,
                             error);
}

E2B__EXPORT(e2b_command_close_input, (const e2b_sandbox *sandbox, uint32_t pid), close_input,
            (sandbox, pid))

static e2b_status type_into(const e2b_sandbox *sandbox, uint32_t pid, const void *data, size_t size,
                            e2b__listener listener, e2b_error *error) {
    e2b__process_feed feed = {.pid = pid, .data = {data, size}, .to_terminal = true};
    return e2b__process_send(sandbox, feed, listener, error);
}

E2B__EXPORT(e2b_terminal_send_input,
            (const e2b_sandbox *sandbox, uint32_t pid, const void *data, size_t size), type_into,
            (sandbox, pid, data, size))

e2b_process_pty_size_params e2b__terminal_cells(e2b_terminal_size size) {
    return (e2b_process_pty_size_params){.cols = size.columns > 0 ? size.columns : 80,
                                         .rows = size.rows > 0 ? size.rows : 24};
}

static e2b_status resize(const e2b_sandbox *sandbox, uint32_t pid, e2b_terminal_size size,
                         e2b__listener listener, e2b_error *error) {
    e2b_process_pty_size_params cells = e2b__terminal_cells(size);
    e2b_process_update_request request = {
        .body = {.process = &(e2b_process_selector_params){.pid = E2B_SOME(pid)},
                 .pty = &(e2b_process_pty_params){&cells}}};
    e2b__forward call = {E2B__SEND(process_update, &request)};
    return e2b__forward_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_terminal_resize, (const e2b_sandbox *sandbox, uint32_t pid, e2b_terminal_size size),
            resize, (sandbox, pid, size))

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
    const char *argv[] = {E2B__SCRIPT(e2b__guest_kill),
                          e2b__task_format(task, "%" PRIu32, self->process.pid.value), self->mark,
                          NULL};
    e2b_command_options options = {.user = user, .keepalive_seconds = 5};
    return e2b__process_follow(task->sandbox, (e2b__process_plan){.argv = argv}, &options,
                               e2b__child(task), &task->error);
}

static e2b_status kill_root(killer *self) {
    e2b_process_send_signal_request request = {
        .sandbox = self->task.sandbox->access,
        .body = {.process = &self->process, .signal = E2B_PROCESS_SIGNAL_SIGKILL}};
    return E2B__CALL(&self->task, process_send_signal, &request);
}

static e2b_status kill_step(e2b__task *task) {
    killer *self = (killer *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, E2B__CALL(task, process_list,
                               &(e2b_process_list_request){.sandbox = task->sandbox->access}));
    E2B__TRY(look_up(self));
    /* Whatever comes of that, the process itself must go. It may be gone already by then. */
    E2B__ATTEMPT(task, kill_descendants(self, "root"));
    /* In a container, root may signal another user's processes but not read their variables. */
    if (task->error.kind == E2B_OK && strchr(self->mark, '@')) {
        E2B__ATTEMPT(task, kill_descendants(self, strchr(self->mark, '@') + 1));
    }
    self->sweep_failure = task->error;
    E2B__ATTEMPT(task, kill_root(self));
    if (task->error.kind == E2B_OK || task->error.kind == E2B_ERROR_NOT_FOUND) {
        task->error = self->sweep_failure;
        e2b__error_prefix(&task->error, "it was killed, but its descendants may live");
    }
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

e2b_status e2b__process_kill_tree(const e2b_sandbox *sandbox, uint32_t pid, e2b__listener listener,
                                  e2b_error *error) {
    killer *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    E2B_SET(self->process.pid, pid);
    return e2b__task_start(&self->task, kill_step, error);
}

E2B__EXPORT(e2b_command_kill, (const e2b_sandbox *sandbox, uint32_t pid), e2b__process_kill_tree,
            (sandbox, pid))
