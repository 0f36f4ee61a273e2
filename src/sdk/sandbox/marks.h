/* The keys that we keep in a sandbox's metadata. docs/labels.md has the format. */
#ifndef E2B_SDK_SANDBOX_MARKS_H
#define E2B_SDK_SANDBOX_MARKS_H

#include "sdk/task/task.h"

#include <e2b/label.h>

#define E2B__KEY_PREFIX "e2b-c."
#define E2B__KEY_FORMAT E2B__KEY_PREFIX "format"
#define E2B__KEY_LABEL E2B__KEY_PREFIX "label"
#define E2B__KEY_CLIENT E2B__KEY_PREFIX "client"
#define E2B__KEY_LIFETIME E2B__KEY_PREFIX "lifetime"
#define E2B__KEY_ORIGIN E2B__KEY_PREFIX "origin"
#define E2B__KEY_CWD E2B__KEY_PREFIX "cwd"
#define E2B__KEY_KEEP_ALIVE E2B__KEY_PREFIX "keep-alive"
#define E2B__KEY_PARENT E2B__KEY_PREFIX "parent"
#define E2B__KEY_SNAPSHOT E2B__KEY_PREFIX "snapshot"

#define E2B__MARKS_FORMAT "1"
/* Begins the name of each snapshot that a labelled fork starts from. */
#define E2B__SEED_PREFIX "e2b-c-fork-"

enum {
    /* Of a sandbox that was given no timeout, or whose marks name none. */
    E2B__USUAL_LIFETIME_SECONDS = 300
};

/* The seconds that it is to run after a wake. */
int32_t e2b__marked_lifetime(e2b_string_map metadata);
/* The same if its time counts from its last use, or else 0. */
int32_t e2b__marked_idle_seconds(e2b_string_map metadata);
/* The snapshot that it was forked through, or NULL. No other template's name can pass for one. */
const char *e2b__marked_seed(e2b_string_map metadata);
bool e2b__is_seed(const char *name);

#endif
