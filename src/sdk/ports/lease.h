/* The process in a sandbox that ends a forward's relays when we no longer renew it. */
#ifndef E2B_SDK_PORTS_LEASE_H
#define E2B_SDK_PORTS_LEASE_H

#include "sdk/task/task.h"

/* Zero it, and set the first three. It can be held again and again. */
typedef struct e2b__lease {
    int32_t seconds;
    /* With each renewal the sandbox gets this long, unless it is 0. */
    int32_t sandbox_seconds;
    void (*on_held)(struct e2b__lease *lease);

    /* While it is held: its process, and what its relays are known by. Otherwise `pid` is 0, and
     * the token is that of the last one, whose relays the next will end. */
    uint32_t pid;
    e2b__buffer token;
    struct e2b__lease_holder *holder; /* Valid only while it is held. */
} e2b__lease;

/* A wait that lasts until the lease is lost, and so always fails. */
e2b_status e2b__lease_hold(e2b__lease *lease, e2b__task *task);
/* Has a relay reset its connection. If the sandbox may just have been paused, that waits for the
 * next renewal, since a request could wake it. */
void e2b__lease_end_relay(e2b__lease *lease, uint32_t pid, bool may_be_paused);
/* Ends that wait, if the lease still has this pid. */
void e2b__lease_abandon(e2b__lease *lease, uint32_t pid);
/* The time between renewals. */
int64_t e2b__lease_interval_ms(const e2b__lease *lease);
void e2b__lease_release(e2b__lease *lease);

#endif
