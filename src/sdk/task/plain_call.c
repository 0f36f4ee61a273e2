#include "sdk/task/plain_call.h"

#include <string.h>

typedef struct plain_task {
    e2b__task task;
    e2b__plain_call call;
} plain_task;

typedef struct absence {
    e2b__task task;
    const char *feature;
    e2b_error refusal;
} absence;

static e2b_status send_request(plain_task *self) {
    e2b__task *task = &self->task;
    const e2b__operation *operation = self->call.operation;
    if (!task->sandbox) {
        return e2b__task_call(task, operation, self->call.request);
    }
    if (self->call.needs != E2B_FEATURE_ANY) {
        E2B__TRY(e2b_sandbox_require(task->sandbox, self->call.needs, &task->error));
    }
    char *request = e2b__arena_array(task->arena, 1, operation->request->size);
    if (!request) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (self->call.request) {
        memcpy(request, self->call.request, operation->request->size);
    }
    const e2b_sandbox_access *access = &task->sandbox->access;
    if (operation->host->kind == E2B__HOST_SANDBOX) {
        memcpy(request + operation->access_offset, access, sizeof *access);
    } else {
        memcpy(request + operation->request->fields[0].offset, &access->id, sizeof access->id);
    }
    return e2b__task_call(task, operation, request);
}

static e2b_status absence_step(e2b__task *task) {
    absence *self = (absence *)task;
    const e2b_sandboxes_get_result *info = task->reply;
    E2B__BEGIN(task);
    /* If the sandbox is there, it was the route that was not. */
    if (task->sandbox) {
        E2B__AWAIT(task, e2b__await_info(task, task->sandbox->access.id));
    }
    task->error = self->refusal;
    /* Some routes do not know a paused sandbox. */
    if (!info || info->body.state != E2B_API_SANDBOX_STATE_PAUSED) {
        task->error.kind = E2B_ERROR_UNSUPPORTED;
        e2b__error_prefix(&task->error,
                          e2b__task_format(task, "%s are unsupported on this host", self->feature));
    }
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

static bool may_be_absent(const e2b_error *error) {
    return error->http_status != 0 &&
           (error->kind == E2B_ERROR_NOT_FOUND || error->kind == E2B_ERROR_UNSUPPORTED);
}

e2b_status e2b__explain_absence(e2b__task *task, const char *feature) {
    if (!may_be_absent(&task->error)) {
        return task->error.kind;
    }
    absence *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->task.sandbox = task->sandbox;
    self->feature = feature;
    self->refusal = task->error;
    return e2b__task_start(&self->task, absence_step, &task->error);
}

void e2b__forgive_repeated_removal(e2b_error *error) {
    if (error->kind == E2B_ERROR_NOT_FOUND && error->may_have_taken_effect) {
        e2b__succeed(error);
    }
}

static e2b_status step(e2b__task *task) {
    plain_task *self = (plain_task *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, send_request(self));
    if (self->call.removes) {
        e2b__forgive_repeated_removal(&task->error);
    }
    if (self->call.optional_feature && may_be_absent(&task->error)) {
        E2B__AWAIT(task, e2b__explain_absence(task, self->call.optional_feature));
    }
    if (self->call.review) {
        self->call.review(task);
    }
    E2B__TRY(task->error.kind);
    if (self->call.size > 0) {
        return e2b__task_give(task, (const char *)task->reply + self->call.offset, self->call.size);
    }
    E2B__END(task);
}

e2b_status e2b__plain_call_in(const e2b_sandbox *sandbox, e2b__plain_call call,
                              e2b__listener listener, e2b_error *error) {
    plain_task *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->call = call;
    return e2b__task_start(&self->task, step, error);
}

e2b_status e2b__plain_call_to(e2b_client *client, e2b__plain_call call, e2b__listener listener,
                              e2b_error *error) {
    plain_task *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->call = call;
    return e2b__task_start(&self->task, step, error);
}
