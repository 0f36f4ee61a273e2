/* A listening socket for a flag's [HOST:]PORT. */
#ifndef E2B_MCP_TRANSPORT_LISTENER_H
#define E2B_MCP_TRANSPORT_LISTENER_H

#include "base/buffer.h"
#include "common/system/sockets.h"

#include <e2b/error.h>

/* Adds the URL that it listens at to `origin`, with the port that it got if 0 was asked for. A bad
 * address is E2B_ERROR_CONFIGURATION. */
e2b_status mcp_listen(const char *address, bool needs_loopback, uv_os_sock_t *listener,
                      e2b__buffer *origin, e2b_error *error);

#endif
