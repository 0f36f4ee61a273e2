/* What comes before any task tool's own work: its arguments, its sandbox, and its clearance. */
#include "mcp/tools/work.h"

#include "base/utf8.h"
#include "codec/validate.h"
#include "mcp/tools/advice.h"

#include <string.h>

enum {
    /* A sandbox stays up this much longer than its work, so that the outcome can be read. */
    SPARE_MS = 30000,
    LOCK_RETRY_MS = 10,
    /* For a snapshot or a fork to end. */
    FIRST_PAUSE_MS = 100,
    LONGEST_PAUSE_MS = 1000,
    PATIENCE_MS = 30000,
    /* Work that takes longer counts as a use again when it ends. */
    BRIEF_WORK_MS = 1000
};

typedef struct preparation {
    e2b__task task;
    mcp_call *call;
    const mcp_handler *handler;
    const e2b_lookup_result *found;
    bool work_had_effect;
    int64_t paused_ms;
    e2b__instant brief_until;
    e2b_error outcome;
} preparation;

typedef struct lock_wait {
    e2b__task task;
    mcp_call *call;
    const char *name;
} lock_wait;

bool mcp_is_ours(const mcp_server *server, e2b_string_map metadata) {
    const char *owner = e2b_string_map_get(metadata, E2B_OWNER_KEY);
    return owner && strcmp(owner, server->owner) == 0;
}

static const char *sandbox_argument(const mcp_call *call) {
    const e2b__field *first = &call->schema->fields[0];
    return strcmp(first->name, "sandbox") == 0
               ? *(const char *const *)e2b__field_get(call->schema, first, call->arguments)
               : NULL;
}

static bool has_trait(const preparation *self, unsigned trait) {
    const mcp_tool *other = self->call->acts_as;
    return (self->handler->traits | (other ? other->task->handler->traits : 0)) & trait;
}

static bool must_wake(const preparation *self) {
    return self->found && self->found->info->state == E2B_API_SANDBOX_STATE_PAUSED &&
           has_trait(self, MCP_WAKES_SANDBOX);
}

static e2b_status look_up(preparation *self, const char *name, e2b_lookup_options options) {
    options.owner = self->call->server->owner;
    return e2b_sandbox_lookup_async(self->task.call.client, name, &options,
                                    MCP_THEN(&self->task, e2b_lookup_result));
}

static void keep_sandbox(preparation *self) {
    e2b__task *task = &self->task;
    self->found = e2b__task_keep_reply(task, task);
    task->sandbox = self->found->sandbox;
    self->call->target = e2b_sandbox_id(task->sandbox);
    mcp_call_add_note(self->call, self->found->note);
}

/* Once found, it is known by its id: a call must not move on to another sandbox. */
static e2b_status find_sandbox(preparation *self) {
    const char *id = self->call->target;
    return id ? look_up(self, id, (e2b_lookup_options){.by = E2B_LOOKUP_BY_ID})
              : look_up(self, sandbox_argument(self->call), (e2b_lookup_options){0});
}

/* A path that begins with ~ is left for envd, which reads that as the home. */
const char *mcp_from_cwd(e2b__task *task, const char *cwd, const char *path) {
    if (!e2b__text_is_set(cwd)) {
        return path;
    }
    if (!e2b__text_is_set(path) || strcmp(path, ".") == 0) {
        return cwd;
    }
    const char *slash = cwd[strlen(cwd) - 1] == '/' ? "" : "/";
    return *path == '/' || *path == '~' ? path : e2b__task_format(task, "%s%s%s", cwd, slash, path);
}

/* Every tool names its place in the sandbox `path` or `cwd`, so none has to know of this. */
static void start_paths_at_cwd(preparation *self) {
    const e2b__schema *schema = self->call->schema;
    for (size_t i = 0; e2b__text_is_set(self->found->cwd) && i < schema->count; i++) {
        const e2b__field *field = &schema->fields[i];
        if (strcmp(field->name, "path") == 0 || strcmp(field->name, "cwd") == 0) {
            const char **path = (void *)((char *)self->call->arguments + field->offset);
            *path = mcp_from_cwd(&self->task, self->found->cwd, *path);
        }
    }
}

static e2b_status take_sandbox(preparation *self) {
    if (self->task.error.kind == E2B_ERROR_NOT_FOUND) {
        self->call->advice = MCP_ADVICE_ON_ABSENT_SANDBOX;
    }
    E2B__TRY(self->task.error.kind);
    keep_sandbox(self);
    start_paths_at_cwd(self);
    return E2B_OK;
}

static e2b_status await_clearance(preparation *self) {
    e2b__risk risk = mcp_least_risk(self->call);
    const char *reason = NULL;
    if (must_wake(self) && mcp_policy_denies_waking(self->call->server->policy)) {
        self->call->advice = "The server's --deny forbids waking it; tell the user.";
        return E2B__FAIL(&self->task.error, E2B_ERROR_SANDBOX_NOT_RUNNING, "the sandbox is paused");
    }
    if (has_trait(self, MCP_CHANGES_SANDBOX) &&
        !mcp_is_ours(self->call->server, self->found->info->metadata)) {
        risk = E2B__RISK_DESTRUCTIVE;
        reason = "This changes a sandbox that create_sandbox did not make.";
    } else if (must_wake(self) && risk < E2B__RISK_WRITE) {
        risk = E2B__RISK_WRITE;
        reason = "The sandbox is paused, and this would wake it.";
    }
    return mcp_await_clearance(&self->task, self->call, risk, reason);
}

