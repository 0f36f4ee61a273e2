#include "sdk/sandbox/kill.h"

#include "sdk/sandbox/seed.h"
#include "sdk/sandbox/tracker.h"
#include "sdk/task/plain_call.h"

#include <e2b/label.h>

enum {
    KILLS_AT_ONCE = 16
};

/* Takes ids from the batch until there are none, with the next worker at its side. */
typedef struct worker {
    e2b__task task;
    e2b__kill_batch *batch;
    size_t rank;
    const char *id;
} worker;

static void forget_if_gone(e2b__task *task) {
    if (task->error.kind == E2B_OK || task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b_sandbox_forget(task->call.client, task->sandbox->access.id);
        e2b__tracker_forget(task->call.client, task->sandbox->access.id);
        if (*task->sandbox->seed) {
            /* If this fails, a later fork's sweep does it. */
            e2b__seed_delete(task->call.client, task->sandbox->seed, e2b__clean_up(), NULL);
        }
    }
}

e2b_status e2b__send_kill(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(sandboxes_kill, NULL), .review = forget_if_gone,
                            .removes = true};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

e2b__listener e2b__kill_listener(e2b_client *client, e2b__listener listener, bool may_detach) {
    if (client && !listener.notify && may_detach && e2b__client_is_busy(client)) {
        return e2b__clean_up();
    }
    listener.role = E2B__ROLE_KILL;
    return listener;
}

static e2b_status kill_sandbox(const e2b_sandbox *sandbox, e2b__listener listener,
                               e2b_error *error) {
    return e2b__send_kill(
        sandbox, e2b__kill_listener(sandbox ? sandbox->client : NULL, listener, true), error);
}

E2B__EXPORT(e2b_sandbox_kill, (const e2b_sandbox *sandbox), kill_sandbox, (sandbox))

static void note_outcome(worker *self) {
    e2b__kill_batch *batch = self->batch;
    const e2b_error *error = &self->task.error;
    if (error->kind == E2B_OK) {
        batch->killed++;
    } else if (error->kind != E2B_ERROR_NOT_FOUND && batch->failed++ == 0) {
        batch->first_failure = *error;
        e2b__error_prefix(&batch->first_failure, self->id);
    }
}

static e2b_status start_worker(e2b_client *client, e2b__kill_batch *batch, size_t rank,
                               e2b__listener listener, e2b_error *error);

static e2b_status work(e2b__task *task) {
    worker *self = (worker *)task;
    e2b__kill_batch *batch = self->batch;
    E2B__BEGIN(task);
    if (self->rank < KILLS_AT_ONCE && self->rank < batch->ids.count) {
        /* Without it, the work only takes longer. */
        start_worker(task->call.client, batch, self->rank + 1, e2b__side(task, NULL), NULL);
    }
    while (batch->next < batch->ids.count) {
        self->id = batch->ids.items[batch->next++];
        E2B__ATTEMPT(
            task, e2b__send_kill(&(e2b_sandbox){.client = task->call.client, .access.id = self->id},
                                 e2b__child(task), &task->error));
        note_outcome(self);
    }
    E2B__END(task);
}

static e2b_status start_worker(e2b_client *client, e2b__kill_batch *batch, size_t rank,
                               e2b__listener listener, e2b_error *error) {
    worker *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.outwaits_side = true;
    self->batch = batch;
    self->rank = rank;
    return e2b__task_start(&self->task, work, error);
}

e2b_status e2b__kill_each(e2b__task *task, e2b__kill_batch *batch) {
    return start_worker(task->call.client, batch, 1, e2b__child(task), &task->error);
}

e2b_status e2b__kill_batch_judge(const e2b__kill_batch *batch, e2b_error *error) {
    if (batch->failed == 0) {
        return E2B_OK;
    }
    const e2b_error *first = &batch->first_failure;
    e2b__error_set(error, first->kind, NULL, "%zu of %zu sandboxes could not be killed, such as %s",
                   batch->failed, batch->ids.count, first->message);
    error->http_status = first->http_status;
    error->retry_after_ms = first->retry_after_ms;
    error->may_have_taken_effect = true;
    return first->kind;
}
