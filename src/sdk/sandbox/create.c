/* Making sandboxes, anew or as forks, so that none is left running with nobody knowing its id. */
#include "sdk/sandbox/create.h"

#include "base/utf8.h"
#include "sdk/sandbox/gateway.h"
#include "sdk/sandbox/kill.h"
#include "sdk/sandbox/marks.h"
#include "sdk/sandbox/routes.h"
#include "sdk/sandbox/tracker.h"
#include "sdk/task/plain_call.h"

/* E2B's own default for a fork is 15 seconds, which surprises everyone. */
enum {
    DEFAULT_FORK_SECONDS = 300
};

typedef struct creation {
    e2b__task task;
    /* The caller's, and only for the first step. */
    const void *request;
    /* The caller can ask for it again by its idempotency key, so giving up must not kill it. */
    bool is_recoverable;
    /* For the MCP gateway, or NULL if none is to be started. */
    e2b_json servers;
    const char *made_id;
    e2b__routing routing;
    e2b__tracker *tracker;
    e2b__making making;
    e2b__kill_batch unwanted;
    e2b_error refusal;
} creation;

static void release(e2b__task *task) {
    e2b__ring_remove(&((creation *)task)->making.node);
}

static e2b_status begin_tracking(creation *self) {
    E2B__TRY(e2b__tracker_of(self->task.call.client, &self->tracker, &self->task.error));
    if (self->tracker) {
        self->task.release = release;
        self->making.call = &self->task.call;
        e2b__ring_append(&self->tracker->makings, &self->making.node);
    }
    return E2B_OK;
}

static void note_if_lost(e2b__task *task) {
    creation *self = (creation *)task;
    if (self->tracker && !self->is_recoverable && task->error.may_have_taken_effect) {
        self->tracker->has_lost_some = true;
    }
}

static e2b_string_map marked(creation *self, e2b_string_map given) {
    if (!self->tracker) {
        return given;
    }
    e2b_string_entry mark = {E2B__KEY_CLIENT, self->tracker->mark};
    return e2b__task_overlay(&self->task, given, (e2b_string_map){&mark, 1});
}

static e2b_status prepare_create(creation *self) {
    e2b_sandboxes_create_request request =
        E2B__OR_DEFAULTS((const e2b_sandboxes_create_request *)self->request);
    if (e2b__text_is_set(request.body.mcp)) {
        self->servers = e2b__task_text(&self->task, request.body.mcp);
    }
    if (!e2b__text_is_set(request.body.template_id)) {
        request.body.template_id = self->servers ? E2B_MCP_TEMPLATE : "base";
    }
    E2B__TRY(begin_tracking(self));
    self->is_recoverable = e2b__text_is_set(request.idempotency_key);
    /* A repeat has to be the same request, whichever client sends it. */
    if (!self->is_recoverable) {
        request.body.metadata = marked(self, request.body.metadata);
    }
    return e2b__routing_begin(&self->routing, &self->task, E2B__ROUTE_CREATE, &request,
                              request.body.template_id);
}

static void say_nothing_more(e2b__task *task, e2b_error *error) {
    (void)task, (void)error;
}

/* The reply has to outlast the kills, since it holds the ids. */
static e2b_status kill_unwanted(creation *self, e2b_string_list ids) {
    e2b__task_keep_reply(&self->task, self);
    self->task.on_losing_caller = say_nothing_more;
    self->unwanted.ids = ids;
    return e2b__kill_each(&self->task, &self->unwanted);
}

static e2b_status accept_sandbox(creation *self, const e2b_api_sandbox *reply) {
    e2b__task *task = &self->task;
    e2b_sandbox sandbox = e2b__sandbox_from_reply(task->call.client, reply);
    e2b__tracker_add(self->tracker, reply->sandbox_id);
    if (e2b__task_has_lost_caller(task)) {
        return self->is_recoverable ? E2B_OK : E2B_ERROR_CANCELLED;
    }
    E2B__TRY(e2b_sandbox_require(&sandbox, E2B_FEATURE_ANY, &task->error));
    return e2b__task_give(task, &sandbox, sizeof sandbox);
}

static void kill_unless_recoverable(e2b__task *task) {
    if (!((creation *)task)->is_recoverable) {
        e2b__send_kill(task->result, e2b__clean_up(), NULL);
    }
}

static e2b_status start_gateway(creation *self) {
    self->task.on_cancel = kill_unless_recoverable;
    return e2b__gateway_start(&self->task, self->task.result, self->servers, self->is_recoverable);
}

