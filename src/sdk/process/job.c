/* Each job function is one run of guest/job.sh. Every verb of it is safe to repeat, so a dropped
 * stream is mended by running it again. */
#include "sdk/process/job_report.h"

#include "base/random.h"
#include "base/utf8.h"
#include "sdk/files/file.h"
#include "sdk/process/script.h"
#include "sdk/sandbox/stream.h"
#include "sdk/task/forward.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    DEFAULT_LIMIT = 1 << 20,
    LARGEST_LIMIT = 1 << 28,
    DEFAULT_MAX_KEPT = 16 << 20,
    KEPT_SEGMENTS = 8,
    /* Each segment costs a process. */
    SMALLEST_SEGMENT = 4096,
    /* For the records' own words, and the commands in a list. */
    RECORDS_ALLOWANCE = 32 << 20,
    /* A stream that lasted this long was sound, so a long wait survives any number of drops. */
    HEALTHY_ATTEMPT_MS = 5000,
    /* Up to this, input goes with the script. Escaped, it still fits in one variable. */
    LARGEST_INLINE_INPUT = 30000,
    CLEAN_UP_MS = 4000,
    EXIT_UNKNOWN = 3,
    EXIT_RUNNING = 4,
    EXIT_WORKDIR_IS_GONE = 5
};

typedef struct job_task {
    e2b__task task;
    const char *verb;
    const char *id;   /* With its user. */
    const char *name; /* Without. */
    const char *line;
    const char *input;    /* As the script takes it. */
    const char *uploaded; /* The path of a large input, once its upload has begun. */
    e2b_job_options options;
    e2b__instant wait_until;
    e2b__instant attempt_began;
    e2b__stream stream;
    bool is_preparing; /* Nothing that has been sent so far can start the job. */
    bool may_have_started;
    /* The default directory is missing, which for a user with no home is no fault. */
    bool starts_at_top;
} job_task;

static e2b_status reject(job_task *self, const char *problem) {
    return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT, "%s", problem);
}

