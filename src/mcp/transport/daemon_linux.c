/* With epoll, one descriptor stands for every connection, and idle ones cost nothing. */
#include "mcp/transport/daemon.h"

#include "mcp/transport/http_request.h"

static void end_wait(uv_poll_t *poll, int outcome, int events) {
    (void)poll, (void)outcome, (void)events;
}

e2b_status mcp_daemon_start(mcp_daemon *daemon, mcp_site *site, int listener,
                            MHD_AccessHandlerCallback route, e2b_error *error) {
    const mcp_options *options = site->options;
    daemon->server = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, route, site,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_NOTIFY_COMPLETED, mcp_http_request_completed,
        site, MHD_OPTION_CONNECTION_LIMIT, (unsigned)options->max_connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, options->max_header_size, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)options->max_idle_seconds, MHD_OPTION_END);
    if (!daemon->server) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot start the HTTP server");
    }
    int fd = MHD_get_daemon_info(daemon->server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    E2B__TRY(
        loop_check(uv_poll_init(&site->loop.uv, &daemon->poll, fd), "wait for requests", error));
    uv_poll_start(&daemon->poll, UV_READABLE, end_wait);
    return E2B_OK;
}

e2b__instant mcp_daemon_due(const mcp_daemon *daemon) {
    MHD_UNSIGNED_LONG_LONG wait_ms;
    return daemon->server && MHD_get_timeout(daemon->server, &wait_ms) == MHD_YES &&
                   wait_ms < INT32_MAX
               ? e2b__after(e2b__now(), (int64_t)wait_ms)
               : E2B__NEVER;
}

void mcp_daemon_run(mcp_daemon *daemon) {
    if (daemon->server) {
        MHD_run(daemon->server);
    }
}

void mcp_daemon_stop(mcp_daemon *daemon) {
    if (uv_is_active((uv_handle_t *)&daemon->poll)) {
        uv_close((uv_handle_t *)&daemon->poll, NULL);
    }
    if (daemon->server) {
        MHD_stop_daemon(daemon->server);
    }
}
