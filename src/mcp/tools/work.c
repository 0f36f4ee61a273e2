/* What comes before any task tool's own work: its arguments, its sandbox, and its clearance. */
#include "mcp/tools/work.h"

#include "base/utf8.h"
#include "codec/scalar_text.h"
#include "codec/validate.h"
#include "mcp/tools/advice.h"
#include "mcp/tools/attempt.h"

#include <string.h>

enum {
    /* A sandbox stays up this much longer than its work, so that the outcome can be read. */
    SPARE_MS = 30000,
    /* For a snapshot or a fork to end. */
    FIRST_PAUSE_MS = 100,
    LONGEST_PAUSE_MS = 1000,
    PATIENCE_MS = 30000,
    /* In base64 it stays under the megabyte at which one client refuses a result. */
    LARGEST_IMAGE = 700000
};

typedef struct preparation {
    e2b__task task;
    mcp_call *call;
    const mcp_handler *handler;
    const e2b_lookup_result *found;
    /* The arguments before their paths were made to start at a sandbox's cwd. */
    const void *given;
    /* What the client remembers has been tried, or would not do. */
    bool must_ask_api;
    mcp_attempt attempt;
    int64_t paused_ms;
} preparation;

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
    return self->found && self->found->seconds_left == 0 && has_trait(self, MCP_WAKES_SANDBOX);
}

