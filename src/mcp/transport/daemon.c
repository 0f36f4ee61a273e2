#include "mcp/transport/daemon.h"

#include "mcp/transport/daemon_wait.h"
#include "mcp/transport/http_request.h"

e2b_status mcp_daemon_start(mcp_daemon *daemon, mcp_site *site, uv_os_sock_t listener,
                            MHD_AccessHandlerCallback route, e2b_error *error) {
    const mcp_options *options = site->options;
    const mcp_daemon_needs *needs = &mcp_daemon_wait_needs;
    unsigned wanted = (unsigned)options->max_connections;
    if (wanted > needs->most_connections && opt_find(&options->line, "--max-connections")) {
        return E2B__FAIL(error, E2B_ERROR_UNSUPPORTED,
                         "a --max-connections above %u is unsupported without Linux's epoll",
                         needs->most_connections);
    }
    daemon->most_connections = wanted < needs->most_connections ? wanted : needs->most_connections;
    e2b__ring_init(&daemon->connections);
    daemon->server = MHD_start_daemon(
        needs->flags | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, route, site,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_NOTIFY_COMPLETED, mcp_http_request_completed,
        site, MHD_OPTION_NOTIFY_CONNECTION, needs->on_connection, daemon,
        MHD_OPTION_CONNECTION_LIMIT, daemon->most_connections, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        options->max_header_size, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)options->max_idle_seconds, MHD_OPTION_END);
    if (!daemon->server) {
        return E2B__FAIL(error, E2B_ERROR_SYSTEM, "cannot start the HTTP server");
    }
    return loop_check(mcp_daemon_wait_start(daemon, &site->loop.uv, listener), "wait for requests",
                      error);
}

e2b__instant mcp_daemon_prepare(mcp_daemon *daemon) {
    if (!daemon->server) {
        return E2B__NEVER;
    }
    mcp_daemon_wait_prepare(daemon);
    MHD_UNSIGNED_LONG_LONG wait_ms;
    return MHD_get_timeout(daemon->server, &wait_ms) == MHD_YES && wait_ms < INT32_MAX
               ? e2b__after(e2b__now(), (int64_t)wait_ms)
               : E2B__NEVER;
}

void mcp_daemon_run(mcp_daemon *daemon) {
    if (daemon->server) {
        mcp_daemon_wait_run(daemon);
    }
}

void mcp_daemon_stop(mcp_daemon *daemon) {
    if (daemon->poll.loop) {
        uv_close((uv_handle_t *)&daemon->poll, NULL);
    }
    if (daemon->server) {
        MHD_stop_daemon(daemon->server);
    }
}
