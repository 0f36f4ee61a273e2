#include "sdk/task/task.h"

#include "sdk/sandbox/handle.h"

#include <string.h>

void e2b__notify_done(e2b__any_callback done, void *context, void *result, const e2b_error *error) {
    e2b_free(result);
    ((e2b_done *)done)(context, error);
}

void e2b__notify_answer(e2b__any_callback done, void *context, void *result,
                        const e2b_error *error) {
    bool answer;
    e2b__answer_store(result, &answer);
    ((e2b_answer_done *)done)(context, answer, error);
}

static void destroy(e2b__task *task) {
    if (task->release) {
        task->release(task);
    }
    e2b_free(task->reply);
    e2b_free(task->result);
    e2b_free(task);
}

static void wake_at(e2b__task *task, e2b__instant due) {
    e2b__timer_set(e2b__client_timers(task->call.client), &task->timer, due);
}

static void complete(e2b__task *task) {
    const e2b__listener *listener = &task->listener;
    wake_at(task, E2B__NEVER);
    e2b__call_delist(&task->call);
    task->is_cancelled = true; /* So that cancelling it from its own callback does nothing. */
    task->call.has_had_effect |= task->error.may_have_taken_effect;
    if (listener->done) {
        bool gives = task->error.kind == E2B_OK || task->keeps_result;
        void *result = gives ? task->result : NULL;
        task->result = gives ? NULL : task->result;
        listener->notify(listener->done, listener->context, result, &task->error);
    }
    destroy(task);
}

/* Runs the step. False if it is now waiting. */
static bool take_step(e2b__task *task) {
    task->is_waiting = false;
    e2b_status status = task->step(task);
    if (task->is_waiting) {
        return false;
    }
    task->is_finished = true;
    if (task->out_of_memory) {
        (void)E2B__FAIL_MEMORY(&task->error);
    } else if (status == E2B_OK) {
        e2b__succeed(&task->error);
    }
    /* Memory can run out anywhere, so no step can be relied on to work that failure out. */
    bool adds_up = task->adds_up_effects || task->error.kind == E2B_ERROR_NO_MEMORY;
    if (task->error.kind != E2B_OK && adds_up && task->call.has_had_effect) {
        e2b__error_set_effect(&task->error, true);
    }
    return true;
}

static void explain_cancel(const e2b__task *task, e2b_error *error) {
    int32_t http_status = error->http_status;
    e2b__call_explain_cancel(&task->call, error);
    error->http_status = http_status;
    error->may_have_taken_effect = task->call.has_had_effect;
}

static void give_up(e2b__task *task) {
    explain_cancel(task, &task->error);
    if (task->out_of_memory) {
        (void)E2B__FAIL_MEMORY(&task->error);
        task->error.may_have_taken_effect = task->call.has_had_effect;
    }
    if (task->on_cancel && !task->is_finished) {
        task->on_cancel(task);
    }
    e2b__error_set_effect(&task->error, task->error.may_have_taken_effect);
    task->call.has_had_effect = task->error.may_have_taken_effect;
    task->is_finished = task->has_given_up = true;
}

/* Tells the caller that it is cancelled, and carries on as a clean-up. */
static void leave_caller(e2b__task *task) {
    e2b__listener listener = task->listener;
    e2b_error error = {0};
    task->call.has_had_effect = true;
    explain_cancel(task, &error);
    if (task->on_losing_caller) {
        task->on_losing_caller(task, &error);
    }
    e2b__error_set_effect(&error, error.may_have_taken_effect);
    task->is_leaving_caller = false;
    task->listener = e2b__clean_up();
    task->call.role = E2B__ROLE_CLEAN_UP;
    e2b__call_lift_limit(&task->call);
    wake_at(task, E2B__NEVER);
    if (listener.done) {
        listener.notify(listener.done, listener.context, NULL, &error);
    }
}

