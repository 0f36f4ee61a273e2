/* The public calls on jobs. */
#include "sdk/process/job_task.h"

#include "base/utf8.h"
#include "sdk/task/export.h"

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
