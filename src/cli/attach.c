/* Output is written as it comes, and blocks; input is read only when the last of it has been taken.
 * So a slow end on either side holds the other back, and memory stays flat. */
#include "cli/attach.h"

#include "cli/print.h"
#include "cli/terminal.h"
#include "http/timers.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    INPUT_BLOCK_SIZE = 256 * 1024,
    KEEP_ALIVE_INTERVAL_MS = 5000,
    EXIT_AFTER_SIGNAL = 128
};

typedef struct link_state {
    cli *cli;
    const cli_attachment *plan;
    e2b_call *call; /* NULL once it has completed. */
    uint32_t pid;
    bool reads_input;
    bool is_sending;
    bool has_gap;
    int output_errno;
    char *block;
    e2b_error input_error;
    e2b_instant next_keep_alive;
} link_state;

static bool is_terminal(const link_state *link) {
    return !link->plan->line;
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
    link->cli->error = *error;
    link->cli->exit_code = result ? result->exit_code & 0xFF : 0;
    e2b_free(result);
}

/* A process may end, or close its input, without reading it all. That is no failure. */
static void on_sent(void *context, const e2b_error *error) {
    link_state *link = context;
    link->is_sending = false;
    link->reads_input = link->reads_input && error->kind == E2B_OK;
    if (error->kind != E2B_ERROR_NOT_FOUND && !(error->kind == E2B_ERROR_SERVER && *error->code)) {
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
    const e2b_sandbox *sandbox = link->plan->sandbox;
    ssize_t size = read_block(link->block);
    if (size < 0 && !(is_terminal(link) && errno == EIO)) {
        return errno == EINTR || errno == EAGAIN ? E2B_OK
                                                 : E2B_FAIL_ERRNO(error, "read standard input");
    }
    link->is_sending = true;
    link->reads_input = size > 0;
    if (is_terminal(link)) {
        return e2b_terminal_send_input_async(sandbox, link->pid, size > 0 ? link->block : "\x04",
                                             size > 0 ? (size_t)size : 1, on_sent, link, NULL,
                                             error);
    }
    return size > 0 ? e2b_command_send_input_async(sandbox, link->pid, link->block, (size_t)size,
                                                   on_sent, link, NULL, error)
                    : e2b_command_close_input_async(sandbox, link->pid, on_sent, link, NULL, error);
}

/* Neither of these is worth ending the session for. */
static void do_upkeep(link_state *link) {
    const cli_attachment *plan = link->plan;
    if (is_terminal(link) && link->pid != 0 && cli_was_resized()) {
        e2b_terminal_resize_async(plan->sandbox, link->pid, cli_window_size(), NULL, NULL, NULL,
                                  NULL);
    }
    if (e2b_now() >= link->next_keep_alive) {
        link->next_keep_alive = e2b_after(e2b_now(), KEEP_ALIVE_INTERVAL_MS);
        e2b_sandbox_set_timeout_async(plan->sandbox, plan->keep_alive_seconds, NULL, NULL, NULL,
                                      NULL);
    }
}

static void take_turn(link_state *link) {
    e2b_client *client = link->cli->client;
    bool wants_input = link->reads_input && link->pid != 0 && !link->is_sending;
    struct pollfd watched[] = {{wants_input ? STDIN_FILENO : -1, POLLIN, 0},
                               {e2b_client_fd(client), POLLIN, 0}};
    int wait_ms = e2b_client_timeout(client);
    int64_t upkeep_ms = e2b_ms_until(link->next_keep_alive);
    poll(watched, E2B_COUNT(watched),
         upkeep_ms >= 0 && (wait_ms < 0 || upkeep_ms < wait_ms) ? (int)upkeep_ms : wait_ms);
    if (watched[0].revents) {
        forward_input(link, &link->input_error);
    }
    do_upkeep(link);
    e2b_client_process(client, 0, NULL);
}

/* A process that is being started has to be waited for, or there would be no pid to kill. */
static bool must_give_up(const link_state *link) {
    return link->output_errno != 0 || link->input_error.kind != E2B_OK ||
           (cli_fatal_signal() != 0 && link->pid != 0);
}

static e2b_status start(link_state *link) {
    const cli_attachment *plan = link->plan;
    e2b_command_options options = plan->options;
    struct stat input;
    link->reads_input =
        fstat(STDIN_FILENO, &input) == 0 && (is_terminal(link) || !S_ISCHR(input.st_mode));
    options.keep_input_open = link->reads_input;
    options.may_pause = true;
    options.on_start = on_start;
    options.on_output = on_output;
    options.on_gap = on_gap;
    options.context = link;
    e2b_error *error = &link->cli->error;
    return is_terminal(link) ? e2b_terminal_run_async(plan->sandbox, cli_window_size(), &options,
                                                      on_done, link, &link->call, error)
                             : e2b_command_run_async(plan->sandbox, plan->line, &options, on_done,
                                                     link, &link->call, error);
}

/* A reader that has gone, as after `| head`, ends us as quietly as SIGPIPE would. */
static e2b_status give_up(link_state *link) {
    cli *self = link->cli;
    int signal_number = link->output_errno == EPIPE ? SIGPIPE : cli_fatal_signal();
    e2b_error input_error = link->input_error;
    e2b_call_cancel(link->call);
    if (e2b_command_kill(link->plan->sandbox, link->pid, &self->error) != E2B_OK &&
        self->error.kind != E2B_ERROR_NOT_FOUND) {
        cli_say("e2bc: warning: the process may still be running: %s", self->error.message);
    }
    if (signal_number != 0) {
        self->exit_code = EXIT_AFTER_SIGNAL + signal_number;
        return E2B_OK;
    }
    if (link->output_errno != 0) {
        errno = link->output_errno;
        return E2B_FAIL_ERRNO(&self->error, "write the output");
    }
    self->error = input_error;
    e2b_error_prefix(&self->error, "cannot pass the input on");
    return self->error.kind;
}

e2b_status cli_attach(cli *self, const cli_attachment *attachment) {
    /* Not on the stack: a call that is still in flight completes when the client is freed. */
    link_state *link = cli_array(self, 1, sizeof *link);
    *link = (link_state){
        .cli = self, .plan = attachment, .block = cli_array(self, INPUT_BLOCK_SIZE, 1)};
    link->next_keep_alive = attachment->keep_alive_seconds > 0
                                ? e2b_after(e2b_now(), KEEP_ALIVE_INTERVAL_MS)
                                : E2B_NEVER;
    E2B_TRY(start(link));
    cli_signals_catch(self->client);
    if (is_terminal(link)) {
        cli_terminal_make_raw();
    }
    while (link->call && !must_give_up(link)) {
        take_turn(link);
    }
    cli_terminal_restore();
    cli_signals_release();
    if (link->call || link->output_errno != 0) {
        return give_up(link);
    }
    if (self->error.kind == E2B_OK && link->has_gap && !is_terminal(link)) {
        return E2B_FAIL(&self->error, E2B_ERROR_INCOMPLETE,
                        "the connection dropped, so output may be missing; the command's own exit "
                        "code was %d",
                        self->exit_code);
    }
    return self->error.kind;
}

e2b_status cli_process_options(cli *self, e2b_command_options *options) {
    *options =
        (e2b_command_options){.user = cli_value(self, "--user"), .cwd = cli_value(self, "--cwd")};
    return cli_pairs(self, "--env", "", &options->envs);
}
