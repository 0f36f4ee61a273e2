/* Output is written as it comes, and blocks, so a slow reader holds the process back. */
#include "cli/attach.h"

#include "cli/feed.h"
#include "cli/print.h"
#include "cli/terminal.h"
#include "common/loop/driver.h"
#include "common/loop/ending.h"
#include "common/loop/raw_terminal.h"

#include "base/posix.h"

#include <inttypes.h>

enum {
    EXIT_SIGNAL_BASE = 128,
    /* Whoever types ~. has probably lost the sandbox, and must not wait long for it. */
    PARTING_KILL_MS = 5000
};

typedef struct attached {
    cli *cli;
    cli_attachment plan;
    e2b_call *call; /* NULL once it has completed. */
    uint32_t pid;
    int exit_code;
    e2b_error error;
    bool has_gap;
    bool was_interrupted;
    int output_failure; /* As from libuv. */

    event_loop loop;
    raw_terminal terminal;
    cli_feed feed;
} attached;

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
    if (result && result->exit_code < 0 && process->plan.tells_signals) {
        process->exit_code =
            result->signal > 0 ? EXIT_SIGNAL_BASE + result->signal : CLI_EXIT_KILLED;
    }
    e2b_free(result);
}

static void on_interrupted(void *context, const e2b_error *error) {
    const attached *process = context;
    if (process->call && error->kind != E2B_OK && error->kind != E2B_ERROR_NOT_FOUND) {
        cli_say("e2bc: warning: cannot pass Ctrl-C on, and another kills the command: %s",
                error->message);
    }
}

/* Neither of these is worth ending the session for. */
static void pass_events_on(attached *process) {
    const e2b_sandbox *sandbox = process->plan.sandbox;
    if (process->terminal.was_resized) {
        process->terminal.was_resized = false;
        e2b_terminal_resize_async(sandbox, process->pid, cli_window_size(), NULL, NULL, NULL, NULL);
    }
    if (ending_take_ctrl_c()) {
        process->was_interrupted = true;
        e2b_command_interrupt_async(sandbox, process->pid, on_interrupted, process, NULL, NULL);
    }
}

static void take_turn(attached *process) {
    e2b__instant upkeep = cli_keep_alive_tend(&process->plan.keep_alive, process->plan.sandbox);
    e2b__instant complaint = cli_feed_prepare(&process->feed, process->pid);
    loop_turn(&process->loop, upkeep < complaint ? upkeep : complaint);
    if (process->call) {
        cli_feed_forward(&process->feed, process->pid);
    }
    if (process->call && process->pid != 0) {
        pass_events_on(process);
    }
}

/* A process that is being started has to be waited for, or there would be no pid to kill. */
static bool must_give_up(const attached *process) {
    return process->output_failure != 0 || process->feed.wants_to_leave ||
           (process->call && process->feed.error.kind != E2B_OK) ||
           (ending_signal() != 0 && (process->pid != 0 || !process->call));
}

static bool may_leave(const attached *process) {
    return process->plan.in_background && process->pid != 0 && cli_feed_is_over(&process->feed);
}

static bool gets_input(const cli_attachment *plan) {
    struct stat input;
    e2b_error error;
    if (fstat(STREAM_INPUT, &input) == 0 && S_ISCHR(input.st_mode) && !plan->is_interactive) {
        return false;
    }
    /* Only a warning: under CI it is often a pipe that nothing is ever written to. */
    if (!plan->has_terminal &&
        e2b_sandbox_require(plan->sandbox, E2B_FEATURE_CLOSE_STDIN, &error) != E2B_OK) {
        cli_say("e2bc: warning: standard input is ignored: %s", error.message);
        return false;
    }
    return true;
}

static e2b_status connect_streams(attached *process, e2b_error *error) {
    const cli_attachment *plan = &process->plan;
    cli_feed *feed = &process->feed;
    feed->sandbox = plan->sandbox;
    feed->to_terminal = plan->has_terminal;
    feed->is_typed = plan->has_terminal && plan->is_interactive && stream_is_terminal(STREAM_INPUT);
    E2B__TRY(gets_input(plan) ? cli_feed_open(feed, &process->loop, error) : E2B_OK);
    if (plan->has_terminal) {
        E2B__TRY(raw_terminal_follow(&process->terminal, &process->loop, error));
    }
    return feed->is_typed
               ? raw_terminal_take_over(&process->terminal, &feed->input.handle.tty, error)
               : E2B_OK;
}

