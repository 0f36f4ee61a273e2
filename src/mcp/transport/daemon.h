/* libmicrohttpd on our loop. */
#ifndef E2B_MCP_TRANSPORT_DAEMON_H
#define E2B_MCP_TRANSPORT_DAEMON_H

#include "mcp/transport/site.h"

#include <microhttpd.h>

/* A zeroed one has not been started, and does nothing. It must last until the loop is closed. */
typedef struct mcp_daemon {
    struct MHD_Daemon *server;
    uv_poll_t poll;
    unsigned most_connections;
    /* Where each socket has to be watched. */
    uv_os_sock_t listener;
    bool has_caller;
    e2b__ring connections;
} mcp_daemon;

/* It takes over the listening socket. Stop it whatever this returns. */
e2b_status mcp_daemon_start(mcp_daemon *daemon, mcp_site *site, uv_os_sock_t listener,
                            MHD_AccessHandlerCallback route, e2b_error *error);
/* Call it before every turn. It gives when it next has to run, even if nothing comes. */
e2b__instant mcp_daemon_prepare(mcp_daemon *daemon);
/* Call it after every turn, since resuming a connection does not wake the loop. */
void mcp_daemon_run(mcp_daemon *daemon);
void mcp_daemon_stop(mcp_daemon *daemon);

#endif
