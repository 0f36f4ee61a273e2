/* create_sandbox. One call at a time looks and creates, so that a burst of them can neither share a
 * label nor slip past the limit together. */
#include "mcp/tools/advice.h"
#include "mcp/tools/create_notes.h"

#include <time.h>

enum {
    DEFAULT_LIFETIME_MS = 900000,
    LOCK_RETRY_MS = 10
};

static const char FORKS_ANOTHERS[] =
    "This copies a sandbox that create_sandbox did not make, with all that it holds, and drops its "
    "connections.";
static const char HAS_NO_ROOM[] =
    "As many sandboxes as --max-sandboxes allows are running already; "
    "pausing or killing one makes room.";

typedef struct creation {
    const e2b_lookup_result *found;
    /* The sandbox to fork, or NULL. */
    const e2b_lookup_result *parent;
    bool has_room;
    bool has_looked_ahead;
    e2b__instant counted_since;
    /* Of a new sandbox, by our clock. */
    e2b_time end_at;
} creation;

/* Some of the work's steps, as a task of their own. */
typedef struct stage {
    e2b__task task;
    mcp_work *work;
} stage;

static e2b_status await_stage(e2b__task *task, mcp_work *work, e2b__step_fn *step) {
    stage *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->work = work;
    return e2b__task_start(&self->task, step, &task->error);
}

static e2b_status take_lock(e2b__task *task) {
    const mcp_call *call = ((stage *)task)->work->call;
    E2B__BEGIN(task);
    while (call->server->creator) {
        E2B__AWAIT(task, e2b__task_sleep(task, LOCK_RETRY_MS));
    }
    call->server->creator = call;
    E2B__END(task);
}

static e2b_status check_fork(mcp_call *call, e2b_error *error) {
    static const char reason[] = "With from it forks a sandbox, through a snapshot.";
    if (((const mcp_create_sandbox_arguments *)call->arguments)->template_) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "give from or template, not both");
    }
    E2B__TRY(mcp_approval_screen_use(call, "sandboxes.fork", reason, error));
    return mcp_approval_screen_use(call, "sandboxes.createSnapshot", reason, error);
}

static e2b_status check(mcp_call *call, e2b_error *error) {
    const mcp_create_sandbox_arguments *arguments = call->arguments;
    if (arguments->from) {
        E2B__TRY(check_fork(call, error));
    }
    if (arguments->volumes.count > 0 && call->server->sees_only_its_own) {
        return mcp_refuse_as_shared(call, error);
    }
    if (arguments->keep_alive.value) {
        E2B__TRY(mcp_approval_screen_use(call, "sandboxes.refresh",
                                         "With keepAlive each use moves a deadline.", error));
    }
    return e2b_label_check(arguments->label, arguments->metadata, error);
}

static e2b_status look_up(e2b__task *task, const mcp_work *work) {
    const char *label = ((const mcp_create_sandbox_arguments *)work->arguments)->label;
    e2b_lookup_options lookup = {.owner = work->call->owner, .by = E2B_LOOKUP_BY_LABEL};
    return e2b_sandbox_resolve_async(task->call.client, label, &lookup, MCP_THEN(task, char));
}

static e2b_status look_ahead_step(e2b__task *task) {
    E2B__BEGIN(task);
    E2B__AWAIT(task, look_up(task, task->listener.context));
    E2B__END(task);
}

/* The label is looked for while the room is counted, and the creation finds that done. If this
 * fails, it looks for itself. */
static void look_ahead(mcp_work *work) {
    e2b__task *side;
    ((creation *)work->state)->has_looked_ahead =
        ((const mcp_create_sandbox_arguments *)work->arguments)->label &&
        e2b__task_new(&side, sizeof *side, work->task.call.client, e2b__side(&work->task, NULL),
                      NULL) == E2B_OK &&
        e2b__task_start(side, look_ahead_step, NULL) == E2B_OK;
}

