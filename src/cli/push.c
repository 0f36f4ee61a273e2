#include "cli/push.h"

#include "cli/print.h"
#include "cli/progress.h"
#include "common/loop/ending.h"

#include <inttypes.h>

enum {
    MOST_PATHS_NAMED = 20
};

typedef struct outcome {
    cli *cli;
    e2b_call *call; /* NULL once it has completed. */
    e2b_workspace_push_result *result;
} outcome;

cli_push cli_push_plan(cli *self, const char *local) {
    return (cli_push){
        .local = local,
        .options = {.user = cli_value(self, "--user"), .exclude = cli_values(self, "--exclude")},
        .keep_alive = cli_keep_alive_from_now()};
}

static void on_done(void *context, e2b_workspace_push_result *result, const e2b_error *error) {
    outcome *noted = context;
    noted->call = NULL;
    noted->result = result;
    noted->cli->error = *error;
}

/* Not the blocking form, since a large push may outlast the sandbox's deadline. */
e2b_status cli_push_send(cli *self, cli_push *push, e2b_workspace_push_result **result) {
    cli_progress bar = {0};
    outcome noted = {.cli = self};
    e2b_workspace_push_options options = push->options;
    options.on_progress = cli_can_draw(stderr) ? cli_progress_draw : NULL;
    options.context = &bar;
    *result = NULL;
    E2B__TRY(e2b_workspace_push_async(push->sandbox, push->local, push->remote, &options, on_done,
                                      &noted, &noted.call, &self->error));
    while (noted.call) {
        if (ending_signal() != 0) {
            e2b_call_cancel(noted.call);
        }
        e2b__instant due = cli_keep_alive_tend(&push->keep_alive, push->sandbox);
        /* The push's failure goes to its callback. */
        (void)e2b_client_process(self->client, (int)e2b__ms_until(due), NULL);
    }
    cli_progress_erase(&bar);
    *result = noted.result;
    return self->error.kind;
}

void cli_push_summarize(const e2b_workspace_push_result *result) {
    e2b__buffer more = {0};
    if (result->deleted > 0) {
        e2b__buffer_format(&more, ", removed %" PRIu64, result->deleted);
    }
    if (result->ignored > 0) {
        e2b__buffer_format(&more, ", left out %" PRIu64, result->ignored);
    }
    cli_say("Pushed to %s: sent %" PRIu64 " file%s (%" PRIu64 " bytes)%s.", result->remote,
            result->files, result->files == 1 ? "" : "s", result->bytes, e2b__buffer_text(&more));
    e2b__buffer_release(&more);
}

void cli_name_paths(const char *warning, e2b_string_list paths) {
    if (paths.count > 0) {
        cli_say("e2bc: warning: %s:", warning);
    }
    for (size_t i = 0; i < paths.count && i < MOST_PATHS_NAMED; i++) {
        cli_say("  %s", paths.items[i]);
    }
    if (paths.count > MOST_PATHS_NAMED) {
        cli_say("  and %zu more", paths.count - MOST_PATHS_NAMED);
    }
}

void cli_push_warn(const e2b_workspace_push_result *result) {
    cli_name_paths("these had changed in the sandbox, and are overwritten", result->overwritten);
    cli_name_paths(
        "these have changed on both sides, and are not sent until e2bc pull has merged them",
        result->kept);
    cli_note(result->note);
}
