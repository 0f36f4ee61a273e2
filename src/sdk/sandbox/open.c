/* Getting hold of sandboxes that exist: listing, connecting, resuming and finding. */
#include "sdk/sandbox/routes.h"
#include "sdk/task/plain_call.h"

static e2b_status give_sandbox(e2b__task *task, e2b_sandbox sandbox) {
    if (!*sandbox.access.id) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED, "malformed reply: it names no sandbox");
    }
    return e2b__task_give(task, &sandbox, sizeof sandbox);
}

static e2b_status list(e2b_client *client, const e2b_sandboxes_list_request *filter,
                       e2b__listener listener, e2b_error *error) {
    return e2b__plain_call_pages(client, (e2b__plain_call){E2B__SEND(sandboxes_list, filter)},
                                 listener, error);
}

E2B__EXPORT_GIVING(e2b_api_listed_sandbox_list, e2b_sandbox_list,
                   (e2b_client * client, const e2b_sandboxes_list_request *filter), list,
                   (client, filter))

static e2b_status list_snapshots(e2b_client *client,
                                 const e2b_sandboxes_list_snapshots_request *filter,
                                 e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(sandboxes_list_snapshots, filter),
                            .optional_feature = "snapshots"};
    return e2b__plain_call_pages(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_snapshot_info_list, e2b_sandbox_list_snapshots,
                   (e2b_client * client, const e2b_sandboxes_list_snapshots_request *filter),
                   list_snapshots, (client, filter))

typedef struct opening {
    e2b__task task;
    /* Its texts are the caller's, and only for the first step. */
    e2b_sandboxes_connect_request request;
} opening;

static e2b_status connect_step(e2b__task *task) {
    const e2b_sandboxes_connect_result *reply = task->reply;
    E2B__BEGIN(task);
    E2B__AWAIT(task, e2b__await_connect(task, &((opening *)task)->request));
    /* To resume is to connect with a handle already in hand. */
    if (!task->sandbox) {
        return give_sandbox(task, e2b__sandbox_from_reply(task->call.client, &reply->body));
    }
    E2B__END(task);
}

static e2b_status connect_to(e2b_client *client, const char *id,
                             const e2b_sandbox_connect_options *options, e2b__listener listener,
                             e2b_error *error) {
    opening *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, client, listener, error));
    self->request.sandbox_id = id;
    self->request.body = E2B__OR_DEFAULTS(options);
    return e2b__task_start(&self->task, connect_step, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_connect,
                   (e2b_client * client, const char *id,
                    const e2b_sandbox_connect_options *options),
                   connect_to, (client, id, options))

static e2b_status resume(const e2b_sandbox *sandbox, const e2b_sandbox_connect_options *options,
                         e2b__listener listener, e2b_error *error) {
    opening *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->request.sandbox_id = sandbox->access.id;
    self->request.body = E2B__OR_DEFAULTS(options);
    return e2b__task_start(&self->task, connect_step, error);
}

E2B__EXPORT(e2b_sandbox_resume,
            (const e2b_sandbox *sandbox, const e2b_sandbox_connect_options *options), resume,
            (sandbox, options))

static void review_info(e2b__task *task) {
    const e2b_sandboxes_get_result *reply = task->reply;
    if (reply) {
        give_sandbox(task, e2b__sandbox_from_info(task->call.client, &reply->body));
    }
}

static e2b_status find(e2b_client *client, const char *id, e2b__listener listener,
                       e2b_error *error) {
    e2b_sandboxes_get_request request = {.sandbox_id = id};
    e2b__plain_call call = {E2B__SEND(sandboxes_get, &request), .review = review_info};
    return e2b__plain_call_to(client, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_sandbox, e2b_sandbox_find, (e2b_client * client, const char *id), find,
                   (client, id))
