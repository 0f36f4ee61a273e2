/* For accept4. */
#define _GNU_SOURCE /* NOLINT(*-reserved-identifier,cert-dcl*) */

#include "loop/network.h"

#include "base/local_file.h"

#include <fcntl.h>
#include <unistd.h>

/* macOS lacks these flags, but sets as much on a socket once it is made. */
#ifndef __APPLE__
static int settle(int fd) {
    return fd;
}

int e2b__network_accept(int listener) {
    return accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
}
#else
#undef SOCK_CLOEXEC
#define SOCK_CLOEXEC 0
#undef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0
static int settle(int fd) {
    if (fd >= 0) {
        (void)fcntl(fd, F_SETFD, FD_CLOEXEC);
        (void)setsockopt(fd, SOL_SOCKET, SO_NOSIGPIPE, &(int){1}, sizeof(int));
        /* Or else a reset on close could not be called off once both directions had ended. */
        struct so_np_extensions lasting = {SONPX_SETOPTSHUT, SONPX_SETOPTSHUT};
        (void)setsockopt(fd, SOL_SOCKET, SO_NP_EXTENSIONS, &lasting, sizeof lasting);
    }
    return fd;
}

int e2b__network_accept(int listener) {
    return settle(accept(listener, NULL, NULL));
}
#endif

bool e2b__network_start(void) {
    return true;
}

void e2b__network_stop(void) {
}

bool e2b__network_check(int outcome) {
    return outcome == 0;
}

int e2b__network_open(int family, int type, int protocol) {
    return settle(socket(family, type | SOCK_CLOEXEC, protocol));
}

bool e2b__network_pair(int ends[2]) {
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        ends[0] = ends[1] = -1;
        return false;
    }
    settle(ends[1]);
    /* It cannot fail on a socket that is open. */
    (void)e2b__network_never_block(settle(ends[0]));
    return true;
}

bool e2b__network_never_block(int fd) {
    return fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

void e2b__network_close(int fd) {
    e2b__local_close(&fd);
}

ssize_t e2b__network_send(int fd, const void *data, size_t size) {
    return send(fd, data, size, MSG_NOSIGNAL);
}

ssize_t e2b__network_receive(int fd, void *buffer, size_t capacity) {
    return recv(fd, buffer, capacity, 0);
}

int e2b__network_poll(struct pollfd *watched, size_t count, int wait_ms) {
    return poll(watched, (nfds_t)count, wait_ms);
}

int64_t e2b__process_id(void) {
    return getpid();
}

bool e2b__network_replace(int fd, int fresh) {
    bool is_replaced = fresh >= 0 && dup2(fresh, fd) >= 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0;
    if (fresh != fd) {
        e2b__local_close(&fresh);
    }
    return is_replaced;
}
