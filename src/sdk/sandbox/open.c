/* Getting hold of sandboxes: creating, connecting, finding and forking. */
#include "sdk/task/forward.h"

#include "base/utf8.h"

/* E2B's own default for a fork is 15 seconds, which surprises everyone. */
enum {
    DEFAULT_FORK_SECONDS = 300
};

typedef struct creation {
    e2b__task task;
    e2b_sandboxes_create_request request;
    e2b_error refusal;
} creation;

static e2b_status give_sandbox(e2b__task *task, e2b_sandbox sandbox) {
    if (!*sandbox.access.id) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, "malformed reply: it names no sandbox");
    }
    return e2b__task_give(task, &sandbox, sizeof sandbox);
}

static e2b_status create_step(e2b__task *task) {
    creation *self = (creation *)task;
    const e2b_sandboxes_create_result *reply = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, E2B__CALL(task, sandboxes_create, &self->request));
    E2B__TRY(give_sandbox(task, e2b__sandbox_from_reply(task->call.client, &reply->body)));
    if (e2b_sandbox_require(task->result, E2B_FEATURE_ANY, &self->refusal) != E2B_OK) {
        /* It would be billed, and nobody would know its id. */
        E2B__ATTEMPT(task, E2B__CALL(task, sandboxes_kill,
                                     &(e2b_sandboxes_kill_request){
                                         .sandbox_id = e2b_sandbox_id(task->result)}));
        task->error = self->refusal;
        return task->error.kind;
    }
    E2B__END(task);
}

static e2b_status create(e2b_client *client, const e2b_sandbox_options *options,
                         e2b__listener listener, e2b_error *error) {
    creation *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->request.body = E2B__OR_DEFAULTS(options);
    if (!e2b__text_is_set(self->request.body.template_id)) {
        self->request.body.template_id = "base";
    }
    return e2b__task_start(&self->task, create_step, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_create,
                   (e2b_client * client, const e2b_sandbox_options *options), create,
                   (client, options))

static void review_connection(e2b__task *task) {
    const e2b_sandboxes_connect_result *reply = task->reply;
    if (reply) {
        give_sandbox(task, e2b__sandbox_from_reply(task->call.client, &reply->body));
    }
}

static e2b_status connect_to(e2b_client *client, const char *id,
                             const e2b_sandbox_connect_options *options, e2b__listener listener,
                             e2b_error *error) {
    e2b_sandboxes_connect_request request = {.sandbox_id = id, .body = E2B__OR_DEFAULTS(options)};
    e2b__forward call = {E2B__SEND(sandboxes_connect, &request), .review = review_connection};
    return e2b__forward_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_connect,
                   (e2b_client * client, const char *id,
                    const e2b_sandbox_connect_options *options),
                   connect_to, (client, id, options))

static void review_info(e2b__task *task) {
    const e2b_sandboxes_get_result *reply = task->reply;
    if (reply) {
        give_sandbox(task, e2b__sandbox_from_info(task->call.client, &reply->body));
    }
}

static e2b_status find(e2b_client *client, const char *id, e2b__listener listener,
                       e2b_error *error) {
    e2b_sandboxes_get_request request = {.sandbox_id = id};
    e2b__forward call = {E2B__SEND(sandboxes_get, &request), .review = review_info};
    return e2b__forward_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_find, (e2b_client * client, const char *id), find,
                   (client, id))

static void review_forks(e2b__task *task) {
    e2b_sandboxes_fork_result *reply = task->reply;
    if (!reply) {
        return;
    }
    size_t count = reply->body.count;
    e2b_fork *forks = e2b__arena_array(e2b__owner_arena(reply), count, sizeof *forks);
    e2b_sandbox *sandboxes = e2b__arena_array(e2b__owner_arena(reply), count, sizeof *sandboxes);
    if (!forks || !sandboxes) {
        (void)E2B__FAIL_MEMORY(&task->error);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const e2b_api_sandbox_fork_result *item = &reply->body.items[i];
        sandboxes[i] = e2b__sandbox_from_reply(task->call.client, &item->sandbox);
        forks[i] = item->has_sandbox ? (e2b_fork){.sandbox = &sandboxes[i]}
                                     : (e2b_fork){.failure = item->error.message};
    }
    e2b__task_give(task, &(e2b_fork_list){forks, count}, sizeof(e2b_fork_list));
}

static e2b_status fork_from(const e2b_sandbox *sandbox,
                            const e2b_api_sandbox_fork_request_params *options,
                            e2b__listener listener, e2b_error *error) {
    e2b_sandboxes_fork_request request = {.body = E2B__OR_DEFAULTS(options)};
    if (!request.body.timeout.present && request.body.timeout.value == 0) {
        E2B_SET(request.body.timeout, DEFAULT_FORK_SECONDS);
    }
    e2b__forward call = {E2B__SEND(sandboxes_fork, &request), .review = review_forks,
                         .optional_feature = "forks"};
    return e2b__forward_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_fork_list, e2b_sandbox_fork,
                   (const e2b_sandbox *sandbox, const e2b_api_sandbox_fork_request_params *options),
                   fork_from, (sandbox, options))
