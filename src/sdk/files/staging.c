#include "sdk/files/staging.h"

#include "base/random.h"
#include "sdk/task/plain_call.h"
#include "sdk/task/undo.h"

#include <string.h>

enum {
    GRACE_MS = 2000,
    EXIT_MIDWAY = 4
};

typedef struct removal {
    e2b__task task;
    const char *path;
    e2b_error failure;
} removal;

/* An exit code says only that a utility failed. The scripts keep its words in English. */
static const struct {
    const char *words;
    e2b_status kind;
} CAUSES[] = {
    {"another write has been going on", E2B_ERROR_UNAVAILABLE},
    {"It is not a regular file", E2B_ERROR_CONFLICT},
    {"command not found", E2B_ERROR_UNSUPPORTED},
    {"unrecognized option", E2B_ERROR_UNSUPPORTED},
    {"No space left on device", E2B_ERROR_NO_SPACE},
    {"quota exceeded", E2B_ERROR_NO_SPACE},
    {"Permission denied", E2B_ERROR_PERMISSION},
    {"Operation not permitted", E2B_ERROR_PERMISSION},
    {"Read-only file system", E2B_ERROR_PERMISSION},
    {"Is a directory", E2B_ERROR_CONFLICT},
    {"File exists", E2B_ERROR_CONFLICT},
    {"Text file busy", E2B_ERROR_CONFLICT},
    {"Not a directory", E2B_ERROR_INVALID_ARGUMENT},
    {"File name too long", E2B_ERROR_INVALID_ARGUMENT},
    {"Invalid argument", E2B_ERROR_INVALID_ARGUMENT},
    {"No such file or directory", E2B_ERROR_NOT_FOUND},
    {"is a broken link", E2B_ERROR_NOT_FOUND},
    {"File shrank", E2B_ERROR_INCOMPLETE},
};

static void hang_up(e2b__timer *timer) {
    e2b_call_cancel(E2B__CONTAINER_OF(timer, e2b__copy_task, grace)->task.child);
}

void e2b__copy_begin_grace(e2b__copy_task *copy) {
    copy->grace.fire = hang_up;
    e2b__timer_set(e2b__client_timers(copy->task.call.client), &copy->grace,
                   e2b__after(e2b__now(), GRACE_MS));
}

void e2b__copy_end_grace(e2b__copy_task *copy) {
    e2b__timer_set(e2b__client_timers(copy->task.call.client), &copy->grace, E2B__NEVER);
}

e2b_status e2b__staging_choose(e2b__task *task, const char **path) {
    e2b__buffer name = {0};
    e2b__buffer_add_text(&name, "/var/tmp/.e2b-upload-");
    e2b_status status = e2b__random_token(&name, &task->error);
    *path = e2b__task_take(task, &name);
    return status;
}

static e2b_status remove_path(e2b__task *task, const char *path, e2b__listener listener) {
    e2b_filesystem_remove_request request = {.options = E2B__UNDO_OPTIONS,
                                             .user = e2b__sandbox_user(task->sandbox, NULL),
                                             .body.path = path};
    e2b__plain_call call = {E2B__SEND(filesystem_remove, &request)};
    return e2b__plain_call_in(task->sandbox, call, listener, &task->error);
}

static e2b_status removal_step(e2b__task *task) {
    removal *self = (removal *)task;
    E2B__BEGIN(task);
    if (e2b__can_await_undo(&self->failure)) {
        E2B__ATTEMPT(task, remove_path(task, self->path, e2b__child(task)));
    } else {
        remove_path(task, self->path, e2b__clean_up());
    }
    task->error = self->failure;
    task->call.has_had_effect = self->failure.may_have_taken_effect;
    E2B__TRY(task->error.kind);
    E2B__END(task);
}

e2b_status e2b__staging_discard(e2b__task *task, const char *path, const e2b_error *failure) {
    removal *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, task->sandbox, e2b__child(task), &task->error));
    self->path = path;
    self->failure = *failure;
    return e2b__task_start(&self->task, removal_step, &task->error);
}

e2b_status e2b__copy_judge(const e2b_command_result *result, e2b_error *error) {
    if (result->exit_code == 0) {
        return E2B_OK;
    }
    e2b__script_failed(result, error);
    for (size_t i = 0; i < E2B__COUNT(CAUSES); i++) {
        if (strstr(result->err.data, CAUSES[i].words)) {
            error->kind = CAUSES[i].kind;
            break;
        }
    }
    return error->kind;
}

e2b_status e2b__staging_judge(e2b__task *task) {
    const e2b_command_result *result = task->reply;
    if (task->error.kind == E2B_OK && e2b__copy_judge(result, &task->error) != E2B_OK) {
        e2b__error_set_effect(&task->error,
                              result->exit_code == EXIT_MIDWAY || result->exit_code < 0);
    }
    task->call.has_had_effect = task->error.kind == E2B_OK || task->error.may_have_taken_effect;
    return task->error.kind;
}