/* It begins with the time, so that names sort by age. */
static e2b_status make_id(job_task *self) {
    e2b__buffer text = {0};
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    e2b__buffer_format(&text, "j%011" PRIx64, (uint64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
    size_t size = text.size + 8;
    e2b_status status = e2b__random_token(&text, &self->task.error);
    e2b__buffer_truncate(&text, size);
    if (self->options.user) {
        e2b__buffer_format(&text, "%c%s", E2B__JOB_USER_MARK, self->options.user);
    }
    self->id = e2b__task_take(&self->task, &text);
    return status;
}

static e2b_status split_id(job_task *self) {
    const char *id = self->id ? self->id : "";
    size_t size = strspn(id, "0123456789abcdefghijklmnopqrstuvwxyz");
    if (size == 0 || size > 64 || (id[size] && (id[size] != E2B__JOB_USER_MARK || !id[size + 1]))) {
        return reject(self, "that is not a job's id");
    }
    self->name = e2b__task_format(&self->task, "%.*s", (int)size, id);
    self->options.user = id[size] ? id + size + 1 : NULL;
    return E2B_OK;
}

static e2b_status wrap_variables(job_task *self, e2b_string_map given) {
    e2b__task *task = &self->task;
    e2b_string_entry *wrapped = e2b__arena_array(task->arena, given.count, sizeof *wrapped);
    if (!wrapped) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    for (size_t i = 0; i < given.count; i++) {
        if (!given.items || !e2b__text_is_set(given.items[i].key) ||
            strchr(given.items[i].key, '=') || !given.items[i].value) {
            return reject(self, "each of envs needs a value, and a name with no \"=\"");
        }
        wrapped[i].key = e2b__task_format(task, "E2B_JOB_ENV_%zu", i);
        wrapped[i].value =
            e2b__task_format(task, "%s=%s", given.items[i].key, given.items[i].value);
    }
    self->options.envs = (e2b_string_map){wrapped, given.count};
    return E2B_OK;
}

static e2b_status wrap_input(job_task *self) {
    e2b_bytes *input = &self->options.input;
    if (!input->data && input->size > 0) {
        return reject(self, "input has a size but no data");
    }
    if (input->size > LARGEST_INLINE_INPUT) {
        *input = self->task.listener.is_blocking ? *input : e2b__task_bytes(&self->task, *input);
        self->input = "<";
    } else if (input->size > 0) {
        e2b__buffer text = {0};
        e2b__buffer_add_text(&text, "=");
        for (size_t i = 0; i < input->size; i++) {
            unsigned char byte = (unsigned char)input->data[i];
            bool is_plain = byte >= ' ' && byte <= '~' && byte != '\\';
            e2b__buffer_format(&text, is_plain ? "%c" : "\\x%02x", byte);
        }
        self->input = e2b__task_take(&self->task, &text);
    }
    return E2B_OK;
}

static bool is(const job_task *self, const char *verb) {
    return strcmp(self->verb, verb) == 0;
}

static e2b_status prepare(job_task *self) {
    e2b_job_read_options *read = &self->options.read;
    read->limit = read->limit > 0 ? read->limit : DEFAULT_LIMIT;
    if (read->wait_ms < E2B_NO_TIMEOUT || self->options.timeout_ms < E2B_NO_TIMEOUT) {
        return reject(self, "wait_ms and timeout_ms must not be negative");
    }
    if (read->limit > LARGEST_LIMIT || read->tail > LARGEST_LIMIT ||
        read->out_offset > INT64_MAX / 2 || read->err_offset > INT64_MAX / 2) {
        return reject(self, "an offset is too large, or limit or tail is above 256 MiB");
    }
    self->wait_until = e2b__after(e2b__now(), read->wait_ms);
    if (is(self, "start")) {
        E2B__TRY(self->line ? make_id(self) : reject(self, "the command is NULL"));
        E2B__TRY(wrap_variables(self, self->options.envs));
        E2B__TRY(wrap_input(self));
    }
    self->name = "";
    return is(self, "list") ? E2B_OK : split_id(self);
}

/* A large input is uploaded first, into the user's private folder, which the script names. */
static bool needs_upload(const job_task *self) {
    return self->options.input.size > LARGEST_INLINE_INPUT && !self->uploaded;
}

static e2b_status upload_input(job_task *self) {
    e2b__task *task = &self->task;
    const e2b_command_result *reserved = task->reply;
    self->uploaded = e2b__task_format(task, "%s/%s.input", reserved->out.data, self->name);
    e2b_part file = {self->uploaded, {.bytes = self->options.input}};
    e2b_file_write_options options = {.user = self->options.user};
    return e2b__file_put(task->sandbox, &file, 1, &options, e2b__child(task), &task->error);
}

/* A start that comes after this fails whole, and one that came before has the file open. */
static void discard_input(job_task *self) {
    const e2b_sandbox *sandbox = self->task.sandbox;
    e2b_filesystem_remove_request request = {.options.timeout_ms = CLEAN_UP_MS,
                                             .user = e2b__sandbox_user(sandbox, self->options.user),
                                             .body.path = self->uploaded};
    /* Traffic could wake a sandbox that has been paused. */
    if (self->uploaded && self->task.error.kind != E2B_ERROR_SANDBOX_NOT_RUNNING) {
        e2b__forward call = {E2B__SEND(filesystem_remove, &request)};
        e2b__forward_in(sandbox, call, e2b__clean_up(), NULL);
    }
}

static uint64_t segment_size(const e2b_job_options *options) {
    uint64_t size = (options->max_kept > 0 ? options->max_kept : DEFAULT_MAX_KEPT) / KEPT_SEGMENTS;
    return size < SMALLEST_SEGMENT ? SMALLEST_SEGMENT : size < INT64_MAX / 8 ? size : INT64_MAX / 8;
}

static const char *flag(bool is_set) {
    return is_set ? "1" : "";
}

static e2b_status run_script(job_task *self) {
    e2b__task *task = &self->task;
    const e2b_job_options *job = &self->options;
    const e2b_job_read_options *read = &job->read;
    bool has_timeout = job->timeout_ms > 0 && job->timeout_ms < INT64_MAX / 2;
    const char *arguments[] = {
        needs_upload(self) ? "reserve" : self->verb,
        self->name,
        e2b__script_seconds(task, read->wait_ms == 0 ? 0 : e2b__ms_until(self->wait_until)),
        e2b__task_format(task, "%" PRIu64, read->out_offset),
        e2b__task_format(task, "%" PRIu64, read->err_offset),
        e2b__task_format(task, "%zu", read->limit),
        e2b__task_format(task, "%zu", read->tail),
        e2b__task_format(task, "%" PRIu64, segment_size(job)),
        has_timeout ? e2b__task_format(task, "%" PRId64, job->timeout_ms) : "",
        flag(job->auto_remove),
        flag(self->starts_at_top),
        self->input ? self->input : "",
        self->line,
        NULL,
    };
    e2b__script script = {
        e2b__guest_job,
        arguments,
        .starts_in_workdir = is(self, "start") && !self->starts_at_top,
        .wait_ms = read->wait_ms,
        .options = {.cwd = job->cwd,
                    .user = job->user,
                    .envs = job->envs,
                    .max_output = 2 * (read->limit + read->tail) + RECORDS_ALLOWANCE},
    };
    self->attempt_began = e2b__now();
    self->is_preparing = needs_upload(self);
    return e2b__script_run(task, &script);
}

static bool lacks_default_directory(const job_task *self) {
    const e2b_error *error = &self->task.error;
    return is(self, "start") && !self->options.cwd && !self->starts_at_top &&
           error->kind == E2B_ERROR_INVALID_ARGUMENT && strstr(error->message, "does not exist");
}

static bool should_repeat(job_task *self) {
    const e2b_error *error = &self->task.error;
    if (lacks_default_directory(self)) {
        self->starts_at_top = true;
        return true;
    }
    self->may_have_started |= error->may_have_taken_effect && !self->is_preparing;
    if (error->kind == E2B_ERROR_INCOMPLETE &&
        e2b__now() > e2b__after(self->attempt_began, HEALTHY_ATTEMPT_MS)) {
        self->stream.drops = 0;
    }
    return e2b__stream_should_rejoin(&self->stream, &self->task);
}

static e2b_status explain_failure(job_task *self) {
    e2b_error *error = &self->task.error;
    error->may_have_taken_effect = self->may_have_started && !is(self, "read") && !is(self, "list");
    if (self->may_have_started && self->id) {
        e2b__error_prefix(error, e2b__task_format(&self->task, "job %s", self->id));
    }
    discard_input(self);
    return error->kind;
}

static void on_cancel(e2b__task *task) {
    job_task *self = (job_task *)task;
    self->may_have_started |= task->error.may_have_taken_effect && !self->is_preparing;
    explain_failure(self);
}

static e2b_status give_report(job_task *self, const e2b_command_result *run) {
    e2b__task *task = &self->task;
    bool is_list = is(self, "list");
    task->result = e2b__owner_new(is_list ? sizeof(e2b_job_info_list) : sizeof(e2b_job_report));
    if (!task->result) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    e2b__job_records records = {
        {run->out.data, run->out.size}, self->options.user, e2b__owner_arena(task->result)};
    if (is_list) {
        return e2b__job_parse_list(records, task->result, &task->error);
    }
    e2b_job_report *report = task->result;
    report->out.offset = self->options.read.out_offset;
    report->err.offset = self->options.read.err_offset;
    return e2b__job_parse_report(records, report, &task->error);
}

/* E2B_OK, or why the script failed. */
static e2b_status judge(job_task *self, const e2b_command_result *run) {
    e2b_error *error = &self->task.error;
    if (run->out.omitted > 0) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "the jobs' records are too large: remove some");
    }
    switch (run->exit_code) {
    case 0:
        return E2B_OK;
    case EXIT_UNKNOWN:
        if (is(self, "remove") && self->may_have_started) {
            return E2B_OK; /* The attempt whose stream dropped has done it. */
        }
        self->may_have_started |= is(self, "start");
        return E2B__FAIL(error, E2B_ERROR_NOT_FOUND, "this sandbox has no job %s", self->id);
    case EXIT_RUNNING:
        return E2B__FAIL(error, E2B_ERROR_CONFLICT, "job %s is still running", self->id);
    case EXIT_WORKDIR_IS_GONE:
        return reject(self, "the template's working directory no longer exists, so give a cwd");
    default:
        /* A script that was killed may have got anywhere. */
        self->may_have_started |= run->exit_code < 0 && !self->is_preparing;
        return e2b__script_failed(run, error);
    }
}

