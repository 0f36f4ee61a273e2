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

typedef struct link_state {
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
} link_state;

static bool is_terminal(const link_state *link) {
    return !link->plan.line;
}

static void on_start(void *context, uint32_t pid) {
    ((link_state *)context)->pid = pid;
}

static void on_gap(void *context) {
    ((link_state *)context)->has_gap = true;
}

static e2b_flow on_output(void *context, e2b_channel channel, const char *data, size_t size) {
    link_state *link = context;
    int fd = channel == E2B_STDERR ? STDERR_FILENO : STDOUT_FILENO;
    if (link->plan.in_background) {
        return E2B_CONTINUE;
    }
    while (size > 0 && link->output_errno == 0 && cli_fatal_signal() == 0) {
        ssize_t count = write(fd, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
        } else if (errno != EINTR) {
            link->output_errno = errno;
        }
    }
    return E2B_CONTINUE;
}

static void on_done(void *context, e2b_command_result *result, const e2b_error *error) {
    link_state *link = context;
    link->call = NULL;
    link->error = *error;
    link->exit_code = result ? result->exit_code & 0xFF : 0;
    e2b_free(result);
}

/* A process may end, or close its input, without reading it all. That is no failure. envd calls
 * the second an internal error. */
static void on_sent(void *context, const e2b_error *error) {
    link_state *link = context;
    link->is_sending = false;
    link->reads_input = link->reads_input && error->kind == E2B_OK;
    if (error->kind != E2B_ERROR_NOT_FOUND && strcmp(error->code, "internal") != 0) {
        link->input_error = *error;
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

static e2b_status forward_input(link_state *link, e2b_error *error) {
    const e2b_sandbox *sandbox = link->plan.sandbox;
    ssize_t size = read_block(link->block);
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) {
        return E2B_OK;
    }
    if (size <= 0 && is_terminal(link)) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "the terminal has closed");
    }
    if (size < 0) {
        return E2B__FAIL_ERRNO(error, "read standard input");
    }
    link->is_sending = true;
    link->reads_input = size > 0;
    if (size == 0) {
        return e2b_command_close_input_async(sandbox, link->pid, on_sent, link, NULL, error);
    }
    return (is_terminal(link) ? e2b_terminal_send_input_async : e2b_command_send_input_async)(
        sandbox, link->pid, link->block, (size_t)size, on_sent, link, NULL, error);
}

/* Neither of these is worth ending the session for. */
static void do_upkeep(link_state *link) {
    const cli_attachment *plan = &link->plan;
    if (is_terminal(link) && link->pid != 0 && cli_was_resized()) {
        e2b_terminal_resize_async(plan->sandbox, link->pid, cli_window_size(), NULL, NULL, NULL,
                                  NULL);
    }
    if (e2b__now() >= link->next_keep_alive) {
        link->next_keep_alive = e2b__after(e2b__now(), KEEP_ALIVE_INTERVAL_MS);
        e2b_sandbox_set_timeout_async(plan->sandbox, plan->keep_alive_seconds, NULL, NULL, NULL,
                                      NULL);
    }
}

static int wait_ms(const link_state *link) {
    int for_client = e2b_client_timeout(link->cli->client);
    int for_upkeep = (int)e2b__ms_until(link->next_keep_alive);
    return for_upkeep >= 0 && (for_client < 0 || for_upkeep < for_client) ? for_upkeep : for_client;
}

static void take_turn(link_state *link) {
    e2b_client *client = link->cli->client;
    bool wants_input = link->reads_input && link->pid != 0 && !link->is_sending;
    struct pollfd watched[] = {{wants_input ? STDIN_FILENO : -1, POLLIN, 0},
                               {e2b_client_fd(client), POLLIN, 0}};
    poll(watched, E2B__COUNT(watched), wait_ms(link));
    if (watched[0].revents) {
        forward_input(link, &link->input_error);
    }
    e2b_client_process(client, 0, NULL);
    do_upkeep(link);
}

