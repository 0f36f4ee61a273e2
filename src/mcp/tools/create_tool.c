/* create_sandbox. One call at a time looks and creates, so that a burst of them can neither share a
 * label nor slip past the limit together. */
#include "mcp/tools/marks.h"
#include "mcp/tools/work.h"

#include <inttypes.h>

enum {
    DEFAULT_LIFETIME_MS = 900000
};

typedef struct creation {
    const char *id;
    bool existed;
    bool is_over_limit;
} creation;

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_create_sandbox_arguments *arguments = call->arguments;
    if (arguments->label && e2b__looks_like_id(arguments->label)) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "label"},
                            "could be taken for an id: make it shorter, or put a - in it");
    }
    return mcp_refuse_our_keys(arguments->metadata, error);
}

static e2b_status list_running(mcp_work *work) {
    e2b__task *task = &work->task;
    e2b_sandboxes_list_request filter = {
        .metadata = E2B_STRING_MAP({E2B__KEY_OWNER, work->call->server->owner}),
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

static e2b_string_map marked_metadata(mcp_work *work, int32_t lifetime) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    const e2b_string_entry marks[] = {
        {E2B__KEY_FORMAT, E2B__MARKS_FORMAT},
        {E2B__KEY_OWNER, work->call->server->owner},
        {E2B__KEY_LIFETIME, e2b__task_format(&work->task, "%" PRId32, lifetime)},
        {E2B__KEY_LABEL, arguments->label},
    };
    e2b__buffer entries = {0};
    e2b__buffer_add(&entries, arguments->metadata.items, arguments->metadata.count * sizeof *marks);
    e2b__buffer_add(&entries, marks, sizeof marks - (arguments->label ? 0 : sizeof *marks));
    size_t count = entries.failed ? 0 : entries.size / sizeof *marks;
    return (e2b_string_map){(const void *)e2b__task_take(&work->task, &entries), count};
}

static e2b_status create(mcp_work *work) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    int32_t lifetime = mcp_whole_seconds(arguments->timeout_ms.present ? arguments->timeout_ms.value
                                                                       : DEFAULT_LIFETIME_MS);
    bool pauses = arguments->on_timeout
                      ? arguments->on_timeout == MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE
                      : arguments->label != NULL;
    e2b_sandbox_options options = {.template_id = arguments->template_,
                                   .timeout = E2B_SOME(lifetime),
                                   .auto_pause = E2B_SOME(pauses),
                                   .metadata = marked_metadata(work, lifetime),
                                   .env_vars = arguments->envs};
    return work->task.out_of_memory ? E2B__FAIL_MEMORY(&work->task.error)
                                    : e2b_sandbox_create_async(work->task.call.client, &options,
                                                               MCP_THEN(&work->task, e2b_sandbox));
}

static e2b_status wake(mcp_work *work, const e2b_api_sandbox_detail *sandbox) {
    e2b_sandbox_connect_options options = {.timeout = E2B_SOME(mcp_lifetime_of(sandbox->metadata))};
    return e2b_sandbox_connect_async(work->task.call.client, sandbox->sandbox_id, &options,
                                     MCP_THEN(&work->task, e2b_sandbox));
}

static bool should_wake(const mcp_work *work, const e2b_api_sandbox_detail *sandbox) {
    return sandbox->state == E2B_API_SANDBOX_STATE_PAUSED &&
           !mcp_policy_denies_waking(work->call->server->policy);
}

/* If the details could not be had, the id must still reach the caller: it is being billed. */
static e2b_status give_result(mcp_work *work, const e2b_sandboxes_get_result *details) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    const creation *self = work->state;
    mcp_create_sandbox_result result = {.sandbox_id = self->id,
                                        .label = arguments->label,
                                        .label_is_null = !arguments->label,
                                        .created = E2B_SOME(!self->existed)};
    if (details) {
        E2B_SET(result.end_at, details->body.end_at);
    }
    return mcp_create_sandbox_give(work, &result);
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const char *label = ((const mcp_create_sandbox_arguments *)work->arguments)->label;
    creation *self = work->state;
    E2B__BEGIN(task);
    do {
        if (self->is_over_limit) {
            mcp_call_unlock(work->call);
            E2B__AWAIT(task,
                       mcp_await_clearance(task, work->call, E2B__RISK_DESTRUCTIVE,
                                           "As many sandboxes as --max-sandboxes allows are "
                                           "running already; pausing or killing one makes room."));
        }
        E2B__AWAIT(task, mcp_await_lock(task, work->call, "create"));
        if (label) {
            E2B__ATTEMPT(task, mcp_await_sandbox(task, work->call, label, true));
            E2B__TRY(task->error.kind == E2B_ERROR_NOT_FOUND ? E2B_OK : task->error.kind);
            self->existed = task->error.kind == E2B_OK;
        }
        self->is_over_limit = false;
        if (!self->existed && !mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE)) {
            E2B__AWAIT(task, list_running(work));
            self->is_over_limit = is_over_limit(work, task->reply);
        }
    } while (self->is_over_limit);
    if (self->existed && !should_wake(work, task->reply)) {
        self->id = e2b__task_text(task, ((const e2b_api_sandbox_detail *)task->reply)->sandbox_id);
    } else {
        E2B__AWAIT(task, self->existed ? wake(work, task->reply) : create(work));
        self->id = e2b__task_text(task, e2b_sandbox_id(task->reply));
    }
    mcp_call_unlock(work->call);
    E2B__ATTEMPT(
        task, E2B__CALL(task, sandboxes_get, &(e2b_sandboxes_get_request){.sandbox_id = self->id}));
    E2B__TRY(give_result(work, task->error.kind == E2B_OK ? task->reply : NULL));
    E2B__END(task);
}

const mcp_handler mcp_create_sandbox_handler = {
    .step = step, .state_size = sizeof(creation), .check = check};
