/* Replacing a file and editing some, each call in its turn. */
#include "sdk/files/draft.h"

#include "base/random.h"
#include "base/utf8.h"
#include "call/client.h"
#include "sdk/sandbox/handle.h"
#include "sdk/task/export.h"

#include <string.h>

enum {
    TURN_POLL_MS = 2,
    /* Each loss is another writer's success, so only a file that never rests uses these up. */
    MOST_ATTEMPTS = 50,
    PAUSE_STEP_MS = 10,
    LONGEST_PAUSE_MS = 150
};

typedef struct changer {
    e2b__task task;
    e2b__file_edits edits; /* A replacement has a path, and no items. */
    const char **paths;
    e2b__file_edit *items;
    /* Its result is an e2b_edit_report, and not an e2b_file_change. */
    bool gives_report;
    bool explains_mismatch;
    /* An owner, until the commit takes it over. */
    e2b__file_draft *draft;
    uint32_t attempts;
} changer;

static e2b__step_fn step;

static void release(e2b__task *task) {
    e2b_free(((changer *)task)->draft);
}

/* A path has many spellings, but they end alike. */
static const char *last_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool may_concern(const changer *self, const char *path) {
    const char *name = last_name(path);
    for (size_t i = 0; i < self->edits.paths.count; i++) {
        if (strcmp(last_name(self->paths[i]), name) == 0) {
            return true;
        }
    }
    return false;
}

/* A commit may have outlived its call, so it counts wherever it stands. */
static bool must_follow(const changer *self, const e2b__task *other, bool is_earlier) {
    const e2b__commit *commit = e2b__commit_of(other);
    const changer *rival = other->step == step && is_earlier ? (const changer *)other : NULL;
    size_t count = commit ? commit->count : rival ? rival->edits.paths.count : 0;
    for (size_t i = 0; i < count; i++) {
        if (may_concern(self, commit ? commit->files[i].path : rival->paths[i])) {
            return strcmp(other->sandbox->access.id, self->task.sandbox->access.id) == 0;
        }
    }
    return false;
}

/* The client's calls are in the order of their starts. */
static bool must_wait(const changer *self) {
    const e2b_call *own = &self->task.call;
    bool is_earlier = true;
    E2B__FOR_EACH(e2b_call, call, &own->client->calls, node) {
        is_earlier = is_earlier && call != own;
        if (call->methods == own->methods &&
            must_follow(self, (const e2b__task *)call, is_earlier)) {
            return true;
        }
    }
    return false;
}

static e2b_status take_draft(changer *self) {
    e2b__task *task = &self->task;
    if (task->error.kind == E2B_OK) {
        self->draft = task->reply;
        task->reply = NULL;
    } else if (task->reply && self->explains_mismatch) {
        e2b_edit_report report = {.text = ((const e2b__file_draft *)task->reply)->nearest};
        E2B__TRY(e2b__task_give(task, &report, sizeof report));
        task->keeps_result = true;
    }
    return task->error.kind;
}

static e2b_status commit(changer *self) {
    e2b__file_draft *draft = self->draft;
    if (self->edits.user) {
        draft->commit.user = e2b__arena_text(e2b__owner_arena(draft), self->edits.user);
        E2B__TRY(draft->commit.user ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error));
    }
    self->draft = NULL;
    return e2b__commit_start(&self->task, &draft->commit, draft);
}

/* At random, so that two writers fall out of step. */
static int64_t pause_ms(const changer *self) {
    uint32_t longest = self->attempts * PAUSE_STEP_MS;
    return e2b__random_up_to(longest < LONGEST_PAUSE_MS ? longest : LONGEST_PAUSE_MS);
}

static e2b_status give_outcome(changer *self) {
    e2b__task *task = &self->task;
    const e2b_edit_report *report = task->reply;
    task->adds_up_effects = true;
    return self->gives_report ? e2b__task_give(task, report, sizeof *report)
                              : e2b__task_give(task, report->files, sizeof *report->files);
}

static e2b_status step(e2b__task *task) {
    changer *self = (changer *)task;
    E2B__BEGIN(task);
    while (must_wait(self)) {
        E2B__AWAIT(task, e2b__task_sleep(task, TURN_POLL_MS));
    }
    for (;;) {
        if (self->edits.count > 0) {
            E2B__ATTEMPT(task, e2b__file_draft_start(task, &self->edits));
            E2B__TRY(take_draft(self));
        }
        E2B__ATTEMPT(task, commit(self));
        if (self->edits.count == 0 || strcmp(task->error.code, E2B__FILE_CHANGED) != 0 ||
            ++self->attempts == MOST_ATTEMPTS) {
            break;
        }
        E2B__AWAIT(task, e2b__task_sleep(task, pause_ms(self)));
    }
    E2B__TRY(task->error.kind);
    E2B__TRY(give_outcome(self));
    E2B__END(task);
}

static e2b_status refuse(e2b__listener listener, e2b_error *error, const char *fault) {
    e2b__listener_clear(listener);
    return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "%s", fault);
}

/* It has room for `count` paths and as many edits, unless it is out of memory. */
static e2b_status new_changer(changer **made, const e2b_sandbox *sandbox, size_t count,
                              const char *user, e2b__listener listener, e2b_error *error) {
    E2B__TRY(e2b__task_new_in(made, sizeof **made, sandbox, listener, error));
    changer *self = *made;
    e2b__task *task = &self->task;
    task->release = release;
    self->edits.user = e2b__task_text(task, user);
    self->edits.paths.items = self->paths =
        (const char **)e2b__arena_array(task->arena, count, sizeof *self->paths);
    self->edits.items = self->items = e2b__arena_array(task->arena, count, sizeof *self->items);
    task->out_of_memory |= !self->paths || !self->items;
    return E2B_OK;
}

