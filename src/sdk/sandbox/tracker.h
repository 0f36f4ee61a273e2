/* What a client with `track_sandboxes` knows of the sandboxes that it has made. */
#ifndef E2B_SDK_SANDBOX_TRACKER_H
#define E2B_SDK_SANDBOX_TRACKER_H

#include "base/arena.h"
#include "base/ring.h"
#include "base/text_set.h"

#include <e2b/call.h>

/* A call that is making sandboxes. */
typedef struct e2b__making {
    e2b__ring node;
    e2b_call *call;
    bool is_given_up;
} e2b__making;

typedef struct e2b__tracker {
    /* The value of E2B__KEY_CLIENT in their metadata. */
    const char *mark;
    e2b__text_set ids;
    /* There may be more, whose ids never arrived. */
    bool has_lost_some;
    /* Those have been searched for, but one may yet turn up. */
    bool has_doubts;
    e2b__ring makings;
} e2b__tracker;

/* Stores NULL for a client that does not track. */
e2b_status e2b__tracker_of(e2b_client *client, e2b__tracker **tracker, e2b_error *error);
/* With no memory for the id, the sandbox counts as lost. A NULL tracker is ignored. */
void e2b__tracker_add(e2b__tracker *tracker, const char *id);
void e2b__tracker_forget(e2b_client *client, const char *id);

#endif
