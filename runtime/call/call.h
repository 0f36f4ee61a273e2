/* What every kind of call shares: its place in the client, and waiting for it. */
#ifndef E2B_CALL_CALL_H
#define E2B_CALL_CALL_H

#include "base/ring.h"
#include "loop/timers.h"

#include <e2b/call.h>

typedef struct e2b__call_methods {
    /* These two only note the wish, for the loop's next turn. */
    void (*cancel)(e2b_call *call);
    void (*resume)(e2b_call *call);
    /* Completes it now, because the client is closing. */
    void (*abandon)(e2b_call *call);
} e2b__call_methods;

/* The first member of anything that a user can cancel: one exchange, or a task of several. */
struct e2b_call {
    const e2b__call_methods *methods;
    e2b_client *client;
    e2b__ring node;
};

/* Whether a call may be started now. */
e2b_status e2b__client_admit(const e2b_client *client, bool is_blocking, e2b_error *error);
void e2b__call_enlist(e2b_call *call);
void e2b__call_delist(e2b_call *call);
/* For callers that keep time beside their calls. The timers fire as callbacks of the client. */
e2b__timers *e2b__client_timers(e2b_client *client);

/* What a blocking caller waits for. */
typedef struct e2b__outcome {
    bool is_known;
    e2b_status status;
    void *result;     /* Points to the caller's pointer, or is NULL if it wants none. */
    e2b_error *error; /* May be NULL. */
} e2b__outcome;

/* Sets the caller's pointer to NULL, for now. */
e2b__outcome e2b__outcome_for(void *result, e2b_error *error);
/* A completion callback whose context is an e2b__outcome. */
void e2b__outcome_note(void *context, void *result, const e2b_error *error);
/* Drives the client until `*is_done`, which the call's completion must set. */
void e2b__call_wait(e2b_call *call, const bool *is_done);

#endif
