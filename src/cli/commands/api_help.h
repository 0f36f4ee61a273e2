/* What the specs say about the operations that `api` calls. */
#ifndef E2B_CLI_COMMANDS_API_HELP_H
#define E2B_CLI_COMMANDS_API_HELP_H

#include "cli/cli.h"
#include "tools/tool.h"

/* The operation that the first operand names. */
e2b_status cli_api_find(cli *self, const e2b__tool **tool);
/* A table of them all. */
e2b_status cli_api_list(cli *self);
/* For `api OPERATION --help`. */
e2b_status cli_api_help(cli *self);
/* For completion. */
void cli_api_write_ids(e2b__buffer *out);

#endif