static void advance(e2b__task *task) {
    if (task->is_leaving_caller) {
        leave_caller(task);
    }
    if (task->child) {
        return;
    }
    if (task->is_cancelled && !task->has_given_up) {
        give_up(task);
    }
    if (!task->is_finished && !take_step(task)) {
        return;
    }
    if (!task->side) {
        complete(task);
    } else if (task->is_cancelled || !task->outwaits_side) {
        e2b_call_cancel(task->side);
    }
}

static void on_timer(e2b__timer *timer) {
    advance(E2B__CONTAINER_OF(timer, e2b__task, timer));
}

static void on_child_done(void *context, void *result, const e2b_error *error) {
    e2b__task *task = context;
    task->call.has_had_effect |= task->child && task->child->has_had_effect;
    task->child = NULL;
    task->sees_child_through = false;
    e2b_free(task->reply);
    task->reply = result;
    task->error = *error;
    advance(task);
}

static void on_side_done(void *context, void *result, const e2b_error *error) {
    e2b__task *task = context;
    task->call.has_had_effect |= task->side->has_had_effect;
    task->side = NULL;
    e2b_free(result);
    if (task->is_finished) {
        advance(task);
    } else if (!task->is_cancelled && task->side_done) {
        task->side_done(task, error);
    }
}

static void stop_waiting(e2b__task *task) {
    if (task->child) {
        e2b_call_cancel(task->child);
    } else {
        wake_at(task, e2b__now());
    }
}

static void cancel_for_good(e2b__task *task) {
    task->is_cancelled = true;
    e2b_call_cancel(task->side);
    if (task->is_waiting) {
        stop_waiting(task);
    }
}

static void cancel(e2b_call *call) {
    e2b__task *task = (e2b__task *)call;
    if (task->is_cancelled || task->is_leaving_caller || e2b__task_has_lost_caller(task)) {
        return;
    }
    if (task->on_losing_caller || (task->outlasts_wait && call->stop != E2B__STOP_ASKED) ||
        (task->sees_child_through && e2b__invoke_wind_down(task->child))) {
        task->is_leaving_caller = true;
        wake_at(task, e2b__now());
    } else {
        cancel_for_good(task);
    }
}

static void resume(e2b_call *call) {
    e2b__task *task = (e2b__task *)call;
    if (task->on_resume) {
        task->on_resume(task);
    } else {
        e2b_call_resume(task->child);
    }
}

/* Each branch may be the one that completes it. If it is not, the client comes back for more. */
static void abandon(e2b_call *call) {
    e2b__task *task = (e2b__task *)call;
    e2b_call *awaited = task->side ? task->side : task->child;
    if (task->is_leaving_caller) {
        leave_caller(task);
        return;
    }
    task->is_cancelled = true;
    if (awaited) {
        awaited->methods->abandon(awaited);
    } else {
        advance(task);
    }
}

bool e2b__task_waits(e2b__task *task, e2b_status started) {
    task->is_waiting = started == E2B_OK;
    task->is_cancelled = task->is_cancelled || task->out_of_memory;
    if (task->is_waiting && task->is_cancelled) {
        stop_waiting(task);
    }
    return task->is_waiting;
}

