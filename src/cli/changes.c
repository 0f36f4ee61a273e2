#include "cli/changes.h"

#include "base/local_file.h"
#include "cli/print.h"
#include "common/paths.h"

#include "base/posix.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A save is several events, and a branch switch is thousands. */
    QUIET_MS = 100,
    LONGEST_BURST_MS = 2000,
    POLL_MS = 1000,
    /* A large tree is polled less often, so that it takes a tenth of the time at most. */
    POLL_REST_FACTOR = 10
};

static int by_path(const void *path, const void *entry) {
    return strcmp(path, ((const e2b_workspace_entry *)entry)->path);
}

/* `folder` is the top, with or without a slash and more. */
static const e2b_workspace_entry *find_listed(const cli_changes *self, const char *folder,
                                              const char *name) {
    e2b__buffer path = {0};
    e2b__buffer_format(&path, "%s/%s", folder + strlen(self->push->local), name);
    const e2b_workspace_entry *found = self->listed && !path.failed
                                           ? bsearch(path.data + 1, self->listed->items,
                                                     self->listed->count, sizeof *found, by_path)
                                           : NULL;
    e2b__buffer_release(&path);
    return found;
}

static void look_soon(cli_changes *self) {
    e2b__instant now = e2b__now();
    e2b__instant quiet = e2b__after(now, QUIET_MS);
    if (self->burst_limit == E2B__NEVER) {
        self->burst_limit = e2b__after(now, LONGEST_BURST_MS);
    }
    self->due = quiet < self->burst_limit ? quiet : self->burst_limit;
}

static bool is_gits(const cli_changes *self, const char *folder) {
    return strcmp(folder, self->git_folder) == 0 || strcmp(folder, self->log_folder) == 0;
}

/* An event for a listed file is believed even if its times seem the same, as they may within one
 * tick of the clock. A commit or a new branch changes no file, but HEAD or its log. */
static void on_event(void *context, const char *folder, const char *name, bool is_only_written) {
    cli_changes *self = context;
    if (!name) {
        self->needs_push = true;
    } else if (is_gits(self, folder)) {
        if (strcmp(name, "HEAD") != 0) {
            return;
        }
        self->needs_push = true;
    } else {
        const e2b_workspace_entry *entry = find_listed(self, folder, name);
        if (!entry && is_only_written && strcmp(name, ".gitignore") != 0) {
            return;
        }
        self->needs_push = self->needs_push || (entry && !entry->is_directory);
    }
    look_soon(self);
}

/* In a worktree or a submodule, .git is a file that names the folder. */
static const char *find_git_folder(cli *self, const char *top) {
    static const char prefix[] = "gitdir: ";
    const char *entry = cli_format(self, "%s/.git", top);
    e2b__buffer content = {0};
    e2b_error error;
    bool is_file = e2b__local_read(AT_FDCWD, entry, &content, &error) == E2B_OK;
    char *line = cli_take(self, &content);
    if (!is_file || strncmp(line, prefix, strlen(prefix)) != 0) {
        return entry;
    }
    char *named = line + strlen(prefix);
    named[strcspn(named, "\r\n")] = '\0';
    return path_is_anchored(named) ? named : cli_format(self, "%s/%s", top, named);
}

void cli_changes_open(cli *self, cli_changes *changes, const cli_push *push, event_loop *loop) {
    const char *git_folder = find_git_folder(self, push->local);
    *changes = (cli_changes){.due = e2b__now(),
                             .push = push,
                             .watch = {.loop = loop, .on_event = on_event, .context = changes},
                             .git_folder = git_folder,
                             .log_folder = cli_format(self, "%s/logs", git_folder),
                             .burst_limit = E2B__NEVER};
}

static int add_watches(cli_changes *self) {
    const char *const fixed[] = {self->push->local, self->git_folder, self->log_folder};
    int outcome = 0;
    for (size_t i = 0; outcome == 0 && i < E2B__COUNT(fixed); i++) {
        outcome = folder_watch_add(&self->watch, fixed[i]);
    }
    e2b__buffer path = {0};
    for (size_t i = 0; outcome == 0 && self->listed && i < self->listed->count; i++) {
        if (self->listed->items[i].is_directory) {
            e2b__buffer_truncate(&path, 0);
            e2b__buffer_format(&path, "%s/%s", self->push->local, self->listed->items[i].path);
            outcome = path.failed ? UV_ENOMEM : folder_watch_add(&self->watch, path.data);
        }
    }
    e2b__buffer_release(&path);
    return outcome;
}

/* Watches that cover only a part are of no use to us, and the user's editor may need them. */
static void renew_watches(cli_changes *self) {
    int outcome = add_watches(self);
    folder_watch_commit(&self->watch);
    if (outcome < 0) {
        folder_watch_stop(&self->watch);
        self->is_polling = true;
        cli_say("e2bc: warning: cannot watch every folder, so looking for changes every second or "
                "so: %s",
                outcome == UV_ENOSPC   ? "the limit fs.inotify.max_user_watches is reached"
                : outcome == UV_EMFILE ? "the limit fs.inotify.max_user_instances is reached"
                                       : uv_strerror(outcome));
    }
}

/* A directory's times change with each ignored file that comes and goes in it. */
static bool is_same_entry(const e2b_workspace_entry *left, const e2b_workspace_entry *right) {
    return strcmp(left->path, right->path) == 0 && left->is_directory == right->is_directory &&
           left->mode == right->mode &&
           (left->is_directory ||
            (left->size == right->size && left->modified_ns == right->modified_ns &&
             left->changed_ns == right->changed_ns));
}

static bool is_same_list(const e2b_workspace_entry_list *old, const e2b_workspace_entry_list *new) {
    bool is_same = old && old->count == new->count;
    for (size_t i = 0; is_same && i < new->count; i++) {
        is_same = is_same_entry(&old->items[i], &new->items[i]);
    }
    return is_same;
}

/* A new folder may fill before it is watched. So a look that finds a change is followed by another,
 * until one that began with every watch in place finds none. */
e2b_status cli_changes_look(cli_changes *changes, e2b_error *error) {
    const cli_push *push = changes->push;
    e2b__instant began = e2b__now();
    e2b_workspace_entry_list *listed;
    if (!changes->is_polling) {
        renew_watches(changes);
    }
    changes->burst_limit = E2B__NEVER;
    E2B__TRY(e2b_workspace_list(push->sandbox, push->local, &push->options, &listed, error));
    bool has_changed = !is_same_list(changes->listed, listed);
    e2b_free(changes->listed);
    changes->listed = listed;
    changes->needs_push = changes->needs_push || has_changed;
    e2b__instant now = e2b__now();
    if (changes->is_polling) {
        changes->due = e2b__after(now, POLL_MS) + (now - began) * POLL_REST_FACTOR;
    } else {
        changes->due = has_changed ? e2b__after(now, QUIET_MS) : E2B__NEVER;
    }
    return E2B_OK;
}

void cli_changes_close(cli_changes *changes) {
    folder_watch_stop(&changes->watch);
    e2b_free(changes->listed);
}
