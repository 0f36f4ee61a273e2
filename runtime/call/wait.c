/* Blocking: driving a client until a call is done, or someone interrupts. */
#include "call/client.h"

#include "base/fail.h"

#include <limits.h>
#include <string.h>

_Static_assert(ATOMIC_INT_LOCK_FREE == 2, "a signal handler has to be able to count");

void e2b_client_interrupt(e2b_client *client) {
    if (client) {
        atomic_fetch_add(&client->interrupts, 1);
        e2b_client_wake(client);
    }
}

bool e2b_client_take_interrupt(e2b_client *client) {
    return atomic_exchange(&client->interrupts, 0) > 0;
}

e2b__outcome e2b__outcome_for(void *result, e2b_error *error) {
    if (result) {
        memset(result, 0, sizeof(void *));
    }
    return (e2b__outcome){.result = result, .error = error};
}

void e2b__outcome_note(void *context, void *result, const e2b_error *error) {
    e2b__outcome *outcome = context;
    outcome->is_known = true;
    outcome->status = error->kind;
    if (outcome->error) {
        *outcome->error = *error;
    }
    if (outcome->result) {
        memcpy(outcome->result, &result, sizeof result);
    } else {
        e2b_free(result);
    }
}

/* A callback may free the client, but that completes every call, and so ends the loop. */
static e2b_status run_until(e2b_client *client, const bool *is_done, e2b__instant deadline,
                            unsigned ignored_interrupts, e2b_error *error) {
    for (bool is_overdue = false; !*is_done && !is_overdue;) {
        if (atomic_load(&client->interrupts) > ignored_interrupts &&
            e2b_client_take_interrupt(client)) {
            return E2B__FAIL(error, E2B_ERROR_CANCELLED, "the wait was interrupted");
        }
        is_overdue = e2b__now() >= deadline;
        int64_t wait_ms = is_overdue ? 0 : e2b__ms_until(deadline);
        e2b_status status =
            e2b_client_process(client, wait_ms < INT_MAX ? (int)wait_ms : INT_MAX, error);
        E2B__TRY(*is_done ? E2B_OK : status);
    }
    return E2B_OK;
}

e2b_status e2b__client_run_until(e2b_client *client, const bool *is_done, e2b__instant deadline,
                                 e2b_error *error) {
    return run_until(client, is_done, deadline, 0, error);
}

void e2b__call_wait(e2b_call *call, const bool *is_done) {
    unsigned ignored = call->role == E2B__ROLE_KILL ? atomic_load(&call->client->interrupts) : 0;
    while (!*is_done) {
        e2b_status status = run_until(call->client, is_done, E2B__NEVER, ignored, NULL);
        if (status != E2B_OK) {
            call->stop =
                status == E2B_ERROR_CANCELLED ? E2B__STOP_INTERRUPTED : E2B__STOP_LOOP_FAILED;
            e2b_call_cancel(call);
        }
    }
}
