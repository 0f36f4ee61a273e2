#include "cli/commands/follow.h"

#include "cli/labels.h"
#include "cli/print.h"
#include "common/loop/ending.h"
#include "common/loop/streams.h"

enum {
    INTERVAL_MS = 400
};

/* A quiet sandbox gives nothing to write, so a reader that has gone is watched for here. */
static e2b_status pause_briefly(e2b_error *error) {
    event_loop loop;
    reader_watch reader;
    E2B__TRY(loop_open(&loop, error));
    reader_watch_start(&reader, &loop);
    e2b__instant due = e2b__after(e2b__now(), INTERVAL_MS);
    while (!reader.has_gone && ending_signal() == 0 && e2b__now() < due) {
        loop_turn(&loop, due);
    }
    if (reader.has_gone) {
        ending_note_lost_reader();
    }
    reader_watch_stop(&reader);
    loop_close(&loop);
    return ending_signal() == 0 ? E2B_OK : E2B_ERROR_CANCELLED;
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
    bool has_any;
    if (show_next(self, view, &has_any) != E2B_OK) {
        return cli_explain_missing(self, id);
    }
    /* E2B answers for any id at all, with nothing. */
    if (!has_any && e2b_sandbox_find(self->client, id, NULL, &self->error) != E2B_OK) {
        return cli_explain_missing(self, id);
    }
    /* Once more after it has stopped, for the last of it, if the host still knows it. */
    for (bool is_running = cli_value(self, "--follow"); is_running;) {
        E2B__TRY(cli_flush(self));
        E2B__TRY(pause_briefly(&self->error));
        E2B__TRY(look_at(self, id, &is_running));
        e2b_status status = show_next(self, view, &has_any);
        E2B__TRY(status == E2B_ERROR_NOT_FOUND ? E2B_OK : status);
    }
    return E2B_OK;
}
