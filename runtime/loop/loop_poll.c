/* The loop of macOS and Windows. It polls only sockets. A caller's descriptor may be a terminal or
 * a pipe, which neither system can poll, so a timer looks at that again and again. */
#include "loop/poller.h"

#include "base/fail.h"
#include "loop/descriptor.h"
#include "loop/network.h"

#include <errno.h>

enum {
    /* Between looks at what cannot be waited for. */
    LONGEST_PAUSE_MS = 10,
    NANOSECONDS_PER_MS = 1000000
};

typedef struct watch {
    int fd;
    unsigned events;
    /* Those, with what the alarms wait for. It is never 0. */
    unsigned wanted;
} watch;

static size_t count_watches(const e2b__loop *loop) {
    return loop->watches.size / sizeof(watch);
}

static watch *watch_at(const e2b__loop *loop, size_t index) {
    return (watch *)(void *)loop->watches.data + index;
}

static watch *find_watch(const e2b__loop *loop, int fd) {
    for (size_t i = 0; i < count_watches(loop); i++) {
        if (watch_at(loop, i)->fd == fd) {
            return watch_at(loop, i);
        }
    }
    return NULL;
}

static unsigned watched_events(const e2b__loop *loop, int fd) {
    const watch *found = find_watch(loop, fd);
    return found ? found->events : 0;
}

static void tell_host(const e2b__loop *loop, int fd, unsigned events) {
    if (loop->tell_host) {
        loop->tell_host(loop->host, fd, events);
    }
}

bool e2b__loop_watch(e2b__loop *loop, int fd, unsigned events) {
    watch next = {fd, events, events};
    E2B__FOR_EACH(e2b__alarm, alarm, &loop->alarms, node) {
        next.wanted |= alarm->is_for_socket && alarm->fd == fd ? alarm->events : 0;
    }
    watch *found = find_watch(loop, fd);
    unsigned before = found ? found->wanted : 0;
    if (found) {
        *found = next.wanted ? next : *watch_at(loop, count_watches(loop) - 1);
        e2b__buffer_truncate(&loop->watches, loop->watches.size - (next.wanted ? 0 : sizeof next));
    } else if (next.wanted) {
        e2b__buffer_add(&loop->watches, &next, sizeof next);
    }
    if (loop->watches.failed) {
        loop->watches.failed = false; /* What it holds is intact. */
        errno = ENOMEM;
        return false;
    }
    if (next.wanted != before) {
        tell_host(loop, fd, next.wanted);
    }
    return true;
}

void e2b__loop_report_to(e2b__loop *loop, e2b_socket_watch_fn *tell, void *host) {
    for (size_t i = 0; i < count_watches(loop); i++) {
        tell_host(loop, watch_at(loop, i)->fd, 0);
    }
    loop->tell_host = tell;
    loop->host = host;
    for (size_t i = 0; i < count_watches(loop); i++) {
        tell_host(loop, watch_at(loop, i)->fd, watch_at(loop, i)->wanted);
    }
}

int e2b__loop_host_fd(const e2b__loop *loop) {
    return E2B__IS_WINDOWS ? -1 : loop->poll_fd;
}

/* A host that is not told of the sockets has to come back and look. */
int e2b__loop_host_wait_ms(const e2b__loop *loop) {
    int wait_ms = e2b__timers_wait_ms(&loop->timers);
    size_t seen_by_host = e2b__loop_host_fd(loop) >= 0;
    bool is_blind = !loop->tell_host && count_watches(loop) > seen_by_host;
    return is_blind && (wait_ms < 0 || wait_ms > LONGEST_PAUSE_MS) ? LONGEST_PAUSE_MS : wait_ms;
}

bool e2b__poller_open(e2b__loop *loop) {
    int ends[2];
    bool is_open = e2b__network_pair(ends) && e2b__network_never_block(ends[1]) &&
                   e2b__loop_watch(loop, ends[0], E2B__READABLE);
    loop->poll_fd = ends[0];
    loop->wake_fd = ends[1];
    return is_open;
}

void e2b__poller_close(e2b__loop *loop) {
    E2B__FOR_EACH(e2b__alarm, alarm, &loop->alarms, node) {
        e2b__ring_remove(&alarm->node);
    }
    e2b__buffer_release(&loop->watches);
    e2b__buffer_release(&loop->polled);
}

static void sound(e2b__alarm *alarm) {
    e2b__loop_clear_alarm(alarm->loop, alarm);
    alarm->fire(alarm);
}

