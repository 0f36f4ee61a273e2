/* What the --follow of logs and of metrics share. */
#ifndef E2B_CLI_COMMANDS_FOLLOW_H
#define E2B_CLI_COMMANDS_FOLLOW_H

#include "cli/cli.h"

/* Prints what is new since its last turn, and says whether the host has had anything so far. */
typedef e2b_status cli_show_next(cli *self, void *view, bool *has_any);

/* Shows once, and with --follow again and again until the sandbox has stopped. */
e2b_status cli_follow(cli *self, const char *id, cli_show_next *show_next, void *view);

#endif
