/* Waiting for sockets, descriptors, timers and wake-ups. With descriptor.h, this is all that the
 * library's calls need of the operating system. */
#ifndef E2B_LOOP_LOOP_H
#define E2B_LOOP_LOOP_H

#include "base/buffer.h"
#include "base/ring.h"
#include "loop/timers.h"

#include <e2b/error.h>

enum {
    E2B__READABLE = 1 << 0,
    E2B__WRITABLE = 1 << 1
};

typedef struct e2b__loop {
    int poll_fd;
    int wake_fd;
    int64_t process;     /* The one that opened it. */
    e2b__buffer sockets; /* A byte for each descriptor's number: whether it is one of them. */
    e2b__ring alarms;
    e2b__timers timers;
} e2b__loop;

/* A wait for one of the caller's descriptors. Zero it and set `fire`. */
typedef struct e2b__alarm {
    void (*fire)(struct e2b__alarm *alarm);
    e2b__ring node;
    int fd;
} e2b__alarm;

typedef void e2b__ready_fn(void *context, int fd, unsigned events);

e2b_status e2b__loop_open(e2b__loop *loop, e2b_error *error);
void e2b__loop_close(e2b__loop *loop);

/* A socket that no program we start inherits, or -1. */
int e2b__loop_open_socket(e2b__loop *loop, int family, int type, int protocol);
/* Makes one from elsewhere, or -1, the loop's own. If that fails, it is closed and gives -1. */
int e2b__loop_hold_socket(e2b__loop *loop, int fd);
/* The peer sees the end, even if a forked child still holds the socket. */
void e2b__loop_close_socket(e2b__loop *loop, int fd);
/* Only closes it. */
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

/* Whether this is a forked child of the process that opened it. */
bool e2b__loop_is_inherited(const e2b__loop *loop);
/* In such a child, for a loop with no sockets: makes it the child's own, under the same numbers. */
e2b_status e2b__loop_adopt(e2b__loop *loop, e2b_error *error);
/* In such a child: cuts its descriptors off from the parent's connections, so that nothing done to
 * them reaches those. False if it could not. */
bool e2b__loop_disown(e2b__loop *loop);

#endif