static e2b_status find_parent(mcp_work *work, const char *name) {
    e2b_lookup_options lookup = {.owner = work->call->owner};
    return e2b_sandbox_lookup_async(work->task.call.client, name, &lookup,
                                    MCP_THEN(&work->task, e2b_lookup_result));
}

static e2b_status take_parent(mcp_work *work) {
    creation *self = work->state;
    e2b_error *error = &work->task.error;
    E2B__TRY(e2b__error_in("from", mcp_take_look_up(work->call, &work->task), error));
    self->parent = e2b__task_keep_reply(&work->task, work);
    work->call->target =
        e2b__arena_text(e2b__owner_arena(work->call), e2b_sandbox_id(self->parent->sandbox));
    mcp_call_add_note(work->call, self->parent->note);
    if (self->parent->seconds_left == 0 && mcp_policy_denies_waking(work->call->server->policy)) {
        work->call->advice = "The server's --deny forbids waking it; tell the user.";
        return E2B__FAIL(error, E2B_ERROR_SANDBOX_NOT_RUNNING, "the sandbox to fork is paused");
    }
    return work->call->target ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static bool forks_anothers(const mcp_work *work) {
    const e2b_lookup_result *parent = ((const creation *)work->state)->parent;
    return parent && !mcp_is_ours(work->call, parent->owner);
}

static e2b_api_sandbox_volume_mount_params_list mounts_of(mcp_work *work) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    size_t count = arguments->volumes.count;
    e2b_api_sandbox_volume_mount_params *mounts =
        arguments->volumes.items ? mcp_array(work, count, sizeof *mounts) : NULL;
    for (size_t i = 0; mounts && i < count; i++) {
        mounts[i].name = arguments->volumes.items[i].name;
        mounts[i].path = arguments->volumes.items[i].path;
    }
    return (e2b_api_sandbox_volume_mount_params_list){mounts, count};
}

static e2b_status create(e2b__task *task, mcp_work *work) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    const creation *self = work->state;
    const e2b_lookup_result *parent = self->parent;
    int32_t lifetime = mcp_whole_seconds(arguments->timeout_ms.present ? arguments->timeout_ms.value
                                                                       : DEFAULT_LIFETIME_MS);
    e2b_sandbox_options options = {.template_id = arguments->template_,
                                   .timeout = E2B_SOME(lifetime),
                                   .metadata = arguments->metadata,
                                   .env_vars = arguments->envs,
                                   .allow_internet_access = arguments->internet,
                                   .volume_mounts = mounts_of(work)};
    if (arguments->on_timeout) {
        E2B_SET(options.auto_pause, arguments->on_timeout == MCP_CREATE_SANDBOX_ON_TIMEOUT_PAUSE);
    }
    e2b_lookup_options lookup = {.owner = work->call->owner,
                                 .wake = !mcp_policy_denies_waking(work->call->server->policy),
                                 .cwd = arguments->cwd,
                                 .keep_alive = arguments->keep_alive.value,
                                 .from_memory = self->has_looked_ahead};
    if (work->task.out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (parent) {
        return e2b_sandbox_fork_labelled_async(parent->sandbox, arguments->label, &lookup, &options,
                                               MCP_THEN(task, e2b_lookup_result));
    }
    return e2b_sandbox_create_labelled_async(work->task.call.client, arguments->label, &lookup,
                                             &options, MCP_THEN(task, e2b_lookup_result));
}

/* Nobody would hear of a sandbox that was made for a cancelled call. But one with a label can be
 * found by it, and may be in use by now. */
static void undo(e2b__task *task) {
    const e2b_lookup_result *found = ((const creation *)((mcp_work *)task)->state)->found;
    if (!((const mcp_create_sandbox_arguments *)((mcp_work *)task)->arguments)->label) {
        (void)e2b_sandbox_kill_async(found->sandbox, NULL, NULL, NULL, NULL);
    }
}

