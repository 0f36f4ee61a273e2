/* A queue of input for a process. One request is on its way at a time, which keeps the order, and
 * it takes all that was written while the last one was. */
#include "sdk/process/process.h"

#include "sdk/task/export.h"

#define CTRL_D "\x04"

struct e2b_command_input {
    e2b_sandbox sandbox;
    uint32_t pid;
    e2b_command_input_options options;
    e2b__buffer queue;
    bool is_in_line;
    e2b_call *sending;
    /* Counts of bytes, in which the end of input counts as one more. */
    uint64_t written;
    uint64_t sent;
    uint64_t delivered;
    bool is_closed;
    bool is_freed;
    e2b_error failure;
    e2b__ring waiters;
};

typedef enum purpose {
    TO_WRITE,
    TO_FLUSH,
    TO_CLOSE
} purpose;

typedef struct waiter {
    e2b__task task;
    e2b__ring node;
    e2b_command_input *input;
    purpose purpose;
    e2b_bytes unqueued;
    uint64_t awaited;
} waiter;

/* It lasts for as long as its caller, a request or a waiter has a use for it. */
static void release_if_unused(e2b_command_input *input) {
    if (input->is_freed && !input->sending && e2b__ring_is_empty(&input->waiters)) {
        e2b__buffer_release(&input->queue);
        e2b__owner_release(input);
    }
}

static void wake_waiters(e2b_command_input *input) {
    E2B__FOR_EACH(waiter, each, &input->waiters, node) {
        e2b__task_wake(&each->task);
    }
}

static void fail(e2b_command_input *input, const e2b_error *error) {
    if (input->failure.kind == E2B_OK) {
        input->failure = *error;
        input->failure.may_have_taken_effect |= input->delivered > 0;
    }
    if (e2b__input_is_shut(&input->failure)) {
        input->failure.kind = E2B_ERROR_CONFLICT;
        e2b__error_prefix(&input->failure, "the process's input is not open");
    }
    e2b__buffer_release(&input->queue);
    wake_waiters(input);
}

static e2b_done on_sent;

static void send_queue(e2b_command_input *input) {
    if (input->sending || input->sent == input->written || input->failure.kind != E2B_OK) {
        return;
    }
    bool is_terminal = input->options.terminal;
    e2b__process_feed feed = {input->pid,
                              {input->queue.data, input->queue.size},
                              is_terminal,
                              .then_close = input->is_closed && !is_terminal};
    e2b__listener listener = E2B__ASYNC(e2b__notify_done, on_sent, input, &input->sending);
    e2b_error error;
    if ((input->queue.failed
             ? E2B__FAIL_MEMORY(&error)
             : e2b__process_send(&input->sandbox, feed, listener, &error)) != E2B_OK) {
        fail(input, &error);
        return;
    }
    /* The client's call timeout is for each wait, and must not lose what is queued. */
    e2b__call_lift_limit(input->sending);
    input->sent = input->written;
    e2b__buffer_truncate(&input->queue, 0);
}

/* A caller that blocks keeps its data, so that is copied only as room is made, or else `at_once`.
 */
static void enqueue(waiter *self, bool at_once) {
    e2b_command_input *input = self->input;
    e2b_bytes *left = &self->unqueued;
    while (left->size > 0 && input->failure.kind == E2B_OK) {
        size_t room = at_once ? left->size : e2b_command_input_room(input);
        size_t size = room < left->size ? room : left->size;
        if (size == 0) {
            return;
        }
        e2b__buffer_add(&input->queue, left->data, size);
        input->written += size;
        input->is_in_line = left->data[size - 1] != '\n' && left->data[size - 1] != '\r';
        *left = (e2b_bytes){left->data + size, left->size - size};
        self->task.call.has_had_effect = true;
        if (input->queue.failed) {
            (void)E2B__FAIL_MEMORY(&self->task.error);
            fail(input, &self->task.error);
        }
        send_queue(input);
    }
}

/* So that what a callback does cannot overtake a write that blocks. */
static void enqueue_earlier_writes(e2b_command_input *input, bool at_once) {
    E2B__FOR_EACH(waiter, each, &input->waiters, node) {
        enqueue(each, at_once);
    }
}

static void on_sent(void *context, const e2b_error *error) {
    e2b_command_input *input = context;
    input->sending = NULL;
    if (error->kind == E2B_OK) {
        input->delivered = input->sent;
        send_queue(input);
        enqueue_earlier_writes(input, false);
        wake_waiters(input);
    } else {
        fail(input, error);
    }
    release_if_unused(input);
}

