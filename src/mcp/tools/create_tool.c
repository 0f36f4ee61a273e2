/* create_sandbox. One call at a time looks and creates, so that a burst of them can neither share a
 * label nor slip past the limit together. */
#include "mcp/tools/work.h"

enum {
    DEFAULT_LIFETIME_MS = 900000
};

typedef struct creation {
    const e2b_lookup_result *found;
    bool has_room;
} creation;

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_create_sandbox_arguments *arguments = call->arguments;
    return e2b_label_check(arguments->label, arguments->metadata, error);
}

static e2b_status look_up(mcp_work *work, const char *label) {
    e2b_lookup_options lookup = {.owner = work->call->server->owner, .by = E2B_LOOKUP_BY_LABEL};
    return e2b_sandbox_resolve_async(work->task.call.client, label, &lookup,
                                     MCP_THEN(&work->task, char));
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
    e2b_lookup_options lookup = {.owner = work->call->server->owner,
                                 .wake = !mcp_policy_denies_waking(work->call->server->policy),
                                 .cwd = arguments->cwd};
    return e2b_sandbox_create_labelled_async(work->task.call.client, arguments->label, &lookup,
                                             &options, MCP_THEN(&work->task, e2b_lookup_result));
}

static bool is_text(const char *text, const char *wanted) {
    return text && strcmp(text, wanted) == 0;
}

static bool has_all(e2b_string_map metadata, e2b_string_map wanted) {
    for (size_t i = 0; i < wanted.count; i++) {
        if (!is_text(e2b_string_map_get(metadata, wanted.items[i].key), wanted.items[i].value)) {
            return false;
        }
    }
    return true;
}

/* The arguments that the sandbox in use does not match. Its variables cannot be read back. */
static const char *ignored_arguments(mcp_work *work, const e2b_lookup_result *found) {
    const mcp_create_sandbox_arguments *given = work->arguments;
    const e2b_api_sandbox_detail *info = found->info;
    const char *lifetime =
        e2b__task_format(&work->task, "%d", (int)mcp_whole_seconds(given->timeout_ms.value));
    bool pauses = info->lifecycle.on_timeout == E2B_API_SANDBOX_ON_TIMEOUT_PAUSE;
    const struct {
        const char *name;
        bool differs;
    } checks[] = {
        {"template", given->template_ && !is_text(info->alias, given->template_) &&
                         !is_text(info->template_id, given->template_)},
        {"timeoutMs", given->timeout_ms.present &&
                          !is_text(e2b_string_map_get(info->metadata, "e2b-c.lifetime"), lifetime)},
        {"envs", given->envs.count > 0},
        {"metadata", !has_all(info->metadata, given->metadata)},
        {"onTimeout",
         given->on_timeout && (given->on_timeout == MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE) != pauses},
        {"cwd", given->cwd && !is_text(found->cwd, given->cwd)},
    };
    e2b__buffer names = {0};
    for (size_t i = 0; i < E2B__COUNT(checks); i++) {
        if (checks[i].differs) {
            e2b__buffer_format(&names, "%s%s", names.size > 0 ? ", " : "", checks[i].name);
        }
    }
    return e2b__task_take(&work->task, &names);
}

static void take_sandbox(mcp_work *work) {
    creation *self = work->state;
    const e2b_lookup_result *found = self->found = e2b__task_keep_reply(&work->task, work);
    mcp_running_add(&work->call->server->running, e2b_sandbox_id(found->sandbox));
    mcp_call_add_note(work->call, found->note);
    const char *ignored = found->created ? "" : ignored_arguments(work, found);
    if (*ignored) {
        mcp_call_add_note(
            work->call,
            e2b__task_format(&work->task,
                             "The label is in use by a sandbox from the template %s, so these were "
                             "ignored: %s. To have them, use another label or kill that sandbox.",
                             *found->info->alias ? found->info->alias : found->info->template_id,
                             ignored));
    }
}

static void note_missing_cwd(mcp_work *work) {
    mcp_call_add_note(work->call,
                      e2b__task_format(&work->task,
                                       "Its cwd could not be made (%s), so commands fail until it "
                                       "exists, unless they are given another.",
                                       work->task.error.message));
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

/* Nobody would hear of a sandbox that was made for a cancelled call. But one with a label can be
 * found by it, and may be in use by now. */
static void undo(e2b__task *task) {
    const e2b_lookup_result *found = ((const creation *)((mcp_work *)task)->state)->found;
    if (!((const mcp_create_sandbox_arguments *)((mcp_work *)task)->arguments)->label) {
        (void)e2b_sandbox_kill_async(found->sandbox, NULL, NULL, NULL, NULL);
    }
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const char *label = ((const mcp_create_sandbox_arguments *)work->arguments)->label;
    creation *self = work->state;
    E2B__BEGIN(task);
    E2B__AWAIT(task, mcp_await_lock(task, work->call, "create"));
    self->has_room = mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE);
    if (!self->has_room) {
        E2B__AWAIT(task, mcp_await_room(task, work->call->server, &self->has_room));
    }
    /* A label that is in use needs no room. */
    if (!self->has_room && label) {
        E2B__ATTEMPT(task, look_up(work, label));
        E2B__TRY(task->error.kind == E2B_ERROR_NOT_FOUND ? E2B_OK : task->error.kind);
        self->has_room = task->error.kind == E2B_OK;
    }
    if (!self->has_room) {
        mcp_call_unlock(work->call);
        E2B__AWAIT(task,
                   mcp_await_clearance(task, work->call, E2B__RISK_DESTRUCTIVE,
                                       "As many sandboxes as --max-sandboxes allows are "
                                       "running already; pausing or killing one makes room."));
        E2B__AWAIT(task, mcp_await_lock(task, work->call, "create"));
    }
    E2B__AWAIT(task, create(work));
    take_sandbox(work);
    mcp_call_unlock(work->call);
    task->on_cancel = undo;
    if (self->found->created && self->found->cwd) {
        E2B__ATTEMPT(task, e2b_file_make_dir_async(self->found->sandbox, self->found->cwd, NULL,
                                                   MCP_THEN(task, void)));
        if (task->error.kind != E2B_OK) {
            note_missing_cwd(work);
        }
    }
    E2B__ATTEMPT(task, e2b_sandbox_get_info_async(self->found->sandbox,
                                                  MCP_THEN(task, e2b_api_sandbox_detail)));
    E2B__TRY(give_result(work, task->error.kind == E2B_OK ? task->reply : NULL));
    E2B__END(task);
}

const mcp_handler mcp_create_sandbox_handler = {
    .step = step, .state_size = sizeof(creation), .check = check};
