/* A pull's scripts in the sandbox. */
#ifndef E2B_SDK_WORKSPACE_PULL_REMOTE_H
#define E2B_SDK_WORKSPACE_PULL_REMOTE_H

#include "sdk/workspace/pull/incoming.h"

extern const char e2b__guest_pull_fetch[], e2b__guest_pull_merge[], e2b__guest_pull_advance[];

typedef struct e2b__pull_remote {
    /* As the caller gave it. */
    const char *path;
    e2b__base_place place;
    e2b_workspace_pull_options options;
    /* By all its scripts so far. */
    int64_t received;
} e2b__pull_remote;

/* Something to wait for. The script's first argument is to be `remote->place.path`. Its output goes
 * to `incoming`, whose spool this opens, or is not wanted if that is NULL. */
e2b_status e2b__pull_run(e2b__task *parent, e2b__pull_remote *remote, const char *script,
                         const char *const *arguments, e2b__incoming *incoming);

#endif
