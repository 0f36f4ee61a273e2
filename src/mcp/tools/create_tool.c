/* create_sandbox. One call at a time looks and creates, so that a burst of them can neither share a
 * label nor slip past the limit together. */
#include "mcp/tools/work.h"

enum {
    DEFAULT_LIFETIME_MS = 900000
};

typedef struct creation {
    const e2b_lookup_result *found;
    bool is_over_limit;
} creation;

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_create_sandbox_arguments *arguments = call->arguments;
    return e2b_label_check(arguments->label, arguments->metadata, error);
}

static e2b_status list_running(mcp_work *work) {
    e2b__task *task = &work->task;
    e2b_sandboxes_list_request filter = {
        .metadata = E2B_STRING_MAP({E2B_OWNER_KEY, work->call->server->owner}),
        .state = E2B_LIST(e2b_api_sandbox_state, E2B_API_SANDBOX_STATE_RUNNING)};
    return e2b_sandbox_list_async(task->call.client, &filter,
                                  MCP_THEN(task, e2b_api_listed_sandbox_list));
}

static bool is_over_limit(const mcp_work *work, const e2b_api_listed_sandbox_list *running) {
    size_t count = 0;
    for (size_t i = 0; i < running->count; i++) {
        count += mcp_is_ours(work->call->server, running->items[i].metadata);
    }
    return count >= work->call->server->options->max_sandboxes;
}

static e2b_lookup_options lookup_options(const mcp_server *server) {
    return (e2b_lookup_options){.owner = server->owner,
                                .by = E2B_LOOKUP_BY_LABEL,
                                .wake = !mcp_policy_denies_waking(server->policy)};
}

static e2b_status look_up(mcp_work *work, const char *label) {
    e2b_lookup_options lookup = lookup_options(work->call->server);
    return e2b_sandbox_lookup_async(work->task.call.client, label, &lookup,
                                    MCP_THEN(&work->task, e2b_lookup_result));
}

static e2b_status create(mcp_work *work) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    int32_t lifetime = mcp_whole_seconds(arguments->timeout_ms.present ? arguments->timeout_ms.value
                                                                       : DEFAULT_LIFETIME_MS);
    e2b_sandbox_options options = {.template_id = arguments->template_,
                                   .timeout = E2B_SOME(lifetime),
                                   .metadata = arguments->metadata,
                                   .env_vars = arguments->envs};
    if (arguments->on_timeout) {
        E2B_SET(options.auto_pause, arguments->on_timeout == MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE);
    }
    e2b_lookup_options lookup = lookup_options(work->call->server);
    return e2b_sandbox_create_labelled_async(work->task.call.client, arguments->label, &lookup,
                                             &options, MCP_THEN(&work->task, e2b_lookup_result));
}

/* If the details could not be had, the id must still reach the caller: it is being billed. */
static e2b_status give_result(mcp_work *work, const e2b_api_sandbox_detail *info) {
    const char *label = ((const mcp_create_sandbox_arguments *)work->arguments)->label;
    const e2b_lookup_result *found = ((const creation *)work->state)->found;
    mcp_create_sandbox_result result = {.sandbox_id = e2b_sandbox_id(found->sandbox),
                                        .label = label,
                                        .label_is_null = !label,
                                        .created = E2B_SOME(found->created)};
    if (info) {
        E2B_SET(result.end_at, info->end_at);
    }
    return mcp_create_sandbox_give(work, &result);
}

/* Nobody would hear of a sandbox that was made for a cancelled call. */
static void undo(e2b__task *task) {
    const e2b_lookup_result *found = ((const creation *)((mcp_work *)task)->state)->found;
    if (found->created) {
        (void)e2b_sandbox_kill_async(found->sandbox, NULL, NULL, NULL, NULL);
    }
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const char *label = ((const mcp_create_sandbox_arguments *)work->arguments)->label;
    creation *self = work->state;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_lock(task, work->call, "create"));
    if (!mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE)) {
        E2B__AWAIT(task, list_running(work));
        self->is_over_limit = is_over_limit(work, task->reply);
    }
    /* A label that is in use needs no room. */
    if (self->is_over_limit && label) {
        E2B__ATTEMPT(task, look_up(work, label));
        E2B__TRY(task->error.kind == E2B_ERROR_NOT_FOUND ? E2B_OK : task->error.kind);
        self->found = task->error.kind == E2B_OK ? e2b__task_keep_reply(task, task) : NULL;
    }
    if (self->is_over_limit && !self->found) {
        mcp_call_unlock(work->call);
        E2B__AWAIT(task,
                   mcp_await_clearance(task, work->call, E2B__RISK_DESTRUCTIVE,
                                       "As many sandboxes as --max-sandboxes allows are "
                                       "running already; pausing or killing one makes room."));
        E2B__AWAIT(task, mcp_await_lock(task, work->call, "create"));
    }
    if (!self->found) {
        E2B__AWAIT(task, create(work));
        self->found = e2b__task_keep_reply(task, task);
    }
    mcp_call_unlock(work->call);
    task->on_cancel = undo;
    E2B__ATTEMPT(task, e2b_sandbox_get_info_async(self->found->sandbox,
                                                  MCP_THEN(task, e2b_api_sandbox_detail)));
    E2B__TRY(give_result(work, task->error.kind == E2B_OK ? task->reply : NULL));
    E2B__END(task);
}

const mcp_handler mcp_create_sandbox_handler = {
    .step = step, .state_size = sizeof(creation), .check = check};