static void take_sandbox(e2b__task *task, mcp_work *work) {
    creation *self = work->state;
    const e2b_lookup_result *found = self->found = e2b__task_keep_reply(task, work);
    work->task.on_cancel = undo;
    self->end_at = (e2b_time){time(NULL) + found->seconds_left, 0};
    e2b__text_set_add(&work->call->server->running.ids, e2b_sandbox_id(found->sandbox));
    mcp_call_add_note(work->call, found->note);
    if (!found->created) {
        mcp_note_ignored(work, found, self->parent ? e2b_sandbox_id(self->parent->sandbox) : NULL);
    }
}

/* A sandbox is made beside its count only if it can be killed again with nobody the wiser. Others
 * could find one by its label, and a fork disturbs its parent. */
static bool may_go_on_trial(const mcp_work *work) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    return !arguments->label && !arguments->from && mcp_expects_room(work->call->server);
}

/* The list follows, since a task that fails before its first wait must have no side. */
static e2b_status begin_both(e2b__task *task, mcp_work *work) {
    E2B__TRY(create(task, work));
    mcp_list_beside(task, work->call->server, ((creation *)work->state)->counted_since);
    return E2B_OK;
}

static e2b_status create_beside_list(e2b__task *task) {
    mcp_work *work = ((stage *)task)->work;
    E2B__BEGIN(task);
    E2B__AWAIT(task, begin_both(task, work));
    take_sandbox(task, work);
    task->outwaits_side = true;
    E2B__END(task);
}

static e2b_status take_kill(e2b__task *task, mcp_work *work) {
    creation *self = work->state;
    const char *id = e2b_sandbox_id(self->found->sandbox);
    if (task->error.kind != E2B_OK && task->error.kind != E2B_ERROR_NOT_FOUND) {
        mcp_call_add_note(work->call, e2b__task_format(task,
                                                       "The sandbox %s was made, but may be past "
                                                       "--max-sandboxes. Kill it.",
                                                       id));
        return task->error.kind;
    }
    e2b__text_set_remove(&work->call->server->running.ids, id);
    work->task.on_cancel = NULL;
    self->found = NULL;
    return E2B_OK;
}

/* It leaves a sandbox only if the count shows that there was room for it. */
static e2b_status create_on_trial(e2b__task *task) {
    mcp_work *work = ((stage *)task)->work;
    mcp_server *server = work->call->server;
    creation *self = work->state;
    E2B__BEGIN(task);
    E2B__AWAIT(task, await_stage(task, work, create_beside_list));
    E2B__ATTEMPT(task, mcp_await_count(task, server, self->counted_since, server->max_sandboxes + 1,
                                       &self->has_room));
    if (task->error.kind != E2B_OK || !self->has_room) {
        self->has_room = false;
        E2B__ATTEMPT(task, e2b_sandbox_kill_async(self->found->sandbox, MCP_THEN(task, void)));
        E2B__TRY(take_kill(task, work));
    }
    E2B__END(task);
}

static e2b_status create_within_limit(e2b__task *task) {
    mcp_work *work = ((stage *)task)->work;
    mcp_server *server = work->call->server;
    creation *self = work->state;
    E2B__BEGIN(task);
    self->counted_since = mcp_list_needed_since(work->call->began);
    self->has_room = mcp_is_cleared(work->call, E2B__RISK_DESTRUCTIVE);
    if (!self->has_room && may_go_on_trial(work)) {
        E2B__AWAIT(task, await_stage(task, work, create_on_trial));
        if (self->found) {
            return E2B_OK;
        }
    }
    if (!self->has_room) {
        look_ahead(work);
        E2B__AWAIT(task, mcp_await_count(task, server, self->counted_since, server->max_sandboxes,
                                         &self->has_room));
    }
    /* A label that is in use needs no room. */
    if (!self->has_room && ((const mcp_create_sandbox_arguments *)work->arguments)->label) {
        E2B__ATTEMPT(task, look_up(task, work));
        E2B__TRY(task->error.kind == E2B_ERROR_NOT_FOUND ? E2B_OK : task->error.kind);
        self->has_room = task->error.kind == E2B_OK;
    }
    if (!self->has_room) {
        mcp_call_unlock(work->call);
        E2B__AWAIT(task, mcp_await_clearance(task, work->call, E2B__RISK_DESTRUCTIVE, HAS_NO_ROOM));
        E2B__AWAIT(task, await_stage(task, work, take_lock));
    }
    E2B__AWAIT(task, create(task, work));
    take_sandbox(task, work);
    E2B__END(task);
}

