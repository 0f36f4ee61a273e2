/* A client's state, and what it knows of each of its calls. */
#ifndef E2B_CALL_CLIENT_H
#define E2B_CALL_CLIENT_H

#include "http/transport.h"

struct e2b_client {
    e2b_settings settings;
    e2b_loop loop;
    e2b_transport transport;
    e2b_link calls;
    size_t call_count;
    bool in_callbacks;
    bool closing;
    /* What the sandboxes' replies have shown of their codecs. */
    bool binary_works;
    bool binary_refused;
};

typedef struct e2b_call_methods {
    /* These two only note the wish, for the loop's next turn. */
    void (*cancel)(e2b_call *call);
    void (*resume)(e2b_call *call);
    /* Completes it now, because the client is closing. */
    void (*abandon)(e2b_call *call);
} e2b_call_methods;

/* The first member of anything that a user can cancel: one exchange, or a task of several. */
struct e2b_call {
    const e2b_call_methods *methods;
    e2b_client *client;
    e2b_link link;
};

/* Whether a call may be started now. */
e2b_status e2b_client_admit(const e2b_client *client, bool is_blocking, e2b_error *error);
void e2b_call_enlist(e2b_call *call);
void e2b_call_delist(e2b_call *call);

/* What a blocking caller waits for. */
typedef struct e2b_outcome {
    bool is_known;
    e2b_status status;
    void *result;     /* Points to the caller's pointer, or is NULL if it wants none. */
    e2b_error *error; /* May be NULL. */
} e2b_outcome;

/* Sets the caller's pointer to NULL, for now. */
e2b_outcome e2b_outcome_for(void *result, e2b_error *error);
/* A completion callback whose context is an e2b_outcome. */
void e2b_outcome_note(void *context, void *result, const e2b_error *error);
/* Drives the client until `*is_done`, which the call's completion must set. */
void e2b_call_wait(e2b_call *call, const bool *is_done);

#endif
