#include "cli/keep_alive.h"

enum {
    INTERVAL_MS = 5000
};

cli_keep_alive cli_keep_alive_from_now(void) {
    return (cli_keep_alive){CLI_USUAL_LIFE_SECONDS, .due = e2b__after(e2b__now(), INTERVAL_MS)};
}

/* A failure is not worth ending the work for, and the next request may do better. */
static void move_deadline(const cli_keep_alive *keeper, const e2b_sandbox *sandbox) {
    e2b_sandboxes_refresh_request request = {.sandbox_id = e2b_sandbox_id(sandbox),
                                             .body.duration = E2B_SOME(keeper->seconds)};
    if (keeper->may_shorten) {
        e2b_sandbox_set_timeout_async(sandbox, keeper->seconds, NULL, NULL, NULL, NULL);
    } else {
        e2b_sandboxes_refresh_async(e2b_sandbox_client(sandbox), &request, NULL, NULL, NULL, NULL);
    }
}

e2b__instant cli_keep_alive_tend(cli_keep_alive *keeper, const e2b_sandbox *sandbox) {
    if (keeper->seconds == 0) {
        return E2B__NEVER;
    }
    if (e2b__now() >= keeper->due) {
        keeper->due = e2b__after(e2b__now(), INTERVAL_MS);
        move_deadline(keeper, sandbox);
    }
    return keeper->due;
}
