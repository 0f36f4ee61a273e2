/* Local connections, each carried by a relay of its own in the sandbox, so that none waits for
 * another. */
#ifndef E2B_SDK_PORTS_CONNECTION_H
#define E2B_SDK_PORTS_CONNECTION_H

#include "sdk/ports/lease.h"

#include <e2b/forward.h>

/* Those of one forward. Zero it, set the first three, and initialize the ring. */
typedef struct e2b__connections {
    const e2b_forward_options *options;
    e2b__lease *lease;
    /* One has begun to wait for the lease. */
    void (*on_waiting)(struct e2b__connections *all);

    e2b__ring members;
} e2b__connections;

typedef enum e2b__connection_stage {
    E2B__CONNECTION_WAITING,
    E2B__CONNECTION_OPENING,
    E2B__CONNECTION_OPEN
} e2b__connection_stage;

/* It takes the socket over, even if it fails. */
e2b_status e2b__connections_add(e2b__connections *all, const e2b_sandbox *sandbox, int socket,
                                e2b_port_pair ports, e2b_error *error);
bool e2b__connections_are_waiting(const e2b__connections *all);
/* The lease is held, in this sandbox. */
void e2b__connections_proceed(e2b__connections *all, const e2b_sandbox *sandbox);
/* Resets those at that stage, and reports each. */
void e2b__connections_fail(e2b__connections *all, e2b__connection_stage stage,
                           const e2b_error *error);
/* Resets them all, in silence. */
void e2b__connections_release(e2b__connections *all);

#endif
