/* A call of a generated tool: its clearance, the token that it needs, and the operation. */
#include "mcp/policy/approval.h"
#include "mcp/tools/advice.h"
#include "mcp/tools/reach.h"
#include "mcp/tools/then.h"

#include <string.h>

/* A volume's token lasts an hour. */
enum {
    VOLUME_TOKEN_KEPT_MS = 10 * 60 * 1000
};

enum {
    LONGEST_ID = 64
};

typedef struct runner {
    e2b__task task;
    mcp_call *call;
    const e2b__operation *operation;
    cJSON *given; /* Only for the first step. */
    e2b__tool_run *run;
    /* The id of the sandbox or volume that it is sent to, or NULL. */
    const char *target;
    /* The sandbox that an operation of the API names, if it had to be looked up. */
    const e2b_lookup_result *found;
    bool has_filter;
} runner;

static void release(e2b__task *task) {
    e2b__tool_free(((runner *)task)->run);
}

/* An alias has the body's fields inside `body`, which may come as JSON in a string. */
static e2b_status lift_body(cJSON *arguments, int max_depth, e2b_error *error) {
    cJSON *body = cJSON_DetachItemFromObjectCaseSensitive(arguments, "body");
    if (cJSON_IsString(body)) {
        cJSON *text = body;
        e2b__json_parse_arguments((e2b_bytes){text->valuestring, strlen(text->valuestring)},
                                  max_depth, &body, NULL);
        cJSON_Delete(body ? text : NULL);
        body = body ? body : text;
    }
    bool fits = !body || cJSON_IsNull(body) || cJSON_IsObject(body);
    while (fits && body && body->child) {
        cJSON_AddItemToArray(arguments, cJSON_DetachItemViaPointer(body, body->child));
    }
    cJSON_Delete(body);
    return fits ? E2B_OK
                : E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, &(e2b__path){.name = "body"},
                               "must be an object");
}

/* A caller who could set our keys could pass any sandbox off as the agent's own. */
static e2b_status guard_metadata(const runner *self, e2b_error *error) {
    const e2b__payload *sends = &self->operation->sends;
    if (strcmp(self->call->tool->generated->group, "sandboxes") != 0 || !sends->schema) {
        return E2B_OK;
    }
    const void *body = (const char *)self->call->arguments + sends->offset;
    for (size_t i = 0; sends->schema->fields && i < sends->schema->count; i++) {
        const e2b__field *field = &sends->schema->fields[i];
        const e2b_string_map *map = e2b__field_get(sends->schema, field, body);
        if (map && field->schema == &e2b__string_map_schema &&
            strcmp(field->name, "metadata") == 0) {
            return e2b_label_check(NULL, *map, error);
        }
    }
    return E2B_OK;
}

static e2b_status prepare(runner *self, cJSON *arguments, e2b_error *error) {
    mcp_call *call = self->call;
    const mcp_options *options = call->server->options;
    e2b__tool_limits limits = {options->max_output, (int)options->max_json_depth};
    if (call->tool->is_alias && arguments) {
        E2B__TRY(lift_body(arguments, limits.max_json_depth, error));
    }
    E2B__TRY(e2b__tool_prepare(call->tool->generated, arguments, limits, &self->run, error));
    call->schema = self->operation->request;
    call->arguments = e2b__tool_request(self->run);
    self->target = e2b__tool_target(self->run);
    return guard_metadata(self, error);
}

static bool goes_to(const runner *self, e2b__host_kind kind) {
    return self->operation->host->kind == kind;
}

static void on_run_done(void *context, const char *json, const e2b_error *error) {
    runner *self = context;
    e2b__buffer_add_text(&self->call->result, json ? json : "");
    if (goes_to(self, E2B__HOST_SANDBOX)) {
        mcp_review_memory(self->call, self->target, error);
    } else if (goes_to(self, E2B__HOST_VOLUME) && error->kind == E2B_ERROR_AUTHENTICATION) {
        mcp_volume_token_forget(&self->call->server->volume_tokens, self->target);
    }
    mcp_resume(&self->task, NULL, error);
}

