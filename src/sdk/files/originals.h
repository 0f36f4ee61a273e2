/* Reading the files that are to be edited, all in one round trip. */
#ifndef E2B_SDK_FILES_ORIGINALS_H
#define E2B_SDK_FILES_ORIGINALS_H

#include "sdk/task/task.h"

typedef struct e2b__original {
    const char *path; /* Absolute. */
    e2b_string_map metadata;
    e2b_bytes content;
    /* The place of the first of the paths that leads to this file, which may be its own. */
    size_t same_as;
} e2b__original;

/* A wait, whose reply is an array with an e2b__original for each path. The inputs must outlast it.
 */
e2b_status e2b__originals_fetch(e2b__task *task, e2b_string_list paths, const char *user);

#endif
