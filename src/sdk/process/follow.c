/* Following a process to its end, through dropped streams and up to its timeout. */
#include "sdk/process/process.h"

#include "base/random.h"
#include "base/utf8.h"
#include "sdk/process/capture.h"
#include "sdk/process/signals.h"
#include "sdk/sandbox/stream.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* envd's own kill misses children, so it comes after ours, for when we have gone. */
enum {
    BACKSTOP_DELAY_MS = 10000,
    /* Linux's limit on one argument or variable, with its NUL. */
    LONGEST_STRING = 128 * 1024
};
#define LONGEST_BACKSTOP_MS INT64_C(9000000000)

/* envd sends no keepalives for a process that has closed its output. So after a silence we join it
 * again and listen briefly, to tell that from a stream that has stalled. */
typedef enum hearing {
    EXPECTING_KEEPALIVES,
    PROBING,
    PROBE_FOUND_LIFE,
    OUTPUT_IS_CLOSED
} hearing;

typedef struct follower {
    e2b__task task;
    e2b__process_plan plan;
    /* Its texts are the caller's, and only for the first step. */
    e2b_command_options options;
    e2b__stream stream;
    e2b__capture capture;
    e2b_command_result outcome;
    bool is_ours;
    bool is_terminal;
    bool has_started;
    bool was_stopped;
    bool is_too_long;
    bool has_joined; /* In the latest attempt. */
    e2b_error stall;
    hearing hearing;
    /* Why we hung up, if we did. */
    e2b_error own_failure;
} follower;

static void release(e2b__task *task) {
    e2b__capture_release(&((follower *)task)->capture);
}

/* A process that has closed its input or ended is no failure. One that waits in vain would be. */
static void on_input_done(e2b__task *task, const e2b_error *error) {
    follower *self = (follower *)task;
    if (error->kind != E2B_OK && error->kind != E2B_ERROR_NOT_FOUND &&
        !(error->kind == E2B_ERROR_SERVER && *error->code) && !self->outcome.ended) {
        self->own_failure = *error;
        e2b__error_prefix(&self->own_failure, "cannot send its input");
        e2b_call_cancel(task->child);
    }
}

static void feed_input(follower *self) {
    e2b__process_feed feed = {self->outcome.pid, self->options.input, self->is_terminal,
                              .then_close = !self->is_terminal && !self->options.keep_input_open};
    e2b_error error;
    if (e2b__process_send(self->task.sandbox, feed, e2b__side(&self->task, on_input_done),
                          &error) != E2B_OK) {
        on_input_done(&self->task, &error);
    }
}

static void note_start(follower *self, uint32_t pid) {
    self->stream.drops = 0;
    self->has_joined = true;
    if (self->has_started) {
        return;
    }
    self->has_started = true;
    self->outcome.pid = pid;
    if (self->plan.has_started) {
        *self->plan.has_started = true;
        *self->plan.started_pid = pid;
    }
    if (self->is_ours && self->options.input.size > 0) {
        feed_input(self);
    }
    if (self->options.on_start) {
        self->options.on_start(self->options.context, pid);
    }
}

static e2b_flow take_output(follower *self, const e2b_process_event_data_event *data) {
    e2b_channel channel = data->has_stderr ? E2B_STDERR : E2B_STDOUT;
    e2b_bytes bytes = data->has_stderr ? data->stderr_ : data->has_pty ? data->pty : data->stdout_;
    e2b__capture_add(&self->capture, channel, bytes);
    return self->options.on_output && bytes.size > 0
               ? self->options.on_output(self->options.context, channel, bytes.data, bytes.size)
               : E2B_CONTINUE;
}

static e2b_flow take_event(follower *self, const e2b_process_event *event) {
    if (event->has_start) {
        note_start(self, event->start.pid);
    } else if (self->hearing == PROBING && !event->has_end) {
        self->hearing = PROBE_FOUND_LIFE;
        return E2B_ABORT;
    } else if (event->has_data) {
        e2b_flow flow = take_output(self, &event->data);
        self->was_stopped = flow == E2B_STOP;
        if (flow == E2B_PAUSE && self->plan.cannot_pause) {
            e2b__error_set(&self->own_failure, E2B_ERROR_MISUSE, NULL,
                           "an e2b_command cannot pause: use an _async function");
            return E2B_ABORT;
        }
        return flow;
    } else if (event->has_end) {
        self->outcome.ended = true;
        self->outcome.exit_code = event->end.exited ? event->end.exit_code : -1;
        self->outcome.signal = e2b__signal_in_status(event->end.status);
        self->outcome.status = e2b__task_text(&self->task, event->end.status);
    }
    return E2B_CONTINUE;
}

