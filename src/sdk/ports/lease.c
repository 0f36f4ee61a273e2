#include "sdk/ports/lease.h"

#include "sdk/process/script.h"
#include "sdk/task/undo.h"

#include <inttypes.h>

extern const char e2b__guest_lease[];

enum {
    RENEWALS_PER_LEASE = 3
};

typedef struct e2b__lease_holder {
    e2b__task task;
    e2b__lease *lease;
    const char *token;
    uint32_t pid;
    e2b__timer renewal;
    /* The relays to end, and how much of that text is on its way. */
    e2b__buffer orders;
    size_t orders_sent;
    bool has_urgent_order;
} holder;

int64_t e2b__lease_interval_ms(const e2b__lease *lease) {
    return (int64_t)lease->seconds * 1000 / RENEWALS_PER_LEASE;
}

static void put_renewal_off(void *context) {
    holder *self = context;
    int64_t delay_ms = self->lease->pid != 0 ? e2b__lease_interval_ms(self->lease) : E2B_NO_TIMEOUT;
    e2b__timer_set(e2b__client_timers(self->task.call.client), &self->renewal,
                   e2b__after(e2b__now(), delay_ms));
}

static void on_line_sent(e2b__task *task, const e2b_error *error);

/* One that fails is made up for by the next, and a loss shows on the stream. Over HTTP/2 it
 * could wait behind the connections' data until the lease had run out. */
static void send_line(holder *self) {
    e2b__buffer line = {0};
    e2b__buffer_format(&line, "%s\n", e2b__buffer_text(&self->orders));
    self->orders_sent = self->orders.size;
    self->has_urgent_order = false;
    e2b__process_feed feed = {.pid = self->pid, .data = {line.data, line.size}, .http1 = true};
    e2b__listener listener = e2b__side(&self->task, on_line_sent);
    listener.is_blocking = false;
    if (!line.failed) {
        (void)e2b__process_send(self->task.sandbox, feed, listener, NULL);
    }
    e2b__buffer_release(&line);
}

static void on_line_sent(e2b__task *task, const e2b_error *error) {
    holder *self = (holder *)task;
    if (error->kind == E2B_OK && self->orders_sent > 0) {
        e2b__buffer_consume(&self->orders, self->orders_sent);
    }
    if (error->kind == E2B_ERROR_CANCELLED || (error->kind == E2B_OK && self->has_urgent_order)) {
        send_line(self);
    }
}

/* A refresh only lengthens a life, and wakes nothing. */
static void move_deadline(const holder *self) {
    e2b_sandboxes_refresh_request request = {.options = E2B__UNDO_OPTIONS,
                                             .sandbox_id = self->task.sandbox->access.id,
                                             .body.duration =
                                                 E2B_SOME(self->lease->sandbox_seconds)};
    if (self->lease->sandbox_seconds > 0) {
        e2b_sandboxes_refresh_async(self->task.call.client, &request, NULL, NULL, NULL, NULL);
    }
}

/* A line that is still on its way has stalled, and is sent afresh. */
static void renew(e2b__timer *timer) {
    holder *self = E2B__CONTAINER_OF(timer, holder, renewal);
    if (self->task.side) {
        e2b_call_cancel(self->task.side);
    } else {
        send_line(self);
    }
    move_deadline(self);
    put_renewal_off(self);
}

void e2b__lease_end_relay(e2b__lease *lease, uint32_t pid, bool may_be_paused) {
    holder *self = lease->holder;
    if (lease->pid == 0) {
        return;
    }
    e2b__buffer_format(&self->orders, " %" PRIu32, pid);
    self->has_urgent_order = self->has_urgent_order || !may_be_paused;
    if (self->has_urgent_order && !self->task.side) {
        send_line(self);
    }
}

static void on_start(void *context, uint32_t pid) {
    ((holder *)context)->pid = pid;
}

/* It prints one word when all is well, and its complaints to the other channel. */
static e2b_flow on_output(void *context, e2b_channel channel, const char *data, size_t size) {
    (void)data, (void)size;
    holder *self = context;
    e2b__lease *lease = self->lease;
    if (channel != E2B_STDOUT || lease->pid != 0) {
        return E2B_CONTINUE;
    }
    e2b__buffer_release(&lease->token);
    e2b__buffer_add_text(&lease->token, self->token);
    lease->pid = self->pid;
    put_renewal_off(self);
    move_deadline(self);
    lease->on_held(lease);
    return lease->token.failed ? E2B_ABORT : E2B_CONTINUE;
}

/* A drop may be a pause, so no renewal is sent while the API is asked about that. */
static e2b_status run_script(holder *self) {
    e2b__task *task = &self->task;
    E2B__TRY(e2b__task_token(task, &self->token));
    const char *seconds = e2b__task_format(task, "%" PRId32, self->lease->seconds);
    e2b__script script = {
        e2b__guest_lease,
        E2B__ARGUMENTS(self->token, seconds, e2b__buffer_text(&self->lease->token)),
        .rejoins = true,
        .options = {.keep_input_open = true,
                    .max_output = sizeof task->error.message,
                    .on_start = on_start,
                    .on_output = on_output,
                    .on_gap = put_renewal_off,
                    .context = self}};
    return e2b__script_run(task, &script);
}

static void let_go(holder *self) {
    self->lease->pid = 0;
    put_renewal_off(self);
}

static e2b_status step(e2b__task *task) {
    holder *self = (holder *)task;
    const e2b_command_result *result = task->reply;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, run_script(self));
    let_go(self);
    E2B__TRY(task->error.kind);
    return result->exit_code != 0
               ? e2b__script_failed(result, &task->error)
               : E2B__FAIL(&task->error, E2B_ERROR_STALLED,
                           "the sandbox did not hear from us for %" PRId32 " seconds",
                           self->lease->seconds);
    E2B__END(task);
}

static e2b_status close_step(e2b__task *task) {
    e2b_process_selector_params process = {.pid = E2B_SOME(((holder *)task)->pid)};
    e2b_process_close_stdin_request request = {
        .options = E2B__UNDO_OPTIONS, .sandbox = task->sandbox->access, .body.process = &process};
    E2B__BEGIN(task);
    E2B__AWAIT(task, E2B__CALL(task, process_close_stdin, &request));
    E2B__END(task);
}

/* If this fails, the lease runs out. */
static void give_back(e2b__task *task) {
    holder *self = (holder *)task;
    holder *closer;
    let_go(self);
    if (self->pid != 0 &&
        e2b__task_new_in(&closer, sizeof *closer, task->sandbox, e2b__clean_up(), NULL) == E2B_OK) {
        closer->pid = self->pid;
        e2b__task_start(&closer->task, close_step, NULL);
    }
}

/* The lease may be gone by now, with the task that waited. */
static void release(e2b__task *task) {
    e2b__buffer_release(&((holder *)task)->orders);
}

e2b_status e2b__lease_hold(e2b__lease *lease, e2b__task *task) {
    holder *self;
    E2B__TRY(e2b_sandbox_require(task->sandbox, E2B_FEATURE_CLOSE_STDIN, &task->error));
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->task.release = release;
    self->task.on_cancel = give_back;
    self->renewal.fire = renew;
    self->lease = lease;
    lease->holder = self;
    return e2b__task_start(&self->task, step, &task->error);
}

void e2b__lease_abandon(e2b__lease *lease, uint32_t pid) {
    if (lease->pid == pid) {
        let_go(lease->holder);
        e2b_call_cancel(&lease->holder->task.call);
    }
}

void e2b__lease_release(e2b__lease *lease) {
    e2b__buffer_release(&lease->token);
}
