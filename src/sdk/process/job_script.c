/* From what a caller asks of a job to a run of guest/job.sh. */
#include "sdk/process/job_task.h"

#include "base/hand_over.h"
#include "base/posix.h"
#include "base/random.h"
#include "base/utf8.h"
#include "sdk/process/script.h"

#include <inttypes.h>
#include <string.h>

extern const char e2b__guest_job[], e2b__guest_job_start[], e2b__guest_job_live[],
    e2b__guest_job_interactive[], e2b__guest_job_exchange[];

enum {
    DEFAULT_LIMIT = 1 << 20,
    LARGEST_LIMIT = 1 << 28,
    DEFAULT_MAX_KEPT = 16 << 20,
    KEPT_SEGMENTS = 8,
    /* Each segment costs a process. */
    SMALLEST_SEGMENT = 4096,
    /* For the records' own words, and the commands in a list. */
    RECORDS_ALLOWANCE = 32 << 20,
    /* For why a script failed, where its output is not kept. */
    REASON_ALLOWANCE = 4096,
    /* Up to this, input goes with the script. Escaped, it still fits in one variable. */
    LARGEST_INLINE_INPUT = 30000,
    /* A script cannot tell that we have hung up, so one that follows a job ends this soon. */
    LAP_MS = 30000
};

typedef e2b__job job_task;

/* It begins with the time, so that names sort by age. */
static e2b_status add_new_id(e2b__buffer *text, const char *user, e2b_error *error) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    e2b__buffer_format(text, "j%011" PRIx64, (uint64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000);
    size_t size = text->size + 8;
    e2b_status status = e2b__random_token(text, error);
    e2b__buffer_truncate(text, size);
    if (e2b__text_is_set(user)) {
        e2b__buffer_format(text, "%c%s", E2B__JOB_USER_MARK, user);
    }
    return status;
}

e2b_status e2b_job_make_id(const char *user, char **id, e2b_error *error) {
    if (!id) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "there is nowhere to put the id");
    }
    e2b__buffer text = {0};
    return e2b__hand_over(add_new_id(&text, user, error), &text, id, error);
}

static e2b_status make_id(job_task *self, const char *user, const char **id) {
    e2b__buffer text = {0};
    e2b_status status = add_new_id(&text, user, &self->task.error);
    *id = e2b__task_take(&self->task, &text);
    return status == E2B_OK && self->task.out_of_memory ? E2B__FAIL_MEMORY(&self->task.error)
                                                        : status;
}

static e2b_status split_id(job_task *self) {
    const char *id = self->id ? self->id : "";
    size_t size = strspn(id, "0123456789abcdefghijklmnopqrstuvwxyz");
    if (size == 0 || size > 64 || (id[size] && (id[size] != E2B__JOB_USER_MARK || !id[size + 1]))) {
        return e2b__job_reject(self, "that is not a job's id");
    }
    const char *user = id[size] ? id + size + 1 : NULL;
    if (self->options.user && !e2b__text_equals(self->options.user, user)) {
        return e2b__job_reject(self, "the id was not made for that user");
    }
    self->name = e2b__task_format(&self->task, "%.*s", (int)size, id);
    self->options.user = user;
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
            return e2b__job_reject(self, "each of envs needs a value, and a name with no \"=\"");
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
        return e2b__job_reject(self, "input has a size but no data");
    }
    if (input->size > LARGEST_INLINE_INPUT) {
        *input = e2b__task_bytes(&self->task, *input);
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

static e2b_status prepare_start(job_task *self) {
    if (!self->line) {
        return e2b__job_reject(self, "the command is NULL");
    }
    E2B__TRY(self->id ? E2B_OK : make_id(self, self->options.user, &self->id));
    E2B__TRY(wrap_variables(self, self->options.envs));
    self->options.interactive |= self->options.terminal;
    E2B__TRY(self->options.interactive ? make_id(self, NULL, &self->token) : E2B_OK);
    return wrap_input(self);
}

static e2b_status check_signal(job_task *self) {
    static const char *const names[] = {"INT",  "TERM", "HUP",  "QUIT", "KILL",
                                        "USR1", "USR2", "TSTP", "STOP", "CONT"};
    self->signal += strncmp(self->signal, "SIG", 3) == 0 ? 3 : 0;
    for (size_t i = 0; i < E2B__COUNT(names); i++) {
        if (strcmp(self->signal, names[i]) == 0) {
            return E2B_OK;
        }
    }
    return e2b__job_reject(
        self, "signal must be INT, TERM, HUP, QUIT, KILL, USR1, USR2, TSTP, STOP or CONT");
}

static e2b_status prepare_input(job_task *self) {
    E2B__TRY(self->signal ? check_signal(self) : E2B_OK);
    E2B__TRY(make_id(self, NULL, &self->token));
    return wrap_input(self);
}

e2b_status e2b__job_check_read(const e2b_job_read_options *read, e2b_error *error) {
    if (read->wait_ms < E2B_NO_TIMEOUT) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT, "wait_ms must not be negative");
    }
    if (read->limit > LARGEST_LIMIT || read->tail > LARGEST_LIMIT ||
        read->terminal_limit > LARGEST_LIMIT || read->out_offset > INT64_MAX / 2 ||
        read->err_offset > INT64_MAX / 2) {
        return E2B__FAIL(error, E2B_ERROR_INVALID_ARGUMENT,
                         "an offset is too large, or limit or tail is above 256 MiB");
    }
    return E2B_OK;
}

