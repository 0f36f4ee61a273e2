/* Replacing a file and editing one, each in its turn. */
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
    e2b__file_edits edits; /* A replacement has none. */
    /* An owner, until the commit takes it over. */
    e2b__file_draft *draft;
    uint64_t replaced;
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

/* The client's calls are in the order of their starts. A commit may have outlived its call. */
static bool must_wait(const changer *self) {
    const e2b_call *own = &self->task.call;
    bool is_earlier = true;
    E2B__FOR_EACH(e2b_call, call, &own->client->calls, node) {
        is_earlier = is_earlier && call != own;
        if (call->methods != own->methods) {
            continue;
        }
        const e2b__task *other = (const e2b__task *)call;
        const char *path = other->step == step && is_earlier ? ((const changer *)other)->edits.path
                                                             : e2b__commit_path(other);
        if (path && strcmp(last_name(path), last_name(self->edits.path)) == 0 &&
            strcmp(other->sandbox->access.id, self->task.sandbox->access.id) == 0) {
            return true;
        }
    }
    return false;
}

static e2b_status take_draft(changer *self) {
    e2b__task *task = &self->task;
    self->draft = task->reply;
    task->reply = NULL;
    task->error = self->draft->failure;
    return task->error.kind;
}

static e2b_status commit(changer *self) {
    e2b__file_draft *draft = self->draft;
    self->replaced = draft->replaced;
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

static e2b_status step(e2b__task *task) {
    changer *self = (changer *)task;
    E2B__BEGIN(task);
    while (must_wait(self)) {
        E2B__AWAIT(task, e2b__task_sleep(task, TURN_POLL_MS));
    }
    for (;;) {
        if (self->edits.count > 0) {
            E2B__AWAIT(task, e2b__file_draft_start(task, &self->edits));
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
    task->result = task->reply;
    task->reply = NULL;
    ((e2b_file_change *)task->result)->replaced = self->replaced;
    E2B__END(task);
}

static e2b_status new_changer(changer **self, const e2b_sandbox *sandbox, const char *path,
                              const e2b_file_change_options *options, e2b__listener listener,
                              e2b_error *error) {
    if (!e2b__text_is_set(path)) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the path is NULL or empty");
    }
    E2B__TRY(e2b__task_new_in(self, sizeof **self, sandbox, listener, error));
    e2b__task *task = &(*self)->task;
    task->release = release;
    (*self)->edits.path = e2b__task_text(task, path);
    (*self)->edits.user = e2b__task_text(task, E2B__OR_DEFAULTS(options).user);
    return E2B_OK;
}

static e2b_status replace(const e2b_sandbox *sandbox, const char *path, const void *data,
                          size_t size, const e2b_file_change_options *options,
                          e2b__listener listener, e2b_error *error) {
    if (!data && size > 0) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "the content has a size but no data");
    }
    changer *self;
    E2B__TRY(new_changer(&self, sandbox, path, options, listener, error));
    e2b__file_draft *draft = self->draft = e2b__owner_new(sizeof *draft);
    if (draft) {
        e2b__arena *arena = e2b__owner_arena(draft);
        draft->commit.path = e2b__arena_text(arena, path);
        draft->commit.content = (e2b_bytes){e2b__arena_copy(arena, data ? data : "", size), size};
    }
    self->task.out_of_memory |= !draft || !draft->commit.path || !draft->commit.content.data;
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_file_change, e2b_file_replace,
                   (const e2b_sandbox *sandbox, const char *path, const void *data, size_t size,
                    const e2b_file_change_options *options),
                   replace, (sandbox, path, data, size, options))

static bool are_edits(const e2b_edit *edits, size_t count) {
    for (size_t i = 0; edits && i < count; i++) {
        const e2b_edit *one = &edits[i];
        if (!one->old_text.data || one->old_text.size == 0 ||
            (!one->new_text.data && one->new_text.size > 0)) {
            return false;
        }
    }
    return edits && count > 0;
}

static e2b_status edit(const e2b_sandbox *sandbox, const char *path, const e2b_edit *edits,
                       size_t count, const e2b_file_change_options *options, e2b__listener listener,
                       e2b_error *error) {
    if (!are_edits(edits, count)) {
        e2b__listener_clear(listener);
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "there must be an edit, and each needs a text to find");
    }
    changer *self;
    E2B__TRY(new_changer(&self, sandbox, path, options, listener, error));
    e2b__task *task = &self->task;
    e2b_edit *kept = e2b__arena_array(task->arena, count, sizeof *kept);
    task->out_of_memory |= !kept;
    for (size_t i = 0; kept && i < count; i++) {
        kept[i] = (e2b_edit){e2b__task_bytes(task, edits[i].old_text),
                             e2b__task_bytes(task, edits[i].new_text), edits[i].all};
    }
    self->edits.items = kept;
    self->edits.count = count;
    return e2b__task_start(task, step, error);
}

E2B__EXPORT_GIVING(e2b_file_change, e2b_file_edit,
                   (const e2b_sandbox *sandbox, const char *path, const e2b_edit *edits,
                    size_t count, const e2b_file_change_options *options),
                   edit, (sandbox, path, edits, count, options))
