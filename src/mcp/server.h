/* What all of a server's sessions share. */
#ifndef E2B_MCP_SERVER_H
#define E2B_MCP_SERVER_H

#include "base/ring.h"
#include "mcp/options.h"
#include "mcp/tickets.h"
#include "mcp/tools/access.h"

#include <poll.h>

typedef struct mcp_server {
    const mcp_options *options;
    /* Made for the first call, so that a bad setting is told to the caller and not to a log. */
    e2b_client *client;
    mcp_access_cache cache;
    mcp_tickets tickets;
    /* The calls that hold a lock. */
    e2b_link locks;
    /* Cancelled ones too, until they have wound down. */
    size_t call_count;
} mcp_server;

void mcp_server_open(mcp_server *server, const mcp_options *options);
/* Its sessions must have been ended. */
void mcp_server_close(mcp_server *server);
e2b_status mcp_server_need_client(mcp_server *server, e2b_error *error);

/* For a transport's loop: what to wait for, for how long at most, and what to do afterwards. */
struct pollfd mcp_server_watch(const mcp_server *server);
int mcp_server_wait_ms(const mcp_server *server, int longest_ms);
e2b_status mcp_server_process(mcp_server *server, e2b_error *error);

#endif
