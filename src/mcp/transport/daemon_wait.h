/* How the loop hears that libmicrohttpd has work. A build has one of daemon_wait_*.c. */
#ifndef E2B_MCP_TRANSPORT_DAEMON_WAIT_H
#define E2B_MCP_TRANSPORT_DAEMON_WAIT_H

#include "mcp/transport/daemon.h"

/* What libmicrohttpd has to be started with. */
typedef struct mcp_daemon_needs {
    unsigned flags;
    unsigned most_connections;
    MHD_NotifyConnectionCallback on_connection; /* It may be NULL. Its context is the daemon. */
} mcp_daemon_needs;

extern const mcp_daemon_needs mcp_daemon_wait_needs;

/* Starts `daemon->poll`, and returns libuv's outcome. */
int mcp_daemon_wait_start(mcp_daemon *daemon, uv_loop_t *loop, uv_os_sock_t listener);
/* Before each turn, and after it. */
void mcp_daemon_wait_prepare(mcp_daemon *daemon);
void mcp_daemon_wait_run(mcp_daemon *daemon);

#endif