static e2b_flow on_start_event(void *context, const e2b_process_start_response *response) {
    return take_event(context, &response->event);
}

static e2b_flow on_connect_event(void *context, const e2b_process_connect_response *response) {
    return take_event(context, &response->event);
}

static e2b_status connect_to_process(follower *self) {
    e2b__stream stream = self->stream;
    stream.keepalive_seconds = self->hearing == PROBING ? 1 : stream.keepalive_seconds;
    self->has_joined = false;
    e2b_process_connect_request request = {
        .options = e2b__stream_options(&stream),
        .sandbox = self->task.sandbox->access,
        .keepalive_ping_interval = E2B_SOME(stream.keepalive_seconds),
        .body.process = &(e2b_process_selector_params){.pid = E2B_SOME(self->outcome.pid)},
        .on_event = on_connect_event,
        .context = self,
    };
    request.options.http1 = self->options.may_pause;
    return e2b__stream_open(&self->task, &e2b__process_connect_operation, &request);
}

/* envd sets nothing of what programs on a terminal expect. */
static void add_terminal_variables(e2b__buffer *entries, e2b_string_map given) {
    static const e2b_string_entry usual[] = {
        {"TERM", "xterm-256color"}, {"LANG", "C.UTF-8"}, {"LC_ALL", "C.UTF-8"}};
    for (size_t i = 0; i < E2B__COUNT(usual); i++) {
        if (!e2b_string_map_get(given, usual[i].key)) {
            e2b__buffer_add(entries, &usual[i], sizeof usual[i]);
        }
    }
}

static e2b_status choose_environment(follower *self, e2b_string_map *environment) {
    e2b__task *task = &self->task;
    e2b_string_map given = self->options.envs;
    e2b__buffer entries = {0};
    e2b_status status = E2B_OK;
    e2b__buffer_add(&entries, given.items, given.items ? given.count * sizeof *given.items : 0);
    if (self->is_terminal) {
        add_terminal_variables(&entries, given);
    }
    if (self->plan.is_marked && !e2b_string_map_get(given, E2B__COMMAND_MARK)) {
        e2b__buffer token = {0};
        status = e2b__random_token(&token, &task->error);
        e2b__buffer_format(&token, "@%s", self->options.user ? self->options.user : "");
        e2b_string_entry mark = {E2B__COMMAND_MARK, e2b__task_take(task, &token)};
        e2b__buffer_add(&entries, &mark, sizeof mark);
    }
    environment->count = entries.size / sizeof *environment->items;
    environment->items = (const void *)e2b__task_take(task, &entries);
    return status;
}

static e2b_status choose_input(follower *self, e2b_optional_bool *has_input) {
    const e2b_command_options *options = &self->options;
    const e2b_sandbox *sandbox = self->task.sandbox;
    bool is_open = options->keep_input_open || options->input.size > 0;
    if (!options->input.data && options->input.size > 0) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT,
                         "input has a size but no data");
    }
    if (self->is_terminal) {
        return E2B_OK;
    }
    if (is_open || e2b__sandbox_has(sandbox, E2B_FEATURE_NO_STDIN)) {
        E2B_SET(*has_input, is_open);
    }
    return is_open && !options->keep_input_open
               ? e2b_sandbox_require(sandbox, E2B_FEATURE_CLOSE_STDIN, &self->task.error)
               : E2B_OK;
}

static bool has_overlong_string(const e2b_process_config_params *process) {
    bool has = false;
    for (size_t i = 0; i < process->args.count; i++) {
        has |= strlen(process->args.items[i]) >= LONGEST_STRING;
    }
    for (size_t i = 0; i < process->envs.count; i++) {
        const e2b_string_entry *entry = &process->envs.items[i];
        has |= entry->key && entry->value &&
               strlen(entry->key) + strlen("=") + strlen(entry->value) >= LONGEST_STRING;
    }
    return has;
}

