/* What every kind of call shares: its place in the client, giving it up, and waiting for it. */
#ifndef E2B_CALL_CALL_H
#define E2B_CALL_CALL_H

#include "base/ring.h"
#include "loop/timers.h"

#include <e2b/call.h>

/* Whom a call is for, which decides what may cut it short. */
typedef enum e2b__role {
    /* The client's call timeout applies, and freeing the client cancels it. */
    E2B__ROLE_CALLERS,
    /* A caller's too, but it ends something that costs money, so freeing the client waits for it.
     */
    E2B__ROLE_KILL,
    /* Nobody waits for it but e2b_client_free. */
    E2B__ROLE_CLEAN_UP,
    /* Part of another call, which answers for it. */
    E2B__ROLE_STEP
} e2b__role;

/* Why a call is cancelled. */
typedef enum e2b__stop {
    E2B__STOP_ASKED,
    E2B__STOP_INTERRUPTED,
    E2B__STOP_OUT_OF_TIME,
    E2B__STOP_LOOP_FAILED
} e2b__stop;

typedef struct e2b__call_methods {
    /* These two only note the wish, for the loop's next turn. */
    void (*cancel)(e2b_call *call);
    void (*resume)(e2b_call *call);
    /* Cancels it and completes it now, or else a step of it. */
    void (*abandon)(e2b_call *call);
} e2b__call_methods;

/* The first member of anything that a user can cancel: one exchange, or a task of several. */
struct e2b_call {
    const e2b__call_methods *methods;
    e2b_client *client;
    e2b__role role;
    /* It has changed something, or may have. */
    bool has_had_effect;

    e2b__ring node;
    e2b__timer limit;
    int64_t limit_ms;
    e2b__stop stop;
};

/* Whether a call may be started now. */
e2b_status e2b__client_admit(e2b_client *client, e2b__role role, bool is_blocking,
                             e2b_error *error);
/* Whether one of its callbacks is running, so that nothing can be waited for. */
bool e2b__client_is_busy(const e2b_client *client);
/* For callers that keep time beside their calls. The timers fire as callbacks of the client. */
e2b__timers *e2b__client_timers(e2b_client *client);

void e2b__call_enlist(e2b_call *call);
void e2b__call_delist(e2b_call *call);
/* Frees it from the client's call timeout. */
void e2b__call_lift_limit(e2b_call *call);
/* Cancels a call, and where that is safe completes it now. Its completion must set `*call` to NULL.
 */
void e2b__call_abandon(e2b_call *const *call);
/* The error of a call that was cancelled. */
void e2b__call_explain_cancel(const e2b_call *call, e2b_error *error);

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

/* Drives the client until `*is_done`, which some call's completion must set, and for one turn at
 * the least. It stops short at the deadline, with E2B_OK, and fails at an interrupt. */
e2b_status e2b__client_run_until(e2b_client *client, const bool *is_done, e2b__instant deadline,
                                 e2b_error *error);
/* The same with no deadline. An interrupt cancels the call, which is still waited for. A kill
 * leaves those from before it began for the next call. */
void e2b__call_wait(e2b_call *call, const bool *is_done);

#endif
