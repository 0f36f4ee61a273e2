/* Acting on a process that runs: its input and its size. */
#include "sdk/process/process.h"

#include "sdk/task/plain_call.h"

#include <string.h>

typedef struct feeder {
    e2b__task task;
    e2b__process_feed feed;
    e2b_process_selector_params process;
} feeder;

static e2b_status list(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(process_list, NULL), E2B__GIVE(process_list, body.processes)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_process_info_list, e2b_command_list, (const e2b_sandbox *sandbox), list,
                   (sandbox))

static e2b_status send_chunk(feeder *self) {
    e2b_bytes *left = &self->feed.data;
    e2b_bytes chunk = {left->data,
                       left->size < E2B__INPUT_BLOCK_SIZE ? left->size : E2B__INPUT_BLOCK_SIZE};
    e2b_process_input_params input = {0};
    *(self->feed.to_terminal ? &input.pty : &input.stdin_) = chunk;
    /* The reply comes only once the process has read it, which may take any time. */
    e2b_process_send_input_request request = {
        .options = {.timeout_ms = E2B_NO_TIMEOUT, .http1 = self->feed.http1},
        .sandbox = self->task.sandbox->access,
        .body = {&self->process, &input}};
    E2B__TRY(E2B__CALL(&self->task, process_send_input, &request));
    *left = (e2b_bytes){left->data + chunk.size, left->size - chunk.size};
    return E2B_OK;
}

static e2b_status send_end(feeder *self) {
    e2b_process_close_stdin_request request = {.options.http1 = self->feed.http1,
                                               .sandbox = self->task.sandbox->access,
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
    self->task.adds_up_effects = true;
    self->feed = feed;
    self->feed.data = e2b__task_bytes(&self->task, feed.data);
    E2B_SET(self->process.pid, feed.pid);
    return e2b__task_start(&self->task, feed_step, error);
}

bool e2b__input_is_shut(const e2b_error *error) {
    return error->kind == E2B_ERROR_SERVER && strcmp(error->code, "internal") == 0;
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
    e2b__plain_call call = {E2B__SEND(process_update, &request)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_terminal_resize, (const e2b_sandbox *sandbox, uint32_t pid, e2b_terminal_size size),
            resize, (sandbox, pid, size))
