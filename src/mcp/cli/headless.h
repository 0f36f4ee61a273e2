/* `config --headless`. With nobody there, a client refuses what it would have asked about, and
 * answers no to our own questions, so both have to be settled beforehand. */
#ifndef E2B_MCP_CLI_HEADLESS_H
#define E2B_MCP_CLI_HEADLESS_H

#include "mcp/cli/clients.h"
#include "mcp/cli/options.h"

/* Adds, to a JSON array, the flags with which the server asks nothing. It keeps a --mode or a
 * --deny that was given. */
void mcp_headless_write_arguments(e2b__buffer *out, const mcp_options *options);
/* Says on standard error what all that gives away, and what is left to do. */
void mcp_headless_explain(const mcp_client *client, const mcp_options *options);

#endif