static e2b_status start_process(follower *self) {
    const e2b_command_options *options = &self->options;
    const char *const *argv = self->plan.argv;
    if (!e2b__text_is_set(argv[0])) {
        return E2B__FAIL(&self->task.error, E2B_ERROR_INVALID_ARGUMENT, "the command is missing");
    }
    e2b_process_config_params process = {
        .cmd = argv[0],
        .args.items = argv + 1,
        .cwd = options->cwd,
    };
    while (process.args.items[process.args.count]) {
        process.args.count++;
    }
    e2b_process_pty_size_params size = e2b__terminal_cells(E2B__OR_DEFAULTS(self->plan.terminal));
    e2b_process_start_request request = {
        .options = e2b__stream_options(&self->stream),
        .sandbox = self->task.sandbox->access,
        .user = e2b__sandbox_user(self->task.sandbox, options->user),
        .keepalive_ping_interval = E2B_SOME(self->stream.keepalive_seconds),
        .body = {.process = &process,
                 .pty = self->is_terminal ? &(e2b_process_pty_params){&size} : NULL},
        .on_event = on_start_event,
        .context = self,
    };
    request.options.http1 = options->may_pause;
    if (options->timeout_ms > 0 && options->timeout_ms < LONGEST_BACKSTOP_MS) {
        E2B_SET(request.kill_after_ms, options->timeout_ms + BACKSTOP_DELAY_MS);
    }
    E2B__TRY(choose_environment(self, &process.envs));
    E2B__TRY(choose_input(self, &request.body.stdin_));
    self->is_too_long = !self->task.out_of_memory && has_overlong_string(&process);
    return e2b__stream_open(&self->task, &e2b__process_start_operation, &request);
}

/* envd repeats all the arguments before it gives the reason, which a long line has pushed out. */
static void explain_failure_to_start(follower *self) {
    e2b_error *error = &self->task.error;
    if (!strstr(error->message, "error starting process")) {
        return;
    }
    const char *said = strstr(error->message, "': fork/exec ");
    const char *reason = "envd's reason was cut off";
    if (said) {
        said += strlen("': ");
        const char *code = strstr(said, " (");
        reason = e2b__task_format(&self->task, "%.*s", (int)(code ? code - said : INT_MAX), said);
    }
    const char *advice = "check that its user can enter the working directory, or give another cwd";
    if (self->is_too_long || strstr(reason, "argument list too long")) {
        reason = "its line, an argument or its variables are too long, at 128 KiB or more";
        advice = "write that text to a file, and have the command read or run the file";
    }
    const char *text = e2b__task_format(&self->task, "%s: %s", reason, advice);
    e2b__copy_printable(error->message, sizeof error->message, text);
    e2b__error_prefix(error, "the command could not be started");
}

/* Whether a silence may be only that of a process with no output to give. If it is not, the task's
 * error is the stall. */
static bool should_listen_again(follower *self) {
    e2b_error *error = &self->task.error;
    bool is_silent = error->kind == E2B_ERROR_STALLED && self->has_joined && !self->outcome.ended;
    if (self->hearing == EXPECTING_KEEPALIVES) {
        self->stall = *error;
        self->hearing = is_silent && self->plan.may_close_output ? PROBING : self->hearing;
        return self->hearing == PROBING;
    }
    if (self->hearing == OUTPUT_IS_CLOSED || is_silent) {
        self->hearing = OUTPUT_IS_CLOSED;
        return is_silent;
    }
    /* If it ended too soon to tell, the stall may have hidden output. */
    self->outcome.has_gap = true;
    if (self->outcome.ended && self->options.on_gap) {
        self->options.on_gap(self->options.context);
    }
    if (!self->outcome.ended && !e2b__stream_is_overdue(&self->stream)) {
        self->own_failure = *error = self->stall;
    }
    return false;
}

/* Makes the task's error say how the stream really went. */
static void judge_stream(follower *self) {
    e2b_error *error = &self->task.error;
    if (self->outcome.ended) {
        e2b__succeed(error);
    } else if (self->own_failure.kind != E2B_OK) {
        *error = self->own_failure;
    } else if (error->kind == E2B_OK && !self->was_stopped) {
        e2b__error_set(error, E2B_ERROR_INCOMPLETE, NULL,
                       "the stream ended before the process did");
        error->may_have_taken_effect = self->is_ours;
    } else if (error->kind == E2B_ERROR_NOT_FOUND && self->outcome.has_gap) {
        e2b__error_set(error, E2B_ERROR_INCOMPLETE, NULL,
                       "it ended while its stream was down, and its exit code is lost");
        self->plan.never_rejoins = true;
    }
}

static bool should_rejoin(follower *self) {
    judge_stream(self);
    if (!self->has_started || self->plan.never_rejoins || self->own_failure.kind != E2B_OK ||
        !e2b__stream_should_rejoin(&self->stream, &self->task)) {
        return false;
    }
    self->outcome.has_gap = true;
    if (self->stream.drops == 1 && self->options.on_gap) {
        self->options.on_gap(self->options.context);
    }
    return true;
}

