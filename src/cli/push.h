/* What `push`, `push --watch` and `run` share. */
#ifndef E2B_CLI_PUSH_H
#define E2B_CLI_PUSH_H

#include "cli/cli.h"
#include "cli/keep_alive.h"

typedef struct cli_push {
    const e2b_sandbox *sandbox;
    const char *local;
    const char *remote;
    e2b_workspace_push_options options;
    cli_keep_alive keep_alive;
} cli_push;

/* Reads --user and --exclude. */
cli_push cli_push_plan(cli *self, const char *local);
/* Pushes, with progress on a terminal. The result is the caller's to free. */
e2b_status cli_push_send(cli *self, cli_push *push, e2b_workspace_push_result **result);

/* These write on standard error: how much went, and what the user must know of. */
void cli_push_summarize(const e2b_workspace_push_result *result);
void cli_push_warn(const e2b_workspace_push_result *result);
/* A warning, and the first few paths that it is about. Nothing if there are none. */
void cli_name_paths(const char *warning, e2b_string_list paths);

/* Pushes now and after each change, until a signal comes or the sandbox is gone. */
e2b_status cli_push_watch(cli *self, const cli_push *push);

#endif
