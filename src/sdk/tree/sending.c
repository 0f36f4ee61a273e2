#include "sdk/tree/sending.h"

#include "base/local_file.h"
#include "base/posix.h"
#include "sdk/files/file.h"
#include "sdk/sandbox/handle.h"
#include "sdk/task/slice.h"

#include <string.h>

/* The transport gives a large body HTTP/1.1, but cannot know an archive's size. Source code of this
 * size packs to about that of such a body. */
enum {
    LARGE_TREE = 16 << 20
};

/* A task that works for the sending one, which outlasts it. */
typedef struct subtask {
    e2b__task task;
    e2b__sending *sending;
} subtask;

void e2b__sending_init(e2b__sending *sending, const char *user,
                       void (*on_progress)(void *context, int64_t done, int64_t total),
                       void *context) {
    sending->copy.task.release = e2b__sending_release;
    sending->user = e2b__task_text(&sending->copy.task, user);
    sending->on_progress = on_progress;
    sending->context = context;
    sending->manifest.top = -1;
}

void e2b__sending_release(e2b__task *task) {
    e2b__sending *self = (e2b__sending *)task;
    e2b__copy_end_grace(&self->copy);
    e2b__packer_release(&self->packer);
    if (self->manifest.top != AT_FDCWD) {
        e2b__local_close(&self->manifest.top);
    }
}

static e2b_status start_subtask(e2b__sending *sending, e2b__step_fn *step) {
    e2b__task *parent = &sending->copy.task;
    subtask *self;
    E2B__TRY(
        e2b__task_new_in(&self, sizeof *self, parent->sandbox, e2b__child(parent), &parent->error));
    self->sending = sending;
    return e2b__task_start(&self->task, step, &parent->error);
}

static e2b_status make_directory(e2b__task *task, const e2b__sending *sending) {
    e2b_filesystem_create_dir_request request = {
        .sandbox = task->sandbox->access,
        .user = e2b__sandbox_user(task->sandbox, sending->user),
        .body.path = sending->directory,
    };
    return E2B__CALL(task, filesystem_create_dir, &request);
}

static e2b_status find_step(e2b__task *task) {
    e2b__sending *sending = ((subtask *)task)->sending;
    const char *found;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, make_directory(task, sending));
    sending->has_made_directory |= task->call.has_had_effect || task->error.kind == E2B_OK;
    E2B__TRY(task->error.kind == E2B_ERROR_CONFLICT ? E2B_OK : task->error.kind);
    if (task->error.kind == E2B_OK) {
        found = ((e2b_filesystem_create_dir_result *)task->reply)->body.entry.path;
    } else {
        E2B__AWAIT(task, e2b__file_look(task, sending->directory, sending->user));
        found = ((e2b_filesystem_stat_result *)task->reply)->body.entry.path;
    }
    sending->directory = found;
    e2b__task_keep_reply(task, sending);
    E2B__END(task);
}

e2b_status e2b__sending_find_directory(e2b__sending *sending) {
    return start_subtask(sending, find_step);
}

static e2b_flow read_archive(void *context, char *buffer, size_t capacity, size_t *size) {
    e2b__sending *self = context;
    e2b__packer *packer = &self->packer;
    if (e2b__copy_is_unwanted(&self->copy)) {
        *size = 0;
        return E2B_STOP;
    }
    e2b__instant until = e2b__after(e2b__now(), E2B__SLICE_MS);
    while (packer->output.size < capacity && !packer->is_finished &&
           (packer->output.size == 0 || e2b__now() < until)) {
        if (e2b__packer_advance(packer, &self->failure) != E2B_OK) {
            self->has_failed_to_pack = true;
            return E2B_ABORT;
        }
    }
    *size = packer->output.size < capacity ? packer->output.size : capacity;
    memcpy(buffer, e2b__buffer_text(&packer->output), *size);
    e2b__buffer_consume(&packer->output, *size);
    if (self->on_progress) {
        /* The total is of the user's files alone. */
        int64_t total = (int64_t)self->manifest.totals.bytes;
        self->on_progress(self->context,
                          packer->content_size < total ? packer->content_size : total, total);
    }
    return packer->is_finished && packer->output.size == 0 ? E2B_STOP : E2B_CONTINUE;
}

/* An archive ends where it is. But the script, once begun, goes on: killed, it could leave half a
 * tree. */
static void on_losing_caller(e2b__task *task, e2b_error *error) {
    e2b__sending *self = (e2b__sending *)task;
    e2b__sending_release(task);
    if (self->failure.kind == E2B_OK) {
        e2b__copy_begin_grace(&self->copy);
    }
    if (self->is_unpacking && self->failure.kind == E2B_OK) {
        e2b__error_append(error, "; the archive had arrived, and is unpacked all the same");
    }
}

e2b_status e2b__sending_send(e2b__sending *sending, bool compress) {
    e2b__task *task = &sending->copy.task;
    E2B__TRY(e2b__staging_choose(task, &sending->archive));
    E2B__TRY(e2b__packer_start(&sending->packer, &sending->manifest, compress, &task->error));
    e2b_part archive = {sending->archive, {.read = read_archive, .context = sending}};
    e2b_file_write_options options = {.user = sending->user,
                                      .call.http1 = sending->manifest.totals.bytes >= LARGE_TREE};
    task->on_losing_caller = on_losing_caller;
    return e2b__file_put(task->sandbox, &archive, 1, &options, e2b__child(task), &task->error);
}

bool e2b__sending_may_unpack(e2b__sending *sending) {
    sending->is_unpacking =
        sending->copy.task.error.kind == E2B_OK && !e2b__copy_is_unwanted(&sending->copy);
    return sending->is_unpacking;
}

/* A script that was killed has not cleared away what it unpacked. */
static bool was_killed(const e2b__sending *sending) {
    const e2b_command_result *result = sending->copy.task.reply;
    return sending->is_unpacking && result && result->exit_code < 0;
}

static e2b_status fail_step(e2b__task *task) {
    const e2b__sending *sending = ((subtask *)task)->sending;
    E2B__BEGIN(task);
    if (was_killed(sending)) {
        E2B__ATTEMPT(task,
                     e2b__staging_discard(task, e2b__task_format(task, "%s.d", sending->archive),
                                          &sending->failure));
    }
    E2B__AWAIT(task, e2b__staging_discard(task, sending->archive, &sending->failure));
    E2B__END(task);
}

e2b_status e2b__sending_fail(e2b__sending *sending) {
    e2b__task *task = &sending->copy.task;
    e2b_error *failure = &sending->failure;
    e2b__copy_end_grace(&sending->copy);
    *failure = failure->kind != E2B_OK ? *failure : task->error;
    e2b__error_set_effect(failure, sending->has_made_directory ||
                                       (sending->is_unpacking && task->call.has_had_effect));
    task->call.has_had_effect = failure->may_have_taken_effect;
    return start_subtask(sending, fail_step);
}

void e2b__sending_end(e2b__sending *sending) {
    e2b__packer_release(&sending->packer);
    sending->copy.task.on_losing_caller = NULL;
    sending->is_unpacking = sending->has_failed_to_pack = false;
    sending->failure = (e2b_error){0};
}
