#include "sdk/task/forward.h"

#include <string.h>

typedef struct forwarder {
    e2b__task task;
    e2b__forward call;
    e2b_error refusal;
} forwarder;

static e2b_status send_request(forwarder *self) {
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

static e2b_status explain_refusal(forwarder *self) {
    const e2b_sandboxes_get_result *info = self->task.reply;
    e2b_error *error = &self->task.error;
    *error = self->refusal;
    /* Some routes do not know a paused sandbox. */
    if (info && info->body.state == E2B_API_SANDBOX_STATE_PAUSED) {
        return error->kind;
    }
    error->kind = E2B_ERROR_UNSUPPORTED;
    e2b__error_prefix(error, e2b__task_format(&self->task, "%s are unsupported on this host",
                                              self->call.optional_feature));
    return error->kind;
}

static e2b_status step(e2b__task *task) {
    forwarder *self = (forwarder *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, send_request(self));
    if (self->call.optional_feature && task->error.http_status != 0 &&
        (task->error.kind == E2B_ERROR_NOT_FOUND || task->error.kind == E2B_ERROR_UNSUPPORTED)) {
        self->refusal = task->error;
        /* If the sandbox is there, it was the route that was not. */
        if (task->sandbox) {
            E2B__AWAIT(task, E2B__CALL(task, sandboxes_get,
                                       &(e2b_sandboxes_get_request){.sandbox_id =
                                                                        task->sandbox->access.id}));
        }
        return explain_refusal(self);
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

e2b_status e2b__forward_in(const e2b_sandbox *sandbox, e2b__forward call, e2b__listener listener,
                           e2b_error *error) {
    forwarder *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->call = call;
    return e2b__task_start(&self->task, step, error);
}

e2b_status e2b__forward_to(e2b_client *client, e2b__forward call, e2b__listener listener,
                           e2b_error *error) {
    forwarder *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->call = call;
    return e2b__task_start(&self->task, step, error);
}
