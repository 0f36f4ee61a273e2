/* What comes before any task tool's own work: its arguments, its sandbox, and its clearance. */
#include "mcp/tools/work.h"

#include "codec/validate.h"
#include "mcp/tools/marks.h"

#include <string.h>

enum {
    /* A sandbox stays up this much longer than its work, so that the outcome can be read. */
    SPARE_MS = 30000,
    LOCK_RETRY_MS = 10
};

typedef struct preparation {
    e2b__task task;
    mcp_call *call;
    const mcp_handler *handler;
    const e2b_api_sandbox_detail *info;
    int32_t seconds_left;
} preparation;

typedef struct lock_wait {
    e2b__task task;
    mcp_call *call;
    const char *name;
} lock_wait;

static const char *sandbox_argument(const mcp_call *call) {
    const e2b__field *first = &call->schema->fields[0];
    return strcmp(first->name, "sandbox") == 0
               ? *(const char *const *)e2b__field_get(call->schema, first, call->arguments)
               : NULL;
}

static bool has_trait(const preparation *self, unsigned trait) {
    return self->handler->traits & trait;
}

static bool must_wake(const preparation *self) {
    return self->info && self->info->state == E2B_API_SANDBOX_STATE_PAUSED &&
           has_trait(self, MCP_WAKES_SANDBOX);
}

static e2b_status enter(e2b__task *task, e2b_sandbox_access access, const char *envd_version) {
    e2b_sandbox *sandbox;
    E2B__TRY(
        e2b_sandbox_from_access(task->call.client, &access, envd_version, &sandbox, &task->error));
    e2b__owner_adopt(task, sandbox);
    task->sandbox = sandbox;
    return E2B_OK;
}

static e2b_status keep_sandbox(preparation *self) {
    e2b__task *task = &self->task;
    self->info = task->reply;
    e2b__owner_adopt(task, task->reply);
    task->reply = NULL;
    self->call->target = self->info->sandbox_id;
    self->seconds_left = mcp_seconds_left(self->info);
    const e2b_api_sandbox_detail *info = self->info;
    return enter(task,
                 (e2b_sandbox_access){info->sandbox_id, info->domain, info->envd_access_token, ""},
                 info->envd_version);
}

static e2b_status await_clearance(preparation *self) {
    e2b__risk risk = self->call->tool->risk;
    const char *reason = NULL;
    if (must_wake(self) && mcp_policy_denies_waking(self->call->server->policy)) {
        self->call->advice = "The server's --deny forbids waking it; tell the user.";
        return E2B__FAIL(&self->task.error, E2B_ERROR_SANDBOX_NOT_RUNNING, "the sandbox is paused");
    }
    if (has_trait(self, MCP_CHANGES_SANDBOX) &&
        !mcp_is_ours(self->call->server, self->info->metadata)) {
        risk = E2B__RISK_DESTRUCTIVE;
        reason = "This changes a sandbox that create_sandbox did not make.";
    } else if (must_wake(self) && risk < E2B__RISK_WRITE) {
        risk = E2B__RISK_WRITE;
        reason = "The sandbox is paused, and this would wake it.";
    }
    return mcp_await_clearance(&self->task, self->call, risk, reason);
}

static e2b_status connect_for(preparation *self, int32_t seconds) {
    e2b_sandboxes_connect_request request = {.sandbox_id = self->info->sandbox_id,
                                             .body.timeout = E2B_SOME(seconds)};
    self->seconds_left = seconds;
    return E2B__CALL(&self->task, sandboxes_connect, &request);
}

static int32_t seconds_needed(const preparation *self) {
    const mcp_handler *handler = self->handler;
    return handler->needs_ms ? mcp_whole_seconds(handler->needs_ms(self->call) + SPARE_MS) : 0;
}

/* Connecting refuses a time beyond the plan's limit, where this takes as much as there is. */
static e2b_status extend_life(preparation *self) {
    return e2b_sandbox_set_timeout_async(self->task.sandbox, seconds_needed(self),
                                         MCP_THEN(&self->task, void));
}

static e2b_status start_work(preparation *self) {
    e2b__task *task = &self->task;
    mcp_work *work;
    E2B__TRY(self->info ? e2b__task_new_in(&work, sizeof *work, task->sandbox, e2b__child(task),
                                           &task->error)
                        : e2b__task_new(&work, sizeof *work, task->call.client, e2b__child(task),
                                        &task->error));
    work->call = self->call;
    work->arguments = self->call->arguments;
    work->info = self->info;
    work->state = mcp_array(work, 1, self->handler->state_size);
    return e2b__task_start(&work->task, self->handler->step, &task->error);
}

