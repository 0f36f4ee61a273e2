#include "sdk/process/script.h"

#include "sdk/sandbox/stream.h"

#include <inttypes.h>
#include <string.h>

#define VARIABLE "E2B_SCRIPT"

enum {
    EXIT_NO_PROGRAM = 127
};

static e2b_string_map environment_of(e2b__task *task, const e2b__script *script) {
    e2b_string_map given = script->options.envs;
    e2b__buffer entries = {0};
    e2b_string_entry entry = {VARIABLE, script->text};
    e2b__buffer_add(&entries, &entry, sizeof entry);
    for (size_t i = 0; script->arguments && script->arguments[i]; i++) {
        entry =
            (e2b_string_entry){e2b__task_format(task, VARIABLE "_%zu", i), script->arguments[i]};
        e2b__buffer_add(&entries, &entry, sizeof entry);
    }
    e2b__buffer_add(&entries, given.items, given.count * sizeof entry);
    size_t count = entries.size / sizeof entry;
    return (e2b_string_map){(const void *)e2b__task_take(task, &entries), count};
}

e2b_status e2b__script_run(e2b__task *task, const e2b__script *script) {
    /* With -p, bash takes no options, functions or file to run from the environment. */
    static const char run[] = "eval \"$" VARIABLE "\"";
    static const char *const argv[] = {"/bin/bash", "--norc", "-pc", run, "e2b", NULL};
    e2b_command_options options = script->options;
    options.envs = environment_of(task, script);
    if (task->out_of_memory) {
        return E2B__FAIL_MEMORY(&task->error);
    }
    if (!options.cwd && !script->starts_in_workdir) {
        options.cwd = "/";
    }
    if (options.keepalive_seconds == 0) {
        options.keepalive_seconds = e2b__script_keepalive(task->call.client, script->wait_ms);
    }
    e2b__process_plan plan = {argv, .never_rejoins = !script->rejoins};
    e2b__listener listener = e2b__child(task);
    listener.is_blocking = listener.is_blocking && !script->resumes_itself;
    return e2b__process_follow(task->sandbox, plan, &options, listener, &task->error);
}

e2b_status e2b__script_failed(const e2b_command_result *result, e2b_error *error) {
    const char *reason = result->err.size > 0 ? result->err.data : result->status;
    if (result->exit_code == EXIT_NO_PROGRAM) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "this is unsupported without a program that the sandbox lacks: %s",
                         reason);
    }
    e2b_status kind = strstr(reason, "No space left on device") ? E2B_ERROR_NO_SPACE
                      : strstr(reason, "Permission denied")     ? E2B_ERROR_PERMISSION
                                                                : E2B_ERROR_SERVER;
    return E2B__FAIL(error, kind, "it failed in the sandbox: %s", reason);
}

const char *e2b__script_seconds(e2b__task *task, int64_t milliseconds) {
    /* Thirty years is as good as for ever, and no tool's arithmetic overflows on it. */
    if (milliseconds < 0 || milliseconds / 1000 > INT32_MAX / 2) {
        return "";
    }
    return e2b__task_format(task, "%" PRId64 ".%03d", milliseconds / 1000,
                            (int)(milliseconds % 1000));
}
