/* Joining a process in a sandbox to our own standard input and output. */
#ifndef E2B_CLI_ATTACH_H
#define E2B_CLI_ATTACH_H

#include "cli/cli.h"

typedef struct cli_attachment {
    const e2b_sandbox *sandbox;
    e2b_command_options options;
    /* A line for the shell, or NULL for a terminal. */
    const char *line;
    /* Leave once it has had its input, and print its pid in place of its output. */
    bool in_background;
    /* If not 0, the sandbox's deadline is kept this many seconds away. */
    int32_t keep_alive_seconds;
} cli_attachment;

/* Reads --user, --cwd and --env. */
e2b_status cli_process_options(cli *self, e2b_command_options *options);
/* Runs it to its end, and sets `self->exit_code` to its own. A signal to us kills it. */
e2b_status cli_attach(cli *self, const cli_attachment *attachment);

#endif
