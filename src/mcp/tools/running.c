#include "mcp/tools/running.h"

#include "mcp/tools/work.h"

enum {
    /* A burst of calls shares one list, since E2B allows few. */
    LIST_INTERVAL_MS = 350,
    COUNT_GOOD_MS = 60000
};

typedef struct counting {
    e2b__task task;
    mcp_server *server;
    /* NULL if nobody waits for it. */
    bool *has_room;
    /* The ids that are still to be checked, each with its NUL. */
    e2b_bytes unchecked;
    size_t confirmed;
} counting;

static char *find(const mcp_running *running, const char *id) {
    const e2b__buffer *ids = &running->ids;
    for (size_t at = 0; at < ids->size; at += strlen(ids->data + at) + 1) {
        if (strcmp(ids->data + at, id) == 0) {
            return ids->data + at;
        }
    }
    return NULL;
}

void mcp_running_add(mcp_running *running, const char *id) {
    if (!find(running, id)) {
        e2b__buffer_add(&running->ids, id, strlen(id) + 1);
        running->count += !running->ids.failed;
        running->ids.failed = false;
    }
}

void mcp_running_remove(mcp_running *running, const char *id) {
    e2b__buffer *ids = &running->ids;
    char *found = find(running, id);
    size_t size = strlen(id) + 1;
    if (found) {
        memmove(found, found + size, ids->size - (size_t)(found - ids->data) - size);
        e2b__buffer_truncate(ids, ids->size - size);
        running->count--;
    }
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
        if (mcp_is_ours(server, e2b_string_map_get(listed->items[i].metadata, E2B_OWNER_KEY))) {
            mcp_running_add(&server->running, listed->items[i].sandbox_id);
        }
    }
    server->running.next_list = e2b__after(e2b__now(), LIST_INTERVAL_MS);
    server->running.good_until = e2b__after(e2b__now(), COUNT_GOOD_MS);
}

static e2b_status take_state(counting *self, const e2b_sandboxes_get_result *reply) {
    e2b_status kind = self->task.error.kind;
    E2B__TRY(kind == E2B_ERROR_NOT_FOUND ? E2B_OK : kind);
    const char *id = self->unchecked.data;
    if (kind == E2B_OK && reply->body.state == E2B_API_SANDBOX_STATE_RUNNING) {
        self->confirmed++;
    } else {
        mcp_running_remove(&self->server->running, id);
    }
    self->unchecked = (e2b_bytes){id + strlen(id) + 1, self->unchecked.size - strlen(id) - 1};
    return E2B_OK;
}

static size_t half_the_limit(const mcp_server *server) {
    return server->options->max_sandboxes / 2;
}

/* Checking stops once it is certain on which side of the mark the count lies. */
static bool is_in_doubt(const counting *self) {
    size_t mark =
        self->has_room ? self->server->options->max_sandboxes : half_the_limit(self->server);
    return self->unchecked.size > 0 && self->server->running.count >= mark &&
           self->confirmed < mark;
}

static e2b_status step(e2b__task *task) {
    counting *self = (counting *)task;
    const mcp_running *running = &self->server->running;
    E2B__BEGIN(task);
    if (e2b__now() >= running->next_list) {
        E2B__AWAIT(task, list(self));
        take_list(self->server, task->reply);
    }
    self->unchecked = e2b__task_bytes(task, (e2b_bytes){running->ids.data, running->ids.size});
    while (!task->out_of_memory && is_in_doubt(self)) {
        E2B__ATTEMPT(task,
                     E2B__CALL(task, sandboxes_get,
                               &(e2b_sandboxes_get_request){.sandbox_id = self->unchecked.data}));
        E2B__TRY(take_state(self, task->reply));
    }
    if (self->has_room) {
        *self->has_room = running->count < self->server->options->max_sandboxes;
    }
    E2B__END(task);
}

static e2b_status start(mcp_server *server, bool *has_room, e2b__listener listener,
                        e2b_error *error) {
    counting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, server->client, listener, error));
    self->server = server;
    self->has_room = has_room;
    return e2b__task_start(&self->task, step, error);
}

static void on_renewed(void *running, const e2b_error *error) {
    (void)error;
    ((mcp_running *)running)->is_being_renewed = false;
}

bool mcp_has_ample_room(mcp_server *server) {
    mcp_running *running = &server->running;
    if (e2b__now() >= running->good_until || running->count >= half_the_limit(server)) {
        return false;
    }
    if (!running->is_being_renewed) {
        e2b__listener nobody = E2B__ASYNC(e2b__notify_done, on_renewed, running, NULL);
        running->is_being_renewed = start(server, NULL, nobody, NULL) == E2B_OK;
    }
    return true;
}

e2b_status mcp_await_room(e2b__task *task, mcp_server *server, bool *has_room) {
    return start(server, has_room, e2b__child(task), &task->error);
}
