#include "loop/socket.h"

#include "base/fail.h"
#include "loop/network.h"

#include <errno.h>

enum {
    READ_SIZE = 32 * 1024,
    /* A port that is free on one loopback may be taken on the other. */
    TRIES_FOR_A_FREE_PORT = 16
};

typedef union address {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} address;

static bool turn_on(int fd, int level, int option) {
    return e2b__network_check(setsockopt(fd, level, option, (void *)&(int){1}, sizeof(int)));
}

static bool set_reset_on_close(int fd, bool resets) {
    struct linger linger = {.l_onoff = resets};
    return e2b__network_check(
        setsockopt(fd, SOL_SOCKET, SO_LINGER, (void *)&linger, sizeof linger));
}

/* A socket, or -1 with errno set. */
static int listen_on(e2b__loop *loop, int family, int *port) {
    address at = {.v6 = {.sin6_family = AF_INET6,
                         .sin6_port = htons((uint16_t)*port),
                         .sin6_addr = in6addr_loopback}};
    socklen_t size = sizeof at.v6;
    if (family == AF_INET) {
        at.v4 = (struct sockaddr_in){.sin_family = AF_INET,
                                     .sin_port = htons((uint16_t)*port),
                                     .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
        size = sizeof at.v4;
    }
    int fd = e2b__loop_open_socket(loop, family, SOCK_STREAM, 0);
    if (fd < 0) {
        return -1;
    }
    /* Connections inherit the last two, so they hold even before one is accepted. */
    if (e2b__network_never_block(fd) && turn_on(fd, SOL_SOCKET, E2B__SOLE_LISTENER) &&
        turn_on(fd, IPPROTO_TCP, TCP_NODELAY) && set_reset_on_close(fd, true) &&
        e2b__network_check(bind(fd, &at.any, size)) && e2b__network_check(listen(fd, SOMAXCONN)) &&
        e2b__network_check(getsockname(fd, &at.any, &size))) {
        *port = ntohs(family == AF_INET ? at.v4.sin_port : at.v6.sin6_port);
        return fd;
    }
    int reason = errno;
    e2b__loop_close_socket(loop, fd);
    errno = reason;
    return -1;
}

/* Whoever else had the port on ::1 would get what is meant for us at "localhost". */
static bool listen_on_both(e2b__loop *loop, int *port, int sockets[E2B__LOOPBACKS]) {
    int chosen = *port;
    sockets[0] = listen_on(loop, AF_INET, &chosen);
    sockets[1] = sockets[0] >= 0 ? listen_on(loop, AF_INET6, &chosen) : -1;
    if (sockets[0] >= 0 && sockets[1] < 0 && errno == EADDRINUSE) {
        e2b__loop_close_socket(loop, sockets[0]);
        sockets[0] = -1;
        errno = EADDRINUSE;
    }
    *port = sockets[0] >= 0 ? chosen : *port;
    return sockets[0] >= 0;
}

e2b_status e2b__socket_listen(e2b__loop *loop, int *port, int sockets[E2B__LOOPBACKS],
                              e2b_error *error) {
    for (int tries = *port == 0 ? TRIES_FOR_A_FREE_PORT : 1; tries > 0; tries--) {
        if (listen_on_both(loop, port, sockets)) {
            return E2B_OK;
        }
        if (errno != EADDRINUSE) {
            return E2B__FAIL_ERRNO(error, "listen");
        }
    }
    return E2B__FAIL(error, E2B_ERROR_CONFLICT, "it is in use");
}

static bool would_block(void) {
    return errno == EAGAIN || errno == EINTR;
}

e2b_status e2b__socket_accept(e2b__loop *loop, int listener, int *accepted, e2b_error *error) {
    *accepted = e2b__loop_hold_socket(loop, e2b__network_accept(listener));
    return *accepted >= 0 || would_block() || errno == ECONNABORTED
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "accept a connection");
}

e2b_status e2b__socket_read(int fd, e2b__buffer *into, size_t limit, bool *has_ended,
                            e2b_error *error) {
    for (ssize_t count = 1; count > 0 && into->size < limit;) {
        size_t before = into->size;
        size_t size = limit - before < READ_SIZE ? limit - before : READ_SIZE;
        char *space = e2b__buffer_extend(into, size);
        if (!space) {
            return E2B__FAIL_MEMORY(error);
        }
        count = e2b__network_receive(fd, space, size);
        e2b__buffer_truncate(into, before + (count > 0 ? (size_t)count : 0));
        if (count < 0 && !would_block()) {
            return E2B__FAIL_ERRNO(error, "read from the connection");
        }
        *has_ended = count == 0;
    }
    return E2B_OK;
}

e2b_status e2b__socket_write(int fd, e2b_bytes *bytes, e2b_error *error) {
    while (bytes->size > 0) {
        ssize_t count = e2b__network_send(fd, bytes->data, bytes->size);
        if (count < 0) {
            return would_block() ? E2B_OK : E2B__FAIL_ERRNO(error, "write to the connection");
        }
        *bytes = (e2b_bytes){bytes->data + count, bytes->size - (size_t)count};
    }
    return E2B_OK;
}

void e2b__socket_end_output(int fd) {
    shutdown(fd, SHUT_WR);
}

void e2b__socket_close(e2b__loop *loop, int fd) {
    (void)set_reset_on_close(fd, false);
    e2b__loop_close_socket(loop, fd);
}

void e2b__socket_reset(e2b__loop *loop, int fd) {
    e2b__loop_drop_socket(loop, fd);
}
