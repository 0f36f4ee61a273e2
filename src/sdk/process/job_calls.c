/* The public calls on jobs. */
#include "sdk/process/job_task.h"

#include "base/utf8.h"
#include "sdk/process/signals.h"
#include "sdk/task/export.h"
#include "text/pattern.h"

static e2b_status run_verb(const e2b_sandbox *sandbox, const char *verb, const char *subject,
                           e2b_job_options options, e2b__listener listener, e2b_error *error) {
    e2b__job *self;
    E2B__TRY(e2b__job_new(&self, sandbox, verb, subject, options, listener, error));
    return e2b__task_start(&self->task, e2b__job_step, error);
}

static e2b_status start_job(const e2b_sandbox *sandbox, const char *line,
                            const e2b_job_options *options, e2b__listener listener,
                            e2b_error *error) {
    return run_verb(sandbox, "start", line, E2B__OR_DEFAULTS(options), listener, error);
}

E2B__EXPORT_GIVING(e2b_job_report, e2b_job_start,
                   (const e2b_sandbox *sandbox, const char *line, const e2b_job_options *options),
                   start_job, (sandbox, line, options))

static e2b_status read_job(const e2b_sandbox *sandbox, const char *id,
                           const e2b_job_read_options *options, e2b__listener listener,
                           e2b_error *error) {
    e2b_job_options job = {.read = E2B__OR_DEFAULTS(options)};
    return run_verb(sandbox, "read", id, job, listener, error);
}

E2B__EXPORT_GIVING(e2b_job_report, e2b_job_read,
                   (const e2b_sandbox *sandbox, const char *id,
                    const e2b_job_read_options *options),
                   read_job, (sandbox, id, options))

static e2b_status send_input(const e2b_sandbox *sandbox, const char *id,
                             const e2b_job_input_options *options, e2b__listener listener,
                             e2b_error *error) {
    e2b_job_input_options given = E2B__OR_DEFAULTS(options);
    e2b_job_options job = {.input = given.text, .read = given.read};
    job.read.out_offset = job.read.err_offset = 0;
    e2b__job *self;
    E2B__TRY(e2b__job_new(&self, sandbox, "input", id, job, listener, error));
    self->eof = given.eof;
    self->signal =
        e2b__text_is_set(given.signal) ? e2b__task_text(&self->task, given.signal) : NULL;
    return e2b__task_start(&self->task, e2b__job_step, error);
}

E2B__EXPORT_GIVING(e2b_job_report, e2b_job_input,
                   (const e2b_sandbox *sandbox, const char *id,
                    const e2b_job_input_options *options),
                   send_input, (sandbox, id, options))

static e2b_status kill_job(const e2b_sandbox *sandbox, const char *id,
                           const e2b_job_read_options *options, e2b__listener listener,
                           e2b_error *error) {
    e2b_job_options job = {.read = E2B__OR_DEFAULTS(options)};
    return run_verb(sandbox, "kill", id, job, listener, error);
}

E2B__EXPORT_GIVING(e2b_job_report, e2b_job_kill,
                   (const e2b_sandbox *sandbox, const char *id,
                    const e2b_job_read_options *options),
                   kill_job, (sandbox, id, options))

typedef struct stopper {
    e2b__task task;
    const char *id;
    e2b_stop_options stop;
    e2b_job_read_options read;
} stopper;

/* They are for the kill, which must not be refused once the signal has gone. */
static e2b_status check_read_options(stopper *self) {
    e2b__task *task = &self->task;
    E2B__TRY(e2b__job_check_read(&self->read, &task->error));
    if (!e2b__text_is_set(self->read.until)) {
        return E2B_OK;
    }
    e2b__pattern pattern = {0};
    e2b_status status = e2b__pattern_compile(&pattern, self->read.until, task->arena, &task->error);
    return e2b__error_in("until", status, &task->error);
}

static e2b_status ask_to_end(stopper *self) {
    e2b__task *task = &self->task;
    E2B__TRY(check_read_options(self));
    E2B__TRY(e2b__stop_settle(&self->stop, &task->error));
    e2b_job_input_options input = {.signal = e2b__signal_ending_job(self->stop.signal),
                                   .read = {.wait_ms = self->stop.grace_ms, .limit = 1}};
    if (!input.signal) {
        return E2B__FAIL(&task->error, E2B_ERROR_INVALID_ARGUMENT,
                         "a job's signal must be 1, 2, 3, 9, 10, 12 or 15");
    }
    return send_input(task->sandbox, self->id, &input, e2b__child(task), &task->error);
}

static e2b_status stop_step(e2b__task *task) {
    stopper *self = (stopper *)task;
    E2B__BEGIN(task);
    E2B__ATTEMPT(task, ask_to_end(self));
    /* One that has ended may still have left processes. */
    E2B__TRY(task->error.kind == E2B_ERROR_CONFLICT ? E2B_OK : task->error.kind);
    E2B__AWAIT(task,
               kill_job(task->sandbox, self->id, &self->read, e2b__child(task), &task->error));
    E2B__TRY(e2b__task_give(task, task->reply, sizeof(e2b_job_report)));
    E2B__END(task);
}

static e2b_status stop_job(const e2b_sandbox *sandbox, const char *id, const e2b_stop_options *stop,
                           const e2b_job_read_options *options, e2b__listener listener,
                           e2b_error *error) {
    stopper *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.adds_up_effects = true;
    self->id = e2b__task_text(&self->task, id);
    self->stop = E2B__OR_DEFAULTS(stop);
    self->read = E2B__OR_DEFAULTS(options);
    self->read.until = e2b__task_text(&self->task, self->read.until);
    return e2b__task_start(&self->task, stop_step, error);
}

E2B__EXPORT_GIVING(e2b_job_report, e2b_job_stop,
                   (const e2b_sandbox *sandbox, const char *id, const e2b_stop_options *stop,
                    const e2b_job_read_options *options),
                   stop_job, (sandbox, id, stop, options))

static e2b_status remove_job(const e2b_sandbox *sandbox, const char *id, e2b__listener listener,
                             e2b_error *error) {
    return run_verb(sandbox, "remove", id, (e2b_job_options){0}, listener, error);
}

E2B__EXPORT(e2b_job_remove, (const e2b_sandbox *sandbox, const char *id), remove_job, (sandbox, id))

static e2b_status list_jobs(const e2b_sandbox *sandbox, const char *user, e2b__listener listener,
                            e2b_error *error) {
    return run_verb(sandbox, "list", NULL, (e2b_job_options){.user = user}, listener, error);
}

E2B__EXPORT_GIVING(e2b_job_info_list, e2b_job_list, (const e2b_sandbox *sandbox, const char *user),
                   list_jobs, (sandbox, user))