static void note_missing_cwd(mcp_work *work) {
    mcp_call_add_note(work->call,
                      e2b__task_format(&work->task,
                                       "Its cwd could not be made (%s), so commands fail until it "
                                       "exists, unless they are given another.",
                                       work->task.error.message));
}

/* Only E2B can say whether it is cut off, and where the plan has put an old sandbox's deadline. A
 * new one's time it gives in full, or refuses. */
static bool needs_details(const mcp_work *work) {
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    const e2b_lookup_result *found = ((const creation *)work->state)->found;
    if (found->created) {
        return arguments->internet.present && !arguments->internet.value;
    }
    return found->keep_alive || found->info->state == E2B_API_SANDBOX_STATE_PAUSED;
}

/* If the details could not be had, the id must still reach the caller: it is being billed. */
static e2b_status give_result(mcp_work *work, const e2b_api_sandbox_detail *info) {
    const char *label = ((const mcp_create_sandbox_arguments *)work->arguments)->label;
    const e2b_lookup_result *found = ((const creation *)work->state)->found;
    mcp_create_sandbox_result result = {.sandbox_id = e2b_sandbox_id(found->sandbox),
                                        .label = label,
                                        .label_is_null = !label,
                                        .created = E2B_SOME(found->created)};
    mcp_note_open_internet(work, info ? info : found->info);
    if (info) {
        E2B_SET(result.end_at, info->end_at);
    } else if (found->created) {
        E2B_SET(result.end_at, ((const creation *)work->state)->end_at);
    }
    return mcp_create_sandbox_give(work, &result);
}

static e2b_status step(e2b__task *task) {
    mcp_work *work = (mcp_work *)task;
    const mcp_create_sandbox_arguments *arguments = work->arguments;
    creation *self = work->state;
    E2B__BEGIN(task);
    if (arguments->from) {
        E2B__ATTEMPT(task, find_parent(work, arguments->from));
        E2B__TRY(take_parent(work));
    }
    if (forks_anothers(work)) {
        E2B__AWAIT(task,
                   mcp_await_clearance(task, work->call, E2B__RISK_DESTRUCTIVE, FORKS_ANOTHERS));
    }
    E2B__AWAIT(task, await_stage(task, work, take_lock));
    E2B__AWAIT(task, await_stage(task, work, create_within_limit));
    mcp_call_note_sandbox(work->call, e2b_sandbox_id(self->found->sandbox));
    mcp_call_unlock(work->call);
    if (self->found->created && self->found->cwd) {
        E2B__ATTEMPT(task, e2b_file_make_dir_async(self->found->sandbox, self->found->cwd, NULL,
                                                   MCP_THEN(task, void)));
        if (task->error.kind != E2B_OK) {
            note_missing_cwd(work);
        }
    }
    if (!needs_details(work)) {
        return give_result(work, self->found->info);
    }
    E2B__ATTEMPT(task, e2b_sandbox_get_info_async(self->found->sandbox,
                                                  MCP_THEN(task, e2b_api_sandbox_detail)));
    E2B__TRY(give_result(work, task->error.kind == E2B_OK ? task->reply : NULL));
    E2B__END(task);
}

const mcp_handler mcp_create_sandbox_handler = {
    .step = step, .state_size = sizeof(creation), .check = check};
