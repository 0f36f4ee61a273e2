#include "sdk/sandbox/touch.h"

#include "sdk/sandbox/known.h"
#include "sdk/sandbox/routes.h"
#include "sdk/task/export.h"

#include <e2b/label.h>

e2b_status e2b__await_refresh(e2b__task *task, const char *id, int32_t seconds) {
    e2b_sandboxes_refresh_request request = {.sandbox_id = id, .body.duration = E2B_SOME(seconds)};
    return E2B__CALL(task, sandboxes_refresh, &request);
}

static e2b_status connect_again(e2b__task *task) {
    e2b_sandboxes_connect_request request = {.sandbox_id = task->sandbox->access.id,
                                             .body.timeout = E2B_SOME(task->sandbox->idle_seconds)};
    return e2b__await_connect(task, &request);
}

static e2b_status remember(const e2b_sandbox *sandbox) {
    e2b__known_lengthen(sandbox->client, sandbox->access.id, sandbox->idle_seconds);
    return E2B_OK;
}

/* Both ways only ever lengthen a life, so no clock of ours is consulted. Connecting is for more
 * than an hour, a snapshot in progress, or a host with no refreshes. It would wake a paused one. */
static e2b_status step(e2b__task *task) {
    const e2b_sandboxes_get_result *reply = task->reply;
    E2B__BEGIN(task);
    if (task->sandbox->idle_seconds == 0) {
        E2B__AWAIT(task, e2b__task_sleep(task, 0));
        return E2B_OK;
    }
    if (task->sandbox->idle_seconds <= E2B__LONGEST_REFRESH_SECONDS) {
        E2B__ATTEMPT(
            task, e2b__await_refresh(task, task->sandbox->access.id, task->sandbox->idle_seconds));
        if (task->error.kind == E2B_OK) {
            return remember(task->sandbox);
        }
    }
    E2B__AWAIT(task, e2b__await_info(task, task->sandbox->access.id));
    if (reply->body.state == E2B_API_SANDBOX_STATE_RUNNING) {
        E2B__AWAIT(task, connect_again(task));
        return remember(task->sandbox);
    }
    E2B__END(task);
}

e2b_status e2b__sandbox_touch(const e2b_sandbox *sandbox, e2b__listener listener,
                              e2b_error *error) {
    e2b__task *task;
    E2B__TRY(e2b__task_new_in(&task, sizeof *task, sandbox, listener, error));
    return e2b__task_start(task, step, error);
}

E2B__EXPORT(e2b_sandbox_touch, (const e2b_sandbox *sandbox), e2b__sandbox_touch, (sandbox))
