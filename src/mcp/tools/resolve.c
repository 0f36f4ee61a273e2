/* Finding the sandbox that an id or a label stands for. It changes nothing and wakes nothing. */
#include "mcp/tools/marks.h"
#include "mcp/tools/work.h"

#include <string.h>

typedef struct search {
    e2b__task task;
    const mcp_server *server;
    const char *name;
    bool is_label_only;
    const char *id;
} search;

static e2b_status list_labelled(search *self) {
    e2b_sandboxes_list_request filter = {
        .metadata =
            E2B_STRING_MAP({E2B__KEY_OWNER, self->server->owner}, {E2B__KEY_LABEL, self->name})};
    return e2b_sandbox_list_async(self->task.call.client, &filter,
                                  MCP_THEN(&self->task, e2b_api_listed_sandbox_list));
}

/* Each is checked again, since a compatible host may ignore the filter. */
static e2b_status pick(search *self, const e2b_api_listed_sandbox_list *listed) {
    e2b__buffer matches = {0};
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const e2b_api_listed_sandbox *sandbox = &listed->items[i];
        const char *label = mcp_label_of(self->server, sandbox->metadata);
        if (label && strcmp(label, self->name) == 0) {
            self->id = e2b__task_text(&self->task, sandbox->sandbox_id);
            e2b__buffer_format(&matches, "%s%s (%s)", count++ > 0 ? ", " : "", sandbox->sandbox_id,
                               sandbox->state_text);
        }
    }
    const char *ids = e2b__task_take(&self->task, &matches);
    return count <= 1 ? E2B_OK
                      : E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                                  "%zu sandboxes have the label %s, so name one by its id: %s",
                                  count, self->name, ids);
}

static e2b_status not_found(search *self) {
    return E2B__FAIL(&self->task.error, E2B_ERROR_NOT_FOUND,
                     "no sandbox has the label or id %s; it may have been killed or have timed out",
                     self->name);
}

static e2b_status step(e2b__task *task) {
    search *self = (search *)task;
    const e2b_sandboxes_get_result *found = task->reply;
    E2B__BEGIN(task);
    if (!e2b__looks_like_id(self->name)) {
        E2B__AWAIT(task, list_labelled(self));
        E2B__TRY(pick(self, task->reply));
    }
    if (!self->id && self->is_label_only) {
        return not_found(self);
    }
    E2B__ATTEMPT(task, E2B__CALL(task, sandboxes_get,
                                 &(e2b_sandboxes_get_request){
                                     .sandbox_id = self->id ? self->id : self->name}));
    /* E2B calls a label that could not be an id a bad request. */
    if (task->error.kind == E2B_ERROR_NOT_FOUND || task->error.kind == E2B_ERROR_INVALID_ARGUMENT) {
        return not_found(self);
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(e2b__task_give(task, &found->body, sizeof found->body));
    E2B__END(task);
}

e2b_status mcp_await_sandbox(e2b__task *task, const mcp_call *call, const char *name,
                             bool is_label_only) {
    search *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->server = call->server;
    self->name = name;
    self->is_label_only = is_label_only;
    return e2b__task_start(&self->task, step, &task->error);
}
