#include "mcp/tools/running.h"

#include "mcp/tools/work.h"

/* A burst of calls shares one list, since E2B allows few. */
enum {
    LIST_INTERVAL_MS = 350
};

typedef struct counting {
    e2b__task task;
    mcp_server *server;
    bool *has_room;
    /* Those before this offset in the ids have been seen to run. */
    size_t offset;
    size_t confirmed;
} counting;

void mcp_running_add(mcp_running *running, const char *id) {
    e2b__buffer *ids = &running->ids;
    for (size_t at = 0; at < ids->size; at += strlen(ids->data + at) + 1) {
        if (strcmp(ids->data + at, id) == 0) {
            return;
        }
    }
    e2b__buffer_add(ids, id, strlen(id) + 1);
    running->count += !ids->failed;
    ids->failed = false;
}

static e2b_status list(counting *self) {
    e2b_sandboxes_list_request filter = {
        .metadata = E2B_STRING_MAP({E2B_OWNER_KEY, self->server->owner}),
        .state = E2B_LIST(e2b_api_sandbox_state, E2B_API_SANDBOX_STATE_RUNNING)};
    return e2b_sandbox_list_async(self->task.call.client, &filter,
                                  MCP_THEN(&self->task, e2b_api_listed_sandbox_list));
}

static void take_list(mcp_server *server, const e2b_api_listed_sandbox_list *listed) {
    for (size_t i = 0; i < listed->count; i++) {
        if (mcp_is_ours(server, listed->items[i].metadata)) {
            mcp_running_add(&server->running, listed->items[i].sandbox_id);
        }
    }
    server->running.next_list = e2b__after(e2b__now(), LIST_INTERVAL_MS);
}

static e2b_status take_state(counting *self, const e2b_sandboxes_get_result *reply) {
    mcp_running *running = &self->server->running;
    e2b_status kind = self->task.error.kind;
    E2B__TRY(kind == E2B_ERROR_NOT_FOUND ? E2B_OK : kind);
    char *id = running->ids.data + self->offset;
    size_t size = strlen(id) + 1;
    if (kind == E2B_OK && reply->body.state == E2B_API_SANDBOX_STATE_RUNNING) {
        self->offset += size;
        self->confirmed++;
    } else {
        memmove(id, id + size, running->ids.size - self->offset - size);
        e2b__buffer_truncate(&running->ids, running->ids.size - size);
        running->count--;
    }
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    counting *self = (counting *)task;
    const mcp_running *running = &self->server->running;
    size_t most = self->server->options->max_sandboxes;
    E2B__BEGIN(task);
    if (e2b__now() >= running->next_list) {
        E2B__AWAIT(task, list(self));
        take_list(self->server, task->reply);
    }
    while (running->count >= most && self->confirmed < most) {
        E2B__ATTEMPT(task, E2B__CALL(task, sandboxes_get,
                                     &(e2b_sandboxes_get_request){.sandbox_id = running->ids.data +
                                                                                self->offset}));
        E2B__TRY(take_state(self, task->reply));
    }
    *self->has_room = running->count < most;
    E2B__END(task);
}

e2b_status mcp_await_room(e2b__task *task, mcp_server *server, bool *has_room) {
    counting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->server = server;
    self->has_room = has_room;
    return e2b__task_start(&self->task, step, &task->error);
}
