#include "sdk/desktop/run.h"

#include "base/utf8.h"
#include "sdk/task/plain_call.h"

#include <inttypes.h>
#include <stdlib.h>

/* guest/desktop/display.sh has the same codes. */
enum {
    FIRST_EXIT_CODE = 10,
    AFTER_AN_EFFECT = 32
};
static const e2b_status FAILURES[] = {E2B_ERROR_INVALID_ARGUMENT,
                                      E2B_ERROR_NOT_FOUND,
                                      E2B_ERROR_CONFLICT,
                                      E2B_ERROR_TIMEOUT,
                                      E2B_ERROR_LIMIT,
                                      E2B_ERROR_UNSUPPORTED,
                                      E2B_ERROR_SERVER};

enum {
    /* The largest screen, of noise, as a PNG. */
    LARGEST_OUTPUT = 256 << 20
};

void e2b__desktop_add(e2b__desktop_run *run, const char *text) {
    text = text ? text : "";
    e2b__buffer_add(&run->arguments, (const void *)&text, sizeof text);
}

void e2b__desktop_add_number(e2b__desktop_run *run, int64_t number) {
    e2b__desktop_add(run, e2b__task_format(&run->task, "%" PRId64, number));
}

e2b_status e2b__desktop_check_text(const char *text, const e2b__path *path, e2b_error *error) {
    if (!e2b__text_is_set(text)) {
        return E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, path, "is required");
    }
    size_t size = strnlen(text, E2B__DESKTOP_LONGEST_TEXT + 1);
    if (size > E2B__DESKTOP_LONGEST_TEXT) {
        return E2B__FAIL_AT(error, E2B_ERROR_LIMIT, path, "is longer than %d bytes",
                            E2B__DESKTOP_LONGEST_TEXT);
    }
    return e2b__utf8_is_valid(text, size)
               ? E2B_OK
               : E2B__FAIL_AT(error, E2B_ERROR_INVALID_ARGUMENT, path, "must be UTF-8 with no NUL");
}

e2b_status e2b__desktop_read_numbers(const char **text, int32_t *numbers, size_t count,
                                     e2b_error *error) {
    for (size_t i = 0; i < count; i++) {
        char *end;
        long long number = strtoll(*text, &end, 10);
        if (end == *text || *end != ' ' || number < INT32_MIN || number > INT32_MAX) {
            return E2B__FAIL(error, E2B_ERROR_MALFORMED,
                             "the sandbox's account of its desktop cannot be read");
        }
        numbers[i] = (int32_t)number;
        *text = end + 1;
    }
    return E2B_OK;
}

static void note_pid(void *run, uint32_t pid) {
    ((e2b__desktop_run *)run)->pid = pid;
}

static e2b_status run_script(e2b__desktop_run *self) {
    const char *end = NULL;
    e2b__buffer_add(&self->arguments, (const void *)&end, sizeof end);
    if (self->arguments.failed) {
        return E2B__FAIL_MEMORY(&self->task.error);
    }
    e2b__script script = {
        self->script, (const void *)self->arguments.data, .starts_in_workdir = !self->only_looks,
        .options = {.max_output = LARGEST_OUTPUT, .on_start = note_pid, .context = self}};
    return e2b__script_run(&self->task, &script);
}

/* Only the script is told to end. A program that is typing finishes, and so leaves no key down. */
static void stop_script(e2b__task *task) {
    e2b__desktop_run *self = (e2b__desktop_run *)task;
    if (self->only_looks) {
        e2b__error_set_effect(&task->error, false);
    } else if (self->pid != 0) {
        e2b_process_selector_params process = {.pid = E2B_SOME(self->pid)};
        e2b_process_send_signal_request request = {
            .body = {.process = &process, .signal = E2B_PROCESS_SIGNAL_SIGTERM}};
        e2b__plain_call_in(task->sandbox,
                           (e2b__plain_call){E2B__SEND(process_send_signal, &request)},
                           e2b__clean_up(), NULL);
    }
}

static e2b_status explain_exit(e2b__desktop_run *self, const e2b_command_result *ran) {
    e2b_error *error = &self->task.error;
    size_t index = (size_t)ran->exit_code % AFTER_AN_EFFECT - FIRST_EXIT_CODE;
    bool is_ours = ran->exit_code < 2 * AFTER_AN_EFFECT && index < E2B__COUNT(FAILURES);
    if (is_ours) {
        e2b__error_set(error, FAILURES[index], NULL, "%s", ran->err.data);
    } else {
        e2b__script_failed(ran, error);
    }
    e2b__error_set_effect(error, is_ours ? ran->exit_code >= AFTER_AN_EFFECT : !self->only_looks);
    return error->kind;
}

static e2b_status conclude(e2b__desktop_run *self, const e2b_command_result *ran) {
    e2b__task *task = &self->task;
    if (task->error.kind != E2B_OK) {
        stop_script(task);
        return task->error.kind;
    }
    if (ran->exit_code != 0) {
        return explain_exit(self, ran);
    }
    if (ran->out.omitted > 0) {
        e2b__error_set(&task->error, E2B_ERROR_LIMIT, NULL, "the answer is over %d bytes",
                       LARGEST_OUTPUT);
    } else if (!self->read ||
               self->read(task, (e2b_bytes){ran->out.data, ran->out.size}) == E2B_OK) {
        return E2B_OK;
    }
    e2b__error_set_effect(&task->error, !self->only_looks);
    return task->error.kind;
}

typedef struct prepared_run {
    e2b__desktop_run run;
    e2b__desktop_prepare_fn *prepare;
    const void *input;
} prepared_run;

static e2b_status step(e2b__task *task) {
    prepared_run *self = (prepared_run *)task;
    E2B__BEGIN(task);
    E2B__TRY(self->prepare(&self->run, self->input));
    E2B__ATTEMPT(task, run_script(&self->run));
    E2B__TRY(conclude(&self->run, task->reply));
    E2B__END(task);
}

static void release(e2b__task *task) {
    e2b__buffer_release(&((e2b__desktop_run *)task)->arguments);
}

e2b_status e2b__desktop_start_run(const e2b_sandbox *sandbox, e2b__desktop_prepare_fn *prepare,
                                  const void *input, e2b__listener listener, e2b_error *error) {
    prepared_run *self;
    E2B__TRY(e2b__task_new_in(&self, sizeof *self, sandbox, listener, error));
    self->run.task.release = release;
    self->run.task.on_cancel = stop_script;
    self->prepare = prepare;
    self->input = input;
    return e2b__task_start(&self->run.task, step, error);
}