e2b_status e2b__task_call_stream(e2b__task *task, const e2b__operation *operation,
                                 const void *request, int64_t patience_ms) {
    if (task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__observer observer = {.done = on_child_done,
                              .context = task,
                              .is_blocking = task->listener.is_blocking,
                              .role = E2B__ROLE_STEP,
                              .patience_ms = patience_ms};
    return e2b__invoke_observed(task->call.client, operation, request, &observer, &task->child,
                                &task->error);
}

e2b_status e2b__task_call(e2b__task *task, const e2b__operation *operation, const void *request) {
    return e2b__task_call_stream(task, operation, request, 0);
}

e2b_status e2b__await_info(e2b__task *task, const char *sandbox_id) {
    return E2B__CALL(task, sandboxes_get, &(e2b_sandboxes_get_request){.sandbox_id = sandbox_id});
}

e2b_status e2b__task_call_through(e2b__task *task, const e2b__operation *operation,
                                  const void *request) {
    E2B__TRY(e2b__task_call(task, operation, request));
    task->sees_child_through = true;
    return E2B_OK;
}

e2b_status e2b__task_sleep(e2b__task *task, int64_t delay_ms) {
    wake_at(task, e2b__after(e2b__now(), delay_ms));
    return e2b__succeed(&task->error);
}

void e2b__task_wake(e2b__task *task) {
    if (task->is_waiting && !task->child) {
        wake_at(task, e2b__now());
    }
}

static void notify_plainly(e2b__any_callback done, void *context, void *result,
                           const e2b_error *error) {
    ((void (*)(void *, void *, const e2b_error *))done)(context, result, error);
}

e2b__listener e2b__child(e2b__task *task) {
    return (e2b__listener){notify_plainly, (e2b__any_callback)on_child_done, task,
                           &task->child,   task->listener.is_blocking,       E2B__ROLE_STEP};
}

e2b__listener e2b__side(e2b__task *task, void (*done)(e2b__task *task, const e2b_error *error)) {
    task->side_done = done;
    return (e2b__listener){notify_plainly, (e2b__any_callback)on_side_done, task,
                           &task->side,    task->listener.is_blocking,      E2B__ROLE_STEP};
}

e2b__listener e2b__clean_up(void) {
    return (e2b__listener){.notify = notify_plainly, .role = E2B__ROLE_CLEAN_UP};
}

void e2b__listener_clear(e2b__listener listener) {
    if (listener.call) {
        *listener.call = NULL;
    }
    if (!listener.notify) {
        e2b__outcome_for(listener.context, NULL);
    }
}

e2b_status e2b__task_new(void *self, size_t size, e2b_client *client, e2b__listener listener,
                         e2b_error *error) {
    static const e2b__call_methods methods = {cancel, resume, abandon};
    e2b__listener_clear(listener);
    E2B__TRY(e2b__client_admit(client, listener.role, !listener.notify, error));
    e2b__task *task = e2b__owner_new(size);
    if (!task) {
        return E2B__FAIL_MEMORY(error);
    }
    task->call = (e2b_call){.methods = &methods, .client = client, .role = listener.role};
    task->arena = e2b__owner_arena(task);
    task->listener = listener;
    task->outlasts_wait = listener.role == E2B__ROLE_KILL;
    task->timer.fire = on_timer;
    memcpy(self, &task, sizeof task);
    return E2B_OK;
}

e2b_status e2b__task_new_in(void *self, size_t size, const e2b_sandbox *sandbox,
                            e2b__listener listener, e2b_error *error) {
    if (!sandbox) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the sandbox is NULL");
    }
    E2B__TRY(e2b__task_new(self, size, sandbox->client, listener, error));
    e2b__task *task;
    memcpy(&task, self, sizeof task);
    e2b__task_enter(task, sandbox);
    return E2B_OK;
}

static e2b_status wait_for(e2b__task *task, e2b_error *error) {
    e2b__outcome outcome = e2b__outcome_for(task->listener.context, error);
    task->listener =
        (e2b__listener){notify_plainly, (e2b__any_callback)e2b__outcome_note, &outcome, NULL, true,
                        task->call.role};
    e2b__call_wait(&task->call, &outcome.is_known);
    return outcome.status;
}

e2b_status e2b__task_start(e2b__task *task, e2b__step_fn *step, e2b_error *error) {
    task->step = step;
    if (task->out_of_memory) {
        destroy(task);
        return E2B__FAIL_MEMORY(error);
    }
    if (take_step(task) && task->error.kind != E2B_OK) {
        e2b_status status = task->error.kind;
        if (error) {
            *error = task->error;
        }
        destroy(task);
        return status;
    }
    if (task->is_finished) {
        wake_at(task, e2b__now());
    }
    e2b__call_enlist(&task->call);
    if (task->listener.call) {
        *task->listener.call = &task->call;
    }
    return task->listener.notify ? e2b__succeed(error) : wait_for(task, error);
}
