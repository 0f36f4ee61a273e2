/* What is the same for both loops: their life, and the sockets that they hold. */
#include "loop/loop.h"

#include "base/fail.h"
#include "loop/network.h"
#include "loop/poller.h"

#include <errno.h>

e2b_status e2b__loop_open(e2b__loop *loop, e2b_error *error) {
    *loop = (e2b__loop){.poll_fd = -1, .wake_fd = -1, .process = e2b__process_id()};
    e2b__ring_init(&loop->alarms);
    if (!e2b__network_start()) {
        return E2B__FAIL_ERRNO(error, "set up the event loop");
    }
    if (e2b__poller_open(loop)) {
        return E2B_OK;
    }
    e2b_status status = E2B__FAIL_ERRNO(error, "set up the event loop");
    e2b__loop_close(loop);
    return status;
}

void e2b__loop_close(e2b__loop *loop) {
    e2b__loop_report_to(loop, NULL, NULL);
    for (size_t fd = 0; fd < loop->sockets.size; fd++) {
        if (loop->sockets.data[fd]) {
            e2b__network_close((int)fd);
        }
    }
    e2b__buffer_release(&loop->sockets);
    e2b__poller_close(loop);
    e2b__network_close(loop->poll_fd);
    e2b__network_close(loop->wake_fd);
    loop->poll_fd = loop->wake_fd = -1;
    e2b__network_stop();
}

int e2b__loop_hold_socket(e2b__loop *loop, int fd) {
    if (fd < 0) {
        return -1;
    }
    while (loop->sockets.size <= (size_t)fd && !loop->sockets.failed) {
        e2b__buffer_add_char(&loop->sockets, false);
    }
    if (loop->sockets.failed) {
        loop->sockets.failed = false; /* What it holds is intact, and the next may be luckier. */
        e2b__network_close(fd);
        errno = ENOMEM;
        return -1;
    }
    loop->sockets.data[fd] = true;
    return fd;
}

int e2b__loop_open_socket(e2b__loop *loop, int family, int type, int protocol) {
    return e2b__loop_hold_socket(loop, e2b__network_open(family, type, protocol));
}

void e2b__loop_close_socket(e2b__loop *loop, int fd) {
    shutdown(fd, SHUT_RDWR);
    e2b__loop_drop_socket(loop, fd);
}

void e2b__loop_drop_socket(e2b__loop *loop, int fd) {
    if ((size_t)fd < loop->sockets.size) {
        loop->sockets.data[fd] = false;
    }
    e2b__loop_watch(loop, fd, 0);
    e2b__network_close(fd);
}

bool e2b__loop_is_inherited(const e2b__loop *loop) {
    return loop->process != e2b__process_id();
}

e2b_status e2b__loop_adopt(e2b__loop *loop, e2b_error *error) {
    if (!e2b__poller_renew(loop)) {
        return E2B__FAIL_ERRNO(error, "set up the event loop");
    }
    loop->process = e2b__process_id();
    return E2B_OK;
}

/* The numbers stay open, on a socket that leads nowhere, since libcurl will still write to them. */
bool e2b__loop_disown(e2b__loop *loop) {
    loop->tell_host = NULL;
    e2b__poller_disown(loop);
    bool is_cut_off = true;
    for (size_t fd = 0; is_cut_off && fd < loop->sockets.size; fd++) {
        is_cut_off = !loop->sockets.data[fd] ||
                     e2b__network_replace((int)fd, e2b__network_open(AF_UNIX, SOCK_STREAM, 0));
    }
    return is_cut_off;
}
