/* MCP over Streamable HTTP, in both eras, on libmicrohttpd and the one thread. */
#ifndef E2B_MCP_TRANSPORT_HTTP_H
#define E2B_MCP_TRANSPORT_HTTP_H

#include "mcp/transport/site.h"

/* Serves until SIGTERM or SIGINT, and then until the calls in flight are answered or a SIGINT cuts
 * that short. A bad address is E2B_ERROR_CONFIGURATION. */
e2b_status mcp_serve_http(const mcp_options *options, e2b_error *error);

/* For stdio, which turns the loop itself: a server of the pages alone, on any port of loopback. */
typedef struct mcp_http_server mcp_http_server;
e2b_status mcp_http_open_pages(const mcp_options *options, mcp_http_server **made,
                               e2b_error *error);
mcp_site *mcp_http_site(mcp_http_server *self);
/* In place of loop_turn and loop_close. */
void mcp_http_turn(mcp_http_server *self, e2b__instant due);
void mcp_http_close(mcp_http_server *self);

#endif