static e2b_status step(e2b__task *task) {
    job_task *self = (job_task *)task;
    E2B__BEGIN(task);
    E2B__TRY(prepare(self));
    do {
        if (self->is_preparing) {
            E2B__ATTEMPT(task, upload_input(self));
            if (task->error.kind != E2B_OK) {
                return explain_failure(self);
            }
        }
        E2B__ATTEMPT(task, run_script(self));
        while (should_repeat(self)) {
            E2B__ATTEMPT(task, self->stream.drops > 0 ? e2b__stream_recover(&self->stream, task)
                                                      : e2b__task_sleep(task, 0));
            if (task->error.kind == E2B_OK) {
                E2B__ATTEMPT(task, run_script(self));
            }
        }
        if (task->error.kind != E2B_OK || judge(self, task->reply) != E2B_OK) {
            return explain_failure(self);
        }
    } while (self->is_preparing);
    E2B__TRY(is(self, "remove") ? E2B_OK : give_report(self, task->reply));
    E2B__END(task);
}

/* `subject` is the line for a start, and otherwise the job's id. */
static e2b_status run_verb(const e2b_sandbox *sandbox, const char *verb, const char *subject,
                           e2b_job_options options, e2b__listener listener, e2b_error *error) {
    job_task *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    e2b__task *task = &self->task;
    task->on_cancel = on_cancel;
    self->verb = verb;
    *(is(self, "start") ? &self->line : &self->id) = e2b__task_text(task, subject);
    self->options = options;
    self->options.cwd = e2b__text_is_set(options.cwd) ? e2b__task_text(task, options.cwd) : NULL;
    self->options.user = e2b__text_is_set(options.user) ? e2b__task_text(task, options.user) : NULL;
    return e2b__task_start(task, step, error);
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
