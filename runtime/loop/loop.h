/* Waiting for sockets, descriptors, timers and wake-ups: with epoll on Linux, and otherwise with
 * poll. */
#ifndef E2B_LOOP_LOOP_H
#define E2B_LOOP_LOOP_H

#include "base/buffer.h"
#include "base/ring.h"
#include "loop/timers.h"

#include <e2b/client.h>

enum {
    E2B__READABLE = E2B_SOCKET_READABLE,
    E2B__WRITABLE = E2B_SOCKET_WRITABLE
};

typedef struct e2b__loop {
    int poll_fd; /* It is readable after a wake. */
    int wake_fd;
    int64_t process;     /* The one that opened it. */
    e2b__buffer sockets; /* A byte for each descriptor's number: whether it is one of them. */
    e2b__ring alarms;
    e2b__timers timers;
    e2b_socket_watch_fn *tell_host;
    void *host;
    /* For poll. */
    e2b__buffer watches;
    e2b__buffer polled;
} e2b__loop;

/* A wait for a descriptor or a socket. Zero it and set the first two. */
typedef struct e2b__alarm {
    void (*fire)(struct e2b__alarm *alarm);
    /* It is for a socket of our own, which has to stay open while it is set. */
    bool is_for_socket;
    e2b__ring node;
    int fd;
    /* For poll. */
    e2b__loop *loop;
    unsigned events;
    e2b__instant set_at;
    e2b__timer look;
} e2b__alarm;

typedef void e2b__ready_fn(void *context, int fd, unsigned events);

e2b_status e2b__loop_open(e2b__loop *loop, e2b_error *error);
void e2b__loop_close(e2b__loop *loop);

/* A socket that no program we start inherits, or -1. */
int e2b__loop_open_socket(e2b__loop *loop, int family, int type, int protocol);
/* The same for one that is open already, or -1. On a failure it is closed. */
int e2b__loop_hold_socket(e2b__loop *loop, int fd);
/* The peer sees the end, even if a forked child still holds the socket. */
void e2b__loop_close_socket(e2b__loop *loop, int fd);
/* This only closes. */
void e2b__loop_drop_socket(e2b__loop *loop, int fd);

/* Replaces the events watched on a socket. With none, it is forgotten. */
bool e2b__loop_watch(e2b__loop *loop, int fd, unsigned events);
/* Has the alarm fire once, when `fd` is ready. Several may wait for the same descriptor. */
e2b_status e2b__loop_set_alarm(e2b__loop *loop, e2b__alarm *alarm, int fd, unsigned events,
                               e2b_error *error);
/* One that is not set is ignored. */
void e2b__loop_clear_alarm(e2b__loop *loop, e2b__alarm *alarm);

/* Waits up to `wait_ms` (-1 is no limit), and reports each ready socket. */
e2b_status e2b__loop_wait(e2b__loop *loop, int wait_ms, e2b__ready_fn *ready, void *context,
                          e2b_error *error);
void e2b__loop_wake(const e2b__loop *loop);

/* For the host's own loop, as e2b_client_fd, e2b_client_timeout and e2b_client_watch_sockets. */
int e2b__loop_host_fd(const e2b__loop *loop);
int e2b__loop_host_wait_ms(const e2b__loop *loop);
void e2b__loop_report_to(e2b__loop *loop, e2b_socket_watch_fn *tell, void *host);

/* Whether this is a forked child of the process that opened it. */
bool e2b__loop_is_inherited(const e2b__loop *loop);
/* In such a child, for a loop with no sockets: makes it the child's own, under the same numbers. */
e2b_status e2b__loop_adopt(e2b__loop *loop, e2b_error *error);
/* In such a child: cuts its descriptors off from the parent's connections, so that nothing done to
 * them reaches those. False if it could not. */
bool e2b__loop_disown(e2b__loop *loop);

#endif
