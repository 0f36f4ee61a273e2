#include "sdk/sandbox/lookup.h"

#include "base/utf8.h"
#include "sdk/sandbox/marks.h"
#include "sdk/sandbox/routes.h"
#include "sdk/task/forward.h"

#include <string.h>
#include <time.h>

typedef struct search {
    e2b__task task;
    const char *name;
    e2b_lookup_options options;
} search;

/* The result, with the handle that it points to. */
typedef struct finding {
    e2b_lookup_result result;
    e2b_sandbox sandbox;
} finding;

e2b_lookup_options e2b__task_lookup_options(e2b__task *task, const e2b_lookup_options *options) {
    e2b_lookup_options copy = E2B__OR_DEFAULTS(options);
    copy.owner = e2b__text_is_set(copy.owner) ? e2b__task_text(task, copy.owner) : E2B_LOCAL_OWNER;
    return copy;
}

static e2b_status start(e2b__step_fn *step, e2b_client *client, const char *name,
                        const e2b_lookup_options *options, e2b__listener listener,
                        e2b_error *error) {
    search *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->name = e2b__task_text(&self->task, name);
    self->options = e2b__task_lookup_options(&self->task, options);
    return e2b__task_start(&self->task, step, error);
}

static e2b_status not_found(search *self) {
    return E2B__FAIL(&self->task.error, E2B_ERROR_NOT_FOUND,
                     "no sandbox has the label or id %s; it may have been killed or have timed out",
                     self->name);
}

static e2b_status list_labelled(search *self) {
    const e2b_string_entry marks[] = {{E2B__KEY_LABEL, self->name},
                                      {E2B_OWNER_KEY, self->options.owner}};
    e2b_sandboxes_list_request filter = {.metadata = {marks, self->options.any_owner ? 1 : 2}};
    return e2b__forward_pages(self->task.call.client,
                              (e2b__forward){E2B__SEND(sandboxes_list, &filter)},
                              e2b__child(&self->task), &self->task.error);
}

static void describe(e2b__buffer *out, const e2b_api_listed_sandbox *sandbox, bool with_owner) {
    const char *owner = with_owner ? e2b_string_map_get(sandbox->metadata, E2B_OWNER_KEY) : NULL;
    e2b__buffer_format(out, "%s%s (%s%s%s)", out->size > 0 ? ", " : "", sandbox->sandbox_id,
                       sandbox->state_text, owner ? ", owner " : "", owner ? owner : "");
}

/* Each is checked again, since a compatible host may ignore the filter. */
static e2b_status pick(search *self, const e2b_api_listed_sandbox_list *listed, const char **id) {
    const char *owner = self->options.any_owner ? NULL : self->options.owner;
    e2b__buffer matches = {0};
    size_t count = 0;
    for (size_t i = 0; i < listed->count; i++) {
        const char *label = e2b_label_get(listed->items[i].metadata, owner);
        if (label && strcmp(label, self->name) == 0) {
            *id = listed->items[i].sandbox_id;
            describe(&matches, &listed->items[i], !owner);
            count++;
        }
    }
    const char *ids = e2b__task_take(&self->task, &matches);
    return count <= 1 ? E2B_OK
                      : E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                                  "%zu sandboxes have the label %s, so name one by its id: %s",
                                  count, self->name, ids);
}

static e2b_status resolve_step(e2b__task *task) {
    search *self = (search *)task;
    const char *id = self->options.by == E2B_LOOKUP_BY_LABEL ? NULL : self->name;
    E2B__BEGIN(task);
    if (!e2b__text_is_set(self->name)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "the sandbox's label or id is missing");
    }
    if (self->options.by != E2B_LOOKUP_BY_ID && !e2b_label_looks_like_id(self->name)) {
        E2B__AWAIT(task, list_labelled(self));
        E2B__TRY(pick(self, task->reply, &id));
    }
    E2B__TRY(id ? e2b__task_give(task, id, strlen(id) + 1) : not_found(self));
    E2B__END(task);
}

