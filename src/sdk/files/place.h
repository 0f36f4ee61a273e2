/* A path as envd reads it, in the form that a script of ours needs. */
#ifndef E2B_SDK_FILES_PLACE_H
#define E2B_SDK_FILES_PLACE_H

#include "sdk/task/task.h"

typedef struct e2b__place {
    /* The script's `cwd`, which envd resolves: "/" or "~". */
    const char *start;
    /* From there. It may point into the path that was given. */
    const char *path;
} e2b__place;

e2b_status e2b__place_of(e2b__task *task, const char *path, e2b__place *place);

#endif
