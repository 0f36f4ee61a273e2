#include "sdk/sandbox/tracker.h"

#include "base/fail.h"
#include "base/random.h"
#include "call/client.h"
#include "sdk/sandbox/state.h"

static void release(void *tracker) {
    e2b__buffer_release(&((e2b__tracker *)tracker)->ids);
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

static char *find(const e2b__tracker *tracker, const char *id) {
    const e2b__buffer *ids = &tracker->ids;
    for (size_t at = 0; at < ids->size; at += strlen(ids->data + at) + 1) {
        if (strcmp(ids->data + at, id) == 0) {
            return ids->data + at;
        }
    }
    return NULL;
}

void e2b__tracker_add(e2b__tracker *tracker, const char *id) {
    /* A repeat with the same idempotency key names the same one again. */
    if (tracker && *id && !find(tracker, id)) {
        e2b__buffer_add(&tracker->ids, id, strlen(id) + 1);
        tracker->has_lost_some |= tracker->ids.failed;
        tracker->ids.failed = false;
    }
}

void e2b__tracker_forget(e2b_client *client, const char *id) {
    e2b__tracker *tracker = existing(client);
    char *found = tracker ? find(tracker, id) : NULL;
    if (found) {
        size_t size = strlen(found) + 1;
        memmove(found, found + size,
                tracker->ids.size - (size_t)(found - tracker->ids.data) - size);
        e2b__buffer_truncate(&tracker->ids, tracker->ids.size - size);
    }
}
