#include "mcp/tools/running.h"

#include "mcp/policy/owner.h"
#include "mcp/tools/work.h"

enum {
    /* Calls that are waiting their turn share a list for this long, since E2B allows few. */
    SHARED_FOR_MS = 350
};

typedef struct counting {
    e2b__task task;
    mcp_server *server;
    e2b__instant since;
    e2b__instant listed_at;
    /* The count that is asked about. */
    size_t mark;
    /* NULL if only the list is wanted. */
    bool *is_below;
    /* The ids that are still to be checked, each with its NUL. */
    e2b_bytes unchecked;
    size_t confirmed;
} counting;

static e2b_status list(counting *self) {
    e2b_string_entry mark;
    e2b_sandboxes_list_request filter = {
        .metadata = mcp_filter_for(self->server, &mark),
        .state = E2B_LIST(e2b_api_sandbox_state, E2B_API_SANDBOX_STATE_RUNNING)};
    self->listed_at = e2b__now();
    return e2b_sandbox_list_async(self->task.call.client, &filter,
                                  MCP_THEN(&self->task, e2b_api_listed_sandbox_list));
}

static e2b_status take_list(counting *self, const e2b_api_listed_sandbox_list *listed) {
    mcp_server *server = self->server;
    for (size_t i = 0; i < listed->count; i++) {
        if (mcp_is_made_through(server, listed->items[i].metadata) &&
            !e2b__text_set_add(&server->running.ids, listed->items[i].sandbox_id)) {
            return E2B__FAIL_MEMORY(&self->task.error);
        }
    }
    server->running.listed_at = self->listed_at;
    return E2B_OK;
}

static e2b_status take_state(counting *self, const e2b_sandboxes_get_result *reply) {
    e2b_status kind = self->task.error.kind;
    E2B__TRY(kind == E2B_ERROR_NOT_FOUND ? E2B_OK : kind);
    const char *id = self->unchecked.data;
    if (kind == E2B_OK && reply->body.state == E2B_API_SANDBOX_STATE_RUNNING) {
        self->confirmed++;
    } else {
        e2b__text_set_remove(&self->server->running.ids, id);
    }
    self->unchecked = (e2b_bytes){id + strlen(id) + 1, self->unchecked.size - strlen(id) - 1};
    return E2B_OK;
}

/* Checking stops once it is certain on which side of the mark the count lies. */
static bool is_in_doubt(const counting *self) {
    return self->unchecked.size > 0 && self->server->running.ids.count >= self->mark &&
           self->confirmed < self->mark;
}

static e2b_status step(e2b__task *task) {
    counting *self = (counting *)task;
    const mcp_running *running = &self->server->running;
    E2B__BEGIN(task);
    if (running->listed_at < self->since) {
        E2B__AWAIT(task, list(self));
        E2B__TRY(take_list(self, task->reply));
    }
    if (!self->is_below) {
        return E2B_OK;
    }
    self->unchecked =
        e2b__task_bytes(task, (e2b_bytes){running->ids.texts.data, running->ids.texts.size});
    while (!task->out_of_memory && is_in_doubt(self)) {
        E2B__ATTEMPT(task,
                     E2B__CALL(task, sandboxes_get,
                               &(e2b_sandboxes_get_request){.sandbox_id = self->unchecked.data}));
        E2B__TRY(take_state(self, task->reply));
    }
    *self->is_below = running->ids.count < self->mark;
    E2B__END(task);
}

bool mcp_expects_room(const mcp_server *server) {
    const mcp_running *running = &server->running;
    return running->listed_at != 0 && running->ids.count < server->max_sandboxes / 2;
}

e2b__instant mcp_list_needed_since(e2b__instant began) {
    e2b__instant oldest = e2b__now() - e2b__after(0, SHARED_FOR_MS);
    return began > oldest ? began : oldest;
}

void mcp_list_beside(e2b__task *task, mcp_server *server, e2b__instant since) {
    counting *self;
    if (e2b__task_new(&self, sizeof *self, server->client, e2b__side(task, NULL), NULL) == E2B_OK) {
        self->server = server;
        self->since = since;
        (void)e2b__task_start(&self->task, step, NULL);
    }
}

e2b_status mcp_await_count(e2b__task *task, mcp_server *server, e2b__instant since, size_t mark,
                           bool *is_below) {
    counting *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, server->client, e2b__child(task), &task->error));
    self->server = server;
    self->since = since;
    self->mark = mark;
    self->is_below = is_below;
    return e2b__task_start(&self->task, step, &task->error);
}
