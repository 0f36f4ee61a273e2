#include "loop/loop.h"

#include "base/fail.h"

#include <errno.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    EVENTS_PER_WAIT = 64
};

e2b_status e2b__loop_open(e2b__loop *loop, e2b_error *error) {
    *loop = (e2b__loop){.poll_fd = epoll_create1(EPOLL_CLOEXEC), .wake_fd = -1};
    if (loop->poll_fd >= 0) {
        loop->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    }
    if (loop->wake_fd >= 0 && e2b__loop_watch(loop, loop->wake_fd, E2B__READABLE)) {
        return E2B_OK;
    }
    e2b_status status = E2B__FAIL_ERRNO(error, "set up the event loop");
    e2b__loop_close(loop);
    return status;
}

void e2b__loop_close(e2b__loop *loop) {
    if (loop->wake_fd >= 0) {
        close(loop->wake_fd);
    }
    if (loop->poll_fd >= 0) {
        close(loop->poll_fd);
    }
    loop->poll_fd = loop->wake_fd = -1;
}

bool e2b__loop_watch(e2b__loop *loop, int fd, unsigned events) {
    struct epoll_event watch = {
        .events = (events & E2B__READABLE ? EPOLLIN : 0) | (events & E2B__WRITABLE ? EPOLLOUT : 0),
        .data.fd = fd,
    };
    if (events == 0) {
        /* This fails only if it is not being watched. */
        (void)epoll_ctl(loop->poll_fd, EPOLL_CTL_DEL, fd, &watch);
        return true;
    }
    return epoll_ctl(loop->poll_fd, EPOLL_CTL_ADD, fd, &watch) == 0 ||
           (errno == EEXIST && epoll_ctl(loop->poll_fd, EPOLL_CTL_MOD, fd, &watch) == 0);
}

e2b_status e2b__loop_wait(e2b__loop *loop, int wait_ms, e2b__ready_fn *ready, void *context,
                          e2b_error *error) {
    struct epoll_event events[EVENTS_PER_WAIT];
    int count = epoll_wait(loop->poll_fd, events, EVENTS_PER_WAIT, wait_ms);
    if (count < 0 && errno != EINTR) {
        return E2B__FAIL_ERRNO(error, "wait for events");
    }
    for (int i = 0; i < count; i++) {
        if (events[i].data.fd == loop->wake_fd) {
            eventfd_t wakes;
            (void)eventfd_read(loop->wake_fd, &wakes);
            continue;
        }
        /* A broken socket counts as ready: the read or write then tells what happened. */
        bool readable = events[i].events & (EPOLLIN | EPOLLERR | EPOLLHUP);
        bool writable = events[i].events & (EPOLLOUT | EPOLLERR);
        ready(context, events[i].data.fd,
              (readable ? E2B__READABLE : 0) | (writable ? E2B__WRITABLE : 0));
    }
    return E2B_OK;
}

void e2b__loop_wake(const e2b__loop *loop) {
    int saved = errno; /* This may be a signal handler. */
    (void)eventfd_write(loop->wake_fd, 1);
    errno = saved;
}
