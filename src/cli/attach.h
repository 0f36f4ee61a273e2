/* Joining a process in a sandbox to our own standard input and output. */
#ifndef E2B_CLI_ATTACH_H
#define E2B_CLI_ATTACH_H

#include "cli/cli.h"
#include "cli/keep_alive.h"

enum {
    /* As timeout(1) has it. */
    CLI_EXIT_TIMED_OUT = 124,
    CLI_EXIT_AFTER_CTRL_C = 130,
    CLI_EXIT_KILLED = 255
};

typedef struct cli_attachment {
    const e2b_sandbox *sandbox;
    e2b_command_options options;
    /* A line for the shell, or NULL for an interactive shell, which needs a terminal. */
    const char *line;
    bool has_terminal;
    /* It gets what is typed too, and not only a pipe, a file or a socket. */
    bool is_interactive;
    /* Leave once it has had its input, and print its pid in place of its output. */
    bool in_background;
    /* Our first SIGINT is passed on, and does not kill it. */
    bool hears_ctrl_c;
    /* A signal that ends it gives 128 and its number, as in a shell, and not CLI_EXIT_KILLED. */
    bool tells_signals;
    cli_keep_alive keep_alive;
} cli_attachment;

/* Reads --user, --cwd and --env. */
e2b_status cli_process_options(cli *self, e2b_command_options *options);
/* One word is a line for the shell. Several are a program and its arguments, each only data. */
const char *cli_command_line(cli *self, const char *const *words);
/* Runs it to its end, and sets `self->exit_code` to its own. A signal to us kills it. */
e2b_status cli_attach(cli *self, const cli_attachment *attachment);

#endif
