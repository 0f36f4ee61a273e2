/* What every kind of call shares: its place in the client, and waiting for it. */
#include "call/client.h"

#include "base/fail.h"

#include <string.h>

e2b_status e2b__client_admit(const e2b_client *client, bool is_blocking, e2b_error *error) {
    if (!client || client->closing) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE, "the client is %s", client ? "closing" : "NULL");
    }
    if (is_blocking && client->in_callbacks) {
        return E2B__FAIL(error, E2B_ERROR_MISUSE,
                         "a blocking call cannot be made from a callback: use its _async form");
    }
    return E2B_OK;
}

void e2b__call_enlist(e2b_call *call) {
    e2b__ring_append(&call->client->calls, &call->node);
    call->client->call_count++;
}

void e2b__call_delist(e2b_call *call) {
    e2b__ring_remove(&call->node);
    call->client->call_count--;
}

void e2b_call_cancel(e2b_call *call) {
    if (call) {
        call->methods->cancel(call);
    }
}

void e2b_call_resume(e2b_call *call) {
    if (call) {
        call->methods->resume(call);
    }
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

/* A callback may free the client, but that completes this call too, and so ends the loop. */
void e2b__call_wait(e2b_call *call, const bool *is_done) {
    while (!*is_done) {
        if (e2b_client_process(call->client, -1, NULL) != E2B_OK && !*is_done) {
            e2b_call_cancel(call);
        }
    }
}
