/* The loop of Linux. */
#include "loop/poller.h"

#include "base/fail.h"
#include "loop/network.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    EVENTS_PER_WAIT = 64
};

bool e2b__poller_open(e2b__loop *loop) {
    loop->poll_fd = epoll_create1(EPOLL_CLOEXEC);
    if (loop->poll_fd >= 0) {
        loop->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    }
    return loop->wake_fd >= 0 && e2b__loop_watch(loop, loop->wake_fd, E2B__READABLE);
}

void e2b__poller_close(e2b__loop *loop) {
    E2B__FOR_EACH(e2b__alarm, alarm, &loop->alarms, node) {
        close(alarm->fd);
        e2b__ring_remove(&alarm->node);
    }
}

/* epoll's own descriptor stands for all the rest. */
void e2b__loop_report_to(e2b__loop *loop, e2b_socket_watch_fn *tell, void *host) {
    if (loop->tell_host) {
        loop->tell_host(loop->host, loop->poll_fd, 0);
    }
    loop->tell_host = tell;
    loop->host = host;
    if (tell) {
        tell(host, loop->poll_fd, E2B__READABLE);
    }
}

int e2b__loop_host_fd(const e2b__loop *loop) {
    return loop->poll_fd;
}

int e2b__loop_host_wait_ms(const e2b__loop *loop) {
    return e2b__timers_wait_ms(&loop->timers);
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

/* epoll takes each number once, so an alarm has a number of its own. */
e2b_status e2b__loop_set_alarm(e2b__loop *loop, e2b__alarm *alarm, int fd, unsigned events,
                               e2b_error *error) {
    e2b__loop_clear_alarm(loop, alarm);
    alarm->fd = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    if (alarm->fd >= 0) {
        e2b__ring_append(&loop->alarms, &alarm->node);
    }
    return alarm->fd >= 0 && e2b__loop_watch(loop, alarm->fd, events)
               ? E2B_OK
               : E2B__FAIL_ERRNO(error, "wait for the descriptor");
}

void e2b__loop_clear_alarm(e2b__loop *loop, e2b__alarm *alarm) {
    if (alarm->node.next) {
        e2b__ring_remove(&alarm->node);
        e2b__loop_watch(loop, alarm->fd, 0);
        close(alarm->fd);
    }
}

static bool sound_alarm(e2b__loop *loop, int fd) {
    E2B__FOR_EACH(e2b__alarm, alarm, &loop->alarms, node) {
        if (alarm->fd == fd) {
            e2b__loop_clear_alarm(loop, alarm);
            alarm->fire(alarm);
            return true;
        }
    }
    return false;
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
        if (sound_alarm(loop, events[i].data.fd)) {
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

bool e2b__poller_renew(e2b__loop *loop) {
    return e2b__network_replace(loop->poll_fd, epoll_create1(EPOLL_CLOEXEC)) &&
           e2b__network_replace(loop->wake_fd, eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) &&
           e2b__loop_watch(loop, loop->wake_fd, E2B__READABLE);
}

void e2b__poller_disown(e2b__loop *loop) {
    close(loop->poll_fd);
    loop->poll_fd = -1;
}
