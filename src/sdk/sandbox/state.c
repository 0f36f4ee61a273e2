#include "sdk/sandbox/state.h"

#include "call/client.h"

static void release(void *owner) {
    e2b__client_state *state = owner;
    e2b_free(state->tracker);
    for (size_t i = 0; i < E2B__REMEMBERED_LABELS; i++) {
        e2b_free(state->labels[i]);
    }
    for (size_t i = 0; i < E2B__REMEMBERED_SANDBOXES; i++) {
        e2b_free(state->sandboxes[i]);
    }
    e2b__owner_release(state);
}

e2b__client_state *e2b__client_state_of(e2b_client *client) {
    e2b__client_state *made = client->sdk_state ? NULL : e2b__owner_new(sizeof *made);
    if (made) {
        e2b__ring_init(&made->claims);
        e2b__owner_on_free(made, release);
        client->sdk_state = made;
    }
    return client->sdk_state;
}
