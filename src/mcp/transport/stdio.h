/* MCP over standard input and output: one message on each line. */
#ifndef E2B_MCP_TRANSPORT_STDIO_H
#define E2B_MCP_TRANSPORT_STDIO_H

#include "mcp/cli/options.h"

/* Serves until the input has ended and its calls are answered, or until the output is closed.
 * A signal cancels the calls, and ends the program once they have cleaned up. */
e2b_status mcp_serve_stdio(const mcp_options *options, e2b_error *error);

#endif
