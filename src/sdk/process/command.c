/* The public ways to start or join a process, and the handle for one in the background. */
#include "sdk/process/process.h"

#include "call/client.h"
#include "sdk/task/export.h"

#include <inttypes.h>

#define LOGIN_SHELL "/bin/bash", "-l"
/* A NULL line makes an empty argv, which is refused. */
#define SHELL_ARGV(line) \
    ((line) ? (const char *const[]){LOGIN_SHELL, "-c", "--", (line), NULL} : NO_ARGV)

static const char *const NO_ARGV[] = {NULL};

struct e2b_command {
    e2b_call *call;
    uint32_t pid;
    bool has_news; /* It has started, or else failed to. */
    bool is_done;
    bool is_detached;
    bool is_being_waited_on;
    bool was_waited_for;
    e2b_command_result *result;
    e2b_error error;
};

E2B__DEFINE_NOTIFY(notify_result, e2b_command_result)

static e2b__process_plan plan_for(const char *const *argv) {
    return (e2b__process_plan){argv ? argv : NO_ARGV, .may_close_output = true, .is_marked = true,
                               .kill = e2b__process_kill_tree};
}

static e2b__process_plan plan_to_join(uint32_t pid) {
    return (e2b__process_plan){.pid = pid, .may_close_output = true};
}

static e2b_status run_argv(const e2b_sandbox *sandbox, const char *const *argv,
                           const e2b_command_options *options, e2b__listener listener,
                           e2b_error *error) {
    return e2b__process_follow(sandbox, plan_for(argv), options, listener, error);
}

E2B__EXPORT_GIVING(e2b_command_result, e2b_command_run_argv,
                   (const e2b_sandbox *sandbox, const char *const *argv,
                    const e2b_command_options *options),
                   run_argv, (sandbox, argv, options))

E2B__EXPORT_GIVING(e2b_command_result, e2b_command_run,
                   (const e2b_sandbox *sandbox, const char *line,
                    const e2b_command_options *options),
                   run_argv, (sandbox, SHELL_ARGV(line), options))

static e2b_status follow(const e2b_sandbox *sandbox, uint32_t pid,
                         const e2b_command_options *options, e2b__listener listener,
                         e2b_error *error) {
    return e2b__process_follow(sandbox, plan_to_join(pid), options, listener, error);
}

E2B__EXPORT_GIVING(e2b_command_result, e2b_command_follow,
                   (const e2b_sandbox *sandbox, uint32_t pid, const e2b_command_options *options),
                   follow, (sandbox, pid, options))

static e2b__process_plan terminal_plan(const e2b_terminal_size *size) {
    static const char *const shell[] = {LOGIN_SHELL, "-i", NULL};
    e2b__process_plan plan = plan_for(shell);
    plan.terminal = size;
    return plan;
}

e2b_status e2b_terminal_run_async(const e2b_sandbox *sandbox, e2b_terminal_size size,
                                  const e2b_command_options *options, e2b_command_done *done,
                                  void *context, e2b_call **call, e2b_error *error) {
    return e2b__process_follow(sandbox, terminal_plan(&size), options,
                               E2B__ASYNC(notify_result, done, context, call), error);
}

static e2b_status run_on_terminal(const e2b_sandbox *sandbox, const char *line,
                                  e2b_terminal_size size, const e2b_command_options *options,
                                  e2b__listener listener, e2b_error *error) {
    e2b__process_plan plan = plan_for(SHELL_ARGV(line));
    plan.terminal = &size;
    return e2b__process_follow(sandbox, plan, options, listener, error);
}

E2B__EXPORT_GIVING(e2b_command_result, e2b_terminal_run_command,
                   (const e2b_sandbox *sandbox, const char *line, e2b_terminal_size size,
                    const e2b_command_options *options),
                   run_on_terminal, (sandbox, line, size, options))

/* It lasts for as long as its caller, its call or a wait has a use for it. */
static void release_if_unused(e2b_command *command) {
    if (command->is_detached && !command->call && !command->is_being_waited_on) {
        e2b_free(command->result);
        e2b__owner_release(command);
    }
}

static void on_done(void *context, e2b_command_result *result, const e2b_error *error) {
    e2b_command *command = context;
    command->call = NULL;
    command->has_news = command->is_done = true;
    command->result = result;
    command->error = *error;
    release_if_unused(command);
}

/* Waits for the process to start, and gives the handle away only if it does. */
static e2b_status await_start(e2b_command *started, e2b_command **command, e2b_error *error) {
    e2b__call_wait(started->call, &started->has_news);
    if (started->is_done && started->pid == 0 && started->error.kind != E2B_OK) {
        e2b_status status = e2b_command_wait(started, NULL, error);
        e2b_command_detach(started);
        return status;
    }
    if (started->call) {
        e2b__call_lift_limit(started->call);
    }
    *command = started;
    return e2b__succeed(error);
}

static void free_command(void *command) {
    e2b_command_detach(command);
}

