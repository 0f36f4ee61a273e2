/* The running sandboxes that a client has met, so that it can go straight to their envd. Another
 * process may have paused or killed one since, which only the sandbox's own answer shows. */
#ifndef E2B_SDK_SANDBOX_KNOWN_H
#define E2B_SDK_SANDBOX_KNOWN_H

#include "sdk/sandbox/handle.h"

#include <e2b/label.h>

/* A lookup's result, with the handle that it points to. */
typedef struct e2b__finding {
    e2b_lookup_result result;
    e2b_sandbox sandbox;
} e2b__finding;

/* Takes the place of what was known of it. `started_at` is when it last started or woke, in Unix
 * seconds. Remembering is only a saving, so it is no failure if memory runs out. */
void e2b__known_store(const e2b_lookup_result *found, const char *label, int64_t started_at);
/* Notes that it has been given this long from now. */
void e2b__known_lengthen(e2b_client *client, const char *id, int32_t seconds);
/* Stores a new result, or NULL unless it should still be running. If `label` is not NULL, it has
 * to have that label. */
e2b_status e2b__known_recall(e2b_client *client, const char *id, const char *label,
                             e2b_lookup_result **found, e2b_error *error);

#endif