static e2b_status step(e2b__task *task) {
    preparation *self = (preparation *)task;
    const e2b_sandboxes_connect_result *connected = task->reply;
    E2B__BEGIN(task);
    if (sandbox_argument(self->call)) {
        E2B__ATTEMPT(task,
                     mcp_await_sandbox(task, self->call, sandbox_argument(self->call), false));
        if (task->error.kind == E2B_ERROR_NOT_FOUND) {
            self->call->advice = "list_sandboxes shows what exists, and create_sandbox makes one.";
        }
        E2B__TRY(task->error.kind);
        E2B__TRY(keep_sandbox(self));
    }
    E2B__AWAIT(task, await_clearance(self));
    if (must_wake(self) || (has_trait(self, MCP_USES_PORTS) && mcp_is_private(self->info))) {
        E2B__AWAIT(task, connect_for(self, must_wake(self) ? mcp_lifetime_of(self->info->metadata)
                                                           : mcp_seconds_left(self->info)));
        const e2b_api_sandbox *reply = &connected->body;
        E2B__TRY(enter(task,
                       (e2b_sandbox_access){reply->sandbox_id, reply->domain,
                                            reply->envd_access_token, reply->traffic_access_token},
                       reply->envd_version));
    }
    if (seconds_needed(self) > self->seconds_left) {
        E2B__AWAIT(task, extend_life(self));
    }
    E2B__AWAIT(task, start_work(self));
    if (self->call->result.size == 0 && !self->call->result.failed) {
        return E2B__FAIL(&task->error, E2B_ERROR_MISUSE, "its handler gave no result");
    }
    E2B__END(task);
}

static e2b_status read_arguments(mcp_call *call, const cJSON *given, e2b_error *error) {
    e2b__decoder decoder = {e2b__owner_arena(call), E2B__DIALECT_TOOL,
                            (int)call->server->options->max_json_depth, error};
    call->schema = call->tool->task->arguments;
    void *arguments = e2b__arena_array(decoder.arena, 1, call->schema->size);
    if (!arguments) {
        return E2B__FAIL_MEMORY(error);
    }
    call->arguments = arguments;
    if (given) {
        E2B__TRY(e2b__json_decode(&decoder, call->schema, given, arguments));
    }
    return e2b__validate(call->schema, arguments, decoder.max_depth, NULL, error);
}

e2b_status mcp_run_task_tool(mcp_call *call, cJSON *arguments, e2b__listener listener,
                             e2b_error *error) {
    E2B__TRY(read_arguments(call, arguments, error));
    const mcp_handler *handler = call->tool->task->handler;
    if (handler->hand_on) {
        return handler->hand_on(call, listener, error);
    }
    if (handler->check) {
        E2B__TRY(handler->check(call, error));
    }
    preparation *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, call->server->client, listener, error));
    self->call = call;
    self->handler = handler;
    return e2b__task_start(&self->task, step, error);
}

static e2b_status lock_step(e2b__task *task) {
    lock_wait *self = (lock_wait *)task;
    E2B__BEGIN(task);
    while (!mcp_call_try_lock(self->call, self->name)) {
        E2B__AWAIT(task, e2b__task_sleep(task, LOCK_RETRY_MS));
    }
    E2B__END(task);
}

e2b_status mcp_await_lock(e2b__task *task, mcp_call *call, const char *name) {
    lock_wait *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->call = call;
    self->name = e2b__arena_text(e2b__owner_arena(call), name);
    self->task.out_of_memory = !self->name;
    return e2b__task_start(&self->task, lock_step, &task->error);
}

void *mcp_array(mcp_work *work, size_t count, size_t size) {
    void *items = e2b__arena_array(work->task.arena, count, size);
    work->task.out_of_memory = work->task.out_of_memory || !items;
    return items;
}

e2b_status mcp_give(mcp_work *work, const e2b__schema *schema, const void *result) {
    if (work->task.out_of_memory) {
        return E2B__FAIL_MEMORY(&work->task.error);
    }
    e2b__json_encode(&work->call->result, E2B__DIALECT_TOOL, schema, result);
    return E2B_OK;
}
