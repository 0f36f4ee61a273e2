/* Output is written as it comes, and blocks; input is read only when the last of it has been taken.
 * So a slow end on either side holds the other back, and memory stays flat. */
#include "cli/attach.h"

#include "cli/print.h"
#include "cli/terminal.h"
#include "loop/timers.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    int output_errno;

    bool reads_input;
    bool is_sending;
    e2b_error input_error;
    e2b__instant next_keep_alive;
    char block[INPUT_BLOCK_SIZE];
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
    int fd = channel == E2B_STDERR ? STDERR_FILENO : STDOUT_FILENO;
    if (process->plan.in_background) {
        return E2B_CONTINUE;
    }
    while (size > 0 && process->output_errno == 0 && cli_fatal_signal() == 0) {
        ssize_t count = write(fd, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            process->output_errno = errno;
        }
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

/* All that is there at once, since each block costs a round trip. */
static ssize_t read_block(char *block) {
    size_t size = 0;
    ssize_t count;
    do {
        count = read(STDIN_FILENO, block + size, INPUT_BLOCK_SIZE - size);
        size += count > 0 ? (size_t)count : 0;
    } while (count > 0 && size < INPUT_BLOCK_SIZE &&
             poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0);
    return size > 0 ? (ssize_t)size : count;
}

static e2b_status forward_input(attached *process, e2b_error *error) {
    const e2b_sandbox *sandbox = process->plan.sandbox;
    ssize_t size = read_block(process->block);
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return E2B_OK;
    }
    if (size <= 0 && is_terminal(process)) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "the terminal has closed");
    }
    if (size < 0) {
        return E2B__FAIL_ERRNO(error, "read standard input");
    }
    process->is_sending = true;
    process->reads_input = size > 0;
    if (size == 0) {
        return e2b_command_close_input_async(sandbox, process->pid, on_sent, process, NULL, error);
    }
    return (is_terminal(process) ? e2b_terminal_send_input_async : e2b_command_send_input_async)(
        sandbox, process->pid, process->block, (size_t)size, on_sent, process, NULL, error);
}

/* Neither of these is worth ending the session for. */
static void do_upkeep(attached *process) {
    const cli_attachment *plan = &process->plan;
    if (is_terminal(process) && process->pid != 0 && cli_was_resized()) {
        e2b_terminal_resize_async(plan->sandbox, process->pid, cli_window_size(), NULL, NULL, NULL,
                                  NULL);
    }
    if (e2b__now() >= process->next_keep_alive) {
        process->next_keep_alive = e2b__after(e2b__now(), KEEP_ALIVE_INTERVAL_MS);
        e2b_sandbox_set_timeout_async(plan->sandbox, plan->keep_alive_seconds, NULL, NULL, NULL,
                                      NULL);
    }
}

static int wait_ms(const attached *process) {
    int for_client = e2b_client_timeout(process->cli->client);
    int for_upkeep = (int)e2b__ms_until(process->next_keep_alive);
    return for_upkeep >= 0 && (for_client < 0 || for_upkeep < for_client) ? for_upkeep : for_client;
}

static void take_turn(attached *process) {
    e2b_client *client = process->cli->client;
    bool wants_input = process->reads_input && process->pid != 0 && !process->is_sending;
    struct pollfd watched[] = {{wants_input ? STDIN_FILENO : -1, POLLIN, 0},
                               {e2b_client_fd(client), POLLIN, 0}};
    poll(watched, E2B__COUNT(watched), wait_ms(process));
    if (watched[0].revents) {
        forward_input(process, &process->input_error);
    }
    e2b_client_process(client, 0, NULL);
    do_upkeep(process);
}

/* A process that is being started has to be waited for, or there would be no pid to kill. */
static bool must_give_up(const attached *process) {
    return process->output_errno != 0 || (process->call && process->input_error.kind != E2B_OK) ||
           (cli_fatal_signal() != 0 && (process->pid != 0 || !process->call));
}

static bool may_leave(const attached *process) {
    return process->plan.in_background && process->pid != 0 && !process->reads_input &&
           !process->is_sending;
}

/* A command gets a pipe, a file or a socket, but not what is typed. */
static bool has_piped_input(const e2b_sandbox *sandbox) {
    struct stat input;
    e2b_error error;
    if (fstat(STDIN_FILENO, &input) != 0 || S_ISCHR(input.st_mode)) {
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
    self->ending_signal = process->output_errno == EPIPE ? SIGPIPE : cli_fatal_signal();
    if (process->call) {
        kill_process(process);
    }
    if (self->ending_signal != 0) {
        self->exit_code = 1; /* In case that signal is blocked. */
        return E2B_OK;
    }
    if (process->output_errno != 0) {
        errno = process->output_errno;
        return E2B__FAIL_ERRNO(&self->error, "write the output");
    }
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

e2b_status cli_attach(cli *self, const cli_attachment *attachment) {
    /* Not on the stack: a call that is still in flight completes when the client is freed. */
    attached *process = cli_array(self, 1, sizeof *process);
    process->cli = self;
    process->plan = *attachment;
    E2B__TRY(start(process, &self->error));
    cli_signals_catch(self->client);
    if (is_terminal(process)) {
        cli_terminal_make_raw();
    }
    while (process->call && !must_give_up(process) && !may_leave(process)) {
        take_turn(process);
    }
    cli_terminal_restore();
    cli_signals_release();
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