static e2b_status resolve(e2b_client *client, const char *name, const e2b_lookup_options *options,
                          e2b__listener listener, e2b_error *error) {
    return start(resolve_step, client, name, options, listener, error);
}

E2B__EXPORT_GIVING(char, e2b_sandbox_resolve,
                   (e2b_client * client, const char *name, const e2b_lookup_options *options),
                   resolve, (client, name, options))

/* Rounded down, so that connecting for this long moves no deadline. */
static int32_t seconds_left(const e2b_api_sandbox_detail *info) {
    int64_t left = info->end_at.seconds - time(NULL) - 1;
    return left > 1 && left < INT32_MAX ? (int32_t)left : 1;
}

static e2b_status take_details(search *self, const e2b_sandboxes_get_result *reply) {
    e2b__task *task = &self->task;
    /* E2B calls a label that could not be an id a bad request. */
    if (self->options.by != E2B_LOOKUP_BY_ID && (task->error.kind == E2B_ERROR_NOT_FOUND ||
                                                 task->error.kind == E2B_ERROR_INVALID_ARGUMENT)) {
        return not_found(self);
    }
    E2B__TRY(task->error.kind);
    const e2b_api_sandbox_detail *info = &reply->body;
    if (!*info->sandbox_id) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, "malformed reply: it names no sandbox");
    }
    E2B__TRY(e2b__task_give(task, &(finding){0}, sizeof(finding)));
    finding *found = task->result;
    found->sandbox = e2b__sandbox_from_info(task->call.client, info);
    found->result = (e2b_lookup_result){
        .sandbox = &found->sandbox,
        .info = info,
        .seconds_left = info->state == E2B_API_SANDBOX_STATE_PAUSED ? 0 : seconds_left(info),
        .is_private =
            info->network.has_allow_public_traffic && !info->network.allow_public_traffic};
    return E2B_OK;
}

/* Connecting is the one way to wake it, and the one way to its traffic token. */
static bool must_connect(const search *self, const e2b_lookup_result *found) {
    return found->seconds_left == 0 ? self->options.wake
                                    : self->options.traffic_token && found->is_private;
}

static e2b_status connect_to(search *self, e2b_lookup_result *found) {
    if (found->seconds_left == 0) {
        found->seconds_left = e2b__marked_lifetime(found->info->metadata);
    }
    e2b_sandboxes_connect_request request = {.sandbox_id = found->info->sandbox_id,
                                             .body.timeout = E2B_SOME(found->seconds_left)};
    return e2b__await_connect(&self->task, &request);
}

static void take_tokens(e2b__task *task) {
    const e2b_sandboxes_connect_result *reply = e2b__task_keep_reply(task, task->result);
    ((finding *)task->result)->sandbox = e2b__sandbox_from_reply(task->call.client, &reply->body);
}

static e2b_status lookup_step(e2b__task *task) {
    search *self = (search *)task;
    E2B__BEGIN(task);
    E2B__AWAIT(task, resolve(task->call.client, self->name, &self->options, e2b__child(task),
                             &task->error));
    E2B__ATTEMPT(task, E2B__CALL(task, sandboxes_get,
                                 &(e2b_sandboxes_get_request){.sandbox_id = task->reply}));
    E2B__TRY(take_details(self, task->reply));
    if (must_connect(self, task->result)) {
        E2B__AWAIT(task, connect_to(self, task->result));
        take_tokens(task);
    }
    E2B__END(task);
}

e2b_status e2b__lookup(e2b_client *client, const char *name, const e2b_lookup_options *options,
                       e2b__listener listener, e2b_error *error) {
    return start(lookup_step, client, name, options, listener, error);
}

E2B__EXPORT_GIVING(e2b_lookup_result, e2b_sandbox_lookup,
                   (e2b_client * client, const char *name, const e2b_lookup_options *options),
                   e2b__lookup, (client, name, options))