static e2b_status run_operation(runner *self) {
    return e2b__tool_start(self->run, self->task.call.client, on_run_done, self, &self->task.child,
                           &self->task.error);
}

static bool use_known_volume(runner *self) {
    const e2b_volume_access *known =
        mcp_volume_token_recall(&self->call->server->volume_tokens, self->target);
    if (known) {
        e2b__tool_set_volume(self->run, known);
    }
    return known;
}

static void use_volume(runner *self, const e2b_volumes_get_result *volume) {
    e2b_volume_access access = {volume->body.domain, volume->body.token};
    mcp_volume_token_remember(&self->call->server->volume_tokens, self->target, access,
                              e2b__after(e2b__now(), VOLUME_TOKEN_KEPT_MS));
    e2b__tool_set_volume(self->run, &access);
}

static e2b_status look_up(runner *self, bool from_memory) {
    e2b_lookup_options options = {.by = E2B_LOOKUP_BY_ID,
                                  .traffic_token = self->operation->host->takes_traffic_token &&
                                                   mcp_may_wake(self->call),
                                  .from_memory = from_memory};
    return e2b_sandbox_lookup_async(self->task.call.client, self->target, &options,
                                    MCP_THEN(&self->task, e2b_lookup_result));
}

static e2b_status use_sandbox(runner *self, const e2b_lookup_result *found) {
    bool needs_traffic_token = self->operation->host->takes_traffic_token && found->is_private;
    if (found->seconds_left == 0 &&
        (!found->wakes_on_traffic || !mcp_may_wake(self->call) || needs_traffic_token)) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_SANDBOX_NOT_RUNNING, "the sandbox is paused");
    }
    e2b__tool_set_sandbox(self->run, e2b_sandbox_get_access(found->sandbox));
    return E2B_OK;
}

static bool is_operation(const runner *self, const char *id) {
    return strcmp(self->operation->id, id) == 0;
}

/* These are listed beside the task tools, so they take a label as those do. */
static bool reads_history(const runner *self) {
    return is_operation(self, "sandboxes.getLogs") || is_operation(self, "sandboxes.getLogsV1") ||
           is_operation(self, "sandboxes.getMetrics");
}

/* For an operation of the API whose first parameter is a sandbox's id. */
static const char **sandbox_parameter(const runner *self) {
    return (void *)((char *)self->call->arguments + self->operation->request->fields[0].offset);
}

static e2b_status look_up_parameter(runner *self) {
    e2b_lookup_options options = {.owner = self->call->owner};
    return e2b_sandbox_lookup_async(self->task.call.client, *sandbox_parameter(self), &options,
                                    MCP_THEN(&self->task, e2b_lookup_result));
}

static e2b_status take_parameter(runner *self) {
    e2b__task *task = &self->task;
    if (mcp_take_look_up(self->call, task) == E2B_ERROR_NOT_FOUND) {
        e2b__buffer_truncate(&self->call->result, 0);
    }
    E2B__TRY(task->error.kind);
    self->found = e2b__task_keep_reply(task, task);
    *sandbox_parameter(self) = e2b_sandbox_id(self->found->sandbox);
    mcp_call_add_note(self->call, self->found->note);
    return E2B_OK;
}

static bool names_a_sandbox(const runner *self) {
    return goes_to(self, E2B__HOST_API) && strstr(self->operation->path, "/sandboxes/{");
}

/* What is about no one sandbox is the whole team's, and of that, only templates may be read. */
static e2b_status check_reach(runner *self) {
    mcp_call *call = self->call;
    const char *id = goes_to(self, E2B__HOST_SANDBOX) ? self->target
                     : names_a_sandbox(self)          ? *sandbox_parameter(self)
                                                      : NULL;
    bool reads_templates = call->tool->risk == E2B__RISK_READ &&
                           strcmp(call->tool->generated->group, "templates") == 0;
    if (id && e2b_label_looks_like_id(id) && strlen(id) <= LONGEST_ID) {
        mcp_call_note_sandbox(call, id);
    }
    return id || reads_templates || !call->server->sees_only_its_own
               ? E2B_OK
               : mcp_refuse_as_shared(call, &self->task.error);
}

