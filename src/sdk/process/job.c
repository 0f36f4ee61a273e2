/* Each job function is one run of guest/job.sh. Every verb of it is safe to repeat, so a dropped
 * stream is mended by running it again. */
#include "sdk/process/job_task.h"

#include "base/utf8.h"
#include "sdk/files/file.h"
#include "sdk/process/job_place.h"
#include "sdk/process/script.h"
#include "sdk/task/plain_call.h"
#include "sdk/task/undo.h"

#include <string.h>

enum {
    /* A stream that lasted this long was sound, so a long wait survives any number of drops. */
    HEALTHY_ATTEMPT_MS = 5000,
    EXIT_UNKNOWN = 3,
    EXIT_RUNNING = 4,
    EXIT_WORKDIR_IS_GONE = 5,
    EXIT_HAS_ENDED = 6,
    EXIT_NOT_INTERACTIVE = 7,
    EXIT_INPUT_IS_CLOSED = 8,
    EXIT_INPUT_IS_UNREAD = 9
};

typedef e2b__job job_task;

static e2b_status upload_input(job_task *self) {
    e2b__task *task = &self->task;
    const e2b_command_result *reserved = task->reply;
    const char *name = e2b__job_is(self, "input") ? self->token : self->name;
    self->uploaded = e2b__task_format(task, "%s/%s.input", reserved->out.data, name);
    e2b_part file = {self->uploaded, {.bytes = self->options.input}};
    e2b_file_write_options options = {.user = self->options.user};
    return e2b__file_put(task->sandbox, &file, 1, &options, e2b__child(task), &task->error);
}

/* A start that comes after this fails whole, and one that came before has the file open. */
static void discard_input(job_task *self) {
    const e2b_sandbox *sandbox = self->task.sandbox;
    e2b_filesystem_remove_request request = {.options = E2B__UNDO_OPTIONS,
                                             .user = e2b__sandbox_user(sandbox, self->options.user),
                                             .body.path = self->uploaded};
    /* Traffic could wake a sandbox that has been paused. */
    if (self->uploaded && self->task.error.kind != E2B_ERROR_SANDBOX_NOT_RUNNING) {
        e2b__plain_call call = {E2B__SEND(filesystem_remove, &request)};
        e2b__plain_call_in(sandbox, call, e2b__clean_up(), NULL);
    }
}

static bool lacks_default_directory(const job_task *self) {
    const e2b_error *error = &self->task.error;
    return e2b__job_is_starting(self) && !self->options.cwd && !self->starts_at_top &&
           error->kind == E2B_ERROR_INVALID_ARGUMENT && strstr(error->message, "does not exist");
}

static bool should_repeat(job_task *self) {
    const e2b_error *error = &self->task.error;
    if (lacks_default_directory(self)) {
        self->starts_at_top = true;
        return true;
    }
    self->may_have_started |= error->may_have_taken_effect && !self->is_preparing;
    if (self->live.has_job) {
        self->may_have_started = true;
        self->stream.drops = self->live.has_advanced ? 0 : self->stream.drops;
    }
    e2b__job_live_end_attempt(&self->live);
    if (e2b__job_live_has_hung_up(&self->live)) {
        self->task.error = self->live.failure;
        return false;
    }
    if (error->kind == E2B_ERROR_INCOMPLETE &&
        e2b__now() > e2b__after(self->attempt_began, HEALTHY_ATTEMPT_MS)) {
        self->stream.drops = 0;
    }
    return e2b__stream_should_rejoin(&self->stream, &self->task);
}

static e2b_status explain_failure(job_task *self) {
    e2b_error *error = &self->task.error;
    error->may_have_taken_effect =
        self->may_have_started && !e2b__job_is(self, "read") && !e2b__job_is(self, "list");
    if (self->may_have_started && self->id) {
        e2b__error_prefix(error, e2b__task_format(&self->task, "job %s", self->id));
    }
    discard_input(self);
    if (self->token && self->may_have_started && error->kind != E2B_ERROR_SANDBOX_NOT_RUNNING) {
        e2b__job_mark_place(self, false, e2b__clean_up(), NULL);
    }
    return error->kind;
}

static void on_cancel(e2b__task *task) {
    job_task *self = (job_task *)task;
    self->may_have_started |=
        self->live.has_job || (task->error.may_have_taken_effect && !self->is_preparing);
    explain_failure(self);
}

static e2b_status give_report(job_task *self, const e2b_command_result *run) {
    e2b__task *task = &self->task;
    bool is_list = e2b__job_is(self, "list");
    task->result = e2b__owner_new(is_list ? sizeof(e2b_job_info_list) : sizeof(e2b_job_report));
    if (!task->result) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__job_records records = {.user = self->options.user,
                                .arena = e2b__owner_arena(task->result)};
    if (!self->is_live) {
        records.text = (e2b_bytes){run->out.data, run->out.size};
    }
    if (is_list) {
        return e2b__job_parse_list(records, task->result, &task->error);
    }
    e2b_job_report *report = task->result;
    if (self->is_live) {
        return e2b__job_live_report(&self->live, records, report, &task->error);
    }
    report->out.offset = self->options.read.out_offset;
    report->err.offset = self->options.read.err_offset;
    return e2b__job_parse_report(records, report, &task->error);
}