e2b_status e2b__job_prepare(job_task *self) {
    e2b_job_read_options *read = &self->options.read;
    read->limit = read->limit > 0 ? read->limit : DEFAULT_LIMIT;
    if (self->options.timeout_ms < E2B_NO_TIMEOUT) {
        return e2b__job_reject(self, "timeout_ms must not be negative");
    }
    E2B__TRY(e2b__job_check_read(read, &self->task.error));
    self->wait_until = e2b__after(e2b__now(), read->wait_ms);
    self->is_live = read->on_output || e2b__text_is_set(read->until);
    E2B__TRY(e2b__job_live_init(&self->live, &self->task, read));
    E2B__TRY(e2b__job_is(self, "start") ? prepare_start(self) : E2B_OK);
    E2B__TRY(e2b__job_is(self, "input") ? prepare_input(self) : E2B_OK);
    self->name = "";
    return e2b__job_is(self, "list") ? E2B_OK : split_id(self);
}

/* A large input is uploaded first, into the user's private folder, which the script names. */
static bool needs_upload(const job_task *self) {
    return self->options.input.size > LARGEST_INLINE_INPUT && !self->uploaded;
}

static uint64_t segment_size(const e2b_job_options *options) {
    uint64_t size = (options->max_kept > 0 ? options->max_kept : DEFAULT_MAX_KEPT) / KEPT_SEGMENTS;
    return size < SMALLEST_SEGMENT ? SMALLEST_SEGMENT : size < INT64_MAX / 8 ? size : INT64_MAX / 8;
}

static const char *flag(bool is_set) {
    return is_set ? "1" : "";
}

static const char *number(job_task *self, uint64_t value) {
    return e2b__task_format(&self->task, "%" PRIu64, value);
}

static const char *choose_verb(const job_task *self) {
    return self->is_preparing ? "reserve" : self->live.has_job ? "read" : self->verb;
}

static const char *choose_wait(job_task *self) {
    int64_t left = self->options.read.wait_ms == 0 ? 0 : e2b__ms_until(self->wait_until);
    self->is_lap = self->is_live && (left < 0 || left > LAP_MS);
    return e2b__script_seconds(&self->task, self->is_lap ? LAP_MS : left);
}

static bool is_exchange(const job_task *self) {
    return self->token || self->options.read.until_quiet;
}

static const char *choose_text(const job_task *self) {
    bool is_starting = e2b__job_is_starting(self);
    if (self->is_preparing) {
        return e2b__guest_job;
    }
    if (is_exchange(self)) {
        return is_starting || e2b__job_is(self, "kill") ? e2b__guest_job_interactive
                                                        : e2b__guest_job_exchange;
    }
    if (self->is_live) {
        return e2b__guest_job_live;
    }
    return is_starting ? e2b__guest_job_start : e2b__guest_job;
}

static e2b__script choose_script(job_task *self) {
    const e2b_job_options *job = &self->options;
    e2b__script script = {
        .text = choose_text(self),
        .wait_ms = job->read.wait_ms,
        .options = {.user = job->user,
                    .max_output =
                        2 * (job->read.limit + job->read.tail + job->read.terminal_limit) +
                        RECORDS_ALLOWANCE},
    };
    if (e2b__job_is_starting(self)) {
        script.starts_in_workdir = !self->starts_at_top;
        script.options.cwd = job->cwd;
        script.options.envs = job->envs;
    }
    if (self->is_live && !self->is_preparing) {
        script.resumes_itself = true;
        script.options.max_output = REASON_ALLOWANCE;
        e2b__job_live_listen(&self->live, &script.options);
    }
    return script;
}

e2b_status e2b__job_run_script(job_task *self) {
    const e2b_job_options *job = &self->options;
    bool has_timeout = job->timeout_ms > 0 && job->timeout_ms < INT64_MAX / 2;
    self->attempt_began = e2b__now();
    self->is_preparing = needs_upload(self);
    e2b__script script = choose_script(self);
    const char *arguments[] = {
        choose_verb(self),
        self->name,
        choose_wait(self),
        number(self, self->live.channels[0].position),
        number(self, self->live.channels[1].position),
        number(self, job->read.limit),
        number(self, job->read.tail),
        number(self, segment_size(job)),
        has_timeout ? number(self, (uint64_t)job->timeout_ms) : "",
        flag(job->auto_remove),
        flag(self->starts_at_top),
        self->input ? self->input : "",
        self->line ? self->line : "",
        number(self, job->read.terminal_limit),
        /* The rest is for guest/exchange.sh. */
        !is_exchange(self) ? NULL
        : job->terminal    ? "terminal"
        : job->interactive ? "pipe"
                           : "",
        self->token ? self->token : "",
        number(self, self->attempts++),
        flag(self->is_live),
        flag(job->read.until_quiet),
        flag(self->eof),
        self->signal,
        NULL,
    };
    script.arguments = arguments;
    return e2b__script_run(&self->task, &script);
}