/* A process that is being started has to be waited for, or there would be no pid to kill. */
static bool must_give_up(const link_state *link) {
    return link->output_errno != 0 || (link->call && link->input_error.kind != E2B_OK) ||
           (cli_fatal_signal() != 0 && (link->pid != 0 || !link->call));
}

static bool may_leave(const link_state *link) {
    return link->plan.in_background && link->pid != 0 && !link->reads_input && !link->is_sending;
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

static e2b_status start(link_state *link, e2b_error *error) {
    const cli_attachment *plan = &link->plan;
    e2b_command_options options = plan->options;
    link->reads_input = is_terminal(link) || has_piped_input(plan->sandbox);
    link->next_keep_alive = plan->keep_alive_seconds > 0 ? e2b__now() : E2B__NEVER;
    options.keep_input_open = link->reads_input;
    options.may_pause = true;
    options.on_start = on_start;
    options.on_output = on_output;
    options.on_gap = on_gap;
    options.context = link;
    return is_terminal(link) ? e2b_terminal_run_async(plan->sandbox, cli_window_size(), &options,
                                                      on_done, link, &link->call, error)
                             : e2b_command_run_async(plan->sandbox, plan->line, &options, on_done,
                                                     link, &link->call, error);
}

static void kill_process(link_state *link) {
    e2b_error error;
    e2b_call_cancel(link->call);
    if (e2b_command_kill(link->plan.sandbox, link->pid, &error) != E2B_OK &&
        error.kind != E2B_ERROR_NOT_FOUND && error.kind != E2B_ERROR_SANDBOX_NOT_RUNNING) {
        cli_say("e2bc: warning: the process may still be running: %s", error.message);
    }
}

/* A reader that has gone, as after `| head`, ends us as quietly as it would any other program. */
static e2b_status give_up(link_state *link) {
    cli *self = link->cli;
    self->error = link->input_error;
    self->ending_signal = link->output_errno == EPIPE ? SIGPIPE : cli_fatal_signal();
    if (link->call) {
        kill_process(link);
    }
    if (self->ending_signal != 0) {
        self->exit_code = 1; /* In case that signal is blocked. */
        return E2B_OK;
    }
    if (link->output_errno != 0) {
        errno = link->output_errno;
        return E2B__FAIL_ERRNO(&self->error, "write the output");
    }
    e2b__error_prefix(&self->error, "cannot pass the input on");
    return self->error.kind;
}

static e2b_status conclude(link_state *link) {
    cli *self = link->cli;
    self->error = link->error;
    E2B__TRY(self->error.kind);
    if (link->plan.in_background) {
        cli_say("%" PRIu32, link->pid);
        return E2B_OK;
    }
    if (link->has_gap && !is_terminal(link)) {
        return E2B__FAIL(&self->error, E2B_ERROR_INCOMPLETE,
                         "the connection dropped, so output may be missing; the command's own exit "
                         "code was %d",
                         link->exit_code);
    }
    self->exit_code = link->exit_code;
    return E2B_OK;
}

e2b_status cli_attach(cli *self, const cli_attachment *attachment) {
    /* Not on the stack: a call that is still in flight completes when the client is freed. */
    link_state *link = cli_array(self, 1, sizeof *link);
    link->cli = self;
    link->plan = *attachment;
    E2B__TRY(start(link, &self->error));
    cli_signals_catch(self->client);
    if (is_terminal(link)) {
        cli_terminal_make_raw();
    }
    while (link->call && !must_give_up(link) && !may_leave(link)) {
        take_turn(link);
    }
    cli_terminal_restore();
    cli_signals_release();
    if (is_terminal(link) && link->pid != 0 && (link->call || link->error.kind != E2B_OK)) {
        cli_terminal_reset_screen();
    }
    return must_give_up(link) ? give_up(link) : conclude(link);
}

e2b_status cli_process_options(cli *self, e2b_command_options *options) {
    *options =
        (e2b_command_options){.user = cli_value(self, "--user"), .cwd = cli_value(self, "--cwd")};
    return cli_pairs(self, "--env", false, &options->envs);
}
