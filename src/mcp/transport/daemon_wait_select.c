/* Without epoll, libmicrohttpd says in select's sets what it waits for, and libuv watches each
 * socket. Windows lets us choose how many a set holds. Elsewhere a set holds descriptors below
 * 1,024, and libmicrohttpd closes a connection that gets a higher one. */
#ifdef _WIN32
#define FD_SETSIZE 1024
#endif

#include "mcp/transport/daemon_wait.h"

#include "common/system/sockets.h"

#include <stdlib.h>

enum {
    /* A call holds a second descriptor, for its request to E2B. */
    MOST_CONNECTIONS = 480
};

typedef struct watched_connection {
    uv_poll_t poll;
    e2b__ring node;
    uv_os_sock_t socket;
    int wanted;
    int ready;
} watched_connection;

typedef struct socket_sets {
    fd_set reads;
    fd_set writes;
    fd_set failures;
} socket_sets;

static void empty(socket_sets *sets) {
    FD_ZERO(&sets->reads);
    FD_ZERO(&sets->writes);
    FD_ZERO(&sets->failures);
}

/* After an error, libmicrohttpd's own read or write finds out which. */
static void on_ready(uv_poll_t *poll, int outcome, int events) {
    watched_connection *watched = (watched_connection *)poll;
    watched->ready = outcome < 0 ? watched->wanted : events;
}

static void on_caller(uv_poll_t *poll, int outcome, int events) {
    (void)outcome, (void)events;
    ((mcp_daemon *)poll->data)->has_caller = true;
}

/* One that cannot be watched is ended, or its caller would wait for nothing. */
static watched_connection *watch(mcp_daemon *daemon, struct MHD_Connection *connection) {
    uv_os_sock_t socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    watched_connection *watched = calloc(1, sizeof *watched);
    if (!watched || uv_poll_init_socket(daemon->poll.loop, &watched->poll, socket) != 0) {
        free(watched);
        socket_shut(socket);
        return NULL;
    }
    watched->socket = socket;
    e2b__ring_append(&daemon->connections, &watched->node);
    return watched;
}

static void on_closed(uv_handle_t *poll) {
    free(poll);
}

/* It hears of the end before the socket is closed, as libuv needs. */
static void on_connection(void *daemon, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode change) {
    watched_connection *watched = *context;
    if (change == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = watch(daemon, connection);
    } else if (watched) {
        e2b__ring_remove(&watched->node);
        uv_close((uv_handle_t *)&watched->poll, on_closed);
    }
}

const mcp_daemon_needs mcp_daemon_wait_needs = {0, MOST_CONNECTIONS, on_connection};

int mcp_daemon_wait_start(mcp_daemon *daemon, uv_loop_t *loop, uv_os_sock_t listener) {
    daemon->listener = listener;
    daemon->poll.data = daemon;
    return uv_poll_init_socket(loop, &daemon->poll, listener);
}

void mcp_daemon_wait_prepare(mcp_daemon *daemon) {
    socket_sets sets;
    empty(&sets);
    (void)MHD_get_fdset2(daemon->server, &sets.reads, &sets.writes, &sets.failures, NULL,
                         FD_SETSIZE);
    unsigned count = 0;
    E2B__FOR_EACH(watched_connection, each, &daemon->connections, node) {
        int wanted = (FD_ISSET(each->socket, &sets.reads) ? UV_READABLE : 0) |
                     (FD_ISSET(each->socket, &sets.writes) ? UV_WRITABLE : 0);
        /* libuv stops a watch after an error. No events stop it too. */
        if (wanted != (uv_is_active((uv_handle_t *)&each->poll) ? each->wanted : 0)) {
            uv_poll_start(&each->poll, wanted, on_ready);
        }
        each->wanted = wanted;
        count++;
    }
    /* Past the limit, libmicrohttpd would accept a caller only to hang up. */
    bool has_room = count < daemon->most_connections;
    if (has_room != (uv_is_active((uv_handle_t *)&daemon->poll) != 0)) {
        uv_poll_start(&daemon->poll, has_room ? UV_READABLE : 0, on_caller);
    }
}

void mcp_daemon_wait_run(mcp_daemon *daemon) {
    socket_sets sets;
    empty(&sets);
    if (daemon->has_caller) {
        FD_SET(daemon->listener, &sets.reads);
    }
    daemon->has_caller = false;
    E2B__FOR_EACH(watched_connection, each, &daemon->connections, node) {
        if (each->ready & UV_READABLE) {
            FD_SET(each->socket, &sets.reads);
        }
        if (each->ready & UV_WRITABLE) {
            FD_SET(each->socket, &sets.writes);
        }
        each->ready = 0;
    }
    (void)MHD_run_from_select(daemon->server, &sets.reads, &sets.writes, &sets.failures);
}
