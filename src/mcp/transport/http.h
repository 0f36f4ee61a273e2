/* MCP over Streamable HTTP, in both eras, on libmicrohttpd and the one thread. */
#ifndef E2B_MCP_TRANSPORT_HTTP_H
#define E2B_MCP_TRANSPORT_HTTP_H

#include "mcp/cli/options.h"

/* Serves until SIGTERM or SIGINT, and then until the calls in flight are answered or a SIGINT cuts
 * that short. A bad address is E2B_ERROR_CONFIGURATION. */
e2b_status mcp_serve_http(const mcp_options *options, e2b_error *error);

#endif
