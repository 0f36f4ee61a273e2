#include "sdk/sandbox/clone.h"

#include "sdk/sandbox/create.h"
#include "sdk/sandbox/handle.h"
#include "sdk/sandbox/inherit.h"
#include "sdk/sandbox/kill.h"
#include "sdk/sandbox/marks.h"
#include "sdk/sandbox/routes.h"
#include "sdk/sandbox/seed.h"
#include "sdk/task/plain_call.h"

enum {
    /* For another copy of the parent to end. */
    BUSY_RETRY_MS = 200,
    BUSY_PATIENCE_MS = 30000
};

/* A cancel does not stop it, since it has things to put back. */
typedef struct cloning {
    e2b__task task;
    e2b_sandboxes_create_request *request;
    const char *seed;
    /* The seconds to wake the parent for, or 0 if it runs. */
    int32_t wake_seconds;
    e2b__instant patient_until;
    bool may_have_seed;
    e2b_error failure;
    e2b__kill_batch unwanted;
    const char *unwanted_id;
} cloning;

static void say_nothing_more(e2b__task *task, e2b_error *error) {
    (void)task, (void)error;
}

static bool goes_on(cloning *self) {
    if (self->failure.kind == E2B_OK) {
        self->failure = self->task.error;
    }
    return self->failure.kind == E2B_OK && !e2b__task_has_lost_caller(&self->task);
}

static e2b_status wake_parent(cloning *self) {
    e2b_sandboxes_connect_request request = {.sandbox_id = e2b_sandbox_id(self->task.sandbox),
                                             .body.timeout = E2B_SOME(self->wake_seconds)};
    return e2b__await_connect(&self->task, &request);
}

static e2b_status pause_parent(e2b__task *task) {
    e2b_sandboxes_pause_request request = {.sandbox_id = e2b_sandbox_id(task->sandbox)};
    return E2B__CALL(task, sandboxes_pause, &request);
}

static e2b_status read_variables(e2b__task *task) {
    e2b_envd_get_environment_variables_request request = {
        .sandbox = *e2b_sandbox_get_access(task->sandbox)};
    return E2B__CALL(task, envd_get_environment_variables, &request);
}

/* A host that does not show them leaves it to the snapshot to keep them. */
static void take_variables(cloning *self) {
    e2b__task *task = &self->task;
    if (task->error.kind == E2B_OK) {
        const e2b_envd_get_environment_variables_result *reply = e2b__task_keep_reply(task, task);
        e2b__inherit_variables(task, &self->request->body, reply->body);
    } else if (task->error.kind == E2B_ERROR_NOT_FOUND ||
               task->error.kind == E2B_ERROR_UNSUPPORTED) {
        e2b__succeed(&task->error);
    }
}

static e2b_status take_snapshot(cloning *self) {
    e2b_sandboxes_create_snapshot_request request = {
        .sandbox_id = e2b_sandbox_id(self->task.sandbox), .body.name = self->seed};
    return E2B__CALL(&self->task, sandboxes_create_snapshot, &request);
}

static void note_snapshot(cloning *self, const e2b_sandboxes_create_snapshot_result *reply) {
    const e2b_error *error = &self->task.error;
    self->may_have_seed |= error->kind == E2B_OK || error->may_have_taken_effect;
    if (error->kind == E2B_OK && *reply->body.snapshot_id) {
        self->request->body.template_id = e2b__task_text(&self->task, reply->body.snapshot_id);
    }
}

/* While it is being copied, the proxy does not know it and the API answers 409. */
static bool is_parent_busy(const cloning *self) {
    const e2b_error *error = &self->task.error;
    bool is_away = error->kind == E2B_ERROR_SANDBOX_NOT_RUNNING ||
                   (error->http_status == 409 && !*error->code);
    return is_away && e2b__now() < self->patient_until && !e2b__task_has_lost_caller(&self->task);
}

/* With no allocation, since nothing may fail once the sandbox exists. */
static e2b_status give_reply(e2b__task *task) {
    task->result = task->reply;
    task->reply = NULL;
    return E2B_OK;
}

static e2b_status kill_unwanted(cloning *self) {
    self->unwanted_id = e2b_sandbox_id(e2b__task_keep_reply(&self->task, self));
    self->unwanted.ids = (e2b_string_list){&self->unwanted_id, 1};
    return e2b__kill_each(&self->task, &self->unwanted);
}

static e2b_status step(e2b__task *task) {
    cloning *self = (cloning *)task;
    E2B__BEGIN(task);
    if (self->wake_seconds > 0) {
        E2B__AWAIT(task, wake_parent(self));
    }
    self->patient_until = e2b__after(e2b__now(), BUSY_PATIENCE_MS);
    for (;;) {
        E2B__ATTEMPT(task, read_variables(task));
        take_variables(self);
        if (task->error.kind == E2B_OK && !e2b__task_has_lost_caller(task)) {
            E2B__ATTEMPT(task, take_snapshot(self));
            note_snapshot(self, task->reply);
        }
        if (!is_parent_busy(self)) {
            break;
        }
        E2B__AWAIT(task, e2b__task_sleep(task, BUSY_RETRY_MS));
    }
    if (task->error.kind == E2B_ERROR_NOT_FOUND) {
        E2B__ATTEMPT(task, e2b__explain_absence(task, "snapshots"));
    }
    self->failure = task->error;
    if (self->wake_seconds > 0) {
        /* If this fails, the parent runs out its time as after any wake. */
        E2B__ATTEMPT(task, pause_parent(task));
        e2b__succeed(&task->error);
    }
    if (goes_on(self)) {
        E2B__ATTEMPT(task, e2b__sandbox_create(task->call.client, self->request, e2b__child(task),
                                               &task->error));
        if (goes_on(self)) {
            return give_reply(task);
        }
        if (task->error.kind == E2B_OK) {
            E2B__ATTEMPT(task, kill_unwanted(self));
        }
    }
    if (self->may_have_seed) {
        E2B__ATTEMPT(
            task, e2b__seed_delete(task->call.client, self->seed, e2b__child(task), &task->error));
    }
    task->error = self->failure;
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

e2b_status e2b__await_clone(e2b__task *task, const e2b_api_sandbox_detail *parent,
                            const e2b_sandboxes_create_request *request) {
    cloning *self;
    e2b_sandbox current = e2b__sandbox_from_info(task->call.client, parent);
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, &current, e2b__child(task), &task->error));
    self->task.on_losing_caller = say_nothing_more;
    self->request = e2b__task_request(&self->task, &e2b__sandboxes_create_operation, request);
    self->seed = e2b__task_text(&self->task, request->body.template_id);
    if (parent->state == E2B_API_SANDBOX_STATE_PAUSED) {
        self->wake_seconds = e2b__marked_lifetime(parent->metadata);
    }
    return e2b__task_start(&self->task, step, &task->error);
}
