#include "sdk/sandbox/tracker.h"

#include "base/fail.h"
#include "base/random.h"
#include "call/client.h"
#include "sdk/sandbox/state.h"

static void release(void *tracker) {
    e2b__text_set_release(&((e2b__tracker *)tracker)->ids);
    e2b__owner_release(tracker);
}

static e2b_status give_mark(e2b__tracker *tracker, e2b_error *error) {
    e2b__buffer mark = {0};
    e2b_status status = e2b__random_token(&mark, error);
    tracker->mark = e2b__arena_take(e2b__owner_arena(tracker), &mark);
    return status != E2B_OK || tracker->mark ? status : E2B__FAIL_MEMORY(error);
}

static e2b__tracker *existing(const e2b_client *client) {
    const e2b__client_state *state = client->sdk_state;
    return state ? state->tracker : NULL;
}

e2b_status e2b__tracker_of(e2b_client *client, e2b__tracker **tracker, e2b_error *error) {
    *tracker = existing(client);
    if (*tracker || !client->settings.track_sandboxes) {
        return E2B_OK;
    }
    e2b__client_state *state = e2b__client_state_of(client);
    e2b__tracker *made = state ? e2b__owner_new(sizeof *made) : NULL;
    e2b_status status = made ? give_mark(made, error) : E2B__FAIL_MEMORY(error);
    if (status != E2B_OK) {
        e2b_free(made);
        return status;
    }
    e2b__ring_init(&made->makings);
    e2b__owner_on_free(made, release);
    state->tracker = *tracker = made;
    return E2B_OK;
}

void e2b__tracker_add(e2b__tracker *tracker, const char *id) {
    if (tracker && *id && !e2b__text_set_add(&tracker->ids, id)) {
        tracker->has_lost_some = true;
    }
}

void e2b__tracker_forget(e2b_client *client, const char *id) {
    e2b__tracker *tracker = existing(client);
    if (tracker) {
        e2b__text_set_remove(&tracker->ids, id);
    }
}
