/* Who is calling: the key and project from the environment, or from the official tool's file. */
#ifndef E2B_CLI_ACCOUNT_H
#define E2B_CLI_ACCOUNT_H

#include "cli/cli.h"

/* The file is only ever read. One that cannot be used draws a warning, and counts as absent. */
cli_account cli_account_load(cli *self);
/* A client for the account, with this codec for envd or else the usual one. It needs no key.
 * From then on, a signal interrupts its calls, and main ends by that signal after the clean-up. */
e2b_status cli_client_new(cli *self, const cli_account *account, const char *rpc_codec,
                          e2b_client **client);
void cli_client_free(cli *self, e2b_client *client);
/* Makes `self->client`, and fails if there is no key. */
e2b_status cli_need_client(cli *self);

#endif
