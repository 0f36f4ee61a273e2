#include "mcp/state/backend.h"

e2b_status mcp_store_open(const char *url, event_loop *loop, mcp_store **store, e2b_error *error) {
    return url ? mcp_redis_store_open(url, loop, store, error)
               : mcp_memory_store_open(store, error);
}

void mcp_store_close(mcp_store *store) {
    if (store) {
        store->close(store);
    }
}

void mcp_store_answer(mcp_store_wait *wait) {
    wait->is_answered = true;
    wait->known_at = NULL;
    e2b__task_wake(&wait->task);
}

const char *mcp_store_keep(mcp_store_wait *wait, const char *text) {
    const char *copy = e2b__arena_text(e2b__owner_arena(wait->reply), text);
    if (!copy) {
        (void)E2B__FAIL_MEMORY(&wait->failure);
    }
    return copy;
}

bool mcp_store_reserve(mcp_store_wait *wait, size_t count) {
    mcp_store_reply *reply = wait->reply;
    reply->entries = e2b__arena_array(e2b__owner_arena(reply), count, sizeof *reply->entries);
    if (!reply->entries) {
        (void)E2B__FAIL_MEMORY(&wait->failure);
    }
    return reply->entries != NULL;
}

static void release(e2b__task *task) {
    mcp_store_wait *self = (mcp_store_wait *)task;
    if (self->known_at) {
        *self->known_at = NULL;
    }
    e2b_free(self->reply);
}

static e2b_status step(e2b__task *task) {
    mcp_store_wait *self = (mcp_store_wait *)task;
    E2B__BEGIN(task);
    self->reply = e2b__owner_new(sizeof *self->reply);
    if (!self->reply) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    self->request->table.store->send(self->request->table.store, self->request, self);
    self->request = NULL;
    if (!self->is_answered) {
        E2B__AWAIT(task, e2b__task_sleep(task, MCP_STORE_PATIENCE_MS));
    }
    if (!self->is_answered) {
        return E2B__FAIL(&task->error, E2B_ERROR_UNAVAILABLE,
                         "the server's shared store (--state) does not answer");
    }
    if (self->failure.kind != E2B_OK) {
        task->error = self->failure;
        return task->error.kind;
    }
    task->result = self->reply;
    self->reply = NULL;
    E2B__END(task);
}

static e2b_status await_reply(e2b__task *task, const mcp_store_request *request) {
    mcp_store_wait *self;
    if (task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->request = request;
    self->task.release = release;
    return e2b__task_start(&self->task, step, &task->error);
}

e2b_status mcp_store_get(e2b__task *task, mcp_table table, const char *key) {
    return await_reply(task, &(mcp_store_request){MCP_STORE_GET, table, .key = key});
}

e2b_status mcp_store_take(e2b__task *task, mcp_table table, const char *key) {
    return await_reply(task, &(mcp_store_request){MCP_STORE_TAKE, table, .key = key});
}

e2b_status mcp_store_swap(e2b__task *task, mcp_table table, const char *key, const char *expected,
                          const char *value, int64_t lifetime_ms) {
    return await_reply(task, &(mcp_store_request){MCP_STORE_SWAP, table, key, expected, value,
                                                  .lifetime_ms = lifetime_ms});
}

e2b_status mcp_store_list(e2b__task *task, mcp_table table, size_t most) {
    return await_reply(task, &(mcp_store_request){MCP_STORE_LIST, table, "", .most = most});
}