static e2b_status create_step(e2b__task *task) {
    creation *self = (creation *)task;
    e2b__routing *routing = &self->routing;
    E2B__BEGIN(task);
    E2B__TRY(prepare_create(self));
    do {
        E2B__ATTEMPT(task, e2b__task_call_through(task, routing->operation, routing->request));
    } while (e2b__routing_falls_back(routing, task));
    const e2b_api_sandbox *reply = e2b__routing_end(routing, task);
    if (reply && !*reply->sandbox_id) {
        e2b__error_set(&task->error, E2B_ERROR_MALFORMED, NULL,
                       "malformed reply: it names no sandbox");
        task->error.may_have_taken_effect = true;
    }
    if (!reply || task->error.kind != E2B_OK) {
        note_if_lost(task);
        return task->error.kind;
    }
    self->made_id = reply->sandbox_id;
    if (accept_sandbox(self, reply) == E2B_OK) {
        if (!self->servers || !task->result) {
            return E2B_OK;
        }
        E2B__ATTEMPT(task, start_gateway(self));
        if (task->error.kind == E2B_OK) {
            return E2B_OK;
        }
        e2b__error_prefix(&task->error, "cannot start the MCP gateway");
    }
    self->refusal = task->error;
    E2B__ATTEMPT(task, kill_unwanted(self, (e2b_string_list){&self->made_id, 1}));
    e2b__error_set_effect(&self->refusal, task->error.kind != E2B_OK || self->unwanted.failed > 0);
    task->error = self->refusal;
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

e2b_status e2b__sandbox_create(e2b_client *client, const e2b_sandboxes_create_request *request,
                               e2b__listener listener, e2b_error *error) {
    creation *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->task.on_cancel = note_if_lost;
    self->request = request;
    return e2b__task_start(&self->task, create_step, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_create_with,
                   (e2b_client * client, const e2b_sandboxes_create_request *request),
                   e2b__sandbox_create, (client, request))
E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_create,
                   (e2b_client * client, const e2b_sandbox_options *options), e2b__sandbox_create,
                   (client, &(e2b_sandboxes_create_request){.body = E2B__OR_DEFAULTS(options)}))

static e2b_status send_fork(creation *self) {
    e2b_sandboxes_fork_request request = {
        .sandbox_id = self->task.sandbox->access.id,
        .body = E2B__OR_DEFAULTS((const e2b_api_sandbox_fork_request_params *)self->request)};
    if (!request.body.timeout.present && request.body.timeout.value == 0) {
        E2B_SET(request.body.timeout, DEFAULT_FORK_SECONDS);
    }
    E2B__TRY(begin_tracking(self));
    return e2b__task_call_through(&self->task, &e2b__sandboxes_fork_operation, &request);
}

/* Tracks the forks that were made, and lists their ids in the reply's memory. */
static e2b_string_list track_forks(creation *self, e2b_sandboxes_fork_result *reply) {
    const char **ids = e2b__arena_array(e2b__owner_arena(reply), reply->body.count, sizeof *ids);
    size_t count = 0;
    for (size_t i = 0; i < reply->body.count; i++) {
        const char *id = reply->body.items[i].sandbox.sandbox_id;
        e2b__tracker_add(self->tracker, id);
        if (ids && *id) {
            ids[count++] = id;
        }
    }
    return (e2b_string_list){ids, count};
}

static e2b_status give_forks(e2b__task *task, e2b_sandboxes_fork_result *reply) {
    size_t count = reply->body.count;
    e2b_fork *forks = e2b__arena_array(e2b__owner_arena(reply), count, sizeof *forks);
    e2b_sandbox *sandboxes = e2b__arena_array(e2b__owner_arena(reply), count, sizeof *sandboxes);
    if (!forks || !sandboxes) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    for (size_t i = 0; i < count; i++) {
        const e2b_api_sandbox_fork_result *item = &reply->body.items[i];
        sandboxes[i] = e2b__sandbox_from_reply(task->call.client, &item->sandbox);
        forks[i] = item->has_sandbox ? (e2b_fork){.sandbox = &sandboxes[i]}
                                     : (e2b_fork){.failure = item->error.message};
    }
    return e2b__task_give(task, &(e2b_fork_list){forks, count}, sizeof(e2b_fork_list));
}

static e2b_status fork_step(e2b__task *task) {
    creation *self = (creation *)task;
    e2b_sandboxes_fork_result *reply = task->reply;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, send_fork(self));
    if (!reply) {
        note_if_lost(task);
        E2B__ATTEMPT(task, e2b__explain_absence(task, "forks"));
        return task->error.kind;
    }
    self->unwanted.ids = track_forks(self, reply);
    if (e2b__task_has_lost_caller(task) || give_forks(task, reply) != E2B_OK) {
        self->refusal = task->error;
        self->refusal.may_have_taken_effect = true;
        E2B__ATTEMPT(task, kill_unwanted(self, self->unwanted.ids));
        task->error = self->refusal;
        return task->error.kind;
    }
    E2B__END(task);
}

static e2b_status fork_from(const e2b_sandbox *sandbox,
                            const e2b_api_sandbox_fork_request_params *options,
                            e2b__listener listener, e2b_error *error) {
    creation *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.on_cancel = note_if_lost;
    self->request = options;
    return e2b__task_start(&self->task, fork_step, error);
}

E2B__EXPORT_GIVING(e2b_fork_list, e2b_sandbox_fork,
                   (const e2b_sandbox *sandbox, const e2b_api_sandbox_fork_request_params *options),
                   fork_from, (sandbox, options))
E2B__EXPORT_GIVING(e2b_fork_list, e2b_sandbox_fork_by_id,
                   (e2b_client * client, const char *id,
                    const e2b_api_sandbox_fork_request_params *options),
                   fork_from, (&(e2b_sandbox){.client = client, .access.id = id}, options))
