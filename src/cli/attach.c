/* Output is written as it comes, and blocks; input is read at most a block ahead of what has been
 * taken. So a slow end on either side holds the other back, and memory stays flat. */
#include "cli/attach.h"

#include "cli/print.h"
#include "cli/terminal.h"
#include "common/loop/driver.h"
#include "common/loop/ending.h"
#include "common/loop/input.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum {
    INPUT_BLOCK_SIZE = 256 * 1024,
    KEEP_ALIVE_INTERVAL_MS = 5000
};

typedef struct attached {
    cli *cli;
    cli_attachment plan;
    e2b_call *call; /* NULL once it has completed. */
    uint32_t pid;
    int exit_code;
    e2b_error error;
    bool has_gap;
    int output_failure; /* As from libuv. */

    event_loop loop;
    cli_terminal terminal;
    standard_input input;
    bool reads_input;
    bool is_sending;
    e2b_error input_error;
    e2b__instant next_keep_alive;
} attached;

static bool is_terminal(const attached *process) {
    return !process->plan.line;
}

static void on_start(void *context, uint32_t pid) {
    ((attached *)context)->pid = pid;
}

static void on_gap(void *context) {
    ((attached *)context)->has_gap = true;
}

static e2b_flow on_output(void *context, e2b_channel channel, const char *data, size_t size) {
    attached *process = context;
    if (!process->plan.in_background && process->output_failure == 0) {
        process->output_failure =
            stream_write_all(channel == E2B_STDERR ? STREAM_ERRORS : STREAM_OUTPUT, data, size);
    }
    return E2B_CONTINUE;
}

static void on_done(void *context, e2b_command_result *result, const e2b_error *error) {
    attached *process = context;
    process->call = NULL;
    process->error = *error;
    process->exit_code = result ? result->exit_code & 0xFF : 0;
    e2b_free(result);
}

/* A process may end, or close its input, without reading it all. That is no failure. envd calls
 * the second an internal error. */
static void on_sent(void *context, const e2b_error *error) {
    attached *process = context;
    process->is_sending = false;
    process->reads_input = process->reads_input && error->kind == E2B_OK;
    if (error->kind != E2B_ERROR_NOT_FOUND && strcmp(error->code, "internal") != 0) {
        process->input_error = *error;
    }
}

/* It sends all that has come meanwhile, since each block costs a round trip. */
static e2b_status forward_input(attached *process, e2b_error *error) {
    const e2b_sandbox *sandbox = process->plan.sandbox;
    e2b__buffer *block = &process->input.data;
    if (block->size > 0) {
        process->is_sending = true;
        e2b_status status =
            (is_terminal(process) ? e2b_terminal_send_input_async : e2b_command_send_input_async)(
                sandbox, process->pid, block->data, block->size, on_sent, process, NULL, error);
        e2b__buffer_truncate(block, 0);
        return status;
    }
    if (process->input.end == 0) {
        return E2B_OK;
    }
    if (is_terminal(process)) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "the terminal has closed");
    }
    E2B__TRY(input_check(&process->input, error));
    process->is_sending = true;
    process->reads_input = false;
    return e2b_command_close_input_async(sandbox, process->pid, on_sent, process, NULL, error);
}

/* Neither of these is worth ending the session for. */
static void do_upkeep(attached *process) {
    const cli_attachment *plan = &process->plan;
    if (process->pid != 0 && process->terminal.was_resized) {
        process->terminal.was_resized = false;
        e2b_terminal_resize_async(plan->sandbox, process->pid, cli_window_size(), NULL, NULL, NULL,
                                  NULL);
    }
    if (e2b__now() >= process->next_keep_alive) {
        process->next_keep_alive = e2b__after(e2b__now(), KEEP_ALIVE_INTERVAL_MS);
        e2b_sandbox_set_timeout_async(plan->sandbox, plan->keep_alive_seconds, NULL, NULL, NULL,
                                      NULL);
    }
}

static bool wants_input(const attached *process) {
    return process->reads_input && process->call && process->pid != 0;
}

static void take_turn(attached *process) {
    input_allow(&process->input,
                wants_input(process) ? INPUT_BLOCK_SIZE - process->input.data.size : 0);
    loop_turn(&process->loop, process->next_keep_alive);
    if (wants_input(process) && !process->is_sending) {
        forward_input(process, &process->input_error);
    }
    do_upkeep(process);
}

/* A process that is being started has to be waited for, or there would be no pid to kill. */
static bool must_give_up(const attached *process) {
    return process->output_failure != 0 || (process->call && process->input_error.kind != E2B_OK) ||
           (ending_signal() != 0 && (process->pid != 0 || !process->call));
}

static bool may_leave(const attached *process) {
    return process->plan.in_background && process->pid != 0 && !process->reads_input &&
           !process->is_sending;
}

