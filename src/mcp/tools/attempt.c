#include "mcp/tools/attempt.h"

#include "mcp/tools/reach.h"

enum {
    /* Work that takes longer counts as a use again when it ends. */
    BRIEF_WORK_MS = 1000
};

typedef struct trying {
    e2b__task task;
    mcp_attempt *attempt;
    e2b__instant brief_until;
    e2b_error outcome;
} trying;

static e2b_status start(e2b_client *client, mcp_attempt *attempt, e2b__step_fn *step,
                        e2b__listener listener, e2b_error *error) {
    trying *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.outwaits_side = true;
    self->attempt = attempt;
    return e2b__task_start(&self->task, step, error);
}

/* The work goes on whatever becomes of it, and says for itself if the sandbox has gone. */
static void start_beside(trying *self, e2b__step_fn *step) {
    start(self->task.call.client, self->attempt, step, e2b__side(&self->task, NULL), NULL);
}

static e2b_status touch(trying *self) {
    return e2b_sandbox_touch_async(self->attempt->found->sandbox, MCP_THEN(&self->task, void));
}

static e2b_status touch_step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, touch((trying *)task));
    E2B__END(task);
}

static bool must_lengthen(const mcp_attempt *attempt) {
    const e2b_lookup_result *found = attempt->found;
    return attempt->min_seconds > 0 &&
           (found->is_remembered || found->seconds_left < attempt->min_seconds);
}

/* If the work's own traffic is waking the sandbox, the time must not be lost by coming first. */
static e2b_status lengthen(trying *self) {
    const mcp_attempt *attempt = self->attempt;
    e2b_lookup_options options = {.by = E2B_LOOKUP_BY_ID,
                                  .wake = attempt->found->wakes_on_traffic &&
                                          mcp_may_wake(attempt->call),
                                  .min_seconds = attempt->min_seconds,
                                  .from_memory = true};
    return e2b_sandbox_lookup_async(self->task.call.client, e2b_sandbox_id(attempt->found->sandbox),
                                    &options, MCP_THEN(&self->task, e2b_lookup_result));
}

/* The remembered deadline is no comfort, since another process may have brought it closer. */
static void note_time(trying *self) {
    e2b__task *task = &self->task;
    mcp_call *call = self->attempt->call;
    if (task->error.kind == E2B_OK) {
        mcp_call_add_note(call, ((const e2b_lookup_result *)task->reply)->note);
    } else if (task->error.kind != E2B_ERROR_NOT_FOUND) {
        mcp_call_add_note(call, e2b__task_format(task,
                                                 "The sandbox could not be given more time (%s), "
                                                 "so it may end before this work does.",
                                                 task->error.message));
    }
}

/* A job outlives a call that is cancelled, so it needs its time all the same. */
static void carry_on(e2b__task *task, e2b_error *error) {
    (void)error;
    ((trying *)task)->attempt = NULL;
}

static e2b_status lengthen_step(e2b__task *task) {
    trying *self = (trying *)task;
    E2B__BEGIN(task);
    task->on_losing_caller = carry_on;
    if (self->attempt->counts_as_use) {
        start_beside(self, touch_step);
    }
    E2B__ATTEMPT(task, lengthen(self));
    if (self->attempt) {
        note_time(self);
    }
    E2B__END(task);
}

static e2b_status work_step(e2b__task *task) {
    mcp_attempt *attempt = ((trying *)task->listener.context)->attempt;
    e2b_status status = attempt->call->tool->task->handler->step(task);
    attempt->had_effect = task->call.has_had_effect;
    return status;
}

static e2b_status start_work(trying *self) {
    e2b__task *task = &self->task;
    const e2b_lookup_result *found = self->attempt->found;
    mcp_work *work;
    E2B__TRY(found ? e2b__task_new_in(&work, sizeof *work, found->sandbox, e2b__child(task),
                                      &task->error)
                   : e2b__task_new(&work, sizeof *work, task->call.client, e2b__child(task),
                                   &task->error));
    work->call = self->attempt->call;
    work->arguments = work->call->arguments;
    work->found = found;
    work->state = mcp_array(work, 1, work->call->tool->task->handler->state_size);
    return e2b__task_start(&work->task, work_step, &task->error);
}

static void start_upkeep(trying *self) {
    if (must_lengthen(self->attempt)) {
        start_beside(self, lengthen_step);
    } else if (self->attempt->counts_as_use) {
        start_beside(self, touch_step);
    }
}

/* Nothing goes beside work that is refused at once, as for a bad argument. */
static e2b_status begin(trying *self) {
    self->brief_until = e2b__after(e2b__now(), BRIEF_WORK_MS);
    E2B__TRY(start_work(self));
    start_upkeep(self);
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    trying *self = (trying *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, begin(self));
    if (task->error.kind == E2B_ERROR_SANDBOX_NOT_RUNNING) {
        task->outwaits_side = false;
    } else if (self->attempt->counts_as_use && e2b__now() > self->brief_until) {
        self->outcome = task->error;
        E2B__ATTEMPT(task, touch(self));
        task->error = self->outcome;
    }
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

e2b_status mcp_await_attempt(e2b__task *task, mcp_attempt *attempt) {
    return start(task->call.client, attempt, step, e2b__child(task), &task->error);
}
