/* A read tells neither where a file is nor its metadata, so each takes two requests. One more asks
 * which of the paths lead to the same file. A task can wait for only two things, so the requests
 * are the leaves of a tree of tasks. */
#include "sdk/files/originals.h"

#include "sdk/files/file.h"
#include "sdk/files/inspect.h"
#include "sdk/files/place.h"

#include <string.h>

extern const char e2b__guest_identify[];

typedef struct fetch {
    e2b__task task;
    e2b_string_list paths;
    const char *user;
    e2b__original *originals; /* The result. */
    size_t request_count;
    size_t answered;
    uint64_t received;
    /* That of the earliest request which failed, so that it does not depend on their timing. */
    e2b_error failure;
    size_t failed_request;
} fetch;

typedef struct branch {
    e2b__task task;
    fetch *whole;
    size_t first;
    size_t count;
    int64_t received;
} branch;

static e2b__step_fn branch_step;

static e2b_status start_branch(e2b__task *parent, fetch *whole, size_t first, size_t count,
                               e2b__listener listener) {
    branch *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, parent->sandbox, listener, &parent->error));
    self->task.outwaits_side = true;
    self->whole = whole;
    self->first = first;
    self->count = count;
    return e2b__task_start(&self->task, branch_step, &parent->error);
}

static bool is_too_much(const fetch *whole) {
    size_t most = e2b_client_get_options(whole->task.call.client)->max_reply_size;
    return whole->paths.count > 1 && whole->received > most;
}

static void on_progress(void *context, int64_t done, int64_t total) {
    (void)total;
    branch *self = context;
    self->whole->received += (uint64_t)(done - self->received);
    self->received = done;
    if (is_too_much(self->whole)) {
        e2b_call_cancel(self->task.child);
    }
}

static e2b_status identify(branch *self) {
    e2b__task *task = &self->task;
    e2b_string_list paths = self->whole->paths;
    const char **arguments = e2b__arena_array(task->arena, paths.count + 1, sizeof *arguments);
    e2b__inspection inspection = {e2b__guest_identify, arguments, "/", self->whole->user, "", 0};
    E2B__TRY(arguments ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    for (size_t i = 0; i < paths.count; i++) {
        inspection.start = *paths.items[i] == '/' ? inspection.start : "~";
    }
    for (size_t i = 0; i < paths.count; i++) {
        e2b__place place;
        E2B__TRY(e2b__place_of(task, paths.items[i], &place));
        const char *top = *place.start == *inspection.start ? "." : "";
        arguments[i] = e2b__task_format(task, "%s/%s", top, place.path);
    }
    return e2b__inspect(task, &inspection);
}

static e2b_status send_request(branch *self) {
    e2b__task *task = &self->task;
    const fetch *whole = self->whole;
    if (self->first / 2 == whole->paths.count) {
        return identify(self);
    }
    const char *path = whole->paths.items[self->first / 2];
    if (self->first % 2 == 1) {
        return e2b__file_look(task, path, whole->user);
    }
    e2b_file_read_options options = {
        .user = whole->user, .call = {.on_progress = on_progress, .progress_context = self}};
    return e2b__file_get(task->sandbox, path, &options, e2b__child(task), &task->error);
}

static e2b_status take_identities(fetch *whole, e2b_bytes fields, e2b_error *error) {
    for (size_t i = 0; i < whole->paths.count; i++) {
        uint64_t first;
        E2B__TRY(e2b__take_number(&fields, &first, error));
        whole->originals[i].same_as = first < i ? whole->originals[first].same_as : i;
    }
    return E2B_OK;
}

static e2b_status take_reply(branch *self) {
    fetch *whole = self->whole;
    const void *reply = e2b__task_keep_reply(&self->task, whole->originals);
    if (self->first / 2 == whole->paths.count) {
        return take_identities(whole, ((const e2b__findings *)reply)->fields, &self->task.error);
    }
    e2b__original *original = &whole->originals[self->first / 2];
    if (self->first % 2 == 1) {
        const e2b_filesystem_stat_result *found = reply;
        original->path = found->body.entry.path;
        original->metadata = found->body.entry.metadata;
    } else {
        const e2b_file_content *file = reply;
        original->content = (e2b_bytes){file->data, file->size};
    }
    return E2B_OK;
}

static void note_outcome(branch *self) {
    fetch *whole = self->whole;
    if (self->task.error.kind == E2B_OK && take_reply(self) == E2B_OK) {
        whole->answered++;
    } else if (whole->failure.kind == E2B_OK || self->first < whole->failed_request) {
        whole->failure = self->task.error;
        whole->failed_request = self->first;
    }
}

static e2b_status branch_step(e2b__task *task) {
    branch *self = (branch *)task;
    size_t half = self->count / 2;
    E2B__BEGIN(task);
    if (self->count == 1) {
        E2B__ATTEMPT(task, send_request(self));
        note_outcome(self);
        return E2B_OK;
    }
    /* A task that fails before its first wait is freed at once, whatever runs beside it. */
    E2B__AWAIT(task, e2b__task_sleep(task, 0));
    E2B__TRY(start_branch(task, self->whole, self->first, half, e2b__side(task, NULL)));
    E2B__AWAIT(task, start_branch(task, self->whole, self->first + half, self->count - half,
                                  e2b__child(task)));
    E2B__END(task);
}

static e2b_status judge(fetch *self) {
    e2b_error *error = &self->task.error;
    if (is_too_much(self)) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT,
                         "the files together are larger than the largest reply size");
    }
    if (self->failure.kind != E2B_OK) {
        *error = self->failure;
        return error->kind;
    }
    /* Nobody hears of a side that could not start its requests. */
    return self->answered == self->request_count ? E2B_OK : E2B__FAIL_MEMORY(error);
}

static e2b_status step(e2b__task *task) {
    fetch *self = (fetch *)task;
    E2B__BEGIN(task);
    task->result = self->originals = e2b__owner_new(self->paths.count * sizeof *self->originals);
    E2B__TRY(self->originals ? E2B_OK : E2B__FAIL_MEMORY(&task->error));
    E2B__AWAIT(task, start_branch(task, self, 0, self->request_count, e2b__child(task)));
    E2B__TRY(judge(self));
    E2B__END(task);
}

e2b_status e2b__originals_fetch(e2b__task *task, e2b_string_list paths, const char *user) {
    fetch *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->paths = paths;
    self->user = user;
    self->request_count = 2 * paths.count + (paths.count > 1);
    return e2b__task_start(&self->task, step, &task->error);
}
