#include "sdk/sandbox/known.h"

#include "base/fail.h"
#include "base/utf8.h"
#include "call/client.h"
#include "sdk/sandbox/state.h"

#include <string.h>
#include <time.h>

enum {
    /* Every plan lets a sandbox run for this long, so up to here we know what an extension gave. */
    ASSURED_SECONDS = 3600
};

/* The times are Unix seconds, since they have to pass while this machine sleeps. */
typedef struct e2b__known_sandbox {
    e2b__finding finding;
    const char *label;
    int64_t started_at;
    int64_t ends_at;
    uint64_t last_use;
} known;

static known **find(e2b_client *client, const char *id) {
    e2b__client_state *state = client->sdk_state;
    for (size_t i = 0; state && i < E2B__REMEMBERED_SANDBOXES; i++) {
        known **place = &state->sandboxes[i];
        if (*place && strcmp((*place)->finding.sandbox.access.id, id) == 0) {
            return place;
        }
    }
    return NULL;
}

static known **free_or_least_used(e2b__client_state *state) {
    known **chosen = &state->sandboxes[0];
    for (size_t i = 1; *chosen && i < E2B__REMEMBERED_SANDBOXES; i++) {
        known **place = &state->sandboxes[i];
        chosen = !*place || (*place)->last_use < (*chosen)->last_use ? place : chosen;
    }
    return chosen;
}

/* NULL stays NULL. False if memory runs out. */
static bool own_text(void *owner, const char **text) {
    return !*text || (*text = e2b__arena_text(e2b__owner_arena(owner), *text));
}

/* A new owner of `size` bytes that begins with what lasts of the result, or NULL. */
static void *copy_finding(size_t size, const e2b_lookup_result *found) {
    e2b__finding *copy = e2b__owner_new(size);
    if (!copy) {
        return NULL;
    }
    e2b_lookup_result *result = &copy->result;
    *result = (e2b_lookup_result){.sandbox = &copy->sandbox,
                                  .is_private = found->is_private,
                                  .cwd = found->cwd,
                                  .keep_alive = found->keep_alive,
                                  .parent = found->parent,
                                  .owner = found->owner,
                                  .wakes_on_traffic = found->wakes_on_traffic,
                                  .is_remembered = true};
    if (e2b__sandbox_copy(&copy->sandbox, found->sandbox, e2b__owner_arena(copy)) &&
        own_text(copy, &result->cwd) && own_text(copy, &result->parent) &&
        own_text(copy, &result->owner)) {
        return copy;
    }
    e2b_free(copy);
    return NULL;
}

/* A sandbox's details lack its traffic token, so one that was had before is kept. */
static bool keep_traffic_token(known *entry, const known *before) {
    const char **token = &entry->finding.sandbox.access.traffic_token;
    if (**token || !before) {
        return true;
    }
    *token = before->finding.sandbox.access.traffic_token;
    return own_text(entry, token);
}

void e2b__known_store(const e2b_lookup_result *found, const char *label, int64_t started_at) {
    e2b_client *client = found->sandbox->client;
    e2b__client_state *state = found->seconds_left > 0 ? e2b__client_state_of(client) : NULL;
    known **before = find(client, found->sandbox->access.id);
    known *entry = state ? copy_finding(sizeof *entry, found) : NULL;
    bool is_whole =
        entry && own_text(entry, &label) && keep_traffic_token(entry, before ? *before : NULL);
    e2b_sandbox_forget(client, found->sandbox->access.id);
    if (!is_whole) {
        e2b_free(entry);
        return;
    }
    entry->label = label;
    entry->started_at = started_at;
    entry->ends_at = (int64_t)time(NULL) + found->seconds_left;
    entry->last_use = ++state->sandbox_uses;
    known **place = free_or_least_used(state);
    e2b_free(*place);
    *place = entry;
}

void e2b__known_lengthen(e2b_client *client, const char *id, int32_t seconds) {
    known *const *place = find(client, id);
    if (place) {
        known *entry = *place;
        int64_t wanted = (int64_t)time(NULL) + seconds;
        int64_t assured = entry->started_at + ASSURED_SECONDS;
        int64_t given = wanted < assured ? wanted : assured;
        entry->ends_at = given > entry->ends_at ? given : entry->ends_at;
    }
}

e2b_status e2b__known_recall(e2b_client *client, const char *id, const char *label,
                             e2b_lookup_result **found, e2b_error *error) {
    known *const *place = find(client, id);
    int64_t left = place ? (*place)->ends_at - (int64_t)time(NULL) : 0;
    *found = NULL;
    if (left <= 0 || (label && !e2b__text_equals((*place)->label, label))) {
        return E2B_OK;
    }
    (*place)->last_use = ++((e2b__client_state *)client->sdk_state)->sandbox_uses;
    *found = copy_finding(sizeof(e2b__finding), &(*place)->finding.result);
    if (!*found) {
        return E2B__FAIL_MEMORY(error);
    }
    (*found)->seconds_left = left < INT32_MAX ? (int32_t)left : INT32_MAX;
    return E2B_OK;
}

void e2b_sandbox_forget(e2b_client *client, const char *id) {
    known **place = client && id ? find(client, id) : NULL;
    if (place) {
        e2b_free(*place);
        *place = NULL;
    }
}