static e2b_status start(attached *process, e2b_error *error) {
    const cli_attachment *plan = &process->plan;
    e2b_command_options options = plan->options;
    E2B__TRY(connect_streams(process, error));
    options.keep_input_open = process->feed.is_open;
    options.may_pause = true;
    options.on_start = on_start;
    options.on_output = on_output;
    options.on_gap = on_gap;
    options.context = process;
    if (!plan->has_terminal) {
        return e2b_command_run_async(plan->sandbox, plan->line, &options, on_done, process,
                                     &process->call, error);
    }
    e2b_terminal_size size = cli_window_size();
    return plan->line ? e2b_terminal_run_command_async(plan->sandbox, plan->line, size, &options,
                                                       on_done, process, &process->call, error)
                      : e2b_terminal_run_async(plan->sandbox, size, &options, on_done, process,
                                               &process->call, error);
}

static void kill_process(attached *process) {
    e2b_client *client = process->cli->client;
    e2b_error error;
    e2b_call_cancel(process->call);
    e2b_client_set_call_timeout(client, process->feed.wants_to_leave ? PARTING_KILL_MS : 0);
    if (process->pid != 0 &&
        e2b_command_kill(process->plan.sandbox, process->pid, &error) != E2B_OK &&
        error.kind != E2B_ERROR_NOT_FOUND && error.kind != E2B_ERROR_SANDBOX_NOT_RUNNING) {
        cli_say("e2bc: warning: the process may still be running: %s", error.message);
    }
    e2b_client_set_call_timeout(client, 0);
}

/* A reader that has gone, as after `| head`, ends us as quietly as it would any other program. */
static e2b_status give_up(attached *process) {
    cli *self = process->cli;
    e2b_error input_error = process->feed.error;
    if (process->output_failure == UV_EPIPE) {
        ending_note_lost_reader();
    }
    if (process->call) {
        kill_process(process);
    }
    if (ending_signal() != 0) {
        return E2B_ERROR_CANCELLED;
    }
    if (process->feed.wants_to_leave) {
        cli_say("Left %s.", e2b_sandbox_id(process->plan.sandbox));
        self->exit_code = CLI_EXIT_KILLED;
        return E2B_OK;
    }
    self->error = input_error;
    E2B__TRY(loop_check(process->output_failure, "write the output", &self->error));
    e2b__error_prefix(&self->error, "cannot pass the input on");
    return self->error.kind;
}

static e2b_status conclude(attached *process) {
    cli *self = process->cli;
    if (process->error.kind == E2B_ERROR_TIMEOUT && process->plan.options.timeout_ms > 0) {
        cli_say("e2bc: %s", process->error.message);
        self->exit_code = CLI_EXIT_TIMED_OUT;
        return E2B_OK;
    }
    self->error = process->error;
    E2B__TRY(self->error.kind);
    if (process->plan.in_background) {
        cli_say("%" PRIu32, process->pid);
        return E2B_OK;
    }
    if (process->has_gap && !process->plan.has_terminal) {
        return E2B__FAIL(&self->error, E2B_ERROR_INCOMPLETE,
                         "the connection dropped, so output may be missing; the command's own exit "
                         "code was %d",
                         process->exit_code);
    }
    /* So that a shell's loop around us stops, as it would around the command itself. */
    if (process->was_interrupted && process->exit_code == CLI_EXIT_AFTER_CTRL_C) {
        ending_note_ctrl_c();
    }
    self->exit_code = process->exit_code;
    return E2B_OK;
}

static e2b_status run(attached *process, e2b_error *error) {
    client_driver *driver;
    E2B__TRY(driver_start(&process->loop, process->cli->client, &driver, error));
    ending_spare_ctrl_c(process->plan.hears_ctrl_c);
    e2b_status status = ending_signal() == 0 ? start(process, error) : E2B_ERROR_CANCELLED;
    while (process->call && !must_give_up(process) && !may_leave(process)) {
        take_turn(process);
    }
    ending_spare_ctrl_c(false);
    raw_terminal_restore(&process->terminal);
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
    cli_feed_release(&process->feed);
    E2B__TRY(status);
    if (process->plan.has_terminal && process->pid != 0 &&
        (process->call || process->error.kind != E2B_OK)) {
        cli_terminal_reset_screen();
    }
    return must_give_up(process) ? give_up(process) : conclude(process);
}
