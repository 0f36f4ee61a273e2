/* What the SDK keeps for each client. */
#ifndef E2B_SDK_SANDBOX_STATE_H
#define E2B_SDK_SANDBOX_STATE_H

#include "base/ring.h"
#include "loop/timers.h"

#include <e2b/client.h>

enum {
    E2B__REMEMBERED_LABELS = 256,
    E2B__REMEMBERED_SANDBOXES = 256
};

typedef struct e2b__client_state {
    /* Each is an owner, or NULL. When every label's place is taken, the oldest gives way. */
    struct e2b__tracker *tracker;
    struct e2b__remembered_label *labels[E2B__REMEMBERED_LABELS];
    size_t oldest_label;
    /* The same, but the one longest unused gives way. */
    struct e2b__known_sandbox *sandboxes[E2B__REMEMBERED_SANDBOXES];
    uint64_t sandbox_uses;
    /* Each e2b__label that one of its tasks has claimed. */
    e2b__ring claims;
    /* When the lists that it has sent for labels stop counting against E2B's limit. */
    e2b__instant lists_paid_at;
} e2b__client_state;

/* It is made at first use. NULL if memory runs out. */
e2b__client_state *e2b__client_state_of(e2b_client *client);

#endif