static e2b_status give_outcome(follower *self) {
    e2b__task *task = &self->task;
    E2B__TRY(e2b__task_give(task, &self->outcome, sizeof self->outcome));
    e2b_command_result *result = task->result;
    e2b__arena *arena = e2b__owner_arena(result);
    result->status = e2b__arena_text(arena, self->outcome.status ? self->outcome.status : "");
    if (!result->status ||
        !e2b__capture_finish(&self->capture, arena, &result->out, &result->err)) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    task->keeps_result = self->options.keep_partial;
    return E2B_OK;
}

e2b_status e2b__process_peek(const e2b_call *call, e2b_command_result **result, e2b_error *error) {
    const follower *self = (const follower *)call;
    e2b_command_result *copy = e2b__owner_new(sizeof *copy);
    if (copy) {
        e2b__arena *arena = e2b__owner_arena(copy);
        *copy = self->outcome;
        copy->status = e2b__arena_text(arena, copy->status ? copy->status : "");
        if (copy->status && e2b__capture_copy(&self->capture, arena, &copy->out, &copy->err)) {
            *result = copy;
            return e2b__succeed(error);
        }
    }
    e2b_free(copy);
    return E2B__FAIL_MEMORY(error);
}

static e2b_status conclude(follower *self) {
    e2b__task *task = &self->task;
    if (task->error.kind != E2B_OK && self->has_started) {
        task->error.may_have_taken_effect = self->is_ours;
        e2b__error_prefix(&task->error,
                          e2b__task_format(task, "process %" PRIu32, self->outcome.pid));
    }
    if (task->error.kind == E2B_OK || (self->has_started && self->options.keep_partial)) {
        E2B__TRY(give_outcome(self));
    }
    return task->error.kind;
}

static void on_cancel(e2b__task *task) {
    conclude((follower *)task);
}

/* The task's error is the outcome of the kill. */
static void report_timeout(follower *self) {
    e2b__task *task = &self->task;
    const char *fate = "was killed";
    if (task->error.kind == E2B_ERROR_NOT_FOUND) {
        fate = "has exited, though a background child may live on";
    } else if (task->error.kind != E2B_OK) {
        fate = e2b__task_format(task, "could not be killed: %s", task->error.message);
    }
    e2b__error_set(&task->error, E2B_ERROR_TIMEOUT, NULL,
                   "it ran past its timeout of %" PRId64 " ms, and %s", self->options.timeout_ms,
                   fate);
}

static e2b_status step(e2b__task *task) {
    follower *self = (follower *)task;
    E2B__BEGIN(task);
    E2B__TRY(e2b__stream_init(&self->stream, self->options.keepalive_seconds,
                              self->options.timeout_ms, &task->error));
    E2B__ATTEMPT(task, self->is_ours ? start_process(self) : connect_to_process(self));
    for (;;) {
        if (should_listen_again(self)) {
            E2B__ATTEMPT(task, connect_to_process(self));
        } else if (should_rejoin(self)) {
            E2B__ATTEMPT(task, e2b__stream_recover(&self->stream, task));
            if (task->error.kind == E2B_OK) {
                E2B__ATTEMPT(task, connect_to_process(self));
            }
        } else {
            break;
        }
    }
    if (!self->has_started) {
        explain_failure_to_start(self);
    }
    if (task->error.kind == E2B_ERROR_TIMEOUT && e2b__stream_is_overdue(&self->stream) &&
        self->plan.kill && self->has_started) {
        E2B__ATTEMPT(task, self->plan.kill(task->sandbox, self->outcome.pid, e2b__child(task),
                                           &task->error));
        report_timeout(self);
    }
    E2B__TRY(conclude(self));
    E2B__END(task);
}

e2b_status e2b__process_follow(const e2b_sandbox *sandbox, e2b__process_plan plan,
                               const e2b_command_options *options, e2b__listener listener,
                               e2b_error *error) {
    follower *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->task.release = release;
    self->task.on_cancel = on_cancel;
    self->plan = plan;
    self->is_ours = plan.argv != NULL;
    self->is_terminal = plan.terminal != NULL;
    self->options = E2B__OR_DEFAULTS(options);
    self->options.input = e2b__task_bytes(&self->task, self->options.input);
    self->capture.limit = e2b__capture_limit(self->options.max_output, self->options.on_output);
    self->outcome = (e2b_command_result){.pid = plan.pid, .exit_code = -1};
    return e2b__task_start(&self->task, step, error);
}
