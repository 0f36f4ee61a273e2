#include "sdk/workspace/git.h"

#include "call/client.h"
#include "loop/program.h"
#include "sdk/workspace/git_command.h"

#include <stdlib.h>

enum {
    /* git waits for ever on a FIFO in an ignore file's place, or on a mount that has gone. */
    LIMIT_MINUTES = 15,
    MOST_OUTPUT_MIB = 1024,
    LONGEST_PAUSE_MS = 100
};

typedef struct running {
    e2b__task task;
    const e2b__git *git;
    e2b__program program;
    const char *directory;
    e2b__instant due;
    int64_t pause_ms;
    bool is_silent;
} running;

static e2b__buffer *received(running *self, e2b__channel channel) {
    return &self->program.channels[channel].received;
}

static void wake(e2b__program *program) {
    e2b__task_sleep(&E2B__CONTAINER_OF(program, running, program)->task, 0);
}

static e2b_status start(running *self) {
    e2b__task *task = &self->task;
    e2b__git_command command;
    E2B__TRY(e2b__git_command_make(task->arena, self->git, &command, &task->error));
    self->directory = e2b__task_text(task, self->git->directory);
    self->due = e2b__after(e2b__now(), (int64_t)LIMIT_MINUTES * 60 * 1000);
    self->program = (e2b__program){.wake = wake,
                                   .input = e2b__task_bytes(task, self->git->input),
                                   .output_file = self->git->output_file};
    return task->out_of_memory ? E2B__FAIL_MEMORY(&task->error)
                               : e2b__program_start(&self->program, &task->call.client->loop,
                                                    command.words, command.variables, &task->error);
}

static e2b_status pump(running *self) {
    e2b_error *error = &self->task.error;
    E2B__TRY(e2b__program_pump(&self->program, &self->is_silent, error));
    size_t size = 0;
    for (int channel = 0; channel < E2B__CHANNEL_COUNT; channel++) {
        size += received(self, channel)->size;
    }
    if (size > (size_t)MOST_OUTPUT_MIB * 1024 * 1024) {
        return E2B__FAIL(error, E2B_ERROR_LIMIT, "git printed more than %d MiB about %s",
                         MOST_OUTPUT_MIB, self->directory);
    }
    if (e2b__now() >= self->due) {
        return E2B__FAIL(error, E2B_ERROR_TIMEOUT, "git took more than %d minutes in %s",
                         LIMIT_MINUTES, self->directory);
    }
    return E2B_OK;
}

/* Its last word, such as "atexit elapsed:0.002 code:1", for a host that took the exit code. */
static int reported_exit_code(const e2b__buffer *report) {
    const char *text = e2b__buffer_text(report);
    size_t line = report->size > 0 ? report->size - 1 : 0;
    while (line > 0 && text[line - 1] != '\n') {
        line--;
    }
    const char *code = strstr(text + line, " code:");
    return code && strstr(text + line, "atexit ") == text + line
               ? (int)strtol(code + strlen(" code:"), NULL, 10)
               : E2B__EXIT_UNKNOWN;
}

static bool take(running *self, e2b__channel channel, e2b_bytes *bytes) {
    bytes->size = received(self, channel)->size;
    bytes->data = e2b__arena_take(e2b__owner_arena(self->task.result), received(self, channel));
    return bytes->data;
}

static e2b_status finish(running *self) {
    e2b_error *error = &self->task.error;
    int code = self->program.exit_code;
    code =
        code == E2B__EXIT_UNKNOWN ? reported_exit_code(received(self, E2B__CHANNEL_REPORT)) : code;
    if (code == E2B__EXIT_UNKNOWN) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "git ended in %s without saying how",
                         self->directory);
    }
    const char *complaint = e2b__buffer_text(received(self, E2B__CHANNEL_ERR));
    if (code != 0 && strstr(complaint, "--add safe.directory")) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM,
                         "git refuses the repository at %s, which another user owns (dubious "
                         "ownership). If you trust it, add it to git's safe.directory",
                         self->directory);
    }
    /* Until Apple's tools are installed, /usr/bin/git is only a stand-in. */
    if (code != 0 && (strstr(complaint, "xcode-select: ") == complaint ||
                      strstr(complaint, "xcrun: error: ") == complaint)) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED, "git is not installed on this machine");
    }
    e2b__git_result *result = self->task.result = e2b__owner_new(sizeof *result);
    if (!result || !take(self, E2B__CHANNEL_OUT, &result->out) ||
        !take(self, E2B__CHANNEL_ERR, &result->err)) {
        return E2B__FAIL_MEMORY(error);
    }
    result->exit_code = code;
    return E2B_OK;
}

static e2b_status step(e2b__task *task) {
    running *self = (running *)task;
    E2B__BEGIN(task);
    E2B__TRY(start(self));
    E2B__TRY(pump(self));
    while (!self->is_silent) {
        E2B__AWAIT(task, e2b__task_sleep(task, e2b__ms_until(self->due)));
        E2B__TRY(pump(self));
    }
    /* It closes its channels as it exits, so this takes a moment at most. */
    while (!e2b__program_reap(&self->program)) {
        E2B__AWAIT(task, e2b__task_sleep(task, self->pause_ms));
        self->pause_ms += self->pause_ms < LONGEST_PAUSE_MS;
        E2B__TRY(pump(self));
    }
    E2B__TRY(finish(self));
    E2B__END(task);
}

/* At a cancel too, so that git has stopped by the time that the caller hears. */
static void release(e2b__task *task) {
    e2b__program_release(&((running *)task)->program);
}

e2b_status e2b__git_run(e2b__task *task, const e2b__git *git) {
    running *self;
    E2B__TRY(e2b__task_new(&self, sizeof *self, task->call.client, e2b__child(task), &task->error));
    self->task.release = self->task.on_cancel = release;
    self->git = git;
    return e2b__task_start(&self->task, step, &task->error);
}

e2b_status e2b__git_failed(const e2b__git_result *result, e2b_error *error) {
    const char *fatal = strstr(result->err.data, "fatal: ");
    const char *reason = fatal ? fatal + strlen("fatal: ") : result->err.data;
    size_t size = strcspn(reason, "\n");
    if (size == 0) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "git failed, with exit code %d",
                         result->exit_code);
    }
    return E2B__FAIL(error, E2B_ERROR_SYSTEM, "git failed: %.*s", (int)size, reason);
}
