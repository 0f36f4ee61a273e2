/* Waiting for sockets, timers and wake-ups. All that is particular to Linux is behind this header.
 */
#ifndef E2B_LOOP_LOOP_H
#define E2B_LOOP_LOOP_H

#include "loop/timers.h"

#include <e2b/error.h>

enum {
    E2B__READABLE = 1 << 0,
    E2B__WRITABLE = 1 << 1
};

typedef struct e2b__loop {
    int poll_fd;
    int wake_fd;
    e2b__timers timers;
} e2b__loop;

typedef void e2b__ready_fn(void *context, int fd, unsigned events);

e2b_status e2b__loop_open(e2b__loop *loop, e2b_error *error);
void e2b__loop_close(e2b__loop *loop);

/* Replaces the events watched on `fd`. With none, it is forgotten. */
bool e2b__loop_watch(e2b__loop *loop, int fd, unsigned events);
/* Waits up to `wait_ms` (-1 is no limit), and reports each ready socket. */
e2b_status e2b__loop_wait(e2b__loop *loop, int wait_ms, e2b__ready_fn *ready, void *context,
                          e2b_error *error);
void e2b__loop_wake(const e2b__loop *loop);

#endif