static e2b_status look_up(preparation *self, const char *name, e2b_lookup_options options) {
    options.owner = self->call->owner;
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

static bool works_inside(const preparation *self) {
    return has_trait(self, MCP_WAKES_SANDBOX) && !has_trait(self, MCP_STAYS_OUTSIDE);
}

/* Once the API has named it, it is known by its id: a call must not move on to another sandbox. */
static e2b_status find_sandbox(preparation *self) {
    const char *id = self->call->target;
    bool from_memory = works_inside(self) && !self->must_ask_api && !self->call->ticket;
    return id ? look_up(self, id, (e2b_lookup_options){.by = E2B_LOOKUP_BY_ID})
              : look_up(self, sandbox_argument(self->call),
                        (e2b_lookup_options){.from_memory = from_memory});
}

/* Nobody waits for this. If it finds a duplicate, the next call hears of it. */
static void check_label(const preparation *self) {
    e2b_lookup_options options = {.owner = self->call->owner, .by = E2B_LOOKUP_BY_LABEL};
    (void)e2b_sandbox_resolve_async(self->task.call.client, sandbox_argument(self->call), &options,
                                    NULL, NULL, NULL, NULL);
}

/* The label may name another sandbox by now, unless a person has approved this one. */
static void start_again(preparation *self) {
    mcp_call *call = self->call;
    self->must_ask_api = true;
    call->target = call->cleared > E2B__RISK_READ ? call->target : NULL;
    call->advice = NULL;
    e2b__buffer_truncate(&call->result, 0);
    e2b__buffer_truncate(&call->note, 0);
    memcpy((void *)call->arguments, self->given, call->schema->size);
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
    E2B__TRY(mcp_take_look_up(self->call, &self->task));
    keep_sandbox(self);
    start_paths_at_cwd(self);
    if (self->found->is_due_for_check) {
        check_label(self);
    }
    return E2B_OK;
}

static bool changes_anothers(const preparation *self) {
    return has_trait(self, MCP_CHANGES_SANDBOX) && !mcp_is_ours(self->call, self->found->owner);
}

static bool lacks_traffic_token(const preparation *self) {
    return has_trait(self, MCP_USES_PORTS) && self->found->is_private &&
           !*e2b_sandbox_get_access(self->found->sandbox)->traffic_token;
}

/* A person is only ever asked about a sandbox as it is now. */
static bool is_memory_too_little(const preparation *self) {
    if (!self->found || !self->found->is_remembered) {
        return false;
    }
    e2b__risk risk = changes_anothers(self) ? E2B__RISK_DESTRUCTIVE : mcp_least_risk(self->call);
    return !mcp_runs_unasked(self->call, risk) || !mcp_may_rely_on(self->call, self->found) ||
           lacks_traffic_token(self);
}

static e2b_status await_clearance(preparation *self) {
    e2b__risk risk = mcp_least_risk(self->call);
    const char *reason = NULL;
    if (must_wake(self) && mcp_policy_denies_waking(self->call->server->policy)) {
        self->call->advice = "The server's --deny forbids waking it; tell the user.";
        return E2B__FAIL(&self->task.error, E2B_ERROR_SANDBOX_NOT_RUNNING, "the sandbox is paused");
    }
    if (changes_anothers(self)) {
        risk = E2B__RISK_DESTRUCTIVE;
        reason =
            self->call->server->keeps_people_apart
                ? "This changes a sandbox that is not the caller's, and may be another person's."
                : "This changes a sandbox that create_sandbox did not make.";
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
    return !self->found || (!must_wake(self) && !lacks_traffic_token(self));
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

/* Making it ready has seen to its time already. */
static e2b_status await_attempt(preparation *self, bool was_made_ready) {
    self->attempt =
        (mcp_attempt){self->call, self->found, was_made_ready ? 0 : seconds_needed(self),
                      keeps_alive(self), false};
    return mcp_await_attempt(&self->task, &self->attempt);
}

static bool is_harmless_to_repeat(const preparation *self) {
    return self->call->tool->risk == E2B__RISK_READ ||
           (!self->attempt.had_effect && !self->task.error.may_have_taken_effect);
}

static bool was_misled(const preparation *self) {
    return self->found && self->found->is_remembered && mcp_shows_stale_memory(&self->task.error) &&
           is_harmless_to_repeat(self);
}

/* During a snapshot or a fork the API says that the sandbox runs, but answers a change with 409,
 * and the proxy does not know it. It may also have paused since it was found. */
static bool is_worth_repeating(const preparation *self) {
    const e2b_error *error = &self->task.error;
    bool is_away = error->kind == E2B_ERROR_SANDBOX_NOT_RUNNING ||
                   (error->http_status == 409 && !*error->code);
    return self->found && is_away && is_harmless_to_repeat(self) && self->paused_ms < PATIENCE_MS;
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
        if (is_memory_too_little(self)) {
            start_again(self);
            continue;
        }
        E2B__AWAIT(task, await_clearance(self));
        if (is_ready(self)) {
            E2B__ATTEMPT(task, await_attempt(self, false));
        } else {
            E2B__ATTEMPT(task, make_ready(self));
            E2B__TRY(take_sandbox(self));
            E2B__ATTEMPT(task, await_attempt(self, true));
        }
        mcp_review_memory(self->call, self->call->target, &task->error);
        if (was_misled(self)) {
            start_again(self);
        } else if (is_worth_repeating(self)) {
            E2B__AWAIT(task, await_repeat(self));
        } else {
            break;
        }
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
    self->given =
        e2b__task_bytes(&self->task, (e2b_bytes){call->arguments, call->schema->size}).data;
    return e2b__task_start(&self->task, step, error);
}

void *mcp_array(mcp_work *work, size_t count, size_t size) {
    void *items = e2b__arena_array(work->task.arena, count, size);
    work->task.out_of_memory = work->task.out_of_memory || !items;
    return items;
}

int64_t mcp_wait_ms(const mcp_call *call, e2b_optional_int64 asked, int64_t usual) {
    int64_t wanted = asked.present ? asked.value : usual;
    int64_t longest = (int64_t)call->server->options->max_wait_ms;
    return wanted < longest ? wanted : longest;
}

size_t mcp_largest_image(const mcp_call *call) {
    size_t room = call->server->options->max_output / 4 * 3;
    return room == 0 ? 1 : room < LARGEST_IMAGE ? room : LARGEST_IMAGE;
}

void mcp_add_image(mcp_work *work, const char *media_type, e2b_bytes image) {
    e2b__buffer base64 = {0};
    e2b__base64_write(&base64, image.data, image.size);
    mcp_call_add_image(work->call, media_type, e2b__task_take(&work->task, &base64));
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