static void add_edit(changer *self, const char *path, const e2b_edit *edit) {
    e2b__task *task = &self->task;
    size_t place = 0;
    if (task->out_of_memory) {
        return;
    }
    while (place < self->edits.paths.count && strcmp(self->paths[place], path) != 0) {
        place++;
    }
    if (place == self->edits.paths.count) {
        self->paths[self->edits.paths.count++] = e2b__task_text(task, path);
    }
    if (edit) {
        self->items[self->edits.count++] =
            (e2b__file_edit){place,
                             {e2b__task_bytes(task, edit->old_text),
                              e2b__task_bytes(task, edit->new_text), edit->all}};
    }
}

static e2b_status replace(const e2b_sandbox *sandbox, const char *path, const void *data,
                          size_t size, const e2b_file_change_options *options,
                          e2b__listener listener, e2b_error *error) {
    if (!data && size > 0) {
        return refuse(listener, error, "the content has a size but no data");
    }
    if (!e2b__text_is_set(path)) {
        return refuse(listener, error, "the path is NULL or empty");
    }
    changer *self;
    E2B__TRY(new_changer(&self, sandbox, 1, E2B__OR_DEFAULTS(options).user, listener, error));
    add_edit(self, path, NULL);
    e2b__file_draft *draft = self->draft = e2b__owner_new(sizeof *draft);
    e2b__arena *arena = draft ? e2b__owner_arena(draft) : NULL;
    e2b__commit_file *file = arena ? e2b__arena_array(arena, 1, sizeof *file) : NULL;
    if (file) {
        file->path = e2b__arena_text(arena, path);
        file->content = (e2b_bytes){e2b__arena_copy(arena, data ? data : "", size), size};
        draft->commit = (e2b__commit){.files = file, .count = 1};
    }
    self->task.out_of_memory |= !file || !file->path || !file->content.data;
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_file_change, e2b_file_replace,
                   (const e2b_sandbox *sandbox, const char *path, const void *data, size_t size,
                    const e2b_file_change_options *options),
                   replace, (sandbox, path, data, size, options))

#define NO_EDIT "there must be an edit, and each needs a text to find"

static const char *fault_of(const char *path, const e2b_edit *edit) {
    if (!edit->old_text.data || edit->old_text.size == 0 ||
        (!edit->new_text.data && edit->new_text.size > 0)) {
        return NO_EDIT;
    }
    return e2b__text_is_set(path) ? NULL : "the path is NULL or empty";
}

static e2b_status edit(const e2b_sandbox *sandbox, const char *path, const e2b_edit *edits,
                       size_t count, const e2b_file_change_options *options, e2b__listener listener,
                       e2b_error *error) {
    const char *fault = edits && count > 0 ? NULL : NO_EDIT;
    for (size_t i = 0; !fault && i < count; i++) {
        fault = fault_of(path, &edits[i]);
    }
    if (fault) {
        return refuse(listener, error, fault);
    }
    changer *self;
    E2B__TRY(new_changer(&self, sandbox, count, E2B__OR_DEFAULTS(options).user, listener, error));
    self->edits.is_exact = true;
    for (size_t i = 0; i < count; i++) {
        add_edit(self, path, &edits[i]);
    }
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_file_change, e2b_file_edit,
                   (const e2b_sandbox *sandbox, const char *path, const e2b_edit *edits,
                    size_t count, const e2b_file_change_options *options),
                   edit, (sandbox, path, edits, count, options))

static e2b_status refuse_paths(e2b__task *task) {
    return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                     "edits must have at most %d different paths", E2B_EDIT_MAX_PATHS);
}

static e2b_status edit_many(const e2b_sandbox *sandbox, const e2b_path_edit *edits, size_t count,
                            const e2b_file_edit_many_options *options, e2b__listener listener,
                            e2b_error *error) {
    const char *fault = !edits || count == 0         ? NO_EDIT
                        : count > E2B_EDIT_MAX_EDITS ? "there must be at most 1000 edits"
                                                     : NULL;
    for (size_t i = 0; !fault && i < count; i++) {
        fault = fault_of(edits[i].path, &edits[i].edit);
    }
    if (fault) {
        return refuse(listener, error, fault);
    }
    changer *self;
    E2B__TRY(new_changer(&self, sandbox, count, E2B__OR_DEFAULTS(options).user, listener, error));
    self->gives_report = true;
    self->explains_mismatch = E2B__OR_DEFAULTS(options).explain_mismatch;
    for (size_t i = 0; i < count; i++) {
        add_edit(self, edits[i].path, &edits[i].edit);
    }
    bool has_too_many = self->edits.paths.count > E2B_EDIT_MAX_PATHS;
    return e2b__task_start(&self->task, has_too_many ? refuse_paths : step, error);
}

E2B__EXPORT_GIVING(e2b_edit_report, e2b_file_edit_many,
                   (const e2b_sandbox *sandbox, const e2b_path_edit *edits, size_t count,
                    const e2b_file_edit_many_options *options),
                   edit_many, (sandbox, edits, count, options))
