/* What e2b-mcp does for people, beside serving. Each adds its text to `out`. A mistake in the
 * command line is E2B_ERROR_CONFIGURATION. */
#ifndef E2B_MCP_CLI_COMMANDS_H
#define E2B_MCP_CLI_COMMANDS_H

#include "mcp/cli/options.h"

typedef e2b_status mcp_command_fn(const mcp_options *options, e2b__buffer *out, e2b_error *error);

/* After a failure with no message in `error`, `out` has the tool's own. */
mcp_command_fn mcp_command_call;
mcp_command_fn mcp_command_config;
mcp_command_fn mcp_command_skill;

/* It has a command line of its own: what follows the word `links`. */
e2b_status mcp_command_links(char **arguments, e2b__buffer *out, e2b_error *error);

#endif
