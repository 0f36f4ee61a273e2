/* With epoll, one descriptor stands for every connection, and idle ones cost nothing. */
#include "mcp/transport/daemon_wait.h"

#include <limits.h>

const mcp_daemon_needs mcp_daemon_wait_needs = {MHD_USE_EPOLL, UINT_MAX, NULL};

static void end_wait(uv_poll_t *poll, int outcome, int events) {
    (void)poll, (void)outcome, (void)events;
}

int mcp_daemon_wait_start(mcp_daemon *daemon, uv_loop_t *loop, uv_os_sock_t listener) {
    (void)listener;
    int fd = MHD_get_daemon_info(daemon->server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    int outcome = uv_poll_init(loop, &daemon->poll, fd);
    return outcome < 0 ? outcome : uv_poll_start(&daemon->poll, UV_READABLE, end_wait);
}

void mcp_daemon_wait_prepare(mcp_daemon *daemon) {
    (void)daemon;
}

void mcp_daemon_wait_run(mcp_daemon *daemon) {
    MHD_run(daemon->server);
}