static void free_input(void *owner) {
    e2b_command_input *input = owner;
    e2b_error error;
    e2b__error_set(&error, E2B_ERROR_CANCELLED, NULL, "the input was freed");
    fail(input, &error);
    e2b_call_cancel(input->sending);
    input->is_freed = true;
    release_if_unused(input);
}

e2b_status e2b_command_input_open(const e2b_sandbox *sandbox, uint32_t pid,
                                  const e2b_command_input_options *options,
                                  e2b_command_input **input, e2b_error *error) {
    e2b__outcome_for(input, NULL);
    if (!sandbox || !input) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "the sandbox, or the place for the input, is NULL");
    }
    e2b_command_input *made = e2b__owner_new(sizeof *made);
    if (!made || !e2b__sandbox_copy(&made->sandbox, sandbox, e2b__owner_arena(made))) {
        e2b_free(made);
        return E2B__FAIL_MEMORY(error);
    }
    made->pid = pid;
    made->options = E2B__OR_DEFAULTS(options);
    if (made->options.max_queued == 0) {
        made->options.max_queued = E2B__INPUT_BLOCK_SIZE;
    }
    e2b__ring_init(&made->waiters);
    e2b__owner_on_free(made, free_input);
    *input = made;
    return e2b__succeed(error);
}

size_t e2b_command_input_room(const e2b_command_input *input) {
    size_t limit = input->options.max_queued;
    return input->queue.size < limit ? limit - input->queue.size : 0;
}

static e2b_status end_input(e2b_command_input *input, e2b_error *error) {
    if (input->options.terminal) {
        /* Within a line, the first only hands that line over. */
        e2b__buffer_add_text(&input->queue, input->is_in_line ? CTRL_D CTRL_D : CTRL_D);
    } else {
        E2B__TRY(e2b_sandbox_require(&input->sandbox, E2B_FEATURE_CLOSE_STDIN, error));
    }
    input->is_closed = true;
    input->written++;
    send_queue(input);
    return E2B_OK;
}

static e2b_status check_write(const waiter *self, e2b_error *error) {
    if (self->unqueued.size == 0) {
        return E2B_OK;
    }
    if (!self->unqueued.data) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the input has a size but no data");
    }
    if (self->input->is_closed) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the input has been closed");
    }
    return self->task.listener.is_blocking || e2b_command_input_room(self->input) > 0
               ? E2B_OK
               : E2B__FAIL(error, E2B_ERROR_LIMIT,
                           "the queue of input is full: let a write complete first");
}

static bool is_satisfied(const waiter *self) {
    return self->purpose == TO_WRITE
               ? self->unqueued.size == 0 && e2b_command_input_room(self->input) > 0
               : self->input->delivered >= self->awaited;
}

static e2b_status step(e2b__task *task) {
    waiter *self = (waiter *)task;
    e2b_command_input *input = self->input;
    E2B__BEGIN(task);
    if (self->purpose == TO_WRITE) {
        E2B__TRY(check_write(self, &task->error));
        enqueue(self, !task->listener.is_blocking);
    } else {
        enqueue_earlier_writes(input, true);
    }
    if (self->purpose == TO_CLOSE && !input->is_closed) {
        E2B__TRY(end_input(input, &task->error));
    }
    self->awaited = input->written;
    for (;;) {
        task->error = input->failure;
        E2B__TRY(task->error.kind);
        if (is_satisfied(self)) {
            break;
        }
        E2B__AWAIT(task, e2b__task_sleep(task, E2B_NO_TIMEOUT));
    }
    E2B__END(task);
}

/* Half a write would leave a hole before the next. */
static void finish_write(e2b__task *task) {
    if (task->call.has_had_effect) {
        enqueue((waiter *)task, true);
    }
}

static void release_waiter(e2b__task *task) {
    waiter *self = (waiter *)task;
    e2b__ring_remove(&self->node);
    release_if_unused(self->input);
}

static e2b_status begin(e2b_command_input *input, purpose why, const void *data, size_t size,
                        e2b__listener listener, e2b_error *error) {
    if (!input) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the input is NULL");
    }
    waiter *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, input->sandbox.client, listener, error));
    self->task.release = release_waiter;
    self->task.on_cancel = finish_write;
    self->input = input;
    self->purpose = why;
    self->unqueued = (e2b_bytes){data, size};
    e2b__ring_append(&input->waiters, &self->node);
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT(e2b_command_input_write, (e2b_command_input * input, const void *data, size_t size),
            begin, (input, TO_WRITE, data, size))
E2B__EXPORT(e2b_command_input_flush, (e2b_command_input * input), begin, (input, TO_FLUSH, NULL, 0))
E2B__EXPORT(e2b_command_input_close, (e2b_command_input * input), begin, (input, TO_CLOSE, NULL, 0))
