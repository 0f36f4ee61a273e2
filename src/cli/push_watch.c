/* `push --watch`. It may run for days, so nothing here is kept in the command's memory. */
#include "cli/changes.h"
#include "cli/print.h"
#include "common/loop/driver.h"
#include "common/loop/ending.h"

#include <string.h>

enum {
    FIRST_RETRY_MS = 1000,
    LONGEST_RETRY_MS = 30000
};

typedef struct watcher {
    cli *cli;
    cli_push push;
    cli_changes changes;
    /* The last push's, so that a note is not repeated with each save. NULL before the first. */
    e2b_workspace_push_result *last;
    e2b_lookup_result *woken;
    int64_t retry_ms;
} watcher;

/* The swap, lock and backup files of Vim, Emacs and JetBrains' editors. They come first, so that
 * --exclude with a ! can let them through. */
static e2b_string_list without_editors_files(cli *self, e2b_string_list given) {
    static const char *const litter[] = {".*.sw[a-px]",   "*~",           ".#*", "\\#*#",
                                         "*___jb_tmp___", "*___jb_old___"};
    size_t count = E2B__COUNT(litter) + given.count;
    const char **patterns = cli_array(self, count, sizeof *patterns);
    for (size_t i = 0; i < count; i++) {
        patterns[i] = i < E2B__COUNT(litter) ? litter[i] : given.items[i - E2B__COUNT(litter)];
    }
    return (e2b_string_list){patterns, count};
}

static void report(watcher *self, e2b_workspace_push_result *result) {
    e2b_workspace_push_result news = *result;
    if (self->last && self->last->note && news.note && strcmp(self->last->note, news.note) == 0) {
        news.note = NULL;
    }
    if (!self->last || self->retry_ms > 0 || result->files > 0 || result->deleted > 0) {
        cli_push_summarize(result);
    }
    cli_push_warn(&news);
    if (!self->last) {
        cli_say("Watching for changes. Ctrl-C stops.");
    }
    e2b_free(self->last);
    self->last = result;
}

static e2b_status push_changes(watcher *self) {
    e2b_workspace_push_result *result;
    E2B__TRY(cli_changes_look(&self->changes, &self->cli->error));
    if (self->changes.needs_push) {
        E2B__TRY(cli_push_send(self->cli, &self->push, &result));
        self->changes.needs_push = false;
        self->push.options.keep_remote_changes = true;
        report(self, result);
    }
    self->retry_ms = 0;
    return E2B_OK;
}

static e2b_status wake(watcher *self) {
    e2b_lookup_options options = {.by = E2B_LOOKUP_BY_ID, .wake = true};
    e2b_lookup_result *woken;
    E2B__TRY(e2b_sandbox_lookup(self->cli->client, e2b_sandbox_id(self->push.sandbox), &options,
                                &woken, &self->cli->error));
    cli_note(woken->note);
    e2b_free(self->woken);
    self->woken = woken;
    self->push.sandbox = woken->sandbox;
    return E2B_OK;
}

/* It fails only if there is no point in going on: at the first push, or once the sandbox is gone.
 */
static e2b_status catch_up(watcher *self) {
    e2b_error *error = &self->cli->error;
    e2b_status status = push_changes(self);
    if (status == E2B_ERROR_SANDBOX_NOT_RUNNING) {
        status = wake(self);
        if (status == E2B_ERROR_NOT_FOUND) {
            return E2B__FAIL(error, status, "the sandbox %s is gone",
                             e2b_sandbox_id(self->push.sandbox));
        }
        status = status == E2B_OK ? push_changes(self) : status;
    }
    if (status == E2B_OK || !self->last || ending_signal() != 0) {
        return status;
    }
    self->retry_ms = self->retry_ms > 0 ? 2 * self->retry_ms : FIRST_RETRY_MS;
    self->retry_ms = self->retry_ms < LONGEST_RETRY_MS ? self->retry_ms : LONGEST_RETRY_MS;
    self->changes.due = e2b__after(e2b__now(), self->retry_ms);
    cli_say("e2bc: warning: the push failed, and will be tried again: %s", error->message);
    return E2B_OK;
}

/* Events wait in the system while a push is under way, so none is taken for part of it. */
static e2b_status follow(watcher *self, event_loop *loop) {
    while (ending_signal() == 0) {
        loop_turn(loop, self->changes.due);
        if (ending_signal() == 0 && e2b__now() >= self->changes.due) {
            E2B__TRY(catch_up(self));
        }
    }
    return E2B_ERROR_CANCELLED;
}

e2b_status cli_push_watch(cli *self, const cli_push *push) {
    watcher state = {.cli = self, .push = *push};
    event_loop loop;
    client_driver *driver = NULL;
    state.push.options.exclude = without_editors_files(self, push->options.exclude);
    E2B__TRY(loop_open(&loop, &self->error));
    cli_changes_open(self, &state.changes, &state.push, &loop);
    e2b_status status = driver_start(&loop, self->client, &driver, &self->error);
    status = status == E2B_OK ? follow(&state, &loop) : status;
    driver_stop(driver);
    cli_changes_close(&state.changes);
    loop_close(&loop);
    e2b_free(state.last);
    e2b_free(state.woken);
    return status;
}
