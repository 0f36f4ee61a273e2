/* Looking at and changing a sandbox that is in hand. Each of these is one call to the API. */
#include "sdk/task/plain_call.h"

#include <e2b/label.h>

static e2b_status get_info(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(sandboxes_get, NULL), E2B__GIVE(sandboxes_get, body)};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_sandbox_detail, e2b_sandbox_get_info, (const e2b_sandbox *sandbox),
                   get_info, (sandbox))

static void review_state(e2b__task *task) {
    const e2b_sandboxes_get_result *reply = task->reply;
    if (reply) {
        e2b__task_answer(task, reply->body.state == E2B_API_SANDBOX_STATE_RUNNING);
    } else if (task->error.kind == E2B_ERROR_NOT_FOUND) {
        e2b__succeed(&task->error);
    }
}

/* The API is asked and not envd, since traffic would wake a sandbox that resumes by itself. */
static e2b_status is_running(const e2b_sandbox *sandbox, e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(sandboxes_get, NULL), .review = review_state};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_ANSWERING(e2b_sandbox_is_running, (const e2b_sandbox *sandbox), is_running, (sandbox))

static void forget(e2b__task *task) {
    e2b_sandbox_forget(task->call.client, task->sandbox->access.id);
}

static e2b_status set_timeout(const e2b_sandbox *sandbox, int32_t seconds, e2b__listener listener,
                              e2b_error *error) {
    e2b_sandboxes_set_timeout_request request = {.body.timeout = E2B_SOME(seconds)};
    e2b__plain_call call = {E2B__SEND(sandboxes_set_timeout, &request), .review = forget,
                            .optional_feature = "new timeouts"};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_sandbox_set_timeout, (const e2b_sandbox *sandbox, int32_t seconds), set_timeout,
            (sandbox, seconds))

static e2b_status pause_sandbox(const e2b_sandbox *sandbox,
                                const e2b_api_sandbox_pause_request_params *options,
                                e2b__listener listener, e2b_error *error) {
    e2b_sandboxes_pause_request request = {.body = E2B__OR_DEFAULTS(options)};
    e2b__plain_call call = {E2B__SEND(sandboxes_pause, &request), .review = forget,
                            .optional_feature = "pauses"};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_sandbox_pause,
            (const e2b_sandbox *sandbox, const e2b_api_sandbox_pause_request_params *options),
            pause_sandbox, (sandbox, options))

static e2b_status take_snapshot(const e2b_sandbox *sandbox,
                                const e2b_api_sandbox_snapshot_request_params *options,
                                e2b__listener listener, e2b_error *error) {
    e2b_sandboxes_create_snapshot_request request = {.body = E2B__OR_DEFAULTS(options)};
    e2b__plain_call call = {E2B__SEND(sandboxes_create_snapshot, &request),
                            E2B__GIVE(sandboxes_create_snapshot, body),
                            .optional_feature = "snapshots"};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_snapshot_info, e2b_sandbox_snapshot,
                   (const e2b_sandbox *sandbox,
                    const e2b_api_sandbox_snapshot_request_params *options),
                   take_snapshot, (sandbox, options))

static e2b_status update_network(const e2b_sandbox *sandbox,
                                 const e2b_api_sandbox_network_update_config_params *network,
                                 e2b__listener listener, e2b_error *error) {
    e2b_sandboxes_update_network_request request = {.body = E2B__OR_DEFAULTS(network)};
    e2b__plain_call call = {E2B__SEND(sandboxes_update_network, &request),
                            .optional_feature = "network updates"};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT(e2b_sandbox_update_network,
            (const e2b_sandbox *sandbox,
             const e2b_api_sandbox_network_update_config_params *network),
            update_network, (sandbox, network))

static e2b_status get_logs(const e2b_sandbox *sandbox, const e2b_sandboxes_get_logs_request *filter,
                           e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(sandboxes_get_logs, filter),
                            E2B__GIVE(sandboxes_get_logs, body.logs), .optional_feature = "logs"};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_sandbox_log_entry_list, e2b_sandbox_get_logs,
                   (const e2b_sandbox *sandbox, const e2b_sandboxes_get_logs_request *filter),
                   get_logs, (sandbox, filter))

static e2b_status get_metrics(const e2b_sandbox *sandbox,
                              const e2b_sandboxes_get_metrics_request *filter,
                              e2b__listener listener, e2b_error *error) {
    e2b__plain_call call = {E2B__SEND(sandboxes_get_metrics, filter),
                            E2B__GIVE(sandboxes_get_metrics, body), .needs = E2B_FEATURE_METRICS,
                            .optional_feature = "metrics"};
    return e2b__plain_call_in(sandbox, call, listener, error);
}

E2B__EXPORT_GIVING(e2b_api_sandbox_metric_list, e2b_sandbox_get_metrics,
                   (const e2b_sandbox *sandbox, const e2b_sandboxes_get_metrics_request *filter),
                   get_metrics, (sandbox, filter))