static e2b_status begin(const e2b_sandbox *sandbox, e2b__process_plan plan,
                        const e2b_command_options *options, e2b_command **command,
                        e2b_error *error) {
    if (!command) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "there is no place for the command");
    }
    *command = NULL;
    E2B__TRY(e2b__client_admit(sandbox ? sandbox->client : NULL, E2B__ROLE_CALLERS, true, error));
    e2b_command *started = e2b__owner_new(sizeof *started);
    if (!started) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__owner_on_free(started, free_command);
    plan.cannot_pause = true;
    plan.started_pid = &started->pid;
    plan.has_started = &started->has_news;
    e2b__listener listener = E2B__ASYNC(notify_result, on_done, started, &started->call);
    e2b_status status = e2b__process_follow(sandbox, plan, options, listener, error);
    if (status != E2B_OK) {
        e2b_free(started);
        return status;
    }
    return await_start(started, command, error);
}

e2b_status e2b_command_start(const e2b_sandbox *sandbox, const char *line,
                             const e2b_command_options *options, e2b_command **command,
                             e2b_error *error) {
    return begin(sandbox, plan_for(SHELL_ARGV(line)), options, command, error);
}

e2b_status e2b_command_connect(const e2b_sandbox *sandbox, uint32_t pid,
                               const e2b_command_options *options, e2b_command **command,
                               e2b_error *error) {
    return begin(sandbox, plan_to_join(pid), options, command, error);
}

e2b_status e2b_terminal_create(const e2b_sandbox *sandbox, e2b_terminal_size size,
                               const e2b_command_options *options, e2b_command **terminal,
                               e2b_error *error) {
    return begin(sandbox, terminal_plan(&size), options, terminal, error);
}

uint32_t e2b_command_pid(const e2b_command *command) {
    return command->pid;
}

/* A callback may detach it meanwhile, so the caller ends with release_if_unused. */
static e2b_status await_end(e2b_command *command, int64_t wait_ms, e2b_error *error) {
    if (!command->call) {
        return E2B_OK;
    }
    e2b_client *client = command->call->client;
    E2B__TRY(e2b__client_admit(client, E2B__ROLE_CALLERS, true, error));
    int64_t limit_ms = client->call_timeout_ms;
    bool is_limited = limit_ms > 0 && (wait_ms < 0 || limit_ms < wait_ms);
    command->is_being_waited_on = true;
    e2b_status status = e2b__client_run_until(
        client, &command->is_done, e2b__after(e2b__now(), is_limited ? limit_ms : wait_ms), error);
    command->is_being_waited_on = false;
    if (status == E2B_OK && is_limited && !command->is_done) {
        return E2B__FAIL(error, E2B_ERROR_TIMEOUT,
                         "process %" PRIu32 " is still running after a wait of %" PRId64 " ms",
                         command->pid, limit_ms);
    }
    return status;
}

e2b_status e2b_command_poll(e2b_command *command, int64_t wait_ms, bool *is_over,
                            e2b_error *error) {
    if (!command || !is_over) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "the command, or the place for the answer, is NULL");
    }
    e2b_status status = await_end(command, wait_ms, error);
    *is_over = command->is_done;
    release_if_unused(command);
    return status == E2B_OK ? e2b__succeed(error) : status;
}

static e2b_command_result *copy_result(const e2b_command_result *result) {
    e2b_command_result *copy = e2b__owner_new(sizeof *copy);
    if (!copy) {
        return NULL;
    }
    e2b__arena *arena = e2b__owner_arena(copy);
    *copy = *result;
    copy->status = e2b__arena_text(arena, result->status);
    copy->out.data = e2b__arena_copy(arena, result->out.data, result->out.size);
    copy->err.data = e2b__arena_copy(arena, result->err.data, result->err.size);
    if (copy->status && copy->out.data && copy->err.data) {
        return copy;
    }
    e2b_free(copy);
    return NULL;
}

e2b_status e2b_command_peek(const e2b_command *command, e2b_command_result **result,
                            e2b_error *error) {
    e2b__outcome outcome = e2b__outcome_for(result, error);
    if (!command || !result || command->was_waited_for) {
        return E2B__FAIL(
            error, E2B_ERROR_MISUSE,
            "the command or the place for the result is NULL, or it has been waited for");
    }
    if (command->call) {
        return e2b__process_peek(command->call, result, error);
    }
    e2b_command_result *copy = command->result ? copy_result(command->result) : NULL;
    if (command->result && !copy) {
        return E2B__FAIL_MEMORY(error);
    }
    e2b__outcome_note(&outcome, copy, &command->error);
    return outcome.status;
}

static e2b_status take_result(e2b_command *command, e2b__outcome outcome) {
    E2B__TRY(await_end(command, E2B_NO_TIMEOUT, outcome.error));
    e2b__outcome_note(&outcome, command->result, &command->error);
    command->result = NULL;
    command->was_waited_for = true;
    return outcome.status;
}

e2b_status e2b_command_wait(e2b_command *command, e2b_command_result **result, e2b_error *error) {
    e2b__outcome outcome = e2b__outcome_for(result, error);
    if (!command || command->was_waited_for) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the command is NULL, or has been waited for");
    }
    e2b_status status = take_result(command, outcome);
    release_if_unused(command);
    return status;
}

void e2b_command_detach(e2b_command *command) {
    if (!command) {
        return;
    }
    /* So that its streams are closed now, and not whenever the client is next used. */
    if (command->call) {
        e2b__call_abandon(&command->call);
    }
    command->is_detached = true;
    release_if_unused(command);
}