/* An id is not looked up first, since a sandbox that is gone still has a history. */
static bool must_find_first(const runner *self) {
    if (self->call->server->sees_only_its_own) {
        return names_a_sandbox(self);
    }
    return reads_history(self) ? !e2b_label_looks_like_id(*sandbox_parameter(self))
                               : is_operation(self, "sandboxes.setTimeout") &&
                                     mcp_policy_denies_killing(self->call->server->policy);
}

/* E2B answers for any id at all, with no lines or samples: no object inside the result's own. */
static bool may_be_mistyped(const runner *self) {
    const e2b__buffer *result = &self->call->result;
    return reads_history(self) && !self->found && result->size > 0 &&
           !strchr(result->data + 1, '{');
}

/* A filter may leave nothing of a history that does exist, as on the page after its last. */
static e2b_status judge_empty_history(runner *self) {
    if (self->task.error.kind == E2B_ERROR_NOT_FOUND && self->has_filter) {
        mcp_call_add_note(self->call,
                          "No sandbox has this id: it is mistyped, or has been killed.");
        return E2B_OK;
    }
    return take_parameter(self);
}

static e2b_status await_clearance(runner *self) {
    if (self->found && is_operation(self, "sandboxes.setTimeout")) {
        const e2b_sandboxes_set_timeout_request *request = self->call->arguments;
        return mcp_await_timeout_clearance(&self->task, self->call, request->body.timeout.value,
                                           self->found);
    }
    return mcp_await_clearance(&self->task, self->call, self->call->tool->risk, NULL);
}

static e2b_status step(e2b__task *task) {
    runner *self = (runner *)task;
    E2B__BEGIN(task);
    self->has_filter = cJSON_GetArraySize(self->given) > 1;
    E2B__TRY(prepare(self, self->given, &task->error));
    E2B__TRY(check_reach(self));
    if (goes_to(self, E2B__HOST_SANDBOX) && self->call->server->sees_only_its_own) {
        E2B__ATTEMPT(task, look_up(self, true));
        E2B__TRY(mcp_take_look_up(self->call, task));
    }
    if (must_find_first(self)) {
        E2B__ATTEMPT(task, look_up_parameter(self));
        E2B__TRY(take_parameter(self));
    }
    E2B__AWAIT(task, await_clearance(self));
    /* The tokens are borrowed, so no wait may come between finding and using them. */
    if (goes_to(self, E2B__HOST_VOLUME) && !use_known_volume(self)) {
        E2B__AWAIT(task, E2B__CALL(task, volumes_get,
                                   &(e2b_volumes_get_request){.volume_id = self->target}));
        use_volume(self, task->reply);
    }
    if (goes_to(self, E2B__HOST_SANDBOX)) {
        E2B__AWAIT(task, look_up(self, true));
        if (!mcp_may_rely_on(self->call, task->reply)) {
            E2B__AWAIT(task, look_up(self, false));
        }
        E2B__TRY(use_sandbox(self, task->reply));
    }
    E2B__AWAIT(task, run_operation(self));
    if (may_be_mistyped(self)) {
        E2B__ATTEMPT(task, look_up_parameter(self));
        E2B__TRY(judge_empty_history(self));
    }
    E2B__END(task);
}

e2b_status mcp_run_generated(mcp_call *call, cJSON *arguments, e2b__listener listener,
                             e2b_error *error) {
    runner *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, call->server->client, listener, error));
    self->task.release = release;
    self->call = call;
    self->operation = call->tool->generated->operation;
    self->given = arguments;
    return e2b__task_start(&self->task, step, error);
}