static int32_t seconds_needed(const preparation *self) {
    const mcp_handler *handler = self->handler;
    int64_t needed = handler->needs_ms ? handler->needs_ms(self->call) : -1;
    return needed >= 0 ? mcp_whole_seconds(needed + SPARE_MS) : 0;
}

static bool is_ready(const preparation *self) {
    return !self->found ||
           (!must_wake(self) && !(has_trait(self, MCP_USES_PORTS) && self->found->is_private) &&
            seconds_needed(self) <= self->found->seconds_left);
}

static e2b_status make_ready(preparation *self) {
    e2b_lookup_options cleared = {.by = E2B_LOOKUP_BY_ID,
                                  .wake = must_wake(self),
                                  .traffic_token = has_trait(self, MCP_USES_PORTS),
                                  .min_seconds = seconds_needed(self)};
    return look_up(self, self->call->target, cleared);
}

/* To look at a sandbox from outside is no use of it, and set_timeout has the last word. */
static bool keeps_alive(const preparation *self) {
    return self->found && self->found->keep_alive && has_trait(self, MCP_WAKES_SANDBOX) &&
           !mcp_tool_is(self->call->tool, "set_timeout");
}

/* The work goes on whatever becomes of this, and says for itself if the sandbox has gone. */
static e2b_status touch(preparation *self) {
    self->brief_until = e2b__after(e2b__now(), BRIEF_WORK_MS);
    return e2b_sandbox_touch_async(self->task.sandbox, MCP_THEN(&self->task, void));
}

static e2b_status work_step(e2b__task *task) {
    preparation *parent = task->listener.context;
    e2b_status status = parent->handler->step(task);
    parent->work_had_effect = task->call.has_had_effect;
    return status;
}

static e2b_status start_work(preparation *self) {
    e2b__task *task = &self->task;
    mcp_work *work;
    E2B__TRY(self->found ? e2b__task_new_in(&work, sizeof *work, task->sandbox, e2b__child(task),
                                            &task->error)
                         : e2b__task_new(&work, sizeof *work, task->call.client, e2b__child(task),
                                         &task->error));
    work->call = self->call;
    work->arguments = self->call->arguments;
    work->found = self->found;
    work->state = mcp_array(work, 1, self->handler->state_size);
    return e2b__task_start(&work->task, work_step, &task->error);
}

/* During a snapshot or a fork the API says that the sandbox runs, but answers a change with 409,
 * and the proxy does not know it. It may also have paused since it was found. */
static bool is_worth_repeating(const preparation *self) {
    const e2b_error *error = &self->task.error;
    bool is_away = error->kind == E2B_ERROR_SANDBOX_NOT_RUNNING ||
                   (error->http_status == 409 && !*error->code);
    bool is_harmless = self->call->tool->risk == E2B__RISK_READ ||
                       (!self->work_had_effect && !error->may_have_taken_effect);
    return self->found && is_away && is_harmless && self->paused_ms < PATIENCE_MS;
}

static e2b_status await_repeat(preparation *self) {
    int64_t pause = FIRST_PAUSE_MS + self->paused_ms / 2;
    pause = pause < LONGEST_PAUSE_MS ? pause : LONGEST_PAUSE_MS;
    self->paused_ms += pause;
    self->call->advice = NULL;
    e2b__buffer_truncate(&self->call->result, 0);
    return e2b__task_sleep(&self->task, pause);
}

static e2b_status step(e2b__task *task) {
    preparation *self = (preparation *)task;
    E2B__BEGIN(task);
    for (;;) {
        if (sandbox_argument(self->call)) {
            E2B__ATTEMPT(task, find_sandbox(self));
            E2B__TRY(take_sandbox(self));
        }
        E2B__AWAIT(task, await_clearance(self));
        if (!is_ready(self)) {
            E2B__ATTEMPT(task, make_ready(self));
            E2B__TRY(take_sandbox(self));
        }
        if (keeps_alive(self)) {
            E2B__ATTEMPT(task, touch(self));
        }
        E2B__ATTEMPT(task, start_work(self));
        if (!is_worth_repeating(self)) {
            break;
        }
        E2B__AWAIT(task, await_repeat(self));
    }
    if (keeps_alive(self) && e2b__now() > self->brief_until) {
        self->outcome = task->error;
        E2B__ATTEMPT(task, touch(self));
        task->error = self->outcome;
    }
    E2B__TRY(task->error.kind);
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

static bool has_text(const e2b__schema *schema, const void *result) {
    for (size_t i = 0; schema->fields && i < schema->count; i++) {
        if (strcmp(schema->fields[i].name, "text") == 0) {
            return e2b__field_get(schema, &schema->fields[i], result) != NULL;
        }
    }
    return false;
}

e2b_status mcp_give(mcp_work *work, const e2b__schema *schema, const void *result) {
    if (work->task.out_of_memory) {
        return E2B__FAIL_MEMORY(&work->task.error);
    }
    e2b__json_encode(&work->call->result, E2B__DIALECT_TOOL, schema, result);
    work->call->sets_text_apart = has_text(schema, result);
    return E2B_OK;
}

e2b_string_list mcp_short_list(mcp_work *work, e2b_string_list paths, const char *name) {
    enum {
        MOST_LISTED = 100,
        LONGEST_LIST = 8000
    };
    size_t count = 0;
    for (size_t size = 0; count < paths.count && count < MOST_LISTED && size < LONGEST_LIST;) {
        size += strlen(paths.items[count++]);
    }
    if (count < paths.count) {
        mcp_call_add_note(work->call, e2b__task_format(&work->task, "%s shows %zu of %zu paths.",
                                                       name, count, paths.count));
    }
    return (e2b_string_list){paths.items, count};
}
