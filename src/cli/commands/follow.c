#include "cli/commands/follow.h"

#include "cli/labels.h"
#include "cli/print.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

enum {
    INTERVAL_MS = 400
};

/* A quiet sandbox gives nothing to write, so a reader that has gone is watched for here. */
static void pause_briefly(void) {
    struct pollfd output = {.fd = STDOUT_FILENO};
    if (poll(&output, 1, INTERVAL_MS) > 0) {
        (void)raise(SIGPIPE);
    }
}

static e2b_status look_at(cli *self, const char *id, bool *is_running) {
    e2b_sandboxes_get_result *reply;
    e2b_status status = e2b_sandboxes_get(
        self->client, &(e2b_sandboxes_get_request){.sandbox_id = id}, &reply, &self->error);
    *is_running = reply && reply->body.state == E2B_API_SANDBOX_STATE_RUNNING;
    e2b_free(reply);
    return status == E2B_ERROR_NOT_FOUND ? E2B_OK : status;
}

e2b_status cli_follow(cli *self, const char *id, cli_show_next *show_next, void *view) {
    if (show_next(self, view) != E2B_OK) {
        return cli_explain_missing(self, id);
    }
    /* Once more after it has stopped, for the last of it, if the host still knows it. */
    for (bool is_running = cli_value(self, "--follow"); is_running;) {
        E2B__TRY(cli_flush(self));
        pause_briefly();
        E2B__TRY(look_at(self, id, &is_running));
        e2b_status status = show_next(self, view);
        E2B__TRY(status == E2B_ERROR_NOT_FOUND ? E2B_OK : status);
    }
    return E2B_OK;
}
