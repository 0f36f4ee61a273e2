#include "sdk/workspace/base.h"

#include "base/heap.h"
#include "base/utf8.h"
#include "sdk/task/export.h"
#include "sdk/task/slice.h"

#include <e2b/workspace.h>

extern const char e2b__guest_diff[];

enum {
    DEFAULT_LIMIT = 16 * 1024 * 1024,
    LARGEST_LIST = 64 * 1024 * 1024
};

typedef struct diffing {
    e2b__task task;
    const char *remote;
    e2b_workspace_diff_options options;
    e2b_workspace_diff_result *result;
    char *next;
    char *end;
    e2b__heap changes;
    e2b__buffer unreadable;
    e2b_workspace_change *sorted;
    bool is_finished;
} diffing;

static void release(e2b__task *task) {
    e2b__buffer_release(&((diffing *)task)->changes.items);
    e2b__buffer_release(&((diffing *)task)->unreadable);
}

static bool precedes(const void *left, const void *right) {
    return strcmp(((const e2b_workspace_change *)left)->path,
                  ((const e2b_workspace_change *)right)->path) < 0;
}

static e2b_status run_script(diffing *self) {
    e2b__task *task = &self->task;
    if (!e2b__text_is_set(self->remote)) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT, "a diff needs a remote path");
    }
    e2b__base_place place = e2b__base_place_of(self->remote);
    /* One byte more shows that there was more. */
    const char *limit = e2b__task_format(task, "%zu", self->options.max_size + 1);
    e2b__script script = {
        e2b__guest_diff,
        E2B__ARGUMENTS(place.path, limit, self->options.omit_binary ? "" : "binary"),
        .options = {place.cwd, self->options.user,
                    .max_output = self->options.max_size + LARGEST_LIST}};
    return e2b__script_run(task, &script);
}

static e2b_status begin_result(diffing *self) {
    e2b__task *task = &self->task;
    const e2b_command_result *reply = task->reply;
    task->call.has_had_effect = false;
    e2b__error_set_effect(&task->error, false);
    E2B__TRY(task->error.kind);
    E2B__TRY(e2b__base_judge(reply, self->remote, &task->error));
    if (reply->out.omitted > 0) {
        return E2B__FAIL(&task->error, E2B_ERROR_LIMIT,
                         "too many files have changed in %s to list; have a rule ignore some",
                         self->remote);
    }
    /* The reply is ours, and becomes the result's. */
    self->next = (char *)reply->out.data;
    self->end = self->next + reply->out.size;
    E2B__TRY(e2b__task_give(task, &(e2b_workspace_diff_result){0}, sizeof *self->result));
    self->result = task->result;
    return E2B_OK;
}

static e2b_status read_record(e2b__task *task) {
    diffing *self = (diffing *)task;
    const char *record = self->next;
    size_t size = strlen(record);
    if (self->next + size >= self->end || (size > 0 && size < strlen("A x"))) {
        return E2B__FAIL(&task->error, E2B_ERROR_MALFORMED,
                         "the sandbox's list of changes cannot be read");
    }
    self->next += size + 1;
    self->is_finished = size == 0;
    if (self->is_finished) {
        return E2B_OK;
    }
    e2b_workspace_change change = {record + strlen("A "), *record == 'A'   ? E2B_WORKSPACE_ADDED
                                                          : *record == 'D' ? E2B_WORKSPACE_DELETED
                                                                           : E2B_WORKSPACE_CHANGED};
    if (*record == 'U') {
        e2b__buffer_add(&self->unreadable, (const void *)&change.path, sizeof change.path);
        return E2B_OK;
    }
    return e2b__heap_push(&self->changes, &change) ? E2B_OK : E2B__FAIL_MEMORY(&task->error);
}

static void take_text(diffing *self) {
    size_t size = (size_t)(self->end - self->next);
    self->result->is_cut = size > self->options.max_size;
    if (self->result->is_cut) {
        for (size = self->options.max_size; size > 0 && self->next[size - 1] != '\n';) {
            size--;
        }
        self->next[size] = '\0';
    }
    self->result->text = (e2b_bytes){self->next, size};
}

static e2b_status take_lists(diffing *self) {
    e2b_workspace_diff_result *result = self->result;
    e2b__arena *arena = e2b__owner_arena(result);
    size_t count = self->changes.items.size / sizeof *self->sorted;
    result->files.items = self->sorted = e2b__arena_array(arena, count, sizeof *self->sorted);
    result->unreadable.count = self->unreadable.size / sizeof(const char *);
    result->unreadable.items = (const void *)e2b__arena_take(arena, &self->unreadable);
    self->is_finished = count == 0;
    return self->sorted && result->unreadable.items ? E2B_OK : E2B__FAIL_MEMORY(&self->task.error);
}

static e2b_status sort_one(e2b__task *task) {
    diffing *self = (diffing *)task;
    e2b__heap_pop(&self->changes, &self->sorted[self->result->files.count++]);
    self->is_finished = self->changes.items.size == 0;
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    diffing *self = (diffing *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, run_script(self));
    E2B__TRY(begin_result(self));
    E2B__AWAIT_SLICES(task, read_record, &self->is_finished);
    take_text(self);
    E2B__TRY(take_lists(self));
    E2B__AWAIT_SLICES(task, sort_one, &self->is_finished);
    E2B__END(task);
}

/* It changes nothing, though it runs a process. */
static void on_cancel(e2b__task *task) {
    task->error.may_have_taken_effect = false;
}

static e2b_status diff(const e2b_sandbox *sandbox, const char *remote,
                       const e2b_workspace_diff_options *options, e2b__listener listener,
                       e2b_error *error) {
    diffing *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.release = release;
    self->task.on_cancel = on_cancel;
    self->remote = e2b__task_text(&self->task, remote);
    self->options = E2B__OR_DEFAULTS(options);
    size_t limit = self->options.max_size > 0 ? self->options.max_size : DEFAULT_LIMIT;
    self->options.max_size = limit < SIZE_MAX / 4 ? limit : SIZE_MAX / 4;
    self->changes = (e2b__heap){sizeof(e2b_workspace_change), .precedes = precedes};
    return e2b__task_start(&self->task, step, error);
}

E2B__EXPORT_GIVING(e2b_workspace_diff_result, e2b_workspace_diff,
                   (const e2b_sandbox *sandbox, const char *remote,
                    const e2b_workspace_diff_options *options),
                   diff, (sandbox, remote, options))
