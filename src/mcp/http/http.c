/* The listening socket, and the loop with its drain. */
#include "mcp/http/http.h"

#include "base/fail.h"
#include "mcp/http/site.h"

#include <arpa/inet.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    TEND_INTERVAL_MS = 200,
    /* A drain lasts this much longer than a tool may wait. */
    DRAIN_MARGIN_MS = 10000,
    IDLE_SECONDS = 120,
    MOST_CONNECTIONS = 4096
};

typedef union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} address;

static volatile sig_atomic_t should_drain;
static volatile sig_atomic_t should_stop_now;

/* A second SIGTERM is no sign of impatience: one sent to a group also comes through a launcher. */
static void note_stop(int signal_number) {
    if (should_drain && signal_number == SIGINT) {
        should_stop_now = 1;
    }
    should_drain = 1;
}

static void catch_stops(void) {
    struct sigaction on_stop = {.sa_handler = note_stop};
    sigemptyset(&on_stop.sa_mask);
    sigaction(SIGTERM, &on_stop, NULL);
    sigaction(SIGINT, &on_stop, NULL);
}

/* A call holds two descriptors, so the usual 1,024 would run out long before the connections. */
static void allow_many_files(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        (void)setrlimit(RLIMIT_NOFILE, &files);
    }
}

static unsigned port_of(const address *where) {
    return ntohs(where->any.sa_family == AF_INET ? where->v4.sin_port : where->v6.sin6_port);
}

static bool parse_loopback(const char *host, uint16_t port, address *where) {
    if (strcmp(host, "[::1]") == 0) {
        where->v6 = (struct sockaddr_in6){
            .sin6_family = AF_INET6, .sin6_port = htons(port), .sin6_addr = in6addr_loopback};
        return true;
    }
    where->v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons(port)};
    return inet_pton(AF_INET, strcmp(host, "localhost") == 0 ? "127.0.0.1" : host,
                     &where->v4.sin_addr) == 1 &&
           ntohl(where->v4.sin_addr.s_addr) >> 24 == 127;
}

static e2b_status parse_address(const char *text, e2b_buffer *host, address *where,
                                e2b_error *error) {
    const char *colon = strrchr(text, ':');
    e2b_integer port;
    if (!e2b_integer_parse(colon ? colon + 1 : text, &port) || port.negative ||
        port.magnitude > UINT16_MAX) {
        return E2B_FAIL(error, E2B_ERROR_CONFIGURATION,
                        "--http: it takes [HOST:]PORT, such as 9090");
    }
    e2b_buffer_add(host, colon ? text : "127.0.0.1",
                   colon ? (size_t)(colon - text) : strlen("127.0.0.1"));
    if (host->failed) {
        return E2B_FAIL_MEMORY(error);
    }
    if (!parse_loopback(e2b_buffer_text(host), (uint16_t)port.magnitude, where)) {
        return E2B_FAIL(
            error, E2B_ERROR_CONFIGURATION,
            "--http: \"%s\" is not a loopback address. Callers are not authenticated, so "
            "anyone who reached it could use your E2B key",
            e2b_buffer_text(host));
    }
    return E2B_OK;
}

/* It leaves the port that it got in `where`, for when 0 was asked for. */
static e2b_status listen_at(address *where, int *listener, e2b_error *error) {
    socklen_t size = where->any.sa_family == AF_INET ? sizeof where->v4 : sizeof where->v6;
    *listener = socket(where->any.sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (*listener >= 0 &&
        setsockopt(*listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(*listener, &where->any, size) == 0 && listen(*listener, SOMAXCONN) == 0 &&
        getsockname(*listener, &where->any, &size) == 0) {
        return E2B_OK;
    }
    e2b_status status = E2B_FAIL(error, E2B_ERROR_SYSTEM, "cannot listen on port %u: %s",
                                 port_of(where), strerror(errno));
    if (*listener >= 0) {
        close(*listener);
    }
    return status;
}

static e2b_status take_turn(mcp_site *site, struct MHD_Daemon *daemon, e2b_error *error) {
    MHD_UNSIGNED_LONG_LONG daemon_ms;
    bool is_sooner = MHD_get_timeout(daemon, &daemon_ms) == MHD_YES && daemon_ms < TEND_INTERVAL_MS;
    struct pollfd watched[] = {
        {MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN, 0},
        mcp_server_watch(&site->server),
    };
    int wait_ms = mcp_server_wait_ms(&site->server, is_sooner ? (int)daemon_ms : TEND_INTERVAL_MS);
    if (poll(watched, E2B_COUNT(watched), wait_ms) < 0 && errno != EINTR) {
        return E2B_FAIL_ERRNO(error, "wait for requests");
    }
    E2B_TRY(mcp_server_process(&site->server, error));
    if (e2b_now() >= site->next_tending) {
        site->next_tending = e2b_after(e2b_now(), TEND_INTERVAL_MS);
        mcp_visits_tend(site, false);
    }
    MHD_run(daemon);
    return E2B_OK;
}

static bool is_busy(const mcp_site *site) {
    return site->server.call_count > 0 || !e2b_ring_is_empty(&site->visits);
}

/* It listens while it drains, to say so on /health and to hear answers to its questions. */
static e2b_status run(mcp_site *site, struct MHD_Daemon *daemon, e2b_error *error) {
    while (!should_drain) {
        E2B_TRY(take_turn(site, daemon, error));
    }
    site->is_draining = true;
    if (is_busy(site)) {
        (void)fputs("e2b-mcp: finishing the calls in flight; Ctrl-C gives them up\n", stderr);
    }
    e2b_instant deadline =
        e2b_after(e2b_now(), (int64_t)site->server.options->max_wait_ms + DRAIN_MARGIN_MS);
    while (is_busy(site) && !should_stop_now && e2b_now() < deadline) {
        E2B_TRY(take_turn(site, daemon, error));
    }
    return E2B_OK;
}

/* libmicrohttpd aborts if it is stopped with a connection suspended, so none may begin a stream. */
static void shut_down(mcp_site *site, struct MHD_Daemon *daemon) {
    site->is_draining = true;
    mcp_visits_tend(site, true);
    MHD_run(daemon);
    MHD_stop_daemon(daemon);
    while (!e2b_ring_is_empty(&site->sessions)) {
        mcp_http_session_free(site, E2B_CONTAINER_OF(site->sessions.next, mcp_http_session, link));
    }
    mcp_server_close(&site->server);
}

static e2b_status serve(const mcp_options *options, const char *host, address *where,
                        e2b_error *error) {
    int listener;
    E2B_TRY(listen_at(where, &listener, error));
    mcp_site site = {0};
    mcp_server_open(&site.server, options);
    e2b_ring_init(&site.sessions);
    e2b_ring_init(&site.visits);
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, mcp_http_route, &site,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_NOTIFY_COMPLETED, mcp_visit_completed, &site,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_END);
    if (!daemon) {
        return E2B_FAIL(error, E2B_ERROR_SYSTEM, "cannot start the HTTP server");
    }
    catch_stops();
    allow_many_files();
    (void)fprintf(stderr, "e2b-mcp: serving at http://%s:%u/mcp\n", host, port_of(where));
    e2b_status status = run(&site, daemon, error);
    shut_down(&site, daemon);
    return status;
}

e2b_status mcp_serve_http(const mcp_options *options, e2b_error *error) {
    e2b_buffer host = {0};
    address where;
    e2b_status status = parse_address(options->http_address, &host, &where, error);
    if (status == E2B_OK) {
        status = serve(options, e2b_buffer_text(&host), &where, error);
    }
    e2b_buffer_release(&host);
    return status;
}