/* A command gets a pipe, a file or a socket, but not what is typed. */
static bool has_piped_input(const e2b_sandbox *sandbox) {
    struct stat input;
    e2b_error error;
    if (fstat(STREAM_INPUT, &input) != 0 || S_ISCHR(input.st_mode)) {
        return false;
    }
    /* Only a warning: under CI it is often a pipe that nothing is ever written to. */
    if (e2b_sandbox_require(sandbox, E2B_FEATURE_CLOSE_STDIN, &error) != E2B_OK) {
        cli_say("e2bc: warning: standard input is ignored: %s", error.message);
        return false;
    }
    return true;
}

static e2b_status start(attached *process, e2b_error *error) {
    const cli_attachment *plan = &process->plan;
    e2b_command_options options = plan->options;
    process->reads_input = is_terminal(process) || has_piped_input(plan->sandbox);
    E2B__TRY(process->reads_input ? input_open(&process->input, &process->loop, error) : E2B_OK);
    if (is_terminal(process) && stream_is_terminal(STREAM_INPUT)) {
        E2B__TRY(cli_terminal_take_over(&process->terminal, &process->input.handle.tty, error));
    }
    process->next_keep_alive = plan->keep_alive_seconds > 0 ? e2b__now() : E2B__NEVER;
    options.keep_input_open = process->reads_input;
    options.may_pause = true;
    options.on_start = on_start;
    options.on_output = on_output;
    options.on_gap = on_gap;
    options.context = process;
    return is_terminal(process) ? e2b_terminal_run_async(plan->sandbox, cli_window_size(), &options,
                                                         on_done, process, &process->call, error)
                                : e2b_command_run_async(plan->sandbox, plan->line, &options,
                                                        on_done, process, &process->call, error);
}

static void kill_process(attached *process) {
    e2b_error error;
    e2b_call_cancel(process->call);
    if (e2b_command_kill(process->plan.sandbox, process->pid, &error) != E2B_OK &&
        error.kind != E2B_ERROR_NOT_FOUND && error.kind != E2B_ERROR_SANDBOX_NOT_RUNNING) {
        cli_say("e2bc: warning: the process may still be running: %s", error.message);
    }
}

/* A reader that has gone, as after `| head`, ends us as quietly as it would any other program. */
static e2b_status give_up(attached *process) {
    cli *self = process->cli;
    self->error = process->input_error;
    if (process->output_failure == UV_EPIPE) {
        ending_note_lost_reader();
    }
    if (process->call) {
        kill_process(process);
    }
    if (ending_signal() != 0) {
        return E2B_ERROR_CANCELLED;
    }
    E2B__TRY(loop_check(process->output_failure, "write the output", &self->error));
    e2b__error_prefix(&self->error, "cannot pass the input on");
    return self->error.kind;
}

static e2b_status conclude(attached *process) {
    cli *self = process->cli;
    self->error = process->error;
    E2B__TRY(self->error.kind);
    if (process->plan.in_background) {
        cli_say("%" PRIu32, process->pid);
        return E2B_OK;
    }
    if (process->has_gap && !is_terminal(process)) {
        return E2B__FAIL(&self->error, E2B_ERROR_INCOMPLETE,
                         "the connection dropped, so output may be missing; the command's own exit "
                         "code was %d",
                         process->exit_code);
    }
    self->exit_code = process->exit_code;
    return E2B_OK;
}

static e2b_status run(attached *process, e2b_error *error) {
    client_driver *driver;
    E2B__TRY(driver_start(&process->loop, process->cli->client, &driver, error));
    e2b_status status = ending_signal() == 0 ? start(process, error) : E2B_ERROR_CANCELLED;
    while (process->call && !must_give_up(process) && !may_leave(process)) {
        take_turn(process);
    }
    cli_terminal_restore(&process->terminal);
    driver_stop(driver);
    return status;
}

e2b_status cli_attach(cli *self, const cli_attachment *attachment) {
    /* Not on the stack: a call that is still in flight completes when the client is freed. */
    attached *process = cli_array(self, 1, sizeof *process);
    process->cli = self;
    process->plan = *attachment;
    E2B__TRY(loop_open(&process->loop, &self->error));
    /* A signal must not interrupt the calls with which we clean up. */
    ending_interrupts(NULL);
    (void)e2b_client_take_interrupt(self->client);
    ending_survive_lost_reader(true);
    e2b_status status = run(process, &self->error);
    ending_survive_lost_reader(false);
    ending_interrupts(self->client);
    loop_close(&process->loop);
    input_release(&process->input);
    E2B__TRY(status);
    if (is_terminal(process) && process->pid != 0 &&
        (process->call || process->error.kind != E2B_OK)) {
        cli_terminal_reset_screen();
    }
    return must_give_up(process) ? give_up(process) : conclude(process);
}

e2b_status cli_process_options(cli *self, e2b_command_options *options) {
    *options =
        (e2b_command_options){.user = cli_value(self, "--user"), .cwd = cli_value(self, "--cwd")};
    return cli_pairs(self, "--env", false, &options->envs);
}