static e2b_status refuse_input(job_task *self, const char *reason) {
    self->may_have_started = false;
    return E2B__FAIL(&self->task.error, E2B_ERROR_CONFLICT, "nothing was sent, since job %s %s",
                     self->id, reason);
}

/* `code` is the job's exit code, as the script prints it. */
static e2b_status refuse_ended(job_task *self, const char *code) {
    return refuse_input(
        self, *code == '-' ? "has ended"
                           : e2b__task_format(&self->task, "has ended, with exit code %.3s", code));
}

/* E2B_OK, or why the script failed. */
static e2b_status judge(job_task *self, const e2b_command_result *run) {
    e2b_error *error = &self->task.error;
    if (e2b__job_live_has_hung_up(&self->live)) {
        return E2B_OK;
    }
    if (run->out.omitted > 0 && !self->is_live) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "the jobs' records are too large: remove some");
    }
    switch (run->exit_code) {
    case 0:
        return E2B_OK;
    case EXIT_UNKNOWN:
        if (e2b__job_is(self, "remove") && self->may_have_started) {
            return E2B_OK; /* The attempt whose stream dropped has done it. */
        }
        self->may_have_started |= e2b__job_is(self, "start");
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "this sandbox has no job %s", self->id);
    case EXIT_RUNNING:
        return E2B__FAIL(error, E2B_ERROR_CONFLICT, "job %s is still running", self->id);
    case EXIT_WORKDIR_IS_GONE:
        return e2b__job_reject(self,
                               "the template's working directory no longer exists, so give a cwd");
    case EXIT_HAS_ENDED:
        return refuse_ended(self, run->err.data);
    case EXIT_NOT_INTERACTIVE:
        return refuse_input(self, "was not started as interactive, and takes only a signal");
    case EXIT_INPUT_IS_CLOSED:
        return refuse_input(self, "has had its input closed");
    case EXIT_INPUT_IS_UNREAD:
        return refuse_input(self, "has not read its last 100 inputs");
    default:
        /* A script that was killed may have got anywhere. */
        self->may_have_started |= run->exit_code < 0 && !self->is_preparing;
        return e2b__script_failed(run, error);
    }
}

/* The answer need not wait for this, unless nothing would drive the client once it is given. */
static e2b_status mark_place(job_task *self) {
    e2b__task *task = &self->task;
    if (task->listener.is_blocking) {
        return e2b__job_mark_place(self, true, e2b__child(task), &task->error);
    }
    e2b__job_mark_place(self, true, e2b__clean_up(), NULL);
    return e2b__task_sleep(task, 0);
}

e2b_status e2b__job_step(e2b__task *task) {
    job_task *self = (job_task *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__job_prepare(self));
    do {
        if (self->is_preparing) {
            E2B__ATTEMPT(task, upload_input(self));
            if (task->error.kind != E2B_OK) {
                return explain_failure(self);
            }
        }
        E2B__ATTEMPT(task, e2b__job_run_script(self));
        while (should_repeat(self)) {
            E2B__ATTEMPT(task, self->stream.drops > 0 ? e2b__stream_recover(&self->stream, task)
                                                      : e2b__task_sleep(task, 0));
            if (task->error.kind == E2B_OK) {
                E2B__ATTEMPT(task, e2b__job_run_script(self));
            }
        }
        if (task->error.kind != E2B_OK || judge(self, task->reply) != E2B_OK) {
            return explain_failure(self);
        }
    } while (self->is_preparing || (self->is_lap && e2b__job_live_has_more(&self->live)));
    E2B__TRY(e2b__job_is(self, "remove") ? E2B_OK : give_report(self, task->reply));
    if (self->token && self->is_live) {
        /* If it fails, the next call gives this output again, and nothing is lost. */
        E2B__ATTEMPT(task, mark_place(self));
    }
    E2B__END(task);
}

static void on_resume(e2b__task *task) {
    e2b__job_live_resume(&((job_task *)task)->live);
}

static void release(e2b__task *task) {
    e2b__job_live_release(&((job_task *)task)->live);
}

e2b_status e2b__job_new(job_task **made, const e2b_sandbox *sandbox, const char *verb,
                        const char *subject, e2b_job_options options, e2b__listener listener,
                        e2b_error *error) {
    E2B__TRY(e2b__task_new_in(made, sizeof **made, sandbox, listener, error));
    job_task *self = *made;
    e2b__task *task = &self->task;
    task->on_cancel = on_cancel;
    task->on_resume = on_resume;
    task->release = release;
    self->verb = verb;
    self->id = e2b__task_text(task, options.id);
    *(e2b__job_is(self, "start") ? &self->line : &self->id) = e2b__task_text(task, subject);
    self->options = options;
    self->options.cwd = e2b__text_is_set(options.cwd) ? e2b__task_text(task, options.cwd) : NULL;
    self->options.user = e2b__text_is_set(options.user) ? e2b__task_text(task, options.user) : NULL;
    return E2B_OK;
}