/* The pauses grow with the wait, so a busy pipe is not held up and an idle one costs little. */
static void look(e2b__timer *timer) {
    e2b__alarm *alarm = E2B__CONTAINER_OF(timer, e2b__alarm, look);
    if (e2b__descriptor_is_ready(alarm->fd, alarm->events == E2B__READABLE)) {
        sound(alarm);
        return;
    }
    e2b__instant now = e2b__now();
    int64_t pause_ms = (now - alarm->set_at) / NANOSECONDS_PER_MS;
    e2b__timer_set(&alarm->loop->timers, timer,
                   e2b__after(now, pause_ms < LONGEST_PAUSE_MS ? pause_ms : LONGEST_PAUSE_MS));
}

e2b_status e2b__loop_set_alarm(e2b__loop *loop, e2b__alarm *alarm, int fd, unsigned events,
                               e2b_error *error) {
    e2b__loop_clear_alarm(loop, alarm);
    alarm->loop = loop;
    alarm->fd = fd;
    alarm->events = events;
    e2b__ring_append(&loop->alarms, &alarm->node);
    if (alarm->is_for_socket) {
        return e2b__loop_watch(loop, fd, watched_events(loop, fd)) ? E2B_OK
                                                                   : E2B__FAIL_MEMORY(error);
    }
    alarm->set_at = e2b__now();
    alarm->look.fire = look;
    e2b__timer_set(&loop->timers, &alarm->look, alarm->set_at);
    return E2B_OK;
}

void e2b__loop_clear_alarm(e2b__loop *loop, e2b__alarm *alarm) {
    if (!alarm->node.next) {
        return;
    }
    e2b__ring_remove(&alarm->node);
    if (alarm->is_for_socket) {
        e2b__loop_watch(loop, alarm->fd, watched_events(loop, alarm->fd));
    } else {
        e2b__timer_set(&loop->timers, &alarm->look, E2B__NEVER);
    }
}

static void sound_first(e2b__loop *loop, int fd, unsigned event) {
    E2B__FOR_EACH(e2b__alarm, alarm, &loop->alarms, node) {
        if (alarm->is_for_socket && alarm->fd == fd && (alarm->events & event)) {
            sound(alarm);
            return;
        }
    }
}

/* A broken socket counts as ready: the read or write then tells what happened. */
static void dispatch(e2b__loop *loop, struct pollfd polled, e2b__ready_fn *ready, void *context) {
    int fd = (int)polled.fd;
    if (fd == loop->poll_fd) {
        char wakes[256];
        while (e2b__network_receive(fd, wakes, sizeof wakes) > 0) {
        }
        return;
    }
    const int broken = POLLERR | POLLHUP | POLLNVAL;
    unsigned events = (polled.revents & (POLLIN | broken) ? E2B__READABLE : 0) |
                      (polled.revents & (POLLOUT | broken) ? E2B__WRITABLE : 0);
    sound_first(loop, fd, events & E2B__READABLE);
    sound_first(loop, fd, events & E2B__WRITABLE);
    if (watched_events(loop, fd)) {
        ready(context, fd, events);
    }
}

e2b_status e2b__loop_wait(e2b__loop *loop, int wait_ms, e2b__ready_fn *ready, void *context,
                          e2b_error *error) {
    size_t count = count_watches(loop);
    e2b__buffer_truncate(&loop->polled, 0);
    struct pollfd *polled = (void *)e2b__buffer_extend(&loop->polled, count * sizeof *polled);
    if (!polled) {
        e2b__buffer_release(&loop->polled);
        return E2B__FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        unsigned wanted = watch_at(loop, i)->wanted;
        polled[i] = (struct pollfd){.fd = watch_at(loop, i)->fd,
                                    .events = (short)((wanted & E2B__READABLE ? POLLIN : 0) |
                                                      (wanted & E2B__WRITABLE ? POLLOUT : 0))};
    }
    if (e2b__network_poll(polled, count, wait_ms) < 0) {
        return errno == EINTR ? E2B_OK : E2B__FAIL_ERRNO(error, "wait for events");
    }
    for (size_t i = 0; i < count; i++) {
        if (polled[i].revents) {
            dispatch(loop, polled[i], ready, context);
        }
    }
    return E2B_OK;
}

void e2b__loop_wake(const e2b__loop *loop) {
    int saved = errno; /* This may be a signal handler. */
    (void)e2b__network_send(loop->wake_fd, "", 1);
    errno = saved;
}

bool e2b__poller_renew(e2b__loop *loop) {
    int ends[2];
    (void)e2b__network_pair(ends);
    bool has_reader = e2b__network_replace(loop->poll_fd, ends[0]);
    return e2b__network_replace(loop->wake_fd, ends[1]) && has_reader &&
           e2b__network_never_block(loop->wake_fd);
}

/* The kernel keeps nothing between polls. */
void e2b__poller_disown(e2b__loop *loop) {
    (void)loop;
}
