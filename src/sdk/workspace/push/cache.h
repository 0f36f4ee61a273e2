/* The last agreed list, in the user's cache folder, so that a push can send its changes at once. It
 * is only ever a help: what cannot be read or written is passed over. docs/workspaces.md has the
 * format. */
#ifndef E2B_SDK_WORKSPACE_PUSH_CACHE_H
#define E2B_SDK_WORKSPACE_PUSH_CACHE_H

#include "sdk/workspace/push/agreed.h"

typedef struct e2b__cache {
    /* Whose it is. The caller sets these three. */
    const char *top;
    const char *source;
    const char *target; /* The user and the remote path, as they were given. */

    /* The remote path from the root, or NULL if nothing was loaded. */
    const char *directory;
    /* A pull has advanced the base since. */
    bool is_doubted;
    e2b__agreed *agreed;
} e2b__cache;

/* Each is something to wait for. The list is the parent's, and starts clear for a load. */
e2b_status e2b__cache_load(e2b__task *parent, e2b__cache *cache);
e2b_status e2b__cache_save(e2b__task *parent, e2b__cache *cache);

#endif
